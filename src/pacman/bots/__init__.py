"""Bots from outside the package, each in a process of its own."""
