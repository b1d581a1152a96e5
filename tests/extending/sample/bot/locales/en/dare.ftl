dare-title = Dare
dare-icon = 🎲
dare-pitch = High or low?
dare-rules = High beats low.
role-first = First
    .short = First
role-second = Second
    .short = Second
