rally-title = رالي فالي
rally-icon = 🌙

role-red = الأحمر
    .short = الأحمر
role-blue = الأزرق
    .short = الأزرق
role-green = الأخضر
    .short = الأخضر
role-yellow = الأصفر
    .short = الأصفر

treasure-lamp = المصباح 🪔
    .name = المصباح
    .object = المصباح 🪔
    .prize = 🪔 المصباح!
    .goal = المصباح 🪔
    .sign = 🪔
treasure-ring = الخاتم 💍
    .name = الخاتم
    .object = الخاتم 💍
    .prize = 💍 الخاتم!
    .goal = الخاتم 💍
    .sign = 💍
treasure-crown = التاج 👑
    .name = التاج
    .object = التاج 👑
    .prize = 👑 التاج!
    .goal = التاج 👑
    .sign = 👑
treasure-pearl = اللؤلؤة 🐚
    .name = اللؤلؤة
    .object = اللؤلؤة 🐚
    .prize = 🐚 اللؤلؤة!
    .goal = اللؤلؤة 🐚
    .sign = 🐚

rally-prompt-fly = هيا إلى { $goal }! أي حرف نختار؟
rally-prompt-prize = { $treasure } عند الحرف { $letter }!
rally-page = أماكن أخرى: { $letters }
rally-prompt-skip = لا طيران من هنا. أي بطاقة نترك؟
rally-skip = ✕ { $card }
rally-pushes = يدفع { $pushed }
rally-pocket = مطب هوائي

# A flight should fit one line of a phone. The verbs agree with the carpet (بساط), which is masculine.
rally-told-off = انطلق { $who } يبحث عن { $treasure }.
rally-told-closer = { $variant ->
        [0] أسرع { $who } نحو { $sign }.
        [1] اقترب { $who } من { $sign }.
       *[2] طار { $who } وراء { $sign }.
    }
rally-told-round = { $variant ->
        [0] سلك { $who } الطريق الطويل.
        [1] طار { $who } في نزهة قصيرة.
       *[2] دار { $who } في السماء.
    }
rally-told-near = { $variant ->
        [0] صار { $who } بجوار { $sign }!
        [1] { $who } على بعد خانة من { $sign }!
       *[2] يكاد { $who } يلمس { $sign }!
    }
rally-told-past = أوه! مر { $who } فوق { $sign } ولم يقف.
rally-told-wrong-castle = وصل { $who } إلى قلعة ليس فيها { $sign }.
rally-told-push = { $variant ->
        [0] { $who } صدم { $pushed }. بوم!
        [1] أفسحوا! { $who } دفع { $pushed }.
       *[2] { $who } أزاح { $pushed }.
    }
rally-told-skip = علق { $who } فترك بطاقة.
rally-told-fall = وقع { $who } في مطب وهوى { $cells ->
        [zero] { $cells } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    }.
rally-told-drop = لم يبق تحت { $who } بساط، فهوى { $cells ->
        [zero] { $cells } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $cells } خانات
        [many] { $cells } خانة
       *[other] { $cells } خانة
    }.
rally-told-perch = وقع { $who } في مطب، فتلقاه بساط آخر.
rally-told-find = { $variant ->
        [0] وجد { $who } { $treasure }، { $count } من { $total }!
        [1] خطف { $who } { $treasure }، { $count } من { $total }!
       *[2] التقط { $who } { $treasure }، { $count } من { $total }!
    }
rally-told-lucky-fall = يا للحظ! سقط { $who } على { $treasure }، { $count } من { $total }!
rally-told-gift = دفعة أوصلت { $who } إلى { $treasure }، { $count } من { $total }!

rally-text-sky = تمتد السماء من a1 (أسفل اليسار) إلى { $corner }. القلاع: { $castles }.
rally-text-carpet = { $who } في { $cell }. الكنوز: { $count }{ $left ->
        [0] {""}
       *[other] ؛ الباقي: { $treasures }
    }. البطاقات: { $cards }.
rally-text-pockets = المطبات الهوائية المعروفة: { $cells }.
rally-text-last = آخر دور: { $moves }.
rally-text-choices = الاختيارات:
rally-map = دوائر البداية: { $starts }. بطاقات الطيران: { $cards }. عدد المطبات الهوائية في اللعبة: { $pockets }.

rally-why-win = هذا يحسم السباق لك
rally-why-treasure = هناك { $treasure } في انتظارك
rally-why-later = لا داعي للعجلة إلى { $treasure }، فهذا أفضل للسباق كله
rally-why-next-turn = من هناك توصلك إحدى بطاقاتك إلى { $treasure }
rally-why-push = هذا يدفع { $seat } بعيدا عن قلعته
rally-why-closer = هذا أفضل طريق إلى { $treasure }
rally-why-only = هذه هي الحركة الوحيدة
rally-why-best = هذه أفضل فرصك على المدى البعيد

rally-sum-pushes = تلقى { $count ->
        [zero] { $count } دفعة
        [one] دفعة
        [two] دفعتين
        [few] { $count } دفعات
        [many] { $count } دفعة
       *[other] { $count } دفعة
    }
rally-sum-falls = { $count ->
        [zero] { $count } سقطة
        [one] سقطة
        [two] سقطتان
        [few] { $count } سقطات
        [many] { $count } سقطة
       *[other] { $count } سقطة
    }
rally-sum-finds = وجد { $treasures } ({ $count } من { $total })

rally-highlight-close = نهاية مثيرة: كان { $who } على بعد رحلة واحدة من الفوز.
rally-highlight-comeback = يا لها من عودة: كان { $who } متأخرا بفارق { $count ->
        [zero] { $count } كنز
        [one] كنز واحد
        [two] كنزين
        [few] { $count } كنوز
        [many] { $count } كنزا
       *[other] { $count } كنز
    }.
rally-highlight-fall = أطول سقطة: هوى { $who } { $count ->
        [zero] { $count } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    }.
rally-highlight-pushes = أفسحوا الطريق: دفع { $who } غيره في { $count ->
        [zero] { $count } رحلة
        [one] رحلة واحدة
        [two] رحلتين
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    }.
rally-highlight-length = فاز { $who } في { $count ->
        [zero] { $count } دور
        [one] دور واحد
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }.

rally-race = سماء جديدة، والمطبات المخفية نفسها للجميع. المطلوب الطيران وحدك إلى الكنوز الأربعة بأقل عدد من الأدوار.
    .turn = ☁️
