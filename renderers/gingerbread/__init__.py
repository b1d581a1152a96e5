"""Pictures of Gingerbread House."""
