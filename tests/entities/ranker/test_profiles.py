import numpy as np

from lowcoref.entities.ranker.profiles import fit_profiler, profile_evidence, profile_templates
from tests.marked import marked

TEXT = "[the zorp]1 met [the blick]2 in [a hurry] . [she]1 thanked [him]2 ."


def profiles_of(text):
    examples = [marked(TEXT, "en") for _ in range(20)]
    profiler = fit_profiler(examples, np.arange(20) % 5, seed=0).final()
    table = marked(text, "en").table
    return profiler.profiles(table, profile_templates(table).names)


def test_a_noun_learns_its_pronoun_from_chains():
    text = "[the blick] met [the zorp] . [she] thanked [him] ."
    profiles = profiles_of(text)
    blick, zorp, she, him = range(4)
    nouns, pronouns = np.array([zorp, zorp, blick, blick]), np.array([she, him, she, him])
    evidence = profile_evidence(
        marked(text, "en").table, profiles, nouns, pronouns, cluster=np.arange(4)
    )
    assert (evidence["antecedent_takes_pronoun"] > 0).tolist() == [True, False, False, True]
    assert np.isnan(evidence["anaphor_takes_pronoun"]).all()


def test_a_phrase_that_never_recurs_is_known_for_it():
    assert (profiles_of(TEXT).chained > 0).tolist() == [True, True, False, True, True]
