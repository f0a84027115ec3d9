"""The plan's editor: the plan as it stands, a page of menus, and tabs for the other pages."""

from collections.abc import Sequence
from typing import Final, Literal, TypeAlias, get_args

from engine.assist.plan_answers import armable_powers
from engine.assist.plans import THREATS, TOPICS, Liking, Stance
from engine.box.cards import VALUE
from render.message.controls import Address, Control, Option, button, menu, option
from render.message.reply import Reply
from render.panel.plan.changes import ALL, CAREFUL, KEEPS, NONE, STAKES, STAND_IN, threats_named
from render.words import Family, escape
from render.words.advice import plan_text
from render.words.advice.plan_text import GAMBLE, LIKING, THREAT, TOPIC
from render.words.core.describe import POWER, card, sentence_case
from render.words.core.voice import Voice
from services.board_game.table.snapshots import SeatSnapshot

Page: TypeAlias = Literal["defence", "gambling", "other"]

_TAB: Final = Family("plan-tab-{}", Page)
_STANCE: Final = Family("plan-stance-{}", Stance)
_MOST_CARDS: Final = 21  # a menu has room for 25 options


def editor_page(voice: Voice, seen: SeatSnapshot, place: str = "", notice: str = "") -> Reply:
    """`place` is a page, or on the defence page the threat that is being planned for."""
    words, menus = voice.words, _Menus(voice, seen)
    if seen.game.interruptions != "planned":
        text = words("plan-only-faro", faro=plan_text.usual_faro(words, seen.plan))
        return Reply(
            "\n".join(filter(None, [notice, text])), rows=[[m] for m in menus.usual_faro()]
        )
    page: Page = "defence"
    if place == "gambling":
        page, controls = "gambling", [menus.joins(), *menus.usual_faro()]
    elif place == "other":
        page, controls = "other", [menus.reward(), menus.discard(), menus.ask()]
    else:
        controls = menus.defence(place if place in THREATS else ALL)
    lines = [
        words("lesson-plan-intro")
        if seen.coaching
        else words("plan-intro", channel=f"<#{seen.game.channel_id}>"),
        *plan_text.summary(voice, seen.view, seen.plan),
        words("note-line", note=escape(seen.note)) if seen.note else "",
        notice or words(_TAB(page) + ".about"),
    ]
    table = seen.game.id
    tabs = [
        button(Address("plan", "page", table, detail=one), words(_TAB(one)), disabled=one == page)
        for one in get_args(Page)
    ]
    tabs.append(button(Address("plan", "note", table, detail=place or page), words("note-button")))
    return Reply("\n".join(filter(None, lines)), rows=[*([one] for one in controls), tabs])


class _Menus:
    """Each menu shows the current value, and its address names the setting and the page."""

    def __init__(self, voice: Voice, seen: SeatSnapshot) -> None:
        self._voice, self._words = voice, voice.words
        self._seen, self._plan = seen, seen.plan
        self._hand = sorted(seen.view.hand, key=VALUE.__getitem__, reverse=True)[:_MOST_CARDS]

    def defence(self, against: str) -> list[Control]:
        words = self._words
        threats = [option(ALL, words("plan-against-all"), chosen=against == ALL)]
        threats += [
            option(one, words(THREAT(one) + ".against"), chosen=against == one) for one in THREATS
        ]
        switch = menu(
            Address("plan", "page", self._seen.game.id), words("plan-against-all"), threats
        )
        return [switch, self._card(against), *self._arms(against)]

    def _card(self, against: str) -> Control:
        words, defences = self._words, map(self._plan.against, threats_named(against))
        now = {defence.card or defence.stance for defence in defences}
        stances = [
            option(one, words(_STANCE(one)), words(_STANCE(one) + ".about"), chosen=now == {one})
            for one in get_args(Stance)
        ]
        cards = [option(one, *card(self._voice, one), chosen=now == {one}) for one in self._hand]
        options = [stances[0], *cards, *stances[1:]]
        return self._menu("card", against, words("plan-menu-card"), options)

    def _arms(self, against: str) -> list[Control]:
        words, voice = self._words, self._voice
        now = {self._plan.against(threat).arms for threat in threats_named(against)}
        named = [power for arms in now for power in arms or ()]
        powers = dict.fromkeys([*armable_powers(voice.content, self._seen.view), *sorted(named)])
        if not powers and now == {None}:
            return []
        options = [
            option(STAND_IN, words("plan-arms-stand_in"), chosen=now == {None}),
            *(
                option(p, voice.power(p), words(POWER(p)), chosen=len(now) == 1 and p in named)
                for p in powers
            ),
            option(NONE, words("plan-arms-none"), chosen=now == {()}),
        ]
        return [self._menu("arms", against, words("plan-menu-arms"), options, several=True)]

    def joins(self) -> Control:
        words = self._words
        options = [
            option(one, words("plan-join", game=words(GAMBLE(one))), chosen=one in self._plan.joins)
            for one in plan_text.gambles_at(self._seen.view)
        ]
        title, about = words("plan-careful"), words("plan-careful.about")
        options.append(option(CAREFUL, title, about, chosen=bool(self._plan.careful)))
        return self._menu("joins", "gambling", words("plan-menu-joins"), options, several=True)

    def usual_faro(self) -> list[Control]:
        words, plan = self._words, self._plan
        stakes = [
            option(
                value,
                words("plan-stakes", count=len(bets), bets=plan_text.stakes(words, bets)),
                chosen=bets == plan.stakes,
            )
            for value, bets in STAKES.items()
        ]
        bonus = [
            option("stay", words("plan-stay"), words("plan-stay.about"), chosen=plan.stays),
            option("leave", words("plan-leave"), words("plan-leave.about"), chosen=not plan.stays),
        ]
        keeps = [
            option(
                value,
                words("plan-keep", money=words.money(keep)) if keep else words("plan-keep-nothing"),
                chosen=keep == plan.keep,
            )
            for value, keep in KEEPS.items()
        ]
        menus = {"stakes": stakes, "stays": bonus, "keep": keeps}
        return [
            self._menu(name, "gambling", words("plan-usual-faro"), options)
            for name, options in menus.items()
        ]

    def reward(self) -> Control:
        words = self._words
        options = [
            option(
                one,
                words("plan-rewards", liking=words(LIKING(one))),
                chosen=one == self._plan.reward,
            )
            for one in get_args(Liking)
        ]
        return self._menu("reward", "other", words("plan-menu-reward"), options)

    def discard(self) -> Control:
        words, plan = self._words, self._plan
        now = plan.discard_first or (plan.discard,)
        options = [
            option(STAND_IN, words("plan-discard-stand_in"), chosen=STAND_IN in now),
            option("lowest", words("plan-discard-lowest"), chosen="lowest" in now),
            *(
                option(
                    one, words("plan-discard-card", card=self._voice.card(one)), chosen=one in now
                )
                for one in reversed(self._hand)
            ),
        ]
        return self._menu("discard", "other", words("plan-menu-discard"), options, several=True)

    def ask(self) -> Control:
        words = self._words
        options = [
            option(
                topic,
                words("plan-ask", topic=words(TOPIC(topic))),
                sentence_case(words(TOPIC(topic) + ".about")),
                chosen=topic in self._plan.ask,
            )
            for topic in TOPICS
        ]
        return self._menu("ask", "other", words("plan-menu-ask"), options, several=True)

    def _menu(
        self,
        setting: str,
        place: str,
        placeholder: str,
        options: Sequence[Option],
        *,
        several: bool = False,
    ) -> Control:
        address = Address("plan", "set", self._seen.game.id, setting, place)
        return menu(address, placeholder, options, *((0, len(options)) if several else (1, 1)))
