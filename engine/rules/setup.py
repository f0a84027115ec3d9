"""SET: laying out the game, and the draft."""

from typing import Final

from engine.box import tracks
from engine.box.cards import DECK
from engine.box.content import Character, Content
from engine.core.asking import ask, space_choice, together
from engine.core.chance import Chance
from engine.core.events import CharacterChosen
from engine.core.game import Game
from engine.core.questions import Choice
from engine.core.runner import Rule
from engine.core.state import ManInBlack, Player, State, StoryPile
from engine.options import MAX_PLAYERS, MIN_PLAYERS, GameOptions
from engine.rules import event_cards, figures, gains, goals, hand, items, purse

MARKER_SPACING: Final = 5
CHARACTERS_DEALT: Final = 2
STORY_PILES: Final = 2


def new_state(content: Content, options: GameOptions, players: int, seed: str) -> State:
    """SET-1 to SET-5."""
    if not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise ValueError(f"a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")
    chance = Chance(seed)
    trading_post, general_store = _stock_stores(content, options, chance)
    stories = chance.shuffled(list(content.stories))
    frontier = chance.shuffled(list(content.frontier))
    rider = ManInBlack(
        content.layout.man_in_black_start, chance.shuffled(list(content.man_in_black))
    )
    return State(
        options=options,
        chance=chance,
        players=[Player(seat) for seat in range(players)],
        order=list(range(players)),
        deck=chance.shuffled(DECK),
        fight_deck=chance.shuffled(list(content.fight_cards)),
        events=chance.shuffled(list(content.events)),
        encounters=chance.shuffled(list(content.encounters)),
        stories=[StoryPile(stories[pile::STORY_PILES]) for pile in range(STORY_PILES)],
        trading_post=trading_post,
        general_store=general_store,
        sheriff=content.layout.sheriff_start,
        man_in_black=rider if options.man_in_black and players == MIN_PLAYERS else None,
        frontier=dict(zip(content.board.located("frontier"), frontier, strict=False)),
        markers={
            "lp": list(range(MARKER_SPACING, options.target, MARKER_SPACING)),
            "mp": [MARKER_SPACING],
            "wp": [MARKER_SPACING],
            "gp": [MARKER_SPACING],
        },
    )


def draft(game: Game) -> Rule[None]:
    """SET-6 to SET-9."""
    state = game.state
    for _ in range((len(state.players) + 1) // 2):
        yield from event_cards.upheave(game, event_cards.draw_event(game, None), None)
    pile = game.chance.shuffled(list(game.content.characters.values()))
    dealt = [[pile.pop() for _ in range(CHARACTERS_DEALT)] for _ in state.players]
    picks = yield from together({p.seat: _pick(p, dealt[p.seat]) for p in state.players})
    for player in state.players:
        character, player.space = picks[player.seat]
        player.character = character.id
        game.gear_changed(player)
        game.emit(CharacterChosen(player.seat, character.id, player.space))
        _clear_start(game, player.space)
    for player in state.players:
        yield from _take_kit(game, player, picks[player.seat][0])
    figures.fill_hideouts(game)
    for player in state.players:
        if picks[player.seat][0].kit.gp_pays:
            for space in range(1, player.gp + 1):
                yield from gains.gain(game, player, tracks.reward_for("gp", space), "gambler")
    order = game.chance.shuffled(state.order)
    first = max(order, key=lambda seat: state.players[seat].wp)
    state.order = [first, *(seat for seat in order if seat != first)]
    yield from event_cards.resolve_due(game)


def _stock_stores(
    content: Content, options: GameOptions, chance: Chance
) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """SET-2."""
    in_play = [item for item in content.items.values() if options.promo or not item.promo]
    miscellaneous = 2 if len(in_play) < 15 else 3 if len(in_play) < 18 else 4
    drawn: list[str] = []
    for kind, count in (("weapon", 1), ("mount", 1), ("misc", miscellaneous)):
        of_kind = [item.id for item in in_play if item.kind == kind and not item.promo]
        drawn += chance.shuffled(of_kind)[:count]
    return (
        tuple(item.id for item in in_play if item.promo or item.id in drawn),
        tuple(item.id for item in in_play if item.id not in drawn),
    )


def _pick(player: Player, dealt: list[Character]) -> Rule[tuple[Character, str]]:
    choices = [Choice(each.id, "character", name=each.id) for each in dealt]
    choice = yield from ask(player, "character", choices, topic="draft")
    character = dealt[choices.index(choice)]
    starts = list(map(space_choice, character.starts))
    start = yield from ask(player, "start_space", starts, topic="draft", entry=character.id)
    return character, start.space


def _clear_start(game: Game, space: str) -> None:
    """SET-8."""
    if space in game.state.tokens:
        game.state.out_of_game.append(figures.remove_token(game, space))
    if space in game.state.bandits:
        figures.remove_bandit(game, space)


def _take_kit(game: Game, player: Player, character: Character) -> Rule[None]:
    """SET-7: starting points pay nothing, but starting items fire."""
    kit = character.kit
    player.money, player.nuggets, player.wounds = kit.money, kit.nuggets, kit.wounds
    player.mp, player.wp, player.gp = kit.mp, kit.wp, kit.gp
    hand.draw(game, player, kit.cards, "income")
    for name in kit.items:
        item = game.content.items[name.removesuffix("+")]
        if items.can_take(game, player, item):
            items.add(game, player, item, upgraded=name.endswith("+"))
            yield from gains.fire_when_gained(game, player, item)
    purse.enforce_limits(game, player)
    if game.state.options.goals:
        goals.deal(game, player)
