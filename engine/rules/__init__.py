"""The rulebook, one subject a file. Docstrings cite the numbers of docs/rules.md."""

# Each of these registers its actions, and they are offered in this order.
# isort: off
from engine.rules import moving, cattle, locations, shopping, frontier, heists
from engine.rules import poker, high_stakes, faro_table, attacks, using, turn

# isort: on

__all__ = [
    "attacks", "cattle", "faro_table", "frontier", "heists", "high_stakes", "locations", "moving",
    "poker", "shopping", "turn", "using",
]  # fmt: skip
