import json
from itertools import accumulate
from textwrap import fill

import pytest
import regex
from hypothesis import given
from hypothesis import strategies as st

from lowcoref.language.tokeniser.tokenise import tokenise
from tests.foreign import DUTCH, PASHTO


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


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("prs", "دفتر یو.ان.اچ.سی.آر باز شد. |او آمد.|وی رفت."),
        ("prs", "سازمان یو.ان. گزارش داد. |مردم خواندند."),
        ("hi", "बी.जे.पी. ने कहा। |वह गया।"),
        ("th", "วันที่ 27 ม.ค. ว่า ดร.คาเรน มา"),
        ("prs", "در Mail.Example.de/a?b=1 نشر شد. |مردم خواندند."),
        ("en", "See news.example.io/a?B=1 now. |It is new."),
        ("prs", "به ۱۶۵۰٫۷۵ یا 12500.5 یا 2000.50 رسید. |مردم رفتند."),
        ("fa", "۳٫۱. روش کار\n|2.4.1. نتیجه"),
        ("en", "IV. Results\n|12. The end"),
        ("de", "Sie kam am 3. Mai 1990. |Er blieb."),
        (
            "en",
            "He was 30. |She took bus no. 12 in Fig. 3 and Vol. 2 West. |They waited. |12 came.",
        ),
        ("es", "Vive en Santiago. |Vota en contra. |Gana."),
        ("ka", "ის მოვიდა. |მე წავედი."),
        ("zh", "他来了。|她走了。"),
        ("prs", "\u200f\nاو آمد. \u200c |ما رفتیم.\n\u200f\n|تمام"),
        ("en", "The boys' dog sat. |\"Up,\" I said. |'No.' |It slept."),
        ("fr", "Il dit : « Viens. » |Elle vint."),
        ("en", "😀 Hi 😀. |She waved."),
    ],
)
def test_sentences_start_at_the_bars(language, text):
    document = tokenise(text.replace("|", ""), "d", language)
    starts = [document.offsets[start][0] for start in document.sentence_starts[1:]]
    assert starts == list(accumulate(map(len, text.split("|"))))[:-1]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("เขาไปโรงเรียนวันที่27", "เขา ไป โรงเรียน วัน ที่ 27"),
        ("我们喜欢音乐。", "我们 喜欢 音乐 。"),
        ("a😀 b 1650.75", "a 😀 b 1650.75"),
    ],
)
def test_dictionaries_cut_scripts_without_spaces(text, expected):
    assert shown(text, None) == expected


@pytest.mark.parametrize("width", [40, 72])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
@pytest.mark.parametrize("prose", [DUTCH, PASHTO])
def test_hard_wrapping_changes_no_sentence(prose, width, line_end):
    wrapped = f"Title\n{fill(prose, width)}\n\n{fill(prose, width)}\n".replace("\n", line_end)
    assert shown(wrapped, None) == shown(f"Title\n{prose}\n{prose}", None)


def test_a_list_of_headlines_is_not_a_wrapped_paragraph():
    lines = ["Storm closes the northern pass", "Council votes on the new school"] * 3
    assert shown("\n".join(lines), "en") == " | ".join(lines)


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
