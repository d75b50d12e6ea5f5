"""Fixtures: sites, a browser and a web server. `Python/` holds the plain helpers."""

import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from household import EVERY_BLOCK, household
from playwright.sync_api import expect, sync_playwright
from reading import wait_until_ready
from sites import Site

# Only a failing test waits this long.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def make_site(tmp_path_factory):
    """Makes an unbuilt site without built-in pages. Each keyword is a page: its name and its Markdown."""

    def make(rows, settings="", **pages):
        site = Site(tmp_path_factory.mktemp("site"))
        site.insert(rows)
        site.add_pages(settings, **pages)
        return site

    return make


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The built site of `init --demo`. Tests share it, so none may change it."""
    site = Site(tmp_path_factory.mktemp("demo"))
    site.run("init", "--demo")
    return site.build()


@pytest.fixture(scope="session")
def home(make_site):
    """The household's built site, with every block in `report.html`. Tests share it, so none may change it."""
    return make_site(household(), report=EVERY_BLOCK).build()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def new_page(browser):
    """Opens a blank page with these context options. An uncaught error or a breach of the CSP fails the test."""
    contexts, faults = [], []

    def open_page(**options):
        contexts.append(browser.new_context(**options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", lambda message: "Content Security Policy" in message.text and faults.append(message.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page):
    """Opens a URL, and waits for its rows if it has any."""

    def open_url(url, **options):
        page = new_page(**options)
        page.goto(url)
        if options.get("java_script_enabled", True) and page.locator("main[data-rows]").count():
            wait_until_ready(page)
        return page

    return open_url


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    """Gives the URL of a site's page on a plain web server, where the site lies under a sub-path."""
    folder = tmp_path_factory.getbasetemp()
    with ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        origin = f"http://127.0.0.1:{server.server_port}"
        yield lambda site, page="report.html": f"{origin}/{site.public.relative_to(folder)}/{page}"
        server.shutdown()


@pytest.fixture(params=["file", "sub-path"])
def address(request, hosted):
    """Gives the URL of a site's page. The test runs twice: from disk, and from a web server."""
    return Site.url if request.param == "file" else hosted


@pytest.fixture
def harmless_opener(tmp_path, monkeypatch):
    """Keeps `serve --open` from starting a browser. Gives the file that the URL is written to."""
    folder = tmp_path / "openers"
    folder.mkdir()
    opened = folder / "opened"
    for name in ("open", "xdg-open"):
        (folder / name).write_text(f'#!/bin/sh\necho "$1" >"{opened}"\n')
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
    return opened
