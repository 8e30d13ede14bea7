"""Where each ghost aims (the Strategy pattern). Pure functions of positions."""
