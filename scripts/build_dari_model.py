"""Rebuild models/dari.lcm or, with --encoder, models/dari-encoder.lcm.

    python scripts/build_dari_model.py [DARI_NTREX_FOLDER] [--data FOLDER] [--encoder]

--data is a folder of all the public corpora. What neither folder gives is fetched.
"""

import argparse
import logging
from pathlib import Path

from dari_data import CORPORA, ENCODER, beside_the_news, news

import lowcoref

CARD = {
    "licence": "CC BY-SA 4.0",
    "credit": {
        "text": "NTREX-128 (Federmann, Kocmi and Xin 2022) and Persian Wikipedia as collected in"
        " PQuAD, CC BY-SA 4.0; TICO-19 (Anastasopoulos et al. 2020), CC0; model-written texts",
        "chains": "model-labelled for lowcoref, and checked by no speaker",
        "grammar": "UD Persian PerDT and Seraji, CC BY-SA 4.0; hazm's word lists, MIT;"
        " more of Wikipedia, TICO-19 and model-written news, labelled through XLM-R base, MIT",
        "names": "ParsTwiNER, MIT",
    },
    "limits": "translated news and encyclopaedia text; of dropped subjects, only the third person",
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("news", nargs="?", type=Path)
    parser.add_argument("--data")
    parser.add_argument("--encoder", action="store_const", const=ENCODER)
    options = parser.parse_args()
    logging.basicConfig(level=logging.INFO, format="%(message)s")
    resolver = lowcoref.Resolver("prs", encoder=options.encoder)
    resolver.fit(news(options.data, options.news) + beside_the_news(options.data))
    resolver._provenance |= CARD
    resolver.save(CORPORA.parent / "models" / f"dari{'-encoder' if options.encoder else ''}.lcm")
