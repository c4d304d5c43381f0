"""A diagnosis as a page."""

from __future__ import annotations

from pathlib import Path

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.replay.page import Finding, page, window_around
from gridwalk.replay.recording import Input
from gridwalk.reports import findings
from gridwalk.reports.layout import clip
from gridwalk.text import Text, join

_OUTPUT_LINES = 1000


def diagnosis_page(diagnosis: Diagnosis, language: str) -> str:
    failure, found = diagnosis.failure, diagnosis.finding
    assert failure
    source = Input.read(failure.test.problem, [failure.test.input.encode()])
    theory = found.naming.theory if found and found.naming else None
    errors = failure.run.stderr if failure.run.status else ""
    paragraphs = [
        *findings.obstacles(diagnosis),
        *findings.nothing_failed(diagnosis),
        join(" ", findings.location(found) if found else []),
        *findings.causes(diagnosis),
        *(findings.parting(found) if found else []),
        *findings.loose_ends(diagnosis),
    ]
    finding = Finding(
        verdict=Text(f"{failure.verdict}: ") + failure.verdict.text,
        step=found.location.step if found and found.location else None,
        expected=clip(failure.test.answer, _OUTPUT_LINES),
        actual=clip(failure.run.stdout + errors, _OUTPUT_LINES),
        paragraphs=[paragraph for paragraph in paragraphs if paragraph.en],
        parting=found.parting if found else None,
        mistaken_steps=theory.steps(source.case) if theory and theory.mistakes else None,
    )
    name = Path(diagnosis.solution).name
    return page(source, name, language, window_around(finding.opening), finding)
