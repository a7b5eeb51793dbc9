"""The places (library, creator, play, campaign), and the panes that they show for each step."""
