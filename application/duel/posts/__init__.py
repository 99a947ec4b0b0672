"""Players' forum posts, read into the duel game's moves by rules and word lists."""
