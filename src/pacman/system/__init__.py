"""The disk, locks, signals and background jobs. Nothing here is particular to this game."""
