"""The filter's controls, and its state in the URL."""

from decimal import Decimal

import pytest
from playwright.sync_api import expect
from reading import column, listed, open_chip, search, set_fragment, total, wait_until_ready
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
    open_chip(page, "More filters")
    page.get_by_label("Look in").select_option("name")
    expect_names(page, "Le Café", "CAFE MULLER", "Café Müller")
    page.get_by_label("Match").select_option("begins")
    expect_names(page, "CAFE MULLER", "Café Müller")
    page.get_by_label("Purpose").select_option("personal")
    expect_names(page, "Café Müller")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Clear").click()
    open_chip(page, "Category")
    page.get_by_label("Food", exact=True).check()
    page.get_by_label("Uncategorized").check()
    expect_names(page, "CAFE MULLER", "Café Müller", "Zoo")
    open_chip(page, "More filters")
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
    open_chip(page, "Period")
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
    open_chip(page, "More filters")
    for label, names in orders.items():
        page.get_by_label("Sort").select_option(label=label)
        expect_names(page, *names)
    head = page.locator("th.field-merchant")
    head.get_by_role("button").click()
    expect(head).to_have_attribute("aria-sort", "ascending")
    head.get_by_role("button").click()
    assert column(page, "name")[:3] == ["Zoo", "Maple Court", "Le Café"]
    expect(page.get_by_label("Sort")).to_have_value("merchant desc")


def test_reload_back_and_a_shared_link_restore_the_filter(small, visit, address):
    page = visit(address(small))
    search(page, "mu")
    search(page, "muller")
    open_chip(page, "More filters")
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
    expect(page.locator(".unfiltered:visible")).to_have_count(2)
    expect(page.locator(".summary .change")).to_be_hidden()


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("5,25", ["CAFE MULLER"]),
        ("5.25", ["CAFE MULLER"]),
        ("$1,200.00", ["Maple Court"]),
        ("1.200,00", ["Maple Court"]),
        ("20", ["Le Café"]),
        ("4,5", ["Café Müller"]),
    ],
)
def test_search_finds_amounts_with_either_mark(small, visit, text, names):
    page = visit(small.url())
    search(page, text)
    expect_names(page, *names)


def test_a_slash_goes_to_the_search(small, visit):
    page = visit(small.url())
    page.keyboard.type("/zoo/")
    expect(page.get_by_role("searchbox")).to_have_value("zoo/")


def test_a_preset_sets_the_period(small, visit):
    page = visit(small.url())
    open_chip(page, "Period")
    page.get_by_role("button", name="March 2025").click()
    expect_names(page, "CAFE MULLER", "Maple Court")
    expect(page.locator(".chip.is-set summary")).to_have_text("Period")
    expect(page.get_by_label("From")).to_have_value("2025-03-01")


def test_chips_take_any_of_their_values_and_all_of_each_other(home, visit):
    page = visit(home.url())
    open_chip(page, "Tags")
    page.get_by_role("checkbox", name="work").check()
    page.get_by_role("checkbox", name="Untagged").check()
    either = "('work' IN tags OR tags.@count == 0)"
    assert listed(page).count == home.query(either)["count"]
    open_chip(page, "Category")
    page.get_by_role("checkbox", name="Food", exact=True).check()
    answer = home.query(f"{either} AND category UNDER 'Food'")
    assert answer["count"] > 0
    assert listed(page) == (answer["count"], Decimal(answer["total"]))
