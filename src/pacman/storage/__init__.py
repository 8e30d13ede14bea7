"""What the game keeps for its user: scores, settings and replays."""
