"""What a reader does on a page, and sees there."""

import csv
import re
from decimal import Decimal
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from sites import WRITTEN_NAMES

PHONE = {"width": 360, "height": 640}


class Listed(NamedTuple):
    count: int
    total: Decimal


def go_to(page, url):
    """Opens a URL, and waits for its rows if it has any."""
    page.goto(url)
    if page.locator("main[data-rows]").count():
        wait_until_ready(page)


def wait_until_ready(page):
    expect(page.locator("main.is-ready")).to_be_attached()


def money(text):
    """The amount in a figure that is written the American way. A dash is zero."""
    return Decimal(re.sub(r"[^-\d.]", "", text) or 0)


def total(page):
    """The summary's total."""
    return money(page.locator(".summary .total").inner_text())


def listed(page):
    """The count and total above the rows."""
    count, amount = page.locator("[data-rows-count]").inner_text().split(" · ")[:2]
    return Listed(int(money(count)), money(amount))


def column(page, field):
    """One field of the rows that are drawn so far."""
    cells = WRITTEN_NAMES if field == "name" else f".row .field-{field}"
    return page.locator(cells).all_text_contents()


def block(page, title):
    return page.locator(".block", has=page.get_by_role("heading", name=title, exact=True))


def set_fragment(page, fragment):
    """Follows a link to this page with another fragment, and waits until it has been seen."""
    page.evaluate(
        """(fragment) => new Promise((resolve) => {
            const before = location.href;
            addEventListener("hashchange", () => resolve(), { once: true });
            location.hash = fragment;
            if (location.href === before) resolve();
        })""",
        fragment,
    )


def search(page, text):
    """Searches, and waits out the debounce."""
    page.get_by_role("searchbox").fill(text)
    expect(page.locator("[data-filter-description]")).to_contain_text(f"“{text.strip()}”")


def open_chip(page, name):
    page.locator(".chip summary").get_by_text(name, exact=True).click()


def download(page):
    """Presses "Download CSV", and returns the path of the file."""
    with page.expect_download() as pending:
        page.get_by_role("button", name="Download CSV").click()
    return pending.value.path()


def downloaded_rows(page):
    with open(download(page), encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def scroll_through(page, count):
    """Scrolls down until that many rows are drawn."""
    while (shown := page.locator(".row").count()) < count:
        page.locator(".rows-message").scroll_into_view_if_needed()
        page.locator(".row").nth(shown).wait_for()


def scrolls_sideways(page):
    return page.evaluate(
        "document.documentElement.scrollWidth > document.documentElement.clientWidth"
    )


def violations(page):
    """Describes each rule of accessibility that axe finds broken, with its first example."""
    results = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
    descriptions = []
    for violation in results.response["violations"]:
        example = violation["nodes"][0]
        descriptions.append(f"{violation['id']} in {example['html']}: {example['failureSummary']}")
    return descriptions
