"""Running a `transformers` encoder over words. This is the only module that loads one."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from itertools import accumulate
from pathlib import Path
from typing import Any

import numpy as np

from lowcoref.core.arrays import Array
from lowcoref.core.exceptions import LowcorefError

WINDOW = 384
"""The most pieces that the encoder reads at once, unless its own limit is lower."""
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
    """The encoder's lower layers, on a GPU if there is one."""

    def __init__(self, name: str, revision: str) -> None:
        require_libraries()
        import torch
        from transformers.utils import logging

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
        positions = getattr(self._model.config, "max_position_embeddings", WINDOW + 2) - 2
        longest = min(WINDOW, self._tokeniser.model_max_length, positions)
        self._room = longest - len(self._opening) - len(self._closing)

    def _load(self, name: str, revision: str, **options: Any) -> None:
        from transformers import AutoConfig, AutoModel, AutoTokenizer

        options |= {"trust_remote_code": False}
        options |= {} if Path(name).is_dir() else {"revision": revision}
        config = AutoConfig.from_pretrained(name, **options)
        self._layer: int = max(1, round(DEPTH * config.num_hidden_layers))
        self._tokeniser = AutoTokenizer.from_pretrained(name, **options)
        model = AutoModel.from_pretrained(name, config=config, **options)
        self._model = model.get_encoder() if config.is_encoder_decoder else model
        _drop_layers_above(self._model, config.num_hidden_layers, self._layer)

    def encode(self, sentences: Sequence[Sequence[str]]) -> tuple[Array, Array]:
        """(n_words, width) the mean of each word's pieces; and whether each was unknown."""
        import torch

        pieces = self._pieces([word for sentence in sentences for word in sentence])
        sizes, vectors = [len(ids) for ids in pieces], []
        for start, stop in windows(sizes, [len(sentence) for sentence in sentences], self._room):
            inner = [piece for ids in pieces[start:stop] for piece in ids]
            window = torch.tensor([self._opening + inner + self._closing], device=self._device)
            with torch.inference_mode():
                states = self._model(input_ids=window, output_hidden_states=True).hidden_states
            rows = states[self._layer][0, len(self._opening) :][: len(inner)].float().cpu().numpy()
            firsts = [*accumulate(sizes[start:stop], initial=0)][:-1]
            vectors.append(np.add.reduceat(rows, firsts) / np.array(sizes[start:stop])[:, None])
        unknown = self._tokeniser.unk_token_id
        return np.concatenate(vectors).astype(np.float16), np.array(
            [unknown in ids for ids in pieces]
        )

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
