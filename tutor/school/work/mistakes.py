"""Each pupil's mistakes, from which the commonest are counted.

A test's are left out while it is open, since her screen may be on the projector.
"""

from tutor.classroom.results import ReportedMistake
from tutor.school.store import mistakes, papers, pupils, results
from tutor.school.store.assignments import Assignment
from tutor.school.store.database import Database
from tutor.school.store.papers import Paper


def _in_paper(paper: Paper) -> list[ReportedMistake]:
    """A question that was left unanswered shows no mistake."""
    return [ReportedMistake(each.rule) for each in paper.answers.values() if not each.is_right]


def mistakes_in_exam(db: Database, exam: Assignment) -> list[list[ReportedMistake]]:
    marked = papers.marked_in(db, exam.class_id)
    return [_in_paper(paper) for paper in marked if paper.assignment == exam.id]


def mistakes_today(db: Database, class_id: int) -> list[list[ReportedMistake]]:
    made = {pupil.id: mistakes.of_today(db, pupil.id) for pupil in pupils.of_class(db, class_id)}
    for paper in papers.marked_in(db, class_id, since=results.start_of_today()):
        made.get(paper.pupil, []).extend(_in_paper(paper))
    return list(made.values())
