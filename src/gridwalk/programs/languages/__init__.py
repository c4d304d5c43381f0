"""Each language is one folder. This is the only list of them."""

from gridwalk.programs.languages.c import C, Cpp
from gridwalk.programs.languages.java import Java
from gridwalk.programs.languages.javascript import JavaScript
from gridwalk.programs.languages.python import Python
from gridwalk.programs.languages.rust import Rust
from gridwalk.programs.languages.shared.language import Language
from gridwalk.programs.source import Source

LANGUAGES: dict[str, Language] = {
    suffix: language
    for language in (Python(), C(), Cpp(), Java(), JavaScript(), Rust())
    for suffix in language.suffixes
}


def language_of(source: Source) -> Language | None:
    return next((each for each in LANGUAGES.values() if each.name == source.language), None)
