"""What each card, item and character does. Importing this hooks them into `engine.moments`."""

from engine.powers import card_actions, card_reactions, characters, gunplay, items

__all__ = ["card_actions", "card_reactions", "characters", "gunplay", "items"]
