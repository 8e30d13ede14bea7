"""The Glowhedge typeface: stroke skeletons, the pen that inks them, and the font they make."""
