"""Today's race: a way of playing that the core knows only as a `Mode`."""
