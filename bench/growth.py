"""Ten times as much of each thing that a site can have many of, beside rows."""

import json
import shutil
from collections.abc import Callable
from functools import partial
from pathlib import Path

import expenses
from timing import Job, compare
from workshop import COMMON_FLAGS, Workshop

Files = dict[str, str]
ONLY_OWN_PAGES = {"builtInPages": False}


def settings(**keys: object) -> Files:
    return {"expense-site.yml": json.dumps(keys)}


def pages_in_menu(count: int) -> Files:
    page = "---\npredicate: id == {}\n---\n```summary\n```\n"
    pages = {f"content/page-{number}.md": page.format(number) for number in range(count)}
    return pages | settings(**ONLY_OWN_PAGES)


def budgets(count: int) -> Files:
    entries = [
        {"title": f"Budget {number}", "predicate": f"id == {10_000 - number}", "amount": 50}
        for number in range(count)
    ]
    return settings(budgets=entries)


def patterns(count: int) -> Files:
    rules = [
        {"if": f"name MATCHES[c] '.*shop {number}'", "set": {"tags": "local"}}
        for number in range(count)
    ]
    return settings(rules=rules)


def merchants(count: int) -> Files:
    lines = [f"Groceries Shop {number},,Food:Groceries\n" for number in range(count)]
    return {"merchants.csv": "merchant,rename,category\n" + "".join(lines)} | settings(infer=True)


def fields(count: int) -> Files:
    computed = {f"part{number}": {"is": f"amount / {number + 2}"} for number in range(count)}
    return settings(fields=computed)


def values(count: int) -> Files:
    named = {f"over{number}": {"predicate": f"amount > {number}"} for number in range(count)}
    text = " ".join("{{" + name + "}}" for name in named)
    page = f"---\nvalues: {json.dumps(named)}\n---\n{text}\n"
    return {"content/index.md": page} | settings(**ONLY_OWN_PAGES)


def accounts(count: int) -> Files:
    typed = {f"Jar {number}": {"balances": {"2020-01-01": number}} for number in range(count)}
    return settings(balances=True, accounts=typed)


def with_files(workshop: Workshop, make: Callable[[int], Files], count: int) -> Job:
    root = workshop.site(f"{make.__name__}-{count}", make(count))
    return workshop.build(workshop.table(10_000), root)


def databases(workshop: Workshop, count: int) -> Job:
    names = [f"copy-{number}.sqlite" for number in range(count)]
    root = workshop.site(f"databases-{count}", settings(database=names))
    for name in names:
        shutil.copy(workshop.table(10_000), root / name)
    return Job([workshop.program, "build", "--root", root, *COMMON_FLAGS], output=root / "public")


def importing(workshop: Workshop, root: Path, files: list[Path]) -> Job:
    flags: list[str | Path] = ["--account", "Bank", "--root", root, *COMMON_FLAGS]
    return Job([workshop.program, "import", *files, *flags], output=root / "expenses.sqlite")


def downloads(workshop: Workshop, count: int) -> Job:
    """Each has 40 rows, and repeats the last 10 of the one before."""
    root = workshop.site(f"downloads-{count}", {})
    rows = list(expenses.expenses(30_010))
    files = [root / f"{number:04}.csv" for number in range(count)]
    for number, file in enumerate(files):
        expenses.write_statement(file, iter(rows[number * 30 : number * 30 + 40]))
    return importing(workshop, root, files)


def parts_of_entry(workshop: Workshop, count: int) -> Job:
    part = '<NtryDtls><TxDtls><Amt Ccy="EUR">1.00</Amt></TxDtls></NtryDtls>'
    entry = (
        f'<Amt Ccy="EUR">{count}.00</Amt><CdtDbtInd>DBIT</CdtDbtInd>'
        f"<BookgDt><Dt>2025-03-01</Dt></BookgDt>{part * count}"
    )
    text = f"<Document><BkToCstmrStmt><Stmt><Ntry>{entry}</Ntry></Stmt></BkToCstmrStmt></Document>"
    root = workshop.site(f"entry-{count}", {"entry.xml": text})
    return importing(workshop, root, [root / "entry.xml"])


def all_dimensions(workshop: Workshop) -> None:
    """Builds are of 10,000 rows."""
    jobs: list[tuple[str, int, Callable[[int], Job]]] = [
        ("pages in the menu", 200, partial(with_files, workshop, pages_in_menu)),
        ("budgets", 100, partial(with_files, workshop, budgets)),
        ("`MATCHES` rules", 20, partial(with_files, workshop, patterns)),
        ("lines of `merchants.csv`", 2000, partial(with_files, workshop, merchants)),
        ("computed fields", 10, partial(with_files, workshop, fields)),
        ("named values", 200, partial(with_files, workshop, values)),
        ("accounts", 50, partial(with_files, workshop, accounts)),
        ("databases", 3, partial(databases, workshop)),
        ("downloads in one import", 100, partial(downloads, workshop)),
        ("parts of one CAMT entry", 5000, partial(parts_of_entry, workshop)),
    ]
    for title, count, job in jobs:
        compare(f"{count * 10:,} {title}, against {count:,}", job(count * 10), job(count), runs=3)
