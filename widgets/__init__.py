"""All that a notebook needs: the widgets, for JupyterLab and Voilà, and things to put in them."""

from tutor.coach.advice import advise
from tutor.notebook import odds
from tutor.notebook.charts import PLOT_STYLE
from tutor.notebook.checking import check
from tutor.notebook.experiments.own_bot import usual_move
from tutor.notebook.experiments.pidro_hands import deal_around, rate
from tutor.notebook.experiments.race import race
from tutor.notebook.explaining import explain, label, ladder, legal, played, reveal
from tutor.notebook.language import speak
from tutor.notebook.pictures import draw_in_notebooks
from tutor.notebook.preferenssi_scores import results
from tutor.notebook.review import review
from tutor.notebook.staging import cards, deal, outcome, pack, point_cards, position, totals, trumps
from tutor.solver import solve
from widgets.controls import Explore, interact
from widgets.editor import Editor
from widgets.errors import speak_plainly
from widgets.practice import Drill, Exercise, OwnLesson, Quiz, Task
from widgets.views import Duel, Hand, Sheet, Table, Tutor

__all__ = [
    "PLOT_STYLE",
    "Drill",
    "Duel",
    "Editor",
    "Exercise",
    "Explore",
    "Hand",
    "OwnLesson",
    "Quiz",
    "Sheet",
    "Table",
    "Task",
    "Tutor",
    "advise",
    "cards",
    "check",
    "deal",
    "deal_around",
    "explain",
    "interact",
    "label",
    "ladder",
    "legal",
    "odds",
    "outcome",
    "pack",
    "played",
    "point_cards",
    "position",
    "race",
    "rate",
    "results",
    "reveal",
    "review",
    "solve",
    "speak",
    "totals",
    "trumps",
    "usual_move",
]

draw_in_notebooks()
speak_plainly()
