from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from lowcoref import Document, Event, LowcorefError, read, write
from lowcoref.core.event_graph import acyclic
from lowcoref.report.graph import draw_graph, graph_svg
from lowcoref.report.layout import lay_out

EDGES = st.lists(st.permutations(range(8)).map(lambda nodes: tuple(nodes[:2])), max_size=14)


def document(*words, **relations):
    events = tuple(Event(str(i), (i,)) for i in range(len(words)))
    return replace(Document.from_sentences([words]), events=events, **relations)


def labels(svg):
    return {text.text: text for text in etree.fromstring(svg).iter("{*}text")}


def test_a_cluster_is_one_box_and_time_runs_down():
    shown = document("fled", "raid", "attack", event_clusters=(("1", "2"),), after=(("2", "0"),))
    texts = labels(graph_svg(shown))
    assert texts.keys() == {"earlier to later", "fled", "raid / attack", "×2", "e1", "e2"}
    assert float(texts["raid / attack"].get("y")) < float(texts["fled"].get("y"))


def test_text_stays_text_and_keeps_its_direction():
    svg = graph_svg(replace(document("<script>&", "«حمله»!", "a\x01\u202eb"), name="</title>"))
    directions = {word: text.get("direction") for word, text in labels(svg).items()}
    assert directions.items() >= {"<script>&": "ltr", "«حمله»!": "rtl", "a\ufffdb": "ltr"}.items()


def test_every_link_of_a_cycle_has_an_arrow_of_its_own():
    svg = graph_svg(document("a", "b", after=(("0", "1"), ("1", "0")), subevent=(("0", "1"),)))
    lines = etree.fromstring(svg).findall("{*}g/{*}path[@fill='none']")
    assert len({line.get("d") for line in lines}) == 3


def test_a_document_without_events_is_an_empty_picture():
    assert labels(graph_svg(document())) == {}


@given(EDGES, st.lists(st.integers(20, 200), min_size=8, max_size=8))
def test_boxes_never_overlap_and_edges_point_down(edges, widths):
    layout = lay_out(widths, 40, edges, 500)
    boxes = list(zip(layout.centres, widths, strict=True))
    for ((x0, y0), w0), ((x1, y1), w1) in combinations(boxes, 2):
        assert abs(y0 - y1) >= 40 or abs(x0 - x1) >= (w0 + w1) / 2
    assert all(w / 2 - 1e-6 <= x <= layout.width - w / 2 + 1e-6 for (x, _), w in boxes)
    assert all(layout.centres[a][1] < layout.centres[b][1] for a, b in acyclic(edges))


def test_it_goes_to_a_file_and_a_notebook_but_never_over_its_input(tmp_path):
    write(document("raid"), tmp_path / "in.jsonl")
    (shown,) = read(tmp_path / "in.jsonl")
    picture = draw_graph(shown, tmp_path / "out.svg")
    assert (tmp_path / "out.svg").read_text().strip() == picture._repr_svg_() == graph_svg(shown)
    with pytest.raises(LowcorefError, match="is an input"):
        draw_graph(shown, tmp_path / "in.jsonl")


def test_a_picture_has_a_short_repr():
    picture = draw_graph(document("raid"))
    assert repr(picture) == f"<SVG picture: {len(picture)} characters>"
    assert str(picture).startswith("<svg ")


def test_it_draws_one_document_and_only_as_svg(tmp_path):
    with pytest.raises(LowcorefError, match="one document"):
        draw_graph([document("raid")])
    with pytest.raises(LowcorefError, match=r"name a \.svg file"):
        draw_graph(document("raid"), tmp_path / "out.png")
