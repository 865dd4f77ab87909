"""Whether a mention is a name, a nominal, a pronoun, attached or a zero, for grouping errors.

Types are predicted from the words, as the resolver predicts them, so that key and response
mentions are judged alike whatever their files say.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

from lowcoref.core.document import Corpus, Document, Mention, reading_order
from lowcoref.core.hosts import host_of
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack, pack_codes
from lowcoref.language.packs.induce import induce_pack
from lowcoref.language.packs.pack import LanguagePack
from lowcoref.mentions.names.tagger import NameTagger
from lowcoref.mentions.table import Kind, describe
from lowcoref.storage.files import PathLike

_SAMPLE_WORDS = 20_000
_FUNCTION_WORD_SHARE = 0.2


class MentionTypes:
    def __init__(self, key: Sequence[Document], language: PathLike | None) -> None:
        self._pack = _likeliest_pack(key) if language is None else load_pack(language)
        self._tagger = NameTagger(self._pack)

    def of(self, document: Document, mentions: Iterable[Mention]) -> dict[Mention, str]:
        types = dict.fromkeys(mentions, "zero")
        if spoken := sorted((m for m in types if not m.is_zero), key=reading_order):
            keys = tuple(map(fold, document.words))
            names = self._tagger.tag(document, keys)
            text = AnnotatedText(document.with_chains(()), self._pack, keys, names)
            kinds = describe(text, spoken).kind.tolist()
            types |= {m: Kind(kind).name.lower() for m, kind in zip(spoken, kinds, strict=True)}
            types |= {m: "attached" for m in spoken if _is_suffix(m, document)}
        return types


def _is_suffix(mention: Mention, document: Document) -> bool:
    """Whether it ends a word. After a short prefix, as in Hebrew, a long end is the stem."""
    host = host_of(mention, document)
    own = document.text_of(mention) if host else ""
    return host is not None and host.endswith(own) and 2 * len(own) <= len(host) + 1


def _likeliest_pack(key: Sequence[Document]) -> LanguagePack:
    """The bundled pack whose function words fill the text, or else one induced from the key."""
    words: Counter[str] = Counter()
    for document in key:
        words.update(map(fold, document.words[: _SAMPLE_WORDS // len(key) + 1]))

    def covered(pack: LanguagePack) -> int:
        return sum(count for word, count in words.items() if word in pack.function_words)

    best = max(map(load_pack, pack_codes()), key=covered)
    if covered(best) >= _FUNCTION_WORD_SHARE * words.total():
        return best
    return induce_pack(Corpus(key))
