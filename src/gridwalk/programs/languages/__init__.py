"""Each language is one folder. This is the only list of them."""

from gridwalk.programs.languages.c import C, Cpp
from gridwalk.programs.languages.java import Java
from gridwalk.programs.languages.javascript import JavaScript
from gridwalk.programs.languages.python import Python
from gridwalk.programs.languages.rust import Rust
from gridwalk.programs.languages.shared.language import Language

LANGUAGES: dict[str, Language] = {
    suffix: language
    for language in (Python(), C(), Cpp(), Java(), JavaScript(), Rust())
    for suffix in language.suffixes
}
