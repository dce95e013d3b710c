"""The words that people put in a sheet, in Finnish, Swedish and English."""

import re
import unicodedata

from tutor.messages import InputError, excerpt
from tutor.preferenssi import Contract
from tutor.preferenssi.contracts import MISERE, NO_TALON


def plain(text: str) -> str:
    """Small letters without accents, and single spaces for punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W\d_]+|\d+|[♠♣♦♥♤♧♢♡#]", letters))


def _meanings(**words: str) -> dict[str, str]:
    return {plain(word): meaning for meaning, listed in words.items() for word in listed.split(",")}


HEADINGS = _meanings(
    player="pelaaja,pelaajat,nimi,spelare,namn,player,players,name",
    pulja="pulja,puljapisteet,pulja-pisteet,pulla,pullan,pool",
    keko="keko,kekopisteet,keko-pisteet,berg,berget,heap,mountain",
    left="vv,vv-pisteet,vasen,vasemmalle,vistit vasemmalle,vänster,vist vänster,left,"
    "whists left,left whists",
    right="vo,vo-pisteet,oikea,oikealle,vistit oikealle,vh,höger,vist höger,right,"
    "whists right,right whists",
    across="vastapäätä,vp,mittemot,mitt emot,across,opposite",
    result="tulos,oma tulos,lopputulos,resultat,eget resultat,result,results,own result,my result",
    declarer="pelinviejä,viejä,spelförare,declarer",
    bidders="huutaja,huutajat,budgivare,bidder,bidders",
    contract="tarjous,peli,huuto,sitoumus,kontrakt,bud,spel,contract,bid",
    whisters="vistaajat,vistaaja,visti,vistare,vist,whisters,whister,whist",
    note="#,nro,nr,no,numero,id,rivi,row,jako,giv,deal,kierros,round,jakaja,givare,"
    "dealer,pvm,päivä,päivämäärä,datum,date,huom,huomautus,huomautukset,kommentti,"
    "kommentit,anteckning,anteckningar,kommentar,note,notes,comment,comments,"
    "yhteensä,yht,summa,totalt,total,sum",
)
SUM_ROWS = set(_meanings(total="yhteensä,yht,summa,totalt,sammanlagt,total,totals,sum,grand total"))
WHISTERS = _meanings(
    both="molemmat,kumpikin,båda,bägge,both",
    nobody=",0,ei,ei kukaan,ei kumpikaan,kukaan,passi,ingen,inga,pass,none,nobody,neither,"
    "luovutusvoitto,walkover",
)
_JOINERS = {"ja", "och", "and"}
_ALL_PASS = set(
    _meanings(
        all_pass="passi,pass,passit,kaikki passi,kaikki passaavat,kaikki passasivat,"
        "automaattinen misääri,automaattimisääri,allpass,alla pass,alla passar,"
        "alla passade,all-pass,all passed"
    )
)
_CONTRACT_WORDS = _meanings(
    S="s,p,♠,♤,pata,pataa,padat,spader,sp,spade,spades",
    C="c,k,♣,♧,risti,ristiä,ristit,ri,klöver,kl,club,clubs",
    D="d,♦,♢,ruutu,ruutua,ruudut,ru,ruter,diamond,diamonds",
    H="h,♥,♡,hertta,herttaa,hertat,he,hjärter,hj,heart,hearts",
    NT="nt,n,vt,sa,valtiton,valtitonta,valtitta,ilman valttia,sang,utan trumf,no-trump,"
    "no trumps,notrump,notrumps",
    # No suit, or "r" for either risti or ruutu: the suit does not affect the score.
    any=",r,tikkiä,stick,tricks",
)
_LEVELS = _meanings(
    **{
        "6": "6,kuusi,sex,six",
        "7": "7,seitsemän,sju,seven",
        "8": "8,kahdeksan,åtta,eight",
        "9": "9,yhdeksän,nio,nine",
        "10": "10,kymmenen,tio,ten",
    }
)
_NAMED = _meanings(
    **{
        "10NT": "preferenssi,preferanssi,preferans,preference",
        MISERE: "misääri,miseeri,misär,misère,mis",
        NO_TALON: "misääri ilman leskeä,ilman leskeä,misär utan talong,utan talong,misere-no-talon,"
        "misère without talon,misère without the talon,without talon,no talon",
    }
)


def read_contract(text: str) -> Contract | None:
    """None for an all-pass. A contract written without its suit stays without one."""
    said = plain(text)
    if said in _ALL_PASS:
        return None
    if said in _NAMED:
        return Contract(_NAMED[said])
    words = said.split() or [""]
    for level, rest in (words[0], words[1:]), (words[-1], words[:-1]):
        if level in _LEVELS and (strain := _CONTRACT_WORDS.get(" ".join(rest))):
            return Contract(_LEVELS[level] + strain.replace("any", ""))
    raise (
        InputError("sheet-bad-contract", value=excerpt(text))
        if text
        else InputError("sheet-no-contract")
    )


def name_key(name: str) -> str:
    """Equal for two spellings of one name. Unlike `plain`, it keeps Åke apart from Ake."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def names_both(text: str, first: str, second: str) -> bool:
    """Whether the text is these two names, in either order, with only a joiner between."""
    for one, other in (first, second), (second, first):
        typed, one, other = map(name_key, (text, one, other))
        if typed.startswith(one) and typed[len(one) :].endswith(other):
            between = typed[len(one) : -len(other)]
            if between and plain(between) in ("", *_JOINERS):
                return True
    return False
