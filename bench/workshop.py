"""The data and sites of the benchmarks, and the program's commands on them."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

import expenses
import kinds
from timing import Job

COMMON_FLAGS = ["--today", str(expenses.LAST_DAY), "--timezone", "UTC", "--quiet"]


class Workshop:
    """A folder in which each file of data is made when it is first asked for, and then kept."""

    def __init__(self, program: Path, folder: Path) -> None:
        self.program = program
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def made(self, name: str, make: Callable[[Path], None]) -> Path:
        """The file of this name, which `make` writes unless it is there.

        A child process does the writing. A command's peak memory starts from that of the process
        that starts it, so this one has to stay small.
        """
        file = self.folder / name
        if not file.exists():
            draft = self.folder / "draft"
            draft.unlink(missing_ok=True)
            child = os.fork()
            if child == 0:
                make(draft)
                os._exit(0)
            _, status = os.waitpid(child, 0)
            if status != 0:
                sys.exit(f"cannot make {name}")
            draft.rename(file)
        return file

    def table(self, count: int, all_distinct: bool = False) -> Path:
        """A plain SQLite table."""
        name = f"{count}-distinct.sqlite" if all_distinct else f"{count}.sqlite"
        rows = expenses.expenses(count, all_distinct)
        return self.made(name, lambda path: expenses.write_table(path, rows))

    def database(self, kind: str, count: int) -> Path:
        """The rows of `table`, in one of the kinds of `kinds.SCHEMAS`."""
        plain = self.table(count)
        return self.made(f"{count} {kind}", lambda path: kinds.rewrite(plain, kind, path))

    def journal(self, count: int) -> Path:
        """The rows of `table`, for ledger."""
        rows = expenses.expenses(count)
        return self.made(f"{count}.journal", lambda path: expenses.write_journal(path, rows))

    def statement(self, count: int) -> Path:
        """The rows of `table`, as a bank's CSV."""
        rows = expenses.expenses(count)
        return self.made(f"{count}.csv", lambda path: expenses.write_statement(path, rows))

    def store(self, count: int) -> Path:
        """Where `importing` puts its rows."""
        return self.folder / f"{count}.store"

    def site(self, name: str, files: dict[str, str]) -> Path:
        """A site's folder that holds just these files."""
        root = self.folder / name
        shutil.rmtree(root, ignore_errors=True)
        (root / "content").mkdir(parents=True)
        for path, text in files.items():
            (root / path).write_text(text, encoding="utf-8")
        return root

    def build(self, database: Path, root: Path | None = None) -> Job:
        """A build into an empty folder. Without `root`, the site has only the built-in pages."""
        root = root or self.site("plain", {})
        return Job(
            [self.program, "build", "--root", root, "--database", database, *COMMON_FLAGS],
            output=root / "public",
        )

    def importing(self, count: int) -> Job:
        """An import of `statement` into a new store."""
        store = self.store(count)
        flags: list[str | Path] = ["--account", "Bank", "--database", store, *COMMON_FLAGS]
        return Job([self.program, "import", self.statement(count), *flags], output=store)
