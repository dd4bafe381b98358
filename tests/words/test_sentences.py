import hashlib

import pytest

from jumblesolver.core.library import DEFAULT_MODEL, Library
from jumblesolver.words import model_files
from jumblesolver.words.sentences import CaptionModel


@pytest.fixture
def reader(library, real_model):
    return library.get(CaptionModel).reader()


def test_the_model_knows_how_a_sentence_goes_on(reader):
    [[paris, banana]] = reader.continuations("The capital of France is", [[" Paris", " banana"]], 9)
    assert paris > banana + 5


def test_endings_score_the_same_in_one_tree_as_alone(reader):
    endings = [" cold feet.", " cold fish.", " fold tece.", " a"]
    alone = [reader.continuations("The groom had", [[ending]], 99)[0][0] for ending in endings]
    assert reader.continuations("The groom had", [endings], 99) == [pytest.approx(alone, abs=0.01)]


@pytest.mark.usefixtures("real_model")
def test_a_half_downloaded_model_says_how_to_mend_it(tmp_path):
    for name, path in model_files.find(DEFAULT_MODEL).items():
        with path.open("rb") as whole:
            (tmp_path / name).write_bytes(whole.read(5_000_000))
    model = CaptionModel(Library(model=str(tmp_path)))
    with pytest.raises(model_files.ModelError, match=r"cannot be read.*whole copies"):
        model.reader()
    assert not model.ready


def test_a_changed_byte_in_the_cache_is_noticed(tmp_path):
    blob = tmp_path / hashlib.sha256(b"weights").hexdigest()
    blob.write_bytes(b"weights")
    assert not model_files.is_damaged(blob)
    blob.write_bytes(b"weightz")
    assert model_files.is_damaged(blob)
