"""Compiled loops that several systems share. They use only + - * / and sqrt, as all kernels must,
so that a battle comes out the same on any machine."""
