"""The legal ways to complete a command, for autocomplete and for reading typed text."""

import re
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from typing import Final

from cogs.board_game.actions.command_specs import MOVE, CommandSpec
from cogs.board_game.actions.places import places
from cogs.parsing.matching import Offer, meaning, meanings, suggestions, tokens
from engine.assist.likely_answers import frontier_payments
from engine.assist.plan_answers import usual_stakes
from engine.assist.plans import Plan
from engine.assist.shortcuts import usual_bets
from engine.box.cards import frontier_worth
from engine.core.questions import Choice, Question
from engine.core.views import SeatView
from render.message.controls import MENU
from render.panel.button_layout import named_first
from render.panel.ride_toward import Signpost, signpost, signposts, targets
from render.words import clip
from render.words.core.describe import DOT, fitting
from render.words.core.voice import Voice
from render.words.questions.choices import label, none_label
from render.words.questions.rides import danger

_LENGTH: Final = 100
_NONE: Final = "none"
_USUAL: Final = "usual"
_TOWARD: Final = "toward "
_CHOSEN: Final = "!"
_SPLIT_ID: Final = re.compile(r"(?<![\w'])([A-Za-z])[ -](\d+)\b")
_MOST_COMBINATIONS: Final = 1000


class Offers:
    """What one command can be completed with, at the player's open question.

    `picking` is the question that the text answers: for /frontier, the one after the action.
    """

    def __init__(
        self, voice: Voice, view: SeatView, errand: CommandSpec, plan: Plan | None = None
    ) -> None:
        assert view.question is not None
        self._voice, self._view = voice, view
        self.choices = errand.choices(view.question)
        if all(choice.verb in ("move", "rail", "space") for choice in self.choices):
            self.choices = named_first(voice.content, view.public, self.choices)
        else:  # or the many Moves would hide everything else
            self.choices.sort(key=lambda choice: choice.verb in ("move", "rail"))
        if len(self.choices) > MENU:  # or there would seem to be no way to decline
            self.choices.sort(key=lambda choice: choice.verb != "pass")
        self.picking = view.question
        self._riding = errand is MOVE and view.question.kind == "action"
        self._singles = [self._offer(choice) for choice in self.choices]
        usual = plan and usual_bets(plan, view)
        if plan and usual and any(usual.answer == (choice.key,) for choice in self.choices):
            title = voice.words("panel-usual-bets")
            stakes = " + ".join(map(voice.words.money, usual_stakes(plan, view.me.money)))
            offer = Offer(_USUAL, title + DOT + stakes, usual.answer, (title,), then=usual.then)
            self._singles.insert(1, offer)
        if [choice.verb for choice in self.choices] == ["frontier"]:
            self.picking = _payment(view, self.choices[0].amount)
            self._singles = [self._offer(choice) for choice in self.picking.choices]

    def suggest(self, text: str) -> list[Offer]:
        """Nothing typed yet: the places in reach, then the distant ones, then the bare spaces."""
        offers = self._several() if self.picking.most > 1 else self._singles + self._nothing()
        if self._riding:
            named = [offer for offer in offers if offer.place][: MENU // 2]
            offers = [*named, *self._signposts(text), *offers]
            if text.strip() and not suggestions(offers, text) and (ride := self.read(text)):
                return [ride._replace(value=text[:_LENGTH])]
        found = suggestions(list(dict.fromkeys(offers)), text)
        if self.picking.most > 1 and (typed := self.read(text)):
            found.insert(0, typed)
        return list({offer.value: offer for offer in found}.values())[:MENU]

    def read(self, text: str) -> Offer | None:
        if self.picking.most > 1:
            listed = (offer for offer in self._several() if text in (offer.value, offer.name))
            return next(listed, None) or meaning(self._nothing(), text) or self._read_several(text)
        if self._riding:
            text = self._closed_up(text)
        if self._riding and not self.space_in(text) and (spaces := self.spaces_named(text)):
            return self._to_any_of(spaces, text)
        found = meanings([*self._singles, *self._signposts("")], text) if self._riding else None
        if found is not None and not any(offer in self._singles for offer in found):
            return self._toward(text.partition(DOT)[0])
        return meaning(self._singles + self._nothing(), text)

    def headed_for(self, text: str) -> list[str]:
        """The spaces out of reach that the text names. A way round, once picked, is not queried."""
        if not self._riding or DOT in text or text.endswith(_CHOSEN):
            return []
        spaces = [space] if (space := self.space_in(text)) else self.spaces_named(text)
        if not spaces:
            sights = [
                Offer(name, title, tuple(found), (title, _TOWARD + name))
                for name, title, found in targets(self._voice, self._view)
            ]
            spaces = [*sight.answer] if (sight := meaning(sights, text)) else []
        return [] if any(choice.space in spaces for choice in self.choices) else spaces

    def spaces_named(self, text: str) -> list[str]:
        """The spaces of the place or region that the text names, unless it fits a Move better."""
        named = list(places(self._voice, self._view.public))
        found = meanings([*self._singles, *self._signposts(""), *named], text)
        return list(dict.fromkeys(s for offer in found if offer in named for s in offer.answer))

    def space_in(self, text: str) -> str:
        spaces, words = self._voice.content.spaces, tokens(self._closed_up(text))
        return next((word.upper() for word in words if word.upper() in spaces), "")

    def _closed_up(self, text: str) -> str:
        """A phone's keyboard turns "D10" into "d 10"."""
        spaces = self._voice.content.spaces
        return _SPLIT_ID.sub(
            lambda m: m[1] + m[2] if (m[1] + m[2]).upper() in spaces else m[0], text
        )

    def _to_any_of(self, spaces: list[str], text: str) -> Offer | None:
        """To the nearest of them, or toward it. None for a player who is there already."""
        voice, view = self._voice, self._view
        if view.me.space in spaces:
            return None
        keys = {(choice.key,) for choice in self.choices if choice.space in spaces}
        if in_reach := meaning([offer for offer in self._singles if offer.answer in keys], text):
            return in_reach
        if listed := meaning(self._signposts(""), text):
            return listed
        safe = [space for space in spaces if not danger(voice, view.public, space)] or spaces
        nearest = min(safe, key=lambda space: voice.content.board.distance(view.me.space, space))
        title = voice.words("panel-toward-named", name=voice.place(nearest))
        post = signpost(voice, view, nearest, title, [nearest])
        return _toward_offer(post) if post else None

    def _toward(self, text: str) -> Offer | None:
        """A bare id that is out of reach is more likely a mistake than a direction."""
        if len(tokens(text)) == 1 and self.space_in(text):
            return None
        return meaning(self._signposts(""), text) or meaning(self._signposts(text), text)

    def _signposts(self, text: str) -> list[Offer]:
        voice, posts = self._voice, signposts(self._voice, self._view)
        if space := self.space_in(text):
            title = voice.words("panel-toward-named", name=voice.place(space))
            posts = [post for post in [signpost(voice, self._view, space, title, [space])] if post]
        return list(map(_toward_offer, posts))

    def _offer(self, choice: Choice) -> Offer:
        title, description = label(self._voice, self._view, choice)
        terms = [title.partition(DOT)[0], choice.verb, choice.name, choice.card, choice.space]
        location = self._voice.content.spaces[choice.space].location if choice.space else None
        if choice.verb in ("deposit", "revel"):
            terms = [choice.verb, str(choice.amount)]
        if choice.verb == "disc" and self.picking.power:
            terms.append(self._voice.power(self.picking.power))
        if choice.verb == "pass":
            terms += ["no", self._voice.words("actions-no"), self._voice.words("actions-decline")]
        if choice.verb in ("yes", "join", "stay"):
            terms += ["yes", self._voice.words("actions-yes")]
        name = _shortened(DOT.join(filter(None, [title, description])))
        named = tuple(filter(None, [*terms, location]))
        return Offer(choice.key, name, (choice.key,), named, location or "")

    def _nothing(self) -> list[Offer]:
        words, title = self._voice.words, none_label(self._voice, self._view)
        terms = (title, words("panel-none"), "no", "pass", words("actions-no"))
        return [] if self.picking.fewest else [Offer(_NONE, title, (), terms)]

    def _several(self) -> list[Offer]:
        by_key = {offer.value: offer for offer in self._singles}
        ways = islice(self._combinations(), _MOST_COMBINATIONS)
        return [_joined([by_key[choice.key] for choice in way]) for way in ways] + self._nothing()

    def _combinations(self) -> Iterator[Sequence[Choice]]:
        picking = self.picking
        if picking.worth:
            yield from frontier_payments(picking.choices, picking.worth)
            return
        for size in range(max(picking.fewest, 1), picking.most + 1):
            yield from combinations(picking.choices, size)

    def _read_several(self, text: str) -> Offer | None:
        """Parts are set apart by commas or plus signs, or else by spaces."""
        for parts in (re.split(r"[,;+&]", text), tokens(text)):
            picked: list[Offer] = []
            for part in filter(str.strip, parts):
                found = meanings([offer for offer in self._singles if offer not in picked], part)
                if not found:
                    break
                picked.append(found[0])
            else:
                return _joined(picked) if picked else None
        return None


def _shortened(text: str) -> str:
    """Later remarks go whole, since half of one may say the opposite."""
    parts = text.split(DOT)
    return clip(fitting([DOT.join(parts[:2]), *parts[2:]], _LENGTH), _LENGTH)


def _toward_offer(post: Signpost) -> Offer:
    whole = post.label + DOT + post.description
    terms = (post.label, _TOWARD + post.name, f"towards {post.name}")
    return Offer(
        _TOWARD + post.name + _CHOSEN * post.detour,
        _shortened(whole),
        (post.choice.key,),
        terms,
        note=whole,
    )


def _joined(offers: Sequence[Offer]) -> Offer:
    if len(offers) == 1:
        return offers[0]
    keys = tuple(offer.value for offer in offers)
    name = clip(" + ".join(offer.terms[0] for offer in offers), _LENGTH)
    terms = tuple(term for offer in offers for term in offer.terms)
    return Offer(",".join(keys)[:_LENGTH], name, keys, terms)


def _payment(view: SeatView, worth: int) -> Question:
    """The question about which cards to discard, as the frontier action will ask it (LOC-8)."""
    cards = tuple(Choice(c, "pick_card", card=c, amount=frontier_worth(c)) for c in view.hand)
    most = max(len(cards), 2)
    return Question(view.seat, "frontier", cards, view.hand, most=most, worth=worth)
