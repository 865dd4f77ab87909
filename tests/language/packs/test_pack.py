import json
import pickle

import pytest

from lowcoref.core.exceptions import UsageError
from lowcoref.language.folding import fold
from lowcoref.language.packs.folder import load_pack, pack_codes
from lowcoref.language.packs.pack import Gender, LanguagePack, Number, SemanticClass, longest_match


@pytest.mark.parametrize(
    ("code", "word", "number", "singular", "semantic_class"),
    [
        ("prs", "پوهنتون", "SINGULAR", "پوهنتون", "ORGANISATION"),
        ("prs", "ولسوالی‌های", "PLURAL", "ولسوالی", "PLACE"),
        ("prs", "نمایندگان", "PLURAL", "نماینده", "PERSON"),
        ("prs", "وزرای", "PLURAL", "وزیر", "PERSON"),
        ("prs", "مکاتب", "PLURAL", "مکتب", "ORGANISATION"),
        ("prs", "پدرش", "SINGULAR", "پدر", "PERSON"),
        ("prs", "بیانیه‌ای", "SINGULAR", "بیانیه", "THING"),
        ("prs", "قالین‌هایش", "PLURAL", "قالین", "THING"),
        ("prs", "بدخشان", "SINGULAR", "بدخشان", "UNKNOWN"),
        ("prs", "قالین‌بافان", "PLURAL", "قالین‌باف", "PERSON"),
        ("prs", "نمدمالان", "UNKNOWN", "", "UNKNOWN"),
        ("fa", "انتها", "SINGULAR", "انتها", "UNKNOWN"),
        ("en", "companies", "PLURAL", "company", "ORGANISATION"),
        ("en", "Women", "PLURAL", "woman", "PERSON"),
        ("en", "glass", "SINGULAR", "glass", "UNKNOWN"),
        ("en", "king's", "SINGULAR", "king", "PERSON"),
    ],
)
def test_an_inflected_noun_is_analysed(code, word, number, singular, semantic_class):
    noun = load_pack(code).noun(fold(word))
    assert noun.number == Number[number]
    assert noun.singular == fold(singular)
    assert noun.semantic_class == SemanticClass[semantic_class]


def test_dari_pronouns_follow_the_language_and_not_the_paper():
    pronouns = load_pack("prs").pronouns
    assert pronouns[fold("ما")].number == Number.PLURAL
    for either in ("شما", "ایشان", "خود", "خویش", "خویشتن"):
        assert pronouns[fold(either)].number == Number.UNKNOWN
    assert pronouns[fold("او")].gender == Gender.UNKNOWN


@pytest.mark.parametrize(
    ("first", "second", "agree"),
    [("او", "وی", True), ("او", "آنان", False), ("او", "خود", None), ("او", "کابل", None)],
)
def test_pronouns_agree_by_grammar(first, second, agree):
    assert load_pack("prs").pronouns_agree(fold(first), fold(second)) is agree


def test_dari_extends_persian_with_afghan_words():
    dari, persian = load_pack("prs"), load_pack("fa")
    assert dari.places > persian.places
    assert dari.given_names[fold("زرغونه")].gender == Gender.FEMALE
    assert dari.given_names[fold("میرویس")].gender == Gender.MALE
    gendered = {key.replace(" ", "") for key, name in dari.given_names.items() if name.gender}
    assert len(gendered - persian.given_names.keys()) >= 600


@pytest.mark.parametrize("typed", ["مزار شریف", "مزارشريف", "جلال آباد", "جلال‌آباد"])
def test_an_entry_matches_with_a_space_or_a_joiner(typed):
    keys = [fold(word) for word in f"به {typed} رفت".split(" ")]
    assert longest_match(load_pack("prs").places, keys, 1, len(keys)) == len(keys) - 2


def test_a_stem_drops_piled_endings_but_never_becomes_a_function_word():
    pack = LanguagePack("x", suffixes=("ta", "ke", "en"), stop_words=frozenset({"dien"}))
    assert {pack.stem(word) for word in ("bagh", "baghta", "baghtake")} == {"bagh"}
    assert pack.stem("dienen") == "dienen"
    dari = load_pack("prs")
    assert dari.stem(fold("کتاب‌هایش")) == dari.stem(fold("کتابها")) != dari.stem(fold("کتاب"))


@pytest.mark.parametrize("code", pack_codes())
def test_a_pack_survives_its_state_and_a_worker(code):
    pack = load_pack(code)
    state = json.loads(json.dumps(pack.to_state() | {"name_tagger": None}))
    assert LanguagePack.from_state(state) == pack
    pack.stem("word")
    assert pickle.loads(pickle.dumps(pack)) == pack


def test_an_unknown_code_lists_the_packs():
    with pytest.raises(UsageError, match="en, fa, prs"):
        load_pack("dari")
