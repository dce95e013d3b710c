"""Still pictures of deals, refusals and sheets: what they show as in a notebook."""

from collections.abc import Iterable, Sequence

from tutor.core import seats
from tutor.core.cards import HIDDEN, SYMBOLS, Card, Cards, Fan
from tutor.core.deal import Deal, Play, Refusal, SeatView
from tutor.core.display import Hooks
from tutor.core.messages import Message
from tutor.formats.html import Html, element, joined
from tutor.games.preferenssi import Sheet
from tutor.i18n import Translator, number
from tutor.notebook import markup
from tutor.notebook.language import notebook_translator
from tutor.ui.cards import arranged


def card_picture(card: Card) -> Html:
    return markup.card_back() if card == HIDDEN else markup.card_face(card.rank, SYMBOLS[card.suit])


def fan_picture(cards: Iterable[Card]) -> Html:
    return element("div", *map(card_picture, cards))


def _in_order(hand: Cards) -> Html:
    return fan_picture(hand if HIDDEN in hand else arranged(hand))


def _played(who: str, card: Card) -> Html:
    style = "display:inline-block;margin-right:0.4em;text-align:center"
    name = element("small", who, style="display:block")
    return joined(element("span", card_picture(card), name, style=style), " ")


def deal_picture(deal: Deal, say: Translator, viewer: int = 0) -> Html:
    def name(seat: int) -> str:
        return say(seats.name(seat, len(deal.hands), viewer))

    rows: list[tuple[object, object]] = [
        (name(seat), _in_order(hand)) for seat, hand in enumerate(deal.hands) if hand
    ]
    if talon := getattr(deal, "talon", ()):
        rows.append((say("talon"), fan_picture(talon)))
    if plays := deal.trick or (deal.tricks[-1].plays if deal.tricks else ()):
        label = say("picture-trick" if deal.trick else "picture-last-trick")
        rows.append((label, joined(*(_played(name(seat), card) for seat, card in plays))))
    facts = []
    if trump := deal.trump:
        facts.append(f"{say('chip-trump')}: {SYMBOLS[trump]} {say.suit(trump)}.")
    if calls := [f"{name(call.seat)} {say.bid(call.call)}" for call in deal.calls()]:
        rows.append((say("picture-calls"), ", ".join(calls)))
    if deal.tricks and not deal.trick:
        winner = seats.name(deal.tricks[-1].winner, len(deal.hands), viewer)
        facts.append(say("picture-won", who=winner))
    facts.append(
        say("picture-over")
        if deal.over
        else say("picture-turn", who=seats.name(deal.turn, len(deal.hands), viewer))
    )
    return markup.table(" ".join(facts), (), rows)


def tricks_picture(deal: Deal, first: int, say: Translator) -> Html:
    """The finished tricks from this one on, and then the one on the table."""

    def name(seat: int) -> Message:
        return seats.name(seat, len(deal.hands))

    def row(count: int, plays: Sequence[Play], winner: int | None = None) -> list[Html]:
        won = "" if winner is None else say("picture-won", who=name(winner))
        label = element("div", element("b", say("trick-number", trick=count), ". "), won)
        return [joined(label, *(_played(say(name(seat)), card) for seat, card in plays))]

    rows = [row(count, each.plays, each.winner) for count, each in enumerate(deal.tricks, 1)]
    if deal.trick:
        rows.append(row(len(rows) + 1, deal.trick))
    return markup.table("", (), rows[first - 1 :])


def rule_name(refusal: Refusal) -> Message:
    return Message("rule-number", number=refusal.rule.partition("-")[2].upper())


def refusal_picture(refusal: Refusal, say: Translator) -> Html:
    return markup.note(f"{say('tone-refused')} ({say(rule_name(refusal))})", say(refusal.message))


def sheet_names(sheet: Sheet, say: Translator) -> list[str]:
    return [say(f"example-name-{seat}") for seat in sheet.seats]


def sheet_picture(
    sheet: Sheet, say: Translator, names: Sequence[str] = (), title: str = "sheet"
) -> Html:
    def row(seat: int, name: str) -> list[str]:
        whists = (sheet.whists[seat][other] for other in sheet.others(seat))
        return [name, *map(number, (sheet.pulja[seat], sheet.keko[seat], *whists))]

    head = ("player", "column-pulja", "column-keko", *(f"whists-{side}" for side in sheet.sides))
    rows = (row(*each) for each in enumerate(names or sheet_names(sheet, say)))
    return markup.table(say(title), map(say, head), rows)


def _picture(value: object) -> Html | None:
    match value:
        case Card():
            return card_picture(value)
        case Fan():
            return fan_picture(value)
        case SeatView():
            return deal_picture(value.position, notebook_translator())
        case Deal():
            return deal_picture(value, notebook_translator())
        case Refusal():
            return refusal_picture(value, notebook_translator())
        case Sheet():
            return sheet_picture(value, notebook_translator())
    return None


def draw_in_notebooks() -> None:
    Hooks.picture = _picture
    Hooks.sentence = lambda message: notebook_translator()(message)
