"""The core game, driven by config.json."""
