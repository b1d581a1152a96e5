gingerbread-title = Rumah Kue Jahe
gingerbread-icon = 🏠

role-gretel = Gretel
    .short = Gretel
    .object = Gretel
role-hansel = Hansel
    .short = Hansel
    .object = Hansel
role-witch = Penyihir
    .short = Penyihir

colour-red = ❤️ merah
    .symbol = ❤️
    .name = merah
colour-orange = 🟠 oranye
    .symbol = 🟠
    .name = oranye
colour-yellow = ⭐ kuning
    .symbol = ⭐
    .name = kuning
colour-green = 🍀 hijau
    .symbol = 🍀
    .name = hijau
colour-blue = 💧 biru
    .symbol = 💧
    .name = biru
colour-purple = 🟣 ungu
    .symbol = 🟣
    .name = ungu
colour-white = ⚪ putih
    .symbol = ⚪
    .name = putih

room-attic = loteng
room-bedroom = kamar tidur
room-nursery = kamar anak
room-library = ruang baca
room-bathroom = kamar mandi
room-kitchen = dapur
room-parlour = ruang tamu
room-hall = lorong
room-pantry = gudang
room-cellar = bawah tanah
room-garden = kebun

gingerbread-prompt-go = Dadumu { $colour }. Pilih satu huruf.
    .risky = Dadumu { $colour }. ⚠️ = bahaya!
gingerbread-prompt-fly = Mau terbang atau diam?
    .risky = Terbang atau diam? ⚠️ = bahaya!
gingerbread-prompt-number = Pilih angka atau ganti halaman.
    .risky = Pilih satu angka. ⚠️ = bahaya!
gingerbread-prompt-finish = Di Finis kamu perlu { $colours }.
gingerbread-stay = Diam saja
gingerbread-key = kunci
    .symbol = 🔑
gingerbread-broom = sapu
    .symbol = 🧹
gingerbread-way-out = ke Finis
    .symbol = →🏁
gingerbread-witch = Penyihir!
    .symbol = 🧙‍♀️
gingerbread-escape = lolos!
    .symbol = 🏁
gingerbread-catch-gretel = tangkap Gretel!
    .symbol = 👧
gingerbread-catch-hansel = tangkap Hansel!
    .symbol = 👦
gingerbread-risky = ⚠️ awas Penyihir
    .symbol = ⚠️
gingerbread-finish = Finis
gingerbread-finish-colours = salah satu warnanya

gingerbread-told-go = { $who } { $wording ->
        [0] berjinjit ke
        [1] melompat ke
        [2] merangkak ke
        [3] lari ke
       *[4] menyelinap ke
    } { $colour }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] menyerbu ke
        [1] berkeliaran ke
        [2] mengendus ke
        [3] tertatih ke
       *[4] terkekeh menuju
    } { $colour }.
gingerbread-told-prowl-past = { $who } cuma melewati { $caught }. Fiuh!
gingerbread-told-prowl-near = { $who } nyaris menangkap { $caught }!
gingerbread-told-past-witch = { $who } diam-diam melewati Penyihir!
gingerbread-told-near-witch = { $who } berhenti di sebelah Penyihir. Sst!
gingerbread-told-near-key = { $who } tinggal selangkah dari kunci.
gingerbread-told-go-door = { $who } selangkah lagi sampai Finis!
gingerbread-told-wait-door = { $who } dapat { $colour }, Finis masih tertutup.
gingerbread-told-wait = { $who } dapat { $colour } dan tak bisa jalan.
gingerbread-told-go-key = { $who } dapat kunci! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = { $who } dapat kunci 🔑 dan sapu! 🧹 { gingerbread-key-count }
gingerbread-told-broom = { $who } dapat sapu! 🧹
gingerbread-told-fly = { $who } melesat naik sapu.
gingerbread-told-fly-key = { $who } terbang ke kunci! 🔑 { gingerbread-key-count }
gingerbread-told-stay = { $who } tak naik sapu.
gingerbread-told-catch = Hap! { $who } menangkap { $caught }!
gingerbread-told-blunder = { $who } dapat { $colour }, menabrak Penyihir, dan tertangkap!
gingerbread-told-back = { $who } kembali ke { $start ->
        [other] petak awal satunya
       *[own] petak awal
    }{ $keys ->
        [0] {""}
       *[other] , kuncinya aman
    }. Sekali lagi ada yang kena, tamat.
gingerbread-told-second-catch = { $count ->
        [1] Itu tangkapan kedua.
       *[other] Itu dihitung dua tangkapan.
    }
gingerbread-told-escape = { $who } dapat { $colour } dan lolos dari rumah! 🎉
gingerbread-key-count = { $keys ->
        [3] Lengkap!
       *[other] { $keys }/3.
    }

gingerbread-text-on = { $who } ada di petak { $field }.
gingerbread-text-caught = { $who } sudah tertangkap.
gingerbread-text-escaped = { $who } sudah lolos.
gingerbread-text-keys = { $count ->
        [0] Ketiga kuncinya sudah lengkap.
       *[other] Masih perlu kunci di { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] Penyihir perlu dua tangkapan. Anak yang pertama tertangkap kembali ke petak awal.
       *[end] Penyihir perlu satu tangkapan lagi, lalu permainan selesai.
    }
gingerbread-text-back = { $who } tertangkap di sana, lalu kembali ke { $field }.
gingerbread-text-brooms = Sapu: { $fields }.
gingerbread-text-finish = Finis ada di balik petak { $door }; warnanya { $colours }.
gingerbread-text-last = Langkah terakhir: { $who } dari { $origin } ke { $target }.
gingerbread-map = Tiap petak, dan petak di sebelahnya. Tanda bintang berarti melawan arah panah, dan hanya Penyihir yang boleh lewat situ.

gingerbread-why-escape = itu jalan keluar dari rumah
gingerbread-why-catch = kamu menangkap satu anak
gingerbread-why-send-back = kamu menangkap satu anak, lalu tinggal perlu satu tangkapan lagi
gingerbread-why-key = di sana ada kunci yang kamu cari
gingerbread-why-broom = dari sana kamu bisa terbang
gingerbread-why-way-out = kamu jadi makin dekat ke Finis
gingerbread-why-risk = itu peluang terbaikmu, walau { $rolls } dari { $faces } sisi dadu bisa membawa Penyihir ke sana
gingerbread-why-safe = apa pun dadunya, Penyihir tidak bisa ke sana
gingerbread-why-threat = dengan { $rolls } dari { $faces } sisi dadu, { $seat } tidak bisa lepas dari jangkauanmu
gingerbread-why-guard = itu dekat dengan tempat yang harus didatangi anak
gingerbread-why-only = cuma itu langkah yang ada
gingerbread-why-best = dengan begitu peluang menangmu paling besar

gingerbread-key-0 = kunci emas
gingerbread-key-1 = kunci perak
gingerbread-key-2 = kunci tembaga

gingerbread-out = { $who } sudah ditangkap Penyihir.
gingerbread-sum-flights = { $count } kali naik sapu
gingerbread-sum-keys = dapat { $found ->
        [1] { $key }
        [2] dua kunci
       *[3] ketiga kunci
    } 🔑{ $score ->
        [own] {" "}(total { $count }/3)
        [shared] {" "}({ $count }/3 berdua)
       *[none] {""}
    }
gingerbread-sum-catch = menangkap { $caught }
gingerbread-sum-blunder = menabrak Penyihir dan tertangkap
gingerbread-sum-catch-back = memulangkan { $caught } ke awal
gingerbread-sum-blunder-back = menabrak Penyihir dan balik ke awal
gingerbread-sum-catch-again = menangkap { $caught } lagi
gingerbread-sum-blunder-again = menabrak Penyihir dan tertangkap lagi
gingerbread-sum-escape = lolos 🎉

gingerbread-highlight-comeback = Pantang menyerah: { $who } sempat kembali ke awal, tapi tetap lolos.
gingerbread-highlight-escape = Nyaris saja: { $who } menghindar saat Penyihir tinggal { $count } petak lagi.
gingerbread-highlight-keys = Sayang sekali: { $who } sudah punya { $count ->
        [3] ketiga kunci.
       *[other] { $count } dari 3 kunci.
    }
gingerbread-highlight-heels = Di lemparan terakhir, Penyihir tinggal { $count } petak lagi.
gingerbread-highlight-length = Semua selesai dalam { $count } giliran.

gingerbread-race = Rumah baru, dadunya sama untuk semua. Ambil tiga kunci lalu kabur dengan giliran sesedikit mungkin. Ada tiga kesempatan.
    .turn = 👣
