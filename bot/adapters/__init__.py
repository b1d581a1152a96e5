"""One folder for each platform: translation only, in both directions."""
