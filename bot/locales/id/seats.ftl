### Meminta kursi komputer, dan siapa main di HP siapa.

ask-let-in = { $asker } mau jadi { $role }, menggantikan komputer. { $who }, boleh?
button-let-in = ✅ Boleh ikut
button-keep-computer = Lain kali
applicant-asked = Para pemain sudah kutanya. Kalau mereka setuju, kursinya buat kamu.
applicant-waiting = Kita masih menunggu jawaban para pemain.
applicant-other = Ada orang lain yang sedang minta kursi. Tunggu sampai para pemain menjawab, ya.
applicant-turned-down = Kali ini kursinya tetap untuk komputer. Ikut di permainan berikutnya, ya!
news-seat-kept = Komputer tetap jadi { $role }.
games-wait-join = ada yang mau ikut ({ $since })

name-with-carer = { $name } (bersama { $carer })
name-declined = Tulis namanya saja, ya, misalnya “Ayu”.
too-many-children = Sudah ada { $limit } orang yang main di HP-mu. Hapus satu dengan “{ $command } forget Ayu”.
one-name = Namanya satu-satu, ya.
seats-to-take = Kamu mau kursi yang mana? Kalau kursi komputer, kutanya para pemain dulu.
onlooker-may-ask = Kamu sedang menonton. Untuk menggantikan komputer, tekan { $more }, lalu { $seats }.
