"""A round trip through a real spreadsheet program."""

import csv
import shutil
import subprocess

import pytest

from jumblesolver.core.output import to_sheet

CELLS = [
    "007",
    "8-9",
    "1e5",
    "-.-. .-",
    "12",
    "gyönyörű",
    "a;b",
    "a,b",
    'say "hi"',
    "1234567890123456",
]


@pytest.mark.slow
@pytest.mark.parametrize("delimiter", [",", ";"])
def test_cells_come_back_from_libreoffice_as_they_were(api, missing, tmp_path, delimiter):
    if not shutil.which("soffice"):
        missing("LibreOffice is not installed.")
    rows = [[f"token{number}", cell] for number, cell in enumerate([*CELLS, "=1+1"])]
    (tmp_path / "out.csv").write_text("\ufeff" + to_sheet(rows, delimiter), "utf-8")
    options = f"Text - txt - csv (StarCalc):{ord(delimiter)},34,76"  # Quotes, and UTF-8.
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", f"--infilter={options}", "--convert-to"]
    command += [f"csv:{options}", "--outdir", "back", "out.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    saved = (tmp_path / "back/out.csv").read_text("utf-8-sig")
    *cells, formula = (row[1] for row in csv.reader(saved.splitlines(), delimiter=delimiter))
    assert (cells, formula.lstrip("'")) == (CELLS, "=1+1")
    text = " ".join(token for token, _ in rows[:-1])
    assert api("tokenize", text=text, table=saved)["readings"][0]["outputs"] == CELLS
