"""What the rules are made of: state, questions, events, views, chance and saves."""
