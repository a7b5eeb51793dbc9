"""What the panes of all steps are built from."""
