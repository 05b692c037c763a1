"""Runs one script many times, each in a fork of an interpreter that has never run it.

The protocol is in tools/process/launch.h.
"""

import ast
import atexit
import builtins
import gc
import os
import sys
import types
from collections.abc import Callable

REQUESTS = 3
REPLIES = 4

# These modules are slow to import and keep no state between runs. `random` reseeds in a fork.
PRELOADABLE = {
    "array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions",
    "functools", "heapq", "io", "itertools", "math", "operator", "pathlib", "pprint", "queue",
    "random", "re", "string", "threading", "typing",
}


def preload(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module]
        for name in PRELOADABLE.intersection(names):
            __import__(name)


def exit_status(request: SystemExit) -> int:
    if request.code is None or isinstance(request.code, int):
        return (request.code or 0) & 0xFF
    print(request.code, file=sys.stderr)
    return 1


def flush_all(module: types.ModuleType) -> None:
    """Does what shutdown would, without the cost of taking the interpreter apart."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # Dropping the globals closes files such as open(1, "w").
    vars(module).clear()


def run(code: types.CodeType) -> int:
    module = types.ModuleType("__main__")
    vars(module).update(__file__=code.co_filename, __builtins__=builtins)
    sys.modules["__main__"] = module
    status = 0
    try:
        exec(code, vars(module))
    except SystemExit as request:
        status = exit_status(request)
    except BaseException as error:
        sys.excepthook(type(error), error, error.__traceback__)
        status = 1
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush_all(module)
    return status


def load() -> "tuple[str, bytes]":
    """Reads the script that the first argument names, and sets sys.argv and sys.path for it."""
    del sys.argv[0]
    script = os.path.abspath(sys.argv[0])
    sys.path[0] = os.path.dirname(script)
    with open(script, "rb") as file:
        return script, file.read()


def serve(code_for: "Callable[[list[str]], types.CodeType]") -> None:
    # A garbage collection in the child would copy every page that holds an object.
    getattr(gc, "freeze", gc.collect)()

    os.write(REPLIES, b"0 0\n")
    # A request is one short write, and the next comes only after the reply.
    while request := os.read(REQUESTS, 4096):
        child = os.fork()
        if child == 0:
            status = 120
            try:
                os.close(REQUESTS)
                os.close(REPLIES)
                status = run(code_for(request.decode().split()))
            finally:
                os._exit(status)
        _, status, usage = os.wait4(child, 0)
        os.write(REPLIES, b"%d %d\n" % (status, usage.ru_maxrss))


def main() -> None:
    script, source = load()
    tree = ast.parse(source, script)
    preload(tree)
    code: types.CodeType = compile(tree, script, "exec")

    def with_arguments(request: "list[str]") -> types.CodeType:
        sys.argv[1:] = request
        return code

    serve(with_arguments)


if __name__ == "__main__":
    main()
