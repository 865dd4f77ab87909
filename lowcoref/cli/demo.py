"""``lowcoref demo``."""

from typing import Annotated

from typer import Option

from lowcoref.cli.printing import print_table

# Model-written, with invented people, and in no corpus that a model learns from.
_NEWS = """\
داکتر فریده سلطانی روز دوشنبه یک شفاخانه جدید را در شهر هرات افتتاح کرد.
او گفت که این شفاخانه دوصد بستر دارد. وزارت صحت عامه مصارف آن را پرداخته است.
این وزارت در اعلامیه‌ای از سلطانی و همکارانش تشکر کرد.
باشندگان هرات می‌گویند که آنها پیش از این برای تداوی به کابل می‌رفتند.
احمد نوری یکی از نخستین مریضان شفاخانه است. وی گفت: «من دو سال منتظر این روز بودم.»
نوری افزود که فردا مادرش را نیز می‌آورد.
"""
_GLOSS = """\
In English: Dr Farida Sultani opened a new hospital in Herat on Monday. She said that it has 200
beds. The health ministry paid for it, and thanked Sultani and her colleagues. Herat's people say
that they used to go to Kabul for treatment. Ahmad Nuri is one of the first patients. He said,
"I waited two years for this day", and added that he will bring his mother tomorrow."""


def demo(
    events: Annotated[
        bool, Option("--events", help="Show event coreference and sequencing instead.")
    ] = False,
) -> None:
    """Resolve raw Dari with the bundled model, then train the paper's tree and show its rules."""
    if events:
        from lowcoref.cli.event_demo import events_demo

        return events_demo()
    import lowcoref

    print("1. The bundled model on raw Dari: `lowcoref resolve news.txt`\n")
    print(lowcoref.to_text(lowcoref.load().resolve(_NEWS, "news")))
    print(_GLOSS, flush=True)
    _paper()
    print(
        "\nThe texts are model-written and model-labelled, so nothing here measures accuracy:"
        "\ndocs/dari-model.md and docs/paper.md do."
    )


def _paper() -> None:
    import lowcoref
    from lowcoref.ml.rules.classifiers import TreeClassifier
    from lowcoref.ml.rules.listing import listing
    from lowcoref.report.outline import outline
    from lowcoref.storage.files import bundled

    print("\n2. The system of Zia et al. (2019): C4.5 on pairs of given mentions\n", flush=True)
    train, test = lowcoref.read(bundled("corpora") / "dari_sample").split(0.8, seed=0)
    resolver = lowcoref.Resolver(language="prs", learner="c45", features="paper")
    resolver.fit(train, gold_mentions=True)
    (tree,) = resolver._ruled()[1].values()
    assert isinstance(tree, TreeClassifier)
    print(f"\nIts tree, from {len(train)} texts, with the share of pairs that corefer\n")
    print(outline(tree, depth=8))
    print("\nIts rules, one for each leaf. Class 1 is coreferent\n")
    print(listing(resolver.rules(), top=4))
    scores = lowcoref.score(test, resolver.predict(test, gold_mentions=True), singletons=False)
    print(f"\nIts scores on the other {len(test)} texts, without singletons\n")
    print_table(["metric", "precision", "recall", "f1"], scores.rows())
