"""What a table settles before the game begins."""

from typing import Final, Literal

from msgspec import Struct

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 6
TARGETS: Final = (15, 20, 25)
ALTERNATES: Final = ("vendetta", "rumors", "scout", "jackpot", "outfit")


class GameOptions(Struct, frozen=True, kw_only=True):
    target: Literal[15, 20, 25] = 15
    alternates: tuple[str, ...] = ALTERNATES  # SET-3: ids of the alternate cards in the deck
    promo: bool = False
    high_stakes: bool = False
    goals: bool = False
    man_in_black: bool = True  # he rides only in a game of two
    neighbour_npc: bool = False  # FIGHT-8: the player on the right picks the NPC's card
    as_printed: bool = False  # every [async] rule takes its printed form
