"""What comes in the boxes: cards, items, tracks and the board, and their arithmetic."""
