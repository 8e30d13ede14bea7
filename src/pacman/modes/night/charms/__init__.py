"""Charms. Each is one small rule, which is made anew for every hour."""
