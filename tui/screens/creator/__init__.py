"""The creator: a character is made step by step, with a pane for each kind of step."""
