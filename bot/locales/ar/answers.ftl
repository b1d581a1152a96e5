### Private words. Telegram shows at most 200 characters of each.

done = تم.
board-coming = اللوحة في طريقها إلى المحادثة.
board-wait = حسنا! بلغت هذه المحادثة حد الرسائل، وستصل اللوحة التالية بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوان
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
menu-wait = لحظة من فضلك: يمكنك الضغط من جديد بعد { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية
        [two] ثانيتين
        [few] { $seconds } ثوان
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }.
not-saved = لم يتم الحفظ، ولم يتغير شيء. لنحاول بعد لحظة.
went-wrong = حدث خطأ عندي. لنحاول مرة أخرى.
not-allowed = هذا بوت خاص، ولا يلعب في هذه المحادثة. يمكن لمن يملكه إضافة المعرف { $id } إلى القائمة.
too-fast = هذا كثير دفعة واحدة! أحتاج إلى دقيقة من فضلك.
double-tap = بدت لي ضغطة مزدوجة، فحسبت الأولى فقط. إن كانت مقصودة فيمكنك الضغط من جديد.
too-many-tables = لديك { $limit ->
        [zero] { $limit } لعبة مفتوحة
        [one] لعبة مفتوحة
        [two] لعبتان مفتوحتان
        [few] { $limit } ألعاب مفتوحة
        [many] { $limit } لعبة مفتوحة
       *[other] { $limit } لعبة مفتوحة
    }. يرجى إكمال واحدة أو إنهاؤها أولا.
anonymous = رسائلك مجهولة الهوية، فلا أعرف من أنت. يمكنك استعمال الأزرار أو الكتابة باسمك.
cannot-post = لا يسمح لي بالنشر في هذه القناة. يمكن للمشرفين منحي هنا إذني View Channel وSend Messages (وفي النقاش الفرعي إذن Send Messages in Threads).
unknown-command = لا أعرف «{ $word }». الأمر «{ $command } help» يعرض ما أستطيع فعله.
misspelt-command = لا أعرف «{ $word }». هل قصدت «{ $command } { $likely }»؟

old-board = هذا الزر من لوحة سابقة. اللوحة الجديدة في آخر رسائلي، ويمكنك طلبها بالأمر «{ $command } board».
already-moved = سبق أن لعبت دورك. اللوحة الجديدة في الأسفل.
game-over = انتهت تلك اللعبة. الأمر «{ $command } board» يعرض اللعبة الحالية أو يقترح لعبة جديدة.
game-broken = عذرا! لا أستطيع قراءة الحركات المحفوظة لهذه اللعبة، فلا يمكن إكمالها. يمكن لأي شخص إنهاؤها بالأمر «{ $command } end».
not-your-turn = ليس بعد: الآن دور { $role }.
onlooker = أنت بين الجمهور، والآن دور { $role }. يمكنك الانضمام إلى اللعبة القادمة!
join-first = يلزمك مقعد أولا، بزر «{ $join }».
players-only = هذا للمشاركين في اللعبة فقط.
already-started = سبق أن بدأت هذه اللعبة.
not-started = لم تبدأ هذه اللعبة بعد.
already-settled = سبق أن حسمنا هذا الأمر.
table-exists = هذه اللعبة مفتوحة هنا بالفعل، وها هي من جديد. لإنهائها: «{ $command } end».
table-in-the-way = هذه اللعبة مفتوحة هنا بالفعل. يلزم إكمالها أولا، أو إنهاؤها بالأمر «{ $command } end».
rematch-begun = سبق أن بدأت الجولة الجديدة.
rematch-blocked = في إحدى محادثات هذه الطاولة لعبة أخرى مفتوحة. الأمر «{ $command } new» يبدأ لعبة هنا.
no-finished-game = لم تكتمل أي لعبة هنا بعد.
export-running = ما زالت هذه اللعبة جارية. أستطيع إرسال سجلها بعد انتهائها.
replay-coming = أجهز الإعادة الآن، وستصل إلى المحادثة بعد لحظة.
upload-failed = لم أستطع تنزيل الملف. يرجى إرساله مرة أخرى.
upload-too-slow = فحص هذه اللوحة يأخذ مني وقتا طويلا. يمكنك تجربة لوحة أصغر، أو إرسالها لاحقا.

seat-yours = مقعد { $role } لك بالفعل.
seat-taken = مقعد { $role } لشخص آخر.
seat-not-yours = مقعد { $role } ليس لك.
seat-not-former = تركت مقعدا في هذه اللعبة، فيمكنك العودة إليه وحده.
name-how = من في هذا المقعد؟ يمكنك إخباري هكذا: «{ $command } name ليلى»، أو «{ $command } name { $example } ليلى».
named = مقعد { $role } الآن باسم { $name }.

undo-too-late = يمكنك التراجع عن حركتك الأخيرة فقط. وإن كان معك آخرون، فقبل اختيار الحركة التالية.
undo-found-secret = هذه الحركة، أو حركة بعدها، كشفت شيئا مخفيا، فلا تراجع عنها.
undo-waiting = وصل طلبك، وننتظر رد من عليه الدور.
undo-not-judge = القرار لمن عليه الدور.
nobody-absent = لا ننتظر أحدا غيرك الآن.
absent-too-soon = لننتظر قليلا. يمكنك طلب لعب هذا الدور بالنيابة بعد { $hours ->
        [zero] { $hours } ساعة
        [one] ساعة
        [two] ساعتين
        [few] { $hours } ساعات
        [many] { $hours } ساعة
       *[other] { $hours } ساعة
    }.
end-waiting = وصلت موافقتك، وننتظر رد الآخرين.
end-not-yours = إنهاء هذه اللعبة للاعبين والمشرفين فقط، إلا إذا توقفت مدة { $days ->
        [zero] { $days } يوم
        [one] يوم
        [two] يومين
        [few] { $days } أيام
        [many] { $days } يوما
       *[other] { $days } يوم
    }.

link-full = الحد الأقصى للطاولة { $limit ->
        [zero] { $limit } محادثة
        [one] محادثة واحدة
        [two] محادثتان
        [few] { $limit } محادثات
        [many] { $limit } محادثة
       *[other] { $limit } محادثة
    }.
code-how = يلزم رمز المحادثة الأخرى، هكذا: «{ $command } join ABCD-2345». وللجلوس هنا زر «انضمام» تحت اللوحة.
code-wrong = هذا الرمز لا يعمل. الرمز صالح لمرة واحدة وليوم واحد، والأمر «{ $command } invite» في المحادثة الأخرى يعطي رمزا جديدا.
code-guesses = رموز خاطئة كثيرة. لنحاول بعد ساعة.
code-same-chat = هذه الطاولة موجودة هنا أصلا. الرمز للمحادثة الأخرى.
not-linked = هذه اللعبة غير مرتبطة بمحادثة أخرى.
not-your-card = هذا السؤال لشخص آخر.

muted = لن أرسل إليك تذكيرات. الأمر «{ $command } mute» يعيدها.
unmuted = عادت تذكيراتك.
language-set = سأتكلم العربية هنا.
language-set-own = ما يظهر لك وحدك سيكون بالعربية.
zone-set = التوقيت: { $zone }. شكرا لك!
zone-unknown = لا أعرف هذا المكان. يمكنك كتابة أقرب مدينة كبيرة، مثل «{ $command } zone القاهرة»، أو الساعة عندك الآن، مثل «{ $command } zone 14:35».

game-unknown = لم أعد أجد هذه اللعبة هنا.
posted-already = أرسلت هذا إلى المحادثة قبل أقل من ساعة.
board-refused = لم تقبل هذه المحادثة رسالتي المعتادة، فهذه الأزرار وحدها.
too-many-games = وصلت إلى { $limit ->
        [zero] { $limit } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $limit } جولات
        [many] { $limit } جولة
       *[other] { $limit } جولة
    } في يوم واحد! لنترك التالية للغد.
too-many-uploads = لا أفحص في اليوم أكثر من { $limit ->
        [zero] { $limit } لوحة
        [one] لوحة واحدة
        [two] لوحتين
        [few] { $limit } لوحات
        [many] { $limit } لوحة
       *[other] { $limit } لوحة
    } لكل شخص. يمكنك إرسال هذه غدا.
too-many-boards = لا أحفظ أكثر من { $limit ->
        [zero] { $limit } لوحة
        [one] لوحة واحدة
        [two] لوحتين
        [few] { $limit } لوحات
        [many] { $limit } لوحة
       *[other] { $limit } لوحة
    } لكل شخص، وقد بلغت لوحاتك هذا العدد. ما زال يمكنك اللعب على أي منها.
upload-anonymous = لإرسال لوحة، يرجى الكتابة باسمك.
news-undo-lapsed = استمرت اللعبة، فلم يعد التراجع عن تلك الحركة ممكنا.
board-not-yours = هذه لوحة شخص آخر.
