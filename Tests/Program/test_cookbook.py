"""The cookbook's reports in the demo, against sums worked out here from the store's own table."""

import html
import json
import re
import sqlite3
from collections import Counter
from contextlib import closing
from decimal import ROUND_HALF_UP, Decimal

import pytest
from sites import REPOSITORY

TAX_YEAR = ("2024-04-06", "2025-04-05")


def cents(number):
    return int(Decimal(number).to_integral_value(ROUND_HALF_UP))


def dollars(amount):
    return f"{'-' if amount < 0 else ''}${Decimal(abs(amount)) / 100:,.2f}"


def percent(part, whole):
    return f"{Decimal(cents(Decimal(part) * 1000 / whole)) / 10:.1f}%"


def total(rows, field="amount"):
    return sum(row[field] for row in rows)


@pytest.fixture(scope="module")
def rows(demo):
    """Gives the rows of one kind from a first day to a last. Either may be the start of a date."""
    with closing(sqlite3.connect(demo.database)) as database:
        database.row_factory = sqlite3.Row
        stored = [
            dict(row) | json.loads(row["extra"] or "{}") | {"category": row["category"] or ""}
            for row in database.execute("SELECT * FROM expenses")
        ]

    def between(first, last=None, kind="expense"):
        end = (last or first) + "~"
        return [dict(row) for row in stored if row["kind"] == kind and first <= row["date"] < end]

    return between


def text(demo, page):
    markup = demo.read(f"public/{page}.html").split("<main")[1]
    markup = re.sub(r"</?(strong|em)>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())


def test_the_cookbook_shows_the_demos_own_short_files():
    cookbook = (REPOSITORY / "docs/cookbook.md").read_text(encoding="utf-8")
    recipes = re.findall(r"````markdown\n---\n# (\S+)\n(.*?)````", cookbook, re.DOTALL)
    assert len(recipes) == 6
    for path, recipe in recipes:
        assert (REPOSITORY / "resources/demo" / path).read_text("utf-8") == "---\n" + recipe
        assert recipe.count("\n") <= 30


def test_tax(demo, rows):
    claimed = []
    for row in rows(*TAX_YEAR):
        if row["is_business"]:
            vat, share = (7, 70) if row["category"].startswith("Food") else (19, 100)
        elif row["category"].startswith("Utilities"):
            vat, share = 19, 25
        else:
            continue
        net = cents(Decimal(row["amount"]) * 100 / (100 + vat))
        claimed.append(
            row
            | {"net": net, "vat": row["amount"] - net, "claim": cents(Decimal(net) * share / 100)}
        )

    def sums(some):
        return " ".join(dollars(total(some, field)) for field in ("net", "vat", "amount", "claim"))

    page = text(demo, "tax")
    assert f"we claim {dollars(total(claimed, 'claim'))}. The {len(claimed)} costs" in page
    assert page.count(f"Total {sums(claimed)}") == 2
    for category in {row["category"] for row in claimed}:
        own = [row for row in claimed if row["category"] == category]
        assert f"{category.replace(':', ' › ')} {sums(own)}" in page
    receipts = [row["receipt"] for row in claimed if row["is_business"]]
    assert receipts
    for name in receipts:
        assert f'href="files/receipt/{name}"' in demo.read("public/tax.html")
        assert (demo.public / "files/receipt" / name).read_bytes().startswith(b"%PDF")


def test_review(demo, rows):
    year = rows("2024")
    spent, earned = total(year), -total(rows("2024", kind="income"))
    change = spent - total(rows("2023"))
    food = total(row for row in year if row["category"].startswith("Food"))
    page = text(demo, "review")
    assert f"We spent {dollars(spent)}, or {dollars(cents(Decimal(spent) / 366))} a day" in page
    assert f"{dollars(abs(change))} {'more' if change > 0 else 'less'} than" in page
    assert f"saved {dollars(earned - spent)}, which is {percent(earned - spent, earned)}" in page
    assert f"Food came to {dollars(food)}, {percent(food, spent)} of the total" in page
    assert f"at {dollars(max(total(rows(f'2024-{month:02}')) for month in range(1, 13)))}." in page
    name, count = Counter(row["name"] for row in year).most_common(1)[0]
    assert f"We paid {name} most often: {count} times" in page
    assert f"Went to {dollars(earned)}" in page
    assert f"Food {dollars(food)} {percent(food, earned)}" in page
    assert f"Mar 1, 2024 {dollars(total(rows('2024-03-01')))} {len(rows('2024-03-01'))}" in page


def test_trip(demo, rows):
    trip = [row for row in rows("2024") if row["tags"] == "trip"]
    abroad = [row for row in trip if row["original_currency"]]
    page = text(demo, "trip")
    assert f"cost {dollars(total(trip))}, of which {dollars(total(abroad))}" in page
    euros = dollars(total(abroad, "original_amount"))[1:]
    assert f"EUR {euros} EUR {dollars(total(abroad))} {len(abroad)}" in page
    for row in abroad:
        assert f"{dollars(row['original_amount'])[1:]} EUR {dollars(row['amount'])}" in page
    for person in {row["paidBy"] for row in trip}:
        assert f"{person} {dollars(total(row for row in trip if row['paidBy'] == person))}" in page


def test_who_owes_whom(demo, rows):
    paid = Counter()
    for row in rows("2025-05"):
        if not row["is_business"] and row["category"].split(":")[0] in (
            "Food",
            "Home",
            "Utilities",
        ):
            paid[row["paidBy"]] += row["amount"]
    (person, most), (_, least) = paid.most_common()
    owed = most - cents(Decimal(most + least) / 2)
    assert f"{person}, {dollars(most)}. The other one owes {dollars(owed)}" in text(demo, "shared")


@pytest.mark.parametrize("client", ["Fernway Press", "Tidewater Maps"])
def test_statements(demo, rows, client):
    costs = [row for row in rows("2024") if row.get("client") == client]
    billed = sum(cents(row["amount"] * Decimal("1.15")) for row in costs)
    page = text(demo, "clients/" + client.lower().replace(" ", "-"))
    assert (
        f"markup of 15% to {dollars(billed - total(costs))}. Please pay {dollars(billed)}" in page
    )
    assert f"Total {dollars(total(costs))} {dollars(billed)}" in page


def test_trend(demo, rows):
    page = text(demo, "trend")
    now, before = total(rows("2025")), total(rows("2024", "2024-06-18"))
    assert f"spent {dollars(now)}, which is {percent(abs(now - before), before)}" in page
    for year in ("2023", "2024", "2025"):
        assert f"March · {year} {dollars(total(rows(f'{year}-03')))}" in page
    assert "July · 2025" not in page
    mean = cents(Decimal(total(rows("2023-11", "2024-01"))) / 3)
    assert (
        f"Jan 2024 {dollars(total(rows('2024-01')))} (Average of 3 months: {dollars(mean)})" in page
    )
