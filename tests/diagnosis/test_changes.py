from dataclasses import replace

import lowcoref
from lowcoref import Document, Event

WORDS = ["Ali", "Sara", "he", "she", "him", "it"]


def document(*chains):
    spans = [[(WORDS.index(word),) * 2 for word in chain.split()] for chain in chains]
    return Document.from_sentences([WORDS], spans)


def table(frame, *columns):
    return frame[list(columns)].fillna("").to_numpy().tolist()


def test_links_that_moved_and_whether_for_the_better():
    key = document("Ali he him", "Sara she")
    before, after = document("Sara he him", "Ali it"), document("Ali he", "Sara she")
    changes = lowcoref.changed_links(before, after, key)
    assert table(changes, "text", "change", "before", "after", "effect") == [
        ["he", "moved", "Sara", "Ali", "fixed"],
        ["she", "added", "", "Sara", "fixed"],
        ["him", "removed", "he", "", "broken"],
        ["it", "removed", "Ali", "", "fixed"],
    ]


def test_the_same_chains_have_no_changes_and_no_key_means_no_effect():
    changes = lowcoref.changed_links(document("Ali he", "it"), document("Ali he"))
    assert changes.empty and "effect" not in changes


def test_event_links_are_compared_whatever_the_ids():
    def events(ids, **relations):
        return replace(
            document(), events=tuple(Event(x, (i,)) for i, x in enumerate(ids)), **relations
        )

    key = events("abcd", after=(("a", "b"), ("b", "c")), event_clusters=(("c", "d"),))
    before = events("abcd", after=(("a", "b"), ("c", "b")))
    after = events("wxyz", after=(("w", "x"), ("w", "z")), event_clusters=(("w", "y"),))
    assert table(
        lowcoref.changed_links(before, after, key), "task", "change", "start", "effect"
    ) == [
        ["after", "removed", 1, "fixed"],
        ["events", "added", 2, "broken"],
        ["after", "added", 3, "fixed"],
    ]
