"""Quiz questions and drills, laid out for a pencil."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from tutor.core import seats
from tutor.core.cards import SYMBOLS, Card
from tutor.core.deal import Deal, Play
from tutor.core.house_rules import HouseRules
from tutor.core.messages import Message, Text
from tutor.formats.html import Html, element, joined
from tutor.games.preferenssi.settlement import RULE_OF, rounded
from tutor.i18n import Translator, number
from tutor.learning.drills.exercise import Exercise, Line
from tutor.learning.lessons.answering import Choosing, OptionsAttempt, OrderAttempt, PickAttempt
from tutor.learning.lessons.model import Pick, Step
from tutor.learning.lessons.runner import begin
from tutor.learning.quizzes.catalogue import MAKERS
from tutor.paper.pieces import bid, card, cells, heads, row, table
from tutor.paper.score_sheets import settlement_grid

# Colours alternate, so that neighbouring suits are easy to tell apart.
_SUIT_ORDER = "SHCD"
# Which of a rule's questions suit paper. Drawing until one does would take seconds a page.
_ON_PAPER = {
    "pidro-4": slice(0, 1),
    "pidro-11": slice(0, 1),
    "pidro-15": slice(1, 2),
    "pidro-19": slice(1, 2),
    "preferenssi-3": slice(0, 2),
    "preferenssi-15": slice(0, 2),
    "preferenssi-16": slice(0, 1),
}


class Task(NamedTuple):
    """One task of a worksheet.

    `blank` goes on the worksheet, and `solved` in its place on the key.
    """

    prompt: str
    blank: Html
    solved: Html
    working: Sequence[str]
    wide: bool = False


def _question(rule: str, kind: str, variant: int, house: HouseRules) -> Step:
    game, _, rule_number = rule.partition("-")
    chance = Random(f"paper {rule} {variant}")
    step = chance.choice(MAKERS[game][rule_number][_ON_PAPER[rule]])(chance, house)
    assert step.text == Message(f"q-{kind}"), "the quiz's questions have changed places"
    return step


def _trump(deal: Deal, say: Translator) -> str:
    if not deal.trump:
        return f"{say('no-trump')}."
    return f"{say('chip-trump')}: {SYMBOLS[deal.trump]} {say.suit(deal.trump)}."


def _plays(
    plays: Iterable[Play], players: int, say: Translator, ringed: Sequence[str] = ()
) -> Html:
    return row(
        *(
            card(face, above=say(seats.name(seat, players)), ringed=face in ringed)
            for seat, face in plays
        )
    )


def _offered(attempt: Choosing, deal: Deal, ringed: Sequence[str], say: Translator) -> Html:
    players = len(deal.hands)
    if isinstance(attempt, OptionsAttempt):
        said = (
            f"{say(seats.name(event.seat, players))}: {say.bid(event.call)}."
            for event in deal.calls()
        )
        options = (
            element("span.chip.ringed" if option in ringed else "span.chip", say(label))
            for option, label in attempt.labels.items()
        )
        return joined(element("p", " ".join(said)), row(*options))
    if attempt.single:
        return _plays(deal.trick, players, say, ringed)
    hand = sorted(map(Card, attempt.findings), key=lambda c: (_SUIT_ORDER.index(c.suit), -c.height))
    held = row(*(card(each, ringed=each in ringed) for each in hand))
    if attempt.step.task != Pick("legal"):
        return held
    labelled = ((say("paper-trick"), _plays(deal.trick, players, say)), (say("paper-hand"), held))
    return element("div.apart", *(element("div", element("small", a), b) for a, b in labelled))


def quiz_task(
    rule: str,
    kind: str,
    variant: int,
    house: HouseRules,
    say: Translator,
) -> Task:
    step = _question(rule, kind, variant, house)
    attempt, deal, prompt = begin(step), step.situation.deal, say(f"paper-ask-{kind}")
    if isinstance(attempt, OrderAttempt):

        def ladder(solved: bool) -> Html:
            places = {item: place for place, item in enumerate(attempt.key, 1) if solved}
            return row(
                *(
                    element("span.chip", bid(item, say), element("b.box", places.get(item, "")))
                    for item in attempt.offered
                )
            )

        return Task(prompt, ladder(False), ladder(True), [*map(say, attempt.explanation())])
    assert isinstance(attempt, Choosing) and deal
    if isinstance(attempt, PickAttempt):
        prompt = f"{_trump(deal, say)} {prompt}"
    blank, solved = (_offered(attempt, deal, ringed, say) for ringed in ((), attempt.key))
    # Pidro's fives are where a hand is most often misread.
    fives = (found.reason for item, found in attempt.findings.items() if item[:-1] == "5")
    working = dict.fromkeys(say(each) for each in (*attempt.explanation(), *fives) if each)
    return Task(prompt, blank, solved, list(working), wide=kind == "legal")


def _who(line: Line, names: Sequence[str]) -> str:
    return " → ".join(names[seat] for seat in (line.seat, line.against) if seat is not None)


def _reasons(exercise: Exercise, line: Line, say: Translator) -> str:
    reasons: Iterable[Text] = line.reasons(exercise.key)
    return " ".join(map(say, reasons))


def _tricks(deal: Deal, say: Translator) -> Html:
    players = range(len(deal.hands))
    rows = [heads("", *(say("trick-number", trick=n + 1) for n in range(len(deal.tricks))))]
    for seat in players:
        played = (dict(trick.plays).get(seat) for trick in deal.tricks)
        shown = (bid(face, say) if face else "–" for face in played)
        rows.append(joined(heads(say(seats.name(seat, len(players)))), cells(*shown)))
    return table("even.tricks", rows)


def drill_task(
    exercise: Exercise, names: Sequence[str], say: Translator, story: str = "", *, wide: bool = True
) -> Task:
    """A drill of one page: a deal to count, or the `story` of one to score."""
    [page], prompt, given = exercise.pages, story, Html()
    if page.deal:
        prompt = f"{_trump(page.deal, say)} {say('paper-ask-count')}"
        given = _tricks(page.deal, say)
    lines = exercise.asked
    labels = [(_who(line, names), say(f"column-{line.column}")) for line in lines]
    head = heads(*(joined(element("small", who), column) for who, column in labels))
    key = [number(rounded(exercise.key[line.id])) for line in lines]
    blank, solved = (
        joined(given, table("even.answers", [head, cells(*row)])) for row in ([""] * len(key), key)
    )
    working = [
        f"**{who}:** {_reasons(exercise, line, say)}"
        for line, (who, _) in zip(lines, labels, strict=True)
        if who and (exercise.key[line.id] or not line.optional)
    ]
    return Task(prompt, blank, solved, working, wide)


def settlement_task(exercise: Exercise, names: Sequence[str], say: Translator) -> Task:
    working = []
    for column in RULE_OF:
        working.append(f"**{say(f'page-{column}')}**")
        working += [
            f"{_who(line, names)}: {_reasons(exercise, line, say)}"
            for line in exercise.asked
            if line.column == column
        ]
    blank, solved = (settlement_grid(each, names, say) for each in (exercise.givens, exercise.key))
    return Task(say("paper-ask-settlement"), blank, solved, working, wide=True)
