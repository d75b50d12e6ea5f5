"""Both programs print the same help, results and errors."""

import re

import commands
import pytest
from comparing import assert_same, transcript


def seen(site, command_line):
    """A command's transcript, without the times that `--timings` prints."""
    parts = transcript(site, commands.attempt(site, command_line))
    if "--timings" in command_line:
        parts["standard error"] = re.sub(r" *([\d.,]+|\bms\b)", " 0", parts["standard error"])
    return parts


def test_same_help(twins):
    def helps(site):
        by_command = {name: site.run(name, "--help") for name in site.command_names()}
        return {"overview": site.run("--help"), **by_command}

    assert_same(helps(twins.released), helps(twins.new))


@pytest.mark.parametrize("command_line", commands.USES + commands.MISTAKES)
def test_same_messages_from_a_command(twins, command_line):
    commands.fill(twins.released)
    twins.upgrade()
    assert_same(*(seen(site, command_line) for site in twins))


@pytest.mark.parametrize(
    ("path", "text"), commands.FAULTY_FILES.values(), ids=commands.FAULTY_FILES
)
def test_same_messages_about_a_faulty_file(twins, path, text):
    commands.fill(twins.released)
    twins.released.write(path, text)
    twins.upgrade()
    assert_same(*(seen(site, "check") for site in twins))
