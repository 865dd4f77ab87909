"""Rebuild models/dari.lcm, the bundled Dari model.

    python scripts/build_dari_model.py [DARI_NTREX_FOLDER]

With no folder, the corpus is fetched.
"""

import logging
import sys
from pathlib import Path

import lowcoref

ROOT = Path(__file__).resolve().parent.parent
CARD = {
    "licence": "CC BY-SA 4.0",
    "credit": {
        "text": "NTREX-128 (Federmann, Kocmi and Xin 2022), CC BY-SA 4.0; model-written news",
        "chains": "model-labelled for lowcoref, and checked by no speaker",
        "grammar": "UD Persian PerDT and Seraji, CC BY-SA 4.0; hazm's word lists, MIT",
        "names": "ParsTwiNER, MIT",
    },
    "limits": "translated news; dropped subjects and attached pronouns are not resolved",
}

if __name__ == "__main__":
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    news = lowcoref.read(sys.argv[1] if sys.argv[1:] else lowcoref.fetch("dari_ntrex"))
    resolver = lowcoref.Resolver("prs").fit(news + lowcoref.read(ROOT / "corpora" / "dari_written"))
    resolver._provenance |= CARD
    resolver.save(ROOT / "models" / "dari.lcm")
