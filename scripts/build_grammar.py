"""Rebuild the bundled tagger and phrase finder: python scripts/build_grammar.py [DATA]

DATA is the folder of public corpora, by default LOWCOREF_DATA or ../shared/data.
It needs the extra `encoder`.
"""

import os
import sys
from pathlib import Path

from dari_data import ENCODER, plain_texts
from persian.parstwiner import read_tweets
from persian.silver import silver_labels
from persian.training import train_grammar

from lowcoref.language.grammar.model import MODEL_FILE
from lowcoref.storage.archive import save_model

ROOT = Path(__file__).resolve().parent.parent
CREDIT = (
    "Trained on the dev and test files of the Universal Dependencies treebanks Persian-PerDT and"
    " Persian-Seraji (both CC BY-SA 4.0) and on ParsTwiNER (overfit.ir, MIT), with the word and"
    " verb lists of hazm (MIT); and on Persian Wikipedia as collected in PQuAD (CC BY-SA 4.0),"
    " TICO-19 (CC0) and model-written news, all three labelled through XLM-R base (MIT). This model"
    " is under CC BY-SA 4.0."
)


def main() -> None:
    default = os.environ.get("LOWCOREF_DATA", ROOT.parent / "shared" / "data")
    persian = Path(sys.argv[1] if len(sys.argv) > 1 else default) / "persian"
    treebanks = sorted(persian.glob("ud_*/*.conllu"))
    if not treebanks:
        sys.exit(f"{persian} holds no treebanks; name the folder of public corpora")
    named = read_tweets(persian / "parstwiner" / "train.txt")
    silver = silver_labels(treebanks, named, plain_texts(persian.parent), ENCODER)
    grammar = train_grammar(treebanks, named, silver, CREDIT)
    target = ROOT / "models" / MODEL_FILE
    save_model(target, "grammar", grammar.to_state())
    print(f"wrote {target.relative_to(ROOT)}, {target.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
