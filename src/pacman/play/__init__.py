"""Games as a person plays them: one session, a pack level by level, and the day's game."""
