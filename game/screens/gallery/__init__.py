"""The rules gallery."""
