import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lowcoref.language.folding import fold, is_blank


@pytest.mark.parametrize(
    "spellings",
    [
        ["یکی", "يكي", "ىكى"],
        ["رئیس", "رییس", "رئيس"],
        ["خانه", "خانۀ", "خانهٔ", "خانه‌ی", "خانه‌ي", "خانهء", "خانة"],
        ["کتاب‌ها", "کتابها", "کِتاب‌ها", "کتـــاب‌ها", "\u200fکتابها\u200e", "ﻛﺘﺎﺑﻬﺎ"],
        ["۱۴۰۲", "١٤٠٢", "1402"],
        ["۷٫۵", "7.5"],
        ["څارنوال", "سارنوال"],
        ["ګل", "گل"],
        ["آمریکا", "امریکا", unicodedata.normalize("NFD", "آمریکا")],
        ["اعضاء", "اعضا"],
        ["؟", "?"],
        ["،", ","],
        ["Kabul", "KABUL"],
    ],
)
def test_spellings_of_one_word_share_a_key(spellings):
    assert len(set(map(fold, spellings))) == 1


def test_a_final_ye_is_kept_unless_a_joiner_shows_that_it_is_the_ezafe():
    assert fold("راهی") != fold("راه")


@pytest.mark.parametrize("word", ["é", "й", "কি", "שָׁלוֹם", "中", "«", "don't"])
def test_other_scripts_keep_their_letters(word):
    assert fold(word) == unicodedata.normalize("NFKC", word)


@given(st.text(min_size=1) | st.text("\u200c\u200f\u0640\u064e\ufe76ء", min_size=1))
def test_a_key_is_never_empty(word):
    assert fold(word)


def test_only_marks_are_blank():
    assert is_blank("\u200f\u200c")
    assert not is_blank("\u200fو")
