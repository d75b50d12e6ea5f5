"""Seeded, invented expenses for benchmarks: ten years in 24 categories, in several formats.

The number of payees grows with the square root of the rows, one row in eight has a note of its
own, and one in sixty is a refund.
"""

import csv
import datetime
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple


class Category(NamedTuple):
    """`weight` is how often it is bought from, against the others."""

    path: str
    weight: int
    typical_cents: int

    @property
    def trade(self) -> str:
        """The last level, after which its payees are named."""
        return self.path.rpartition(":")[2]


CATEGORIES = [
    Category("Food:Groceries", weight=20, typical_cents=5_000),
    Category("Food:Coffee", weight=14, typical_cents=450),
    Category("Food:Restaurants", weight=10, typical_cents=3_200),
    Category("Transport:Transit", weight=8, typical_cents=300),
    Category("Transport:Fuel", weight=4, typical_cents=4_500),
    Category("Transport:Taxi", weight=3, typical_cents=2_000),
    Category("Home:Rent", weight=1, typical_cents=150_000),
    Category("Home:Repairs", weight=1, typical_cents=11_000),
    Category("Home:Furniture", weight=1, typical_cents=25_000),
    Category("Utilities:Power", weight=1, typical_cents=9_000),
    Category("Utilities:Internet", weight=1, typical_cents=5_000),
    Category("Utilities:Phone", weight=1, typical_cents=3_000),
    Category("Health:Pharmacy", weight=3, typical_cents=2_000),
    Category("Health:Doctor", weight=1, typical_cents=10_000),
    Category("Shopping:Clothes", weight=4, typical_cents=6_000),
    Category("Shopping:Books", weight=3, typical_cents=1_800),
    Category("Shopping:Electronics", weight=2, typical_cents=20_000),
    Category("Leisure:Streaming", weight=3, typical_cents=1_200),
    Category("Leisure:Sport", weight=3, typical_cents=4_000),
    Category("Travel:Flights", weight=1, typical_cents=40_000),
    Category("Travel:Hotels", weight=1, typical_cents=20_000),
    Category("Office:Software", weight=2, typical_cents=3_000),
    Category("Office:Supplies", weight=2, typical_cents=2_500),
    Category("Gifts", weight=2, typical_cents=4_000),
]
FIRST_DAY = datetime.date(2016, 1, 1)
LAST_DAY = datetime.date(2025, 12, 31)


class Expense(NamedTuple):
    day: datetime.date
    cents: int
    name: str
    category: str
    is_business: bool
    notes: str | None


def expenses(count: int, all_distinct: bool = False) -> Iterator[Expense]:
    """Oldest first. With `all_distinct`, every row has a payee and a note of its own."""
    chance = random.Random(count)
    shops_per_trade = max(1, int(count**0.5 / 6))
    day_count = (LAST_DAY - FIRST_DAY).days + 1
    weights = [category.weight for category in CATEGORIES]
    for index, category in enumerate(chance.choices(CATEGORIES, weights, k=count)):
        is_local_shop = chance.random() < 0.4
        if is_local_shop:
            name = f"{category.trade} Shop {chance.randint(1, shops_per_trade)}"
        else:
            name = f"{chance.choice(['Café', 'Big'])} {category.trade}"
        cents = max(1, int(category.typical_cents * chance.lognormvariate(0, 0.5)))
        is_refund = chance.randrange(60) == 0
        if all_distinct:
            letters = "".join(chance.choices("abcdefghijklmnop", k=8))
            name = f"{category.trade} {letters}"
        is_business = category.path.startswith("Office") or chance.randrange(20) == 0
        has_notes = all_distinct or chance.randrange(8) == 0
        yield Expense(
            day=FIRST_DAY + datetime.timedelta(index * day_count // count),
            cents=-cents if is_refund else cents,
            name=name,
            category=category.path,
            is_business=is_business,
            notes=f"receipt {index}" if has_notes else None,
        )


def write_table(path: Path, rows: Iterator[Expense]) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(
            """
            CREATE TABLE expenses (id INTEGER PRIMARY KEY, date TEXT, amount REAL, name TEXT,
                category TEXT, is_business INTEGER, notes TEXT);
            CREATE INDEX by_date ON expenses (date);
            """
        )
        values = (
            (str(row.day), row.cents / 100, row.name, row.category, row.is_business, row.notes)
            for row in rows
        )
        database.executemany("INSERT INTO expenses VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)


def write_journal(path: Path, rows: Iterator[Expense]) -> None:
    with path.open("w", encoding="utf-8") as journal:
        for row in rows:
            comment = f"  ; {row.notes}" if row.notes else ""
            journal.write(f"{row.day} {row.name}{comment}\n")
            journal.write(f"  Expenses:{row.category}  {row.cents / 100:.2f} USD\n")
            journal.write("  Assets:Bank\n\n")


def write_statement(path: Path, rows: Iterator[Expense]) -> None:
    with path.open("w", encoding="utf-8", newline="") as statement:
        table = csv.writer(statement)
        table.writerow(["Date", "Description", "Category", "Amount", "Notes"])
        for row in rows:
            # A bank writes money going out as negative.
            table.writerow([row.day, row.name, row.category, f"{-row.cents / 100:.2f}", row.notes])
