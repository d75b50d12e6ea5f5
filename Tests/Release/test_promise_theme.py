"""Templates, scripts and pages that the release wrote with `init` keep working, in any mix."""

import shutil
from decimal import Decimal

import pytest
from household import EVERY_BLOCK, household
from locking import SECRET, unlock
from playwright.sync_api import expect
from reading import (
    block,
    downloaded_rows,
    listed,
    money,
    scroll_through,
    search,
    set_fragment,
    total,
    wait_until_ready,
)
from sites import files_in

# What the filter of `assert_filter_works` selects.
SEARCHED = "name CONTAINS[cd] 'cafe'"
NARROWED = f"{SEARCHED} AND date >= '2024-03-01' AND amount >= 5 AND category UNDER 'Food'"
NARROWING_FRAGMENT = "q=cafe&in=name&from=2024-03-01&min=5&category=Food&sort=amountHighest"


@pytest.fixture(scope="module")
def written(make_twins):
    """The release's site of the household, with the theme and the built-in pages written out."""
    site = make_twins().released
    site.insert(household(250))
    site.run("init", "--templates", "--pages")
    site.write("content/report.md", EVERY_BLOCK)
    return site


@pytest.fixture(scope="module")
def answers(written):
    """The count and total that the release gives for each predicate."""
    queries = {predicate: written.query(predicate) for predicate in (SEARCHED, NARROWED)}
    return {key: (query["count"], Decimal(query["total"])) for key, query in queries.items()}


def assert_filter_works(page, answers):
    """Does a little of everything that the script does, so that each of its files runs."""
    scroll_through(page, 201)
    page.get_by_text("More filters").click()
    page.get_by_label("Look in").select_option("name")
    search(page, "cafe")
    assert listed(page) == answers[SEARCHED]

    set_fragment(page, NARROWING_FRAGMENT)
    count, amount = answers[NARROWED]
    assert listed(page) == (count, amount)
    assert total(page) == amount
    amounts = [Decimal(row["amount"]) for row in downloaded_rows(page)]
    assert amounts == sorted(amounts, reverse=True)
    assert sum(amounts) == amount

    figure = block(page, "Payees").locator("tbody tr", has_text="Café Müller").locator("button")
    picked = money(figure.first.inner_text())
    figure.first.click()
    assert 0 < picked < amount
    assert listed(page).total == picked

    page.locator("th.field-category button").click()
    expect(page.locator("th.field-category")).to_have_attribute("aria-sort", "ascending")
    page.evaluate("() => { navigator.clipboard.writeText = async (text) => { copied = text }; }")
    page.get_by_role("button", name="Copy as report").click()
    assert "CONTAINS[cd]" in page.evaluate("copied")


def site_with(twins, written, paths, settings=""):
    """The new program's site of one report, with only these of the released templates."""
    shutil.copy(written.database, twins.new.database)
    twins.new.add_pages(settings, report=EVERY_BLOCK)
    for path in paths:
        twins.new.write(path, written.read(path))
    return twins.new


def test_the_released_theme_and_pages_build_and_filter(twins, written, answers, visit):
    shutil.copytree(written.root, twins.released.root, dirs_exist_ok=True)
    twins.upgrade()
    released, new = (site.attempt("build") for site in twins)
    assert new.returncode == 0, new.stderr
    assert new.stderr.count("warning:") <= released.stderr.count("warning:"), new.stderr
    assert files_in(twins.released.public).keys() <= files_in(twins.new.public).keys()
    assert_filter_works(visit(twins.new.url()), answers)


@pytest.mark.parametrize("fields", ["notes, account", "name, category, tags, isBusiness"])
def test_the_released_theme_and_pages_build_with_hidden_fields(twins, written, fields):
    shutil.copytree(written.root, twins.released.root, dirs_exist_ok=True)
    (twins.released.root / "content/report.md").unlink()
    twins.released.write("expense-site.yml", f"publish: {{hide: [{fields}]}}\n")
    twins.upgrade()
    released, new = (files_in(site.build().public) for site in twins)
    assert released.keys() <= new.keys()
    hidden_text = b"flat white" if "notes" in fields else b"Trader Joe"
    assert [path for path, content in new.items() if hidden_text in content] == []


def test_each_released_script_works_among_the_new_ones(
    make_twins, written, answers, visit, subtests
):
    scripts = sorted((written.root / "templates/scripts").iterdir())
    assert scripts
    for script in scripts:
        with subtests.test(script.name):
            site = site_with(make_twins(), written, [f"templates/scripts/{script.name}"])
            page = visit(site.build().url())
            assert_filter_works(page, answers)
            page.close()


@pytest.mark.parametrize("path", ["templates/unlock/unlock.js", "templates/locked.mustache"])
def test_a_released_part_of_the_lock_still_opens(twins, written, answers, visit, path):
    site = site_with(twins, written, [path], "publish: {encrypt: true}").build(env=SECRET)
    page = visit(site.url())
    unlock(page)
    wait_until_ready(page)
    assert_filter_works(page, answers)
