"""Sites on disk, and the program that builds them."""

import json
import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[2]
PROGRAM = Path(os.environ.get("EXPENSE_SITE") or REPOSITORY / ".build/debug/expense-site").resolve()
TODAY = "2025-06-18"
COLUMNS = ("date", "amount", "name", "category", "notes", "is_business", "tags")


def row(date="2025-03-05", amount=10, name="Shop", category="Food", notes=None, is_business=0, tags=None):
    return (date, amount, name, category, notes, is_business, tags)


def report(*blocks, **keys):
    """A page's Markdown. A block is its name, then any lines of YAML; `keys` are the front matter."""
    front = "".join(f"{key}: {value}\n" for key, value in {"title": "Report", **keys}.items())
    return f"---\n{front}---\n" + "".join(f"```{block}\n```\n" for block in blocks)


class Site:
    def __init__(self, root):
        self.root = root
        self.public = root / "public"
        self.database = root / "expenses.sqlite"

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8")

    def insert(self, rows):
        with closing(sqlite3.connect(self.database)) as database, database:
            names = ", ".join(COLUMNS)
            database.execute(f"CREATE TABLE IF NOT EXISTS expenses (id INTEGER PRIMARY KEY, {names})")
            database.executemany(f"INSERT INTO expenses ({names}) VALUES (?, ?, ?, ?, ?, ?, ?)", rows)

    def run(self, *arguments, env=None):
        """Runs a command that must succeed in the site's folder, and returns its standard output."""
        result = subprocess.run(
            [PROGRAM, *arguments, "--today", TODAY],
            cwd=self.root,
            env=os.environ | (env or {}),
            capture_output=True,
            encoding="utf-8",
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    def build(self, *arguments, env=None):
        self.run("build", *arguments, env=env)
        return self

    def query(self, predicate="TRUEPREDICATE", *flags):
        return json.loads(self.run("query", predicate, *flags, "--format", "json"))

    def url(self, page="report.html"):
        return f"{self.public.as_uri()}/{page}"
