"""What users' sites and scripts rely on. Later releases must pass this and its fixture unchanged.

The fixture's templates print each name that they receive as a line `@label=value`. Figures are
worked out from the rows of `money.sql`, not copied from the program's output.
"""

import html
import json
import re

import pytest
from previewing import serving
from sites import FIXTURES, TODAY, Site, files_in

FIXTURE = FIXTURES / "every-feature"
PRINTED = re.compile(r"@([\w.-]+)=(.*)")
PAGES = """
    index expenses months years categories payees largest business budget recurring cashflow
    months/2024-01 months/2024-02 months/2024-03 months/2024-04 months/2024-06
    months/2025-01 months/2025-02 months/2025-03 months/2025-04 months/2025-05 months/2025-06
    years/2023 years/2024 years/2025
    categories/food categories/food/coffee categories/food/groceries
    categories/travel categories/uncategorized
    categories/leisure categories/leisure/films categories/leisure/sport
    food tax/2024 within compare groups household
    kinds kinds/food kinds/food/coffee kinds/food/groceries
    methods methods/card methods/cash methods/debit-order quarters quarters/2025-q1
"""


def copy_of_fixture(folder):
    site = Site(folder / "every-feature")
    site.add_every_feature()
    return site


@pytest.fixture
def site(tmp_path):
    return copy_of_fixture(tmp_path)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """The site in `site/`, its encrypted sibling in `locked/`, and an export. Tests share them."""
    site = copy_of_fixture(tmp_path_factory.mktemp("compatibility")).build()
    site.build(
        "--config", "locked.yml", env={"EXPENSE_SITE_PASSPHRASE": "plum tractor violin meadow"}
    )
    site.run("export", "food", "--output", "food.html")
    return site


def printed(site, page, label):
    """Each value that a page's templates printed under a label, in order."""
    lines = PRINTED.findall(site.read(f"site/{page}.html"))
    return [html.unescape(value) for name, value in lines if name == label]


def pounds(*amounts):
    return [f"£{amount:,.2f}" for amount in amounts]


def exit_code(site, *arguments):
    return site.attempt(*arguments).returncode


def test_page_urls(built):
    output = built.root / "site"
    written = {str(file.relative_to(output)) for file in output.rglob("*")}
    assert {f"{page}.html" for page in PAGES.split()} <= written
    assert "draft.html" not in written
    assert "skipped.html" not in written
    assert 'href="tax/2024.html"' in built.read("site/food.html")
    assert 'href="../months/2025-06.html"' in built.read("site/tax/2024.html")


def test_files_beside_the_pages(built):
    for path in ("custom.css", "robots.txt", "tax/receipt.txt", ".nojekyll", ".expense-site"):
        assert (built.root / "site" / path).is_file()
    assert "added-style" in built.read("site/assets/site.css")
    assert "added-script" in built.read("site/assets/site.js")


def test_nothing_withheld_is_written(built):
    for folder in ("site", "locked"):
        files = files_in(built.root / folder)
        assert "index.html" in files
        assert [path for path, content in files.items() if b"Secret" in content] == []


def test_templates_receive_every_name(built):
    """An unknown name fails a build only if rendering reaches it, so each must be in the output."""

    def labels(files):
        return {
            label
            for file in files
            for label, _ in PRINTED.findall(file.read_text(encoding="utf-8"))
        }

    used = labels(FIXTURE.rglob("*.mustache"))
    assert len(used) > 250
    assert used - labels(built.root.rglob("*.html")) == set()


def test_front_matter(built):
    # 50 + 70 + 90 - 10 + 4.50, over two months.
    assert "In words: £204.50, 5, £40.90, £102.25." in built.read("site/food.html")
    assert printed(built, "food", "page.description") == ["5 purchases"]
    assert printed(built, "food", "site.title") == ["Every feature"]
    assert printed(built, "food", "site.language") == ["en-GB"]
    menu = printed(built, "food", "site.menu.url")
    assert menu[0] == "food.html"
    assert "tax/2024.html" not in menu
    # The last of each row's six cells: Grocer by falling amount, then the café.
    assert printed(built, "food", "row.cells.text")[5::6] == [
        *pounds(90, 70, 50),
        "-£10.00",
        "£4.50",
    ]
    assert printed(built, "food", "summary.total") == pounds(90 + 70)
    assert printed(built, "within", "summary.total") == pounds(70)
    # 200 EUR at 0.85, on the day before the site's year starts.
    assert printed(built, "tax/2024", "summary.total") == pounds(170)
    assert printed(built, "tax/2024", "row.isLarge") == ["true"]
    assert printed(built, "kinds/food", "summary.total") == pounds(204.50 + 40)
    assert printed(built, "methods/cash", "summary.total") == pounds(4.50 + 5)


def test_built_in_pages(built):
    # Gym, Streamly, food, hotel and kiosk. The clinic is not published.
    assert printed(built, "expenses", "summary.total") == pounds(120 + 64 + 244.50 + 250 + 5)
    # From 6 April: 100 EUR at 0.80, two months of Streamly, and food.
    assert printed(built, "years/2025", "summary.total") == pounds(80 + 24 + 204.50)


def test_comparisons(built):
    june = 90 + 12 - 10 + 4.50
    assert printed(built, "compare", "summary.total") == pounds(june, june, june, 2000)
    # The data ends on the 15th, so 25 May does not count.
    # The usual is over June 2024 and January to May 2025.
    usual = (40 + 10 + 10 + 10 + 260 + 62) / 6
    assert printed(built, "compare", "summary.change.earlier") == pounds(50 + 12, 40, usual)
    assert printed(built, "compare", "table.groups.label") == ["Food", "Leisure"]
    assert printed(built, "compare", "table.groups.change.earlier") == pounds(50, 12)


def test_groups(built):
    assert printed(built, "groups", "table.groups.label") == ["Travel", "Food", "Other"]
    # April, May and June; then total, count, average, smallest and largest.
    footer = [*pounds(260, 132, 96.50, 488.50), "10", "£48.85", "-£10.00", "£170.00"]
    assert printed(built, "groups", "table.footer.figures.text")[:8] == footer
    assert printed(built, "groups", "upright-chart.legend.total") == pounds(250, 204.50, 34)
    assert printed(built, "groups", "expenses.count") == ["2"]
    assert printed(built, "groups", "expenses.total") == pounds(10 + 170)


def test_household_blocks(built):
    for label, first in {
        "budget.lines.budgeted": "£80.00",
        "budget.lines.spent": "£84.50",
        "budget.lines.isOver": "true",
        "budget.unbudgeted": "£12.00",
        "recurring.yearlyCost": "£144.00",
        "recurring.stopped.name": "Gym",
        "recurring-rises.payments.change.earlier": "£10.00",
        "recurring-due.payments.name": "Streamly",
        "cashflow.total.income": "£2,000.00",
        "cashflow.total.spending": "£96.50",
    }.items():
        assert printed(built, "household", label)[0] == first, label


def test_query_json(built):
    answer = built.query("name == %@ AND amount < %f", "--arg", "Hotel", "--arg", "100")
    assert answer.items() >= {"currency": "GBP", "count": 1, "total": "80.00"}.items()
    row = {
        "id": "18",
        "date": "2025-04-06",
        "amount": "80.00",
        "name": "Hotel",
        "category": "Travel",
        "notes": None,
        "isBusiness": True,
        "account": "Secret bank",
        "tags": ["trip"],
        "currency": "EUR",
        "originalAmount": "100.00",
        "kind": "expense",
        "paymentMethod": "card",
    }
    assert answer["rows"][0].items() >= row.items()


def test_query_flags(built):
    def query(*flags):
        return built.query("TRUEPREDICATE", *flags)

    def groups(*flags):
        return [(group["key"], group["count"], group["total"]) for group in query(*flags)["groups"]]

    assert query()["total"] == "743.50"
    assert [query("--kind", kind)["total"] for kind in ("income", "transfer", "all")] == [
        "2000.00",
        "300.00",
        None,
    ]
    assert [row["id"] for row in query("--sort", "amount desc", "--limit", "2")["rows"]] == [
        "17",
        "14",
    ]
    assert groups("--period", "last month", "--by", "category", "--depth", "1") == [
        ("Food", 2, "120.00"),
        ("Leisure", 1, "12.00"),
    ]
    assert groups("--period", "this week", "--by", "week") == [("2025-06-15", 1, "4.50")]
    assert sorted(built.query("name == 'Café Müller'")["rows"][0]["tags"]) == ["treat", "weekend"]
    assert "Kiosk" in built.run("query", "date == NIL", "--format", "table")
    header, line = built.run("query", "date == NIL", "--format", "csv").splitlines()
    assert header.startswith(
        "id,date,amount,name,category,notes,isBusiness,account,tags,currency,originalAmount,kind"
    )
    assert line.startswith("19,,5.00,Kiosk,")


def test_flags_of_every_command(built, tmp_path):
    def only_row(*flags):
        common = [
            "--root",
            built.root,
            "--config",
            "locked.yml",
            "--database",
            built.root / "money.sqlite",
            "--quiet",
        ]
        (row,) = Site(tmp_path).query("TRUEPREDICATE", *common, *flags)["rows"]
        return row["date"], row["amount"]

    assert only_row() == ("2025-06-01", "1.00")
    assert only_row("--timezone", "UTC", "--currency", "EUR") == ("2025-05-31", "1.25")
    assert built.run("--version").startswith("expense-site ")
    assert "--output" in built.run("build", "--help")


def test_exit_codes(built):
    assert exit_code(built, "check", "--drafts") == 0
    assert exit_code(built, "query", "FALSEPREDICATE") == 0
    assert exit_code(built, "query", "amout > 5") == 1
    assert exit_code(built, "build", "--no-such-flag") == 64


def test_drafts_and_other_outputs(site):
    site.build("--output", "elsewhere", "--drafts", "--timings")
    assert (site.root / "elsewhere/draft.html").is_file()
    assert not (site.root / "site").exists()
    site.run("export", "draft", "--output", "draft.html", "--drafts")
    assert "Not yet." in site.read("draft.html")


def test_a_version_1_manifest_is_read(site):
    manifest = {"files": ["stale.html"], "owner": "6ee96cecd984c2fb", "version": 1}
    site.write("site/.expense-site", json.dumps(manifest))
    site.write("site/stale.html", "")
    site.write("site/CNAME", "")
    site.build()
    assert (site.root / "site/CNAME").exists()
    assert not (site.root / "site/stale.html").exists()


def test_serve(site, harmless_opener):
    with serving(site, ("--port", "0", "--open", "--drafts")) as preview:
        status, _, body = preview.request("/draft.html")
        assert status == 200
        assert b"Not yet." in body


def test_init(tmp_path):
    Site(tmp_path).run("init", "new", "--demo", "--pages", "--templates")
    for path in (
        "expense-site.yml",
        ".gitignore",
        "expenses.sqlite",
        "content/index.md",
        "templates/layout.mustache",
    ):
        assert (tmp_path / "new" / path).is_file()


def test_import(tmp_path):
    site = Site(tmp_path)
    text = "A;B;C\n05/03/2025;Łódź;-1.234,50\n06/03/2025;Shop;-0,50\n"
    site.write("bank.csv", text.encode("cp1250"))
    statement = [
        "import",
        "bank.csv",
        "--dates",
        "dmy",
        "--spending",
        "negative",
        "--decimal",
        "comma",
    ]
    statement += ["--columns", "date=1,name=2,amount=3", "--encoding", "windows-1250"]

    site.run(*statement, "--account", "Bank", "--dry-run")
    assert not site.database.exists() or site.query()["rows"] == []
    site.run(*statement, "--account", "Bank")
    rows = [(row["date"], row["name"], row["amount"]) for row in site.query()["rows"]]
    assert rows == [("2025-03-06", "Shop", "0.50"), ("2025-03-05", "Łódź", "1234.50")]
    assert "bank.csv" in site.run("import", "--list")

    site.run(*statement, "--account", "Twin", "--force")
    site.run("import", "--undo", "1")
    assert [row["account"] for row in site.query()["rows"]] == ["Twin", "Twin"]


def test_add_edit_and_delete(tmp_path):
    site = Site(tmp_path)

    def only_row():
        (row,) = site.query("TRUEPREDICATE", "--kind", "all")["rows"]
        return row

    def values(row):
        keys = ("amount", "name", "date", "category", "notes", "account", "tags", "kind")
        return [row[key] for key in keys]

    def flags(date, word, kind):
        texts = ["--category", word, "--notes", word, "--account", word, "--tag", word]
        return ["--date", date, *texts, "--kind", kind]

    site.run(
        "add", "4.50", "Stall", *flags("2025-03-05", "a", "expense"), "--tag", "b", "--business"
    )
    added = only_row()
    assert values(added) == ["4.50", "Stall", "2025-03-05", "a", "a", "a", ["a", "b"], "expense"]
    assert added["isBusiness"]

    changes = ["--amount", "7", "--name", "Aunt", *flags("2025-04-01", "c", "income")]
    site.run("edit", added["id"], *changes, "--no-business")
    edited = only_row()
    assert values(edited) == ["7.00", "Aunt", "2025-04-01", "c", "c", "c", ["c"], "income"]
    assert not edited["isBusiness"]

    site.run("add", "1", "Second", "--no-business")
    site.run("delete", edited["id"])
    second = only_row()
    assert values(second)[:3] == ["1.00", "Second", TODAY]
    site.run("edit", second["id"], "--business")
    assert only_row()["isBusiness"]
