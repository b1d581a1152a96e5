button-start = ▶ Começar
ended-drawn = Empataram!
