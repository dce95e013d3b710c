"""A lesson that someone is writing, on the screen."""

from tutor.i18n import Translator
from tutor.notebook.review import ShownReview
from tutor.progress.model import Progress
from tutor.screens.learn.lesson import LessonActivity
from tutor.ui.blocks import notice
from tutor.ui.screen import Activity, Intent, Screen


class Preview(Activity):
    """A lesson to play, or else what is wrong with it."""

    def __init__(self, review: ShownReview) -> None:
        self.review = review
        self.progress = Progress()
        self.playing = LessonActivity(review.lesson, self.progress) if review.lesson else None

    @property
    def finished(self) -> bool:
        lesson = self.review.lesson
        return lesson is not None and self.progress.of(lesson).finished(lesson)

    def act(self, intent: Intent) -> None:
        if self.playing:
            self.playing.act(intent)

    def screen(self, say: Translator) -> Screen:
        if not self.playing:
            return Screen("problems", "", feedback=notice("wrong", *self.review.sentences(say)))
        screen = self.playing.screen(say)
        for block in screen.work:
            # The closing words speak of a course, and this lesson is in none.
            if block["type"] == "banner" and self.finished:
                block["text"] = ""
        return screen
