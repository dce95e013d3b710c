"""An exercise on the screen: its pages of boxes, and then every line marked."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from tutor.core import seats
from tutor.core.cards import SYMBOLS
from tutor.core.messages import InputError, Message
from tutor.core.numerals import read_number
from tutor.games import pidro, preferenssi
from tutor.games.pidro import Pidro
from tutor.games.pidro.rules import pair_of
from tutor.games.preferenssi.settlement import Number, Values, rounded
from tutor.i18n import Translator, number
from tutor.learning.drills.exercise import Exercise, Line
from tutor.learning.drills.marking import Mark, mark
from tutor.learning.drills.pidro import score_exercise
from tutor.learning.drills.preferenssi.deals import deal_exercise
from tutor.ui import scores
from tutor.ui.cards import face
from tutor.ui.ledger import sheet_block
from tutor.ui.screen import Activity, Block, Intent, Screen, action, form, grid, notice, prose

LONGEST_ANSWER = 30


@dataclass
class Work:
    """What the learner has written, and how far they are. Marked work is past the last page."""

    page: int = 0
    answers: dict[str, str] = field(default_factory=dict)


def scoring_exercise(
    outcome: pidro.Outcome | preferenssi.Outcome, before: preferenssi.Sheet | None = None
) -> Exercise:
    if isinstance(outcome, pidro.Outcome):
        return score_exercise(outcome)
    return deal_exercise(outcome, before)


def example_names(exercise: Exercise, say: Translator) -> list[str]:
    if exercise.game == "pidro":
        return scores.default_names("pidro", say)
    return [say(f"example-name-{seat}") for seat in range(exercise.players)]


class Pages:
    """Draws an exercise's pages and lines, for any numbers."""

    def __init__(self, exercise: Exercise, names: Sequence[str], say: Translator) -> None:
        self.exercise, self.names, self.say = exercise, names, say

    def stage(self, index: int, values: Values) -> list[Block]:
        page, say, blocks = self.exercise.pages[index], self.say, []
        if page.outcome:
            blocks.append(scores.outcome_grid(page.outcome, self.names, say))
        if page.deal:
            blocks.append(self._tricks(page.deal))
        if page.sheet:
            blocks.append(sheet_block([page.sheet(values)], self.names, say))
        if page.recall:
            blocks.append(
                self._recalled(
                    [
                        each
                        for each in self.exercise.on_page(index - 1)
                        if each.column == page.recall
                    ],
                    values,
                )
            )
        return blocks

    def _recalled(self, lines: list[Line], values: Values) -> Block:
        say, caption = self.say, self.say(f"column-{lines[0].column}")
        written = {(line.seat, line.against): number(rounded(values[line.id])) for line in lines}
        if lines[0].against is None:
            return grid(caption, self.names, [list(written.values())], row_heads=False)
        everyone = range(len(self.names))
        rows = ([self.names[a], *(written.get((a, b), "") for b in everyone)] for a in everyone)
        return grid(caption, [say("player"), *(f"→ {name}" for name in self.names)], rows)

    def _tricks(self, deal: Pidro) -> Block:
        say = self.say

        def played(seat: int, card: Block, winner: int) -> Block:
            won = {"mark": "winner", "hint": say.phrase("mark-winner")} if seat == winner else {}
            return {
                "who": say(seats.name(seat, len(deal.hands))),
                "card": card | won,
                "ours": pair_of(seat) == 0,
            }

        tricks = [
            {
                "label": say("trick-number", trick=count),
                "plays": [
                    played(seat, face(card, say), trick.winner) for seat, card in trick.plays
                ],
            }
            for count, trick in enumerate(deal.tricks, 1)
        ]
        trump = f"{say('chip-trump')}: {SYMBOLS[deal.trump]} {say.suit(deal.trump)}"
        return {"type": "tricks", "title": trump, "tricks": tricks}

    def shown(self, line: Line, value: Number) -> str:
        return self.say(dict(line.options)[int(value)]) if line.options else number(rounded(value))

    def row(self, line: Line, **more: object) -> Block:
        players = [self.names[seat] for seat in (line.seat, line.against) if seat is not None]
        who, column = " → ".join(players), f"column-{line.column}"
        label = self.say.phrase(column) if who else self.say(column)
        rule = scores.rule_link(line.rule, self.say) if more.get("notes") else None
        return {"name": line.id, "who": who, "label": label, "rule": rule} | more

    def explained(self, line: Line) -> Block:
        key = self.exercise.key
        return self.row(
            line, shown=self.shown(line, key[line.id]), notes=[*map(self.say, line.reasons(key))]
        )

    def form(self, rows: Iterable[tuple[Line, Block]], *, titled: bool = False) -> Block:
        groups: dict[int, list[Block]] = {}
        for line, row in rows:
            groups.setdefault(line.page or 0, []).append(row)
        titles = (self.say(self.exercise.pages[page].title) if titled else "" for page in groups)
        return form(*zip(titles, groups.values(), strict=True))


class ExerciseActivity(Activity):
    """`given` lines are filled in already. With every line given, it is a worked example."""

    def __init__(
        self, exercise: Exercise, work: Work, given: Values | None = None, names: Sequence[str] = ()
    ) -> None:
        self.exercise, self.work, self.given, self.names = exercise, work, given or {}, names
        self.typos: dict[str, Message] = {}
        # Saved work is untrusted: go back to the first page that is not complete.
        readable = (not self._read(page)[1] for page in range(min(work.page, len(exercise.pages))))
        work.page = next(
            (page for page, fine in enumerate(readable) if not fine),
            min(work.page, len(exercise.pages)),
        )

    @property
    def worked(self) -> bool:
        return len(self.given) == len(self.exercise.asked)

    @property
    def finished(self) -> bool:
        return self.work.page >= len(self.exercise.pages) - self.worked

    def _read(self, page: int) -> tuple[dict[str, Number], dict[str, Message]]:
        numbers: dict[str, Number] = {}
        typos = {}
        for line in self.exercise.on_page(page):
            try:
                numbers[line.id] = self._number(line)
            except InputError as error:
                typos[line.id] = error.message
        return numbers, typos

    def _number(self, line: Line) -> Number:
        text = self.work.answers.get(line.id, "").strip()
        if line.id in self.given:
            return self.given[line.id]
        if line.options and text not in (str(value) for value, _ in line.options):
            raise InputError("choose-one")
        return 0 if line.optional and text in ("", "-", "–") else read_number(text)

    def _written(self) -> dict[str, Number]:
        return {
            name: value
            for page in range(self.work.page)
            for name, value in self._read(page)[0].items()
        }

    def marks(self) -> list[Mark]:
        return [
            each
            for each in mark(self.exercise, {**self.given, **self._written()})
            if each.line.id not in self.given
        ]

    def keep_typed(self, fields: Mapping[str, str]) -> None:
        for line in self.exercise.on_page(self.work.page):
            if line.id in fields:
                self.work.answers[line.id] = fields[line.id][:LONGEST_ANSWER]

    def act(self, intent: Intent) -> None:
        work = self.work
        if self.finished and not self.worked:
            return
        self.keep_typed(intent.fields)
        if intent.do == "back" and work.page:
            work.page, self.typos = work.page - 1, {}
        elif intent.do == "check" and not self.finished:
            self.typos = self._read(work.page)[1]
            work.page += not self.typos

    def screen(self, say: Translator) -> Screen:
        pages = Pages(self.exercise, self.names or example_names(self.exercise, say), say)
        if self.finished and not self.worked:
            return self._marked(pages, say)
        index = min(self.work.page, len(self.exercise.pages) - 1)
        page, last = self.exercise.pages[index], index == len(self.exercise.pages) - 1
        rows = ((line, self._box(pages, line)) for line in self.exercise.on_page(index))
        screen = Screen(
            f"page-{index}",
            "",
            lead=[
                prose(f"**{say(page.title)}.** {say('task-worked' if self.worked else page.task)}")
            ],
            stage=pages.stage(index, self.exercise.worked(self._written())),
            work=[pages.form(rows)],
            feedback=notice("note", "", say("typo-fix")) if self.typos else None,
            actions=[action(say("back"), "back")] if index else [],
        )
        if not self.finished:
            screen.actions.append(action(say("check" if last else "next"), "check", primary=True))
        return screen

    def _box(self, pages: Pages, line: Line) -> Block:
        if line.id in self.given:
            return pages.explained(line)
        typo, say = self.typos.get(line.id), pages.say
        return pages.row(
            line,
            value=self.work.answers.get(line.id, ""),
            placeholder="0" if line.optional else "",
            signed=line.signed,
            options=[["", "–"], *([str(value), say(label)] for value, label in line.options)]
            if line.options
            else None,
            mark="typo" if typo else "",
            notes=[say(typo)] if typo else [],
            rule=None,
        )

    def _marked(self, pages: Pages, say: Translator) -> Screen:
        marks = self.marks()
        credited, follows = (
            sum(each.credited for each in marks),
            sum(each.verdict == "follows" for each in marks),
        )
        perfect = credited == len(marks)
        texts = [] if perfect else [say("marked-see-lines")]
        if follows and not perfect:
            texts = [say("marked-follows", count=follows)]
        rows = ((each.line, self._verdict(pages, each)) for each in marks)
        first = next((each.line.page or 0 for each in marks if not each.credited), 0)
        return Screen(
            "marked",
            "",
            stage=pages.stage(first, self.exercise.worked(self._written())),
            work=[pages.form(rows, titled=len(self.exercise.pages) > 1)],
            feedback=notice(
                "right" if perfect else "wrong",
                say("marked-score", credited=credited, lines=len(marks)),
                *texts,
            ),
        )

    def _verdict(self, pages: Pages, each: Mark) -> Block:
        line, say, key = each.line, pages.say, self.exercise.key
        truth = pages.shown(line, key[line.id])
        notes = []
        if each.verdict == "wrong":
            slips = [
                Message(f"slip-{name}", players=self.exercise.players) for name in each.slips[:2]
            ]
            notes = [say(slip) for slip in slips[:1]] + [
                say("mark-or", slip=slip) for slip in slips[1:]
            ]
            notes += [say("mark-should-be", value=truth), *map(say, line.reasons(key))]
        elif each.verdict == "follows":
            notes = [f"{say('mark-follows')} {say('mark-true-value', value=truth)}"]
        elif each.answer != key[line.id]:
            notes = [say("mark-rounded", value=truth)]
        whole = each.answer == int(each.answer)
        return pages.row(
            line,
            shown=pages.shown(line, each.answer) if whole else self.work.answers[line.id],
            mark=each.verdict,
            verdict=say.phrase(f"verdict-{each.verdict}"),
            notes=notes,
            **({} if each.verdict == "wrong" else {"rule": None}),
        )
