### `new` yang menyebut seseorang.

challenge = 🎯 { $name }, ada tantangan dari { $who }! Tekan Ikut untuk main. Kursimu kusimpan selama { $hours } jam{ $nights ->
        [yes] , malam tidak dihitung
       *[no] {""}
    }.
challenge-elsewhere = 🎯 Satu kursi disimpan untuk seseorang di chat lain.
challenge-lapsed = Mungkin lain kali! Kursi yang tadi kusimpan sekarang boleh diisi siapa saja.

challenge-at-night = Kursinya kusimpan. Sudah malam, jadi dia baru kupanggil pagi nanti.
challenge-enough = Kursinya kusimpan, tapi kali ini dia tidak kupanggil: panggilan hari ini sudah cukup.
challenge-stands = Kursinya sudah kusimpan. Kamu bisa menunggu, atau tekan Mulai untuk main tanpa dia.
challenge-self = Masa menantang diri sendiri? Sebut orang lain, atau kirim “{ $command } new” untuk melawan komputer.
challenge-bot = Bot tidak bisa ditantang. Untuk melawan komputer, kirim “{ $command } new” lalu tekan Mulai.
challenge-in-private = Di sini cuma ada kita berdua. Tantang dia di grup kalian, atau kirim “{ $command } new” lalu “{ $command } invite”, dan berikan kodenya ke dia.
challenge-outside = Dia tidak bisa melihat channel ini. Tantang dia di channel yang ada kalian berdua.
challenge-join-first = Di sini sudah ada permainan yang menunggu pemain. Tekan Ikut di papannya dulu.
challenge-seated = Dia sudah duduk di meja ini. Tekan Mulai kalau sudah siap.
challenge-no-seat = Semua kursi sudah terisi, jadi tidak ada yang bisa kusimpan untuknya.
challenge-other = Aku sedang menyimpan kursi untuk orang lain di sini, dan hanya bisa satu saja.
challenge-seat-kept = Kursi terakhir kusimpan untuk yang sedang ditantang. Kalau dia tidak datang, boleh buat kamu.
challenge-wait = Kita masih menunggu satu pemain lagi. Hanya penantangnya yang boleh mulai tanpa dia.
