"""Each mistake is named with its file, its entry and its cause."""

import pytest

from data.content import load_content

OUTLAW = "fight = 3\nreward = "
HERO = 'box = "base"\nability = {}\nstarts = ["D1"]\nkit = '
GOAL = 'character = "wild_bill"\n'
M8 = 'region = "mesitos_point"\nat = [80, 400]\n'
M8_TRAILS = M8 + 'next = ["M1", "M7", "M9"]\n'

IN_AN_ENTRY = [
    ("events.x", "sherif_steps = 3", 'Did you mean "sheriff_steps"?'),
    ("events.x", 'sheriff_to = "D44"', 'sheriff_to: "D44" is not a space. Did you mean "D4"?'),
    ("events.x", 'place = [{piece = "outlow", at = ["D1"]}]', 'Did you mean "outlaw"?'),
    ("events.x", 'hideouts = ["Z"]', "Use one of: A, B, C."),
    ("events.x", 'train_to = "D1"', '"D1" is not a train stop'),
    ("events.x", 'sheriff_to = "D1"\nsheriff_steps = 3', "not both"),
    ("events.x", 'place = [{piece = "outlaw", at = []}]', "list at least one space"),
    ("events.x", 'place = [{piece = "outlaw", at = ["D1", "d1"]}]', "lists a space twice"),
    ("events.x", 'place = [{piece = "outlaw", at = "D1", count = 2}]', "only nuggets"),
    ("events.x", 'place = [{piece = "claim_jumper", at = ["D1"]}]', "D1 is not a mine"),
    ("events.x", 'place = [{piece = "high_roller", at = ["D1"]}]', "D1 is not a saloon"),
    ("events.x", f'title = "{"long " * 20}"', "at most 40 fit"),
    ("events.x", 'title.fr = "Ruée"', '"fr" is not a language'),
    ("events.x", "title = 7", "must be text in quotes, not 7"),
    ("events.x", "sheriff_steps = 1\nSheriff_Steps = 2", "is given twice"),
    ("events.x", 'replace = ["events"]', "above the file's first [heading]"),
    ("events.jailbreak", "remove = true", "write only remove = true"),
    ("outlaws.x", "fight = 3", "reward: is missing."),
    ("outlaws.x", "fight = 14\nreward = {}", "fight: must be from 1 to 9, not 14."),
    ("outlaws.x", "fight = 2.5\nreward = {}", "must be a whole number, not 2.5."),
    ("outlaws.x", OUTLAW + '"2 LP"', 'must be a table in { }, not "2 LP".'),
    ("outlaws.x", OUTLAW + "{money = 25}", "reward.money: must be a multiple of $10"),
    ("outlaws.x", OUTLAW + "{cards = -1}", "must be from 0 to 9"),
    ("outlaws.x", OUTLAW + "{arrest = 3}", "must be true or false"),
    ("outlaws.x", OUTLAW + '{item = "mustange"}', 'Did you mean "mustang"?'),
    ("outlaws.x", OUTLAW + "{choice = [{lp = 1}]}", "a choice needs from 2 to 5"),
    ("outlaws.x", OUTLAW + "{choice = [{lp = 1}, {mp = 1, wp = 1}]}", "cancel each other"),
    ("outlaws.x", OUTLAW + "{upgraded = true}", "means nothing without item"),
    ("outlaws.x", OUTLAW + "{choice = [" * 12 + "]}" * 12, "nested too deeply"),
    ("cards.cheat", 'cards = ["2H", "2D"]\npower = "cheet"', 'Did you mean "cheat"?'),
    ("cards.cheat", 'cards = ["1H"]\npower = "cheat"', '"1H" is not a card'),
    ("cards.x", 'cards = ["2H"]\npower = "cheat"\nalternate = true', "that the lobby offers"),
    ("fight_cards.1", "", '"1" is not a rank'),
    ("items.mount", 'kind = "mount"\nprice = 10', "named after a kind"),
    ("items.x", 'kind = "misc"\nprice = 10\nupgraded = {}', "only weapons and mounts"),
    ("items.x", 'kind = "misc"\nprice = 10\nwhen_gained = {actions = 1}', "cannot pay actions"),
    ("items.x", 'kind = "mount"\nprice = 10\nbasic.powers = "horse_flip"', "only an upgraded side"),
    ("cattle.x", "reward = {cattle = true}", "cattle cannot pay cattle"),
    ("characters.wild_bill", HERO.replace("{}", '{powers = "gazette"}') + "{}", "only an item"),
    ("characters.x", HERO + "{}", "has 0 goals, and a player is dealt 3"),
    ("characters.wild_bill", HERO + "{mp = 1, wp = 1}", "both MP and WP"),
    ("characters.wild_bill", HERO + '{items = ["whiskey+"]}', "no upgraded side"),
    ("characters.wild_bill", HERO + '{items = ["mule", "mule+"]}', "two of one item"),
    ("goals.x", GOAL, "asks for nothing"),
    ("goals.x", GOAL + 'at = ["salon"]', 'Did you mean "saloon"?'),
    ("goals.x", 'character = "wild_will"\ndeed = "work"', 'Did you mean "wild_bill"?'),
    ("man_in_black.4", 'does = "ride"', "to: is missing"),
    ("man_in_black.10", 'does = "poker"\nto = "M1"', "poker is played in a town"),
    ("supply", 'die = ["dust"]', "dust is rolled again"),
    ("supply", "legendary = []", "at least one token"),
    ("layout", 'train_stops = ["V11"]', "at least two"),
    ("layout", 'rail = ["V11", "D1"]', "must join the map's two rail stations"),
    ("layout", 'rail = ["V11"]', "must be a list of 2"),
    ("layout", 'passes = [["S8", "F1"]]', "the pass on F35 leads nowhere"),
    ("spaces.M8", M8 + 'next = ["M1", "M7", "M9", "D1"]', "but D1 does not list M8"),
    ("spaces.M8", M8 + 'next = ["M1", "M7", "M9", "M8"]', "its own neighbour"),
    ("spaces.M8", M8_TRAILS + 'location = "hideout"', "letter: is missing"),
    ("spaces.M8", M8_TRAILS + 'location = "saloon"', "must be in a town"),
    ("regions.x", 'board = "west"', "no space lies in this region"),
    ("mesas.m8", 'at = [1, 1]\ntouches = ["M1"]', "the name of a space"),
]


@pytest.mark.parametrize(("entry", "fields", "cause"), IN_AN_ENTRY, ids=lambda text: text[:30])
def test_a_mistake_in_an_entry(complaint, entry, fields, cause):
    said = complaint(f'[{entry}]\nsource = "house"\n{fields}').splitlines()[0]
    assert said.startswith(f"mine.toml: {entry}: ")
    assert cause in said


ISLAND = 'source = "house"\nregion = "frontier"\nat = [1, 1]\nnext = '
IN_THE_WHOLE = [
    ("[evnts.x]", 'mine.toml: "evnts" is not a table. Did you mean "events"?'),
    ("[[events]]", "mine.toml: events: start each entry with a line such as [events.its_name]"),
    ("[events]\nsheriff_steps = 3", 'mine.toml: events: "sheriff_steps" is not an entry'),
    ('[events."ä/b"]', "cannot name an entry"),
    ("[events.x]", 'mine.toml: events.x: source: is missing. Write "published" or "house".'),
    ("events.jailbrake.remove = true", 'not there to remove. Did you mean "jailbreak"?'),
    ('replace = ["storys"]', 'Did you mean "stories"?'),
    ('replace = ["events"]', "mine.toml: events: a game needs at least 1, and there are 0."),
    ("cards.payday.remove = true", "mine.toml: cards: no base entry lists 5♠, 5♥, 5♦, 5♣."),
    ("cards.scout.remove = true", "the lobby offers scout"),
    ("fight_cards.k.remove = true", "mine.toml: fight_cards: there is no card of rank K."),
    ("items.rifle.remove = true", "built-in characters.toml: characters.annie_oakley: kit.items"),
    (
        '[cards.x]\nsource = "house"\ncards = ["AS"]\npower = "cheat"',
        "mine.toml: cards: A♠ is listed by both living_legend and x.",
    ),
    (
        "".join(f'[fight_cards.{rank}]\nsource = "house"\nvoids = true\n' for rank in "JQK"),
        "a fight might never end",
    ),
    (f'[spaces.Y1]\n{ISLAND}["Y2"]\n[spaces.Y2]\n{ISLAND}["Y1"]', "no way leads from D4 to Y1, Y2"),
    (
        '[spaces.V13]\nsource = "house"\nregion = "frontier"\nat = [1, 1]\nnext = ["V7", "V8"]\n'
        'location = "ranch"\ncolour = "blue"',
        "2 ranches are blue",
    ),
]


@pytest.mark.parametrize(("text", "cause"), IN_THE_WHOLE, ids=lambda text: text[:30])
def test_a_mistake_in_the_content_as_a_whole(complaint, text, cause):
    assert cause in complaint(text)


def test_every_frontier_space_needs_a_token(complaint):
    gone = list(load_content().frontier)[:4]
    said = complaint("".join(f"frontier.{name}.remove = true\n" for name in gone))
    assert said == "mine.toml: frontier: a game needs at least 9, and there are 8."
