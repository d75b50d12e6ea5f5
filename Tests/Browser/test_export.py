"""An exported page, opened from disk with nothing beside it."""

from decimal import Decimal

import pytest
from locking import SECRET, unlock
from playwright.sync_api import expect
from reading import downloaded_rows, listed, search, total, wait_until_ready
from sites import Row, report


@pytest.mark.parametrize("is_encrypted", [False, True], ids=["plain", "encrypted"])
def test_an_export_filters_and_downloads_by_itself(make_site, new_page, tmp_path, is_encrypted):
    rows = [Row(amount=2)] * 250 + [Row("2025-01-01", 7.25, "Café </script><!--<script>")]
    blocks = report("summary", "chart\nby: month", "expenses")
    links = "[Receipt](paid.txt) [More](other.md)"
    settings = "publish: {encrypt: true}" if is_encrypted else ""
    site = make_site(rows, settings, report=blocks + links, other="Text")
    site.write("content/paid.txt", "Paid in full")
    site.write("static/custom.css", ":root { --bar: rgb(1, 2, 3); } /* </style> */")
    file = tmp_path / "100% mine.html"
    site.run("export", "report", "--output", file, env=SECRET)

    page = new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(file.as_uri())
    if is_encrypted:
        unlock(page)
    wait_until_ready(page)
    assert listed(page) == (251, Decimal("507.25"))
    expect(page.locator(".bar").first).to_have_css("fill", "rgb(1, 2, 3)")
    search(page, "cafe")
    assert total(page) == Decimal("7.25")
    assert [row["amount"] for row in downloaded_rows(page)] == ["7.25"]
    with page.expect_download() as pending:
        page.get_by_role("link", name="Receipt").click()
    assert pending.value.path().read_text() == "Paid in full"
    expect(page.get_by_role("link", name="More")).to_have_count(0)
    assert [url for url in requests if not url.startswith(("data:", "blob:"))] == [file.as_uri()]
