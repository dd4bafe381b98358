import pytest

from jumblesolver.words.caption.model import CaptionModel
from jumblesolver.words.caption.scorer import EndingScorer


@pytest.mark.usefixtures("real_model")
@pytest.mark.parametrize(
    ("caption", "answer"),
    [
        ("To grow big and strong, the lion cub had to eat its ---", "MEAT"),
        ("THE COACH WAS PROUD OF EVERY PLAYER ON HIS ...", "TEAM"),
        ("After a year of training, the wild horse had become quite", "TAME"),
    ],
)
def test_the_caption_chooses_among_anagrams(api, caption, answer):
    result = api("jumble", letters="aemt", shape="4", caption=caption)
    assert (result["best"]["text"], result["ranked_by"]) == (answer, "caption")


@pytest.mark.parametrize(
    ("caption", "answer"), [("The butcher sold beef and", "MEAT"), ("The soccer coach's", "TEAM")]
)
def test_the_captions_subject_needs_no_model(api, caption, answer):
    result = api("jumble", letters="aemt", shape="4", caption=caption)
    assert (result["best"]["text"], result["ranked_by"], result["messages"]) == (
        answer,
        "caption",
        [],
    )


@pytest.mark.usefixtures("real_model")
def test_the_model_reads_the_leaders_with_no_caption_too(api, monkeypatch):
    def chances():
        return [answer["chance"] for answer in api("jumble", letters="aemt", shape="4")["answers"]]

    as_read = chances()
    monkeypatch.setattr(CaptionModel, "is_wanted", False)
    assert as_read != chances()


@pytest.mark.parametrize(("letters", "is_offered"), [("aemt", True), ("crystalclear", False)])
def test_the_download_is_offered_beside_an_answer_in_doubt(
    client, monkeypatch, letters, is_offered
):
    monkeypatch.setattr(CaptionModel, "ready", False)
    page = client.get("/", query_string={"letters": letters, "size": "4" if is_offered else "7 5"})
    assert ("Download the language model" in page.text) == is_offered


@pytest.mark.parametrize(
    ("files", "state"),
    [
        ([], "is not on this computer"),
        (["config.json"], "is only partly on this computer"),
        (["config.json", "tokenizer.json", "model.safetensors"], "cannot be read"),
    ],
)
def test_without_a_sound_model_the_answer_is_still_ranked_and_the_cure_is_given(
    api_with, tmp_path, files, state
):
    for name in files:
        (tmp_path / name).write_text("rubbish")
    api = api_with("team meat", model=str(tmp_path))
    result = api("jumble", letters="aemt", shape="4", caption="The coach")
    assert result["best"]["text"] == "TEAM"
    assert state in result["messages"][0]
    assert "must hold whole copies" in result["messages"][0]


def test_a_model_that_was_never_downloaded_names_the_command(api_with):
    result = api_with("team meat", model="absent/model")(
        "jumble", letters="aemt", shape="4", caption="A"
    )
    assert "jumblesolver download-model --model absent/model" in result["messages"][0]


@pytest.mark.usefixtures("real_model")
def test_the_model_reads_only_what_the_budget_allows(api, monkeypatch):
    read, continuations = [], EndingScorer.continuations

    def spy(scorer, texts):
        read.append(set(texts[0][1]))
        return continuations(scorer, texts)

    monkeypatch.setattr(EndingScorer, "continuations", spy)
    monkeypatch.setattr("jumblesolver.jumble.judge.caption._TOKENS", 1)
    api("jumble", letters="coasting", shape="8", caption="The tired cyclist was")
    assert len(read[-1]) == 1


@pytest.mark.usefixtures("real_model")
def test_the_model_is_not_run_for_an_answer_that_is_beyond_doubt(api, monkeypatch):
    api("jumble", letters="aemt", shape="4", caption="Lions eat")  # Loading runs it once.
    monkeypatch.setattr(EndingScorer, "continuations", None)
    result = api("jumble", letters="crystalclear", shape="7 5", caption="The glass was")
    assert (result["best"]["text"], result["ranked_by"]) == ("CRYSTAL CLEAR", "caption")


@pytest.mark.usefixtures("real_model")
def test_a_long_row_of_dots_inside_a_caption_is_read(api):
    caption = "The lion cub " + "." * 80 + " had to eat its"
    assert api("jumble", letters="aemt", shape="4", caption=caption)["ranked_by"] == "caption"
