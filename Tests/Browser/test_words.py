"""Every word of the scripts comes from the catalogue, and the catalogue has no others."""

import json
import re

import pytest
from locking import SECRET
from playwright.sync_api import expect
from reading import search
from sites import REPOSITORY, Row, report

CALL = re.compile(r"(?<!function )\bthemeWord\(\s*(.)")
KEY = re.compile(r'\bthemeWord\(\s*["`]([^"`]+)["`]')


@pytest.fixture(scope="module")
def scripts(make_site):
    """The text of each script as it is published, with its entries of the catalogue at its top."""
    site = make_site([Row()], "publish: {encrypt: true}", report=report("expenses"))
    site.build(env=SECRET)
    return {name: site.read(f"public/assets/{name}.js") for name in ("site", "unlock")}


def catalogue_keys(script):
    return set(json.loads(re.search(r"const themeWords = (.*);", script)[1])["entries"])


def keys_matching(written, keys):
    """In a key such as `noMatch.${kind}`, the part that is filled in stands for any name."""
    pattern = r"\w+".join(re.escape(part) for part in re.split(r"\$\{\w+\}", written))
    return {key for key in keys if re.fullmatch(pattern, key)}


@pytest.mark.parametrize("name", ["site", "unlock"])
def test_a_script_asks_for_its_own_entries_and_no_others(scripts, name):
    script = scripts[name]
    # A key that is not written out could not be checked.
    assert set(CALL.findall(script)) <= {'"', "`"}

    keys = catalogue_keys(script)
    asked_for = {written: keys_matching(written, keys) for written in KEY.findall(script)}
    assert [written for written, found in asked_for.items() if not found] == []

    # Both scripts get the common entries, which may be there for Swift or the templates.
    common = catalogue_keys(scripts["site"]) & catalogue_keys(scripts["unlock"])
    own = keys - common
    assert own
    assert own.difference(*asked_for.values()) == set()


@pytest.mark.parametrize(
    ("kind", "one", "many"),
    [
        ("expense", "expense", "expenses"),
        ("income", "payment received", "payments received"),
        ("transfer", "transfer", "transfers"),
    ],
)
def test_each_kind_of_row_is_counted_in_its_own_words(make_site, visit, kind, one, many):
    rules = f"rules: [{{if: TRUEPREDICATE, set: {{kind: {kind}}}}}]"
    rows = [Row(name="One"), Row(name="Two")]
    page = visit(make_site(rows, rules, report=report("expenses", kind=kind)).build().url())
    status = page.get_by_role("status")
    expect(status).to_contain_text(f"2 {many} · ")
    search(page, "one")
    expect(status).to_contain_text(f"1 {one} · ")
    search(page, "three")
    expect(status).to_contain_text(f"0 {many} · ")
    expect(page.locator(".rows-message")).to_have_text(f"No {many} match this filter.")


def test_a_word_takes_its_languages_plural_form_and_its_values_as_they_are(new_page):
    catalogue = {
        "language": "pl",
        "entries": {
            "rows": {"one": "{count} wiersz", "few": "{count} wiersze", "other": "{count} wierszy"},
            "pair": "{second}, {first}",
        },
    }
    page = new_page()
    lookup = (REPOSITORY / "templates/words.js").read_text(encoding="utf-8")
    page.add_script_tag(content=f"const themeWords = {json.dumps(catalogue)};\n{lookup}")
    forms = page.evaluate(
        "[1, 22, 5].map((count) => themeWord('rows', { count: `${count}` }, count))"
    )
    assert forms == ["1 wiersz", "22 wiersze", "5 wierszy"]
    assert page.evaluate("themeWord('pair', { first: '{second}', second: '$&' })") == "$&, {second}"
