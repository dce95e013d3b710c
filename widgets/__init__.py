"""All that a notebook needs: the widgets, for JupyterLab and Voilà, and things to put in them."""

from tutor.coach.advice import advise
from tutor.core.cards import cards
from tutor.notebook import odds
from tutor.notebook.explaining import explain, ladder, legal
from tutor.notebook.language import speak
from tutor.notebook.pictures import draw_in_notebooks
from tutor.notebook.review import review
from tutor.notebook.staging import deal, outcome, point_cards, position, totals, trumps
from tutor.solver import solve
from widgets.controls import Editor, Explore
from widgets.errors import speak_plainly
from widgets.practice import Drill, Exercise, OwnLesson, Quiz
from widgets.views import Hand, Sheet, Table, Tutor

__all__ = [
    "Drill",
    "Editor",
    "Exercise",
    "Explore",
    "Hand",
    "OwnLesson",
    "Quiz",
    "Sheet",
    "Table",
    "Tutor",
    "advise",
    "cards",
    "deal",
    "explain",
    "ladder",
    "legal",
    "odds",
    "outcome",
    "point_cards",
    "position",
    "review",
    "solve",
    "speak",
    "totals",
    "trumps",
]

draw_in_notebooks()
speak_plainly()
