"""Text is read as a reader would read it."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.performer.english import pronounce
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.support.errors import GloveTalkError

# A bar is a pause.
READINGS = """
42 => forty two
-3.05% => minus three point zero five percent
\u20135 degrees => minus five degrees
the 3rd of 1,200 => the third of one thousand two hundred
1\u00a0000 or 12 345 678 => one thousand or twelve million three hundred and forty five thousand \
six hundred and seventy eight
37,5 degrees but 1,2,3 => thirty seven point five degrees but one | two | three
in 1984 at 9:05 => in nineteen eighty four at nine oh five
007 5551234 => zero zero seven five five five one two three four
dial 911 or 555-0123 => dial nine one one or five five five zero one two three
10² and 10\u207b³ => ten squared and ten to the power of minus three
3/4 or 1½ but 24/7 => three quarters or one and a half but twenty four seven
5-6 days in the 1980s => five to six days in the nineteen eighties
5-3=2 => five minus three equals two
$1 or £2.50 => one dollar or two pounds fifty
$5 million => five million dollars
£3.5bn => three point five billion pounds
50¢ or 99p => fifty cents or ninety nine pence
€2,50 => two euros fifty
a $5 bill => a five dollar bill
$20/hr => twenty dollars per hour
₹1,00,000 => one hundred thousand rupees
1 kg and 1500mg => one kilogram and one thousand five hundred milligrams
10 µg or 5 Mg/kg => ten micrograms or five milligrams per kilogram
5 km/h => five kilometers per hour
3 m/s² on 5 m² => three meters per second squared on five square meters
98.6°F => ninety eight point six degrees fahrenheit
120/80 mmHg => one hundred and twenty over eighty millimeters of mercury
6'2" => six feet two inches
3:30pm or 9 AM or 5 p.m. today => three thirty p.m. or nine a.m. or five p.m. today
Jan. 5th => january fifth
Jan is here => jan is here
02/03/2027 => february third twenty twenty seven
25/12/2027 => the twenty fifth of december twenty twenty seven
2027-11-12 => november twelfth twenty twenty seven
Mon-Fri => monday to friday
St. Mary's => saint mary's
12 Oak St. Call me. => twelve oak street | call me
Dr. Smith lives on Elm Dr. => doctor smith lives on elm drive
No. 5 => number five
No. I said no. => no | i said no
Henry VIII => henry the eighth
World War II => world war two
Malcolm X needs an IV => malcolm x needs an i.v.
Ms. Lee has MS and ALS => ms lee has m.s. and a.l.s.
HELP US NOW => help us now
AT&T in the US => a.t. and t in the u.s.
don\u2018t don\u00b4t don`t it\u2019s => don't don't don't it's
hel\u00adlo wor\u200bld => hello world
well-known caf\u00e9 \ufb01ne => well known cafe fine
me@home.org => me at home dot org
C# or C++ => c sharp or c plus plus
5 < 6 ≠ 7 ± 1 => five less than six does not equal seven plus or minus one
O- blood => o minus blood
I ❤\ufe0f you 👍🏽 :) 🐕 => i heart you thumbs up smiling face dog
2*3*4 => two times three times four
wait... what [laughs] no => wait | what | laughs | no
"""


def said(text):
    return " | ".join(" ".join(word.text for word in each.words) for each in read_text(text))


@pytest.mark.parametrize(("text", "words"), re.findall("(.+) => (.+)", READINGS))
def test_text_is_written_out(text, words):
    assert said(text).lower() == words


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("*close* the door", "K L OW1 Z"),
        ("too *close*", "K L OW1 S"),
        ("*excuse* me", "IH0 K S K Y UW1 Z"),
        ("no *excuse*", "IH0 K S K Y UW1 S"),
        ("we *live* here", "L IH1 V"),
        ("a *live* band", "L AY1 V"),
        ("can you *read* it", "R IY1 D"),
        ("I have *read* it", "R EH1 D"),
        ("I *read* it yesterday", "R EH1 D"),
        ("did you *read* it yesterday", "R IY1 D"),
        ("a *lead* pipe", "L EH1 D"),
        ("you *lead* the way", "L IY1 D"),
        ("a *tear* rolled down", "T IH1 R"),
        ("*perfect*", "P ER1 F IH0 K T"),
        ("the *U.K.* too", "Y UW1 K EY1"),
        ("*ALS*", "EY1 EH1 L EH1 S"),
        ("*Nooooo*!", "N OW1"),
        ("*Sooo* good", "S OW1"),
        ("so *goooood*", "G UH1 D"),
        ("*pleeease*", "P L IY1 Z"),
        ("a *wee* bit", "W IY1"),
        ("*goo*", "G UW1"),
        ("*[sh ah0 v ao1 n]*", "SH AH0 V AO1 N"),
    ],
)
def test_a_word_is_read_by_its_neighbours(text, phonemes):
    (word,) = (word for phrase in read_text(text) for word in phrase.words if word.stressed)
    assert " ".join(word.phonemes) == phonemes


@pytest.mark.parametrize(
    ("word", "phonemes"),
    [
        ("Hello", "HH AH0 L OW1"),
        ("glovetalk", "G L AH1 V T AO2 K"),
        ("ungloved", "AH0 N G L AH1 V D"),
        ("blogged", "B L AO1 G D"),
        ("blick", "B L IH1 K"),
        ("splime", "S P L AY1 M"),
        ("XKCD", "EH1 K S K EY1 S IY1 D IY1"),
    ],
)
def test_known_and_unknown_words(word, phonemes):
    assert " ".join(pronounce(word)) == phonemes


@pytest.mark.parametrize(
    ("text", "cause"),
    [("5 ∮ 6", "U\\+222E, contour integral"), ("ab" * 10_000, "the limit is 100 letters")],
    ids=["symbol", "long word"],
)
def test_what_cannot_be_read_is_named(text, cause):
    with pytest.raises(GloveTalkError, match=cause):
        read_text(text)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(st.characters(categories=["Sm", "Sc", "So", "No", "Nl"], exclude_characters="|•◦▪●■"))
def test_no_symbol_is_dropped_in_silence(symbol):
    try:
        assert said(f"red {symbol} blue").replace("| ", "") != "red blue"
    except GloveTalkError as error:
        assert "cannot say" in str(error)  # noqa: PT017


PIECES = """0 1 5 12 000 1984 . , - / : $ € % ' " ² ½ km m s h St. Dr Jan May I IV a x read ooo
    [ ] * @ pm th k million e ^ + ( ) #""".split()


@settings(max_examples=500, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES, *" " * 12]), max_size=10).map("".join))
def test_any_mixture_is_read_or_refused(text):
    try:
        phrases = read_text(text)
    except GloveTalkError:
        return
    assert all(word.phonemes for phrase in phrases for word in phrase.words)
