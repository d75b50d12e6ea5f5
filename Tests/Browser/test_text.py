"""Awkward text: markup, formulas, and letters with unusual cases."""

import json
from urllib.parse import urlencode

from household import EVERY_BLOCK
from reading import column, download, downloaded_rows, search, set_fragment, wait_until_ready
from sites import report, row

MARKUP = "</script><img src=x onerror=document.title='run'>"
WORDS = [
    *["Straße", "STRASSE", "ẞ", "İstanbul", "ıslak", "ISLAK", "ﬁn", "Ǆ", "ŉ", "ǰ", "ſ", "\u212a", "Cafe\u0301"],
    *["Øre", "ore", "Łódź", "œuf", "Việt", "ΟΔΟΣ", "οδός", "ᾳ", "µm", "μm", "Йод", "иод", "ёж", "Ꭰꭰ", "և"],
    *["がっこう", "か", "한글", "하", "कुल", "कल", "שָׁלוֹם", "ＡＢ", "❤️"],
]


def test_markup_in_a_payee_stays_text(make_site, visit, address):
    rows = [row(name=MARKUP, category=MARKUP, notes=MARKUP, tags=MARKUP, amount=500)] * 2
    page = visit(address(make_site(rows, report=EVERY_BLOCK).build()))
    assert column(page, "name") == [MARKUP] * 2
    search(page, MARKUP)
    page.locator(".bar-value button").first.click()
    assert column(page, "name") == column(page, "notes") == [MARKUP] * 2
    assert page.locator("img").count() == 0
    assert page.title() != "run"


def test_search_folds_letters_as_a_predicate_does(make_site, visit):
    site = make_site([row(name=word) for word in WORDS], report=report("expenses"))
    needles = [*WORDS, "ss", "i", "σ", "ι", "fi", "o", "k", "ab", "s"]
    for index, needle in enumerate(needles):
        predicate = f"name CONTAINS[cd] {json.dumps(needle, ensure_ascii=False)}"
        site.write(f"content/n{index}.md", report("expenses", predicate=predicate, nav="false"))
    page = visit(site.build().url())
    found, expected = {}, {}
    for index, needle in enumerate(needles):
        set_fragment(page, urlencode({"q": needle, "in": "name"}))
        found[needle] = column(page, "name")
        expected[needle] = page.evaluate(
            """(html) => [...new DOMParser().parseFromString(html, "text/html").querySelectorAll(".row .field-name")]
                .map((cell) => cell.textContent)""",
            (site.public / f"n{index}.html").read_text(encoding="utf-8").split("<body>")[1],
        )
    assert len(found["STRASSE"]) == 2
    assert found == expected


def test_the_csv_suits_a_spreadsheet_and_holds_no_formula(make_site, visit):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)"]
    plain = ['Say "hi", Zoë', "two\nlines", "a;=1"]
    rows = [row(name=name, amount=1234.5) for name in formulas + plain] + [row(amount=-0.05)]
    page = visit(make_site(rows, "locale: de_DE", report=report("expenses", sort="dateOldest")).build().url())
    assert download(page).read_bytes().startswith(b"\xef\xbb\xbfdate,name,category,amount\r\n")
    saved = downloaded_rows(page)
    assert [own["name"] for own in saved] == [f"'{name}" for name in formulas] + plain + ["Shop"]
    assert [own["amount"] for own in saved[-2:]] == ["1234.50", "-0.05"]


def test_a_page_may_carry_its_own_rows(make_site, new_page):
    site = make_site([row(name="One"), row(name="Two")], report=report("expenses")).build()
    script, html = site.public / "report.rows.js", site.public / "report.html"
    text = script.read_text()
    data = f'<script type="application/json" id="row-data">{text[text.index("{") : text.rindex("}") + 1]}</script>'
    html.write_text(html.read_text().replace("</body>", f"{data}</body>"))
    script.unlink()
    page = new_page()
    page.goto(site.url())
    wait_until_ready(page)
    search(page, "two")
    assert column(page, "name") == ["Two"]
