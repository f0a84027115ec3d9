"""The words on a panel's buttons and options, and the legend that explains the buttons."""

from functools import cached_property
from typing import Final

from engine.assist.follow_ups import FollowUp, follow_ups
from engine.assist.plan_answers import usual_stakes
from engine.assist.shortcuts import USUAL, Basket, Shortcut, combined, wares
from engine.assist.tips import hinted_action, way_to_score
from engine.core.questions import Choice
from render.panel.action_layout import FIGHTS
from render.panel.layout_parts import ButtonLayout, Drawer, Open, Pick, Trip
from render.panel.screen import Aside
from render.words import Family, escape
from render.words.core import describe
from render.words.core.describe import DESCRIPTION_LENGTH, DOT, Label, fitting
from render.words.core.voice import Voice
from render.words.questions.choices import label, none_label
from render.words.questions.rides import FIGHT_AHEAD, danger
from services.board_game.table.snapshots import SeatSnapshot

_DRAWER: Final = Family("panel-open-{}", Drawer)
_RIDES: Final = {"move": "🐎", "rail": "🚂", "trail": "⛰️"}
#: The label itself, or the question, says it all.
_NEED_NO_LEGEND: Final = ("pick_card", "bet", "character", "end_turn", "yes")
#: They cost or risk something that their button does not name.
_AT_STAKE: Final = (
    *FIGHTS, "heist_bank", "heist_train", "faro", "bet", "poker", "high_stakes", "challenge",
    "prospect", "frontier", "revel", "heal", "longhorn", "rustle", "join", "stay",
)  # fmt: skip


class Labels:
    """For one question. Each button is worded once, however many layouts are tried."""

    def __init__(self, voice: Voice, seen: SeatSnapshot) -> None:
        self._voice, self._words = voice, voice.words
        self._seen, self._view = seen, seen.view
        self._buttons: dict[Pick | Trip | Open, Label] = {}

    @cached_property
    def follow_ups(self) -> list[FollowUp]:
        return follow_ups(self._seen.content, self._view, self._seen.way)

    def choice(self, choice: Choice) -> Label:
        """For a button, whose warning has a line of its own."""
        return label(self._voice, self._view, choice, warned=True)

    def option(self, what: Choice | Pick | Trip) -> Label:
        """For a menu."""
        return (
            label(self._voice, self._view, what) if isinstance(what, Choice) else self.button(what)
        )

    def button(self, what: Pick | Trip | Open) -> Label:
        if what not in self._buttons:
            self._buttons[what] = self._button(what)
        return self._buttons[what]

    def shortcut(self, shortcut: Shortcut) -> str:
        """What Hint calls it."""
        question = self._view.question
        assert question is not None
        choices, keys = question.pick(shortcut.answer), {*shortcut.answer, *shortcut.then}
        on_offer = wares(self._voice.content, self._view.me, question)
        if bought := [basket for basket in on_offer if keys.issuperset(basket.keys)]:
            return self._trip(combined(bought)).label
        if shortcut.then:
            return self.button(Pick(choices, shortcut.then)).label
        titles = (self.choice(choice).label for choice in choices)
        return self._words.all_of(titles) or self.button(Pick(())).label

    def legend(self, layout: ButtonLayout) -> list[Aside]:
        """What the buttons cost and give, a line for each. A card's text is above anyway."""
        alike: dict[Aside, list[str]] = {}
        for what in layout.buttons:
            verb, (title, about) = _verb(what), self.button(what)
            if about and (verb not in _NEED_NO_LEGEND or (isinstance(what, Pick) and what.then)):
                price = verb in _AT_STAKE or title.endswith(FIGHT_AHEAD)
                kind = Aside(escape(about), else_above=verb != "use_card", price=price)
                alike.setdefault(kind, []).append(f"**{escape(title)}**")
        found = (k._replace(text=f"▸ {', '.join(titles)}: {k.text}") for k, titles in alike.items())
        return sorted(found, key=lambda aside: (not aside.price, not aside.else_above))

    def _button(self, what: Pick | Trip | Open) -> Label:
        words, question = self._words, self._view.question
        match what:
            case Open():
                return Label(words("panel-next-page" if what.turns else _DRAWER(what.drawer)))
            case Trip():
                return self._trip(what.basket)
            case Pick(choices=[]):
                return Label(none_label(self._voice, self._view))
            case Pick(choices=[first]) if USUAL in what.then:
                return self._usual(first)
            case Pick(choices=[action], then=[key]) if action.verb != "frontier":
                return self._with_target(action, key)
            case Pick(choices=[explore], then=[_, *_]):
                title = words("panel-explore-with", cards=" + ".join(what.then))
                return Label(title, self.choice(explore).description)
            case Pick(choices=[ride]) if ride.verb in _RIDES:
                return self._ride(ride)
            case Pick(choices=[choice]):
                return self.choice(choice)
        cards = " + ".join(choice.card for choice in what.choices)
        if question is None or question.kind not in ("poker_cards", "dealer_cards"):
            return Label(words("panel-discard-cards", cards=cards))
        best = {*what.shortcut.answer} == {*question.default}
        return Label(words("panel-play-cards" if best else "panel-play-other-cards", cards=cards))

    def _ride(self, ride: Choice) -> Label:
        """A fight on arrival shows on the button itself."""
        title, about = self.choice(ride)
        place = title.partition(DOT)[0]
        advised = ride == hinted_action(self._seen.content, self._view, self._seen.way)
        if (advised or not about) and (aim := self._on_the_way_to(ride.space)):
            stop, goal = place if about else ride.space, self._voice.place(aim)
            place = self._words("panel-ride-on-the-way", space=stop, place=goal)
        parts = [_RIDES[ride.verb], place]
        parts += [DOT.lstrip() + self._words.money(ride.cost)] if ride.cost else []
        parts += [f"({' + '.join(map(self._voice.power, ride.boosts))})"] if ride.boosts else []
        parts += [FIGHT_AHEAD] if danger(self._voice, self._view.public, ride.space) else []
        return Label(" ".join(parts), about)

    def _on_the_way_to(self, space: str) -> str:
        """The place of the tip, if a ride to this space brings it nearer."""
        content, here = self._seen.content, self._view.me.space
        aim, steps = way_to_score(content, self._view, self._seen.way), content.board.distance
        nearer = aim and aim.space and 0 < steps(space, aim.space) < steps(here, aim.space)
        return aim.space if aim and nearer else ""

    def _with_target(self, action: Choice, key: str) -> Label:
        voice, words = self._voice, self._words
        ahead = next(one.view for one in self.follow_ups if one.action == action)
        assert ahead.question is not None
        [target] = ahead.question.pick((key,))
        title, about = label(voice, ahead, target)
        if ahead.question.kind == "destination":
            fight = danger(voice, ahead.public, target.space) and FIGHT_AHEAD
            title = f"{voice.place(target.space)} {fight}"
        elif target.space:
            title = words("panel-sheriff-to", space=target.space)
            caught = [p.seat for p in ahead.public.players if p.space == target.space and p.wp]
            if not target.amount:
                title = words("panel-sheriff-stays")
            elif caught:
                title = words("panel-sheriff-after", names=words.all_of(map(voice.name, caught)))
            # What the card pays besides is part of what it says.
            about = fitting([about, self.choice(action).description], 2 * DESCRIPTION_LENGTH)
        return Label(f"{action.card} {voice.power(action.name)}: {title}".strip(), about)

    def _usual(self, first: Choice) -> Label:
        words, plan = self._words, self._seen.plan
        stakes = usual_stakes(plan, self._view.me.money)
        about = words(
            "panel-usual-bets.about",
            stakes=" + ".join(map(words.money, stakes)),
            count=len(stakes),
            bonus="stay" if plan.stays else "leave",
        )
        if "reward" not in plan.ask:
            about += DOT + words("panel-usual-bets.perks")
        title = words("panel-usual-faro" if first.verb == "faro" else "panel-usual-bets")
        return Label(title + DOT + words.money(sum(stakes)), about)

    def _trip(self, basket: Basket) -> Label:
        voice, question = self._voice, self._view.question
        assert question is not None
        if len(basket.keys) == 1:
            return self.choice(*question.pick(basket.keys))
        names = dict.fromkeys(key.partition(":")[2] for key in basket.keys)
        upgraded = {name: f"upgrade:{name}" in basket.keys for name in names}
        items = self._words.all_of(voice.item(name, up) for name, up in upgraded.items())
        title = self._words("panel-buy-all", items=items, cost=self._words.money(basket.cost))
        if len(upgraded) > 1:
            return Label(title)
        parts = describe.item_parts(voice, *upgraded.popitem(), new=True)
        return Label(title, fitting(parts, DESCRIPTION_LENGTH))


def _verb(what: Pick | Trip | Open) -> str:
    return what.choices[0].verb if isinstance(what, Pick) and what.choices else ""
