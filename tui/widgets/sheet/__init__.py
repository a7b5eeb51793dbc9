"""A sheet on the screen."""
