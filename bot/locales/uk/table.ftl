### Поле та його кнопки, для кожної гри.

computer = комп’ютер
level-gentle = лагідний
level-clever = кмітливий
level-fierce = грізний
nameless = хтось

turn-yours = { $who } — твій хід!
turn-reminder = { $who } — і досі твій хід.
turn-thinking = { $who } міркує…
turn-free = Далі { $who }, але місце порожнє. Хто його займе?
story-role = { $short }
story-cut = …
sum-whole-game = За всю гру:
sum-latest = За { $count ->
        [1] останній хід:
        [one] останній { $count } хід:
        [few] останні { $count } ходи:
       *[many] останні { $count } ходів:
    }
sum-stretch = За { $count ->
        [1] той хід:
        [one] той { $count } хід:
        [few] ті { $count } ходи:
       *[many] ті { $count } ходів:
    }
elsewhere = Кудись іще…
hint = Спробуй «{ $move }»: { $why }.
hint-page = Ця кнопка вже під полем.
lacks-files = Мені не можна надсилати сюди малюнки, тож поле буде текстом. Адмін може дозволити мені долучати файли й фото.

news-seat-taken = { $who } приєднується до гри.
news-seat-open = { $role } тепер без гравця. Сісти може будь-хто.
news-seat-computer = { $role }: тепер грає комп’ютер.
news-covered = { $who } не озивається, тож на прохання решти хід зробив комп’ютер.
news-taken-back = { $who } бере свій хід назад.
news-playing-on = Не всі хочуть закінчувати, тож граємо далі.
news-move-stands = Хід лишається.

ask-undo = { $asker } хоче взяти назад помилковий хід. { $judge } — згода?
ask-end = { $agreed } { $count ->
        [one] хоче
       *[other] хочуть
    } завершити гру. { $waiting } — згода?
ask-left-alone = { $who } — більше нема з ким грати. Взяти перемогу чи грати далі з комп’ютером?
ask-empty-seat = { $who } — гра чекає, доки це місце займе хтось із людей або комп’ютер.
ask-offered = { $name } хоче віддати комусь свою роль: { $role }.

ended-won = { $who } { $count ->
        [one] перемагає!
       *[other] перемагають!
    }
ended-drawn = Нічия!
ended-resigned = Суперники залишили гру.
ended-thanks = { $who } — дякую за гру!
series = Після { $games } { $games ->
        [one] гри
        [few] ігор
       *[many] ігор
    }: { $score }.
ended-agreed = Гравці завершили цю гру.
ended-admin = Гру завершено рішенням адміна.
ended-idle = Ніхто вже не грав, тож цю гру завершено.
ended-expired = Цю гру ніхто не почав, тож ховаю її до коробки.
ended-stalled = Гра крутилася на місці, тож маємо нічию.
ended-broken = Грати далі було неможливо, тож цю гру завершено.
replay-caption = Уся гра ще раз.
replay-shortened = Гра була довга, тож повтор оминає деякі ходи.
export-caption = Запис вашої останньої дограної гри. Його прочитає «gingerbread replay».
last-game = А ще можна взяти реванш за минулу гру «{ $title }» або переглянути її повтор.

button-new = Нова гра: { $title }
button-join = Грати: { $role }
button-computer = Комп’ютер…
button-to-computer = Комп’ютерові: { $role }
button-back = ‹ Назад
button-hint = 💡 Порада
button-more = Ще…
button-rematch = Реванш
button-replay = 🎬 Повтор
button-undo = Хід назад
button-undo-yes = Бери назад
button-undo-no = Лишити хід
button-end = Завершити гру
button-end-yes = Так, годі
button-end-no = Граймо!
button-take-win = 🏆 Взяти перемогу
button-against-computer = Грати з комп’ютером
button-cover = Зробити хід за гравця
button-rules = Правила
button-text = Поле текстом
button-picture = Поле малюнком
button-map = Мапа словами
button-next-page = Стор. { $page } з { $pages } ›
button-seats = Місця
button-settings = Параметри
button-resign = Вийти
button-resign-role = Вийти: { $role }
button-offer = Віддати: { $role }
button-keep = Лишити собі: { $role }
button-close = Закрити
button-cancel = Не треба

more = { $title }: що хочеш зробити?
seats = Віддай своє місце комусь іншому (ти граєш, доки його не займуть), передай місце комп’ютерові або займи котресь.
seats-none = Зараз для тебе немає місця. Хтось із гравців може віддати тобі своє.
levels = Наскільки вправно грати комп’ютерові? Лагідний помиляється, кмітливий змусить помізкувати, а грізний майже не дає маху.
ask-resign = { $name } — хочеш вийти з гри? Твоє місце зможе зайняти хтось інший.
ask-end-sure = Завершити цю гру без переможця? Решта гравців мають погодитися.
ask-end-now = Завершити цю гру зараз, без переможця? Скасувати це неможливо.
ask-end-here = Забрати цей чат із гри? Його місця звільняться, а стіл лишиться в інших чатах.

sum-line = { $who }: { $what }.
sum-turns = { $count } { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
watch-caption = { $who } — ось що сталося після твого ходу:
watch-caption-onlooker = Останні ходи:
sum-last = Наостанок: { $told }
watch-nothing = Після твого ходу ще нічого не сталося.
