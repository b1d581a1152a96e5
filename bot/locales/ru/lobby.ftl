### Сбор игроков и параметры игры.

computer-at = компьютер ({ $level })
seat-free = свободно

gingerbread-pitch = Найдите три ключа и убегите, пока не поймала Ведьма!
rally-pitch = Гонки на коврах-самолётах за сокровищами. Берегитесь воздушных ям!

lobby-tip = Выберите, за кого играть, и нажмите «Начать».
lobby-fills = Если начать сейчас, компьютеру достанется: { $roles }.
lobby-full = { $who }, все места заняты. Нажмите «Начать»!
lobby-ready = { $who }, компания собралась. Когда будете готовы, нажмите «Начать»!
lobby-length-plans = ⏱ Примерно по { $turns } { $turns ->
        [one] ходу
        [few] хода
       *[many] ходов
    }: за один присест или, если оставлять планы, обычно за день.
lobby-length = ⏱ Примерно по { $turns } { $turns ->
        [one] ходу
        [few] хода
       *[many] ходов
    }: за один присест или, если ходить изредка, за { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }.
lobby-length-unknown = ⏱ Сколько длится игра на этой доске, я не знаю.
lobby-naming = Играете с одного телефона? «{ $command } name Маша» подпишет место, которое вы заняли последним.

option-own-board = Доска: ваша, «{ $name }».
option-board =
    .button = Доска: { $value ->
        [large] большая
        [today] дня
       *[quick] быстрая
    }
    .long = Доска: { $value ->
        [large] большая, для долгой игры.
        [today] новая, из гонки дня.
       *[quick] для быстрой игры.
    }
option-first =
    .button = Начинает: { $value ->
        [lot] по жребию
       *[other] { $role }
    }
    .long = Первый ход: { $value ->
        [lot] по жребию.
       *[other] { $role }.
    }
option-keys =
    .button = Ключи: { $value ->
        [shared] общие
       *[own] у каждого свои
    }
    .long = Ключи: { $value ->
        [shared] каждый ключ засчитывается обоим детям.
       *[own] каждому ребёнку нужны все три.
    }
option-ending =
    .button = Конец: { $value ->
        [all] домик пуст
       *[first] первый побег
    }
    .long = Конец: { $value ->
        [all] играем, пока домик не опустеет; побеждают сбежавшие.
       *[first] первый побег приносит победу обоим детям.
    }
option-treasures =
    .button = Сокровищ: { $value }
    .long = Сокровищ для победы: { $value ->
        [2] два, совсем короткая игра.
        [3] три, короткая игра.
       *[other] все четыре.
    }
option-sky =
    .button = Ямы: { $value ->
        [open] видны
        [memory] на память
       *[marked] отмечаем
    }
    .long = Воздушные ямы: { $value ->
        [open] видны с самого начала.
        [memory] не отмечаются — запоминайте!
       *[marked] сначала скрыты, найденные отмечаются.
    }
option-plans =
    .button = Планы: { $value ->
        [off] нет
       *[on] есть
    }
    .long = Планы: { $value ->
        [off] выключены, каждый ход делаете сами.
       *[on] пока вас нет, я могу ходить за вас.
    }

button-leave = Выйти
button-leave-role = Выйти: { $role }
button-start = ▶ Начать
button-no-computer = { $role }: убрать компьютер
