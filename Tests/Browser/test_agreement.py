"""The script's figures are those of `query` and of the HTML."""

import json
import random
import re
from decimal import Decimal
from typing import NamedTuple
from urllib.parse import urlencode

import pytest
from household import BLOCKS, EVERY_BLOCK, household
from reading import block, downloaded_rows, listed, money, scroll_through, set_fragment, total
from sites import report

SORTS = ["dateNewest", "dateOldest", "amountHighest", "amountLowest", "name asc", "category desc"]
CSV_FIELDS = ["date", "amount", "name", "category", "notes"]


class Filter(NamedTuple):
    """The parameters of a fragment, and a predicate that means the same."""

    parameters: list[tuple[str, object]]
    predicate: str


def random_search(chance):
    text = chance.choice(["cafe", "É", "STRASSE", "'s", "寿", "o", "tri"])
    field = chance.choice(["", "", "name"])
    match = chance.choice(["", "", "begins"])
    operator = "BEGINSWITH[cd]" if match else "CONTAINS[cd]"
    literal = json.dumps(text, ensure_ascii=False)
    fields = [field] if field else ["name", "category", "notes", "ANY tags"]
    return Filter(
        [("q", f" {text} "), ("in", field), ("match", match)],
        " OR ".join(f"{name} {operator} {literal}" for name in fields),
    )


def random_categories(chance):
    paths = chance.sample(["Food", "Food:Coffee", "Home", "Home:Repairs", ""], 2)
    tests = [f"category UNDER '{path}'" if path else "category == nil" for path in paths]
    return Filter([("category", path) for path in paths], " OR ".join(tests))


def random_filter(chance):
    """About half of the controls, each with a random value."""
    first = f"2024-0{chance.randint(1, 9)}-15"
    last = f"2025-0{chance.randint(1, 5)}-28"
    least = chance.choice([-20, 0, 12.5])
    most = chance.choice([60.25, 5000])
    purposes = [
        Filter([("purpose", "business")], "isBusiness"),
        Filter([("purpose", "personal")], "NOT isBusiness"),
    ]
    controls = [
        random_search(chance),
        Filter([("from", first)], f"date >= '{first}'"),
        Filter([("to", last)], f"date <= '{last}'"),
        Filter([("min", least), ("max", most)], f"amount BETWEEN {{{least}, {most}}}"),
        random_categories(chance),
        chance.choice(purposes),
    ]
    chosen = [control for control in controls if chance.random() < 0.45] or controls[:1]
    return Filter(
        [parameter for control in chosen for parameter in control.parameters],
        " AND ".join(f"({control.predicate})" for control in chosen),
    )


def csv_cells(rows):
    """The cells that the download and `query` have in common. A CSV has no null."""
    return [[row[field] or "" for field in CSV_FIELDS] for row in rows]


def payees_on_show(page):
    """The total and count of each payee that has rows."""
    payees = {}
    for line in block(page, "Payees").locator("tbody tr").all_inner_texts():
        name, amount, count, *_ = line.split("\t")
        if money(count) > 0:
            payees[name.strip()] = (money(amount), money(count))
    return payees


def test_random_filters_give_what_query_gives(home, visit, address, request):
    page = visit(address(home))
    chance = random.Random(request.node.callspec.id)
    counts = []
    for sort in SORTS:
        parameters, predicate = random_filter(chance)
        set_fragment(page, urlencode([*parameters, ("sort", sort)]))
        answer = home.query(predicate, "--sort", sort)
        counts.append(answer["count"])
        assert total(page) == Decimal(answer["total"]), predicate
        assert listed(page) == (answer["count"], Decimal(answer["total"])), predicate
        assert csv_cells(downloaded_rows(page)) == csv_cells(answer["rows"]), (predicate, sort)

        groups = home.query(predicate, "--by", "name")["groups"]
        payees = {group["key"]: (Decimal(group["total"]), group["count"]) for group in groups}
        assert payees_on_show(page) == payees, predicate
    # Filters that select nothing, or everything, would agree too easily.
    assert sum(0 < count < 500 for count in counts) > len(counts) / 2


DRAWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const measures = ["x", "y", "width", "height", "cy", "x1", "x2", "y1", "y2", "points"];
    const texts = all("[data-measure], [data-rows-count], .chart text, .chart title");
    const sizes = (shape) => measures.map((name) => shape.getAttribute(name));
    return {
        text: texts.map((element) => element.textContent),
        labels: all(".mark").map((mark) => mark.ariaLabel),
        rows: all(".rows tbody tr").slice(0, 120).map((row) => row.outerHTML),
        geometry: all(".chart svg, .chart svg *").flatMap(sizes).join(),
    };
}"""
CURRENCIES = {"en_US": "USD", "de_DE": "EUR", "en_IN": "INR", "ja_JP": "JPY", "fr_CH": "CHF"}


def numbers_in(text):
    return [float(number) for number in re.findall(r"-?[\d.]+(?:e-?\d+)?", text)]


@pytest.mark.parametrize(("locale", "currency"), CURRENCIES.items())
def test_with_no_filter_the_script_draws_what_the_html_holds(make_site, visit, locale, currency):
    comparisons = [
        f"{compared}\ncompare: last year"
        for compared in (
            "summary",
            "chart\nby: month",
            "chart\nby: name",
            "chart\nby: month\ntype: line",
        )
    ]
    site = make_site(
        household(),
        f"locale: {locale}\ncurrency: {currency}",
        report=EVERY_BLOCK,
        compared=report(*comparisons, *BLOCKS[1:], period=2025),
    ).build()
    for name in ("report.html", "compared.html"):
        page = visit(site.url(name))
        built = page.evaluate(DRAWN)
        set_fragment(page, "q=cafe")
        assert page.evaluate(DRAWN)["geometry"] != built["geometry"]
        set_fragment(page, "")
        scroll_through(page, 120)
        redrawn = page.evaluate(DRAWN)

        built_geometry = numbers_in(built.pop("geometry"))
        redrawn_geometry = numbers_in(redrawn.pop("geometry"))
        assert redrawn == built
        assert redrawn_geometry == pytest.approx(built_geometry, abs=0.002)


CLICK_FIGURES = """() => {
    const figures = [...document.querySelectorAll("[data-measure=total] button, .mark")].reverse();
    const some = figures.filter((figure, index) => index % 3 === 0 || figure.closest(".summary"));
    return some.map((figure, index) => {
        const shown = (figure.querySelector("tspan") ?? figure).textContent;
        figure.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        const [, listed] = document.querySelector("[data-rows-count]").textContent.split(" · ");
        // Every other click builds on the one before, in whatever block that was.
        if (index % 2) document.querySelector("[data-action=unpick]").click();
        return { shown, listed };
    });
}"""


def test_a_click_on_any_figure_lists_rows_that_add_up_to_it(home, visit):
    clicks = visit(home.url("report.html#q=e")).evaluate(CLICK_FIGURES)
    assert len({click["shown"] for click in clicks}) > 30
    assert [click for click in clicks if money(click["shown"]) != money(click["listed"])] == []
