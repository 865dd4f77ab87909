"""Reading GUM's training files, mentions included, with lowcoref and with udapi, for peers.py.

Each function returns its CPU seconds, without imports, and the number of mentions that it read.
"""

import tempfile
import time
from pathlib import Path


def with_lowcoref(folder):
    from lowcoref.io import read

    read(min(Path(folder).glob("*.conllu")))
    started = time.process_time()
    mentions = read(folder).stats()["mentions"]
    return time.process_time() - started, mentions


def with_udapi(folder):
    import udapi

    # udapi collects garbage after each file, so it is far quicker on one joined file.
    with tempfile.NamedTemporaryFile(suffix=".conllu") as joined:
        joined.writelines(path.read_bytes() for path in sorted(Path(folder).glob("*.conllu")))
        joined.flush()
        started = time.process_time()
        document = udapi.Document(joined.name)
    mentions = sum(len(entity.mentions) for entity in document.coref_entities)
    return time.process_time() - started, mentions
