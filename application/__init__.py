"""The application that every door goes through."""
