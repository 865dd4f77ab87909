"""All that a model knows about its language, applied to a document's words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lowcoref.core.characters import widened
from lowcoref.core.document import Document, Layers
from lowcoref.core.exceptions import UsageError, warn
from lowcoref.core.progress import progress
from lowcoref.entities.layers import usable_layers, with_layers
from lowcoref.entities.pieces import in_pieces, joined
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.encoder.encoder import Encoded, Encoder, fit_encoder
from lowcoref.language.grammar import Grammar, load_grammar
from lowcoref.language.packs.folder import load_pack, names_folder, pack_codes
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.language.tokeniser.tokenise import PERSIAN_CODES, Stated, Tokeniser
from lowcoref.language.view import View, make_view
from lowcoref.language.vocabulary import Vocabulary, learn_vocabulary
from lowcoref.mentions.names.tagger import NameTagger, fit_names
from lowcoref.mentions.zeros import with_placed_zeros, without_zeros, zero_relation
from lowcoref.ml.networks import Networks
from lowcoref.storage.archive import State
from lowcoref.storage.files import PathLike


@dataclass(frozen=True, eq=False)
class Annotator:
    pack: LanguagePack
    layers: tuple[str, ...]
    """The layers of the input that the model was trained with."""
    names: NameTagger
    vocabulary: Vocabulary
    grammar: Grammar | None
    tokeniser: Tokeniser
    encoder: Encoder | None = None
    pair_probe: Networks | None = None
    zero_relation: str | None = None
    """How a zero depends on its word, if the training corpus had zeros."""

    @property
    def persian(self) -> bool:
        return self.pack.code in PERSIAN_CODES

    def view(self, document: Document) -> View:
        document = with_placed_zeros(document) if self.zero_relation else document
        return make_view(with_layers(self.tokeniser.as_read(document), self.layers), self.persian)

    def annotate(
        self,
        views: Sequence[View],
        held_out_names: tuple[str, ...] | None = None,
        encoded: Encoded | None = None,
    ) -> AnnotatedText:
        """A training document comes with name tags from a tagger that has not seen it."""
        if self.encoder and encoded is None:
            parts = self.encoder.encode([view.spelled(self.persian) for view in views])
            encoded = Encoded(*map(np.concatenate, zip(*parts, strict=True)))
        document = joined([view.document for view in views])
        keys, sizes = tuple(key for v in views for key in v.keys), tuple(len(v.keys) for v in views)
        return AnnotatedText(
            document,
            self.pack,
            keys,
            held_out_names or self.names.tag(document, keys, sizes),
            self.grammar.parse(keys, document.sentence_starts, sizes) if self.grammar else None,
            self.vocabulary,
            seen_in_training=held_out_names is not None,
            sizes=sizes,
            vectors=encoded.vectors if encoded else None,
            attention=encoded.attention if encoded else None,
            pair_probe=self.pair_probe,
        )

    def sample(self) -> AnnotatedText:
        """A text of one word with the model's layers, on which to see what columns are computed."""
        layers: State = {name: (-1 if name == "heads" else "*",) for name in self.layers}
        view = self.view(Document("", ("a",), (0,), layers=Layers(**layers)))
        return self.annotate([view], encoded=self.encoder.blank(1) if self.encoder else None)

    def to_state(self) -> State:
        return {
            "pack": self.pack.to_state(),
            "layers": self.layers,
            "names": self.names.to_state(),
            "vocabulary": self.vocabulary.to_state(),
            "grammar": self.grammar and self.grammar.to_state(),
            "tokeniser": self.tokeniser.to_state(),
            "encoder": self.encoder and self.encoder.to_state(),
            "pair_probe": self.pair_probe and self.pair_probe.to_state(),
            "zero_relation": self.zero_relation,
        }

    def __reduce__(self) -> tuple[object, ...]:
        # The parts cache words in closures, which cannot be sent to another process.
        return Annotator.from_state, (self.to_state(),)

    @classmethod
    def from_state(cls, state: State) -> Annotator:
        pack = LanguagePack.from_state(state["pack"])
        grammar = state["grammar"] and Grammar.from_state(state["grammar"])
        tokeniser = usual_tokeniser(pack.code, pack)
        if learned := state.get("tokeniser"):
            tokeniser = tokeniser.with_state(learned, grammar.word_list.cues if grammar else None)
        return cls(
            pack,
            tuple(state["layers"]),
            NameTagger.from_state(state["names"], pack),
            Vocabulary(**state["vocabulary"]),
            grammar,
            tokeniser,
            Encoder.from_state(state["encoder"]) if state.get("encoder") else None,
            Networks.from_state(state["pair_probe"]) if state.get("pair_probe") else None,
            state.get("zero_relation"),
        )


def fit_annotator(
    corpus: Sequence[Document],
    language: PathLike | None,
    words_only: bool,
    seed: int,
    encoder: PathLike | None = None,
) -> tuple[Annotator, list[Document], list[AnnotatedText]]:
    """The annotator; the training documents as it views them, long ones cut; and their texts."""
    from lowcoref.language.tokeniser.training import fit_tokeniser

    pack = given_pack(language)
    code = pack.code if pack else str(language or "").lower()
    layers = () if words_only else usable_layers(corpus)
    persian = code in PERSIAN_CODES
    grammar = load_grammar(code or "")
    progress("learning how the corpus is cut")
    usual = usual_tokeniser(code, pack)
    tokeniser, corpus = fit_tokeniser(corpus, usual, grammar.word_list.cues if grammar else None)
    _warn_of_misfits(corpus)
    placed = (with_placed_zeros(widened(document)) for document in corpus)
    whole = [make_view(with_layers(document, layers), persian).document for document in placed]
    views = [make_view(piece, persian) for piece in in_pieces(whole)]
    documents = [view.document for view in views]
    overt, frozen = list(map(without_zeros, documents)), None
    encoded: Sequence[Encoded | None] = [None] * len(views)
    if encoder is not None:
        frozen, encoded = fit_encoder(encoder, [v.spelled(persian) for v in views], attends=True)
    if pack is None:
        from lowcoref.language.packs.induce import induce_pack

        progress("inducing a language pack from the corpus")
        pack = induce_pack(overt, code or None)
    progress(f"tagging {sum(len(view.keys) for view in views)} words")
    tagger, names = fit_names(overt, pack)
    vocabulary = learn_vocabulary([view.keys for view in views], seed)
    annotator = Annotator(
        pack,
        layers,
        tagger,
        vocabulary,
        grammar,
        tokeniser,
        frozen,
        zero_relation=zero_relation(corpus),
    )
    parts = zip(views, names, encoded, strict=True)
    return annotator, documents, [annotator.annotate([v], tags, own) for v, tags, own in parts]


def usual_tokeniser(code: str | None, pack: LanguagePack | None) -> Tokeniser:
    stated = Stated(*(getattr(pack, name) for name in Stated._fields)) if pack else Stated()
    return Tokeniser(code or "", stated)


def _warn_of_misfits(corpus: Sequence[Document]) -> None:
    mentions = [mention for document in corpus for mention in document.mentions]
    if misfits := sum(bool(mention.characters) for mention in mentions):
        warn(
            f"{misfits} of {len(mentions)} training mentions begin or end inside a token, even as"
            " the model has learned to cut the text; it learns them as whole tokens"
        )


def given_pack(language: PathLike | None) -> LanguagePack | None:
    """None for no language, and for a code that has no pack."""
    if language is None:
        return None
    name = str(language)
    if isinstance(language, str) and name.lower() in pack_codes():
        return load_pack(name.lower())
    if names_folder(language):
        return load_pack(Path(name))
    if isinstance(language, str) and name.replace("-", "").replace("_", "").isalnum():
        progress(f"no pack has the code {name!r}; the packs are {', '.join(pack_codes())}")
        return None
    raise UsageError(f"the language {name!r} is neither a code nor the folder of a language pack")
