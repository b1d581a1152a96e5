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
ask-language = На каком языке мне здесь говорить?
button-which-zone = 🕙 Какой у вас часовой пояс?
    .short = 🕙 Пояс?
ask-zone = В каком городе время как у вас? Тогда ночью я не буду шуметь. Если ни один не подходит, напишите свой: «{ $command } Омск».
zones = Europe/Berlin Europe/Kyiv Europe/Moscow Europe/Samara Asia/Yekaterinburg Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok

ask-forget = { $name }, удалить ваше имя и ID из всего, что я храню? Ваши места освободятся, а победы пропадут из статистики. Отменить это нельзя.
button-forget = Да, забыть меня

games-none = Вашего хода нигде не ждут.
games-some = Вашего хода ждут в { $count } { $count ->
        [one] игре:
       *[other] играх:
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
        [0] { $name }: сыграно { $games }, первая победа ещё впереди
        [one] 🏆 { $name }: { $wins } победа из { $games } ({ $roles })
        [few] 🏆 { $name }: { $wins } победы из { $games } ({ $roles })
       *[many] 🏆 { $name }: { $wins } побед из { $games } ({ $roles })
    }
stats-role = { $role } — { $wins }

invitation =
    Чтобы играть вместе с другим чатом в Discord или Telegram, добавьте меня туда и отправьте:

    { $command } join { $code }

    Код действует один раз и одни сутки. Тот чат увидит только имена игроков и ходы.
notice-linked = Теперь этот стол общий с другим чатом. Там и здесь видны только имена игроков и ходы. «{ $command } unlink» разорвёт связь.
notice-unlinked = Связь с другим чатом разорвана. Стол остаётся здесь.
notice-no-files = Мне нельзя отправлять сюда файлы. Администратор может разрешить мне прикреплять файлы и фото.
notice-cut-off = Связь разорвана, и этот чат вышел из-за стола.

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
local-attach = Прикрепить файл с доской
local-not-command = Я читаю только команды, например «/gingerbread new».
