"""Checks of this machine's sound devices and input devices. None of them makes a sound."""

import ctypes
import importlib.util
import os
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from serial.tools.list_ports import comports

from glovetalk_ros.devices.extras import install_command
from glovetalk_ros.devices.hand_model import REMEDY, has_model, model_folder
from glovetalk_ros.devices.midi_port import midi_library
from glovetalk_ros.doctor.finding import Finding, Verdict
from glovetalk_ros.voice.sound_device import PREFERRED_RATE_HZ, NoSoundDeviceError, SoundDevice

NOTICEABLE_LATENCY_S = 0.02
DEVICES = Path("/dev")


def sound(output: str) -> Iterator[Finding]:
    """Open the device as the synthesizer would, to learn the latency that it grants."""
    device = SoundDevice(output)
    never_called = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: 0)
    try:
        name, rate_hz = device.find()["name"], device.rate_for(PREFERRED_RATE_HZ)
        address = ctypes.cast(never_called, ctypes.c_void_p).value or 0
        with closing(device.open(rate_hz, address, 0)) as stream:
            latency_s = stream.latency
    except NoSoundDeviceError as error:
        remedy = "plug in a sound device or start the sound server; output:=browser needs neither"
        yield Finding(Verdict.FAILURE, str(error), remedy)
        return
    text = f"{name} grants {latency_s * 1000:.1f} ms at {rate_hz} Hz"
    if latency_s > NOTICEABLE_LATENCY_S:
        remedy = "you will feel that: use JACK, PipeWire or the card itself, and avoid Bluetooth"
        yield Finding(Verdict.WARNING, text, remedy)
    else:
        yield Finding(Verdict.OK, text)
    import sounddevice

    names = [each["name"] for each in sounddevice.query_devices() if each["max_output_channels"]]
    yield Finding(Verdict.OK, f"output:= can choose from: {', '.join(names)}")


def access(path: Path, description: str) -> Finding:
    """Whether this user may use a device. It is not opened, since that restarts an Arduino."""
    text = f"{path}: {description}"
    if os.access(path, os.R_OK | os.W_OK):
        return Finding(Verdict.OK, text)
    group = path.group()
    remedy = f"run `sudo usermod -aG {group} $USER`, then log in again"
    if group == "root":
        remedy = f"run `sudo chown $USER {path}`, and add a udev rule to make that last"
    return Finding(Verdict.FAILURE, f"{text}: no permission", remedy)


def serial_ports() -> Iterator[Finding]:
    # Numbered names follow the order of plugging in; these do not.
    lasting = {str(link.resolve()): link for link in DEVICES.glob("serial/by-id/*")}
    ports = sorted(comports())
    for port in ports:
        finding = access(lasting.get(port.device, Path(port.device)), port.description)
        if port.vid is None and finding.verdict is Verdict.FAILURE:  # built in, and seldom used
            finding = Finding(Verdict.ABSENT, finding.text, finding.remedy)
        yield finding
    if not ports:
        remedy = "the paper and diy rigs need them: plug the devices in, or try emulate:=true"
        yield Finding(Verdict.ABSENT, "no serial ports", remedy)


def cameras() -> Iterator[Finding]:
    paths = sorted(DEVICES.glob("video[0-9]*"))
    findings = [access(path, "a camera") for path in paths]
    if not paths:
        yield Finding(Verdict.ABSENT, "no camera", "the webcam and diy rigs need one: plug it in")
    missing = _missing_library("cv2", "webcam") or _missing_library("ai_edge_litert", "webcam")
    if not missing and not has_model():
        missing = Finding(Verdict.ABSENT, f"no hand model in {model_folder()}", REMEDY)
    if missing:
        yield from (*findings, missing)
    elif any(finding.verdict is Verdict.FAILURE for finding in findings):
        yield from findings
    elif paths:
        from glovetalk_ros.devices.webcam import gives_pictures

        # Many cameras have a second device that carries no pictures.
        working = [path for path in paths if gives_pictures(path)]
        yield from (Finding(Verdict.OK, f"{path} gives pictures") for path in working)
        if not working:
            remedy = "close the program that is using it (a running webcam rig counts)"
            yield Finding(Verdict.FAILURE, "no camera gives pictures", remedy)


def gamepads() -> Iterator[Finding]:
    if missing := _missing_library("sdl2", "gamepad"):
        yield missing
        return
    from glovetalk_ros.devices.local_gamepad import LocalGamepad

    if LocalGamepad().poll():
        yield Finding(Verdict.OK, "a gamepad is plugged in")
    else:
        remedy = "the gamepad rig needs one: plug it in; if it is, join the group `input`"
        yield Finding(Verdict.ABSENT, "no gamepad", remedy)


def midi_inputs() -> Iterator[Finding]:
    if missing := _missing_library("supriya_midi", "midi"):
        yield missing
    elif not (DEVICES / "snd/seq").exists():
        remedy = "for MIDI, run `sudo modprobe snd-seq`, or use JACK with midi.system:=jack"
        yield Finding(Verdict.ABSENT, "no ALSA sequencer", remedy)
    elif (finding := access(DEVICES / "snd/seq", "the sequencer")).verdict is not Verdict.OK:
        yield finding
    else:
        names = midi_library().list_ports()
        yield Finding(Verdict.OK, f"inputs: {', '.join(names) or 'none'}")


def _missing_library(module: str, extra: str) -> Finding | None:
    if importlib.util.find_spec(module):
        return None
    remedy = f"for the {extra} driver, {install_command(extra)}"
    return Finding(Verdict.ABSENT, f"{module} is not installed", remedy)
