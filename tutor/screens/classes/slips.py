"""Printing pupils' personal codes."""

from collections.abc import Callable, Sequence

from tutor.classroom.results import alias_name
from tutor.i18n import Translator
from tutor.paper.slips import CodeSlip, code_slips, name_list
from tutor.school.school import School
from tutor.school.store import pupils
from tutor.school.store.classes import Class
from tutor.school.store.codes import in_halves
from tutor.school.store.pupils import Pupil
from tutor.ui.blocks import download
from tutor.ui.scene import Download


def slips_for(
    school: School, group: Class, chosen: Sequence[Pupil]
) -> Callable[[Translator], Download]:
    """A laptop's address may change from week to week, so only a school's is printed."""
    address = school.address
    with school.db.transaction():
        for pupil in chosen:
            school.db.update("pupils", pupil.id, is_known=True)

    def slip(pupil: Pupil, say: Translator) -> CodeSlip:
        code = pupils.code_of(school.db, pupil.id)
        link = address.link(me=code) if address.is_public else ""
        return CodeSlip(alias_name(pupil.alias, say), in_halves(code), link)

    def file(say: Translator) -> Download:
        slips = [slip(pupil, say) for pupil in chosen]
        page = code_slips(slips, group.title(say), say)
        return download(
            f"korttikoulu-{say.phrase('slips-file')}.html", page.encode(), to_print=True
        )

    return file


def name_list_for(
    school: School, group: Class, chosen: Sequence[Pupil]
) -> Callable[[Translator], Download]:
    def file(say: Translator) -> Download:
        rows = [
            (each.label, alias_name(each.alias, say), in_halves(pupils.code_of(school.db, each.id)))
            for each in chosen
        ]
        return download(
            "korttikoulu.html", name_list(rows, group.title(say), say).encode(), to_print=True
        )

    return file
