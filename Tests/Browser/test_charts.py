"""Charts hold up with awkward data."""

import pytest
from reading import scrolls_sideways, set_fragment
from sites import Row, report

LONG = ["W" * 60, "Wholesale Mechanical and Maritime Merchandise of Westminster", "寿" * 60]
TEN_YEARS = [f"{year}-{month:02}-05" for year in range(2015, 2026) for month in range(1, 13)][6:126]
CASES = {
    "one row": [Row()],
    "net refunds": [
        *[Row("2025-01-05", 30)] * 3,
        Row("2025-02-05", -4500, "Back"),
        Row(amount=-20, category="Home"),
    ],
    "outlier": [
        *[Row(f"2025-0{month}-05", 3) for month in range(1, 6)],
        Row(amount=98765432109.87, name="Yacht"),
    ],
    "120 months": [Row(date, amount) for amount, date in enumerate(TEN_YEARS)],
    "long labels": [
        Row(f"2025-0{month}-05", 12345, name=text, category=text, notes=text)
        for month, text in enumerate(LONG, start=1)
    ],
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
COMPARED_CHARTS = [
    "chart\nby: day\nperiod: 2025-03..2025-04\ncompare: previous",
    "chart\nby: name\nperiod: 2025-03..2025-04\ncompare: previous",
]

# Describes each label that leaves the window or covers another.
FAULTS = """() => [...document.querySelectorAll(".chart")].flatMap((chart) => {
    // An HTML label's element is wider than its text, so the text itself is measured.
    function measure(element) {
        const range = document.createRange();
        range.selectNodeContents(element);
        const box = (element instanceof SVGElement ? element : range).getBoundingClientRect();
        return { text: element.textContent, box };
    }
    function visible(selector) {
        const labels = [...chart.querySelectorAll(selector)].map(measure);
        return labels.filter(({ box }) => box.width > 0);
    }
    function overlap(a, b) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        return across > 0.5 && down > 0.5;
    }

    for (const value of chart.querySelectorAll(".mark text")) value.style.display = "inline";
    const labels = visible(
        ".axis text, .labels text, .bar-label, .bar-value, .bar-change, .legend li",
    );
    const faults = [];
    for (const { text, box } of [...labels, ...visible(".mark text")]) {
        if (box.left < 0 || box.right > innerWidth) faults.push(`clips ${text}`);
    }
    for (const [index, label] of labels.entries()) {
        for (const other of labels.slice(0, index)) {
            if (overlap(label.box, other.box)) faults.push(`has ${label.text} over ${other.text}`);
        }
    }
    if (chart.matches(".upright") && visible(".labels text").length === 0) {
        faults.push("has no time labels");
    }
    return faults.map((fault) => `${chart.id} ${fault}`);
})"""


@pytest.mark.parametrize("case", CASES)
def test_labels_never_overlap_or_clip(make_site, visit, case):
    blocks = ["summary", *CHARTS, *COMPARED_CHARTS, "table\nby: name", "expenses"]
    site = make_site(CASES[case], report=report(*blocks))
    page = visit(site.build().url())
    assert page.locator(".chart svg").count() >= len(CHARTS)
    # As built, redrawn, and redrawn with no rows. At 680 px the wide layout has just begun.
    for fragment in ("", "max=1e14", "q=nothing"):
        set_fragment(page, fragment)
        for width in (360, 680, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            assert page.evaluate(FAULTS) == [], (fragment, width)
            assert not scrolls_sideways(page), (fragment, width)


def test_a_page_with_no_rows_says_so(make_site, visit):
    page = visit(make_site([Row()], report=report(*CHARTS, period="this month")).build().url())
    assert page.locator(".content").inner_text() == "No expenses this month."


def test_a_small_refund_does_not_cost_a_whole_step(make_site, visit):
    rows = [Row("2025-01-05", 500), Row("2025-02-05", -3)]
    page = visit(make_site(rows, report=report("chart\nby: month", "expenses")).build().url())
    for fragment in ("", "q=shop"):
        set_fragment(page, fragment)
        assert page.locator(".axis text").all_text_contents() == ["$0", "$200", "$400", "$600"]
        assert page.locator(".bar").nth(1).bounding_box()["height"] >= 1
