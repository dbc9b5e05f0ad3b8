"""A virtual microphone that carries the voice into calls, made in PulseAudio or PipeWire."""

import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from glovetalk_ros.rigs.rig import Rig
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.transport.discovery import domain_id

_ANSWER_S = 10
_SPEAKERS = ("", "pulse")


def sink_name(rig: Rig) -> str:
    """Each voice on the machine has its own, by a name that calling programs can remember."""
    parts = ["glovetalk", str(domain_id() or ""), *rig.namespace.split("/")]
    return "-".join(filter(None, parts))


def synthesizer_parameters(rig: Rig) -> dict[str, str]:
    output = _output(rig)
    if output.lower().endswith(".wav") and "wav" not in rig.parameters_of("synthesizer"):
        return {"output": "pulse", "wav": output}
    if output.lower() not in (*_SPEAKERS, "none"):
        raise GloveTalkError(
            f"microphone plays through the system's sound server, so leave out output:={output}"
        )
    return {"output": "pulse"}


def _output(rig: Rig) -> str:
    return str(rig.parameters_of("synthesizer").get("output", ""))


@contextmanager
def virtual_microphone(rig: Rig) -> Iterator[None]:
    """What is played into its sink also reaches the player's speaker, unless `output` says not."""
    sink, heard = sink_name(rig), _output(rig).lower() in _SPEAKERS
    _remove(sink)  # a launcher that was killed leaves its own behind
    monitor, title = f"{sink}.monitor", sink.replace("glovetalk", "Glove-Talk", 1)
    try:
        _pactl("load-module", "module-null-sink", f"sink_name={sink}", "rate=48000", "channels=1")
        _pactl(
            *("load-module", "module-remap-source", f"master={monitor}"),
            *(f"source_name={sink}_microphone", f"source_properties=device.description={title}"),
        )
        if heard and _pactl("get-default-sink").strip() != sink:  # or it would feed itself
            # If it could move, it would go on to play the room's real microphone.
            fixed = (f"source={monitor}", "source_dont_move=true")
            _pactl("load-module", "module-loopback", *fixed, "latency_msec=20")
        yield
    finally:
        with suppress(GloveTalkError):  # the server may have gone, and them with it
            _remove(sink)


def _remove(sink: str) -> None:
    marks = {f"sink_name={sink}", f"master={sink}.monitor", f"source={sink}.monitor"}
    for line in reversed(_pactl("list", "short", "modules").splitlines()):
        if marks.intersection(line.split()):
            _pactl("unload-module", line.split()[0])


def _pactl(*arguments: str) -> str:
    try:
        done = subprocess.run(
            ["pactl", *arguments], capture_output=True, errors="replace", timeout=_ANSWER_S
        )
    except FileNotFoundError:
        raise GloveTalkError(
            "microphone needs pactl: run 'sudo apt install pulseaudio-utils libasound2-plugins'"
        ) from None
    except subprocess.TimeoutExpired:
        raise GloveTalkError("microphone: the sound server does not answer") from None
    if done.returncode:
        cause = " ".join(done.stderr.split())
        raise GloveTalkError(f"microphone needs PulseAudio or PipeWire, and pactl says: {cause}")
    return done.stdout
