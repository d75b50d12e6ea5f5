"""Invented rows as banks word them, with no categories."""

import random
import sqlite3
import string
from collections.abc import Iterator
from datetime import timedelta
from pathlib import Path

from expenses import LAST_DAY

DAYS = 3650
CHAINS = ["SAFEWAY", "WHOLEFDS", "STARBUCKS STORE", "SHELL OIL", "WAL-MART", "CVS/PHARMACY"]
TRADES = ["CAFE", "DENTAL", "BOOKS", "PARKING", "GRILL", "", "", ""]
STATES = ["OR", "WA", "CA", "NV"]

BankRow = tuple[str, str, float, str]


def rows(count: int) -> Iterator[BankRow]:
    """Date, name, amount and account. Most names occur once, and one row in 25 is a transfer."""
    chance = random.Random(16)

    def word() -> str:
        return "".join(chance.choice("BDFGKLMNPRSTV") + chance.choice("AEIOU") for _ in range(3))

    def reference() -> str:
        return "".join(chance.choices(string.ascii_uppercase + string.digits * 3, k=9))

    towns = [f"{word()} {chance.choice(STATES)}" for _ in range(40)]
    shops = [
        (f"{word()} {word()} {chance.choice(TRADES)}".strip(), chance.choice(towns))
        for _ in range(count // 50)
    ]
    branches = [
        f"{chance.choice(CHAINS)} #{chance.randint(1000, 9999)} {chance.choice(towns)}"
        for _ in range(count // 200)
    ]
    for number in range(count):
        day = LAST_DAY - timedelta(days=DAYS - number * DAYS // count)
        amount = chance.randint(200, 20_000) / 100
        shop, town = chance.choice(shops)
        if number % 50 == 0:
            yield str(day), f"CITI AUTOPAY PAYMENT {reference()}", 500 + number / 100, "Checking"
        elif number % 50 == 1:
            yield str(day), "PAYMENT THANK YOU", -500 - (number - 1) / 100, "Card"
        else:
            name = chance.choice(
                [
                    f"SQ *{shop[:18]} {town} {day:%m/%d}",
                    f"POS DEBIT {shop} {town} {reference()}",
                    f"{chance.choice(branches)} {day:%m/%d}",
                    f"AMZN Mktp US*{reference()}",
                ]
            )
            yield str(day), name, amount, chance.choice(["Checking", "Card"])


def write_table(path: Path, count: int) -> None:
    with sqlite3.connect(path) as database:
        database.execute("CREATE TABLE expenses (date, name, amount, account)")
        database.executemany("INSERT INTO expenses VALUES (?, ?, ?, ?)", rows(count))
