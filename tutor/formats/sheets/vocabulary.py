"""The words that people put in a sheet, in Finnish, Swedish and English."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

from tutor.core.messages import InputError, excerpt
from tutor.games.preferenssi import Contract
from tutor.games.preferenssi.contracts import MISERE, NO_TALON


@lru_cache(maxsize=1024)
def plain(text: str) -> str:
    """Small letters without accents, and single spaces for punctuation."""
    letters = "".join(
        c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c)
    )
    return " ".join(re.findall(r"[^\W\d_]+|\d+|[♠♣♦♥♤♧♢♡#]", letters))


def _meanings(**words: str) -> dict[str, str]:
    return {plain(word): meaning for meaning, listed in words.items() for word in listed.split(",")}


def _words(listed: str) -> set[str]:
    return {plain(word) for word in listed.split(",")}


# The words for a log's own columns, the notes and SUM_ROWS cannot be names. Saved games hold
# names, so further words of those kinds go in the sets after them.
HEADINGS = _meanings(
    player="pelaaja,pelaajat,nimi,spelare,namn,player,players,name",
    pulja="pulja,puljapisteet,pulja-pisteet,puljan,pulla,pullan,pool",
    keko="keko,kekopisteet,keko-pisteet,berg,berget,heap,mountain",
    left="vv,vv-pisteet,vasen,vasemmalle,vistit vasemmalle,vänster,vist vänster,left,"
    "whists left,left whists",
    right="vo,vo-pisteet,oikea,oikealle,vistit oikealle,vh,höger,vist höger,right,"
    "whists right,right whists",
    across="vastapäätä,vp,mittemot,mitt emot,across,opposite",
    result="tulos,tulokset,lopputulos,lopputulokset,resultat,resultatet,resultaten,slutresultat,"
    "result,results,final result,final results,end result",
    own="oma tulos,omat tulokset,omat tuloksesi,meidän tulos,meidän tulokset,eget resultat,"
    "egna resultat,dina egna resultat,mitt resultat,vårt resultat,våra resultat,own result,"
    "own results,your own results,my result,my results,our result,our results",
    score="pisteet,loppupisteet,saldo,netto,lopputilanne,tasattu tulos,poäng,slutpoäng,"
    "slutställning,utjämnat resultat,score,scores,final,final score,final scores,points,net,"
    "balance,evened result",
    declarer="pelinviejä,viejä,spelförare,declarer",
    bidders="huutaja,huutajat,budgivare,bidder,bidders",
    contract="tarjous,peli,huuto,sitoumus,kontrakt,bud,spel,contract,bid",
    whisters="vistaajat,vistaaja,visti,vistare,vist,whisters,whister,whist",
    dealer="jakaja,givare,dealer",
    note="#,nro,nr,no,numero,id,rivi,row,jako,giv,deal,kierros,round,"
    "pvm,päivä,päivämäärä,datum,date,huom,huomautus,huomautukset,kommentti,"
    "kommentit,anteckning,anteckningar,kommentar,note,notes,comment,comments,"
    "yhteensä,yht,summa,totalt,total,sum",
)
RESULTS = ("own", "result", "score")
SUM_ROWS = _words("yhteensä,yht,summa,totalt,sammanlagt,total,totals,sum,grand total")
CHECK_ROWS = _words(
    "tarkistus,tarkiste,tarkistussumma,keskiarvo,kontroll,kontrollsumma,medeltal,medelvärde,"
    "check,checksum,average,mean"
)
# What a title, a footer or a column of remarks begins with.
REMARKS = _words(
    "kirjuri,kirjasi,kirjanpitäjä,paikka,aika,klo,kello,kesto,pvm,päivä,päivämäärä,vuosi,jakoja,"
    "jaot,pelattu,voittaja,pöytä,panos,sija,sijoitus,sivu,muuta,muut,muistiinpanot,lisätiedot,"
    "lisätietoja,huom,huomio,huomiot,huomioita,selite,tikit,kiitos,loppu,allekirjoitus,"
    "sekreterare,skrivare,protokollförare,plats,tid,datum,år,givar,antal,spelat,vinnare,bord,"
    "insats,placering,sida,övrigt,obs,anm,anmärkning,anmärkningar,kommentarer,stick,tack,slut,"
    "underskrift,scorer,scorekeeper,keeper,kept,place,venue,time,date,year,deals,played,winner,"
    "kirjanpito,kirjoitti,laski,puh,tel,protokoll,scored,recorded,written,"
    "table,stake,stakes,rank,page,other,remark,remarks,memo,info,tricks,thanks,end,signed"
)
FILING = _meanings(date="päivä,päivämäärä,pvm,datum,date", season="kausi,säsong,season")
BREAKS = _words("tauko,kahvitauko,ruokatauko,paus,kaffepaus,break,coffee break,pause")
SITTING_OUT = _words(
    ",x,jakaa,jakaja,jakoi,istuu,tauko,ulkona,sivussa,ger,givare,står över,paus,deals,dealer,out,"
    "sits out"
)
AGAINST = _words(
    "vs,v,vistit,visti,vistipisteet,vastaan,vist,vistar,vistpoäng,mot,på,whists,whist,against,on,to"
)
WHISTERS = _meanings(
    both="molemmat,kumpikin,båda,bägge,both",
    nobody=",0,ei,ei kukaan,ei kumpikaan,kukaan,passi,ingen,inga,pass,none,nobody,neither,"
    "luovutusvoitto,walkover",
)
HONOURS = _words("honours,honors,talon honours,kuvat,lesken kuvat,honnörer,talonghonnörer")
NOTES = _words(
    "huom,huomautus,huomautukset,kommentti,kommentit,selite,anteckning,anteckningar,kommentar,"
    "note,notes,comment,comments,remark,remarks"
)
CORRECTIONS = _words("korjaus,sakko,rättelse,straff,correction,penalty")
MANNERS = _meanings(
    check="tarkistus,tarkistettu,kontroll,kontrollerad,check,checked",
    conceded="luovutti,luovutettu,luovutus,uppgiven,uppgivet,gav upp,conceded,concedes,"
    "concede,without three",
)
HALVES = ("half", "half whist", "half-whist", "puoli", "puolivisti", "halv", "halvvist", "½")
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
    NT="nt,n,vt,sa,valtiton,valtitonta,valtitta,ilman valttia,ilman,sang,utan trumf,utan,"
    "no-trump,no trumps,notrump,notrumps",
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


def mentions_no_talon(text: str) -> bool:
    return any(words in plain(text) for words, name in _NAMED.items() if name == NO_TALON)


def is_contract(text: str) -> bool:
    try:
        read_contract(text)
    except InputError:
        return False
    return True


def mentions_contract(text: str) -> bool:
    return any(
        word in _LEVELS or word in _NAMED or word in _ALL_PASS for word in plain(text).split()
    )


def meaning_of(heading: str) -> str | None:
    if heading.replace(" ", "") in ("+/-", "+/–", "+/−", "±"):
        return "score"
    return HEADINGS.get(plain(heading)) or HEADINGS.get(plain(heading.partition("(")[0]))


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def is_label(text: str) -> bool:
    """Whether the text opens a remark, as “Kirjuri”, “Played at:” and a rule's name do."""
    return plain(text).partition(" ")[0] in REMARKS or bool(re.search(r"\D:|=|[^\W_]_[^\W_]", text))


def could_be_name(text: str) -> bool:
    """Whether words that stand by themselves look more like a name than a remark."""
    words = text.split()
    surnames = all(not word.islower() or len(word) <= 3 for word in words[1:])
    remark = (
        is_label(text)
        or plain(text).partition(" ")[0] in HEADINGS
        or re.search(r"[!?]|\d[./-]\d|\d{4}", text)
    )
    return has_letters(text) and len(words) <= 3 and surnames and not remark


def name_key(name: str) -> str:
    """Equal for two spellings of one name. Unlike `plain`, it keeps Åke apart from Ake."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def seat_of(text: str, names: Sequence[str]) -> int | None:
    return next((seat for seat, name in enumerate(names) if name_key(name) == name_key(text)), None)


def names_both(text: str, first: str, second: str) -> bool:
    """Whether the text is these two names, in either order, with only a joiner between."""
    for one, other in (first, second), (second, first):
        typed, one, other = map(name_key, (text, one, other))
        if typed.startswith(one) and typed[len(one) :].endswith(other):
            between = typed[len(one) : -len(other)]
            if between and plain(between) in ("", *_JOINERS):
                return True
    return False
