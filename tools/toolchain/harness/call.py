"""The driver of a Python function, which Python imports as sitecustomize.

tools/toolchain/call_harness.h describes what it reads and prints.
"""

from __future__ import annotations

import builtins
import importlib
import json
import os
import sys
import traceback
from typing import Any

# LeetCode imports these modules, and all that is in them. Of two equal names, the later one wins.
MODULES = ("typing string re datetime collections heapq bisect copy math random statistics "
           "itertools functools operator io sys json").split()
LEETCODE_RECURSION_LIMIT = 550_000


def supply_imports() -> None:
    """Adds the names to the builtins, where a source's own names hide them."""
    modules = {name: importlib.import_module(name) for name in MODULES}
    names: dict[str, Any] = {}
    for module in modules.values():
        public = getattr(module, "__all__", [name for name in dir(module) if name[0] != "_"])
        names.update((name, getattr(module, name)) for name in public)
    names.update(modules)
    try:
        containers = importlib.import_module("sortedcontainers")
        names.update((name, getattr(containers, name)) for name in containers.__all__)
    except ImportError:
        pass  # The build has refused a source that needs them.
    for name, value in names.items():
        vars(builtins).setdefault(name, value)


def plain(value: Any) -> Any:
    """Converts what JSON lacks, such as a deque or a number of numpy's."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return list(value) if hasattr(value, "__iter__") else float(value)


def call(names: dict[str, Any], name: str, is_a_method: int, works_in_place: int) -> None:
    with open(0, closefd=False) as lines:
        arguments = [json.loads(line) for line in lines if line.strip()]
    try:
        if is_a_method:
            sys.setrecursionlimit(max(sys.getrecursionlimit(), LEETCODE_RECURSION_LIMIT))
        function = getattr(names["Solution"](), name) if is_a_method else names[name]
        result = function(*arguments)
        answer = json.dumps(arguments[0] if works_in_place else result, default=plain,
                            ensure_ascii=False)
    except Exception as error:
        # The frames of this driver would only confuse the user.
        own = error.__traceback__
        traceback.print_exception(type(error), error, own.tb_next if own else None, limit=-30)
        sys.exit(1)
    with os.fdopen(1, "w", closefd=False) as output:
        output.write(f"\nsharkfuzz-answer {answer}\n")


supply_imports()
