"""Do the first suggestions save more corrections than they cause, against an empty page?

A correction is one act: marking a mention, deleting one, adding a link or cutting one. A span with
a wrong edge is deleted and marked again. An empty page takes a mark for each mention, and a link
for each that has an antecedent. The rules were chosen on other documents.

    python benchmarks/untrained.py
"""

import warnings
from collections import Counter
from itertools import pairwise

from common import data

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.language.packs.function_words import count_words, views_of
from lowcoref.language.packs.induce import induce_pack
from lowcoref.language.packs.plain_text import likely_pronouns
from lowcoref.language.view import make_view


def corrections(key, suggested):
    """Each suggested mention and link saves an act if it is right, and costs one if it is wrong."""
    entity = {mention: n for n, chain in enumerate(key.chains) for mention in chain}
    counts = Counter(empty=2 * len(entity) - len(key.chains))
    for chain in suggested.chains:
        # Deleting a mention joins its neighbours.
        kept = [mention for mention in chain if mention in entity]
        counts.update(mentions=len(kept), deleted=len(chain) - len(kept))
        counts.update("links" if entity[a] == entity[b] else "cut" for a, b in pairwise(kept))
    return counts


def pronouns_listed(corpus, persian):
    """The share of pronoun mentions among the first 20 words listed, and the 20 commonest."""
    annotated = [make_view(document, persian) for document in corpus]
    pronouns = induce_pack(view.document for view in annotated).pronouns
    words = [v.keys[m.start] for v in annotated for m in v.document.mentions if m.start == m.end]
    uses = Counter(word for word in words if word in pronouns)
    counts = count_words(views := views_of(corpus, ""))
    commonest = [key for key, _ in counts.total.most_common() if any(map(str.isalpha, key))]
    listed = likely_pronouns(views, counts)
    return [
        100 * sum(uses[key] for key in keys) / uses.total()
        for keys in (listed, listed[:20], commonest[:20])
    ]


def main():
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    corpora = {
        "Dari": lowcoref.read(data("mmax2", "dari_ntrex"))[1::2],
        "Indonesian": lowcoref.read(
            sorted(data("entity", "id_indocoref").glob("*.txt"))[1::2], repeated_spans="join"
        ),
        "Hebrew": lowcoref.read(data("entity", "he_hebcoref", "dev")),
    }
    rows = []
    for name, language in (*((name, None) for name in corpora), ("Dari", "prs")):
        key = corpora[name]
        n = sum(map(corrections, key, lowcoref.suggest(key, language)), Counter())
        saved, caused = n["mentions"] + n["links"], n["deleted"] + n["cut"]
        sizes = key.stats()["tokens"], n["empty"]
        right = 100 * n["mentions"] / (n["mentions"] + n["deleted"])
        rows.append(
            [name, language, *sizes, saved, caused, 100 * (saved - caused) / n["empty"], right]
        )
    print_table(
        ["", "pack", "tokens", "empty page", "saved", "caused", "% less work", "% of spans right"],
        rows,
    )
    print("\n% of pronoun mentions whose word is among:")
    print_table(
        ["", "all listed", "the first 20", "the 20 commonest"],
        ([name, *pronouns_listed(corpus, name == "Dari")] for name, corpus in corpora.items()),
    )


if __name__ == "__main__":
    main()
