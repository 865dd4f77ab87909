"""The document model, shared by entities and events.

A document stores its tokens as columns: ``words``, and one tuple for each layer that it has.
Every position counts tokens over the whole document from 0, and a span includes both its ends.
"""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, TypeAlias, overload

from lowcoref.core.display import RENDERERS
from lowcoref.core.event import Event, EventLink, Semantics
from lowcoref.core.exceptions import LowcorefError, UsageError


@dataclass(frozen=True, slots=True, order=True)
class EmptyNode:
    """A CorefUD empty node, such as a dropped subject. It is not one of the document's words."""

    sentence: int
    word: int
    """The 5 of the id ``5.1``: how many words of the sentence stand before it."""
    index: int
    """The 1 of the id ``5.1``."""
    form: str = field(default="_", compare=False)
    dependencies: tuple[tuple[str, str], ...] = field(default=(), compare=False)
    """The DEPS column: each parent's id within the sentence, and the relation."""


@dataclass(frozen=True, slots=True, order=True)
class Mention:
    """The tokens from ``start`` to ``end``. Mentions are equal if they cover the same nodes.

    A zero mention covers empty nodes alone: ``start`` is the word that follows them, and ``end``
    is ``start - 1``.
    """

    start: int
    end: int
    gaps: tuple[tuple[int, int], ...] = ()
    """The stretches that a discontinuous mention leaves out."""
    empty_nodes: tuple[EmptyNode, ...] = ()
    head: int | EmptyNode | None = field(default=None, compare=False)
    """The head that the file gives. It comes with the annotation, so no feature reads it."""
    attributes: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    """Whatever else the annotation says. It is kept for writing, and no feature reads it."""
    characters: tuple[tuple[int, int], ...] = field(default=(), repr=False)
    """Only if the mention begins or ends inside a token: its ``[start, end)`` stretches of the
    document's text. Its tokens are then those that it touches."""

    @property
    def is_zero(self) -> bool:
        return self.end < self.start

    @property
    def parts(self) -> tuple[tuple[int, int], ...]:
        """The first and last token of each continuous part."""
        if self.is_zero:
            return ()
        starts = [self.start, *(last + 1 for _, last in self.gaps)]
        ends = [*(first - 1 for first, _ in self.gaps), self.end]
        return tuple(zip(starts, ends, strict=True))

    @property
    def tokens(self) -> tuple[int, ...]:
        return tuple(i for first, last in self.parts for i in range(first, last + 1))


def mention_over(tokens: Iterable[int]) -> Mention:
    """The mention that covers exactly these tokens."""
    ordered = sorted(set(tokens))
    gaps = tuple((a + 1, b - 1) for a, b in pairwise(ordered) if b > a + 1)
    return Mention(ordered[0], ordered[-1], gaps)


def joined_runs(spans: Iterable[tuple[int, int]], reach: int = 1) -> list[tuple[int, int]]:
    """The spans in order, with those that overlap or touch made one.

    Spans that leave out their end, as those of characters do, touch at a ``reach`` of 0.
    """
    runs: list[tuple[int, int]] = []
    for first, last in sorted(spans):
        if runs and first <= runs[-1][1] + reach:
            runs[-1] = runs[-1][0], max(runs[-1][1], last)
        else:
            runs.append((first, last))
    return runs


def reading_order(mention: Mention) -> tuple[int, bool, int, Mention]:
    """The sort key that puts mentions in text order, and a phrase before those inside it."""
    return mention.start, not mention.is_zero, -mention.end, mention


@dataclass(frozen=True, slots=True)
class Layers:
    """Optional columns, with a value for each token and ``""`` where a token has none."""

    lemmas: tuple[str, ...] | None = None
    tags: tuple[str, ...] | None = None
    morphology: tuple[str, ...] | None = None
    """As in CoNLL-U: ``Gender=Fem|Number=Sing``."""
    heads: tuple[int, ...] | None = None
    """The position of each token's dependency head in the document, or -1 for a root."""
    relations: tuple[str, ...] | None = None
    constituents: tuple[str, ...] | None = None
    """CoNLL-2012 parse bits: ``(TOP(NP*``, ``*``, ``*))``."""
    names: tuple[str, ...] | None = None
    """Named entities as ``B-TYPE``, ``I-TYPE`` and ``O``."""
    speakers: tuple[str, ...] | None = None


@dataclass(frozen=True, slots=True)
class Link:
    """A resolver's decision: a mention, its antecedent and the score of that link."""

    mention: Mention
    antecedent: Mention
    score: float


@dataclass(frozen=True, slots=True)
class Source:
    """Where a document was read from."""

    path: Path
    format: str
    kept: object = None
    """What the format's own writer needs in order to give back all that the file held."""
    reading: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """The keywords with which `read` gives this document again."""


@dataclass(frozen=True, repr=False)
class Document:
    """A text with its coreference annotation.

    Attributes
    ----------
    name : str
        Need not be unique within a corpus.
    words : tuple of str
        The tokens, exactly as the input has them.
    sentence_starts : tuple of int
        The first token of each sentence.
    chains : tuple of tuple of Mention
        The entities, singletons included.
    text, offsets
        For a document made from raw text: that text, and each token's ``[start, end)`` in it.
    cut_from_text : bool
        Whether lowcoref made the tokens and sentences from ``text``. A model cuts such a document
        again in its own way, and never changes the tokens of any other.
    events, event_clusters, after, subevent
        Event mentions, and their relations by event id. An event that is in no cluster stands
        alone. In a pair, the first event happens first (``after``) or is the parent (``subevent``).
    links : tuple of Link
        The decisions of the resolver that made the chains.
    event_links : tuple of EventLink, optional
        The score and the reason of each predicted After or subevent link; None if no event model
        has read the document.
    """

    name: str
    words: tuple[str, ...]
    sentence_starts: tuple[int, ...]
    chains: tuple[tuple[Mention, ...], ...] = ()
    layers: Layers = field(default_factory=Layers)
    text: str | None = None
    offsets: tuple[tuple[int, int], ...] | None = None
    events: tuple[Event, ...] = ()
    event_clusters: tuple[tuple[str, ...], ...] = ()
    after: tuple[tuple[str, str], ...] = ()
    subevent: tuple[tuple[str, str], ...] = ()
    semantics: Semantics = field(default_factory=Semantics)
    links: tuple[Link, ...] = field(default=(), compare=False)
    event_links: tuple[EventLink, ...] | None = field(default=None, compare=False)
    source: Source | None = field(default=None, compare=False)
    cut_from_text: bool = field(default=False, compare=False)

    @classmethod
    def from_sentences(
        cls,
        sentences: Iterable[Sequence[str]],
        chains: Iterable[Iterable[tuple[int, int]]] = (),
        name: str = "document",
    ) -> Document:
        """Make a document from lists of words, and chains of ``(start, end)`` spans."""
        filled = [sentence for sentence in sentences if sentence]
        words = tuple(word for sentence in filled for word in sentence)
        if any(isinstance(s, str) for s in filled) or not all(isinstance(w, str) for w in words):
            raise UsageError("expected a list of words for each sentence: [['Ali', 'ran'], ...]")
        starts = tuple(accumulate(map(len, filled), initial=0))[:-1]
        mentions = [[Mention(start, end) for start, end in chain] for chain in chains]
        for mention in (mention for chain in mentions for mention in chain):
            if not 0 <= mention.start <= mention.end < len(words):
                raise LowcorefError(
                    f"span ({mention.start}, {mention.end}) is not within the {len(words)} tokens"
                    f" of {name!r}; spans count from 0 and include both ends"
                )
        return cls(name, words, starts).with_chains(mentions)

    @cached_property
    def mentions(self) -> tuple[Mention, ...]:
        """Every mention, in reading order."""
        return tuple(sorted((m for chain in self.chains for m in chain), key=reading_order))

    @property
    def sentence_spans(self) -> tuple[tuple[int, int], ...]:
        """Each sentence as a ``[start, stop)`` slice of ``words``."""
        return tuple(pairwise((*self.sentence_starts, len(self.words))))

    @property
    def sentences(self) -> tuple[tuple[str, ...], ...]:
        return tuple(self.words[start:stop] for start, stop in self.sentence_spans)

    def text_of(self, mention: Mention) -> str:
        """The words of a mention, as they were typed if the document has its raw text."""
        if mention.is_zero:
            return "∅"
        if self.text is not None and self.offsets is not None:
            whole = ((self.offsets[a][0], self.offsets[b][1]) for a, b in mention.parts)
            pieces = [self.text[start:end] for start, end in mention.characters or whole]
        else:
            pieces = [" ".join(self.words[a : b + 1]) for a, b in mention.parts]
        return " … ".join(pieces)

    def with_chains(self, chains: Iterable[Iterable[Mention]]) -> Document:
        """A copy with these chains in place of its own, put in reading order."""
        ordered = [tuple(sorted(chain, key=reading_order)) for chain in chains]
        kept = sorted(filter(None, ordered), key=lambda chain: reading_order(chain[0]))
        return replace(self, chains=tuple(kept), links=())

    def words_only(self) -> Document:
        """A copy without tags, lemmas, parses, names or any other layer."""
        return replace(self, layers=Layers(), semantics=Semantics())

    def __repr__(self) -> str:
        events = f", {len(self.events)} events" if self.events else ""
        return (
            f"<Document {self.name!r}: {len(self.words)} tokens, {len(self.mentions)} mentions"
            f" of {len(self.chains)} entities{events}>"
        )

    def _repr_html_(self) -> str:
        return str(RENDERERS["document_html"](self))


@dataclass(frozen=True, init=False, repr=False)
class Corpus(Sequence[Document]):
    """An immutable sequence of documents."""

    documents: tuple[Document, ...]

    def __init__(self, documents: Iterable[Document] = ()) -> None:
        object.__setattr__(self, "documents", tuple(documents))

    def __len__(self) -> int:
        return len(self.documents)

    def __iter__(self) -> Iterator[Document]:
        return iter(self.documents)

    @overload
    def __getitem__(self, index: int) -> Document: ...
    @overload
    def __getitem__(self, index: slice) -> Corpus: ...
    def __getitem__(self, index: int | slice) -> Document | Corpus:
        return Corpus(self.documents[index]) if isinstance(index, slice) else self.documents[index]

    def __add__(self, other: Iterable[Document]) -> Corpus:
        return Corpus((*self, *other))

    def stats(self) -> dict[str, int]:
        """Counts over the corpus. ``chains`` are the entities with two or more mentions."""
        sizes = [len(chain) for document in self for chain in document.chains]
        counts = {
            "documents": len(self),
            "sentences": sum(len(document.sentence_starts) for document in self),
            "tokens": sum(len(document.words) for document in self),
            "mentions": sum(sizes),
            "chains": sum(size > 1 for size in sizes),
            "singletons": sizes.count(1),
            "links": sum(sizes) - len(sizes),
        }
        if any(document.events for document in self):
            counts |= {
                "events": sum(len(document.events) for document in self),
                "event_chains": sum(len(c) > 1 for d in self for c in d.event_clusters),
                "after": sum(len(document.after) for document in self),
                "subevent": sum(len(document.subevent) for document in self),
            }
        return counts

    def split(self, fraction: float = 0.8, seed: int = 0) -> tuple[Corpus, Corpus]:
        """Split at random by document, with ``fraction`` of the documents in the first part."""
        if not 0 < fraction < 1:
            raise UsageError(f"the fraction must lie between 0 and 1, not {fraction}")
        if len(self) < 2:
            raise LowcorefError(f"a split needs 2 documents or more; the corpus has {len(self)}")
        size = min(max(round(fraction * len(self)), 1), len(self) - 1)
        return self._holding_out(self._shuffled(seed)[size:])

    def folds(self, count: int = 5, seed: int = 0) -> list[tuple[Corpus, Corpus]]:
        """A ``(train, test)`` pair for each fold, as `lowcoref.compare` makes them."""
        return [self._holding_out(test) for _, test in self.fold_indices(count, seed)]

    def fold_indices(self, count: int = 5, seed: int = 0) -> list[tuple[list[int], list[int]]]:
        """The same folds as positions, for scikit-learn's ``cv``. Each document is tested once."""
        if count < 2:
            raise UsageError(f"cross-validation needs 2 folds or more, not {count}")
        if count > len(self):
            raise LowcorefError(
                f"{count} folds need {count} documents or more; the corpus has {len(self)}"
            )
        order = self._shuffled(seed)
        tests = [set(order[fold::count]) for fold in range(count)]
        return [(sorted(set(order) - test), sorted(test)) for test in tests]

    def _shuffled(self, seed: int) -> list[int]:
        # Only random() is promised to give the same numbers in every version of Python.
        generator = random.Random(seed)
        return sorted(range(len(self)), key=lambda _: generator.random())

    def _holding_out(self, positions: Iterable[int]) -> tuple[Corpus, Corpus]:
        held = set(positions)
        rest = Corpus(document for i, document in enumerate(self) if i not in held)
        return rest, Corpus(self.documents[i] for i in sorted(held))

    def __repr__(self) -> str:
        return f"<Corpus: {', '.join(f'{n} {name}' for name, n in self.stats().items())}>"

    def _repr_html_(self) -> str:
        return str(RENDERERS["corpus_html"](self))


Documents: TypeAlias = Document | Iterable[Document]


def source_path(document: Document) -> Path | None:
    return document.source.path if document.source else None


def kept_by_reader(document: Document) -> object:
    """Its `Source.kept`, if it was read from a file."""
    return document.source.kept if document.source else None


def read_as(document: Document, format_name: str) -> bool:
    return document.source is not None and document.source.format == format_name


def as_corpus(documents: Documents) -> Corpus:
    """What the public functions accept wherever they take a corpus."""
    if isinstance(documents, Document):
        return Corpus([documents])
    if isinstance(documents, Corpus):
        return documents
    several = isinstance(documents, Iterable) and not isinstance(documents, str)
    items: tuple[Any, ...] = tuple(documents) if several else (documents,)
    for item in items:
        if isinstance(item, str | Path):
            raise UsageError(
                "expected documents, not a path or text; call lowcoref.read(path) first"
            )
        if not isinstance(item, Document):
            raise UsageError(
                f"expected documents, not {type(item).__name__}; make them with lowcoref.read or"
                " Document.from_sentences"
            )
    return Corpus(items)
