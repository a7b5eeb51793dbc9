"""The terminal itself: its bytes, its cursor and its colours."""
