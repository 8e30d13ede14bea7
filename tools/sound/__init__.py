"""The game's music and sound effects, as scores and the synthesiser that plays them."""
