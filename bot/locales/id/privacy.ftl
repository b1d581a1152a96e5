### Apa yang disimpan, dan cara dilupakan.

privacy =
    Aku berjalan di komputer pengelolaku sendiri, dan hanya berhubungan dengan aplikasi chat tempatku bermain.

    Saat kamu main, ikut lomba, atau mengirimiku pesan pribadi, aku menyimpan ID-mu, namamu di tiap grup, permainan, hasil, dan pengaturanmu, serta aturan mana yang sudah kujelaskan kepadamu. Anak yang main di HP-mu disimpan dengan nama yang kamu ketik, beserta tingkat bantuannya. Kalau ada yang menantangmu, ID dan namamu kusimpan selama kursimu kusimpan. Aku tidak menyimpan pesan. Nama ditampilkan di tempat nama itu diberikan, dan di chat yang berbagi meja dengannya.

    Akun hanya untuk yang sudah cukup umur. Anak kecil main di HP orang tuanya.

    “{ $command } forget” menghapus datamu dan data anak-anakmu; tambahkan nama anak untuk menghapus datanya saja. Datamu hilang dari cadanganku dalam { $backups } hari. Data grup dihapus { $kept } hari setelah aku dikeluarkan dari grup itu.
privacy-contact = Ada pertanyaan atau masalah? Pengelolaku: { $contact }
privacy-no-contact = Pengelolaku tidak meninggalkan kontak. Orang yang menambahkanku ke chat-mu pasti tahu siapa dia.

ask-forget = { $name }, kamu mau kulupakan? Nama, ID, hasil, lomba, dan pengaturan pribadimu akan kuhapus di semua chat. Kursimu jadi kosong. Ini tidak bisa dibatalkan.
forget-children = Semua yang main di HP-mu juga akan kulupakan: { $names }. Untuk menghapus satu saja, tambahkan namanya setelah “{ $command } forget”.
forget-some = { $count } pemain
forget-others = { $count } lainnya
forget-bar = Kalau admin pernah mengeluarkanmu dari lomba, tanda yang dibuat dari ID-mu tetap disimpan di sana, supaya keputusan itu tetap berlaku.
ask-forget-child = Mau kulupakan { $name }? Nama, hasil, dan lombanya akan kuhapus di semua chat. Kalau { $name } sedang main, kursinya beralih ke kamu. Ini tidak bisa dibatalkan.
forget-stays = Nama itu dihapus dari kartu-kartuku yang masih aktif, tapi pesan lain tetap ada. Dari cadanganku, nama itu hilang dalam { $days } hari.
forget-whom = Tidak ada yang bernama “{ $name }” di HP-mu, jadi tidak ada yang dihapus. Kalau kamu sendiri yang mau dilupakan, kirim “{ $command } forget” tanpa nama.
button-forget = Ya, lupakan aku
button-forget-child = Ya, lupakan
nothing-stored = Aku tidak menyimpan apa pun tentangmu, baik nama maupun ID.
forgotten = Beres. Nama dan ID-mu sudah kuhapus.
forgotten-child = Beres. Nama itu dan hasilnya sudah kuhapus.
child-forgotten = Pemain itu sudah dilupakan.
