"""`serve` as a web server."""

import re
import signal
import socket
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress

import pytest
from previewing import serving
from sites import Row, report

TYPES = {
    "": "text/html",
    "assets/site.css": "text/css",
    "index.rows.js?v=1": "text/javascript",
    "caf%C3%A9%20logo.svg": "image/svg+xml",
    "receipt.PDF": "application/pdf",
    "blob": "application/octet-stream",
}


@pytest.fixture(scope="module")
def site(make_site):
    site = make_site([Row()], index=report("expenses"))
    for name in ("café logo.svg", "receipt.PDF", "blob"):
        site.write(f"static/{name}", "x")
    return site


@pytest.fixture(scope="module")
def preview(site):
    with serving(site) as preview:
        yield preview


def test_content_types_and_head(preview):
    for path, kind in TYPES.items():
        status, headers, body = preview.request(f"/{path}")
        assert (status, headers.get_content_type()) == (200, kind)
        assert preview.request(f"/{path}", "HEAD").headers["Content-Length"] == str(len(body))
    with socket.create_connection(("127.0.0.1", preview.port)) as connection:
        connection.sendall(b"HEAD / HTTP/1.0\r\nHost: localhost\r\n\r\n")
        assert connection.makefile("rb").read().endswith(b"\r\n\r\n")
    assert preview.request("/", "POST").status == 405


def test_a_request_with_a_body_is_answered(preview):
    with socket.create_connection(("127.0.0.1", preview.port)) as connection:
        connection.sendall(b"GET / HTTP/1.0\r\nHost: localhost\r\nContent-Length: 3\r\n\r\nabc")
        assert b" 200 " in connection.makefile("rb").readline()


def wait_for_a_reader(path):
    """Returns once another process is reading the database, which then cannot be locked."""
    with (
        closing(sqlite3.connect(path, timeout=0)) as database,
        pytest.raises(sqlite3.OperationalError),
    ):
        for _ in range(600):
            database.executescript("BEGIN EXCLUSIVE; ROLLBACK")
            time.sleep(0.05)


def test_a_second_interrupt_ends_a_build_that_never_does(make_site):
    site = make_site([Row()], index=report("expenses"))
    endless = (
        "WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i FROM n)"
        " SELECT i date, i amount FROM n WHERE i < 0"
    )
    with serving(site) as preview:
        site.write("expense-site.yml", f"source:\n  query: {endless}\n")
        wait_for_a_reader(site.root / "expenses.sqlite")
        preview.process.send_signal(signal.SIGTERM)
        assert preview.interrupt() in (128 + signal.SIGINT, 128 + signal.SIGTERM)


def test_a_missing_page_has_an_escaped_404(preview):
    status, _, body = preview.request("/%3Cb%3E.html")
    assert status == 404
    assert b"&lt;b&gt;.html" in body
    assert b"<b>.html" not in body


def test_a_foreign_host_is_refused(preview):
    for host in (
        "example.test",
        f"127.0.0.1.example.test:{preview.port}",
        "localhost.example.test",
        "",
    ):
        assert preview.request("/", Host=host).status == 403
    assert preview.request("/", Host=f"localhost:{preview.port}").status == 200


def test_nothing_outside_the_site_is_served(site, preview):
    for prefix in ("/", "/../", "/%2e%2e/", "/assets/../../", "/.preview/../../", f"/{site.root}/"):
        for name in ("expense-site.yml", "expenses.sqlite", "content/index.md"):
            assert preview.request(prefix + name).status == 404


def test_it_answers_100_at_once_while_100_stall_and_stops_cleanly(site):
    with serving(site) as preview, ExitStack() as stack:
        version = re.search(rb'data-version="(.*?)"', preview.request("/").body)[1]
        long_poll = b"GET /.preview/next?after=%s HTTP/1.1\r\nHost: localhost\r\n\r\n" % version
        unfinished = b"GET / HT"
        for request in [long_poll, unfinished] * 50:
            connection = stack.enter_context(socket.create_connection(("127.0.0.1", preview.port)))
            connection.sendall(request)
        with ThreadPoolExecutor(100) as pool:
            responses = pool.map(preview.request, ["/"] * 100)
            assert [response.status for response in responses] == [200] * 100
        assert preview.interrupt() == 0
    assert not site.public.exists()


def test_another_port_is_taken_if_the_default_is_busy(site):
    with ExitStack() as stack:
        # If something else holds the port, it is just as busy.
        with suppress(OSError):
            stack.enter_context(socket.create_server(("127.0.0.1", 8000)))
        with serving(site, flags=()) as preview:
            assert preview.port != 8000
            assert preview.request("/").status == 200
