"""``lowcoref rules``."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from lowcoref.cli.options import FormatName, GoldMentions, Json, written
from lowcoref.cli.printing import print_frame, print_json, print_table, records
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.printable import plain

if TYPE_CHECKING:
    from lowcoref.core.document import Corpus
    from lowcoref.entities.resolver import Resolver


@reads_corpus
def rules(
    model: Annotated[Path, Argument(help="A c45 or sklearn-tree model.", readable=False)],
    corpus: Annotated[
        Path | None, Option(help="Measure the rules on this annotated corpus.", readable=False)
    ] = None,
    rule: Annotated[
        int | None, Option(help="List the corpus's pairs that this rule covers, wrong ones first.")
    ] = None,
    confusion: Annotated[
        bool, Option("--confusion", help="Count the corpus's pairs by true and predicted class.")
    ] = False,
    part: Annotated[
        str | None, Option(help="Only this one of the specialised models, such as pronoun.")
    ] = None,
    plot: Annotated[
        Path | None, written(help="Draw the tree before and after pruning: .png, .svg or .pdf.")
    ] = None,
    depth: Annotated[
        int | None, Option(min=1, help="The levels of tests to draw. Default: what fits.")
    ] = None,
    export: Annotated[Path | None, written(help="Write the rules as text to edit.")] = None,
    load: Annotated[
        Path | None,
        Option(help="Use edited rules. With --corpus, show what they change.", readable=False),
    ] = None,
    output: Annotated[Path | None, written(help="Save the model with the loaded rules.")] = None,
    gold_mentions: GoldMentions = False,
    format: FormatName = None,
    json: Json = False,
    *,
    reading: Reading,
) -> None:
    """Print, measure, draw or edit the rules of a tree."""
    import lowcoref
    from lowcoref.core.exceptions import LowcorefError, UsageError, choose
    from lowcoref.core.progress import progress
    from lowcoref.entities.resolver import Resolver
    from lowcoref.ml.rules.listing import listing
    from lowcoref.storage.output import check_output

    if rule is not None and corpus is None:
        raise UsageError("--rule lists the pairs of a corpus; add --corpus")
    if confusion and (corpus is None or rule is not None or part is not None):
        raise UsageError("--confusion needs --corpus, and takes neither --rule nor --part")
    if output is not None and load is None:
        raise UsageError("--output saves a model with edited rules; add --load, or use --export")
    written = [path for path in (plot, export, output) if path is not None]
    for path in written:
        check_output(path, [model, corpus, load])
    original = lowcoref.load(model)
    if not isinstance(original, Resolver):
        raise LowcorefError("is an event model, which has weights and no rules", model)
    resolver = original if load is None else original.with_rules(load)
    # Before anything is written: only reading shows which files belong to the corpus.
    gold = None if corpus is None else lowcoref.read(corpus, format=format, **reading)
    if plot is not None:
        resolver.plot_tree(plot, depth=depth, model=part)
    if export is not None:
        resolver.export_rules(export)
    if output is not None:
        resolver.save(output)
    for path in written:
        progress(f"wrote {path}")
    if confusion and gold is not None:
        matrix = resolver.confusion_matrix(gold).add_prefix("predicted ")
        print_frame(matrix.reset_index(), json)
    elif rule is not None and gold is not None:
        pairs = resolver.rule_pairs(gold, rule, model=part).sort_values("right", kind="stable")
        print_frame(pairs if json else pairs[["right", "share", "document", "context"]], json)
    elif load is not None and gold is not None:
        _print_changes(original, resolver, gold, gold_mentions, json)
    elif gold is not None or not written:
        table = resolver.rules(gold)
        if part is not None:
            table = choose(dict(list(table.groupby("model", sort=False))), part, "model")
        if json:
            print_frame(table, json)
        else:
            print(plain(listing(table)))


def _print_changes(old: "Resolver", new: "Resolver", key: "Corpus", gold: bool, json: bool) -> None:
    """The scores before and after an edit, and the links that moved."""
    import lowcoref

    responses = [resolver.predict(key, gold_mentions=gold) for resolver in (old, new)]
    before, after = (lowcoref.score(key, response, singletons=False) for response in responses)
    links = lowcoref.changed_links(*responses, key)
    if json:
        print_json({"before": before.to_dict(), "after": after.to_dict(), "links": records(links)})
        return
    rows = zip(before.rows(), after.rows(), strict=True)
    print_table(
        ["F1", "before", "after", "change"], ((a[0], a[-1], b[-1], b[-1] - a[-1]) for a, b in rows)
    )
    print(before.signature)
    effects = "".join(f", {n} {effect}" for effect, n in links["effect"].value_counts().items())
    print(f"\n{len(links)} links changed{effects}")
    if len(links):
        print_frame(links[["document", "sentence", "change", "effect", "text", "before", "after"]])
