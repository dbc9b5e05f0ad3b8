"""Word errors of the quick key player in real Chromium, on the live graph, and of the same presses
played directly. It runs in real time and wants a quiet machine.
"""

import argparse
import tempfile
import time

from benchmarks import recognizers
from benchmarks.intelligibility import print_heading, report
from benchmarks.key_players import QUICK, Press
from benchmarks.sentences import sentences
from benchmarks.speakers import errors_for, speaker
from glovetalk_ros.console.keys import GLIDE_KEYS, SHAPE_KEYS, STOP_KEYS, VOWEL_KEYS
from test.console.browser import chromium, open_page, start_console
from test.live.graph import Graph

_KEYS = {name: key for name, (key, _) in (VOWEL_KEYS | GLIDE_KEYS | SHAPE_KEYS | STOP_KEYS).items()}
_PAUSE_S = 3.0  # longer than the articulator's memory of a phrase


def type_out(page, presses: list[Press]) -> None:
    """Two sounds that share a key cannot overlap, so the first is let go a little early."""
    events, keys = [], [_KEYS[press.key] for press in presses]
    for index, (key, (_, down_s, up_s)) in enumerate(zip(keys, presses, strict=True)):
        if index + 1 < len(keys) and keys[index + 1].lower() == key.lower():
            up_s = min(up_s, presses[index + 1].down_s - 0.02)
        events += [(down_s, True, key), (up_s, False, key)]
    start_s = time.monotonic()
    for at_s, down, key in sorted(events):
        if down and key.isupper():
            page.keyboard.down("Shift")
        time.sleep(max(start_s + at_s - time.monotonic(), 0))
        (page.keyboard.down if down else page.keyboard.up)(key)
        if down and key.isupper():
            page.keyboard.up("Shift")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sentences", default="own")
    parser.add_argument("--count", type=int, default=20)
    arguments = parser.parse_args()
    lines, clips = sentences(arguments.sentences)[: arguments.count], []
    with tempfile.TemporaryDirectory() as scratch, Graph(scratch) as graph, chromium() as browser:
        page = open_page(browser, start_console(graph))
        page.focus("#pad")
        for line in lines:
            start_s = graph.audio.now_s
            type_out(page, QUICK.presses(line, errors_for(line)))
            samples = graph.audio.samples(start_s, graph.audio.now_s + 0.5)
            clips.append(recognizers.at_listening_rate(samples, graph.audio.sample_rate))
            time.sleep(_PAUSE_S)
    print_heading(lines)
    report("in Chromium", lines, clips)
    report("directly", lines, list(map(speaker("keys-quick"), lines)))


if __name__ == "__main__":
    main()
