import unicodedata

import pytest

from jumblesolver.scrabble.sets import tile_sets


@pytest.mark.parametrize("form", ["NFC", "NFD"])
@pytest.mark.parametrize(
    ("language", "text", "tiles", "score"),
    [
        ("en", "quiz", "Q U I Z", 22),
        ("pl", "łódź", "Ł Ó D Ź", 19),
        ("fr", "Noël", "N O E L", 4),
        ("de", "Größe", "G R Ö S S E", 14),
        ("es", "churro", "CH U RR O", 15),
        ("es-x-na", "churro", "C H U RR O", 16),
        ("es", "añadí", "A Ñ A D I", 13),
        ("ca", "col·legi", "C O L·L E G I", 18),
        ("ca", "col.legi", "C O L·L E G I", 18),
        ("hu", "gyönyörű", "GY Ö NY Ö R Ű", 25),
        ("cy", "ffŵl", "FF W L", 7),
        ("hr", "ljubičast", "LJ U B I Č A S T", 15),
        ("hr", "ǉubičast", "LJ U B I Č A S T", 15),
        ("tr", "iyi", "İ Y İ", 5),
        ("tr", "ılık", "I L I K", 6),
        ("el", "λόγος", "Λ Ο Γ Ο Σ", 10),
        ("he", "שלום", "ש ל ו מ", 7),
        ("nl", "ĳsvrij", "I J S V R I J", 18),
        ("nl-x-old", "ĳsvrij", "IJ S V R IJ", 16),
        ("Spanish", "CHOCHO", "CH O CH O", 12),
        ("en", "qu?z!", "Q U ? Z", 21),
    ],
)
def test_worked_words(api, language, text, tiles, score, form):
    (word,) = api("scrabble", text=unicodedata.normalize(form, text), language=language)["words"]
    assert (" ".join(word["tiles"]), word["score"]) == (tiles, score)


def test_the_polish_pangram(api):
    result = api("scrabble", text="Pchnąć w tę łódź jeża lub ośm skrzyń fig.", language="pl")
    assert [word["score"] for word in result["words"]] == [19, 1, 7, 19, 10, 8, 8, 14, 9]
    assert result["total"] == 95


def test_every_tile_of_every_set_scores_as_itself(api, library):
    sets = library.get(tile_sets)
    assert (len(sets), len({code.partition("-")[0] for code in sets})) == (66, 53)
    for code, tile_set in sets.items():
        words = api("scrabble", text=" ".join(tile_set.tiles), language=code)["words"]
        assert [word["score"] for word in words] == [t.points for t in tile_set.tiles.values()], (
            code
        )


@pytest.mark.parametrize(
    ("language", "text", "scores"), [("hu", "község", [18, 15]), ("es", "chocho", [12])]
)
def test_other_legal_parses_are_given(api, language, text, scores):
    (word,) = api("scrabble", text=text, language=language)["words"]
    assert [word["score"], *(other["score"] for other in word["alternatives"])] == scores


def test_klingon_backs_up_and_keeps_its_case(api):
    words = api("scrabble", text="ngh q Q", language="tlh")["words"]
    assert (words[0]["tiles"], words[1]["score"], words[2]["score"]) == (["n", "gh"], 3, 6)


def test_missing_and_scarce_tiles_are_noted_and_the_rest_scores(api):
    quiz, zez = api("scrabble", text="quiz źdźbło", language="pl")["words"]
    assert (quiz["points"][0], quiz["notes"]) == (None, ["No tile for Q."])
    assert zez["notes"] == ["Needs 2 of Ź, but the bag holds 1."]


def test_blank_lines_keep_rows_aligned(api):
    lines = api("scrabble", text="\nquiz\n\ncat dog\n")["lines"]
    assert [line["score"] for line in lines] == [None, 22, None, 10]


def test_a_set_with_one_source_says_so(api):
    assert "one source" in api("scrabble", text="a", language="fo")["messages"][0]


def test_comparing_languages(api):
    assert len(api("scrabble", text="quiz", compare=True)["comparison"]) == 66
    rows = api("scrabble", text="quiz", exactly=22)["comparison"]
    assert {row["total"] for row in rows} == {22}
    assert "en" in [row["code"] for row in rows]


def test_an_unknown_language_is_refused(api):
    assert api.refusal("scrabble", text="quiz", language="elvish")[0] == "language"


def test_a_comparison_is_narrowed_by_values_and_includes_a_rubric(api):
    rows = api("scrabble", text="quiz", values="10 1 ? 10", rubric="Q 10\nU 1\nI 7\nZ 10")[
        "comparison"
    ]
    values = {row["code"]: row["values"] for row in rows}
    assert (values["en"], values["rubric"]) == ([10, 1, 1, 10], [10, 1, 7, 10])
    assert "fr" not in values


def test_a_set_that_lacks_a_letter_scores_nothing_exactly(api):
    polish = api("scrabble", text="quiz", language="pl")["total"]
    assert "pl" not in [
        row["code"] for row in api("scrabble", text="quiz", exactly=polish)["comparison"]
    ]


def test_an_edition_that_scores_differently_is_named(api):
    assert "(es-x-na), this scores 16" in " ".join(
        api("scrabble", text="churro", language="es")["messages"]
    )


def test_several_words_are_compared_in_every_language(api, client):
    result = api("scrabble", text="quiz\ncat", compare=True)
    scores = {row["code"]: row["scores"] for row in result["comparison"]}
    assert (result["compared"], scores["en"], scores["pl"][0]) == (["quiz", "cat"], [22, 5], None)
    sheet = client.get("/scrabble?text=quiz+cat&compare=1&do=csv").text
    assert (",quiz,cat\n" in sheet, ",22,5\n" in sheet) == (True, True)


def test_a_sheet_can_have_a_row_for_each_tile(client):
    sheet = client.get("/scrabble?text=ox&rows=tile&do=csv").text
    assert sheet.splitlines()[1:] == ["O,1,ox,1", "X,8,ox,1"]
