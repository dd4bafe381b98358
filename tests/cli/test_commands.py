import io
import json
import re
import shlex
import socket
from types import SimpleNamespace

import pytest
import segno

from jumblesolver.cli import main
from jumblesolver.web.server.phone import Keys


@pytest.fixture
def words(file_of):
    return shlex.quote(str(file_of("Cat\nact\ndog\nvii\ncafé")))


def test_the_index_is_the_words_less_the_stop_words(run, words):
    assert run(f"-d {words} -D") == (0, "acef: cafe\nact: act cat\ndgo: dog\n", "")


def test_json_is_the_routes_reply(run, words, api_with):
    printed = json.loads(run(f"jumble -d {words} TCA:1,2,3 --shape 3 --json")[1])
    body = {"words": [{"scramble": "TCA", "circles": [1, 2, 3]}], "shape": "3"}
    assert printed == api_with("cat act dog")("jumble", **body)


def test_a_word_list_may_come_before_the_command(run, words):
    assert run(f"-d {words} jumble GDO --hint 1")[1] == "GDO: D__\n"


def test_wordle_takes_constraints(run, words):
    output = run(f"wordle -d {words} --length 3 --green 3:t --yellow 1:a --grey xz")[1]
    assert output.endswith("1 match, likeliest first:\n  cat\n")


def test_a_column_on_standard_input_keeps_its_rows(run):
    _, output, errors = run("scrabble -l hu", "gyönyörű\r\n\r\nsz\r\n".encode("utf-16"))
    assert [line.split("\t")[1:2] for line in output.splitlines()] == [["25"], [], ["3"]]
    assert errors == "Total: 28\n"


def test_accents_survive_an_ascii_locale(run):
    escaped = "é".encode().decode("ascii", "surrogateescape")
    assert run(f"tokenize -t {escaped}=1 {escaped}É")[:2] == (0, "11\n")


def test_a_long_file_is_streamed(run):
    status, output, _ = run("tokenize -a morse", b"... --- ...\n\n" * 50_000)
    assert (status, output) == (0, "SOS\n\n" * 50_000)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("-p 0 -d no-such-file", "Cannot read no-such-file"),
        ("-p 0 -s {empty}", "is empty"),
        ("-p 0 --wordle-answers {empty}", "is empty"),
        ("--phone --host 127.0.0.1", "A phone cannot reach"),
        ("-p 99999", "not in the range"),
        ("jumble CAT:1 --shape 2", "You circled 1 letter, but the answer has 2 boxes."),
        ("wordle crane", "with its colours"),
        ("ipa read:GGG", "Which do you mean?"),
        ("scrabble -f no-such-file", "no-such-file"),
        ("tokenize -t a,b abx", "no token fits at character 3"),
        ("download-model --model /no/such/folder", "nothing to download"),
    ],
)
def test_a_fault_is_one_line(run, file_of, line, message):
    status, _, errors = run(line.format(empty=shlex.quote(str(file_of("")))))
    assert (status, errors.count("\n")) == (2, 1)
    assert message in errors


def test_a_pattern_is_never_taken_for_a_files_name(run, tmp_path, monkeypatch):
    (tmp_path / "docs").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["jumblesolver", "scrabble", "do??"])
    monkeypatch.setattr("click.core.os", SimpleNamespace(name="nt", environ={}))
    assert run(None)[1].startswith("do??\t3\t")


def test_a_phone_is_given_a_link_and_its_qr_code(run, words, monkeypatch):
    keys = Keys()
    monkeypatch.setattr("jumblesolver.web.server.phone.local_addresses", lambda: ["192.0.2.5"])
    monkeypatch.setattr("jumblesolver.web.server.serving.Server.run", lambda server: None)
    monkeypatch.setattr("signal.signal", lambda *handling: None)
    monkeypatch.setattr("jumblesolver.web.server.phone.Keys", lambda: keys)
    _, output, errors = run(f"-d {words} -p 0 --phone")
    link = re.search(r"http://192\.0\.2\.5:\d+/\?access=(\S+)", output)
    scanned = link[0].replace(keys.guest, keys.code)
    segno.make_qr(scanned).terminal(code := io.StringIO(), compact=True, border=2)
    assert (link[1], code.getvalue() in output, errors) == (keys.guest, True, "")


def test_a_busy_port_is_one_line(run):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, errors = run(f"-p {taken.getsockname()[1]}")
    assert (status, errors.count("\n")) == (2, 1)
    assert "already in use" in errors


def test_a_csv_file_is_for_a_spreadsheet_and_a_pipe_is_for_a_program(run, tmp_path):
    path, line = tmp_path / "out.csv", "tokenize -t 00=é,7=x --csv 007"
    assert run(line)[1] == "007,éx,00 7,1\n"
    run(f"{line} -o {shlex.quote(str(path))}")
    assert path.read_text("utf-8") == '\ufeff"=""007""",éx,"=""00 7""",1\n'


@pytest.mark.parametrize("text", [["-.-. .- -"], ["-.-.", ".-", "-"]])
def test_morse_may_start_with_a_dash(capsys, text):
    main(["tokenize", "-a", "morse", *text])
    assert capsys.readouterr().out == "CAT\n"


def test_a_file_in_another_encoding_is_refused_with_the_flag_that_reads_it(run):
    polish = "żółć".encode("cp1250")
    status, _, errors = run("scrabble -l pl", polish)
    flag = re.search(r"(--encoding \S+) for żółć", errors)[1]
    assert (status, errors.count("\n")) == (2, 1)
    assert run(f"scrabble -l pl {flag}", polish)[1].startswith("żółć\t19\t")


@pytest.mark.parametrize(
    "line",
    [
        "jumble -f {file} -o {file}",
        "jumble -f {file} -o {link}",
        "tokenize --table {file} abc -o {file}",
        "scrabble --rubric {file} abc -o {file}",
        "-d {file} jumble -f - -o {file}",
        "make cat -s {file} --svg {file}",
    ],
)
def test_an_input_is_never_overwritten(run, file_of, line):
    link = (file := file_of("a,1\nb,2\nc,3")).with_name("other")
    link.hardlink_to(file)
    status, _, errors = run(line.format(file=shlex.quote(str(file)), link=shlex.quote(str(link))))
    assert (status, "overwritten" in errors, file.read_text()) == (2, True, "a,1\nb,2\nc,3")


def test_nor_is_standard_input(start_program, file_of):
    with (file := file_of("quiz")).open() as stdin:
        assert start_program("scrabble", "-o", file, stdin=stdin).wait() == 2
    assert file.read_text() == "quiz"


@pytest.mark.parametrize(
    "line", ["scrabble quiz -o r.xlsx", "scrabble quiz -o r.TSV", "make cat --svg sheet.pdf"]
)
def test_a_file_is_not_written_under_the_name_of_another_format(run, tmp_path, monkeypatch, line):
    monkeypatch.chdir(tmp_path)
    status, _, errors = run(line)
    assert (status, "Name it" in errors, list(tmp_path.iterdir())) == (2, True, [])


@pytest.mark.parametrize(
    ("line", "flag", "status"),
    [
        ("jumble --letters cat --shape * --spare --csv", "--csv", 2),
        ("scrabble cat --json --csv", "--csv", 2),
        ("jumble -f - --picture x.png", "--picture", 2),
        ("jumble -f - --shape 3", "--shape", 0),
        ("jumble TCA --caption Purr", "--caption", 0),
        ("jumble TCA:1,2,3 --shape 3 --clues 1", "--clues", 0),
        ("jumble TCA --list-column 2", "--list-column", 0),
        ("make cat --word-bank", "--word-bank", 0),
        ("scrabble cat --sort score", "--sort", 0),
        ("scrabble cat --header yes", "--header", 0),
        ("scrabble cat --encoding cp1250", "--encoding", 0),
        ("scrabble --languages --compare", "--compare", 0),
        ("tokenize -a a1z26 123 --csv --limit 2", "--limit", 0),
        ("--phone scrabble cat", "--phone", 0),
        ("--keep-accents scrabble cat", "--keep-accents", 0),
    ],
)
def test_a_flag_that_cannot_apply_is_named(run, line, flag, status):
    own_status, _, errors = run(line, b"TCA")
    assert (own_status, flag in errors) == (status, True)


@pytest.mark.parametrize(
    ("line", "tools"),
    [
        ("jumble TCA", "jumble"),
        ("make cat", "jumble maker"),
        ("wordle crane:GGGBG", "wordle"),
        ("scrabble cat", "scrabble"),
        ("tokenize -a morse ...", "ciphers"),
    ],
)
def test_a_command_imports_only_its_own_tool(start_program, line, tools):
    script = "import sys; from jumblesolver.cli import main; main(); print(*sys.modules)"
    output, _ = start_program(*line.split(), script=script).communicate()
    every = "anagrams|ciphers|jumble|maker|scrabble|web|wordle"
    assert set(re.findall(rf"jumblesolver\.({every})\b", output)) == set(tools.split())


def test_word_lists_before_and_after_the_command_both_count(run, file_of):
    first, second = file_of("cat"), file_of("dog")
    assert run(f"-d {first} jumble -d {second} TCA GDO")[1].lower().split()[1::2] == ["cat", "dog"]


def test_a_repeated_flag_adds_to_the_earlier_one(run):
    made = json.loads(run("make --words badger --words walrus --json")[1])
    assert made["taken"] == ["badger", "walrus"]


def test_morse_in_a_pipe_is_unchanged(run):
    assert "-.-. --.-" in run("tokenize -a morse --reverse --csv cq")[1].split(",")


@pytest.mark.parametrize(
    ("line", "message"),
    [("scrabble -f missing.txt", "Cannot read missing.txt"), ("scrabble cat -o -", "give --csv")],
)
def test_a_file_that_cannot_be_used_is_named(run, line, message):
    status, _, errors = run(line)
    assert (status, message in errors) == (2, True)


def test_a_question_about_a_table_gives_the_flags_that_answer_it(run):
    column = b"TCA,GDO\nTFEHT,DFLIED"
    assert "--columns 2 for GDO, DFLIED" in run("jumble -f -", column)[2]
    assert "fiddle" in run("jumble -f - --columns 2", column)[1]
