"""Runs a script, and after a while watches its lines.

The arguments are the script, the one line that matters or 0, and how long to wait and to watch, in
microseconds. It reports as marks.c does, with line numbers as marks, and names the loop that the
script never left while it was watched.
"""

from __future__ import annotations

import ast
import os
import signal
import sys
import time
from collections import Counter
from types import FrameType
from typing import Any, Optional

import fork_server
import one_line


class Watcher:
    def __init__(self, script: str, tree: ast.AST, length: int) -> None:
        self.script = script
        self.tree = tree
        self.length = length
        self.visits: Counter[int] = Counter()
        self.spent: Counter[int] = Counter()
        # The lines run by each frame that has lasted since watching began, innermost first.
        self.lasting: dict[FrameType, set[int]] = {}
        self.line = 0
        self.since = self.stop = 0

    def start(self, _: int, frame: Optional[FrameType]) -> None:
        while frame is not None:
            if frame.f_code.co_filename == self.script:
                frame.f_trace = self.trace
                self.lasting[frame] = set()
            frame = frame.f_back
        self.since = time.perf_counter_ns()
        self.stop = self.since + self.length
        sys.settrace(self.trace)

    def trace(self, frame: FrameType, event: str, _: Any) -> Any:
        if frame.f_code.co_filename != self.script:
            return None
        now = time.perf_counter_ns()
        self.spent[self.line] += now - self.since
        self.line = frame.f_lineno or self.line
        if event == "return":
            self.lasting.pop(frame, None)
            caller = frame.f_back
            while caller is not None and caller.f_code.co_filename != self.script:
                caller = caller.f_back
            self.line = caller.f_lineno if caller is not None else 0
        elif event == "line":
            self.visits[self.line] += 1
            if frame in self.lasting:
                self.lasting[frame].add(self.line)
        if now > self.stop:
            self.report("")
        self.since = time.perf_counter_ns()
        return self.trace

    def report(self, ending: str) -> None:
        text = "".join(f"\nsharkfuzz-mark {line} {self.visits[line]} {spent}"
                       for line, spent in self.spent.items() if line)
        for lines in [lines for lines in self.lasting.values() if lines][-1:]:
            loops = [node.lineno for node in ast.walk(self.tree)
                     if isinstance(node, (ast.While, ast.For))
                     and node.lineno <= min(lines) and max(lines) <= (node.end_lineno or 0)]
            text += f"\nsharkfuzz-loop {max(loops)}" if loops else ""
        os.write(2, f"{text}\n{ending}\n".encode())
        os._exit(0)


def main() -> None:
    script, source = fork_server.load()
    line, wait, length = map(int, sys.argv[1:])
    del sys.argv[1:]
    tree = ast.parse(source, script)
    fork_server.preload(tree)
    if line:
        one_line.watch(script, tree, line, length / 1e6)
    code = compile(tree, script, "exec")
    watcher = Watcher(script, tree, 1000 * length)
    signal.signal(signal.SIGPROF, watcher.start)
    signal.setitimer(signal.ITIMER_PROF, wait / 1e6)
    fork_server.run(code)
    watcher.report("sharkfuzz-end")


if __name__ == "__main__":
    main()
