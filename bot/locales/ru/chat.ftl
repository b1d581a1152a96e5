### Справка, настройки, связи и статистика.

language = Русский
    .typed = russian русский
hello = Привет! У меня есть настольные игры для всей семьи: играйте прямо здесь, по ходу в свободную минутку. Начнём?
no-table = Игра «{ $title }» здесь сейчас не идёт. Начнём?
help =
    У меня две настольные игры для всей семьи: { $commands }. Начните игру, займите места кнопками и ходите, когда будет минутка. Я сам брошу кубик и позову, когда придёт ваш черёд.

    Допишите к названию игры одно из слов, например «{ $command } new»:
legend-alt = То, что есть на доске, с номерами из текста.

command-new = начать игру
command-today = гонка дня: каждый играет, когда удобно
command-board = показать доску ещё раз
command-plan = оставить план, чтобы ходы делались без вас
command-rules = как играть
command-help = что я умею
command-name = подписать место, если телефон общий
command-seat = передать место человеку или компьютеру
command-undo = попросить вернуть свой ход
command-skip = сходить за того, кого долго нет
command-resign = выйти из игры
command-end = закончить игру для всех
command-text = доска картинкой или текстом
command-games = игры, где ждут вашего хода
command-stats = кто сколько раз выиграл
command-export = запись последней игры файлом
command-invite = получить код для игры с другим чатом
command-join = ввести код из другого чата
command-unlink = разорвать связь с другим чатом
command-settings = напоминания, тихие часы и язык
command-language = сменить язык
command-zone = указать часовой пояс
command-calls = звать вас в личном чате, со своими тихими часами
command-mute = выключить или включить свои напоминания
command-forget = удалить из бота своё имя и ID
argument-new = Файл со своей доской (необязательно)
argument-today = Имя, если с этого телефона играет кто-то ещё (необязательно)
argument-name = Имя или роль, а за ней имя
argument-join = Код из другого чата
argument-zone = Город или сдвиг, например Москва или UTC+3
argument-calls = Ваш город, если время там не как в этом чате
argument-language = Название языка

settings = Настройки этого чата
settings-about = { $pace ->
        [none] Я не напоминаю о ходе.
        [fast] Я напоминаю о ходе через полчаса, 2 часа и 8 часов.
        [slow] Я напоминаю о ходе через 8 часов, сутки и трое суток.
       *[normal] Я напоминаю о ходе через 2, 8 и 24 часа.
    } Для тихих часов нужен часовой пояс; в это время напоминаний нет, а доски приходят без звука. Нажмите кнопку, чтобы изменить.
button-pace = Напоминания: { $pace ->
        [none] нет
        [fast] чаще
        [slow] реже
       *[normal] как обычно
    }
button-quiet = Тихие часы: { $hours }
quiet-off = нет
button-zone = Часовой пояс: { $zone }
zone-unset = не указан
button-mute = Не напоминать мне
button-unmute = Снова напоминать мне
button-not-now = Не сейчас
ask-language = На каком языке мне здесь говорить?
ask-zone = Который у вас час? Тогда ночью я не буду шуметь. Если ничего не подходит, напишите свой город: «{ $command } Омск».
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
