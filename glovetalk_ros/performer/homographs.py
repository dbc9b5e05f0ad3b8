"""Words with two readings, told apart by their neighbours."""

from glovetalk_ros.performer.lexicon import Phonemes

# As a noun or an adjective, and as a verb. A star marks the reading when nothing decides.
_READINGS = {
    "abuse": ("*AH0 B Y UW1 S", "AH0 B Y UW1 Z"),
    "close": ("*K L OW1 S", "K L OW1 Z"),
    "conduct": ("*K AA1 N D AH0 K T", "K AH0 N D AH1 K T"),
    "convert": ("K AA1 N V ER0 T", "*K AH0 N V ER1 T"),
    "estimate": ("*EH1 S T AH0 M AH0 T", "EH1 S T AH0 M EY2 T"),
    "excuse": ("*IH0 K S K Y UW1 S", "IH0 K S K Y UW1 Z"),
    "increase": ("IH1 N K R IY2 S", "*IH0 N K R IY1 S"),
    "insult": ("IH1 N S AH2 L T", "*IH0 N S AH1 L T"),
    "live": ("L AY1 V", "*L IH1 V"),
    "lives": ("L AY1 V Z", "*L IH1 V Z"),
    "object": ("*AA1 B JH EH0 K T", "AH0 B JH EH1 K T"),
    "perfect": ("*P ER1 F IH0 K T", "P ER0 F EH1 K T"),
    "permit": ("P ER1 M IH2 T", "*P ER0 M IH1 T"),
    "present": ("*P R EH1 Z AH0 N T", "P R IH0 Z EH1 N T"),
    "produce": ("P R OW1 D UW2 S", "*P R AH0 D UW1 S"),
    "record": ("*R EH1 K ER0 D", "R IH0 K AO1 R D"),
    "records": ("*R EH1 K ER0 D Z", "R IH0 K AO1 R D Z"),
    "separate": ("*S EH1 P R AH0 T", "S EH1 P ER0 EY2 T"),
    "subject": ("*S AH1 B JH IH0 K T", "S AH0 B JH EH1 K T"),
    "suspect": ("S AH1 S P EH2 K T", "*S AH0 S P EH1 K T"),
    "use": ("Y UW1 S", "*Y UW1 Z"),
    "uses": ("Y UW1 S IH0 Z", "*Y UW1 Z IH0 Z"),
    "wind": ("*W IH1 N D", "W AY1 N D"),
    "wound": ("*W UW1 N D", "W AW1 N D"),
}
_BEFORE_A_NOUN = set(
    """a an the my your his her its our their no any some every another of in for with is are am
    was were be been it's that's i'm so too very quite how""".split()
)
_BEFORE_A_VERB = set(
    """i you we they he she to please let's can could may might must shall should will would do
    don't didn't doesn't can't cannot couldn't shouldn't won't wouldn't i'll we'll""".split()
)
_AFTER_A_VERB = set(
    "the my your his her our their me him us them it this these those up down".split()
)
_BEFORE_A_PAST = set(
    """have has had haven't hasn't hadn't i've you've we've they've he she is are was were be been
    already""".split()
)


def reading(before: str, word: str, after: str) -> Phonemes:
    """The phonemes that suit a word here, or nothing if it has one reading. All are lower case."""
    if word == "read":
        return ("R", "EH1" if before in _BEFORE_A_PAST else "IY1", "D")
    if word not in _READINGS:
        return ()
    noun, verb = _READINGS[word]
    if before in _BEFORE_A_NOUN:
        chosen = noun
    elif before in _BEFORE_A_VERB or (not before and after in _AFTER_A_VERB):
        chosen = verb
    else:
        chosen = noun if noun.startswith("*") else verb
    return tuple(chosen.lstrip("*").split())
