"""How a press or a filled-in form finds its handler."""
