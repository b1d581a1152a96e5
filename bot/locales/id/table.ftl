### Papan dan tombolnya, untuk semua permainan.

computer = komputer
level-gentle = santai
level-clever = pintar
level-fierce = tangguh
nameless = seorang pemain

turn-yours = { $who }, giliranmu!
turn-reminder = { $who }, masih giliranmu, lho.
turn-thinking = { $who } berpikir…
turn-free = Giliran { $who }, tapi kursinya kosong. Siapa mau isi?
# Kursi dalam cerita: $role, atau nama $short kalau sama enaknya dibaca.
story-role = { $role }
story-cut = …
# Cakupan cerita yang diringkas. Yang dihitung giliran semua kursi.
sum-whole-game = Selama permainan:
sum-latest = { $count ->
        [1] Giliran terakhir:
       *[other] { $count } giliran terakhir:
    }
sum-stretch = { $count ->
        [1] Giliran itu:
       *[other] { $count } giliran itu:
    }
elsewhere = Tempat lain…
hint = Coba “{ $move }”: { $why }.
hint-page = Tombolnya sekarang ada di bawah papan.
lacks-files = Aku tidak boleh mengirim gambar di sini, jadi ini papan teks. Admin bisa mengizinkanku melampirkan file dan foto.

news-seat-taken = { $who } ikut main.
news-seat-open = Kursi { $role } kosong. Siapa saja boleh mengisinya.
news-seat-computer = Sekarang komputer jadi { $role }.
news-covered = { $who } sedang pergi, jadi yang lain minta komputer jalan sekali.
news-taken-back = { $who } meralat langkah terakhir.
news-playing-on = Ada yang belum mau berhenti, jadi kita lanjut.
news-move-stands = Langkahnya tetap.

ask-undo = { $asker } salah tekan dan mau meralat langkahnya. { $judge }, boleh?
ask-end = { $agreed } mau mengakhiri permainan. { $waiting }, setuju?
ask-left-alone = { $who }, sudah tidak ada lawan. Mau langsung menang, atau lanjut melawan komputer?
ask-empty-seat = { $who }, permainan menunggu sampai kursi itu diisi orang lain atau komputer.
ask-offered = { $name } mau menyerahkan kursi { $role } ke orang lain.

ended-won = { $who } menang!
ended-drawn = Hasilnya seri!
ended-resigned = Pihak lawan sudah keluar dari permainan.
ended-thanks = Terima kasih sudah main, { $who }!
series = Setelah { $games } permainan: { $score }.
ended-agreed = Para pemain sudah mengakhiri permainan ini.
ended-admin = Admin sudah mengakhiri permainan ini.
ended-idle = Sudah tidak ada yang main, jadi permainan ini diakhiri.
ended-expired = Tidak ada yang memulai permainan ini, jadi sudah kubereskan.
ended-stalled = Permainan ini berputar-putar terus, jadi hasilnya seri.
ended-broken = Permainan ini tidak bisa lanjut, jadi diakhiri.
replay-caption = Tayangan ulang seluruh permainan.
replay-shortened = Mainnya lama, jadi beberapa langkah tidak ditayangkan.
export-caption = Catatan permainan terakhirmu yang sudah selesai. Bisa dibaca dengan “gingerbread replay”.
last-game = Permainan { $title } terakhirmu juga bisa dimainkan lagi, atau ditonton ulang.

button-new = Main { $title }
button-join = Ikut jadi { $role }
button-computer = Komputer…
button-to-computer = Komputer jadi { $role }
button-back = ‹ Balik
button-hint = 💡 Saran
button-more = Menu…
button-rematch = Main lagi
button-replay = 🎬 Tonton
button-undo = Ralat
button-undo-yes = Boleh ralat
button-undo-no = Jangan ralat
button-end = Akhiri
button-end-yes = Ya, akhiri
button-end-no = Lanjut
button-take-win = 🏆 Menang saja
button-against-computer = Lawan komputer
button-cover = Mainkan gilirannya
button-rules = Aturan
button-text = Papan teks
button-picture = Papan gambar
button-map = Peta teks
button-next-page = Hal. { $page } dari { $pages } ›
button-seats = Kursi
button-settings = Pengaturan
button-resign = Menyerah
button-resign-role = Menyerah: { $role }
button-offer = Serahkan { $role }
button-keep = Tetap jadi { $role }
button-close = Tutup
button-cancel = Batal

more = { $title }: mau pilih yang mana?
seats = Serahkan kursimu ke orang lain (kamu tetap main sampai dia duduk), berikan kursi ke komputer, atau ambil alih kursi.
seats-none = Sekarang belum ada kursi untukmu. Pemain lain bisa menyerahkan kursinya.
levels = Komputernya mau sejago apa? Yang santai suka salah; yang pintar bikin kamu berpikir; yang tangguh hampir tak pernah salah.
ask-resign = { $name }, kamu mau keluar dari permainan? Kursimu nanti boleh diisi orang lain.
ask-end-sure = Akhiri permainan ini tanpa pemenang? Pemain lain harus setuju dulu.
ask-end-now = Akhiri permainan ini sekarang, tanpa pemenang? Ini tidak bisa dibatalkan.
ask-end-here = Keluarkan chat ini dari permainan? Kursinya jadi kosong, dan mejanya tetap ada di chat lain.

sum-line = { $who }: { $what }.
sum-turns = { $count } giliran
watch-caption = { $who }, ini yang terjadi sejak kamu terakhir memilih:
watch-caption-onlooker = Langkah-langkah terbaru:
sum-last = Terakhir: { $told }
watch-nothing = Belum ada yang terjadi sejak langkah terakhirmu.
