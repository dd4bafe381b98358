import io
import os
import re
import shlex
import signal
import subprocess
import sys
from random import Random

import pytest
from hypothesis import HealthCheck, settings

from jumblesolver import imaging
from jumblesolver.cli import main
from jumblesolver.core import paths
from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.jumble.puzzle.request import typed_word
from jumblesolver.web import create_app
from jumblesolver.words.caption.model import CaptionModel

COMMON = {"deadline": None, "database": None, "suppress_health_check": list(HealthCheck)}
settings.register_profile("quick", derandomize=True, max_examples=80, **COMMON)
settings.register_profile("long", derandomize=False, max_examples=5_000, **COMMON)
settings.load_profile("quick")


MARKERS = {"visit": "browser", "real_model": "model", "start_program": "slow", "draw": "slow"}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test is marked by the fixtures that it uses."""
    for item in items:
        for fixture in MARKERS.keys() & getattr(item, "fixturenames", ()):
            item.add_marker(MARKERS[fixture])


@pytest.fixture(scope="session", autouse=True)
def _same_on_every_machine(tmp_path_factory):
    folder = tmp_path_factory.getbasetemp()
    folder = folder.parent if "PYTEST_XDIST_WORKER" in os.environ else folder  # Workers share it.
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUMBLESOLVER_CACHE", str(folder / "cache"))
        # Tests bring many small word lists, whose tables must not push out the default ones.
        patch.setitem(CacheEntry.__init__.__kwdefaults__, "keep", 1_000)
        patch.setattr(paths, "SYSTEM_WORDS", folder / "no-words")
        yield


@pytest.fixture(autouse=True)
def _no_model_unless_asked(request, monkeypatch):
    if "real_model" not in request.fixturenames:
        is_named = property(lambda model: model.name != DEFAULT_MODEL)
        monkeypatch.setattr(CaptionModel, "is_wanted", is_named)


@pytest.fixture(scope="session")
def missing():
    """Skip a test for want of something, except in CI, which has to have everything."""
    return pytest.fail if os.environ.get("CI") else pytest.skip


@pytest.fixture(scope="session")
def library():
    return Library()


@pytest.fixture(scope="session")
def real_model(library, missing):
    if not library.get(CaptionModel).ready:
        missing("The language model is not here. Run: jumblesolver download-model")


@pytest.fixture(scope="session")
def client(library):
    return create_app(library).test_client()


class Program(subprocess.Popen):
    def port(self):
        """Wait until the server is ready."""
        return int(re.search(r"http://\S+:(\d+)", self.stdout.readline())[1])


@pytest.fixture
def start_program():
    """The real program, in a process of its own."""
    processes = []

    def start(*arguments, script=None, **options):
        if sys.platform != "win32":  # A shell's background jobs ignore Ctrl-C, and pass that on.
            options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
        program = ["-c", script] if script else ["-m", "jumblesolver"]
        command = [sys.executable, *program, *map(str, arguments)]
        processes.append(Program(command, **pipes, **options))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


class Api:
    """The JSON routes of one library."""

    def __init__(self, library):
        self.client = create_app(library).test_client()

    def __call__(self, route, **body):
        reply = self.client.post(f"/api/{route}", json=body)
        assert reply.status_code == 200, reply.text
        return reply.json

    def refusal(self, route, status=400, **body):
        """The field at fault, and the message."""
        reply = self.client.post(f"/api/{route}", json=body)
        assert reply.status_code == status, reply.text
        return reply.json["error"]["field"], reply.json["error"]["message"]

    def choices(self, route, **body):
        """The label of each answer to a question, and the result that it leads to."""
        reply = self.client.post(f"/api/{route}", json=body)
        assert reply.status_code == 400, reply.text
        choices = reply.json["error"]["choices"]
        return [(each["label"], self(route, **body | each["fields"])) for each in choices]


@pytest.fixture(scope="session")
def api(library):
    return Api(library)


@pytest.fixture(scope="session")
def file_of(tmp_path_factory):
    def write(content):
        path = tmp_path_factory.mktemp("file") / "list.txt"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return write


@pytest.fixture(scope="session")
def api_with(file_of):
    """Routes that know only some words, or have other settings of their own."""

    def make(words="", **options):
        files = (file_of("\n".join(words.split())),) if words else ()
        return Api(Library(word_files=files, **options))

    return make


@pytest.fixture(scope="session")
def draw(missing):
    """Draws a puzzle of our own, whose answer is COLD FEET unless it is given another shape."""
    if not imaging.is_installed():
        missing("The photo extra is not installed.")
    from benchmarks.drawing import Drawing, Typefaces

    def drawn(seed=1, **changes):
        words = [typed_word(w) for w in ("DUCOL:1,2,3", "TFEHT:1,3,4", "LEPPA:5", "DFLIED:3")]
        puzzle = {
            "words": [
                {"scramble": w["scramble"], "circles": list(map(int, w["circles"]))} for w in words
            ],
            "shape": "4 4",
            "caption": "THE PENGUIN CALLED OFF HIS WEDDING BECAUSE HE HAD",
        } | changes
        drawing = Drawing(puzzle, Random(seed), Typefaces())
        return drawing, puzzle

    return drawn


@pytest.fixture(scope="session")
def saved():
    def save(image, kind="PNG", **options):
        image.save(file := io.BytesIO(), kind, **options)
        return file.getvalue()

    return save


@pytest.fixture
def run(capsys, monkeypatch):
    """A command line's exit status, output and errors."""

    def run(line, stdin=b""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            main(line and shlex.split(line))
        except SystemExit as stop:
            return stop.code, *capsys.readouterr()
        return 0, *capsys.readouterr()

    return run
