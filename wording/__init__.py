"""Plain data in, pages out: every phrase, the catalogues and the markups."""
