### Moving ahead, the stand-in, and a game's last step.

button-ahead = ⏩ لعب مسبق
    .short = ⏩ مسبقا
button-stand-in = 🤖 نيابة عني
button-no-stand-in = سألعب بنفسي
button-ahead-back = ↩ تغيير
button-ahead-done = إلى اللعبة
button-roll = 🎲 رمي النرد

## On the table's board

ahead-offer = { $who }، يمكن اللعب مسبقا قبل الذهاب.
ahead-moved = حركات { $who } جاهزة.
ahead-stood-in = الحاسوب يلعب عن { $who }.
turn-winning = { $who }، دورك: يمكنك الفوز!
prompt-die = { $role ->
        [witch] هيا نرمي النرد، فقد تقع الطريدة!
       *[other] هيا نرمي النرد، فقد ينفتح لك الباب!
    }
prompt-last-step = هذه الخطوة لك. سأنتظرك أربع ساعات.
prompt-fell-witch = الساحرة قريبة، فحركتك المسبقة خطرة.
prompt-fell-prey = طريدة في متناولك، فلنختر من جديد.
prompt-fell-astray = ابتعدت طريدتك، فلنختر من جديد.
prompt-fell-moved = { $game ->
        [gingerbread] عدت إلى البداية، فلنختر من جديد.
       *[rally] تغير مكان بساطك، فلنختر من جديد.
    }
prompt-fell-blocked = حركتك المسبقة لم تعد ممكنة.
prompt-fell-gift = حركتك المسبقة ستدفع غيرك إلى الفوز.

## In the story

by-moving-ahead = لعب مسبق
by-stand-in = لعب الحاسوب
partly-by-stand-in = لعب الحاسوب { $count ->
        [zero] { $count } دور
        [one] دورا
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }
news-fell-witch = اقتربت الساحرة كثيرا، فتغير طريق { $role }.
news-fell-prey = اقتربت الطريدة، فانقضت { $role } عليها.
news-fell-astray = ابتعدت الطريدة، فغيرت { $role } طريقها.
news-fell-moved = { $game ->
        [gingerbread] { $role } في البداية من جديد
       *[rally] خرج { $role } عن مساره بدفعة أو سقطة
    }، فتولى الحاسوب اللعب.
news-fell-blocked = لم يعد طريق { $role } ممكنا، فتولى الحاسوب اللعب.
news-fell-gift = كاد { $role } يدفع غيره إلى الفوز، فتولى الحاسوب اللعب.
news-fell-later = تغيرت الأحوال، فتولى الحاسوب أدوار { $role } التالية.
news-waited = بعد انتظار { $who } أربع ساعات، لعبت الحركة بنفسي.

## On the private board

ahead-title = { $who }: لعب مسبق، { $turn } من { $turns }
ahead-title-live = { $who }، دورك الآن!
ahead-title-done = حركات { $who } جاهزة
ahead-binding = يمكنك لعب أدوارك القادمة الآن والآخرون في أماكنهم. كل ضغطة نهائية، ولك التوقف متى شئت.
ahead-changeable = يمكنك لعب أدوارك القادمة الآن والآخرون في أماكنهم، والتوقف متى شئت.
ahead-full = اكتملت الأدوار الأربعة. إن أفسد الآخرون أحدها اختار الحاسوب عنك. سأناديك عند الحاجة.
ahead-win = خطوتك التالية قد تأتي بالفوز! سأناديك للعبها بنفسك. وإن أفسدها أحد قبل ذلك أكمل الحاسوب عنك.
ahead-blocked = تغير شيء في طريقك، فلا مزيد من اللعب المسبق الآن.
ahead-imagined = إن نجحت الخطة: { $told }
ahead-forced = لم يترك النرد خيارا: { $told }
ahead-up-to-date = هذه لوحتك كما هي الآن.
stand-in-rest = { $role }: حركاتك باقية، والحاسوب يكمل الأدوار الأربعة.
stand-in-gone = عادت الأدوار إليك.
ahead-cut = تغير طريق بساطك، فلنختر حركاتك من جديد.
ahead-private = اللعب المسبق في محادثتنا الخاصة، حيث لا يراك الآخرون.

stand-in-which = عمن يلعب الحاسوب؟
stand-in-begins = { $role }: سيلعب الحاسوب الأدوار الأربعة القادمة. سأناديك عند الحاجة.

ahead-off = على هذه الطاولة، كل حركة في دورها.
ahead-out = انتهت أدوارك في هذه اللعبة، لكن يمكنك تشجيع الآخرين.
ahead-not-yours = هذا لمقعد غيرك. أما مقعدك فله زر ⏩ تحت اللوحة.
ahead-no-seat = اللعب المسبق للمشاركين في اللعبة فقط.
ahead-last-step = هذه الخطوة لك، وزرها تحت اللوحة.
skip-last-step = قد تحسم هذه الخطوة اللعبة، لذلك أنتظر من عليه الدور أربع ساعات.
undo-answered-ahead = جاء الرد على هذه الحركة، فلا تراجع عنها.
undo-roll-seen = رأيت رميتك التالية، فلا تراجع عن هذه الحركة.
