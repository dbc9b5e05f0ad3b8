"""`glovetalk words`: the player's own pronunciations."""

import argparse

from glovetalk_ros.cli.language_option import add_language
from glovetalk_ros.model.inventory import ENGLISH


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(action="list", language=ENGLISH)
    actions = parser.add_subparsers(metavar="ACTION", dest="action")
    add = actions.add_parser("add", help="say a word in your own way, in every command and node")
    add.add_argument("word", metavar="WORD")
    add.add_argument(
        "saying",
        nargs="+",
        metavar="SAYING",
        help="syllables (shiv-AWN), phonemes ('[SH AH0 V AO1 N]') or other words",
    )
    actions.add_parser("list", help="show your words")
    actions.add_parser("remove", help="go back to the usual reading").add_argument(
        "word", metavar="WORD"
    )
    for action in actions.choices.values():
        add_language(action)


def run(arguments: argparse.Namespace) -> None:
    from glovetalk_ros.performer.vocabulary import add_word, own_words, remove_word
    from glovetalk_ros.profiles import load_mapping

    is_english = arguments.language == ENGLISH
    sounds = None if is_english else load_mapping("builtin", arguments.language).sounds
    if arguments.action == "add":
        phonemes = add_word(arguments.word, " ".join(arguments.saying), sounds)
        print(f"{arguments.word} is now said {phonemes}")
    elif arguments.action == "remove":
        remove_word(arguments.word, sounds)
        print(f"{arguments.word} has its usual reading again")
    else:
        words = own_words(sounds)
        width = max(map(len, words), default=0)
        lines = [f"{word:{width}}  {saying}" for word, saying in words.items()]
        print("\n".join(lines) or "You have no words yet. Try: glovetalk words add WORD SAYING")
