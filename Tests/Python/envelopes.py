"""Decryption that follows docs/formats.md and shares no code with the program."""

import hashlib
import hmac
import json
import re
from base64 import b64decode

from cryptography.hazmat.primitives.ciphers.aead import AESGCM

ENVELOPE = re.compile(
    r'(?:<script type="application/json" id="envelope">|window\.expenseSiteFile = )(\{.*?\})'
)


def envelope_in(file):
    """The envelope of an encrypted page or linked file."""
    return json.loads(ENVELOPE.search(file.read_text(encoding="utf-8"))[1])


class SiteKeys:
    """The keys that a passphrase gives with the salt and rounds of one of the site's envelopes."""

    def __init__(self, passphrase, envelope):
        salt = b64decode(envelope["salt"])
        master = hashlib.pbkdf2_hmac("sha256", passphrase.encode(), salt, envelope["rounds"])
        self.content = hmac.digest(master, b"expense-site content", "sha256")
        self.names = hmac.digest(master, b"expense-site names", "sha256")

    def opaque_name(self, message):
        return hmac.digest(self.names, message.encode(), "sha256")[:12].hex()

    def decrypt(self, envelope, path):
        """Raises `InvalidTag` unless the envelope was sealed for this path."""
        nonce = b64decode(envelope["nonce"])
        return AESGCM(self.content).decrypt(nonce, b64decode(envelope["data"]), path.encode())
