"""The rulebook, one subject a file. Docstrings cite the numbers of docs/rules.md."""

# Each of these registers its actions, and they are offered in this order.
# isort: off
from engine.rules import moving, cattle, locations, shopping, frontier, heists  # noqa: F401
from engine.rules import poker, high_stakes, faro_table, attacks, using, turn  # noqa: F401

# isort: on
