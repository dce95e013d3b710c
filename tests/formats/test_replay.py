import json

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from tests.positions import played
from tutor.cli import main
from tutor.core.messages import InputError
from tutor.formats.records import read_record, replay
from tutor.i18n import LANGUAGES, words

PIDRO = {
    "game": "pidro",
    "bidder": 0,
    "bid": 7,
    "trump": "D",
    "hands": ["AD JD 9S", "10D 3D", "5D 5H", "2D 4D"],
    "moves": "AD 3D 5D 4D JD 10D 5H 2D",
}
PREFERENSSI = {
    "game": "preferenssi",
    "dealer": 2,
    "hands": [
        "AH KH QH 9H AS KS 8S KD 7D 10C",
        "JH 8H QS 9S AC KC 8C JD 10D 7S",
        "10H JS 10S QC JC 9C AD QD 9D 7C",
    ],
    "talon": "7H 8D",
    "moves": "6S pass pass 7D 8D 7H pass pass",
}


@pytest.fixture
def run(tmp_path):
    def run(*records, options=("--json", "--lang", "en"), encoding="utf-8"):
        lines = [
            each if isinstance(each, str) else json.dumps(each, ensure_ascii=False)
            for each in records
        ]
        (tmp_path / "deals").write_bytes("\r\n".join(lines).encode(encoding))
        return CliRunner().invoke(
            main, ["replay", str(tmp_path / "deals"), *options], catch_exceptions=False
        )

    return run


def test_finished_deals_print_their_results(run):
    done = run(PIDRO, PREFERENSSI)
    pidro, preferenssi = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 0
    assert pidro["turns"][0] == {"seat": 0, "legal": ["AD", "JD"]}
    assert pidro["result"] == {
        "points": [13, 1],
        "score": [13, 1],
        "totals": [13, 1],
        "winner": None,
    }
    assert preferenssi["result"] == {
        "tricks": None,
        "pulja": [4, 0, 0],
        "keko": [0] * 3,
        "whists": [[0] * 3] * 3,
    }


def test_an_illegal_move_ends_its_record_only(run):
    done = run(PIDRO | {"moves": "9S AD"}, PIDRO | {"moves": "AD"})
    refused, unfinished = map(json.loads, done.stdout.splitlines())
    assert done.exit_code == 1
    assert len(refused["turns"]) == 1
    assert (refused["refused"]["move"], refused["refused"]["rule"]) == ("9S", "pidro-15")
    assert refused["refused"]["cards"] == ["AD", "JD"]
    assert [turn["seat"] for turn in unfinished["turns"]] == [0, 1]


def test_a_move_after_the_end_is_refused(run):
    refused = json.loads(run(PIDRO | {"moves": PIDRO["moves"] + " 9S"}).stdout)["refused"]
    assert refused["text"] == "The deal is already over."


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_report_for_people_explains_the_score(run, language):
    report = run(
        PIDRO | {"totals": [60, 0]},
        PREFERENSSI | {"moves": "6S"},
        PIDRO | {"moves": "9S"},
        options=("--lang", language),
    ).stdout
    assert words(language)("line-two", card="2D") in report
    assert words(language)("replay-winner", pair=0) in report
    assert "pass 6C" in report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_as_typed_reads_like_a_clean_one(run, encoding):
    typed = PIDRO | {
        "game": "Pidro",
        "bid": "7",
        "trump": "♦️",
        "moves": PIDRO["moves"].lower().split(),
    }
    typed["hands"] = ["A♦, J♦, 9♠", ["Td", "3d"], "5d;5h", " 2D  4D "]
    assert (
        run("", json.dumps(typed, indent=2, ensure_ascii=False), "", encoding=encoding).stdout
        == run(PIDRO).stdout
    )


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (PIDRO | {"hands": ["AD", "AD", "5D", "2D"]}, "ace of diamonds (AD) is dealt twice"),
        (PIDRO | {"hands": ["AD", "3D", "5D"]}, "must have 4 items but has 3"),
        (PIDRO | {"hands": ["AD", "1D", "5D", "2D"]}, "“1D” is not a card"),
        (PIDRO | {"bid": 15}, "“bid” is “15”"),
        (PIDRO | {"bid": 28, "rules": "tournament"}, "“bid” is “28”"),
        (PIDRO | {"bidder": True}, "“bidder” is “True”"),
        (PIDRO | {"totals": [62, 0]}, "“totals” is “62”"),
        (PIDRO | {"moves": "AD banana"}, "“banana” is not a card"),
        (PIDRO | {"moves": "AD " * 201}, "too many moves"),
        (PIDRO | {"version": 2}, "version 2"),
        (PIDRO | {"house": {"goal": 5}}, "house rule “goal” is unknown"),
        (PIDRO | {"total": [50, 0]}, "“total” is unknown"),
        (
            PREFERENSSI | {"hands": ["AH", *PREFERENSSI["hands"][1:]]},
            "Seat 0 must hold 10 cards but holds 1",
        ),
        (PREFERENSSI | {"talon": "7H 2D"}, "not in the Preferenssi pack"),
        (PREFERENSSI | {"talon": None}, "“talon” is missing"),
        (
            PREFERENSSI | {"declarer": 0, "contract": "6S", "leader": 0, "whisters": [0]},
            "cannot whist",
        ),
        ('{"game": "pidro",', "not valid JSON"),
        ("[" * 100_000, "too deep"),
        ("[1]", "named fields"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "",
)
def test_an_unreadable_record_gets_its_line_and_cause(run, record, cause):
    done = run(PIDRO, "", "", record)
    assert (done.exit_code, done.stdout) == (2, "")
    assert ", line 4: " in done.stderr
    assert cause in done.stderr


def test_missing_empty_and_oversized_files_are_refused(run):
    assert "no such file" in CliRunner().invoke(main, ["replay", "absent", "--lang", "en"]).stderr
    assert "holds no records" in run("").stderr
    assert "20 MB" in run(" " * 20_000_001).stderr


@given(played())
def test_a_deal_written_as_a_record_replays_to_the_same_end(positions):
    start, end = positions[0], positions[-1]
    chosen = ("call", "suit", "discard", "sell", "contract", "whist", "play")
    record = {"game": start.game, "dealer": start.dealer, "hands": start.hands}
    record["moves"] = [
        event.call or event.cards[0] for event in end.history if event.kind in chosen
    ]
    if start.game == "pidro":
        record |= {"stock": start.stock, "rules": start.rules.name}
    else:
        record |= {"talon": start.talon, "house": vars(start.house)}
    assert replay(read_record(json.loads(json.dumps(record)))).end == end


junk = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=5),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner, max_size=2)
    ),
    max_leaves=5,
)


@given(
    st.sampled_from([PIDRO, PREFERENSSI]),
    st.sampled_from([*PIDRO, *PREFERENSSI, "house", "totals"]),
    junk,
)
def test_any_value_in_any_field_is_replayed_or_explained(record, field, value):
    try:
        assert replay(read_record(record | {field: value})).turns
    except InputError as error:
        assert words("fi")(error.message)
