"""What C and C++ have in common."""

from __future__ import annotations

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import replace

from tree_sitter import Node

from gridwalk.programs.languages.c import macros
from gridwalk.programs.languages.c.declarators import (
    ARRAY,
    CALL,
    POINTER,
    REFERENCE,
    Declarator,
    declarators,
    parameter_nodes,
)
from gridwalk.programs.languages.shared.syntax import children, field, has_word, line, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect, Lookup
from gridwalk.programs.languages.shared.tracing.braces.variables import Declared
from gridwalk.programs.languages.shared.tracing.copies import runtime

# The runtime's lines are numbered from here, so that no message confuses them with the source's.
_RUNTIME_LINE = 1_000_000
# The runtime's own versions note each block's size, so that a pointer can be shown as an array.
_ALLOCATION = re.compile(
    r"(?:(?<=[=(),;{}])|(?<=return))(\s*)(?:std::)?(malloc|calloc|realloc|free)(?=\s*\()"
)
# This follows the source, which may have included <iostream>, and made a macro of any name.
_FLUSH_COUT = """\
#undef cout
#undef flush
static void gw_flush_cout(void) {
#if defined(_GLIBCXX_IOSTREAM) || defined(_LIBCPP_IOSTREAM)
    std::cout.flush();
#endif
}
"""


class Native(Dialect):
    prefix = "gw_"
    shares_values = False
    headers: tuple[str, ...]

    def __init__(self, grammar: object, source: str) -> None:
        super().__init__(grammar, macros.expanded(source))
        self._has_goto = any(node.type == "goto_statement" for node in self.nodes)
        defined = (node for node in self.nodes if node.type in ("preproc_def", "enumerator"))
        self._constants = {text(field(node, "name")) for node in defined}
        self._globals: dict[str, tuple[int, Declared]] = {}
        aliases = (node for node in self.nodes if node.type == "type_definition")
        self.typedefs = {each.name: (node, each) for node in aliases for each in declarators(node)}

    @abstractmethod
    def shape(self, declaration: Node, declarator: Declarator) -> str:
        """Code that describes a variable's type to the runtime."""

    def see(self, line: int, variable: Declared) -> str:
        return f"gw_see({line}, {self._arguments(variable)})"

    def _arguments(self, variable: Declared) -> str:
        return f"{self.slot(variable)}, (gw_address)&{variable.code}, {variable.shape}"

    def introduce(self, line: int, variable: Declared, place: Node) -> str:
        # A jump past the start of a hold would still run its end.
        is_skippable = self._has_goto or (place.parent and place.parent.type == "case_statement")
        held, start = "0", ""
        if not is_skippable and (not variable.is_alias or place.type == "declaration"):
            name = f"gw_held_{place.start_byte}_{variable.name}"
            held, start = f"&{name}", f"GW_HOLD({name});"
        arguments = f"{line}, {self._arguments(variable)}, {int(variable.has_value)}"
        return f"{start}gw_declare({held}, {arguments});"

    def around_jump(self, line: int, calls: Sequence[str]) -> tuple[str, str]:
        return f"gw_owe({line});", ""

    def around_function(self, node: Node, name: str) -> tuple[str, str]:
        is_main = name == "main" and node.parent == self.root
        return "gw_globals();" * is_main + f"GW_CALL({self.slot(Declared('', name))})", ""

    def declared(self, node: Node, lookup: Lookup) -> list[Declared]:
        if node.has_error and node.type != "for_range_loop":
            return []
        variables = []
        is_global = node.parent == self.root
        for each in declarators(node):
            if each.marks == CALL and self._is_construction(each.node, lookup):
                each = each._replace(marks="", has_value=True)
            if CALL in each.marks or has_word(node, "extern"):
                continue
            has_value = is_global or node.type != "declaration" or has_word(node, "static")
            variables.append(
                self._variable(node, each._replace(has_value=each.has_value or has_value))
            )
            if is_global:
                self._globals[each.name] = line(node), variables[-1]
        return variables

    def _is_construction(self, declarator: Node, lookup: Lookup) -> bool:
        """`vector<int> v(n)` is parsed as the declaration of a function."""
        given = children(field(declarator, "parameters"))
        first = text(field(given[0], "type")) if given else ""
        return first in self._constants or lookup(first) is not None

    def parameters(self, function: Node) -> list[Declared]:
        variables = []
        for node in parameter_nodes(function):
            for each in declarators(node):
                marks = POINTER + each.marks[1:] if each.marks[:1] == ARRAY else each.marks
                if CALL not in marks and node.type != "variadic_parameter_declaration":
                    variable = self._variable(node, each._replace(marks=marks, has_value=True))
                    # A typedef may hide an array, which is passed as a pointer.
                    variables.append(replace(variable, is_alias=self._may_alias(node, marks)))
        return variables

    def _may_alias(self, declaration: Node, marks: str) -> bool:
        named = self.typedefs.get(text(field(declaration, "type")))
        return bool(marks or (named and named[1].marks))

    def _variable(self, declaration: Node, each: Declarator) -> Declared:
        is_alias = REFERENCE in each.marks or each.marks[:1] == POINTER
        return Declared(
            each.name.rpartition(":")[2],
            has_value=each.has_value,
            is_alias=is_alias,
            spelling=each.name,
            shape=self.shape(declaration, each),
        )

    def program(self, rewritten: str, trace_path: str, left_out: Callable[[int], bool]) -> str:
        if not self.functions & {"malloc", "calloc", "realloc", "free"}:
            rewritten = _ALLOCATION.sub(r"\1gw_\2", rewritten)
        narrow = "".join(f"\\{byte:03o}" for byte in trace_path.encode(errors="surrogateescape"))
        wide = "".join(f"{ord(letter)}," for letter in trace_path)
        start = [
            f"#line {_RUNTIME_LINE}",
            f'#define GW_PATH "{narrow}"',
            f"#define GW_WIDE_PATH {{{wide}0}}",
            *(runtime(__file__, name) for name in self.headers),
        ]
        known = [(at, each) for at, each in self._globals.values() if not left_out(at)]
        shapes, calls = [], []
        for number, (at, each) in enumerate(known):
            shapes.append(f"#line {at}\nstatic const gw_shape *gw_shape_{number} = {each.shape};")
            arguments = self._arguments(replace(each, shape=f"gw_shape_{number}"))
            calls.append(f"#line {at}\ngw_global({at}, {arguments});")
        sizes = [
            f"#define GW_SLOTS {len(self.slots) + 1}",
            f"#define GW_SITES {self.site_count + 1}",
        ]
        end = [*shapes, "static void gw_globals(void) {", *calls, "}", _FLUSH_COUT]
        return "\n".join([*sizes, *start, "#line 1", rewritten, "", *end])
