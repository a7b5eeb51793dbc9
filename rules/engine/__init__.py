"""What all games share. The engine names no game."""
