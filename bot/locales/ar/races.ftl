### Today's race.

button-today = { $icon } سباق اليوم
button-today-of = { $icon } سباق اليوم: { $title }
button-play = ▶ لنلعب
button-race-replay = 🎬 سباقات الأمس { $icon }
button-try-again = محاولة أخرى
button-run-hint = 💡 تلميح (بلا 🥇)
button-my-place = 📍 ترتيبي
button-share = 💬 مشاركة
button-copy-line = 📋 نسخ
button-review = 🔍 كيف لعبت؟
settings-mornings = ترتيب الصباح: { $on ->
        [0] متوقف
       *[1] يعمل
    }
button-mornings = ترتيب الصباح…
ask-mornings = هل أنشر الترتيب في الصباح التالي للسباق؟
choice-mornings = { $on ->
        [0] لا
       *[1] نعم
    }

race-title = { $title }: سباق { $date }
race-nobody = لم يتسابق أحد بعد. من يبدأ؟
race-yesterday = أمس في { $title }
race-with-par = { $heading } (نتيجة الحاسوب: { $par })
race-late = { $score }، بعد الموعد
race-streak = 🔥 تتسابقون منذ { $count ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    } بلا انقطاع.
race-streak-forgiven = 🔥 سلسلتكم مستمرة منذ { $count ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    }.
race-streak-stands = 🔥 لم يتسابق أحد أمس، لكن سلسلتكم مستمرة منذ { $count ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    }: لا بأس بغياب يوم في الأسبوع.
race-invitation = كان أسبوعا هادئا. هذا سباق جديد إن أحببتم، ولن أكرر السؤال.
race-helped = نجاح بقليل من المساعدة:
race-others = { $count ->
        [zero] { $count } غيرهم
        [one] شخص آخر
        [two] شخصان آخران
        [few] { $count } أشخاص آخرين
        [many] { $count } شخصا آخر
       *[other] { $count } شخص آخر
    }
feat-first = 🎉 { $who }: مبارك الفوز الأول!
feat-best = ✨ { $who }: أفضل نتيجة شخصية!
feat-streak = 🔥 { $who }: سلسلة من { $count ->
        [zero] { $count } يوم
        [one] يوم
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يوما
       *[other] { $count } يوم
    }! ولا بأس بغياب يوم في الأسبوع.
place-line = { $icon } { $date }، { $name }: { $place ->
        [0] { $result }
       *[other] المركز { $place } من { $count }، { $result }
    }
place-none = اسمك ليس على هذه البطاقة بعد. زر «لنلعب» في انتظارك!
share-line = { $icon } { $title }، { $date }: { $story } { $score }
share-post = هذا سباق { $name }!
    { $line }
shared = صار في المحادثة الآن.
shared-already = سبق أن شاركت هذا السباق.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }، في المحاولة { $tries }
    }
race-under-way = في الطريق
race-unfinished = لم يكتمل السباق
race-lost = حظا أوفر
race-replay-caption = سباق { $date }، والجميع فيه معا:
race-stats = السباقات اليومية{ $count ->
        [0] :
        [1] :
        [two] ، 🔥 سلسلة من يومين:
        [few] ، 🔥 سلسلة من { $count } أيام:
        [many] ، 🔥 سلسلة من { $count } يوما:
       *[other] ، 🔥 سلسلة من { $count } يوم:
    }
race-stats-line = { $name }: { $runs ->
        [zero] { $runs } سباق
        [one] سباق واحد
        [two] سباقان
        [few] { $runs } سباقات
        [many] { $runs } سباقا
       *[other] { $runs } سباق
    }{ $count ->
        [0] {""}
        [1] {""}
        [two] ، وسلسلة من يومين
        [few] ، وسلسلة من { $count } أيام
        [many] ، وسلسلة من { $count } يوما
       *[other] ، وسلسلة من { $count } يوم
    }{ $best ->
        [none] {""}
       *[other] ؛ الأفضل: { $best }
    }

race-none = ليس لهذه اللعبة سباق يومي.
race-over = انتهى ذلك السباق. الأمر «{ $command } today» يعرض السباق الجديد.

run-title = سباق { $name } يوم { $date }{ $tries ->
        [1] {""}
       *[other] ، المحاولة { $tries } من { $most }
    }
run-ready = سباق { $name } جاهز. { $carer }، يمكنك الضغط على «لنلعب» وتسليم الهاتف.
run-too-many-names = الحد الأقصى للهاتف الواحد { $limit ->
        [zero] { $limit } سباق
        [one] سباق واحد
        [two] سباقان
        [few] { $limit } سباقات
        [many] { $limit } سباقا
       *[other] { $limit } سباق
    } في اليوم.
run-try-again = لا استسلام! رميات النرد ستتكرر كما هي، ولديك { $count ->
        [zero] { $count } محاولة أخرى
        [one] محاولة أخرى
        [two] محاولتان أخريان
        [few] { $count } محاولات أخرى
        [many] { $count } محاولة أخرى
       *[other] { $count } محاولة أخرى
    }.
run-won = 🏆 نجحت! نتيجتك: { $score }!
run-under-par = تفوقت على الحاسوب الجبار، فنتيجته { $par }!
run-at-par = عادلت الحاسوب الجبار، فنتيجته أيضا { $par }.
run-over-par = أما نتيجة الحاسوب الجبار فهي { $par }.
run-lost = كانت هذه آخر محاولة. نتيجة الحاسوب الجبار: { $par }. وغدا سباق جديد!
run-hinted = مع التلميح، لك 🌟 بدل الميدالية.
run-sharing = تلعبون بهاتف واحد؟ الأمر «{ $command } today ليلى» يفتح لليلى سباقا خاصا بها.

review = في { $best } من { $count } كان اختيارك جيدا مثل اختيار الحاسوب الجبار.
review-tries = لا أحكم على اختيار جاء بعد رؤية النرد في محاولة سابقة.
review-flawless = لو كنت مكانك لما غيرت شيئا.
review-worst = هذه الحركة كلفتك أكثر من غيرها. اخترت «{ $chosen }»، والأفضل «{ $better }»: { $why }.
export-in-private = سجل السباق يكشف الطريق، فيمكنك طلبه مني في محادثتنا الخاصة.
export-run-caption = سجل سباقك يوم { $date }. إنه يكشف الطريق، فليبق سرا عمن لم يكمل سباقه.

race-finish-first = هذا سيكشف لك الطريق. عليك إكمال سباقك أولا، والأمر «{ $command } games» يوصلك إليه.
race-barred = استبعدك المشرفون من سباق المجموعة.
race-outsider = هذا السباق لأعضاء مجموعته. إن كنت منهم فيمكنك إرسال «{ $command } today» هناك، ثم الضغط على «لنلعب» من جديد.
race-old-link = تلك بطاقة يوم سابق. للتسابق مع المجموعة يلزم الضغط على «لنلعب» في بطاقة اليوم هناك، والأمر «{ $command } today» في المجموعة يعرضها.
run-private = الضغط على 📣 اليوم يضع اسم { $name } على بطاقة مجموعة. وقبل ذلك لا ترى تلك المجموعة هذا السباق.
run-entered = صار هذا السباق محسوبا هناك.
button-enter = 📣 عرض في «{ $chat }»
button-enter-unnamed = 📣 عرض في المجموعة { $number }
games-run = { $title }: سباقك يوم { $date } لم يكتمل.
games-run-of = { $title }: سباق { $name } يوم { $date } لم يكتمل.

button-racers = متسابقون…
racers = زر 🚫 يستبعد الشخص من السباق مع كل من يلعب على هاتفه. تختفي أسماؤهم من البطاقات والإحصاءات، ولا يتسابقون هنا إلا بعد الضغط على ↩️.
racers-none = لم يتسابق أحد هنا بعد.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = ترتيب ذلك اليوم مغلق.
run-late = كان ترتيب ذلك اليوم مغلقا، فهذا السباق للمتعة فقط.
racer-barred = تم الاستبعاد من السباق. زر ↩️ يلغي ذلك.
