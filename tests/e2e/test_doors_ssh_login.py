"""Who gets in over SSH, with real clients where they can show it."""

import json
import math
import subprocess
import threading
import time

import paramiko
import pytest
from cryptography.hazmat.primitives.asymmetric import rsa

from doors import (HOST, EchoServer, fingerprint, make_key, message, parse_facts, shell,
                   wait_until)

ADA = "7"
USERAUTH_REQUEST = 50


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    directory = tmp_path_factory.mktemp("keys")
    return {name: make_key(directory / name) for name in ("linked", "unknown", "other")}


@pytest.fixture
def echo(tmp_path, keys):
    with EchoServer(tmp_path, linked_key=fingerprint(keys["linked"])) as server:
        yield server


def rsa_key(exponent):
    while True:
        primes = rsa.generate_private_key(65537, 2048).private_numbers()
        p, q = primes.p, primes.q
        if math.gcd(exponent, (p - 1) * (q - 1)) == 1:
            d = pow(exponent, -1, (p - 1) * (q - 1))
            numbers = rsa.RSAPrivateNumbers(p, q, d, d % (p - 1), d % (q - 1), primes.iqmp,
                                            rsa.RSAPublicNumbers(exponent, p * q))
            return paramiko.RSAKey(key=numbers.private_key())


def facts_of(echo, command):
    run = echo.run([*command, "top"])
    assert run.returncode == 0, run.stderr
    return parse_facts(run.stdout)


def paramiko_key(path):
    return paramiko.Ed25519Key(filename=str(path))


@pytest.mark.parametrize("client, options", [("openssh", []), ("dropbear", []), ("plink", ["-t"])])
def test_a_stranger_with_nothing_plays_even_under_an_accounts_name(echo, client, options):
    player = echo.terminal(getattr(echo, client)(*options))
    facts = player.facts()
    assert (facts["user"], facts["account"], facts["key"], facts["keys"]) == ("ada", "0", "", "1")
    assert facts["size"] == "100x30"
    wait_until(player.channel.is_raw, "the client to leave line mode")
    player.send("ц\r!".encode())
    assert player.until(b"<bye>") == "ц\r<bye>".encode()
    assert player.channel.process.wait(30) == 3


def test_paramiko_gets_in_with_no_prompts(echo):
    transport = echo.transport()
    prompts = []
    transport.auth_interactive("ada", lambda title, text, asked: prompts.extend(asked) or [])
    assert (prompts, shell(transport).opened["account"]) == ([], "0")


def test_the_user_guest_needs_nothing_even_in_batch_mode(echo):
    assert facts_of(echo, echo.openssh("-oBatchMode=yes", user="guest"))["account"] == "0"
    assert "asked" not in echo.log()


@pytest.mark.parametrize("batch", ["yes", "no"])
@pytest.mark.parametrize("offered, account, remembered", [
    (["linked"], ADA, None),
    (["unknown"], "0", "unknown"),
    (["unknown", "other"], "0", "unknown"),
    (["unknown", "other", "linked"], ADA, "unknown"),
])
def test_openssh_is_known_by_any_of_its_keys(echo, keys, batch, offered, account, remembered):
    command = echo.openssh(f"-oBatchMode={batch}", keys=[keys[name] for name in offered])
    facts = facts_of(echo, command)
    assert facts["account"] == account
    assert facts["key"] == (fingerprint(keys[remembered]) if remembered else "")


@pytest.mark.parametrize("offered, account", [(["unknown"], "0"), (["unknown", "linked"], ADA)])
def test_dropbear_is_known_by_any_of_its_keys(echo, keys, tmp_path, offered, account):
    for name in offered:
        subprocess.run(["dropbearconvert", "openssh", "dropbear", keys[name], tmp_path / name],
                       check=True, capture_output=True)
    facts = facts_of(echo, echo.dropbear(keys=[tmp_path / name for name in offered]))
    assert (facts["account"], facts["key"]) == (account, fingerprint(keys["unknown"]))


@pytest.mark.parametrize("name, account", [("unknown", "0"), ("linked", ADA)])
def test_plink_is_known_by_its_key(echo, keys, tmp_path, name, account):
    assert echo.run(["puttygen", keys[name], "-o", tmp_path / "key.ppk"]).returncode == 0
    assert facts_of(echo, echo.plink("-i", tmp_path / "key.ppk"))["account"] == account


@pytest.mark.parametrize("name", ["linked", "unknown"])
def test_a_public_key_without_its_private_half_proves_nothing(echo, keys, tmp_path, name):
    public = tmp_path / "only.pub"
    public.write_bytes(keys[name].with_suffix(".pub").read_bytes())
    public.chmod(0o600)
    facts = facts_of(echo, echo.openssh(keys=[public]))
    assert "asked" in echo.log()
    assert (facts["account"], facts["key"]) == ("0", "")


def test_a_linked_key_with_a_wrong_signature_is_not_let_in(echo, keys):
    key = paramiko_key(keys["linked"])
    key.sign_ssh_data = paramiko_key(keys["other"]).sign_ssh_data
    transport = echo.transport()
    transport.auth_timeout = 1  # later versions of libssh drop such a request unanswered
    with pytest.raises(paramiko.AuthenticationException):
        transport.auth_publickey("ada", key)


@pytest.mark.parametrize("user, password, account", [("ada", "lovelace", ADA), ("bob", "pw1", "0")])
def test_a_password_opens_its_account_and_any_other_name_is_a_stranger(echo, user, password,
                                                                       account):
    transport = echo.transport()
    transport.auth_password(user, password, fallback=False)
    assert shell(transport).opened["account"] == account
    assert password not in echo.log()


def test_wrong_passwords_run_out(echo):
    transport = echo.transport()
    for _ in range(3):
        assert transport.is_active()
        with pytest.raises(paramiko.SSHException):
            transport.auth_password("ada", "babbage", fallback=False)
    wait_until(lambda: not transport.is_active(), "the disconnection")
    assert "reason=too_many_tries" in echo.log()


def test_requests_of_any_kind_run_out(echo):
    transport = echo.transport()
    for _ in range(64):
        if transport.is_active():
            with pytest.raises((paramiko.SSHException, EOFError)):
                transport.auth_none("ada")
    assert "reason=too_many_tries" in echo.log()


@pytest.mark.parametrize("exponent, is_checked", [(37, True), (65537, True), (2**127 - 1, False)])
def test_an_rsa_signature_is_not_even_checked_if_its_exponent_is_huge(echo, exponent, is_checked):
    transport = echo.transport()
    with pytest.raises(paramiko.BadAuthenticationType):
        transport.auth_none("ada")
    key = rsa_key(exponent)
    signed = transport.auth_handler._get_session_blob(key, "ssh-connection", "ada", "rsa-sha2-256")
    transport._send_message(message(USERAUTH_REQUEST, "ada", "ssh-connection", "publickey", True,
                                    "rsa-sha2-256", key.asbytes(),
                                    key.sign_ssh_data(signed, "rsa-sha2-256").asbytes()))
    transport._send_message(message(USERAUTH_REQUEST, "guest", "ssh-connection", "none"))
    wait_until(transport.is_authenticated, "the last request")
    assert shell(transport).opened["key"].startswith("SHA256:") == is_checked


def test_costly_signatures_get_only_a_share_of_the_loop(echo):
    key, signature = paramiko.Message(), paramiko.Message()
    key.add_string("ssh-rsa").add_mpint(2**17 - 1).add_mpint(2**16384 - 1)
    signature.add_string("rsa-sha2-256").add_string(b"\x01" * 2048)
    transport = echo.transport()
    with pytest.raises(paramiko.BadAuthenticationType):
        transport.auth_none("ada")
    began, used = time.monotonic(), echo.cpu_seconds()
    for _ in range(200):
        transport._send_message(message(USERAUTH_REQUEST, "ada", "ssh-connection", "publickey",
                                        True, "rsa-sha2-256", key.asbytes(), signature.asbytes()))
    transport._send_message(message(USERAUTH_REQUEST, "guest", "ssh-connection", "none"))
    wait_until(transport.is_authenticated, "the last request")
    assert echo.cpu_seconds() - used < 0.6 * (time.monotonic() - began)


def test_an_answer_may_come_late_or_after_the_client_has_gone(tmp_path):
    with EchoServer(tmp_path, hold_answers=1, connections=2) as echo:
        gone, patient = echo.transport(), echo.transport()
        for count, transport in enumerate((gone, patient), 1):
            transport.auth_password("ada", "lovelace", event=threading.Event())
            echo.wait_for_log("asked", count)
        gone.close()
        wait_until(lambda: echo.connect().channel.recv(1) == b"\xff", "its place to be free")
        assert not patient.is_authenticated()
        echo.release()
        wait_until(patient.is_authenticated, "the answer")
        assert shell(patient).opened["account"] == ADA


def test_a_handshake_has_a_deadline_and_the_client_is_told(tmp_path):
    with EchoServer(tmp_path, handshake_seconds=1, hold_answers=1) as echo:
        silent = echo.connect("ssh")
        said = echo.run(echo.openssh(keys=[make_key(tmp_path / "key")])).stderr
        assert b"<notice too_slow>" in said
        assert silent.to_end().startswith(b"SSH-2.0-")
        assert echo.log().count("reason=too_slow") == 2


def test_ssh_audit_fails_no_algorithm_and_nothing_slow_is_offered(echo):
    run = echo.run(["ssh-audit", "--json", "-4", "-p", str(echo.ports["ssh"]), HOST])
    report = json.loads(run.stdout)
    assert report["compression"] == ["none"]
    assert not [row for row in report["kex"] if "diffie-hellman" in row["algorithm"]]
    text = echo.run(["ssh-audit", "-n", "-4", "-p", str(echo.ports["ssh"]), HOST]).stdout
    assert b"curve25519-sha256" in text and b"[fail]" not in text
