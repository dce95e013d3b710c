"""How often "Check my sheet" names a planted slip, and how long it takes."""

import time
from statistics import median

from tests.evenings import is_named, with_planted_slip
from tutor.i18n import words
from tutor.learning.drills.preferenssi.diagnosis import diagnose
from tutor.learning.drills.preferenssi.sheet_slips import boxes_of
from tutor.ui.presenters.preferenssi_findings import causes_in_words

SEEDS = range(10_000, 11_000)


def main() -> None:
    for given in "results", "results and totals":
        named, listed, seconds = 0, [], []
        for seed in SEEDS:
            game, planted, sheet = with_planted_slip(seed)
            began = time.perf_counter()
            found = diagnose(game, () if given == "results" else tuple(boxes_of(sheet).items()))
            seconds.append(time.perf_counter() - began)
            causes = (*found.causes, *(found.settling or ()))
            named += is_named(planted, causes)
            listed.append(len(causes_in_words(causes, game, words("en"))))
        print(
            f"Given {given}: named in {named} of {len(SEEDS)}; causes listed {median(listed)} at"
            f" the median and {max(listed)} at most;"
            f" {median(seconds):.2f} s, at most {max(seconds):.2f} s"
        )


if __name__ == "__main__":
    main()
