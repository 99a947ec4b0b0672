"""The house game has no reads beside the shared ones."""
