"""How a hand of poker or a deal of Faro came out, in few and large things."""

from typing import Final

from engine.core.events import FaroBonus, FaroTurned, Showdown
from render.pictures.cards.card_table import lay_out, ribbon
from render.pictures.cards.faro import outcome
from render.pictures.cards.showdown import CATEGORY, GAME, describe, house
from render.pictures.kit.cards import card_face, rimmed
from render.pictures.kit.grounds import felt
from render.pictures.kit.lettering import write
from render.pictures.kit.palette import CREAM, GOLD, RED, mix
from render.pictures.kit.pen import stamp
from render.pictures.moments.stage import BUST, HIGH, Extra, Scene, stand
from render.pictures.seat_styles import name_sprite, token_of
from render.words.core.voice import Voice

_CARD: Final = 150


def showdown(voice: Voice, event: Showdown, wide: int) -> Scene:
    """The winner with the winning five. Where there is room, a second winner or the best loser."""
    words, image = voice.words, felt((wide, HIGH))
    hands = sorted(event.hands, key=lambda hand: (hand.seat not in event.winners, -hand.category))
    seats = [hand.seat for hand in hands] or list(event.winners)
    room = 5 * (_CARD + 12)
    places = [BUST / 2 + 20, wide - BUST / 2 - 20][: (wide - room) // BUST]
    for seat, x in zip(seats, places, strict=False):
        stand(image, voice, Extra(*house(voice, event)) if seat is None else seat, x)
        if seat in event.winners:
            stamp(image, ribbon(words("picture-wins"), 48, 240), (x - BUST / 2 - 12, 8), "lt")
    middle = wide / 2 if min(len(seats), len(places)) > 1 else (wide + BUST + 20) / 2
    title = words(GAME(event.kind))
    title += f" · {words('picture-pot', money=words.money(event.pot))}" if event.pot else ""
    write(image, (middle, 46), title, 62, GOLD, "display", width=room + 60)
    cards = hands[0].own + hands[0].shared if hands else event.shared
    lay_out(image, [card_face(card, _CARD) for card in cards], (middle, 200), _CARD + 12)
    for card in voice.wilds(hands[0]) if hands else ():
        x = middle + (cards.index(card) - (len(cards) - 1) / 2) * (_CARD + 12)
        stamp(image, ribbon(words("picture-wild"), 44, _CARD + 12, RED), (x, 280))
    verdict = words(CATEGORY(hands[0].category)) if hands else words("picture-folded")
    if hands[1:] and hands[1].category < hands[0].category:
        verdict = words("picture-beats", hand=verdict, other=words(CATEGORY(hands[1].category)))
    write(image, (middle, 354), verdict, 60, CREAM, width=room)
    return Scene(image, describe(voice, event))


def faro(voice: Voice, event: FaroTurned | FaroBonus, wide: int) -> Scene:
    """The cards that were turned, and what they brought each player."""
    words, image = voice.words, felt((wide, HIGH))
    turned, nets = outcome(words, event)
    # The words add up a whole turn's deals, so the title must say that these sums are one's.
    title = words("picture-faro-deal" if isinstance(event, FaroTurned) else "picture-faro-bonus")
    left, alt = 450, [f"{title}."]
    write(image, (left / 2, 46), title, 60, GOLD, "display", width=left - 20)
    for index, (rank, (word, colour)) in enumerate(turned.items()):
        x = left / 2 + (index - (len(turned) - 1) / 2) * 214
        stamp(image, rimmed(card_face(rank, _CARD), colour), (x, 204))
        stamp(image, ribbon(word, 48, 420 // len(turned), colour), (x, 350))
        alt.append(f"{word}: {rank}.")
    step = min(420, (wide - left - 10) // max(1, len(nets)))
    for index, (punter, net) in enumerate(zip(event.punters, nets, strict=True)):
        x = (wide + left) / 2 + (index - (len(nets) - 1) / 2) * step
        money = words.money(net, signed=net != 0)
        stamp(image, token_of(voice, punter.seat, min(step - 6, 240)), (x, 254), "mb")
        stamp(image, name_sprite(voice, punter.seat, 52, step - 8, CREAM), (x, 286))
        colour = GOLD if net > 0 else mix(RED, CREAM, 0.6) if net else CREAM
        write(image, (x, 354), money, min(72, step * 2 // 7), colour)
        alt.append(f"{voice.name(punter.seat)}: {money}.")
    return Scene(image, " ".join(alt))
