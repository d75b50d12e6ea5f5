"""A published site survives an upgrade: its URLs, its folder, its keys and what it withholds."""

import json
import re

import pytest
from comparing import assert_same
from envelopes import SiteKeys, envelope_in
from locking import PASSPHRASE, SECRET
from sites import Row, files_in, report

MARK = re.compile(rb"mark[a-z]+\d+x", re.IGNORECASE)
NARROW_PAGE = report("summary", "expenses\nfields: [date, name]\nlimit: 2")
PUBLISHING = {
    "defaults": "",
    "hidden fields": "publish: {hide: [notes, tags, name]}",
    "chosen rows": "publish: {predicate: isBusiness}",
    "own pages only": "builtInPages: false\ncontent: narrow",
    "encrypted": "publish: {encrypt: true}",
}


def addresses(folder):
    """The paths that a reader may have kept a link to. Only pages load the others."""
    paths = files_in(folder)
    return {path for path in paths if not path.startswith("assets/") and ".rows." not in path}


def test_the_demo_keeps_its_urls(twins):
    twins.released.run("init", "--demo")
    twins.upgrade()
    released, new = (addresses(site.build().public) for site in twins)
    assert "months/2025-03.html" in released
    assert released - new == set()


def test_the_every_feature_site_keeps_its_urls(twins):
    for site in twins:
        site.add_every_feature()
    released, new = (addresses(site.build().root / "site") for site in twins)
    assert "tax/receipt.txt" in released
    assert released - new == set()


def test_awkward_names_keep_their_urls(twins):
    """Names that give one slug are told apart, and each must keep its own page."""
    names = ["Café", "Cafe", "CAFE", "寿司 さくら", "A/B & Co.", "Straße", "index", "..", None]
    twins.released.insert([Row(name=name, notes=f"markrow{n}x") for n, name in enumerate(names)])
    twins.released.add_pages(payees=report("expenses\nfields: [notes]", each="name"))
    twins.upgrade()
    released, new = (files_in(site.build().public / "payees") for site in twins)
    pages = [path for path in released if path.endswith(".html")]
    assert len(pages) > len(names) / 2
    for path in pages:
        assert set(MARK.findall(new[path])) == set(MARK.findall(released[path])), path


def test_the_released_output_folder_is_taken_over(twins):
    twins.released.insert([Row()])
    twins.released.add_pages(kept=report("expenses"), dropped=report("expenses"))
    twins.released.build().write("public/CNAME", "example.org")
    assert (twins.released.public / "dropped.html").exists()

    site = twins.upgrade()
    (site.root / "content/dropped.md").unlink()
    site.build().build("--output", "fresh")
    assert_same(files_in(site.root / "fresh") | {"CNAME": b"example.org"}, files_in(site.public))


def test_an_encrypted_site_keeps_its_salt_key_and_names(twins):
    twins.released.insert([Row(name="Maple Court")])
    twins.released.add_pages(
        "publish: {encrypt: true}",
        index="[Receipt](paid.txt)",
        months=report("expenses", each="month"),
    )
    twins.released.write("content/paid.txt", "Paid in full")
    twins.released.build(env=SECRET)
    site = twins.upgrade().build(env=SECRET)

    assert addresses(twins.released.public) - addresses(site.public) == set()
    released, new = (json.loads(twin.read("public/.expense-site")) for twin in twins)
    assert new["salt"] == released["salt"]

    keys = SiteKeys(PASSPHRASE, envelope_in(twins.released.public / "index.html"))
    month = f"months/{keys.opaque_name('page months/2025-03')}.html"
    receipt = f"files/{keys.opaque_name('file paid.txt')}.sealed.js"
    assert b"Maple Court" in keys.decrypt(envelope_in(site.public / month), month)
    assert keys.decrypt(envelope_in(site.public / receipt), receipt) == b"Paid in full"


def add_marked_sources(site, settings):
    """Each cell of text, and each file that no page links to, holds a word found nowhere else."""
    site.insert(
        Row(
            date=f"2025-0{number + 1}-05",
            name=f"markname{number}x",
            category=f"markcategory{number}x",
            notes=f"marknotes{number}x",
            tags=f"marktag{number}x",
            is_business=number % 2,
        )
        for number in range(6)
    )
    site.execute(
        site.database,
        """
        ALTER TABLE expenses ADD account;
        ALTER TABLE expenses ADD card_number;
        ALTER TABLE expenses ADD kind;
        UPDATE expenses SET account = 'markaccount' || id || 'x',
            card_number = 'markcard' || id || 'x',
            kind = CASE id WHEN 1 THEN 'income' WHEN 2 THEN 'transfer' ELSE 'expense' END;
        """,
    )
    site.write("expense-site.yml", f"variables: {{unused: markvariable1x}}\n{settings}\n")
    site.write("content/unlinked.txt", "markfile1x")
    site.write("content/draft.md", report(draft="true") + "markdraft1x")
    site.write("content/own.md", report("summary", predicate="\"category != 'markpredicate1x'\""))
    site.write("narrow/own.md", NARROW_PAGE)


def marks_in(files):
    """The marked words in the names and contents of some files."""
    everything = b"\n".join([*(path.encode() for path in files), *files.values()])
    return {mark.decode().lower() for mark in MARK.findall(everything)}


@pytest.mark.parametrize("settings", PUBLISHING.values(), ids=PUBLISHING)
def test_an_upgrade_never_publishes_more(twins, settings):
    for site in twins:
        add_marked_sources(site, settings)
        site.build(env=SECRET)
        (site.root / "mail").mkdir()
        site.run("export", "own", "--output", "mail/own.html", env=SECRET)

    is_encrypted = "encrypt" in settings
    assert is_encrypted or marks_in(files_in(twins.released.public))
    for folder in ("public", "mail"):
        released, new = (marks_in(files_in(site.root / folder)) for site in twins)
        assert new - released == set(), folder
