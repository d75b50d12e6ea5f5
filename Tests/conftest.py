"""Fixtures: sites, a browser and a web server. `Python/` holds the plain helpers."""

import functools
import os
import shutil
import threading
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from household import EVERY_BLOCK, household
from playwright.sync_api import expect, sync_playwright
from reading import go_to
from sites import Site

# Only a failing test waits this long.
expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def make_site(tmp_path_factory):
    """Makes an unbuilt site without built-in pages. Each keyword is a page's name and Markdown."""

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
    """The household's built site, with every block in `report.html`. No test may change it."""
    return make_site(household(), report=EVERY_BLOCK).build()


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def new_page(browser):
    """Opens a blank page with these context options.

    An uncaught error or a breach of the Content-Security-Policy fails the test.
    """
    contexts = []
    faults = []

    def note_breach(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def open_page(**options):
        context = browser.new_context(**options)
        contexts.append(context)
        context.set_default_timeout(15_000)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", note_breach)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def visit(new_page):
    """Opens a URL in a new page, and waits for its rows if it has any."""

    def open_url(url, **options):
        page = new_page(**options)
        if options.get("java_script_enabled", True):
            go_to(page, url)
        else:
            page.goto(url)
        return page

    return open_url


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="session")
def hosted(tmp_path_factory):
    """Gives the URL of a site's page on a plain web server, with the site under a sub-path."""
    folder = tmp_path_factory.getbasetemp()
    handler = functools.partial(QuietHandler, directory=folder)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:

        def url(site, page="report.html"):
            return f"http://127.0.0.1:{server.server_port}/{site.public.relative_to(folder)}/{page}"

        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield url
        server.shutdown()


@pytest.fixture(params=["file", "sub-path"])
def address(request, hosted):
    """Gives the URL of a site's page. The test runs twice: from disk, and from a web server."""
    return Site.url if request.param == "file" else hosted


@pytest.fixture
def harmless_opener(tmp_path, monkeypatch):
    """Keeps `serve --open` from starting a browser."""
    folder = tmp_path / "openers"
    folder.mkdir()
    for name in ("open", "xdg-open"):
        (folder / name).write_text("#!/bin/sh\n")
        (folder / name).chmod(0o755)
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)
