"""Earthdawn's words, for a newcomer."""

STEP = "Step", "sets your dice, and is about what they roll."
KARMA = "Karma", "points to spend on an extra die."
TALENT = "Talent", "a skill that works by magic."
STRAIN = "Strain", "damage that you take to use it."
KARMA_USE = "Karma", '"may" or "must" spend a point, for an extra die.'
ACTION = "Action", "whether it takes up your turn."
THREAD = "Thread", "a round of weaving before the spell is cast."
MATRIX = "Matrix", "holds one spell ready, to cast it safely."
ARMOR = "Armor 3/1", "stops 3 physical damage, or 1 mystic."
COINS = "sp, cp", "silver and copper pieces; 10 cp are 1 sp."
