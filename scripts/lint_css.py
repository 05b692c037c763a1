"""Lints a style sheet: its syntax, repeated properties, and variables that nothing sets."""

import re
import sys
from pathlib import Path
from typing import Any, Iterator

import tinycss2  # type: ignore[import]


def complaints(rules: list[Any]) -> Iterator[str]:
    for rule in rules:
        if rule.type == "error":
            yield f"{rule.source_line}: {rule.message}"
        elif rule.type == "at-rule":
            yield from complaints(tinycss2.parse_rule_list(rule.content, True, True))
        else:
            seen = set()
            for item in tinycss2.parse_declaration_list(rule.content, True, True):
                if item.type != "declaration" or ":" in item.value:
                    yield f"{item.source_line}: not a declaration, or a semicolon is missing"
                elif item.name in seen:
                    yield f"{item.source_line}: {item.name} is repeated"
                else:
                    seen.add(item.name)


def main(path: Path) -> int:
    sheet = path.read_text()
    script = path.with_suffix(".js").read_text()
    found = list(complaints(tinycss2.parse_stylesheet(sheet, True, True)))
    for name in sorted(set(re.findall(r"var\((--[\w-]+)", sheet))):
        if f"{name}:" not in sheet and f'"{name}"' not in script:
            found.append(f"nothing sets {name}")
    for complaint in found:
        print(f"{path}:{complaint}")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
