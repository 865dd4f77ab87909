import pytest

import lowcoref

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

PUBLISHED = {
    "mmax2/dari_ntrex": {"documents": 95, "tokens": 43_380, "mentions": 5_523, "chains": 1_345},
    "mmax2/wikicoref": {"documents": 30, "mentions": 7_959},
    "mmax2/wikicoref/Evaluation/key-OntoNotesScheme": {"documents": 30, "mentions": 6_991},
    "entity/es_ancora": {"mentions": 7_161},
    "entity/ru_rucor": {"mentions": 2_297},
    "entity/hu_korkor": {"documents": 85, "tokens": 21_927, "mentions": 2_309, "chains": 802},
    "entity/en_litbank/conll": {"documents": 5, "mentions": 1_501, "links": 1_161},
    "entity/lv_fullstack": {"documents": 494, "tokens": 24_080, "mentions": 2_158},
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_counts_are_as_published(data, name):
    assert PUBLISHED[name].items() <= lowcoref.read(data / name).stats().items()


def test_a_corefud_file_comes_back_byte_for_byte(data, tmp_path):
    original = data / "entity/ru_rucor/ru_rucor-corefud-dev.conllu"
    lowcoref.write(lowcoref.read(original), tmp_path / "out.conllu")
    assert (tmp_path / "out.conllu").read_bytes() == original.read_bytes()
