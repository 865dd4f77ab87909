"""How long WikiCoref's error table and report take to make, and the report to open.

python benchmarks/report.py
"""

import shutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright
from processes import LOWCOREF, run
from scoring import wikicoref_files

QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-sync"]
PAINTED = """() => new Promise(done =>
  requestAnimationFrame(() => setTimeout(() => done(performance.now() / 1000))))"""


def seconds_to_open(path: Path, chromium: str) -> tuple[float, float]:
    """The time until the loaded page is painted, and the CPU time of the page's process."""
    with sync_playwright() as driver:
        page = driver.chromium.launch(executable_path=chromium, args=QUIET).new_page()
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable")
        page.goto(path.as_uri())
        wall = page.evaluate(PAINTED)
        metrics = {m["name"]: m["value"] for m in session.send("Performance.getMetrics")["metrics"]}
        return wall, metrics["ProcessTime"]


def main():
    files = wikicoref_files()
    with tempfile.TemporaryDirectory() as folder:
        page = Path(folder, "report.html")
        print(f"{'':18}wall s   CPU s")
        for name, options in (("errors", []), ("report", ["--output", page])):
            cost = run([*LOWCOREF, name, *files, *options], repeats=2)
            print(f"lowcoref {name:7}{cost.wall:8.2f}{cost.cpu:8.2f}")
        if chromium := shutil.which("chromium"):
            wall, cpu = seconds_to_open(page, chromium)
            print(f"{f'opening {page.stat().st_size / 1e6:.1f} MB':16}{wall:8.2f}{cpu:8.2f}")
        else:
            print("Chromium is not on the PATH, so the report was not opened")


if __name__ == "__main__":
    main()
