language = Português
ended-drawn = Empate!
role-first = Primeiro
