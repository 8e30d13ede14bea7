"""What every page is built on, and the pages that games, editors and menus all open."""
