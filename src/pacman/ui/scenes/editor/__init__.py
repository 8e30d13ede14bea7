"""The map editor's window. What it edits is `pacman.workshop.editing.draft`."""
