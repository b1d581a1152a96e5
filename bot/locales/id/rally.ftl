rally-title = Rally Fally
rally-icon = 🌙

role-red = Merah
    .short = Merah
role-blue = Biru
    .short = Biru
role-green = Hijau
    .short = Hijau
role-yellow = Kuning
    .short = Kuning

treasure-lamp = lampu 🪔
    .name = lampu
    .object = lampu 🪔
    .prize = 🪔 lampu!
    .goal = lampu 🪔
    .sign = 🪔
treasure-ring = cincin 💍
    .name = cincin
    .object = cincin 💍
    .prize = 💍 cincin!
    .goal = cincin 💍
    .sign = 💍
treasure-crown = mahkota 👑
    .name = mahkota
    .object = mahkota 👑
    .prize = 👑 mahkota!
    .goal = mahkota 👑
    .sign = 👑
treasure-pearl = mutiara 🐚
    .name = mutiara
    .object = mutiara 🐚
    .prize = 🐚 mutiara!
    .goal = mutiara 🐚
    .sign = 🐚

rally-prompt-fly = Ayo ke { $goal }. Pilih satu huruf!
rally-prompt-prize = Tekan { $letter }, ambil { $treasure }!
rally-page = Arah lain: { $letters }
rally-prompt-skip = Tak bisa terbang. Buang satu kartu.
rally-skip = ✕ { $card }
rally-pushes = dorong { $pushed }
rally-pocket = pusaran

# Satu penerbangan harus muat satu baris di HP. Variannya dipilih menurut nomor giliran.
rally-told-off = { $who } terbang mencari { $treasure }.
rally-told-closer = { $variant ->
        [0] { $who } melesat menuju { $sign }.
        [1] { $who } makin dekat ke { $sign }.
       *[2] { $who } terus memburu { $sign }.
    }
rally-told-round = { $variant ->
        [0] { $who } ambil jalan memutar.
        [1] { $who } jalan-jalan dulu.
       *[2] { $who } belok dulu.
    }
rally-told-near = { $variant ->
        [0] { $who } sudah di sebelah { $sign }!
        [1] { $who } sepetak lagi sampai { $sign }!
       *[2] { $who } hampir menyentuh { $sign }!
    }
rally-told-past = Ups! { $who } kebablasan melewati { $sign }.
rally-told-wrong-castle = { $who } salah istana. Mana { $sign }?
rally-told-push = { $variant ->
        [0] { $who } menabrak { $pushed }. Bruk!
        [1] Awas! { $who } mendorong { $pushed }.
       *[2] { $who } menyenggol { $pushed }.
    }
rally-told-skip = { $who } terjebak dan membuang kartu.
rally-told-fall = { $who } kena pusaran, jatuh { $cells } petak.
rally-told-drop = Karpet di bawahnya pergi, { $who } jatuh { $cells } petak.
rally-told-perch = { $who } kena pusaran, untung tertahan karpet lain.
rally-told-find = { $variant ->
        [0] { $who } dapat { $treasure }, { $count }/{ $total }!
        [1] { $who } meraih { $treasure }, { $count }/{ $total }!
       *[2] { $who } menyambar { $treasure }, { $count }/{ $total }!
    }
rally-told-lucky-fall = Mujur! { $who } jatuh tepat di { $treasure }, { $count }/{ $total }!
rally-told-gift = { $who } terdorong ke { $treasure }, { $count }/{ $total }!

rally-text-sky = Langit terbentang dari a1 (kiri bawah) sampai { $corner }. Istana: { $castles }.
rally-text-carpet = { $who } ada di { $cell }. Harta: { $count }{ $left ->
        [0] {""}
       *[other] ; masih dicari: { $treasures }
    }. Kartu: { $cards }.
rally-text-pockets = Pusaran yang sudah ketahuan: { $cells }.
rally-text-last = Giliran terakhir: { $moves }.
rally-text-choices = Pilihan:
rally-map = Lingkaran awal: { $starts }. Kartu terbang: { $cards }. Pusaran angin per permainan: { $pockets }.

rally-why-win = kamu langsung menang
rally-why-treasure = kamu dapat { $treasure }
rally-why-later = { $treasure } bisa nanti saja, karena ini yang terbaik untuk seluruh perjalanan
rally-why-next-turn = dari sana, salah satu kartumu bisa sampai ke { $treasure }
rally-why-push = { $seat } jadi terdorong makin jauh dari istananya
rally-why-closer = itu jalan terbaik menuju { $treasure }
rally-why-only = cuma itu langkah yang ada
rally-why-best = dengan begitu peluang menangmu paling besar

rally-sum-pushes = didorong { $count }×
rally-sum-falls = jatuh { $count }×
rally-sum-finds = dapat { $treasures } ({ $count }/{ $total })

rally-highlight-close = Tipis sekali: { $who } tinggal sekali terbang lagi untuk menang.
rally-highlight-comeback = Pantang menyerah: { $who } sempat tertinggal { $count } harta.
rally-highlight-fall = Jatuh terjauh: { $who } merosot { $count } petak.
rally-highlight-pushes = Minggir! { $who } mendorong yang lain { $count } kali.
rally-highlight-length = { $who } { $count ->
        [1] cuma perlu satu giliran.
       *[other] perlu { $count } giliran.
    }

rally-race = Langit baru, pusaran tersembunyinya sama untuk semua. Cari keempat harta sendirian dengan giliran sesedikit mungkin.
    .turn = ☁️
