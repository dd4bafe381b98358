import sys
from concurrent.futures import ThreadPoolExecutor

from jumblesolver.core.library import Library
from jumblesolver.jumble.photo import prepare
from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.model_files import ModelError


def test_the_models_that_read_print_load_once_however_many_ask(draw, monkeypatch):
    from jumblesolver.imaging import ocr

    started = []
    start = ocr.start_session
    monkeypatch.setattr(ocr, "start_session", lambda model: started.append(1) or start(model))
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(prepare, [Library(model="not/downloaded")] * 3))
    assert len(started) == 2


def test_the_caption_model_loads_only_if_it_is_here_and_may_fail(draw, monkeypatch):
    asked, library = [], Library()

    def fail(model):
        asked.append(model.ready)
        raise ModelError("It is damaged.")

    monkeypatch.setattr(CaptionModel, "scorer", fail)
    for is_ready in (False, True):
        monkeypatch.setattr(CaptionModel, "ready", is_ready)
        prepare(library)
    assert asked == [True]


def test_without_the_photo_extra_nothing_loads(monkeypatch):
    asked = []
    monkeypatch.setitem(sys.modules, "jumblesolver.jumble.photo.reader", None)
    monkeypatch.setattr(Library, "get", lambda library, build: asked.append(build))
    prepare(Library())
    assert asked == []
