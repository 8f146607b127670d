"""The computer's commanders: frames in, orders out."""
