"""Charts hold up with awkward data."""

import pytest
from reading import scrolls_sideways, set_fragment
from sites import report, row

LONG = ["W" * 60, "Wholesale Mechanical and Maritime Merchandise of Westminster", "寿" * 60]
CASES = {
    "one row": [row()],
    "net refunds": [row("2025-01-05", 30)] * 3 + [row("2025-02-05", -4500, "Back"), row(amount=-20, category="Home")],
    "outlier": [row(f"2025-0{month}-05", 3) for month in range(1, 6)] + [row(amount=98765432109.87, name="Yacht")],
    "120 months": [row(f"{2015 + (index + 6) // 12}-{(index + 6) % 12 + 1:02}-05", index) for index in range(120)],
    "long labels": [row(f"2025-0{index + 1}-05", 12345, name, name, name) for index, name in enumerate(LONG)],
}
CHARTS = [
    "chart\nby: month",
    "chart\nby: week",
    "chart\nby: quarter\nsplit: category",
    "chart\nby: month\ntype: line\ncumulative: true",
    "chart\nby: weekday",
    "chart\nby: name",
    "chart\nby: category\nsplit: name",
]

FAULTS = """() => [...document.querySelectorAll(".chart")].flatMap((chart) => {
    const boxes = (selector) => [...chart.querySelectorAll(selector)].map((element) => {
        const range = document.createRange();
        range.selectNodeContents(element);
        const box = (element instanceof SVGElement ? element : range).getBoundingClientRect();
        return { text: element.textContent, box };
    }).filter(({ box }) => box.width > 0);
    for (const value of chart.querySelectorAll(".mark text")) value.style.display = "inline";
    const labels = boxes(".axis text, .labels text, .bar-label, .bar-value, .bar-change, .legend li");
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 0.5
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 0.5;
    return [
        ...[...labels, ...boxes(".mark text")].filter(({ box }) => box.left < 0 || box.right > innerWidth)
            .map(({ text }) => `${chart.id} clips ${text}`),
        ...labels.flatMap((a, index) => labels.slice(0, index).filter((b) => meet(a.box, b.box))
            .map((b) => `${chart.id} has ${a.text} over ${b.text}`)),
        ...(chart.matches(".upright") && !boxes(".labels text").length ? [`${chart.id} has no time labels`] : []),
    ];
})"""


@pytest.mark.parametrize("case", CASES)
def test_labels_never_overlap_or_clip(make_site, visit, case):
    compared = [f"chart\nby: {by}\nperiod: 2025-03..2025-04\ncompare: previous" for by in ("day", "name")]
    site = make_site(CASES[case], report=report("summary", *CHARTS, *compared, "table\nby: name", "expenses"))
    page = visit(site.build().url())
    assert page.locator(".chart svg").count() >= len(CHARTS)
    # As built, redrawn, and redrawn with no rows. 680 px is just past the change to the wide layout.
    for fragment in ("", "max=1e14", "q=nothing"):
        set_fragment(page, fragment)
        for width in (360, 680, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(FAULTS) == [], (fragment, width)
            assert not scrolls_sideways(page), (fragment, width)


def test_a_page_with_no_rows_says_so(make_site, visit):
    page = visit(make_site([row()], report=report(*CHARTS, period="this month")).build().url())
    assert page.locator(".content").inner_text() == "No expenses this month."


def test_a_small_refund_does_not_cost_a_whole_step(make_site, visit):
    rows = [row("2025-01-05", 500), row("2025-02-05", -3)]
    page = visit(make_site(rows, report=report("chart\nby: month", "expenses")).build().url())
    for fragment in ("", "q=shop"):
        set_fragment(page, fragment)
        assert page.locator(".axis text").all_text_contents() == ["$0", "$200", "$400", "$600"]
        assert page.locator(".bar").nth(1).bounding_box()["height"] >= 1
