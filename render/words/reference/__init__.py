"""What people look up: the rules, the cards, the help and the privacy policy."""
