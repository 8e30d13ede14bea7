"""Works out from a grid's layout what its symbols mean: `--legend auto`."""
