"""The list of rows: batches, heads and messages."""

from decimal import Decimal

from playwright.sync_api import expect
from reading import column, listed, money, scroll_through, search, wait_until_ready
from sites import Row, report


def test_rows_arrive_in_batches_under_one_head_a_month(home, visit, address):
    page = visit(address(home))
    assert page.locator(".row").count() == 200
    scroll_through(page, 500)
    assert column(page, "name") == [row["name"] or "Unknown" for row in home.query()["rows"]]
    subtotals = [money(text) for text in page.locator(".month span + span").all_inner_texts()]
    months = home.query("date != nil", "--by", "month")["groups"]
    undated = home.query("date == nil")
    assert subtotals == [Decimal(group["total"]) for group in [*reversed(months), undated]]
    expect(page.locator(".rows-message")).to_be_empty()


def test_a_month_head_sticks_to_the_top(home, visit):
    for width in (360, 1280):
        page = visit(home.url(), viewport={"width": width, "height": 640})
        month = page.locator(".rows tbody").nth(2)
        month.locator(".row").nth(5).evaluate("(row) => row.scrollIntoView()")
        assert abs(month.locator("th").bounding_box()["y"]) < 1


def test_later_rows_use_the_sites_own_template(make_site, visit):
    site = make_site([Row()] * 250, report=report("expenses"))
    site.write(
        "templates/rows/row.mustache",
        '<tr class="row own">{{#cells}}<td>{{text}}</td>{{/cells}}</tr>',
    )
    page = visit(site.build().url())
    scroll_through(page, 250)
    assert page.locator(".own").count() == 250


def test_large_rows_and_refunds_are_marked_in_words(make_site, visit):
    rows = [Row(amount=amount) for amount in (-5, 50.01, 50)]
    page = visit(make_site(rows, "highlightAbove: 50", report=report("expenses")).build().url())
    assert column(page, "amount") == ["$50.00", "Large $50.01", "Refund -$5.00"]


def test_no_match_has_a_message(home, visit):
    page = visit(home.url())
    search(page, "no such payee")
    expect(page.get_by_text("No expenses match this filter.")).to_be_visible()
    assert listed(page) == (0, 0)
    expect(page.locator(".row")).to_have_count(0)
    assert "NaN" not in page.locator("main").inner_html()


def test_loading_has_a_message_and_keeps_what_was_typed(home, new_page, hosted):
    page = new_page()
    held = []
    page.route("**/*.rows.js*", lambda route: held.append(route))
    page.goto(hosted(home), wait_until="domcontentloaded")
    expect(page.locator(".rows-message")).to_contain_text("Loading")
    page.get_by_role("searchbox").fill("joe")
    expect(page.get_by_role("status")).to_contain_text("Loading")
    held[0].continue_()
    wait_until_ready(page)
    assert set(column(page, "name")) == {"Trader Joe's"}


def test_a_failure_to_load_has_a_message(home, new_page, hosted):
    for fail in (lambda route: route.abort(), lambda route: route.fulfill(body="")):
        page = new_page()
        page.route("**/*.rows.js*", fail)
        page.goto(hosted(home))
        expect(page.get_by_role("status")).to_contain_text("could not be loaded")
        expect(page.get_by_role("searchbox")).to_be_disabled()
        assert page.locator(".row").count() == 200


def test_without_javascript_every_figure_and_chart_is_there(home, visit):
    page = visit(home.url(), java_script_enabled=False)
    selector = "[data-measure], .chart text"
    figures = page.locator(selector).all_text_contents()
    assert len(figures) > 100
    assert figures == visit(home.url()).locator(selector).all_text_contents()
    expect(page.locator(".bar").first).to_be_visible()
    expect(page.locator(".filter")).to_be_hidden()
    expect(page.get_by_text("Download CSV")).to_be_hidden()
    expect(page.get_by_text("These are the first 200 of 500.")).to_be_visible()
