"""Make the README's sample: the formant voice speaks and sings, and the learned voices follow."""

from pathlib import Path

from glovetalk_ros.mapping.mapper import Mapper
from glovetalk_ros.mapping.settings import Settings
from glovetalk_ros.performer import perform
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.voice import render
from glovetalk_ros.voice.timbre import load_voice, tune_of
from glovetalk_ros.voice.wav_file import write_wav

DOCS = Path(__file__).parents[1] / "docs"
SAMPLE_RATE = 22050
TEXTS = {
    "default": (DOCS / "sample.txt").read_text(),
    "natural": "The same hands can play a voice that was learned from speech.",
    "natural-woman": "Or this one. It can learn your own voice, too.",
}


def sound(voice: str):
    settings = Settings(voice_semitones=load_voice(voice)["transpose_semitones"])
    mapper = Mapper(load_mapping("builtin"), settings)
    gestures = perform(TEXTS[voice], mapper.mapping, tune=tune_of(voice)).gestures
    return render(mapper.play(gestures), SAMPLE_RATE, voice)


if __name__ == "__main__":
    write_wav(DOCS / "sample.wav", SAMPLE_RATE, map(sound, TEXTS))
