"""The checks of `anteup doctor`."""
