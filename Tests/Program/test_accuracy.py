"""Inference on files that are not part of the project, held to the manual's figures."""

import json
import subprocess
import sys

import pytest
from sites import PROGRAM, REPOSITORY

SHARED = REPOSITORY.parent / "shared"
HOUSEHOLDS = SHARED / "households"
CARDS = SHARED / "samples/categories"


def scored(scorer, *arguments):
    command = [sys.executable, scorer, PROGRAM, *arguments]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


@pytest.mark.skipif(not HOUSEHOLDS.exists(), reason="../shared/households is absent")
def test_a_household_is_right_with_no_rules(tmp_path):
    subprocess.run([sys.executable, "-B", HOUSEHOLDS / "us.py", tmp_path], check=True)
    score = scored(HOUSEHOLDS / "score", tmp_path)
    assert score["spending_error"]["worst_month"] == score["income_error"]["worst_month"] == 0
    assert (score["transfers_found"], score["transfers_false"]) == (score["true_transfers"], 0)
    assert score["categorised"] >= 0.9
    assert score["category_precision"] >= 0.99
    assert min(score["payee_purity"]["precision"], score["payee_purity"]["recall"]) >= 0.99


@pytest.mark.skipif(not CARDS.exists(), reason="../shared/samples/categories is absent")
@pytest.mark.parametrize(
    ("test", "file", "filled", "right"),
    [("unaided", "mcc", 74, 96), ("learned", "mcc", 82, 96), ("learned", "coded", 46, 82)],
)
def test_real_card_rows(test, file, filled, right):
    rows = scored(CARDS / "score", test, CARDS / f"birmingham-{file}.csv", "GBP", "en_GB")["rows"]
    assert rows["filled"] >= filled
    assert rows["right"] >= right
