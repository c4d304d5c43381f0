"""The report of `inspect`, as blocks."""

from __future__ import annotations

from gridwalk.debugging.inspection import Inspection
from gridwalk.judging.hints import ending
from gridwalk.programs.verdicts import Verdict, tokens
from gridwalk.reports.blocks import Block, Detail, Errors, Paragraph, Title
from gridwalk.text import Text, tr

_STOPPED = tr("The program was stopped before it ended.")
_LOOP = tr("At the end of the recording, it is going round the loop at line {line}.")
_UNREAD = tr(
    "The program read nothing from standard input, where its input is. If it opens a file such as "
    "input.txt instead, remove that line."
)
_DIFFERS = tr(
    "The run that was recorded ended differently from a run of the program by itself. Look for an "
    "uninitialised variable, an index out of range, or a dependence on random numbers or the time."
)


def inspected_report(name: str, inspection: Inspection) -> list[Block]:
    """With no problem there is no right answer, so the only verdicts are of how the run ended."""
    run, seen = inspection.run, inspection.observation
    has_crashed = not run.exceeded and bool(run.status or seen.crash)
    verdict = run.exceeded or (Verdict.RE if has_crashed else None)
    said: list[Text] = [_STOPPED] if run.exceeded else []
    said += [seen.crash.text] if seen.crash else [ending(run.status)] if has_crashed else []
    said += [_LOOP.format(line=seen.explanation.loop.line)] if seen.explanation.loop else []
    said += [_UNREAD] if run.read_input is False and inspection.recording.input.strip() else []
    said += [] if _is_faithful(inspection) else [_DIFFERS]
    blocks: list[Block] = [Title(name, verdict), *(Paragraph([each]) for each in said)]
    if run.stderr.strip():
        blocks.append(Detail(Errors(run.stderr, has_crashed)))
    return blocks


def _is_faithful(inspection: Inspection) -> bool:
    plain, recorded = inspection.run, inspection.recording.run
    if plain.exceeded or not inspection.recording.is_whole:
        return True
    # A crash loses what was still in a buffer, which the recording empties at every step.
    is_same_output = bool(plain.status) or tokens(plain.stdout) == tokens(recorded.stdout)
    return is_same_output and bool(plain.status) == bool(recorded.status)
