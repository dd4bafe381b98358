"""Long jobs: they queue, which bounds memory, and they stop once nobody wants their result."""

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from threading import Semaphore

from jumblesolver.core.library import Library

AT_ONCE = 2
GLANCE_SECONDS = 0.05  # How often a job that waits looks whether it is still wanted.

_is_abandoned: ContextVar[Callable[[], bool]] = ContextVar("is_abandoned", default=bool)


class Abandoned(BaseException):
    """Like a keyboard interrupt, it passes through the handlers of faults."""


def checkpoint() -> None:
    """Every long loop calls this."""
    if _is_abandoned.get()():
        raise Abandoned


@contextmanager
def wanted_until(is_abandoned: Callable[[], bool]) -> Iterator[None]:
    token = _is_abandoned.set(is_abandoned)
    try:
        yield
    finally:
        _is_abandoned.reset(token)


@contextmanager
def queued(places: Semaphore) -> Iterator[None]:
    while not places.acquire(timeout=GLANCE_SECONDS):
        checkpoint()
    try:
        checkpoint()
        yield
    finally:
        places.release()


class Jobs:
    def __init__(self, library: Library) -> None:
        self._places = Semaphore(AT_ONCE)

    def turn(self, heavy: bool = True) -> AbstractContextManager[None]:
        return queued(self._places) if heavy else nullcontext()
