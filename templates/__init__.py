"""Handout templates, stylesheets and fonts."""
