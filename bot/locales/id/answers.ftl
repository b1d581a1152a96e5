### Jawaban pribadi. Telegram menampilkan paling banyak 200 karakter.

done = Beres.
board-coming = Papannya sedang kukirim ke chat.
board-wait = Oke! Chat ini sedang kena batas pesan, jadi papan berikutnya muncul { $seconds } detik lagi.
menu-wait = Sebentar, ya. Tekan lagi setelah { $seconds } detik.
not-saved = Belum tersimpan, coba sebentar lagi. Tidak ada yang berubah.
went-wrong = Aduh, aku sedang ada gangguan. Coba lagi, ya.
not-allowed = Ini bot pribadi, dan tidak main di chat ini. Pemiliknya bisa menambahkan ID { $id } ke daftar.
too-fast = Wah, banyak sekali! Beri aku waktu semenit, ya.
double-tap = Sepertinya tombolnya tertekan dua kali, jadi yang pertama saja yang dihitung. Kalau memang sengaja, tekan lagi.
too-many-tables = Kamu sudah membuka { $limit } permainan. Selesaikan atau akhiri satu dulu, ya.
anonymous = Pesanmu anonim, jadi aku tidak tahu kamu siapa. Pakai tombol, atau kirim dengan namamu sendiri.
cannot-post = Aku tidak boleh mengirim pesan di channel ini. Admin bisa memberiku izin View Channel dan Send Messages di sini (di thread: Send Messages in Threads).
unknown-command = Aku tidak mengerti “{ $word }”. Ketik “{ $command } help” untuk melihat aku bisa apa.
misspelt-command = Aku tidak mengerti “{ $word }”. Maksudmu “{ $command } { $likely }”?

old-board = Itu tombol dari papan lama. Cari pesanku yang terbaru, atau minta dengan “{ $command } board”.
already-moved = Kamu sudah jalan. Papan terbaru ada di bawah.
game-over = Permainan itu sudah selesai. Ketik “{ $command } board” untuk melihat yang sekarang atau mulai yang baru.
game-broken = Maaf, langkah yang tersimpan tidak terbaca, jadi permainan ini tidak bisa lanjut. Siapa saja boleh mengakhirinya dengan “{ $command } end”.
not-your-turn = Sabar, ya. Sekarang giliran { $role }.
onlooker = Kamu sedang menonton, dan sekarang giliran { $role }. Ikut di permainan berikutnya, ya!
join-first = Tekan “{ $join }” dulu biar dapat kursi.
players-only = Itu hanya untuk yang ikut main.
already-started = Permainan ini sudah dimulai.
not-started = Permainan ini belum dimulai.
already-settled = Itu sudah diputuskan.
table-exists = Permainan itu sudah dibuka di chat ini. Ini papannya lagi; untuk mengakhirinya, ketik “{ $command } end”.
table-in-the-way = Permainan itu sudah dibuka di chat ini. Selesaikan dulu, atau ketik “{ $command } end”.
rematch-begun = Permainan berikutnya sudah dimulai.
rematch-blocked = Salah satu chat di meja ini sedang membuka permainan lain. Ketik “{ $command } new” untuk main di sini.
no-finished-game = Belum ada permainan yang selesai di sini.
export-running = Permainan ini masih berjalan. Catatannya bisa kukirim kalau sudah selesai.
replay-coming = Tayangan ulangnya sedang kubuat. Sebentar lagi muncul di chat.
upload-failed = File itu gagal kuambil. Kirim lagi, ya.
upload-too-slow = Papan itu terlalu lama untuk kuperiksa. Coba yang lebih kecil, atau kirim lagi nanti.

seat-yours = Kamu sudah jadi { $role }.
seat-taken = Sudah ada yang jadi { $role }.
seat-not-yours = Bukan kamu yang jadi { $role }.
seat-not-former = Kamu sudah melepas kursi di permainan ini, jadi hanya bisa kembali ke kursi itu.
name-how = Sebutkan siapa yang duduk di situ, misalnya “{ $command } name Ayu” atau “{ $command } name { $example } Ayu”.
named = Sekarang { $name } yang jadi { $role }.

undo-too-late = Hanya langkah terakhirmu sendiri yang bisa diralat. Kalau main dengan orang lain, harus sebelum langkah berikutnya dipilih.
undo-found-secret = Langkah itu, atau langkah sesudahnya, sudah membuka rahasia, jadi tidak bisa diralat.
undo-waiting = Kamu sudah minta. Pemain berikutnya belum menjawab.
undo-not-judge = Biar pemain berikutnya yang memutuskan.
nobody-absent = Kita tidak sedang menunggu pemain lain.
absent-too-soon = Tunggu dia dulu, ya. { $hours } jam lagi kamu boleh minta komputer memainkan gilirannya.
end-waiting = Kamu sudah setuju. Yang lain belum menjawab.
end-not-yours = Hanya pemain atau admin yang bisa mengakhiri permainan ini, kecuali sudah { $days } hari tidak dimainkan.

link-full = Satu meja paling banyak bisa ada di { $limit } chat.
code-how = Tambahkan kode dari chat lain, misalnya “{ $command } join ABCD-2345”. Kalau mau duduk di sini, tekan Ikut di papan.
code-wrong = Kode itu tidak bisa dipakai. Kode hanya sekali pakai dan berlaku sehari. Buat yang baru dengan “{ $command } invite” di chat satunya.
code-guesses = Terlalu banyak kode yang salah. Coba satu jam lagi, ya.
code-same-chat = Meja itu sudah ada di chat ini. Pakai kodenya di chat lain.
not-linked = Permainan ini tidak tersambung ke chat lain.
not-your-card = Pertanyaan itu untuk orang lain.

muted = Aku tidak akan mengirimimu pengingat. Ketik “{ $command } mute” untuk menyalakannya lagi.
unmuted = Pengingatmu sudah menyala lagi.
language-set = Di sini aku pakai bahasa Indonesia, ya.
language-set-own = Pesan yang khusus untukmu akan pakai bahasa Indonesia.
zone-set = Zona waktu: { $zone }. Terima kasih!
zone-unknown = Aku tidak kenal tempat itu. Coba kota besar terdekat, misalnya “{ $command } zone Surabaya”, atau jam di tempatmu, misalnya “{ $command } zone 14:35”.

game-unknown = Permainan itu sudah tidak ada di sini.
posted-already = Itu sudah kukirim ke chat, belum sejam yang lalu.
board-refused = Chat ini menolak pesanku yang biasa, jadi ini tombolnya saja.
too-many-games = Wah, sudah { $limit } permainan dalam sehari! Buka lagi besok, ya.
too-many-uploads = Dalam sehari aku hanya memeriksa { $limit } papan per orang. Kirim yang ini besok, ya.
too-many-boards = Aku hanya menyimpan { $limit } papan per orang, dan jatahmu sudah penuh. Semuanya masih bisa kamu mainkan.
upload-anonymous = Kirim papan dengan namamu sendiri, ya, jangan anonim.
news-undo-lapsed = Permainan sudah lanjut, jadi langkah itu tak bisa diralat lagi.
board-not-yours = Itu papan orang lain.
