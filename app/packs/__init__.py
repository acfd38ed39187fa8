"""Content packs: what people add to a game, read from their files, checked, stored and played."""
