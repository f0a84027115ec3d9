"""The names that earlier releases used, kept working. New code never needs this file.

Each top-level package imports it, which installs an import hook for the tables below.
"""

import functools
import inspect
import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import resolve_name
from types import ModuleType
from typing import Any, Final

#: Old path: new path. A package's entry covers every module in it that has none of its own.
MODULES: Final = {
    "cli.collector": "cli.gc_tuning",
    "cli.demo.saloon": "cli.demo.server",
    "cogs.actions": "cogs.board_game.actions",
    "cogs.actions.errands": "cogs.board_game.actions.command_specs",
    "cogs.actions.offers": "cogs.board_game.actions.completions",
    "cogs.actions.running": "cogs.board_game.actions.handlers",
    "cogs.actions.typed": "cogs.parsing.matching",
    "cogs.common.services": "cogs.common.base_bot",
    "cogs.common.zones": "cogs.parsing.zones",
    "cogs.controls.boxes": "cogs.controls.embeds",
    "cogs.controls.making": "cogs.controls.components",
    "cogs.controls.presses": "cogs.controls.router",
    "cogs.courier.board_game": "cogs.board_game.messages.presenter",
    "cogs.courier.calls": "cogs.board_game.messages.reminder_text",
    "cogs.courier.lookout": "cogs.courier.channel_watch",
    "cogs.courier.reports": "cogs.board_game.messages.turn_message",
    "cogs.faro_night.controls": "cogs.faro_night.addresses",
    "cogs.faro_night.moving": "cogs.faro_night.threads",
    "cogs.faro_night.presses": "cogs.faro_night.handlers",
    "cogs.faro_night.show": "cogs.faro_night.presenter",
    "cogs.faro_night.typed_time": "cogs.parsing.booking_times",
    "cogs.game": "cogs.board_game.game_commands",
    "cogs.game.finding": "cogs.board_game.game_commands.other_games",
    "cogs.game.table": "cogs.board_game.game_commands.status_and_log",
    "cogs.learning": "cogs.board_game.help_and_rules",
    "cogs.panel": "cogs.board_game.panel",
    "cogs.panel.buttons": "cogs.board_game.messages.buttons",
    "cogs.panel.layout": "cogs.board_game.panel.button_layout",
    "cogs.panel.looking": "cogs.board_game.panel.hand_and_board",
    "cogs.panel.playing": "cogs.board_game.panel.handlers",
    "cogs.panel.signposts": "cogs.board_game.panel.ride_toward",
    "cogs.panel.whereabouts": "cogs.board_game.find_game",
    "cogs.preferences.games": "cogs.server.my_games",
    "cogs.preferences.typed": "cogs.parsing.durations",
    "data.backups": "services.restore",
    "data.content.shapes": "data.content.conversion",
    "data.faro_night": "services.faro_night",
    "data.faro_night.evening": "services.faro_night.open_night",
    "data.faro_night.notices": "services.faro_night.messages",
    "data.faro_night.regulars": "services.faro_night.leaderboard_row",
    "data.faro_night.schedules": "services.faro_night.bookings",
    "data.store.claim": "data.store.process_lock",
    "data.store.faults": "data.store.safe_logging",
    "data.store.timekeeper": "services.timekeeper",
    "data.tables": "services.board_game",
    "data.tables.archive": "services.board_game.export_file",
    "data.tables.computers": "services.board_game.computer_turns",
    "data.tables.contents": "services.board_game.content_versions",
    "data.tables.mail": "services.board_game.before_send",
    "data.tables.posts": "services.board_game.messages",
    "data.tables.restoring": "services.board_game.import_game",
    "data.tables.room": "services.board_game.repository",
    "data.tables.settling": "services.board_game.reconcile",
    "data.tables.shapes": "services.board_game.snapshots",
    "data.tables.sitting": "services.board_game.open_game",
    "data.tables.telling": "services.board_game.reminders",
    "data.tables.thinker": "services.board_game.computer_pool",
    "data.tables.waits": "services.board_game.deadlines",
    "engine.computer.answers.table": "engine.computer.answers.pieces",
    "engine.computer.atlas": "engine.computer.travel_costs",
    "engine.computer.haul": "engine.computer.expected_reward",
    "engine.computer.lore": "engine.computer.static_odds",
    "engine.computer.temper": "engine.computer.difficulty",
    "engine.faro_night.sight": "engine.faro_night.build_views",
    "engine.rules.upheavals": "engine.rules.event_cards",
    "engine.sight": "engine.build_views",
    "render.faro_night.slip": "render.faro_night.private_text",
    "render.faro_night.story": "render.faro_night.public_text",
    "render.pictures.atlas": "render.pictures.map",
    "render.pictures.atlas.going": "render.pictures.map.obstacles",
    "render.pictures.atlas.room": "render.pictures.map.label_placement",
    "render.pictures.atlas.signposts": "render.pictures.map.place_names",
    "render.pictures.atlas.survey": "render.pictures.map.geometry",
    "render.pictures.cast": "render.pictures.seat_styles",
    "render.pictures.table": "render.pictures.card_table",
    "render.words.narration.fortunes": "render.words.narration.gains",
    "render.words.narration.telling": "render.words.narration.narrator",
}

#: By today's module. Old name: a name there, or "module:name". "Class.old" is an attribute.
NAMES: Final = {
    "cli.simulation.play": {"Result": "PlayedGame"},
    "cli.simulation.summary": {"Failure": "FailedGame"},
    "cogs.board_game.actions.command_specs": {"Errand": "CommandSpec"},
    "cogs.board_game.messages.presenter": {"BoardGame": "BoardGamePresenter"},
    "cogs.board_game.panel.button_layout": {"Layout": "ButtonLayout"},
    "cogs.common.base_bot": {"Bot.tables": "games"},
    "cogs.courier.channel_watch": {"Lookout": "ChannelWatch"},
    "cogs.faro_night.addresses": {
        "Address": "faro_address",
        "button": "cogs.controls.components:button",
        "menu": "cogs.controls.components:menu",
    },
    "cogs.faro_night.handlers": {"Presses": "cogs.controls.router:Presses"},
    "cogs.preferences.settings": {"Settings": "SettingsCog"},
    "data.content.vocabulary": {"Words": "AllowedWords"},
    "data.store.process_lock": {"Claim": "ProcessLock"},
    "engine.computer.difficulty": {"Temper": "Difficulty", "TEMPERS": "DIFFICULTIES"},
    "engine.computer.expected_reward": {"Haul": "ExpectedReward", "haul_of": "expectation_of"},
    "engine.computer.outlook": {"Outlook.lore": "odds", "Outlook.temper": "difficulty"},
    "engine.computer.shopping": {"Store": "Shopper"},
    "engine.computer.static_odds": {
        "Lore": "StaticOdds",
        "lore_of": "static_odds_of",
        "StaticOdds.atlas": "travel",
        "StaticOdds.haul": "expect",
    },
    "engine.computer.travel_costs": {"Atlas": "TravelCosts"},
    "engine.entry": {"Record": "ContentTable"},
    "engine.faro_night.state": {"Line": "LedgerLine"},
    "render.pictures.kit.chart": {"Line": "Series"},
    "render.pictures.map.geometry": {"Survey": "MapGeometry"},
    "render.pictures.map.label_placement": {"Room": "LabelPlacer"},
    "render.pictures.map.obstacles": {"Going": "Obstacles"},
    "render.pictures.standings": {"Standing": "Plaque"},
    "render.words.narration.narrator": {"Telling": "Narrator"},
    "services.board_game.before_send": {"Mail": "BeforeSend"},
    "services.board_game.computer_pool": {"Thinker": "ComputerPool"},
    "services.board_game.content_versions": {
        "Edition": "ContentVersion",
        "Contents": "ContentVersions",
    },
    "services.board_game.export_file": {"Game": "ExportedGame"},
    "services.board_game.messages": {"Letter": "PreparedPost"},
    "services.board_game.open_game": {"Sitting": "OpenGame"},
    "services.board_game.reconcile": {"settle": "reconcile"},
    "services.board_game.record": {"Record": "GameRecord"},
    "services.board_game.repository": {"Room": "GameRepository", "GameRepository.sit": "open"},
    "services.board_game.service": {"Tables": "BoardGames", "BoardGames.mail": "before_send"},
    "services.board_game.snapshots": {"Sitter": "SeatHolder"},
    "services.faro_night.bookings": {"Schedules": "Bookings"},
    "services.faro_night.leaderboard_row": {"Regular": "LeaderboardRow"},
    "services.faro_night.open_night": {"Evening": "OpenNight"},
    "services.faro_night.service": {"Seat": "PunterSnapshot"},
    "services.timekeeper": {"Sleeper": "services.kinds:TableKind"},
}

#: Old keyword: new keyword, for what is reached through an old path.
ARGUMENTS: Final = {
    "atlas": "travel",
    "evening": "open_night",
    "haul": "expected",
    "hauls": "rewards",
    "lookout": "watch",
    "lore": "odds",
    "room": "repository",
    "sitting": "game",
    "sleeper": "service",
    "temper": "difficulty",
}


def new_path(path: str) -> str:
    package, _, leaf = path.rpartition(".")
    return MODULES.get(path) or (f"{new_path(package)}.{leaf}" if package else path)


class _Finder(MetaPathFinder):
    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if (moved := new_path(fullname)) != fullname:
            return ModuleSpec(fullname, _Alias(moved))
        spec = PathFinder.find_spec(fullname, path) if fullname in NAMES else None
        if spec and spec.loader:
            load = spec.loader.exec_module

            def load_with_old_names(module: ModuleType) -> None:
                load(module)
                _add_old_names(module)

            spec.loader.exec_module = load_with_old_names  # type: ignore[method-assign]
        return spec


class _Alias(Loader):
    def __init__(self, path: str) -> None:
        self._path = path

    def exec_module(self, module: ModuleType) -> None:
        moved = import_module(self._path)
        if hasattr(moved, "__path__"):
            # A package stays an object of its own, so that its modules keep their old names.
            vars(module).update(__path__=[], __getattr__=functools.partial(getattr, moved))
            return
        _accept_old_keywords(moved, moved.__name__)
        sys.modules[module.__name__] = moved


def _add_old_names(module: ModuleType) -> None:
    names = NAMES[module.__name__]

    def look_up(old: str) -> object:
        if old not in names:
            raise AttributeError(f"module {module.__name__!r} has no attribute {old!r}")
        return resolve_name(names[old]) if ":" in names[old] else getattr(module, names[old])

    vars(module)["__getattr__"] = look_up
    for old, new in names.items():
        owner, _, attribute = old.rpartition(".")
        if owner:
            method = getattr(class_ := getattr(module, owner), new, None)
            setattr(class_, attribute, method if inspect.isfunction(method) else _forward_to(new))


def _forward_to(name: str) -> property:
    return property(lambda self: getattr(self, name), lambda self, to: setattr(self, name, to))


def _accept_old_keywords(owner: object, module: str) -> None:
    for name, member in list(vars(owner).items()):
        if inspect.isclass(member) and member.__module__ == module:
            _accept_old_keywords(member, module)
        elif inspect.isfunction(member) and member.__module__ == module:
            takes = inspect.signature(member).parameters
            renamed = {
                old: new for old, new in ARGUMENTS.items() if new in takes and old not in takes
            }
            if renamed:
                setattr(owner, name, _with_keywords(member, renamed))


def _with_keywords(function: Callable[..., Any], renamed: dict[str, str]) -> Callable[..., Any]:
    @functools.wraps(function)
    def call(*args: object, **keywords: object) -> object:
        return function(*args, **{renamed.get(key, key): value for key, value in keywords.items()})

    return call


sys.meta_path.insert(0, _Finder())
