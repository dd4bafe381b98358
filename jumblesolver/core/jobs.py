"""The queue in which heavy jobs wait, which bounds memory and leaves some time for light ones."""

from contextlib import AbstractContextManager, nullcontext
from threading import Semaphore

from jumblesolver.core.library import Library

AT_ONCE = 2


class Jobs:
    def __init__(self, library: Library) -> None:
        self._places = Semaphore(AT_ONCE)

    def turn(self, heavy: bool = True) -> AbstractContextManager[object]:
        return self._places if heavy else nullcontext()
