"""Names, pictures, colours and sounds as data: the game's own theme, and a designer's over it."""
