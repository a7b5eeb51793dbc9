"""What a GM prepares, in files of their library: encounters, their kit, and villains."""
