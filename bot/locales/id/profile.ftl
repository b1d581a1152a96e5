# Profil bot. Telegram membatasi yang pertama 120 karakter, dan Discord membatasi yang kedua 400.

profile-about = Permainan papan keluarga di chat-mu: Rumah Kue Jahe dan Rally Fally. Mainkan giliranmu kapan pun sempat.
profile-description =
    Dua permainan papan untuk sekeluarga. Aku melempar dadu, menggambar papan, dan memanggil yang dapat giliran.

    🏠 /gingerbread: cari tiga kunci dan kabur dari Penyihir.
    🌙 /rally: adu cepat berburu harta naik karpet terbang.

    Tambahkan aku ke grup keluarga, atau main melawan komputer.
