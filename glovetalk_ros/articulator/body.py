"""The articulator's hands and foot, as planned movements."""

import numpy as np

from glovetalk_ros.articulator.habits import PLAYERS_PLACE
from glovetalk_ros.articulator.tracks import Track
from glovetalk_ros.mapping.model import SpeechMapping
from glovetalk_ros.model.sensors import CONTACTS, JOINTS, VOWEL, Array

_CONTACT_ROWS = {name: np.array(CONTACTS) == name for name in ("", *CONTACTS)}


class Body:
    def __init__(self, mapping: SpeechMapping) -> None:
        columns = [JOINTS.index(joint) for joint in mapping.hand.joints]
        self.shapes_rad = {name: np.zeros(len(JOINTS)) for name in mapping.hand.shapes_rad}
        for name, angles_rad in self.shapes_rad.items():
            angles_rad[columns] = mapping.hand.shapes_rad[name]
        self.joints_rad = Track(self.shapes_rad[VOWEL])
        self.contacts = Track(_CONTACT_ROWS[""])
        self.volume = Track(0.0)
        self.players_place = Track((0.0, 0.0))
        # A point on the vowel map, and how much of the player's own place is added to it.
        self.place = Track(PLAYERS_PLACE)

    def stop(self, now_s: float) -> None:
        for track in (self.joints_rad, self.contacts, self.volume, self.place):
            track.stop(now_s)

    def shape(self, start_s: float, length_s: float, name: str) -> None:
        self.joints_rad.move(start_s, length_s, self.shapes_rad.get(name, self.shapes_rad[VOWEL]))

    def touch(self, at_s: float, contact: str) -> None:
        """Close this contact alone, or none."""
        self.contacts.move(at_s, 0.0, _CONTACT_ROWS[contact])

    def is_closed(self, now_s: float) -> bool:
        """Whether a stop's contact is held."""
        return bool(self.contacts.at(now_s) @ ~_CONTACT_ROWS["ng"])

    def put_player(self, now_s: float, place: Array) -> None:
        """Change the player's place without moving the hand."""
        here = on_map(self.place.at(now_s), self.players_place.at(now_s))
        self.players_place.move(now_s, 0.0, place)
        self.place.move(now_s, 0.0, np.append(here - place, 1.0))


def on_map(place: Array, players_place: Array) -> Array:
    return place[..., :2] + place[..., 2:] * players_place
