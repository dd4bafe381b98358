"""The language model's state on this machine: absent, downloading, on disk, or loaded."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, TypeVar

from jumblesolver.core.jobs import cancelled_when, queued
from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.words.caption import model_files
from jumblesolver.words.caption.llama import Llama, Settings, UnsupportedError, Weights
from jumblesolver.words.caption.model_files import (
    CONFIG,
    FILES,
    TOKENIZER,
    WEIGHTS,
    ModelError,
    Progress,
)
from jumblesolver.words.caption.quantized import QuantizedLlama, check_runtime
from jumblesolver.words.caption.scorer import EndingScorer

if TYPE_CHECKING:
    from tokenizers import CompiledTokenizer

# What the default model makes of one ending, to check the 8-bit pass on this machine.
_TEST_OPENING, _TEST_ENDING = "The groom had", " cold feet."
_TEST_NATS, _TEST_TOLERANCE = -12.94, 0.5

T = TypeVar("T")


@dataclass
class Download:
    running: bool = False
    done: int = 0
    total: int = 0
    error: str = ""


class CaptionModel:
    def __init__(self, library: Library) -> None:
        self.name = library.model
        self.download = Download()
        self._damaged = False
        self._scorer: EndingScorer | None = None
        self._lock = Lock()

    @property
    def ready(self) -> bool:
        """Whether there is nothing to download, as far as is known."""
        if self._scorer:
            return True
        return not self._damaged and len(model_files.find(self.name)) == len(FILES)

    @property
    def is_wanted(self) -> bool:
        """Whether the user has downloaded the default model, or has named another."""
        return self.name != DEFAULT_MODEL or len(model_files.find(self.name)) == len(FILES)

    def second_opinion(self, ask: Callable[[EndingScorer], T], otherwise: T) -> tuple[T, list[str]]:
        """What the model makes of something, if it is there. If it is broken, a note says so."""
        if not self.is_wanted:
            return otherwise, []
        try:
            with queued():
                return ask(self.scorer()), []
        except ModelError as error:
            return otherwise, [str(error)]

    def scorer(self) -> EndingScorer:
        with self._lock, cancelled_when(lambda: False):  # The next request will want it too.
            self._scorer = self._scorer or self._load()
            return self._scorer

    def fetch(self, progress: Progress) -> None:
        """Download what is missing or damaged, and make sure that the result loads."""
        with suppress(ModelError):
            self.scorer()
            return
        for name in model_files.wanted(self.name):
            if name != CONFIG:
                self._check_supported(model_files.find(self.name).get(CONFIG))
            # The weights are 99% of it, so theirs is the progress of the whole.
            model_files.download(self.name, name, progress if name == WEIGHTS else lambda *_: None)
        model_files.remove_partial_files(self.name)
        self.scorer()

    def fetch_in_background(self) -> None:
        if not self.download.running:
            self.download = Download(running=True)
            Thread(target=self._fetch_and_record, daemon=True).start()

    def cancel_download(self) -> None:
        """Tidy up before the program ends, since the download's thread will get no chance to."""
        if self.download.running:
            model_files.remove_partial_files(self.name)

    def _fetch_and_record(self) -> None:
        def record(done: int, total: int) -> None:
            self.download.done, self.download.total = done, total

        try:
            self.fetch(record)
        except ModelError as error:
            self.download.error = str(error)
        finally:
            self.download.running = False

    def _check_supported(self, config: Path | None) -> None:
        """Refuse a model that would be scored wrongly. A damaged file is reported on loading."""
        try:
            with suppress(OSError, ValueError, KeyError, TypeError, AttributeError):
                if config and not model_files.is_damaged(config):
                    Settings.read(config)
        except UnsupportedError as error:
            message = f"The model {self.name} is not supported: {error}. Choose another --model."
            raise ModelError(message) from None

    def _load(self) -> EndingScorer:
        files, remedy = model_files.find(self.name), model_files.remedy(self.name)
        self._check_supported(files.get(CONFIG))
        if len(files) < len(FILES):
            state = "only partly" if files else "not"
            raise ModelError(f"The language model is {state} on this computer. {remedy}")
        try:
            from tokenizers import Tokenizer

            _check_undamaged(files[CONFIG], files[TOKENIZER])
            tokenizer = Tokenizer.from_file(str(files[TOKENIZER])).compile()
            settings, weights = Settings.read(files[CONFIG]), files[WEIGHTS]
            if self.name != DEFAULT_MODEL or not (
                scorer := _in_8_bits(tokenizer, settings, weights)
            ):
                _check_undamaged(weights)
                scorer = EndingScorer(tokenizer, Llama(settings, weights))
                _test_score(scorer)
        except ImportError as error:
            raise ModelError(f"The language model cannot run on this computer: {error}") from error
        except Exception as error:  # A bad file fails in many ways, some with no finer class.
            self._damaged = True
            raise ModelError(f"The language model cannot be read ({error}). {remedy}") from error
        self._damaged = False
        return scorer


def _check_undamaged(*files: Path) -> None:
    if damaged := [path.name for path in files if model_files.is_damaged(path)]:
        raise ValueError(f"{damaged[0]} is damaged")


def _in_8_bits(
    tokenizer: "CompiledTokenizer", settings: Settings, file: Path
) -> EndingScorer | None:
    """None where onnxruntime is missing or too old, or gives a wrong score on this processor."""

    def read_weights() -> Weights:
        _check_undamaged(file)
        return Weights(file)

    with suppress(Exception):  # onnxruntime's errors share no finer class.
        check_runtime()
        network = QuantizedLlama(settings, read_weights, model_files.identity(file))
        scorer = EndingScorer(tokenizer, network)
        if abs(_test_score(scorer) - _TEST_NATS) < _TEST_TOLERANCE:
            return scorer
    return None


def _test_score(scorer: EndingScorer) -> float:
    return scorer.continuations([(_TEST_OPENING, [_TEST_ENDING])])[0][_TEST_ENDING]
