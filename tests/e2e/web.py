"""Talks to the web door without a browser: requests, WebSockets, and a line that can be cut."""

import contextlib
import http.client
import json
import select
import socket
import struct
import threading

from doors import HOST, PATIENCE
from game import Player

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
UPGRADE = {"Connection": "keep-alive, Upgrade", "Upgrade": "websocket",
           "Sec-WebSocket-Version": "13", "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}


def fetch(game, path, method="GET", headers=None, body=None, source=HOST):
    """The response, with its `body` read and its `text` decoded."""
    connection = http.client.HTTPConnection(HOST, game.ports["web"], PATIENCE, (source, 0))
    with contextlib.closing(connection):
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
    response.text = response.body.decode(errors="replace")
    return response


def request(path, method="GET", headers=None):
    lines = "".join(f"{name}: {value}\r\n"
                    for name, value in {"Host": "game.test", **(headers or {})}.items())
    return f"{method} {path} HTTP/1.1\r\n{lines}\r\n".encode()


def frame(opcode, payload, is_last=True):
    """A mask of zeros leaves the payload as it is."""
    length = (bytes([0x80 | len(payload)]) if len(payload) < 126
              else b"\xfe" + struct.pack(">H", len(payload)))
    return bytes([opcode | is_last << 7]) + length + bytes(4) + payload


class WebSocket:
    """The page's side of the protocol, with as much of a socket's face as Player needs."""

    def __init__(self, game, headers=None, **options):
        self.stream = game.connect("web", **options)
        self.socket = self.stream.channel
        self.settimeout = self.socket.settimeout
        self.close = self.socket.close
        self.stream.send(request("/socket", headers=UPGRADE | (headers or {})))
        self.greeting = self.stream.until(b"\r\n\r\n").decode()
        self.status = int(self.greeting.split()[1])
        self.messages = []
        self.confirms = True
        self.seen = 0
        self.code = None

    def say(self, name, **fields):
        self.stream.send(frame(TEXT, f"{name} {json.dumps(fields)}".encode()))

    def hello(self, **fields):
        """Returns the welcome, or None if the server closes instead."""
        self.say("Link.Hello", **fields)
        if not self.read_frame() or not self.messages:
            return None
        self.welcome = self.messages.pop()[1]
        self.seen = self.welcome["from"]
        return self.welcome

    def take(self, count):
        while len(self.stream.unread) < count:
            if not (data := self.socket.recv(65536)):
                raise ConnectionResetError
            self.stream.unread += data
        taken, self.stream.unread = self.stream.unread[:count], self.stream.unread[count:]
        return taken

    def read_frame(self):
        """The opcode and the payload; None once the server has closed."""
        head, length = self.take(2)
        if length >= 126:
            length = int.from_bytes(self.take(2 if length == 126 else 8), "big")
        opcode, payload = head & 15, self.take(length)
        if opcode == TEXT:
            name, _, fields = payload.decode().partition(" ")
            self.messages.append((name, json.loads(fields)))
        elif opcode == CLOSE:
            self.code = int.from_bytes(payload[:2], "big")
            return None
        return opcode, payload

    def recv(self, _size):
        while got := self.read_frame():
            if got[0] == BINARY:
                self.seen += len(got[1])
                if self.confirms and self.seen // 16384 > (self.seen - len(got[1])) // 16384:
                    self.say("Link.Ping", seen=self.seen)
                return got[1]
        return b""

    def sendall(self, data):
        for start in range(0, len(data), 2048):
            self.stream.send(frame(BINARY, data[start:start + 2048]))

    def resize(self, columns, rows):
        self.say("Link.Size", columns=columns, rows=rows)

    def closing_code(self):
        while self.read_frame():
            pass
        return self.code


def web_player(game, size=(80, 24), **options):
    channel = WebSocket(game, **options)
    assert channel.hello(columns=size[0], rows=size[1])
    return Player(channel, size)


class Line:
    """A relay in front of the web door, which a test can cut, or deafen in one direction."""

    def __init__(self, game):
        self.game = game
        self.listener = socket.create_server((HOST, 0))
        self.port = self.listener.getsockname()[1]
        self.others = {}
        self.to_server = set()
        self.lock = threading.Lock()
        self.is_cut = self.loses_output = self.is_done = False
        self.thread = threading.Thread(target=self.run)

    def __enter__(self):
        self.thread.start()
        return self

    def __exit__(self, *failure):
        self.is_done = True
        self.thread.join()
        self.cut()
        self.listener.close()

    def cut(self):
        with self.lock:
            self.is_cut = True
            for end in list(self.others):
                self.drop(end)

    def mend(self):
        self.is_cut = self.loses_output = False

    def drop(self, end):
        if other := self.others.pop(end, None):
            self.drop(other)
            end.close()

    def accept(self):
        near, _ = self.listener.accept()
        try:
            far = None if self.is_cut else socket.create_connection((HOST, self.game.ports["web"]))
        except ConnectionError:
            far = None
        if far is None:
            near.close()
        else:
            self.others |= {near: far, far: near}
            self.to_server.add(far)

    def relay(self, end):
        with contextlib.suppress(ConnectionError):
            if data := end.recv(65536):
                if not (self.loses_output and end in self.to_server):
                    self.others[end].sendall(data)
                return
        self.drop(end)

    def run(self):
        while not self.is_done:
            # A socket that cut() closes meanwhile fails the wait, which is then made again.
            with contextlib.suppress(OSError, ValueError):
                ready = select.select([self.listener, *list(self.others)], [], [], 0.05)[0]
                with self.lock:
                    for end in ready:
                        if end is self.listener:
                            self.accept()
                        elif end in self.others:
                            self.relay(end)
