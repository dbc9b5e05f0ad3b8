"""Have a Piper voice read sentences, into a folder that `glovetalk voices learn` takes."""

import argparse
import json
from itertools import cycle
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile
from huggingface_hub import hf_hub_download
from piper import PiperConfig, PiperVoice, SynthesisConfig

# Less chance than Piper's usual leaves less for the learner to average away.
_CHANCE = {"noise_scale": 0.4, "noise_w_scale": 0.5}
_LENGTHS = (1.0, 1.1, 1.2)


def load_teacher(name: str) -> PiperVoice:
    """One of Piper's American voices, on one thread."""
    stem = f"en/en_US/{name}/medium/en_US-{name}-medium.onnx"
    model, config = (hf_hub_download("rhasspy/piper-voices", stem + end) for end in ("", ".json"))
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return PiperVoice(
        session=onnxruntime.InferenceSession(model, options),
        config=PiperConfig.from_dict(json.loads(Path(config).read_text())),
    )


def speak(teacher: PiperVoice, text: str, **settings: float) -> np.ndarray:
    chunks = teacher.synthesize(text, SynthesisConfig(normalize_audio=False, **settings))
    return np.concatenate([chunk.audio_float_array for chunk in chunks])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("teacher", help="john or ljspeech")
    parser.add_argument("folder", type=Path)
    parser.add_argument("sentences", type=Path, nargs="+", help="files with a sentence a line")
    arguments = parser.parse_args()
    lines = [line for path in arguments.sentences for line in path.read_text().splitlines()]
    teacher = load_teacher(arguments.teacher)
    (arguments.folder / "wavs").mkdir(parents=True, exist_ok=True)
    with (arguments.folder / "metadata.csv").open("w") as metadata:
        for number, (line, length) in enumerate(zip(lines, cycle(_LENGTHS)), 1):
            samples = speak(teacher, line, length_scale=length, **_CHANCE)
            path = arguments.folder / f"wavs/{number:04}.wav"
            soundfile.write(path, samples, teacher.config.sample_rate)
            print(path.stem, line, sep="|", file=metadata, flush=True)


if __name__ == "__main__":
    main()
