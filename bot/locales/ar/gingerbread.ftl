gingerbread-title = بيت الحلوى
gingerbread-icon = 🏠

role-gretel = غريتل
    .short = غريتل
    .object = غريتل
role-hansel = هانسل
    .short = هانسل
    .object = هانسل
role-witch = الساحرة
    .short = الساحرة

colour-red = ❤️ الأحمر
    .symbol = ❤️
    .name = أحمر
colour-orange = 🟠 البرتقالي
    .symbol = 🟠
    .name = برتقالي
colour-yellow = ⭐ الأصفر
    .symbol = ⭐
    .name = أصفر
colour-green = 🍀 الأخضر
    .symbol = 🍀
    .name = أخضر
colour-blue = 💧 الأزرق
    .symbol = 💧
    .name = أزرق
colour-purple = 🟣 البنفسجي
    .symbol = 🟣
    .name = بنفسجي
colour-white = ⚪ الأبيض
    .symbol = ⚪
    .name = أبيض

room-attic = العلية
room-bedroom = غرفة النوم
room-nursery = غرفة الأطفال
room-library = المكتبة
room-bathroom = الحمام
room-kitchen = المطبخ
room-parlour = غرفة الجلوس
room-hall = المدخل
room-pantry = المخزن
room-cellar = القبو
room-garden = الحديقة

gingerbread-prompt-go = ظهر { $colour }. أي حرف نختار؟
    .risky = ظهر { $colour }. ⚠️ = الساحرة قريبة!
gingerbread-prompt-fly = نطير حيث شئنا أم نبقى؟
    .risky = هل نطير؟ ⚠️ = الساحرة قريبة!
gingerbread-prompt-number = نختار رقما أم نقلب الصفحة؟
    .risky = أي رقم؟ ⚠️ = الساحرة قريبة!
gingerbread-prompt-finish = عند المخرج يلزمك { $colours }.
gingerbread-stay = أبقى هنا
gingerbread-key = مفتاح
    .symbol = 🔑
gingerbread-broom = مكنسة
    .symbol = 🧹
gingerbread-way-out = طريق الخروج
    .symbol = →🏁
gingerbread-witch = الساحرة!
    .symbol = 🧙‍♀️
gingerbread-escape = النجاة!
    .symbol = 🏁
gingerbread-catch-gretel = أسر غريتل!
    .symbol = 👧
gingerbread-catch-hansel = أسر هانسل!
    .symbol = 👦
gingerbread-risky = ⚠️ في متناول الساحرة
    .symbol = ⚠️
gingerbread-finish = المخرج
gingerbread-finish-colours = أحد ألوانه

# A child's line has no verb of its own, so that it fits Gretel and Hansel alike.
gingerbread-told-go = { $who } { $role ->
        [gretel] مشت
       *[hansel] مشى
    } إلى { $colour } { $wording ->
        [0] بهدوء
        [1] بقفزة
        [2] بحذر
        [3] بسرعة
       *[4] خلسة
    }.
gingerbread-told-prowl = { $who } { $wording ->
        [0] هرولت إلى
        [1] تسللت إلى
        [2] تبعت أنفها إلى
        [3] زحفت إلى
       *[4] قهقهت ومضت إلى
    } { $colour }.
gingerbread-told-prowl-past = { $who } مرت ولم تلمح { $caught }. يا للحظ!
gingerbread-told-prowl-near = { $who } كادت تمسك { $caught }!
gingerbread-told-past-witch = لم تنتبه الساحرة لمرور { $who }!
gingerbread-told-near-witch = { $who } بجوار الساحرة تماما. ولا همسة!
gingerbread-told-near-key = { $who } على بعد خطوة من مفتاح.
gingerbread-told-go-door = { $who } على بعد خطوة من المخرج!
gingerbread-told-wait-door = ظهر { $colour }، وبقي المخرج مغلقا أمام { $who }.
gingerbread-told-wait = ظهر { $colour }، ولا طريق أمام { $who }.
gingerbread-told-go-key = مفتاح في يد { $who }! 🔑 { gingerbread-key-count }
gingerbread-told-key-and-broom = في يد { $who } مفتاح 🔑 ومكنسة! 🧹 { gingerbread-key-count }
gingerbread-told-broom = أمام { $who } مكنسة! 🧹
gingerbread-told-fly = طارت المكنسة وعليها { $who }.
gingerbread-told-fly-key = هبوط { $who } على مفتاح! 🔑 { gingerbread-key-count }
gingerbread-told-stay = بقيت المكنسة قرب { $who }.
gingerbread-told-catch = { $who } انقضت وأمسكت { $caught }!
gingerbread-told-blunder = ظهر { $colour }، فإذا { $who } في قبضة الساحرة!
gingerbread-told-back = { $who } { $role ->
        [gretel] تعود
       *[hansel] يعود
    } { $start ->
        [other] إلى البداية الأخرى
       *[own] إلى البداية من جديد
    }{ $keys ->
        [0] {""}
        [one] {" "}مع المفتاح
        [two] {" "}مع المفتاحين
       *[other] {" "}مع المفاتيح
    }. الأسر التالي ينهي اللعبة.
gingerbread-told-second-catch = { $count ->
        [one] وهذه هي المرة الثانية.
       *[other] وهذا أسر مزدوج.
    }
gingerbread-told-escape = ظهر { $colour } وانفتح المخرج: { $who } في أمان! 🎉
gingerbread-key-count = { $keys ->
        [3] 3 من 3!
       *[other] { $keys } من 3.
    }

gingerbread-text-on = { $who } في الخانة { $field }.
gingerbread-text-caught = { $who } في قبضة الساحرة.
gingerbread-text-escaped = { $role ->
        [hansel] نجا
       *[other] نجت
    } { $who }.
gingerbread-text-keys = { $count ->
        [0] اكتملت المفاتيح الثلاثة.
        [one] بقي مفتاح في { $fields }.
        [two] بقي مفتاحان في { $fields }.
       *[other] بقيت المفاتيح في { $fields }.
    }
gingerbread-text-catches = { $stake ->
        [back] على الساحرة أن تأسر مرتين. الأسر الأول يعيد إلى البداية.
       *[end] بقي للساحرة أسر واحد، وبه تنتهي اللعبة.
    }
gingerbread-text-back = هناك { $role ->
        [hansel] وقع { $who } في الأسر، فعاد
       *[other] وقعت { $who } في الأسر، فعادت
    } إلى { $field }.
gingerbread-text-brooms = المكانس: { $fields }.
gingerbread-text-finish = المخرج خلف الخانة { $door }، وألوانه: { $colours }.
gingerbread-text-last = آخر حركة: { $who } من { $origin } إلى { $target }.
gingerbread-map = كل خانة والخانات المجاورة لها. النجمة تعني خطوة عكس السهم، وهي للساحرة وحدها.

gingerbread-why-escape = هذا طريق النجاة من البيت
gingerbread-why-catch = هناك تقع الطريدة في يدك
gingerbread-why-send-back = هناك تقع الطريدة في يدك، ويبقى لك أسر واحد
gingerbread-why-key = هناك مفتاح يلزمك
gingerbread-why-broom = من هناك يمكنك الطيران
gingerbread-why-way-out = هذا يقربك من المخرج
gingerbread-why-risk = هذه أفضل فرصك، مع أن الساحرة قد تصل إلى هناك باحتمال { $rolls } من { $faces }
gingerbread-why-safe = لن تصل الساحرة إلى هناك بأي رمية
gingerbread-why-threat = لا مهرب أمام { $seat } من متناولك، باحتمال { $rolls } من { $faces }
gingerbread-why-guard = هذا قريب من مكان لا بد أن يمر به الأطفال
gingerbread-why-only = هذه هي الحركة الوحيدة
gingerbread-why-best = هذه أفضل فرصك على المدى البعيد

gingerbread-key-0 = المفتاح الذهبي
gingerbread-key-1 = المفتاح الفضي
gingerbread-key-2 = المفتاح النحاسي

gingerbread-out = { $role ->
        [hansel] وقع
       *[other] وقعت
    } { $who } في قبضة الساحرة.
gingerbread-sum-flights = { $count ->
        [zero] { $count } رحلة
        [one] رحلة
        [two] رحلتان
        [few] { $count } رحلات
        [many] { $count } رحلة
       *[other] { $count } رحلة
    } بالمكنسة
gingerbread-sum-keys = { $role ->
        [hansel] وجد
       *[other] وجدت
    } { $found ->
        [1] { $key }
        [2] مفتاحين
       *[3] المفاتيح الثلاثة
    } 🔑{ $score ->
        [own] {" "}(الآن { $count } من 3)
        [shared] {" "}(معا { $count } من 3)
       *[none] {""}
    }
gingerbread-sum-catch = أسرت { $caught }
gingerbread-sum-blunder = { $role ->
        [hansel] اصطدم بالساحرة فأسرته
       *[other] اصطدمت بالساحرة فأسرتها
    }
gingerbread-sum-catch-back = { $role ->
        [hansel] أسرت { $caught } فعاد إلى البداية
       *[other] أسرت { $caught } فعادت إلى البداية
    }
gingerbread-sum-blunder-back = { $role ->
        [hansel] اصطدم بالساحرة فعاد إلى البداية
       *[other] اصطدمت بالساحرة فعادت إلى البداية
    }
gingerbread-sum-catch-again = أسرت { $caught } من جديد
gingerbread-sum-blunder-again = { gingerbread-sum-blunder } من جديد
gingerbread-sum-escape = { $role ->
        [hansel] نجا
       *[other] نجت
    } 🎉

gingerbread-highlight-comeback = يا لها من عودة: { $role ->
        [hansel] رجع { $who } إلى البداية، ومع ذلك نجا.
       *[other] رجعت { $who } إلى البداية، ومع ذلك نجت.
    }
gingerbread-highlight-escape = في آخر لحظة: { $role ->
        [hansel] أفلت
       *[other] أفلتت
    } { $who } والساحرة على بعد { $count ->
        [zero] { $count } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    } فقط.
gingerbread-highlight-keys = كان الفوز قريبا: { $role ->
        [hansel] جمع
       *[other] جمعت
    } { $who } { $count ->
        [3] المفاتيح الثلاثة كلها.
       *[other] { $count } من المفاتيح الثلاثة.
    }
gingerbread-highlight-heels = عند الرمية الأخيرة كانت الساحرة على بعد { $count ->
        [zero] { $count } خانة
        [one] خانة واحدة
        [two] خانتين
        [few] { $count } خانات
        [many] { $count } خانة
       *[other] { $count } خانة
    } فقط.
gingerbread-highlight-length = انتهت الحكاية كلها في { $count ->
        [zero] { $count } دور
        [one] دور واحد
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }.

gingerbread-race = بيت جديد، ورميات النرد نفسها للجميع. المطلوب جمع المفاتيح الثلاثة والخروج بأقل عدد من الأدوار. لديك ثلاث محاولات.
    .turn = 👣
