"""A running `serve`."""

import http.client
import signal
import subprocess
from contextlib import closing, contextmanager
from typing import NamedTuple
from urllib.parse import urlparse

from sites import TODAY


class Response(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Preview:
    """A `serve` process that has printed its URL, and so is listening."""

    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().strip()
        self.port = urlparse(self.url).port
        assert self.url == f"http://127.0.0.1:{self.port}/"

    def request(self, path, method="GET", **headers):
        """Sends the path as it is written, without the tidying that a browser would do."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=25)) as connection:
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            return Response(response.status, response.headers, response.read())

    def interrupt(self):
        """Presses Ctrl-C, and returns the exit code."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(15)


@contextmanager
def serving(site, flags=("--port", "0")):
    """Serves a site for the length of a `with` block."""
    today = [] if "--today" in flags else ["--today", TODAY]
    command = [site.program, "serve", *today, *flags]
    with subprocess.Popen(command, cwd=site.root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Preview(process)
        finally:
            process.kill()
