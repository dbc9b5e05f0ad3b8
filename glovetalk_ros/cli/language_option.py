"""The option that chooses a language."""

import argparse

from glovetalk_ros.languages import language_names
from glovetalk_ros.model.inventory import ENGLISH


def add_language(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--language", default=ENGLISH, help=", ".join(language_names()))
