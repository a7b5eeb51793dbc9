"""A file that is open while others may change it too: undo, drafts, merging saves and recovery."""
