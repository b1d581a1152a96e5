### Lomba hari ini.

button-today = { $icon } Lomba hari ini
button-today-of = { $icon } Lomba hari ini: { $title }
button-play = ▶ Main
button-race-replay = 🎬 Lomba kemarin { $icon }
button-try-again = Coba lagi
button-run-hint = 💡 Saran (🚫🥇)
button-my-place = 📍 Posisiku
button-share = 💬 Bagikan
button-copy-line = 📋 Salin
button-review = 🔍 Bagaimana mainku?
settings-mornings = Peringkat pagi: { $on ->
        [0] mati
       *[1] nyala
    }
button-mornings = Peringkat pagi…
ask-mornings = Mau kuumumkan peringkatnya tiap pagi sesudah lomba?
choice-mornings = { $on ->
        [0] Tidak
       *[1] Ya
    }

race-title = { $title }: lomba { $date }
race-nobody = Belum ada yang ikut lomba. Siapa mau mulai?
race-yesterday = Kemarin di { $title }
race-with-par = { $heading } (patokan: { $par })
race-late = { $score }, selesai terlambat
race-streak = 🔥 Chat ini sudah berlomba { $count } hari beruntun.
race-streak-forgiven = 🔥 Chat ini mencatat { $count } hari beruntun.
race-streak-stands = 🔥 Kemarin tidak ada yang berlomba, tapi { $count } hari beruntun kalian aman: boleh libur sehari dalam seminggu.
race-invitation = Seminggu ini sepi, ya. Ini ada lomba baru, siapa tahu mau ikut. Aku tidak akan tanya lagi.
race-helped = Berhasil dengan sedikit bantuan:
race-others = { $count } lainnya
feat-first = 🎉 Kemenangan pertama untuk { $who }!
feat-best = ✨ Rekor pribadi baru untuk { $who }!
feat-streak = 🔥 { $who } sudah { $count } hari beruntun! Boleh libur sehari dalam seminggu.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] posisi { $place } dari { $count }, { $result }
    }
place-none = Namamu belum ada di kartu ini. Tekan Main!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } sudah ikut lomba!
    { $line }
shared = Sudah kukirim ke chat.
shared-already = Hasil ini sudah kamu bagikan.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, di kesempatan ke-{ $tries }
    }
race-under-way = masih di jalan
race-unfinished = tidak selesai
race-lost = kali ini belum berhasil
race-replay-caption = Semua peserta lomba { $date }, sekaligus:
race-stats = Lomba harian{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 { $count } hari beruntun:
    }
race-stats-line = { $name }: { $runs } lomba{ $count ->
        [0] {""}
        [1] {""}
       *[other] , { $count } hari beruntun
    }{ $best ->
        [none] {""}
       *[other] ; terbaik: { $best }
    }

race-none = Permainan ini tidak punya lomba harian.
race-over = Lomba itu sudah ditutup. Yang baru ada di “{ $command } today”.

run-title = Lomba { $name }, { $date }{ $tries ->
        [1] {""}
       *[other] , kesempatan { $tries }/{ $most }
    }
run-ready = Lomba untuk { $name } sudah siap. { $carer }, tekan Main lalu berikan HP-nya.
run-too-many-names = Satu HP paling banyak bisa ikut { $limit } lomba sehari.
run-try-again = Jangan menyerah! Dadunya akan sama persis, dan kamu masih punya { $count } kesempatan.
run-won = 🏆 Kamu berhasil dalam { $score }!
run-under-par = Kamu mengalahkan komputer tangguh, yang perlu { $par }!
run-at-par = Pas dengan patokan: komputer tangguh juga perlu { $par }.
run-over-par = Patokannya { $par }: itu hasil komputer tangguh.
run-lost = Itu tadi kesempatan terakhir. Komputer tangguh perlu { $par }. Besok ada lomba baru!
run-hinted = Karena pakai saran, medalinya diganti 🌟.
run-sharing = Main bareng di satu HP? Dengan “{ $command } today Ayu”, Ayu bisa ikut lomba sendiri.

review = { $best } dari { $count } pilihanmu sama bagusnya dengan pilihan komputer tangguh.
review-tries = Langkah yang dadunya sudah kamu lihat di kesempatan sebelumnya tidak kunilai.
review-flawless = Dari yang bisa kamu lihat, tidak ada yang perlu diubah.
review-worst = Ini yang paling merugikan. Kamu memilih “{ $chosen }”. Lebih baik “{ $better }”: { $why }.
export-in-private = Catatan lomba memperlihatkan rutenya, jadi minta di chat pribadi kita, ya.
export-run-caption = Catatan lombamu tanggal { $date }. Rutenya kelihatan, jadi jangan tunjukkan ke yang belum selesai.

race-finish-first = Nanti rutenya ketahuan. Selesaikan lombamu dulu: buka lewat “{ $command } games”.
race-barred = Admin sudah mengeluarkanmu dari lomba grup ini.
race-outsider = Lomba itu khusus untuk anggota grupnya. Kalau kamu anggota, kirim “{ $command } today” di sana, lalu tekan Main sekali lagi.
race-old-link = Itu kartu hari yang sudah lewat. Untuk berlomba dengan grup, tekan Main di kartu hari ini; munculkan dengan “{ $command } today” di grup.
run-private = Tekan 📣 hari ini supaya { $name } masuk ke kartu grup. Sebelum itu, grup tidak melihat lomba ini.
run-entered = Sekarang hasil ini dihitung di sana.
button-enter = 📣 Tampil di “{ $chat }”
button-enter-unnamed = 📣 Tampil di grup { $number }
games-run = { $title }: lombamu tanggal { $date } belum selesai.
games-run-of = { $title }: { $name } belum menyelesaikan lomba { $date }.

button-racers = Peserta…
racers = Tekan 🚫 untuk mengeluarkan seseorang dari lomba, beserta semua yang main di HP-nya. Mereka hilang dari kartu dan statistik, dan tidak bisa berlomba di sini sampai kamu menekan ↩️.
racers-none = Belum ada yang ikut lomba di sini.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Peringkat hari itu sudah ditutup.
run-late = Peringkat hari itu sudah ditutup, jadi yang ini buat seru-seruan saja.
racer-barred = Dia sudah dikeluarkan dari lomba. Tekan ↩️ untuk membatalkannya.
