"""Fixtures that hold the program to a released one, which `EXPENSE_SITE_RELEASED` names.

`test_promise_*.py` check what docs/commands.md promises of later releases. They pass when something
is added, and no change may fail them. `test_same_*.py` check that nothing changed at all. They are
for work that users should not notice, and a change that is meant to show will fail them.
"""

import os
from pathlib import Path

import pytest
from comparing import Twins


@pytest.fixture(scope="session")
def make_twins(tmp_path_factory):
    """Makes two empty sites, one for each program."""
    released = os.environ.get("EXPENSE_SITE_RELEASED")
    if not released:
        pytest.exit("Run `make test-release`, or set EXPENSE_SITE_RELEASED to a released program.")
    return lambda: Twins(tmp_path_factory.mktemp("twins"), Path(released).resolve())


@pytest.fixture
def twins(make_twins):
    return make_twins()
