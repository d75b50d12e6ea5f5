#!/usr/bin/env python3
"""Times the filter of a built site in Chromium, from disk."""

import argparse
import shutil
from pathlib import Path
from statistics import median
from typing import NamedTuple

from playwright.sync_api import sync_playwright

# A timer that is set in an animation frame runs once that frame has been painted.
PRELUDE = """
window.painted = () => new Promise((resolve) =>
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
window.ready = new Promise((resolve, reject) => new MutationObserver((_, observer) => {
    if (document.querySelector("main.has-failed")) reject(new Error("The rows did not load."));
    if (!document.querySelector("main.is-ready")) return;
    observer.disconnect();
    resolve(painted());
}).observe(document, { subtree: true, attributeFilter: ["class"] }));
"""

# Enter applies what was typed at once, so the debounce is not counted.
CHANGE = """async ({ control, value }) => {
    const form = document.querySelector("form.filter");
    form.elements[control].closest("details")?.setAttribute("open", "");
    form.elements[control].focus();
    await new Promise((resolve) => setTimeout(resolve, 300));
    const start = performance.now();
    const end = painted();
    form.elements[control].value = value;
    form.requestSubmit();
    return await end - start;
}"""


class Change(NamedTuple):
    """A value to put into one of the filter's controls."""

    control: str
    value: str


class Timing(NamedTuple):
    milliseconds: float
    change: Change


# Each control is cleared again before the next is tried.
CHANGES = [
    *[Change("q", text) for text in ("c", "cafe", "market", "e", "")],
    *[Change("from", day) for day in ("2020-01-01", "2024-06-01", "")],
    *[Change("min", amount) for amount in ("20", "")],
    *[Change("sort", order) for order in ("amountHighest", "amountLowest", "dateOldest", "")],
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the output folder of a build")
    parser.add_argument(
        "--page", default="expenses.html", help="a page with a filter (default: %(default)s)"
    )
    parser.add_argument(
        "--runs", type=int, default=5, help="how often to load it (default: %(default)s)"
    )
    arguments = parser.parse_args()
    file = (arguments.site / arguments.page).resolve()
    if not file.is_file():
        parser.error(f"there is no {file}")

    loads: list[float] = []
    timings: list[Timing] = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(arguments.runs):
            page = browser.new_page()
            page.add_init_script(PRELUDE)
            page.goto(file.as_uri())
            if not page.locator("form.filter").count():
                parser.error(f"{arguments.page} has no filter")
            loads.append(page.evaluate("ready"))
            rows = page.locator("[data-rows-count]").first.text_content()
            for change in CHANGES:
                timings.append(Timing(page.evaluate(CHANGE, change._asdict()), change))
            page.close()

    repaint = median(timing.milliseconds for timing in timings)
    slowest = max(timings)
    control, value = slowest.change
    print(f"{arguments.page}: {rows}")
    print(f"Until the filter can be used: median {median(loads):.0f} ms")
    print(f"From a change to the repaint: median {repaint:.0f} ms")
    print(f"The slowest change: {slowest.milliseconds:.0f} ms, for {control}={value}")


if __name__ == "__main__":
    main()
