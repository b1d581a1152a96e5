### Perintah seperti yang diketik orang.

which-game = Permainan yang mana?
no-tables = Sekarang tidak ada yang main di sini. Main, yuk?
ask-again = Itu sudah lama, dan tidak kusimpan lagi. Kirim ulang, ya.
unknown-short-command = Aku tidak mengerti “{ $word }”. Ketik /help untuk melihat aku bisa apa.

button-add-to-group = Tambahkan ke grup Telegram
button-copy = Salin perintah
code-shape = Sepertinya itu bukan kode. Kode terdiri dari delapan huruf dan angka, seperti ABCD-2345, tanpa 0, 1, I, L, atau O.
join-which = Kamu mau kursi yang mana? Kalau punya kode dari chat lain, kirim seperti ini: “{ $command } join ABCD-2345”.

zone-which = Ada beberapa zona waktu yang cocok. Mana yang jamnya sama denganmu?
zone-set-by-clock = Zona waktu: { $zone }. Kalau jam di tempatmu maju-mundur menurut musim, sebutkan kotamu saja.

file-offer = Itu papan untuk { $title }. Mau main di papan itu?
file-offer-named = Itu “{ $name }”, papan untuk { $title }. Mau main di papan itu?
button-play-on-it = Main di papan ini
file-no-board = File itu bukan papan.
file-is-picture = Itu gambar, dan tidak bisa kujadikan papan: papan buatan sendiri harus berupa file teks. Mau main di papanku saja?
option-own-board-unnamed = Papan: buatanmu.

## Yang bisa diketik orang, dipisah koma. Kata dari semua bahasa berlaku di semua chat.
## Huruf besar-kecil, aksen, spasi, dan tanda baca tidak berpengaruh.

typed-polite = tolong, mohon, terima kasih, makasih, yuk
typed-with = dengan, sama, bersama, bareng, lawan, melawan
typed-filler = ayo, mari, aku, saya, kita, mau, ingin, permainan, lihat, tampilkan, atur, ganti, ubah, sekarang, lagi, saja, aja, langkah, giliran, terakhir, ini
typed-whole-game = permainan, permainannya, ini, sekarang, saja, aja
typed-as = sebagai, jadi, adalah, untuk, buat
# Di sekitar nama, dan bukan bagian darinya.
# Kata yang membuat nama berubah akhiran. Bahasa Indonesia tidak punya.
typed-declining = {""}
typed-race = lomba, lombaku, balapan, permainan, main, mulai, baru, sekarang, lagi, hari ini, harian, kartu, papan, hasil, peringkat, skor, statistik, bantuan, besok, kemarin, dengan, anakku, anak saya
typed-me = aku, saya, diriku
typed-and = dan

typed-gingerbread = rumah kue, kue jahe, rumah permen, rumah roti jahe
typed-rally = reli, reli fali, karpet terbang

typed-new = baru, main, bermain, main lagi, permainan baru
typed-start = mulai, mulai main
typed-today = hari ini, lomba, lomba hari ini, lomba harian, balapan
typed-board = papan, peta
typed-ahead = duluan, main duluan, jalan duluan, rencana
typed-rules = aturan, peraturan, cara main, cara bermain
typed-name = nama, beri nama, ganti nama
typed-seat = kursi, tempat duduk
typed-undo = ralat, urungkan, batalkan langkah, salah tekan, salah pencet
typed-skip = lewati, lewati giliran
typed-resign = menyerah, nyerah, mengundurkan diri, keluar dari permainan
typed-end = akhiri, akhiri permainan, hentikan permainan, batalkan permainan
typed-text = teks, papan teks, gambar, papan gambar
typed-games = permainanku, permainan saya, daftar permainan
typed-stats = statistik, skor
typed-export = ekspor, catatan
typed-invite = undang, undangan, bagikan
typed-join = ikut, ikut main, gabung, bergabung, kode
typed-unlink = putuskan, putuskan sambungan
typed-settings = pengaturan, setelan, pilihan
typed-language = bahasa
typed-zone = zona, zona waktu, waktu, kota
typed-calls = panggil aku, panggil saya, panggilan, japri
typed-mute = bisukan, matikan pengingat, jangan ingatkan
typed-forget = lupakan aku, lupakan saya, hapus dataku, hapus data saya
typed-privacy = privasi, kebijakan privasi
typed-help = bantuan, perintah, daftar perintah

typed-role-gretel = Grethel
typed-role-hansel = Hensel
typed-role-witch = nenek sihir, si penyihir, tukang sihir
typed-role-red = si merah, karpet merah
typed-role-blue = si biru, karpet biru
typed-role-green = si hijau, karpet hijau
typed-role-yellow = si kuning, karpet kuning
