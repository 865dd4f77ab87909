import re
import unicodedata
from dataclasses import replace

import pytest

from lowcoref.core.document import Document, Layers, Mention
from lowcoref.language.tokeniser.tokenise import tokenise
from lowcoref.language.view import make_view, mostly_other_script

JOINER = "\u200c"
PLURAL = r"(?<=[ء-ی])[ \u200c](?=ها(?:ی|یی)?(?![\w\u200c]))"
# Common verbs, so that the rewriting leaves alone the month, the surname and words such as میلیون.
PREFIX = r"(?<![\w\u200c])(ن?می)[ \u200c]?(?=(?:کن|شو|گوی|باش|توان|خواه|ده|رس|دان)(?:د|ند|م|یم)\b)"
ISOLATED = {
    ord(unicodedata.normalize("NFKC", chr(point))): chr(point)
    for point in range(0xFB50, 0xFEFD)
    if re.fullmatch(r"<isolated> \w{4}", unicodedata.decomposition(chr(point)))
    and len(unicodedata.normalize("NFKC", chr(point))) == 1
}


def swap(old, new):
    return lambda text: text.translate(str.maketrans(old, new))


def sub(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text)


WAYS_OF_TYPING = {
    "Arabic letters": swap("یک", "يك"),
    "plural with a space": sub(PLURAL, " "),
    "plural with a joiner": sub(PLURAL, JOINER),
    "plural with both": sub(PLURAL, JOINER + " "),
    "plural attached": sub(PLURAL, ""),
    "prefix with a space": sub(PREFIX, r"\1 "),
    "prefix with a joiner": sub(PREFIX, r"\1" + JOINER),
    "prefix attached": sub(PREFIX, r"\1"),
    "no joiners": sub(JOINER, ""),
    "Persian digits": swap("0123456789", "۰۱۲۳۴۵۶۷۸۹"),
    "Arabic digits": swap("0123456789", "٠١٢٣٤٥٦٧٨٩"),
    "Persian decimal point": sub(r"(?<=\d)\.(?=\d)", "٫"),
    "ezafe as one letter": sub(r"(?<=\w\w\w)ه(?= )", "ۀ"),
    "ezafe as a hamza": sub(r"(?<=\w\w\w)ه(?= )", "هٔ"),
    "ezafe as a joined ye": sub(r"(?<=\w\w\w)ه(?= )", f"ه{JOINER}ی"),
    "ezafe as a detached ye": sub(r"(?<=\w\w\w)ه(?= [^ای])", "ه ی"),
    "hamza in رئیس": sub("رییس", "رئیس"),
    "diacritics": sub("([بدرمنه])", "\\1\u064e"),
    "tatweel": sub("([بسمک])(?=[ا-ی])", "\\1ـ"),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "presentation forms": lambda text: text.translate(ISOLATED),
    "direction marks on words": sub(r"(\S+)", "\u202b\\1\u200f\u202c"),
    "direction marks on their own": sub(r"([ \n])", " \u200f\\1"),
    "direction marks at punctuation": sub(r"([.،:«»\"])", "\u200f\\1\u200e"),
    "Pashto letters": swap("گتدرن", "ګټډړڼ"),
    "no space after punctuation": sub(r"(?<=[.،؛:؟!]) +", ""),
    "space before punctuation": sub(r"(?=[.،؛:؟!](?:\s|$))", " "),
    "ASCII punctuation": swap("،؛؟«»“”–", ',;?""""-'),
    "Persian punctuation": swap(",;?%", "،؛؟٪"),
    "Windows line ends": sub("\n", "\r\n"),
    "no-break spaces": sub(" ", "\u00a0"),
}


def seen(text):
    view = make_view(tokenise(text, "d", "prs"), persian=True)
    return view.keys, view.document.sentence_starts


@pytest.fixture(scope="module")
def sample_text(sample):
    text = "\n".join(" ".join(document.words) for document in sample[::3])
    text = re.sub(r" ([.،:»])", r"\1", text).replace("« ", "«")
    return text, seen(text)


@pytest.fixture(scope="module")
def real_texts(data):
    paths = sorted((data / "mmax2" / "dari_ntrex" / "Source").glob("*.txt"))[::16]
    return [(text, seen(text)) for text in (path.read_text("utf-8") for path in paths)]


@pytest.mark.parametrize("way", WAYS_OF_TYPING)
def test_the_sample_looks_the_same_however_it_is_typed(sample_text, way):
    text, expected = sample_text
    assert seen(WAYS_OF_TYPING[way](text)) == expected


@pytest.mark.parametrize("way", WAYS_OF_TYPING)
def test_real_news_looks_the_same_however_it_is_typed(real_texts, way):
    for text, expected in real_texts:
        assert seen(WAYS_OF_TYPING[way](text)) == expected


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("آن ها نمی روند", "انها نمیروند"),
        ("او می لرزد", "او میلرزد"),
        ("خانه ای خریده اند", "خانهای خریدهاند"),
        ("ترزا می گفت", "ترزا می گفت"),
        ("خانم می گوید", "خانم میگوید"),
        ("ترزا می آمد و می تاکید کرد", "ترزا می امد و می تاکید کرد"),
        ("در ماه می برگزار شد", "در ماه می برگزار شد"),
        ("در 5 می رفت", "در 5 می رفت"),
        ("یک ماه می شود", "یک ماه میشود"),
        ("قرن 19 م", "قرن 19م"),
        ("حزب اش", "حزب اش"),
    ],
)
def test_words_typed_with_a_space_are_joined_but_may_is_not(text, keys):
    assert " ".join(seen(text)[0]) == keys


def test_a_direction_mark_does_not_hide_a_capital():
    view = make_view(tokenise("خبرنگار \u200eBBC\u200f", "d", "prs"), persian=True)
    assert view.document.words == ("خبرنگار", "BBC")


BOOKS = Document.from_sentences(
    [["\u200f"], ["کتاب", "های", "او", "\u200f", "می", "سوزند"], ["آن", "ها"]],
    chains=[[(1, 3), (7, 8)], [(3, 4)], [(7, 7)]],
)


def test_chains_move_to_the_new_words_and_back():
    view = make_view(BOOKS, persian=True)
    assert view.document.sentence_starts == (0, 3)
    assert view.document.chains == ((Mention(0, 1), Mention(3, 3)), (Mention(1, 1),))
    assert view.inward(Mention(7, 7)) == view.inward(Mention(7, 8)) == Mention(3, 3)
    assert view.inward(Mention(0, 0)) == Mention(0, 0)
    assert (view.firsts[0], view.lasts[1]) == (1, 3)
    assert (view.firsts[3], view.lasts[3]) == (7, 8)


def test_a_discontinuous_mention_keeps_its_gap():
    view = make_view(BOOKS, persian=True)
    mention = Mention(1, 6, gaps=((3, 4),))
    assert view.inward(mention) == Mention(0, 2, gaps=((1, 1),))


def test_a_word_takes_the_layers_of_its_stem():
    layers = Layers(
        tags=("X", "NOUN", "PART", "PRON", "X", "PART", "VERB", "PRON", "PART"),
        heads=(-1, 6, 1, 1, 6, 6, -1, -1, 7),
        constituents=("(X*)", "(S(NP*", "*", "*)", "*", "(VP*", "*))", "(NP*", "*)"),
    )
    mapped = make_view(replace(BOOKS, layers=layers), persian=True).document.layers
    assert mapped.tags == ("NOUN", "PRON", "VERB", "PRON")
    assert mapped.heads == (2, 0, -1, -1)
    assert mapped.constituents == ("(S(NP*", "*)", "(VP*))", "(NP*)")


def test_other_languages_lose_only_their_zeros():
    document = Document.from_sentences([["Ana", "dijo", "«", "no", "»"]])
    view = make_view(document.with_chains([[Mention(0, 0), Mention(1, 0)]]), persian=False)
    assert view.keys == ("ana", "dijo", "«", "no", "»")
    assert view.document == document.with_chains([[Mention(0, 0)]])
    assert (view.firsts[2], view.lasts[4]) == (2, 4)


@pytest.mark.parametrize("text", ["", "\u200f"])
def test_a_document_with_nothing_to_see_still_has_a_view(text):
    assert make_view(tokenise(text, "d", "prs"), persian=True).document.words == tuple(text)


@pytest.mark.parametrize(
    ("text", "other"),
    [("The governor of کابل", True), ("والی کابل به BBC گفت", False), ("12 + 3", False)],
)
def test_mostly_other_script(text, other):
    assert mostly_other_script(tokenise(text, "d")) is other
