### Boards and their buttons, for every game.

computer = الحاسوب
level-gentle = لطيف
level-clever = ذكي
level-fierce = جبار
nameless = بلا اسم

turn-yours = { $who }، دورك!
turn-reminder = { $who }، ما زال الدور لك.
turn-thinking = { $who }: لحظة تفكير…
turn-free = جاء دور { $who }، لكن المقعد فارغ. من يأخذه؟
story-role = { $role }
story-cut = …
# What the lines of a summed-up story cover. The count is of all seats' turns.
sum-whole-game = في اللعبة كلها:
sum-latest = في آخر { $count ->
        [zero] { $count } دور
        [one] دور
        [two] دورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }:
sum-stretch = خلال { $count ->
        [zero] { $count } دور
        [one] ذلك الدور
        [two] هذين الدورين
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }:
elsewhere = مكان آخر…
hint = ما رأيك في «{ $move }»؟ { $why }.
hint-page = زر هذه الحركة تحت اللوحة الآن.
lacks-files = لا يسمح لي بإرسال صور هنا، فهذه لوحة نصية. يمكن للمشرفين السماح لي بإرفاق الملفات والصور.

news-seat-taken = { $who } معنا في اللعبة الآن.
news-seat-open = مقعد { $role } فارغ الآن، ومتاح للجميع.
news-seat-computer = تولى الحاسوب مقعد { $role }.
news-covered = في غياب { $who }، طلب الآخرون أن يلعب الحاسوب دورا.
news-taken-back = تم التراجع عن حركة { $who }.
news-playing-on = لم يوافق الجميع على التوقف، فاللعبة مستمرة.
news-move-stands = الحركة باقية.

ask-undo = ضغطة بالخطأ من { $asker }، وطلب للتراجع عن الحركة. { $judge }، ما رأيك؟
ask-end = اقتراح من { $agreed } بإنهاء اللعبة. { $waiting }، هل ننهيها؟
ask-left-alone = { $who }، لم يبق منافسون. نقبل الفوز أم نتابع ضد الحاسوب؟
ask-empty-seat = { $who }، اللعبة تنتظر حتى يأخذ أحد ذلك المقعد، أو يأخذه الحاسوب.
ask-offered = عرض من { $name }: مقعد { $role } لمن يريده.

ended-won = الفوز من نصيب { $who }!
ended-drawn = تعادل!
ended-resigned = انسحب الطرف الآخر من اللعبة.
ended-thanks = شكرا على اللعب يا { $who }!
series = بعد { $games ->
        [zero] { $games } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $games } جولات
        [many] { $games } جولة
       *[other] { $games } جولة
    }: { $score }.
ended-agreed = أنهى اللاعبون هذه اللعبة.
ended-admin = أنهى المشرفون هذه اللعبة.
ended-idle = لم يعد أحد يلعب، فانتهت هذه اللعبة.
ended-expired = لم يبدأ أحد هذه اللعبة، فأعدتها إلى علبتها.
ended-stalled = ظلت هذه اللعبة تدور في حلقة، فانتهت بالتعادل.
ended-broken = تعذر إكمال هذه اللعبة، فانتهت.
replay-caption = اللعبة كلها مرة أخرى.
replay-shortened = كانت لعبة طويلة، لذلك تتخطى الإعادة بعض الحركات.
export-caption = سجل آخر لعبة أكملتموها. الأمر «gingerbread replay» يقرؤه.
last-game = ويمكنكم أيضا لعب جولة أخرى من { $title }، أو مشاهدة إعادة آخر لعبة.

button-new = لعبة جديدة: { $title }
button-join = انضمام: { $role }
button-computer = الحاسوب…
button-to-computer = الحاسوب بدور { $role }
button-back = ‹ رجوع
button-hint = 💡 تلميح
button-more = المزيد…
button-rematch = جولة أخرى
button-replay = 🎬 الإعادة
button-undo = تراجع
button-undo-yes = نعم للتراجع
button-undo-no = إبقاء الحركة
button-end = إنهاء اللعبة
button-end-yes = نعم، ننهيها
button-end-no = نتابع
button-take-win = 🏆 قبول الفوز
button-against-computer = اللعب ضد الحاسوب
button-cover = لعب هذا الدور بالنيابة
button-rules = القواعد
button-text = لوحة نصية
button-picture = لوحة مصورة
button-map = خريطة بالكلمات
button-next-page = صفحة { $page } من { $pages } ›
button-seats = المقاعد
button-settings = الإعدادات
button-resign = انسحاب
button-resign-role = انسحاب: { $role }
button-offer = تسليم مقعد { $role }
button-keep = البقاء بدور { $role }
button-close = إغلاق
button-cancel = إلغاء

more = { $title }: ماذا نفعل؟
seats = يمكنك تسليم مقعدك لشخص آخر (ويبقى اللعب لك حتى يأخذه)، أو إعطاء مقعد للحاسوب، أو أخذ مقعد.
seats-none = لا مقعد متاح لك الآن. يمكن لأحد اللاعبين تسليم مقعده.
levels = بأي مستوى يلعب الحاسوب؟ اللطيف يخطئ، والذكي يدفعك إلى التفكير، والجبار لا يكاد يخطئ.
ask-resign = { $name }، هل قررت الانسحاب من اللعبة؟ سيبقى مقعدك متاحا لغيرك.
ask-end-sure = هل ننهي هذه اللعبة بلا فائز؟ تلزم موافقة بقية اللاعبين.
ask-end-now = هل ننهي هذه اللعبة الآن بلا فائز؟ لا تراجع عن هذا.
ask-end-here = هل نخرج هذه المحادثة من اللعبة؟ ستصبح مقاعدها فارغة، وتبقى الطاولة للمحادثات الأخرى.

sum-line = { $who }: { $what }.
# Always in the nominative, also as a race's $score and $par.
sum-turns = { $count ->
        [zero] { $count } دور
        [one] دور واحد
        [two] دوران اثنان
        [few] { $count } أدوار
        [many] { $count } دورا
       *[other] { $count } دور
    }
watch-caption = { $who }، هذا ما حدث منذ آخر اختيار لك:
watch-caption-onlooker = آخر الحركات:
sum-last = آخر حركة: { $told }
watch-nothing = لم يحدث شيء منذ حركتك الأخيرة.
