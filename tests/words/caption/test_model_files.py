"""Whole downloads, by the real command with the hub's default settings, from a stand-in hub."""

import hashlib
import os
import shutil
import signal
import socket
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread

import pytest

from jumblesolver.core.library import DEFAULT_MODEL
from jumblesolver.words.caption import model_files
from jumblesolver.words.caption.model_files import FILES, REVISION, WEIGHTS
from tests.words.caption.tiny_models import write_model

TINY = "--model", "some/tiny"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="It needs signals or links.")


class Handler(BaseHTTPRequestHandler):
    def do_HEAD(self):
        hub, (*_, revision, name) = self.server, self.path.split("/")
        hub.requests.append((self.path, str(self.headers).lower()))
        if hub.mood == "hanging":
            return hub.closing.wait()
        if hub.mood == "refusing" or name not in FILES:
            return self.send_error(403)
        content = (hub.folder / name).read_bytes()
        self.send_response(200)
        self.send_header("X-Repo-Commit", "1" * 40 if revision == "main" else revision)
        self.send_header("ETag", hashlib.sha256(content).hexdigest())
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        if self.command == "GET":
            hub.sent.append((revision, name))
            stalls = hub.mood == "stalling" and name == WEIGHTS
            self.wfile.write(content[:100] if stalls else content)
            return stalls and hub.closing.wait()
        return None

    def do_GET(self):
        self.do_HEAD()

    def log_message(self, *arguments):
        pass


class Hub(ThreadingHTTPServer):
    def __init__(self, home):
        super().__init__(("127.0.0.1", 0), Handler)
        self.folder, self.cache = write_model(home / "served", {}), home / "hub"
        self.requests = []
        self.mood, self.sent, self.closing = "willing", [], Event()
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith("HF_")},
            "HF_ENDPOINT": f"http://127.0.0.1:{self.server_port}",
            "HF_HOME": str(home),
            # Most Windows users may not make links.
            "HF_HUB_DISABLE_SYMLINKS": str(int(sys.platform == "win32")),
        }

    def start(self, start_program, *arguments):
        return start_program(*arguments, env=self.environment)

    def partial_files(self):
        return list(self.cache.rglob("*.incomplete"))

    def wait_for_a_partial_file(self):
        deadline = time.monotonic() + 60
        while not (("main", WEIGHTS) in self.sent and self.partial_files()):
            assert time.monotonic() < deadline
            time.sleep(0.02)


@pytest.fixture
def hub(tmp_path):
    with Hub(tmp_path) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.closing.set()
        server.shutdown()


@pytest.fixture
def download(hub, start_program):
    def run(*arguments):
        process = hub.start(start_program, "download-model", *arguments)
        output, errors = process.communicate(timeout=120)
        return process.returncode, errors or output

    return run


def test_a_model_is_fetched_once_and_again_only_to_mend_it(hub, download):
    first, second = download(*TINY), download(*TINY)
    assert first[0] == second[0] == 0
    assert ("Downloading" in first[1], "Downloading" in second[1]) == (True, False)
    assert hub.sent == [("main", name) for name in FILES]
    next(hub.cache.rglob(WEIGHTS)).write_bytes(b"rubbish")
    assert download(*TINY)[1].endswith("is ready, and works offline from now on.\n")


@pytest.mark.parametrize(("mood", "cause"), [("refusing", "403"), ("hanging", "timed out")])
def test_a_hub_that_will_not_serve_is_one_line(hub, download, mood, cause):
    hub.mood, hub.environment["HF_HUB_ETAG_TIMEOUT"] = mood, "1"
    status, errors = download(*TINY)
    assert (status, errors.count("\n")) == (2, 1)
    assert cause in errors


def test_an_unsupported_model_is_refused_before_its_weights_are_fetched(hub, download):
    write_model(hub.folder, {"mlp_bias": True})
    assert "its mlp_bias is true" in download(*TINY)[1]
    assert hub.sent == [("main", "config.json")]


def test_a_wrong_file_is_reported_and_not_fetched_twice(hub, download):
    assert "config.json is damaged" in download()[1]
    assert hub.sent == [(REVISION, name) for name in FILES]


@posix_only
@pytest.mark.parametrize("by_button", [False, True])
def test_ctrl_c_leaves_no_partial_file(hub, start_program, by_button):
    hub.mood = "stalling"
    process = hub.start(start_program, *TINY, *(["-p", "0"] if by_button else ["download-model"]))
    if by_button:
        connection = HTTPConnection("127.0.0.1", process.port())
        connection.request("POST", "/caption-model")
        connection.getresponse().read()
        connection.close()
    hub.wait_for_a_partial_file()
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate(timeout=60)[1]
    assert hub.partial_files() == []


def test_what_a_killed_download_left_is_removed_by_the_next(hub, start_program, download):
    hub.mood = "stalling"
    process = hub.start(start_program, "download-model", *TINY)
    hub.wait_for_a_partial_file()
    process.kill()
    process.wait()
    hub.mood = "willing"
    assert (download(*TINY)[0], hub.partial_files()) == (0, [])


@posix_only
@pytest.mark.usefixtures("real_model")
@pytest.mark.parametrize("commit", [REVISION, "2" * 40])
def test_a_cache_that_links_on_to_the_shared_store_is_sound(hub, download, commit):
    repository = hub.cache / f"models--{DEFAULT_MODEL.replace('/', '--')}"
    for folder in ("blobs", "refs", f"snapshots/{commit}", "../blobs/00"):
        (repository / folder).mkdir(parents=True)
    (repository / "refs/main").write_text(commit)
    for number, (name, path) in enumerate(model_files.find(DEFAULT_MODEL).items()):
        shared = shutil.copy(path, hub.cache / "blobs/00" / f"{number:064}")
        (blob := repository / "blobs" / f"{number:f<64}").symlink_to(shared)
        (repository / "snapshots" / commit / name).symlink_to(blob)
    assert (download()[0], hub.sent) == (0, [])


@pytest.mark.usefixtures("real_model")
def test_a_changed_byte_is_noticed_and_only_that_file_is_fetched(hub, download):
    hub.folder = model_files.find(DEFAULT_MODEL)[WEIGHTS].parent
    assert download()[0] == 0
    config = next(hub.cache.rglob("config.json"))
    config.write_text(config.read_text().replace("100000", "100001"))
    assert (download()[0], hub.sent[len(FILES) :]) == (0, [(REVISION, "config.json")])


def test_progress_never_runs_backwards_though_xet_feeds_two_bars(monkeypatch):
    def as_xet_does(*names, tqdm_class, **options):
        written, received = tqdm_class(total=100), tqdm_class(total=100)
        for bar, step in (received, 40), (written, 10), (received, -40), (written, 90):
            bar.update(step)
        received.update(120)

    monkeypatch.setattr("huggingface_hub.hf_hub_download", as_xet_does)
    reports = []
    model_files.download("some/tiny", WEIGHTS, lambda *report: reports.append(report))
    assert reports == [(40, 100)] * 3 + [(100, 100)] * 2


def test_the_public_model_is_fetched_with_no_token_and_no_telemetry(hub, download):
    hub.environment["HF_TOKEN"] = "hf_secret"
    download()
    assert hub.requests
    for path, headers in hub.requests:
        assert ("/resolve/" in path, "hf_secret" in headers, "agent/" in headers) == (
            True,
            False,
            False,
        )


def test_a_socks_proxy_is_used(hub, download):
    with socket.create_server(("127.0.0.1", 0)) as proxy, ThreadPoolExecutor() as pool:
        proxy.settimeout(60)
        hub.environment = {k: v for k, v in hub.environment.items() if "proxy" not in k.lower()}
        hub.environment["ALL_PROXY"] = f"socks5://127.0.0.1:{proxy.getsockname()[1]}"
        pool.submit(download, *TINY)
        with proxy.accept()[0] as connection:
            assert connection.recv(1) == b"\5"
        proxy.close()
