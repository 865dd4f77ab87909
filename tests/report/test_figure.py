import numpy as np
import pytest
from matplotlib.backends.backend_agg import FigureCanvasAgg
from scipy import ndimage

from lowcoref.report.figure import Picture, label, save_figure


def shapes(text):
    """The width and height of each patch of ink, from left to right."""
    figure = Picture(figsize=(4, 1.5))
    figure.text(0.1, 0.4, label(text), fontsize=48)
    canvas = FigureCanvasAgg(figure)
    canvas.draw()
    patches, _ = ndimage.label(np.asarray(canvas.buffer_rgba())[..., 0] < 200)
    boxes = sorted(ndimage.find_objects(patches), key=lambda box: box[1].start)
    return [(x.stop - x.start, y.stop - y.start) for y, x in boxes]


def test_letters_are_joined():
    assert len(shapes("محمد")) == 1


def test_the_first_letter_stands_on_the_right():
    assert np.allclose(shapes("اد"), shapes("د") + shapes("ا"), atol=1)


def test_a_latin_name_keeps_its_side():
    assert np.allclose(shapes("L = د")[0], shapes("L")[0], atol=1)


def test_a_latin_word_in_a_dari_label_follows_the_dari_order():
    assert np.allclose(shapes("ا L د"), [shapes(sign)[0] for sign in "دLا"], atol=1)


def test_brackets_stay_around_their_text():
    assert np.allclose(shapes("L ا (د)"), [shapes(sign)[0] for sign in "L(د)ا"], atol=1)


@pytest.mark.parametrize("text", ["$x$", r"$\nonsense{$", r"\$a$b$"])
def test_a_dollar_sign_is_no_mathematics(text, tmp_path):
    figure = Picture()
    drawn = figure.text(0, 0, label(text))
    save_figure(figure, tmp_path / "figure.svg")
    assert drawn._preprocess_math(drawn.get_text()) == (text, False)
