"""The rule book: a game's rules, glossary and sources, and a page for each rule."""

from tutor.games import GAMES, RULES
from tutor.i18n import LANGUAGES, Translator, words
from tutor.learning.lessons.loading import club_lessons
from tutor.learning.quizzes.catalogue import question
from tutor.progress.model import Progress
from tutor.screens.learn.step import StepActivity
from tutor.search import Query
from tutor.ui.blocks import action, buttons, heading, link, listing, prose
from tutor.ui.commands import Do
from tutor.ui.house_rules import house_note
from tutor.ui.scene import Action, Block, SearchBlock
from tutor.ui.screen import Activity, Intent, Screen

TABS = ("rules", "glossary", "sources")
CLUBS = "clubs"
_LONGEST_SEARCH = 60


class RuleBookActivity(Activity):
    """One game's rules, glossary and sources, with a search."""

    def __init__(self, game: str, progress: Progress) -> None:
        self.game, self.progress = game, progress
        self.book = GAMES[game].rule_book
        self.route = {"rules": game}
        self.tab, self.query = TABS[0], ""
        self.tabs = (*TABS, CLUBS) if any(rule.for_clubs for rule in self.book.rules) else TABS

    def act(self, intent: Intent) -> None:
        if intent.do == Do.TAB and intent.value in self.tabs:
            self.tab, self.query = intent.value, ""
        elif intent.do == Do.CHECK:
            self.query = intent.fields.get("search", "")[:_LONGEST_SEARCH].strip()

    def screen(self, say: Translator) -> Screen:
        tabs = [
            action(say(f"book-{tab}"), Do.TAB, tab)
            | {"pressed": tab == self.tab and not self.query}
            for tab in self.tabs
        ]
        search: SearchBlock = {
            "type": "search",
            "name": "search",
            "label": say("search"),
            "value": self.query,
            "text": True,
        }
        screen = Screen(f"book-{self.tab}", f"{say('rule-book')}: {say(f'game-{self.game}')}")
        screen.lead = [search, {"type": "tabs", "label": say("rule-book"), "tabs": tabs}]
        if self.query:
            is_clubs = self.tab == CLUBS
            found = self._terms(say) + self._rules(say, for_clubs=is_clubs)
            found = found or self._rules(say, for_clubs=not is_clubs)
            screen.work = found or [prose(say("search-nothing"))]
        else:
            pages = {"glossary": self._terms, "sources": self._sources, CLUBS: self._clubs}
            screen.work = pages.get(self.tab, self._rules)(say)
        if not self.query and self.tab != CLUBS:
            screen.work = house_note(self.progress.rules_of(self.game), say) + screen.work
        screen.actions = [link(say("house-rules"), house=self.game)]
        return screen

    def _rules(self, say: Translator, *, for_clubs: bool = False) -> list[Block]:
        house = self.progress.rules_of(self.game)
        blocks: list[Block] = []
        sections: dict[str, list[Action]] = {}
        section, query = "", Query(self.query)
        for rule in self.book.rules:
            section = self.book.sections.get(rule.number, section)
            text = say(rule.under(house))
            if rule.for_clubs != for_clubs:
                continue
            if not self.query or rule.number == query.number or query.finds(text, say.language):
                is_in_use = rule.applies(house) or rule.for_clubs
                item = action(text, Do.RULE, rule.id) | {"badge": rule.number.upper()}
                sections.setdefault(section if is_in_use else "other-set", []).append(item)
        for name, items in sorted(sections.items(), key=lambda each: each[0] == "other-set"):
            blocks += [heading(say(f"section-{name}")), listing(items)]
        return blocks

    def _clubs(self, say: Translator) -> list[Block]:
        lessons = (
            link(say("lesson-named", title=say(each.title)), lesson=each.id)
            for each in club_lessons(self.game)
        )
        sources = prose(say("source-clubs"), *self._bases(say, for_clubs=True), style="aside")
        return [
            prose(say("clubs-intro")),
            buttons(*lessons),
            *self._rules(say, for_clubs=True),
            sources,
        ]

    def _bases(self, say: Translator, *, for_clubs: bool) -> list[str]:
        bases = dict.fromkeys(rule.basis for rule in self.book.rules if rule.for_clubs == for_clubs)
        return [
            f"**{say(f'basis-{each}')}:** {say.phrase(f'basis-{each}-means')}" for each in bases
        ]

    def _terms(self, say: Translator) -> list[Block]:
        items, query = [], Query(self.query)
        for term, rule in self.book.glossary.items():
            word, meaning = say(f"term-{term}"), say(f"meaning-{term}")
            others = {
                language: words(language).phrase(f"term-{term}")
                for language in LANGUAGES
                if language != say.language
            }
            texts = others | {say.language: f"{word}: {meaning}"}
            if not self.query or any(query.finds(text, each) for each, text in texts.items()):
                items.append(
                    action(meaning, Do.RULE, f"{self.game}-{rule}")
                    | {"term": word, "also": " · ".join(others.values())}
                )
        items.sort(key=lambda item: item["term"].casefold().translate(_ALPHABET_END))
        return [heading(say("book-glossary")), listing(items)] if items else []

    def _sources(self, say: Translator) -> list[Block]:
        bases = self._bases(say, for_clubs=False)
        blocks: list[Block] = [prose(say(f"source-{self.game}"), *bases)]
        slips = [
            action(say(f"text-slip-{name}"), Do.RULE, f"{self.game}-{rule}")
            for name, rule in self.book.text_errors.items()
        ]
        return [*blocks, heading(say("text-slips")), listing(slips)] if slips else blocks


# Å comes before Ä and Ö.
_ALPHABET_END = str.maketrans("åäö", "{|}")


class RulePage(Activity):
    """One rule, with examples to try."""

    def __init__(self, rule_id: str, progress: Progress, seed: str = "book") -> None:
        self.rule = RULES[rule_id]
        self.house = progress.rules_of(self.rule.game)
        self.route, self.parent = {"rule": rule_id}, {"rules": self.rule.game}
        self.seed, self.examples = seed, 0
        self._another()

    def _another(self) -> None:
        self.examples += 1
        self.example = StepActivity(
            question(self.rule.id, f"{self.seed}.{self.examples}", self.house)
        )

    def act(self, intent: Intent) -> None:
        if intent.do == Do.NEXT:
            self._another()
        elif intent.do == Do.HINT:
            self.example.attempt.feedback = self.example.attempt.reveal()
        else:
            self.example.act(intent)

    def screen(self, say: Translator) -> Screen:
        rule, screen = self.rule, self.example.screen(say)
        basis = f"basis-{rule.basis}"
        notes = [f"{say('basis')}: {say.phrase(basis)}. {say(f'{basis}-means')}"]
        errors = GAMES[rule.game].rule_book.text_errors.items()
        notes += [say(f"text-slip-{name}") for name, at in errors if str(at) == rule.number]
        if not rule.applies(self.house):
            notes.append(say("rule-for-clubs" if rule.for_clubs else "rule-not-in-use"))
        screen.lead[:0] = [
            prose(say(rule.under(self.house)), style="rule"),
            prose(*notes, style="aside"),
        ]
        screen.key, screen.title = (
            f"{rule.id}/{self.examples}",
            say("rule-number", number=rule.number.upper()),
        )
        checking = [each for each in screen.actions if each["do"] == Do.CHECK]
        solved = self.example.attempt.solved
        screen.actions = (
            [action(say("another-example"), Do.NEXT)]
            if solved
            else [action(say("show-answer"), Do.HINT), *checking]
        )
        if screen.feedback and screen.feedback["tone"] == "hint":
            screen.feedback["title"] = ""
        return screen
