"""Fuzz one event reader with atheris (``pip install atheris``). This is not part of CI.

    python fuzz/events.py tbf|brat|table|naf|frames [-max_total_time=30]

Bad input may raise `LowcorefError` and nothing else. Whatever events are read must also be drawn,
score 100 against themselves, and be written and read back. ``table`` is a token table.
"""

import sys
import tempfile
import warnings
from dataclasses import replace
from itertools import cycle
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["lowcoref"]):
    from lowcoref.core.document import Document
    from lowcoref.core.event import Event
    from lowcoref.core.exceptions import LowcorefError
    from lowcoref.io import brat, read, tbf, write
    from lowcoref.io.frames import read_frame_lexicon
    from lowcoref.io.layers import attach_layers
    from lowcoref.metrics.events import score_events
    from lowcoref.report.graph import graph_svg

SEED = replace(
    Document.from_sentences([["set", "it", "off"], ["blast", "fled"]], [[(1, 1)]], name="seed"),
    events=(Event("E1", (0, 2), "Attack", "Actual"), Event("E2", (3,)), Event("E3", (4,))),
    event_clusters=(("E1", "E2"),),
    after=(("E1", "E3"),),
)
NAF = """<NAF><text><wf id="w1">set</wf><wf id="w2">it off</wf></text><terms>
<term id="t1" lemma="set"><span><target id="w1"/></span></term></terms>
<deps><dep from="t1" to="w2" rfunc="OBJ"/></deps><srl><predicate id="p1"><span><target id="t1"/>
</span><role semRole="A1"><span><target id="w2"/></span></role></predicate></srl></NAF>"""


def main(kind: str, folder: Path) -> None:
    warnings.simplefilter("ignore")
    source = folder / "input"
    write(SEED, source, brat.FORMAT.name)
    write(SEED, source / "seed.tbf", tbf.FORMAT.name)
    (source / "seed.naf").write_text(NAF)
    (source / "frames.csv").write_text("lemma,frame\nflee.v,Fleeing\n")
    name, reader = {
        "tbf": ("seed.tbf", lambda: read(source / "seed.tbf")),
        "brat": ("seed.ann", lambda: read(source / "seed.ann")),
        "table": ("seed.tab", lambda: read(source / "seed.ann")),
        "naf": ("seed.naf", lambda: attach_layers(SEED, source)),
        "frames": ("frames.csv", lambda: read_frame_lexicon(source / "frames.csv") and []),
    }[kind]
    (folder / "seeds").mkdir()
    (folder / "seeds" / "seed").write_bytes((source / name).read_bytes())
    outputs = cycle(["tbf", "brat", "jsonl"])

    def check(content: bytes) -> None:
        (source / name).write_bytes(content)
        try:
            documents = reader()
        except LowcorefError:
            return
        for document in (document for document in documents if document.events):
            graph_svg(document)
            assert score_events(document, document).bcub.f1 > 99.99
            output = next(outputs)
            write(document, folder / output, output)
            assert len(read(folder / output)[0].events) == len(document.events)

    atheris.Setup([sys.argv[0], str(folder / "seeds"), *sys.argv[2:]], check)
    atheris.Fuzz()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], Path(scratch))
