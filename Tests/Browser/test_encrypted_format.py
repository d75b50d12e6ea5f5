"""Decryption that follows docs/publishing.md and shares no code with the program."""

import hashlib
import hmac
import json
import re
import unicodedata
from base64 import b64decode

import pytest
from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from locking import PASSPHRASE
from sites import report, row


def envelope(file):
    pattern = r'(?:<script type="application/json" id="envelope">|window\.expenseSiteFile = )(\{.*?\})'
    return json.loads(re.search(pattern, file.read_text())[1])


def test_the_documented_format_opens_a_page_and_a_linked_file(make_site):
    site = make_site(
        [row(name="Maple Court")],
        "publish: {encrypt: true}",
        index="[Receipt](tax/paid.txt)",
        months=report("expenses", each="month"),
    )
    site.write("content/tax/paid.txt", "Paid in full")
    site.build(env={"EXPENSE_SITE_PASSPHRASE": unicodedata.normalize("NFD", PASSPHRASE)})

    front = envelope(site.public / "index.html")
    assert (front["version"], front["rounds"], len(b64decode(front["salt"]))) == (1, 600_000, 16)
    master = hashlib.pbkdf2_hmac("sha256", PASSPHRASE.encode(), b64decode(front["salt"]), front["rounds"])
    content, names = (hmac.digest(master, b"expense-site " + use, "sha256") for use in [b"content", b"names"])
    assert b64decode(front["check"]) == hashlib.sha256(content).digest()

    def opaque(message):
        return hmac.digest(names, message.encode(), "sha256")[:12].hex()

    def decrypt(sealed, path):
        return AESGCM(content).decrypt(b64decode(sealed["nonce"]), b64decode(sealed["data"]), path.encode())

    month, receipt = f"months/{opaque('page months/2025-03')}.html", f"files/{opaque('file tax/paid.txt')}.sealed.js"
    assert b"Maple Court" in decrypt(envelope(site.public / month), month)
    assert decrypt(envelope(site.public / receipt), receipt) == b"Paid in full"
    with pytest.raises(InvalidTag):
        decrypt(front, month)
