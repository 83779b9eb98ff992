"""A scripted client that negotiates as Mudlet does, and keeps what it is told."""

import json
import re
import zlib

from doors import PATIENCE
from game import DO, DONT, ECHO, IAC, NAWS, SB, SE, TTYPE, WILL, WONT

EOR, CHARSET, MSSP, MCCP2, GMCP = 25, 42, 70, 86, 201
COMMAND = re.compile(rb"([^\xff]*)(\xff(?:[\xfb-\xfe].|\xfa.*?\xff\xf0|[\xef\xf9]))", re.S)
PROMPT_MARKS = {b"\xff\xef": "EOR", b"\xff\xf9": "GA"}
TYPES = [b"MUDLET", b"ANSI-TRUECOLOR", b"MTTS 2349"]
MODULES = ["Char 1", "Char.Skills 1", "Char.Items 1", "Room 1", "IRE.Rift 1", "IRE.Composer 1",
           "External.Discord 1", "Client.Media 1", "Char.Login 1"]


class Mudlet:
    """It refuses SGA, and masks what is typed while the server holds ECHO."""

    def __init__(self, game, takes=(EOR, CHARSET, MSSP, MCCP2, GMCP, ECHO), types=TYPES):
        self.socket = game.connect().channel
        self.socket.settimeout(PATIENCE)
        self.takes, self.types = takes, list(types)
        self.inflater, self.streams_ended = None, 0
        self.unparsed = self.text = b""
        self.marks, self.messages, self.status, self.on = [], [], {}, set()
        self.title = self.answer()

    def say(self, *command):
        self.socket.sendall(bytes([IAC, *command]))

    def subnegotiate(self, option, payload):
        self.say(SB, option, *payload, IAC, SE)

    def gmcp(self, package, body):
        self.subnegotiate(GMCP, f"{package} {json.dumps(body)}".encode())

    def negotiate(self, verb, option):
        if verb == WILL and option in self.takes:
            self.on.add(option)
            self.say(DO, option)
            if option == GMCP:
                self.gmcp("Core.Hello", {"client": "Mudlet", "version": "4.17.2"})
                self.gmcp("Core.Supports.Set", MODULES)
        elif verb == WILL or verb == WONT and option in self.on:
            self.on.discard(option)
            self.say(DONT, option)
        elif verb == DO:
            self.say(WILL if option in (TTYPE, NAWS) else WONT, option)
            if option == NAWS:
                self.subnegotiate(NAWS, [0, 100, 0, 40])

    def hear(self, option, payload):
        if option == TTYPE:
            self.subnegotiate(TTYPE, b"\0" + self.types.pop(0))
        elif option == CHARSET:
            self.subnegotiate(CHARSET, b"\2UTF-8")
        elif option == MSSP:
            self.status = parse_status(payload)
        elif option == GMCP:
            package, _, body = payload.decode().partition(" ")
            self.messages.append((package, json.loads(body or "null")))
        elif option == MCCP2:
            self.inflater = zlib.decompressobj(0)
            self.unparsed = self.inflate(self.unparsed)

    def inflate(self, data):
        if not self.inflater:
            return data
        plain = self.inflater.decompress(data)
        if self.inflater.eof:
            plain, self.inflater = plain + self.inflater.unused_data, None
            self.streams_ended += 1
        return plain

    def read(self):
        """False at the end of the stream."""
        data = self.socket.recv(65536)
        self.unparsed += self.inflate(data)
        while found := COMMAND.match(self.unparsed):
            text, command = found.groups()
            self.text += text
            self.unparsed = self.unparsed[found.end():]
            if command in PROMPT_MARKS:
                self.marks.append(PROMPT_MARKS[command])
                self.prompted = len(self.text)
            elif command[1] == SB:
                self.hear(command[2], command[3:-2])
            else:
                self.negotiate(*command[1:])
        return bool(data)

    def until(self, condition):
        while not (result := condition()):
            assert self.read(), f"the connection ended, after {self.text!r}"
        return result

    def answer(self, wanted=""):
        """The text up to a marked prompt."""
        self.until(lambda: self.marks and wanted.encode() in self.text[:self.prompted])
        text, self.text = self.text.decode(), b""
        self.mark, self.marks = self.marks[-1], []
        return text

    def ask(self, line, wanted=""):
        self.socket.sendall(line.encode() + b"\r\n")
        return self.answer(wanted)

    def told(self, package):
        return [body for name, body in self.messages if name == package]

    def sync(self):
        """Waits until all that was sent before has been answered."""
        pings = len(self.told("Core.Ping"))
        self.gmcp("Core.Ping", 20)
        self.until(lambda: len(self.told("Core.Ping")) > pings)


def parse_status(payload):
    pairs = (item.split("\2", 1) for item in payload.decode().split("\1")[1:])
    return dict(pairs)
