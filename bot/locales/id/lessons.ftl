### Disampaikan sekali, saat pertama kali bertemu. Masing-masing muat satu baris di HP.

gingerbread-lesson-broom = Sapu 🧹 terbang jauh, bisa ke kunci!
gingerbread-lesson-risk = Di petak ⚠️, Penyihir bisa menangkapmu.
rally-lesson-pocket = Berhenti di pusaran 🌀, kamu jatuh.
rally-lesson-push = Karpet yang kamu tabrak 💥 terdorong.
