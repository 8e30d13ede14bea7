"""The ghost, and one class for each of its states (the State pattern)."""
