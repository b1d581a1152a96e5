### Panggilan di chat pribadi.

button-calls-on = Panggil lewat japri
button-calls-off = Panggil aku di grup lagi
button-to-board = Lihat papan
call-game = { $count ->
        [0] { $title }
       *[other] { $title } bersama { $others }
    }
calls-zone-unset = ikut grup
calls-open = Buka chat pribadi kita, dan mulai sekarang kamu kupanggil di sana.
calls-on = Aku mengirimimu pesan pribadi, dan akan memanggilmu di sana. Kalau tidak ada yang masuk, izinkan pesan langsung (DM) dari server ini, lalu minta lagi.
calls-place-later = Setelah itu, sebutkan lagi kotamu.
calls-still-on = Aku sudah memanggilmu lewat chat pribadi. Jam tenang dan zona waktumu ada di kartu yang kukirim ke sana.
calls-off = Aku akan memanggilmu di chat permainannya lagi.
calls-nowhere = Di sini tidak ada chat pribadi.
calls-failed = Aku gagal membuka chat pribadi denganmu. Coba sebentar lagi, ya.
button-calls-offer = 🔔 Panggil lewat japri
calls-card = Kamu kupanggil di sini kalau sedang ditunggu, jadi HP yang lain di grup tidak ikut berbunyi. Pilih jam tenangmu sendiri: selama itu panggilanku tidak bersuara, dan pengingat ditunda sampai pagi.
