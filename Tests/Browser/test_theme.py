"""The demo's pages: accessible, fit for a phone, small and self-contained."""

import gzip
from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import pytest
from playwright.sync_api import expect
from reading import PHONE, go_to, scrolls_sideways, violations
from sites import Row, report

GENERATED = ["months/2025-03.html", "years/2024.html", "categories/food/coffee.html"]
LOOKS = {
    "light": {"color_scheme": "light"},
    "dark": {"color_scheme": "dark"},
    "light phone": {"color_scheme": "light", "viewport": PHONE},
    "dark phone": {"color_scheme": "dark", "viewport": PHONE},
}
# Rows are alike but for their class, and axe is slow on hundreds of them.
REMOVE_MOST_ROWS = """() => {
    const laterMonths = ".rows tbody:nth-of-type(n + 3)";
    const laterRows = ":is(.row:not(.large, .refund), .frame tbody tr):nth-child(n + 7)";
    for (const part of document.querySelectorAll(`${laterMonths}, ${laterRows}`)) part.remove();
}"""


def pages(site):
    """Every top-level page, and one of each generated kind."""
    return sorted(file.name for file in site.public.glob("*.html")) + GENERATED


@pytest.mark.parametrize("options", LOOKS.values(), ids=LOOKS)
def test_axe_finds_nothing(demo, new_page, options):
    page = new_page(**options)
    faults = []
    for name in [*pages(demo), "years/2025.html#min=100&category=Home"]:
        go_to(page, demo.url(name))
        page.evaluate(REMOVE_MOST_ROWS)
        faults += [f"{name}: {violation}" for violation in violations(page)]
    for opener in page.locator(".chip summary, .tabs button:visible").all()[::-1]:
        opener.click()
        faults += [f"{opener.inner_text()}: {violation}" for violation in violations(page)]
        page.keyboard.press("Escape")
    assert faults == []


def test_no_page_scrolls_sideways_or_asks_outside_the_site(demo, new_page, hosted):
    page = new_page(viewport=PHONE)
    requests = []
    responses = []
    page.on("request", lambda request: requests.append(request.url))
    page.on("response", lambda response: responses.append(response))
    for name in pages(demo):
        go_to(page, hosted(demo, name))
        assert not scrolls_sideways(page), name
    assert hosted(demo, "index.html") in requests
    assert [url for url in requests if not url.startswith(hosted(demo, ""))] == []
    assert [response.url for response in responses if response.status >= 400] == []


def test_a_page_forbids_other_origins_robots_and_referrers(demo, visit):
    page = visit(demo.url("index.html"))
    policy = page.locator("meta[http-equiv=Content-Security-Policy]").get_attribute("content")
    assert policy.startswith("default-src 'none';")
    assert "unsafe" not in policy
    assert "noindex" in page.locator("meta[name=robots]").get_attribute("content")
    assert page.locator("meta[name=referrer]").get_attribute("content") == "no-referrer"


def test_a_phones_first_screen_shows_the_total_its_change_and_a_chart(demo, visit):
    page = visit(demo.url("index.html"), viewport=PHONE)
    expect(page.locator(".summary .total")).to_be_in_viewport(ratio=1)
    expect(page.locator(".summary .change")).to_be_in_viewport(ratio=1)
    expect(page.locator(".lines").first).to_be_in_viewport(ratio=0.9)


def test_a_phones_first_screen_of_the_expenses_shows_a_row(demo, visit):
    page = visit(demo.url("expenses.html"), viewport=PHONE)
    row = page.locator(".row").first.bounding_box()
    assert row["y"] + row["height"] <= page.locator(".tabs").bounding_box()["y"]


@pytest.mark.parametrize("width", [700, 1000])
def test_long_figures_stay_within_their_card(demo, visit, width):
    page = visit(demo.url("index.html"), viewport={"width": width, "height": 800})
    page.evaluate("for (const a of document.querySelectorAll('.tiles a')) a.append('\\u00a0$US')")
    assert not scrolls_sideways(page)


def test_the_overview_fits_two_screens(demo, visit):
    page = visit(demo.url("index.html"), viewport={"width": 1280, "height": 900})
    assert page.evaluate("document.documentElement.scrollHeight") <= 1800


def test_a_phone_has_four_tabs_and_the_rest_behind_more_even_without_script(demo, visit):
    page = visit(demo.url("index.html"), viewport=PHONE, java_script_enabled=False)
    expect(page.locator(".tabs > *")).to_have_text(
        ["Overview", "Expenses", "Months", "Budget", "More"]
    )
    expect(page.locator(".menu")).to_be_hidden()
    page.get_by_role("button", name="More").press("Enter")
    page.locator(".menu").get_by_role("link", name="Cash flow").click()
    expect(page).to_have_url(demo.url("cashflow.html"))


@pytest.mark.parametrize("depth", ["", "a/b/c/"])
def test_the_page_for_a_wrong_address_is_styled_and_leads_home(demo, new_page, hosted, depth):
    page = new_page()
    wrong = hosted(demo, f"{depth}nothing.html")
    page.route(wrong, lambda route: route.fulfill(status=404, path=demo.public / "404.html"))
    page.goto(wrong)
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 245, 241)")
    expect(page.get_by_role("link")).to_have_attribute("href", hosted(demo, "index.html"))


def test_a_comparison_fits_a_phone(demo, visit):
    frame = visit(demo.url("this-year.html"), viewport=PHONE).locator(".frame")
    assert frame.evaluate("(frame) => frame.scrollWidth <= frame.clientWidth")


def test_a_wide_pivot_scrolls_in_its_frame_with_the_first_column_pinned(demo, visit):
    frame = visit(demo.url("pivot.html"), viewport=PHONE).locator(".frame")
    head = frame.locator("tbody th").first
    before = head.bounding_box()["x"]
    assert frame.evaluate("(frame) => { frame.scrollLeft = 400; return frame.scrollLeft; }") == 400
    assert head.bounding_box()["x"] == before


def test_breadcrumbs_lead_up_the_categories(demo, visit):
    page = visit(demo.url("categories/food/coffee.html"))
    page.get_by_label("Breadcrumbs").get_by_role("link", name="Food").click()
    expect(page).to_have_url(demo.url("categories/food.html"))


def test_custom_css_restyles_through_variables(make_site, visit):
    site = make_site([Row()], report=report("chart"))
    site.write("static/custom.css", ":root { --bar: rgb(1, 2, 3); }")
    expect(visit(site.build().url()).locator(".bar").first).to_have_css("fill", "rgb(1, 2, 3)")


def test_the_dashboard_with_all_it_loads_is_under_50_kb_gzipped(demo, new_page):
    page = new_page()
    files = []
    page.on("request", lambda request: files.append(Path(url2pathname(urlparse(request.url).path))))
    go_to(page, demo.url("index.html"))
    assert {file.suffix for file in files} == {".html", ".css", ".js"}
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) < 50_000
