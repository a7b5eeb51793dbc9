"""The dialogs that play and the GM's table share."""
