"""Bakes the game's music and sound effects."""
