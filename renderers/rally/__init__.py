"""Pictures of Rally Fally."""
