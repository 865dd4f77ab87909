"""Documents as SACR files, to be corrected in the tool."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from lowcoref.core.document import Document, Layers, Mention
from lowcoref.io.losses import Losses
from lowcoref.io.sacr.notes import notes, pieces_of
from lowcoref.io.stretches import Stretch, spelled_out, stretches

# SACR has no escapes, so what it would take for syntax is shown as a look-alike.
_SYNTAX = re.compile(r"[{}\ufeff\x00\ud800-\udfff]|\\(?=n)|^[#*]", re.MULTILINE)
_LOOK_ALIKES = dict(zip("{}\\#*\ufeff", "｛｝＼＃＊\u2060", strict=True))
# In its other two modes, the tool can select Latin and Greek letters only.
_BY_CHARACTER = "#TOKENIZATION-TYPE:3"


def write_sacr(documents: Iterable[Document], folder: Path) -> None:
    losses = Losses("sacr")
    for document in documents:
        losses.add("document(s) lost their tags or other layers", document.layers != Layers())
        content = _content(spelled_out(document, losses), losses)
        path = folder / f"{document.name}.sacr"
        path.write_text(content, encoding="utf-8", errors="replace", newline="\n")
    losses.report()


def _content(document: Document, losses: Losses) -> str:
    original = pieces_of(document.text or "")
    openings: dict[int, list[str]] = defaultdict(list)
    closings: dict[int, int] = defaultdict(int)
    for mark in _nested(stretches(document, losses), losses):
        openings[mark.start].append(f"{{M{mark.chain + 1}{_properties(mark.mention, losses)} ")
        closings[mark.end] += 1
    firsts = {(document.offsets or ())[token][0] for token in document.sentence_starts}
    plain, marked = [], []
    end = depth = 0
    for piece in original[:-1]:
        at = end + len(piece) - 1
        breaks = at in firsts and not depth and len(piece.splitlines()) > 1
        space = "" if end in (0, at) else "\n\n" if breaks else " "
        end = at + 1
        plain.append(space + piece[-1])
        marked.append(("".join(openings.get(at, ())), "}" * closings.get(end, 0)))
        depth += len(openings.get(at, ())) - closings.get(end, 0)
    written = pieces_of(_SYNTAX.sub(lambda m: _LOOK_ALIKES.get(m[0], "\ufffd"), "".join(plain)))
    text = "".join(
        piece[:-1] + before + piece[-1] + after
        for piece, (before, after) in zip(written, marked, strict=False)
    )
    lines = [f"#textid:{document.name}", text, *notes(document, original, written), _BY_CHARACTER]
    return "\n\n".join(filter(None, lines)) + "\n"


def _nested(marks: Iterable[Stretch], losses: Losses) -> Iterator[Stretch]:
    ends: list[int] = []
    for mark in marks:
        while ends and ends[-1] <= mark.start:
            ends.pop()
        if ends and ends[-1] < mark.end:
            losses.add("mention(s) that cross another's end were left out")
        else:
            ends.append(mark.end)
            yield mark


def _properties(mention: Mention, losses: Losses) -> str:
    written = []
    for name, value in mention.attributes.items():
        key = re.sub(r"\W", "_", name, flags=re.ASCII) or "_"
        text = re.sub(r"[\x00-\x1f\x85\u2028\u2029]|\\$", " ", value)
        losses.add("attribute(s) had a character replaced", (key, text) != (name, value))
        written.append('{}="{}"'.format(key, text.replace('"', "&quot;")))
    return ":" + ",".join(written) if written else ""
