import pytest

from jumblesolver.core.errors import InputError
from jumblesolver.core.text import tidy
from jumblesolver.jumble.puzzle.shape import Shape


@pytest.mark.parametrize(
    ("notation", "template"),
    [
        ("3,4", "___ ____"),
        ("(3, 4)", "___ ____"),
        ("3+4", "___ ____"),
        (" 3  the 4 ", "___ the ____"),
        ("4’1 3", "____'_ ___"),
        ("“2-3”", '"__-___"'),
        ("2 3, 2 4", "__ ___, __ ____"),
        ('"2", 3', '"__" ___'),
    ],
)
def test_ordinary_ways_to_type_a_shape(notation, template):
    assert Shape.parse(tidy(notation)).template == template


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ('"4 4', "no partner"),
        ("4 0", "0 boxes"),
        ("the", "size of each"),
        ("9999999", "the limit is 60"),
        ("1 " * 21, "21 words"),
    ],
)
def test_an_impossible_shape_says_why(notation, message):
    with pytest.raises(InputError, match=message):
        Shape.parse(notation)
