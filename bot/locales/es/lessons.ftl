### Said once, when a person first meets a thing. Each fits one line of a phone.

gingerbread-lesson-broom = ¡La escoba 🧹 vuela incluso a una llave!
gingerbread-lesson-risk = En ⚠️ la Bruja puede atraparte.
rally-lesson-pocket = Si paras en un pozo de aire 🌀, caes.
rally-lesson-push = Al chocar 💥, empujas a otras alfombras.
