"""What a model loses when it is given raw text in place of its corpus's tokens.

Prints CoNLL F1 from words alone, by characters, with the default learner and induced packs. One
model resolves both the tokens and the text. Indonesian and Thai are annotated on characters, so
they have raw text only. Hebrew and Dutch come without their text, which is typed from their words.
A text has no line break at its sentences, only at the paragraphs that its corpus marks.

    python benchmarks/raw_text.py [--languages id,th,he,nl,en,es] [--folds 5] [--first 5]
"""

import argparse
import warnings

from common import data

import lowcoref
from lowcoref.cli.printing import print_table
from lowcoref.core.recutting import recut
from lowcoref.core.spelling import as_raw_text, spelled

ON_FOLDS = {
    "id": ("id_indocoref", {"repeated_spans": "join"}),
    "th": ("th_thaicoref", {"ends": "inclusive"}),
    "es": ("es_ancora", {}),
}
TRAIN_TO_DEV = {"he": "he_hebcoref", "nl": "nl_openboek", "en": "en_gum"}
COLUMNS = ["tokens", "raw text", "raw, with singletons", "token F1", "sentence F1", "misfits %"]


def splits(language, folds):
    if language in ON_FOLDS:
        folder, options = ON_FOLDS[language]
        return lowcoref.read(data("entity", folder), **options).folds(folds, seed=0)
    folder = TRAIN_TO_DEV[language]
    return [[lowcoref.read(data("entity", folder, part)) for part in ("train", "dev")]]


def f1(keys, responses, units):
    wanted, found = ({(n, u) for n, d in enumerate(s) for u in units(d)} for s in (keys, responses))
    return 200 * len(wanted & found) / (len(wanted) + len(found))


def measure(language, folds, first):
    keys, from_tokens, from_text = [], [], []
    for train, test in splits(language, folds)[:first]:
        resolver = lowcoref.Resolver(words_only=True).fit(train)
        keys += test
        from_text += resolver.predict(map(as_raw_text, test))
        if not test[0].cut_from_text:
            from_tokens += resolver.predict(test)
    texts = list(map(spelled, keys))
    cut = [
        recut(key, response.offsets, response.sentence_starts)
        for key, response in zip(texts, from_text, strict=True)
    ]
    misfits = [bool(mention.characters) for key in cut for mention in key.mentions]
    own = bool(from_tokens) or None
    return [
        own and lowcoref.score(keys, from_tokens, singletons=False).conll,
        lowcoref.score(keys, from_text, singletons=False).conll,
        lowcoref.score(keys, from_text).conll,
        own and f1(texts, from_text, lambda d: d.offsets),
        own and f1(texts, from_text, lambda d: [d.offsets[s][0] for s in d.sentence_starts]),
        100 * sum(misfits) / len(misfits),
    ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--languages", default=",".join([*ON_FOLDS, *TRAIN_TO_DEV]))
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--first", type=int, help="Run only this many of the folds.")
    options = parser.parse_args()
    warnings.simplefilter("ignore", lowcoref.LowcorefWarning)
    languages = options.languages.split(",")
    rows = [(name, *measure(name, options.folds, options.first)) for name in languages]
    print_table(["", *COLUMNS], rows)


if __name__ == "__main__":
    main()
