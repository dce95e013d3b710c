"""Which of the teacher's screens a `class=` link opens."""

from collections.abc import Callable, Mapping
from functools import partial

from tutor.core.messages import InputError
from tutor.school.store import assignments, papers, teachers
from tutor.school.store.assignments import Assignment
from tutor.school.work import exams
from tutor.school.work.standing import SetWork
from tutor.screens.classes.class_list import ClassList
from tutor.screens.classes.code_entry import CodeEntry
from tutor.screens.classes.colleagues import Colleagues
from tutor.screens.classes.desk import Desk
from tutor.screens.classes.exam_editor import ExamEditor
from tutor.screens.classes.joining import JoinView
from tutor.screens.classes.live import LiveView, PupilAnswers
from tutor.screens.classes.marks import MarksView
from tutor.screens.classes.pupil_list import LabelForm, PupilList
from tutor.screens.classes.pupil_page import PupilPage
from tutor.screens.classes.task_editor import TaskEditor
from tutor.screens.classes.work_list import WorkList
from tutor.screens.home import taught_games
from tutor.screens.leading.routes import leading_screen
from tutor.screens.pupil.exam import ExamReview
from tutor.tasks.kinds import task_at
from tutor.tasks.plans import plans
from tutor.ui.screen import Activity

_PLAIN: dict[str, Callable[[Desk], Activity]] = {
    "join": JoinView,
    "work": WorkList,
    "pupils": PupilList,
    "labels": LabelForm,
    "classes": ClassList,
}


def _assignment(desk: Desk, asked: Mapping[str, str]) -> Activity:
    group = desk.group
    named = {part: asked[part] for part in ("id", "plan", "task", "test") if part in asked}
    assignment: Assignment | None = Assignment(group.id)
    if "id" in named:
        assignment = assignments.numbered(desk.school.db, group.id, named["id"])
    elif named.get("plan") in plans():
        assignment = Assignment(group.id, plan=named["plan"], tasks=plans()[named["plan"]])
    elif named.get("task") == "editor":
        named = {"task": f"lesson={desk.school.keep_lesson(desk.teacher, desk.progress.draft)}"}
        assignment = Assignment(group.id, tasks=(named["task"],))
    elif task_at(named.get("task", ""), desk.own_lessons):
        assignment = Assignment(group.id, tasks=(named["task"],))
    elif named.get("test") in taught_games():
        house = group.rules_of(named["test"])
        exam = exams.new_exam(house, exams.CORE, exams.USUAL_LENGTH)
        assignment = Assignment(group.id, exam=exam)
    if assignment is None:
        raise InputError("gone")
    return (ExamEditor if assignment.exam else TaskEditor)(desk, assignment, named)


def _paper(desk: Desk, asked: Mapping[str, str]) -> Activity:
    page, db = PupilPage(desk, "pupil", asked.get("pupil", "")), desk.school.db
    for paper in papers.of_pupil(db, page.who.id):
        assignment = assignments.numbered(db, page.group.id, str(paper.assignment))
        if assignment and str(paper.id) == asked.get("paper"):
            review = ExamReview(SetWork(assignment, []), paper)
            review.route = {**page.route, "class": "paper", "paper": str(paper.id)}
            review.parent, review.whose = page.route, partial(desk.name_of, page.who)
            return review
    raise InputError("gone")


def teachers_screen(desk: Desk, asked: Mapping[str, str]) -> Activity:
    name, number = asked.get("class", ""), asked.get("in", "")
    if number.isdecimal() and len(number) < 10:
        desk.class_id = int(number)
    if name in _PLAIN:
        return _PLAIN[name](desk)
    if name == "assignment":
        return _assignment(desk, asked)
    if name == "results":
        return MarksView(desk, asked.get("by", ""))
    if name in ("pupil", "answers"):
        return (PupilPage if name == "pupil" else PupilAnswers)(desk, name, asked.get("pupil", ""))
    if name == "codes":
        return CodeEntry(desk, desk.pasted) if desk.pasted else MarksView(desk, "")
    if name == "paper":
        return _paper(desk, asked)
    if name == "teachers" and desk.teacher == teachers.FIRST and desk.school.address.is_public:
        return Colleagues(desk)
    return leading_screen(desk, asked) or LiveView(desk)
