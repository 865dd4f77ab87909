"""The spaCy component, ``nlp.add_pipe("lowcoref")``. spaCy finds it by an entry point.

As in spaCy's own coreference components, each chain is a group in ``doc.spans``, under a prefix and
a number from 1: ``coref_clusters_1``.
"""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from spacy.language import Language
from spacy.tokens import Doc, Token
from spacy.util import minibatch

from lowcoref.core.document import Document, Layers, Mention

if TYPE_CHECKING:
    from lowcoref.entities.resolver import Resolver

_MODEL_FILE = "model.lcm"


class Component:
    def __init__(self, model: str | Path | None, prefix: str) -> None:
        self._model, self._prefix = model, prefix

    @cached_property
    def resolver(self) -> "Resolver":
        """Loaded late, since a saved pipeline has its own copy and the first file may be gone."""
        from lowcoref.loading import load_entities

        return load_entities(self._model)

    def __call__(self, doc: Doc) -> Doc:
        return next(self.pipe([doc]))

    def pipe(self, stream: Iterable[Doc], *, batch_size: int = 128) -> Iterator[Doc]:
        for docs in minibatch(stream, batch_size):
            words = [[token for token in doc if not token.is_space] for doc in docs]
            resolved = self.resolver.predict(map(self._document, docs, words))
            for doc, tokens, document in zip(docs, words, resolved, strict=True):
                self._mark(doc, tokens, document)
                yield doc

    def to_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> None:
        Path(path).mkdir(exist_ok=True)
        self.resolver.save(Path(path, _MODEL_FILE))

    def from_disk(self, path: Path, *, exclude: Iterable[str] = ()) -> Self:
        from lowcoref.loading import load_entities

        self.resolver = load_entities(Path(path, _MODEL_FILE))
        return self

    def _document(self, doc: Doc, tokens: Sequence[Token]) -> Document:
        offsets = tuple((token.idx, token.idx + len(token)) for token in tokens)
        if doc.has_annotation("SENT_START"):
            openings = [sentence.start_char for sentence in doc.sents]
        else:
            own = self.resolver._fitted.annotator.tokeniser(doc.text, "doc")
            openings = [(own.offsets or ())[start][0] for start in own.sentence_starts]
        starts = {0, *(bisect_left(offsets, (opening,)) for opening in openings)} - {len(tokens)}
        words = tuple(token.text for token in tokens)
        layers = _layers(doc, tokens)
        return Document("doc", words, tuple(sorted(starts)), (), layers, doc.text, offsets)

    def _mark(self, doc: Doc, tokens: Sequence[Token], document: Document) -> None:
        for key in list(doc.spans):
            if re.fullmatch(rf"{re.escape(self._prefix)}_\d+", key):
                del doc.spans[key]
        chains = (list(filter(_fits_tokens, chain)) for chain in document.chains)
        for number, chain in enumerate((chain for chain in chains if len(chain) > 1), 1):
            spans = [doc[tokens[m.start].i : tokens[m.end].i + 1] for m in chain]
            doc.spans[f"{self._prefix}_{number}"] = spans


@Language.factory(  # type: ignore[untyped-decorator]
    "lowcoref",
    assigns=["doc.spans"],
    default_config={"model": None, "span_cluster_prefix": "coref_clusters"},
)
def make_component(nlp: Language, name: str, model: str | None, span_cluster_prefix: str) -> Any:
    return Component(model, span_cluster_prefix)


def _fits_tokens(mention: Mention) -> bool:
    """A span holds neither a dropped pronoun nor a part of a token."""
    return not (mention.is_zero or mention.characters or mention.gaps)


def _layers(doc: Doc, tokens: Sequence[Token]) -> Layers:
    """What earlier components found. A model reads only the layers that it was trained with."""
    place = {token.i: number for number, token in enumerate(tokens)}

    def column(attribute: str, value: Callable[[Token], Any]) -> tuple[Any, ...] | None:
        return tuple(map(value, tokens)) if tokens and doc.has_annotation(attribute) else None

    return Layers(
        lemmas=column("LEMMA", lambda t: t.lemma_),
        tags=column("POS", lambda t: t.pos_),
        morphology=column("MORPH", lambda t: str(t.morph)),
        heads=column("DEP", lambda t: -1 if t.head.i == t.i else place.get(t.head.i, -1)),
        relations=column("DEP", lambda t: t.dep_.lower()),
        names=column("ENT_IOB", lambda t: f"{t.ent_iob_}-{t.ent_type_}" if t.ent_type_ else "O"),
    )
