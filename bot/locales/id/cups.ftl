### Piala mingguan.

cup-title = 🏆 Piala pekan { $date }
cup-line = { $who }: { $count } poin
cup-new = Piala baru dimulai. Lima hari terbaikmu yang dihitung.
cup-so-far = 🏆 Piala pekan ini: { $leaders }
cup-stats = 🏆 Piala pekan ini, sampai { $date }:
cup-rules = Kalau menyamai patokan di lomba, kamu dapat 10 poin; kalau main di meja, 2 atau 3. Lima hari terbaikmu yang dihitung.
cup-winners = 🏆 Juara sebelumnya:
cup-winner = Pekan { $date }: { $name } ({ $count })
