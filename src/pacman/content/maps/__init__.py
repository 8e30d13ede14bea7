"""Maps: `loading` reads one in four steps, and `writing` writes one."""
