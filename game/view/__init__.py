"""Pictures and sounds of frames and events."""
