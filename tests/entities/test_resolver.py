import pickle
from dataclasses import replace

import pytest
from sklearn.naive_bayes import GaussianNB
from sklearn.tree import DecisionTreeClassifier

import lowcoref
from lowcoref import Corpus, Document, LowcorefError, LowcorefWarning, Mention, Resolver
from lowcoref.core.document import EmptyNode, Layers
from lowcoref.entities.learners import LEARNERS
from lowcoref.entities.training import prepare
from lowcoref.entities.workers import predictions


@pytest.fixture(scope="module")
def parts(sample):
    return sample.split(0.8, seed=0)


@pytest.fixture(scope="module")
def prepared(parts):
    return prepare(parts[0], None, "prs", words_only=False, seed=0)


@pytest.fixture(scope="module")
def boosted(prepared):
    return Resolver("prs")._fit_prepared(prepared, gold_mentions=False)


def conll(key, response):
    return lowcoref.score(key, response, singletons=False).conll


def chains(corpus):
    return [document.chains for document in corpus]


@pytest.mark.parametrize("learner", LEARNERS)
def test_every_learner_detects_links_explains_and_saves(
    learner, prepared, parts, boosted, tmp_path
):
    resolver = (
        boosted if learner == "boosted" else Resolver("prs", learner)._fit_prepared(prepared, False)
    )
    resolver.save(tmp_path / "model.lcm")
    loaded, test = lowcoref.load(tmp_path / "model.lcm"), parts[1][:2]
    assert loaded.info() == resolver.info()
    for gold_mentions in (True, False):
        response = resolver.predict(test, gold_mentions)
        assert chains(loaded.predict(test, gold_mentions)) == chains(response)
        sent = pickle.loads(pickle.dumps(resolver))
        assert chains(sent.predict(test, gold_mentions)) == chains(response)
        # The sample has no singletons, so a document in which nothing is linked has no mentions.
        assert (all if gold_mentions else any)(document.mentions for document in response)
        table, document = loaded.explain(test[0], gold_mentions), response[0]
        chosen = table[table.chosen]
        explained = [
            (document.mentions[r.mention], document.mentions[r.antecedent])
            for r in chosen.itertuples()
        ]
        assert explained == [(link.mention, link.antecedent) for link in document.links]
        assert table.mention.unique().tolist() == list(range(len(document.mentions)))
        assert all(table.reason)


@pytest.mark.parametrize("gold_mentions", [True, False])
def test_the_ranker_beats_string_match(boosted, prepared, parts, gold_mentions):
    baseline = Resolver("prs", "string-match")._fit_prepared(prepared, gold_mentions)
    scores = [conll(parts[1], r.predict(parts[1], gold_mentions)) for r in (boosted, baseline)]
    assert scores[0] > scores[1] + 15


def test_given_mentions_give_nothing_away_but_their_spans(boosted, parts):
    bare = [d.with_chains([Mention(m.start, m.end)] for m in d.mentions) for d in parts[1]]
    assert chains(boosted.predict(bare, True)) == chains(boosted.predict(parts[1], True))


def test_given_mentions_keep_their_heads_and_lose_their_attributes(boosted, parts):
    gold = {"identity": "Kabul"}
    zero = Mention(3, 2, empty_nodes=(EmptyNode(0, 3, 1),), attributes=gold)
    document = parts[1][0].with_chains([[Mention(0, 1, head=1, attributes=gold), zero]])
    (response,) = boosted.predict(document, gold_mentions=True)
    assert [(m.head, m.attributes) for m in response.mentions] == [(1, {}), (None, {})]


def test_without_gold_mentions_all_marks_are_ignored(boosted, parts):
    unmarked = [document.with_chains([]) for document in parts[1]]
    assert chains(boosted.predict(unmarked)) == chains(boosted.predict(parts[1]))


def test_every_given_mention_is_kept_even_a_zero(boosted, parts):
    zero = Mention(3, 2, empty_nodes=(EmptyNode(0, 3, 1),))
    document = parts[1][0].with_chains([*parts[1][0].chains, [zero]])
    assert boosted.predict(document, gold_mentions=True)[0].mentions == document.mentions


@pytest.mark.parametrize("sentences", [[], [["."]], [["\u200c"]], [["و"], ["و"]]])
def test_a_document_with_nothing_to_find_passes_through(boosted, sentences):
    document = Document.from_sentences(sentences)
    assert boosted.predict(document)[0] == document


def test_an_unseen_language_needs_no_option_and_a_seed_fixes_the_model(parts, tmp_path):
    for name in "ab":
        resolver = Resolver(seed=3).fit(parts[0][:10])
        resolver.save(tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert resolver.info()["pack"] == "induced"
    assert conll(parts[1], resolver.predict(parts[1], gold_mentions=True)) > 50


@pytest.mark.filterwarnings("error::lowcoref.LowcorefWarning")
def test_one_short_document_is_enough_to_train_on():
    names = ["Ana", "Bo", "Cy", "Di"] * 7
    sentences = [[name, "sleeps", "."] for name in names]
    document = Document.from_sentences(
        sentences, [[(3 * n, 3 * n) for n in range(k, 28, 4)] for k in range(4)]
    )
    assert conll([document], Resolver().fit(document).predict(document)) > 90


@pytest.mark.parametrize(
    ("spans", "message"), [([], "no chains"), ([(0, 0), (1, 1)], "only 1 link")]
)
def test_too_few_links_says_what_is_needed(spans, message):
    with pytest.raises(LowcorefError, match=f"{message}.*at least 20 links"):
        Resolver().fit(Document.from_sentences([["a", "b"]], [spans]))


def test_dev_documents_choose_the_threshold(parts):
    def threshold(dev):
        return Resolver("en").fit(parts[0][:6], dev, gold_mentions=True).info()["threshold"]

    one_entity = [document.with_chains([document.mentions]) for document in parts[1]]
    assert threshold(one_entity) < threshold(parts[1])


def tagged(corpus):
    return Corpus(replace(d, layers=Layers(tags=("X",) * len(d.words))) for d in corpus)


def test_a_model_names_the_layer_that_the_input_lacks(parts, recwarn):
    resolver = Resolver("en", "c45").fit(tagged(parts[0][:4]), gold_mentions=True)
    recwarn.clear()
    with pytest.raises(LowcorefError, match=r"trained with tags.*--words-only"):
        resolver.predict(parts[1], gold_mentions=True)
    with pytest.raises(LowcorefError, match="trained with tags"):
        list(predictions(resolver, parts[1], gold_mentions=True, jobs=1))
    assert not recwarn


def test_words_only_needs_no_layer(parts):
    resolver = Resolver("en", "c45", words_only=True).fit(tagged(parts[0][:4]), gold_mentions=True)
    assert resolver.info()["layers"] == []
    with pytest.warns(LowcorefWarning, match="no mention detector"):
        found = resolver.resolve("He said she saw him.")
    assert [found.text_of(mention) for mention in found.mentions] == ["He", "she", "him"]


def test_any_scikit_learn_classifier_can_learn_the_pairs(prepared, parts, tmp_path):
    bayes = Resolver("prs", GaussianNB())._fit_prepared(prepared, True)
    assert conll(parts[1], bayes.predict(parts[1], True)) > 40
    tree = Resolver("prs", DecisionTreeClassifier(max_depth=3))._fit_prepared(prepared, True)
    tree.save(tmp_path / "tree.lcm")
    loaded = lowcoref.load(tmp_path / "tree.lcm")
    assert chains(loaded.predict(parts[1], True)) == chains(tree.predict(parts[1], True))


def test_an_option_that_the_learner_does_not_use_is_named(parts):
    with pytest.warns(LowcorefWarning, match="string-match does not use the option 'pruning'"):
        Resolver("en", "string-match", pruning="none").fit(parts[0][:4], gold_mentions=True)


def test_an_unknown_learner_lists_the_valid_ones():
    with pytest.raises(LowcorefError, match=r"unknown learner 'c4\.5'; choose from boosted, c45"):
        Resolver(learner="c4.5")


def test_a_tree_that_is_one_leaf_is_pointed_out():
    document = Document.from_sentences([["a"] * 30], [[(n, n) for n in range(30)]])
    with pytest.warns(LowcorefWarning, match="single leaf"):
        Resolver("en", "c45").fit(document, gold_mentions=True)


def test_so_is_your_own_tree(parts):
    with pytest.warns(LowcorefWarning, match="single leaf"):
        Resolver("prs", DecisionTreeClassifier(ccp_alpha=1)).fit(parts[1], gold_mentions=True)


def test_a_folder_named_after_a_language_is_not_its_pack(parts, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "ps").mkdir()
    assert Resolver("ps", "sieve").fit(parts[1], gold_mentions=True).info()["language"] == "ps"
    result = lowcoref.compare(parts[1], ["sieve"], language="ps", folds=2, gold_mentions=True)
    assert "failed" not in set(result.table.status)


@pytest.mark.parametrize("kind", [Resolver, lowcoref.events.EventResolver])
def test_the_constructor_s_arguments_are_attributes(kind):
    resolver = kind(language="en", seed=None)
    given = resolver.get_params()
    if given.pop("pairs", "absent") is None:
        assert callable(resolver.pairs)
    assert {name: getattr(resolver, name) for name in given} == given
    assert resolver.set_params(learner="singletons").learner == "singletons"
    resolver.seed = 3
    assert resolver.get_params()["seed"] == 3
    with pytest.raises(LowcorefError, match="learner 'oracle'"):
        resolver.learner = "oracle"
    assert resolver.learner == "singletons"
