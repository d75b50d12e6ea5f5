"""The statements and databases that both programs are given."""

import json
import os
import shlex
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import pytest
from sites import FIXTURES, REPOSITORY

SAMPLES = Path(os.environ.get("EXPENSE_SITE_SAMPLES") or REPOSITORY.parent / "shared/samples")
NO_SAMPLES = pytest.param(
    None,
    id="samples",
    marks=pytest.mark.skip(reason=f"{SAMPLES} is absent: EXPENSE_SITE_SAMPLES names another place"),
)


@dataclass
class Statement:
    """A bank's file, and the flags to import it with."""

    file_name: str
    content: bytes
    flags: list[str]
    may_be_refused: bool = False

    def import_into(self, site):
        """Attempts the import, and returns the finished process."""
        site.write(self.file_name, self.content)
        return site.attempt("import", self.file_name, "--account", "Bank", *self.flags)


@dataclass
class Database:
    """Another program's file, and the settings to read it with."""

    file: Path
    settings: dict

    def copy_into(self, site):
        """The write-ahead log comes too, since it holds the newest rows."""
        for file in self.file.parent.glob(f"{self.file.name}*"):
            site.write(file.name, file.read_bytes())
        site.write("expense-site.yml", json.dumps({"database": self.file.name, **self.settings}))


def statements():
    """Test parameters: each invented shape, then each sample."""
    return [*statement_shapes(), *sample_statements()]


def statement_shapes():
    """A shape is `=== title | encoding`, the file, `--- flags` or `--- refused`, and the answer."""
    files = sorted((FIXTURES / "statements").glob("*.txt"))
    assert files, f"there are no statements in {FIXTURES}"
    for file in files:
        entries = ("\n" + file.read_bytes().decode()).split("\n=== ")[1:]
        for entry in entries:
            heading, _, rest = entry.partition("\n")
            title, _, encoding = heading.partition(" | ")
            text, _, answer = ("\n" + rest).partition("\n---")
            if encoding == "pdf":
                continue
            flags = answer.split("\n")[0].split()
            content = (text + "\n")[1:].encode(encoding or "utf-8")
            refused = flags == ["refused"]
            statement = Statement("statement", content, [] if refused else flags, refused)
            yield pytest.param(statement, id=f"{file.stem}/{title}")


def sample_statements():
    """A sample that may need flags comes twice: without them, and with them."""
    if not SAMPLES.is_dir():
        yield NO_SAMPLES
        return
    for folder in (SAMPLES / "statements", SAMPLES / "harder-statements"):
        for file, notes in samples_in(folder):
            name = f"{folder.name}/{file.name}"
            content = file.read_bytes()
            flags = ["--currency", notes.get("currency", "USD")]
            yield pytest.param(Statement(file.name, content, flags, "unclear" in notes), id=name)
            if "flags" in notes:
                flags = flags + shlex.split(notes["flags"])
                statement = Statement(file.name, content, flags, not notes["flags"])
                yield pytest.param(statement, id=f"{name} with flags")


def databases():
    """Test parameters. A sample that has settings comes twice: without them, and with them."""
    if not SAMPLES.is_dir():
        return [NO_SAMPLES]
    parameters = []
    for file, notes in samples_in(SAMPLES / "databases"):
        parameters.append(pytest.param(Database(file, {}), id=file.name))
        if "settings" in notes:
            database = Database(file, notes["settings"])
            parameters.append(pytest.param(database, id=f"{file.name} with settings"))
    return parameters


def samples_in(folder):
    """Each sample file, with what the folder's `expected.json` says of it."""
    listing = folder / "expected.json"
    notes = {entry["file"]: entry for entry in json.loads(listing.read_bytes())}
    for file in sorted(folder.iterdir()):
        if file != listing and not file.name.endswith("-wal"):
            yield file, notes.get(file.name, {})


def stored_rows(site):
    """Every column of the store's rows, `statement_key` among them."""
    # A first import that is refused leaves no file, or an empty one.
    if not site.database.exists() or site.database.stat().st_size == 0:
        return []
    with closing(sqlite3.connect(site.database)) as database:
        database.row_factory = sqlite3.Row
        return [dict(row) for row in database.execute("SELECT * FROM expenses ORDER BY id")]


def every_row(site):
    """The JSON of rows of every kind."""
    return site.query("TRUEPREDICATE", "--kind", "all")
