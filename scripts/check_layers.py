"""Checks every #include against the table of layers in docs/architecture.md."""

import re
import sys
from pathlib import Path
from typing import Iterator

ROOT = Path(__file__).resolve().parent.parent

MAY_USE: dict[str, set[str]] = {
    "base": set(),
    "domain": {"base"},
    "bot": {"base", "domain"},
    "data": {"base", "domain"},
    "term": {"base"},
    "view": {"base", "domain", "term"},
    "net": {"base"},
    "service": {"base", "domain", "data"},
    "session": {"base", "domain", "bot", "data", "term", "view", "net", "service"},
    "app": {"base", "domain", "bot", "data", "term", "view", "net", "service", "session"},
}

# The rules have no I/O and no clock, and neither do the bots that must replay with them.
PURE_LAYERS = {"domain", "bot"}
IMPURE = re.compile(r"stdio\.h|time\.h|unistd\.h|sys/(?!queue)|event2/|sqlite3|jansson|base/log\.h")

# What a view or a bot knows of a run comes through perception alone.
PERCEIVING_LAYERS = {"view", "bot"}
WHOLE_RUN = re.compile(r"roguehold/domain/dungeon/(run|floor|monster)\.h")

# Nothing from the wilds may reach a hero, so the rules of each know nothing of the other's.
STRANGERS = {"life": re.compile(r"roguehold/domain/dungeon/"),
             "dungeon": re.compile(r"roguehold/domain/(life|city)/")}

INCLUDE = re.compile(r'\s*#\s*include\s*[<"]([^>"]+)[>"]')


def objection(layer: str, part: str, header: str) -> str | None:
    """Says why that part of `layer` may not include `header`, or None if it may."""
    parts = header.split("/")
    if ".." in parts or (parts[0] in MAY_USE and parts[0] != layer):
        return "a private header belongs to its own layer"
    if parts[0] == "roguehold" and parts[1] not in MAY_USE[layer] | {layer}:
        return f"{layer} may not use {parts[1]}"
    if layer in PURE_LAYERS and IMPURE.search(header):
        return f"{layer} has no I/O and no clock"
    if layer in PERCEIVING_LAYERS and WHOLE_RUN.fullmatch(header):
        return f"{layer} sees only what the hero perceives"
    if layer == "domain" and part in STRANGERS and STRANGERS[part].match(header):
        return "the dungeon and the wilds know nothing of each other"
    return None


def faults(root: Path) -> Iterator[str]:
    for top in (root / "src", root / "include" / "roguehold"):
        for path in sorted(top.rglob("*.[ch]")):
            layer, part, *_ = *path.relative_to(top).parts, ""
            if layer not in MAY_USE:
                yield f"{path.relative_to(root)}: {layer} is not a layer"
                continue
            for number, line in enumerate(path.read_text("utf-8").splitlines(), 1):
                match = INCLUDE.match(line)
                if match and (why := objection(layer, part, match[1])):
                    yield f"{path.relative_to(root)}:{number}: {match[1]}: {why}"


def main() -> int:
    found = list(faults(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT))
    for fault in found:
        print(fault, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
