"""An encrypted site is in the format that docs/formats.md gives."""

import hashlib
import unicodedata
from base64 import b64decode

import pytest
from cryptography.exceptions import InvalidTag
from envelopes import SiteKeys, envelope_in
from locking import PASSPHRASE
from sites import Row, report


def test_the_documented_format_opens_a_page_and_a_linked_file(make_site):
    site = make_site(
        [Row(name="Maple Court")],
        "publish: {encrypt: true}",
        index="[Receipt](tax/paid.txt)",
        months=report("expenses", each="month"),
    )
    site.write("content/tax/paid.txt", "Paid in full")
    site.build(env={"EXPENSE_SITE_PASSPHRASE": unicodedata.normalize("NFD", PASSPHRASE)})

    front = envelope_in(site.public / "index.html")
    assert front["version"] == 1
    assert front["rounds"] == 600_000
    assert len(b64decode(front["salt"])) == 16
    keys = SiteKeys(PASSPHRASE, front)
    assert b64decode(front["check"]) == hashlib.sha256(keys.content).digest()

    month = f"months/{keys.opaque_name('page months/2025-03')}.html"
    assert b"Maple Court" in keys.decrypt(envelope_in(site.public / month), month)
    receipt = f"files/{keys.opaque_name('file tax/paid.txt')}.sealed.js"
    assert keys.decrypt(envelope_in(site.public / receipt), receipt) == b"Paid in full"
    with pytest.raises(InvalidTag):
        keys.decrypt(front, month)
