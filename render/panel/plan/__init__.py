"""Between two turns: the plan and its editor, the private note, and the pages worth a look."""
