### Перегони дня.

button-today = { $icon } Перегони дня
button-today-of = { $icon } Перегони дня: { $title }
button-play = ▶ Грати
button-race-replay = 🎬 Учорашні забіги { $icon }
button-try-again = Ще раз
button-run-hint = 💡 Порада без 🥇
button-my-place = 📍 Моє місце
button-share = 💬 У чат
button-copy-line = 📋 Копія
button-review = 🔍 Огляд ходів
settings-mornings = Ранкові підсумки: { $on ->
        [0] ні
       *[1] так
    }
button-mornings = Ранкові підсумки…
ask-mornings = Надсилати підсумки вранці після перегонів?
choice-mornings = { $on ->
        [0] Ні
       *[1] Так
    }

race-title = { $title }: перегони { $date }
race-nobody = Ще ніхто не стартував. Хто почне?
race-yesterday = Учора: { $title }
race-with-par = { $heading } (комп’ютер: { $par })
race-late = { $score }, із запізненням
race-streak = 🔥 Цей чат змагається { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    } поспіль.
race-streak-forgiven = 🔥 Серія цього чату триває { $count } { $count ->
        [one] день.
        [few] дні.
       *[many] днів.
    }
race-streak-stands = 🔥 Учора ніхто не змагався, та ваша серія триває вже { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    }: один пропуск на тиждень я пробачаю.
race-invitation = Тихий був тиждень. Ось нові перегони, якщо маєте охоту. Більше не питатиму.
race-helped = На фініші з невеличкою поміччю:
race-others = ще { $count }
feat-first = 🎉 Перша перемога: { $who }!
feat-best = ✨ Особистий рекорд: { $who }!
feat-streak = 🔥 { $who }: серія триває { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    }! Один пропуск на тиждень я пробачаю.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] місце { $place } з { $count }, { $result }
    }
place-none = Тебе ще немає на цій картці. Натисни «Грати»!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } показує свій забіг!
    { $line }
shared = Уже в чаті.
shared-already = Цей забіг уже є в чаті.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, спроба { $tries }
    }
race-under-way = у дорозі
race-unfinished = без фінішу
race-lost = цього разу не вдалося
race-replay-caption = Перегони { $date }, усі водночас:
race-stats = Перегони дня{ $count ->
        [0] :
        [1] :
        [one] , 🔥 серія — { $count } день:
        [few] , 🔥 серія — { $count } дні:
       *[many] , 🔥 серія — { $count } днів:
    }
race-stats-line = { $name }: { $runs } { $runs ->
        [one] забіг
        [few] забіги
       *[many] забігів
    }{ $count ->
        [0] {""}
        [1] {""}
        [one] , серія — { $count } день
        [few] , серія — { $count } дні
       *[many] , серія — { $count } днів
    }{ $best ->
        [none] {""}
       *[other] ; рекорд: { $best }
    }

race-none = Ця гра не має перегонів дня.
race-over = Ті перегони вже позаду. «{ $command } today» покаже нові.

run-title = { $name }: перегони { $date }{ $tries ->
        [1] {""}
       *[other] , спроба { $tries } з { $most }
    }
run-ready = { $name } може стартувати! { $carer } — натисни «Грати» й передай телефон.
run-too-many-names = З одного телефона можна зробити до { $limit } забігів на день.
run-try-again = Не здавайся! Кидки будуть ті самі, а ти маєш іще { $count } { $count ->
        [one] спробу.
        [few] спроби.
       *[many] спроб.
    }
run-won = 🏆 Вдалося! Твій результат — { $score }.
run-under-par = Це краще, ніж у грізного комп’ютера: він упорався за { $par }!
run-at-par = Нарівні з грізним комп’ютером: він теж упорався за { $par }.
run-over-par = Грізний комп’ютер упорався за { $par }.
run-lost = Це була остання спроба. Грізний комп’ютер упорався за { $par }. Завтра — нові перегони!
run-hinted = Була порада, тож замість медалі маєш 🌟.
run-sharing = Граєте з одного телефона? Напиши «{ $command } today Софійка», і Софійка матиме власний забіг.

review = Ходів на рівні грізного комп’ютера: { $best } з { $count }.
review-tries = Не оцінюю ходів, де кидки були тобі відомі з попередньої спроби.
review-flawless = З огляду на те, що було видно, мені нема чого виправити.
review-worst = Цей хід коштував найдорожче. Твій вибір — «{ $chosen }». Краще було «{ $better }»: { $why }.
export-in-private = Запис перегонів виказує шлях, тож попроси його в приватному чаті.
export-run-caption = Запис твоїх перегонів { $date }. Він виказує шлях, тож не показуй його тим, хто ще не фінішував.

race-finish-first = Це підкаже тобі шлях. Спершу закінчи свій забіг: до нього приведе «{ $command } games».
race-barred = Рішенням адміна тебе усунуто від перегонів у групі.
race-outsider = Ці перегони — для учасників своєї групи. Якщо ти серед них, надішли там «{ $command } today» і знову натисни «Грати».
race-old-link = Це картка за один із минулих днів. Щоб змагатися з групою, натисни там «Грати» на сьогоднішній; її покаже «{ $command } today» у групі.
run-private = Натисни сьогодні 📣, і { $name } потрапить на картку групи. Доти група цього забігу не бачить.
run-entered = Тепер цей забіг зараховано й там.
button-enter = 📣 До групи «{ $chat }»
button-enter-unnamed = 📣 До групи { $number }
games-run = { $title }: твої перегони { $date } не закінчено.
games-run-of = { $title }: { $name } ще має закінчити перегони { $date }.

button-racers = Учасники…
racers = Натисни 🚫, щоб усунути людину від перегонів разом з усіма, хто грає з її телефона. Вони зникнуть із карток і статистики й не змагатимуться тут, доки ти не натиснеш ↩️.
racers-none = Тут ще ніхто не змагався.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Підсумки того дня вже підбито.
run-late = Підсумки того дня вже підбито, тож цей забіг — просто для втіхи.
racer-barred = Цю людину усунуто від перегонів. ↩️ це скасує.
