"""Models of fighters and mounts, and the layered sheets baked from them."""
