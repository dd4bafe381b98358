"""Clocks, memory and a live server, for all the benchmarks."""

import io
import json
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import psutil
from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

CHECKOUT = Path(__file__).parent.parent


class Stopwatch:
    """Times each `with` block."""

    def __init__(self) -> None:
        self.times: list[float] = []

    def __enter__(self) -> None:
        self._start = time.perf_counter()

    def __exit__(self, *exception: object) -> None:
        self.times.append(time.perf_counter() - self._start)

    def __str__(self) -> str:
        median, p95, p99, most = np.percentile(self.times or [0], [50, 95, 99, 100]) * 1000
        return (
            f"median {median:.2f} ms, 95% {p95:.1f} ms, 99% {p99:.1f} ms, most {most:.0f} ms, "
            f"total {sum(self.times):.2f} s"
        )


def peak_megabytes() -> int:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit // 10**6


class Client:
    def __init__(self, port: int) -> None:
        self.connection = HTTPConnection("127.0.0.1", port, timeout=120)

    def post(self, route: str, body: object) -> Any:
        headers = {"Content-Type": "application/json"}
        self.connection.request("POST", route, json.dumps(body).encode(), headers)
        reply = self.connection.getresponse()
        content = reply.read()
        if reply.status != 200:
            raise RuntimeError(f"{route} gave {reply.status}: {content[:200]!r}")
        return json.loads(content)

    def get(self, address: str) -> str:
        self.connection.request("GET", address)
        reply = self.connection.getresponse()
        content = reply.read().decode()
        if reply.status != 200:
            raise RuntimeError(f"{address} gave {reply.status}")
        return content

    def upload(self, route: str, field: str, content: bytes) -> Any:
        """The reply to a file, even if that is a refusal."""
        boundary, body = encode_multipart({field: FileStorage(io.BytesIO(content), "upload")})
        headers = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        self.connection.request("POST", route, body, headers)
        return json.loads(self.connection.getresponse().read())


class Server(NamedTuple):
    port: int
    process: psutil.Process
    start_up: float

    def megabytes(self) -> int:
        return int(self.process.memory_info().rss) // 10**6

    def reset_peak(self) -> None:
        """On Linux."""
        Path(f"/proc/{self.process.pid}/clear_refs").write_text("5")

    def peak_megabytes(self) -> int:
        """On Linux."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) * 1024 // 10**6


@contextmanager
def server(checkout: Path = CHECKOUT) -> Iterator[Server]:
    """The real command, on a free loopback port."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    start = time.perf_counter()
    command = [sys.executable, "-m", "jumblesolver", "-p", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=checkout) as process:
        try:
            assert process.stdout is not None
            process.stdout.readline()
            Client(port).post("/api/jumble", {"words": [{"scramble": "aemt"}]})
            yield Server(port, psutil.Process(process.pid), time.perf_counter() - start)
        finally:
            process.terminate()
