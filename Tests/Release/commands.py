"""Command lines that both programs are given, and the small site that they run in.

A mistake here must be one that no later release would want to accept.
"""

import re
import shlex

from locking import SECRET
from sites import report

JANUARY = """\
Date,Description,Amount,Category
2025-01-13,Café Müller,-4.50,Food:Coffee
2025-01-14,Café Müller,-4.50,Food:Coffee
2025-01-20,Maple Court,-1200.00,Home
2025-01-31,Salary,2500.00,Income
"""
FEBRUARY = """\
Date,Description,Amount,Category
2025-01-31,Salary,2500.00,Income
2025-02-14,=Florist,-30.00,
2025-02-20,Maple Court,-1200.00,Home
2025-02-21,Café Müller,4.50,Food:Coffee
"""
FILES = {
    "january.csv": JANUARY,
    "february.csv": FEBRUARY,
    "bare.csv": "05/03/2025;Shop;-1.234,50\n06/03/2025;Stall;-0,50\n",
    "either-order.csv": "Date,Description,Amount\n05/03/2025,Shop,-1.00\n05/04/2025,Shop,-1.00\n",
    "two-accounts.csv": "Date,Description,Amount,Account\n"
    "2024-01-05,Shop,-1.00,Main\n2024-01-06,Stall,-2.00,Spare\n",
    "bill.pdf": "%PDF-1.4\n",
    "empty.csv": "",
    "other.yml": "extends: expense-site.yml\ntitle: Other\n",
}

EVERY_COMMON_FLAG = (
    "--root . --config other.yml --database expenses.sqlite --today 2025-03-01"
    " --timezone Asia/Tokyo --currency USD --quiet"
)

# Between them, these use every flag of every command but `serve`, which does not end by itself.
USES = [
    "--version",
    "init fresh",
    "init fresh --demo",
    f"init fresh --pages --templates {EVERY_COMMON_FLAG}",
    "build",
    f"build --output elsewhere --drafts --timings {EVERY_COMMON_FLAG}",
    "check",
    f"check --drafts {EVERY_COMMON_FLAG}",
    "--quiet --today 2025-02-01 check",
    "query",
    "query FALSEPREDICATE",
    "query --kind all --format csv",
    "query --kind income --format json",
    "query --by month",
    "query --by weekday --format csv",
    "query --by kind --kind all",
    "query \"category == 'Fod'\"",
    "query 'amount > %@' --arg 1 --kind expense --period 2025 --sort 'amount desc' --limit 4"
    f" --by category --depth 1 --top 1 --format table {EVERY_COMMON_FLAG}",
    "export report --output report.html",
    "export report --output report.html --encrypt",
    f"export draft --output draft.html --drafts {EVERY_COMMON_FLAG}",
    "import january.csv february.csv --account Bank",
    "import february.csv --account Bank --dry-run",
    "import january.csv --account Twin --force",
    "import bare.csv --account Card --dates dmy --spending negative --decimal comma"
    f" --columns date=1,name=2,amount=3 --encoding windows-1250 {EVERY_COMMON_FLAG}",
    "import february.csv --account Bank --period 2025-02 --year 2025",
    "import two-accounts.csv --account Old --map Main=Bank",
    f"accounts --format json {EVERY_COMMON_FLAG}",
    f"review --format csv {EVERY_COMMON_FLAG}",
    f"explain 1 {EVERY_COMMON_FLAG}",
    f"split 1 Food=1 Gifts=rest {EVERY_COMMON_FLAG}",
    "init fresh --language de",
    "edit 1 --receipt bill.pdf",
    "add 9 Stall --receipt bill.pdf",
    "import --list",
    "import --undo 1",
    "add 4.50 Stall",
    "add -4.50 Stall --no-business",
    "add 9 Stall --date 2025-02-01 --category Food --notes Plums --account Cash --business"
    f" --tag a --tag b --kind expense {EVERY_COMMON_FLAG}",
    "edit 1 --no-business",
    "edit 1 --amount 7 --name Aunt --date 2025-02-01 --category Gifts --notes Thanks"
    f" --account Cash --business --tag a --kind income {EVERY_COMMON_FLAG}",
    "delete 1 2",
    f"delete 3 {EVERY_COMMON_FLAG}",
    "generate man",
    "generate bash",
    "generate zsh",
    "generate fish",
    f"generate schema {EVERY_COMMON_FLAG}",
]

MISTAKES = [
    "biuld",
    "build --ouptut elsewhere",
    "build --output",
    "build --output content",
    "build --today 2025-02-31",
    "build --timezone Nowhere/Town",
    "build --currency dollars",
    "build --config missing.yml",
    "build --database missing.sqlite",
    "build --database january.csv",
    "build --root missing",
    "serve --port many",
    "query 'amout > 5'",
    "query 'amount >'",
    "query 'amount > %@'",
    "query \"name MATCHES '('\"",
    "query --period 'lsat month'",
    "query --sort 'amount sideways'",
    "query --by nonsense",
    "query --limit 0",
    "query --kind nonsense",
    "query --format nonsense",
    "export",
    "export missing --output missing.html",
    "export draft --output draft.html",
    "import",
    "import missing.csv --account Bank",
    "import empty.csv --account Bank",
    "import either-order.csv --account Card",
    "import january.csv --account Twin",
    "import january.csv --account Bank --dates nonsense",
    "import january.csv --account Bank --encoding nonsense",
    "import january.csv --account Bank --columns date=99",
    "import --undo 99",
    "add",
    "add lots Stall",
    "add 1 Stall --date nonsense",
    "edit 1",
    "edit 99 --name Nobody",
    "delete",
    "delete 99",
    "generate nonsense",
]

# Each is a file with one slip in it, for `check` to find.
FAULTY_FILES = {
    "unknown setting": ("expense-site.yml", "titel: Ours\n"),
    "unfinished YAML": ("expense-site.yml", "title: [Ours\n"),
    "unknown field to hide": ("expense-site.yml", "publish: {hide: [ntoes]}\n"),
    "rule without a change": ("expense-site.yml", "rules: [{if: 'amount > 1'}]\n"),
    "budget without an amount": ("expense-site.yml", "budgets: [{category: Food}]\n"),
    "unknown key": ("content/slip.md", report("summary", peroid="2025")),
    "unknown field": ("content/slip.md", report("summary", predicate="amout > 5")),
    "unknown option": ("content/slip.md", report("table\nbye: month")),
    "unknown group": ("content/slip.md", report("chart\nby: mnoth")),
    "unknown measure": ("content/slip.md", report("table\nby: name\nshow: [totla]")),
    "unknown comparison": ("content/slip.md", report("summary\ncompare: nonsense")),
    "unknown column": ("content/slip.md", report("expenses\nfields: [nmae]")),
    "misspelt block": ("content/slip.md", report("sumary")),
    "unknown value in the text": ("content/slip.md", report() + "{{totla}}\n"),
    "broken link": ("content/slip.md", "[Gone](gone.md)\n"),
    "unknown name in a template": ("templates/page.mustache", "{{page.titel}}\n"),
    "unclosed section": ("templates/page.mustache", "{{#page}}\n"),
    "misspelt template": ("templates/layuot.mustache", "Text\n"),
}


def fill(site):
    """Makes the site that the commands run in: a store with one import, and two pages."""
    site.add_pages(report=report("summary", "expenses"), draft=report("summary", draft="true"))
    for name, text in FILES.items():
        site.write(name, text)
    site.run("import", "january.csv", "--account", "Bank")


def attempt(site, command_line):
    return site.attempt(*shlex.split(command_line), env=SECRET)


def flags_of(site, command):
    """The flags that a command's help lists."""
    return set(re.findall(r"^  (--[a-z-]+)", site.run(command, "--help"), re.MULTILINE))


def is_known_to(site, command_line):
    """False for a use of a command or a flag that came with a later release."""
    name, *words = shlex.split(command_line)
    if name.startswith("-"):
        return True
    flags = {word for word in words if word.startswith("--")}
    return name in site.command_names() and flags <= flags_of(site, name)
