import tree_sitter_java

from gridwalk.programs.languages.shared.edits import Compiled

_SWITCH = """
class GridwalkVariant {
    static int chosen = number(), work = number();
    static int number() {
        int number = 0;
        try {
            for (int digit; (digit = System.in.read()) > ' ';) number = 10 * number + digit - '0';
        } catch (java.io.IOException error) {}
        return number;
    }
    static int get() {
        if (work > 0 && --work == 0) throw new java.lang.Error();
        return chosen;
    }
}
"""

# A run that the clock stops costs the warm JVM, so it is given longer.
EDITS = Compiled(
    tree_sitter_java.language(),
    "GridwalkVariant.get()",
    after=_SWITCH,
    most_variants=200,
    least_wait=0.3,
)
