import pytest

import lowcoref
from lowcoref.experiments.cross_validation import Split

pytestmark = pytest.mark.filterwarnings("ignore::lowcoref.LowcorefWarning")

QUICK = {"gold_mentions": True, "resamples": 100}


@pytest.fixture(scope="module")
def events(sample_path):
    return lowcoref.read(sample_path.parent / "event_sample" / "sample.jsonl")[:8]


def test_ablation_leaves_out_each_group_and_each_feature(sample):
    train, test = sample[:6], sample[6:12]
    result = lowcoref.ablate(train, features="distance,string_match,alias", test=test, **QUICK)
    assert list(result.table.index) == [
        "all features",
        "without lexical (group)",
        "without semantic (group)",
        "without distance",
        "without string_match",
        "without alias",
    ]
    resolver = lowcoref.Resolver(learner="c45", features="distance,alias")
    response = resolver.fit(train, gold_mentions=True).predict(test, gold_mentions=True)
    loss = lowcoref.score(test, response).conll - result.scores["all features"].conll
    assert result.table.loc["without string_match", "difference"] == pytest.approx(loss)
    assert len(result.plot().axes[0].get_yticklabels()) == 5


def test_event_features_are_left_out_by_group(events):
    result = lowcoref.ablate(
        events[:3], features="head,distance", task="sequencing", test=events[3:]
    )
    assert list(result.table.index) == ["all features", "without head", "without distance"]
    assert result.table.loc["all features", "after"] == result.scores["all features"].after.f1


def test_events_are_compared_with_their_own_metrics_and_baselines(events):
    result = lowcoref.compare(events, "same-lemma", task="coreference", folds=2, resamples=100)
    resolver = lowcoref.events.EventResolver("coreference", "matching").fit(events)
    expected = lowcoref.events.score(events, resolver.predict(events))
    assert list(result.table.index) == ["same-lemma", "singletons", "matching"]
    assert result.table.loc["matching", "mean"] == pytest.approx(expected.mean)


def test_a_curve_grows_the_training_data_and_keeps_the_test(sample):
    train, test = sample[:8], sample[8:14]
    result = lowcoref.learning_curve(train, "c45", fractions=[0.5, 0.125], test=test, **QUICK)
    table = result.table
    assert list(table.index) == ["c45 12.5%", "c45 50%", "c45 100%"]
    assert list(table["documents"]) == [1, 4, 8]
    assert "too few to learn from" in table["error"].iloc[0]
    assert table["difference"].iloc[1] == pytest.approx(-table["conll"].diff().iloc[2])
    assert "c45: going from 4 to 8 training documents" in repr(result)
    gain, low, high = result.forecast.loc["c45"]
    assert repr(result).endswith(f"is likely to add {gain:+.1f} [{low:+.1f}, {high:+.1f}].")
    assert result.record["forecast"][0]["gain"] == pytest.approx(gain)
    assert list(result.plot().axes[0].lines[0].get_xdata()) == list(table["tokens"])


def test_a_larger_part_holds_the_smaller(sample):
    split = Split(1, sample, sample, None)
    small, large = ({d.name for d in split.part(share, 3).train} for share in (0.2, 0.5))
    assert (len(small), len(large)) == (6, 15) and small < large


def test_bad_input(sample):
    with pytest.raises(lowcoref.LowcorefError, match="sieve reads no features"):
        lowcoref.ablate(sample, "sieve")
    with pytest.raises(lowcoref.LowcorefError, match="needs two groups"):
        lowcoref.ablate(sample, features="lexical", by="group")
    with pytest.raises(lowcoref.LowcorefError, match=r"as in 0\.25, not 50"):
        lowcoref.learning_curve(sample, fractions=[50])
    with pytest.raises(lowcoref.LowcorefError, match="needs two sizes"):
        lowcoref.learning_curve(sample[:2], folds=2)
