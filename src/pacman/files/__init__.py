"""Reading, checking and writing what designers make: maps, legends and configs."""
