### Yang bisa salah pada file papan atau catatan permainan.

fault-file-too-big = File ini lebih besar dari { $limit } kB.
fault-board-too-big = Tanpa komentar dan spasi pun, papan ini lebih dari { $limit } kB. Pendekkan ID petak, atau kurangi jalurnya.
fault-file-too-deep = Daftar dan tabel di file ini bersarang lebih dari { $limit } tingkat.
fault-file-too-full = Atribut dan nilai di file ini terlalu banyak: batasnya sekitar { $limit }.
fault-file-empty = File ini kosong.
fault-file-encoding = Baris { $line } bukan teks UTF-8 atau UTF-16. Simpan file sebagai UTF-8.
fault-file-not-text = { $kind ->
        [picture] Ini gambar, bukan file teks.
        [document] Ini dokumen atau arsip. Simpan sebagai teks biasa.
       *[other] Ini bukan file teks.
    }
fault-file-is-json = Ini JSON, seperti catatan permainan. Papan harus berupa file TOML.
fault-file-syntax = Baris { $line } bukan { $syntax } yang benar: { $why ->
        [unclosed] ada koma, kurung, atau tanda kutip yang kurang di situ atau tepat di atasnya.
        [invalid] ada atribut atau nilai yang kurang, kata yang perlu tanda kutip seperti "red", atau daftar di atasnya yang belum ditutup.
        [expected] seharusnya ditulis atribut = nilai atau [tabel], dengan daftar dalam kurung siku, dan # sebelum komentar.
        [cannot] atribut atau [tabel] ini sudah ditulis sebelumnya.
        [illegal] ada tanda kutip yang kurang.
        [unescaped] garis miring terbalik di dalam tanda kutip harus ditulis dua kali.
       *[other] cari tanda yang lebih atau kurang di situ dan tepat di atasnya.
    }
fault-file-no-table = File harus berisi satu objek { $syntax } dengan atribut bernama.
fault-key-missing = “{ $where }” belum ada.
fault-key-misspelt = Atribut “{ $where }” tidak dikenal. Maksudmu “{ $likely }”?
fault-key-twice = “{ $where }” ditulis dua kali.
fault-too-few = Isi “{ $where }” terlalu sedikit: perlu { $limit }.
fault-too-many = Isi “{ $where }” terlalu banyak: batasnya { $limit }.
fault-too-long = “{ $where }” berisi “{ $value }”, yang terlalu panjang: { $length } karakter, padahal batasnya { $limit }.
fault-wrong-kind = “{ $where }” harus berupa { $kind ->
        [text] teks dalam tanda kutip.
        [whole] bilangan bulat.
        [number] bilangan biasa.
        [list] daftar dalam kurung siku.
        [table] tabel berisi atribut dan nilai.
       *[other] nilai jenis lain.
    }
fault-unknown-word = “{ $where }” berisi “{ $value }”, padahal pilihannya hanya: { $known }.
fault-listed-twice = “{ $where }” berisi “{ $value }” dua kali.
fault-record-format = Catatan ini berformat “{ $value }”, sedangkan versi ini membaca format { $known }.
fault-step-malformed = Langkah ke-{ $number }, “{ $step }”, bukan langkah permainan ini di papan ini. Yang sah di sini: { $legal }
fault-step-unknown-card = Langkah ke-{ $number }, “{ $step }”, memakai kartu yang tidak dikenal. Yang sah di sini: { $legal }
fault-step-illegal = Langkah ke-{ $number }, “{ $step }”, tidak sah. Yang sah di sini: { $legal }
fault-step-after-end = Langkah ke-{ $number }, “{ $step }”, tidak sah: permainan sudah selesai.
fault-seats-gingerbread = “seats” harus berisi gretel, hansel, atau keduanya, lalu witch.
fault-unknown-field = “{ $where }” menyebut petak “{ $value }”, yang tidak ada di “fields”.
fault-field-reserved = Petak tidak boleh dinamai “{ $field }”: nama itu khusus untuk Finis.
fault-field-id = ID petak “{ $field }” harus terdiri dari 1 sampai { $limit } karakter yang terlihat.
fault-field-far = Koordinat “{ $field }” terlalu besar untuk digambar.
fault-fields-overlap = Gambar “{ $first }” dan “{ $second }” saling menumpuk. Ubah “at” salah satunya.
fault-colour-rare = Warna “{ $colour }” ada di dadu, jadi harus ada di dua petak atau lebih.
fault-start-in-lane = “start.{ $seat }” adalah “{ $field }”, di jalur keluar: dari sana tidak ada kunci yang bisa dicapai.
fault-key-unreachable = Anak tidak bisa mencapai kunci di “{ $key }” dari: { $fields }.
fault-key-in-lane = Kunci di “{ $key }” ada di jalur keluar, dan panahnya membuat anak tidak bisa kembali ke dalam rumah. Pindahkan kuncinya, atau tambahkan jalan balik.
fault-key-in-dead-end = Kunci di “{ $key }” ada di jalan buntu, dan panahnya membuat anak tidak bisa keluar lagi. Pindahkan kuncinya, atau tambahkan jalan balik.
fault-door-unreachable = Anak tidak bisa mencapai pintu “{ $door }” dari: { $fields }.
fault-trap = Ada jebakan tanpa jalan ke kunci maupun ke pintu: { $fields }.
fault-witch-stuck = Penyihir tidak bisa jalan dari “{ $field }” kalau dadunya { $colour }.
fault-sky-size = “size” harus 2 sampai { $limit } kolom dan baris.
fault-unknown-cell = “{ $where }” berisi “{ $value }”, yang bukan petak dari a1 sampai { $last }.
fault-pockets-count = Di papan ini, “pockets” harus dari 0 sampai { $limit }.
fault-card-spelling = Kartu “{ $card }” harus terdiri dari 1 sampai { $limit } langkah U, R, D, dan L.
fault-cards-alike = Kartu “{ $first }” dan “{ $second }” jadi sama kalau diputar.
fault-card-too-long = Kartu “{ $card }” tidak muat di papan.
fault-castle-on-start = Istana { $treasure } berdiri di lingkaran awal { $cell }.
fault-castle-unreachable = Dengan kartu yang ada, istana { $treasure } di { $cell } tidak terjangkau dari sebagian lingkaran awal.
fault-pocket-on-castle = Pusaran { $cell } ada di petak istana.
fault-pocket-on-start = Pusaran { $cell } ada di lingkaran awal.
fault-pocket-at-bottom = Pusaran { $cell } ada di baris paling bawah.
fault-carpets-together = Dua karpet, { $first } dan { $second }, mulai di petak yang sama, { $cell }.
fault-record-rules = Permainan ini memakai aturan versi “{ $value }”, yang tidak dikenal oleh program ini.
