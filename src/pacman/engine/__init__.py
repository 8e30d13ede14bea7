"""The game, its world of entities, their movement and their meetings. No mode is named here."""
