import numpy as np
import pytest

from jumblesolver.imaging.ink import Box
from jumblesolver.jumble.photo.answer import read_answer


def shape_with_marks(widths):
    """Read four squares that have blots of these widths, six pixels high, above each end."""
    page = np.full((120, 700), 255, np.uint8)
    squares = [Box(left, 40, left + 40, 80) for left in range(260, 420, 40)]
    for left in (235, 428):
        for width in widths:
            page[44:50, left : left + width] = 0
            left += width + 3
    return read_answer(page, [[squares]], ocr=None).shape


@pytest.mark.parametrize("widths", [(4, 4), (6, 6), (6, 5), (12,)])
def test_a_quotation_mark_may_be_thin_or_squat_or_run_together(widths):
    assert shape_with_marks(widths) == '"4"'


@pytest.mark.parametrize(("gap", "is_sure"), [(6, False), (12, True)])
def test_a_very_narrow_break_between_words_is_doubted(gap, is_sure):
    words = [[Box(left, 40, left + 40, 80)] for left in (260, 300 + gap)]
    assert read_answer(np.full((120, 700), 255, np.uint8), [words], ocr=None).is_sure is is_sure
