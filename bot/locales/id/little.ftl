### Kursi si kecil, bantuannya, dan kerja sama.

button-little = 🐣 Si kecil
button-together = 🤝 Kerja sama
button-little-help-card = 🐣 Bantu…
button-little-help = Bantuan { $name }: { $step ->
        [0] nol
        [1] sedikit
        [2] sedang
        [3] banyak
        [4] penuh
       *[auto] otomatis
    }

little-nameless = Si kecil
little-card = 🐣 Siapa yang main di HP-mu, dan jadi apa? Si kecil tidak perlu bisa membaca: tiap giliran ada dua atau tiga gambar untuk ditekan, dan semuanya pilihan bagus.
little-adapts = Bantuannya menyesuaikan dengan hasil permainan. Tekan namanya untuk mengatur sendiri.
little-no-seat = Semua kursi sudah terisi, jadi tidak ada tempat untuk si kecil.
little-name-tip = Siapa nama si kecil? Ketik “{ $command } name { $role } Ayu”.
little-help-0 = { $name } main tanpa bantuan.
little-help-1 = 🐣 { $name } memilih dari tiga gambar.
little-help-2 = 🐣 { $name } memilih dari tiga langkah terbaik.
little-help-3 = 🐣 { $name } memilih dari dua langkah terbaik.
little-help-4 = 🐣 { $name } memilih dari dua langkah terbaik, dan { $game ->
        [rally] harta yang harus dicarinya berkurang satu.
       *[other] Penyihir perlu dua tangkapan.
    }
little-help-spared = 🐣 { $name } memilih dari dua langkah terbaik, tanpa pilihan buruk.
little-grown = 🌱 { $name } naik tingkat, dan makin bisa main sendiri!
little-grown-up = 🎓 { $name } tidak perlu dibantu lagi. Hebat!

little-turn = { $who }, tekan { $pictures }!
little-picture-0 = kucing
little-picture-1 = ikan
little-picture-2 = stroberi

lobby-together = 🤝 Kalian bekerja sama melawan Penyihir.
team-too-many = Hanya { $limit } orang yang bisa bekerja sama, sebagai Gretel dan Hansel.
