"""The SSH server. It alone needs POSIX, apart from `fetch_hint`, which any screen may import."""
