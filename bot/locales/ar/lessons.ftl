### Said once, when a person first meets a thing. Each fits one line of a phone.

gingerbread-lesson-broom = المكنسة 🧹 تطير بك حتى إلى مفتاح!
gingerbread-lesson-risk = إن وقفت على ⚠️ فقد تمسك بك الساحرة.
rally-lesson-pocket = إن وقفت في مطب هوائي 🌀 سقط بساطك.
rally-lesson-push = البساط يدفع 💥 كل بساط في طريقه.
