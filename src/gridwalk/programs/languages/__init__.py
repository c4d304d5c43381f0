"""From a source file to a command, for each language."""

from gridwalk.programs.languages.java import JAVA
from gridwalk.programs.languages.javascript import JAVASCRIPT
from gridwalk.programs.languages.native import CPP, RUST, C
from gridwalk.programs.languages.python import PYTHON

LANGUAGES = {
    suffix: language
    for language in (PYTHON, C, CPP, JAVA, JAVASCRIPT, RUST)
    for suffix in language.suffixes
}
