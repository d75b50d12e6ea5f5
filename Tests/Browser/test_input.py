"""Keyboard, pointer and touch."""

from playwright.sync_api import expect
from reading import PHONE, listed, money


def tab_to(page, target):
    for _ in range(60):
        page.keyboard.press("Tab")
        if target.evaluate("(element) => element === document.activeElement"):
            return
    raise AssertionError(f"the Tab key never reaches {target}")


def test_the_filter_charts_and_rows_work_by_keyboard(home, visit):
    page = visit(home.url())
    tab_to(page, page.get_by_role("searchbox"))
    page.keyboard.type("cafe\n")
    found = home.query("name CONTAINS[cd] 'cafe' OR notes CONTAINS[cd] 'cafe'")["count"]
    expect(page.get_by_role("status")).to_contain_text(f"{found} expenses")

    marks = page.locator(".upright").first.locator(".mark")
    tab_to(page, marks.first)
    page.keyboard.press("ArrowRight")
    expect(marks.nth(1).locator("text")).to_be_visible()
    page.keyboard.press("Enter")
    assert listed(page).total == money(marks.nth(1).locator("tspan").text_content())
    expect(page.locator(".rows")).to_be_focused()

    tab_to(page, page.locator("th.field-amount button"))
    page.keyboard.press("Space")
    expect(page.locator("th.field-amount")).to_have_attribute("aria-sort", "descending")
    page.get_by_role("button", name="Clear").press("Enter")
    assert listed(page).count == 500
    expect(page.get_by_role("searchbox")).to_be_focused()


def test_a_picked_figure_can_be_let_go_beside_its_rows(home, visit):
    page = visit(home.url("report.html#q=cafe"))
    before = listed(page)
    figure = page.locator(".lying .bar-value button").first
    figure.click()
    assert listed(page).total == money(figure.inner_text())
    assert listed(page).count < before.count
    page.locator(".rows").get_by_role("button", name="List all").click()
    assert listed(page) == before
    expect(page.get_by_role("button", name="List all")).to_be_hidden()


def test_a_bar_shows_its_value_on_hover_without_javascript(home, visit):
    mark = visit(home.url(), java_script_enabled=False).locator(".mark").nth(2)
    expect(mark.locator("text")).to_be_hidden()
    mark.locator(".hit").hover(position={"x": 2, "y": 2})
    expect(mark.locator("text")).to_be_visible()


def test_the_first_tap_shows_a_value_and_the_second_lists_its_rows(home, visit):
    page = visit(home.url(), viewport=PHONE, has_touch=True, is_mobile=True)
    mark = page.locator(".mark").nth(2)
    mark.locator(".bar").tap()
    expect(mark.locator("text")).to_be_visible()
    assert listed(page).count == 500
    mark.locator(".bar").tap()
    expect(page.locator("[data-rows-count]")).to_contain_text(mark.locator("tspan").text_content())


def test_without_a_filter_a_bar_links_to_its_month(demo, visit):
    page = visit(demo.url("index.html"))
    page.locator(".mark .bar").first.click()
    expect(page).to_have_url(demo.url("months/2024-07.html"))
