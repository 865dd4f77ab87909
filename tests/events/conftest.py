from functools import cache

import pytest

import lowcoref
from lowcoref.events import EventResolver
from lowcoref.storage.files import bundled


@pytest.fixture(scope="session")
def events_path():
    return bundled("corpora") / "event_sample" / "sample.jsonl"


@pytest.fixture(scope="session")
def stories(events_path):
    return lowcoref.read(events_path)


@pytest.fixture(scope="session")
def trained(stories):
    """A model of the first ten stories, trained once for each task and learner."""

    @cache
    def train(task, learner):
        return EventResolver(task, learner, "prs", words_only=True).fit(
            stories[:10], gold_mentions=True
        )

    return train
