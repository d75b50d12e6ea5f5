"""Money fields, sections and receipts, under the filter and on paper."""

import subprocess

import pytest
from locking import SECRET, unlock
from reading import (
    PHONE,
    downloaded_rows,
    go_to,
    scroll_through,
    search,
    set_fragment,
    wait_until_ready,
)
from sites import Site, report

SETTINGS = """locale: de_DE
currency: EUR
rates: {USD: 0.9}
fields:
  rate: {as: percent}
  net: {is: amount / (1 + rate), as: money}
  vat: {is: amount - net, as: money}
  due: {is: date + 30 days}
  receipt: {as: file}
"""
LIST = """expenses
fields: [date, name, receipt, km, due, rate, net, vat, originalAmount, amount]
sections: category"""
BLOCKS = [
    "summary\nshow: vat",
    "table\nshow: [net, vat, total, average]\nsort: name",
    "table\nby: currency\nshow: [originalAmount, vat]\nsort: name",
    "chart\nshow: net",
    LIST,
]


def make(folder, count):
    site = Site(folder)
    site.execute(
        "expenses.sqlite",
        f"""CREATE TABLE expenses AS
        WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < {count})
        SELECT i AS id, date('2024-01-01', i || ' days') AS date,
          i * 7919 % 150000 / 100.0 AS amount,
          iif(i % 5, 'Papier und Tinte', 'Zebra Druck') AS name, 'Group ' || (i % 3) AS category,
          iif(i % 7, 'EUR', 'USD') AS currency,
          iif(i % 11, iif(i % 2, 0.19, 0.07), NULL) AS rate, i * 1.5 AS km,
          'bill-' || i || '.pdf' AS receipt FROM n""",
    )
    for number in range(1, count + 1):
        site.write(f"receipts/bill-{number}.pdf", f"receipt {number}")
    narrowed = report(*BLOCKS, predicate="name CONTAINS 'Zebra'")
    site.add_pages(SETTINGS, report=report(*BLOCKS), narrowed=narrowed, index=report(LIST))
    return site


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return make(tmp_path_factory.mktemp("fields"), 260).build()


def figures(page):
    cells = "[data-measure], .month > *, .row td, .closing > *"
    return [" ".join(text.split()) for text in page.locator(cells).all_text_contents()]


def test_the_filter_gives_what_a_build_of_the_same_rows_does(site, visit):
    page = visit(site.url())
    search(page, "zebra")
    scroll_through(page, 52)
    built = visit(site.url("narrowed.html"), java_script_enabled=False)
    assert figures(page) == figures(built)
    assert not page.get_by_text("This ignores the filter").first.is_visible()
    assert {len(row["net"].split(".")[1]) for row in downloaded_rows(page) if row["net"]} == {2}


def test_sorting_keeps_the_sections(site, visit):
    page = visit(site.url())
    headings = page.locator(".month").all_text_contents()
    set_fragment(page, "sort=net desc")
    scroll_through(page, 260)
    assert page.locator(".month").all_text_contents() == headings
    first = page.locator("tbody:has(.row)").first.locator(".row .field-net").all_text_contents()
    nets = [float(text[:-2].replace(".", "").replace(",", ".")) for text in first if text]
    assert nets == sorted(nets, reverse=True)


@pytest.mark.parametrize("viewport", [PHONE, {"width": 700, "height": 900}])
def test_no_number_breaks_across_lines(site, visit, viewport):
    page = visit(site.url(), viewport=viewport)
    lines = page.eval_on_selector_all(
        ".row :is(.number, .field-amount):not(:empty)",
        """(cells) => cells.map((cell) => {
            const range = document.createRange();
            range.selectNode(cell.lastChild);
            return range.getClientRects().length;
        })""",
    )
    assert set(lines) == {1}


def saved_receipt(page, number):
    """Follows the link of a row that only the script draws."""
    search(page, f"bill-{number}.")
    with page.expect_download() as pending:
        page.locator(".row .files a").click()
    return pending.value.path().read_text()


def test_an_encrypted_site_and_an_export_give_their_receipts(tmp_path, new_page):
    site = make(tmp_path, 12)
    site.run("export", "report", "--encrypt", "--output", "mail.html", env=SECRET)
    site.write("expense-site.yml", site.read("expense-site.yml") + "publish: {encrypt: true}")
    for url in ((tmp_path / "mail.html").as_uri(), site.build(env=SECRET).url()):
        page = new_page()
        go_to(page, url)
        unlock(page)
        wait_until_ready(page)
        assert saved_receipt(page, 7) == "receipt 7"


def test_ninety_rows_of_ten_columns_print_on_three_pages(tmp_path, visit):
    page = visit(make(tmp_path, 90).build().url("index.html"))
    page.pdf(path=tmp_path / "out.pdf", format="A4")
    text = subprocess.check_output(["pdftotext", "-layout", tmp_path / "out.pdf", "-"], text=True)
    pages = text.split("\f")[:-1]
    assert len(pages) <= 3
    for number, printed in enumerate(pages, 1):
        assert "Receipt" in printed
        assert f"{number}/{len(pages)}" in printed.replace(" ", "")
    assert "Total" in pages[-1]
    assert "Large" not in text
