"""The manual's examples run, and its lists are whole.

A fence's language says what an example is, and a comment at its top may name its file:

    markdown    a report; `# content/NAME.md` in the front matter names it
    yaml        settings, for `expense-site.yml` unless the comment names another file
    predicate   one predicate to a line
    mustache    a template, named by `{{! templates/NAME.mustache }}`
    css         styles, named by `/* static/NAME.css */`
    sql         a database, named by `-- NAME.sqlite`
    csv         the file `rates.csv`
    sh          commands; those of the README, and a fence that calls another program, are not run

The examples of one page share a copy of the demo site, so one may build on an earlier one.
"""

import json
import re
import shlex
import shutil

import pytest
from locking import SECRET
from sites import REPOSITORY, Site

PAGES = [
    f"docs/{name}.md"
    for name in (
        "reports",
        "blocks",
        "fields",
        "cookbook",
        "predicates",
        "templates",
        "databases",
        "merchants",
        "household",
        "publishing",
        "settings",
        "commands",
    )
]
README = ["README.md"]
FENCE = re.compile(r"^(`{3,})(\w*)\n(.*?)^\1$", re.MULTILINE | re.DOTALL)
FILE_NAME = re.compile(r"(?:---\n)?(?:#|--|/\*|\{\{!) ([\w/-]+\.\w+)")


def read(path):
    return (REPOSITORY / path).read_text(encoding="utf-8")


def quoted_words(text):
    """The words inside a page's inline code."""
    prose = FENCE.sub("", text)
    code = " ".join(re.findall(r"`([^`\n]+)`", prose))
    return set(re.findall(r"[\w-]+", code))


def file_name(example, default=None):
    """The file that the comment at an example's top names."""
    match = FILE_NAME.match(example)
    assert match or default, f"this example does not name its file:\n{example}"
    return match[1] if match else default


def run(site, *arguments):
    """Runs a command that must give neither an error nor a warning."""
    result = site.attempt(*arguments, env=SECRET)
    assert result.returncode == 0, f"{shlex.join(arguments)}\n{result.stderr}"
    assert "warning:" not in result.stderr, shlex.join(arguments)


def check_settings(site, name, text):
    # The built-in pages are most of a run's time, and other tests build them.
    site.write(name, text if "builtInPages" in text else text + "builtInPages: false\n")
    run(site, "check", "--config", name)


@pytest.fixture(scope="module")
def household(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("manual"))
    site.run("init", "--demo")
    # These need the demo's own fields and database, which examples of settings replace.
    for name in ("clients", "shared", "trip"):
        (site.root / f"content/{name}.md").unlink()
    site.write("content/tax.md", "---\npredicate: isBusiness\n---\n")
    site.write("content/index.md", "The front page.\n")
    site.write("content/months.md", "---\neach: month\nperiod: 2025-03\n---\n")
    with open(site.root / "expense-site.yml", "a", encoding="utf-8") as settings:
        settings.write("builtInPages: false\n")
    return site


@pytest.mark.parametrize("page", README + PAGES)
def test_examples_run(page, household, tmp_path):
    site = Site(shutil.copytree(household.root, tmp_path / "site"))
    examples = 0
    has_new_files = False
    for number, (_, language, text) in enumerate(FENCE.findall(read(page))):
        match language:
            case "markdown":
                site.write(file_name(text, f"content/example-{number}.md"), text)
                has_new_files = True
            case "mustache" | "css":
                site.write(file_name(text), text)
                has_new_files = True
            case "csv":
                site.write("rates.csv", text)
            case "sql":
                site.execute(file_name(text), text)
            case "yaml":
                check_settings(site, file_name(text, "expense-site.yml"), text)
            case "predicate":
                for predicate in text.splitlines():
                    run(site, "query", predicate, "--limit", "1")
            case "sh" if page in PAGES and re.fullmatch(r"(expense-site [^&\n]*\n)+", text):
                for _, *arguments in map(shlex.split, text.splitlines()):
                    run(site, *arguments)
            case _:
                is_only_shown = page in README or language in ("json", "text", "sh")
                assert is_only_shown, f"no way to run this example:\n{text}"
                continue
        examples += 1
    assert examples > 0
    if has_new_files:
        run(site, "build")


def anchors(path):
    """What GitHub makes of a page's headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", read(path)), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_every_link_leads_somewhere():
    pages = [REPOSITORY / "README.md", *(REPOSITORY / "docs").glob("*.md")]
    targets = set()
    for page in pages:
        prose = re.sub(r"`[^`\n]+`", "", FENCE.sub("", read(page)))
        for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", prose):
            target = (page.parent / path).resolve() if path else page
            assert target.exists(), f"{page.name} links to {path}"
            assert not anchor or anchor in anchors(target), f"{page.name} links to {path}#{anchor}"
            targets.add(target)
    assert set(pages[1:]) - targets == set()


def test_the_json_example_is_what_query_prints(household):
    household.write("plain.yml", "infer: true\n")
    examples = [
        json.loads(text)
        for _, language, text in FENCE.findall(read("docs/commands.md"))
        if language == "json"
    ]
    (example,) = [example for example in examples if "rows" in example]
    assert example == household.query("name == 'FibreNet'", "--limit", "1", "--config", "plain.yml")


def test_every_name_in_the_theme_is_listed():
    names = set()
    for template in (REPOSITORY / "templates").rglob("*.mustache"):
        for path in re.findall(
            r"\{\{[#^&{$]?\s*([\w.]+)\s*\}\}", template.read_text(encoding="utf-8")
        ):
            # The catalogue is its own list of words.
            if not path.startswith("words."):
                names.update(filter(None, path.split(".")))
    assert "monthlyCost" in names
    assert names - quoted_words(read("docs/templates.md") + read("docs/template-names.md")) == set()


def test_every_command_and_flag_is_listed(household):
    overview = household.run("--help")
    commands = household.command_names()
    helps = overview + "".join(household.run(command, "--help") for command in commands)
    flags = re.findall(r"--[a-z][a-z-]*", helps)
    assert "build" in commands
    assert "--dry-run" in flags
    assert {*commands, *flags} - quoted_words(read("docs/commands.md")) == set()


def test_every_setting_is_listed_and_in_the_schema(tmp_path):
    """The program lists its keys when it meets one that is like none of them."""
    schema = json.loads(read("resources/expense-site.schema.json"))
    top = schema["properties"]
    mappings = {
        "zzzzzz: 1": schema,
        "source: {zzzzzz: 1}": top["source"],
        "publish: {zzzzzz: 1}": top["publish"],
        "fields: {net: {zzzzzz: 1}}": top["fields"]["additionalProperties"],
        "rules: [{zzzzzz: 1}]": schema["definitions"]["rule"],
        "budgets: [{zzzzzz: 1}]": schema["definitions"]["budget"],
    }
    site = Site(tmp_path)
    for settings, mapping in mappings.items():
        site.write("expense-site.yml", settings)
        message = site.attempt("check").stderr
        keys = set(re.search(r"use one of: (.*)", message)[1].split(", "))
        assert keys == set(mapping["properties"])
        assert keys - quoted_words(read("docs/settings.md")) == set()
