### What can be wrong with a board file or a record.

fault-file-too-big = حجم الملف أكبر من { $limit } كيلوبايت.
fault-board-too-big = حجم اللوحة أكبر من { $limit } كيلوبايت، حتى دون التعليقات والمسافات. يلزم تقصير معرفات الخانات أو تقليل المسارات.
fault-file-too-deep = القوائم والجداول في الملف متداخلة أكثر من اللازم: أقصى عمق هو { $limit }.
fault-file-too-full = في الملف مفاتيح وقيم أكثر من اللازم: الحد نحو { $limit }.
fault-file-empty = الملف فارغ.
fault-file-encoding = السطر { $line } ليس نصا بترميز UTF-8 أو UTF-16. يرجى حفظ الملف بترميز UTF-8.
fault-file-not-text = { $kind ->
        [picture] هذه صورة، وليست ملفا نصيا.
        [document] هذا مستند أو أرشيف. يرجى حفظه نصا عاديا.
       *[other] هذا ليس ملفا نصيا.
    }
fault-file-is-json = هذا ملف JSON، مثل سجل اللعبة. أما اللوحة فملف TOML.
fault-file-syntax = السطر { $line } يخالف صيغة { $syntax }: { $why ->
        [unclosed] تنقص فاصلة فيه أو قبله مباشرة، أو قوس أو علامة اقتباس.
        [invalid] ينقص مفتاح أو قيمة، أو تحتاج كلمة إلى علامتي اقتباس مثل "red"، أو بقيت قائمة قبله مفتوحة.
        [expected] الشكل الصحيح هو key = value أو [table]، والقائمة بين قوسين مربعين، والعلامة # قبل الملاحظة.
        [cannot] هذا المفتاح أو الجدول [table] مذكور من قبل.
        [illegal] تنقص علامة اقتباس.
        [unescaped] الشرطة المائلة العكسية بين علامتي اقتباس يجب أن تتكرر مرتين.
       *[other] لعل فيه أو قبله مباشرة علامة زائدة أو ناقصة.
    }
fault-file-no-table = يجب أن يضم الملف كائن { $syntax } واحدا بمفاتيح لها أسماء.
fault-key-missing = المفتاح «{ $where }» ناقص.
fault-key-misspelt = المفتاح «{ $where }» غير معروف. هل قصدت «{ $likely }»؟
fault-key-twice = المفتاح «{ $where }» مذكور مرتين.
fault-too-few = عناصر «{ $where }» أقل من اللازم: المطلوب { $limit }.
fault-too-many = عناصر «{ $where }» أكثر من اللازم: الحد { $limit }.
fault-too-long = القيمة «{ $value }» في «{ $where }» أطول من اللازم: فيها { $length ->
        [zero] { $length } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $length } أحرف
        [many] { $length } حرفا
       *[other] { $length } حرف
    }، والحد { $limit }.
fault-wrong-kind = قيمة «{ $where }» يجب أن تكون { $kind ->
        [text] نصا بين علامتي اقتباس.
        [whole] عددا صحيحا.
        [number] عددا عاديا.
        [list] قائمة بين قوسين مربعين.
        [table] جدولا من مفاتيح وقيم.
       *[other] من نوع آخر.
    }
fault-unknown-word = القيمة «{ $value }» في «{ $where }» ليست من هذه القيم: { $known }.
fault-listed-twice = القيمة «{ $value }» مذكورة مرتين في «{ $where }».
fault-record-format = السجل بالصيغة «{ $value }»، وهذا الإصدار يقرأ الصيغة { $known }.
fault-step-malformed = الخطوة { $number }، «{ $step }»، ليست من خطوات هذه اللعبة على هذه اللوحة. المسموح هنا: { $legal }
fault-step-unknown-card = الخطوة { $number }، «{ $step }»، تستعمل بطاقة غير معروفة. المسموح هنا: { $legal }
fault-step-illegal = الخطوة { $number }، «{ $step }»، تخالف القواعد. المسموح هنا: { $legal }
fault-step-after-end = الخطوة { $number }، «{ $step }»، تخالف القواعد: اللعبة انتهت قبلها.
fault-seats-gingerbread = يجب أن تضم «seats» أولا gretel أو hansel أو كليهما، ثم witch.
fault-unknown-field = الخانة «{ $value }» مذكورة في «{ $where }»، وليست في «fields».
fault-field-reserved = لا يجوز تسمية خانة «{ $field }»: هذا الاسم محجوز للمخرج.
fault-field-id = معرف الخانة «{ $field }» يجب أن يكون من حروف ظاهرة، عددها من 1 إلى { $limit }.
fault-field-far = إحداثيات «{ $field }» أكبر من أن أرسمها.
fault-fields-overlap = الخانتان «{ $first }» و«{ $second }» مرسومتان إحداهما فوق الأخرى. يلزم تغيير «at» لإحداهما.
fault-colour-rare = اللون «{ $colour }» موجود على النرد، فيجب أن يكون على خانتين أو أكثر.
fault-start-in-lane = قيمة «{ $seat }» في «start» هي «{ $field }»، وهي في ممر الخروج: لا طريق منها إلى أي مفتاح.
fault-key-unreachable = لا طريق للأطفال إلى مفتاح الخانة «{ $key }» من: { $fields }.
fault-key-in-lane = مفتاح الخانة «{ $key }» في ممر الخروج، حيث تمنع الأسهم عودة الأطفال إلى البيت. يلزم نقل المفتاح أو إضافة طريق للعودة.
fault-key-in-dead-end = مفتاح الخانة «{ $key }» في طريق مسدود، تمنع الأسهم خروج الأطفال منه. يلزم نقل المفتاح أو إضافة طريق للعودة.
fault-door-unreachable = لا طريق للأطفال إلى الباب «{ $door }» من: { $fields }.
fault-trap = فخ لا طريق منه إلى مفتاح ولا إلى الباب: { $fields }.
fault-witch-stuck = لا حركة للساحرة من «{ $field }» حين يظهر لها اللون { $colour }.
fault-sky-size = عدد الأعمدة والصفوف في «size» يجب أن يكون من 2 إلى { $limit }.
fault-unknown-cell = القيمة «{ $value }» في «{ $where }» ليست خانة من a1 إلى { $last }.
fault-pockets-count = قيمة «pockets» على هذه اللوحة يجب أن تكون من 0 إلى { $limit }.
fault-card-spelling = البطاقة «{ $card }» يجب أن تتكون من الخطوات U وR وD وL، وعددها من 1 إلى { $limit }.
fault-cards-alike = البطاقتان «{ $first }» و«{ $second }» تتطابقان عند التدوير.
fault-card-too-long = اللوحة لا تتسع للبطاقة «{ $card }».
fault-castle-on-start = قلعة { $treasure } تقع على دائرة البداية { $cell }.
fault-castle-unreachable = البطاقات لا توصل من كل بداية إلى قلعة { $treasure } في { $cell }.
fault-pocket-on-castle = المطب { $cell } يقع على قلعة.
fault-pocket-on-start = المطب { $cell } يقع على دائرة بداية.
fault-pocket-at-bottom = المطب { $cell } يقع في الصف الأسفل.
fault-carpets-together = البساطان { $first } و{ $second } يبدآن من خانة واحدة هي { $cell }.
fault-record-rules = جرت هذه اللعبة بقواعد النسخة «{ $value }»، وهذا الإصدار لا يعرفها.
