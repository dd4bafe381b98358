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


def test_a_note_on_a_list_goes_only_to_the_tools_that_use_it(api_with, file_of):
    titled = "My list\n\nword,count\ncrane,1\nslate,2\n"
    api = api_with(wordle_answers=file_of(titled))
    assert any("list.txt" in note for note in api("wordle", guesses="crate:GGGBG")["messages"])
    replies = api("jumble", words="aemt"), api("jumble/column", text="aemt")
    for reply in (*replies, api("ipa", guesses="ride:GGB")):
        assert not any("list.txt" in note for note in reply["messages"])
