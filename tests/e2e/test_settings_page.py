"""docs/configuration.md against the program's own table of settings."""

import re
import subprocess
import sys

import pytest

from doors import ROOT
from game import PROGRAM

sys.path.insert(0, str(ROOT / "scripts"))
import settings_page  # noqa: E402 (must follow the line above)

ROW = re.compile(r"^\| `([\w.]+)` \| (?:`(.*?)`|empty) \| (.+?) \| (Reload|Restart) \| \S", re.M)


def rows():
    return ROW.findall(settings_page.PAGE.read_text())


def check(*arguments):
    return subprocess.run([PROGRAM, "check", "--config=/dev/null", *arguments], cwd=ROOT,
                          capture_output=True, text=True)


def test_the_page_is_what_its_script_makes():
    assert settings_page.PAGE.read_text() == settings_page.page(), "run scripts/settings_page.py"


def test_the_page_has_every_setting_of_the_program_at_its_default():
    in_force = dict(re.findall(r"^([\w.]+) = (.*)$", check().stdout, re.M))
    in_force["server.content_dir"] = ""  # check prints the one that it found
    assert {name: default for name, default, *_ in rows()} == in_force


@pytest.mark.parametrize("name", ["limits.ignores", "town.tick_ms"])
def test_a_range_on_the_page_is_the_one_that_is_enforced(name):
    [span] = [span for each, _, span, _ in rows() if each == name]
    assert f"from {span}," in check(f"--set={name}=-1").stderr


def test_a_setting_without_a_comment_gets_no_row():
    meanings = settings_page.read_meanings("[a]\n# Told.\nb = 1\nc = 2\n\nd = 3\n")
    assert meanings == {"a.b": "Told.", "a.c": "", "a.d": ""}
    with pytest.raises(SystemExit, match="a.d needs a line, and a comment"):
        settings_page.row(settings_page.Setting("a.d", "3", "1 to 9", False), "")
