from dataclasses import replace

from lowcoref import Document
from lowcoref.core.document import Layers
from lowcoref.entities.pieces import in_pieces


def test_one_long_document_fills_five_folds():
    novel = Document.from_sentences(
        [["Ali", "saw", "himself"]] * 10, [[(n, n) for n in range(0, 30, 3)]]
    )
    novel = replace(
        novel, layers=Layers(heads=tuple(-1 if n % 3 == 1 else n - n % 3 + 1 for n in range(30)))
    )
    pieces = in_pieces([novel])
    assert len(pieces) == 5
    assert {piece.sentence_starts for piece in pieces} == {(0, 3)}
    assert {piece.layers.heads for piece in pieces} == {(1, -1, 1, 4, -1, 4)}
    assert all([m.start for m in piece.chains[0]] == [0, 3] for piece in pieces)


def test_enough_documents_are_left_whole(sample):
    assert in_pieces(sample) == list(sample)
