"""The templates, styles and scripts that pages are made of."""

from __future__ import annotations

from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined

from gridwalk.text import Text, say, tr


def part(name: str) -> str:
    return files("gridwalk.reports.web").joinpath(name).read_text(encoding="utf-8")


def render(template: str, language: str, /, **values: object) -> str:
    """Values are escaped, and a Text is said in `language`. A template makes one with `tr`."""
    environment = Environment(
        loader=FunctionLoader(part),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=lambda value: say(value, language) if isinstance(value, Text) else value,
    )
    return environment.get_template(template).render(tr=tr, language=language, **values)
