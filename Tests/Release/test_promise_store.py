"""A store that the release wrote keeps opening, and keeps knowing which rows it has seen."""

from collections import Counter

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


def what_stays(row):
    """Read as another program's export, a file may add a kind and tidy a category's levels."""
    stays = dict(row)
    if stays["kind"] is None:
        del stays["kind"]
    if ": " in (stays["category"] or ""):
        del stays["category"]
    return stays


@pytest.mark.parametrize("statement", statements())
def test_a_statement_that_the_release_imported_adds_only_rows_that_it_missed(twins, statement):
    if statement.import_into(twins.released).returncode != 0:
        return
    new = statement.import_into(twins.upgrade())
    before, after = stored_rows(twins.released), stored_rows(twins.new)
    if new.returncode != 0:
        # What the release misread may be refused now.
        assert (new.returncode, after) == (1, before), new.stderr
        assert statement.may_be_refused, new.stderr
        return

    # The release missed a row if it has none with that day and amount, whatever the sign.
    def figures(rows):
        return Counter((row["date"], abs(row["amount"])) for row in rows)

    known = {row["id"]: row for row in before}
    added = [row for row in after if row["id"] not in known]
    if "by the bank" not in new.stdout:
        kept = [row for row in after if row["id"] in known]
        assert_kept([what_stays(row) for row in before], kept)
    twins.new.database.unlink()
    statement.import_into(twins.new)
    alone = stored_rows(twins.new)
    assert figures(added) <= figures(alone) - figures(before)
    if added and len(alone) <= len(before):
        assert "expense-site import --undo 1" in new.stderr
