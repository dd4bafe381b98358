from concurrent.futures import ThreadPoolExecutor
from time import sleep

from jumblesolver.core.library import Library


def test_data_is_built_once_however_many_threads_ask():
    library, builds = Library(), []

    def build(library):
        builds.append(sleep(0.01))
        return object()

    with ThreadPoolExecutor(8) as pool:
        results = set(pool.map(library.get, [build] * 8))
    assert len(results) == len(builds) == 1
