"""Rebuild the name tagger of the Persian and Dari packs: python scripts/build_names.py [DATA]

DATA is the folder of public corpora, by default LOWCOREF_DATA or ../shared/data.
"""

import os
import sys
from dataclasses import replace
from importlib.resources import files
from pathlib import Path

from persian.parstwiner import read_tweets

from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import TAGGER_FILE, TAGGER_KIND, load_pack
from lowcoref.language.view import make_view
from lowcoref.mentions.names.evidence import Observer
from lowcoref.mentions.names.hmm import count
from lowcoref.storage.archive import save_model
from lowcoref.storage.files import read_text

ROOT = Path(__file__).resolve().parent.parent
CREDIT = (
    "Counts from the training split of ParsTwiNER (github.com/overfit-ir/parstwiner, MIT), and the"
    " words that have a part of speech in the word list of hazm (MIT)."
)


def dictionary() -> frozenset[str]:
    lines = read_text(str(files("hazm") / "data" / "words.dat")).splitlines()
    return frozenset(fold(word) for word, _, tags in (s.split("\t") for s in lines) if tags != "0")


def main() -> None:
    default = os.environ.get("LOWCOREF_DATA", ROOT.parent / "shared" / "data")
    source = Path(sys.argv[1] if len(sys.argv) > 1 else default) / "persian/parstwiner/train.txt"
    if not source.exists():
        sys.exit(f"{source} is absent; name the folder of public corpora")
    observer, words = Observer(load_pack("prs")), dictionary()
    views = [make_view(tweet, persian=True) for tweet in read_tweets(source)]
    tagged = ((observer.observe(v.document, v.keys), v.document.layers.names) for v in views)
    counts = replace(count(tagged, words), dictionary=words)
    target = ROOT / "lexicons" / "fa" / TAGGER_FILE
    save_model(target, TAGGER_KIND, counts.to_state() | {"credit": CREDIT})
    print(f"wrote {target.relative_to(ROOT)}, {target.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
