"""Rebuild the bundled tagger and phrase finder: python scripts/build_grammar.py [DATA]

DATA is the folder of public corpora, by default LOWCOREF_DATA or ../shared/data.
"""

import os
import sys
from pathlib import Path

from lowcoref.document import Document, Layers
from lowcoref.files import read_text
from lowcoref.language.grammar.listings import build_word_list
from lowcoref.language.grammar.model import MODEL_FILE, Grammar
from lowcoref.language.grammar.training import train_grammar
from lowcoref.language.grammar.treebank import read_trees
from lowcoref.language.pack import load_pack
from lowcoref.modelfile import save_model

ROOT = Path(__file__).resolve().parent.parent
CREDIT = (
    "Trained on the dev and test files of UD Persian-PerDT (Safari, Rasooli and others) and of UD"
    " Persian-Seraji (Seraji, Ginter and Nivre), both CC BY-SA 4.0, and on ParsTwiNER (MIT), with"
    " the word and verb lists of hazm (MIT). This model is under CC BY-SA 4.0."
)


def named_sentences(path: Path) -> list[Document]:
    """ParsTwiNER's tweets, with only people, places and organisations as names."""
    documents = []
    for block in read_text(path).replace("\r", "").split("\n\n"):
        rows = [row for line in block.splitlines() if len(row := line.split()) == 2]
        names = tuple(tag if tag.endswith(("PER", "LOC", "ORG")) else "O" for _, tag in rows)
        if rows:
            words = tuple(word for word, _ in rows)
            documents.append(Document("", words, (0,), layers=Layers(names=names)))
    return documents


def build(persian: Path, treebanks: list[Path]) -> Grammar:
    sentences = [
        spellings
        for path in treebanks
        for spellings in zip(read_trees(path), read_trees(path, spaced=True), strict=True)
    ]
    named = named_sentences(persian / "parstwiner" / "train.txt")
    return train_grammar(sentences, named, build_word_list(load_pack("prs")), CREDIT)


def main() -> None:
    default = os.environ.get("LOWCOREF_DATA", ROOT.parent / "shared" / "data")
    persian = Path(sys.argv[1] if len(sys.argv) > 1 else default) / "persian"
    treebanks = sorted(persian.glob("ud_*/*.conllu"))
    if not treebanks:
        sys.exit(f"{persian} holds no treebanks; name the folder of public corpora")
    target = ROOT / "models" / MODEL_FILE
    save_model(target, "grammar", build(persian, treebanks).to_state())
    print(f"wrote {target.relative_to(ROOT)}, {target.stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    main()
