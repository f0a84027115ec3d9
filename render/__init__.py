"""Views and events turned into pictures and words."""

import old_names  # noqa: F401
