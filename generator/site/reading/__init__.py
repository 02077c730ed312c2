"""What packs say of buildings and their stories, read and checked."""
