### Piala mingguan.

cup-title = 🏆 Piala pekan { $date }
cup-line = { $who }: { $count } poin
cup-new = Piala baru dimulai. Lima hari terbaikmu yang dihitung.
cup-so-far = 🏆 Piala pekan ini: { $leaders }
cup-stats = 🏆 Piala pekan ini, sampai { $date }:
cup-rules = Lomba yang menyamai patokan dapat 10 poin, main di meja dapat 2 atau 3. Lima hari terbaikmu yang dihitung.
cup-winners = 🏆 Juara sebelumnya:
cup-winner = Pekan { $date }: { $name } ({ $count })
