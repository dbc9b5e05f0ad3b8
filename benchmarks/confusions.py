"""Which consonants and vowels are mistaken for which, in minimal sets of words.

Each word is spoken in a carrier phrase, and wav2vec2 must choose among the words of its set.
"""

import argparse
from collections import Counter

import torch

from benchmarks import recognizers
from benchmarks.speakers import speaker
from glovetalk_ros.performer.english import pronounce

# The place of the phoneme that differs, and words that differ only there.
SETS = [
    (0, "pin bin tin din kin gin chin fin thin sin shin win"),
    (0, "pie buy tie die guy thigh thy vie sigh shy my nigh lie rye why high"),
    (0, "pet bet debt get jet vet set met net let wet yet"),
    (0, "boo two do coo goo chew sue zoo shoe moo new woo you who"),
    (0, "pale bale tale dale kale gale jail fail veil sale shale male nail rail whale hail"),
    (-1, "bat bad back bag batch badge bath bash ban bang bam"),
    (-1, "leap leak league leech leaf leave lease leash lean"),
    (-1, "rope robe wrote rode rogue roach rove rose roam roll"),
    (-1, "sup sub sum sun sung such suck"),
    (1, "heed hid hayed head had hod hood hoed heard hide"),
    (1, "beat bit bait bet bat but bought boat boot bite bout bert"),
    (1, "keel kill kale call coal cool curl coil cowl cull"),
    (1, "peak pick peck pack puck pock poke perk pike"),
]
CARRIER = "now say {} again"


@torch.inference_mode()
def choose(samples, words: list[str]) -> str:
    logits = recognizers.hear(torch.tensor(samples)).logits
    losses = recognizers.ctc_losses(logits, [CARRIER.format(word) for word in words])
    return words[int(losses.argmin())]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speakers", nargs="*", default=["espeak-ng", "performer"])
    for name in parser.parse_args().speakers:
        speak = speaker(name)
        tables = {kind: Counter() for kind in ("first consonants", "vowels", "last consonants")}
        for place, line in SETS:
            words = line.split()
            for word in words:
                heard = choose(speak(CARRIER.format(word)), words)
                pair = tuple(pronounce(each)[place].rstrip("012") for each in (word, heard))
                list(tables.values())[place][pair] += 1
        print(name)
        for kind, table in tables.items():
            wrong = [(pair, count) for pair, count in table.most_common() if pair[0] != pair[1]]
            print(f"  {kind}: {sum(count for _, count in wrong)} wrong of {table.total()}")
            print(
                "   ", ", ".join(f"{said} as {heard} ({count})" for (said, heard), count in wrong)
            )


if __name__ == "__main__":
    main()
