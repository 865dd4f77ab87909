"""The documents of an experiment, and which of them each run learns from and is scored on."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import islice

from lowcoref.core.document import Corpus, Documents, as_corpus
from lowcoref.core.exceptions import LowcorefError, UsageError, warn
from lowcoref.core.unannotated import annotated_part
from lowcoref.events.task import TASKS
from lowcoref.experiments.design import DEFAULT_FOLDS, Design
from lowcoref.metrics.significance import FEWEST_DOCUMENTS


@dataclass(frozen=True)
class Split:
    fold: int
    train: Corpus
    test: Corpus
    dev: Corpus | None

    def part(self, share: float, seed: int) -> Split:
        """The split with a random part of its training documents. A part holds the smaller ones."""
        size = part_size(len(self.train), share)
        if size == len(self.train):
            return self
        train, _ = self.train.split(size / len(self.train), seed)
        return Split(self.fold, train, self.test, self.dev)


def part_size(documents: int, share: float) -> int:
    return max(1, round(share * documents))


def corpora_of(
    corpus: Documents, test: Documents | None, dev: Documents | None
) -> dict[str, Corpus]:
    given = {"corpus": corpus, "test": test, "dev": dev}
    return {
        role: annotated_part(as_corpus(each)) for role, each in given.items() if each is not None
    }


def with_layers(design: Design, corpora: dict[str, Corpus]) -> dict[str, Corpus]:
    if design.layers is None:
        return corpora
    from lowcoref.io.layers import attach_layers

    layered = iter(attach_layers([d for each in corpora.values() for d in each], design.layers))
    return {role: Corpus(islice(layered, len(each))) for role, each in corpora.items()}


def splits_of(design: Design, corpora: dict[str, Corpus]) -> list[Split]:
    corpus, test = corpora["corpus"], corpora.get("test")
    if test is None:
        pairs = corpus.folds(DEFAULT_FOLDS if design.folds is None else design.folds, design.seed)
    elif design.folds is None:
        pairs = [(corpus, test)]
    else:
        raise UsageError("--test gives a fixed split, and --folds a random one; leave out one")
    return [Split(fold, *pair, corpora.get("dev")) for fold, pair in enumerate(pairs, 1)]


def check_corpora(design: Design, corpora: dict[str, Corpus], splits: list[Split]) -> None:
    """Refuse data that cannot be scored, and warn of data whose scores would mislead."""
    for role, corpus in corpora.items():
        name = role if role == "corpus" else f"{role} corpus"
        if design.events and not any(map(TASKS[design.task].link_count, corpus)):
            raise LowcorefError(f"the {name} has no links between events for {design.task}")
        if not design.events and not corpus.stats()["links"]:
            hint = "; for its events, give --task" * any(d.events for d in corpus)
            raise LowcorefError(f"the {name} has no chains of two or more mentions{hint}")
    if (tested := sum(len(split.test) for split in splits)) < FEWEST_DOCUMENTS:
        warn(
            f"only {tested} document(s) are scored; with fewer than {FEWEST_DOCUMENTS}, no"
            " difference can be significant and the intervals are too narrow"
        )
    key = Corpus(document for split in splits for document in split.test)
    counted = not design.events and design.entity_profile.singletons
    if counted and design.gold_mentions and not key.stats()["singletons"]:
        warn(
            "the key has no singletons, but a mention that a system leaves unlinked counts as one"
            " in these scores; --no-singletons (singletons=False) drops them"
        )
    seen = []
    for split in splits:
        texts = {document.words for document in split.train + (split.dev or ())}
        seen += [d.name for d in split.test if d.words and d.words in texts]
    if seen:
        warn(
            f"{len(seen)} test document(s), such as {seen[0]!r}, have the same words as a training"
            " or dev document, so the scores are too high; remove the copies"
        )
