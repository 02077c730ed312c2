"""YAML files to checked definitions, each with its file and line."""
