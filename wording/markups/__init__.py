"""Pages as text for a terminal, or for a forum."""
