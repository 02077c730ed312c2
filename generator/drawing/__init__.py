"""Layouts of lots and rooms, and the pictures made from them."""
