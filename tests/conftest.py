import os
from dataclasses import dataclass
from pathlib import Path

import pytest
from hypothesis import settings

from lowcoref.cli.app import run

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def data():
    """The folder of public corpora, which is never part of the project."""
    folder = Path(os.environ.get("LOWCOREF_DATA", ROOT.parent / "shared" / "data"))
    if not folder.is_dir():
        pytest.skip("the public corpora are absent; point LOWCOREF_DATA at them")
    return folder


@pytest.fixture(scope="session")
def sample_path():
    return ROOT / "corpora" / "dari_sample"


@pytest.fixture(scope="session")
def sample(sample_path):
    import lowcoref

    return lowcoref.read(sample_path)


@dataclass
class Outcome:
    status: int
    out: str
    err: str


@pytest.fixture
def cli(capsys):
    """Run the command line in this process."""

    def call(*arguments):
        capsys.readouterr()
        status = run([str(argument) for argument in arguments])
        return Outcome(status, *capsys.readouterr())

    return call


@pytest.fixture(scope="session")
def tiny_encoder(tmp_path_factory, sample):
    """The folder of a small untrained BERT that knows the letters of the sample and of English."""
    pytest.importorskip("transformers", reason="the extra lowcoref[encoder] is not installed")
    from tests.tiny_encoder import save_encoder

    letters = {letter for document in sample for word in document.words for letter in word}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_CACHE_HOME", str(tmp_path_factory.mktemp("cache")))
        yield save_encoder(tmp_path_factory.mktemp("encoder"), letters, seed=0)
