"""``lowcoref demo --events``."""

from lowcoref.cli.printing import print_table
from lowcoref.core.printable import plain


def events_demo() -> None:
    """Train both tasks on most of the bundled sample, and run them in turn on the rest."""
    from dataclasses import replace

    import lowcoref
    from lowcoref.core.document import mention_over
    from lowcoref.storage.files import bundled

    corpus = lowcoref.read(bundled("corpora") / "event_sample" / "sample.jsonl")
    train, test = corpus.split(0.75, seed=0)
    print(
        f"Training from words alone on {len(train)} short Dari documents, and testing on"
        f" {len(test)}.\nThey are model-written and model-labelled, so the scores show that the"
        " tasks run, not how accurate they are.\n"
    )
    coreference, sequencing = (
        lowcoref.events.EventResolver(task, language="prs", words_only=True).fit(
            train, gold_mentions=True
        )
        for task in ("coreference", "sequencing")
    )
    clustered = coreference.predict([replace(d, after=(), subevent=()) for d in test])
    first = sequencing.predict(clustered)[0]
    trigger = {e.id: f"{e.id} {first.text_of(mention_over(e.tokens))}" for e in first.events}
    print("\n".join(plain(" ".join(sentence)) for sentence in first.sentences), end="\n\n")
    rows = [["same as", trigger[c[0]], trigger[e]] for c in first.event_clusters for e in c[1:]]
    rows += [["before", trigger[a], trigger[b]] for a, b in first.after]
    print_table(["event", "is", "event"], [[a, relation, b] for relation, a, b in rows])
    mean = lowcoref.events.score(test, clustered).mean
    after = lowcoref.events.score(test, sequencing.predict(test)).after.f1
    print()
    print_table(
        ["task", "measure", "F1"],
        [["coreference", "mean of four", mean], ["sequencing", "After, given clusters", after]],
    )
