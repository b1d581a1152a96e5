### Настройки, связи и статистика.

language = Русский
    .typed = russian русский

settings = Настройки этого чата
settings-pace = Напоминания: { $pace ->
        [none] нет
        [fast] через полчаса, 2 часа и 8 часов
        [slow] через 8 часов, сутки и трое суток
       *[normal] через 2, 8 и 24 часа
    }
settings-muted = Ваши напоминания выключены.
settings-quiet = Тихие часы: { $hours }
settings-needs-zone = Тихие часы заработают, когда я узнаю часовой пояс.
button-pace = Напоминания…
ask-pace =
    Когда напоминать о ходе?
    Как обычно: через 2, 8 и 24 часа.
    Чаще: через полчаса, 2 часа и 8 часов.
    Реже: через 8 часов, сутки и трое суток.
pace = { $pace ->
        [none] Никогда
        [fast] Чаще
        [slow] Реже
       *[normal] Как обычно
    }
button-quiet = Тихие часы…
ask-quiet = Когда мне не шуметь? В эти часы напоминаний нет, а доски приходят без звука.
button-zones = Часовой пояс…
quiet-off = нет
button-zone = Часовой пояс: { $zone }
zone-unset = не указан
button-mute = Не напоминать мне
button-unmute = Снова напоминать мне
button-not-now = Не сейчас
button-language = 🌐 Язык…
ask-language = На каком языке мне здесь говорить со всеми?
button-own-language = 👤 Только для меня…
ask-own-language = На каком языке показывать то, что видите только вы: советы, гонки, личные напоминания?
button-app-language = 📱 Как в моём приложении
button-which-zone = 🕙 Какой у вас часовой пояс?
    .short = 🕙 Пояс?
ask-zone = В каком городе время как у вас? Тогда ночью я не буду шуметь. Если ни один не подходит, напишите свой: «{ $command } Омск».
zones = Europe/Berlin Europe/Kyiv Europe/Moscow Europe/Samara Asia/Yekaterinburg Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok


games-none = Сейчас вас не ждёт ни одна игра.
games-some = Вас ждут в { $count } { $count ->
        [one] игре:
        [few] играх:
       *[many] играх:
    }
games-more = …и ещё { $count }. Спросите снова, когда разберётесь с этими.
games-computer = компьютер
games-here = в этом чате
games-in-private = в нашем личном чате
games-in-chat = в чате «{ $name }»
games-elsewhere = в другом чате
games-wait-turn = ваш ход, { $role } ({ $since })
games-wait-undo = просят вернуть ход ({ $since })
games-wait-end = предлагают закончить игру ({ $since })
games-wait-win = можно забрать победу или доиграть ({ $since })
games-wait-seat = ходит { $role }, а место свободно ({ $since })
games-wait-start = можно начинать ({ $since })
games-minutes = { $count ->
        [0] только что
        [one] уже { $count } минуту
        [few] уже { $count } минуты
       *[many] уже { $count } минут
    }
games-hours = уже { $count } { $count ->
        [one] час
        [few] часа
       *[many] часов
    }
games-days = уже { $count } { $count ->
        [one] день
        [few] дня
       *[many] дней
    }
games-private = Об этом я расскажу в личном чате.
button-private = Открыть личный чат
button-go-to = К игре { $number }

stats-none = Здесь ещё не доиграли ни одной игры. Кто победит первым?
stats-people = { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    } между собой:
stats-computer = { $games } { $games ->
        [one] игра
        [few] игры
       *[many] игр
    } с компьютером:
stats-line = { $wins ->
        [0] { $name }: { $games } { $games ->
            [one] игра
            [few] игры
           *[many] игр
        }, первая победа ещё впереди
        [one] 🏆 { $name }: { $wins } победа из { $games } ({ $roles })
        [few] 🏆 { $name }: { $wins } победы из { $games } ({ $roles })
       *[many] 🏆 { $name }: { $wins } побед из { $games } ({ $roles })
    }
stats-role = { $role } — { $wins }
stats-outcome-computer = 🤖 Компьютер: { $count } { $count ->
        [one] победа
        [few] победы
       *[many] побед
    } из { $games }
stats-outcome-draw = 🤝 Ничьих: { $count }
stats-unknown = Здесь не все победители: кто-то вышел из игры, попросил себя забыть или выиграл, когда я такого ещё не записывал.
button-stats-everyone = Показать всех

invitation =
    Чтобы играть вместе с другим чатом в Discord или Telegram, добавьте меня туда и отправьте:

    { $command } join { $code }

    Код действует один раз и одни сутки. Тот чат увидит ходы и ваше имя, а имена остальных — когда они продолжат игру.
notice-linked = { $title }: теперь этот стол общий с другим чатом. Там и здесь видны ходы и имена тех, кто продолжит игру. «{ $command } unlink» разорвёт связь.
notice-unlinked = { $title }: этот стол больше не общий. Он остаётся здесь.
notice-one-left = { $title }: один чат вышел из-за стола. С остальными стол по-прежнему общий.
notice-parted = { $title }: связь, оставшаяся от прошлых игр, разорвана. Сами игры остаются здесь, а реванш будет только для этого чата.
notice-no-files = Мне нельзя отправлять сюда файлы. Администратор может разрешить мне прикреплять файлы и фото.
notice-cut-off = { $title }: связь разорвана, и этот чат вышел из-за стола.

faults = Эта доска не годится:
faults-more = …и ещё { $count }. Весь список покажет «gingerbread board check».

local-people = Мама, Малыш, Бабушка, Дедушка
local-you = Вы —
local-add = Кто-то ещё…
local-name = Ваше имя
local-send = Отправить
local-placeholder = /gingerbread help
local-private = Это видите только вы
local-offline = Восстанавливаю связь…
local-newer = К новым сообщениям
local-which-way = Туда ведёт не один путь. Нажмите одну из выделенных кнопок.
local-attach = Прикрепить файл с доской
local-not-command = Я читаю только команды, например «/gingerbread new».
and-more = …и ещё { $count }.
comma = ,
labelled = { $label }: { $text }
