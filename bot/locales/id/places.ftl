### Tempat bermain: izin yang kurang, thread, admin, dan penonton.

## ID ini disimpan di basis data, jadi tetap. Telegram menampilkan paling banyak 200 karakter.

lack-rights = Aku gagal mengirim pesan di grup karena tidak punya izin. Begitu admin mengizinkan, permainan lanjut sendiri.
lack-topic-closed = Aku gagal mengirim pesan karena topik permainannya ditutup. Begitu admin membukanya lagi, permainan lanjut sendiri.
lack-access = Discord melarangku mengirim pesan di sini. Admin bisa memberiku izin View Channel dan Send Messages, atau memasukkanku ke thread kalau thread-nya privat. Aku akan terus mencoba.
lack-membership = Perintahku ada di server ini, tapi aku bukan anggota, jadi tidak bisa mengirim papan. Admin bisa menambahkanku lewat tautan undangan pemilikku, yang memuat scope “bot”.
lack-connect = Untuk mengirim pesan di chat channel suara, aku perlu izin Connect. Admin bisa memberikannya, atau kalian bisa main di channel teks.
lack-thread-locked = Thread ini dikunci, jadi aku tidak bisa mengirim pesan. Moderator bisa membukanya.
lack-thread-private = Thread ini privat dan aku belum masuk, jadi tidak bisa mengirim papan. Sebut aku di sini dengan @ biar aku masuk, lalu coba lagi.
lack-create-threads = Meja channel ini terpakai. Untuk membuka mejamu di thread, aku perlu izin Create Public Threads dari admin. Atau buat thread sendiri, lalu ketik “{ $command } new” di sana.
lack-send-in-threads = Meja channel ini terpakai. Untuk membuka mejamu di thread, aku perlu izin Send Messages in Threads dari admin.

## Thread

thread-offer = Ada permainan di channel ini yang menunggu pemain. Tekan Ikut di papannya, atau buka mejamu sendiri di thread.
thread-opened = Meja channel ini terpakai, jadi kubukakan meja untukmu di thread.
thread-exists = Kamu sudah punya meja di thread.
thread-failed = Meja channel ini terpakai, dan aku gagal membuka thread untukmu. Coba sebentar lagi, ya.
thread-waiting = { $who } sedang menunggu teman main di thread. Mau ikut?
thread-seated = Kamu sudah ikut! Kamu jadi { $role }.
thread-too-late = Meja itu sudah tidak menunggu pemain, tapi kamu bisa buka meja sendiri.
button-sit = Ikut main
button-own-table = Buka meja sendiri
button-to-thread = Ke mejamu

## Admin

admins-only = Itu hanya untuk admin.
settings-admins-only = Hanya admin yang bisa mengubah pengaturan chat ini. Pengingat dan panggilanmu tetap bisa kamu atur sendiri.
button-admins = Yang boleh ubah…
ask-admins = Siapa yang boleh mengubah pengaturan chat ini?
choice-admins = { $on ->
        [1] Admin
       *[0] Semua
    }
button-skip = Lewati giliran
button-free-seat = Kosongkan: { $role } ({ $name })
news-skipped = Admin meminta komputer memainkan giliran { $who }.
news-seat-freed = Admin mengosongkan kursi { $role }. Siapa saja boleh mengisinya.

stats-whole = { $kind ->
        [group] Seluruh grup
       *[server] Seluruh server
    }
button-stats-here = Chat ini saja

## Penonton

board-shown-lately = Papannya baru kukirim beberapa menit lalu, dan belum berubah.
board-sent-privately = Papannya sudah kukirim ke chat pribadi kita.
board-needs-private = Kamu sedang menonton, jadi papanmu kukirim lewat chat pribadi. Buka chat pribadi kita dan tekan Mulai, lalu minta lagi di sini.

upload-not-served = File itu gagal kuambil: bot ini memakai server Telegram sendiri, yang tidak meneruskan file. Dikirim ulang pun sama saja. Pemilik bot bisa melihat solusinya di log.
