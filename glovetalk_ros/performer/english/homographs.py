"""Words with two readings, told apart by the words around them."""

from glovetalk_ros.performer.phonemes import Phonemes

# As a noun or an adjective, and as a verb. A star marks the reading when nothing decides.
_READINGS = {
    "abuse": ("*AH0 B Y UW1 S", "AH0 B Y UW1 Z"),
    "address": ("*AE1 D R EH2 S", "AH0 D R EH1 S"),
    "advocate": ("*AE1 D V AH0 K AH0 T", "AE1 D V AH0 K EY2 T"),
    "alternate": ("*AO1 L T ER0 N AH0 T", "AO1 L T ER0 N EY2 T"),
    "associate": ("*AH0 S OW1 S IY0 AH0 T", "AH0 S OW1 S IY0 EY2 T"),
    "close": ("*K L OW1 S", "K L OW1 Z"),
    "conduct": ("*K AA1 N D AH0 K T", "K AH0 N D AH1 K T"),
    "conflict": ("*K AA1 N F L IH0 K T", "K AH0 N F L IH1 K T"),
    "console": ("*K AA1 N S OW0 L", "K AH0 N S OW1 L"),
    "contest": ("*K AA1 N T EH0 S T", "K AH0 N T EH1 S T"),
    "contract": ("*K AA1 N T R AE2 K T", "K AH0 N T R AE1 K T"),
    "convert": ("K AA1 N V ER0 T", "*K AH0 N V ER1 T"),
    "convict": ("*K AA1 N V IH0 K T", "K AH0 N V IH1 K T"),
    "decrease": ("D IY1 K R IY2 S", "*D IH0 K R IY1 S"),
    "desert": ("*D EH1 Z ER0 T", "D IH0 Z ER1 T"),
    "dove": ("*D AH1 V", "D OW1 V"),
    "duplicate": ("*D UW1 P L AH0 K AH0 T", "D UW1 P L AH0 K EY2 T"),
    "estimate": ("*EH1 S T AH0 M AH0 T", "EH1 S T AH0 M EY2 T"),
    "excuse": ("*IH0 K S K Y UW1 S", "IH0 K S K Y UW1 Z"),
    "excuses": ("*IH0 K S K Y UW1 S IH0 Z", "IH0 K S K Y UW1 Z IH0 Z"),
    "graduate": ("*G R AE1 JH UW0 AH0 T", "G R AE1 JH UW0 EY2 T"),
    "house": ("*HH AW1 S", "HH AW1 Z"),
    "increase": ("IH1 N K R IY2 S", "*IH0 N K R IY1 S"),
    "insult": ("IH1 N S AH2 L T", "*IH0 N S AH1 L T"),
    "live": ("L AY1 V", "*L IH1 V"),
    "lives": ("L AY1 V Z", "*L IH1 V Z"),
    "moderate": ("*M AA1 D ER0 AH0 T", "M AA1 D ER0 EY2 T"),
    "object": ("*AA1 B JH EH0 K T", "AH0 B JH EH1 K T"),
    "perfect": ("*P ER1 F IH0 K T", "P ER0 F EH1 K T"),
    "permit": ("P ER1 M IH2 T", "*P ER0 M IH1 T"),
    "present": ("*P R EH1 Z AH0 N T", "P R IH0 Z EH1 N T"),
    "presents": ("*P R EH1 Z AH0 N T S", "P R IH0 Z EH1 N T S"),
    "produce": ("P R OW1 D UW2 S", "*P R AH0 D UW1 S"),
    "progress": ("*P R AA1 G R EH2 S", "P R AH0 G R EH1 S"),
    "project": ("*P R AA1 JH EH0 K T", "P R AH0 JH EH1 K T"),
    "rebel": ("*R EH1 B AH0 L", "R IH0 B EH1 L"),
    "record": ("*R EH1 K ER0 D", "R IH0 K AO1 R D"),
    "records": ("*R EH1 K ER0 D Z", "R IH0 K AO1 R D Z"),
    "refuse": ("R EH1 F Y UW2 S", "*R IH0 F Y UW1 Z"),
    "resume": ("R EH1 Z AH0 M EY2", "*R IH0 Z UW1 M"),
    "separate": ("*S EH1 P R AH0 T", "S EH1 P ER0 EY2 T"),
    "sow": ("S AW1", "*S OW1"),
    "subject": ("*S AH1 B JH IH0 K T", "S AH0 B JH EH1 K T"),
    "suspect": ("S AH1 S P EH2 K T", "*S AH0 S P EH1 K T"),
    "use": ("Y UW1 S", "*Y UW1 Z"),
    "uses": ("Y UW1 S IH0 Z", "*Y UW1 Z IH0 Z"),
    "wind": ("*W IH1 N D", "W AY1 N D"),
    "winds": ("*W IH1 N D Z", "W AY1 N D Z"),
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
    """have has had having haven't hasn't hadn't i've you've we've they've he's she's he she is are
    was were be been being get got well widely""".split()
)
_PAST = set("yesterday ago last earlier already once was were had said told thought".split())
_ADVERBS = set("just never not also really ever always only still even all often finally".split())
_ASKING = set("do does did can could will would should shall may must didn't don't can't".split())
# The usual reading, another, and what calls for that: "<" marks the word before, ">" the word
# after, and any other may be anywhere near.
_SENSES = {
    "bass": ("B EY1 S", "B AE1 S", "<sea <striped fish fishing caught catch lake grilled"),
    "bow": (
        "B OW1",
        "B AW1",
        "<to <please <they <we <i <you <must >down >to >out >your >before take took ship boat",
    ),
    "content": (
        "K AA1 N T EH0 N T",
        "K AH0 N T EH1 N T",
        "<am <i'm <is <are <was <were <be <feel <felt <quite <very <so <seems <perfectly",
    ),
    "invalid": ("IH2 N V AE1 L AH0 D", "IH1 N V AH0 L AH0 D", "bedridden"),
    "lead": (
        "L IY1 D",
        "L EH1 D",
        """>pipe >pipes >paint >pencil >pencils >poisoning >weight >weights >balloon >acid >free
        >levels >level >exposure >shot >bullet >bullets >apron >crystal >foot >based <of <like
        <pencil <contains <contain <molten <has <have <had <was heavy metal copper zinc
        mercury toxic""",
    ),
    "minute": (
        "M IH1 N AH0 T",
        "M AY0 N UW1 T",
        ">amount >amounts >detail >details >particles >traces >quantities >differences",
    ),
    "polish": (
        "P AA1 L IH0 SH",
        "P OW1 L IH0 SH",
        "<speak <speaks <in <am <i'm <is <he's <she's <are >people >food >sausage >language",
    ),
    "tear": (
        "T EH1 R",
        "T IH1 R",
        ">gas >duct >ducts >drop >rolled >fell >ran <single shed eye eyes cheek cry cried wiped",
    ),
    "tears": ("T IH1 R Z", "T EH1 R Z", "<he <she <it <muscle >easily >apart >open >it >off"),
}
# Neighbours that settle it, whatever else is near: for the first reading, and for the second.
_SETTLED = {
    "close": (">to >by >friend >friends >call >enough <get <stay <come", ">down >it >at <doors"),
    "live": (">music >show >band >concert >stream >tv >wire <go <going <went", "<people"),
    "lives": ("<save <saves <saved <many <nine <own <people's <whose >of >are >were", ""),
    "use": ("<much <good <personal >of", ""),
    "wind": ("", ">up >down"),
    "wound": ("", ">up >down >around >tight"),
    "dove": ("", ">into >in >under >off"),
}


def readings(words: list[str]) -> list[Phonemes]:
    """For each word of a phrase, the phonemes that suit it there; nothing if it has one reading."""
    lower = [word.lower() for word in words]
    return [
        tuple(_reading(lower[max(at - 8, 0) : at], word, lower[at + 1 : at + 9]).split())
        for at, word in enumerate(lower)
    ]


def _reading(earlier: list[str], word: str, later: list[str]) -> str:
    if word not in _READINGS and word not in _SENSES and word not in ("read", "used"):
        return ""
    leading = ["", "", *(each for each in earlier if each not in _ADVERBS)]
    before, after = leading[-1], later[0] if later else ""
    cues = {f"<{before}", f">{after}", *earlier, *later}
    if word == "read":
        return "R EH1 D" if _is_past(leading, cues) else "R IY1 D"
    if word == "used":
        return "Y UW1 S T" if after == "to" and before not in ("is", "be", "it's") else ""
    if word in _SENSES:
        usual, other, calls = _SENSES[word]
        verb = word in ("lead", "tear") and before in _BEFORE_A_VERB
        return other if cues & set(calls.split()) and not verb else usual
    noun, verb_reading = _READINGS[word]
    for_noun, for_verb = (cues & set(each.split()) for each in _SETTLED.get(word, ("", "")))
    if before in _BEFORE_A_NOUN:
        chosen = noun
    elif before in _BEFORE_A_VERB and not (before == "to" and word == "house"):
        chosen = verb_reading
    elif for_noun or for_verb:
        chosen = noun if for_noun else verb_reading
    elif before in ("", "and", "then", "now") and after in _AFTER_A_VERB:
        chosen = verb_reading
    else:
        chosen = noun if noun.startswith("*") else verb_reading
    return chosen.lstrip("*")


def _is_past(leading: list[str], cues: set[str]) -> bool:
    before, asked = leading[-1], leading[-2]
    if asked in _ASKING and before not in ("be", "have"):
        return False
    if before in _BEFORE_A_PAST or (asked in ("have", "has", "had", "haven't") and before != "to"):
        return True
    subject = before in ("i", "you", "we", "they", "already") or before not in _BEFORE_A_VERB
    recent = "just" in cues and before in ("i", "we", "they")
    return recent or (subject and before not in ("", "a", "good", "and") and bool(cues & _PAST))
