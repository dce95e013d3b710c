"""A question for each of the clubs' rules. Each names the convention that it is asked under."""

from dataclasses import replace
from random import Random

from tutor.core.messages import Fact, Message
from tutor.core.seats import name
from tutor.games.preferenssi import Outcome, PreferenssiRules, Sheet, settle
from tutor.games.preferenssi.clubs.conventions import LENINGRAD, SOCHI, ClubRules
from tutor.games.preferenssi.rules import SEATS
from tutor.games.preferenssi.settlement import cell, evening_out
from tutor.learning.drills import examples
from tutor.learning.drills.preferenssi.club_examples import deal_on_its_own
from tutor.learning.drills.preferenssi.deals import deal_exercise
from tutor.learning.lessons.model import Answer, Option, Options, Situation, Step
from tutor.learning.quizzes import forms
from tutor.learning.quizzes.forms import Maker, ask
from tutor.learning.working import terms


def _club(chance: Random, *conventions: str) -> ClubRules:
    return ClubRules.of_convention(chance.choice(conventions or (SOCHI, LENINGRAD)))


def _called(club: ClubRules) -> Message:
    return Message(f"value-{club.convention}")


def _written_by(rule: str, *conventions: str) -> Maker:
    """A box that this rule writes in."""

    def make(chance: Random, house: PreferenssiRules) -> Step:
        club = _club(chance, *conventions)
        while True:
            deal = deal_on_its_own(chance, False, club, four=chance.random() < 0.5)
            if lines := [line for line in deal.lines() if line.rule == f"preferenssi-{rule}"]:
                line = chance.choice(lines)
                names = [name(seat, deal.players) for seat in range(deal.players)]
                box = cell(line.column, line.seat, line.against)
                return forms.from_line(deal_exercise(deal), box, Situation(outcome=deal), names)

    return make


def _unfinished(chance: Random, club: ClubRules) -> Sheet:
    pulja = tuple(chance.sample(range(0, club.pulja_target + 1, 2), SEATS))
    return replace(examples.sheet(chance, True, club), pulja=pulja)


def _evening_out(chance: Random, house: PreferenssiRules) -> Step:
    club = _club(chance)
    sheet = _unfinished(chance, club)
    line = chance.choice(evening_out(sheet, club))
    facts = {"convention": _called(club), "who": name(line.seat, SEATS)}
    return ask("evening-out", Answer(line.amount, (line,)), Situation(sheet=sheet), **facts)


def _pulja_to_go(convention: str) -> Maker:
    def make(chance: Random, house: PreferenssiRules) -> Step:
        club = _club(chance, convention)
        sheet, target = _unfinished(chance, club), club.pulja_target
        if not club.gives_aid:
            sheet = replace(sheet, pulja=(target + chance.choice((2, 4)), *sorted(sheet.pulja)[:2]))
        amount = target * SEATS - sum(sheet.pulja)
        why = Message("q-pulja-to-go-why", target=target, terms=terms(sheet.pulja), amount=amount)
        facts: dict[str, Fact] = {"convention": _called(club), "target": target}
        return ask("pulja-to-go", Answer(amount, reasons=(why,)), Situation(sheet=sheet), **facts)

    return make


def _stalingrad(chance: Random, house: PreferenssiRules) -> Step:
    calls = chance.sample(("whist", "pass", "half"), 3)
    why = Message("deal-stalingrad")
    options = tuple(Option(Message(f"q-stalingrad-{call}"), call == "whist", why) for call in calls)
    return ask("stalingrad", Options(options))


def _streak(chance: Random, house: PreferenssiRules) -> Step:
    club, before = _club(chance), chance.choice((1, 2))
    deal = Outcome(None, None)
    while deal.contract is None:
        deal = deal_on_its_own(chance, True, club, four=False)
    streak = replace(deal, streak=before).streak_after()
    why = Message("q-streak-goes-on" if streak else "q-streak-ends", amount=club.step(streak))
    answer = Answer(club.step(streak), reasons=(why,))
    return ask("streak", answer, Situation(outcome=deal), count=before)


def _share_of_four(chance: Random, house: PreferenssiRules) -> Step:
    sheet = examples.sheet(chance, True, PreferenssiRules(), SEATS + 1)
    lines = settle(sheet).lines
    share = chance.choice([line for line in lines if line.column == "share" and line.amount])
    working = tuple(line for line in lines[: 2 * (SEATS + 1)] if line.seat == share.seat)
    who = name(share.seat, SEATS + 1)
    return ask("line-share", Answer(share.amount, working), Situation(sheet=sheet), who=who)


def _free_row(chance: Random, house: PreferenssiRules) -> Step:
    sheet, amount = examples.sheet(chance, True, PreferenssiRules()), chance.randrange(2, 12, 2)
    total = sheet.keko[0] + amount
    why = Message("q-free-row-why", terms=terms((sheet.keko[0], amount)), amount=total)
    return ask("free-row", Answer(total, reasons=(why,)), Situation(sheet=sheet), amount=amount)


QUESTIONS: dict[str, tuple[Maker, ...]] = {
    **{rule: (_written_by(rule, LENINGRAD),) for rule in ("c1", "c5", "c6")},
    **{f"c{number}": (_written_by(f"c{number}"),) for number in (7, 8, 9, 10, 12, 13, 15, 16, 17)},
    "c2": (_evening_out,),
    "c3": (_pulja_to_go(SOCHI),),
    "c4": (_pulja_to_go(LENINGRAD),),
    "c11": (_stalingrad,),
    "c14": (_streak,),
    "c18": (_share_of_four,),
    "c19": (_free_row,),
}
