"""What each card, item and character does. Importing this hooks them into `engine.core.moments`.

Code outside the rules imports only the names below, which are plain data.
"""

from typing import Final

from engine.core import moments
from engine.powers import card_actions, card_reactions, characters, gunplay, items  # noqa: F401
from engine.powers.declaring import POWERS

__all__ = ["BOOSTS", "FIGHT_POWERS", "PAID_FOR_A_DISC", "POWERS"]

BOOSTS: Final = tuple(moments.BOOSTS)
#: The optional effects that a defender settles along with their card (FIGHT-9).
FIGHT_POWERS: Final = (*moments.TRICKS, *moments.FIGHT_ARMS)
PAID_FOR_A_DISC: Final = frozenset(moments.DISC_PLACED.powers)
