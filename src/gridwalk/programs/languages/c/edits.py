from dataclasses import replace
from pathlib import Path

import tree_sitter_c
import tree_sitter_cpp

from gridwalk.programs.languages.shared.edits import Compiled

_SWITCH = Path(__file__).with_name("switch.h").read_text(encoding="utf-8")

CPP_EDITS = Compiled(
    tree_sitter_cpp.language(), "gridwalk_variant()", before=_SWITCH, has_batches=True
)
C_EDITS = replace(CPP_EDITS, grammar=tree_sitter_c.language(), has_constant_globals=True)
