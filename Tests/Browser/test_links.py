"""Every figure that is a link leads to rows that add up to it."""

import pytest
from reading import go_to, listed, money
from sites import Row, report

# The address of each linked figure, with the figure. A bar, a table's row and a legend's entry have
# theirs beside the link.
LINKED_FIGURES = """() => [...document.querySelectorAll(".block a[href]")].flatMap((link) => {
    const holder = link.closest(
        ".mark, dd.total, td[data-measure=total], .bars li, .legend li, .groups tbody tr");
    const inside = holder?.querySelectorAll("tspan, [data-measure=total]") ?? [];
    const figure = [...inside].at(-1) ?? holder;
    const isIncome = link.closest(".tiles dd")?.previousElementSibling?.textContent === "Income";
    const spent = link.closest(".budgets li")?.querySelector(".budget-figures");
    const text = (isIncome ? link : figure)?.textContent ?? spent?.textContent.split(" ")[0];
    return text ? [[new URL(link.getAttribute("href"), location.href).href, text]] : [];
})"""
CLICK_EACH_FIGURE = """() => {
    const figures = document.querySelectorAll("[data-measure=total] button, .mark");
    return [...figures].map((figure) => {
        const click = () => figure.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        const shown = (figure.querySelector("tspan") ?? figure).textContent;
        click();
        const [, listed] = document.querySelector("[data-rows-count]").textContent.split(" · ");
        click();
        return [shown, listed];
    });
}"""


def follow_every_figure(page, url):
    """Returns how many there were."""
    go_to(page, url)
    figures = {tuple(figure) for figure in page.evaluate(LINKED_FIGURES)}
    for address, figure in sorted(figures):
        go_to(page, address)
        there = page.locator(".summary .total").first
        assert money(there.inner_text()) == money(figure), address
        if page.locator("form.filter").count():
            assert listed(page).total == money(figure), address
    return len(figures)


@pytest.mark.parametrize(
    ("name", "least"), [("index", 90), ("budget", 8), ("payees", 20), ("categories", 20)]
)
def test_each_link_finds_its_total(demo, new_page, name, least):
    assert follow_every_figure(new_page(), demo.url(f"{name}.html")) >= least


@pytest.mark.parametrize("name", ["months/2025-03", "months/2025-06", "categories/food"])
def test_on_a_page_with_rows_each_figure_lists_its_own(demo, visit, name):
    figures = visit(demo.url(f"{name}.html")).evaluate(CLICK_EACH_FIGURE)
    assert len(figures) > 15
    assert [pair for pair in figures if money(pair[0]) != money(pair[1])] == []


def test_awkward_groups_lead_to_their_rows(make_site, new_page):
    rows = [
        Row("2025-03-01", 1, "A&B = #1 + 50%", "Food"),
        Row("2025-03-02", 2, None, "Food:Tea"),
        Row("2025-03-03", 4, "Unknown", "Foodstuff", tags="a, b"),
        Row("2025-04-04", 8, "Ünï", None, tags="b"),
        Row("2025-04-05", 16, "Zoo", "Uncategorized"),
        Row(None, 32, "Zoo", "Food:Tea:Green"),
    ]
    tables = [f"table\nby: {by}" for by in ("name", "category", "tags", "month")]
    folded = ["chart\nby: name\ntop: 2", "table\ndepth: 2\ncolumns: month"]
    site = make_site(rows, report=report(*tables, *folded), all=report("summary", "expenses"))
    assert follow_every_figure(new_page(), site.build().url()) > 15


def test_a_rows_merchant_category_and_account_are_links(demo, visit):
    for field in ("merchant", "category", "account"):
        page = visit(demo.url("expenses.html"))
        link = page.locator(f".row .field-{field} a").first
        text = link.inner_text()
        with page.expect_navigation():
            link.click()
        go_to(page, page.url)
        assert (
            text.split(" › ")[-1]
            in page.locator("h1, [data-filter-description]").all_inner_texts()[field == "merchant"]
        )
