### Said once, when a person first meets a thing. Each fits one line of a phone.

gingerbread-lesson-broom = A vassoura 🧹 voa longe, até uma chave!
gingerbread-lesson-risk = Se parar no ⚠️, a Bruxa pode te pegar.
rally-lesson-pocket = Parou num buraco de ar 🌀? Você cai.
rally-lesson-push = O tapete empurra 💥 quem está na frente.
