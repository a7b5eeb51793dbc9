"""The SSH server. It alone needs POSIX."""
