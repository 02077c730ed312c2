"""The interpreter: definitions and a seed in, a tree out."""
