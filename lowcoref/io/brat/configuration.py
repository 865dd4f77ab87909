"""A collection's ``annotation.conf`` and ``visual.conf``, and the names of its types.

brat takes only ASCII letters, digits, ``_`` and ``-`` in a type's name. Any other label is stored
under such a name, shown as it was, and noted in a comment from which it is read back.
"""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.io.names import numbering
from lowcoref.io.standoff import companion
from lowcoref.storage.files import read_bytes

UNTYPED_EVENT, UNTYPED_MENTION = "Untyped_event", "Mention"
CONFIGURATION, VISUAL = "annotation.conf", "visual.conf"

_NOTE = re.compile(
    rb'^# ([\w-]+) stands for ("(?:[ !#-\[\]-~]|\\["\\bfnrt]|\\u[0-9a-f]{4})*")', re.M
)


@dataclass
class Labels:
    """The name under which each label of a collection is stored."""

    entities: dict[str, str] = field(default_factory=dict)
    events: dict[str, str] = field(default_factory=dict)
    realis: dict[str, str] = field(default_factory=dict)
    _unique: Callable[[str], str] = field(default_factory=numbering)

    def stored(self, label: str, group: dict[str, str]) -> str:
        if label not in group:
            name = re.sub(r"[^A-Za-z0-9_-]", "_", label)
            group[label] = self._unique(name if name.strip("_-") else "Type")
        return group[label]

    def renamed(self) -> dict[str, str]:
        groups = (self.entities, self.events, self.realis)
        return {name: label for group in groups for label, name in group.items() if name != label}


def annotation_conf(labels: Labels) -> list[str]:
    realis = "|".join(sorted(labels.realis.values()))
    return [
        *(f"# {name} stands for {json.dumps(label)}" for name, label in labels.renamed().items()),
        "[entities]",
        # With no type to choose, an annotator could mark no mention.
        *sorted(labels.entities.values() or [labels.stored(UNTYPED_MENTION, labels.entities)]),
        "[events]",
        *sorted(labels.events.values()),
        "[relations]",
        "Coreference\tArg1:<ANY>, Arg2:<ANY>",
        "After\tArg1:<EVENT>, Arg2:<EVENT>",
        "Subevent\tArg1:<EVENT>, Arg2:<EVENT>",
        "<OVERLAP>\tArg1:<ANY>, Arg2:<ANY>, <OVL-TYPE>:<ANY>",
        "[attributes]",
        *([f"Realis\tArg:<EVENT>, Value:{realis}"] if realis else []),
    ]


def visual_conf(labels: Labels, direction: str) -> list[str]:
    # brat takes a leading ! to mean that a type is unused.
    shown = {n: re.sub(r"[\s|!]+", " ", label).strip() for n, label in labels.renamed().items()}
    return [
        "[options]",
        f"Text\tdirection:{direction}",
        "[labels]",
        *(f"{name} | {label}" for name, label in shown.items() if label),
        "[drawing]",
        "SPAN_DEFAULT\tfgColor:black, bgColor:lightgreen, borderColor:darken",
        "ARC_DEFAULT\tcolor:black, arrowHead:triangle-5",
    ]


def original_labels(path: Path) -> dict[str, str]:
    """The label that each name stands for, in the collection of this ``.ann`` file."""
    file = companion(path, CONFIGURATION)
    notes = _NOTE.findall(read_bytes(file)) if file else []
    return {name.decode(): json.loads(label) for name, label in notes}
