### Доска и кнопки — для всех игр.

computer = компьютер
level-gentle = добрый
level-clever = умный
level-fierce = грозный
nameless = игрок

turn-yours = { $who }, ваш ход!
turn-reminder = { $who }, ход всё ещё за вами.
turn-thinking = { $who } думает…
turn-free = Ходит { $who }, но место пустует. Кто его займёт?
story-role = { $short }
story-cut = …
sum-whole-game = За всю игру:
sum-latest = За { $count ->
        [1] последний ход:
        [one] последний { $count } ход:
        [few] последние { $count } хода:
       *[many] последние { $count } ходов:
    }
sum-stretch = За { $count ->
        [1] этот ход:
        [one] этот { $count } ход:
        [few] эти { $count } хода:
       *[many] эти { $count } ходов:
    }
elsewhere = В другое место…
hint = Попробуйте «{ $move }»: { $why }.
hint-page = Эта кнопка уже под доской.
lacks-files = Мне нельзя отправлять сюда картинки, поэтому доска — текстом. Администратор может разрешить мне прикреплять файлы и фото.

news-seat-taken = { $who } вступает в игру.
news-seat-open = { $role } теперь без игрока. Место может занять любой.
news-seat-computer = { $role } переходит к компьютеру.
news-covered = { $who }: ответа не было, и по просьбе остальных сходил компьютер.
news-taken-back = { $who } берёт ход назад.
news-playing-on = Не все хотят заканчивать, поэтому игра продолжается.
news-move-stands = Ход остаётся в силе.

ask-undo = { $asker } просит вернуть свой ход. { $judge }, вы не против?
ask-end = { $agreed } { $count ->
        [one] предлагает
       *[other] предлагают
    } закончить игру. { $waiting }, вы согласны?
ask-left-alone = { $who }, соперников не осталось. Забрать победу или доиграть с компьютером?
ask-empty-seat = { $who }, игра ждёт, пока это место не займёт человек или компьютер.
ask-offered = { $name } хочет передать своё место: { $role }.

ended-won = { $who } { $count ->
        [one] побеждает!
       *[other] побеждают!
    }
ended-drawn = Ничья!
ended-resigned = Соперники вышли из игры.
ended-thanks = { $who }, спасибо за игру!
series = Счёт после { $games } { $games ->
        [one] игры
        [few] игр
       *[many] игр
    }: { $score }.
ended-agreed = Игроки решили закончить эту игру.
ended-admin = Игра закончена по решению администратора.
ended-idle = В эту игру больше никто не играл, и её закончили.
ended-expired = Эту игру так и не начали, и я её убрал.
ended-stalled = Игра пошла по кругу и закончилась вничью.
ended-broken = Эту игру нельзя было продолжить, и её закончили.
replay-caption = Вся игра ещё раз.
replay-shortened = Игра была долгой, поэтому в повторе пропущена часть ходов.
export-caption = Запись вашей последней законченной игры. Её читает «gingerbread replay».
last-game = В прошлый раз здесь играли в игру «{ $title }». Можно взять реванш или посмотреть повтор.

button-new = Новая игра: { $title }
button-join = Играть: { $role }
button-computer = Компьютер…
button-to-computer = Компьютеру: { $role }
button-back = ‹ Назад
button-hint = 💡 Совет
button-more = Ещё…
button-rematch = Реванш
button-replay = 🎬 Повтор
button-undo = Вернуть ход
button-undo-yes = Вернуть ход
button-undo-no = Оставить ход
button-end = Закончить игру
button-end-yes = Да, закончить
button-end-no = Играть дальше
button-take-win = 🏆 Забрать победу
button-against-computer = Играть с компьютером
button-cover = Сходить за игрока
button-rules = Правила
button-text = Доска текстом
button-picture = Доска картинкой
button-map = Карта словами
button-next-page = Страница { $page } из { $pages } ›
button-seats = Места
button-settings = Настройки
button-resign = Выйти из игры
button-resign-role = Выйти из игры: { $role }
button-offer = Передать: { $role }
button-keep = Оставить себе: { $role }
button-close = Закрыть
button-cancel = Отмена

more = { $title }: что сделать?
seats = Можно передать своё место другому (вы играете, пока его не займут), отдать место компьютеру или сесть вместо него.
seats-none = Сейчас для вас нет свободного места. Игрок может передать вам своё.
levels = Как играть компьютеру? Добрый часто ошибается, с умным придётся подумать, грозный почти не ошибается.
ask-resign = { $name }, выйти из игры? Ваше место сможет занять кто-нибудь другой.
ask-end-sure = Закончить игру без победителя? Понадобится согласие остальных игроков.
ask-end-now = Закончить игру прямо сейчас, без победителя? Вернуть её будет нельзя.
ask-end-here = Вывести этот чат из игры? Его места освободятся, а стол останется в других чатах.

sum-line = { $who }: { $what }.
sum-turns = { $count } { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
watch-caption = { $who }, вот что было после вашего хода:
watch-caption-onlooker = Последние ходы:
sum-last = Последний ход: { $told }
watch-nothing = После вашего хода ещё ничего не произошло.
