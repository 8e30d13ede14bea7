"""Replays: a plan and its inputs, and the file that holds them."""
