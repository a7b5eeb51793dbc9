"""What the places with an open file share: steps, undo and saving."""
