"""One process on the raw text of dari_ntrex, side by side with another checkout of lowcoref.

Times are the CPU seconds of `predict`, once it has met the words, in the best of three turns.

    python benchmarks/throughput.py [OTHER_CHECKOUT]
"""

import subprocess
import sys
from pathlib import Path

from common import ROOT, data
from processes import print_header, print_row

_TIMED = """
import sys, time, warnings, lowcoref
warnings.simplefilter("ignore")
model, corpus = lowcoref.load(sys.argv[1]), lowcoref.read(sys.argv[2], language="prs")
model.predict(corpus)
start = time.process_time()
model.predict(corpus)
print(corpus.stats()["tokens"] / (time.process_time() - start))
"""


def speed(code, model):
    texts = data("mmax2", "dari_ntrex", "Source")
    command = [sys.executable, "-c", _TIMED, model / "models" / "dari.lcm", texts]
    return float(subprocess.check_output(command, cwd=code))


if __name__ == "__main__":
    runs = {"This code and its model": (ROOT, ROOT)}
    for other in map(Path, sys.argv[1:2]):
        runs |= {"This code, the other's model": (ROOT, other.resolve())}
        runs |= {"The other code and its model": (other, other.resolve())}
    turns = [[speed(*run) for run in runs.values()] for _ in range(3)]
    print_header("", "Tokens a second")
    for name, speeds in zip(runs, zip(*turns, strict=True), strict=True):
        print_row(name, f"{max(speeds):,.0f}")
