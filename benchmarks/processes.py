"""Running work in a process of its own, to learn its time and its peak memory."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

# A child's peak memory starts at its parent's, so a small process stands between.
_LAUNCHER = """
import json, resource, subprocess, sys, time
start = time.perf_counter()
done = subprocess.run(sys.argv[1:], capture_output=True, text=True)
wall, usage = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN)
if done.returncode:
    sys.exit(done.stderr or done.returncode)
megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
print(json.dumps([wall, usage.ru_utime + usage.ru_stime, megabytes, done.stdout]))
"""
_CALLER = """
import importlib, json, sys, warnings
warnings.simplefilter("ignore")
folder, module, function, *arguments = sys.argv[1:]
sys.path.insert(0, folder)
print(json.dumps(getattr(importlib.import_module(module), function)(*arguments)))
"""
LOWCOREF = [sys.executable, "-m", "lowcoref"]


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float
    printed: str = ""


def run(command, repeats=3) -> Cost:
    """The cheapest of several runs of a whole process, on one thread."""
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
    # Installed packages have their bytecode, and a checkout must be able to keep its own.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    launch = [sys.executable, "-S", "-c", _LAUNCHER, *command]
    costs = [
        Cost(*json.loads(subprocess.check_output(launch, env=environment))) for _ in range(repeats)
    ]
    return min(costs, key=lambda cost: cost.cpu)


def call(module, function, *arguments):
    """What a benchmark's function returns, given strings, and its process's peak memory in MB."""
    caller = [sys.executable, "-c", _CALLER, Path(__file__).parent]
    cost = run([*caller, module, function, *arguments], repeats=1)
    return json.loads(cost.printed.splitlines()[-1]), cost.megabytes


def print_row(*cells):
    """One row of a Markdown table."""
    print("|", " | ".join(cells), "|", flush=True)


def print_header(*cells):
    print_row(*cells)
    print("|" + "---|" * len(cells))
