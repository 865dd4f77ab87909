"""``lowcoref explain``."""

from typing import TYPE_CHECKING, Annotated

from typer import Option

from lowcoref.cli import options
from lowcoref.cli.printing import print_json, print_table
from lowcoref.cli.reading import Reading, reads_corpus
from lowcoref.core.printable import plain

if TYPE_CHECKING:
    import pandas as pd

_OF_EVENTS = (
    *("document", "event", "cluster", "text", "relation", "antecedent_cluster", "antecedent_text"),
    *("score", "root_score", "chosen", "reason"),
)


@reads_corpus
def explain(
    inputs: options.Inputs = None,
    model: options.ModelFile = None,
    encoder: options.EncoderOfModel = None,
    mention: Annotated[
        str | None,
        Option(help="Only this mention: its number, id or text as printed, or a cluster."),
    ] = None,
    runners_up: Annotated[int, Option(min=0, help="How many other candidates to show.")] = 2,
    gold_mentions: options.GoldMentions = False,
    layers: options.LayersFolder = None,
    as_json: options.Json = False,
    format: options.FormatName = None,
    *,
    reading: Reading,
) -> None:
    """Show each mention's antecedent, its score, the runners-up and the reasons."""
    import json

    import lowcoref
    from lowcoref.io import iter_documents

    resolver = lowcoref.load(model, encoder=encoder)
    of_entities = isinstance(resolver, lowcoref.Resolver)
    paths, language = options.given_or_piped(inputs), resolver.info()["language"]
    from_text = not gold_mentions and (of_entities or resolver._starts_from_text())
    corpus = lowcoref.Corpus(
        iter_documents(paths, format=format, language=language, prefer_text=from_text, **reading)
    )
    if layers is not None:
        corpus = lowcoref.events.attach_layers(corpus, layers)
    if of_entities:
        table = resolver.explain(corpus, gold_mentions, runners_up=runners_up)
    else:
        table = resolver.explain(corpus, runners_up=runners_up)
    if mention is not None:
        table = _only(table, mention)
    if as_json:
        print_json(json.loads(table.to_json(orient="records")))
    elif of_entities:
        _print_decisions(table)
    else:
        shown = table[list(_OF_EVENTS)]
        print_table(list(shown.rename(columns={"event": "id"})), shown.itertuples(index=False))


def _only(table: "pd.DataFrame", wanted: str) -> "pd.DataFrame":
    from lowcoref.core.exceptions import LowcorefError
    from lowcoref.core.hosts import with_host
    from lowcoref.language.folding import fold

    def key(text: object) -> str:
        return "".join(fold(str(text)).split())

    names = [table[c] for c in ("mention", "event", "text", "cluster") if c in table]
    if "host" in table:
        names.append(table.text.combine(table.host.fillna(""), with_host))
    for name in names:
        found = table[name.map(key) == key(wanted)]
        if len(found):
            return found
    raise LowcorefError(
        f"no mention has the number or text {wanted!r}; leave out --mention to list them"
    )


def _print_decisions(table: "pd.DataFrame") -> None:
    import pandas as pd

    from lowcoref.core.hosts import with_host

    def named(text: str, host: object, chain: object) -> str:
        shown = with_host(text, host if isinstance(host, str) else None)
        return shown if pd.isna(chain) else f"{shown}  chain {chain}"

    def line(text: str) -> None:
        print(plain(text.replace("\n", " ")))

    document, mention = None, None
    for row in table.itertuples():
        if row.document != document or row.mention < mention:
            document, mention = row.document, -1
            line(f"# {document}")
        if row.mention != mention:
            mention = row.mention
            text = named(row.text, row.host, row.chain)
            line(f"[{mention}] {text}" + ("" if row.chosen else "  (no antecedent)"))
        if not pd.isna(row.score):
            number = "-" if pd.isna(row.antecedent) else row.antecedent
            verdict = "antecedent" if row.chosen else "runner-up "
            text = named(row.antecedent_text, row.antecedent_host, row.antecedent_chain)
            line(f"    {verdict} {row.score:.2f} [{number}] {text}")
            line(f"        {row.reason}")
