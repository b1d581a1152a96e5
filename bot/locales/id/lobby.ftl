### Ruang tunggu dan pilihannya.

computer-at = komputer ({ $level })
seat-free = kosong
no-computer = tanpa komputer

gingerbread-pitch = Cari tiga kunci dan kabur sebelum ditangkap Penyihir!
rally-pitch = Adu cepat naik karpet terbang untuk berburu harta. Awas pusaran angin!

lobby-empty = Tekan Ikut biar dapat kursi, lalu Mulai.
lobby-alone = { $who }, tekan Mulai atau tunggu yang lain. Mau ganti peran? Pakai tombol paling atas.
lobby-room = { $who }, tekan Mulai kalau sudah siap. Masih ada kursi kosong.
lobby-company = { $who }, ada teman main! Tekan Mulai kalau semua sudah kumpul.
lobby-full = { $who }, semua kursi sudah terisi. Tekan Mulai!
lobby-sharing = { $who } punya lebih dari satu kursi. Main bareng di satu HP? “{ $command } name Ayu” memberi nama kursi yang terakhir kamu ambil. Untuk melepas kursi, tekan Pilihan, lalu Kursi.
sides-changed = Sekarang kamu jadi { $role }. Berdua di satu HP? Tekan Pilihan, lalu Kursi.

lobby-fills = Kalau mulai sekarang, komputer jadi { $roles }.
about-gentle = Komputer santai bisa dikalahkan 🐣 si kecil.
about-clever = Komputer pintar bikin kamu berpikir.
about-fierce = Komputer tangguh hampir tak pernah salah.

lobby-length-ahead = ⏱ Sekitar { $turns } giliran per pemain: sekali duduk, atau biasanya sehari kalau main duluan sebelum pergi.
lobby-length = ⏱ Sekitar { $turns } giliran per pemain: sekali duduk, atau kira-kira { $days } hari kalau mainnya sesekali.
lobby-length-unknown = ⏱ Aku tidak tahu berapa lama main di papan ini.

options-title = { $title }: pilihan
options-tip = Tekan pilihan yang mau diubah.
options-computer = Komputer main di kursi mana, dan sejago apa? Tekan kursinya sampai cocok.
options-seats = { $name }, kamu bisa mengambil satu kursi lagi untuk yang main bareng di HP-mu, bertukar kursi dengan pemain lain, atau keluar.

option-own-board = Papan: buatanmu, “{ $name }”.
option-own-board-offer = Atau pilih buatanmu, “{ $name }”.
option-own-board-offer-unnamed = Atau pilih buatanmu.
option-board =
    .button = Papan: { $value ->
        [large] besar
        [today] hari ini
        [own] buatanmu
       *[quick] cepat
    }
    .long = Papan: { $value ->
        [large] yang besar, biar mainnya lebih lama.
        [today] yang baru, dari lomba hari ini.
       *[quick] yang cepat.
    }
option-first =
    .button = Pertama: { $value ->
        [lot] diundi
       *[other] { $role }
    }
    .long = Giliran pertama: { $value ->
        [lot] diundi.
       *[other] { $role }.
    }
option-keys =
    .button = Kunci: { $value ->
        [shared] bersama
       *[own] terpisah
    }
    .long = Kunci: { $value ->
        [shared] tiap kunci berlaku untuk kedua anak.
       *[own] tiap anak perlu ketiganya.
    }
option-ending =
    .button = Akhir: { $value ->
        [all] rumah kosong
       *[first] satu lolos
    }
    .long = Akhir: { $value ->
        [all] main sampai rumah kosong; yang lolos menang.
       *[first] begitu satu lolos, kedua anak menang.
    }
option-caught =
    .button = Kena: { $value ->
        [back] ke awal
       *[out] gugur
    }
    .long = Kena tangkap: { $value ->
        [back] kembali ke awal, kunci tetap dibawa; tangkapan kedua mengakhiri permainan.
       *[out] anak itu gugur.
    }
option-treasures =
    .button = Harta: { $value }
    .long = Harta untuk menang: { $value ->
        [2] dua, mainnya singkat sekali.
        [3] tiga, mainnya singkat.
       *[other] keempatnya.
    }
option-sky =
    .button = Pusaran: { $value ->
        [open] tampak
        [memory] diingat
       *[marked] ditandai
    }
    .long = Pusaran angin: { $value ->
        [open] semua tampak sejak awal.
        [memory] tersembunyi, dan hanya tampak satu putaran setelah ditemukan.
       *[marked] awalnya tersembunyi, lalu ditandai setelah ditemukan.
    }
option-ahead =
    .button = Main duluan: { $value ->
        [off] mati
       *[on] bisa
    }
    .long = Main duluan: { $value ->
        [off] mati, jadi semua menunggu giliran.
       *[on] giliran berikutnya bisa kamu mainkan sebelum pergi.
    }

button-start = ▶ Mulai
button-options = Pilihan…
button-lobby-seats = Kursi…
button-extra-seat = Jadi { $role } juga
button-swap = Tukar dengan { $role }
button-leave-role = Keluar: { $role }
button-done = Beres
