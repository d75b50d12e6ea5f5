"""run.py PROGRAM FOLDER [GROUP...]: times the program beside its peers, and prints Markdown tables.

The groups are peers, extras, serve, import and growth. Data is made in FOLDER once. Commands that are compared run in
turn, and each figure is a median.
"""

import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import time
import urllib.request
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import expenses
import kinds

PROGRAM, FOLDER = Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve()
COMMON = ["--today", str(expenses.LAST), "--timezone", "UTC", "--quiet"]
GROUP_BY = "SELECT substr(date, 1, 7), category, sum(amount) FROM expenses GROUP BY 1, 2"
SAME_INDEXES = "CREATE TABLE t (date, name, category, amount, notes); CREATE INDEX by_date ON t (date)"


class Cost(NamedTuple):
    seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


class Job(NamedTuple):
    command: list[object]
    # Removed before each run.
    output: Path | None = None


def measure(job: Job) -> Cost:
    if job.output and job.output.exists():
        shutil.rmtree(job.output) if job.output.is_dir() else job.output.unlink()
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in job.command], stdout=subprocess.DEVNULL, cwd=FOLDER)
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {job.command}")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def in_turn(*jobs: Job, runs: int = 5) -> list[Cost]:
    rounds = [[measure(job) for job in jobs] for _ in range(runs)]
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def compare(title: str, ours: Job, other: Job, runs: int = 5) -> None:
    first, second = in_turn(ours, other, runs=runs)
    print(f"| {title} | {first} | {second} | {first.seconds / second.seconds:.2f}× |", flush=True)


def made(name: str, make: Callable[[Path], None]) -> Path:
    """Made in a child, since a child's peak memory starts from its parent's."""
    if not (FOLDER / name).exists():
        draft = FOLDER / "draft"
        draft.unlink(missing_ok=True)
        if os.fork() == 0:
            make(draft)
            os._exit(0)
        if os.wait()[1]:
            sys.exit(f"cannot make {name}")
        draft.rename(FOLDER / name)
    return FOLDER / name


def table(count: int, all_distinct: bool = False) -> Path:
    name = f"{count}{'-distinct' * all_distinct}.sqlite"
    return made(name, lambda path: expenses.write_table(path, expenses.expenses(count, all_distinct)))


def site(name: str, files: dict[str, str]) -> Path:
    shutil.rmtree(FOLDER / name, ignore_errors=True)
    (FOLDER / name / "content").mkdir(parents=True)
    for path, text in files.items():
        (FOLDER / name / path).write_text(text, encoding="utf-8")
    return FOLDER / name


def build(database: Path, root: Path | None = None) -> Job:
    root = root or site("plain", {})
    return Job([PROGRAM, "build", "--root", root, "--database", database, *COMMON], root / "public")


def report(number: int) -> str:
    trade = expenses.CATEGORIES[number % 24][0].rpartition(":")[2].lower()
    word = f"cafe {trade}" if number < 24 else f"{trade} shop {number // 24}"
    return f"---\npredicate: name CONTAINS[cd] '{word}'\nsort: [amount desc, name]\n---\n"


def peers() -> None:
    for count in (10_000, 100_000):
        journal = made(f"{count}.journal", lambda path, n=count: expenses.write_journal(path, expenses.expenses(n)))
        ledger = Job(["ledger", "-f", journal, "reg", "-M", "Expenses"])
        compare(f"{count:,} rows, against `ledger reg -M Expenses`", build(table(count)), ledger)
    million = table(1_000_000)
    compare("1,000,000 rows, against one `GROUP BY` in `sqlite3`", build(million), Job(["sqlite3", million, GROUP_BY]))


def extras() -> None:
    database = table(100_000)
    reports = site("reports", {f"content/report-{number}.md": report(number) for number in range(200)})
    compare("100,000 rows with 200 more reports, against without", build(database, reports), build(database))
    rules = [
        {"if": f"name CONTAINS[cd] '{category.rpartition(':')[2]} shop {number}'", "set": {"category": category}}
        for number in range(1, 22)
        for category, _, _ in expenses.CATEGORIES
    ]
    ruled = site("rules", {"expense-site.yml": json.dumps({"rules": rules[:500]})})
    compare("100,000 rows with 500 rules, against without", build(database, ruled), build(database))


def serve() -> None:
    root = site("served", {"content/report.md": report(0)})
    command = [PROGRAM, "serve", "--port", "0", "--root", root, "--database", table(100_000), *COMMON]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            url, times = server.stdout.readline().strip(), []
            for number in range(11):
                page = urllib.request.urlopen(url + "report.html").read().decode()
                version = re.search('data-version="(.*?)"', page)[1]
                time.sleep(0.3)
                start = time.perf_counter()
                (root / "draft").write_text(report(number) + f"Edit {number}.", encoding="utf-8")
                (root / "draft").replace(root / "content/report.md")
                urllib.request.urlopen(f"{url}.preview/next?after={version}").read()
                if f"Edit {number}." not in urllib.request.urlopen(url + "report.html").read().decode():
                    sys.exit("the page did not change")
                times.append(time.perf_counter() - start)
        finally:
            server.terminate()
    print(f"| 100,000 rows, `serve`, from a save to the new page | {statistics.median(times) * 1000:.0f} ms | | |")


def importing(count: int) -> Job:
    statement = made(f"{count}.csv", lambda path: expenses.write_statement(path, expenses.expenses(count)))
    store = FOLDER / f"{count}.store"
    return Job([PROGRAM, "import", statement, "--account", "Bank", "--database", store, *COMMON], store)


def imports() -> None:
    ours, copy = importing(100_000), FOLDER / "copy.sqlite"
    sqlite = Job(["sqlite3", copy, SAME_INDEXES, ".import --csv --skip 1 100000.csv t"], copy)
    compare("Importing 100,000 rows, against `sqlite3`'s `.import`", ours, sqlite)
    compare("Importing 1,000,000 rows, against 100,000", importing(1_000_000), ours, runs=1)


def growth() -> None:
    def tenfold(title: str, database: Callable[[int], Path]) -> None:
        compare(f"{title}: 1,000,000 rows, against 100,000", build(database(1_000_000)), build(database(100_000)), 1)

    def own_store(count: int) -> Path:
        job = importing(count)
        if not job.output.exists():
            measure(job)
        return job.output

    def rewritten(kind: str, count: int) -> Path:
        return made(f"{count} {kind}", partial(kinds.rewrite, table(count), kind))

    tenfold("Plain table", table)
    tenfold("Every payee and note distinct", lambda count: table(count, all_distinct=True))
    tenfold("Own store", own_store)
    for kind in kinds.SCHEMAS:
        tenfold(kind, partial(rewritten, kind))
    few, many = (
        site(f"pages-{count}", {"expense-site.yml": "builtInPages: false", "content/index.md": page})
        for count in (500, 5000)
        for page in [f"---\neach: notes\npredicate: id <= {count}\n---\n"]
    )
    distinct = table(100_000, all_distinct=True)
    compare("5,000 pages, against 500", build(distinct, many), build(distinct, few), runs=3)


GROUPS = {"peers": peers, "extras": extras, "serve": serve, "import": imports, "growth": growth}

if __name__ == "__main__":
    FOLDER.mkdir(parents=True, exist_ok=True)
    print("| Work | Measured | Against | Ratio of time |\n|---|---|---|---|")
    for group in sys.argv[3:] or GROUPS:
        GROUPS[group]()
