"""The lines of a brat ``.ann`` file, by the first character of their ids.

``T`` is a span of text, ``E`` an event with its trigger, ``R`` a relation, ``*`` a set of
equivalents, and ``A`` or ``M`` an attribute. Normalisations (``N``) and notes (``#``) are not read.
"""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.lines import numbered_lines
from lowcoref.io.standoff import Quote

_SPAN = r"[0-9]{1,12} [0-9]{1,12}"
_LINES = {
    "T": (rf"(\S+) ({_SPAN}(?: ?; ?{_SPAN})*)(?: (.*))?", "T1  Type 0 4  words"),
    "E": (r"(\S+):(\S+)((?: \S+)*)", "E1  Type:T1"),
    "R": (r"(\S+) ([^\s:]+):(\S+) ([^\s:]+):(\S+)(?: .*)?", "R1  Type Arg1:E1 Arg2:E2"),
    "*": (r"(\S+)((?: \S+)+)", "*  Type T1 T2"),
    "A": (r"(\S+) (\S+)(?: (.*))?", "A1  Name E1 value"),
    "M": (r"(\S+) (\S+)(?: (.*))?", "M1  Name E1"),
}
_SECOND_ROLES = ("arg2", "child", "target")


@dataclass(frozen=True, slots=True)
class Relation:
    type: str
    ids: tuple[str, ...]
    line: int


@dataclass
class Annotations:
    quotes: dict[str, Quote] = field(default_factory=dict)
    types: dict[str, str] = field(default_factory=dict)
    """Of spans and of events."""
    triggers: dict[str, str] = field(default_factory=dict)
    relations: list[Relation] = field(default_factory=list)
    attributes: dict[str, dict[str, str]] = field(default_factory=dict)
    arguments: int = 0


def parse(path: Path, encoding: str) -> Annotations:
    found = Annotations()
    defined: set[str] = set()
    named: list[tuple[str, int]] = []
    for number, line in numbered_lines(path, encoding):
        name, _, rest = " ".join(line.split()).partition(" ")
        if not name or name[0] in "#N":
            continue
        pattern, example = _LINES.get(name[0], ("(?!)", "T1  Type 0 4  words"))
        if not (match := re.fullmatch(pattern, rest)):
            raise LowcorefError(f"expected a line such as '{example}'", path, number)
        if name[0] in "TE" and name in defined:
            raise LowcorefError(f"the id {name!r} is used twice", path, number)
        defined.add(name)
        named += [(other, number) for other in _add(found, name, match, number)]
    for name, number in named:
        if name not in defined:
            raise LowcorefError(
                f"document {path.stem!r}: names the unknown id {name!r}; add it or remove the line",
                path,
                number,
            )
    for event, trigger in found.triggers.items():
        if trigger not in found.quotes:
            raise LowcorefError(f"the trigger of {event!r} must be a span, not {trigger!r}", path)
    return found


def _add(found: Annotations, name: str, match: re.Match[str], line: int) -> tuple[str, ...]:
    """Record a line, and return the ids that it names."""
    if name[0] == "T":
        parts = (part.split() for part in match[2].split(";"))
        found.quotes[name] = Quote([(int(a), int(b)) for a, b in parts], match[3], repr(name), line)
        found.types[name] = match[1]
        return ()
    if name[0] == "E":
        found.types[name], found.triggers[name] = match[1], match[2]
        found.arguments += len(match[3].split())
        return (match[2],)
    if name[0] in "AM":
        found.attributes.setdefault(match[2], {})[match[1]] = match[3] or "true"
        return (match[2],)
    if name[0] == "*":
        ids = tuple(match[2].split())
    else:
        ids = (match[5], match[3]) if match[2].lower() in _SECOND_ROLES else (match[3], match[5])
    found.relations.append(Relation(match[1], ids, line))
    return ids
