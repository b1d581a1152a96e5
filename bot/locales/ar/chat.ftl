### Settings, links and statistics.

language = العربية
    .typed = arabic arabi عربي عربى عربية العربيه арабский

settings = إعدادات هذه المحادثة
settings-pace = التذكيرات: { $pace ->
        [none] متوقفة
        [fast] بعد نصف ساعة وساعتين و8 ساعات
        [slow] بعد 8 ساعات ويوم و3 أيام
       *[normal] بعد ساعتين و8 ساعات و24 ساعة
    }
settings-muted = تذكيراتك أنت مكتومة.
settings-quiet = ساعات الهدوء: { $hours }
settings-needs-zone = تعمل ساعات الهدوء حين أعرف توقيتكم.
button-pace = التذكيرات…
ask-pace =
    متى أرسل تذكيرا لمن عليه الدور؟
    عادي: بعد ساعتين و8 ساعات و24 ساعة.
    أسرع: بعد نصف ساعة وساعتين و8 ساعات.
    أبطأ: بعد 8 ساعات ويوم و3 أيام.
pace = { $pace ->
        [none] إيقاف
        [fast] أسرع
        [slow] أبطأ
       *[normal] عادي
    }
button-quiet = ساعات الهدوء…
ask-quiet = متى ألزم الهدوء؟ في تلك الساعات لا أرسل تذكيرات، وتصل اللوحات بلا صوت.
button-zones = التوقيت…
quiet-off = لا يوجد
button-zone = التوقيت: { $zone }
zone-unset = غير محدد
button-mute = كتم تذكيراتي
button-unmute = تشغيل تذكيراتي
button-not-now = ليس الآن
button-language = 🌐 اللغة…
ask-language = بأي لغة أتكلم هنا مع الجميع؟
button-own-language = 👤 لي وحدي…
ask-own-language = بأي لغة أكتب ما يظهر لك وحدك، كالتلميحات والسباقات والنداءات؟
button-app-language = 📱 مثل لغة تطبيقي
button-which-zone = 🕙 ما توقيت مدينتك؟
    .short = 🕙 توقيتك؟
ask-zone = أي مدينة توقيتها مثل توقيتك؟ هكذا ألزم الهدوء في الليل. إن لم تناسبك أي منها فيمكنك كتابة مدينتك: «{ $command } تونس».
zones = Africa/Casablanca Africa/Algiers Africa/Khartoum Africa/Cairo Asia/Beirut Asia/Riyadh Asia/Baghdad Asia/Dubai

games-none = لا توجد لعبة في انتظارك.
games-some = في انتظارك { $count ->
        [zero] { $count } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $count } ألعاب
        [many] { $count } لعبة
       *[other] { $count } لعبة
    }:
games-more = …وهناك { $count ->
        [zero] { $count } لعبة أخرى
        [one] لعبة أخرى
        [two] لعبتان أخريان
        [few] { $count } ألعاب أخرى
        [many] { $count } لعبة أخرى
       *[other] { $count } لعبة أخرى
    }. يمكنك سؤالي من جديد بعد الفراغ من هذه.
games-computer = الحاسوب
games-here = في هذه المحادثة
games-in-private = في محادثتنا الخاصة
games-in-chat = في «{ $name }»
games-elsewhere = في محادثة أخرى
games-wait-turn = دورك في مقعد { $role } ({ $since })
games-wait-undo = طلب تراجع عن حركة ({ $since })
games-wait-end = طلب إنهاء اللعبة ({ $since })
games-wait-win = قبول الفوز أو متابعة اللعب ({ $since })
games-wait-seat = مقعد { $role } ينتظر من يجلس فيه ({ $since })
games-wait-start = جاهزة للبدء ({ $since })
games-minutes = { $count ->
        [zero] الآن
        [one] منذ دقيقة
        [two] منذ دقيقتين
        [few] منذ { $count } دقائق
        [many] منذ { $count } دقيقة
       *[other] منذ { $count } دقيقة
    }
games-hours = منذ { $count ->
        [zero] { $count } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
games-days = منذ { $count ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    }
games-private = سأخبرك بذلك في محادثتنا الخاصة.
button-private = فتح المحادثة الخاصة
button-go-to = إلى { $number }

stats-none = لم تكتمل أي لعبة هنا بعد. لمن سيكون الفوز الأول؟
stats-people = { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    } فيما بينكم:
stats-computer = { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    } مع الحاسوب:
stats-line = { $wins ->
        [0] { $name }: { $games ->
                [zero] { $games } جولة
                [one] جولة واحدة
                [two] جولتان
                [few] { $games } جولات
                [many] { $games } جولة
               *[other] { $games } جولة
            }، والفوز الأول في الطريق
       *[other] 🏆 { $name }: الفوز في { $wins } من { $games } ({ $roles })
    }
stats-role = { $wins } بدور { $role }
stats-outcome-computer = 🤖 الحاسوب: الفوز في { $count } من { $games }
stats-outcome-draw = 🤝 مرات التعادل: { $count }
stats-unknown = بعض الفائزين لا يظهرون هنا: تركوا اللعبة، أو طلبوا أن أنساهم، أو فازوا قبل أن أحفظ هذه النتائج.
button-stats-everyone = عرض الجميع

invitation =
    لمشاركة هذه اللعبة مع محادثة أخرى على ديسكورد أو تيليجرام، أضيفوني هناك وأرسلوا:

    «{ $command } join { $code }»

    الرمز صالح لمرة واحدة وليوم واحد. سترى تلك المحادثة الحركات واسمك، وأسماء الآخرين حين يتابعون اللعب.
notice-linked = { $title }: صارت هذه الطاولة مشتركة مع محادثة أخرى. كل محادثة ترى الحركات وأسماء من يتابعون اللعب. الأمر «{ $command } unlink» يقطع الرابط.
notice-unlinked = { $title }: لم تعد هذه الطاولة مشتركة، وستبقى هنا.
notice-one-left = { $title }: غادرت إحدى المحادثات هذه الطاولة، وما زالت مشتركة مع البقية.
notice-parted = { $title }: انقطع رابط ألعابكم السابقة. ستبقى هنا، والجولة القادمة لهذه المحادثة وحدها.
notice-no-files = لا يسمح لي بإرسال ملفات هنا. يمكن للمشرفين السماح لي بإرفاق الملفات والصور.
notice-cut-off = { $title }: انقطع الرابط، وغادرت هذه المحادثة الطاولة.

faults = لا أستطيع استعمال هذه اللوحة:
faults-more = …وهناك { $count ->
        [zero] { $count } خطأ آخر
        [one] خطأ آخر
        [two] خطآن آخران
        [few] { $count } أخطاء أخرى
        [many] { $count } خطأ آخر
       *[other] { $count } خطأ آخر
    }. الأمر «gingerbread board check» يعرض الأخطاء كلها.

local-people = ماما, ليلى, جدتي, جدي
local-you = أنت
local-add = شخص آخر…
local-name = اسمك
local-send = إرسال
local-placeholder = /gingerbread help
local-private = هذا يظهر لك وحدك
local-offline = أعيد الاتصال…
local-newer = إلى الرسائل الجديدة
local-which-way = هناك أكثر من طريق إلى هذا المكان. يمكنك اختيار أحد الأزرار المميزة.
local-attach = إرفاق ملف لوحة
local-not-command = لا أقرأ إلا الأوامر، مثل «/gingerbread new».
and-more = …والبقية: { $count }.
comma = ،
labelled = { $label }: { $text }
