"""Each peer and lowcoref side by side on the same work, as Markdown tables for docs/speed.md.

    python benchmarks/peers.py [ROW ...] [--without ROW ...] [--scorch PROGRAM]

Each side runs in a process of its own, on one thread. Times are CPU seconds, and memory is the
process's peak. A peer that is not installed is skipped, with the reason.
"""

import argparse
import shutil
import tempfile
from dataclasses import asdict
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import scaling
import scoring
from common import data
from processes import LOWCOREF, call, print_header, print_row, run


def row(work, ours, peer=None, theirs=None):
    """A side is its seconds and its megabytes, if known. A peer with no side was skipped."""
    ratio = f"{theirs[0] / ours[0]:.1f}×" if theirs else ""
    print_row(work, _cell(ours), peer or "", _cell(theirs) if theirs else "", ratio)


def _cell(side):
    seconds, megabytes = side
    time = f"{seconds:.{3 if seconds < 0.1 else 2}f} s"
    return time if megabytes is None else f"{time}, {megabytes:.0f} MB"


def _side(cost):
    return cost.cpu, cost.megabytes


def trees(with_sklearn, with_j48):
    from c45 import have_j48

    data("entity", "en_gum", "train")
    with tempfile.TemporaryDirectory() as folder:
        saved = Path(folder, "pairs.npz")
        call("c45", "save_million_pairs", saved)

        def fit(learner):
            return call("c45", "seconds_to_fit", learner, saved)

        if with_sklearn:
            work = "C4.5 on 1,000,000 GUM pairs, merging included"
            ours = fit("ours")
            row(work, ours, "scikit-learn's tree, on all the rows", fit("sklearn"))
            row("The same run", ours, "the same, on merged rows", fit("sklearn-merged"))
        if with_j48:
            peer = ("Weka J48", fit("j48")) if have_j48() else ("J48 skipped: no Java or Weka",)
            row("C4.5 on those pairs, with J48's settings", fit("ours-as-j48"), *peer)


def score(scorch):
    work = "`lowcoref score` on WikiCoref, whole process"
    ours = _side(scoring.ours_on_wikicoref())
    if scorch is None:
        row(work, ours, "scorch skipped: `pip install scorch`, or use --scorch")
        return
    route, scorer = scoring.scorch_on_wikicoref(scorch)
    row(work, ours, "scorch's converter and scorer", _side(route))
    row("The same run", ours, "scorch's scorer, on converted JSON", _side(scorer))
    alone = call("scoring", "seconds_on_read_wikicoref")[0], None
    started = scorer.cpu - run([scorch, "--help"]).cpu, None
    row("Scoring alone, once read", alone, "scorch's scorer, less its start-up", started)


def long_document():
    work = f"Scoring {scoring.MENTIONS:,} mentions, the slowest of six documents"
    row(work, call("scoring", "slowest_long_document"))


def reading():
    folder = data("entity", "en_gum", "train")
    readers = ["lowcoref", "udapi"] if find_spec("udapi") else ["lowcoref"]
    # Taking turns spreads the machine's slow spells over both.
    rounds = [[call("reading", f"with_{name}", folder) for name in readers] for _ in range(3)]
    best = [min(runs) for runs in zip(*rounds, strict=True)]
    assert len({mentions for (_, mentions), _ in best}) == 1, "the readers found other mentions"
    ours, *theirs = [(seconds, megabytes) for (seconds, _), megabytes in best]
    peer = "udapi" if theirs else "udapi skipped: `pip install udapi`"
    row("Reading GUM train", ours, peer, *theirs)


def timed_features():
    from features import measure

    return asdict(measure())


def ten_features():
    scoring.wikicoref_files()
    timing, megabytes = call("peers", "timed_features")
    work = f"The ten features on {timing['pairs']:,} WikiCoref pairs"
    peer = "a plain loop, in the same process"
    row(work, (timing["columns"], megabytes), peer, (timing["loop"], None))


def start_up():
    row("`lowcoref --help`", _side(run([*LOWCOREF, "--help"], repeats=5)))


def main():
    names = ["sklearn", "j48", "score", "long", "reading", "features", "help", "scaling", "million"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"{', '.join(names)}; default: all")
    parser.add_argument("--without", nargs="+", default=[], choices=names, metavar="ROW")
    parser.add_argument("--scorch", default="scorch", help="scorch's program, if not on the PATH")
    options = parser.parse_args()
    if unknown := set(options.rows) - set(names):
        parser.error(f"unknown row {min(unknown)!r}; choose from {', '.join(names)}")
    asked = set(options.rows or names) - set(options.without)
    if asked - {"scaling", "million"}:
        print_header("Work", "lowcoref", "Peer", "The peer's cost", "Ratio")
    if asked & {"sklearn", "j48"}:
        trees("sklearn" in asked, "j48" in asked)
    rows = {
        "score": partial(score, shutil.which(options.scorch)),
        "long": long_document,
        "reading": reading,
        "features": ten_features,
        "help": start_up,
        "scaling": scaling.growth,
        "million": scaling.million,
    }
    for name, measure in rows.items():
        if name in asked:
            if name in ("scaling", "million"):
                print()
            measure()


if __name__ == "__main__":
    main()
