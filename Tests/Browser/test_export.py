"""An exported page, opened from disk with nothing beside it."""

from decimal import Decimal

import pytest
from locking import SECRET, unlock
from playwright.sync_api import expect
from reading import downloaded_rows, listed, search, total, wait_until_ready
from sites import report, row


@pytest.mark.parametrize("is_encrypted", [False, True], ids=["plain", "encrypted"])
def test_an_export_filters_and_downloads_by_itself(make_site, new_page, tmp_path, is_encrypted):
    rows = [row(amount=2)] * 250 + [row("2025-01-01", 7.25, "Café </script><!--<script>")]
    text = report("summary", "chart\nby: month", "expenses") + "[Receipt](paid.txt) [More](other.md)"
    site = make_site(rows, f"publish: {{encrypt: {str(is_encrypted).lower()}}}", report=text, other="Text")
    site.write("content/paid.txt", "Paid in full")
    site.write("static/custom.css", ":root { --bar: rgb(1, 2, 3); } /* </style> */")
    file = tmp_path / "100% mine.html"
    site.run("export", "report", "--output", file, env=SECRET)

    page, requests = new_page(), []
    page.on("request", lambda request: request.url.startswith(("data:", "blob:")) or requests.append(request.url))
    page.goto(file.as_uri())
    if is_encrypted:
        unlock(page)
    wait_until_ready(page)
    assert listed(page) == (251, Decimal("507.25"))
    expect(page.locator(".bar").first).to_have_css("fill", "rgb(1, 2, 3)")
    search(page, "cafe")
    assert total(page) == Decimal("7.25")
    assert [own["amount"] for own in downloaded_rows(page)] == ["7.25"]
    with page.expect_download() as pending:
        page.get_by_role("link", name="Receipt").click()
    assert pending.value.path().read_text() == "Paid in full"
    expect(page.get_by_role("link", name="More")).to_have_count(0)
    assert requests == [file.as_uri()]
