"""The pages round the game. Each scene is a state of the application (the State pattern)."""
