"""The instruments, scores and effects that tools/make_sounds.py records."""
