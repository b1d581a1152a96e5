"""Each game's own words, choices and pictures."""
