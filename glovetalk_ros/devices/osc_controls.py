"""OSC messages as readings: at the topics' own addresses, or at those that a rig gives a job."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from glovetalk_ros.devices.cyberglove import JOINTS_BY_COUNT
from glovetalk_ros.devices.osc_packets import matches
from glovetalk_ros.devices.pedal import PedalKind, Travel
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.mapping.model import Reach
from glovetalk_ros.model.sensors import CONSONANTS, CONTACTS, JOINTS, LEVEL, PAPER_JOINTS, VOWEL
from glovetalk_ros.support.errors import GloveTalkError, choose

UNNAMED_JOINTS = {**JOINTS_BY_COUNT, len(PAPER_JOINTS): PAPER_JOINTS}
ADDRESSES = (
    *("/glove/joints", "/tracker/pose", "/pedal", "/pitch", "/contacts"),
    *(f"/contacts/{name}" for name in CONTACTS),
)
KNOBS = {"across": (0,), "forward": (1,), "vowel": (0, 1)}
JOBS = ("pedal", "pitch", *KNOBS, *CONTACTS, *CONSONANTS)
FADER_OCTAVES = 2.0


class AddressJob(NamedTuple):
    name: str
    travel: Travel


def read_jobs(entries: Sequence[str]) -> dict[str, AddressJob]:
    """By address, from entries such as `/1/fader1=pedal` or `/knob=across:0:127`."""
    jobs: dict[str, AddressJob] = {}
    for entry in entries:
        address, _, job = (part.strip() for part in entry.lower().rpartition("="))
        name, *ends = job.split(":")
        try:
            low, high = map(float, ends or (0, 1))
        except ValueError:
            address = ""
        if not address.startswith("/") or set(address) & set(" #*,?[]{}="):
            raise GloveTalkError(
                f"addresses must each be like /1/fader1=pedal or /knob=pedal:0:127, not {entry!r}"
            )
        if address in jobs:
            raise GloveTalkError(f"addresses gives {address} two jobs")
        jobs[address] = AddressJob(choose(f"job for {address}", name, JOBS), Travel(low, high))
    return jobs


class OscControls:
    """It remembers the contacts, which may be sent one by one, and where each fader was left."""

    def __init__(self, addresses: Sequence[str] = ()) -> None:
        self.jobs = read_jobs(addresses)
        self.knobs = [0.0, 0.0]  # across the vowel map and forward, from -1 to 1
        self._addresses = dict.fromkeys([*self.jobs, *ADDRESSES])
        self._shapes = [VOWEL]
        self.open_contacts()

    @property
    def shape(self) -> str:
        return self._shapes[-1]

    def open_contacts(self) -> None:
        self._contacts = dict.fromkeys(CONTACTS, False)

    def read(self, pattern: str, values: Sequence[Any]) -> Reading:
        """What a message says to every address that it matches and has the right values for."""
        pattern = pattern.lower()
        found = [pattern] if pattern in self._addresses else []
        found = found or [each for each in self._addresses if matches(pattern, each)]
        if not found:
            raise GloveTalkError(
                f"the OSC address {pattern!r} has no job: give it one in `addresses`, "
                f"or send to {', '.join(ADDRESSES[:5])}"
            )
        reading, refusals = Reading(), []
        for address in found:
            try:
                reading = self._read_at(address, values).over(reading)
            except GloveTalkError as error:
                refusals.append(error)
        if len(refusals) == len(found):
            raise refusals[0]
        return reading

    def _read_at(self, address: str, values: Sequence[Any]) -> Reading:
        if job := self.jobs.get(address):
            numbers = _numbers(address, values, (2 if job.name == "vowel" else 1,))
            return self._do(job.name, [job.travel.depression(each) for each in numbers])
        if address == "/glove/joints":
            return _glove(values)
        if address == "/tracker/pose":
            pose = _numbers(address, values, (3, 7))
            return Reading(position_m=pose[:3], orientation=pose[3:] or LEVEL)
        if address == "/pitch":
            return Reading(pitch_hz=_numbers(address, values, (1,))[0])
        if address == "/pedal":
            (depression,) = _numbers(address, values, (1,))
            if not 0 <= depression <= 1:
                raise GloveTalkError(f"/pedal takes a number from 0 to 1, not {depression:g}")
            return Reading(pedal=depression, pedal_kind=PedalKind.GESTURE)
        names = CONTACTS if address == "/contacts" else (address.removeprefix("/contacts/"),)
        return self._press(names, _numbers(address, values, (len(names),)))

    def _do(self, job: str, shares: Sequence[float]) -> Reading:
        if job == "pedal":
            return Reading(pedal=shares[0], pedal_kind=PedalKind.VOLUME)
        if job == "pitch":
            octaves = FADER_OCTAVES * (shares[0] - 0.5)
            return Reading(pitch_hz=Reach().neutral_pitch_hz * 2**octaves)
        if job in CONTACTS:
            return self._press([job], shares)
        if job in KNOBS:
            for axis, share in zip(KNOBS[job], shares, strict=True):
                self.knobs[axis] = 2 * share - 1
        else:
            self._shapes = [each for each in self._shapes if each != job]
            self._shapes += [job] * (shares[0] >= 0.5)
        return Reading()

    def _press(self, names: Sequence[str], values: Sequence[float]) -> Reading:
        self._contacts.update(zip(names, (value >= 0.5 for value in values), strict=True))
        return Reading(contacts=tuple(self._contacts.values()))


def _glove(values: Sequence[Any]) -> Reading:
    if values and isinstance(values[0], str):
        names = tuple(choose("joint", str(name)[:100], JOINTS) for name in values[::2])
        return Reading(names, _numbers("/glove/joints", values[1::2], (len(names),)))
    angles_rad = _numbers("/glove/joints", values, tuple(UNNAMED_JOINTS))
    return Reading(UNNAMED_JOINTS[len(angles_rad)], angles_rad)


def _numbers(address: str, values: Sequence[Any], counts: tuple[int, ...]) -> list[float]:
    finite = all(isinstance(value, int | float) and abs(value) < 1e30 for value in values)
    if len(values) not in counts or not finite:
        raise GloveTalkError(f"{address} takes {' or '.join(map(str, counts))} finite numbers")
    return [float(value) for value in values]
