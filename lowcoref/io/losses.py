"""What a format cannot hold, counted while writing and told once at the end."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from lowcoref.core.document import Document, Mention
from lowcoref.core.exceptions import warn
from lowcoref.core.hosts import host_of

_BREAKS = re.compile("[\t\n\r\x00\ud800-\udfff]")
_CHANGED = "word(s) or name(s) that were empty or held a tab, a line break or the like were mended"


@dataclass
class Losses:
    format: str
    counts: Counter[str] = field(default_factory=Counter)

    def add(self, what: str, count: int = 1) -> None:
        if count:
            self.counts[what] += count

    def cell(self, text: str) -> str:
        """Text that can stand between tabs on one line. Spaces within it stay."""
        return self.mended(text, _BREAKS.sub(" ", text).strip(" ") or "_")

    def mended(self, text: str, written: str) -> str:
        self.add(_CHANGED, written != text)
        return written

    def without_zeros(self, chains: Iterable[Iterable[Mention]]) -> list[list[Mention]]:
        """The chains over words alone, for a format that has no empty nodes."""
        seen: set[Mention] = set()
        kept: list[list[Mention]] = []
        for chain in chains:
            kept.append([])
            for mention in chain:
                plain = replace(mention, empty_nodes=()) if mention.empty_nodes else mention
                if plain.is_zero:
                    self.add("zero mention(s) were left out")
                elif plain in seen:
                    self.add("mention(s) over the same words as another were left out")
                else:
                    seen.add(plain)
                    kept[-1].append(plain)
        return list(filter(None, kept))

    def note_parted_words(self, document: Document) -> None:
        """For a format that cannot say which tokens touch."""
        parts = (m for m in document.mentions if not m.is_zero and host_of(m, document))
        self.add("mention(s) inside a word were written as separate words", sum(1 for _ in parts))

    def report(self) -> None:
        for what, count in self.counts.items():
            warn(f"in {self.format}, {count} {what}; jsonl keeps everything")
