"""Where a figure is from. The game's own book is the empty string, and needs no mention."""

OTHER_EDITION = "another edition"
UNCONFIRMED = "unconfirmed"
HOUSE = "house rule"
OWN = "player's own"
ADJUSTED = "adjustment"
