"""A small set of widgets. Drawing a control also makes it live until the next picture."""
