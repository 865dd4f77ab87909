"""``lowcoref demo``."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from lowcoref.cli.printing import print_table

if TYPE_CHECKING:
    from lowcoref.core.document import Document


def demo(
    events: Annotated[
        bool, Option("--events", help="Show event coreference and sequencing instead.")
    ] = False,
) -> None:
    """Train on the bundled Dari sample, and show the rules, a resolved text and the scores."""
    if events:
        from lowcoref.cli.event_demo import events_demo

        return events_demo()
    import lowcoref
    from lowcoref.ml.rules.listing import listing
    from lowcoref.storage.files import bundled

    train, test = lowcoref.read(bundled("corpora") / "dari_sample").split(0.8, seed=0)
    resolver = lowcoref.Resolver(language="prs", learner="c45").fit(train, gold_mentions=True)
    response = resolver.predict(test, gold_mentions=True)

    print(f"Rules that C4.5 learned from {len(train)} texts\n")
    print(listing(resolver.rules(), top=10))
    document = response[0]
    print(f"\nA resolved text, {document.name}: each mention has its chain's number\n")
    print(_bracketed(document))
    scores = lowcoref.score(test, response, singletons=False)
    print(f"\nScores on the other {len(test)} texts, with gold mentions and without singletons\n")
    print_table(["metric", "precision", "recall", "f1"], scores.rows())
    print("\nThe sample is model-written and model-labelled: these scores say nothing of accuracy.")


def _bracketed(document: "Document") -> str:
    chains = (chain for chain in document.chains if len(chain) > 1)
    number = {mention: n for n, chain in enumerate(chains, 1) for mention in chain}
    words = list(document.words)
    for mention in filter(number.__contains__, reversed(document.mentions)):
        words[mention.start] = f"[{words[mention.start]}"
        words[mention.end] += f"]{number[mention]}"
    return "\n".join(" ".join(words[start:stop]) for start, stop in document.sentence_spans)
