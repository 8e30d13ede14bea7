"""A player that sees the board and steers like any other. Start at `pilot.autopilot_for`."""
