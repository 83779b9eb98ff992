"""Starts a server on loopback, plays on it, and writes docs/town.png and docs/dungeon.png.

    make
    /usr/bin/python3 scripts/readme_pictures.py

`scripts/packages.sh install pictures` installs what it needs.
"""

import argparse
import contextlib
import re
import socket
import struct
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Iterator

import screenshot

ROOT = Path(__file__).resolve().parent.parent
PATIENCE = 20.0
QUIET = 0.25  # the pause after which a frame is taken to be whole
ORDERS = 80

IAC, SB, SE, WILL, DO = 255, 250, 240, 251, 253
ECHO, SGA, TTYPE, NAWS = 1, 3, 24, 31
TELNET_COMMAND = re.compile(rb"\xff(?:[\xfb-\xfe].|\xfa.*?\xff\xf0|[\xf0-\xf9])", re.S)


class Player:
    """A telnet client that says what it is without waiting to be asked."""

    def __init__(self, port: int, name: str, columns: int, rows: int) -> None:
        self.size = columns, rows
        self.received = b""
        self.socket = socket.create_connection(("127.0.0.1", port), PATIENCE)
        self.socket.sendall(bytes([IAC, DO, ECHO, IAC, DO, SGA, IAC, WILL, NAWS, IAC, WILL, TTYPE,
                                   IAC, SB, NAWS, *struct.pack(">HH", columns, rows), IAC, SE,
                                   IAC, SB, TTYPE, 0, *b"xterm-256color", IAC, SE]))
        self.play("", "q quit")
        self.play(f"r{name}\ra long secret\ra long secret\r", "HP ")
        self.play("/display true unicode\r")

    def read(self, seconds: float) -> None:
        """Takes in what comes for so long, and then up to the end of a frame."""
        end = time.monotonic() + seconds
        self.socket.settimeout(0.02)
        while True:
            try:
                data = self.socket.recv(1 << 20)
            except socket.timeout:
                if time.monotonic() >= end:
                    return
                continue
            if not data:
                raise RuntimeError("the server hung up")
            self.received += data

    def terminal(self) -> screenshot.Terminal:
        since = self.received[max(0, self.received.rfind(b"\x1b[0m\x1b[?25l")):]
        return screenshot.emulate(TELNET_COMMAND.sub(b"", since), *self.size)

    def text(self) -> str:
        return "\n".join(self.terminal().display)

    def play(self, keys: str, until: str = "") -> None:
        self.socket.sendall(keys.encode())
        end = time.monotonic() + PATIENCE
        self.read(QUIET)
        while until not in self.text():
            if time.monotonic() > end:
                raise RuntimeError(f"{until!r} never showed on:\n{self.text()}")
            self.read(QUIET)


def save(terminal: screenshot.Terminal, path: Path) -> None:
    screenshot.photograph(terminal).save(path, "PNG", optimize=True)
    print(path)


@contextlib.contextmanager
def server(program: Path) -> Iterator[int]:
    """Runs it with a state of its own, and gives its telnet port."""
    with tempfile.TemporaryDirectory() as directory:
        settings = [f"server.state_dir={directory}/state", "telnet.listen=127.0.0.1:0",
                    "ssh.listen=", "web.listen=",
                    "limits.trusted=127.0.0.1", "town.toast_ms=100",
                    "view.chat_ms=100"]
        log = Path(directory) / "log"
        with log.open("w") as errors:
            process = subprocess.Popen([str(program), "serve", *(f"--set={s}" for s in settings)],
                                       stderr=errors, cwd=ROOT)
        try:
            end = time.monotonic() + PATIENCE
            while not (found := re.search(r"telnet 127.0.0.1:(\d+).*ready", log.read_text(), re.S)):
                if process.poll() is not None or time.monotonic() > end:
                    raise RuntimeError(f"the server did not start:\n{log.read_text()}")
                time.sleep(0.05)
            yield int(found[1])
        finally:
            process.terminate()
            process.wait()


def photograph_town(port: int, path: Path) -> None:
    """Between the gate and the river, among a few friends."""
    viewer = Player(port, "Wren", 200, 52)
    ada, borin, mei = (Player(port, name, 80, 24) for name in ("Ada", "Borin", "Mei"))
    ada.play("/colour mint\r/teleport 64 61\rs")
    borin.play("/colour pink\r/teleport 68 64\rd")
    mei.play("/colour yellow\r/teleport 80 63\rs")
    viewer.play("/colour cyan\r/teleport 74 60\r/view iso\r", "74, 60")
    viewer.play("as", "73, 61")
    viewer.read(1)
    viewer.play("\x0c", "HP ")
    save(viewer.terminal(), path)


def photograph_dungeon(port: int, path: Path) -> None:
    """Explores a floor and looks at each monster on the way. The fullest such screen is kept."""
    hero = Player(port, "Isolde", 110, 36)
    hero.play("/set tips off\r/set animation off\r/delve campaign\r", "Floor 1")
    screens = []
    for _ in range(ORDERS):
        text = hero.text()
        if "nothing left" in text or "Turn " not in text:
            break
        if "Tab " in text and "x explore" not in text:
            hero.play("l")
            screens.append(hero.terminal())
            hero.play("l\t")
        else:
            hero.play("j1" if "eat to heal" in text else "h1" if "better weapon" in text else "x")
    if not screens:
        raise RuntimeError("the hero met no monster")
    save(max(screens, key=lambda screen: "".join(screen.display).count("·")), path)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__,
                                     formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--build", type=Path, default=ROOT / "build" / "release")
    parser.add_argument("--into", type=Path, default=ROOT / "docs", help="a directory (docs)")
    arguments = parser.parse_args()
    build = arguments.build.resolve()
    try:
        with server(build / "roguehold") as port:
            photograph_town(port, arguments.into / "town.png")
            photograph_dungeon(port, arguments.into / "dungeon.png")
    except (OSError, RuntimeError) as error:
        print(f"readme_pictures.py: {error}", file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
