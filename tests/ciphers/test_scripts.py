"""Braille and kana, whose signs depend on their neighbours."""

import pytest

from jumblesolver.ciphers.scripts import hiragana


def output(api, alphabet, text, **fields):
    return api("tokenize", text=text, alphabet=alphabet, **fields)["readings"][0]["output"]


@pytest.mark.parametrize(
    ("cells", "text"),
    [
        ("⠼⠉⠲⠁⠙", "3.14"),
        ("⠼⠁⠂⠚⠚⠚⠲", "1,000."),
        ("⠼⠲⠑", ".5"),
        ("⠼⠁⠌⠃⠀⠼⠁⠐⠚⠚⠚", "1/2 1 000"),
        ("⠼⠉⠰⠁⠀⠼⠉⠲⠰⠁", "3A 3.A"),  # The grade 1 sign ends a number,
        ("⠼⠉⠤⠙⠀⠼⠃⠝⠙", "3-D 2ND"),  # and so does a hyphen, or a letter after J.
        ("⠠⠠⠉⠙⠠⠄⠎", "CDs"),
        ("⠠⠠⠞⠧⠤⠎⠑⠞", "TV-set"),  # A word in capitals ends at what is no letter.
        ("⠠⠠⠙⠕⠝⠄⠠⠞⠀⠛⠕", "DON'T go"),
        ("⠠⠠⠠⠛⠕⠀⠞⠕⠀⠼⠁⠃⠰⠁⠠⠄⠀⠝⠕⠺", "GO TO 12A now"),
        ("⠠⠠⠠⠛⠕⠀⠕⠝", "GO ON"),
        ("⠦⠠⠺⠓⠽⠦⠴⠀⠓⠑⠀⠎⠁⠊⠙", '"Why?" he said'),
        ("⠠⠦⠦⠝⠕⠴⠠⠴", "'\"no\"'"),
        ("⠐⠣⠦⠠⠓⠊⠴⠐⠜⠀⠰⠦", '("Hi") ?'),
    ],
)
@pytest.mark.parametrize("space", ["\u2800", " "])
def test_braille_follows_the_unified_rules(api, cells, text, space):
    assert output(api, "braille", cells.replace("\u2800", space)) == text


def test_a_capital_passage_runs_over_lines(api):
    lines = api("tokenize", text="⠠⠠⠠⠛⠕⠀⠕⠝\n⠥⠏⠠⠄⠀⠝⠕⠺", alphabet="braille")["lines"]
    assert [line["reading"]["output"] for line in lines] == ["GO ON", "UP now"]


@pytest.mark.parametrize(
    ("kana", "letters"),
    [
        ("ウォーター", "wo-ta-"),
        ("フュージョン", "fyu-jon"),
        ("デュエット", "dyuetto"),
        ("ジョン・スミス", "jon sumisu"),
        ("モッツァレッラ", "mottsarerra"),
        ("イェール", "ye-ru"),
        ("クォーツ", "kwo-tsu"),
        ("インタヴュー", "intavyu-"),
        ("ねぇ、まぁぁ", "nee,maaa"),  # A small vowel that joins nothing is a vowel.
        ("あっ！", "a!"),
        ("「コーヒーをください」", '"ko-hi-wokudasai"'),
        ("ｼﾞｮｯｷ", "jokki"),
    ],
)
@pytest.mark.parametrize("alphabet", ["hiragana", "katakana"])
def test_everyday_kana(api, alphabet, kana, letters):
    assert output(api, alphabet, kana) == letters


def test_any_kana_may_have_any_small_one_after_it(api):
    plain = [kana for kana, _ in hiragana() if len(kana) == 1 and kana.isalpha()]
    text = "\n".join(kana + small for kana in plain for small in "ぁぃぅぇぉゃゅょゎっ")
    assert all(line["reading"] for line in api("tokenize", text=text, alphabet="hiragana")["lines"])


def test_in_reverse_the_usual_kana_are_written(api):
    assert output(api, "katakana", "kyasha neewo fyu", reverse=True) == "キャシャ ネエヲ フュ"
