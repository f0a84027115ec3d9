"""What the Fluent files define, and what the source asks of them."""

import ast
import importlib
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from fluent.syntax import ast as ftl
from fluent.syntax import parse, visitor

from data.locales import sources
from render.words import Family

ROOT = Path(__file__).parents[2]
PACKAGES = ("cogs", "render", "cli")


class Pattern(NamedTuple):
    variables: set[str]
    shown: set[str]  # those that are printed, and do more than pick a plural or a variant
    references: set[str]


class Call(NamedTuple):
    where: str
    message: str | None  # None if it is built with an f-string
    arguments: frozenset[str] | None  # None if they are unpacked


class _Uses(visitor.Visitor):
    def __init__(self, pattern):
        self.variables, self.shown, self.references = set(), set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.add(node.id.name)

    def visit_Placeable(self, node):  # noqa: N802
        if isinstance(node.expression, ftl.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_MessageReference(self, node):  # noqa: N802
        self.references.add(node.id.name + (f".{node.attribute.name}" if node.attribute else ""))


@cache
def entries(language):
    """(file name, entry) for everything in a language's files."""
    return [(name, entry) for name, text in sources(language).items() for entry in parse(text).body]


@cache
def patterns(language):
    """Each message's value by its id, and each attribute by "id.attribute"."""
    found = {}
    for _, entry in entries(language):
        if isinstance(entry, ftl.Message):
            parts = {f"{entry.id.name}.{part.id.name}": part.value for part in entry.attributes}
            for name, pattern in {entry.id.name: entry.value, **parts}.items():
                if pattern is not None:
                    uses = _Uses(pattern)
                    found[name] = Pattern(uses.variables, uses.shown, uses.references)
    return found


@cache
def modules():
    paths = [ROOT / "bot.py", *(p for package in PACKAGES for p in (ROOT / package).rglob("*.py"))]
    return {path.relative_to(ROOT): ast.parse(path.read_text("utf-8")) for path in paths}


@cache
def nodes():
    return [(path, node) for path, tree in modules().items() for node in ast.walk(tree)]


@cache
def literals():
    constants = (node.value for _, node in nodes() if isinstance(node, ast.Constant))
    return {value for value in constants if isinstance(value, str)}


@cache
def family_ids():
    paths = {path for path, node in nodes() if _callee(node) == "Family"}
    names = (".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths)
    values = (value for name in names for value in vars(importlib.import_module(name)).values())
    ids = {name for value in values if isinstance(value, Family) for name in value.ids.values()}
    return ids | notice_ids()


@cache
def notice_ids():
    """The messages of the notices that services owe, and of their buttons."""
    ids = set()
    for path in (ROOT / "services").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if _callee(node) == "NoticeButton":
                ids |= set(_ids(node.args[2]))
            elif _callee(node) in ("notify", "Notice"):
                code = node.args[0]
                if isinstance(code, ast.JoinedStr):  # a family, by its beginning
                    start = f"courier-notice-{code.values[0].value}"
                    ids |= {name for name in patterns("en") if name.startswith(start)} or {start}
                else:
                    ids |= {f"courier-notice-{name}" for name in _ids(code)}
    return ids


@cache
def commands():
    """The messages of slash commands, whose attributes are read by their parameters' names."""
    return {name for name in literals() if re.fullmatch(r"command-[a-z-]+", name)}


def calls():
    return [call for path, node in nodes() for call in calls_in(node, path)]


def calls_in(node, path):
    if _callee(node) not in ("words", "words_of", "words_for") or not node.args:
        return []
    if _callee(node) != "words" and not isinstance(node.func, ast.Call):
        return []
    names = [keyword.arg for keyword in node.keywords]
    arguments = None if None in names else frozenset(names)
    return [Call(f"{path}:{node.lineno}", name, arguments) for name in _ids(node.args[0])]


def _callee(node):
    """The last name of what is called, looking through `words_for(…)(…)`."""
    if not isinstance(node, ast.Call):
        return None
    function = node.func.func if isinstance(node.func, ast.Call) else node.func
    return getattr(function, "id", None) or getattr(function, "attr", None)


def _ids(node):
    if isinstance(node, ast.IfExp):
        return _ids(node.body) + _ids(node.orelse)
    if isinstance(node, ast.JoinedStr) and isinstance(node.values[0], ast.Constant):
        return [None]
    return [node.value] if isinstance(node, ast.Constant) else []
