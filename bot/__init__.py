"""Tables, storage, messages and platforms. Private, but for the `gingerbread` command."""
