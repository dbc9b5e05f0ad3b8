"""OSC's packets, patterns and addresses, and a sender on a real port."""

import math
import os
import socket
from fnmatch import fnmatchcase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pythonosc.osc_bundle_builder import IMMEDIATELY, OscBundleBuilder
from pythonosc.osc_message_builder import build_msg

from glovetalk_ros.devices.osc import OscInput
from glovetalk_ros.devices.osc_controls import OscControls
from glovetalk_ros.devices.osc_packets import matches, parse, unpack
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, PAPER_JOINTS
from glovetalk_ros.support.errors import GloveTalkError
from test.devices.test_controllers import only
from test.devices.workbench import Listener, free_udp_address
from test.live.waiting import wait_for

seeded = settings(derandomize=True, deadline=None, max_examples=200)


def read_osc(controls, address, *values):
    message = parse(build_msg(address, list(values)).dgram)
    return controls.read(message.address, message.params)


def test_osc_addresses():
    controls = OscControls()
    assert read_osc(controls, "/glove/joints", *[0.5] * 22).joints == JOINTS
    assert read_osc(controls, "/glove/joints", *[0] * 10).joints == PAPER_JOINTS
    named = read_osc(controls, "/glove/joints", "ring_pip", 1.5, "Thumb_IP", 0)
    assert (named.joints, named.angles_rad) == (("ring_pip", "thumb_ip"), [1.5, 0])
    assert read_osc(controls, "/tracker/pose", 0.5, 0, 0.25).position_m == [0.5, 0, 0.25]
    assert read_osc(controls, "/tracker/pose", 0, 0, 0, 1, 0, 0, 0).orientation == [1, 0, 0, 0]
    assert read_osc(controls, "/contacts", 1, *[0] * 8).contacts == only("b")
    assert read_osc(controls, "/contacts/ch", True).contacts == only("b", "ch")
    assert read_osc(controls, "/Pedal", 1).pedal == 1
    assert read_osc(controls, "/pitch", 220).pitch_hz == 220


@pytest.mark.parametrize(
    ("message", "cause"),
    [
        (("/pedal", 127), "0 to 1"),
        (("/pedal", math.nan), "finite"),
        (("/pedal", "loud"), "numbers"),
        (("/contacts", 1), "9"),
        (("/glove/joints", "elbow", 1), "thumb_rotation"),
        (("/glove/joints", "ring_pip"), "numbers"),
        (("/volume", 1), "/pedal"),
    ],
)
def test_bad_osc_is_refused_by_name(message, cause):
    with pytest.raises(GloveTalkError, match=cause):
        read_osc(OscControls(), *message)


@pytest.mark.parametrize(
    ("pattern", "names"),
    {
        "/contacts/*": CONTACTS,
        "/*/?": "bdgjptk",
        "/contacts/[b-g]": "bdg",
        "/contacts/[!b-k]": "pt",
        "/contacts/[p-]": "p",
        "/c*s/{ch,ng,x}": ("ch", "ng"),
        "/contacts/*g": ("g", "ng"),
    }.items(),
)
def test_a_pattern_reaches_every_address_that_it_matches(pattern, names):
    reading = read_osc(OscControls(), pattern, 1)
    assert (reading.contacts, reading.pedal) == (only(*names), None)


def test_a_wildcard_passes_no_slash_and_skips_addresses_that_want_other_values():
    reading = read_osc(OscControls(), "/*", 0.5)
    assert (reading.pedal, reading.contacts) == (0.5, None)
    assert not matches("/" + "*?" * 90 + "x", "/" + "a" * 150)


@seeded
@given(
    st.lists(st.sampled_from(["a", "b", "*", "?", "[ac]", "[!a]", "[a-b]"]), max_size=5),
    st.text("abc", max_size=4),
)
def test_patterns_agree_with_the_shells(parts, name):
    assert matches("/" + "".join(parts), "/" + name) == fnmatchcase(name, "".join(parts))


def test_a_message_with_an_unknown_type_tag_is_discarded():
    with pytest.raises(GloveTalkError, match="type tag"):
        parse(build_msg("/pedal", [1.0, 0.0]).dgram.replace(b",ff", b",Qf"))


def test_a_rig_gives_a_surfaces_controls_their_jobs():
    jobs = ["/1/Fader1=pedal", "/xy=vowel", "/cc=across:127:0", "/hz=pitch", "/b=t", "/s=S", "/m=m"]
    controls = OscControls(jobs)
    assert read_osc(controls, "/1/fader1", 1.5).pedal == 1
    assert read_osc(controls, "/hz", 1).pitch_hz == 2 * read_osc(controls, "/hz", 0.5).pitch_hz
    assert read_osc(controls, "/b", 1).contacts == only("t")
    read_osc(controls, "/xy", 0.0, 0.75)
    assert controls.knobs == [-1, 0.5]
    read_osc(controls, "/cc", 0)
    assert controls.knobs == [1, 0.5]
    for address, value, shape in [("/s", 1, "S"), ("/m", 1, "M"), ("/m", 0, "S")]:
        read_osc(controls, address, value)
        assert controls.shape == shape


def test_a_surface_starts_at_rest_and_lets_its_pedal_up_when_it_falls_silent():
    address = free_udp_address()
    with Listener(guard_pedal=False) as listener, socket.socket(type=socket.SOCK_DGRAM) as sender:
        listener.run(OscInput(OscControls(["/f=pedal", "/hz=pitch"]), str(address[1]), 0.3))
        wait_for(lambda: listener.readings)
        assert (listener.readings[0].pedal, listener.readings[0].contacts) == (0, only())
        sender.sendto(bundle(build_msg("/hz", 0.5), build_msg("/f", 1.0)).dgram, address)
        wait_for(lambda: any(each.pedal for each in listener.readings))
        assert listener.wait_for_reading(lambda each: not each.pedal).pitch_hz
        sender.sendto(build_msg("/hz", 1.0).dgram, address)
        assert listener.wait_for_reading(lambda each: each.pitch_hz > 200).pedal == 0


def bundle(*contents):
    builder = OscBundleBuilder(IMMEDIATELY)
    for content in contents:
        builder.add_content(content)
    return builder.build()


NESTED = bundle(build_msg("/pedal", 1.0), bundle(build_msg("/pitch", 99)), build_msg("/x")).dgram


def test_osc_bundles_nest_and_one_with_a_negative_size_is_refused():
    assert [parse(each).address for each in unpack(NESTED)] == ["/pedal", "/pitch", "/x"]
    with pytest.raises(GloveTalkError, match="cut short"):
        unpack(NESTED[:16] + (-4).to_bytes(4, "big", signed=True))


@seeded
@given(st.integers(0, len(NESTED)), st.binary(max_size=8), st.integers(0, 8))
def test_damaged_osc_is_read_or_refused(place, garbage, lost):
    try:
        messages = unpack(NESTED[:place] + garbage + NESTED[place + lost :])
        parsed = map(parse, messages[:1])
        pedals = [OscControls().read(each.address, each.params).pedal for each in parsed]
    except GloveTalkError:
        return
    assert all(pedal is None or 0 <= pedal <= 1 for pedal in pedals)


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a socket to another account")
def test_another_accounts_packets_are_dropped():
    address = free_udp_address()
    with (
        Listener(guard_pedal=False) as listener,
        socket.socket(type=socket.SOCK_DGRAM) as own,
        socket.socket(type=socket.SOCK_DGRAM) as strangers,
    ):
        os.fchown(strangers.fileno(), 65534, -1)
        listener.run(OscInput(OscControls(), str(address[1])))
        listener.wait_for_problem("nothing is arriving")
        strangers.sendto(build_msg("/pedal", 1).dgram, address)
        own.sendto(build_msg("/pitch", 99).dgram, address)
        wait_for(lambda: listener.readings)
    assert {(each.pedal, each.pitch_hz) for each in listener.readings} == {(None, 99)}


def test_osc_waits_for_its_port_and_holds_its_state_for_a_while():
    with Listener(guard_pedal=False) as listener, socket.socket(type=socket.SOCK_DGRAM) as sender:
        with socket.socket(type=socket.SOCK_DGRAM) as squatter:
            squatter.bind(("127.0.0.1", 0))
            address = squatter.getsockname()
            listener.run(OscInput(OscControls(), str(address[1]), hold_s=1.0))
            listener.wait_for_problem(f"cannot listen on UDP 127.0.0.1:{address[1]}")
        listener.wait_for_problem("nothing is arriving")
        sender.sendto(b"not osc", address)
        sender.sendto(NESTED, address)
        wait_for(lambda: len(listener.readings) > 2)
        listener.wait_for_problem("nothing is arriving")
    assert {(each.pedal, each.pitch_hz) for each in listener.readings} == {(1, 99)}
    assert listener.sink.dropped == 2


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: OscInput(OscControls(), "loud"), "9000"),
        (lambda: OscInput(OscControls(), "70000"), "9000"),
        (lambda: OscInput(OscControls(), hold_s=math.nan), "hold_s"),
        (lambda: OscControls(["/1/fader1"]), "like /1/fader1=pedal"),
        (lambda: OscControls(["/a=pedal:0"]), "like /1/fader1=pedal"),
        (lambda: OscControls(["/a*=pedal"]), "like /1/fader1=pedal"),
        (lambda: OscControls(["/a=volume"]), "pedal, pitch"),
        (lambda: OscControls(["/a=pedal", "/A=pitch"]), "two jobs"),
    ],
)
def test_bad_controller_settings_are_refused_by_name(make, cause):
    with pytest.raises(GloveTalkError, match=cause):
        make()
