WORDS = "a at tea eat tee sat seat east tease state zest"


def listed(api, **body):
    result = api("jumble", shape="*", spare=True, limit=1000, **body)
    assert result["total"] == len(result["answers"])
    return [answer["text"].lower() for answer in result["answers"]]


def test_every_word_that_the_letters_make_longest_first(api_with):
    api = api_with(WORDS)
    assert sorted(listed(api, letters="tase")) == ["a", "at", "east", "eat", "sat", "seat", "tea"]
    with_blank = listed(api, letters="tase?")
    assert (sorted(with_blank), len(with_blank[0])) == (sorted(WORDS.split()), 5)
    assert sorted(listed(api, letters="tase?", known="?e*t")) == ["seat", "zest"]


def test_a_pattern_needs_no_letters_and_may_have_sets_and_runs(api_with):
    api = api_with(WORDS)
    assert sorted(listed(api, known="[sz]e?t")) == ["seat", "zest"]
    assert sorted(listed(api, known="t*[ae]")) == ["tea", "tease", "tee"]
    assert sorted(listed(api, letters="tase", known="[sz]*t")) == ["sat", "seat"]


def test_our_stop_list_hides_no_playable_word_but_slurs_and_a_users_list_stands(
    api, api_with, file_of
):
    assert "xi" in listed(api, letters="ix")
    assert "ix" not in listed(api, letters="ix")
    assert "wop" not in listed(api, letters="pow")
    assert "xi" not in listed(api_with("xi ox", stop_file=file_of("xi")), letters="oxi")


def test_a_word_has_to_come_from_one_reading_of_the_scramble(api_with):
    api = api_with("meat team me at ma")
    assert sorted(listed(api, words="AEMT:1,2,3")) == ["at", "ma", "me"]
    assert "tam" not in listed(api_with("meat team tam ma"), words="AEMT:1,2,3")
