"""The rules gallery: scenes fought by the real battle, with their moments and exact odds."""
