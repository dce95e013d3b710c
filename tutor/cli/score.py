"""`korttikoulu score`: score and settle a Preferenssi sheet."""

from collections.abc import Iterator

import click

from tutor.cli.output import UNREADABLE, complain, print_json, read_file, reporting
from tutor.core.deal import ScoreLine
from tutor.core.house_rules import every_rule, with_house_rules
from tutor.core.messages import InputError
from tutor.formats.sheets.preferenssi_reading import read_preferenssi, rescored
from tutor.formats.sheets.tables import LIMIT
from tutor.games.preferenssi import PreferenssiRules
from tutor.games.preferenssi.clubs.conventions import CONVENTION, ClubRules, scoring_rules, switches
from tutor.games.preferenssi.scorebook import PreferenssiScorebook
from tutor.games.preferenssi.settlement import RULE_OF, evening_out
from tutor.i18n import Translator, number
from tutor.learning.drills.preferenssi.diagnosis import diagnose
from tutor.learning.drills.preferenssi.sheet_slips import boxes_of
from tutor.ui.house_rules import described
from tutor.ui.presenters import presenter_for
from tutor.ui.presenters.preferenssi_deals import box_name
from tutor.ui.presenters.preferenssi_findings import differences, findings


@click.command()
@click.argument("file")
@click.option("--house", multiple=True, metavar="NAME=VALUE", help="A house rule. Repeatable.")
@reporting
def score(file: str, house: tuple[str, ...], say: Translator, as_json: bool) -> None:
    """Score and settle the Preferenssi sheet in FILE, a CSV or xlsx file."""
    chosen = {name: value for name, _, value in (rule.partition("=") for rule in house)}
    source = "--house"
    try:
        asked = with_house_rules(ClubRules(), chosen)
        source = file
        unstated = scoring_rules(PreferenssiRules(), {CONVENTION: asked.convention})
        game = rescored(read_preferenssi(read_file(file, LIMIT), unstated), chosen)
    except InputError as error:
        complain(source, error, say)
        raise SystemExit(UNREADABLE) from error
    sheet = game.sheet
    if as_json:
        results = {"result": game.settlement.result, "evened": game.result}
        rules = every_rule(game.house) | {CONVENTION: switches(game.house).convention}
        about = {"house": rules, "uncounted": len(game.deals) - len(game.counted)}
        own = {"own_totals": vars(game.own_totals)} if game.own_totals else {}
        print_json({"players": game.names, **vars(sheet), **results, **about, **own})
    else:
        click.echo("\n".join(_report(game, say)))


def _report(game: PreferenssiScorebook, say: Translator) -> Iterator[str]:
    names, sheet, settlement = game.names, game.sheet, game.settlement

    def explained(line: ScoreLine) -> str:
        box = box_name(line.column, line.seat, line.against, names, say)
        return f"  {box} {number(line.amount)}: {say(line.message)}"

    def listed(results: tuple[int, ...]) -> str:
        return ", ".join(
            f"{name} {number(each, signed=True)}" for name, each in zip(names, results, strict=True)
        )

    for deal, outcome, lines in zip(game.numbers, game.counted, game.entries, strict=False):
        yield f"{deal}. {presenter_for(outcome.game).summary(outcome, names, say)}"
        yield from map(explained, lines)
    yield from map(say, game.ended_earlier())
    yield say("sheet")
    for seat, name in enumerate(names):
        whists = ", ".join(
            f"→ {names[other]} {sheet.whists[seat][other]}" for other in sheet.others(seat)
        )
        pulja, keko = say.phrase("column-pulja"), say.phrase("column-keko")
        yield f"  {name}: {pulja} {sheet.pulja[seat]}, {keko} {number(sheet.keko[seat])}, {whists}"
    if switches(game.house).is_club and (evening := evening_out(sheet, game.house)):
        yield say("page-evened")
        yield from map(explained, evening)
    for column in RULE_OF:
        yield say(f"page-{column}")
        yield from (explained(line) for line in settlement.lines if line.column == column)
    yield say("scored-by", rules=described(game.house, say))
    yield f"{say('column-result')}: {listed(settlement.result)}"
    if game.has_two_results:
        yield f"{say('evened')}: {listed(game.result)}"
        yield say("evened-why")
    if game.own_results or game.own_totals:
        yield from _compared(game, say)


def _compared(game: PreferenssiScorebook, say: Translator) -> Iterator[str]:
    found = diagnose(game, tuple(boxes_of(game.own_totals).items()) if game.own_totals else ())
    for box, own, right in differences(found, game.names, say):
        yield say.phrase("found-difference", box=box, own=own, right=right)
    for finding in findings(found, game, say):
        yield finding.told
        yield from (f"  {cause}" for cause in finding.causes)
