import re
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.learner import Learner
from tutor.games import RULES
from tutor.i18n import LANGUAGES, words
from tutor.search import Query


def rules_found(game, language, typed):
    blocks = Learner(f"rules={game}&lang={language}").send("check", search=typed).scene["work"]
    items = [item for block in blocks for item in block.get("items", ())]
    return " ".join(item["badge"] for item in items if "term" not in item)


@pytest.mark.parametrize(
    ("game", "language", "queries", "found"),
    [
        ("pidro", "fi", "28", "6 7 T2 T3"),
        ("pidro", "fi", "13,13.,§ 13,sääntö 13,Säännön 13,saanto13,13. sääntö,rule 13", "13"),
        ("pidro", "fi", "t2,T 2,sääntö T2", "T2"),
        ("pidro", "fi", "sääntö 5", "5"),
        ("pidro", "fi", "5", "5 11 19"),
        ("pidro", "fi", "sääntö 28,???,passaa ässä", ""),
        ("pidro", "fi", "kakkonen,kakkosen,ässä,ässän,assa,jätkä,valttikakkonen", "11 19"),
        ("pidro", "fi", "avut,apu,mitä on apu?", "12"),
        ("preferenssi", "fi", "keko,keon,keot,kekoja,keossa,KEKOON", "21 26 27 28 29 31 32 33"),
        ("preferenssi", "fi", "leski,lesken,leskeä", "1 3 6 9 10 11 19"),
        ("preferenssi", "fi", "etumies,etumiehen", "2 7 8 14"),
        ("preferenssi", "fi", "osuus,osuuden", "33 34 35"),
        ("preferenssi", "fi", "ässä", "1"),
        ("preferenssi", "fi", "pata,padan,♠", "3"),
        ("preferenssi", "fi", "28", "28"),
        ("preferenssi", "fi", "32", "1 32"),
        ("pidro", "sv", "regel 13,döda,dödade,doda", "13"),
        ("pidro", "sv", "äss,ess,ässet,knekten,femman", "11 19"),
        ("preferenssi", "sv", "berg,berget,bergen", "21 26 28 29 31 32 33"),
        ("preferenssi", "sv", "här", "7 8"),
        ("pidro", "en", "rule 13,Rule no. 13,sell,sold,selling", "13"),
        ("pidro", "en", "ace,aces,an ace,A,jack,fives", "11 19"),
        ("pidro", "en", "two,deuce", "1 11 19"),
        ("preferenssi", "en", "overtrick", "20"),
    ],
)
def test_a_search_finds_just_these_rules(game, language, queries, found):
    for typed in queries.split(","):
        assert rules_found(game, language, typed) == found, typed


@pytest.mark.parametrize(
    ("language", "typed", "found", "not_found"),
    [
        ("fi", "ässä", "herttaässän", "passaa pakassa puljassa tässä kädessä"),
        ("fi", "huuto", "huudon pakkohuudossa huutaja", "uutta"),
        ("fi", "kortti", "korteilla pistekorttia korttinsa", "korkein korottaa"),
        ("fi", "tikki", "tikin tikeistä ylitikeistä tikkimäärä", "kaikki"),
        ("fi", "tarjous", "tarjouksen tikkitarjoukseen", "tarvitaan"),
        ("fi", "kasi", "8 kasien", "kaksi 28 seiskasta"),
        ("fi", "misaari", "misäärissä", "missä"),
        ("sv", "poäng", "poängen vistpoäng poängkort", "på"),
        ("sv", "bud", "budet stickbud budgivning", "både"),
        ("sv", "äss", "ässen", "passa dessa"),
        ("sv", "tre", "3 trean", "mindre 13"),
        ("en", "ace", "aces", "face place"),
        ("en", "bid", "bids bidding outbid", "forbid"),
        ("en", "ten", "10 tens", "often 100"),
    ],
)
def test_a_word_is_found_in_its_forms_and_compounds_but_not_inside_others(
    language, typed, found, not_found
):
    query = Query(typed)
    offered = f"{found} {not_found}".split()
    assert [word for word in offered if query.finds(word, language)] == found.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_word_of_a_rule_finds_it_however_it_is_typed(language):
    for text in (words(language)(rule.text) for rule in RULES.values()):
        for word in re.findall(r"\w{2,}", text):
            decomposed = unicodedata.normalize("NFD", word)
            for typed in (word.upper(), decomposed, decomposed.encode("ascii", "ignore").decode()):
                assert Query(typed).finds(text, language), typed


@given(st.text(max_size=60), st.sampled_from(LANGUAGES))
def test_nothing_typed_is_found_in_an_empty_text(typed, language):
    assert not Query(typed).finds("", language)
