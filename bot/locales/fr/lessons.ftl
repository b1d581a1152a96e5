### Dit une seule fois, à la première rencontre. Chaque phrase tient sur une ligne de téléphone.

gingerbread-lesson-broom = Un balai 🧹 mène loin, même à une clé !
gingerbread-lesson-risk = Sur ⚠️, la Sorcière peut t’attraper.
rally-lesson-pocket = Sur un trou d’air 🌀, tu tombes.
rally-lesson-push = Un tapis pousse 💥 ceux qui le gênent.
