"""An operator adds a language, and its keyboard, with files alone."""

import json
import shutil
import subprocess

from doors import PATIENCE
from game import PROGRAM

GREEK = {
    "name": "Ελληνικά",
    "plurals": [{"form": "one", "from": 1, "to": 1}, {"form": "other"}],
    "keyboard": {"letters": "ςερτυθιοπασδφγηξκλζχψωβνμ", "places": "wertyuiopasdfghjklzxcvbnm"},
}


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def add_greek(game):
    content = game.own_content()
    greek = shutil.copytree(content / "lang/en", content / "lang/el")
    (greek / "language.json").write_text(json.dumps(GREEK))
    replace(greek / "session.json", "Play as a guest", "Παίξτε ως επισκέπτης")
    replace(greek / "town.json", "` walk", "` βήμα")
    return greek


def check(language):
    return subprocess.run([PROGRAM, "check", f"--set=server.content_dir={language.parents[1]}"],
                          capture_output=True, text=True, timeout=PATIENCE)


def test_a_third_language_is_offered_played_and_kept(game):
    greek = add_greek(game)
    assert check(greek).returncode == 0
    (greek / "settings.json").unlink()
    game.restart()
    game.telnet().at_title().press("\t").sees("Παίξτε")
    player = game.ssh(LANG="el_GR.UTF-8").sees("Παίξτε").press("γ").sees("wasd βήμα", "64, 64")
    player.press("Δ").sees("65, 64").command("σετ language el").sees("Language: Ελληνικά")
    player.command("bind east π swap").sees("wasp βήμα").press("p").sees("66, 64")
    player.command("code")
    code = player.match(r"\w{4}-\w{4}-\w{4}")[0]
    game.telnet().at_title().press(f"ψ{code}\r").sees("wasp βήμα").press("ф").sees("65, 64")


def test_check_names_each_fault_of_a_translation(game):
    greek = add_greek(game)
    replace(greek / "session.json", "|other=# players} online", "|many=# players} online")
    replace(greek / "session.json", "Welcome back, `{name}`", "Welcome back, `{name:voc}`")
    replace(greek / "session.json", '"quit": "Quit",', "")
    replace(greek / "town.json", "{@satchel}", "{@sachel}")
    result = check(greek)
    assert result.returncode == 1
    for fault in ['title.online: lacks the plural form "other"', "lang/el: title.quit: missing",
                  'welcome.back: no noun has the form "voc"', 'no key has the action "sachel"']:
        assert fault in result.stderr
    replace(greek / "language.json", "werty", "wert")
    assert "language.json: keyboard: expected as many places" in check(greek).stderr
