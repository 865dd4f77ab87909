"""An event model's recipe: its columns, their windows and limits, and its word lists.

Columns are listed by computing them for a small document that has every layer, so that the list
cannot fall behind the code. Files of format 1 hold no recipe, and take theirs from
``recipe_v1.json``, which must never change.
"""

from __future__ import annotations

import json
import zlib
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import numpy as np

from lowcoref.core.document import Document, Layers
from lowcoref.core.event import Event, Semantics
from lowcoref.events.learner import Settings
from lowcoref.events.task import FAR, TASKS
from lowcoref.features.events.lexicon import Lexicon
from lowcoref.features.events.registry import GROUPS
from lowcoref.features.events.stages import Stages
from lowcoref.features.events.thesaurus import Thesaurus
from lowcoref.ml.hashing import SLOT_BITS
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import RecipeError, check_columns, check_recipe

_CHECKED_WORDS = 50
_WORDS = ("rain", "fell")
_EVERY_LAYER = Document(
    "every layer",
    _WORDS,
    (0,),
    layers=Layers(tags=_WORDS, heads=(1, -1), relations=_WORDS),
    events=(Event("a", (0,), "type", "realis"), Event("b", (1,), "type", "realis")),
    semantics=Semantics(_WORDS, _WORDS, (), (), ()),
)


def recipe(settings: Settings, learner: State) -> State:
    """``learner`` is what the learner adds: the templates and scales that it makes of columns."""
    columns = {group: list(_columns(group)) for group in settings.groups}
    return {"columns": columns, "limits": _limits(settings) | learner}


def released_recipe(settings: Settings, learner: State) -> State:
    """The recipe of a file of format 1."""
    table = _released()
    limits = table["limits"] | table["tasks"][settings.task.name]
    return {
        "columns": {group: table["columns"][group].split() for group in settings.groups},
        "limits": {name: limits.get(name, "nothing") for name in _limits(settings) | learner},
    }


def check(saved: State, settings: Settings, learner: State) -> None:
    """Refuse, by name, whatever the code and the rest of the file do not have as it was saved."""
    if odd := sorted(set(saved["columns"]) ^ set(settings.groups)):
        raise RecipeError(f"its features and its recipe disagree about {_listed(odd)}")
    for group, columns in saved["columns"].items():
        check_columns(columns, _columns(group))
        if odd := [name for name in _columns(group) if name not in columns]:
            raise RecipeError(f"it does not name {_listed(odd)}, which {group!r} computes")
    ours = _limits(settings) | learner
    check_recipe(dict.fromkeys(ours, "nothing") | saved["limits"], ours)


def word_lists(lexicon: Lexicon, train: Sequence[Document]) -> State:
    """The part of the recipe that all a model's tasks share."""
    from importlib.metadata import version

    triggers = Counter(d.words[event.tokens[0]] for d in train for event in d.events)
    lemmas = {word: lexicon.lemma(word) for word, _ in triggers.most_common(_CHECKED_WORDS)}
    simplemma = lexicon.dictionary and {"version": version("simplemma"), "lemmas": lemmas}
    return {"checksums": _checksums(lexicon), "simplemma": simplemma}


def checked_word_lists(saved: State | None, lexicon: Lexicon) -> State:
    """Any version of simplemma will do that gives the model's commonest triggers their lemmas."""
    if saved is None:
        lemmas = _released()["lemmas"].get(lexicon.dictionary)
        simplemma = lemmas and {"version": "2.0.0", "lemmas": lemmas}
        saved = {"checksums": _checksums(lexicon), "simplemma": simplemma}
    check_recipe(saved["checksums"], _checksums(lexicon))
    for word, known in saved["simplemma"]["lemmas"].items() if saved["simplemma"] else ():
        if lexicon.lemma(word) != known:
            from importlib.metadata import version

            raise RecipeError(
                f"simplemma {saved['simplemma']['version']} gave it {known!r} for {word!r}, and"
                f" the installed {version('simplemma')} gives {lexicon.lemma(word)!r}; install the"
                " former"
            )
    return saved


def check_tree_columns(names: Sequence[str], width: int, groups: Sequence[str]) -> None:
    """Trees read ``width`` columns by position, so ``names`` must list them all, in order."""
    numeric = {n: group for group in groups for n, number in _columns(group).items() if number}
    check_columns(names, numeric)
    if len(names) != width or list(names) != sorted(set(names)):
        # A group that needs a layer may have given nothing in training.
        met = {numeric[name] for name in names}
        absent = [name for name in numeric if name not in names]
        likely = [n for n in absent if numeric[n] in met or not GROUPS[numeric[n]].needs]
        raise RecipeError(
            f"its trees read {width} columns in alphabetical order, and it names {len(names)},"
            f" without {_listed(likely or absent) or 'that order'}"
        )


@cache
def _columns(group: str) -> dict[str, bool]:
    """Whether each of a group's columns is numeric. Traits are among them, as ``trait:NAME``."""
    thesaurus = Thesaurus("")
    lexicon = Lexicon(None, frozenset(), {}, {}, thesaurus, Stages("weather\t0\train", thesaurus))
    pairs, traits = TASKS["sequencing"].pairs(_EVERY_LAYER, lexicon), GROUPS[group].traits
    pairs.table.vectors = np.zeros((len(_WORDS), 4, 1))
    found = {name: column.labels is None for name, column in GROUPS[group].columns(pairs)}
    return found | {f"trait:{name}": False for name, _ in (traits(pairs.table) if traits else ())}


def _limits(settings: Settings) -> State:
    limits: State = {"window": settings.task.window, "far candidates": FAR, "hash bits": SLOT_BITS}
    for group in settings.groups:
        limits |= GROUPS[group].limits
    return limits


def _checksums(lexicon: Lexicon) -> dict[str, int]:
    lists = {"thesaurus": lexicon.thesaurus, "stages": lexicon.stages}
    return {name: zlib.crc32(each.text.encode()) for name, each in lists.items() if each}


def _released() -> State:
    table: State = json.loads(Path(__file__).with_name("recipe_v1.json").read_bytes())
    return table


def _listed(names: Iterable[str]) -> str:
    return ", ".join(map(repr, names))
