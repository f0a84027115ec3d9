"""How each kind of question is answered."""

from collections.abc import Callable
from typing import Final

from engine.computer.answers import draft, fights, gambling, gear, holdings, pieces, turn
from engine.computer.answers.asked import Asked
from engine.computer.mind import Decision
from engine.core.questions import QuestionKind

ANSWERS: Final[dict[QuestionKind, Callable[[Asked], Decision]]] = {
    "character": draft.character,
    "start_space": draft.start_space,
    "income": turn.income,
    "action": turn.action,
    "destination": turn.destination,
    "shop": gear.shop,
    "item": gear.gift,
    "upgrade": gear.gift,
    "equip": gear.equip,
    "boost": holdings.boost,
    "frontier": holdings.frontier,
    "reward": holdings.reward,
    "discard": holdings.discard,
    "may": holdings.may,
    "deliver": holdings.deliver,
    "reroll": holdings.reroll,
    "story_disc": holdings.story_disc,
    "goal": holdings.agree,
    "attack": fights.attack,
    "fight_card": fights.fight_card,
    "arm": fights.arm,
    "react": fights.react,
    "npc_card": fights.npc_card,
    "npc_void": holdings.agree,
    "loot": fights.spoils,
    "livestock": fights.spoils,
    "shakedown": fights.spoils,
    "target": pieces.victim,
    "sheriff_target": pieces.victim,
    "sheriff": pieces.sheriff,
    "place": pieces.place,
    "scout": pieces.scout,
    "poker_join": gambling.join_poker,
    "poker_cards": gambling.poker_cards,
    "poker_stay": gambling.stay_or_fold,
    "dealer_cards": gambling.dealer_cards,
    "no_reaction": lambda asked: asked.decline("no_choice"),
    "faro_seat": gambling.join_faro,
    "faro_join": gambling.first_bet,
    "faro_bet": gambling.first_bet,
    "faro_second": gambling.second_bet,
    "faro_plan": gambling.bonus_round,
    "faro_bonus": gambling.bonus_round,
}
