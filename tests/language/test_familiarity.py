import pytest

import lowcoref
from tests.foreign import ARABIC, PASHTO, URDU

PERSIAN = "شهرداری تهران دیروز اعلام کرد که خط تازهٔ مترو تا پایان سال باز می‌شود."
TECHNICAL = (
    "سطح mRNA ژن ACE2 با روش qPCR و وسترن بلات در سلول‌های Vero E6 سنجیده شد. دوز ۵ mg بر kg،"
    " بافر PBS، پرایمر، لیگاند، سیتوکین و آنزیم پروتئاز در جدول ۲ آمده است."
)
NAMES = "کابل، هرات، بلخ، غور، فراه، لوگر، کنر، خوست، زابل، تخار، پکتیا، کندز، وردک، سرپل"


@pytest.fixture(scope="module")
def dari():
    return lowcoref.load()


@pytest.mark.parametrize("text", [PASHTO, URDU, ARABIC], ids=["Pashto", "Urdu", "Arabic"])
def test_another_language_in_the_same_script_is_named(dari, text):
    with pytest.warns(lowcoref.LowcorefWarning, match="'news', seem to be in another language"):
        dari.resolve(text, "news")


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("text", [PERSIAN, TECHNICAL, NAMES, "سلام دوستان"], ids=len)
def test_no_alarm_on_persian_terms_names_or_a_few_words(dari, text):
    assert dari.resolve(text).words
