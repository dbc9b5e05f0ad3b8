"""Phrases are said whole and in turn, or else reported as not said."""

from functools import partial

import pytest

from glovetalk_ros.performer import perform
from glovetalk_ros.performer.speech_queue import MAX_WAITING, SpeechQueue
from glovetalk_ros.profiles import load_mapping
from glovetalk_ros.support.errors import GloveTalkError

FIRST, SECOND = "Please do not give me the morphine", "Thank you"


class Speaker:
    """A queue that is stepped at 100 Hz. `rows` are those that were played aloud."""

    def __init__(self, *texts):
        self.queue, self.now_s, self.rows = SpeechQueue(load_mapping("builtin")), 0.0, []
        self.said = [self.queue.add(text, partial(perform, text)) for text in texts]

    def run(self, duration_s, problem="", pedal_down=False):
        for _ in range(round(100 * duration_s)):
            self.now_s += 0.01
            moment = self.queue.step(self.now_s, problem, pedal_down)
            if moment and not moment.hushed:
                self.rows.append(moment.row)
        return moment

    @property
    def states(self):
        return [each.state for each in self.said]


def first_burst_row():
    return 100 * perform(FIRST, load_mapping("builtin")).segments[0].end_s - 5


def test_each_phrase_is_played_whole_in_its_turn_and_its_text_is_then_forgotten():
    speaker = Speaker(FIRST, SECOND)
    speaker.run(0.5)
    assert speaker.states == ["speaking", "waiting"]
    assert speaker.run(10) is None
    first, second = (round(100 * each.duration_s) for each in speaker.said)
    assert speaker.rows == [*range(speaker.rows[0], first), *range(second)]
    assert speaker.rows[0] < first_burst_row()
    assert [(each.state, each.text) for each in speaker.queue.utterances()] == [("said", "")] * 2


def test_one_phrase_can_be_removed_and_all_can_be_cleared():
    speaker = Speaker(FIRST, SECOND, SECOND)
    speaker.run(0.5)
    speaker.queue.remove(speaker.said[0].id)
    speaker.run(0.1)
    assert speaker.states == ["stopped", "speaking", "waiting"]
    speaker.queue.clear()
    speaker.rows.clear()
    speaker.run(1)
    assert (speaker.states, speaker.rows) == (["stopped"] * 3, [])


def test_a_phrase_waits_until_it_can_be_heard_and_then_starts_at_its_start():
    speaker = Speaker(FIRST)
    speaker.run(2, "the synthesizer does not answer")
    assert (speaker.states, speaker.rows) == (["paused"], [])
    speaker.run(0.1)
    assert speaker.rows[0] < first_burst_row()


def test_a_short_break_goes_back_to_a_words_start_and_a_long_one_ends_everything():
    speaker = Speaker(FIRST, SECOND)
    speaker.run(1)
    reached = speaker.rows[-1]
    speaker.rows.clear()
    speaker.run(0.3, "no device")
    speaker.run(0.3)
    assert speaker.rows[0] < reached - 20
    speaker.run(1.1, "no device")
    assert [(each.state, each.reason) for each in speaker.said] == [("failed", "no device")] * 2


def test_nothing_is_spoken_after_a_stall():
    speaker = Speaker(FIRST, SECOND)
    speaker.run(0.5)
    speaker.rows.clear()
    speaker.now_s += 10
    speaker.run(1)
    assert (speaker.states, speaker.rows) == (["failed"] * 2, [])


def test_with_the_players_timing_the_voice_stays_hushed_until_the_pedal_is_let_go():
    speaker = Speaker(SECOND)
    speaker.queue.keep_live(("timing",))
    speaker.run(3)
    assert speaker.rows == []
    assert speaker.run(3, pedal_down=True).hushed
    assert speaker.states == ["said"]
    assert speaker.run(0.02) is None


def test_a_pedal_that_stays_down_goes_on_to_the_next_phrase():
    speaker = Speaker(SECOND, SECOND)
    speaker.queue.keep_live(("timing",))
    assert speaker.run(5, pedal_down=True).hushed
    assert speaker.states == ["said", "said"]


def test_a_phrase_does_not_wait_for_the_pedal_for_ever():
    speaker = Speaker(SECOND)
    speaker.queue.keep_live(("timing",))
    speaker.run(31)
    speaker.run(1, pedal_down=True)
    assert (speaker.states, speaker.rows) == (["failed"], [])


def test_the_queue_has_a_limit():
    with pytest.raises(GloveTalkError, match="waiting already"):
        Speaker(*["a"] * (MAX_WAITING + 1))
