import pytest


@pytest.mark.parametrize(
    ("letters", "shape", "answer"),
    [
        ("peceofak???", "5 2 4", "PIECE OF CAKE"),
        ("chipofftheoldbl????", "1 4 3 3 3 5", "A CHIP OFF THE OLD BLOCK"),
        ("birdsofafeatherflocktogether", "5 2 1 7 5 8", "BIRDS OF A FEATHER FLOCK TOGETHER"),
        ("awolfinsheepsclosing", '1 4 2 5\'1 "7"', 'A WOLF IN SHEEP\'S "CLOSING"'),
        ("thymewasontheirside", '"5" 3 2 5 4', '"THYME" WAS ON THEIR SIDE'),
        ("puthisheartandsoleinit", '3 3 5 3 "4" 2 2', 'PUT HIS HEART AND "SOLE" IN IT'),
    ],
)
def test_a_known_phrase_comes_first(api, letters, shape, answer):
    assert api("jumble", letters=letters, shape=shape)["best"]["text"] == answer
