"""`make install`, the Debian package and the service, each in a directory of the test's own."""

import os
import re
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from doors import PATIENCE, ROOT
from game import Game

NOBODY = 65534
IS_ROOT = os.geteuid() == 0


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=600, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def place():
    """pytest's own directories are closed to other users."""
    with tempfile.TemporaryDirectory() as directory:
        os.chmod(directory, 0o755)
        yield Path(directory)


def install(prefix, destination="", checkout=ROOT):
    return run(checkout / "scripts/package/install.sh",
               env=os.environ | {"PREFIX": str(prefix), "DESTDIR": str(destination)})


def serve(program, tmp_path, state):
    """As an unprivileged user, in a working directory that has nothing of ours."""
    state.mkdir(parents=True, exist_ok=True)
    drop = []
    if IS_ROOT:
        run("chown", "-R", f"{NOBODY}:{NOBODY}", state)
        drop = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups"]
    game = Game(tmp_path, server__state_dir=state)
    game.command = ["env", "--chdir=/", *drop, program, *game.command[1:]]
    return game


def test_make_install_serves_a_game_from_anywhere_as_anyone(place, tmp_path):
    run("make", "install", f"PREFIX={place}/a & b", "-oall", "-oxterm-if-possible", cwd=ROOT)
    program = place / "a & b/bin/roguehold"
    state = place / "a & b/var/lib/roguehold"
    assert f"server.state_dir = {state}\n" in run(program, "check", cwd="/")
    with serve(program, tmp_path, state) as game:
        game.telnet().guest().delve().press(".").sees("Turn 1")


def test_an_upgrade_keeps_what_the_operator_edited_and_renews_the_rest(place):
    newer = place / "newer"
    for part in "etc", "docs", "scripts":
        shutil.copytree(ROOT / part, newer / part)
    (newer / "build").symlink_to(ROOT / "build")
    shutil.copy(ROOT / "README.md", newer)
    for name in "edited", "untouched", "removed", "obsolete", "same":
        (newer / f"etc/{name}.note").write_text("old")
    install("/usr", place / "root", newer)

    etc = place / "root/etc/roguehold"
    for name in "edited.note", "same.note", "roguehold.conf":
        (etc / name).write_text("mine")
    (etc / "removed.note").unlink()
    (newer / "etc/obsolete.note").unlink()
    for name in "edited", "untouched", "added":
        (newer / f"etc/{name}.note").write_text("new")
    assert "Kept your /etc/roguehold/edited.note" in install("/usr", place / "root", newer)
    assert {path.name: path.read_text() for path in etc.glob("*.note*")} == {
        "edited.note": "mine", "edited.note.dist": "new", "same.note": "mine",
        "untouched.note": "new", "added.note": "new"}
    assert (etc / "roguehold.conf").read_text() == "mine"


def dpkg(root, *arguments):
    """The libraries that it depends on are this machine's, and not the empty root's."""
    (root / "var/lib/dpkg").mkdir(parents=True, exist_ok=True)
    path = os.environ["PATH"] + ":/usr/sbin:/sbin"
    run(*([] if IS_ROOT else ["fakeroot"]), "dpkg", f"--root={root}", f"--log={root}/log",
        "--force-script-chrootless", "--force-depends", *arguments, env=os.environ | {"PATH": path})


def test_the_package_serves_a_game_and_its_upgrade_keeps_config_and_data(place, tmp_path):
    root = place / "root"
    program, state = root / "usr/bin/roguehold", root / "var/lib/roguehold"
    config = root / "etc/roguehold/roguehold.conf"
    older, newer = (run(ROOT / "scripts/package/deb.sh", place, version).split()[-1]
                    for version in ("1", "2"))
    assert "libssh-4" in run("dpkg-deb", "--field", older, "Depends")
    dpkg(root, "--install", older)
    changes = run("dpkg-parsechangelog", "-l", root / "usr/share/doc/roguehold/changelog.gz")
    assert "\nVersion: 1\n" in changes and "\nDate: " in changes
    assert re.search(r"^roguehold:.*nologin$", (root / "etc/passwd").read_text(), re.M)
    config.write_text(config.read_text().replace("health = 30", "health = 41"))
    with serve(program, tmp_path, state) as game:
        ada = game.telnet().sees("Roguehold").press("rAda\rsecret words\rsecret words\r")
        ada.sees("HP 41/41").delve().press(".").sees("Turn 1")

    dpkg(root, "--install", newer)
    with serve(program, tmp_path, state) as game:
        game.telnet().log_in("Ada", "secret words").sees("Turn 1").command("town").sees("HP 41/41")
    dpkg(root, "--purge", "roguehold")
    assert not program.exists() and not config.exists() and (state / "roguehold.db").exists()


def test_the_unit_is_sound_and_hardened(place):
    install(place)
    unit = place / "lib/systemd/system/roguehold.service"
    complaints = subprocess.run(["systemd-analyze", "verify", "--man=no", unit],
                                capture_output=True, text=True)
    assert complaints.returncode == 0 and "roguehold" not in complaints.stderr, complaints.stderr
    run("systemd-analyze", "security", "--offline=true", "--threshold=20", unit)


@pytest.mark.parametrize("is_abstract", [False, True])
def test_the_service_manager_hears_of_readiness_and_of_the_stop(place, tmp_path, is_abstract):
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as manager:
        manager.bind("\0" * is_abstract + f"{place}/notify")
        manager.settimeout(PATIENCE)
        with Game(tmp_path, prefix=["env", f"NOTIFY_SOCKET={'@' * is_abstract}{place}/notify"]):
            assert manager.recv(100) == b"READY=1"
        assert manager.recv(100) == b"STOPPING=1"


def test_the_man_page_has_every_command():
    page = run("mandoc", "-Tascii", "-Wwarning", ROOT / "docs/roguehold.1")
    page = re.sub(".\b", "", page)
    commands = re.findall(r"^  (\w+) ", run(ROOT / "build/roguehold", "--help"), re.M)
    assert len(commands) >= 6
    for command in commands:
        assert re.search(rf"^ +{command}\b", page, re.M), command
