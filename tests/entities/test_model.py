from pathlib import Path

import pytest

import lowcoref
from lowcoref.entities.pieces import in_pieces

LONG = Path(__file__).parents[1] / "fixtures" / "models_v1" / "long"


@pytest.mark.parametrize("gold_mentions", [False, True])
@pytest.mark.parametrize("path", [None, LONG / "entities-boosted.lcm"])
def test_a_document_gets_the_same_links_alone_as_in_a_batch(path, gold_mentions):
    model = lowcoref.load(path)
    # Pieces of one text share their words, so anything counted across them would show.
    documents = in_pieces(lowcoref.read(LONG / "entities-input.jsonl"))
    documents += [documents[1], lowcoref.Document("empty", (), ()), documents[0]]
    together = model.predict(documents, gold_mentions)
    alone = [model.predict(document, gold_mentions)[0] for document in documents]
    assert sum(len(document.links) for document in alone) > 100
    assert [(d.chains, d.links) for d in together] == [(d.chains, d.links) for d in alone]
