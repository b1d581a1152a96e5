button-start = ▶ Beginnen
ended-drawn = Remise!
