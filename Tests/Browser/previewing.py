"""A running `serve`."""

import http.client
import signal
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import urlparse

from sites import PROGRAM, TODAY


class Preview:
    def __init__(self, process):
        self.process = process
        self.url = process.stdout.readline().strip()
        self.port = urlparse(self.url).port
        assert self.url == f"http://127.0.0.1:{self.port}/"

    def request(self, path, method="GET", **headers):
        """The status, headers and body. The path is sent as it is written."""
        with closing(http.client.HTTPConnection("127.0.0.1", self.port, timeout=25)) as connection:
            connection.request(method, path, headers=headers)
            response = connection.getresponse()
            return response.status, response.headers, response.read()

    def interrupt(self):
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(15)


@contextmanager
def serving(site, flags=("--port", "0")):
    command = [PROGRAM, "serve", "--today", TODAY, *flags]
    with subprocess.Popen(command, cwd=site.root, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Preview(process)
        finally:
            process.kill()
