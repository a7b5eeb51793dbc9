"""What a stored value may look like, and how it is read from a file or a form."""
