"""Setting up a quick battle."""
