"""Merchants and inferred categories in a list."""

from playwright.sync_api import expect
from reading import column, scroll_through, search
from sites import Row, report


def cells(row):
    return row.evaluate("(row) => [...row.cells].map((cell) => [cell.className, cell.innerText])")


def test_the_script_draws_what_the_build_drew_and_finds_the_banks_text(make_site, visit):
    rows = [Row(name="WHOLEFDS ABC 10234", category=None), Row(name="Quince", category="Own")]
    site = make_site(
        rows * 110 + [Row(name="Qqq", category=None)], "infer: true", report=report("expenses")
    )
    page = visit(site.build().url())
    scroll_through(page, 221)
    listed = page.locator(".row")
    assert cells(listed.nth(219)) == cells(listed.nth(1))
    assert cells(listed.nth(220)) == cells(listed.nth(2))
    assert column(page, "merchant")[1:3] == ["Quince", "Whole Foods"]
    assert page.locator(".row .field-name").all_text_contents()[1:3] == ["", "WHOLEFDS ABC 10234"]
    assert page.locator(".row .inferred").all_inner_texts() == ["Groceries"] * 110

    for text in ("wholefds", "whole foods"):
        search(page, text)
        expect(page.locator("[data-rows-count]")).to_contain_text("110 expenses")
