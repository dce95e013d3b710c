"""The editor loses nothing, and does no work twice."""

from base64 import b64decode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.authoring.test_authoring import TEXT
from tests.learner import Learner
from tutor.authoring import history
from tutor.authoring.draft import Draft
from tutor.i18n import words
from tutor.learning.lessons import loading, prover
from tutor.progress.model import Progress
from tutor.screens.author.editor import LONGEST_DRAFT, Editor
from tutor.ui.commands import Do
from tutor.ui.screen import Intent
from widgets import Editor as NotebookEditor

say = words("en")


class Teacher:
    """Like the page, sends every box with every tap, and keeps them until the key changes."""

    def __init__(self, draft=TEXT):
        self.progress = Progress("en", draft=draft)
        self.editor = Editor(self.progress)
        self.screen, self.boxes = None, {}
        self._look()

    def _look(self):
        screen = self.editor.screen(say)
        shown = dict(boxes_in(screen.work))
        kept = self.boxes if self.screen and screen.key == self.screen.key else {}
        self.screen, self.boxes = screen, {name: kept.get(name, shown[name]) for name in shown}

    def tap(self, do, value="", file=b"", **typed):
        assert typed.keys() <= self.boxes.keys()
        self.boxes |= typed
        self.editor.act(Intent(Do(do), value, self.boxes, file))
        self._look()
        return self

    @property
    def draft(self):
        return Draft(self.progress.draft)

    @property
    def told(self):
        return " ".join(self.screen.feedback["texts"])

    @property
    def offered(self):
        rows = [block["actions"] for block in self.screen.work if block["type"] == "buttons"]
        return {each["do"] for row in [*rows, self.screen.actions] for each in row}


def boxes_in(blocks):
    for block in blocks:
        if "name" in block:
            offered = [value for value, _ in block.get("options") or ()]
            unknown = offered and block["value"] not in offered
            yield block["name"], offered[0] if unknown else block["value"]
        yield from boxes_in(block.get("blocks", ()))
        for group in block.get("groups", ()):
            yield from boxes_in(group["rows"])


PLACED = TEXT.replace(', moves = "9H 6H JH"', "")
CHANGES = [
    ("remove", "0"),
    ("down", "0"),
    ("up", "2"),
    ("toggle", "drill=pidro-score"),
    ("add-all", "pidro-points"),
    ("add-own",),
    ("edit", "1"),
    ("pick", "AS"),
    ("pick", "KH"),
    ("tab", "words"),
    ("view", "steps"),
    ("start", "preferenssi"),
    ("upload", "", TEXT.encode()),
    ("leave",),
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(CHANGES), max_size=12))
def test_each_undo_takes_back_one_change_and_redo_brings_it_again(changes):
    teacher = Teacher(PLACED)
    versions = [teacher.progress.draft]
    for number, change in enumerate(changes):
        box = next((name for name in ("title", "hint") if name in teacher.boxes), None)
        teacher.tap(*change, **({box: f"v{number}"} if box and change == ("leave",) else {}))
        if teacher.progress.draft != versions[-1]:
            versions.append(teacher.progress.draft)
    for version in reversed(versions[:-1]):
        assert teacher.tap("undo").progress.draft == version
    assert "nothing to undo" in teacher.tap("undo").told
    for version in versions[1:]:
        assert "redo" in teacher.offered
        assert teacher.tap("redo").progress.draft == version
    assert "nothing to redo" in teacher.tap("redo").told


def test_undo_spares_what_was_typed_after_a_removal():
    teacher = Teacher().tap("remove", "0").tap("undo", title="Later")
    assert (len(teacher.draft.steps), teacher.boxes["title"]) == (3, "My lesson")
    assert teacher.tap("redo").boxes["title"] == "Later"


def test_the_history_forgets_its_oldest_versions_when_it_is_full(monkeypatch):
    monkeypatch.setattr(history, "ROOM", 4)
    kept = history.History("aa")
    for text in "bb", "cc", "dd":
        kept.record(text)
    assert kept.past == ["bb", "cc"]


@pytest.mark.parametrize("intent", ["leave", "peek", "rule", "download", "check"])
def test_typed_boxes_are_kept_on_any_intent(intent):
    teacher = Teacher(PLACED).tap(intent, title="Fives", target="41", **{"rule-set": "tournament"})
    teacher.tap("edit", "1").tap(intent, trump="S", first="2")
    teacher.tap("tab", "words").tap(intent, text="Task", hint="", done="Good")
    heading, step = teacher.draft.heading, teacher.draft.steps[1]
    assert (heading["title"], heading["rules"]) == ("Fives", "tournament")
    assert heading["house"] == {"target": "41"}
    assert (step["position"]["trump"], step["position"]["bidder"]) == ("S", 2)
    assert (step["text"], step.get("hint"), step["done"]) == ("Task", None, "Good")


@pytest.mark.parametrize(
    "text",
    [
        PLACED,
        PLACED.replace('trump = "H", bidder = 1', 'Trump = "♥", bidder = "1"'),
        PLACED.replace('trump = "H", bidder = 1', 'trump = "hearts"'),
        PLACED.replace("title =", 'house = { target = "many" }\ntitle ='),
    ],
    ids=range(4),
)
def test_looking_around_changes_nothing(text):
    teacher = Teacher(text).tap("edit", "1").tap("seat", "1").tap("tab", "solution")
    assert teacher.tap("tab", "words").tap("view").tap("leave").progress.draft == text


def test_saving_mends_a_faulty_house_rule_and_keeps_the_sound_ones():
    heading = 'rules = "tournament"\nhouse = { target = 41, taget = 1 }\ntitle ='
    teacher = Teacher(TEXT.replace("title =", heading)).tap("check")
    assert teacher.screen.feedback["tone"] == "right"
    assert (teacher.draft.rules().name, teacher.draft.rules().target) == ("tournament", 41)


def test_a_solution_cleared_by_a_moved_card_is_told_of_and_can_be_had_back():
    teacher = Teacher(PLACED).tap("edit", "1").tap("pick", "AS")
    assert "solution" not in teacher.draft.steps[1]
    assert "Undo brings them back" in teacher.told
    assert teacher.screen.actions[0]["do"] == "undo"
    assert teacher.tap("undo").progress.draft == PLACED
    assert teacher.screen.key.startswith("own-1-cards")


def test_a_full_hand_does_not_drop_the_chosen_trump():
    teacher = Teacher(PLACED).tap("edit", "1").tap("pick", "AS").tap("pick", "KS").tap("pick", "QS")
    assert "full" in teacher.tap("pick", "JS", trump="C").told
    assert teacher.draft.steps[1]["position"]["trump"] == "C"


def test_a_bad_box_costs_no_other_and_stays_to_be_mended():
    teacher = Teacher().tap("view", "share", title="Fives", target="many")
    assert (teacher.draft.heading["title"], teacher.boxes["target"]) == ("Fives", "many")
    assert "“many”" in teacher.told


def test_too_long_a_text_stays_in_its_box_and_the_others_are_kept():
    teacher = Teacher().tap("edit", "1").tap("view", text="a" * LONGEST_DRAFT, hint="Look")
    assert "too long" in teacher.told
    assert len(teacher.boxes["text"]) == LONGEST_DRAFT
    assert teacher.draft.steps[1]["hint"] == "Look"
    assert teacher.tap("view", text="Short").draft.steps[1]["text"] == "Short"


def test_a_refused_file_leaves_the_draft_and_its_history():
    teacher = Teacher().tap("remove", "0").tap("view", "start")
    long = TEXT.replace("My lesson", "a" * LONGEST_DRAFT)
    assert "too long" in teacher.tap("upload", "", long.encode()).told
    assert len(teacher.draft.steps) == 3
    assert teacher.tap("undo").progress.draft == TEXT


def test_an_unreadable_draft_is_told_of_and_can_be_downloaded_and_had_back():
    broken = TEXT + "= ="
    teacher = Teacher(broken).tap("leave").tap("download")
    assert "cannot be read" in str(teacher.screen.lead)
    assert b64decode(teacher.screen.download["content"]).decode() == broken
    assert teacher.tap("start", "pidro").tap("undo").progress.draft == broken
    assert "redo" in teacher.offered


def test_two_tabs_lose_neither_ones_work():
    teacher = Teacher()
    teacher.progress.draft = other = TEXT.replace("My lesson", "Theirs")
    assert "another tab" in teacher.tap("remove", "0", title="MyProgress").told
    assert (teacher.progress.draft, teacher.boxes["title"]) == (other, "Theirs")
    assert teacher.tap("undo").boxes["title"] == "MyProgress"


@pytest.fixture
def work(monkeypatch):
    """Call it for the number of steps read and proved since the last call."""
    loading.course()
    loading._remembered_step.cache_clear()
    prover._proof.cache_clear()
    done, read, prove = [], loading._step, prover._faults
    monkeypatch.setattr(loading, "_step", lambda step: done.append("read") or read(step))
    monkeypatch.setattr(prover, "_faults", lambda step: done.append("proof") or prove(step))

    def since():
        counts = done.count("read"), done.count("proof")
        done.clear()
        return counts

    return since


MANY = 'id = "own"\ngame = "pidro"\nlanguage = "en"\ntitle = "Many"\n' + "".join(
    f'[[steps]]\ntext = "Step {rank}"\ngoal = "win-trick"\nsolution = "KH"\n'
    f'position = {{ trump = "H", bidder = 1, hands = ["KH 4H {rank}S", "9H", "6H", "JH"] }}\n'
    for rank in range(2, 11)
)


def test_the_editor_reads_and_proves_only_what_changed(work):
    teacher = Teacher("").tap("upload", "", MANY.encode()).tap("check")
    assert work() == (9, 9)
    teacher.tap("down", "0").tap("remove", "3").tap("undo").tap("check", title="Other")
    assert work() == (0, 0)
    teacher.tap("edit", "4").tap("tab", "words").tap("view", text="Reworded")
    assert work() == (1, 0)
    teacher.tap("edit", "4").tap("pick", "AC").tap("view")
    assert work() == (1, 1)
    teacher.tap("check", target="41")
    assert work() == (9, 9)


def test_a_notebook_reads_and_proves_only_what_changed(work):
    editor = NotebookEditor(MANY, "en")
    assert work() == (9, 9)
    editor.text.value = MANY.replace("Step 5", "Step five")
    assert (work(), editor.lesson.problems) == ((1, 0), ())
    editor.text.value = MANY.replace("KH 4H 5S", "3H 4H 5S")
    assert work() == (1, 1)
    assert {problem[:6] for problem in editor.lesson.problems} == {"Step 4"}


def test_the_back_arrow_goes_from_a_step_to_the_list_of_steps():
    teacher = Learner("teach=editor&lang=en").send("start", "pidro").send("add-own")
    assert "step=1" in teacher.scene["route"]
    back = teacher.scene["bar"]["home"]
    assert teacher.send(back["do"], back["value"]).scene["route"] == "teach=editor"
