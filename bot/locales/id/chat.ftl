### Pengaturan, sambungan, dan statistik.

language = Indonesia
    .typed = indonesian indo bahasa bahasa-indonesia индонезийский

settings = Pengaturan chat ini
settings-pace = Pengingat: { $pace ->
        [none] tidak ada
        [fast] setelah setengah jam, 2 jam, dan 8 jam
        [slow] setelah 8 jam, sehari, dan 3 hari
       *[normal] setelah 2, 8, dan 24 jam
    }
settings-muted = Pengingatmu sendiri sedang dimatikan.
settings-quiet = Jam tenang: { $hours }
settings-needs-zone = Jam tenang baru berlaku setelah aku tahu zona waktunya.
button-pace = Pengingat…
ask-pace =
    Kapan pemain yang dapat giliran perlu kuingatkan?
    Biasa: setelah 2, 8, dan 24 jam.
    Sering: setelah setengah jam, 2 jam, dan 8 jam.
    Jarang: setelah 8 jam, sehari, dan 3 hari.
pace = { $pace ->
        [none] Tidak
        [fast] Sering
        [slow] Jarang
       *[normal] Biasa
    }
button-quiet = Jam tenang…
ask-quiet = Kapan aku harus tenang? Selama itu aku tidak mengirim pengingat, dan papan datang tanpa bunyi.
button-zones = Zona waktu…
quiet-off = mati
button-zone = Zona waktu: { $zone }
zone-unset = belum ada
button-mute = Matikan pengingatku
button-unmute = Nyalakan pengingatku
button-not-now = Nanti
button-language = 🌐 Bahasa…
ask-language = Di sini aku pakai bahasa apa untuk semua orang?
button-own-language = 👤 Khusus aku…
ask-own-language = Aku pakai bahasa apa untuk pesan yang khusus untukmu, seperti saran, lomba, dan panggilan?
button-app-language = 📱 Ikuti aplikasiku
button-which-zone = 🕙 Apa zona waktumu?
    .short = 🕙 Zona?
ask-zone = Kota mana yang jamnya sama denganmu? Biar aku tidak berisik malam-malam. Kalau tidak ada yang cocok, ketik kotamu: “{ $command } Denpasar”.
zones = Asia/Jakarta Asia/Makassar Asia/Jayapura Asia/Kuala_Lumpur Asia/Singapore Asia/Taipei Asia/Riyadh Europe/Amsterdam

games-none = Tidak ada permainan yang menunggumu.
games-some = Ada { $count } permainan yang menunggumu:
games-more = …dan { $count } lagi. Tanya lagi kalau yang ini sudah beres.
games-computer = komputer
games-here = di chat ini
games-in-private = di chat pribadi kita
games-in-chat = di “{ $name }”
games-elsewhere = di chat lain
games-wait-turn = giliranmu sebagai { $role } ({ $since })
games-wait-undo = ada yang minta meralat langkah ({ $since })
games-wait-end = ada yang minta mengakhiri permainan ({ $since })
games-wait-win = langsung menang, atau lanjut main ({ $since })
games-wait-seat = harus ada yang jadi { $role } ({ $since })
games-wait-start = siap dimulai ({ $since })
games-minutes = { $count ->
        [0] baru saja
       *[other] sudah { $count } menit
    }
games-hours = sudah { $count } jam
games-days = sudah { $count } hari
games-private = Kujawab di chat pribadi kita, ya.
button-private = Buka chat pribadi
button-go-to = Buka { $number }

stats-none = Di sini belum ada permainan yang tamat. Siapa, ya, pemenang pertamanya?
stats-people = { $games } permainan sesama kalian:
stats-computer = { $games } permainan dengan komputer:
stats-line = { $wins ->
        [0] { $name }: { $games } kali main, masih menanti kemenangan pertama
       *[other] 🏆 { $name }: menang { $wins } dari { $games } ({ $roles })
    }
stats-role = { $wins } sebagai { $role }
stats-outcome-computer = 🤖 Komputer: menang { $count } dari { $games }
stats-outcome-draw = 🤝 Seri: { $count }
stats-unknown = Ada pemenang yang tidak tercantum: mereka keluar dari permainan, minta dilupakan, atau menang sebelum aku mulai mencatat.
button-stats-everyone = Lihat semua

invitation =
    Untuk main bersama chat lain, di Discord atau Telegram, tambahkan aku ke sana lalu kirim:

    { $command } join { $code }

    Kode ini sekali pakai dan berlaku sehari. Chat itu akan melihat semua langkah dan namamu, juga nama pemain lain begitu mereka lanjut main.
notice-linked = { $title }: meja ini sekarang tersambung dengan chat lain. Tiap chat melihat semua langkah, dan nama pemain yang lanjut main. Untuk memutusnya, ketik “{ $command } unlink”.
notice-unlinked = { $title }: meja ini tidak tersambung lagi dengan chat lain. Mejanya tetap di sini.
notice-one-left = { $title }: satu chat sudah meninggalkan meja ini. Yang lain masih tersambung.
notice-parted = { $title }: sambungan dari permainan kalian yang dulu sudah diputus. Semuanya tetap tersimpan di sini, dan kalau main lagi, hanya untuk chat ini.
notice-no-files = Aku tidak boleh mengirim file di sini. Admin bisa mengizinkanku melampirkan file dan foto.
notice-cut-off = { $title }: sambungan sudah diputus, dan chat ini keluar dari meja.

faults = Papan itu tidak bisa kupakai:
faults-more = …dan { $count } lagi. “gingerbread board check” menampilkan semuanya.

local-people = Orang tua, Anak, Nenek, Kakek
local-you = Kamu jadi
local-add = Orang lain…
local-name = Namamu
local-send = Kirim
local-placeholder = /gingerbread help
local-private = Hanya kamu yang bisa melihat ini
local-offline = Menyambung lagi…
local-newer = Ke pesan baru
local-which-way = Ada beberapa jalan ke sana. Tekan salah satu tombol yang ditandai.
local-attach = Lampirkan file papan
local-not-command = Aku hanya membaca perintah, misalnya “/gingerbread new”.
and-more = …dan { $count } lagi.
comma = ,
labelled = { $label }: { $text }
