"""What the tests of tests/fixtures/ share with the script that makes a set."""

import hashlib
import json

from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from doors import PATIENCE, ROOT
from game import PASSWORD

FIXTURES = ROOT / "tests/fixtures"


def write_key(path):
    """Ada's SSH key. It follows from a phrase, so that no private key need be committed."""
    key = Ed25519PrivateKey.from_private_bytes(hashlib.sha256(b"Ada's key").digest())
    path.write_bytes(key.private_bytes(serialization.Encoding.PEM,
                                       serialization.PrivateFormat.OpenSSH,
                                       serialization.NoEncryption()))
    path.chmod(0o600)
    return path


def hud(player):
    return [player.match(pattern)[0] for pattern in (r"HP \d+/\d+", r"Floor \d+", r"Turn \d+")]


def command_as(game, name, command, text=""):
    """What an SSH command prints for that account, given all of its input."""
    transport = game.transport()
    transport.auth_password(name, PASSWORD)
    channel = transport.open_session()
    channel.settimeout(PATIENCE)
    channel.exec_command(command)
    channel.sendall(text.encode())
    channel.shutdown_write()
    return channel.makefile().read().decode()


def json_lines(text):
    return [json.loads(line) for line in text.splitlines()]
