"""Reading a Preferenssi position, outcome or sheet from the fields of a record or a lesson."""

from itertools import chain

from tutor.core.cards import normalise, require_distinct
from tutor.core.fields import Fields
from tutor.core.messages import InputError, excerpt
from tutor.games.positions import read_hands, read_pile, require_sizes, starts_at_lead
from tutor.games.preferenssi.clubs.adjustment import CORRECTION, Adjustment
from tutor.games.preferenssi.clubs.allowed import MOST_HONOURS, allowed
from tutor.games.preferenssi.clubs.conventions import scoring_rules
from tutor.games.preferenssi.contracts import ALL_PASS, LADDER, Contract
from tutor.games.preferenssi.deal import Preferenssi
from tutor.games.preferenssi.rules import PACK, SEATS, TALON, TRICKS, PreferenssiRules, defenders_of
from tutor.games.preferenssi.scoring import CHECK, CONCEDED, MANNERS, Outcome
from tutor.games.preferenssi.sheet import Sheet
from tutor.games.scorebook import MOST_DEALS

LARGEST_ENTRY = 999_999
_WITHOUT_SUIT = ("6", "7", "8", "9", "10")


def _contract(fields: Fields) -> Contract:
    text = fields.text("contract")
    for contract in LADDER:
        if normalise(contract) == normalise(text):
            return contract
    raise InputError("bad-contract", value=excerpt(text))


def _whisters(
    fields: Fields, declarer: int, contract: Contract, dealer: int | None = None
) -> tuple[int, ...]:
    defenders = defenders_of(declarer, dealer)
    if contract.is_misere:
        return ()
    named = fields.numbers("whisters", 0, SEATS - (dealer is None), default=defenders)
    if dealer in named:
        raise InputError("deal-dealer-plays")
    if declarer in named:
        raise InputError("declarer-whists")
    return tuple(seat for seat in defenders if seat in named)


def read_position(fields: Fields, ending: bool) -> Preferenssi:
    seats, at_lead = SEATS, starts_at_lead(fields)
    hands, house = read_hands(fields, seats), PreferenssiRules.read(fields)
    size = TRICKS
    require_sizes(hands, min(size, len(hands[0]) or size) if ending and at_lead else size)
    talon = () if at_lead else read_pile(fields, "talon", TALON)
    require_distinct(chain(talon, *hands))
    for card in chain(talon, *hands):
        if card not in PACK:
            raise InputError("card-not-in-pack", card=card)
    if not at_lead:
        dealer = fields.number("dealer", 0, seats - 1)
        return Preferenssi(
            hands=hands, talon=talon, dealer=dealer, turn=(dealer + 1) % seats, house=house
        )
    leader = fields.number("leader", 0, seats - 1)
    dealer = (leader - 1) % seats
    if fields.text("contract").lower() == ALL_PASS:
        return Preferenssi(hands=hands, dealer=dealer, turn=leader, phase="play", house=house)
    declarer, contract = fields.number("declarer", 0, seats - 1), _contract(fields)
    whisters = _whisters(fields, declarer, contract)
    return Preferenssi(
        hands=hands,
        dealer=dealer,
        turn=leader,
        phase="play" if whisters or contract.is_misere else "over",
        house=house,
        bid=contract,
        declarer=declarer,
        contract=contract,
        whisters=whisters,
    )


def read_scoring(fields: Fields) -> PreferenssiRules:
    """The rules of a sheet, which may follow a convention. Play never does."""
    return scoring_rules(PreferenssiRules(), fields.within("house").table)


def read_outcome(fields: Fields) -> Outcome:
    # With three players' tricks, the dealer is only a remark.
    has_four = "dealer" in fields and len(fields.items("tricks", default=[])) != SEATS
    house, last = read_scoring(fields), SEATS if has_four else SEATS - 1
    dealer = fields.number("dealer", 0, last) if has_four else None
    if fields.text("contract").lower() == ALL_PASS:
        streak = fields.number("streak", 0, MOST_DEALS, 0)
        return allowed(Outcome(None, None, (), _tricks(fields, last), house, dealer, streak=streak))
    declarer, bid = fields.number("declarer", 0, last), fields.text("contract")
    contract = Contract(bid) if bid in _WITHOUT_SUIT else _contract(fields)
    half = fields.number("half", 0, last) if "half" in fields else None
    manner = fields.choice("manner", MANNERS) if "manner" in fields else ""
    unwhisted = manner or (half is not None and "whisters" not in fields)
    whisters = () if unwhisted else _whisters(fields, declarer, contract, dealer)
    played = whisters or contract.is_misere or manner == CHECK
    tricks = _tricks(fields, last) if played and manner != CONCEDED else None
    honours = fields.number("honours", 0, MOST_HONOURS, 0)
    return allowed(
        Outcome(declarer, contract, whisters, tricks, house, dealer, half, manner, honours)
    )


def read_row(fields: Fields, players: int) -> Outcome | Adjustment:
    """A row of a scorebook with that many players."""
    if fields.text("contract") == CORRECTION:
        return Adjustment.read(fields, players)
    outcome = read_outcome(fields)
    if outcome.players != players:
        raise InputError("bad-count", field="names", count=players, wanted=outcome.players)
    return outcome


def _tricks(fields: Fields, last_seat: int) -> tuple[int, ...]:
    tricks = fields.numbers("tricks", 0, TRICKS, last_seat + 1)
    if sum(tricks) != TRICKS:
        raise InputError("tricks-sum", count=sum(tricks))
    return tricks


def read_sheet(fields: Fields) -> Sheet:
    """Each player's `pulja`, `keko`, and whists to the `left` and `right`. Absent means zeros.

    `across` makes it a sheet of four.
    """
    fields.only("pulja", "keko", "left", "across", "right")
    blank = Sheet.blank(SEATS + ("across" in fields))

    def column(name: str, low: int = 0) -> tuple[int, ...]:
        return fields.numbers(name, low, LARGEST_ENTRY, len(blank.keko), blank.keko)

    keko = column("keko", -LARGEST_ENTRY)
    return Sheet.from_columns(column("pulja"), keko, *map(column, blank.sides))


def require_same_table(sheet: Sheet | None, deal: object) -> None:
    """A deal goes only on a sheet with as many players."""
    players = deal.players if isinstance(deal, Outcome) else SEATS
    if sheet and deal and len(sheet.keko) != players:
        raise InputError("bad-count", field="sheet", count=len(sheet.keko), wanted=players)
