"""`glovetalk evaluate`: count the examples for which a profile gives the wrong sound."""

import argparse
import json

from glovetalk_ros.cli.examples_options import add_examples_options, in_radians, read_examples
from glovetalk_ros.profiles import load_profile
from glovetalk_ros.support.errors import GloveTalkError
from glovetalk_ros.training.confusions import confusion_line, count_confusions


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_examples_options(parser, required=True)
    parser.add_argument("--json", action="store_true", help="print JSON, with each row's sound")


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.training.evaluation import predict

    profile = load_profile(arguments.profile)
    examples = in_radians(read_examples(arguments.examples, profile).examples, arguments)
    if examples.units != profile.examples.units:
        raise GloveTalkError(
            f"the examples are in {examples.units}, but the profile was trained on"
            f" {profile.examples.units}. --device cyberglove converts a CyberGlove's counts,"
            " and --degrees converts degrees, here or in train"
        )
    predicted = predict(profile.mapping, examples)
    confusions = count_confusions(examples.sounds, predicted)
    wrong = sum(confusion.rows for confusion in confusions)
    if arguments.json:
        result = {
            "examples": len(examples),
            "wrong": wrong,
            "predicted": predicted.tolist(),
            "confusions": [confusion._asdict() for confusion in confusions],
        }
        print(json.dumps(result))
    else:
        share = wrong / len(examples)
        print(f"{wrong} of {len(examples)} examples ({share:.1%}) gave the wrong sound.")
        for confusion in confusions:
            print(confusion_line(confusion))
