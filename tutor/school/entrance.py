"""Who a device is: joining a class, a personal code, and handing the device over."""

from math import ceil

from tutor.core.messages import InputError
from tutor.school.school import School
from tutor.school.store import classes, papers, pupils, teachers
from tutor.school.store.classes import Class
from tutor.school.store.codes import CLASS_LENGTH, PERSONAL_LENGTH, read_code
from tutor.school.store.pupils import Pupil

# A device that has lain unused this long may be in other hands.
BREAK_SECONDS = 30 * 60


class Entrance:
    """One page's way in. `network` is the address that the page calls from.

    `has_changed_hands` is set when a pupil has left the device to somebody else.
    """

    def __init__(self, school: School, device: str, network: str = "") -> None:
        self.school, self.db = school, school.db
        self.device, self.network = device, network
        self.has_changed_hands = False
        self._last_class: int | None = None

    @property
    def pupil(self) -> Pupil | None:
        return pupils.at_device(self.db, self.device)

    @property
    def was_left_alone(self) -> bool:
        return pupils.seconds_unused(self.db, self.device) > BREAK_SECONDS

    @property
    def class_at_hand(self) -> Class | None:
        """The class that somebody new joins without a code."""
        if not self.school.address.is_public:
            return classes.current(self.db, teachers.FIRST)
        class_id = pupil.class_id if (pupil := self.pupil) else self._last_class
        return classes.numbered(self.db, class_id) if class_id else None

    @property
    def other_pupil(self) -> Pupil | None:
        """Whom the device remembers in the class at hand, if it is now another class's."""
        group, pupil = self.class_at_hand, self.pupil
        if group is None or (pupil and pupil.class_id == group.id):
            return None
        return pupils.last_at_device(self.db, self.device, group.id)

    def join_if_open(self) -> None:
        """On a teacher's laptop, the plain address leads to the class that she is teaching."""
        group = None if self.school.address.is_public else self.class_at_hand
        if group and (group.is_open or pupils.last_at_device(self.db, self.device, group.id)):
            self._join(group)

    def enter_code(self, typed: str) -> None:
        """A class's code joins that class, and a personal code makes the device that pupil's."""
        code = read_code(typed)
        if len(code) not in (CLASS_LENGTH, PERSONAL_LENGTH):
            raise InputError("code-wrong-length", short=CLASS_LENGTH, long=PERSONAL_LENGTH)
        guessers = (
            (self.school.guesses_by_device, self.device),
            (self.school.guesses_by_network, self.network),
        )
        if wait := max(guesses.seconds_to_wait(who) for guesses, who in guessers):
            raise InputError("code-wait", seconds=ceil(wait))
        if pupil := pupils.with_code(self.db, code):
            self.db.update("pupils", pupil.id, is_known=True)
            self._hand_to(pupil)
        elif group := classes.with_code(self.db, code):
            self._join(group)
        else:
            for guesses, who in guessers:
                guesses.spend(who)
            raise InputError("code-unknown")

    def join_as_new(self) -> None:
        group = self.class_at_hand
        if not (group and group.is_open):
            raise InputError("joining-closed")
        self._refuse_in_mid_test()
        self._hand_to(pupils.add(self.db, group.id))

    def become_other_pupil(self) -> None:
        if other := self.other_pupil:
            self._refuse_in_mid_test()
            pupils.sign_in(self.db, self.device, other)

    def confirm(self) -> None:
        pupils.note_use(self.db, self.device)

    def sign_out(self) -> None:
        self._hand_to(None)

    def _refuse_in_mid_test(self) -> None:
        """Or a pupil could step out to read the rules. A device that was left behind is free."""
        own = papers.of_pupil(self.db, pupil.id) if (pupil := self.pupil) else []
        if any(paper.handed_in is None for paper in own) and not self.was_left_alone:
            raise InputError("exam-hand-in-first")

    def _join(self, group: Class) -> None:
        if (pupil := self.pupil) and pupil.class_id != group.id:
            self._refuse_in_mid_test()
        with self.db.transaction():
            if known := pupils.last_at_device(self.db, self.device, group.id):
                pupils.sign_in(self.db, self.device, known, is_sure=False)
            elif group.is_open:
                pupils.sign_in(self.db, self.device, pupils.add(self.db, group.id))
            else:
                raise InputError("joining-closed")

    def _hand_to(self, pupil: Pupil | None) -> None:
        before = self.pupil
        if before and not (pupil and pupil.id == before.id):
            self._refuse_in_mid_test()
            self._last_class = before.class_id
            is_for_other_class = pupil is not None and pupil.class_id != before.class_id
            if not (is_for_other_class and before.has_worked):
                pupils.sign_out(self.db, self.device)
            # The alias that a device got just for opening the page would be a stray row of hers.
            self.has_changed_hands = not pupils.remove_if_unused(self.db, before.id)
        if pupil:
            pupils.sign_in(self.db, self.device, pupil)
        self.school.switchboard.tell(lambda listener: listener.device == self.device)
