"""Scripts that call the release keep working: its commands, flags, exit codes and JSON."""

import json
import shlex

import commands
import pytest
from comparing import assert_kept
from inputs import databases
from previewing import serving

SERVE = f"serve --port 0 --open --drafts {commands.EVERY_COMMON_FLAG}"
QUERIES = [
    "--kind all",
    "--kind income",
    "FALSEPREDICATE",
    "'%@ IN tags' --arg trip",
    "--period 'last month' --sort 'amount desc' --limit 2",
    "--by day",
    "--by week",
    "--by month",
    "--by quarter",
    "--by year",
    "--by weekday",
    "--by tags",
    "--by category --depth 1",
    "--by name --top 2",
    "--by kind --kind all",
    "--by month --kind all",
]


@pytest.fixture
def small(twins):
    """Twins that hold the site which `commands` describes."""
    commands.fill(twins.released)
    twins.upgrade()
    return twins


def test_the_uses_cover_every_released_command_and_flag(twins):
    uses = [shlex.split(line) for line in [*commands.USES, SERVE]]
    names = twins.released.command_names()
    assert "build" in names
    for name in names:
        used = {word for words in uses if words[0] == name for word in words}
        flags = commands.flags_of(twins.released, name)
        assert flags - used == {"--help"}, name
        assert flags <= commands.flags_of(twins.new, name), name


@pytest.mark.parametrize("command_line", commands.USES)
def test_a_released_command_is_accepted(small, command_line):
    if not commands.is_known_to(small.released, command_line):
        pytest.skip("this release does not have it")
    for site in small:
        result = commands.attempt(site, command_line)
        assert result.returncode == 0, result.stderr


def test_serve_accepts_its_released_flags(small, harmless_opener):
    with serving(small.new, shlex.split(SERVE)[1:]) as preview:
        assert preview.request("/draft.html").status == 200


@pytest.mark.parametrize("command_line", commands.MISTAKES)
def test_a_mistake_keeps_its_exit_code(small, command_line):
    released, new = (commands.attempt(site, command_line) for site in small)
    assert released.returncode in (1, 64)
    assert new.returncode == released.returncode, new.stderr


@pytest.mark.parametrize(
    ("path", "text"), commands.FAULTY_FILES.values(), ids=commands.FAULTY_FILES
)
def test_a_faulty_file_keeps_its_exit_code(small, path, text):
    for site in small:
        site.write(path, text)
    released, new = (site.attempt("check") for site in small)
    assert "error:" in released.stderr or "warning:" in released.stderr
    assert new.returncode == released.returncode, new.stderr


@pytest.mark.parametrize("flags", QUERIES)
def test_json_keeps_every_value(twins, flags):
    def answer(site):
        site.add_every_feature()
        return json.loads(site.run("query", *shlex.split(flags), "--format", "json"))

    assert_kept(answer(twins.released), answer(twins.new))


@pytest.mark.parametrize("database", databases())
def test_a_database_that_opened_keeps_its_rows(twins, database):
    query = ("query", "--kind", "all", "--format", "json")
    for site in twins:
        database.copy_into(site)
    released = twins.released.attempt(*query)
    if released.returncode == 0:
        assert_kept(json.loads(released.stdout), json.loads(twins.new.run(*query)))
    else:
        # A later release may learn to read it, but must not crash on it.
        assert twins.new.attempt(*query).returncode in (0, released.returncode)
