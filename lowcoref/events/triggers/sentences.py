"""The sentences from which triggers are learned: those that were annotated.

Corpora such as ECB+ annotate a few sentences of each document, and the events in the rest are not
marked. No format records this, so by default it is judged from the words.
"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from lowcoref.core.document import Document
from lowcoref.core.event import Event
from lowcoref.core.progress import progress
from lowcoref.language.folding import fold

CHOICES = ("auto", "marked", "all")
# A word is a usual trigger if the other documents' marked sentences mark this share of its uses.
_USUAL = 0.7
_MARGIN = 0.1


def in_sentences(document: Document) -> list[Document]:
    """A document of words alone for each sentence, with the events that start in it."""
    spans = document.sentence_spans
    events: list[list[Event]] = [[] for _ in spans]
    for event in document.events:
        number = bisect_right(document.sentence_starts, min(event.tokens)) - 1
        start, stop = spans[number]
        tokens = tuple(token - start for token in event.tokens if token < stop)
        events[number].append(replace(event, tokens=tokens))
    return [
        Document(document.name, document.words[start:stop], (0,), events=tuple(own))
        for (start, stop), own in zip(spans, events, strict=True)
    ]


def annotated_sentences(documents: Sequence[Document], choice: str) -> list[list[Document]]:
    """For each document, the sentences to learn from. ``choice`` is one of `CHOICES`."""
    every = [[s for s in in_sentences(document) if s.words] for document in documents]
    unmarked = sum(not sentence.events for sentences in every for sentence in sentences)
    if choice == "auto" and unmarked:
        choice = "all" if _seem_annotated(every) else "marked"
        verdict, other = ("annotated", "marked") if choice == "all" else ("not annotated", "all")
        progress(
            f"the {unmarked} sentences that mark no event are taken as {verdict};"
            f" if that is wrong, give --sentences {other}"
        )
    return [[s for s in sentences if s.events or choice == "all"] for sentences in every]


def _seem_annotated(documents: Sequence[Sequence[Document]]) -> bool:
    """Whether usual triggers are so rare in the unmarked sentences that those have no events.

    Their rate there, over their rate in the marked sentences, is compared with the marked share of
    the text: 0.68 against 0.11 in ECB+, and 0.39 against 0.47 in LitBank.
    """
    counts = [_counts(sentences) for sentences in documents]
    triggers: Counter[str] = Counter()
    uses: Counter[str] = Counter()
    for own_triggers, marked, _ in counts:
        triggers.update(own_triggers)
        uses.update(marked)
    found, words = [0, 0], [0, 0]
    for own_triggers, *sides in counts:
        for side, keys in enumerate(sides):
            words[side] += keys.total()
            found[side] += sum(
                count
                for key, count in keys.items()
                if triggers[key] - own_triggers[key] > _USUAL * (uses[key] - sides[0][key])
            )
    density = found[1] * words[0] / (found[0] * words[1]) if found[0] else 1.0
    return density < words[0] / sum(words) + _MARGIN


def _counts(sentences: Sequence[Document]) -> tuple[Counter[str], Counter[str], Counter[str]]:
    """The first words of triggers; the words of marked sentences; those of the others."""
    return (
        Counter(fold(s.words[t]) for s in sentences for t in {e.tokens[0] for e in s.events}),
        Counter(fold(word) for s in sentences if s.events for word in s.words),
        Counter(fold(word) for s in sentences if not s.events for word in s.words),
    )
