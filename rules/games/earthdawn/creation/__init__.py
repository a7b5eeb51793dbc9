"""The steps by which an adept is made."""
