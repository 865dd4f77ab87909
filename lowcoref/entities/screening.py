"""What happens to an input before it is resolved: its cutting, and the warnings it deserves."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from lowcoref.core.document import Document
from lowcoref.core.exceptions import warn
from lowcoref.entities.layers import absent_layers
from lowcoref.entities.model import Model, is_resolvable
from lowcoref.language.familiarity import Familiarity, warn_of_foreign
from lowcoref.language.view import mostly_other_script


def screened(
    model: Model, documents: Iterable[Document], gold_mentions: bool
) -> Iterator[Document]:
    """Pass the documents on, with raw text cut in the model's way. Warn if they do not suit it."""
    annotator = model.annotator
    if not gold_mentions and model.detector is None:
        warn(
            "the model was trained for gold mentions and has no mention detector, so it finds"
            " only names, pronouns and listed nouns; pass --gold-mentions, or train without it"
        )
    never_seen, any_words, any_mentions = list(annotator.layers), False, False
    familiarity, foreign = Familiarity(annotator.vocabulary), []
    for document in map(annotator.tokeniser.recut, documents):
        any_words |= bool(document.words)
        any_mentions |= bool(document.chains)
        if is_resolvable(document, gold_mentions):
            never_seen = absent_layers(document, never_seen)
            if annotator.persian and mostly_other_script(document):
                language = "Dari" if annotator.pack.code == "prs" else "Persian"
                warn(f"{document.name!r} is mostly in another script; the model is for {language}")
            elif familiarity.is_foreign(document.words):
                foreign.append(document.name)
        yield document
    warn_of_foreign(foreign, annotator.pack.code, "chains")
    if gold_mentions and any_words and not any_mentions:
        warn("the input marks no mentions, so --gold-mentions had nothing to link")
    elif any_words and never_seen:
        warn(f"the model was trained with {', '.join(never_seen)}, which the input lacks")
