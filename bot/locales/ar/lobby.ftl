### The lobby and its options.

computer-at = الحاسوب ({ $level })
seat-free = مقعد فارغ
no-computer = بلا حاسوب

gingerbread-pitch = اجمعوا ثلاثة مفاتيح واهربوا قبل أن تمسك بكم الساحرة!
rally-pitch = تسابقوا إلى الكنوز على بساط الريح، واحذروا المطبات الهوائية!

lobby-empty = اضغطوا «انضمام» للجلوس، ثم «لنبدأ».
lobby-alone = { $who }، يمكنك الضغط على «لنبدأ» أو انتظار الآخرين. الأزرار العليا تغير مقعدك.
lobby-room = { $who }، يمكنك الضغط على «لنبدأ» متى شئت. وما زال هناك مكان لآخرين.
lobby-company = { $who }، جاءك رفاق! حين يحضر الجميع يمكنك الضغط على «لنبدأ».
lobby-full = { $who }، اكتملت المقاعد. لم يبق إلا زر «لنبدأ»!
lobby-sharing = لدى { $who } أكثر من مقعد. تلعبون بهاتف واحد؟ الأمر «{ $command } name ليلى» يضع اسما على آخر مقعد أخذتموه. ولترك مقعد: «خيارات» ثم «المقاعد».
sides-changed = مقعدك الآن: { $role }. تلعبان بهاتف واحد؟ اضغطا «خيارات» ثم «المقاعد».

lobby-fills = إن بدأنا الآن فسيلعب الحاسوب بدور { $roles }.
about-gentle = حتى الصغار 🐣 يغلبون الحاسوب اللطيف.
about-clever = الحاسوب الذكي يدفعك إلى التفكير.
about-fierce = الحاسوب الجبار لا يكاد يخطئ.

lobby-length-ahead = ⏱ نحو { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورا
       *[other] { $turns } دور
    } لكل لاعب: جلسة واحدة، أو يوم واحد غالبا مع اللعب المسبق.
lobby-length = ⏱ نحو { $turns ->
        [zero] { $turns } دور
        [one] دور واحد
        [two] دورين
        [few] { $turns } أدوار
        [many] { $turns } دورا
       *[other] { $turns } دور
    } لكل لاعب: جلسة واحدة، أو نحو { $days ->
        [zero] { $days } يوم
        [one] يوم
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    } إن لعبتم بين حين وآخر.
lobby-length-unknown = ⏱ لا أعرف كم تطول اللعبة على هذه اللوحة.

options-title = { $title }: الخيارات
options-tip = الضغط على أي خيار يغيره.
options-computer = أين يلعب الحاسوب، وبأي مستوى؟ كل ضغطة على مقعد تغير مستواه.
options-seats = { $name }، يمكنك أخذ مقعد آخر لمن يشاركك هاتفك، أو تبادل المقاعد مع غيرك، أو المغادرة.

option-own-board = اللوحة: لوحتك «{ $name }».
option-own-board-offer = ويمكنك اختيار لوحتك «{ $name }».
option-own-board-offer-unnamed = ويمكنك اختيار لوحتك.
option-board =
    .button = اللوحة: { $value ->
        [large] كبيرة
        [today] اليومية
        [own] لوحتك
       *[quick] سريعة
    }
    .long = اللوحة: { $value ->
        [large] الكبيرة، للعبة أطول.
        [today] الجديدة من سباق اليوم.
       *[quick] السريعة.
    }
option-first =
    .button = أولا: { $value ->
        [lot] بالقرعة
       *[other] { $role }
    }
    .long = الحركة الأولى: { $value ->
        [lot] بالقرعة
       *[other] { $role }
    }.
option-keys =
    .button = مفاتيح: { $value ->
        [shared] مشتركة
       *[own] منفصلة
    }
    .long = المفاتيح: { $value ->
        [shared] كل مفتاح للطفلين معا.
       *[own] على كل طفل جمع الثلاثة.
    }
option-ending =
    .button = النهاية: { $value ->
        [all] خلو البيت
       *[first] أول نجاة
    }
    .long = النهاية: { $value ->
        [all] نلعب حتى يخلو البيت، والفوز لمن نجا.
       *[first] أول نجاة فوز للطفلين معا.
    }
option-caught =
    .button = الأسر: { $value ->
        [back] عودة
       *[out] خروج
    }
    .long = عند الأسر: { $value ->
        [back] عودة إلى البداية مع المفاتيح، والأسر الثاني ينهي اللعبة.
       *[out] خروج من اللعبة.
    }
option-treasures =
    .button = الكنوز: { $value }
    .long = كنوز الفوز: { $value ->
        [2] اثنان، للعبة قصيرة جدا.
        [3] ثلاثة، للعبة قصيرة.
       *[other] الأربعة كلها.
    }
option-sky =
    .button = المطبات: { $value ->
        [open] ظاهرة
        [memory] للذاكرة
       *[marked] بعلامة
    }
    .long = المطبات الهوائية: { $value ->
        [open] كلها ظاهرة من البداية.
        [memory] مخفية، وتظهر دورة واحدة فقط بعد اكتشافها.
       *[marked] مخفية أولا، وعليها علامة بعد اكتشافها.
    }
option-ahead =
    .button = لعب مسبق: { $value ->
        [off] لا
       *[on] نعم
    }
    .long = اللعب المسبق: { $value ->
        [off] متوقف، فكل حركة في دورها.
       *[on] يمكنك لعب أدوارك القادمة قبل ذهابك.
    }

button-start = ▶ لنبدأ
button-options = خيارات…
button-lobby-seats = المقاعد…
button-extra-seat = مقعد إضافي: { $role }
button-swap = تبادل مع { $role }
button-leave-role = مغادرة: { $role }
button-done = تم
