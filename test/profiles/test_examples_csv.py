import tracemalloc
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.model.sensors import SHAPE_SOUNDS
from glovetalk_ros.profiles import examples_csv
from glovetalk_ros.profiles.examples_csv import csv_lines, parse_sheet, read_sheet
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.examples import Examples

HEADER = "sound,index_mcp,ring_pip\n"


def read(text):
    Path("examples.csv").write_bytes(text.encode())
    return read_sheet(Path("examples.csv"))


@pytest.mark.parametrize(
    "text",
    [
        HEADER + "vowel,0.1,-0.25\nSH,1.5,0",
        "\ufeffSound;Index_MCP;Ring PIP\r\nVowel;0,1;-0,25\r\n;;\r\nsh;1,5;0\r\n",
        'My hand, by sound\n\nring_pip,SOUND, index_mcp,,\n"-0,25",vowel,"0,1",,\n0, SH ,1.5,,\n',
        "sep=\t\nsound\tindex_mcp\tring_pip\rvowel\t1E-1\t\N{MINUS SIGN}.25\rSH\t+1.5\t0\r",
        HEADER + "vowel,0.1,-0.25\n" + HEADER + "SH,1.5,0",
        "\ufeff" + HEADER + "vowel,0.1,-0.25\n\ufeff" + HEADER + "SH,1.5,0",
    ],
)
def test_a_spreadsheets_forms_give_the_same_examples(text):
    sheet = read(text)
    assert sheet.examples.joints == ("index_mcp", "ring_pip")
    assert sheet.examples.sounds.tolist() == ["vowel", "SH"]
    assert sheet.examples.angles.tolist() == [[0.1, -0.25], [1.5, 0]]
    assert (sheet.examples.units, sheet.ignored_columns) == ("radians", [])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Title\n\n" + HEADER + "S,1,1\nQ,1,1", "row 5: unknown sound 'Q'; choose from: vowel, DH"),
        (HEADER + "S,1,one", "row 2: ring_pip must be an angle, not 'one'"),
        (HEADER + "S,nan,1", "row 2: index_mcp must be an angle"),
        (HEADER + "S,1", "row 2: ring_pip must be an angle, not ''"),
        (HEADER + "S,0,1,0,2", "row 2: more cells than the header's 3"),
        (HEADER + "S,1,1\nS,1,45\nS,1,1", "row 3: ring_pip is 45, beyond 2π"),
        (HEADER + "S,1,1\nsound,ring_pip,index_mcp", "row 3: a second header"),
        ("sound,index_mcp,Index_mcp\nS,1,1", "index_mcp twice"),
        (HEADER, "no examples"),
        ("S,1,1", "no header row"),
    ],
)
def test_bad_input_is_refused_with_its_row(text, message):
    with pytest.raises(GloveTalkError, match=message):
        read(text)


def test_counts_and_unknown_columns_are_noticed():
    sheet = read("sound,index_mcp,indx_pip\nS,120,3\nZ,7,3")
    assert (sheet.examples.units, sheet.ignored_columns) == ("counts", ["indx_pip"])


def test_a_file_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(examples_csv, "MAX_ROWS", 2)
    with pytest.raises(GloveTalkError, match="row 4: more than 2 examples"):
        read(HEADER + "S,1,1\n" * 3)


@settings(max_examples=50, deadline=None, derandomize=True)
@given(
    st.lists(
        st.tuples(st.sampled_from(SHAPE_SOUNDS), st.integers(1, 10**6), st.floats(-6, 6)),
        min_size=1,
    )
)
def test_what_is_written_is_read_back_exactly(rows):
    sounds, numbers, angles = map(np.array, zip(*rows, strict=True))
    examples = Examples(("thumb_ip",), angles[:, None], sounds, numbers)
    assert csv_lines(parse_sheet(csv_lines(examples)).examples) == csv_lines(examples)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.text('S1e.,;"\r\0 -', max_size=12), max_size=4))
def test_any_text_is_read_or_refused_plainly(lines):
    try:
        angles = parse_sheet([HEADER, *lines]).examples.angles
    except GloveTalkError:
        return
    assert np.isfinite(angles).all()


@pytest.mark.parametrize("line", ["\r", ",", "S,1,1\n"])
def test_a_huge_file_of_short_lines_is_refused_in_little_memory(line):
    Path("huge.csv").write_bytes(HEADER.encode() + line.encode() * (61_000_000 // len(line)))
    tracemalloc.start()
    try:
        with pytest.raises(GloveTalkError, match=r"more than .* lines|characters long"):
            read_sheet(Path("huge.csv"))
        assert tracemalloc.get_traced_memory()[1] < 300e6
    finally:
        tracemalloc.stop()
        Path("huge.csv").unlink()
