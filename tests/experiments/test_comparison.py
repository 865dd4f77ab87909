import csv
import io
import json
import shutil
import subprocess
from dataclasses import replace
from functools import reduce
from operator import add

import joblib
import numpy as np
import pytest
from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.linear_model import LogisticRegression

import lowcoref
from lowcoref.core.spelling import spelled
from lowcoref.experiments import runs
from lowcoref.features import registry
from lowcoref.metrics.significance import holm

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

# With no language, a pack is induced in each fold, which is also far quicker than parsing Dari.
QUICK = {"folds": 2, "gold_mentions": True, "singletons": False, "resamples": 200}
ODD_NAME = r"=1+1 & $x_2$ | <b>50%</b> \input{a}"


@pytest.fixture(scope="module")
def corpus(sample):
    return sample[:8]


@pytest.fixture(scope="module")
def result(corpus):
    learners = {"c45": "c45", ODD_NAME: LogisticRegression()}
    return lowcoref.compare(corpus, learners, baseline="head-match", **QUICK)


@pytest.fixture
def own_features(monkeypatch):
    monkeypatch.setattr(registry, "_USERS", {})


def counting(monkeypatch, owner, name):
    calls, real = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append(given) or real(*given))
    return calls


def test_scores_are_those_of_a_loop_over_the_folds(corpus, result):
    def scored(train, test):
        resolver = lowcoref.Resolver(learner="c45").fit(train, gold_mentions=True)
        return lowcoref.score(test, resolver.predict(test, gold_mentions=True), singletons=False)

    by_fold = [scored(train, test) for train, test in corpus.folds(2)]
    expected, row = reduce(add, by_fold), result.table.loc["c45"]
    assert result.scores["c45"] == expected
    assert row["conll"] == pytest.approx(expected.conll)
    assert row["lea"] == pytest.approx(expected.lea.f1)
    assert row["conll_low"] < row["conll"] < row["conll_high"]
    assert row["train_seconds"] > 0 and row["tree_size"] >= 1
    assert list(result.runs["conll"][:2]) == pytest.approx([each.conll for each in by_fold])


def test_detected_mentions_are_shared_without_changing_a_score(corpus):
    train, test = corpus[:6], corpus[6:]
    with pytest.warns(lowcoref.LowcorefWarning, match="only 2 document"):
        result = lowcoref.compare(train, "one-chain,c45", test=test, trivial=False, resamples=9)
    resolver = lowcoref.Resolver(learner="c45").fit(train)
    assert result.scores["c45"] == lowcoref.score(test, resolver.predict(test))


def test_every_system_is_tested_against_the_baseline(result):
    table = result.table
    others = table.drop("head-match")
    assert list(table.index[2:]) == ["singletons", "one-chain", "string-match", "head-match"]
    assert table.loc["head-match", ["difference", "p", "p_holm"]].isna().all()
    gaps = others["conll"] - table.loc["head-match", "conll"]
    assert list(others["difference"]) == pytest.approx(list(gaps))
    assert list(others["p_holm"]) == pytest.approx(holm(others["p"].to_numpy()))
    # It loses on each of 8 documents: only that swap and its mirror are as extreme.
    assert others.loc["singletons", "p"] < 0.03
    assert others.loc["singletons", "difference_high"] < 0


def test_a_fold_is_prepared_once_and_without_its_test_documents(corpus, monkeypatch):
    calls = counting(monkeypatch, runs, "prepare")
    lowcoref.compare(corpus, "sieve", **QUICK)
    assert [train for train, *_ in calls] == [train for train, _ in corpus.folds(2)]


class Fragile(ClassifierMixin, BaseEstimator):
    """It fails on its first call."""

    calls = 0

    def fit(self, X, y):
        Fragile.calls += 1
        if Fragile.calls == 1:
            raise RuntimeError("out of luck")
        self.classes_ = np.array([0, 1])
        return self

    def predict(self, X):
        return np.ones(len(X))


def test_a_failed_learner_is_shown_as_failed_and_tried_again(corpus, tmp_path, monkeypatch):
    monkeypatch.setattr(Fragile, "calls", 0)
    with pytest.warns(lowcoref.LowcorefWarning, match=r"Fragile failed: fold 1: .*out of luck"):
        result = lowcoref.compare(corpus, ["sieve", Fragile()], cache=tmp_path, **QUICK)
    assert list(result.table["status"]) == ["ok", "failed", "ok", "ok", "ok", "ok"]
    assert np.isnan(result.table.loc["Fragile", "conll"]) and "Fragile" not in result.scores
    assert list(result.runs.query("system == 'Fragile'")["conll"].notna()) == [False, True]
    assert "| Fragile | failed |" in result.to_markdown()
    assert "failed" in [text.get_text() for text in result.plot().axes[0].texts]

    with pytest.raises(lowcoref.LowcorefError, match=r"learners=\{'Fragile': classifier"):
        lowcoref.rerun(result.record)
    calls = counting(monkeypatch, runs.Runner, "run")
    again = lowcoref.rerun(result.record, learners={"Fragile": Fragile()}, cache=tmp_path)
    assert len(calls) == 2 and set(again.table["status"]) == {"ok"}


def test_an_interrupted_comparison_resumes(corpus, tmp_path, monkeypatch):
    real, made = runs.Runner.run, []

    def run(runner, system):
        made.append(system.name)
        if len(made) == 4:
            raise KeyboardInterrupt
        return real(runner, system)

    expected = lowcoref.compare(corpus, "sieve", **QUICK).scores
    monkeypatch.setattr(runs.Runner, "run", run)
    with pytest.raises(KeyboardInterrupt):
        lowcoref.compare(corpus, "sieve", cache=tmp_path, **QUICK)
    damaged, *kept = tmp_path.iterdir()
    damaged.write_text("{")
    assert lowcoref.compare(corpus, "sieve", cache=tmp_path, **QUICK).scores == expected
    assert (len(kept), len(made)) == (2, 4 + 8)


def test_the_cache_never_answers_for_other_data_or_settings(corpus, tmp_path):
    def kept(documents=corpus, C=1.0, **changes):
        options = QUICK | {"trivial": False, "cache": tmp_path} | changes
        lowcoref.compare(documents, LogisticRegression(C=C), "distance", **options)
        return len(list(tmp_path.iterdir()))

    changed = [*corpus[:7], corpus[7].with_chains(corpus[7].chains[1:])]
    assert [kept(), kept(resamples=9)] == [2, 2]
    assert [kept(changed), kept(singletons=True), kept(C=2.0)] == [4, 6, 8]


def test_the_cache_never_answers_for_a_users_feature(corpus, tmp_path, own_features):
    words, cache = tmp_path / "words.txt", tmp_path / "cache"

    @lowcoref.feature
    def listed(antecedent, anaphor):
        return np.isin(anaphor.key, words.read_text("utf-8").split())

    def tree_size(text):
        words.write_text(text, "utf-8")
        options = QUICK | {"trivial": False, "pruning": "none", "cache": cache}
        result = lowcoref.compare(corpus, "sklearn-tree", ["distance", "listed"], **options)
        return result.table["tree_size"].iloc[1]

    assert [tree_size("none"), tree_size("او")] == [1, 3]
    assert len(list(cache.iterdir())) == 2


def test_workers_get_a_users_feature_and_classifier(corpus, own_features):
    distributed = pytest.importorskip("distributed")

    @lowcoref.feature
    def same_last(antecedent, anaphor):
        return antecedent.last == anaphor.last

    def scores(**options):
        result = lowcoref.compare(
            corpus, LogisticRegression(), "distance+same_last", trivial=False, **QUICK, **options
        )
        return result.scores

    expected = scores()
    assert scores(jobs=2) == expected
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "n_workers": 1}
    with (
        distributed.LocalCluster(
            threads_per_worker=2, scheduler_kwargs={"dashboard": False}, **local
        ) as cluster,
        distributed.Client(cluster) as client,
        joblib.parallel_config(backend="dask"),
    ):
        assert scores() == expected
        assert sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values()) >= 2


def test_a_users_text_stays_text_in_every_export(result):
    row = list(csv.DictReader(io.StringIO(result.to_csv())))[1]
    assert row["system"] == row["learner"] == f"'{ODD_NAME}"
    assert float(row["difference"]) == result.table.loc[ODD_NAME, "difference"]
    assert r"| =1+1 \& \$x\_2\$ \| \<b\>50%\</b\> \\input{a} |" in result.to_markdown()
    assert r"=1+1 \& \$x\_2\$ \textbar{} \textless{}b" in result.to_latex()
    assert r"50\%\textless{}/b\textgreater{} \textbackslash{}input\{a\}} &" in result.to_latex()
    assert "&lt;b&gt;50%" in result._repr_html_() and "<b>" not in result._repr_html_()


def test_a_latex_table_of_chosen_columns(result):
    options = {"digits": 2, "intervals": False, "caption": "50% of {it}", "label": "tab:main"}
    text = result.to_latex(columns=["muc_recall", "conll"], **options)
    lines = [line for line in text.splitlines() if line[0] != "%"]
    scores = result.scores["c45"]
    assert lines[:3] == [r"\begin{table}", r"\centering", r"\begin{tabular}{lrr}"]
    assert lines[4] == r"{System} & MUC R & CoNLL \\"
    assert lines[6] == rf"{{c45}} & {scores.muc.recall:.2f} & {scores.conll:.2f} \\"
    assert lines[-3:] == [r"\caption{50\% of \{it\}}", r"\label{tab:main}", r"\end{table}"]


@pytest.mark.parametrize("options", [{"columns": "after"}, {"digits": -1}, {"label": r"a}\x"}])
def test_a_bad_layout_is_refused(result, options):
    with pytest.raises(lowcoref.LowcorefError, match=r"unknown column|digits must|a label has"):
        result.to_latex(**options)


def test_a_resolver_keeps_its_own_settings_in_the_folds_and_in_the_record(corpus, tmp_path):
    mine = lowcoref.Resolver("en", "c45", "paper", threshold=0.2, decoder="merge", pruning="none")
    options = QUICK | {"trivial": False, "decoder": "best-first"}
    result = lowcoref.compare(corpus, {"mine": mine, "sieve": "sieve"}, **options)
    by_fold = [
        lowcoref.score(
            test, mine.fit(train, gold_mentions=True).predict(test, True), singletons=False
        )
        for train, test in result.folds
    ]
    assert result.scores["mine"] == reduce(add, by_fold)
    result.save(tmp_path / "record.json")
    assert lowcoref.rerun(tmp_path / "record.json").scores == result.scores


@pytest.mark.skipif(not shutil.which("pdflatex"), reason="LaTeX is not installed")
def test_the_latex_table_compiles(result, tmp_path):
    result.save(tmp_path / "table.tex", caption=ODD_NAME, label="tab:a_b")
    paper = r"\documentclass{article}\begin{document}\input{table}\end{document}"
    subprocess.run(["pdflatex", "-halt-on-error", paper], cwd=tmp_path, check=True)


def test_a_saved_record_runs_again_alone(result, tmp_path):
    result.save(tmp_path / "record.json")
    record = json.loads((tmp_path / "record.json").read_text("utf-8"))
    assert record["settings"]["seed"] == 0
    assert record["versions"]["lowcoref"] == lowcoref.__version__
    again = lowcoref.rerun(tmp_path / "record.json")
    assert again.record["data"]["corpora"] == record["data"]["corpora"]
    assert again.table.drop(columns="train_seconds").equals(
        result.table.drop(columns="train_seconds")
    )


def test_a_rerun_tells_what_has_changed(corpus):
    record = lowcoref.compare(corpus, "sieve", trivial=False, **QUICK).record
    changed = [*corpus[:7], corpus[7].with_chains(corpus[7].chains[1:])]
    with pytest.raises(lowcoref.LowcorefError, match=f"1 document.*changed.*{corpus[7].name}"):
        lowcoref.rerun(record, changed)
    record["results"][0]["conll"], record["versions"]["numpy"] = 1.0, "0.9"
    with pytest.warns(lowcoref.LowcorefWarning, match=r"sieve was 1\.00 .* numpy 0\.9 is now"):
        lowcoref.rerun(record, reversed(corpus))
    with pytest.raises(lowcoref.LowcorefError, match=r"version 3.*upgrade"):
        lowcoref.rerun(record | {"version": 3})
    with pytest.raises(lowcoref.LowcorefError, match="damaged"):
        lowcoref.rerun(record | {"systems": [{}]})


def test_too_few_resamples_for_the_tests_are_pointed_out(corpus):
    with pytest.warns(lowcoref.LowcorefWarning, match="none of 4 tests can be significant"):
        lowcoref.compare(corpus, "sieve", **QUICK | {"resamples": 50})


def test_singletons_that_only_the_systems_have_are_pointed_out(corpus):
    with pytest.warns(lowcoref.LowcorefWarning, match="the key has no singletons"):
        lowcoref.compare(corpus, "sieve", folds=2, gold_mentions=True, trivial=False)


def test_a_test_document_that_was_trained_on_is_pointed_out(corpus):
    with pytest.warns(lowcoref.LowcorefWarning, match=r"6 test document.*too high"):
        lowcoref.compare(corpus, "sieve", test=corpus[:6], gold_mentions=True, trivial=False)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"learners": "c54"}, "unknown learner 'c54'; choose from boosted, c45"),
        ({"learners": []}, "one learner or more"),
        ({"learners": LogisticRegression}, "such as SVC"),
        ({"features": "eleven"}, "unknown feature 'eleven'.*ten"),
        ({"pruning": "hard"}, "'hard'; choose from .*pessimistic"),
        ({"baseline": "forest"}, "unknown baseline 'forest'; choose from c45, singletons"),
        ({"metric": "bleu"}, "unknown metric 'bleu'; choose from conll, muc"),
        ({"task": "events"}, "choose from entities, coreference, sequencing"),
        ({"task": "sequencing", "learners": "paper"}, "no links between events"),
        ({"folds": 9}, "9 folds need 9 documents or more; the corpus has 8"),
        ({"folds": 1}, "2 folds or more"),
        ({"folds": 2, "test": []}, "leave out one"),
        ({"language": "no/such/pack"}, "neither a code nor the folder"),
        ({"resamples": 1e4}, "resamples must be a whole number"),
        ({"features": "ten+encoder"}, "give --encoder"),
        ({"learners": lowcoref.events.EventResolver()}, "is for 'coreference'.*give task="),
        ({"jobs": 0}, "1 or more"),
    ],
)
def test_bad_input(corpus, options, message):
    with pytest.raises(lowcoref.LowcorefError, match=message):
        lowcoref.compare(corpus, **{"learners": "c45"} | options)


def test_raw_text_is_scored_as_a_user_would_get_it(corpus):
    """The sentences of the test documents are given wrongly, which only their tokens show."""
    train = corpus[:5]
    test = [replace(d, sentence_starts=tuple(range(len(d.words)))) for d in corpus[5:]]
    result = lowcoref.compare(train, ["string-match"], test=test, raw_text=True, trivial=False)
    resolver = lowcoref.Resolver(learner="string-match").fit(train)
    by_hand = [resolver.resolve(spelled(document).text, document.name) for document in test]
    found = result.scores["string-match"].conll
    assert found == pytest.approx(lowcoref.score(test, by_hand).conll)
    assert found != pytest.approx(lowcoref.score(test, resolver.predict(test)).conll)
    assert "from raw text" in result.to_markdown()
    with pytest.raises(lowcoref.LowcorefError, match="no --gold-mentions"):
        lowcoref.compare(train, ["c45"], raw_text=True, gold_mentions=True)
