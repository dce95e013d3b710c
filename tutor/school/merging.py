"""Making one pupil of two, when somebody has worked under two aliases."""

from contextlib import ExitStack
from dataclasses import replace

from tutor.core.messages import InputError
from tutor.progress import codec
from tutor.progress.merging import merge
from tutor.school.school import School
from tutor.school.store import assignments, pupils, tables
from tutor.school.store.pupils import Pupil


def _merged_progress(kept: str | None, other: str | None) -> str | None:
    if not (kept and other):
        return kept or other
    progress = codec.load(kept)
    merge(progress, codec.load(other))
    text = codec.dump(progress)
    if len(text) > codec.LONGEST_READ:
        raise InputError("progress-full")
    return text


def merge_pupils(school: School, kept: Pupil, other: Pupil) -> None:
    """`kept` gets all that was the other's: results, tests, codes, devices and label."""
    db = school.db
    with ExitStack() as turns:
        for pupil in sorted([kept.id, other.id]):
            turns.enter_context(school.turn_of(pupil))
        if not (db.has("pupils", kept.id) and db.has("pupils", other.id)):
            return
        progress = _merged_progress(*(pupils.progress_of(db, each.id) for each in (kept, other)))
        with db.transaction():
            # A pupil's first code is the one that is shown.
            db.write(
                "UPDATE codes SET rowid = rowid + (SELECT max(rowid) FROM codes) WHERE pupil = ?",
                other.id,
            )
            for table in "results", "papers", "codes", "devices":
                db.write(f"UPDATE {table} SET pupil = ? WHERE pupil = ?", kept.id, other.id)
            db.update(
                "pupils",
                kept.id,
                progress=progress,
                label=" / ".join(dict.fromkeys(filter(None, [kept.label, other.label]))),
                has_worked=kept.has_worked or other.has_worked,
                is_known=True,
            )
            for each in assignments.of_class(db, kept.class_id):
                if each.pupils and other.id in each.pupils:
                    chosen = sorted({*each.pupils, kept.id} - {other.id})
                    assignments.save(db, replace(each, pupils=chosen))
            tables.replace_player(db, kept.class_id, other.as_sitter, kept.as_sitter)
            db.write("DELETE FROM pupils WHERE id = ?", other.id)
    school.switchboard.tell_class(kept.class_id)
