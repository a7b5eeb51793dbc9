"""What can be done to a character, one small class each. A game adds its own."""
