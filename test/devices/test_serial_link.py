"""Every serial driver against its emulator, over a pseudo-terminal."""

import time
from dataclasses import replace

import pytest

from glovetalk_ros.devices.emulators import port
from glovetalk_ros.devices.emulators.firmata import FirmataEmulator
from glovetalk_ros.devices.firmata import Firmata
from glovetalk_ros.devices.polhemus import Polhemus
from glovetalk_ros.devices.readings import Reading, ReadingSink
from glovetalk_ros.support.errors import GloveTalkError
from test.devices.workbench import MODELS, PLAYING, RESTING, Wire, Workbench, shows
from test.live.waiting import wait_for


@pytest.fixture(params=MODELS)
def bench(request, tmp_path):
    with Workbench(request.param, tmp_path) as bench:
        bench.model = request.param
        yield bench


def test_a_device_may_come_late_and_be_unplugged(bench):
    bench.connect()
    bench.wait_for_problem("does not exist")
    for _ in range(2):
        bench.plug()
        bench.play(RESTING)
        bench.play(PLAYING)
        assert not bench.sink.problem
        bench.pose = RESTING
        bench.unplug()
        bench.wait_for_problem("does not exist")


def test_a_device_that_was_left_streaming(bench):
    bench.pose = replace(PLAYING, pedal=0.0)
    bench.plug(Wire(bench.model).emulator)
    bench.connect()
    wait_for(lambda: len(bench.readings) > 10)
    assert all(shows(reading, bench.pose) for reading in bench.readings)


def test_a_device_that_restarts_on_a_port_that_stays(bench):
    bench.plug()
    bench.connect()
    bench.play(RESTING)
    restarted = bench.make_emulator()
    bench.port.emulator = restarted
    bench.port.write(restarted.boot_text)
    wait_for(lambda: restarted.streaming)
    bench.play(RESTING)
    assert all(shows(reading, RESTING) for reading in bench.readings)


@pytest.mark.parametrize("streaming", [False, True])
def test_a_wrong_baud_rate_is_named(bench, streaming):
    bench.plug(Wire(bench.model).emulator if streaming else None)
    bench.connect(baud=9600)
    problem = bench.wait_for_problem("probably wrong" if streaming else "9600 baud")
    assert "9600 baud" in problem
    assert "baud rate" in problem
    assert not bench.readings


def test_a_tracker_with_no_receiver_on_our_station_is_not_blamed_on_the_baud_rate(tmp_path):
    with Workbench("patriot", tmp_path) as bench:
        bench.make_protocol = lambda: Polhemus(station=2)
        bench.plug()
        bench.connect()
        bench.wait_for_problem("answers, but sends nothing usable")


def test_an_interface_unit_with_no_glove(tmp_path):
    with Workbench("cyberglove-18", tmp_path) as bench:
        bench.plug()
        bench.port.emulator.answers[b"?G"] = b"\x01"
        bench.connect()
        bench.wait_for_problem("not plugged into its interface unit")


def test_a_slow_publisher_skips_to_the_newest_record(tmp_path):
    with Workbench("liberty", tmp_path) as bench:
        bench.sink = ReadingSink(lambda reading: (bench.readings.append(reading), time.sleep(0.1)))
        bench.plug()
        bench.connect()
        wait_for(lambda: len(bench.readings) > 5)
        before = len(bench.readings)
        bench.play(PLAYING)
        assert len(bench.readings) - before < 10  # in order, over a hundred would come first


def test_a_pedal_found_pressed_is_silent_until_it_moves(tmp_path):
    with Workbench("firmata", tmp_path) as bench:
        bench.connect()
        for _ in range(2):
            bench.pose = replace(RESTING, pedal=1.0)
            bench.readings.clear()
            bench.plug()
            wait_for(lambda: len(bench.readings) > 10)
            assert not any(reading.pedal for reading in bench.readings)
            assert bench.sink.pedal.is_held_silent
            bench.play(RESTING, pedal=0.7)
            bench.unplug()
            bench.wait_for_problem("does not exist")


@pytest.mark.parametrize("pedal", [0.0, 0.5])
def test_stray_bytes_that_spell_a_pedal_start_no_sound(tmp_path, pedal):
    with Workbench("firmata", tmp_path) as bench:
        bench.pose = replace(RESTING, pedal=pedal)
        bench.plug()
        bench.connect()
        for stray in ("E0 7F 07", "E0 00 00", "E0 00 06"):
            count = len(bench.readings)
            wait_for(lambda count=count: len(bench.readings) > count + 5)
            bench.port.write(bytes.fromhex(stray))
        wait_for(lambda: len(bench.readings) > count + 12)
        assert not any(reading.pedal for reading in bench.readings)


def test_a_press_is_confirmed_without_waiting_for_the_next_sample(tmp_path):
    with Workbench("firmata", tmp_path) as bench:
        bench.plug()
        bench.connect()
        wait_for(lambda: len(bench.readings) > 5)
        board, pressed = bench.port.emulator, replace(RESTING, pedal=1.0)
        once = [board.sample(pressed)]

        def sample(_pose):
            board.obey = lambda command, _: type(board).obey(board, command, pressed)
            return once.pop() if once else b"\x90\x7c\x01"

        board.sample = sample
        wait_for(lambda: any(reading.pedal for reading in bench.readings))


@pytest.mark.parametrize("describes_pins", [True, False])
@pytest.mark.parametrize(
    ("settings", "cause"),
    [({"pedal_pin": 14}, "no analog input A14"), ({"contact_pins": range(9)}, "serial line")],
)
def test_a_pin_that_the_board_lacks_is_named(tmp_path, settings, cause, describes_pins):
    with Workbench("firmata", tmp_path) as bench:
        bench.make_protocol = lambda: Firmata(**settings)
        bench.plug()
        if not describes_pins:
            bench.port.emulator._describe_pins = lambda _: b""
        bench.connect()
        bench.wait_for_problem(cause)


def test_a_12_bit_board_is_scaled_or_named(tmp_path):
    with Workbench("firmata", tmp_path) as bench:
        bench.plug(FirmataEmulator(bits=12))
        bench.connect()
        bench.play(RESTING)
        bench.play(PLAYING)
        bench.port.emulator.claimed_bits = 10
        bench.port.write(FirmataEmulator.boot_text)
        bench.wait_for_problem("12-bit")


@pytest.mark.parametrize("model", ["lucidgloves", "firmata"])
def test_boot_text_and_then_silence_is_not_a_wrong_baud_rate(tmp_path, model):
    with Workbench(model, tmp_path) as bench:
        bench.plug()
        bench.port.emulator.receive = bench.port.emulator.sample = lambda *_: b""
        bench.connect()
        bench.wait_for_problem("answers on")
        problems = []
        bench.sink.lose = problems.append
        bench.port.write(b"rst:0x1 (POWERON_RESET),boot:0x13 (SPI_FAST_FLASH_BOOT)\r\n")
        wait_for(lambda: len(problems) > 2)
    assert "start-up text" in problems[2]
    assert not any("probably wrong" in problem for problem in problems)


def test_catching_up_keeps_fresh_presses_and_forgets_stale_ones():
    released, pressed = (False,) * 9, (True,) * 9
    backlog = [Reading(contacts=each) for each in (released, pressed, pressed, released)]
    for age_s, expected in ((0.01, [released, pressed, released]), (1.0, [released])):
        sent = []
        ReadingSink(sent.append).send_newest([*backlog, Reading(pedal=0.0)], age_s)
        assert [reading.contacts for reading in sent] == expected
        assert sent[-1].pedal == 0.0


def test_two_drivers_cannot_share_a_port(tmp_path):
    with Workbench("fastrak", tmp_path) as first, Workbench("fastrak", tmp_path) as second:
        first.plug()
        first.connect()
        first.play(RESTING)
        second.connect()
        second.wait_for_problem("in use by another program")
        first.play(PLAYING)


def test_an_ordinary_file_is_neither_a_port_nor_replaced_by_one(tmp_path):
    with Workbench("fastrak", tmp_path) as bench:
        bench.path.write_text("notes")
        bench.connect()
        bench.wait_for_problem("as a serial port")
        with pytest.raises(GloveTalkError, match="something else is there"):
            port.VirtualPort(bench.make_emulator(), bench.path)
    assert bench.path.read_text() == "notes"
