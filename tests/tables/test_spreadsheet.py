"""Cells for a spreadsheet, and their round trip through a real one."""

import csv
import io
import re
import shutil
import subprocess

import pytest

from jumblesolver.tables.spreadsheet import to_sheet

PLAIN = ["gyönyörű", "cold feet", "don't", "a;b", "a,b", 'say "hi"', "March", "NaN", "नमस्ते"]
PLAIN += ["0", "12", "99999999999", "-.-. .-", "- / .", "-", "."]
NUMBERS = ["007", "1e5", "1234567890123456", ".5", "5.", "5%", "$5", "€5", "5 €", "(5)", "5-"]
NUMBERS += [" 5", "5 ", "1,000", "1 000", "1 1/2", "１２", "١٢", "R5", "1" * 600]
DATES = ["8-9", "MAR1", "Jan 2", "2 Jan", "5 pm", "1:30", "2020-01-02T03:04", "一月二日"]
OTHERS = ["TRUE", "false", "True ", "#N/A", "#DIV/0!", "'tis", '"5"']
OTHERS += ['"&1+1&"', '"' * 300, "🐧" * 300]
CHANGEABLE = [*NUMBERS, *DATES, *OTHERS]


def written(text):
    return next(csv.reader(io.StringIO(to_sheet([[text, "a"]], ","), newline="")))[0]


@pytest.mark.parametrize("text", ["", *PLAIN])
def test_words_small_numbers_and_morse_are_written_as_they_are(text):
    assert written(text) == text


@pytest.mark.parametrize("text", CHANGEABLE, ids=lambda text: text[:20])
def test_all_else_is_a_formula_of_literals_that_excel_takes(text):
    literal = '"((?:[^"]|"")*)"'
    assert re.fullmatch(f"={literal}(&{literal})*", written(text))
    parts = [part.replace('""', '"') for part in re.findall(literal, written(text))]
    assert "".join(parts) == text
    assert max(len(part.encode("utf-16-le")) for part in parts) <= 2 * 255


@pytest.mark.parametrize("text", ["0" * 9_000, "=1+1\n", "5\r"], ids=["long", "LF", "CR"])
def test_what_no_formula_can_hold_gets_an_apostrophe(text):
    assert written(text) == f"'{text}"


@pytest.mark.parametrize("text", ["=1+1", "@A1", "-A1", "\t=A1", "+5"])
def test_so_does_what_would_run_as_a_formula(text):
    assert written(text) == f"'{text}"


@pytest.fixture
def through_libreoffice(missing, tmp_path):
    """Open rows with dates, times and sums of money detected, as Excel does, and save them."""
    if not shutil.which("soffice"):
        missing("LibreOffice is not installed.")

    def saved(rows, delimiter):
        (tmp_path / "out.csv").write_text("\ufeff" + to_sheet(rows, delimiter), "utf-8")
        options = f"Text - txt - csv (StarCalc):{ord(delimiter)},34,76"  # Quotes, and UTF-8.
        profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
        command = ["soffice", profile, "--headless", f"--infilter={options},1,,1033,false,true"]
        command += ["--convert-to", f"csv:{options}", "--outdir", "back", "out.csv"]
        subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
        return (tmp_path / "back/out.csv").read_text("utf-8-sig")

    return saved


@pytest.mark.slow
@pytest.mark.parametrize("delimiter", [",", ";"])
def test_cells_come_back_from_libreoffice_as_they_were(through_libreoffice, delimiter):
    rows = [["a", cell] for cell in [*PLAIN, *CHANGEABLE]]
    saved = through_libreoffice(rows, delimiter)
    assert list(csv.reader(saved.splitlines(), delimiter=delimiter)) == rows


@pytest.mark.slow
@pytest.mark.parametrize("delimiter", [",", ";"])
def test_what_libreoffice_saves_is_read_as_a_table(api, through_libreoffice, delimiter):
    cells = ["007", "8-9", "1e5", "-.-. .-", "12", "gyönyörű", "a;b", "a,b", 'say "hi"']
    cells += ["1234567890123456"]
    rows = [[f"token{number}", cell] for number, cell in enumerate([*cells, "=1+1"])]
    text, table = " ".join(token for token, _ in rows[:-1]), through_libreoffice(rows, delimiter)
    assert api("tokenize", text=text, table=table)["readings"][0]["outputs"] == cells
