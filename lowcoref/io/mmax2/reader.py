"""An MMAX2 project as a document."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from lowcoref.core.document import Document, Mention, Source
from lowcoref.core.exceptions import LowcorefError, warn
from lowcoref.io.chains import chains_as_read, with_distinct_chains
from lowcoref.io.format import ReadOptions
from lowcoref.io.mmax2.coreference import Choice, choose_coreference
from lowcoref.io.mmax2.links import group_markables
from lowcoref.io.mmax2.markables import Markable, parse_markables, parse_span, parse_words
from lowcoref.io.mmax2.paths import locate
from lowcoref.io.mmax2.project import Level, Project, open_project
from lowcoref.io.xml import parse_xml
from lowcoref.storage.files import read_bytes

SENTENCE_LEVEL = re.compile(r"sent(ence)?s?|s|satz|s[aä]e?tze", re.IGNORECASE)
_STOP = re.compile(r"[.!?؟۔।॥。！？…።։]+")
_CLOSER = re.compile(r"[)\]»”’]|''|-R[RS]B-")


@dataclass(frozen=True)
class Kept:
    """A project's files as they were, and what they were read as."""

    project: Project
    content: Mapping[Path, bytes]
    choice: Choice | None
    sentence_level: str | None
    words: tuple[str, ...]
    sentence_starts: tuple[int, ...]
    chains: tuple[tuple[Mention, ...], ...]


def read_mmax2(path: Path, options: ReadOptions) -> Iterator[Document]:
    project, wanted = _with_level(open_project(path), options.level)
    attribute = options.chain_attribute
    marked = next((level for level in project.levels if level.chain_attribute), None)
    if marked and wanted in (None, marked.name) and attribute is None:
        wanted, attribute = marked.name, marked.chain_attribute
    files = [project.words, *project.styles]
    for level in project.levels:
        files += filter(None, (level.markables, level.scheme, level.customization))
    content = {file: read_bytes(file) for file in files}
    words, positions = parse_words(project.words, content[project.words])
    levels = {level.name: level for level in project.levels}
    markables = {
        name: parse_markables(level.markables, content[level.markables]) if level.markables else []
        for name, level in levels.items()
    }
    candidates = {name: markables[name] for name in ([wanted] if wanted else levels)}
    declared = {name: _declared(levels[name], content) for name in candidates}
    choice = choose_coreference(candidates, declared, attribute, path)
    choice = choice or (Choice(wanted, None) if wanted else None)
    _check_choice(choice, levels, markables, path)

    def mention(level: str, markable: Markable) -> Mention | None:
        return parse_span(markable, positions, levels[level].markables or path)

    sentence_level = next(filter(SENTENCE_LEVEL.fullmatch, levels), None) or next(
        (name for name in levels if "sentence" in name.lower()), None
    )
    if sentence_level and not levels[sentence_level].markables:
        warn(
            f"{path}: {levels[sentence_level].written!r} is not found; sentences end at full stops"
        )
    spans = [mention(sentence_level or "", m) for m in markables.get(sentence_level or "", [])]
    starts = _sentence_starts(words, list(filter(None, spans)))
    document = Document(path.stem, words, starts)
    chains = []
    if choice is not None:
        file = levels[choice.level].markables or path
        for group in group_markables(markables, choice, file):
            members = [(level, markables[level][index]) for level, index in group]
            found = [(mention(level, markable), markable) for level, markable in members]
            chains.append([_described(m, markable, choice) for m, markable in found if m])
        document = with_distinct_chains(document, chains, file, options)
    as_read = chains_as_read(document, chains, options)
    kept = Kept(project, content, choice, sentence_level, words, starts, as_read)
    yield replace(document, source=Source(path, "mmax2", kept))


def _with_level(project: Project, wanted: str | None) -> tuple[Project, str | None]:
    """The level that the user named. It may be an unlisted version, ``<file>_<wanted>.xml``."""
    if wanted is None:
        return project, None
    for level in project.levels:
        if level.name.lower() == wanted.lower():
            return project, level.name
    for level in project.levels:
        if level.markables:
            stem = level.markables.stem.removesuffix(f"_{wanted}")
            if found := locate(level.markables.parent, f"{stem}_{wanted}.xml"):
                swapped = replace(level, markables=found, version=wanted)
                levels = tuple(swapped if each is level else each for each in project.levels)
                return replace(project, levels=levels), level.name
    listed = ", ".join(level.name for level in project.levels)
    raise LowcorefError(f"has no level {wanted!r}; choose --level from {listed}", project.path)


def _declared(level: Level, content: Mapping[Path, bytes]) -> dict[str, str]:
    """The type of each attribute in a level's scheme."""
    if level.scheme is None or not content[level.scheme].strip():
        return {}
    attributes = parse_xml(level.scheme, content[level.scheme]).iter("{*}attribute")
    return {e.get("name", "").lower(): e.get("type", "nominal_button").lower() for e in attributes}


def _check_choice(
    choice: Choice | None,
    levels: Mapping[str, Level],
    markables: Mapping[str, Sequence[Markable]],
    path: Path,
) -> None:
    """Refuse to read a document as unannotated when its annotation may only be out of reach."""
    others = [name for name in levels if not SENTENCE_LEVEL.fullmatch(name)]
    for name in [choice.level] if choice else others:
        if levels[name].markables is None:
            raise LowcorefError(
                f"its markables, {levels[name].written!r}, are not found; check markable_path and"
                " the level in common_paths.xml",
                path,
            )
    if choice is None and (filled := [name for name in others if markables[name]]):
        warn(
            f"{path}: found no coreference in the level(s) {', '.join(filled)}; if it is there,"
            " name it with --level and --chain-attribute"
        )


def _described(mention: Mention, markable: Markable, choice: Choice) -> Mention:
    attributes = {k: v for k, v in markable.attributes.items() if k.lower() != choice.attribute}
    return Mention(mention.start, mention.end, mention.gaps, attributes=attributes)


def _sentence_starts(words: Sequence[str], sentences: Sequence[Mention]) -> tuple[int, ...]:
    """From the sentence markables, or else from punctuation. No word is left outside."""
    starts = {0}
    if sentences:
        reached = -1
        for sentence in sorted(sentences, key=lambda each: (each.start, -each.end)):
            if sentence.end > reached:  # One inside another is not a sentence of its own.
                starts.update((sentence.start, sentence.end + 1))
                starts.discard(reached + 1 if sentence.start <= reached else -1)
                reached = sentence.end
    else:
        ended = quoting = False
        for position, word in enumerate(words):
            closes = bool(_CLOSER.fullmatch(word)) or (word == '"' and quoting)
            stops = bool(_STOP.fullmatch(word))
            if ended and not closes and not stops:
                starts.add(position)
            ended = stops or (ended and closes)
            quoting ^= word == '"'
    return tuple(sorted(start for start in starts if start < len(words)))
