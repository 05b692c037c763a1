"""Runs a script with a stopwatch round one line, which is far quicker than tracing them all.

It reports as lines.py does. Line 0 gives the cost of the stopwatch itself.
"""

from __future__ import annotations

import ast
import builtins
import os
import signal
from time import thread_time_ns
from typing import TypeVar

import fork_server

T = TypeVar("T")


class Stopwatch:
    """Measures CPU time, since one wait for a core would outweigh all the visits."""

    def __init__(self) -> None:
        self.visits = self.spent = 0

    def start(self) -> int:
        self.visits += 1
        return thread_time_ns()

    def stop(self, start: int, value: T) -> T:
        self.spent += thread_time_ns() - start
        return value


def timed(value: ast.expr) -> ast.expr:
    call = ast.parse("sharkfuzz_watch.stop(sharkfuzz_watch.start(), 0)", mode="eval").body
    assert isinstance(call, ast.Call)
    call.args[1] = value
    return call


def put_stopwatch(tree: ast.AST, line: int) -> None:
    """Times the innermost statement that holds the line."""
    holders = [node for node in ast.walk(tree)
               if isinstance(node, ast.stmt) and node.lineno <= line <= (node.end_lineno or 0)]
    holders.sort(key=lambda node: -node.lineno)
    for node in holders[:1]:
        if isinstance(node, ast.For):
            node.body.insert(0, ast.Expr(timed(ast.Constant(None))))
        for field in "test", "value":
            if getattr(node, field, None) is not None:
                setattr(node, field, timed(getattr(node, field)))
    ast.fix_missing_locations(tree)


def watch(script: str, tree: ast.Module, line: int, seconds: float) -> None:
    idle, own = Stopwatch(), Stopwatch()
    for _ in range(2000):
        idle.stop(idle.start(), None)

    def report(ending: str) -> None:
        os.write(2, f"\nsharkfuzz-mark 0 {idle.visits} {idle.spent}"
                    f"\nsharkfuzz-mark {line} {own.visits} {own.spent}\n{ending}\n".encode())
        os._exit(0)

    put_stopwatch(tree, line)
    code = compile(tree, script, "exec")
    setattr(builtins, "sharkfuzz_watch", own)
    signal.signal(signal.SIGPROF, lambda *_: report(""))
    signal.setitimer(signal.ITIMER_PROF, seconds)
    fork_server.run(code)
    report("sharkfuzz-end")
