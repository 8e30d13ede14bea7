"""Turns a theme into pictures: sprites, text and the garden. It knows no game."""
