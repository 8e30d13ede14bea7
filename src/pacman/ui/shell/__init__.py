"""The window on the desktop: its size, its clock, its memory and its settings."""
