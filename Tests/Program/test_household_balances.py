"""Balances and the forecast on a household that is not part of the project."""

import csv
import json
import re
import subprocess
import sys
from datetime import date, timedelta
from decimal import Decimal
from statistics import mean

import pytest
from sites import REPOSITORY, Site, report

HOUSEHOLDS = REPOSITORY.parent / "shared/households"
LAST_DAY = date(2025, 11, 28)

pytestmark = pytest.mark.skipif(not HOUSEHOLDS.exists(), reason="../shared/households is absent")


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    root = tmp_path_factory.mktemp("household")
    subprocess.run([sys.executable, "-B", HOUSEHOLDS / "us.py", root], check=True)
    site = Site(root)
    for entry in json.loads(site.read("imports.json")):
        flags = ["--account", entry["account"], *entry.get("flags", [])]
        site.run("import", entry["file"], *flags, "--today", "2025-12-01")
    site.write("templates/blocks/balances.mustache", "[{{total.net}}]")
    site.write(
        "templates/blocks/forecast.mustache", "{{#end}}[{{balance}}][{{low}}][{{high}}]{{/end}}"
    )
    return site


def amounts(site, blocks):
    """What the blocks print between brackets."""
    site.add_pages("balances: true\ninfer: true", report=report(*blocks))
    site.run("build", "--today", "2025-12-01")
    printed = re.findall(r"\[(-?\$[\d,.]+)\]", site.read("public/report.html"))
    return [Decimal(re.sub("[$,]", "", text)) for text in printed]


def balance(account, day):
    return f"balances\nperiod: {day}\naccounts: {account}"


def test_every_month_ends_on_the_banks_balance(site):
    truth = list(csv.DictReader(site.read("balances.csv").splitlines()))
    found = amounts(site, [balance(row["account"], row["date"]) for row in truth])
    assert found == [Decimal(row["balance"]) for row in truth]


def test_the_forecast_beats_a_repeat_of_the_last_30_days(site):
    days = [LAST_DAY - timedelta(back) for back in reversed(range(365 + 60))]
    true = amounts(site, [balance("Checking", day) for day in days])
    starts = range(30, 395)
    found = amounts(site, [f"forecast\nperiod: ..{days[start]}\ndays: 30" for start in starts])
    outcomes = [true[start + 30] for start in starts]
    expected, lows, highs = found[0::3], found[1::3], found[2::3]
    repeats = [2 * true[start] - true[start - 30] for start in starts]

    def mean_error(guesses):
        return mean(abs(guess - outcome) for guess, outcome in zip(guesses, outcomes, strict=True))

    ranges = zip(lows, outcomes, highs, strict=True)
    coverage = mean(low <= outcome <= high for low, outcome, high in ranges)
    print(f"errors {mean_error(expected):.0f} and {mean_error(repeats):.0f}, band {coverage:.0%}")
    assert mean_error(expected) < mean_error(repeats)
    assert 0.8 <= coverage < 1
