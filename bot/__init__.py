"""Tables, storage, messages and platforms. docs/architecture.md says what is public."""
