"""The last column: ``(7`` opens a mention of chain 7, ``7)`` closes it, and ``(7)`` does both.

On one token, the reference scorer takes the one-word mentions first, then the openings, then the
closings, whatever their order in the cell, and a closing ends the chain's latest opening. We do
the same, so that a file means the same to both.
"""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from lowcoref.core.document import Mention
from lowcoref.core.exceptions import LowcorefError
from lowcoref.io.limits import MAX_NESTING, check_nesting

NO_MENTION = frozenset({"-", "_", "*"})
_BRACKET = re.compile(r"\(([^()|\s]+)(\))?|([^()|\s]+)\)|(\|)|([^()|\s]+|.)")


def is_chain_cell(cell: str) -> bool:
    return cell in NO_MENTION or all(b[4].isdecimal() for b in _BRACKET.findall(cell) if b[4])


def parse_chains(
    cells: Sequence[str], line_of: Callable[[int], int], path: Path
) -> list[list[Mention]]:
    """The chains, in the order in which the file first names them."""
    chains: dict[str, list[Mention]] = {}
    opened: dict[str, list[int]] = {}
    depth = 0
    for token, cell in enumerate(cells):
        if cell in NO_MENTION:
            continue
        whole, openings, closings, bare = _brackets(cell)
        # Some corpora repeat the bare id on each word inside a mention.
        if bare and not all(map(opened.get, bare)):
            raise LowcorefError(
                f"the last column holds {cell[:40]!r}, where - or brackets such as (7, 7) and (7)"
                " belong",
                path,
                line_of(token),
            )
        for chain in whole:
            chains.setdefault(chain, []).append(Mention(token, token))
        for chain in openings:
            chains.setdefault(chain, [])
            opened.setdefault(chain, []).append(token)
            depth += 1
        if depth > MAX_NESTING:
            check_nesting(depth, path, line_of(token))
        for chain in closings:
            if not opened.get(chain):
                message = f"{chain}) closes a mention that was never opened with ({chain}"
                raise LowcorefError(message, path, line_of(token))
            chains[chain].append(Mention(opened[chain].pop(), token))
            depth -= 1
    if depth:
        token, chain = min((starts[0], chain) for chain, starts in opened.items() if starts)
        message = f"({chain} opens a mention that is never closed with {chain})"
        raise LowcorefError(message, path, line_of(token))
    return list(chains.values())


@lru_cache(maxsize=4096)
def _brackets(cell: str) -> tuple[list[str], ...]:
    """The ids in a cell: of one-word mentions, of openings, of closings, and bare ones."""
    whole, openings, closings, bare = [], [], [], []
    for opening, closed, closing, _, other in _BRACKET.findall(cell):
        if closed:
            whole.append(opening)
        elif opening:
            openings.append(opening)
        elif closing:
            closings.append(closing)
        elif other:
            bare.append(other)
    return whole, openings, closings, bare
