"""`hard`'s prices, as printed by `python -m benchmarks.tune_prices`."""

from typing import Final

from engine.computer.prices import Prices

TUNED: Final = Prices(
    outside_disc=0.5, deed_disc=0.7, hospitality=0.95, contest=0.8, attack=0.7, guests=1.3,
    rivalry=0.75, leader=0.22,
)  # fmt: skip
