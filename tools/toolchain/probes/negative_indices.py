"""Runs a script, and names each line on which a computed index of a sequence is below 0.

Python counts such an index from the end, so a missing bounds check raises no error. An index that
is written with a minus or a tilde is deliberate, and is not reported.
"""

from __future__ import annotations

import ast
import builtins
import os
from typing import Any

import fork_server

reported: set[int] = set()


def note_index(index: Any, line: int, holder: Any) -> Any:
    is_sequence = isinstance(holder, (list, tuple, str, bytes, bytearray))
    if is_sequence and isinstance(index, int) and index < 0 and line not in reported:
        reported.add(line)
        os.write(2, f"\nsharkfuzz-negative-index {line}\n".encode())
    return index


def is_plain(node: ast.AST) -> bool:
    """Whether the expression can be evaluated a second time with no side effect."""
    return not any(isinstance(part, (ast.Call, ast.NamedExpr, ast.Yield, ast.Await))
                   for part in ast.walk(node))


def watch_indices(tree: ast.AST) -> None:
    watched = [(node, ast.unparse(node.value)) for node in ast.walk(tree)
               if isinstance(node, ast.Subscript) and is_plain(node.value)
               and not isinstance(node.slice, (ast.Constant, ast.UnaryOp, ast.Slice, ast.Tuple))
               and not ast.unparse(node.slice).startswith("-")]
    for node, holder in watched:
        call = ast.parse(f"sharkfuzz_index(0, {node.lineno}, ({holder}))", mode="eval").body
        assert isinstance(call, ast.Call)
        call.args[0] = node.slice
        node.slice = call
    ast.fix_missing_locations(tree)


def main() -> None:
    script, source = fork_server.load()
    tree = ast.parse(source, script)
    watch_indices(tree)
    setattr(builtins, "sharkfuzz_index", note_index)
    os._exit(fork_server.run(compile(tree, script, "exec")))


if __name__ == "__main__":
    main()
