"""Whatever Hint gives as its reason holds for the answer that it gives."""

import pytest
from msgspec.structs import replace

from cli.simulation.series import Series
from engine.assist.tips import way_to_score, worth_a_ride
from engine.box.rewards import worth
from engine.computer import Mind, decide
from engine.computer.knowledge.static_odds import static_odds_of
from render.words import LANGUAGES, words_for
from render.words.advice.hints import why
from render.words.advice.tips import next_point
from render.words.core.voice import Voice
from tests.computer.playing import BOX, decision, moments

distance = BOX.board.distance


def outlaws(view):
    return [p.space for p in view.public.players if p.wp and p.seat != view.seat]


def card_worth(view):
    return static_odds_of(BOX).card_worth(view.public.options.alternates)


def power(view, choice):
    return BOX.faces(view.public.options.alternates)[choice.card].power


def at(location):
    return lambda view, choice, reason: BOX.board.spaces[reason.space].location == location


def discs(view, choice):
    return view.public.stories[choice.amount].discs


#: What each sentence claims, of the view, the first choice picked and the reason.
CLAIMS = {
    "prospect": at("mine"),
    "deposit": at("bank"),
    "heist_bank": at("bank"),
    "revel": at("cabaret"),
    "cattle": at("ranch"),
    "nuggets": lambda v, c, r: r.space in v.public.nuggets and v.me.nuggets < v.me.nugget_limit,
    "bandit": lambda v, c, r: r.space in v.public.bandits,
    "outlaw": lambda v, c, r: v.public.tokens[r.space] != "longhorn",
    "longhorn": lambda v, c, r: v.public.tokens[r.space] == "longhorn",
    "frontier": lambda v, c, r: r.space in v.public.frontier,
    "deliver": lambda v, c, r: v.me.cattle or v.me.longhorns,
    "goal": lambda v, c, r: v.goals,
    "heal": lambda v, c, r: v.me.wounds,
    "work": lambda v, c, r: v.me.money < v.me.money_limit,
    "money": lambda v, c, r: v.me.money < v.me.money_limit,
    "arrest": lambda v, c, r: v.me.mp and v.public.players[r.seat].wp,
    "manhunt": lambda v, c, r: any(distance(v.public.sheriff, s) <= 6 for s in outlaws(v)),
    "manhunt_lp": lambda v, c, r: v.me.mp or v.me.wp,
    "wait": lambda v, c, r: c.verb == "end_turn",
    "more_actions": lambda v, c, r: c.name == "determination",
    "only_card": lambda v, c, r: v.hand == (c.card,),
    "keep_cards": lambda v, c, r: c.verb == "give_up",
    "lost_cause": lambda v, c, r: (
        r.amount <= 15 and card_worth(v)[c.card] == min(map(card_worth(v).get, v.hand))
    ),
    "long_shot": lambda v, c, r: 0 < r.amount <= 15,
    "card_bonus": lambda v, c, r: power(v, c) in ("bulletproof", "instincts", "shootout"),
    "turn_the_fight": lambda v, c, r: v.fight.own.value <= v.fight.opposing.value,
    "faro_odds": lambda v, c, r: c.name in v.question.cards and c.name not in v.question.backed,
    "faro_stay": lambda v, c, r: set(v.question.backed) & set(v.question.cards),
    "faro_leave": lambda v, c, r: not set(v.question.backed) & set(v.question.cards),
    "story": lambda v, c, r: v.seat not in discs(v, c),
    "story_sooner": lambda v, c, r: v.seat in discs(v, c),
    "sheriff_arrests": lambda v, c, r: c.space in outlaws(v),
    "sheriff_away": lambda v, c, r: (
        v.me.wp and distance(c.space, v.me.space) > distance(v.public.sheriff, v.me.space)
    ),
    "sheriff_closer": lambda v, c, r: any(
        distance(c.space, s) < distance(v.public.sheriff, s) for s in outlaws(v)
    ),
    "sure_lp": lambda v, c, r: c.reward.lp > 0,
    "wanted_point": lambda v, c, r: c.reward.wp > 0,
    "marshal_point": lambda v, c, r: c.reward.mp and (not v.me.wp or c.reward.even_if_wanted),
    "lesser_evil": lambda v, c, r: worth(c.reward) < 0,
    "not_worth_it": lambda v, c, r: c is None or c.verb == "pass",
    "no_choice": lambda v, c, r: len(v.question.choices) == 1,
}


def check_hints(games, level):
    """Returns the reasons that came up."""
    series, met = Series(seed="hints", bots=(Mind(level),), random_options=True), set()
    for fixture in map(series.fixture, range(games)):
        for number, (_, view, _) in enumerate(moments(fixture)):
            if level == "random" and view.question.kind == "action" and number % 4:
                continue
            hint = decide(BOX, view, Mind(), "seed")
            choice, reason = next(iter(view.question.pick(hint.answer)), None), hint.reason
            claim = CLAIMS.get(reason.code)
            assert not claim or claim(view, choice, reason), (hint, view.me, view.hand)
            met.add(reason.code)
    return met


def test_every_reason_holds_in_whole_games():
    met = check_hints(2, "normal") | check_hints(2, "random")
    assert len(met & set(CLAIMS)) >= 25


def test_a_king_is_not_called_nothing_good(scene):
    ann = scene.player(hand="J♠ 3♣", items="revolver+")
    bob = scene.player(hand="K♠ 2♥")
    scene.play(ann, "rob:1")
    scene.play(ann, "J♠")
    view = scene.match.view(bob.seat)
    king = replace(view.question, choices=view.question.choices[:1])
    alone = decide(BOX, replace(view, hand=("K♠",), question=king), Mind(), "seed")
    assert (alone.answer, alone.reason.code) == (("K♠",), "only_card")


def test_the_chance_against_a_bandit_allows_for_the_card_it_prefers(scene):
    """Against a full hand it plays low cards for their wounds, so a 9 wins far more often."""
    ann = scene.player(at="D7", hand="9♠ 3♠ 3♥ 4♠ 4♥")
    scene.bandits("X1")
    scene.play(ann, "move:X1")
    hint = decision(scene, ann)
    assert hint.answer == ("9♠",)
    assert hint.reason.amount > 40  # 27% if it played its highest


@pytest.mark.parametrize(("first", "then"), [("9", "stay"), ("2", "leave")])
def test_faro_advice_goes_by_the_bets_that_were_made(scene, first, then):
    host, guest = scene.player(at="D5", money=10), scene.player(at="D2", money=60)
    scene.faro("4 9 Q", "4 9 Q K")
    scene.play(host, "faro")
    scene.play(guest, f"bet:{first}:10")
    assert decision(scene, guest).answer == ("bet:Q:20" if first == "9" else "bet:9:20",)
    scene.play(guest, "pass")
    assert decision(scene, guest).answer == (then,)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_way_to_the_next_point_is_hints_own(scene, language):
    digger = scene.player(at="V13", nuggets=4, mp=4)
    view, hint = scene.match.view(digger.seat), decision(scene, digger)
    voice = Voice.at(words_for(language), scene.content, view.public, ["Ann", "Bob"])
    assert way_to_score(scene.content, view, None) == hint.reason
    assert (worth_a_ride(scene.content, view, None)[0].key,) == hint.answer
    assert "D10" in next_point(voice, view, None)
    assert "D10" in why(voice, view, hint)


def test_the_way_to_the_next_point_looks_past_the_shopping(scene):
    rider = scene.player(at="D2", money=60, hand="Q♠")
    assert decision(scene, rider).reason.code == "shop"
    assert way_to_score(scene.content, scene.match.view(rider.seat), None).code != "shop"


def test_what_must_wait_for_the_next_turn_is_not_advised_for_now(scene):
    ann = scene.player(at="D10", wp=2, hand="Q♠ 5♠", items="revolver+")
    scene.state.turn.actions, scene.state.turn.once = 1, ["heist"]
    scene.state.sheriff = "B4"
    view = scene.match.view(ann.seat)
    voice = Voice.at(words_for("en"), scene.content, view.public, ["Ann", "Bob"])
    assert next_point(voice, view, None).startswith("**Here, by next turn:** rob the bank")
