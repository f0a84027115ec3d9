"""Views and events turned into pictures and words."""
