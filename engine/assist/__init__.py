"""Help for people: plans, short cuts, forecasts, tips and stand-ins. It may use the computer."""
