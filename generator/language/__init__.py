"""Dice, expressions and text with slots."""
