"""The games whose deals can be analysed."""

from tutor.games.pidro import Pidro
from tutor.games.preferenssi import Preferenssi
from tutor.study.pidro import PidroFollower
from tutor.study.preferenssi import PreferenssiFollower

AnyFollower = PidroFollower | PreferenssiFollower
FOLLOWERS: dict[str, type[AnyFollower]] = {
    Pidro.game: PidroFollower,
    Preferenssi.game: PreferenssiFollower,
}
