### Гонка дня.

button-today = { $icon } Гонка дня
button-today-of = { $icon } Гонка дня: { $title }
button-play = ▶ Играть
button-race-replay = 🎬 Как было вчера { $icon }
button-try-again = Ещё попытка
button-run-hint = 💡 Совет (без 🥇)
button-my-place = 📍 Моё место
button-share = 💬 Поделиться
button-copy-line = 📋 Копировать
button-review = 🔍 Разбор ходов
settings-mornings = Итоги по утрам: { $on ->
        [0] нет
       *[1] да
    }
button-mornings = Итоги по утрам…
ask-mornings = Присылать итоги наутро после гонки?
choice-mornings = { $on ->
        [0] Нет
       *[1] Да
    }

race-title = { $title }: гонка { $date }
race-nobody = Пока никто не участвовал. Кто первый?
race-yesterday = Вчера: { $title }
race-with-par = { $heading } (у компьютера — { $par })
race-late = { $score }, вне зачёта
race-streak = 🔥 Этот чат играет { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    } подряд.
race-streak-forgiven = 🔥 Серия этого чата — { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }.
race-streak-stands = 🔥 Вчера никто не играл, но серия цела: { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }. Один пропуск в неделю не в счёт.
race-invitation = Неделя выдалась тихая. Вот новая гонка — вдруг захочется. Больше напоминать не буду.
race-helped = Справились с небольшой помощью:
race-others = ещё { $count }
feat-first = 🎉 Первая победа: { $who }!
feat-best = ✨ Личный рекорд: { $who }!
feat-streak = 🔥 { $who }: серия — уже { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }! Один пропуск в неделю не в счёт.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] { $place }-е место из { $count }, { $result }
    }
place-none = Вас на этой карточке пока нет. Нажмите «Играть»!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } делится своей гонкой!
    { $line }
shared = Отправил в чат.
shared-already = Вы уже делились этой гонкой.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns } с { $tries }-й попытки
    }
race-under-way = в пути
race-unfinished = гонка не закончена
race-lost = на этот раз не вышло
race-replay-caption = Гонка { $date }, все вместе:
race-stats = Гонка дня{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 дней в серии — { $count }:
    }
race-stats-line = { $name }: { $runs } { $runs ->
        [one] гонка
        [few] гонки
       *[many] гонок
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , дней в серии — { $count }
    }{ $best ->
        [none] {""}
       *[other] ; рекорд — { $best }
    }

race-none = У этой игры нет гонки дня.
race-over = Эту гонку я уже убрал. «{ $command } today» покажет новую.

run-title = { $name }: гонка { $date }{ $tries ->
        [1] {""}
       *[other] , попытка { $tries } из { $most }
    }
run-ready = { $name }, гонка готова! { $carer }, нажмите «Играть» и передайте телефон.
run-too-many-names = С одного телефона в день могут играть не больше { $limit } человек.
run-try-again = Не сдавайтесь! Кубик выпадет точно так же, и у вас { $count ->
        [one] ещё одна попытка.
        [few] ещё { $count } попытки.
       *[many] ещё { $count } попыток.
    }
run-won = 🏆 Получилось за { $score }!
run-under-par = Это лучше грозного компьютера: у него { $par }!
run-at-par = Вровень с грозным компьютером: у него тоже { $par }.
run-over-par = Грозный компьютер справился за { $par }.
run-lost = Это была последняя попытка. У грозного компьютера — { $par }. Завтра будет новая гонка!
run-hinted = Был совет, поэтому вместо медали — 🌟.
run-sharing = Телефон общий? «{ $command } today Маша» — и у Маши будет своя гонка.

review = Ходов не хуже, чем у грозного компьютера: { $best } из { $count }.
review-tries = Ходы, где вы уже знали броски по прошлой попытке, я не считаю.
review-flawless = Зная то же, что и вы, я ничего бы не поменял.
review-worst = Дороже всего обошёлся этот ход. Вы выбрали «{ $chosen }». Лучше было «{ $better }»: { $why }.
export-in-private = По записи гонки видна дорога, поэтому попросите её в нашем личном чате.
export-run-caption = Запись вашей гонки { $date }. По ней видна дорога, так что не показывайте запись тем, кто ещё не доиграл.

race-finish-first = Так вы увидите дорогу заранее. Сначала закончите свою гонку: её найдёт «{ $command } games».
race-barred = По решению админа вы не участвуете в гонке этой группы.
race-outsider = Эта гонка — для участников группы. Если вы в ней состоите, отправьте там «{ $command } today» и снова нажмите «Играть».
race-old-link = Это карточка прошлого дня. Чтобы играть вместе с группой, нажмите там «Играть» на сегодняшней: её покажет «{ $command } today» в группе.
run-private = Нажмите 📣 сегодня, и { $name } появится на карточке группы. До тех пор там эту гонку не видят.
run-entered = Теперь эта гонка засчитана и там.
button-enter = 📣 Показать в «{ $chat }»
button-enter-unnamed = 📣 Показать в группе { $number }
games-run = { $title }: ваша гонка { $date } не закончена.
games-run-of = { $title }: { $name }, гонка { $date } не закончена.

button-racers = Участники гонки…
racers = Нажмите 🚫, чтобы снять человека с гонки вместе со всеми, кто играет с его телефона. Они пропадут с карточек и из статистики и не смогут участвовать, пока вы не нажмёте ↩️.
racers-none = Здесь ещё никто не участвовал.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = Итоги того дня уже подведены.
run-late = Итоги того дня уже подведены, так что эта гонка — вне зачёта.
racer-barred = Этот человек больше не участвует в гонке. Передумаете — нажмите ↩️.
