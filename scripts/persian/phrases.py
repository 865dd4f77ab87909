"""The noun phrases of a dependency tree, cut as the Dari corpus cuts its mentions.

A phrase has its determiners, titles, ezafe modifiers and possessors, and no leading preposition,
را or relative clause. Each possessor is a phrase too, and so are a coordination and its parts.
A *core* phrase stops before any prepositional phrase, and a *full* one takes those along.
"""

from __future__ import annotations

from persian.treebank import Tree

Span = tuple[int, int]

_NOMINAL = ("NOUN", "PROPN", "PRON")
_PART_OF_HEAD = ("flat", "fixed", "compound", "goeswith", "det", "nummod", "amod")
_MODIFIER = (*_PART_OF_HEAD, "nmod")
_CLAUSAL = ("cop", "nsubj", "aux", "mark")


def noun_phrases(tree: Tree, full: bool) -> list[Span]:
    children: list[list[int]] = [[] for _ in tree.keys]
    for token, head in enumerate(tree.heads):
        if head >= 0:
            children[head].append(token)
    relation = [label.partition(":")[0] for label in tree.relations]

    def has(token: int, relations: tuple[str, ...]) -> bool:
        return any(relation[child] in relations for child in children[token])

    def has_preposition(token: int) -> bool:
        return any(relation[child] == "case" and child < token for child in children[token])

    def belongs(child: int, head: int, coordinated: bool) -> bool:
        if tree.tags[child] in ("VERB", "AUX") or has(child, _CLAUSAL):
            return False
        if relation[child] == "conj":
            return coordinated and not has_preposition(child)
        if has_preposition(child):
            return full and child > head and relation[child] in ("nmod", "obl")
        if relation[child] == "advmod":
            return relation[head] in ("amod", "nummod")
        # Before a noun, a bare noun is the subject or an adverbial of the clause that it heads.
        return relation[child] in (_MODIFIER if child > head else _PART_OF_HEAD)

    def covered(head: int, top: bool, coordinated: bool) -> set[int]:
        tokens = {head}
        for child in children[head]:
            if belongs(child, head, coordinated):
                tokens |= covered(child, False, True)
            elif (
                not top and relation[child] in ("cc", "case", "punct") and tree.tags[child] != "RA"
            ):
                tokens.add(child)
        return tokens

    def span(head: int, coordinated: bool) -> Span:
        tokens = covered(head, True, coordinated)
        start = end = head
        while start - 1 in tokens:
            start -= 1
        while end + 1 in tokens:
            end += 1
        while tree.tags[start] in ("PUNCT", "CCONJ", "ADP") and start < head:
            start += 1
        while tree.tags[end] in ("PUNCT", "CCONJ", "ADP") and end > head:
            end -= 1
        return start, end

    heads = [
        token
        for token, tag in enumerate(tree.tags)
        if (tag in _NOMINAL or (tag == "NUM" and relation[token] != "conj"))
        and relation[token] not in (*_PART_OF_HEAD, "case", "mark", "cc")
    ]
    return sorted({span(head, coordinated) for head in heads for coordinated in (False, True)})
