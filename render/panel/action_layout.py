"""The controls for an action: buttons for the likeliest, and menus for all the rest."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Final, NamedTuple

from engine.core.questions import Choice, Question
from render.message.controls import MENU, ROW
from render.message.paging import batches
from render.panel.layout_parts import (
    ROWS,
    ButtonLayout,
    Buttons,
    Extras,
    Menu,
    Open,
    Pick,
    Room,
    menu_of,
    picks,
)

#: The likeliest first: a Marshal who meets somebody Wanted has come to arrest them.
FIGHTS: Final = ("arrest", "duel", "rob")

#: What can be done on the spot, the likeliest first.
_ON_THE_SPOT: Final = (
    "prospect", "deposit", "revel", "heal", "cattle", "longhorn", "frontier", "faro", "poker",
    "challenge", "high_stakes", "heist_bank", "heist_train", "trail",
)  # fmt: skip
_FEW: Final = 2  # unlikely choices that are not worth opening a menu for


class Ranking(NamedTuple):
    """Possible buttons, in the order in which they are shown."""

    buttons: Buttons
    needed: Buttons  # those that have no place in a menu, or must not be left to one
    by_likelihood: Buttons


def by_likelihood(
    question: Question,
    bundles: Buttons,
    others: Sequence[Choice],
    rides: Sequence[Choice],
    extras: Extras,
) -> Ranking:
    """Of several amounts only the largest is likely, and of like cards only one."""
    covered = {what.choices[0].verb for what in bundles if isinstance(what, Pick)}
    fitting = [choice for choice in others if choice not in extras.unwise]
    largest = {c.verb: c for c in sorted(fitting, key=lambda choice: choice.amount)}
    spot = picks(
        [largest[verb] for verb in _ON_THE_SPOT if verb in largest and verb not in covered]
    )
    fights = picks([c for verb in FIGHTS for c in fitting if c.verb == verb])
    work = picks([c for c in fitting if c.verb == "work"])
    favourite = extras.favourite
    powers: dict[str, Pick] = {}
    for pick in [
        *extras.follow_ups,
        *(Pick((c,)) for c in sorted(others, key=lambda c: c != favourite)),
    ]:
        if pick.choices[0].verb.startswith("use_"):
            powers.setdefault(pick.choices[0].name, pick)
    going, used = picks(rides[:2]), [*powers.values()]
    likely = [*spot, *going[:1], *fights[:2], *used, *work, *fights[2:], *going[1:]]
    unlikely = [what for what in picks(others) if what not in likely]
    if len(unlikely) > _FEW or extras.follow_ups:
        unlikely = []
    rail: Buttons = [Open("rail")] if any(c.verb == "rail" for c in question.choices) else []
    shown = [*bundles, *spot, *fights, *work, *used, *unlikely, *going, *rail]
    wanted = [w for w in likely if isinstance(w, Pick) and w.choices[0] == favourite]
    return Ranking([*dict.fromkeys(shown)], [*bundles, *wanted[:1], *rail], likely + unlikely)


def lay_out_actions(
    ranking: Ranking,
    bundles: Menu | Buttons,
    moves: Sequence[Choice],
    follow_ups: Sequence[Pick],
    others: Sequence[Choice],
    room: Room,
) -> ButtonLayout:
    """Under the buttons come the menus: shopping or paying, the Moves, and whatever is left."""
    menus = [bundles] if isinstance(bundles, Menu) else []
    signposts = bool(moves) and room.signposts
    buttons = _best(ranking, min(room.buttons, ROW * (ROWS - len(menus) - bool(moves) - signposts)))
    if any(what not in buttons for what in [*picks(others), *follow_ups]):
        signposts = signposts and not menus
        buttons = _best(ranking, min(room.buttons, ROW))
    if moves:
        menus.append(menu_of("move", moves, "move", far=not signposts))
    if rest := [choice for choice in others if Pick((choice,)) not in buttons]:
        listed = [pick for pick in follow_ups if pick not in buttons][: max(MENU - len(rest), 0)]
        menus.append(replace(menu_of("more", rest, "more"), shortcuts=listed))
    return ButtonLayout([*map(list, batches(buttons, ROW)), *menus], signposts=signposts)


def _best(ranking: Ranking, most: int) -> Buttons:
    kept = list(dict.fromkeys(ranking.needed + ranking.by_likelihood))
    kept = kept[: max(most, len(set(ranking.needed)))]
    return [what for what in ranking.buttons if what in kept]
