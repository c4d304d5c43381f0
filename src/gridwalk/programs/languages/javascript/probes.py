"""The calls that report the details of a JavaScript program."""

from __future__ import annotations

import json
from collections.abc import Sequence

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import field, text
from gridwalk.programs.languages.shared.tracing.braces.dialect import Dialect
from gridwalk.programs.languages.shared.tracing.braces.effects import places
from gridwalk.programs.languages.shared.tracing.braces.paths import Path, bare
from gridwalk.programs.languages.shared.tracing.braces.probes import Probes, Store, Wrap

_NAMED = {"function_declaration", "function_expression", "generator_function_declaration"}


class JavaScriptProbes(Probes):
    getters = frozenset({"get"})
    has_numeric_subscripts = False

    def __init__(self, dialect: Dialect) -> None:
        super().__init__(dialect)
        for node in dialect.nodes:
            if node.type in _NAMED:
                self.unscoped.add(text(field(node, "name")))
            elif node.type == "catch_clause":
                self.unscoped.update(each.path[0] for each in places(field(node, "parameter")))

    def field_step(self, name: str) -> str | None:
        return None if name == "length" else name

    def read(self, site: int, path: Path) -> Wrap:
        wrap = self.note(site, path.node)
        if path.node.type == "shorthand_property_identifier":
            return wrap._replace(before=f"{text(path.node)}:{wrap.before}")
        return wrap

    def test(self, site: int, node: Node) -> Wrap:
        return Wrap(node, f" $gridwalk.note({site}, !!(", "))")

    def store(self, store: Store) -> list[Wrap]:
        node, path = store.node, store.target
        if not self._is_plain(path):
            return self._held(store.read, store.write, node, path)
        code = text(bare(path.node))
        old = "" if store.read is None else f"$gridwalk.note({store.read}, {code}), "
        if not store.is_postfix and not old:
            return [self.note(store.write, node)]
        return [
            Wrap(node, f" $gridwalk.first(({old}", f"), $gridwalk.note({store.write}, {code}))")
        ]

    def filled(self, site: int, node: Node, path: Path, position: int) -> list[Wrap]:
        if not self._is_plain(path):
            return self._held(None, site, node, path)
        return [Wrap(node, " $gridwalk.first(", f", $gridwalk.note({site}, {text(path.node)}))")]

    def _is_plain(self, path: Path) -> bool:
        """Whether looking at it again is sure to run no code."""
        steps = [link.step for link in path.links]
        is_private = all(isinstance(step, str) and step[0] == "#" for step in steps)
        return is_private and self.dialect.methods.isdisjoint(steps) and "\n" not in text(path.node)

    def _held(self, read: int | None, write: int, node: Node, path: Path) -> list[Wrap]:
        """The runtime looks in the holder, since a typed array converts what it stores."""
        if not path.links:
            return []
        last, sites = path.links[-1], f"{write}, {'null' if read is None else read}"
        done = Wrap(node, f" $gridwalk.wrote({write}, ", ")")
        if isinstance(last.step, Node):
            hold = Wrap(last.holder, f" $gridwalk.hold({write}, ", ")")
            return [done, hold, Wrap(last.step, f" $gridwalk.at({sites}, (", "))")]
        if str(last.step).startswith("#"):
            is_stored = field(node, "left") == path.node and last.step not in self.dialect.methods
            return [self.note(write, node)] if is_stored else []
        return [
            done,
            Wrap(last.holder, f" $gridwalk.owner({sites}, {json.dumps(last.step)}, ", ")"),
        ]

    def changed(self, site: int, call: Node, *, is_unused: bool) -> Wrap | None:
        return Wrap(call, " $gridwalk.first(", f", $gridwalk.note({site}, null))")

    def declarator(self, site: int, calls: Sequence[str], declaration: Node) -> str:
        return f", {{}} = ({', '.join(calls)}, 0)"
