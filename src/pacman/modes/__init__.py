"""One rule set for each mode, built from small rules, and the factory that starts a game."""
