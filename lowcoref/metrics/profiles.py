"""The settings of a score. A profile holds those of one reference scorer."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from lowcoref._version import __version__
from lowcoref.core.exceptions import choose


class Match(StrEnum):
    """When a response mention stands for a key mention."""

    EXACT = "exact"
    PARTIAL = "partial"
    HEAD = "head"


class ZeroMatch(StrEnum):
    """Whether zeros pair by their place in the tree, or by their place in the sentence."""

    DEPENDENT = "dependent"
    LINEAR = "linear"


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    singletons: bool
    match: Match
    zero_match: ZeroMatch

    @property
    def corefud(self) -> bool:
        """Whether to follow that scorer in BLANC, in shared spans and in its two more metrics."""
        return self.name == "corefud"

    @property
    def signature(self) -> str:
        return (
            f"profile:{self.name}|singletons:{'yes' if self.singletons else 'no'}"
            f"|match:{self.match}|zeros:{self.zero_match}|version:{__version__}"
        )


PROFILES = {
    "conll": Profile("conll", True, Match.EXACT, ZeroMatch.LINEAR),
    "corefud": Profile("corefud", False, Match.HEAD, ZeroMatch.DEPENDENT),
}


def make_profile(
    name: str = "conll",
    singletons: bool | None = None,
    match: str | None = None,
    zero_match: str | None = None,
) -> Profile:
    """A profile by name, with the settings that are given in place of its own."""
    profile = choose(PROFILES, name, "profile")
    return Profile(
        name,
        profile.singletons if singletons is None else singletons,
        choose({m.value: m for m in Match}, match or profile.match, "match"),
        choose({m.value: m for m in ZeroMatch}, zero_match or profile.zero_match, "zero match"),
    )
