"""A simulated newcomer: a small reach, a tracker turned askew, and shapes of their own."""

import re

import numpy as np

from glovetalk_ros.model.sensors import CONSONANTS, JOINTS, VOWEL
from glovetalk_ros.training.calibration import PROMPTS
from glovetalk_ros.training.guidance import LiveInputs
from glovetalk_ros.training.inputs import FINGERS, finger_of

DIRECTIONS = {
    "left": (-1, 0, 0),
    "right": (1, 0, 0),
    "far": (0, 1, 0),
    "near": (0, -1, 0),
    "high": (0, 0, 1),
    "low": (0, 0, -1),
}


class Newcomer:
    pedal_up, pedal_down = 0.12, 0.8

    def __init__(self, seed=0, reach_m=0.05, fingers=FINGERS, tremor_m=0.0):
        self.random = random = np.random.default_rng(seed)
        self.reach_m, self.tremor_m = reach_m, tremor_m
        self.centre_m = np.array([0.1, -0.25, 0.05])
        turn = random.uniform(-np.pi, np.pi)
        cos, sin = np.cos(turn), np.sin(turn)
        self.axes = np.array([[cos, sin, 0], [-sin, cos, 0], [0, 0, 1]])  # right, far, up
        self.open_rad = random.uniform(0.1, 0.4, len(JOINTS))
        self.members = np.array([[finger_of(j) == finger for j in JOINTS] for finger in fingers])
        self.travel_rad = random.uniform(0.5, 0.9, len(JOINTS)) * self.members.any(axis=0)
        # Each consonant is a random choice of closed fingers, with no regard for the usual rule.
        codes = random.permutation(np.arange(1, max(2 ** len(fingers), 16)))
        self.curls = {VOWEL: np.zeros(len(fingers))} | {
            sound: code >> np.arange(len(fingers)) & 1
            for sound, code in zip((*CONSONANTS, "NG"), codes, strict=False)
        }
        self.take_pose("rest")

    def angles_for(self, curls):
        return self.open_rad + curls @ self.members * self.travel_rad

    def take_pose(self, step):
        """One of calibration's poses."""
        self.angles_rad = self.angles_for(np.full(len(self.members), step == "fist", float))
        self.place = np.array(DIRECTIONS.get(step, (0, 0, 0)))
        self.pedal = self.pedal_down if step == "pedal" else self.pedal_up

    def form(self, sound):
        """No two formings of a shape are quite the same."""
        curls = self.curls[sound] + self.random.normal(0, 0.06, len(self.members))
        self.angles_rad = self.angles_for(curls) + self.random.normal(0, 0.04, len(JOINTS))

    def follow(self, line):
        """Do as one line of the terminal says."""
        for step, prompt in PROMPTS.items():
            if prompt in line:
                self.take_pose(step)
        if asked := re.search(r"(\w+), as in|Vowels:", line):
            self.form(asked[1] or VOWEL)

    def reading(self, now_s=0.0):
        shake_m = self.tremor_m * np.array([np.sin(31 * now_s), np.cos(31 * now_s), 0])
        position_m = self.centre_m + self.place @ self.axes * self.reach_m / 2 + shake_m
        angles_rad = self.angles_rad + self.random.normal(0, 0.01, len(JOINTS))
        return LiveInputs(
            dict(zip(JOINTS, angles_rad.tolist(), strict=True)),
            position_m + self.random.normal(0, 1e-4, 3),
            self.pedal,
        )

    def calibrate(self, calibration, skipping=()):
        """Go through it offline, and return the seconds taken."""
        for tick in range(10_000):
            if calibration.step in skipping:
                calibration.answer("skip")
                continue
            if calibration.phase == "done":
                return tick / 50
            self.take_pose(calibration.step)
            calibration.feed(self.reading(tick / 50), tick / 50)
        raise AssertionError(f"calibration is stuck: {calibration.message}")

    def record(self, capture, sound=None):
        """Make one repetition offline, up to the red square."""
        self.form(sound or capture.sound)
        for tick in range(200):
            self.pedal = self.pedal_down if tick else self.pedal_up
            capture.feed(self.reading(), tick / 50)
            if capture.phase == "red":
                return
        raise AssertionError(f"capture is stuck: {capture.message}")

    def capture(self, capture):
        while capture.phase != "done":
            self.record(capture)
            capture.answer("keep")
