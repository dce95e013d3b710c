"""What each reason claims, as a check on a `Case`. A new reason needs a line here."""

from tests.coach.case import pidro_trumps
from tutor.core.cards import SUITS

POINTS = {"A": 1, "J": 1, "10": 1, "5": 5}


def risked(card):
    return POINTS.get(card.rank, 0)


def trumps(c, suit=None):
    return [card for card in pidro_trumps(suit or c.deal.trump) if card in c.hand]


def are_tops(c, suit):
    return c.holds(*c.f.cards) and set(c.f.cards) == set(pidro_trumps(suit)[-c.f.count :])


def five_is_out(c):
    return any(card.rank == "5" and card in c.out for card in pidro_trumps(c.deal.trump))


def needed(c):
    return max(6, c.deal.bid + 1)


def jump_is_true(c):
    return not c.f.jump or (int(c.move) > needed(c) and c.seat != c.deal.dealer)


def is_the_lessons_limit(c):
    """To within one, since the lesson's count is simpler at the extremes."""
    ranks = [card.rank for card in c.f.cards]
    lesson = len(ranks) + 3 + ("K" in ranks) + ("K" in ranks and "Q" in ranks)
    return c.f.limit == 6 if "A" not in ranks else abs(c.f.limit - min(lesson, 10)) <= 1


def best_on_table(c):
    return c.deal.leading_play()


def is_top(c, card):
    return not c.above(card)


def is_guarded_second(c):
    kept = c.f.kept
    is_elsewhere = kept.suit != c.card.suit and len(c.mine(kept.suit)) > 1
    return c.keeps(kept) and is_elsewhere and c.above(kept) == [c.f.card]


def is_last_of_suit(c):
    return c.mine(c.f.suit) == [c.card]


def shown_void(c, seat, suit):
    return not c.real(seat, suit)


def may_catch(c):
    hidden = set(c.out) - set(c.deal.hands[c.partner])
    floor = max(card.height for card in (c.card, *c.table) if card.suit == c.card.suit)
    return all(
        card in hidden and card.suit == c.card.suit and card.height > floor for card in c.f.cards
    )


def are_my_trumps(c):
    return set(c.f.cards) == set(c.mine(c.move[-1]))


def count_is_true(c):
    is_longest = len(c.mine(c.f.suit)) == max(len(c.mine(suit)) for suit in SUITS)
    return is_longest and c.f.count == c.count(c.f.suit)


def has_whisted(c):
    return c.partner in c.deal.whisters


ANY_GAME = {
    "any-legal": lambda c: c.move in c.legal,
    "only-card": lambda c: c.legal == (c.move,),
    "only-call": lambda c: c.legal == (c.move,),
    "keep-higher": lambda c: c.keeps(c.f.kept) and c.rank(c.f.kept) > c.rank(c.card),
    "make-it-hard": lambda c: c.leads() and c.waits(*c.opponents),
}

PIDRO_CALLS = {
    "forced": lambda c: "pass" not in c.legal and c.move == "6",
    "double": lambda c: c.move == "28" and c.holds(*c.f.cards),
    "save-the-match": lambda c: (
        c.deal.bidder in c.opponents and c.deal.totals[c.deal.bidder % 2] + c.deal.bid >= 62
    ),
    "bid-tops": lambda c: are_tops(c, c.f.suit) and jump_is_true(c),
    "bid-length": lambda c: (
        len(trumps(c, c.f.suit)) == c.f.count >= 3
        and jump_is_true(c)
        and f"A{c.f.suit}" not in c.hand
    ),
    "bid-to-choose": lambda c: set(c.f.cards) == set(trumps(c, c.f.suit)),
    "partner-bid": lambda c: c.deal.bid and c.deal.bidder == c.partner,
    "no-ace": lambda c: all(card.rank != "A" for card in c.hand),
    "past-the-limit": lambda c: c.f.limit < c.f.bid == needed(c) and is_the_lessons_limit(c),
    "bare-ace": lambda c: all(trumps(c, ace.suit) == [ace] for ace in c.f.cards),
    "defend": lambda c: c.deal.bidder in c.opponents and c.f.bid == needed(c),
    "let-the-dealer": lambda c: c.deal.dealer in c.opponents and not c.deal.bid,
    "suit-tops": lambda c: (
        are_tops(c, c.move) and not any(c.holds(*pidro_trumps(s)[-c.f.count - 1 :]) for s in SUITS)
    ),
    "partner-speaks-last": lambda c: c.deal.dealer == c.partner,
    "suit-longest": lambda c: sum(len(trumps(c, s)) >= len(c.f.cards) for s in SUITS) == 1,
    "suit-as-long": lambda c: max(len(trumps(c, s)) for s in SUITS) == len(trumps(c, c.move)),
    "suit-high": lambda c: c.holds(*c.f.cards) and set(c.f.cards) <= set(pidro_trumps(c.move)[-4:]),
    "discard-plain": lambda c: c.card not in trumps(c),
    "sell-low": lambda c: c.card == next(card for card in trumps(c) if card in c.legal),
}

PIDRO_CARDS = {
    "feed": lambda c: c.ours and risked(c.card),
    "partners-trick": lambda c: c.ours and c.keeps(c.f.kept),
    "take-the-lead": lambda c: c.ours and c.leads(),
    "opponents-out": lambda c: (
        not any(
            card in c.deal.hands[seat]
            for seat in c.opponents
            for card in pidro_trumps(c.deal.trump)
        )
    ),
    "win-points": lambda c: c.ours and all(card in c.table and risked(card) for card in c.f.cards),
    "five-wins": lambda c: c.ours and c.card.rank == "5" and c.leads(),
    "home-for-a-five": lambda c: c.ours and c.waits(c.partner) and five_is_out(c),
    "point-wins": lambda c: c.ours and risked(c.card) == 1,
    "sure-trick": lambda c: c.ours and c.leads(),
    "lead-top": lambda c: c.winners() == {c.seat} and not c.table,
    "only-fives": lambda c: {card.rank for card in trumps(c)} == {"5"},
    "five-on-partner": lambda c: c.card.rank == "5" and c.leader_after(c.card) == c.partner,
    "five-to-partner": lambda c: c.card.rank == "5" and c.waits(c.partner) and c.above(c.card),
    "fight-for-five": lambda c: (
        c.leads() and c.card == trumps(c)[-1] and all(card in c.table for card in c.f.cards)
    ),
    "above-five": lambda c: (
        five_is_out(c) and c.waits(*c.opponents) and c.card.height > 5 and c.leads()
    ),
    "force": lambda c: c.leads() and set(c.f.cards) == set(c.above(c.card)),
    "save-five": lambda c: (
        c.keeps(*c.f.cards)
        and {card.rank for card in c.f.cards} == {"5"}
        and c.f.risked == risked(c.card) <= 1
    ),
    "keep-for-a-five": lambda c: c.keeps(c.f.kept) and is_top(c, c.f.kept) and five_is_out(c),
    "keep-the-top": lambda c: c.keeps(c.f.kept) and is_top(c, c.f.kept),
    "two": lambda c: c.card.rank == "2",
    "save-points": lambda c: (
        not risked(c.card) and c.keeps(*c.f.cards) and all(map(risked, c.f.cards))
    ),
    "no-points": lambda c: not risked(c.card),
}

PREFERENSSI_CALLS = {
    "misere": lambda c: not any(map(c.can_be_forced, c.hand)),
    "misere-with-talon": lambda c: set(c.f.cards) == set(filter(c.can_be_forced, c.hand)),
    "needs-the-talon": lambda c: (
        set(c.legal) <= {"pass", "misere-no-talon"} and all(map(c.can_be_forced, c.f.cards))
    ),
    "enough-tricks": lambda c: count_is_true(c) and c.f.count >= 6,
    "avoid-all-pass": lambda c: count_is_true(c) and c.deal.bid is None and c.holds(*c.f.cards),
    "talon-may-help": lambda c: count_is_true(c) and 0 < c.f.wanted - c.f.count <= 2,
    "too-few-tricks": lambda c: count_is_true(c) and c.f.count < c.f.wanted,
    "more-than-the-count": lambda c: count_is_true(c) and c.holds(*c.f.cards),
    "discard-risky": lambda c: c.can_be_forced(c.card),
    "discard-highest": lambda c: c.card.height == max(each.height for each in c.mine(c.f.suit)),
    "discard-to-trump": lambda c: is_last_of_suit(c) and c.f.trump != c.f.suit,
    "discard-loser": lambda c: (
        c.f.count
        == sum(
            card.height > c.card.height
            for seat in c.opponents
            for card in c.real(seat, c.card.suit)
        )
    ),
    "no-trump": lambda c: {card.suit for card in c.f.cards} == set(SUITS) and c.holds(*c.f.cards),
    "no-trump-on-lead": lambda c: c.seat == c.deal.forehand and c.holds(*c.f.cards),
    "no-higher": lambda c: c.move == c.deal.bid and c.move.endswith("NT"),
    "contract": lambda c: are_my_trumps(c) and c.f.count == c.count(c.move[-1]) == int(c.move[:-1]),
    "careful-contract": lambda c: are_my_trumps(c) and c.count(c.move[-1]) > int(c.move[:-1]),
    "lowest-contract": lambda c: (
        are_my_trumps(c) and c.move == next(bid for bid in c.legal if bid[-1] == c.move[-1])
    ),
    "bold-contract": lambda c: c.f.count == c.count(c.move[-1]) < int(c.move[:-1]),
    "whist-sure": lambda c: c.trumps_take(c.deal.contract.quota),
    "whist": lambda c: (
        c.holds(*c.f.cards)
        and all(card.rank in "AK" or card.suit == c.deal.trump for card in c.f.cards)
    ),
    "whist-trumps": lambda c: len(c.mine(c.deal.trump)) == c.f.count,
    "whist-together": has_whisted,
    "no-honours": lambda c: (
        not any(card.rank == "A" or (card.rank == "K" and c.mine(card.suit)[1:]) for card in c.hand)
        and len(c.mine(c.deal.trump)) < 3
    ),
    "not-alone": lambda c: (
        c.deal.play("pass").over and not has_whisted(c) and not c.trumps_take(c.f.quota)
    ),
    "short-of-half": lambda c: not c.trumps_take(c.f.quota / 2),
    "may-be-trumped": lambda c: c.deal.trump not in ["", *(card.suit for card in c.f.cards)],
}

TAKING_TRICKS = {
    "draw-trumps": lambda c: c.card.suit == c.deal.trump and c.winners() == {c.seat},
    "drive-out-trumps": lambda c: c.card.suit == c.deal.trump and c.above(c.card),
    "sure-winner": lambda c: c.ours,
    "top-of-suit": lambda c: is_top(c, c.card) and c.leads() and c.deal.trump,
    "force-out": lambda c: c.above(c.card) == list(c.f.cards) == c.above(c.f.kept),
    "force-to-trump": lambda c: shown_void(c, c.deal.declarer, c.card.suit) and c.deal.trump,
    "partner-trumps": lambda c: shown_void(c, c.partner, c.card.suit) and c.deal.trump,
    "declarer-cannot-win": lambda c: c.ours and shown_void(c, c.deal.declarer, c.card.suit),
    "long-suit": lambda c: (
        len(c.mine(c.card.suit))
        == c.f.own
        >= c.f.count
        >= sum(len(c.real(seat, c.card.suit)) for seat in c.deal.clockwise(c.seat)[1:])
    ),
    "short-suit": lambda c: is_last_of_suit(c) and c.mine(c.deal.trump),
    "low-from-honour": lambda c: c.keeps(c.f.kept) and c.above(c.f.kept) == [c.f.card],
    "let-them-lead": is_guarded_second,
    "lose-it-now": lambda c: c.above(c.card) and c.keeps(*c.mine(c.deal.trump)),
    "through-the-declarer": lambda c: c.deal.play(c.move).turn == c.deal.declarer,
    "keep-winners": lambda c: c.keeps(*c.f.cards) and all(is_top(c, card) for card in c.f.cards),
    "costs-them": lambda c: c.leads() and list(c.f.cards) == c.above(c.card),
    "trump-lead": lambda c: c.card.suit == c.deal.trump and not c.table,
    "little-to-lose": lambda c: len(c.above(c.card)) == c.f.count > 0,
    "trump-low": lambda c: not c.mine(c.led) and c.is_lowest() and c.keeps(c.f.kept),
    "overtake": lambda c: best_on_table(c).seat == c.partner and c.winners() == {c.seat},
    "win-cheaply": lambda c: (
        c.ours and c.is_cheapest_winner() and c.f.over == best_on_table(c).card
    ),
    "win-and-keep-low": lambda c: c.ours and c.keeps_lower(),
    "just-over": lambda c: c.is_cheapest_winner() and c.waits(*c.opponents),
    "unblock": lambda c: not c.leads() and c.keeps_lower(),
    "partner-leads": lambda c: c.leader_after(c.card) == c.partner and c.is_lowest(),
    "cannot-win": lambda c: not any(map(c.leads, c.legal)) and c.is_lowest(),
    "partner-plays-last": lambda c: c.waits(c.partner) and c.keeps(c.f.kept),
    "wait": lambda c: c.waits(*c.opponents) and c.above(c.f.kept) and c.is_lowest(),
    "hold-up": lambda c: not c.leads() and c.keeps(c.f.kept) and c.leads(c.f.kept),
    "keep-the-guard": is_guarded_second,
    "declarer-lacks-it": lambda c: shown_void(c, c.deal.declarer, c.card.suit),
    "watch-the-suit": lambda c: (
        c.keeps(c.f.kept)
        and any(card.suit == c.f.suit and card.height < c.f.kept.height for card in c.out)
    ),
}

AVOIDING_TRICKS = {
    "duck": lambda c: (
        not c.leads()
        and all(
            c.leads(card) or c.same(card, c.card) or card.height < c.card.height
            for card in c.mine(c.led)
        )
    ),
    "stay-under": lambda c: c.seat not in c.winners(),
    "all-tops": lambda c: all(is_top(c, card) for card in c.hand),
    "lead-under-all": lambda c: all(
        card.height > c.card.height
        for seat in c.deal.clockwise(c.seat)[1:]
        for card in c.real(seat, c.card.suit)
    ),
    "empty-the-suit": is_last_of_suit,
    "shed-high": lambda c: c.keeps_lower(),
    "lead-low": lambda c: c.is_lowest() and len(c.above(c.card)) == c.f.count > 0,
    "keep-an-exit": lambda c: is_top(c, c.card) and c.keeps(c.f.kept) and c.above(c.f.kept),
    "throw-danger": lambda c: (
        not c.mine(c.led)
        and any(card.suit == c.card.suit and card.height < c.card.height for card in c.out)
    ),
    "throw-freely": lambda c: not c.mine(c.led) and c.seat not in c.winners(),
    "take-high": lambda c: all(map(c.leads, c.legal)) and len(c.table) == 2,
    "hope-low": lambda c: c.is_lowest() and len(c.table) == 1 and c.above(c.card),
    "all-go-over": lambda c: all(map(c.leads, c.legal)),
    "under-the-declarer": lambda c: c.leader_after(c.card) == c.deal.declarer,
    "declarer-is-under": lambda c: best_on_table(c).seat != c.deal.declarer and c.keeps_lower(),
    "keep-the-trick-low": lambda c: c.waits(c.deal.declarer) and may_catch(c),
    "keep-a-weapon": lambda c: c.keeps_lower(),
    "no-weapon": lambda c: all(
        card.height < c.card.height for card in c.real(c.deal.declarer, c.card.suit)
    ),
    "keep-an-entry": lambda c: c.keeps(c.f.kept) and c.f.kept.height > c.card.height,
    "lead-to-catch": lambda c: c.is_lowest() and may_catch(c),
    "partner-throws": lambda c: shown_void(c, c.partner, c.card.suit),
    "strip-low-cards": lambda c: any(
        card.suit == c.card.suit and card.height < c.card.height for card in c.out
    ),
    "give-partner-the-lead": lambda c: c.seat not in c.winners() and c.real(c.partner, c.card.suit),
}

TRUTHS = {
    f"why-{key}": check
    for table in (
        ANY_GAME,
        PIDRO_CALLS,
        PIDRO_CARDS,
        PREFERENSSI_CALLS,
        TAKING_TRICKS,
        AVOIDING_TRICKS,
    )
    for key, check in table.items()
}
