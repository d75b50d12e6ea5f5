"""Both programs' scripts do the same to a page, word for word."""

import pytest
from comparing import assert_same
from household import BLOCKS, household
from reading import download, set_fragment
from sites import report

FRAGMENTS = [
    "q=cafe&sort=amountLowest",
    "q=tr&match=begins&purpose=business&sort=name+desc",
    "q=Stra&in=name&match=begins&from=2024-03-01&to=2025-01-31&sort=dateOldest",
    "q=o&in=notes&min=-5&max=70.5&purpose=personal&sort=category+asc",
    "category=Food:Coffee&category=Home&category=",
    "q=nothing",
    "block=block-2&group=gone&sort=nonsense&match=nonsense",
    "",
]
FIGURES_TO_CLICK = 25

# The clipboard is kept in a variable, and the list is kept from growing as the page scrolls.
HOLD_STILL = """
    navigator.clipboard.writeText = async (text) => { window.copied = text; };
    IntersectionObserver.prototype.observe = () => {};
"""
SNAPSHOT = """() => {
    const copy = document.querySelector("[data-action=report]");
    copy.click();
    const html = document.querySelector("main").cloneNode(true);
    // This button has another label for a moment after each click.
    html.querySelector("[data-action=report]").remove();
    // The order of attributes is nothing that a reader meets.
    const tags = [...html.querySelectorAll("*")].map((element) => {
        const attributes = [...element.attributes].map(({ name, value }) => `${name}=${value}`);
        return [element.localName, ...attributes.sort()].join(" ");
    });
    const controls = new URLSearchParams(new FormData(document.querySelector("form.filter")));
    return [location.hash, controls, window.copied, html.textContent, ...tags].join("\\n");
}"""
CLICK_FIGURE = """([turn, turns]) => {
    const figures = document.querySelectorAll("[data-measure=total] button, .mark");
    const figure = figures[Math.floor(((figures.length - 1) * turn) / (turns - 1))];
    figure.dispatchEvent(new MouseEvent("click", { bubbles: true }));
}"""


@pytest.mark.parametrize(
    "settings", ["", "locale: en_IN\ncurrency: JPY"], ids=["dollars", "yen in lakhs"]
)
def test_same_page_after_each_change_of_the_filter(twins, visit, settings):
    def snapshots(site):
        site.insert(household(250))
        site.add_pages(settings, report=report(*BLOCKS))
        page = visit(site.build().url())
        page.evaluate(f"() => {{ {HOLD_STILL} }}")
        seen = {}
        for fragment in FRAGMENTS:
            set_fragment(page, fragment)
            seen[f"#{fragment}"] = page.evaluate(SNAPSHOT)
        seen["CSV"] = download(page).read_bytes()
        for turn in range(FIGURES_TO_CLICK):
            page.evaluate(CLICK_FIGURE, [turn, FIGURES_TO_CLICK])
            seen[f"figure {turn}"] = page.evaluate(SNAPSHOT)
        return seen

    assert_same(snapshots(twins.released), snapshots(twins.new))
