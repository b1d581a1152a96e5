### Salam, bantuan, perintah, dan aturan.

hello = Halo! Aku bawa permainan papan yang bisa dimainkan sekeluarga di sini, satu giliran kapan pun sempat. Main, yuk?
no-table = Sekarang tidak ada yang main { $title } di sini. Main, yuk?
help = Aku bawa dua permainan papan keluarga ke chat ini: { $commands }. Pilih satu di bawah, lalu mainkan giliranmu kapan pun sempat. Aku yang melempar dadu dan memanggilmu kalau sudah giliranmu.
button-more-commands = Perintah lain

command-new = mulai permainan
command-today = lomba hari ini, bisa dimainkan kapan saja
command-board = tampilkan papan lagi
command-ahead = mainkan giliran berikutnya sekarang, sebelum pergi
command-rules = cara bermain
command-help = aku bisa apa saja
command-name = beri nama kursi, kalau main bareng di satu HP
command-seat = serahkan kursimu ke orang lain atau komputer
command-undo = minta meralat langkah terakhirmu
command-skip = minta komputer menggantikan yang sedang pergi
command-resign = menyerah dan keluar dari permainan
command-end = akhiri permainan untuk semua
command-text = ubah papan jadi teks, atau jadi gambar lagi
command-games = permainan yang menunggumu
command-stats = siapa menang berapa kali
command-export = file catatan permainan terakhir
command-invite = buat kode untuk main dengan chat lain
command-join = pakai kode dari chat lain
command-unlink = putuskan sambungan dengan chat lain
command-settings = pengingat, jam tenang, dan bahasa
command-language = ganti bahasa
command-zone = atur zona waktu
command-calls = dipanggil lewat chat pribadi saat giliranmu
command-mute = matikan atau nyalakan pengingatmu
command-forget = hapus datamu, atau data anak di HP-mu, dari bot ini
command-privacy = apa yang kusimpan, dan siapa pengelolaku

argument-forget = Nama, untuk menghapus satu orang saja yang main di HP-mu (opsional)
argument-new = File papan buatanmu sendiri (opsional)
argument-opponent = Orang yang mau ditantang: dia kupanggil dan kursinya kusimpan (opsional)
argument-today = Nama, untuk orang lain di HP ini (opsional)
argument-name = Nama, atau peran lalu nama
argument-join = Kode dari chat lain, atau kursi di sini
argument-zone = Kota, jam di tempatmu, atau selisih waktu: Surabaya, 14:35, UTC+7

legend-alt = Benda-benda di papan, dengan nomor seperti di teks.

gingerbread-rules =
    Gretel ① dan Hansel ② mau kabur; Penyihir ③ mengejar mereka. Satu anak pun cukup untuk main.

    Aku melempar dadu warna ⑨. Jalanlah ke petak terdekat berwarna itu, ke arah mana saja: tekan hurufnya ⑧. Hanya petak tempatmu berhenti yang dihitung. ⚠️ atau angka bergaris berarti Penyihir bisa ke sana di giliran berikutnya.

    Anak perlu ketiga kunci ④, baru jalan ke Finis ⑦ terbuka; di sana, dapatkan { $colours } untuk lolos. Anak ikut arah panah ⑥, dan menunggu kalau tak ada jalan. Penyihir bebas dua arah.

    Kalau berhenti di sapu ⑤, kamu boleh terbang ke hampir semua petak, juga ke kunci.

    Anak yang sepetak dengan Penyihir tertangkap, siapa pun yang jalan. Penyihir menang kalau semua anak tertangkap; anak-anak menang kalau satu lolos. Dengan “Kena: ke awal”, yang pertama tertangkap kembali ke awal; tangkapan kedua mengakhiri permainan. Jaring menunjukkan tangkapan yang masih kurang, dan ↩ menandai yang kembali.

rally-rules =
    Terbangkan karpetmu ① ke istana-istana ② sesuai urutan di kartu hartamu ⑤. Yang pertama mengumpulkan semua hartanya jadi pemenang.

    Kamu punya lima kartu terbang ④. Tiap kartu bisa diputar ke empat arah. Huruf-huruf ⑥ menunjukkan ke mana kamu bisa terbang, jadi tinggal pilih mau mendarat di mana. Kartu yang sudah dipakai ditutup sampai kelimanya habis.

    Kalau kamu menabrak karpet lain, karpet itu ikut terdorong. Tidak ada karpet yang boleh keluar dari langit. Kalau sama sekali tidak bisa terbang, kamu membuang satu kartu.

    Di beberapa petak ada pusaran angin tersembunyi ③. Kalau cuma lewat, aman. Tapi karpet yang berhenti di situ akan jatuh sampai ke petak biasa atau tertahan karpet lain.

    Berhentilah di istana tujuanmu untuk mengambil hartanya. Mau karena terbang, jatuh, atau terdorong, semua dihitung.
