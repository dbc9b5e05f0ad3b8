"""A mapping as plain data, and back."""

from dataclasses import asdict
from typing import Any

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks, Mapping, Reach
from glovetalk_ros.mapping.sounds import Sounds
from glovetalk_ros.networks import Dense, Network, NormalizedRbf


def encode_mapping(mapping: Mapping) -> dict[str, Any]:
    hand = mapping.hand
    hidden, output = (asdict(layer) for layer in hand.gate.layers)
    return {
        "reach": asdict(mapping.reach),
        "vowel_map": mapping.vowel_map,
        "joints": hand.joints,
        "shapes": hand.shapes_rad,
        "inputs": {
            "lowest": hand.lowest_rad,
            "highest": hand.highest_rad,
            "offset": hand.offset_rad,
            "projection": hand.projection,
        },
        "gate": [hidden, output],
        "unit_sounds": hand.unit_sounds,
        "consonants": [asdict(layer) for layer in hand.consonants.layers],
        "vowels": [asdict(layer) for layer in mapping.vowels.layers],
        "sounds": mapping.sounds.table,
    }


def decode_mapping(data: dict[str, Any]) -> Mapping:
    def network(layers: list[dict[str, Any]]) -> Network:
        return Network(
            tuple(
                NormalizedRbf(np.array(layer["centres"]), np.array(layer["variances"]))
                if "centres" in layer
                else Dense(np.array(layer["weights"]), np.array(layer["biases"]))
                for layer in layers
            )
        )

    hand = HandNetworks(
        tuple(data["joints"]),
        *(np.array(data["inputs"][key]) for key in ("lowest", "highest", "offset", "projection")),
        network(data["gate"]),
        network(data["consonants"]),
        tuple(data["unit_sounds"]),
        {name: np.array(angles) for name, angles in data["shapes"].items()},
    )
    reach = Reach(**{k: tuple(v) if isinstance(v, list) else v for k, v in data["reach"].items()})
    vowel_map = {name: (x, y) for name, (x, y) in data["vowel_map"].items()}
    return Mapping(hand, network(data["vowels"]), vowel_map, reach, Sounds(data["sounds"]))
