import pytest

import lowcoref


@pytest.fixture(scope="module")
def resolver(sample):
    return lowcoref.Resolver("prs", "latent-tree").fit(sample[:-3], gold_mentions=True)


def test_it_does_better_than_matching_strings(resolver, sample):
    baseline = lowcoref.Resolver("prs", "string-match").fit(sample[:1], gold_mentions=True)
    ours, theirs = (
        lowcoref.score(
            sample[-3:], each.predict(sample[-3:], gold_mentions=True), singletons=False
        ).conll
        for each in (resolver, baseline)
    )
    assert ours > theirs


def test_a_saved_model_chooses_and_explains_alike(resolver, sample, tmp_path):
    resolver.save(tmp_path / "latent.lcm")
    table = lowcoref.load(tmp_path / "latent.lcm").explain(sample[-1], gold_mentions=True)
    assert table.equals(resolver.explain(sample[-1], gold_mentions=True))
    chosen = table[table.chosen]
    assert chosen.mention.is_unique and (chosen.score > 0).all()
    assert chosen.reason.str.contains("string_match=same").any()
