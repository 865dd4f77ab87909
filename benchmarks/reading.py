"""Reading GUM's training files, mentions included, with lowcoref and with udapi.

Each reader runs in a process of its own. Times are CPU seconds without imports, the best of three.
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from common import data


class Reading(NamedTuple):
    seconds: float
    peak_megabytes: float
    mentions: int


def _read_here(reader: str, folder: Path) -> Reading:
    if reader == "udapi":
        import udapi

        # udapi collects garbage after each file, so it is far quicker on one joined file.
        with tempfile.NamedTemporaryFile(suffix=".conllu") as joined:
            joined.writelines(path.read_bytes() for path in sorted(folder.glob("*.conllu")))
            joined.flush()
            started = time.process_time()
            document = udapi.Document(joined.name)
        mentions = sum(len(entity.mentions) for entity in document.coref_entities)
    else:
        from lowcoref.io import read
        from lowcoref.io.registry import formats

        formats()
        started = time.process_time()
        mentions = read(folder).stats()["mentions"]
    seconds = time.process_time() - started
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return Reading(seconds, peak / (2**20 if sys.platform == "darwin" else 2**10), mentions)


def measure(repeats: int = 3) -> dict[str, Reading]:
    """The best run of ``lowcoref`` and of ``udapi``."""
    folder = data("entity", "en_gum", "train")

    def run(reader: str) -> Reading:
        output = subprocess.check_output([sys.executable, __file__, reader, folder])
        return Reading(*json.loads(output))

    # Taking turns spreads the machine's slow spells over both.
    rounds = [{reader: run(reader) for reader in ("lowcoref", "udapi")} for _ in range(repeats)]
    return {reader: min(each[reader] for each in rounds) for reader in rounds[0]}


def main() -> None:
    if len(sys.argv) == 3:
        print(json.dumps(_read_here(sys.argv[1], Path(sys.argv[2]))))
        return
    results = measure()
    for reader, result in results.items():
        print(
            f"{reader:9} {result.seconds:5.2f} s  {result.peak_megabytes:4.0f} MB"
            f"  {result.mentions} mentions"
        )
    print(f"{results['udapi'].seconds / results['lowcoref'].seconds:.1f} times as fast as udapi")


if __name__ == "__main__":
    main()
