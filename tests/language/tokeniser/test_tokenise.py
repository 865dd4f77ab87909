import json

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from lowcoref.language.tokeniser.tokenise import tokenise


def shown(text, language):
    return " | ".join(map(" ".join, tokenise(text, "d", language).sentences))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("او آمد. ما رفتیم", "او آمد . | ما رفتیم"),
        ("او آمد.ما رفتیم", "او آمد . | ما رفتیم"),
        ("عنوان خبر\r\nمتن خبر\n\n", "عنوان خبر | متن خبر"),
        ("گفت: «می‌آیم.» سپس رفت.", "گفت : « می‌آیم . » | سپس رفت ."),
        ('او رفت."من ماندم."چرا؟', 'او رفت . | " من ماندم . " | چرا ؟'),
        ("در سال 2016. او آمد", "در سال 2016 . | او آمد"),
        ("در سال ۱۴۰۲.۳۰ نفر", "در سال ۱۴۰۲ . | ۳۰ نفر"),
        ("$250,000 و ۷٫۵٪ در 10:15، روز 25م", "$ 250,000 و ۷٫۵ ٪ در 10:15 ، روز 25م"),
        ("نشست G20 در سال2011", "نشست G20 در سال 2011"),
        ("جورج دبلیو. بوش به bbc.com گفت", "جورج دبلیو . بوش به bbc . com گفت"),
        ("شاید... نه", "شاید . . . نه"),
        ("کابل\u00a0و\tهرات", "کابل و هرات"),
    ],
)
def test_dari(text, expected):
    assert shown(text, "prs") == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Mr. O'Neill's dog is 3.5. It barks.", "Mr . O'Neill 's dog is 3.5 . | It barks ."),
        ('"Go!" he said. She went.', '" Go ! " he said . | She went .'),
        ("আমি যাই। সে আসে।", "আমি যাই । | সে আসে ।"),
        ('צה"ל הודיע. הוא בא', 'צה"ל הודיע . | הוא בא'),
        ("l'homme", "l' homme"),
    ],
)
def test_other_languages(text, expected):
    assert shown(text, "und") == expected


def test_without_a_language_the_script_decides():
    assert shown("او آمد.ما رفتیم", None) == "او آمد . | ما رفتیم"
    assert shown("See bbc.com", None) == "See bbc.com"


@pytest.mark.parametrize("language", ["prs", "en"])
@given(text=st.text() | st.text("ابمه ی.،,:«\"'0۵aZ\n\r\t\u200c\u200f\u064e\u00a0\x1f\u202f"))
def test_tokens_are_the_text_in_order_and_only_white_space_is_left_out(language, text):
    document = tokenise(text, "d", language)
    assert document.text == text
    assert tuple(text[start:end] for start, end in document.offsets) == document.words
    assert "".join(document.words) == regex.sub(r"[\s\x1c-\x1e]", "", text)
    assert all(document.sentences)


def test_a_long_text_without_punctuation_is_one_sentence():
    document = tokenise("کابل هرات " * 10_000, "d", "prs")
    assert (len(document.words), document.sentence_starts) == (20_000, (0,))


def test_tokens_agree_with_the_dari_corpus(data):
    folder = data / "mmax2" / "dari_ntrex"
    gold = agreed = 0
    for entry in json.loads((folder / "standoff.json").read_text("utf-8")):
        lines = (folder / "Source" / f"{entry['name']}.txt").read_text("utf-8").splitlines()
        for line, (_, offsets) in zip(lines, entry["sentences"], strict=True):
            gold += len(offsets)
            agreed += len(set(map(tuple, offsets)) & set(tokenise(line, "d", "prs").offsets))
    assert agreed / gold > 0.999


def test_a_language_code_may_be_in_capitals():
    assert tokenise("آمد.او", "d", "PRS").words == ("آمد", ".", "او")
