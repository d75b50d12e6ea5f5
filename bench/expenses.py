"""Seeded, invented expenses for benchmarks: ten years in 24 categories, written in several formats.

The number of payees grows with the square root of the rows, one row in eight has a note of its own, and one in sixty
is a refund.
"""

import csv
import datetime
import random
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

# Each top-level category with its levels, as (name, weight, typical cents).
TREE = {
    "Food": [("Groceries", 20, 5000), ("Coffee", 14, 450), ("Restaurants", 10, 3200)],
    "Transport": [("Transit", 8, 300), ("Fuel", 4, 4500), ("Taxi", 3, 2000)],
    "Home": [("Rent", 1, 150000), ("Repairs", 1, 11000), ("Furniture", 1, 25000)],
    "Utilities": [("Power", 1, 9000), ("Internet", 1, 5000), ("Phone", 1, 3000)],
    "Health": [("Pharmacy", 3, 2000), ("Doctor", 1, 10000)],
    "Shopping": [("Clothes", 4, 6000), ("Books", 3, 1800), ("Electronics", 2, 20000)],
    "Leisure": [("Streaming", 3, 1200), ("Sport", 3, 4000)],
    "Travel": [("Flights", 1, 40000), ("Hotels", 1, 20000)],
    "Office": [("Software", 2, 3000), ("Supplies", 2, 2500)],
    "Gifts": [("", 2, 4000)],
}
CATEGORIES = [(f"{top}:{name}".rstrip(":"), weight, cents) for top in TREE for name, weight, cents in TREE[top]]
START = datetime.date(2016, 1, 1)
LAST = datetime.date(2025, 12, 31)


class Expense(NamedTuple):
    day: datetime.date
    cents: int
    name: str
    category: str
    is_business: bool
    notes: str | None


def expenses(count: int, all_distinct: bool = False) -> Iterator[Expense]:
    """With `all_distinct`, every row has a payee and a note of its own."""
    chance = random.Random(count)
    shops = max(1, int(count**0.5 / 6))
    days = (LAST - START).days + 1
    for index, (category, _, typical) in enumerate(chance.choices(CATEGORIES, [c[1] for c in CATEGORIES], k=count)):
        trade = category.rpartition(":")[2]
        is_local = chance.random() < 0.4
        name = f"{trade} Shop {chance.randint(1, shops)}" if is_local else f"{chance.choice(['Café', 'Big'])} {trade}"
        cents = max(1, int(typical * chance.lognormvariate(0, 0.5)))
        yield Expense(
            day=START + datetime.timedelta(index * days // count),
            cents=-cents if chance.randrange(60) == 0 else cents,
            name=f"{trade} {''.join(chance.choices('abcdefghijklmnop', k=8))}" if all_distinct else name,
            category=category,
            is_business=category.startswith("Office") or chance.randrange(20) == 0,
            notes=f"receipt {index}" if all_distinct or chance.randrange(8) == 0 else None,
        )


def write_table(path: Path, rows: Iterator[Expense]) -> None:
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(
            "CREATE TABLE expenses (id INTEGER PRIMARY KEY, date TEXT, amount REAL, name TEXT, category TEXT,"
            " is_business INTEGER, notes TEXT); CREATE INDEX by_date ON expenses (date);"
        )
        values = ((str(row.day), row.cents / 100, *row[2:]) for row in rows)
        database.executemany("INSERT INTO expenses VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)


def write_journal(path: Path, rows: Iterator[Expense]) -> None:
    with path.open("w", encoding="utf-8") as journal:
        for row in rows:
            print(row.day, row.name + (f"  ; {row.notes}" if row.notes else ""), file=journal)
            print(f"  Expenses:{row.category}  {row.cents / 100:.2f} USD\n  Assets:Bank\n", file=journal)


def write_statement(path: Path, rows: Iterator[Expense]) -> None:
    with path.open("w", encoding="utf-8", newline="") as statement:
        table = csv.writer(statement)
        table.writerow(["Date", "Description", "Category", "Amount", "Notes"])
        table.writerows([row.day, row.name, row.category, f"{-row.cents / 100:.2f}", row.notes] for row in rows)
