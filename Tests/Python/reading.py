"""What a reader does on a page, and sees there."""

import csv
import re
from decimal import Decimal

from playwright.sync_api import expect

PHONE = {"width": 360, "height": 640}


def wait_until_ready(page):
    expect(page.locator("main.is-ready")).to_be_attached()


def money(text):
    """The amount in a figure that is written the American way."""
    return Decimal(re.sub(r"[^-\d.]", "", text) or 0)


def total(page):
    return money(page.locator(".summary .total").inner_text())


def listed(page):
    """The count and total above the rows."""
    count, amount = page.locator("[data-rows-count]").inner_text().split(" · ")[:2]
    return int(money(count)), money(amount)


def column(page, field):
    return page.locator(f".row .field-{field}").all_text_contents()


def block(page, title):
    return page.locator(".block", has=page.get_by_role("heading", name=title, exact=True))


def set_fragment(page, fragment):
    """Follows a link to this page with another fragment, and waits until the page has seen it."""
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


def download(page):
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
    return page.evaluate("document.documentElement.scrollWidth > document.documentElement.clientWidth")
