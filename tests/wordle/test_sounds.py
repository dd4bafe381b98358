import pytest

from jumblesolver.wordle.phonetics import ALL, PROFILES


def exactly(api, sounds, length, **more):
    """The one row that some sounds name."""
    result = api("ipa", guesses=[{"sounds": sounds, "marks": "G" * length}], **more)
    assert result["total"] == 1
    return result["matches"][0]


@pytest.mark.parametrize(
    ("typed", "ipa"),
    [
        ("/ˈraɪt/", "ɹ aɪ t"),
        ("R AY1 T", "ɹ aɪ t"),
        ("r ay t", "ɹ aɪ t"),
        ("ʧɪn", "tʃ ɪ n"),
        ("t͡ʃɪn", "tʃ ɪ n"),
        ("tʃɪn", "tʃ ɪ n"),
        ("[ʤʌg]", "dʒ ʌ ɡ"),
        ("nʌtʃɛl", "n ʌ t ʃ ɛ l"),
        ("S OW1 F AH0", "s oʊ f ə"),
        ("ˈrɛkərd", "ɹ ɛ k ɚ d"),
        ("əˈraɪz", "ɚ aɪ z"),
        ("ˈbʌtn̩", "b ʌ t ə n"),
        ("ˈbɑt̬ɫ̩", "b ɑ t ə l"),
        ("/bɜːrd/", "b ɝ d"),
        ("ˈbʌtɝ", "b ʌ t ɚ"),
        ("/ˈbet.ɚ/", "b ɛ t ɚ"),
        ("HH AX0 L OW1", "h ə l oʊ"),
    ],
)
def test_ways_to_write_sounds(api, typed, ipa):
    assert exactly(api, typed, len(ipa.split()))["ipa"] == ipa


def test_a_row_has_all_its_spellings(api):
    assert exactly(api, "ɹ aɪ t", 3)["spellings"] == ["right", "write", "wright", "rite"]


@pytest.mark.parametrize("sounds", ["ɹ i d", "ɹ ɛ d"])
def test_every_pronunciation_counts(api, sounds):
    assert "read" in exactly(api, sounds, 3)["spellings"]


def test_an_english_word_with_two_pronunciations_is_asked_about(api):
    reply = api.client.post("/api/ipa", json={"guesses": [{"word": "read", "marks": "GGG"}]})
    choices = {choice["label"]: choice["fields"] for choice in reply.json["error"]["choices"]}
    assert sorted(choices) == ["ɹ i d", "ɹ ɛ d"]
    assert api("ipa", **choices["ɹ ɛ d"])["matches"][0]["ipa"] == "ɹ ɛ d"


def test_a_name_matches_and_is_marked(api):
    assert exactly(api, "ʃ ə k ɑ ɡ oʊ", 6)["unusual"]


def test_hints_count_pronunciations_and_name_no_word_by_another_pronunciation(api_with):
    result = api_with("without")("ipa", greens=["w", "ɪ", "", "aʊ", "t"], hint=3)
    assert result["hints"][0] == "2 words still fit."
    assert "without" not in " ".join(result["hints"])


def test_a_probe_is_never_a_match_said_another_way(api_with):
    result = api_with("read reed reap wreath")("ipa", length=3, greens=["ɹ", "i"], hint=3)
    assert "read" not in result["hints"][2]


def test_a_grey_s_leaves_ship_in(api):
    result = api("ipa", guesses=[{"sounds": "s ɪ p", "marks": "BGG"}], limit=100)
    assert "ship" in [spelling for match in result["matches"] for spelling in match["spellings"]]


@pytest.mark.parametrize(
    ("profile", "typed", "ipa", "word"),
    [
        ("general", "l ʌ v", "l ʌ v", "love"),
        ("heardle", "s oʊ f ə", "s oʊ f ʌ", "sofa"),
        ("heardle", "ɪ n ɡ eɪ dʒ", "ɪ n ɡ eɪ dʒ", "engage"),
        ("heardle", "M IH S T ER", "m ɪ s t ɝ", "mister"),
        ("heardle", "b ʌ t ɚ", "b ʌ t ɝ", "butter"),
        ("gramle", "p ɑ ɹ ɾ i", "p ɑ ɹ ɾ i", "party"),
        ("gramle", "p ɑ ɹ t i", "p ɑ ɹ t i", "party"),
    ],
)
def test_profiles(api, profile, typed, ipa, word):
    match = exactly(api, typed, len(ipa.split()), profile=profile)
    assert (match["ipa"], match["spellings"][0]) == (ipa, word)


def test_the_number_of_sounds_in_each_profile():
    sizes = {name: sum(map(profile.has, ALL)) for name, profile in PROFILES.items()}
    assert sizes == {"general": 41, "heardle": 39, "gramle": 42}


def test_what_is_no_sound_is_named(api):
    field, message = api.refusal("ipa", guesses=[{"sounds": "k x t", "marks": "BBB"}])
    assert (field, message[:3]) == ("guesses[0].sounds", "“x”")


@pytest.mark.parametrize(
    ("word", "sounds"),
    [("pallid", "p æ l ɪ d"), ("module", "m ɔ dʒ u l"), ("servile", "s ɝ v ɪ l")],
)
def test_a_word_that_the_game_says_with_another_vowel_is_offered(api, word, sounds):
    *start, _ = sounds.split()
    guesses = [
        f"{' '.join(start)} ʒ:GGGGB",
        *(f"{last} {last} {last} {last} {last}:BBBBG" for last in sounds[-1]),
    ]
    reply = api("ipa", profile="heardle", guesses=guesses)
    assert (sounds, word) in [(entry["ipa"], entry["spellings"][0]) for entry in reply["nearest"]]
