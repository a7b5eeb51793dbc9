"""The files of a GM's table."""
