"""Which networks the mapper can run. The paper's own forms are compiled."""

import numpy as np

from glovetalk_ros.mapping.model import HandNetworks, SpeechMapping
from glovetalk_ros.model.controls import F0, V
from glovetalk_ros.networks import Dense, Network, NormalizedRbf
from glovetalk_ros.support.errors import GloveTalkError


def check_hand(hand: HandNetworks) -> None:
    inputs, units = hand.inputs.projection.shape[1], len(hand.unit_sounds)
    if not _has_form(hand.gate, Dense, inputs, None, 1):
        raise GloveTalkError(
            f"the gate must be two Dense layers of sigmoids, with {inputs} inputs and one output"
        )
    if not _has_form(hand.consonants, NormalizedRbf, inputs, units, F0):
        raise GloveTalkError(
            f"the consonant network must be a NormalizedRbf layer with {inputs} inputs and a unit "
            f"for each of the {units} unit_sounds, then a Dense layer of {F0} sigmoids"
        )


def has_usual_vowels(mapping: SpeechMapping) -> bool:
    """Whether the vowel network is the paper's, with one unit at each place on the map."""
    places, network = np.array(list(mapping.vowel_map.values())), mapping.vowels
    units = network.layers[0] if _has_form(network, NormalizedRbf, 2, len(places), V) else None
    return isinstance(units, NormalizedRbf) and np.array_equal(units.centres, places)


def compiled_vowels(mapping: SpeechMapping) -> Network:
    """The vowel network, or one that only names the vowels while NumPy runs the real one."""
    if has_usual_vowels(mapping):
        return mapping.vowels
    places = np.array(list(mapping.vowel_map.values()))
    try:
        outputs = mapping.vowels(places)
    except ValueError as error:
        raise GloveTalkError(f"the vowel network must take 2 inputs: {error}") from error
    if outputs.shape != (len(places), V) or not np.isfinite(outputs).all():
        raise GloveTalkError(f"the vowel network must give {V} finite outputs for each place")
    units = NormalizedRbf(places, np.ones(len(places)))
    return Network((units, Dense(np.zeros((len(places), V)), np.zeros(V))))


def _has_form(network: Network, kind: type, inputs: int, units: int | None, outputs: int) -> bool:
    if [type(layer) for layer in network.layers] != [kind, Dense]:
        return False
    hidden = network.layers[0]
    sizes = hidden.weights.shape if isinstance(hidden, Dense) else hidden.centres.shape[::-1]
    dense = [layer for layer in network.layers if isinstance(layer, Dense)]
    return (
        all(layer.activation == "sigmoid" for layer in dense)
        and sizes == (inputs, units or sizes[1])
        and dense[-1].weights.shape == (sizes[1], outputs)
    )
