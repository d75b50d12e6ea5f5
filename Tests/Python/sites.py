"""Sites on disk, and the program that builds them."""

import json
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

REPOSITORY = Path(__file__).resolve().parents[2]
FIXTURES = REPOSITORY / "Tests/Fixtures"
PROGRAM = Path(os.environ.get("EXPENSE_SITE") or REPOSITORY / ".build/debug/expense-site").resolve()
TODAY = "2025-06-18"
# Each row's name as the source has it. Beside a merchant that says the same, its own cell is blank.
WRITTEN_NAMES = ".row .field-name:not(:empty), .row .field-merchant:has(~ .field-name:empty)"


class Row(NamedTuple):
    """A row of a plain `expenses` table. A test names only the cells that matter to it."""

    date: str | None = "2025-03-05"
    amount: float = 10
    name: str | None = "Shop"
    category: str | None = "Food"
    notes: str | None = None
    is_business: int = 0
    tags: str | None = None


def report(*blocks, **keys):
    """A page's Markdown. A block is its name, then any lines of YAML. `keys` are front matter."""
    front_matter = "".join(
        f"{key}: {value}\n" for key, value in {"title": "Report", **keys}.items()
    )
    body = "".join(f"```{block}\n```\n" for block in blocks)
    return f"---\n{front_matter}---\n{body}"


class Site:
    """A site's folder, and the program to run in it."""

    def __init__(self, root, program=PROGRAM):
        self.root = root
        self.program = program
        self.public = root / "public"
        self.database = root / "expenses.sqlite"

    def read(self, path):
        return (self.root / path).read_text(encoding="utf-8")

    def write(self, path, content):
        """Writes text as UTF-8, or bytes as they are, and makes any folders on the way."""
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content if isinstance(content, bytes) else content.encode())

    def insert(self, rows):
        """Adds rows to a plain table, which is made if it is missing."""
        columns = ", ".join(Row._fields)
        placeholders = ", ".join("?" for _ in Row._fields)
        with closing(sqlite3.connect(self.database)) as database, database:
            database.execute(
                f"CREATE TABLE IF NOT EXISTS expenses (id INTEGER PRIMARY KEY, {columns})"
            )
            database.executemany(f"INSERT INTO expenses ({columns}) VALUES ({placeholders})", rows)

    def execute(self, path, script):
        """Runs SQL statements on the database at this path, which is made if it is missing."""
        with closing(sqlite3.connect(self.root / path)) as database:
            database.executescript(script)

    def add_pages(self, settings="", **pages):
        """Writes settings without built-in pages. Each keyword is a page's name and Markdown."""
        self.write("expense-site.yml", f"builtInPages: false\ntimezone: UTC\n{settings}\n")
        for name, text in pages.items():
            self.write(f"content/{name}.md", text)

    def add_every_feature(self):
        """Copies in the site that uses every setting, key and template name."""
        shutil.copytree(FIXTURES / "every-feature", self.root, dirs_exist_ok=True)
        self.execute("money.sqlite", self.read("money.sql"))

    def attempt(self, *arguments, env=None):
        """Runs a command in the site's folder on a fixed day, whether or not it succeeds."""
        today = [] if "--today" in arguments else ["--today", TODAY]
        return subprocess.run(
            [self.program, *arguments, *today],
            cwd=self.root,
            env=os.environ | (env or {}),
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )

    def run(self, *arguments, env=None):
        """Runs a command that must succeed, and returns its standard output."""
        result = self.attempt(*arguments, env=env)
        command = shlex.join(map(str, [self.program, *arguments]))
        assert result.returncode == 0, f"{command}\n{result.stderr}"
        return result.stdout

    def build(self, *arguments, env=None):
        self.run("build", *arguments, env=env)
        return self

    def query(self, predicate="TRUEPREDICATE", *flags):
        return json.loads(self.run("query", predicate, *flags, "--format", "json"))

    def command_names(self):
        """The commands that the program's help lists."""
        return re.findall(r"^  (\w+)  ", self.run("--help"), re.MULTILINE)

    def url(self, page="report.html"):
        return f"{self.public.as_uri()}/{page}"


def files_in(folder):
    """The bytes of every file below a folder, by relative path."""
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}
