"""Times the program beside its peers, and prints a Markdown table.

Data is made once, and kept in the folder. Commands that are compared run in turn, so that a busy
moment slows both, and each figure is a median.
"""

import argparse
import json
import re
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path

import banks
import expenses
import growth
import kinds
from timing import Job, compare, measure
from workshop import COMMON_FLAGS, Workshop

GROUP_BY = "SELECT substr(date, 1, 7), category, sum(amount) FROM expenses GROUP BY 1, 2"
TABLE_LIKE_THE_STORE = (
    "CREATE TABLE t (date, name, category, amount, notes); CREATE INDEX by_date ON t (date)"
)


def report(number: int) -> str:
    """A page that searches for payees. Each number gives another search."""
    shop, index = divmod(number, len(expenses.CATEGORIES))
    trade = expenses.CATEGORIES[index].trade.lower()
    words = f"{trade} shop {shop}" if shop else f"cafe {trade}"
    return f"---\npredicate: name CONTAINS[cd] '{words}'\nsort: [amount desc, name]\n---\n"


def peers(workshop: Workshop) -> None:
    """A whole build, against one report by another program."""
    for count in (10_000, 100_000):
        compare(
            f"{count:,} rows, against `ledger reg -M Expenses`",
            workshop.build(workshop.table(count)),
            Job(["ledger", "-f", workshop.journal(count), "reg", "-M", "Expenses"]),
        )
    million = workshop.table(1_000_000)
    compare(
        "1,000,000 rows, against one `GROUP BY` in `sqlite3`",
        workshop.build(million),
        Job(["sqlite3", million, GROUP_BY]),
    )


def harder_millions(workshop: Workshop) -> None:
    """The costliest databases, against a plain table of as many rows."""
    count = 1_000_000
    databases = {
        "1,000,000 distinct payees and notes": workshop.table(count, all_distinct=True),
        "1,000,000 rows in GnuCash": workshop.database("GnuCash", count),
    }
    for title, database in databases.items():
        compare(
            f"{title}, against the plain million",
            workshop.build(database),
            workshop.build(workshop.table(count)),
        )


def extras(workshop: Workshop) -> None:
    """What many reports, or many rules, add to a build."""
    database = workshop.table(100_000)
    reports = {f"content/report-{number}.md": report(number) for number in range(200)}
    compare(
        "100,000 rows with 200 more reports, against without",
        workshop.build(database, workshop.site("reports", reports)),
        workshop.build(database),
    )
    rules = [
        {
            "if": f"name CONTAINS[cd] '{category.trade} shop {shop}'",
            "set": {"category": category.path},
        }
        for shop in range(1, 22)
        for category in expenses.CATEGORIES
    ]
    settings = {"expense-site.yml": json.dumps({"rules": rules[:500]})}
    compare(
        "100,000 rows with 500 rules, against without",
        workshop.build(database, workshop.site("rules", settings)),
        workshop.build(database),
    )


def inference(workshop: Workshop) -> None:
    """What `infer` adds to a build of rows as banks word them."""

    def build(count: int, infers: str) -> Job:
        database = workshop.made(f"{count}-bank.sqlite", partial(banks.write_table, count=count))
        settings = {"expense-site.yml": f"infer: {infers}"}
        return workshop.build(database, workshop.site(f"infer-{infers}", settings))

    compare(
        "100,000 rows as banks word them, with `infer`, against without",
        build(100_000, "true"),
        build(100_000, "false"),
    )
    compare(
        "With `infer`: 1,000,000 such rows, against 100,000",
        build(1_000_000, "true"),
        build(100_000, "true"),
        runs=1,
    )


def fetch(url: str) -> str:
    with urllib.request.urlopen(url) as response:
        body: bytes = response.read()
    return body.decode()


def time_an_edit(root: Path, url: str, number: int) -> float:
    """The seconds from saving a page, as an editor does, until the server has given the new one."""
    version = re.search('data-version="(.*?)"', fetch(url + "report.html"))
    if not version:
        sys.exit("the page does not say which build it is from")
    time.sleep(0.3)

    start = time.perf_counter()
    words = f"Edit {number}."
    (root / "draft").write_text(report(number) + words, encoding="utf-8")
    (root / "draft").replace(root / "content/report.md")
    # This is answered once the next build is done.
    fetch(f"{url}.preview/next?after={version[1]}")
    if words not in fetch(url + "report.html"):
        sys.exit("the page did not change")
    return time.perf_counter() - start


def serve(workshop: Workshop) -> None:
    """How soon the preview shows an edit."""
    root = workshop.site("served", {"content/report.md": report(0)})
    flags: list[str | Path] = ["--root", root, "--database", workshop.table(100_000), *COMMON_FLAGS]
    command: list[str | Path] = [workshop.program, "serve", "--port", "0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            url = server.stdout.readline().strip()
            seconds = [time_an_edit(root, url, number) for number in range(11)]
        finally:
            server.terminate()
    milliseconds = statistics.median(seconds) * 1000
    print(f"| 100,000 rows, `serve`, from a save to the new page | {milliseconds:.0f} ms | | |")


def imports(workshop: Workshop) -> None:
    """A first import of one statement."""
    copy = workshop.folder / "copy.sqlite"
    dot_import = f'.import --csv --skip 1 "{workshop.statement(100_000)}" t'
    compare(
        "Importing 100,000 rows, against `sqlite3`'s `.import`",
        workshop.importing(100_000),
        Job(["sqlite3", copy, TABLE_LIKE_THE_STORE, dot_import], output=copy),
    )
    compare(
        "Importing 1,000,000 rows, against 100,000",
        workshop.importing(1_000_000),
        workshop.importing(100_000),
        runs=1,
    )


def more_rows(workshop: Workshop) -> None:
    """Ten times the rows, in each kind of database, and ten times the pages."""

    def tenfold(title: str, database: Callable[[int], Path]) -> None:
        compare(
            f"{title}: 1,000,000 rows, against 100,000",
            workshop.build(database(1_000_000)),
            workshop.build(database(100_000)),
            runs=1,
        )

    def own_store(count: int) -> Path:
        if not workshop.store(count).exists():
            measure(workshop.importing(count))
        return workshop.store(count)

    def build_pages(count: int) -> Job:
        """Every note is distinct, so each row gets a page."""
        files = {
            "expense-site.yml": "builtInPages: false",
            "content/index.md": f"---\neach: notes\npredicate: id <= {count}\n---\n",
        }
        database = workshop.table(100_000, all_distinct=True)
        return workshop.build(database, workshop.site(f"pages-{count}", files))

    tenfold("Plain table", workshop.table)
    tenfold("Every payee and note distinct", partial(workshop.table, all_distinct=True))
    tenfold("Own store", own_store)
    for kind in kinds.SCHEMAS:
        tenfold(kind, partial(workshop.database, kind))
    compare("5,000 pages, against 500", build_pages(5000), build_pages(500), runs=3)


GROUPS = {
    "peers": peers,
    "harder": harder_millions,
    "extras": extras,
    "infer": inference,
    "serve": serve,
    "import": imports,
    "rows": more_rows,
    "growth": growth.all_dimensions,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="a release build of expense-site")
    parser.add_argument("folder", type=Path, help="where to keep the data")
    parser.add_argument("groups", nargs="*", help=f"any of {', '.join(GROUPS)} (default: all)")
    arguments = parser.parse_args()
    for group in arguments.groups:
        if group not in GROUPS:
            parser.error(f"there is no group called {group}")

    workshop = Workshop(arguments.program.resolve(), arguments.folder.resolve())
    print("| Work | Measured | Against | Ratio of time |\n|---|---|---|---|")
    for group in arguments.groups or GROUPS:
        GROUPS[group](workshop)


if __name__ == "__main__":
    main()
