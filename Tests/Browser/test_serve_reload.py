"""`serve` reloads the open page."""

import sqlite3
from contextlib import closing

import pytest
from locking import PASSPHRASE, unlock
from playwright.sync_api import expect
from previewing import serving
from reading import scroll_through, wait_until_ready
from sites import WRITTEN_NAMES, Row, report

BROKEN = report("expenses", predicate="amout == '<img src=x>'")


@pytest.fixture
def site(make_site):
    return make_site([Row()] * 500 + [Row(name="Other")], index=report("summary", "expenses"))


def test_every_kind_of_change_reloads_the_page(site, visit):
    with serving(site) as preview:
        page = visit(preview.url + "#q=shop")
        site.write("content/index.md", report("summary", "expenses", title="Edited"))
        expect(page.locator("h1")).to_have_text("Edited")

        site.write("saved.tmp", report("summary", "expenses", title="Rename"))
        (site.root / "saved.tmp").replace(site.root / "content/index.md")
        expect(page.locator("h1")).to_have_text("Rename")

        site.write("templates/menu.mustache", "<p>Own menu of {{site.title}}</p>")
        expect(page.locator("header")).to_contain_text("Own menu")

        site.write("expense-site.yml", "builtInPages: false\ntitle: Ours\n")
        expect(page.locator("header")).to_have_text("Own menu of Ours")

        site.insert([Row(amount=1)])
        expect(page.locator(".total")).to_have_text("$5,001.00")

        with closing(sqlite3.connect(site.database, isolation_level=None)) as database:
            database.execute("PRAGMA journal_mode = WAL")
            # By the second change the database's own file is at rest, and only its log grows.
            for total in ("$5,002.00", "$5,003.00"):
                database.execute("UPDATE expenses SET amount = amount + 1 WHERE id = 1")
                expect(page.locator(".total")).to_have_text(total)
    assert not site.public.exists()


def test_a_reload_keeps_the_filter_and_a_place_below_the_first_batch(site, visit):
    with serving(site) as preview:
        page = visit(preview.url + "#q=shop")
        scroll_through(page, 400)
        page.locator(".row").nth(300).scroll_into_view_if_needed()
        top = page.evaluate("scrollY")
        site.write("content/index.md", report("summary", "expenses", title="Edited"))
        expect(page.locator("h1")).to_have_text("Edited")
        wait_until_ready(page)
        expect(page.locator(".row").nth(300)).to_be_in_viewport()
        assert page.evaluate("scrollY") == top
        expect(page.get_by_role("searchbox")).to_have_value("shop")


def test_a_failed_build_shows_its_error_as_text_and_recovers(site, visit):
    with serving(site) as preview:
        before = visit(preview.url + "#q=other")
        site.write("content/index.md", BROKEN)
        expect(before.get_by_role("alert")).to_contain_text("there is no field 'amout'")
        after = visit(preview.url + "#q=other")
        for page in (before, after):
            expect(page.locator("pre")).to_contain_text("<img src=x>")
            assert page.locator("img").count() == 0
        site.write("content/index.md", report("summary", "expenses", title="Mended"))
        for page in (before, after):
            expect(page.locator("h1")).to_have_text(["Mended"])
            expect(page.locator(".total")).to_have_text("$10.00")


def test_it_starts_with_broken_settings_and_recovers(site, visit):
    site.write("expense-site.yml", "titel: Ours\n")
    with serving(site) as preview:
        page = visit(preview.url)
        expect(page.locator("pre")).to_contain_text("titel")
        site.write("expense-site.yml", "builtInPages: false\n")
        expect(page.locator(".total")).to_have_text("$5,010.00")


def test_serve_obeys_publish_as_it_changes(make_site, visit, monkeypatch):
    monkeypatch.setenv("EXPENSE_SITE_PASSPHRASE", PASSPHRASE)
    rows = [Row(name="Clinic", category="Health"), Row(notes="Secret")]
    site = make_site(rows, report=report("expenses"))
    with serving(site) as preview:
        page = visit(preview.url + "report.html")
        expect(page.locator(".row")).to_have_count(2)
        assert preview.request("/report.rows.js").status == 200

        site.add_pages("publish: {predicate: category != 'Health', hide: [notes], encrypt: true}")
        expect(page).to_have_title("Locked")
        assert preview.request("/report.rows.js").status == 404
        unlock(page)
        expect(page.locator(WRITTEN_NAMES)).to_have_text(["Shop"])
        assert "Clinic" not in page.content()
        assert "Secret" not in page.content()
