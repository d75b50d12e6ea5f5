"""The script's figures are those of `query` and of the HTML."""

import json
import random
import re
from decimal import Decimal
from urllib.parse import urlencode

import pytest
from household import BLOCKS, EVERY_BLOCK, household
from reading import block, downloaded_rows, listed, money, scroll_through, set_fragment, total
from sites import report

SORTS = ["dateNewest", "dateOldest", "amountHighest", "amountLowest", "name asc", "category desc"]


def random_filter(pick):
    """The parameters of a fragment, and a predicate that means the same."""
    text, field = pick.choice(["cafe", "É", "STRASSE", "'s", "寿", "o", "tri"]), pick.choice(["", "", "name"])
    match = pick.choice(["", "", "begins"])
    test = f"{'BEGINSWITH' if match else 'CONTAINS'}[cd] {json.dumps(text, ensure_ascii=False)}"
    fields = [field] if field else ["name", "category", "notes", "ANY tags"]
    first, last = f"2024-0{pick.randint(1, 9)}-15", f"2025-0{pick.randint(1, 5)}-28"
    least, most = pick.choice([-20, 0, 12.5]), pick.choice([60.25, 5000])
    paths = pick.sample(["Food", "Food:Coffee", "Home", "Home:Repairs", ""], 2)
    choices = [
        ([("q", f" {text} "), ("in", field), ("match", match)], " OR ".join(f"{name} {test}" for name in fields)),
        ([("from", first)], f"date >= '{first}'"),
        ([("to", last)], f"date <= '{last}'"),
        ([("min", least), ("max", most)], f"amount BETWEEN {{{least}, {most}}}"),
        (
            [("category", path) for path in paths],
            " OR ".join(f"category UNDER '{path}'" if path else "category == nil" for path in paths),
        ),
        pick.choice([([("purpose", "business")], "isBusiness"), ([("purpose", "personal")], "NOT isBusiness")]),
    ]
    chosen = [choice for choice in choices if pick.random() < 0.45] or choices[:1]
    return [pair for pairs, _ in chosen for pair in pairs], " AND ".join(f"({test})" for _, test in chosen)


def test_random_filters_give_what_query_gives(home, visit, address, request):
    page = visit(address(home))
    pick = random.Random(request.node.callspec.id)
    for sort in SORTS:
        params, predicate = random_filter(pick)
        set_fragment(page, urlencode([*params, ("sort", sort)]))
        answer = home.query(predicate, "--sort", sort)
        assert total(page) == Decimal(answer["total"]), predicate
        assert listed(page) == (answer["count"], Decimal(answer["total"])), predicate

        keys = ["date", "amount", "name", "category", "notes"]
        saved = [[("" if own[key] is None else own[key]) for key in keys] for own in answer["rows"]]
        assert [[own[key] for key in keys] for own in downloaded_rows(page)] == saved, (predicate, sort)

        lines = [line.split("\t") for line in block(page, "Payees").locator("tbody tr").all_inner_texts()]
        shown = {name.strip(): (money(amount), money(count)) for name, amount, count, *_ in lines if money(count)}
        groups = home.query(predicate, "--by", "name")["groups"]
        assert shown == {group["key"]: (Decimal(group["total"]), group["count"]) for group in groups}, predicate


DRAWN = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    const names = ["x", "y", "width", "height", "cy", "x1", "x2", "y1", "y2", "points"];
    return {
        text: all("[data-measure], [data-rows-count], .chart text, .chart title").map((own) => own.textContent),
        labels: all(".mark").map((mark) => mark.ariaLabel),
        rows: all(".rows tbody tr").slice(0, 120).map((own) => own.outerHTML),
        geometry: all(".chart svg, .chart svg *").flatMap((own) => names.map((name) => own.getAttribute(name))).join(),
    };
}"""


@pytest.mark.parametrize(
    ("locale", "currency"), [("en_US", "USD"), ("de_DE", "EUR"), ("en_IN", "INR"), ("ja_JP", "JPY"), ("fr_CH", "CHF")]
)
def test_with_no_filter_the_script_draws_what_the_html_holds(make_site, visit, locale, currency):
    compared = [f"chart\nby: {by}\ncompare: last year" for by in ("month", "name", "month\ntype: line")]
    site = make_site(
        household(),
        f"locale: {locale}\ncurrency: {currency}",
        report=EVERY_BLOCK,
        compared=report("summary\ncompare: last year", *compared, *BLOCKS[1:], period=2025),
    ).build()
    for name in ("report.html", "compared.html"):
        page = visit(site.url(name))
        html = page.evaluate(DRAWN)
        set_fragment(page, "q=cafe")
        assert page.evaluate(DRAWN)["geometry"] != html["geometry"]
        set_fragment(page, "")
        scroll_through(page, 120)
        script = page.evaluate(DRAWN)

        numbers = [
            [float(n) for n in re.findall(r"-?[\d.]+(?:e-?\d+)?", own.pop("geometry"))] for own in (script, html)
        ]
        assert script == html
        assert numbers[0] == pytest.approx(numbers[1], abs=0.002)


def test_a_click_on_any_figure_lists_rows_that_add_up_to_it(home, visit):
    page = visit(home.url("report.html#q=e"))
    results = page.evaluate(
        """() => [...document.querySelectorAll("[data-measure=total] button, .mark")].reverse()
            .filter((figure, index) => index % 3 === 0 || figure.closest(".summary"))
            .map((figure) => {
                const shown = (figure.querySelector("tspan") ?? figure).textContent;
                figure.dispatchEvent(new MouseEvent("click", { bubbles: true }));
                return [shown, document.querySelector("[data-rows-count]").textContent];
            })"""
    )
    assert len(results) > 30
    assert [(shown, line) for shown, line in results if money(shown) != money(line.split(" · ")[1])] == []
