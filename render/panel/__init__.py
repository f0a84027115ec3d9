"""A seat's view in, a laid-out private panel out."""
