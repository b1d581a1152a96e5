### Main duluan, komputer pengganti, dan langkah terakhir.

button-ahead = ⏩ Main duluan
    .short = ⏩ Duluan
button-stand-in = 🤖 Gantikan aku
button-no-stand-in = Aku main sendiri
button-ahead-back = ↩ Ubah
button-ahead-done = Ke permainan
button-roll = 🎲 Lempar dadu

## Di papan meja

ahead-offer = { $who }, mau pergi? Main duluan saja.
ahead-moved = { $who } sudah main duluan.
ahead-stood-in = Komputer menggantikan { $who }.
turn-winning = { $who }, ayo, kamu bisa menang!
prompt-die = { $role ->
        [witch] Lempar dadu, siapa tahu mangsamu kena!
       *[other] Itu pintunya! Lempar dadu biar terbuka.
    }
prompt-last-step = Ayo, jalan sendiri! Kutunggu empat jam.
prompt-fell-witch = Penyihir terlalu dekat. Pilih lagi, ya.
prompt-fell-prey = Ada yang bisa kamu tangkap. Pilih lagi!
prompt-fell-astray = Mangsamu lari ke arah lain. Pilih lagi.
prompt-fell-moved = { $game ->
        [gingerbread] Kamu kembali ke awal. Pilih lagi, ya.
       *[rally] Karpetmu sudah bergeser. Pilih lagi, ya.
    }
prompt-fell-blocked = Langkah pilihanmu tadi sudah tak bisa.
prompt-fell-gift = Pilihanmu tadi bisa membuat lawan menang.

## Dalam cerita

by-moving-ahead = main duluan
by-stand-in = diganti komputer
partly-by-stand-in = { $count }× diganti komputer
news-fell-witch = Penyihir terlalu dekat, jadi { $role } ganti arah.
news-fell-prey = Ada yang mendekat, jadi { $role } langsung menyergap.
news-fell-astray = Mangsanya lari ke arah lain, jadi { $role } ganti arah.
news-fell-moved = { $role } { $game ->
        [gingerbread] kembali ke awal
       *[rally] terdorong atau jatuh
    }, jadi komputer ambil alih.
news-fell-blocked = Jalan pilihan { $role } tertutup, jadi komputer ambil alih.
news-fell-gift = { $role } hampir membuat lawan menang, jadi komputer ambil alih.
news-fell-later = Keadaan berubah, jadi komputer meneruskan giliran { $role }.
news-waited = Empat jam kutunggu { $who }, lalu langkahnya kujalankan.

## Di papan pribadi

ahead-title = { $who }: main duluan, { $turn } dari { $turns }
ahead-title-live = { $who }, sekarang giliranmu!
ahead-title-done = { $who } sudah main duluan
ahead-binding = Mainkan giliran berikutnya selagi yang lain diam. Pilihan tak bisa diubah. Berhenti kapan saja.
ahead-changeable = Mainkan giliran berikutnya selagi yang lain diam. Berhenti kapan saja.
ahead-full = Sudah empat giliran. Kalau ada yang digagalkan lawan, komputer memilih untukmu. Nanti kupanggil kalau perlu.
ahead-win = Selangkah lagi bisa menang! Nanti kupanggil biar kamu jalan sendiri. Kalau keburu digagalkan, komputer meneruskan untukmu.
ahead-blocked = Ada yang berubah di jalanmu, jadi kamu belum bisa main duluan lagi.
ahead-imagined = Kalau lancar: { $told }
ahead-forced = Tak ada pilihan lain: { $told }
ahead-up-to-date = Ini papanmu yang terbaru.
stand-in-rest = { $role }: langkahmu tetap, sisanya dimainkan komputer sampai empat giliran.
stand-in-gone = Sekarang kamu main sendiri lagi.
ahead-cut = Jalur karpetmu berubah. Pilih lagi langkahmu, ya.
ahead-private = Main duluan di chat pribadi kita, biar yang lain tak lihat.

stand-in-which = Siapa yang mau digantikan komputer?
stand-in-begins = { $role }: empat giliran berikutnya dimainkan komputer. Nanti kupanggil kalau perlu.

ahead-off = Di meja ini semua menunggu giliran.
ahead-out = Giliranmu sudah habis, tapi kamu bisa menyemangati yang lain.
ahead-not-yours = Itu untuk kursi orang lain. Untuk kursimu, tekan ⏩ di bawah papan.
ahead-no-seat = Hanya yang ikut main yang bisa main duluan.
ahead-last-step = Langkah ini kamu jalankan sendiri. Tombolnya di bawah papan.
skip-last-step = Langkah ini bisa membawa kemenangan, jadi pemainnya ditunggu empat jam.
undo-answered-ahead = Langkah itu sudah dibalas, jadi tidak bisa diralat.
undo-roll-seen = Kamu sudah melihat dadu berikutnya, jadi langkah itu tidak bisa diralat.
