"""A warm server for a script that records what the script does at each of its sites.

tools/feedback/behaviour.h describes the sites. They are printed as sites.c prints them, with line
numbers as marks.
"""

from __future__ import annotations

import ast
import atexit
import builtins
import os
import struct
import types
from typing import Any

import fork_server

STATEMENT, COMPARISON, ACCESS, DEPTH = range(4)
MOST_STEPS = 600_000
MOST_SITES = 4000
GREATEST = 2**63 - 1
RECORD = struct.Struct("=8Q4q")
ORDERINGS = (ast.Lt, ast.LtE, ast.Gt, ast.GtE, ast.Eq, ast.NotEq)


class Site:
    __slots__ = ("kind", "line", "counts", "greatest", "index", "nearest", "gap", "last", "left")

    def __init__(self, kind: int, line: int) -> None:
        self.kind = kind
        self.line = line
        self.counts = [0, 0, 0]
        self.greatest = self.index = 0
        self.nearest = self.last = (0, 0)
        self.gap = GREATEST
        # The left side of a comparison whose right side has yet to be worked out.
        self.left: Any = None

    def record(self, key: int) -> bytes:
        sides = [max(-GREATEST, min(side, GREATEST)) for side in self.nearest + self.last]
        return RECORD.pack(key, self.kind, self.line, *self.counts, min(self.greatest, GREATEST),
                           min(self.index, GREATEST), *sides)


class Recorder:
    """Has the methods that the changed script calls. Each returns the value that it is given."""

    def __init__(self) -> None:
        self.sites = [Site(DEPTH, 0)]
        self.steps = self.depth = 0

    def visit(self, number: int) -> None:
        self.sites[number].counts[0] += 1
        self.steps += 1
        if self.steps > MOST_STEPS:
            self.report()
            os._exit(0)

    def enter(self) -> None:
        self.depth += 1
        if self.depth > self.sites[0].greatest:
            self.sites[0].greatest = self.depth

    def leave(self) -> None:
        self.depth -= 1

    def value(self, number: int, value: Any) -> Any:
        if type(value) is int and abs(value) > self.sites[number].greatest:
            self.sites[number].greatest = abs(value)
        return value

    def index(self, number: int, value: Any) -> Any:
        if type(value) is int and value > self.sites[number].index:
            self.sites[number].index = value
        return value

    def left(self, number: int, value: Any) -> Any:
        self.sites[number].left = value
        return value

    def right(self, number: int, right: Any) -> Any:
        site = self.sites[number]
        left = site.left
        self.steps += 1
        if type(left) is int and type(right) is int:
            site.counts[(left >= right) + (left > right)] += 1
            site.last = (left, right)
            if abs(left) > site.greatest:
                site.greatest = abs(left)
            if 0 < abs(left - right) <= site.gap:
                site.gap = abs(left - right)
                site.nearest = site.last
        return right

    def report(self) -> None:
        records = [site.record(key) for key, site in enumerate(self.sites[:MOST_SITES])]
        ending = struct.pack("=3Q", len(records), self.steps, self.steps > MOST_STEPS)
        os.write(2, b"".join(records) + ending + b"sf-sites")


class Marker(ast.NodeTransformer):
    """Puts the recorder's calls into a script."""

    def __init__(self, recorder: Recorder) -> None:
        self.sites = recorder.sites

    def site(self, kind: int, node: ast.expr | ast.stmt) -> ast.expr:
        self.sites.append(Site(kind, node.lineno))
        return ast.Constant(len(self.sites) - 1)

    @staticmethod
    def call(method: str, *arguments: ast.expr) -> ast.expr:
        function = ast.Attribute(ast.Name("_sharkfuzz", ast.Load()), method, ast.Load())
        return ast.Call(function, list(arguments), [])

    def visit(self, node: ast.AST) -> Any:
        changed = super().visit(node)
        # Imports and docstrings may have to come first, and a reader never misses them.
        is_inert = isinstance(node, (ast.Import, ast.ImportFrom, ast.Global, ast.Nonlocal)) or (
            isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))
        if not isinstance(node, ast.stmt) or is_inert:
            return changed
        statements = [ast.Expr(self.call("visit", self.site(STATEMENT, node))), changed]
        if isinstance(node, ast.AugAssign) and isinstance(node.target, ast.Name):
            result = ast.Name(node.target.id, ast.Load())
            statements.append(ast.Expr(self.call("value", self.site(ACCESS, node), result)))
        return statements

    def compared(self, node: ast.expr, sides: list[ast.expr]) -> list[ast.expr]:
        for at in range(1, len(sides)):
            site = self.site(COMPARISON, node)
            sides[at - 1] = self.call("left", site, sides[at - 1])
            sides[at] = self.call("right", site, sides[at])
        return sides

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if all(isinstance(test, ORDERINGS) for test in node.ops):
            node.left, *node.comparators = self.compared(node, [node.left, *node.comparators])
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if (isinstance(node.func, ast.Name) and node.func.id in ("min", "max")
                and not any(isinstance(each, ast.Starred) for each in node.args)):
            node.args = self.compared(node, node.args)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        self.generic_visit(node)
        node.value = self.call("value", self.site(ACCESS, node), node.value)
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.slice, (ast.Name, ast.BinOp, ast.Subscript)):
            node.slice = self.call("index", self.site(ACCESS, node), node.slice)
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        node.body = [ast.Expr(self.call("enter")),
                     ast.Try(node.body, [], [], [ast.Expr(self.call("leave"))])]
        return node


def main() -> None:
    script, source = fork_server.load()
    tree = ast.parse(source, script)
    fork_server.preload(tree)
    recorder = Recorder()
    marked = ast.fix_missing_locations(Marker(recorder).visit(tree))
    code: types.CodeType = compile(marked, script, "exec")
    vars(builtins)["_sharkfuzz"] = recorder
    atexit.register(recorder.report)
    fork_server.serve(lambda _: code)


if __name__ == "__main__":
    main()
