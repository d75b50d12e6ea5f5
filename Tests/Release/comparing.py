"""Running both programs on equal sites, and saying briefly how the results differ."""

import difflib
import itertools
import json
import os
import shutil

import pytest
from sites import Site

# How much of a difference a failure prints.
MOST_ITEMS = 3
MOST_LINES = 16
LINE_WIDTH = 200


class Twins:
    """Two folders of the same name: `released` runs the release, and `new` the program in test."""

    def __init__(self, folder, released_program):
        self.released = Site(folder / "released/site", released_program)
        self.new = Site(folder / "new/site")
        for site in self:
            site.root.mkdir(parents=True)

    def __iter__(self):
        return iter([self.released, self.new])

    def upgrade(self):
        """Gives the new program a copy of all that the release wrote, and returns its site."""
        shutil.copytree(self.released.root, self.new.root, dirs_exist_ok=True)
        return self.new


def transcript(site, result):
    """All that a user sees of a command, without the path in which the twins differ."""
    parts = {
        "exit code": str(result.returncode),
        "standard output": result.stdout,
        "standard error": result.stderr,
    }
    return {name: text.replace(str(site.root), "SITE") for name, text in parts.items()}


def assert_same(released, new):
    """Fails with a short diff unless two mappings hold the same bytes, text or JSON values."""
    __tracebackhide__ = True
    problems = [f"{name}: missing" for name in released if name not in new]
    problems += [f"{name}: added" for name in new if name not in released]
    changed = [name for name in released if name in new and released[name] != new[name]]
    problems += [f"{name}:\n{diff(released[name], new[name])}" for name in changed[:MOST_ITEMS]]
    if len(changed) > MOST_ITEMS:
        others = changed[MOST_ITEMS:]
        problems.append(f"{len(others)} more differ, such as {', '.join(others[:MOST_ITEMS])}")
    if problems:
        pytest.fail("\n".join(["- released, + new", *problems[:MOST_LINES]]), pytrace=False)


def diff(released, new):
    """The first lines that differ. A long line is cut to the part around its first difference."""
    released_lines = lines_of(released)
    new_lines = lines_of(new)
    matcher = difflib.SequenceMatcher(None, released_lines, new_lines)
    shown = []
    for change, old_start, old_end, new_start, new_end in matcher.get_opcodes():
        if change == "equal":
            continue
        shown.append(f"  line {old_start + 1}")
        pairs = itertools.zip_longest(
            released_lines[old_start:old_end], new_lines[new_start:new_end]
        )
        for old_line, new_line in pairs:
            agreed = len(os.path.commonprefix([old_line or "", new_line or ""]))
            start = max(0, agreed - LINE_WIDTH // 2)
            if old_line is not None:
                shown.append(f"  - {old_line[start : start + LINE_WIDTH]!r}")
            if new_line is not None:
                shown.append(f"  + {new_line[start : start + LINE_WIDTH]!r}")
    return "\n".join(shown[:MOST_LINES])


def lines_of(value):
    if isinstance(value, bytes):
        value = value.decode(errors="backslashreplace")
    if isinstance(value, str):
        return value.split("\n")
    if isinstance(value, list):
        return [json.dumps(item, ensure_ascii=False) for item in value]
    return json.dumps(value, ensure_ascii=False, indent=1).split("\n")


def assert_kept(released, new):
    """Fails unless `new` has every value of a JSON document. Its objects may have more keys."""
    __tracebackhide__ = True
    problems = list(itertools.islice(losses(released, new, "$"), MOST_LINES))
    if problems:
        pytest.fail("\n".join(problems), pytrace=False)


def losses(released, new, path):
    """Describes each value at or below `path` that is gone or changed."""
    if isinstance(released, dict) and isinstance(new, dict):
        for key, value in released.items():
            if key in new:
                yield from losses(value, new[key], f"{path}.{key}")
            else:
                yield f"{path}.{key} is gone"
    elif isinstance(released, list) and isinstance(new, list):
        if len(released) != len(new):
            yield f"{path} had {len(released)} items, and has {len(new)}"
            return
        for index, value in enumerate(released):
            yield from losses(value, new[index], f"{path}[{index}]")
    # In Python, though not in JSON, true equals 1.
    elif type(released) is not type(new) or released != new:
        yield f"{path} was {released!r:.{LINE_WIDTH}}, and is {new!r:.{LINE_WIDTH}}"
