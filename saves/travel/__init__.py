"""Taking a character from one library to another, and bringing it back."""
