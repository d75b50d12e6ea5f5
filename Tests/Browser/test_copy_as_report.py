"""What "Copy as report" gives builds into a page with the same rows."""

import re
from typing import NamedTuple

import pytest
from household import BLOCKS, household
from playwright.sync_api import expect
from reading import block, downloaded_rows, go_to, set_fragment
from sites import report

FRAGMENTS = [
    "q=joe's&sort=amountHighest",
    'q="bolts"&in=name&from=2024-03-01&to=2025-01-31',
    "q=tr&match=begins&min=-5&max=70.5&purpose=business",
    "category=Food&category=&purpose=personal&sort=name+desc",
]
FIGURES = [
    ".upright >> nth=0 >> .mark >> nth=3",
    ".upright >> nth=1 >> .legend button >> nth=-1",
    ".line .mark >> nth=4",
    ".lying >> nth=0 >> .bar-value button >> nth=-1",
    ".pivot tbody button >> nth=0",
    ".groups:has-text('Tags') tbody [data-measure=total] button >> nth=-1",
    ".groups:has-text('Weekdays') tbody [data-measure=total] button >> nth=2",
    ".groups:has-text('Dear') tbody [data-measure=total] button >> nth=0",
]
CLIPBOARD = ["clipboard-read", "clipboard-write"]
OWN_ROWS = {"predicate": "amount > 3.21 AND name != 'secret'", "period": "2024-02..2025-04"}


class Copy(NamedTuple):
    """The front matter that was copied, and the rows that were on show."""

    text: str
    rows: list[dict[str, str]]


def copy(page):
    # The button keeps its second label for a moment after each click.
    page.get_by_role("button", name=re.compile("Copy as report|Copied")).click()
    return Copy(page.evaluate("navigator.clipboard.readText()"), downloaded_rows(page))


@pytest.mark.parametrize("front_matter", [{}, OWN_ROWS], ids=["all", "own"])
def test_the_copy_selects_the_same_rows(make_site, visit, front_matter):
    site = make_site(household(), report=report(*BLOCKS, **front_matter)).build()
    page = visit(site.url(), permissions=CLIPBOARD)
    copies = []
    for fragment in FRAGMENTS:
        set_fragment(page, fragment)
        copies.append(copy(page))
    for figures in [*([figure] for figure in FIGURES), FIGURES[-3:-1]]:
        set_fragment(page, "q=e")
        for figure in figures:
            page.locator(figure).dispatch_event("click")
        copies.append(copy(page))
    assert len({text for text, _ in copies}) == len(copies)

    for index, (text, rows) in enumerate(copies):
        assert rows, text
        assert "secret" not in text
        if front_matter:
            assert "within:" in text
        fields = ", ".join(rows[0].keys())
        site.write(f"content/copy{index}.md", f"{text}```expenses\nfields: [{fields}]\n```\n")
    site.build()
    for index, (text, rows) in enumerate(copies):
        go_to(page, site.url(f"copy{index}.html"))
        assert downloaded_rows(page) == rows, text


def test_without_a_clipboard_the_text_is_shown(home, visit):
    page = visit(home.url("report.html#min=12"))
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { value: undefined })")
    block(page, "Expenses").get_by_role("button", name="Copy as report").click()
    box = page.get_by_label("Report to copy")
    expect(box).to_be_focused()
    assert "amount >= 12" in box.input_value()
