"""The time of a whole comparison: three learners, five folds of dari_ntrex, 1,000 resamples.

    python benchmarks/compare.py [--jobs 2]

It runs the command, and passes any arguments on to it.
"""

import os
import subprocess
import sys
import tempfile
import time

from common import data

if __name__ == "__main__":
    command = [sys.executable, "-m", "lowcoref", "compare", data("mmax2", "dari_ntrex")]
    command += ["--learners", "c45,sklearn-tree,boosted", "--folds", "5", "--gold-mentions"]
    command += ["--language", "prs", "--no-singletons", "--resamples", "1000", *sys.argv[1:]]
    # An empty cache, so that no interrupted run is resumed.
    with tempfile.TemporaryDirectory() as cache:
        start = time.perf_counter()
        subprocess.run([*command, "--cache", cache], check=True)
        seconds = time.perf_counter() - start
    used = os.times()
    print(f"\n{seconds:.0f} s, and {used.children_user + used.children_system:.0f} s of CPU")
