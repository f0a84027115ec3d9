"""A game's seats and options, as the lobby and `/game status` list them."""

from typing import Final

from engine.box.content import Content
from engine.computer.mind import Leaning, Level, Mind
from engine.options import ALTERNATES, GameOptions
from render.message.markup import timestamp
from render.words import Family, Words, safe_name
from render.words.core.language import language_name
from services.board_game.table.snapshots import GameInfo, Interruptions, Pace, SeatHolder

VARIANTS: Final = ("man_in_black", "goals", "high_stakes", "promo", "neighbour_npc")

VARIANT: Final = Family("lobby-variant-{}", VARIANTS)
PACE: Final = Family("lobby-pace-{}", Pace)
INTERRUPTIONS: Final = Family("lobby-interruptions-{}", Interruptions)
LEVEL: Final = Family("lobby-level-{}", Level)
LEANING: Final = Family("lobby-leaning-{}", Leaning)


def seat_lines(words: Words, game: GameInfo) -> list[str]:
    lines = [f"{n}. {_sitter(words, game, sitter)}" for n, sitter in enumerate(game.seats, 1)]
    if game.host_id and game.seat_of(game.host_id) is None:
        lines.insert(0, words("lobby-hosted-by", host=f"<@{game.host_id}>"))
    return lines


def mind_of(words: Words, mind: Mind) -> str:
    traits = [words(LEVEL(mind.level)), words(LEANING(mind.leaning)) if mind.leaning else ""]
    return words("lobby-computer", traits=", ".join(filter(None, traits)))


def option_lines(words: Words, content: Content, game: GameInfo) -> list[str]:
    options, rules = game.options, _house_rules(words, game)
    variants = [words(VARIANT(name)) for name in variants_of(options)]
    if set(options.alternates) == set(ALTERNATES):
        variants.append(words("lobby-all-alternates"))
    else:
        variants += [words.text(content.cards[name].title) for name in options.alternates]
    pace, mode = PACE(game.pace), INTERRUPTIONS(game.interruptions)
    return [
        words("lobby-target", lp=options.target),
        words("lobby-pace", pace=words(pace), about=words(pace + ".about")),
        words("lobby-interruptions", mode=words(mode), about=words(mode + ".about")),
        words("lobby-variants", variants=words.all_of(variants) or words("lobby-no-variants")),
        words("lobby-language", language=language_name(game.language)),
        *([words("lobby-house-rules", rules=", ".join(rules))] if rules else []),
    ]


def terms_line(words: Words, game: GameInfo) -> str:
    """What somebody choosing between tables wants to know."""
    terms = [
        words("terms-target", lp=game.options.target),
        words(PACE(game.pace)),
        language_name(game.language),
        *_house_rules(words, game),
    ]
    return " · ".join(terms if game.invited is None else [*terms, words("terms-invited")])


def _house_rules(words: Words, game: GameInfo) -> list[str]:
    unrated = [] if game.setup.rated else [words("terms-unrated")]
    return unrated + ([] if game.setup.hints else [words("terms-no-hints")])


def variants_of(options: GameOptions) -> list[str]:
    return [name for name in VARIANTS if getattr(options, name)]


def _sitter(words: Words, game: GameInfo, sitter: SeatHolder) -> str:
    notes = [
        mind_of(words, sitter.mind) if sitter.mind else "",
        words("lobby-host") if sitter.user_id == game.host_id else "",
        words("lobby-away") if sitter.away else "",
        words("lobby-holiday", when=timestamp(sitter.holiday.ends, "f")) if sitter.holiday else "",
    ]
    return " · ".join(filter(None, [f"**{safe_name(sitter.name)}**", *notes]))
