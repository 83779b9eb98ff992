"""Starts the real server, and plays on it through a terminal emulator."""

import contextlib
import re
import shutil
import socket
import sqlite3
import struct
import time

import pyte

from doors import BUILD, HOST, PATIENCE, ROOT, Served, Terminal

PROGRAM = BUILD / "roguehold"
SEEDED_PROGRAM = BUILD / "tests/roguehold"
PASSWORD = "correct horse"
ESC = "\x1b"

IAC, SB, SE, WILL, WONT, DO, DONT = 255, 250, 240, 251, 252, 253, 254
ECHO, SGA, TTYPE, NAWS = 1, 3, 24, 31

# Hashing is made cheap, a step in town free and a fade instant, so that tests wait for none.
SETTINGS = {
    "telnet.listen": f"{HOST}:0",
    "ssh.listen": f"{HOST}:0",
    "web.listen": f"{HOST}:0",
    "accounts.hash_memory_kb": 64,
    "accounts.hash_passes": 1,
    "town.steps_per_second": 1000,
    "town.step_burst": 32,
    "view.fade_ms": 0,
}


class Telnet:
    """A small telnet client, with as much of a socket's face as Player needs."""

    COMMAND = re.compile(rb"\xff(?:\xff|[\xfb-\xfe].|\xfa.*?\xff\xf0|[\xf0-\xf9])", re.S)

    def __init__(self, connection, size, term):
        self.socket = connection
        self.size = size
        self.term = term.encode()
        self.unread = b""
        self.settimeout = connection.settimeout
        self.sendall = connection.sendall
        self.close = connection.close

    def resize(self, columns, rows):
        size = struct.pack(">HH", columns, rows).replace(b"\xff", b"\xff\xff")
        self.sendall(bytes([IAC, SB, NAWS]) + size + bytes([IAC, SE]))

    def answer(self, verb, option):
        if verb == WILL:
            self.sendall(bytes([IAC, DO if option in (ECHO, SGA) else DONT, option]))
        elif verb == DO:
            self.sendall(bytes([IAC, WILL if option in (TTYPE, NAWS) else WONT, option]))
            if option == NAWS:
                self.resize(*self.size)
        elif verb == SB and option == TTYPE:
            self.sendall(bytes([IAC, SB, TTYPE, 0]) + self.term + bytes([IAC, SE]))

    def recv(self, size):
        text = b""
        while not text and (data := self.socket.recv(size)):
            self.unread += data
            while command := self.COMMAND.search(self.unread):
                text += self.unread[:command.start()]
                self.unread = self.unread[command.end():]
                with contextlib.suppress(ConnectionError):
                    self.answer(*command[0][1:3].ljust(2))
            plain, mark, rest = self.unread.partition(b"\xff")
            text, self.unread = text + plain, mark + rest
        return text


class Player:
    """Someone at a terminal: presses keys, and waits until the screen shows something."""

    def __init__(self, channel, size):
        self.channel = channel
        self.screen = pyte.Screen(*size)
        self.emulator = pyte.ByteStream(self.screen)
        self.raw = bytearray()
        self.name = None

    def press(self, keys):
        self.channel.sendall(keys if isinstance(keys, bytes) else keys.encode())
        return self

    def resize(self, columns, rows):
        self.screen.resize(min(rows, 200) or 24, min(columns, 500) or 80)
        resize = getattr(self.channel, "resize", None) or self.channel.resize_pty
        resize(columns, rows)
        return self

    def rows(self):
        return ["".join(self.screen.buffer[y][x].data for x in range(self.screen.columns))
                for y in range(self.screen.lines)]

    def text(self):
        return "\n".join(self.rows())

    def read(self, deadline):
        """Takes in what the server has sent. False at the end of the stream."""
        self.channel.settimeout(max(deadline - time.monotonic(), 0.001))
        try:
            data = self.channel.recv(65536)
        except ConnectionResetError:
            data = b""
        except socket.timeout:
            raise AssertionError(f"gave up waiting; the screen is:\n{self.text()}") from None
        self.raw += data
        self.emulator.feed(data)
        return bool(data)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            assert self.read(deadline), f"the connection ended; the screen is:\n{self.text()}"
        return result

    def sees(self, *texts):
        self.until(lambda: all(text in self.text() for text in texts))
        return self

    def stops_seeing(self, text):
        self.until(lambda: text not in self.text())
        return self

    def match(self, pattern):
        return self.until(lambda: re.search(pattern, self.text()))

    def to_end(self):
        """Waits for the server to hang up, and returns all that it ever sent."""
        deadline = time.monotonic() + PATIENCE
        while self.read(deadline):
            pass
        return bytes(self.raw)

    def settle(self):
        """Waits until every key so far has been answered, by opening and shutting the prompt."""
        self.press("/\x15 ~").until(lambda: self.rows()[-1].rstrip().endswith("~"))
        self.press("\x15\r").until(lambda: "~" not in self.rows()[-1] and self.screen.cursor.hidden)
        return self

    def command(self, line):
        return self.press(f"/{line}\r")

    def at_title(self):
        return self.sees("Roguehold", "q quit")

    def in_town(self):
        return self.sees("HP 30/30", "wasd walk")

    def guest(self):
        self.at_title().press("g")
        self.name = self.match(r"Welcome, (\w+)!")[1]
        self.code = self.match(r"code is (\w{4}-\w{4}-\w{4})")[1]
        return self.in_town()

    def register(self, name, password=PASSWORD):
        self.name = name
        return self.at_title().press(f"r{name}\r{password}\r{password}\r").in_town()

    def log_in(self, name, password=PASSWORD):
        """Ends wherever the player was."""
        self.name = name
        return self.at_title().press(f"l{name}\r{password}\r").sees("HP ")

    def delve(self, mode="classic"):
        return self.command(f"delve {mode}").sees("Floor ", "Turn ", "@")

    def turn(self):
        return int(self.match(r"Turn (\d+)")[1])

    def hang_up(self):
        self.channel.close()


class Game(Served):
    """The server. Settings are given as Game(path, limits__chat_burst=2)."""

    def __init__(self, directory, prefix=(), program=SEEDED_PROGRAM, **settings):
        self.state = directory / "state"
        self.launch = [*prefix, program]
        self.settings = {**SETTINGS, "server.state_dir": self.state}
        super().__init__(directory, None, self.state / "ssh_host_ed25519_key")
        self.configure(**settings)

    def configure(self, **settings):
        self.settings |= {name.replace("__", "."): value for name, value in settings.items()}
        overrides = (f"--set={name}={value}" for name, value in self.settings.items())
        self.command = [*self.launch, "serve", *overrides]

    def own_content(self):
        """Gives the server, from its next start, a copy of etc/ that the test may change."""
        content = shutil.copytree(ROOT / "etc", self.directory / "etc")
        self.configure(server__content_dir=content)
        return content

    def stop(self):
        self.process.terminate()
        assert self.process.wait(PATIENCE) == 0, self.log()

    def kill(self):
        self.process.kill()
        self.process.wait()
        assert "Sanitizer" not in self.log(), self.log()

    def start(self):
        return self.__enter__()

    def restart(self):
        self.stop()
        self.start()

    def sql(self, statement, *values):
        with contextlib.closing(sqlite3.connect(self.state / "roguehold.db", PATIENCE)) as database:
            with database:
                return database.execute(statement, values).fetchall()

    def telnet(self, size=(80, 24), term="xterm-256color", **options):
        """It speaks first, as PuTTY does, and so gets the full screen however late it reads."""
        client = Telnet(self.connect(**options).channel, size, term)
        client.answer(WILL, SGA)
        return Player(client, size)

    def ssh(self, size=(80, 24), term="xterm-256color", transport=None, **environment):
        channel = (transport or self.guest()).open_session(timeout=PATIENCE)
        channel.update_environment(environment)
        channel.get_pty(term, *size)
        channel.invoke_shell()
        return Player(channel, size)

    def enter(self, door, **options):
        return self.telnet(**options) if door == "telnet" else self.ssh(**options)

    def client(self, command, **environment):
        """A real client program, on a pseudo-terminal of 100 x 30."""
        terminal = Terminal(command, self.environment(**environment))
        self.clients.callback(terminal.close)
        return Player(terminal, (100, 30))
