"""What a person sets for themselves, and what is kept about them."""
