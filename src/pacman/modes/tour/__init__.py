"""A run through a series of maps, with coins, fruit and bananas."""
