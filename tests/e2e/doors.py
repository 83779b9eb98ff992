"""Starts a server on loopback, and talks to it as clients do. See game.py for the real one."""

import contextlib
import fcntl
import os
import pty
import re
import select
import signal
import socket
import string
import struct
import subprocess
import tempfile
import termios
import time
from pathlib import Path

import paramiko

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("ROGUEHOLD_BUILD", "build/asan")
HOST = "127.0.0.1"
PATIENCE = int(os.environ.get("ROGUEHOLD_PATIENCE", 30))
LUCK = os.environ.get("ROGUEHOLD_LUCK", "")

# A client that refuses all four opening questions, and so is let in without a wait.
REFUSE_ALL = bytes.fromhex("fffe03 fffc18 fffc1f fffe2a")


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.01)
    return result


def parse_facts(data, occasion="opened"):
    """The fields of the line in which the echo server describes a link."""
    line = re.search(rf"<{occasion}\|(.*?)>\r", data.decode(errors="replace"))
    assert line, data
    return dict(field.split("=", 1) for field in line[1].split("|"))


class Stream:
    """Reads a socket, an SSH channel or a terminal up to whatever is expected next."""

    def __init__(self, channel):
        self.channel = channel
        self.unread = b""
        channel.settimeout(PATIENCE)

    def send(self, data):
        self.channel.sendall(data)

    def until(self, wanted):
        while wanted not in self.unread:
            data = self.channel.recv(65536)
            assert data, f"closed before {wanted!r}, after {self.unread[-300:]!r}"
            self.unread += data
        read, _, self.unread = self.unread.partition(wanted)
        return read + wanted

    def to_end(self):
        while data := self.channel.recv(65536):
            self.unread += data
        return self.unread

    def facts(self, occasion="opened"):
        start = f"<{occasion}|".encode()
        self.until(start)
        return parse_facts(start + self.until(b">\r\n"), occasion)

    def echoes(self):
        self.send(b"still here")
        return self.until(b"still here")


class Terminal:
    """A real client on a pseudo-terminal, with as much of a socket's face as Stream needs."""

    def __init__(self, command, environment):
        self.master, slave = pty.openpty()
        self.timeout = None
        self.resize(100, 30)
        self.process = subprocess.Popen(["setsid", "--ctty", *command], env=environment,
                                        stdin=slave, stdout=slave, stderr=slave)
        os.close(slave)

    def resize(self, columns, rows):
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("4H", rows, columns, 0, 0))

    def is_raw(self):
        return not termios.tcgetattr(self.master)[3] & (termios.ICANON | termios.ECHO)

    def strips_eighth_bit(self):
        return termios.tcgetattr(self.master)[0] & termios.ISTRIP

    def settimeout(self, seconds):
        self.timeout = seconds

    def sendall(self, data):
        os.write(self.master, data)

    def recv(self, size):
        if select.select([self.master], [], [], self.timeout)[0]:
            with contextlib.suppress(OSError):
                return os.read(self.master, size).replace(b"\r\r", b"\r")
        return b""

    def close(self):
        self.process.kill()
        self.process.wait()
        if self.master is not None:
            os.close(self.master)
            self.master = None


class Served:
    """On leaving its `with`, the server must stop cleanly, with nothing for a sanitizer to say."""

    def __init__(self, directory, command, host_key):
        self.directory = directory
        self.command = command
        self.host_key = host_key
        self.clients = contextlib.ExitStack()
        self.starts = 0

    def luck(self):
        """Differs from test to test and from start to start, but not from run to run."""
        self.starts += 1
        return f"{LUCK} {self.directory.name.rstrip(string.digits)} {self.starts}"

    def __enter__(self):
        with tempfile.NamedTemporaryFile(dir=self.directory, suffix=".log", delete=False) as log:
            self.log_path = Path(log.name)
            self.process = subprocess.Popen(self.command, stderr=log, cwd=ROOT,
                                            env=os.environ | {"ROGUEHOLD_LUCK": self.luck()})
        wait_until(lambda: " ready" in self.log() or self.process.poll() is not None, "the start")
        assert self.process.poll() is None, self.log()
        self.ports = {door: int(port) for door, port in
                      re.findall(r"listening (\w+) 127\.0\.0\.1:(\d+)$", self.log(), re.M)}
        return self

    def __exit__(self, *failure):
        try:
            self.clients.close()
            self.process.terminate()
            assert self.process.wait(PATIENCE) == 0, self.log()
            assert not re.search(r"\[warn]|libevent complained", self.log()), self.log()
        finally:
            self.process.kill()

    def fault(self):
        """For a server that must not start: what it says."""
        run = subprocess.run(self.command, capture_output=True, text=True, timeout=PATIENCE,
                             cwd=ROOT)
        assert run.returncode == 1 and "Sanitizer" not in run.stderr, run.stderr
        return run.stderr

    def log(self):
        return self.log_path.read_text()

    def wait_for_log(self, text, count=1):
        wait_until(lambda: self.log().count(text) >= count, f"{text!r} in the log")

    def cpu_seconds(self):
        ticks = Path(f"/proc/{self.process.pid}/stat").read_text().split()[13:15]
        return sum(map(int, ticks)) / os.sysconf("SC_CLK_TCK")

    def wait_until_asleep(self):
        """A loop that spins is always runnable, and never gets here."""
        stat = Path(f"/proc/{self.process.pid}/stat")
        states = []

        def slept_five_times_running():
            states.append(stat.read_text().split()[2])
            return states[-5:] == ["S"] * 5

        wait_until(slept_five_times_running, "the loop to sleep")

    def connect(self, door="telnet", source=HOST, receive_buffer=None):
        connection = self.clients.enter_context(socket.socket())
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        if receive_buffer:
            connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, receive_buffer)
        connection.bind((source, 0))
        connection.connect((HOST, self.ports[door]))
        return Stream(connection)

    def transport(self, **options):
        transport = paramiko.Transport(self.connect("ssh").channel, **options)
        self.clients.callback(transport.close)
        transport.start_client(timeout=PATIENCE)
        return transport

    def guest(self, **options):
        transport = self.transport(**options)
        transport.auth_none("guest")
        return transport

    def environment(self, **more):
        """For real clients, which then keep to the test's directory and find no agent."""
        return {"PATH": os.environ["PATH"], "HOME": str(self.directory), "TERM": "xterm-256color",
                "PUTTYDIR": str(self.directory), "PUTTYRANDOMSEED": str(self.directory / "seed"),
                **more}

    def run(self, command, **options):
        return subprocess.run(command, env=self.environment(), capture_output=True,
                              timeout=PATIENCE, start_new_session=True,
                              **({"input": b""} | options))

    def terminal(self, command, **environment):
        terminal = Terminal(command, self.environment(**environment))
        self.clients.callback(terminal.close)
        return Stream(terminal)

    def openssh(self, *options, user="ada", keys=()):
        # OpenSSH finds ~/.ssh without $HOME, so each file that it would use there is named.
        settings = ["UserKnownHostsFile=/dev/null", "StrictHostKeyChecking=no", "LogLevel=ERROR",
                    "IdentityAgent=none", *(f"IdentityFile={key}" for key in keys or ["none"])]
        return ["ssh", "-F", "/dev/null", *(f"-o{setting}" for setting in settings), *options,
                "-p", str(self.ports["ssh"]), f"{user}@{HOST}"]

    def dropbear(self, *options, keys=()):
        # A key that does not exist keeps dbclient from looking for the user's own.
        identities = [word for key in keys or [self.directory / "no_key"] for word in ("-i", key)]
        return ["dbclient", "-y", "-y", *identities, *options, "-p", str(self.ports["ssh"]),
                f"ada@{HOST}"]

    def plink(self, *options):
        return ["plink", "-ssh", "-batch", "-noagent", "-noshare", "-hostkey",
                fingerprint(self.host_key), *options, "-P", str(self.ports["ssh"]),
                f"ada@{HOST}"]


class EchoServer(Served):
    def __init__(self, directory, prefix=(), **settings):
        settings = {"telnet": f"{HOST}:0", "ssh": f"{HOST}:0", "host_key": directory / "host_key",
                    **settings}
        arguments = (f"{name}={value}" for name, value in settings.items())
        super().__init__(directory, [*prefix, BUILD / "tests/tools/echo_server", *arguments],
                         directory / "host_key")

    def release(self):
        """Gives the answers that were held, and resumes the links that were paused."""
        self.process.send_signal(signal.SIGUSR1)

    def telnet(self, **options):
        stream = self.connect(**options)
        stream.send(REFUSE_ALL)
        stream.opened = stream.facts()
        return stream

    def ssh(self, **options):
        return shell(self.guest(**options))

    def enter(self, door):
        return self.telnet() if door == "telnet" else self.ssh()


def shell(transport, **terminal):
    channel = transport.open_session(timeout=PATIENCE)
    channel.get_pty(**terminal)
    channel.invoke_shell()
    stream = Stream(channel)
    stream.opened = stream.facts()
    return stream


def message(number, *fields):
    """An SSH packet that paramiko has no call for."""
    packet = paramiko.Message()
    packet.add_byte(bytes([number]))
    packet.add(*fields)
    return packet


def make_key(path):
    subprocess.run(["ssh-keygen", "-q", "-t", "ed25519", "-N", "", "-f", path], check=True)
    return path


def fingerprint(path):
    public = subprocess.check_output(["ssh-keygen", "-y", "-f", path])
    return subprocess.check_output(["ssh-keygen", "-lf", "-"], input=public).split()[1].decode()


def reset(connection):
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    connection.close()


def socket_of(stream):
    """The TCP socket under a stream of either door, with nobody else reading it any more."""
    if isinstance(stream.channel, socket.socket):
        return stream.channel
    transport = stream.channel.get_transport()
    connection = transport.sock.dup()
    transport.close()
    transport.join(PATIENCE)
    connection.settimeout(PATIENCE)
    return connection
