"""An encrypted site, as its reader meets it."""

import re
import shutil
import unicodedata
from decimal import Decimal

import pytest
from locking import PASSPHRASE, SECRET, expect_locked, expect_open, lock_button, submit, unlock
from playwright.sync_api import expect
from reading import (
    PHONE,
    downloaded_rows,
    listed,
    scrolls_sideways,
    search,
    violations,
    wait_until_ready,
)
from sites import WRITTEN_NAMES, Row, Site, report

PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="31" height="9"/>'


@pytest.fixture(scope="module")
def sealed(make_site):
    site = make_site(
        [
            Row("2025-02-03", 4.5, "Café </script><!--"),
            Row("2025-03-01", 1200, "Maple Court", "Home"),
        ],
        "publish: {encrypt: true}",
        index="---\ntitle: Home\n---\n[Receipt](<reçu 1.txt>) ![Scan](scan.svg)",
        report=report("summary", "expenses"),
        months=report("expenses", title="Months", each="month"),
    )
    site.write("content/reçu 1.txt", "Paid in full")
    site.write("content/scan.svg", PICTURE)
    return site.build(env=SECRET)


@pytest.fixture
def spare(sealed, tmp_path):
    """A copy that a test may damage."""
    shutil.copytree(sealed.public, tmp_path / "public")
    return Site(tmp_path)


def test_one_unlock_serves_for_links_filter_back_and_csv(sealed, visit, address):
    page = visit(address(sealed) + "#q=maple")
    unlock(page, remember=page.url.startswith("file:"))
    wait_until_ready(page)
    expect(page).to_have_title(re.compile("^Report"))
    assert listed(page) == (1, Decimal(1200))
    search(page, "cafe")
    assert [row["name"] for row in downloaded_rows(page)] == ["Café </script><!--"]

    page.get_by_label("Pages").get_by_role("link", name="Months").click()
    page.locator("table").get_by_role("link", name="Mar").click()
    expect(page.locator(WRITTEN_NAMES)).to_have_text(["Maple Court"])
    assert re.search(r"/months/[0-9a-f]{24}\.html$", page.url)
    page.go_back()
    expect(page).to_have_title(re.compile("^Months"))
    page.go_back()
    expect(page.get_by_role("searchbox")).to_have_value("cafe")


def test_linked_files_and_images_are_decrypted(sealed, visit, address):
    page = visit(address(sealed, "index.html"))
    unlock(page)
    expect(page.get_by_alt_text("Scan")).to_have_js_property("naturalWidth", 31)
    with page.expect_download() as pending:
        page.get_by_role("link", name="Receipt").click()
    assert pending.value.path().read_text() == "Paid in full"
    assert pending.value.suggested_filename.endswith("u 1.txt")


def test_the_key_is_kept_only_as_far_as_the_reader_asks(sealed, visit, address):
    page = visit(address(sealed))
    unlock(page)
    is_on_disk = page.url.startswith("file:")
    assert page.evaluate("localStorage.length") == 0
    assert page.evaluate("sessionStorage.length") == (0 if is_on_disk else 1)
    other = page.context.new_page()
    other.goto(page.url)
    expect_locked(other)


def test_lock_forgets_a_remembered_key_in_every_tab_and_behind_back(sealed, visit, address):
    page = visit(address(sealed))
    unlock(page, remember=True)
    other = page.context.new_page()
    other.goto(page.url)
    expect_open(other)
    page.get_by_label("Pages").get_by_role("link", name="Months").click()
    expect(page).to_have_title(re.compile("^Months"))
    lock_button(page).click()
    expect_locked(page)
    expect(other).to_have_title("Locked")
    page.go_back()
    expect_locked(page)
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_a_wrong_passphrase_may_be_tried_again(sealed, visit, hosted):
    page = visit(hosted(sealed, "") + "#100%")
    submit(page, PASSPHRASE.upper())
    expect(page.get_by_role("alert")).to_contain_text("not the passphrase")
    submit(page, unicodedata.normalize("NFD", PASSPHRASE))
    page.keyboard.press("Enter")
    expect_open(page)


def test_an_altered_page_is_called_damaged(spare, visit):
    file = spare.public / "report.html"
    file.write_text(file.read_text().replace('"data":"', '"data":"AAAA'))
    page = visit(spare.url())
    submit(page)
    expect(page.get_by_role("alert")).to_contain_text("damaged")


def test_a_page_that_is_cut_short_or_misplaced_says_so_at_once(spare, visit):
    whole = (spare.public / "report.html").read_text()
    spare.write("public/report.html", whole[:-500])
    spare.write("public/index.html", whole)
    for name in ["report.html", "index.html"]:
        page = visit(spare.url(name))
        expect(page.get_by_role("alert")).to_contain_text("damaged")
        expect(page.get_by_label("Passphrase")).to_be_disabled()


def test_a_missing_linked_file_is_called_damaged(spare, visit):
    shutil.rmtree(spare.public / "files")
    page = visit(spare.url("index.html"))
    unlock(page)
    page.get_by_role("link", name="Receipt").click()
    expect(page.locator(".content")).to_contain_text("damaged")


def test_without_webcrypto_the_page_asks_for_https(sealed, new_page):
    page = new_page()
    page.add_init_script("delete Crypto.prototype.subtle")
    page.goto(sealed.url())
    expect(page.get_by_role("alert")).to_contain_text("https://")
    expect(page.get_by_label("Passphrase")).to_be_disabled()


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_form_and_the_opened_page_pass_axe_on_a_phone(sealed, visit, scheme):
    page = visit(sealed.url(), color_scheme=scheme, viewport=PHONE)
    submit(page, "wrong")
    expect(page.get_by_role("alert")).not_to_be_empty()
    assert violations(page) == []
    assert not scrolls_sideways(page)
    unlock(page)
    wait_until_ready(page)
    assert violations(page) == []
    assert not scrolls_sideways(page)
