"""What the page knows of a problem before Python has loaded."""

from __future__ import annotations

from pathlib import Path

from gridwalk.cli.show import facts
from gridwalk.judging.suite import suite
from gridwalk.kit.loading import registry
from gridwalk.kit.problem.definition import AnyProblem
from gridwalk.kit.reading.front_matter import TOPICS
from gridwalk.kit.shapes.svg import stylesheet
from gridwalk.reports.replay.statement_page import statement_page
from gridwalk.reports.web.templates import part, render
from gridwalk.site.building.folder import SiteFolder
from gridwalk.teaching.practice.examples import examples
from gridwalk.teaching.practice.starter import starter
from gridwalk.text import LANGUAGES, say


def listed(problem: AnyProblem, folder: SiteFolder) -> dict[str, object]:
    """Adds its statements to `folder`."""
    is_ours = registry.is_ours(problem)
    aliases = registry.front_matter(problem.name).aliases if is_ours else ()

    def words(language: str) -> dict[str, str]:
        # Not every host serves a file whose name is not ASCII.
        name = f"{problem.name if is_ours else 'problem'}-{language}.html"
        return {
            "title": say(problem.title or problem.name, language),
            "alias": next(iter(aliases), "") if language == "ko" else "",
            "topic": say(TOPICS.get(problem.topic or "", ""), language),
            "starter": starter(problem, Path("solution.py"), language),
            "statement": folder.add(name, _statement(problem, language)),
        }

    return {
        "name": problem.name,
        "number": problem.number,
        "level": problem.level,
        "isBuiltIn": is_ours,
        "example": examples(problem)[0].input,
        "words": {language: words(language) for language in LANGUAGES},
    }


def _statement(problem: AnyProblem, language: str) -> str:
    if problem.statement:
        rules, styles = problem.with_rules(), part("site/statement.css")
        return statement_page(
            rules, language, facts=facts(problem), has_replays=True, more_styles=styles
        )
    return render(
        "site/examples.html.jinja",
        language,
        problem=problem,
        facts=facts(problem),
        count=len(suite(problem)),
        examples=examples(problem),
        styles=stylesheet() + part("statement.css"),
    )
