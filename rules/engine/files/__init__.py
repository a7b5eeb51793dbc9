"""Characters and campaigns as the plain data that a file holds."""
