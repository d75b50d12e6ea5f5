"""`review`'s questions, in a terminal."""

import os
import pty
import select
import subprocess
from contextlib import contextmanager

import pytest
from sites import Row

OWN_LINES = "# mine\r\nmerchant;rename;category;kind\r\nZed;;Boats;\r\n"


class Terminal:
    def __init__(self, keyboard):
        self.keyboard = keyboard

    def read_until(self, *endings):
        screen = b""
        while not screen.endswith(tuple(ending.encode() for ending in endings)):
            assert select.select([self.keyboard], [], [], 20)[0], screen
            screen += os.read(self.keyboard, 1)
        return screen.decode()

    def question(self):
        return self.read_until("Category: ", "]: ")

    def type(self, line):
        os.write(self.keyboard, f"{line}\n".encode())

    def answer(self, line):
        """Returns what is shown up to the next question."""
        self.type(line)
        return self.question()


@contextmanager
def reviewing(site):
    keyboard, terminal = pty.openpty()
    streams = {"stdin": terminal, "stdout": terminal, "stderr": terminal}
    with subprocess.Popen(
        [site.program, "review"], cwd=site.root, start_new_session=True, **streams
    ) as process:
        try:
            yield Terminal(keyboard), process
        finally:
            process.kill()
            os.close(terminal)
            os.close(keyboard)


@pytest.fixture
def site(make_site):
    amounts = {"SQ *QUINCE TREE 0412": 30, "HOLM KITCHEN": 90, "Marrow\x1b[2J": 20, "Varga": 10}
    rows = [Row(name=name, amount=amount, category=None) for name, amount in amounts.items()]
    site = make_site(rows, "infer: true")
    site.write("merchants.csv", OWN_LINES.encode())
    return site


def saved(site):
    text = (site.root / "merchants.csv").read_bytes().decode()
    assert text.startswith(OWN_LINES)
    return text.removeprefix(OWN_LINES).splitlines()


def test_each_answer_is_saved_before_the_next_question(site):
    with reviewing(site) as (terminal, process):
        assert "1/4  Holm Kitchen: 90.00 USD in 1 row" in terminal.question()
        assert "2/4  Quince Tree" in terminal.answer("")
        assert saved(site) == ["Holm Kitchen;;Eating out;"]
        terminal.answer("r Quince")
        assert "\x1b" not in terminal.answer("gro")
        process.kill()
    assert saved(site) == ["Holm Kitchen;;Eating out;", "Quince Tree;Quince;Groceries;"]
    (row,) = site.query("merchant == 'Quince'")["rows"]
    assert (row["category"], row["inferred"]) == ("Groceries", [])


def test_skipping_undoing_and_the_end(site):
    with reviewing(site) as (terminal, process):
        terminal.question()
        terminal.answer("t")
        assert saved(site) == ["Holm Kitchen;;;transfer"]
        assert "1/4  Holm Kitchen" in terminal.answer("u")
        assert saved(site) == []
        assert "Which: Gifts and charity, Groceries?" in terminal.answer("g")
        terminal.answer("s")
        terminal.answer("")
        terminal.answer("s")
        terminal.type("Boat club")
        assert "Saved 1 answer in merchants.csv. Left: 3" in terminal.read_until("140.00 USD.")
        assert process.wait(20) == 0
    assert saved(site) == ["Varga;;Boat club;"]


def test_the_end_of_input_quits(site):
    with reviewing(site) as (terminal, process):
        terminal.question()
        os.write(terminal.keyboard, b"\x04")
        assert process.wait(20) == 0
    assert saved(site) == []
