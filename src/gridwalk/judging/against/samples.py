"""The user's sample files, and what may be wrong with one."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from gridwalk.judging.against.right import RightProgram
from gridwalk.kit.inferring.layouts import is_number
from gridwalk.kit.problem.pairs import ANSWER_SUFFIXES
from gridwalk.kit.reading.decoding import decode, tidy
from gridwalk.kit.reading.hangul_twins import as_meant
from gridwalk.programs.languages import LANGUAGES
from gridwalk.text import Text, UserError, printable, tr

_SHORT_ANSWER = 3
# What gets copied along with an example. A bare `input` might be a word of the input itself.
_HEADING = (
    r"^ *(?:예제 ?{ko}|{ko} ?예시?|(?:sample|example) {en}|{en}(?=:))(?: ?#?\d+)?:?(?: ?복사)?$"
)
_INPUT_HEADING = re.compile(r"\A" + _HEADING.format(ko="입력", en="input"), re.I | re.M)
_OUTPUT_HEADING = re.compile(_HEADING.format(ko="출력", en="output"), re.I | re.M)
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f]")

_EMPTY = tr("the sample {name} is empty; save one of the problem's example inputs in it")
_BINARY = tr(
    "the sample {name} is not plain text; save one of the problem's example inputs as text"
)
_SOURCE = tr("the sample {name} is a source file; --against takes one program, and then inputs")
_ANSWER = tr(
    "the sample {name} seems to be an answer, not an input: {why}. Give only the example inputs, "
    "since the right program supplies the answers"
)
_BY_SUFFIX = tr("its name ends in {suffix}")
_BY_OTHER = tr("it is what {right} prints for {other}")
_BY_LENGTH = tr("{right} reads more than it holds")
_FAILS = tr("the right program, {right}, fails on the sample {name}. {what}")
_MAY_BE_AN_ANSWER = tr(" Check that the file is an example's input, and not its answer.")
_MAY_HAVE_MORE = tr(" Check that the file is one whole example input, with nothing else in it.")


class Sample(NamedTuple):
    name: str
    text: str


def sample_of(name: str, data: bytes) -> Sample:
    """Raises UserError for a file that cannot be an input of any problem."""
    name, suffix = printable(name), PurePath(name).suffix.lower()
    lines = tidy(as_meant(decode(data))).removesuffix("\x1a\n").split("\n")
    text = "\n".join(line.rstrip() for line in lines).strip("\n")
    text = _INPUT_HEADING.sub("", _OUTPUT_HEADING.split(text)[0]).strip("\n")
    if suffix in ANSWER_SUFFIXES:
        raise UserError(_ANSWER.format(name=name, why=_BY_SUFFIX.format(suffix=suffix)))
    if suffix in LANGUAGES:
        raise UserError(_SOURCE.format(name=name))
    if not text or _CONTROL.search(text):
        raise UserError((_BINARY if text else _EMPTY).format(name=name))
    return Sample(name, text + "\n")


def checked(given: Sequence[Sample], right: RightProgram) -> list[Sample]:
    """The samples as a judge would give them. Raises UserError unless each has an answer."""
    samples = [_evenly_spaced(sample, right) for sample in given]
    complaints = [right.complaint(sample.text) for sample in samples]
    for sample, complaint in zip(samples, complaints, strict=True):
        if why := _why_an_answer(sample, samples, right):
            raise UserError(_ANSWER.format(name=sample.name, why=why))
        if complaint:
            advice = _MAY_BE_AN_ANSWER if _is_short(sample) else _MAY_HAVE_MORE
            failure = _FAILS.format(right=right.name, name=sample.name, what=complaint)
            raise UserError(failure + advice)
    right.calibrate([sample.text for sample in samples])
    return samples


def _evenly_spaced(sample: Sample, right: RightProgram) -> Sample:
    """Pasting adds indents, tabs and empty lines. They stay if the right program needs them."""
    lines = [" ".join(line.split()) + "\n" for line in sample.text.splitlines()]
    for text in ("".join(filter(str.strip, lines)), "".join(lines)):
        if text == sample.text or (
            not right.complaint(text) and right.answer(sample.text) in (None, right.answer(text))
        ):
            return sample._replace(text=text)
    return sample


def _why_an_answer(sample: Sample, samples: Sequence[Sample], right: RightProgram) -> Text | None:
    words = sample.text.split()
    for other in samples:
        # Where inputs and answers look alike, as with one number each, this may be chance.
        is_unlike = len(other.text.split()) != len(words)
        if is_unlike and (right.answer(other.text) or "").split() == words:
            return _BY_OTHER.format(right=right.name, other=other.name)
    is_answered = _is_short(sample) and right.answer(sample.text + "1\n") is not None
    if is_answered and right.minds_more(sample.text):
        return _BY_LENGTH.format(right=right.name)
    return None


def _is_short(sample: Sample) -> bool:
    words = sample.text.split()
    return len(words) <= _SHORT_ANSWER and all(map(is_number, words))
