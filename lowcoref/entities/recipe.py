"""The recipe of an entity model, and the check at loading that this code still follows it.

Each stage of a model names the columns and hashed templates that it learned from, and takes them
by name, so new evidence cannot shift old weights. The windows and limits behind those columns
are compared with the code's. A version 1 file names neither, and gets them from a frozen table.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from importlib.resources import files

from lowcoref.entities import pairs
from lowcoref.entities.ranker import first_pass, second_pass, shortlist, vetoes
from lowcoref.features import semantic
from lowcoref.features.extended import discourse, similarity
from lowcoref.features.registry import lookup
from lowcoref.language import words
from lowcoref.language.encoder import attention, network
from lowcoref.language.grammar import templates as grammar
from lowcoref.mentions import conflicts, word_sets
from lowcoref.mentions.detector import evidence, spans, zeros
from lowcoref.mentions.detector import model as detector
from lowcoref.storage.archive import State
from lowcoref.storage.recipe import check_columns, check_recipe


def detector_recipe() -> State:
    """The limits behind the span detector, which finds the triggers of events too."""
    return {
        "longest_mention": spans.LONGEST_MENTION,
        "spans_a_word": spans.SPANS_A_WORD,
        "span_compared_words": evidence.COMPARED_WORDS,
        "span_pronoun_reach": evidence.PRONOUN_REACH,
        "span_shortlist": detector.SHORTLIST,
        "probe_share": detector.PROBE_SHARE,
        "encoder_depth": network.DEPTH,
        "encoder_window": network.WINDOW,
        "longest_phrase": grammar.LONGEST,
        "letter_grams": words.GRAMS,
        "frequent_share": words.FREQUENT,
    }


def recipe(features: Sequence[str]) -> State:
    """What this code would put behind a model of these features."""
    return (
        detector_recipe()
        | {
            "encoder_attention": (attention.REACH, attention.TARGETS, network.OVERLAP),
            "zero_shortlist": zeros.SHORTLIST,
            "pair_window": pairs.WINDOW,
            "pair_far_matches": pairs.FAR,
            "ranker_windows": first_pass.WINDOWS,
            "ranker_windows_detected": first_pass.DETECTED_WINDOWS,
            "ranker_opening_mentions": first_pass.OPENING,
            "ranker_far_matches": first_pass.FAR,
            "ranker_unlikely_pair": first_pass.UNLIKELY_PAIR,
            "shortlist_length": shortlist.LONGEST,
            "shortlist_least": shortlist.UNLIKELY,
            "shortlist_joining": shortlist.JOINING,
            "first_pass_trust": second_pass.TRUST,
            "conflict_words": conflicts.COMPARED_WORDS,
            "conflict_nearest": conflicts.NEAREST,
            "conflict_spelling": conflicts.SAME_SPELLING,
            "conflict_prior": list(vetoes.PRIOR.values()),
            "conflict_certain": vetoes.CERTAIN,
            "content_words": similarity.CONTENT_WORDS,
            "longest_word_set": word_sets.LONGEST_BAG,
            "longest_quotation": discourse.LONGEST_QUOTATION,
            "compatible_look_back": semantic.LOOK_BACK,
            "features": features,
        }
        | {f"labels of {f.name}": f.labels for f in lookup(features) if f.labels}
    )


def checked(state: State) -> State:
    """A saved resolver, once its recipe is known to be the code's. Version 1 is given its own."""
    if "recipe" in state:
        check_columns(state["recipe"]["features"], state["features"])
    else:
        table = json.loads(files("lowcoref.entities").joinpath("recipe_v1.json").read_bytes())
        model = dict(state["model"])
        for part in ("detector", "linker"):
            model[part] = model[part] and model[part] | {"could_read": table["could_read"]}
        state = state | {"recipe": table["recipe"], "model": model}
    check_recipe(state["recipe"], recipe(state["features"]))
    return state
