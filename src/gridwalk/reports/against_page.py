"""The page of `debug --against`: the report, and below it the two runs side by side."""

from __future__ import annotations

from pathlib import Path

from markupsafe import Markup

from gridwalk.debugging.diagnosis import Diagnosis
from gridwalk.debugging.parting import Moment
from gridwalk.programs.source import Source
from gridwalk.programs.trace import Trace
from gridwalk.reports.html import report_css, report_html
from gridwalk.reports.report import report
from gridwalk.reports.values import spelt
from gridwalk.text import printable, tr

_MOST_CHANGES, _BEFORE_THE_PARTING, _LONGEST_VALUE = 300, 100, 120

_CHANGES = tr("{name}: changes {first} to {last} of the {count} that were recorded")
_PAGE = Markup("""<!doctype html>
<html lang="{language}"><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><style>{styles}
body {{ font-family: system-ui, sans-serif; margin: 1rem auto; max-width: 70rem; padding: 0 1rem }}
pre {{ overflow: auto }}
.runs {{ display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(18rem, 1fr)) }}
</style><main>{report}<div class="runs">{runs}</div></main></html>
""")


def against_page(diagnosis: Diagnosis, language: str) -> str:
    runs, shown = diagnosis.finding.two_runs if diagnosis.finding else None, []
    if runs and diagnosis.difference:
        parting = runs.parting
        sides = (
            (diagnosis.difference.source, runs.right, parting.right if parting else None),
            (diagnosis.observation.source, runs.yours, parting.yours if parting else None),
        )
        shown = [_run(source, trace, at, language) for source, trace, at in sides if trace]
    return _PAGE.format(
        language=language,
        title=printable(Path(diagnosis.solution).name),
        styles=report_css(),
        report=report_html(report(diagnosis), language),
        runs=Markup().join(shown),
    )


def _run(source: Source, trace: Trace, parting: Moment | None, language: str) -> Markup:
    """Each change of a variable, after the line that made it."""
    before = sum(write.tick < parting.tick for write in trace.writes) if parting else 0
    first, code = max(0, before - _BEFORE_THE_PARTING), source.lines
    rows = []
    for tick, variable, value in trace.writes[first : first + _MOST_CHANGES]:
        line = trace.lines[tick]
        text = f"{line:>4}  {''.join(code[line - 1 : line]).strip()}\n"
        text += f"        {variable.name} = {spelt(value, _LONGEST_VALUE)}\n"
        is_parting = parting and (tick, variable) == (parting.tick, parting.variable)
        rows.append(Markup("<mark>{}</mark>" if is_parting else "{}").format(printable(text)))
    counts = {"first": first + 1, "last": first + len(rows), "count": len(trace.writes)}
    heading = _CHANGES.format(name=printable(source.name), **counts).say(language)
    return Markup('<section><h3>{}</h3><pre tabindex="0">{}</pre></section>').format(
        heading, Markup().join(rows)
    )
