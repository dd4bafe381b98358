"""Rebuild the shipped word meanings from all-MiniLM-L6-v2. It takes a minute or two.

    python scripts/build_meanings.py  # It needs the photo extra, and downloads 23 MB.

Each word of the trigram model is embedded alone. What all words share is taken away, the vectors
are turned at random, and only the sign of each number is kept.
"""

import shutil

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from tokenizers import Tokenizer

from jumblesolver.core.paths import DATA
from jumblesolver.words.phrases.meanings import FILE
from jumblesolver.words.phrases.trigrams import Trigrams

MODEL, REVISION = "Xenova/all-MiniLM-L6-v2", "751bff37182d3f1213fa05d7196b954e230abad9"
APACHE_LICENCE = "/usr/share/common-licenses/Apache-2.0"  # From Debian's base-files.
BATCH = 256
SHARED_DIRECTIONS = 3  # They tell how common or long a word is, and not what it means.

Vectors = NDArray[np.float32]


def embedded(words: list[str]) -> Vectors:
    tokenizer_file, weights = (
        hf_hub_download(MODEL, name, revision=REVISION)
        for name in ("tokenizer.json", "onnx/model_quantized.onnx")
    )
    encode = Tokenizer.from_file(tokenizer_file).compile().encode
    tokens = [list(encode(word, padding=None, truncation=None).ids) for word in words]
    session, lengths = onnxruntime.InferenceSession(weights), np.array(list(map(len, tokens)))
    vectors = np.zeros((len(words), session.get_outputs()[0].shape[-1]), np.float32)
    for length in np.unique(lengths):
        rows = np.flatnonzero(lengths == length)
        for batch in np.array_split(rows, len(rows) // BATCH + 1):
            ids = np.array([tokens[row] for row in batch])
            inputs = {"attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vectors[batch] = session.run(None, {"input_ids": ids, **inputs})[0].mean(axis=1)
    return vectors


def signs(vectors: Vectors) -> NDArray[np.uint64]:
    """A row for each 64 bits, and a column for each word."""
    units = vectors / np.linalg.norm(vectors, axis=1, keepdims=True)
    centred = units - units.mean(axis=0)
    shared = np.linalg.eigh(centred.T @ centred).eigenvectors[:, -SHARED_DIRECTIONS:]
    turn = np.linalg.qr(np.random.default_rng(0).normal(size=(len(shared), len(shared)))).Q
    bits = (centred - centred @ shared @ shared.T) @ turn > 0
    return np.ascontiguousarray(np.packbits(bits, axis=1).view("<u8").T)


if __name__ == "__main__":
    np.save(FILE, signs(embedded(list(Trigrams().words))))
    shutil.copyfile(APACHE_LICENCE, DATA / "licences/all-minilm.txt")
