"""Awkward text: markup, formulas, and letters with unusual cases."""

import json
from urllib.parse import urlencode

from household import EVERY_BLOCK
from reading import column, download, downloaded_rows, search, set_fragment
from sites import WRITTEN_NAMES, Row, report

MARKUP = "</script><img src=x onerror=document.title='run'>"
WORDS = [
    # Latin letters whose other case is longer, or is another letter's.
    *["Straße", "STRASSE", "ẞ", "İstanbul", "ıslak", "ISLAK", "ﬁn", "Ǆ", "ŉ", "ǰ", "ſ", "\u212a"],
    # Accents, and strokes that are not accents.
    *["Cafe\u0301", "Øre", "ore", "Łódź", "œuf", "Việt"],
    # Other scripts that have cases.
    *["ΟΔΟΣ", "οδός", "ᾳ", "µm", "μm", "Йод", "иод", "ёж", "Ꭰꭰ", "և"],
    # Marks that tell words apart, and wide forms.
    *["がっこう", "か", "한글", "하", "कुल", "कल", "שָׁלוֹם", "ＡＢ", "❤️"],
]
NAMES_IN_HTML = """([html, names]) => {
    const page = new DOMParser().parseFromString(html, "text/html");
    return [...page.querySelectorAll(names)].map((cell) => cell.textContent);
}"""


def test_markup_in_a_payee_stays_text(make_site, visit, address):
    rows = [Row(name=MARKUP, category=MARKUP, notes=MARKUP, tags=MARKUP, amount=500)] * 2
    page = visit(address(make_site(rows, report=EVERY_BLOCK).build()))
    assert column(page, "name") == [MARKUP] * 2
    search(page, MARKUP)
    page.locator(".bar-value button").first.click()
    assert column(page, "name") == column(page, "notes") == [MARKUP] * 2
    assert page.locator("img").count() == 0
    assert page.title() != "run"


def test_search_folds_letters_as_a_predicate_does(make_site, visit):
    site = make_site([Row(name=word) for word in WORDS], report=report("expenses"))
    needles = [*WORDS, "ss", "i", "σ", "ι", "fi", "o", "k", "ab", "s"]
    for index, needle in enumerate(needles):
        predicate = f"name CONTAINS[cd] {json.dumps(needle, ensure_ascii=False)}"
        site.write(f"content/n{index}.md", report("expenses", predicate=predicate, nav="false"))
    page = visit(site.build().url())
    found = {}
    expected = {}
    for index, needle in enumerate(needles):
        set_fragment(page, urlencode({"q": needle, "in": "name"}))
        found[needle] = column(page, "name")
        body = site.read(f"public/n{index}.html").split("<body>")[1]
        expected[needle] = page.evaluate(NAMES_IN_HTML, [body, WRITTEN_NAMES])
    assert len(found["STRASSE"]) == 2
    assert found == expected


def test_the_csv_suits_a_spreadsheet_and_holds_no_formula(make_site, visit):
    formulas = ["=1+1", "+1", "-1", "@SUM(A1)"]
    plain = ['Say "hi", Zoë', "two\nlines", "a;=1"]
    rows = [Row(name=name, amount=1234.5) for name in formulas + plain] + [Row(amount=-0.05)]
    site = make_site(rows, "locale: de_DE", report=report("expenses", sort="dateOldest"))
    page = visit(site.build().url())
    header = b"\xef\xbb\xbfdate,name,category,amount,merchant\r\n"
    assert download(page).read_bytes().startswith(header)
    saved = downloaded_rows(page)
    assert [row["name"] for row in saved] == [f"'{name}" for name in formulas] + plain + ["Shop"]
    assert [row["amount"] for row in saved[-2:]] == ["1234.50", "-0.05"]


def test_a_page_may_carry_its_own_rows(make_site, visit):
    site = make_site([Row(name="One"), Row(name="Two")], report=report("expenses")).build()
    script = site.read("public/report.rows.js")
    data = script[script.index("{") : script.rindex("}") + 1]
    element = f'<script type="application/json" id="row-data">{data}</script>'
    html = site.read("public/report.html")
    site.write("public/report.html", html.replace("</body>", f"{element}</body>"))
    (site.public / "report.rows.js").unlink()
    page = visit(site.url())
    search(page, "two")
    assert column(page, "name") == ["Two"]
