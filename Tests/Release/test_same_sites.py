"""Both programs write the same bytes, the theme's script and styles aside."""

import re

import pytest
from comparing import assert_same, transcript
from envelopes import SiteKeys, envelope_in
from household import BLOCKS, household
from locking import PASSPHRASE, SECRET
from sites import files_in, report

THEME_ASSETS = {"assets/site.js", "assets/unlock.js", "assets/site.css"}
DEMO_SETTINGS = {
    "as written": "",
    "German euros": "locale: de_DE\ncurrency: EUR\nrates: {USD: 0.9}\nyearStarts: 04-06",
    "Japanese yen": "locale: ja_JP\ncurrency: JPY\nrates: {USD: 150}\nweekStarts: sunday",
    "Arabic dinars": "locale: ar_KW\ncurrency: KWD\nrates: {USD: 0.3}",
    "hidden fields": "publish: {hide: [name, notes, category, tags, account]}",
    "chosen rows": "publish: {predicate: \"amount < 500 AND NOT category UNDER 'Food'\"}",
}


def built_files(site, *flags, folder="public", env=None):
    """Builds, and returns the messages and each file. A theme asset only has to be there."""
    result = site.attempt("build", *flags, env=env)
    assert result.returncode == 0, result.stderr
    files = files_in(site.root / folder)
    for path in THEME_ASSETS & files.keys():
        files[path] = b""
    return transcript(site, result) | files


def without_script_and_styles(html):
    """An exported page without its embedded script and styles, and their hashes."""
    html = re.sub(r"<(script|style)>.*?</\1>", r"<\1></\1>", html, flags=re.DOTALL)
    return re.sub(r"sha256-[\w+/=]+", "sha256-", html)


def test_same_files_from_init(twins):
    def written(site):
        site.run("init", "--demo", "--pages")
        files = files_in(site.root)
        del files[site.database.name]
        return files | {"rows": site.query("TRUEPREDICATE", "--kind", "all")["rows"]}

    assert_same(written(twins.released), written(twins.new))


@pytest.mark.parametrize("settings", DEMO_SETTINGS.values(), ids=DEMO_SETTINGS)
def test_same_demo_site(twins, settings):
    twins.released.run("init", "--demo")
    twins.released.write("variant.yml", f"extends: expense-site.yml\n{settings}\n")
    if "hide" in settings:
        # The example reports name hidden fields, which only built-in pages can do without.
        for page in (twins.released.root / "content").iterdir():
            page.unlink()
    twins.upgrade()
    assert_same(*(built_files(site, "--config", "variant.yml") for site in twins))


def test_same_every_feature_site(twins):
    for site in twins:
        site.add_every_feature()
    assert_same(*(built_files(site, "--drafts", folder="site") for site in twins))


def test_same_site_of_awkward_rows(twins):
    twins.released.insert(household())
    twins.released.add_pages(
        report=report(*BLOCKS, "chart\nby: weekday"),
        income=report(*BLOCKS, kind="income"),
        nothing=report(*BLOCKS, predicate="FALSEPREDICATE"),
        single=report("summary\ncompare: previous", "expenses\nlimit: 1", period="2025-03"),
    )
    twins.upgrade()
    assert_same(*(built_files(site) for site in twins))


def test_same_encrypted_site(twins):
    """The new program builds over the release's folder, so that the salt and the names agree."""

    def fixed_parts(file):
        return [part for part in envelope_in(file).items() if part[0] not in ("nonce", "data")]

    def decrypted(site):
        folder = site.build(env=SECRET).public
        keys = SiteKeys(PASSPHRASE, envelope_in(folder / "index.html"))
        files = {}
        for path, content in files_in(folder).items():
            if path.endswith((".html", ".sealed.js")) and path != "404.html":
                files[path] = keys.decrypt(envelope_in(folder / path), path)
                files[f"{path}, locked"] = re.sub(rb'\{"[^{}]*"nonce"[^{}]*\}', b"", content)
                files[f"{path}, envelope"] = repr(sorted(fixed_parts(folder / path))).encode()
            elif path not in THEME_ASSETS:
                files[path] = content
        return files

    twins.released.insert(household(50))
    twins.released.add_pages(
        "publish: {encrypt: true}",
        index=report("summary", "expenses") + "[Receipt](paid.txt)",
        years=report("chart", each="year"),
    )
    twins.released.write("content/paid.txt", "Paid in full")
    released = decrypted(twins.released)
    assert_same(released, decrypted(twins.upgrade()))


def test_same_exports(twins):
    def exported(site):
        site.run("init", "demo", "--demo")
        site.add_every_feature()
        site.run("export", "tax", "--root", "demo", "--output", "demo.html")
        site.run("export", "tax/2024", "--output", "every-feature.html")
        files = ("demo.html", "every-feature.html")
        return {file: without_script_and_styles(site.read(file)) for file in files}

    assert_same(exported(twins.released), exported(twins.new))
