"""Packs: a config with its maps, in a folder or a zip."""
