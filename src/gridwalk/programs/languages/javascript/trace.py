from __future__ import annotations

import json
import re
from collections.abc import Callable, Sequence

import tree_sitter_javascript
from tree_sitter import Node

from gridwalk.programs.languages.javascript.probes import JavaScriptProbes
from gridwalk.programs.languages.shared.syntax import children, field, has_word, own_nodes, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect, Lookup
from gridwalk.programs.languages.shared.tracing.braces.effects import places
from gridwalk.programs.languages.shared.tracing.braces.variables import Declared
from gridwalk.programs.languages.shared.tracing.copies import runtime

# These must stay at the very start of a file.
_PROLOGUE = re.compile(r"""(?:#!.*\n)?(?:(?:\s|//.*\n|/\*[\s\S]*?\*/)*(["'])use strict\1)?""")


class JavaScriptDialect(Dialect):
    prefix = "$gridwalk."
    hoists = True

    def __init__(self, source: str, name: str) -> None:
        super().__init__(tree_sitter_javascript.language(), source)
        self.probes = JavaScriptProbes(self)
        kinds = {node.type for node in children(self.root)}
        awaits = any(
            part.type == "await" for node in own_nodes(self.root) for part in node.children
        )
        self._is_module = (
            name.lower().endswith(".mjs")
            or bool(kinds & {"import_statement", "export_statement"})
            or awaits
            or any(
                text(node) == "import.meta" for node in self.nodes if node.type == "meta_property"
            )
        )
        assignments = (node for node in self.nodes if node.type == "assignment_expression")
        targets = (target for node in assignments for target in places(field(node, "left")))
        self._assigned = {target.path[0] for target in targets if not target.is_inside}
        classes = (node for node in self.nodes if node.type == "class_declaration")
        self._classes = {text(field(node, "name")) for node in classes}

    def declared(self, node: Node, lookup: Lookup) -> list[Declared]:
        if node.type == "for_in_statement":
            return _names(field(node, "left")) if field(node, "kind") else []
        return [
            variable
            for each in children(node)
            for variable in _names(field(each, "name"), has_value=bool(field(each, "value")))
        ]

    def parameters(self, function: Node) -> list[Declared]:
        given = [field(function, "parameter"), *children(field(function, "parameters"))]
        return [variable for each in given for variable in _names(each)]

    def outside(self, path: Sequence[str]) -> Declared | None:
        if path[0] in self._classes and path[1:]:
            return Declared(path[1], spelling=f"{path[0]}.{path[1]}")
        if path[0] not in self._assigned:
            return None
        return Declared(path[0], spelling=f'typeof {path[0]} == "undefined" ? null : {path[0]}')

    def end_of_class(self, body: Node) -> str:
        """Only code inside a class can see its private fields."""
        fields = (each for each in children(body) if not has_word(each, "static"))
        names = [name for each in fields if (name := text(field(each, "property")))[:1] == "#"]
        pairs = ", ".join(f'["{name}", it.{name}]' for name in names)
        return f";static #$gridwalk = $gridwalk.reveal(this, (it) => [{pairs}]);" if names else ""

    def before_exit(self) -> str:
        return ""

    def program(self, rewritten: str, trace_path: str, left_out: Callable[[int], bool]) -> str:
        prologue = _PROLOGUE.match(rewritten)
        at = prologue.end() if prologue else 0
        files = "$gridwalkFiles" if self._is_module else 'require("fs")'
        start = f";const $gridwalk = $gridwalkWatch({files}, {json.dumps(trace_path)});"
        end = 'import * as $gridwalkFiles from "fs";\n' if self._is_module else ""
        code = "".join(runtime(__file__, f"{name}.js") for name in ("watch", "details", "calls"))
        return f"{rewritten[:at]}{start}{rewritten[at:]}\n{code}{end}"


def _names(pattern: Node | None, *, has_value: bool = True) -> list[Declared]:
    return [Declared(target.path[0], has_value=has_value) for target in places(pattern)]
