import numpy as np
import pytest


@pytest.fixture
def read(draw):
    """The circles and doubts of one scramble, given how clear each square's ring is."""
    from jumblesolver.imaging.ink import Box
    from jumblesolver.jumble.photo.answer import AnswerRow
    from jumblesolver.jumble.photo.doubts import PrintedPuzzle, report
    from jumblesolver.jumble.photo.rows import SquareRow
    from jumblesolver.jumble.photo.scrambles import PrintedScramble
    from jumblesolver.jumble.photo.upright import Upright

    def circles_and_doubt(rings, boxes):
        row = SquareRow([Box.at(50 + 40 * n, 100, 40, 40) for n in range(len(rings))], rings)
        answer = AnswerRow(str(boxes), boxes, Box.at(130, 200, 200, 40), is_sure=True)
        scramble = PrintedScramble(row, "DUCOL", chance=1.0, is_word=True)
        level = Upright(*np.ones((2, 300, 300), np.uint8), others=[])
        result = report(PrintedPuzzle(level, [scramble], answer, None))
        fields = [doubt.field for doubt in result.doubts]
        return result.puzzle["words"][0]["circles"], "words[0].circles" in fields

    return circles_and_doubt


def test_the_answers_boxes_settle_a_faint_ring(read):
    assert read([0.9, 0.15, 0, 0, 0.9], boxes=3) == ([1, 2, 5], True)
    assert read([0.9, 0.15, 0, 0, 0.9], boxes=2) == ([1, 5], False)


def test_a_faint_ring_is_doubted_when_the_circles_do_not_add_up(read):
    assert read([0.9, 0.15, 0, 0, 0.9], boxes=4) == ([1, 5], True)
