"""Every Fluent file of the bot, held against the other language and against the source."""

import ast
import re
from collections import Counter, defaultdict

import pytest
from fluent.syntax import ast as ftl

from data.locales import LANGUAGES, sources
from render.words import words_for
from tests.words import catalogue
from tests.words.catalogue import Call, patterns

each_language = pytest.mark.parametrize("language", LANGUAGES)


@each_language
def test_every_file_parses(language):
    entries = catalogue.entries(language)
    assert [(name, entry.content) for name, entry in entries if isinstance(entry, ftl.Junk)] == []


@each_language
def test_no_id_is_defined_twice(language):
    entries = catalogue.entries(language)
    ids = Counter(entry.id.name for _, entry in entries if isinstance(entry, ftl.Message))
    assert [name for name, times in ids.items() if times > 1] == []


def test_both_languages_have_the_same_messages_and_attributes():
    assert sorted(patterns("en").keys() ^ patterns("de").keys()) == []


def test_both_languages_show_the_same_variables():
    english, german = patterns("en"), patterns("de")
    shared = english.keys() & german.keys()
    assert sorted(n for n in shared if english[n].shown != german[n].shown) == []


@each_language
def test_no_message_that_is_asked_for_is_missing(language):
    defined = patterns(language)
    asked = {call.message for call in catalogue.calls() if call.message}
    asked |= catalogue.family_ids() | catalogue.commands()
    asked |= {name for pattern in defined.values() for name in pattern.references}
    known = defined.keys() | {name.partition(".")[0] for name in defined}
    assert sorted(asked - known) == []


@each_language
def test_no_message_is_unused(language):
    defined = patterns(language)
    used = catalogue.literals() | catalogue.family_ids()
    used |= {name for pattern in defined.values() for name in pattern.references}

    def is_used(name):
        message, dot, attribute = name.partition(".")
        suffixed = dot + attribute in used or message in catalogue.commands()
        return name in used or (message in used and suffixed)

    assert sorted(name for name in defined if not is_used(name)) == []


def test_no_id_is_built_where_this_test_cannot_see_it():
    assert [call.where for call in catalogue.calls() if call.message is None] == []


@each_language
def test_every_call_gives_its_message_the_variables_it_needs(language):
    defined = patterns(language)
    short = [
        (call.where, sorted(lacking))
        for call in catalogue.calls()
        if call.message in defined
        and call.arguments is not None
        and (lacking := defined[call.message].variables - call.arguments)
    ]
    assert short == []


@each_language
def test_every_command_that_a_message_mentions_goes_by_that_name(language):
    words = words_for(language)
    names = {message: words(message) for message in catalogue.commands()}
    groups = defaultdict(set)  # each name, with its subcommands
    for group, name in names.items():
        groups[name] |= {names[message] for message in names if message.startswith(f"{group}-")}
    text = "\n".join(sources(language).values())
    prose = "\n".join(line for line in text.splitlines() if not line.startswith("#"))
    mentions = set(re.findall(r"(?<=[\s`])/([^\W\d][\w-]+)(?: ([\w-]+))?", prose))
    wrong = [
        (first, second)
        for first, second in mentions
        if first not in groups or (second and groups[first] and second not in groups[first])
    ]
    assert sorted(wrong) == []


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ('voice.words("a" if x else "b", n=1)', [("a", {"n"}), ("b", {"n"})]),
        ('words_for("de")("a", **facts)', [("a", None)]),
        ('words(f"verb-{verb}")', [(None, set())]),
        ('words_for("de")', []),
    ],
)
def test_calls_are_recognised_however_they_are_written(source, found):
    calls = catalogue.calls_in(ast.parse(source).body[0].value, "x.py")
    assert calls == [Call("x.py:1", *call) for call in found]
