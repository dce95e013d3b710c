"""The commands that a page can send. The JavaScript's list is generated from this one."""

from enum import unique
from typing import TYPE_CHECKING

# A command travels as its text. To mypy it is no text, so that `intent.do == "typo"` is an error.
if TYPE_CHECKING:
    from enum import Enum
else:
    from enum import StrEnum as Enum


@unique
class Do(Enum):
    """What a tap asks for."""

    # The app, whatever the screen
    HELLO = "hello"
    PING = "ping"
    OPEN = "open"
    PEEK = "peek"
    RULE = "rule"
    LANGUAGE = "language"
    TERM = "term"
    WIPE = "wipe"

    # Many screens
    AGAIN = "again"
    BACK = "back"
    CHECK = "check"
    DELETE = "delete"
    DOWNLOAD = "download"
    EXPORT = "export"
    HINT = "hint"
    KEEP = "keep"
    LEVEL = "level"
    MOVE = "move"
    NEXT = "next"
    PICK = "pick"
    REMOVE = "remove"
    RETRY = "retry"
    SEAT = "seat"
    SWITCH = "switch"
    TAB = "tab"
    UNDO = "undo"
    UPLOAD = "upload"

    # Lessons, drills and house rules
    LINE = "line"
    OPTION = "option"
    PRACTISE = "practise"
    RESET = "reset"
    STEP = "step"

    # My progress
    ASK_WIPE = "ask-wipe"

    # Playing
    AID = "aid"
    CLAIM = "claim"
    DISCARD_PLAIN = "discard-plain"
    GO_ON = "go-on"
    NEXT_DEAL = "next-deal"
    REMOVING = "removing"
    RETHINK = "rethink"
    REVIEW = "review"
    SCORED = "scored"
    TAKE_BACK = "take-back"
    THINK = "think"

    # A Preferenssi sheet
    CELL = "cell"
    UNFOLD = "unfold"

    # The scorekeeper
    ADD = "add"
    CONVENTION = "convention"
    CORRECT = "correct"
    FREE_ROW = "free-row"
    INSERT = "insert"
    NEW = "new"
    SELF_FIRST = "self-first"
    SETTINGS = "settings"
    TAP = "tap"

    # Checking a sheet
    MODE = "mode"
    MYSELF = "myself"
    RESCORE = "rescore"
    RETURN = "return"

    # A class, and printing
    ASK_DELETE = "ask-delete"
    ASSIGN = "assign"
    CLOSE = "close"
    CONFIRM = "confirm"
    HAND_IN = "hand-in"
    LABELS = "labels"
    MERGE = "merge"
    NEW_CLASS = "new-class"
    PRINT = "print"
    RENEW = "renew"
    SEND = "send"
    SIGN_OUT = "sign-out"

    # Playing together
    ASK_CLASS = "ask-class"
    BOTS = "bots"
    COVER = "cover"
    PAUSE = "pause"
    REVEAL = "reveal"
    TAKE_SEAT = "take-seat"

    # The lesson editor, and homework
    ADD_ALL = "add-all"
    ADD_OWN = "add-own"
    DOWN = "down"
    EDIT = "edit"
    GOAL = "goal"
    LEAVE = "leave"
    ONWARD = "onward"
    REDO = "redo"
    START = "start"
    PACKAGE = "package"
    TOGGLE = "toggle"
    UP = "up"
    VIEW = "view"
