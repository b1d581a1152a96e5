### Yang dikatakan adaptor sendiri.

card-is-there = Itu sudah terbuka: lihat pesan terbaru di sini.
use-the-comments = Mainnya di kolom komentar, bukan di channel-nya. Ketik perintah di komentar postingan mana saja. Untuk itu, aku harus ada di grup diskusi channel ini.
