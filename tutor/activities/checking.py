"""Check my sheet: last night's totals or deals, settled and explained."""

from collections.abc import Mapping
from dataclasses import replace

from tutor.activities.exercise import ExerciseActivity, Work
from tutor.activities.files import export, exports, upload
from tutor.activities.house import house_rows, read_house
from tutor.activities.ledger import Ledger
from tutor.activities.progress import Progress
from tutor.activities.screen import (
    Activity,
    Block,
    Intent,
    Screen,
    action,
    buttons,
    folded,
    form,
    notice,
    prose,
)
from tutor.drills.diagnosis import diagnose
from tutor.drills.settling import settlement_exercise
from tutor.house import departures
from tutor.i18n import Words, number, words
from tutor.messages import InputError, Message
from tutor.numerals import read_number
from tutor.preferenssi import Sheet
from tutor.preferenssi.settlement import rounded
from tutor.sheets.games import PreferenssiGame
from tutor.sheets.reading import located, read_preferenssi, read_rows
from tutor.sheets.tables import Row

MODES = ("3", "4", "text")
_MOST_BOXES = 50


def _columns(players: int) -> dict[str, str]:
    """The boxes of a player's row: each one's label key, by its name."""
    sides = {side: f"whists-{side}" for side in Sheet.blank(players).sides}
    return {
        "player": "player",
        "pulja": "column-pulja",
        "keko": "column-keko",
        **sides,
        "result": "own-result",
    }


class SheetCheck(Activity):
    """What is typed here is never saved, since it may hold real names."""

    private = True

    def __init__(self, progress: Progress) -> None:
        self.route = {"check": "preferenssi"}
        self.progress = progress
        self.house = progress.rules_of("preferenssi")
        self.mode = MODES[0]
        self.typed = {f"player-{seat}": name for seat, name in enumerate("ABCD")}
        self.ledger: Ledger | None = None
        self.own_try: ExerciseActivity | None = None
        self.problem: Message | None = None
        self.wanted_file = ""

    def act(self, intent: Intent) -> None:
        self.problem = None
        try:
            if self.own_try:
                self.own_try.act(intent)
                self.own_try = None if intent.do == "next" else self.own_try
            elif self.ledger:
                self._explore(self.ledger, intent)
            else:
                self._enter(intent)
        except InputError as error:
            self.problem = located(error)

    def _enter(self, intent: Intent) -> None:
        self.typed = dict(list((self.typed | dict(intent.fields)).items())[:_MOST_BOXES])
        if intent.do == "mode" and intent.value in MODES:
            self.mode = intent.value
        elif intent.do in ("check", "upload"):
            self.house = read_house(self.house, self.typed)
            house = departures(self.house)
            if intent.do == "upload":
                self.ledger = Ledger(read_preferenssi(intent.file, house))
            elif self.mode == "text":
                self.ledger = Ledger(
                    read_preferenssi(self.typed.get("text", "").encode(errors="replace"), house)
                )
            else:
                self.ledger = Ledger(self._read_boxes(house))

    def _read_boxes(self, house: Mapping[str, str]) -> PreferenssiGame:
        columns, say = _columns(int(self.mode)), words(self.progress.language)
        rows = [Row(0, tuple(map(say, columns.values())))]
        for seat in range(int(self.mode)):
            rows.append(
                Row(
                    seat + 1,
                    tuple(self.typed.get(f"{column}-{seat}", "").strip() for column in columns),
                )
            )
        if not any(cell for row in rows[1:] for cell in row.cells[1:]):
            raise InputError("no-number")
        game = read_rows([rows], house)
        assert isinstance(game, PreferenssiGame)
        return game

    def _explore(self, ledger: Ledger, intent: Intent) -> None:
        game = ledger.game
        match intent.do:
            case "back":
                self.ledger = None
            case "check":
                texts = [intent.fields.get(f"own-{seat}", "").strip() for seat in game.sheet.seats]
                if not any(texts):
                    raise InputError("no-number")
                ledger.last_touched = intent.do
                ledger.game = replace(
                    game, own_results=tuple(read_number(text) if text else None for text in texts)
                )
            case "myself":
                self.own_try = ExerciseActivity(
                    settlement_exercise(game.sheet), Work(), names=game.names
                )
            case "export":
                self.wanted_file = intent.value
            case _:
                ledger.act(intent)

    def screen(self, say: Words) -> Screen:
        if self.own_try:
            screen = self.own_try.screen(say)
            done = self.own_try.finished
            screen.actions.insert(0, action(say("next" if done else "skip"), "next", primary=done))
        else:
            screen = self._settled(self.ledger, say) if self.ledger else self._entries(say)
        if self.problem:
            screen.feedback = notice("refused", "", say(self.problem))
        screen.title = say("check-sheet")
        return screen

    def _entries(self, say: Words) -> Screen:
        modes = [
            action(say(f"check-mode-{mode}"), "mode", mode) | {"pressed": mode == self.mode}
            for mode in MODES
        ]
        if self.mode == "text":
            example = say.phrase("check-example").replace(" / ", "\n")
            entries = {
                "type": "area",
                "name": "text",
                "label": say("deals"),
                "placeholder": example,
                "value": self.typed.get("text", ""),
            }
        else:
            entries = self._boxes(say)
        intro = prose(say("check-intro-text" if self.mode == "text" else "check-intro-totals"))
        return Screen(
            f"entries-{self.mode}",
            "",
            lead=[{"type": "tabs", "label": say("check-mode"), "tabs": modes}, intro],
            work=[
                entries,
                upload(say),
                folded(say("house-rules"), form(("", house_rows(self.house, say)))),
            ],
            actions=[action(say("settle"), "check", primary=True)],
        )

    def _boxes(self, say: Words) -> Block:
        columns = _columns(int(self.mode))
        rows = [
            [
                {
                    "name": name,
                    "label": f"{say(label)} {seat + 1}",
                    "value": self.typed.get(name, ""),
                    "text": column == "player",
                }
                for column, label in columns.items()
                for name in [f"{column}-{seat}"]
            ]
            for seat in range(int(self.mode))
        ]
        return {"type": "boxes", "head": [*map(say, columns.values())], "rows": rows}

    def _settled(self, ledger: Ledger, say: Words) -> Screen:
        game = ledger.game
        own = game.own_results or (None,) * len(game.names)
        rows = [
            {
                "name": f"own-{seat}",
                "label": name,
                "signed": True,
                "value": "" if mine is None else number(rounded(mine)),
            }
            for seat, (name, mine) in enumerate(zip(game.names, own, strict=True))
        ]
        tools = buttons(action(say("compare"), "check"), action(say("work-it-myself"), "myself"))
        screen = Screen(
            "settled",
            "",
            lead=[ledger.result_grid(say)],
            stage=ledger.stage(say),
            work=[
                *ledger.settlement(say),
                form((say("own-results"), rows)),
                tools,
                buttons(*exports(say)),
            ],
            actions=[action(say("edit-entries"), "back")],
        )
        if game.own_results and ledger.last_touched not in ("cell", "unfold"):
            found = diagnose(game.sheet, game.names, game.own_results)
            screen.feedback = notice(
                "wrong" if found else "right", "", *map(say, found or [Message("found-nothing")])
            )
        screen.download, self.wanted_file = export(game, self.wanted_file, say), ""
        return screen
