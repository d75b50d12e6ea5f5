"""The prompt for a passphrase, in a terminal."""

import os
import pty
import subprocess

import pytest
from envelopes import SiteKeys, envelope_in
from locking import PASSPHRASE
from sites import Row, report


@pytest.fixture
def site(make_site):
    return make_site(
        [Row(name="Maple Court")], "publish: {encrypt: true}", index=report("expenses")
    )


def build_in_a_terminal(site, first_answer, second_answer):
    """Types an answer at each prompt. Returns the exit code and what the terminal showed."""
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [site.program, "build"],
        cwd=site.root,
        env={"TZ": "UTC"},
        stdin=terminal,
        stdout=terminal,
        stderr=terminal,
        # In a session of its own the program cannot reach the terminal that runs the tests.
        start_new_session=True,
    ) as process:
        os.close(terminal)
        screen = b""
        for prompt, answer in [(b"Passphrase: ", first_answer), (b"again: ", second_answer)]:
            while not screen.endswith(prompt):
                screen += os.read(keyboard, 1)
            os.write(keyboard, f"{answer}\n".encode())
        screen += os.read(keyboard, 4096)
        exit_code = process.wait(20)
    os.close(keyboard)
    return exit_code, screen


def test_what_is_typed_twice_encrypts_the_site_and_is_not_echoed(site):
    exit_code, screen = build_in_a_terminal(site, PASSPHRASE, PASSPHRASE)
    assert exit_code == 0
    assert b"plum" not in screen
    envelope = envelope_in(site.public / "index.html")
    assert b"Maple Court" in SiteKeys(PASSPHRASE, envelope).decrypt(envelope, "index.html")


def test_two_different_answers_build_nothing(site):
    exit_code, screen = build_in_a_terminal(site, PASSPHRASE, PASSPHRASE + "s")
    assert exit_code == 1
    assert b"plum" not in screen
    assert not (site.public / "index.html").exists()
