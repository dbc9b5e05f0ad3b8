"""Bytes in, readings out. The literal records are laid out by hand from the makers' formats."""

import math
import struct
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from benchmarks.outside_data import needs, outside
from glovetalk_ros.devices import cyberglove, lucidgloves
from glovetalk_ros.devices.cyberglove import CyberGlove
from glovetalk_ros.devices.firmata import Firmata
from glovetalk_ros.devices.lucidgloves import LucidGloves
from glovetalk_ros.devices.pedal import Travel
from glovetalk_ros.devices.polhemus import Polhemus
from glovetalk_ros.devices.protocol import MAX_RECORD_BYTES, Damage, NotReadyError
from glovetalk_ros.devices.readings import Reading
from glovetalk_ros.model.sensors import JOINTS
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.fingers import whole_finger_shapes
from test.devices.workbench import MODELS, PLAYING, RESTING, Pose, Wire, shows

seeded = settings(derandomize=True, deadline=None, max_examples=40)
every_model = pytest.mark.parametrize("model", MODELS)
poses = st.builds(
    Pose,
    st.sampled_from(list(whole_finger_shapes().values())),
    st.tuples(*[st.floats(-3, 3)] * 3).map(np.array),
    st.lists(st.booleans(), min_size=9, max_size=9),
    st.floats(0, 1),
)


@every_model
@settings(seeded, max_examples=8)
@given(st.lists(poses, min_size=2, max_size=4))
def test_a_stream_cut_at_any_point_gives_the_same_readings(model, played):
    wire, stream, expected = Wire(model), b"", []
    for pose in played:
        # A Firmata board's release is believed when it is repeated, or has stood for a while.
        record = b"".join(wire.record(pose) for _ in range(3 if model == "firmata" else 1))
        stream += record
        expected += wire.readings(record)
        assert shows(expected[-1], pose)
    for cut in range(len(stream)):
        assert Wire(model).readings(stream[:cut], stream[cut:]) == expected
    assert Wire(model).readings(*(bytes([byte]) for byte in stream)) == expected


@every_model
@seeded
@given(poses, st.binary(min_size=1, max_size=80), st.integers(0, 60))
def test_garbage_gives_no_false_reading_and_the_stream_recovers(model, pose, garbage, place):
    wire = Wire(model)
    wire.readings(wire.record(pose))
    record = wire.record(pose)
    if model == "firmata":  # three bytes can spell a whole message, which nothing could detect
        garbage = garbage.translate(None, b"\x90\x91\xe0\xf9")
    if model == "lucidgloves":  # and so could a digit more in a number
        garbage += b"?"
    place %= len(record)
    readings = wire.readings(record[:place] + garbage + record[place:] + record * 3)
    assert len(readings) >= 2
    assert all(shows(reading, pose) for reading in readings)


@every_model
def test_a_record_that_loses_its_head_or_its_tail_gives_no_false_reading(model):
    wire = Wire(model)
    wire.readings(wire.record(PLAYING))
    record = wire.record(PLAYING)
    for cut in range(1, len(record)):
        for torn in (record[:cut], record[cut:], record[: cut - 1] + record[-1:]):
            readings = wire.readings(torn + record * 3)
            assert len(readings) >= 2
            assert all(shows(reading, PLAYING) for reading in readings), torn


@every_model
def test_endless_noise_is_not_kept(model):
    protocol = Wire(model).protocol
    for _ in range(20):
        assert not [item for item in protocol.feed(b"7" * 4096) if isinstance(item, Reading)]
    assert len(protocol._rest) <= MAX_RECORD_BYTES


def cyberglove_record(counts, trailing=b"\x81"):
    return b"S" + bytes(counts) + trailing + b"\x00"


@needs("hands")
def test_real_hands_come_through_exactly_and_rows_with_a_zero_are_dropped():
    files = sorted(outside("hands").glob("*.csv"))
    rows = np.vstack(
        [np.loadtxt(f, int, delimiter=",", skiprows=1, usecols=range(1, 23)) for f in files]
    )
    items = CyberGlove().feed(b"".join(cyberglove_record(row.tolist()) for row in rows))
    angles_rad = [item.angles_rad for item in items if isinstance(item, Reading)]
    has_zero = (rows == 0).any(axis=1)
    assert has_zero.any()
    assert (rows == ord("S")).any()
    assert np.allclose(cyberglove.to_counts(angles_rad, JOINTS), rows[~has_zero], atol=1e-9)
    assert sum(isinstance(item, Damage) for item in items) == has_zero.sum()


def test_an_18_sensor_glove_lacks_the_fingertip_joints():
    record = bytes.fromhex("53 76 7E 7D 80 4B 41 3F 3F 80 4D 43 77 47 5F 53 4C 87 54 81 00")
    (reading,) = CyberGlove(18).feed(record)
    counts = dict(
        zip(reading.joints, cyberglove.to_counts(reading.angles_rad, reading.joints), strict=True)
    )
    assert not any(name.endswith("_dip") for name in counts)
    assert counts["middle_mcp"] == pytest.approx(0x3F)
    assert counts["ring_mcp"] == pytest.approx(0x4D)
    assert counts["wrist_yaw"] == pytest.approx(0x54)


@pytest.mark.parametrize(
    ("trailing", "cause"),
    [(b"\x80", "not plugged"), (b"\x81eg", "not plugged"), (b"\x81 es", "baud")],
)
def test_a_cyberglove_that_reports_an_error_gives_no_reading(trailing, cause):
    items = CyberGlove().feed(cyberglove_record([100] * 22, trailing) * 20)
    assert all(item.reported and cause in item.reason for item in items)


def test_a_cyberglove_status_of_zero_is_not_taken_for_a_glove_that_sends_none():
    items = CyberGlove().feed(cyberglove_record([100] * 22, b"\x00") * 20)
    assert all(isinstance(item, Damage) for item in items)


@pytest.mark.parametrize("trailing", [b"\x81\x05\x06", b""])
def test_other_cyberglove_records_are_accepted_once_they_repeat(trailing):
    items = CyberGlove().feed(cyberglove_record([100] * 22, trailing) * 12)
    assert isinstance(items[0], Damage)
    assert isinstance(items[-1], Reading)


def test_fastrak_fields_that_touch_are_cut_by_width_and_turned_to_our_axes():
    (reading,) = Polhemus().feed(b"01   12.50  -3.25 -10.00-135.50   4.00-179.99\r\n")
    assert reading.position_m == pytest.approx((0.125, 0.0325, 0.10))
    flip = Rotation.from_euler("x", 180, degrees=True)
    theirs = Rotation.from_euler("ZYX", (-135.5, 4.0, -179.99), degrees=True)
    assert (Rotation.from_quat(reading.orientation).inv() * flip * theirs * flip).magnitude() < 1e-9
    (spaced,) = Polhemus().feed(b"01 + 12.50-  3.25-010.00-135.50   4.00-179.99\r\n")
    assert spaced == reading


def test_only_the_chosen_station_is_read_and_faults_are_named():
    line = b"0%d%s  12.50  -3.25 -10.00   0.00   0.00   0.00\r\n"
    assert Polhemus().feed(line % (2, b" ")) == []
    assert isinstance(Polhemus(station=2).feed(line % (2, b" "))[0], Reading)
    assert isinstance(Polhemus().feed(line % (1, b"x"))[0], Reading)
    assert "nearer the source" in Polhemus().feed(line % (1, b"k"))[0].reason
    assert isinstance(Polhemus().feed(b"2 E*ERROR*Q*ERROR* EC-99\r\n")[0], Damage)


def test_binary_records_may_hold_a_line_ending_but_no_impossible_number():
    def record(x_cm):
        return b"PA\x01C\x00\x00\x1a\x00" + struct.pack("<6f", x_cm, 1, 2, 0, 0, 0) + b"\r\n"

    (awkward_cm,) = struct.unpack("<f", b"\r\n\x48\x41")
    (reading,) = Polhemus(binary=True).feed(record(awkward_cm))
    assert reading.position_m == pytest.approx((awkward_cm / 100, -0.01, -0.02))
    for x_cm in (math.nan, math.inf, 1e20):
        assert isinstance(Polhemus(binary=True).feed(record(x_cm))[0], Damage)


@pytest.mark.parametrize(
    "line",
    [
        b"A0B4095C0D0E0F2047G2051P3706IJ\n",
        b"E0D0C0B4095A0(AB)0(BB)2000(AAA)5\r\n",
        b"0&4095&0&0&0&2047&2051&0&1&1&0&0&0\n",
    ],
)
def test_lucidgloves_lines(line):
    glove = LucidGloves()
    (reading,) = glove.feed(b"Z(ZV)5\n" + line)
    bent = {name: rad for name, rad in zip(reading.joints, reading.angles_rad, strict=True) if rad}
    assert bent == lucidgloves.FIST_RAD[1]
    assert glove.reply() == b"\n\n"
    assert glove.reply() == b""


def test_lucidgloves_boot_text_and_a_wrong_scale_give_no_reading():
    boot = b"rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\nA1B2C3D4\nBAD CAFE 12345\n"
    assert all(isinstance(item, Damage) for item in LucidGloves().feed(boot))
    assert "full_scale" in LucidGloves(1023).feed(b"A0B4095C0D0E0\n")[0].reason


def test_firmata_contacts_wait_for_every_port():
    board = Firmata(travel=Travel(0, 1023))
    assert board.feed(bytes.fromhex("90 7C 01")) == []
    first, closed, pedal = board.feed(bytes.fromhex("91 07 00 F0 71 41 00 F7 90 74 01 E0 64 04"))
    assert first.contacts == (False,) * 9
    assert closed.contacts == (False, True, *[False] * 7)
    assert pedal == replace(closed, pedal=612 / 1023)
    with pytest.raises(NotReadyError):
        board.feed(bytes.fromhex("F9 02 05"))


def test_switches_do_not_keep_a_pedal_alive_whose_own_messages_are_torn():
    wire = Wire("firmata")
    assert wire.readings(wire.record(PLAYING))[-1].pedal > 0.5
    readings = wire.readings(bytes.fromhex("E0 00 90 7C 01 91 07 00"))
    assert [reading.pedal for reading in readings] == [None, None]


def test_lucidgloves_splay_keys_may_lack_their_digits():
    (reading,) = LucidGloves().feed(b"A0B4095C0D0E0F2047G2051P0(AB)(BB)(CB)(DB)(EB)\n")
    assert dict(zip(reading.joints, reading.angles_rad, strict=True))["index_mcp"] == 1.4


def test_a_lost_firmata_release_is_asked_for_again():
    wire = Wire("firmata")
    wire.readings(wire.record(PLAYING))
    wire.record(RESTING)
    wire.readings(*(wire.record(RESTING) for _ in range(20)))
    wire.answers(RESTING)
    assert shows(wire.answers(RESTING)[-1], RESTING)


def test_stray_bytes_do_not_release_a_firmata_contact():
    wire = Wire("firmata")
    wire.readings(wire.record(PLAYING))
    readings = wire.readings(bytes.fromhex("91 07 00")) + wire.answers(PLAYING)
    readings += wire.readings(*(wire.record(PLAYING) for _ in range(5)))
    assert all(shows(reading, PLAYING) for reading in readings)


def test_wider_firmata_ends_admit_the_counts_beyond_them():
    (reading,) = Firmata(travel=Travel(160, 3932)).feed(bytes.fromhex("E0 7F 1F"))
    assert reading.pedal == 1


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Polhemus(station=0), "station"),
        (lambda: Polhemus(hemisphere="up"), "above"),
        (lambda: LucidGloves(0), "full_scale"),
        (lambda: Firmata(contact_pins=[2] * 9), "nine different"),
        (lambda: Firmata(pedal_pin=16), "pedal_pin"),
        (lambda: Travel(5, 5), "differ"),
        (lambda: Travel(0, math.nan), "differ"),
        (lambda: Travel(0, math.inf), "differ"),
    ],
)
def test_bad_settings_are_refused_by_name(make, cause):
    with pytest.raises(GloveTalkError, match=cause):
        make()
