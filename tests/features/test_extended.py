"""Each feature of the extended set, on one passage, with values worked out from its definition."""

from dataclasses import replace
from math import log

import numpy as np
import pytest

from lowcoref.core.document import Document, Layers, Mention
from lowcoref.features.registry import expand
from lowcoref.language.annotated import AnnotatedText
from lowcoref.language.packs.folder import load_pack
from lowcoref.language.vocabulary import Vocabulary
from lowcoref.mentions.table import describe
from lowcoref.ml.hashing import text_hashes
from tests.marked import feature_value

# Each word with its tag, the position of its head, and its relation.
SENTENCES = [
    "Anna/PROPN/2/nsubj Berg/PROPN/0/flat sold/VERB/-1/root the/DET/5/det old/ADJ/5/amod"
    " mill/NOUN/2/obj of/ADP/7/case Oslo/PROPN/5/nmod ./PUNCT/2/punct",
    'She/PRON/10/nsubj said/VERB/-1/root ,/PUNCT/10/punct "/PUNCT/14/punct I/PRON/14/nsubj'
    ' loved/VERB/10/ccomp that/DET/16/det mill/NOUN/14/obj ./PUNCT/14/punct "/PUNCT/14/punct',
    "Berg/PROPN/20/nsubj sold/VERB/-1/root 2/NUM/22/nummod mills/NOUN/20/obj and/CCONJ/25/cc"
    " 2/NUM/25/nummod farms/NOUN/22/conj ./PUNCT/20/punct",
    "The/DET/28/det mill/NOUN/29/nsubj fed/VERB/-1/root her/PRON/29/obj ./PUNCT/29/punct",
]
SPANS = [(0, 1), (3, 7), (7, 7), (9, 9), (13, 13), (15, 16), (19, 19), (21, 22), (24, 25)]
SPANS += [(27, 28), (30, 30)]
ANNA, OLD_MILL, OSLO, SHE, ME, THAT_MILL, BERG, MILLS, FARMS, THE_MILL, HER = range(11)
NAMES = {0: "B-PER", 1: "I-PER", 7: "B-LOC", 19: "B-PER"}
COUNTS = {"that": 99, "mill": 9, "she": 4}
# A word's weight is 1 / (1 + log(1 + count) / 3), so a new word's is 1.
MILL = 1 / (1 + log(10) / 3)

EXAMPLES = [
    ("mention_distance", ANNA, SHE, 3),
    ("word_conflict", OLD_MILL, OSLO, "possessor"),
    ("word_conflict", ANNA, BERG, "none"),
    ("word_distance", ANNA, SHE, 7),
    ("word_distance", OLD_MILL, OSLO, -1),
    ("nesting", OLD_MILL, OSLO, "same-end"),
    ("nesting", ANNA, OSLO, "apart"),
    ("outer_mentions_between", ANNA, ME, 2),
    ("antecedent_depth", OSLO, SHE, 1),
    ("anaphor_depth", OSLO, SHE, 0),
    ("antecedent_words_before", OLD_MILL, THAT_MILL, 3),
    ("anaphor_words_before", OLD_MILL, THAT_MILL, 6),
    ("antecedent_words_after", OLD_MILL, THAT_MILL, 1),
    ("anaphor_words_after", OLD_MILL, THAT_MILL, 2),
    ("antecedent_mentions_before", OLD_MILL, THAT_MILL, 1),
    ("anaphor_mentions_before", OLD_MILL, THAT_MILL, 2),
    ("antecedent_sentence_number", SHE, BERG, 1),
    ("anaphor_sentence_number", SHE, BERG, 2),
    # A word has as many trigrams as letters, and each denominator has 1 added.
    ("letter_overlap", OLD_MILL, THAT_MILL, 4 / (4 + 1)),
    ("letter_similarity", OLD_MILL, THAT_MILL, 2 * 4 / (11 + 4 + 1)),
    ("head_similarity", THAT_MILL, MILLS, 2 * 3 / (4 + 5 + 1)),
    ("edit_similarity", ANNA, BERG, 2 * 4 / (9 + 4)),
    ("anaphor_words_found", OLD_MILL, THAT_MILL, 1),
    ("antecedent_words_found", OLD_MILL, THAT_MILL, MILL / (2 + MILL)),
    ("shared_weight", OLD_MILL, THAT_MILL, MILL),
    ("head_found", OLD_MILL, OSLO, "anaphor's"),
    ("head_found", OLD_MILL, THAT_MILL, "both"),
    ("same_ends", ANNA, BERG, "last"),
    ("same_ends", MILLS, FARMS, "first"),
    ("same_neighbours", OLD_MILL, MILLS, "before"),
    ("same_neighbours", ANNA, BERG, "after"),
    ("same_digits", MILLS, FARMS, "yes"),
    ("same_digits", BERG, FARMS, "unknown"),
    ("closer_matches", ANNA, THAT_MILL, 1),
    ("closer_matches", OLD_MILL, THAT_MILL, 0),
    # Anna Berg sold old mill Oslo; said loved mill.
    ("sentence_similarity", ANNA, SHE, 2 * 1 / (6 + 3 + 1)),
    ("sentence_similarity", SHE, ME, "unknown"),
    ("antecedent_kind", ANNA, SHE, "name"),
    ("anaphor_kind", ANNA, SHE, "pronoun"),
    ("antecedent_person", SHE, ME, "third"),
    ("anaphor_person", SHE, ME, "first"),
    ("antecedent_number", SHE, MILLS, "singular"),
    ("anaphor_number", SHE, MILLS, "plural"),
    ("antecedent_semantic_class", OSLO, SHE, "place"),
    ("anaphor_semantic_class", OSLO, SHE, "person"),
    ("antecedent_determiner", OLD_MILL, THAT_MILL, "definite"),
    ("anaphor_determiner", OLD_MILL, THAT_MILL, "demonstrative"),
    ("antecedent_length", OLD_MILL, THAT_MILL, 5),
    ("anaphor_length", OLD_MILL, THAT_MILL, 2),
    ("antecedent_capitals", OLD_MILL, BERG, 1 / 5),
    ("anaphor_capitals", OLD_MILL, BERG, 1),
    ("antecedent_head_frequency", OLD_MILL, SHE, log(10)),
    ("anaphor_head_frequency", OLD_MILL, SHE, log(5)),
    ("antecedent_rarest_word", OLD_MILL, THAT_MILL, 0),
    ("anaphor_rarest_word", OLD_MILL, THAT_MILL, log(10)),
    ("antecedent_confidence", MILLS, FARMS, 1),
    ("anaphor_confidence", MILLS, FARMS, 0.5),
    # A string is its content words, so "that mill" and "the mill" are one.
    ("antecedent_same_strings", THAT_MILL, THE_MILL, 1),
    ("anaphor_same_strings", THAT_MILL, BERG, 0),
    ("antecedent_same_heads", OLD_MILL, SHE, 3),
    ("anaphor_same_heads", OLD_MILL, SHE, 0),
    ("antecedent_last_same_string", THAT_MILL, THE_MILL, "unknown"),
    ("anaphor_last_same_string", THAT_MILL, THE_MILL, 4),
    ("antecedent_last_same_head", THAT_MILL, MILLS, 4),
    ("anaphor_last_same_head", THAT_MILL, MILLS, 2),
    ("quotation", SHE, ME, "anaphor"),
    ("quotation", ME, THAT_MILL, "same"),
    ("quotation", ME, BERG, "antecedent"),
    ("quotation_marks_between", SHE, BERG, 2),
    ("punctuation_between", SHE, BERG, 4),
    ("speech_verbs_between", ANNA, ME, 1),
    ("antecedent_next_speech_verb", SHE, ME, 1),
    ("anaphor_next_speech_verb", SHE, ME, "unknown"),
    ("anaphor_next_speech_verb", ANNA, SHE, 1),
    ("antecedent_last_speech_verb", ME, THAT_MILL, 3),
    ("anaphor_last_speech_verb", ME, THAT_MILL, 5),
    ("same_speaker", SHE, BERG, "yes"),
    ("same_speaker", SHE, ME, "no"),
    ("pronouns_agree", SHE, ME, "no"),
    ("pronouns_agree", SHE, HER, "yes"),
    ("antecedent_role", SHE, THAT_MILL, "nsubj"),
    ("anaphor_role", SHE, THAT_MILL, "obj"),
    ("tree_relation", OLD_MILL, OSLO, "governs"),
    ("tree_relation", ME, THAT_MILL, "sisters"),
    ("tree_relation", SHE, ME, "aunt"),
    ("verbs_between", ANNA, THAT_MILL, 3),
]


@pytest.fixture(scope="module")
def table():
    rows = [[token.split("/") for token in sentence.split()] for sentence in SENTENCES]
    words, tags, heads, relations = zip(
        *(row for sentence in rows for row in sentence), strict=True
    )
    speakers = tuple("Anna" if 13 <= k <= 17 else "narrator" for k in range(len(words)))
    layers = Layers(tags=tags, heads=tuple(map(int, heads)), relations=relations, speakers=speakers)
    document = Document.from_sentences([[row[0] for row in sentence] for sentence in rows])
    hashes = text_hashes(list(COUNTS))
    order = hashes.argsort()
    counts, classes = np.array(list(COUNTS.values())), np.ones((len(COUNTS), 2), dtype=np.uint8)
    text = AnnotatedText(
        replace(document, layers=layers),
        load_pack("en"),
        tuple(map(str.lower, words)),
        tuple(NAMES.get(k, "O") for k in range(len(words))),
        vocabulary=Vocabulary(hashes[order], counts[order], classes),
    )
    confidence = np.where(np.arange(len(SPANS)) == FARMS, 0.5, 1).astype(np.float32)
    return describe(text, [Mention(*span) for span in SPANS], confidence)


@pytest.mark.parametrize(("name", "antecedent", "anaphor", "expected"), EXAMPLES)
def test_example(table, name, antecedent, anaphor, expected):
    assert feature_value(name, table, antecedent, anaphor) == pytest.approx(expected, abs=2e-3)


def test_every_feature_of_the_set_has_an_example():
    assert {name for name, *_ in EXAMPLES} == set(expand("extended,-ten"))
