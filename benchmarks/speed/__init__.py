"""How fast the engine, the pictures and the whole bot are."""
