"""What all wording stands on: languages, names, escaping, and what a card or reward does."""
