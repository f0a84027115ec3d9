"""LIM-5: the one place where the state is copied into views."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.box.cards import VALUE
from engine.core import views
from engine.core.game import Game
from engine.core.questions import Question, Seat
from engine.core.state import Player
from engine.rules import frontier, hand, riding, stories


def public_view(game: Game, questions: Mapping[Seat, Question]) -> views.PublicView:
    state, stops = game.state, game.content.layout.train_stops
    rider = state.man_in_black
    return views.PublicView(
        options=state.options,
        turn=state.turn.number,
        round=state.round,
        last_round=state.last_round,
        active=state.active,
        order=tuple(state.order),
        players=tuple([_player_view(game, player) for player in state.players]),
        man_in_black=views.ManInBlackView(rider.space, rider.lp) if rider else None,
        sheriff=state.sheriff,
        train=game.train,
        next_stop=stops[(state.train + 1) % len(stops)],
        bandits=tuple(state.bandits),
        tokens={space: token.kind for space, token in state.tokens.items()},
        high_rollers=tuple(state.high_rollers),
        frontier={space: frontier.price(game, space) for space in state.frontier},
        nuggets=dict(state.nuggets),
        markers={track: tuple(spaces) for track, spaces in state.markers.items()},
        stories=tuple(
            views.StoryView(
                stories.trigger(game, pile), tuple(pile.discs), stories.discs_needed(game)
            )
            for pile in state.stories
        ),
        trading_post=state.trading_post,
        general_store=state.general_store,
        discards=(*state.discards, *state.turn.spent),
        deck_size=len(state.deck),
        moves=tuple(state.moves),
        waiting=tuple(
            views.Waiting(seat, "turn" if seat == state.active else questions[seat].topic)
            for seat in sorted(questions)
        ),
        scores=state.scores,
    )


def seat_view(
    game: Game, questions: Mapping[Seat, Question], seat: Seat, can_undo: bool
) -> views.SeatView:
    player, turn = game.state.players[seat], game.state.turn
    own_turn = views.TurnView(
        actions=turn.actions,
        acted=turn.acted,
        attacked=tuple(turn.attacked),
        once=tuple(turn.once),
        spent=tuple(turn.spent),
    )
    public, cards = public_view(game, questions), player.hand
    if taken := game.seats_taken.get(seat):
        cards = [*cards, *taken.cards]
        me = replace(public.players[seat], money=player.money - taken.ante, hand_size=len(cards))
        public = replace(public, players=(*public.players[:seat], me, *public.players[seat + 1 :]))
    return views.SeatView(
        seat=seat,
        public=public,
        hand=tuple(sorted(cards, key=VALUE.__getitem__)),
        legendary=tuple(player.legendary),
        cattle=player.cattle.entry if player.cattle else "",
        goals=tuple(player.goals),
        scouted=tuple(player.scouted),
        turn=own_turn if game.on_turn(player) else None,
        question=questions.get(seat),
        can_undo=can_undo,
        fight=_fight_view(game, seat),
        seen=dict(player.seen),
        fight_draws=tuple(game.state.fight_draws),
    )


def _fight_view(game: Game, seat: Seat) -> views.FightView | None:
    if (fight := game.fight) is None or seat not in (fight.first.seat, fight.second.seat):
        return None
    first, second = fight.fighters
    own, opposing = (first, second) if first.seat == seat else (second, first)
    return views.FightView(
        own, opposing, fight.handicap, bool(own.card) and fight.winner.seat == seat
    )


def _player_view(game: Game, player: Player) -> views.PlayerView:
    gear = game.gear(player)
    return views.PlayerView(
        seat=player.seat,
        character=player.character,
        space=player.space,
        lp=player.lp,
        mp=player.mp,
        wp=player.wp,
        gp=player.gp,
        money=player.money,
        nuggets=player.nuggets,
        wounds=player.wounds,
        hand_size=len(player.hand),
        legendary_count=len(player.legendary),
        cattle=game.board.spaces[player.cattle.ranch].colour if player.cattle else "",
        longhorns=player.longhorns,
        items=dict(player.items),
        weapon=player.weapon,
        mount=player.mount,
        unlocked=player.unlocked,
        speed=riding.speed(game, player),
        hand_limit=hand.limit(game, player),
        money_limit=gear.money_limit,
        nugget_limit=gear.nugget_limit,
        goals_shown=tuple(player.goals_shown),
    )
