import csv
import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from jumblesolver.tables.spreadsheet import to_csv, to_sheet


@pytest.mark.parametrize("write", [to_csv, to_sheet])
@pytest.mark.parametrize("line_break", ["\r", "\n", "\r\n"])
def test_a_line_break_in_a_cell_starts_no_row(write, line_break):
    assert write([[f"a{line_break}=1+1", "b"]], ",") == f'"a{line_break}=1+1",b\n'


@given(st.lists(st.lists(st.text('a\r\n",;').map("a{}".format), min_size=1), max_size=3))
def test_cells_are_read_back_as_they_were(rows):
    assert list(csv.reader(io.StringIO(to_csv(rows), newline=""))) == rows
