"""Where things stand, in feet: worked out once, and saved."""
