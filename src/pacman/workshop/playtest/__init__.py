"""Lets the autopilot or bots play many games, and adds them up."""
