"""A cached table that changes must get a new format number, or users would keep the old one.

Every table is built here and hashed. Whatever varies between machines is replaced first: wordfreq's
figures, the system's words, NumPy's random numbers and the language model.
"""

import gzip
import hashlib
import re
from collections import defaultdict
from importlib.util import find_spec
from types import SimpleNamespace

import msgpack
import numpy as np
import pytest

from jumblesolver.ciphers.substitution import vocabulary as cracking
from jumblesolver.ciphers.substitution.four_grams import FourGrams
from jumblesolver.core import paths
from jumblesolver.core.cache import CacheEntry
from jumblesolver.core.library import Library
from jumblesolver.jumble.search.patterns import spelling_tables
from jumblesolver.jumble.search.single_words import game_words
from jumblesolver.jumble.search.splicing import SpliceTables
from jumblesolver.jumble.search.word_groups import group_tables
from jumblesolver.wordle.openers import Openers, Rules
from jumblesolver.wordle.table import WordFlags, WordTable
from jumblesolver.words.caption import quantized
from jumblesolver.words.caption.llama import Settings, Weights
from jumblesolver.words.lexicon import usage
from jumblesolver.words.lexicon.grades import lexicon
from jumblesolver.words.lexicon.standing import playable
from jumblesolver.words.phrases.sayings import Sayings
from jumblesolver.words.phrases.trigrams import Trigrams
from jumblesolver.words.sounds.pronunciations import OLDER, Pronunciations
from tests.words.caption import tiny_models

# The hash of each format of each table, from format 1 on. Add to a list, and never edit one.
HASHES = {
    "caption-model": ["3fe2cf28cb92"],
    "caption-words": ["aa1a53429249"],
    "cracking-words": ["07664aaf127a"],
    "four-grams": ["07208dc121c7"],
    "game-words": ["781c487e5e11"],
    "idioms": ["3c85a60f6584"],
    "lexicon": ["003d44a945b4"],
    "opener": ["130a5564a6b1"],
    "playable": ["3d300328699b", "49ac0447ee56"],
    "pronunciations": ["19d27b116ace"],
    "sayings": ["6c014e6c1c15"],
    "soundalikes": ["fc87dbca0e4a", "ba5b1403a4a6"],
    "spellings": ["85976b9737e5"],
    "splices": ["337987c27070", "41900ce36ac7"],
    "trigrams": ["8789e09b2811"],
    "unlisted": ["6f01d36df7b0"],
    "vocabulary": ["e945ee786d30", "d503038a08cf"],
    "word-groups": ["379ef444001b"],
}
BANDS = 800  # Of frequency, as in wordfreq.
DECIMALS = 4  # Processors differ in the last bits of a logarithm or a sum.
# With more words, the search for an opener drops some guesses, and NumPy breaks those ties at will.
WORDLE_WORDS = 70


def test_every_table_is_listed():
    source = "".join(file.read_text("utf-8") for file in paths.PACKAGE.rglob("*.py"))
    first_arguments = re.findall(r"CacheEntry(?:\(|, (?=\"))\s*([^,)]*)", source)
    assert sorted(first_arguments) == sorted(f'"{name}"' for name in HASHES)


@pytest.mark.slow
def test_no_table_changes_without_its_format_number(check, monkeypatch, tmp_path, file_of):
    words = list(Trigrams().words)
    (tmp_path / "data").mkdir()
    bands = ["header", *(words[band::BANDS] for band in range(BANDS))]
    (tmp_path / "data/large_en.msgpack.gz").write_bytes(gzip.compress(msgpack.packb(bands)))
    monkeypatch.setattr(usage, "find_spec", lambda _: SimpleNamespace(origin=tmp_path / "module"))
    monkeypatch.setattr(paths, "SYSTEM_WORDS", file_of("Zzyzx\nzzyzx\nQwertia\nñandúes\ncat's"))
    monkeypatch.setattr(np.random, "default_rng", np.random.RandomState)  # It never changes.

    library = Library()
    for build in (SpliceTables, spelling_tables, group_tables, Sayings, playable, game_words):
        library.get(build)
    library.get(FourGrams)
    library.get(cracking.Vocabulary)
    library.get(Pronunciations, OLDER)
    Library(word_files=(("cat", "Nadia", "qwertia"),)).get(lexicon)
    find_openers([word for word in words if re.fullmatch("[a-z]a[a-z]{2}y", word)], library)
    check(name for name in HASHES if not name.startswith("caption"))


def find_openers(words, library):
    weights = {word: 1 / rank for rank, word in enumerate(words[:WORDLE_WORDS], 10)}
    table = WordTable(5, weights, [*weights], lambda word: WordFlags(is_little_known="r" in word))
    for hard, turns in (False, 6), (True, 4):
        library.get(Openers).finished(Rules(table, hard, turns)).guesses.result()


def test_no_caption_table_changes_without_its_format_number(check, monkeypatch, missing):
    if not find_spec("onnx"):
        missing("The photo extra is not installed.")
    monkeypatch.setattr(quantized, "start_session", lambda *arguments: None)
    monkeypatch.setattr(tiny_models, "WIDTH", 64)
    monkeypatch.setattr(tiny_models, "INNER", 128)
    monkeypatch.setattr(tiny_models, "TOKENS", range(32))
    settings = Settings(tiny_models.LAYERS, tiny_models.HEADS, 2, 16, 1e-5, 10_000)
    for is_tied in (True, False):
        shapes = tiny_models.shapes({"num_key_value_heads": 2, "tie_word_embeddings": is_tied})
        quantized.QuantizedLlama(settings, lambda shapes=shapes: WholeWeights(shapes), is_tied)
    check(["caption-model", "caption-words"])


class WholeWeights(Weights):
    """Small whole numbers, whose sums and products are exact in any order."""

    def __init__(self, shapes):
        chance = np.random.RandomState(0)
        tensors = {f"{name}.weight": chance.randint(-9, 10, size) for name, size in shapes.items()}
        self._file = SimpleNamespace(get_tensor=tensors.get, offset_keys=tensors.keys)


@pytest.fixture
def check(monkeypatch, tmp_path):
    """Compares some of the tables that the test has built with `HASHES`."""
    numbers, hashes = {}, defaultdict(set)
    real_init, real_write = CacheEntry.__init__, CacheEntry.write

    def init(entry, name, *inputs, format_number, **options):
        numbers[name] = format_number
        real_init(entry, name, *inputs, format_number=format_number, **options)

    def write(entry, arrays):
        hashes[entry._name].add(short_hash([described(*item) for item in sorted(arrays.items())]))
        real_write(entry, arrays)

    def compare(names):
        wanted = {name: (len(HASHES[name]), HASHES[name][-1]) for name in names}
        found = {name: (numbers.get(name), short_hash(sorted(hashes[name]))) for name in wanted}
        changed = {name: found[name] for name in wanted if found[name] != wanted[name]}
        assert not changed, f"Raise each format_number, and add the hash to HASHES: {changed}"
        assert all(hashes[name] for name in wanted), "Some table is not built by this test."

    monkeypatch.setenv("JUMBLESOLVER_CACHE", str(tmp_path / "cache"))
    monkeypatch.setattr(CacheEntry, "__init__", init)
    monkeypatch.setattr(CacheEntry, "write", write)
    return compare


def short_hash(value):
    return hashlib.sha256(ascii(value).encode()).hexdigest()[:12]


def described(name, array):
    if name == "graph":
        return described_model(array.tobytes())
    values = array
    if array.dtype.kind == "f":
        values = array.astype(float).round(DECIMALS) + 0.0  # That turns -0.0 into 0.0.
    return name, array.dtype.str, array.shape, hashlib.sha256(values.tobytes()).hexdigest()


def described_model(content):
    """By what it computes, since releases of onnx may write the same model differently."""
    import onnx

    model = onnx.load_from_string(content)
    graph, value_of = model.graph, onnx.helper.get_attribute_value
    return (
        model.ir_version,
        [(opset.domain, opset.version) for opset in model.opset_import],
        [(end.name, end.type.tensor_type.elem_type) for end in (*graph.input, *graph.output)],
        [(node.domain, node.op_type, *node.input, *node.output) for node in graph.node],
        [sorted((each.name, value_of(each)) for each in node.attribute) for node in graph.node],
        [(each.name, each.data_type, *each.dims, each.raw_data) for each in graph.initializer],
    )
