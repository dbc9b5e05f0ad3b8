"""Spanish, and a language that a user adds."""

import re
import shutil
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glovetalk_ros.articulator import Articulator
from glovetalk_ros.cli import main
from glovetalk_ros.console.keys import sound_keys, word_keys
from glovetalk_ros.console.lessons import Course
from glovetalk_ros.console.phrases import PhraseFile
from glovetalk_ros.console.target import Target
from glovetalk_ros.languages import language_file
from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.model.controls import A1
from glovetalk_ros.performer import hold, perform, style_of
from glovetalk_ros.performer.text import read_text
from glovetalk_ros.performer.vocabulary import add_word
from glovetalk_ros.profiles import StoredProfile, load_mapping, load_profile
from glovetalk_ros.stepping.stepper import Stepper
from glovetalk_ros.stepping.steps import read_steps
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.support.files import data_dir
from glovetalk_ros.training.inventory import with_vowels_of
from test.live.waiting import wait_for

SPANISH = load_mapping("builtin", "es")
ROOT = Path(__file__).parents[2]


def words_of(text, mapping=SPANISH):
    return [word for phrase in read_text(text, mapping.sounds) for word in phrase.words]


@pytest.mark.parametrize(
    ("text", "phonemes"),
    [
        ("ayuda", "A0 LL U1 DH A0"),
        ("pero, perro, honra", "P E1 DX O0 P E1 RR O0 O1 N RR A0"),
        ("¡AÑO!", "A1 NY O0"),
        ("guerra, pingüino", "G E1 RR A0 P I0 N G W I1 N O0"),
        ("gente, quiero", "X E1 N T E0 K Y E1 DX O0"),
        ("un vaso de vino", "U1 N B A1 S O0 DH E0 BH I1 N O0"),
        ("país, aire, estoy", "P A0 I1 S A1 Y DX E0 E0 S T O1 Y"),
        ("ciudad, árbol", "S Y U0 DH A1 DH A1 DX BH O0 L"),
        ("[\u02c8pe\u027eo]", "P E1 DX O0"),
    ],
)
def test_spelling_and_stress(text, phonemes):
    assert " ".join(each for word in words_of(text) for each in word.phonemes) == phonemes


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("21 años y 21 casas", "veintiún años y veintiuna casas"),
        ("100, 101, 1.500", "cien ciento uno mil quinientos"),
        ("200 personas", "doscientas personas"),
        ("2.031.000", "dos millones treinta y un mil"),
        ("-3,5 %", "menos tres coma cinco por ciento"),
        ("1,50 €", "un euro con cincuenta"),
        ("a las 9:15", "a las nueve y quince"),
        ("1/5/1999", "uno de mayo de mil novecientos noventa y nueve"),
        ("el 3.º, Sra. Gil", "el tercero señora Gil"),
        ("1º de mayo, 3º piso, 2ª vez", "primero de mayo tercer piso segunda vez"),
        (
            "el 25° aniversario, 21.ª, 2do",
            "el vigésimo quinto aniversario vigésima primera segundo",
        ),
        (
            "hace 5º, 30º, 3 °C, -2º",
            "hace cinco grados treinta grados tres grados menos dos grados",
        ),
        ("calle Mayor, n.º 7, 1º B", "calle Mayor número siete primero be"),
        ("DVD", "de uve de"),
    ],
)
def test_numbers_and_short_forms(text, said):
    assert " ".join(word.text for word in words_of(text)) == said


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text("abcdeghilnoqruxyzáíüñçø 0159.,:¿?€%-[]'", max_size=14))
def test_any_text_is_said_or_refused(text):
    try:
        gestures = perform(text, SPANISH).gestures
    except GloveTalkError:
        return
    assert np.isfinite(Mapper(SPANISH).play(gestures)).all()


def test_the_trill_beats_while_it_is_held():
    level_db = Mapper(SPANISH).play(hold("RR", SPANISH, 1.2).gestures)[20:120, A1]
    assert np.ptp(level_db) > 15
    assert np.abs(np.fft.rfft(level_db - level_db.mean())).argmax() == 26


def test_every_sound_has_a_key_and_a_held_tap_opens_by_itself():
    keys = sound_keys(SPANISH)
    assert len(set(keys.values())) == len(keys)
    assert keys.keys() == Articulator(SPANISH).keys - {"pad", "pedal"}
    articulator = Articulator(SPANISH)
    for step, key in enumerate(word_keys(words_of("pero")[0].phonemes, SPANISH.sounds)):
        articulator.hold([key], 0.25 * step)
    assert 3 <= articulator.gestures(np.arange(100) / 100).contacts[:, 3].sum() <= 5


def test_stepping_takes_a_syllable_at_a_time():
    steps = read_steps("Otra ma-ña-na", style_of(SPANISH.sounds), SPANISH.sounds)
    syllables = [" ".join(phone.sound for phone in step.syllable.phones) for step in steps]
    assert syllables == ["O", "T DX A", "M A", "NY A", "N A"]
    stepper = Stepper(steps, SPANISH)
    for press in range(len(steps)):
        stepper.press(0.4 * press)
        stepper.release(0.4 * press + 0.3)


def test_singing():
    performance = perform("cielo@C3,E3 rojo@G3,C3", SPANISH)
    vowels = [each for each in performance.segments if each.sound in SPANISH.vowel_map]
    on_beats = [v.sound for n in performance.notes for v in vowels if v.start_s == n.start_s]
    assert on_beats == ["E", "O", "O", "O"]


def test_every_lesson_and_first_phrase_can_be_played(tmp_path):
    for lesson in Course(tmp_path, "es").lessons.values():
        assert all(step["key"] for step in Target(lesson, "hola", SPANISH, 1.0).describe())
    book = PhraseFile(tmp_path, "es").load()
    assert book[5].text == "Necesito ayuda."
    assert all(perform(phrase.text, SPANISH).segments for phrase in book)


def test_own_words_and_moved_vowels_belong_to_their_language():
    add_word("Jordi", "yordi", SPANISH.sounds)
    assert words_of("Jordi")[0].phonemes[0] == "LL"
    assert read_text("Jordi")[0].words[0].phonemes[0] == "JH"
    StoredProfile("ana").create(with_vowels_of(load_profile("builtin"), "es", {"A": (0.1, -0.6)}))
    assert load_mapping("ana", "es").vowel_map["A"] == (0.1, -0.6)
    assert load_mapping("ana").vowel_map == load_mapping("builtin").vowel_map


def test_spanish_read_as_english_is_pointed_out(tmp_path, caplog):
    assert main(["say", "necesito ayuda, por favor", "-o", str(tmp_path / "out.wav")]) == 0
    assert "--language" in caplog.text


def test_the_manuals_small_language_needs_no_code():
    manual = (ROOT / "docs" / "languages.md").read_text(encoding="utf-8")
    folder = data_dir() / "languages" / "tok"
    folder.mkdir(parents=True)
    shutil.copy(language_file("es", "sounds.yaml"), folder)
    (folder / "reading.yaml").write_text(re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL)[-1])
    mapping = load_mapping("builtin", "tok")
    assert [word.phonemes for word in words_of("jan 2", mapping)] == [("Y", "A1", "N"), ("T", "U1")]
    assert perform("toki pona", mapping).segments[1].sound == "O"


def test_the_launch_key_reaches_the_mapper_and_the_performer(graph):
    messages = pytest.importorskip("glovetalk.msg")
    graph.up("demo", "language:=es", "text:=El perro rojo.", "simulator.repeat:=true")
    states = graph.outsider().listen("mapper/state", messages.MapperState)
    wait_for(lambda: {"RR", "X", "O"} <= {state.sound for state in states}, "Spanish sounds")
