"""As much of each language as it takes to know two forms of one word."""

import re
from dataclasses import dataclass

_SHORTEST_STEM = 3


@dataclass(frozen=True)
class Grammar:
    """Lists are words with spaces between them."""

    # Sets of endings that follow one another, the outermost first.
    endings: tuple[str, ...]
    # How the end of a stem may change: a pattern and what it becomes.
    changes: tuple[tuple[str, str], ...]
    # The first parts of the compounds that the game has.
    heads: str
    # Words that stand for one another. Commas part the groups.
    alike: str
    # The words of a question that name nothing.
    fillers: str

    def stems(self, word: str) -> frozenset[str]:
        """Every stem that the word may have. Two forms of a word have one in common."""
        found = {word}
        for endings in self.endings:
            found |= {stem.removesuffix(ending) for stem in found for ending in endings.split()}
        found |= {re.sub(old, new, stem) for stem in found for old, new in self.changes}
        return frozenset({word} | {stem for stem in found if len(stem) >= _SHORTEST_STEM})

    def split(self, word: str) -> list[tuple[str, str]]:
        """The ways to read a word as a compound."""
        return [
            (head, word.removeprefix(head))
            for head in self.heads.split()
            if word.startswith(head) and len(word) - len(head) >= _SHORTEST_STEM
        ]


# Consonant gradation, from the strong grade to the weak: keko and keon, huuto and huudon.
_GRADES = {
    "kk": "k",
    "pp": "p",
    "tt": "t",
    "nk": "ng",
    "nt": "nn",
    "rt": "rr",
    "(?<=[aeiouyäöh])t": "d",
    "(?<=[aeiouyäölr])p": "v",
    "(?<=[aeiouyäölr])k": "",
}

FINNISH = Grammar(
    endings=(
        "kin kaan kään ko kö",
        "si nsa nsä mme an än",
        "n t a ä ta tä tta ttä na nä ksi ssa ssä sta stä lla llä lta ltä lle den en in on un yn ön"
        " seen minen misen ttava ttävä nut nyt vat vät da dä us",
        "i j",
        "a ä e i o u y ö",
    ),
    changes=(
        *((f"{strong}(?=[aeiouyäö]?$)", weak) for strong, weak in _GRADES.items()),
        ("nen$", "s"),
        ("(?<=..[eouyö])ks$", "s"),
        ("mieh$", "mies"),
        ("(?<=uu)d$", "s"),
        ("t[oö]n$", "ttom"),
    ),
    heads="aloitus aloitusmaan hertta jako keko kuva loppu lisä luovutus maantunto pakko pata"
    " peli pelin piste pulja risti ruutu sakko sääntö tarjous tasa tikki turnaus valtti visti yli"
    " ylimeno",
    alike="2 kaksi kahden kahta, 3 kolme, 4 neljä, 5 viisi viiden viittä, 6 kuusi kuuden kuutta,"
    " 7 seitsemän, 8 kahdeksan, 9 yhdeksän, 10 kymmenen,"
    " 2 kakkonen, 3 kolmonen, 4 nelonen, 5 vitonen viitonen, 6 kutonen kuutonen, 7 seiska,"
    " 8 kasi, 9 ysi, 10 kymppi kympin, j jätkä sotilas, q rouva kuningatar akka,"
    " k kuningas kunkku, a ässä, ♠ pata, ♣ risti, ♦ ruutu, ♥ hertta, käsi käden kättä käteen",
    fillers="mikä mitä miten milloin kuka saako on ja tarkoittaa",
)
SWEDISH = Grammar(
    endings=("s", "a e n t r an en et ar er or na arna erna orna ade at as ande ning ningen"),
    changes=(("(?<=[gk])el$", "l"), ("mm$", "m"), ("bjöd$", "bjud")),
    heads="all bud färg hjärter klöver med poäng ruter sju slut spader spel stick tilläggs trumf"
    " tröst turnerings ut vist åtta över översticks",
    alike="2 två tvåa, 3 tre trea, 4 fyra, 5 fem femma, 6 sex sexa, 7 sju sjua, 8 åtta,"
    " 9 nio nia, 10 tio tia, j knekt, q dam drottning, k kung, a äss ess,"
    " ♠ spader, ♣ klöver, ♦ ruter, ♥ hjärter",
    fillers="vad hur när vem är en ett och betyder man",
)
ENGLISH = Grammar(
    endings=("s es ed ing e",),
    changes=((r"([bdgnp])\1$", r"\1"), ("i$", "y")),
    heads="fore out over under walk",
    alike="2 two deuce, 3 three, 4 four, 5 five, 6 six, 7 seven, 8 eight, 9 nine, 10 ten,"
    " j jack knave, q queen, k king, a ace, ♠ spade, ♣ club, ♦ diamond, ♥ heart,"
    " sell sold, lead led, deal dealt, win won, take took taken, hold held, colour color",
    fillers="what how when who is are the an and does do mean can i",
)
GRAMMARS = {"fi": FINNISH, "sv": SWEDISH, "en": ENGLISH}
