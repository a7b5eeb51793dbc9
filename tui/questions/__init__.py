"""The dialogs that more than one place opens."""
