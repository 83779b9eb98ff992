"""Plays in line mode: types a line, and reads the answer up to the next prompt."""

import re

from doors import PATIENCE, REFUSE_ALL
from game import PASSWORD, Telnet

# Every prompt ends so, and no finished line does.
PROMPT = re.compile(r"(?:\A|\n)([^\n]*[>:] )\Z")


class Typist:
    """Answers come with their lines joined by spaces, so that wrapping breaks no phrase."""

    def __init__(self, channel):
        channel.settimeout(PATIENCE)
        self.channel = channel
        self.raw = bytearray()
        self.taken = 0
        self.prompt = self.name = self.code = None

    def unread(self):
        text = Telnet.COMMAND.sub(b"", bytes(self.raw[self.taken:])).decode(errors="replace")
        return re.sub(r"\x1b\[[0-9;]*m|\r", "", text)

    def read_until(self, condition):
        while not condition(text := self.unread()):
            data = self.channel.recv(65536)
            assert data, f"the connection ended, after:\n{text}"
            self.raw += data
        self.taken = len(self.raw)
        return text

    def answer(self, *texts):
        """All that comes up to a prompt; with `texts`, up to one that follows them all."""
        text = self.read_until(lambda text: PROMPT.search(text) and all(
            wanted in " ".join(text.split()) for wanted in texts))
        self.prompt = PROMPT.search(text)[1]
        self.lines = text[:-len(self.prompt)].splitlines()
        return " ".join(" ".join(self.lines).split())

    def send(self, text):
        self.channel.sendall(text.encode())
        return self

    def ask(self, line, *texts):
        return self.send(line + "\r\n").answer(*texts)

    def guest(self):
        welcome = self.ask("guest", "Welcome, ")
        self.name = re.search(r"Welcome, (\w+)!", welcome)[1]
        self.code = re.search(r"\w{4}-\w{4}-\w{4}", welcome)[0]
        return self

    def create(self, name, password=PASSWORD):
        self.name = name
        self.ask(f"create {name} {password}", "Welcome, ")
        return self

    def to_end(self):
        while data := self.channel.recv(65536):
            self.raw += data
        return " ".join(self.unread().split())


def typist(game, **options):
    """A client that negotiates nothing, at the title's prompt."""
    connection = game.connect(**options).channel
    connection.sendall(REFUSE_ALL)
    player = Typist(connection)
    player.title = player.answer("Roguehold")
    return player
