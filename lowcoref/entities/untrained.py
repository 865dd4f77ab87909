"""First suggestions with no model: repeated names, repeated phrases, and a pack's pronouns.

A wrong suggestion costs the annotator as much as a right one saves, so every rule here leaves out
what is doubtful. Function words and punctuation show where a phrase begins and ends.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from lowcoref.core.document import Corpus, Documents, Mention, as_corpus
from lowcoref.entities.annotator import given_pack, usual_tokeniser
from lowcoref.language.packs.function_words import WordCounts, count_words, is_mark, views_of
from lowcoref.language.packs.pack import UNKNOWN, LanguagePack
from lowcoref.language.view import View
from lowcoref.mentions.names.tagger import NameTagger
from lowcoref.storage.files import PathLike

_Keys: TypeAlias = tuple[str, ...]
_Chain: TypeAlias = list[tuple[int, int]]

_LONGEST_PHRASE = 5
# A text that has no name more often than this is short enough for all its names to matter.
_PASSING = 5
_HYPHENS = ("-", "‐", "'", "’")
_NEARBY = 40


class _Use(NamedTuple):
    """A phrase in a text, and whether a break stands before it and after it."""

    start: int
    end: int
    opened: bool
    closed: bool


@dataclass(frozen=True)
class _Language:
    pack: LanguagePack
    counts: WordCounts

    @cached_property
    def articles(self) -> frozenset[str]:
        pack = self.pack
        return frozenset(
            {*pack.determiners, *pack.demonstratives}
        ) or self.counts.articles.difference(pack.pronouns)

    @cached_property
    def breaks(self) -> frozenset[str]:
        """The keys that stand between phrases."""
        pack, counts = self.pack, self.counts
        found = counts.function_words.difference(pack.nouns, pack.titles)
        marks = filter(is_mark, counts.total)
        return found.union(pack.function_words, pack.speech_verbs, marks) - self.articles


def suggest(corpus: Documents, language: PathLike | None = None) -> Corpus:
    """The documents with first suggestions in place of their chains, for a person to correct.

    It needs no model and no annotation. Function words come from the documents themselves, so
    pass all that you have at once.

    Parameters
    ----------
    corpus : Corpus
    language : str or Path, optional
        A pack's code or folder. Its pronouns are marked, and its lists help to find the names.

    Examples
    --------
    >>> lowcoref.write(lowcoref.suggest(lowcoref.read("texts/")), "suggested/", "webanno")
    """
    return suggestions(as_corpus(corpus), pack_for(language))


def suggestions(documents: Corpus, pack: LanguagePack) -> Corpus:
    documents = Corpus(document.with_chains(()) for document in documents)
    if pack.code:
        documents = Corpus(map(usual_tokeniser(pack.code, pack).recut, documents))
    views = views_of(documents, pack.code)
    counts = count_words(views)
    if counts.capitalised_nouns and not pack.determiners:
        articles = dict.fromkeys(counts.articles, UNKNOWN)
        pack = replace(pack, capitalised_nouns=True, determiners=articles)
    known, tagger = _Language(pack, counts), NameTagger(pack)
    complete = _complete_phrases(views, known)
    suggested = []
    for document, view in zip(documents, views, strict=True):
        tags = tagger.tag(view.document, view.keys)
        chains = _repeated_names(view, tags, known)
        chains += _repeated_phrases(view, tags, known, complete)
        marked = {span for chain in chains for span in chain}
        chains += _pronouns(view.keys, marked, known)
        suggested.append(
            document.with_chains(
                [Mention(view.firsts[start], view.lasts[end]) for start, end in chain]
                for chain in chains
            )
        )
    return Corpus(suggested)


def pack_for(language: PathLike | None) -> LanguagePack:
    """An empty pack, where the language has none."""
    return given_pack(language) or LanguagePack(str(language or "").lower())


def _repeated_names(view: View, tags: Sequence[str], known: _Language) -> list[_Chain]:
    """The names that a text is about. A short name joins the only longer one that has it."""
    keys, pack, starts = view.keys, known.pack, set(view.document.sentence_starts)
    names: dict[_Keys, _Chain] = defaultdict(list)
    for first, last in _names(view, tags):
        start = first
        while start not in starts and keys[start - 1] in pack.titles and tags[start - 1] == "O":
            start -= 1
        start -= start not in starts and keys[start - 1] in known.articles
        names[keys[first : last + 1]].append((start, last))
    longer = defaultdict(set)
    for name in names:
        for size in range(1, len(name)):
            longer[name[:size]].add(name)
            longer[name[-size:]].add(name)
    for name in sorted(names, key=len):
        if len(longer[name]) == 1:
            names[longer[name].pop()] += names.pop(name)

    repeated = [chain for chain in names.values() if len(chain) > 1]
    if pack.name_tagger is not None or all(len(chain) <= _PASSING for chain in repeated):
        return repeated
    # Capitals also mark adjectives, months and parts of titles, but these seldom open a clause.
    return [
        chain
        for chain in repeated
        if sum(s in starts or keys[s - 1] == "," for s, _ in chain) >= max(2, len(chain) / 4)
    ]


def _names(view: View, tags: Sequence[str]) -> Iterator[tuple[int, int]]:
    """The tagged names, each with the words that a hyphen or an apostrophe ties to it."""
    keys, starts = view.keys, set(view.document.sentence_starts)
    last = -1
    for first, tag in enumerate(tags):
        if tag == "O" or first <= last:
            continue
        last = first
        while last + 1 < len(keys) and last + 1 not in starts:
            if tags[last + 1][0] == "I":
                last += 1
            elif _ties(view, last + 1):
                last += 2
            else:
                break
        if not _ties(view, first - 1):
            yield first, last


def _ties(view: View, word: int) -> bool:
    offsets = view.document.offsets
    if offsets is None or not 0 < word < len(offsets) - 1 or view.keys[word] not in _HYPHENS:
        return False
    return offsets[word + 1][0] - offsets[word - 1][1] == 1 and not is_mark(view.keys[word + 1])


def _phrases(view: View, known: _Language) -> dict[_Keys, list[_Use]]:
    """Every short run of words with no break in it, and where it stands."""
    keys, breaks = view.keys, known.breaks
    found = defaultdict(list)
    for first, stop in view.document.sentence_spans:
        for start in range(first, stop):
            opened = start == first or keys[start - 1] in breaks or keys[start] in known.articles
            for end in range(start, min(stop, start + _LONGEST_PHRASE)):
                if keys[end] in breaks:
                    break
                if keys[end] not in known.articles:
                    closed = end + 1 == stop or keys[end + 1] in breaks
                    found[keys[start : end + 1]].append(_Use(start, end, opened, closed))
    return found


def _complete_phrases(views: Sequence[View], known: _Language) -> set[_Keys]:
    """Not those that mostly run on into other words, and so are only a part of their mentions."""
    used, closed = Counter[_Keys](), Counter[_Keys]()
    repeated = {p for view in views for p, uses in _phrases(view, known).items() if len(uses) > 1}
    for view in views:
        for phrase, uses in _phrases(view, known).items():
            if phrase in repeated:
                used[phrase] += len(uses)
                closed[phrase] += sum(use.closed for use in uses)
    return {phrase for phrase in used if closed[phrase] + 1 >= 0.43 * (used[phrase] + 2)}


def _repeated_phrases(
    view: View, tags: Sequence[str], known: _Language, complete: set[_Keys]
) -> list[_Chain]:
    """Phrases that recur in different surroundings, which shows that they are whole."""
    keys = (*view.keys, ".")
    taken = {word for word, tag in enumerate(tags) if tag != "O"}
    chains = []
    for phrase, every in sorted(_phrases(view, known).items(), key=lambda item: -len(item[0])):
        content = [key for key in phrase if key not in known.articles]
        if len(every) < 2 or phrase not in complete or not any(map(str.isalpha, "".join(content))):
            continue
        # Where capitals have shown the names, a phrase with no article is seldom a mention.
        bare = phrase[0].upper() != phrase[0] and phrase[0] not in known.articles
        if bare and len(content) == 1:
            continue
        uses = [u for u in every if u.start not in taken and u.end not in taken]
        before, after = {keys[u.start - 1] for u in uses}, {keys[u.end + 1] for u in uses}
        if (
            any(u.opened and u.closed for u in uses)
            and (len(before) > 1 or any(map(is_mark, before)))
            and len(after) >= (4 if len(content) == 1 else 3 if bare else 2)
        ):
            chain = [(u.start, u.end) for u in uses if u.opened or len(content) > 1]
            if len(chain) > 1:
                chains.append(chain)
                taken.update(word for start, end in chain for word in range(start, end + 1))
    return chains


def _pronouns(keys: _Keys, marked: set[tuple[int, int]], known: _Language) -> list[_Chain]:
    """Each is marked, and linked only to the same pronoun nearby. A reflexive fits any subject."""
    chains: list[_Chain] = []
    latest: dict[str, _Chain] = {}
    for word, key in enumerate(keys):
        entry = known.pack.pronouns.get(key)
        if entry is None or key in known.articles or (word, word) in marked:
            continue
        if entry.reflexive or key not in latest or word - latest[key][-1][0] > _NEARBY:
            chains.append([])
            latest[key] = chains[-1]
        latest[key].append((word, word))
    return chains
