"""Feed-forward networks, their losses and their training. Nothing here knows of hands or speech."""

from glovetalk_ros.networks.layers import Dense, NormalizedRbf, logit, sigmoid
from glovetalk_ros.networks.losses import cross_entropy, least_squares
from glovetalk_ros.networks.network import Network
from glovetalk_ros.networks.training import train

__all__ = [
    "Dense",
    "Network",
    "NormalizedRbf",
    "cross_entropy",
    "least_squares",
    "logit",
    "sigmoid",
    "train",
]
