"""Between fights: what a GM prepares, hands out and remembers. Its plays go through the fight's `act`."""
