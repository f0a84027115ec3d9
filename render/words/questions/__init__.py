"""A question and its choices in words, with what each will cost and pay."""
