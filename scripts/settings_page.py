#!/usr/bin/env python3
"""Writes docs/configuration.md from the table of settings and the comments of the config."""
import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PAGE = ROOT / "docs/configuration.md"
ROW = re.compile(
    r'\{"([\w.]+)",\s*(TEXT|NUMBER|SWITCH)(_AT_START)?\([\w.]+\),((?:\s*"[^"]*")+),'
    r'\s*(-?\w+),\s*(\w+)\}')

HEAD = """\
# Configuration

Every setting of `etc/roguehold.conf`. [Operating](operating.md#the-config) says where the file is
and how it is written. A [reload](reloading.md) applies each one that is not marked Restart.

This page is [generated](extending.md#a-setting).
"""


@dataclass
class Setting:
    name: str
    default: str
    values: str
    needs_restart: bool


def number(word: str) -> str:
    """A bound is a number, or a constant in one of the headers."""
    if word.lstrip("-").isdigit():
        return word
    for header in sorted((ROOT / "include").rglob("*.h")):
        if found := re.search(rf"\b{word} = (\d+)\s*(,|/\*|\}})", header.read_text()):
            return found[1]
    raise SystemExit(f"src/data/settings.c: no header gives {word} as a plain number")


def values(kind: str, lowest: str, highest: str) -> str:
    if kind == "NUMBER":
        return f"{number(lowest)} to {number(highest)}"
    if kind == "SWITCH":
        return "yes, no"
    return "text" if lowest != "0" else "text, or empty"


def read_table(source: str) -> list[Setting]:
    return [Setting(name, "".join(re.findall(r'"([^"]*)"', default)), values(kind, low, high),
                    at_start != "")
            for name, kind, at_start, default, low, high in ROW.findall(source)]


def read_meanings(config: str) -> dict[str, str]:
    """By setting, in the file's order. Each has the comment just above it."""
    meanings = {}
    section, comment = "", ""
    for line in map(str.strip, config.splitlines()):
        if line.startswith("#"):
            comment = f"{comment} {line.lstrip('# ')}".strip()
            continue
        if "=" in line:
            meanings[f"{section}.{line.split('=')[0].strip()}"] = comment
        else:
            section = line.strip("[]") or section
        comment = ""
    return meanings


def row(setting: Setting, meaning: str) -> str:
    if not meaning:
        raise SystemExit(f"etc/roguehold.conf: {setting.name} needs a line, and a comment above it")
    cells = [f"`{setting.name}`", f"`{setting.default}`" if setting.default else "empty",
             setting.values, "Restart" if setting.needs_restart else "Reload",
             meaning.replace("|", "\\|")]
    return f"| {' | '.join(cells)} |\n"


def page() -> str:
    meanings = read_meanings((ROOT / "etc/roguehold.conf").read_text())
    table = read_table((ROOT / "src/data/settings.c").read_text())
    rows = {setting.name: row(setting, meanings.get(setting.name, "")) for setting in table}
    sections: dict[str, str] = {}
    for name in filter(rows.__contains__, meanings):
        section = name.split(".")[0]
        sections[section] = sections.get(section, "") + rows[name]
    heading = "| Setting | Default | Range | Applied by | Meaning |\n|---|---|---|---|---|\n"
    return HEAD + "".join(f"\n## [{name}]\n\n{heading}{body}" for name, body in sections.items())


if __name__ == "__main__":
    PAGE.write_text(page())
