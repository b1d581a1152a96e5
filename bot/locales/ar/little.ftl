### A little one's seat, the help, and playing together.

button-little = 🐣 للصغار
button-together = 🤝 معا
button-little-help-card = 🐣 مساعدة…
button-little-help = مساعدة { $name }: { $step ->
        [0] لا شيء
        [1] قليلة
        [2] متوسطة
        [3] كبيرة
        [4] قصوى
       *[auto] تلقائية
    }

little-nameless = كتكوت
little-card = 🐣 من يلعب على هاتفك، وفي أي مقعد؟ لا يحتاج الصغار إلى القراءة: في كل دور صورتان أو ثلاث للضغط عليها، وكلها اختيارات جيدة.
little-adapts = تتغير المساعدة حسب نتائج اللعب. يمكنك ضبطها بنفسك بالضغط على الاسم.
little-no-seat = كل المقاعد مشغولة، فلا مكان للصغار الآن.
# The role stands outside the command: fenced inside it, it would be copied as part of the name.
little-name-tip = ما اسم الكتكوت في مقعد { $role }؟ يمكنك إخباري هكذا: «{ $command } name ليلى».
little-help-0 = لا مساعدة في أدوار { $name }.
little-help-1 = 🐣 أمام { $name } ثلاث صور للاختيار.
little-help-2 = 🐣 أمام { $name } أفضل ثلاث حركات.
little-help-3 = 🐣 أمام { $name } أفضل حركتين.
little-help-4 = 🐣 أمام { $name } أفضل حركتين، { $game ->
        [rally] والكنوز المطلوبة أقل بواحد.
       *[other] وعلى الساحرة أن تأسر مرتين.
    }
little-help-spared = 🐣 أمام { $name } أفضل حركتين، ولا حركة سيئة أبدا.
little-grown = 🌱 خطوة إلى الأمام يا { $name }! تكفيك الآن مساعدة أقل.
little-grown-up = 🎓 أحسنت يا { $name }! لا حاجة إلى المساعدة بعد الآن.

little-turn = { $who }، نختار { $pictures }؟
little-picture-0 = القطة
little-picture-1 = السمكة
little-picture-2 = الفراولة

lobby-together = 🤝 تلعبون معا ضد الساحرة.
team-too-many = يلعب معا { $limit ->
        [zero] { $limit } لاعب
        [one] لاعب واحد
        [two] لاعبان
        [few] { $limit } لاعبين
        [many] { $limit } لاعبا
       *[other] { $limit } لاعب
    } فقط، في مقعدي غريتل وهانسل.
