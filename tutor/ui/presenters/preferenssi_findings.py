"""A diagnosis of somebody's sheet, in words."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import rounded
from tutor.i18n import Translator, number
from tutor.learning.drills.preferenssi.diagnosis import MOST_DEALS_SEARCHED, Cause, Diagnosis
from tutor.learning.drills.preferenssi.sheet_slips import Slip
from tutor.ui.presenters.preferenssi_deals import box_name

# The likeliest first: a misconception explains more than a stray pen does.
_KINDS = ("after-the-end", "convention", "habit", "settling", "deal", "row", "pen", "step", "total")


class Finding(NamedTuple):
    """A statement, and the causes that it introduces."""

    told: str
    causes: Sequence[str] = ()


def _in_words(
    cause: Cause, deals: Sequence[int], game: PreferenssiScorebook, say: Translator
) -> str:
    slip, names = cause.slip, game.names
    boxes = [box_name(*box, names, say) for box in slip.boxes]
    numbered = [game.numbers[deal] for deal in deals]
    key, about = f"cause-{slip.kind}", {}
    if slip.kind in ("row", "pen", "total"):
        key = f"{key}-{slip.names[0]}"
        about = dict(zip(("right", "wrong"), map(number, slip.numbers), strict=False))
    elif slip.kind == "convention":
        about = {"convention": say(f"value-{slip.names[0]}")}
    else:
        about = {"slip": " ".join(say(f"slip-{name}", players=len(names)) for name in slip.names)}
    told = say.phrase(
        key,
        deals=", ".join(numbered)
        if slip.kind == "habit"
        else f" {say.phrase('or')} ".join(numbered),
        box=boxes[0] if slip.kind == "pen" else "; ".join(boxes),
        other=boxes[-1] if boxes else "",
        **about,
    )
    provided = {"cause-also-late": cause.after_the_end, "cause-also-evened": cause.evened}
    return " ".join([told, *(say(key) for key, holds in provided.items() if holds)])


def causes_in_words(
    causes: Iterable[Cause], game: PreferenssiScorebook, say: Translator
) -> list[str]:
    """The same slip in any of several deals is told once."""
    alike: dict[tuple[Slip, bool, bool], list[Cause]] = {}

    def likeliest_first(cause: Cause) -> tuple[int, bool]:
        return _KINDS.index(cause.slip.kind), all(box[0] != "result" for box in cause.slip.boxes)

    for cause in sorted(causes, key=likeliest_first):
        slip = cause.slip if cause.slip.kind == "habit" else replace(cause.slip, deals=())
        alike.setdefault((slip, cause.after_the_end, cause.evened), []).append(cause)
    told = (
        _in_words(each[0], sorted({d for cause in each for d in cause.slip.deals}), game, say)
        for each in alike.values()
    )
    return list(dict.fromkeys(told))


def _explained(
    causes: Sequence[Cause], what: str, game: PreferenssiScorebook, say: Translator
) -> Finding:
    told = causes_in_words(causes, game, say)
    return Finding(say(f"found-{what}" if causes else f"found-no-{what}", count=len(causes)), told)


def findings(found: Diagnosis, game: PreferenssiScorebook, say: Translator) -> list[Finding]:
    names, told = game.names, []
    if found.is_right:
        if found.is_evened:
            return [Finding(say("found-evened"))]
        return [Finding(say("found-nothing" if game.own_results else "found-totals-right"))]
    if not found.totals_are_known:
        told.append(_explained(found.causes, "numbers", game, say))
        if len(game.deals) > MOST_DEALS_SEARCHED:
            told.append(Finding(say("found-too-long", limit=MOST_DEALS_SEARCHED)))
        elif len(found.causes) != 1:
            told.append(Finding(say("found-give-totals")))
    elif found.wrong_boxes:
        told.append(_explained(found.causes, "totals", game, say))
        if found.wrong_results and found.settling is None:
            told.append(Finding(say("found-settled-rightly")))
    elif not game.only_totals:
        told.append(Finding(say("found-totals-right")))
    if found.settling is not None:
        told.append(_explained(found.settling, "results", game, say))
    own = [each for each in game.own_results if each is not None]
    if len(own) == len(names) and (excess := rounded(sum(own))):
        told.append(Finding(say("found-sum", amount=excess)))
    return told


def differences(found: Diagnosis, names: Sequence[str], say: Translator) -> list[list[str]]:
    """For each number that differs: its name, the keeper's, and the right one."""
    results = ((("result", seat, None), own, right) for seat, own, right in found.wrong_results)
    return [
        [box_name(*box, names, say), number(rounded(own)), number(right)]
        for box, own, right in (*found.wrong_boxes, *results)
    ]
