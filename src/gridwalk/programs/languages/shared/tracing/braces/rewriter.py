"""Walks a source, and adds calls to the runtime without moving any line."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from tree_sitter import Node

from gridwalk.programs.languages.shared.syntax import (
    BLOCKS,
    CLASS_BODIES,
    DECLARATIONS,
    FUNCTIONS,
    JUMPS,
    children,
    end,
    field,
    function_name,
    has_word,
    last_token,
    line,
    text,
)
from gridwalk.programs.languages.shared.tracing.braces import blocks
from gridwalk.programs.languages.shared.tracing.braces.detailer import Detailer
from gridwalk.programs.languages.shared.tracing.braces.dialect import Declared, Dialect, statements
from gridwalk.programs.languages.shared.tracing.braces.effects import Effects, effects, places
from gridwalk.programs.languages.shared.tracing.braces.notes import (
    NO_TICKS,
    NO_VARIABLES,
    Context,
    Kind,
    Notes,
)

_TESTED_LOOPS = {"while_statement", "do_statement", "for_statement"}
_EACH_LOOPS = {"for_range_loop", "enhanced_for_statement", "for_in_statement"}
_SWITCHES = {"switch_statement", "switch_expression"}
_CONDITIONAL_CODE = {"preproc_if", "preproc_ifdef", "preproc_else", "preproc_elif"}
_UNNAMED = "callback"


class Rewriter:
    def __init__(
        self, dialect: Dialect, refused: Mapping[int, int], undetailed: Collection[int] | None
    ) -> None:
        self._dialect, self.notes = dialect, Notes(dialect, refused)
        self._insert = self.notes.insert
        self._details = Detailer(dialect, self.notes, undetailed)
        if dialect.hoists:
            self._sequence(children(dialect.root), Context("", {}))
        else:
            self._definitions(dialect.root, Context("", {}))

    def _effects(self, *parts: Node | None) -> Effects:
        return effects(parts, self._dialect.functions)

    def _definitions(self, node: Node, context: Context) -> None:
        """Find the functions, classes and globals in what is not itself a statement."""
        if node.type in FUNCTIONS:
            return self._function(node, context)
        if node.type in CLASS_BODIES:
            return self._class(node, context)
        if node.type in BLOCKS:
            return self._sequence(children(node), context.inner())
        if node.type == "declaration" and not context.scope:
            declared = context.declare(self._dialect.declared(node, context.names.get))
            if declared:
                self.notes.describe(line(node), "other", self._effects(node), context, declared)
        before, after = self._dialect.around_expression(node)
        is_wrapped = bool(before) and not self.notes.refusal(node)
        if is_wrapped:
            self._insert(node.start_byte, before)
        for child in children(node):
            self._definitions(child, context)
        if is_wrapped:
            self._insert(end(node), after)

    def _class(self, body: Node, context: Context) -> None:
        context = context.inner()
        context.names.update((member.name, member) for member in self._dialect.members(body))
        for member in children(body):
            self._definitions(member, context)
            if not self.notes.refusal(member) and (code := self._dialect.after_member(member)):
                self._insert(end(member), code)
                declared = self._dialect.declared(member, context.names.get)
                self.notes.describe(line(member), "other", self._effects(member), context, declared)
        if not self.notes.refusal(body.children[-1]):
            self._insert(end(body) - 1, self._dialect.end_of_class(body))

    def _function(self, node: Node, outer: Context) -> None:
        dialect, own_name = self._dialect, function_name(node)
        body = field(node, "body") or next((c for c in children(node) if c.type in BLOCKS), None)
        if body is None or has_word(node, "constexpr"):
            return
        is_block = body.type in BLOCKS
        if not is_block and not (dialect.hoists and (own_name or self._effects(body).targets)):
            hidden = outer.hidden | {each.name for each in dialect.parameters(node)}
            within = replace(outer, hidden=hidden)
            with self._details.around(body, line(body), within):
                return self._definitions(body, within)
        members = {member.name: member for member in dialect.outer_members(node)}
        context = Context(
            own_name or outer.scope or _UNNAMED, outer.names | members, hidden=outer.hidden
        )
        given, at = context.declare(dialect.parameters(node)), line(field(node, "name") or node)
        self.notes.describe(at, "other", self._effects(), context, given)
        inside, start = children(body), body.start_byte + is_block
        if inside and inside[0].type == "explicit_constructor_invocation":
            start = inside.pop(0).end_byte
        refusal = self.notes.refusal(body.children[0] if is_block else body)
        opening, closing = dialect.around_function(node, context.scope)
        if not own_name or refusal >= NO_TICKS:
            opening = closing = ""
        opening += f"{dialect.tick(at)};" * (refusal < NO_TICKS)
        opening += "".join(dialect.introduce(at, each, body) for each in given if not refusal)
        opening += statements(self._details.bound(given, at, context, body))
        if is_block:
            self._insert(start, opening)
            self._sequence(inside, context)
            return self._insert(end(body) - 1, closing)
        found = self._effects(body)
        self.notes.describe(line(body), "other", found, context)
        reports = self.notes.reports(line(body), found.targets, context)
        before, after = dialect.around_jump(line(body), reports)
        self._insert(start, f"{{{opening}{dialect.tick(line(body))};{before}return ")
        with self._details.around(body, line(body), context):
            self._definitions(body, context)
        self._insert(end(body), f"{after}{closing}}}")

    def _sequence(self, nodes: Sequence[Node], context: Context) -> None:
        if self._dialect.hoists:
            for node in nodes:
                declaration = field(node, "declaration") or node
                if declaration.type in DECLARATIONS:
                    context.declare(self._dialect.declared(declaration, context.names.get))
        is_after_error = False
        for node in nodes:
            # What follows a statement that could not be parsed may really be part of it.
            if not is_after_error:
                self._statement(node, context, node.start_byte)
            is_after_error = node.has_error and not text(node).endswith((";", "}"))
            context = replace(context, guards=(*[*blocks.escapes(node)][::-1], *context.guards))

    def _statement(self, node: Node, context: Context, start: int) -> None:
        """`start` is before any label, which must stay next to its loop."""
        kind = node.type
        if kind == "if_statement":
            self._branch(node, context.inner(), start)
        elif kind in _TESTED_LOOPS:
            self._loop(node, context.inner())
        elif kind in _EACH_LOOPS:
            self._each(node, context.inner(), start)
        elif kind in _SWITCHES:
            self._switch(node, context.inner(), start)
        elif kind == "labeled_statement":
            inner = children(node)[-1]
            self._statement(
                inner, context, start if inner.type in _EACH_LOOPS else inner.start_byte
            )
        elif kind in _CONDITIONAL_CODE:
            self._sequence(children(node), context)
        elif kind in DECLARATIONS or kind in JUMPS or kind == "expression_statement":
            self._simple(node, context, start)
        elif kind == "export_statement" and (inner_part := field(node, "declaration")):
            self._statement(inner_part, context, start)
        else:
            self._definitions(node, context)

    def _simple(self, node: Node, context: Context, start: int) -> None:
        dialect, at, found = self._dialect, line(node), self._effects(node)
        declared: list[Declared] = []
        if node.type in DECLARATIONS:
            declared = context.declare(dialect.declared(node, context.names.get))
        is_jump = node.type in JUMPS
        kind: Kind = "jump" if is_jump or found.exits else "print" if found.prints else "other"
        self.notes.describe(at, kind, found, context, declared)
        refusal = self.notes.refusal(node)
        is_directive = [child.type for child in children(node)] == ["string"] and not is_jump
        if node.has_error or refusal >= NO_TICKS or is_directive:
            return self._definitions(node, context)
        reports = [] if refusal else self.notes.reports(at, found.targets, context)
        before = after = ""
        if is_jump and reports:
            before, after = dialect.around_jump(at, reports)
        elif not is_jump and not refusal:
            after = "".join(dialect.introduce(at, each, node) for each in declared)
            after += statements(reports)
        self._insert(start, f"{dialect.tick(at)};{dialect.before_exit() * found.exits}{before}")
        with self._details.around(node, at, context):
            for child in children(node):
                self._definitions(child, context)
        self._insert(end(node), ("" if text(last_token(node)) == ";" else ";") + after)

    def _body(self, node: Node | None, context: Context, first: Sequence[str] = ()) -> None:
        if node is None or (node.has_error and node.type == "expression_statement"):
            return
        self._insert(node.start_byte, "{" + statements(first))
        self._statement(node, context, node.start_byte)
        self._insert(end(node), "}")

    def _test(self, test: Node | None, at: int, context: Context, *earlier: Node) -> list[str]:
        """Have a condition tick. If it cannot, returns the calls that it would have made."""
        dialect, refusal = self._dialect, self.notes.refusal(test, *earlier)
        before = [dialect.tick(at)]
        if not refusal:
            for part in (part for part in earlier if part.type in DECLARATIONS):
                given = context.declare(dialect.declared(part, context.names.get))
                before += [dialect.see(at, each) for each in given if each.has_value]
            before += self.notes.reports(at, self._effects(*earlier).targets, context)
        if refusal >= NO_TICKS:
            return []
        for part in earlier:
            self._details.add(part, at, context, is_early=True)
        # Java must still see that `while (true)` is constant.
        if test is None or test.has_error or test.type in ("true", "declaration"):
            return before
        self._insert(test.start_byte, f"{dialect.constant(before, value=True)} && ((")
        with self._details.around(test, at, context, is_test=True):
            self._definitions(test, context)
        after = "" if refusal else self.notes.after_test(at, test, context)
        self._insert(end(test), f"){after})")
        return []

    def _branch(self, node: Node, context: Context, start: int) -> None:
        at, test, body = line(node), blocks.condition(node), field(node, "consequence")
        self.notes.describe(at, "branch", self._effects(test), context, (), blocks.extent(body))
        first = field(field(node, "condition"), "initializer")
        if not any(child.type == "constexpr" for child in node.children):
            self._insert(start, statements(self._test(test, at, context, *children(first))))
        self._body(body, context.inner(at))
        self._body(blocks.otherwise(node), context.inner(at))

    def _loop(self, node: Node, context: Context) -> None:
        test, body = blocks.condition(node), field(node, "body")
        at = line(test if test and node.type == "do_statement" else node)
        names = ("initializer", "init", "update", "increment")
        parts = [part for name in names for part in node.children_by_field_name(name)]
        declarations = (part for part in parts if part.type in DECLARATIONS)
        given = [
            v for part in declarations for v in self._dialect.declared(part, context.names.get)
        ]
        found = self._effects(test, *parts)
        self.notes.describe(at, "loop", found, context, given, blocks.extent(body))
        self.notes.describe(at, "loop", found, context)
        context.declare(given)
        first = self._test(test, at, context, *parts)
        self._body(body, context.inner(at), first)

    def _each(self, node: Node, context: Context, start: int) -> None:
        dialect, at, body = self._dialect, line(node), field(node, "body")
        found = self._effects(field(node, "right", "value"))
        outer = context if dialect.hoists else context.inner()
        given = context.declare(dialect.declared(node, context.names.get))
        self.notes.describe(at, "loop", found, context, given, blocks.extent(body))
        refusal = self.notes.refusal(node.children[0], body and body.children[0])
        calls = [dialect.tick(at)] * (refusal < NO_TICKS)
        self._insert(start, statements(calls))
        if not refusal:
            self._details.add(field(node, "right", "value"), at, outer)
            calls += self._details.bound(given, at, context, body)
            calls += [dialect.see(at, each) for each in given]
            calls += self.notes.reports(at, places(None if given else field(node, "left")), context)
        self._body(body, context.inner(at), calls)

    def _switch(self, node: Node, context: Context, start: int) -> None:
        dialect, at, body = self._dialect, line(node), field(node, "body")
        found = self._effects(blocks.condition(node))
        self.notes.describe(at, "branch", found, context, (), blocks.extent(*children(body)))
        self._insert(
            start, f"{dialect.tick(at)};" * (self.notes.refusal(node.children[0]) < NO_TICKS)
        )
        self._details.add(blocks.condition(node), at, context)
        context = context.inner(at)
        for case in children(body):
            if case.type not in blocks.CASES | blocks.CASE_GROUPS or case.has_error:
                continue
            colon, inside = blocks.case_parts(case)
            tested = replace(found, targets=())
            self.notes.describe(line(case), "branch", tested, context, (), blocks.extent(*inside))
            refusal = self.notes.refusal(colon)
            calls = (
                [] if refusal >= NO_VARIABLES else self.notes.reports(at, found.targets, context)
            )
            calls += [dialect.tick(line(case))] * (refusal < NO_TICKS)
            within = replace(context, guards=(line(case), *context.guards))
            if colon.type == "->":
                self._body(inside[0], within, calls)
            else:
                self._insert(colon.end_byte, statements(calls))
                self._sequence(inside, within)
