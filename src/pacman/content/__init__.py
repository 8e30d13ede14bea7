"""Reading, checking and writing what designers make: maps, configs and packs."""
