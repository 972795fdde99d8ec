"""Paints the game's art. `python3 -m art` rebuilds it; see docs/art.md."""
