"""A position in; a picture or an animation out. Private to Gingerbread."""
