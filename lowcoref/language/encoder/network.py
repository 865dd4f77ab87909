"""Running a `transformers` encoder over words. This is the only module that loads one."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from math import ceil
from pathlib import Path
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError
from lowcoref.language.encoder.attention import REACH, TARGETS, packed
from lowcoref.storage.inputs import Kind, note_folder

WINDOW = 384
"""The most pieces that the encoder reads at once, unless its own limit is lower."""
OVERLAP = 110, 130
"""Attention cannot leave its window. Where it is kept, windows have `REACH` pieces, and open with
sentences of the last one: so many pieces are set aside for them, and so many may be taken."""
# The last layers serve the task of pretraining, and say less of phrases and their referents.
DEPTH = 0.75
_WEIGHT_FILES = (".safetensors", ".bin")
_HAS_BFLOAT16 = "_is_avx512_bf16_supported"


def require_libraries() -> None:
    for library in ("torch", "transformers"):
        if find_spec(library) is None:
            raise LowcorefError(
                f"an encoder needs the extra lowcoref[encoder], and {library} is not installed;"
                " in the project's folder, run: pip install '.[encoder]'"
            )


def revision_of(name: str) -> str:
    """The commit of a hub's model, or a digest of the weights in a folder."""
    if Path(name).is_dir():
        note_folder(Path(name), Kind.ENCODER)
        digest = hashlib.sha256()
        for path in sorted(p for p in Path(name).iterdir() if p.suffix in _WEIGHT_FILES):
            with path.open("rb") as weights:
                digest.update(hashlib.file_digest(weights, "sha256").digest())
        return digest.hexdigest()[:40]
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(name, "config.json")).parent.name
    except Exception as error:
        raise _unavailable(name, error) from None


class Network:
    """The encoder, on a GPU if there is one. Unless it ``attends``, only its lower layers."""

    def __init__(self, name: str, revision: str, attends: bool) -> None:
        require_libraries()
        import torch
        from transformers.utils import logging

        self._attends = attends
        verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
        # It would list the weights of the layers that we leave out.
        logging.set_verbosity_error()
        logging.disable_progress_bar()
        try:
            try:
                self._load(name, revision, local_files_only=True)
            except Exception:
                self._load(name, revision, local_files_only=False)
        except Exception as error:
            raise _unavailable(name, error, revision) from None
        finally:
            logging.set_verbosity(verbosity)
            if bars:
                logging.enable_progress_bar()
        self._device = torch.accelerator.current_accelerator(True) or torch.device("cpu")
        # Where the processor has bfloat16, it doubles the speed and moves a vector by about 1%.
        brief = self._device.type == "cpu" and getattr(torch.cpu, _HAS_BFLOAT16, bool)()
        self._model.to(self._device, torch.bfloat16 if brief else torch.float32).eval()
        marked = self._tokeniser("a", return_special_tokens_mask=True)
        ids, special = marked["input_ids"], marked["special_tokens_mask"]
        self._opening = ids[: special.index(0)]
        self._closing = ids[len(ids) - special[::-1].index(0) :]
        window = REACH if attends else WINDOW
        positions = getattr(self._model.config, "max_position_embeddings", window + 2) - 2
        longest = min(window, self._tokeniser.model_max_length, positions)
        self._room = longest - len(self._opening) - len(self._closing)

    def _load(self, name: str, revision: str, **options: Any) -> None:
        from transformers import AutoConfig, AutoModel, AutoTokenizer

        options |= {"trust_remote_code": False}
        options |= {} if Path(name).is_dir() else {"revision": revision}
        config = AutoConfig.from_pretrained(name, **options)
        self._layer: int = max(1, round(DEPTH * config.num_hidden_layers))
        self._tokeniser = AutoTokenizer.from_pretrained(name, **options)
        options |= {"attn_implementation": "eager"} if self._attends else {}
        model = AutoModel.from_pretrained(name, config=config, **options)
        self._model = model.get_encoder() if config.is_encoder_decoder else model
        if not self._attends:
            _drop_layers_above(self._model, config.num_hidden_layers, self._layer)

    def encode(self, sentences: Sequence[Sequence[str]]) -> Array:
        """A record for each word: ``vector``, ``attention``, and whether it is ``unknown``."""
        pieces = self._pieces([word for sentence in sentences for word in sentence])
        sizes, lengths = [len(ids) for ids in pieces], [len(sentence) for sentence in sentences]
        if self._attends:
            runs = list(overlapping_windows(sizes, lengths, self._room))
        else:
            runs = [(start, start, stop) for start, stop in windows(sizes, lengths, self._room)]
        read = [self._read(pieces[first:stop], start - first) for first, start, stop in runs]
        vectors, attention = map(np.concatenate, zip(*read, strict=True))
        return records(vectors, attention, [self._tokeniser.unk_token_id in ids for ids in pieces])

    def _read(self, pieces: Sequence[list[int]], context: int) -> tuple[Array, Array]:
        """The mean of each word's pieces, and its attention, for the words after the context."""
        import torch

        inner, sizes = [piece for ids in pieces for piece in ids], np.array([*map(len, pieces)])
        window = torch.tensor([self._opening + inner + self._closing], device=self._device)
        with torch.inference_mode():
            output = self._model(
                input_ids=window, output_hidden_states=True, output_attentions=self._attends
            )
        own = slice(len(self._opening), len(self._opening) + len(inner))
        rows = output.hidden_states[self._layer][0, own].float().cpu().numpy()
        vectors = (np.add.reduceat(rows, np.cumsum(sizes) - sizes) / sizes[:, None])[context:]
        # Some encoders have no attention, or none between every two pieces.
        whole = (1, window.shape[1], window.shape[1])
        layers = getattr(output, "attentions", None) or ()
        square = [a[0] for a in layers if a is not None and (a.shape[0], *a.shape[2:]) == whole]
        heads = [_targets(layer, own, sizes, context) for layer in square]
        return vectors, np.hstack([np.zeros((len(vectors), 0, TARGETS), np.uint16), *heads])

    def _pieces(self, words: Sequence[str]) -> list[list[int]]:
        """One piece at least for each word. No word can spell the start or end of a window."""
        distinct = list(dict.fromkeys(words))
        spaced = [" " + word.encode(errors="replace").decode() for word in distinct]
        found = self._tokeniser(spaced, add_special_tokens=False, split_special_tokens=True)
        blank = [self._tokeniser.unk_token_id or 0]
        frame = {*self._opening, *self._closing}
        of_word = {
            word: [piece for piece in ids[: self._room] if piece not in frame] or blank
            for word, ids in zip(distinct, found["input_ids"], strict=True)
        }
        return [of_word[word] for word in words]


def windows(sizes: Sequence[int], sentences: Sequence[int], room: int) -> Iterator[tuple[int, int]]:
    """Runs of words with at most ``room`` pieces, cut between sentences unless one is too long.

    ``sizes`` counts the pieces of each word, and ``sentences`` the words of each sentence.
    """
    before, ends = np.cumsum([0, *sizes]), np.cumsum([0, *sentences])
    start = 0
    while start < len(sizes):
        left = before[-1] - before[start]
        # Windows of even length, so that the last is not a sentence without context.
        even = left / np.ceil(left / room)
        most = int(np.searchsorted(before, before[start] + room, side="right")) - 1
        fitting = ends[(ends > start) & (ends <= most)]
        gaps = np.abs(before[fitting] - before[start] - even)
        stop = int(fitting[gaps.argmin()]) if len(fitting) else most
        yield start, stop
        start = stop


def overlapping_windows(
    sizes: Sequence[int], sentences: Sequence[int], room: int
) -> Iterator[tuple[int, int, int]]:
    """As `windows`, each after the first word of the sentences before it that it reads again."""
    before, starts = np.cumsum([0, *sizes]), np.cumsum([0, *sentences])
    aside, most = (ceil(pieces * room / REACH) for pieces in OVERLAP)
    own = room if before[-1] <= room else max(room - aside, *sizes)
    for start, stop in windows(sizes, sentences, own):
        fits = (before[stop] - before[starts] <= room) & (before[start] - before[starts] <= most)
        yield int(starts[fits].min(initial=start)), start, stop


def records(vectors: Array, attention: Array, unknown: Sequence[bool]) -> Array:
    fields = [("vector", "f2", vectors.shape[1:]), ("attention", "u2", attention.shape[1:])]
    found = np.empty(len(vectors), [*fields, ("unknown", "?")])
    found["vector"], found["attention"], found["unknown"] = vectors, attention, unknown
    return found


def _targets(layer: Any, own: slice, sizes: Array, context: int) -> Array:
    """A layer's (n_heads, n_pieces, n_pieces) attention, as each word's strongest other words."""
    import torch

    words = np.arange(context, len(sizes))
    member = np.zeros((len(sizes) + TARGETS, layer.shape[1]), dtype=np.float32)
    member[np.repeat(np.arange(len(sizes)), sizes), np.arange(own.start, own.stop)] = 1
    means, sums = (torch.tensor(m).to(layer) for m in (member[words] / sizes[words, None], member))
    between = (means @ layer @ sums.T).float()
    between[:, words - context, words] = 0
    weights, targets = (part.transpose(0, 1).cpu().numpy() for part in between.topk(TARGETS))
    return packed(np.minimum(targets, len(sizes) - 1) - words[:, None, None], weights)


def _drop_layers_above(model: Any, count: int, layer: int) -> None:
    """Save the work of the layers whose output is not read."""
    from torch.nn import ModuleList

    stacks = [m for m in model.modules() if isinstance(m, ModuleList) and len(m) == count]
    if len(stacks) == 1:
        del stacks[0][layer:]


def _unavailable(name: str, error: Exception, revision: str = "") -> LowcorefError:
    at = f" at revision {revision[:12]}" if revision and not Path(name).is_dir() else ""
    reason = str(error).strip().partition("\n")[0]
    return LowcorefError(
        f"the encoder {name!r}{at} cannot be loaded ({reason}); check the name and the network, or"
        " give a folder that holds it with --encoder. One that needs code of its own is not run"
    )
