import numpy as np
import pytest

from jumblesolver.words.phrases.meanings import FILE, Topic
from jumblesolver.words.phrases.model import Phrases


def test_there_is_a_meaning_for_each_word_of_the_trigram_model(library):
    assert np.load(FILE).shape[1] == len(library.get(Phrases).known_words)


@pytest.mark.parametrize(
    ("text", "near", "far"),
    [
        ("THE CROCODILE LAY IN THE SWAMP", "alligator", "violin"),
        ("When the orchestra's conductor retired ---", "violin", "alligator"),
    ],
)
def test_a_word_on_the_subject_is_nearer_than_others(library, text, near, far):
    phrases = library.get(Phrases)
    topic = Topic.of(text, phrases)
    nearness = [topic.of_term(phrases.term(word)) for word in (near, far, "the", "xqzzy")]
    assert nearness[0] > nearness[1] + 0.1
    assert nearness[2:] == [0, 0]


def test_little_words_and_emoji_have_no_subject(library):
    assert not Topic.of("It was a 🐊", library.get(Phrases)).is_known
