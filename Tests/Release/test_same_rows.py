"""Both programs read the same rows from each file, or refuse it in the same way."""

import pytest
from comparing import assert_same, transcript
from inputs import databases, every_row, statements, stored_rows


@pytest.mark.parametrize("statement", statements())
def test_same_rows_from_a_statement(twins, statement):
    def outcome(site):
        result = statement.import_into(site)
        stored = stored_rows(site)
        # A site has one currency, so rows in several need rates before they can be queried.
        currencies = sorted({row["currency"] for row in stored})
        rates = ", ".join(f"{currency}: 2" for currency in currencies if currency != "USD")
        site.write("expense-site.yml", f"currency: USD\nrates: {{{rates}}}\n")
        queried = every_row(site)["rows"] if stored else []
        return {"stored rows": stored, "queried rows": queried} | transcript(site, result)

    assert_same(outcome(twins.released), outcome(twins.new))


@pytest.mark.parametrize("database", databases())
def test_same_rows_from_a_database(twins, database):
    def outcome(site):
        database.copy_into(site)
        return transcript(site, site.attempt("query", "--kind", "all", "--format", "json"))

    assert_same(outcome(twins.released), outcome(twins.new))
