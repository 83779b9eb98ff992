"""Checks on the source tree that need no server."""

import json
import re
import subprocess
import sys

import pytest

from doors import ROOT


def dotted(tree, prefix=""):
    for key, value in tree.items():
        yield prefix + key
        if isinstance(value, dict):
            yield from dotted(value, f"{prefix}{key}.")


def keys_in(pattern):
    return {key for path in ROOT.glob(pattern) for key in dotted(json.loads(path.read_text()))}


def dotted_strings(path):
    code = re.sub(r"#include.*?\n|/\*.*?\*/", "", path.read_text(), flags=re.S)
    return set(re.findall(r'"(\w+(?:\.\w+)+)"', code))


def shipped_files():
    return {path.name for path in (ROOT / "etc").rglob("*")}


def test_every_message_that_the_source_names_is_in_the_catalogue():
    messages = keys_in("etc/lang/en/*.json")
    inks_and_settings = keys_in("etc/theme/*.json") | dotted_strings(ROOT / "src/data/settings.c")
    inks_and_settings |= {key.rpartition(".")[0] for key in keys_in("etc/theme/*.json")}
    named = {key for layer in ("view", "session") for path in (ROOT / "src" / layer).rglob("*.c")
             for key in dotted_strings(path) if key.split(".")[0] in messages}
    assert len(named) > 100
    assert named - messages - inks_and_settings - shipped_files() == set()


@pytest.mark.parametrize("file, header, complaint", [
    ("src/domain/x.c", '"roguehold/data/config.h"', "domain may not use data"),
    ("src/domain/x.c", "<stdio.h>", "no I/O"),
    ("src/view/x.c", '"roguehold/domain/dungeon/run.h"', "perceives"),
    ("src/domain/life/x.c", '"roguehold/domain/dungeon/hero.h"', "nothing of each other"),
    ("src/domain/dungeon/x.c", '"roguehold/domain/life/estate.h"', "nothing of each other"),
    ("src/net/x.c", '"../session/session.h"', "private header"),
    ("src/app/x.c", '"session/session.h"', "private header"),
])
def test_the_check_of_layers_catches_a_forbidden_include(tmp_path, file, header, complaint):
    (tmp_path / file).parent.mkdir(parents=True)
    (tmp_path / file).write_text(f"#include {header}\n")
    result = subprocess.run([sys.executable, ROOT / "scripts/check_layers.py", tmp_path],
                            capture_output=True, text=True)
    assert result.returncode == 1 and f"{file}:1:" in result.stderr and complaint in result.stderr
