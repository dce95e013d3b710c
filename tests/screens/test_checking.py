"""Check my sheet: whose rules count, and that nothing typed is lost."""

from base64 import b64encode

import pytest

from tests.formats.test_sheets import LOG, TOTALS, workbook
from tests.learner import Learner

OWN = {"own-0": "77", "own-1": "33 1/3", "own-2": "-9"}
BOXES = {"keko-0": "4", "keko-1": "10", "left-0": "30"}


def checker(**house):
    learner = Learner("house=preferenssi&lang=en")
    learner.send("check", **{name: str(value) for name, value in house.items()})
    return learner.send("open", "check=preferenssi")


def upload(learner, content):
    message = {"do": "upload", "file": b64encode(content).decode()}
    learner.scene = learner.app.handle(message | {"revision": learner.scene["revision"]})
    return learner


def boxes(learner):
    def within(part):
        if isinstance(part, dict):
            if "name" in part and "value" in part:
                yield part["name"], part["value"]
            part = list(part.values())
        if isinstance(part, list | tuple):
            for each in part:
                yield from within(each)

    return dict(within(learner.scene["work"]))


@pytest.mark.parametrize("save", [str.encode, workbook], ids=["csv", "xlsx"])
@pytest.mark.parametrize("rules", ["", "pulja_target;20\n"], ids=["usual", "changed"])
def test_the_readers_own_rules_do_not_rescore_a_file(save, rules):
    content = save(rules + LOG)
    learner = upload(checker(pulja_target=3, all_pass_trick=2), content)
    assert learner.shown == upload(checker(), content).shown
    assert ("A pulja is full at: 20." if rules else "The usual rules.") in learner.shown


def test_typed_deals_take_the_rules_in_the_boxes_unless_they_state_their_own():
    learner = checker(pulja_target=3).send("mode", "text").send("check", text=LOG)
    assert "Rules used: A pulja is full at: 3." in learner.shown
    learner.send("back").send("check", text="pulja_target=10\n" + LOG)
    assert "Rules used: The usual rules." in learner.shown


def test_a_file_is_rescored_on_request():
    learner = upload(checker(), LOG.encode()).send("rescore", pulja_target="8")
    assert learner.shown == upload(checker(), f"pulja_target;8\n{LOG}".encode()).shown


def from_boxes():
    return checker().send("check", **BOXES)


def from_text():
    return checker().send("mode", "text").send("check", text=LOG)


@pytest.mark.parametrize("settled", [from_boxes, from_text])
@pytest.mark.parametrize("compared", [True, False])
def test_own_results_outlive_editing(settled, compared):
    learner = settled().send("check", **OWN) if compared else settled()
    learner.send("back", **OWN).send("check", **boxes(learner) | {"keko-2": "1"})
    assert boxes(learner).items() >= OWN.items()
    assert "33 1/3" not in str(learner.saved)


@pytest.mark.parametrize("again", [("return",), None], ids=["returning", "opening it again"])
def test_a_file_and_its_own_results_outlive_editing(again):
    learner = upload(checker(), TOTALS.encode()).send("back", **OWN)
    learner = learner.send(*again) if again else upload(learner, TOTALS.encode())
    assert boxes(learner).items() >= OWN.items()


def test_boxes_outlive_the_other_modes_and_screens():
    typed = BOXES | {"pulja_target": "2o", "all_pass_trick": "2"}
    learner = checker().send("mode", "text", **typed).send("mode", "4", text="half a log")
    assert boxes(learner).items() >= typed.items()
    assert boxes(learner.send("mode", "text"))["text"] == "half a log"
    learner.send("mode", "3").send("check", pulja_target="20").send("myself", **OWN)
    learner.send("next", **{"reduced-0": "41"})
    assert boxes(learner).items() >= OWN.items()
    assert boxes(learner.send("back").send("check").send("myself"))["reduced-0"] == "41"
