"""What needs a running server or a terminal: `serve` under `publish`, and the prompt."""

import os
import pty
import subprocess

import pytest
from locking import PASSPHRASE, unlock
from playwright.sync_api import expect
from previewing import serving
from sites import PROGRAM, report, row


def test_serve_obeys_publish_as_it_changes(make_site, visit, monkeypatch):
    monkeypatch.setenv("EXPENSE_SITE_PASSPHRASE", PASSPHRASE)
    site = make_site([row(name="Clinic", category="Health"), row(notes="Secret")], report=report("expenses"))
    with serving(site) as preview:
        page = visit(preview.url + "report.html")
        expect(page.locator(".row")).to_have_count(2)
        publish = "publish: {predicate: category != 'Health', hide: [notes], encrypt: true}"
        site.write("expense-site.yml", f"builtInPages: false\n{publish}")
        expect(page).to_have_title("Locked")
        assert preview.request("/report.rows.js")[0] == 404
        unlock(page)
        expect(page.locator(".row .field-name")).to_have_text(["Shop"])
        assert "Clinic" not in page.content() and "Secret" not in page.content()


@pytest.mark.parametrize(("again", "status"), [(PASSPHRASE, 0), (PASSPHRASE + "s", 1)], ids=["same", "different"])
def test_the_prompt_asks_twice_and_does_not_echo(make_site, again, status):
    site = make_site([row()], "publish: {encrypt: true}", index=report("expenses"))
    ours, theirs = pty.openpty()
    # In a session of its own the program cannot reach the terminal that runs the tests.
    streams = {"stdin": theirs, "stdout": theirs, "stderr": theirs, "start_new_session": True}
    with subprocess.Popen([PROGRAM, "build"], cwd=site.root, env={"TZ": "UTC"}, **streams) as process:
        os.close(theirs)
        screen = b""
        for prompt, answer in [(b"Passphrase: ", PASSPHRASE), (b"again: ", again)]:
            while not screen.endswith(prompt):
                screen += os.read(ours, 1)
            os.write(ours, f"{answer}\n".encode())
        screen += os.read(ours, 4096)
        assert process.wait(20) == status
    os.close(ours)
    assert b"plum" not in screen
    assert (site.public / "index.html").exists() == (status == 0)
