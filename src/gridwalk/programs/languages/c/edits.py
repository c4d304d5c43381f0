from dataclasses import replace

import tree_sitter_c
import tree_sitter_cpp

from gridwalk.programs.languages.shared.edits import Compiled

# Standard input is unbuffered, so that `cin` finds all of the rest.
_SWITCH = """
#include <stdio.h>
static int gridwalk_number(void) {
    int number = 0, digit;
    while ((digit = getchar()) > ' ') number = 10 * number + digit - '0';
    return number;
}
int gridwalk_variant(void) {
    static int chosen = -1, work;
    if (chosen < 0) {
        setvbuf(stdin, 0, _IONBF, 0);
        chosen = gridwalk_number();
        work = gridwalk_number();
    }
    if (work && !--work) __builtin_trap();
    return chosen;
}
"""

CPP_EDITS = Compiled(tree_sitter_cpp.language(), "gridwalk_variant()", before=_SWITCH)
C_EDITS = replace(CPP_EDITS, grammar=tree_sitter_c.language(), has_constant_globals=True)
