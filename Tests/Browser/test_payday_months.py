"""Months that start on payday, in a list that the script draws."""

import pytest
from reading import search
from sites import Row, report


@pytest.mark.parametrize("start", [25, 31])
def test_the_script_cuts_months_where_the_build_did(make_site, visit, start):
    days = ["01-24", "01-25", "01-30", "01-31", "02-24", "02-27", "02-28", "03-30", "03-31"]
    rows = [Row(date=f"2025-{day}", amount=2**index) for index, day in enumerate(days)]
    site = make_site(
        [*rows, Row(date="2020-01-01", name="Other")], report=report("expenses", monthStarts=start)
    )
    page = visit(site.build().url())
    built = page.locator(".month").all_text_contents()
    search(page, "Shop")
    assert "December 2024" in built[-2]
    assert page.locator(".month").all_text_contents() == built[:-1]
