"""A scored Preferenssi deal in words: in one line, and as a grid."""

from collections.abc import Sequence

from tutor.games.preferenssi import Outcome
from tutor.games.preferenssi.clubs.adjustment import Adjustment
from tutor.games.preferenssi.clubs.conventions import switches
from tutor.i18n import Translator, number
from tutor.ui.blocks import grid
from tutor.ui.cards import short_call
from tutor.ui.scene import GridBlock


def box_name(
    column: str, seat: int, against: int | None, names: Sequence[str], say: Translator
) -> str:
    whose = names[seat] if against is None else f"{names[seat]} → {names[against]}"
    return f"{whose}, {say.phrase(f'column-{column}')}"


def summary(row: Outcome | Adjustment, names: Sequence[str], say: Translator) -> str:
    if isinstance(row, Adjustment):
        box = box_name(row.column, row.seat, row.against, names, say)
        written = f"{box} {number(row.amount, signed=True)}"
        return f"{written}: {row.note}" if row.note else written
    parts = [_how_it_ended(row, names, say)]
    if row.honours:
        parts.append(say.phrase("summary-honours", count=row.honours))
    if row.dealer is not None:
        parts.append(say.phrase("summary-dealer", who=names[row.dealer]))
        if talon := _tricks_of(row, row.dealer):
            parts.append(say.phrase("summary-talon", count=int(talon)))
    return ", ".join(parts)


def _tricks_of(deal: Outcome, seat: int) -> str:
    is_out = seat == deal.dealer and (deal.contract or not switches(deal.house).is_club)
    return "" if is_out or deal.tricks is None else str(deal.tricks[seat])


def _how_it_ended(deal: Outcome, names: Sequence[str], say: Translator) -> str:
    tricks = "–".join(filter(None, (_tricks_of(deal, seat) for seat in range(deal.players))))
    if deal.declarer is None or deal.contract is None:
        return say("summary-all-pass", tricks=tricks)
    if deal.half is not None:
        kind = "taken-back" if deal.whisters else "half"
    else:
        kind = deal.manner or ("whisted" if deal.whisters else "misere" if tricks else "walkover")
    return say.phrase(
        f"summary-{kind}",
        who=names[deal.declarer],
        bid=deal.contract,
        tricks=tricks,
        whisters=[names[seat] for seat in deal.whisters],
        other="" if deal.half is None else names[deal.half],
    )


def _role(deal: Outcome, seat: int) -> str:
    if seat == deal.dealer:
        return "dealer"
    if seat == deal.declarer:
        return "conceded" if deal.is_conceded else "declarer"
    if seat == deal.half:
        return "half"
    if deal.manner or (deal.contract and deal.contract.is_misere):
        return "checks" if deal.is_checked else "defender"
    if seat in deal.whisters:
        return "whister" if deal.half is None else "took-back"
    return "passer"


def outcome_grid(deal: Outcome, names: Sequence[str], say: Translator) -> GridBlock:
    club = switches(deal.house)
    told = [say(f"value-{club.convention}")] if club.is_club else []
    if deal.contract:
        told.append(f"{say('chip-contract')}: {short_call(deal.contract, say)}")
    else:
        told.append(
            say("all-pass-number", number=deal.streak + 1) if told else say("call-all-pass")
        )
    if deal.honours:
        told.append(say("summary-honours", count=deal.honours))
    rows = (
        [names[seat], say.phrase(f"role-{_role(deal, seat)}"), _tricks_of(deal, seat) or "–"]
        for seat in range(deal.players)
    )
    return grid(" · ".join(told), (say("player"), say("role"), say("tricks")), rows)
