"""The filter's controls, and its state in the URL."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect
from reading import column, listed, search, set_fragment, total, wait_until_ready
from sites import WRITTEN_NAMES, Row, report


@pytest.fixture(scope="module")
def small(make_site):
    rows = [
        Row("2025-02-28", 4.5, "Café Müller", "Food:Coffee"),
        Row("2025-03-01", 1200, "Maple Court", "Home", "cafe downstairs"),
        Row("2025-03-31", 5.25, "CAFE MULLER", "Food:Coffee", is_business=1),
        Row("2025-04-01", -20, "Le Café", "Foodstuff"),
        Row(None, 7, "Zoo", None),
    ]
    compared = report(
        "summary\ncompare: previous", "chart\nperiod: all", "expenses", period="2025-03"
    )
    return make_site(
        rows, report=report("summary", "expenses"), compared=compared + "{{total}}"
    ).build()


def expect_names(page, *names):
    expect(page.locator(WRITTEN_NAMES)).to_have_text(list(names))


def test_search_shows_the_right_rows_and_total_until_cleared(small, visit, address):
    page = visit(address(small))
    search(page, "  müLLer ")
    expect_names(page, "CAFE MULLER", "Café Müller")
    assert total(page) == Decimal("9.75")
    expect(page.get_by_role("status")).to_have_text("2 expenses · $9.75")
    page.get_by_role("button", name="Clear").click()
    assert listed(page) == (5, Decimal("1196.75"))
    expect(page.get_by_role("searchbox")).to_have_value("")
    assert page.url == address(small)


def test_each_further_control_narrows_the_rows(small, visit):
    page = visit(small.url())
    search(page, "cafe")
    page.get_by_text("More filters").click()
    page.get_by_label("Look in").select_option("name")
    expect_names(page, "Le Café", "CAFE MULLER", "Café Müller")
    page.get_by_label("Match").select_option("begins")
    expect_names(page, "CAFE MULLER", "Café Müller")
    page.get_by_label("Purpose").select_option("personal")
    expect_names(page, "Café Müller")
    page.get_by_role("button", name="Clear").click()
    page.get_by_label("Food", exact=True).check()
    page.get_by_label("Uncategorized").check()
    expect_names(page, "CAFE MULLER", "Café Müller", "Zoo")
    page.get_by_label("At least").fill("5.25")
    expect_names(page, "CAFE MULLER", "Zoo")
    page.get_by_label("At most").fill("5.25")
    expect_names(page, "CAFE MULLER")


def test_typing_is_debounced_but_enter_is_not(small, visit):
    page = visit(small.url())
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.get_by_role("searchbox").press_sequentially("zoo")
    assert listed(page).count == 5
    page.clock.run_for(1000)
    assert listed(page).count == 1
    page.get_by_role("searchbox").fill("muller")
    page.keyboard.press("Enter")
    assert listed(page).count == 2


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago", "Europe/London"])
def test_a_date_range_includes_both_ends_in_any_zone(small, visit, zone):
    page = visit(small.url(), timezone_id=zone)
    page.get_by_label("From").fill("2025-03-01")
    page.get_by_label("To", exact=True).fill("2025-03-31")
    expect(page.locator(".row .field-date")).to_have_text(["Mar 31, 2025", "Mar 1, 2025"])
    expect(page.locator(".month")).to_have_text(["March 2025 $1,205.25"])


def test_the_menu_and_the_column_heads_sort(small, visit):
    page = visit(small.url())
    orders = {
        "Oldest first": ["Café Müller", "Maple Court", "CAFE MULLER", "Le Café", "Zoo"],
        "Highest first": ["Maple Court", "Zoo", "CAFE MULLER", "Café Müller", "Le Café"],
        "Lowest first": ["Le Café", "Café Müller", "CAFE MULLER", "Zoo", "Maple Court"],
    }
    for label, names in orders.items():
        page.get_by_label("Sort").select_option(label=label)
        expect_names(page, *names)
    head = page.locator("th.field-name")
    head.get_by_role("button").click()
    expect(head).to_have_attribute("aria-sort", "ascending")
    head.get_by_role("button").click()
    assert column(page, "name")[:3] == ["Zoo", "Maple Court", "Le Café"]
    expect(page.get_by_label("Sort")).to_have_value("name desc")


def test_reload_back_and_a_shared_link_restore_the_filter(small, visit, address):
    page = visit(address(small))
    search(page, "mu")
    search(page, "muller")
    page.get_by_label("Sort").select_option("amountLowest")
    expect_names(visit(page.url), "Café Müller", "CAFE MULLER")
    page.reload()
    expect_names(page, "Café Müller", "CAFE MULLER")
    expect(page.get_by_role("searchbox")).to_have_value("muller")
    page.go_back()
    expect_names(page, "CAFE MULLER", "Café Müller")
    page.go_back()
    expect(page.locator(".row")).to_have_count(5)


def test_a_link_within_the_page_keeps_the_filter(small, visit):
    page = visit(small.url())
    set_fragment(page, "content")
    search(page, "zoo")
    page.go_back()
    expect(page.locator(".row")).to_have_count(5)
    search(page, "zoo")
    set_fragment(page, "content")
    page.reload()
    wait_until_ready(page)
    expect_names(page, "Zoo")


def test_nonsense_in_the_fragment_is_ignored(small, visit):
    nonsense = "from=x&to=2025-02-31&min=NaN&sort=constructor&in=%&block=none&group=1"
    page = visit(small.url(f"report.html#{nonsense}"))
    expect_names(page, "Le Café", "CAFE MULLER", "Maple Court", "Café Müller", "Zoo")
    expect(page.locator("[data-filter-description]")).to_be_empty()


def test_what_does_not_follow_the_filter_says_so(small, visit):
    page = visit(small.url("compared.html"))
    expect(page.locator(".unfiltered:visible")).to_have_count(0)
    search(page, "maple")
    expect(page.locator(".unfiltered:visible")).to_have_count(3)
