"""The two listeners, and the count of their word errors. Needs the `listen` extra."""

import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import jiwer
import numpy as np
import soundfile
import torch
import transformers
from num2words import num2words
from scipy.signal import resample_poly

RATE_HZ = 16000
WHISPER = "openai/whisper-base"
WAV2VEC2 = "facebook/wav2vec2-base-960h"

transformers.logging.set_verbosity_error()
transformers.logging.disable_progress_bar()


def at_listening_rate(samples: np.ndarray, sample_rate: int) -> np.ndarray:
    return resample_poly(samples, RATE_HZ, sample_rate).astype(np.float32)


def read_wav(path: Path) -> np.ndarray:
    return at_listening_rate(*soundfile.read(path))


@cache
def load(name: str) -> tuple:
    kind = (
        transformers.AutoModelForSpeechSeq2Seq if name == WHISPER else transformers.AutoModelForCTC
    )
    model = kind.from_pretrained(name).eval().requires_grad_(False)
    return transformers.AutoProcessor.from_pretrained(name), model


@torch.inference_mode()
def transcribe(name: str, samples: np.ndarray, language: str = "en") -> str:
    """Greedy decoding, with no language model, prompt or hint beyond the language."""
    processor, model = load(name)
    inputs = processor(samples, sampling_rate=RATE_HZ, return_tensors="pt")
    if name == WHISPER:
        tokens = model.generate(inputs.input_features, language=language, max_new_tokens=60)
        return processor.batch_decode(tokens, skip_special_tokens=True)[0]
    return processor.batch_decode(model(inputs.input_values).logits.argmax(-1))[0]


def hear(wave: torch.Tensor):
    """wav2vec2's `logits` and `hidden_states` for one stretch of speech."""
    return load(WAV2VEC2)[1](((wave - wave.mean()) / wave.std())[None], output_hidden_states=True)


def ctc_losses(logits: torch.Tensor, texts: Sequence[str]) -> torch.Tensor:
    """How unlikely wav2vec2 finds each text."""
    processor, scores = load(WAV2VEC2)[0], logits.log_softmax(-1)
    # It ends every word with a space, the last one too.
    spelled = [re.sub("[^A-Z']+", " ", f"{text.upper()} ").lstrip() for text in texts]
    labels = [processor.tokenizer(text).input_ids for text in spelled]
    return torch.nn.functional.ctc_loss(
        scores.transpose(0, 1).expand(-1, len(texts), -1),
        torch.tensor([label for each in labels for label in each]),
        [scores.shape[1]] * len(texts),
        [len(each) for each in labels],
        reduction="none",
    )


def plain(text: str) -> str:
    """Lower-case words with numbers written out. Homophones still count as errors."""
    text = re.sub(r"\d+", lambda digits: f" {num2words(int(digits[0]))} ", text.lower())
    return " ".join(re.findall(r"[a-z]+", text.replace("'", "")))


def word_errors_percent(said: Sequence[str], heard: Sequence[str]) -> float:
    return 100 * jiwer.wer([plain(text) for text in said], [plain(text) for text in heard])
