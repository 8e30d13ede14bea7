"""Everything that can be on the screen. Each scene is a state (the State pattern)."""
