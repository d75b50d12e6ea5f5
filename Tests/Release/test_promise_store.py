"""A store that the release wrote keeps opening, and keeps knowing which rows it has seen."""

import commands
import pytest
from comparing import assert_kept
from inputs import every_row, statements, stored_rows


@pytest.fixture
def used(twins):
    """Twins with a store in which the release has imported twice, added, edited and deleted."""
    site = twins.released
    commands.fill(site)
    site.run("import", "february.csv", "--account", "Bank")
    site.run("add", "9", "Stall", "--tag", "plums", "--business", "--notes", "Cash")
    site.run("edit", "1", "--name", "Corner café", "--category", "Treats")
    site.run("delete", "2")
    twins.upgrade()
    return twins


def test_the_store_opens_whole(used):
    released = every_row(used.released)
    assert released["count"] == 7
    assert_kept(released, every_row(used.new))
    imports = used.new.run("import", "--list")
    assert "january.csv" in imports
    assert "february.csv" in imports


def test_importing_again_brings_back_no_edited_or_deleted_row(used):
    used.new.run("import", "january.csv", "february.csv", "--account", "Bank")
    assert_kept(every_row(used.released), every_row(used.new))


@pytest.mark.parametrize(
    "command_line",
    [
        "add 3 Kiosk",
        "edit 3 --amount 1250 --notes Raised",
        "delete 3",
        "import --undo 2",
        "import --undo 1 --force",
    ],
)
def test_a_change_does_what_it_did_in_the_release(used, command_line):
    before = every_row(used.released)
    for site in used:
        result = commands.attempt(site, command_line)
        assert result.returncode == 0, result.stderr
    after = every_row(used.released)
    assert after != before
    assert_kept(after, every_row(used.new))


def test_an_account_keeps_the_options_of_its_last_import(used):
    used.released.run("import", "either-order.csv", "--account", "Card", "--dates", "dmy")
    site = used.upgrade()
    site.write("later.csv", "Date,Description,Amount\n06/05/2025,Later,-1.00\n")
    site.run("import", "later.csv", "--account", "Card")
    assert [row["date"] for row in site.query("name == 'Later'")["rows"]] == ["2025-05-06"]


@pytest.mark.parametrize("statement", statements())
def test_a_statement_that_the_release_imported_adds_no_more_than_in_the_release(twins, statement):
    released = statement.import_into(twins.released)
    new = statement.import_into(twins.upgrade())
    if released.returncode == 0:
        assert new.returncode == 0, new.stderr
        # 0.1.0 itself doubles the income of a file with both a payer and a payee column.
        if stored_rows(twins.released) != stored_rows(twins.new):
            statement.import_into(twins.released)
        assert_kept(stored_rows(twins.released), stored_rows(twins.new))
    else:
        # A later release may learn to read it, but must not crash on it.
        assert new.returncode in (0, released.returncode), new.stderr
