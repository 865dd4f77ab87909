"""The ten features on Dari sentences. Brackets mark the mentions."""

import pytest

from tests.marked import feature_value, marked


def value(name, text, language="prs"):
    """A feature of the first and the last mention of a text."""
    return feature_value(name, marked(text, language).table, 0, -1)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[احمد] به خانه [خود] رفت .", 0),
        ("[احمد] آمد . [او] خسته بود .", 1),
        ("[احمد] آمد . باران بارید . هوا سرد شد . شب رسید . [او] خوابید .", 4),
    ],
)
def test_distance_counts_sentences(text, expected):
    assert value("distance", text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[احمد] به [مکتب] رفت .", "neither"),
        ("[او] آمد . [وی] خسته بود .", "both"),
        ("[او] به [مکتب] رفت .", "antecedent"),
        ("[احمد] آمد . [او] خسته بود .", "after-last-subject"),
        ("[احمد] آمد . [باران] بارید و کسی [او] را ندید .", "after-subject"),
        ("کسی با [احمد] آمد . [او] خسته بود .", "anaphor"),
        ("[احمد] به خانه [خود] رفت .", "reflexive-of-subject"),
        ("کسی با [احمد] به خانه [خود] رفت .", "reflexive"),
        ('[احمد] گفت : " [من] خسته هستم "', "speaker"),
        ('" [من] خسته هستم " ، [احمد] گفت .', "speaker"),
        ('احمد گفت : " [من] آمدم و [من] دیدم "', "same-speaker"),
        ('احمد گفت : " [من] آمدم و [شما] رفتید "', "participant"),
    ],
)
def test_is_pronoun(text, expected):
    assert value("is_pronoun", text) == expected


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("وزارت معارف", "وزارت معارف", "same"),
        ("كوريای جنوبي", "کوریای جنوبی", "same"),
        ("کوریای‌جنوبی", "کوریای جنوبی", "same"),
        ("کتاب ها", "کتاب‌ها", "same"),
        ("یک شفاخانه", "این شفاخانه", "same-content"),
        ("وزارت معارف", "این وزارت", "shortened"),
        ("پل", "پل جدید", "lengthened"),
        ("وزارت معارف افغانستان", "وزارت دفاع افغانستان", "head-and-more"),
        ("وزارت معارف", "وزارت دفاع", "head"),
        ("ولایت هرات", "هرات", "ending"),
        ("پل جدید", "مکتب جدید", "word"),
        ("پل", "مکتب", "no"),
        ("او", "وی", "no"),
    ],
)
def test_string_match(first, second, expected):
    assert value("string_match", f"[{first}] دیده شد . [{second}] دیده شد .") == expected


def test_a_mention_inside_the_other_string_is_no_match():
    assert value("string_match", "[مردم [هرات]] آمدند . [هرات] سرد است .") == "embedded"


@pytest.mark.parametrize(
    ("name", "first", "second", "expected"),
    [
        ("demonstrative_np", "این شهر", "آن شهر", "both"),
        ("demonstrative_np", "کابل", "این شهر", "anaphor"),
        ("demonstrative_np", "این شهر", "کابل", "antecedent"),
        ("demonstrative_np", "کابل", "یک شهر", "indefinite"),
        ("demonstrative_np", "کابل", "مردم این شهر", "neither"),
        ("number_agreement", "معلمان", "آنها", "yes"),
        ("number_agreement", "کتاب‌ها", "او", "no"),
        ("number_agreement", "مکاتب", "آنها", "yes"),
        ("number_agreement", "سه معلم", "آنان", "yes"),
        ("number_agreement", "احمد و فاطمه", "او", "no"),
        ("number_agreement", "تهران", "آنها", "no"),
        ("number_agreement", "احمد", "ما", "no"),
        ("number_agreement", "احمد", "خود", "unknown"),
        ("gender_agreement", "فاطمه", "این زن", "yes"),
        ("gender_agreement", "احمد", "این زن", "no"),
        ("gender_agreement", "خانم کریمی", "این مرد", "no"),
        ("gender_agreement", "فاطمه", "او", "unknown"),
        ("semantic_compatibility", "کابل", "این شهر", "nearest"),
        ("semantic_compatibility", "نخست وزیر", "او", "nearest"),
        ("semantic_compatibility", "وزارت معارف", "آن", "nearest"),
        ("semantic_compatibility", "کابل", "او", "no"),
        ("semantic_compatibility", "معلم", "آن", "no"),
        ("semantic_compatibility", "زعفرانکاری", "او", "unknown"),
        ("is_proper_noun", "احمد کریمی", "کابل", "both"),
        ("is_proper_noun", "کابل", "این شهر", "antecedent"),
        ("is_proper_noun", "معلم", "آقای کریمی", "anaphor"),
        ("is_proper_noun", "مردم کابل", "او", "neither"),
        ("alias", "احمد کریمی", "آقای کریمی", "part"),
        ("alias", "آقای کریمی", "احمد کریمی", "part"),
        ("alias", "احمد کریمی", "فاطمه رحیمی", "other-name"),
        ("alias", "استرالیا", "آسترلیا", "spelling"),
        ("alias", "احمد کریمی", "او", "no"),
    ],
)
def test_two_phrases(name, first, second, expected):
    assert value(name, f"دیروز [{first}] دیده شد . امروز [{second}] دیده شد .") == expected


def test_only_the_last_compatible_mention_is_the_nearest():
    assert value("semantic_compatibility", "[کابل] و نیز [هرات] سرد بود . [این شهر]") == "yes"


def test_initials_are_an_alias():
    text = "[the World Health Organization] met . [the W.H.O.] spoke ."
    assert value("alias", text, "en") == "initials"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("[احمد کریمی] ، [وزیر معارف] گفت", "comma"),
        ("[احمد کریمی] [وزیر معارف] گفت", "adjacent"),
        ("[احمد کریمی] اکنون [وزیر معارف] است", "copula"),
        ("[وزیر معارف [افغانستان]] گفت", "nested"),
        ("[احمد کریمی] با [وزیر معارف] دیدار کرد", "no"),
        ("آمد [احمد کریمی] . [وزیر معارف] رفت", "no"),
    ],
)
def test_appositive(text, expected):
    assert value("appositive", text) == expected
