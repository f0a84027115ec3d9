"""Plain charts for the balance report."""

from render.charts.bars import Bar, bar_chart

__all__ = ["Bar", "bar_chart"]
