"""A fight as a value: who is in it, what they are asked, what has happened, and who may know it."""
