"""Keyboard, pointer and touch."""

import pytest
from playwright.sync_api import expect
from reading import PHONE, listed, money


def tab_to(page, target):
    for _ in range(150):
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
    figure = marks.nth(1).locator("tspan").text_content()
    expect(page.locator(".tooltip:visible")).to_contain_text(figure)
    page.keyboard.press("Enter")
    assert listed(page).total == money(figure)
    expect(marks.nth(1)).to_be_focused()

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
    expect(page.locator(".tooltip:visible")).to_contain_text(mark.locator("tspan").text_content())
    assert listed(page).count == 500
    mark.locator(".bar").tap()
    expect(page.locator("[data-rows-count]")).to_contain_text(mark.locator("tspan").text_content())


def test_without_a_filter_a_bar_links_to_its_month(demo, visit):
    page = visit(demo.url("index.html"))
    page.locator(".mark .bar").first.click()
    expect(page).to_have_url(demo.url("months/2024-07.html#category=Home"))


def test_a_chip_works_by_keyboard(home, visit):
    page = visit(home.url())
    chip = page.locator("[data-facet=tags] summary")
    tab_to(page, chip)
    page.keyboard.press("Enter")
    tab_to(page, page.get_by_role("checkbox", name="work"))
    page.keyboard.press("Space")
    assert listed(page).count == home.query("'work' IN tags")["count"]
    page.keyboard.press("Escape")
    expect(page.locator(".chip[open]")).to_have_count(0)
    expect(chip).to_be_focused()


def test_the_tooltip_is_at_the_pointer_with_every_series_and_the_total(demo, visit):
    page = visit(demo.url("years/2024.html"))
    bar = page.locator(".mark[data-group='5'] .bar").first
    bar.hover()
    tooltip = page.locator(".tooltip:visible")
    *series, whole = map(money, tooltip.locator("span + span").all_inner_texts())
    answer = demo.query("date BETWEEN {'2024-06-01', '2024-06-30'}")
    assert len(series) > 3
    assert sum(series) == whole == money(answer["total"])
    assert abs(tooltip.bounding_box()["x"] - bar.bounding_box()["x"]) < 100


def test_a_click_filters_the_other_blocks_and_the_figure_stays_in_place(demo, visit):
    page = visit(demo.url("years/2024.html"), viewport={"width": 1280, "height": 500})
    bar = page.locator(".mark[data-group='5'] .bar").first
    bar.scroll_into_view_if_needed()
    before = bar.bounding_box()
    figure = page.locator(".mark[data-group='5'] tspan").first.text_content()
    bar.click()
    assert bar.bounding_box() == pytest.approx(before, abs=2)
    expect(page.locator(".summary .total")).to_have_text(figure)
    expect(page.locator(".groups tfoot [data-measure=total]")).to_have_text(figure)


def test_clicks_in_two_blocks_both_hold(demo, visit):
    page = visit(demo.url("months/2025-03.html"))
    page.locator(".lying li", has_text="Food").locator(".bar-value button").click()
    page.locator(".groups tr", has_text="Other").locator("[data-measure=total] button").click()
    both = listed(page)
    assert listed(visit(page.url)) == both
    page.locator(".lying li", has_text="Food").locator(".bar-value button").click()
    assert 0 < both.count < listed(page).count


def test_the_axis_follows_a_date_filter(demo, visit):
    page = visit(demo.url("years/2024.html#from=2024-04-01&to=2024-06-30"))
    expect(page.locator(".labels:visible text")).to_have_text(["Apr 2024", "May 2024", "Jun 2024"])
    page.get_by_role("button", name="Clear").click()
    expect(page.locator(".labels:visible")).to_contain_text("Dec")
