"""The backdrop of each theme's indoor levels: one picture of 1280 by 720 points, which repeats sideways."""
