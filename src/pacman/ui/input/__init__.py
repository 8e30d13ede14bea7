"""Keys, pads and the mouse, turned into the few inputs that scenes understand."""
