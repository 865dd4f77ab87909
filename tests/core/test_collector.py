import gc

import pytest

import lowcoref


@pytest.mark.parametrize("collecting", [True, False])
def test_scoring_and_a_failed_read_leave_the_collector_as_it_was(collecting, tmp_path):
    document = lowcoref.Document.from_sentences([["Ali", "saw", "himself"]], [[(0, 0), (2, 2)]])
    (gc.enable if collecting else gc.disable)()
    try:
        lowcoref.score(document, document)
        assert gc.isenabled() is collecting
        with pytest.raises(lowcoref.LowcorefError):
            lowcoref.read(tmp_path / "missing.conll")
        assert gc.isenabled() is collecting
    finally:
        gc.enable()
