language = Vlaams
ended-drawn = Gelijkspel!
role-first = Eerste
