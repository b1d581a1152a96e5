### Параметри, поєднання чатів і статистика.

language = Українська
    .typed = ukrainian українську українською укр ua украинский ukraiński

settings = Параметри цього чату
settings-pace = Нагадування: { $pace ->
        [none] немає
        [fast] через пів години, 2 та 8 годин
        [slow] через 8 годин, добу й 3 дні
       *[normal] через 2, 8 і 24 години
    }
settings-muted = Твої вимкнено.
settings-quiet = Години тиші: { $hours }
settings-needs-zone = Години тиші почнуть діяти, щойно я знатиму часовий пояс.
button-pace = Нагадування…
ask-pace =
    Коли нагадувати про хід?
    Звично: через 2, 8 і 24 години.
    Частіше: через пів години, 2 та 8 годин.
    Рідше: через 8 годин, добу й 3 дні.
pace = { $pace ->
        [none] Ніколи
        [fast] Частіше
        [slow] Рідше
       *[normal] Звично
    }
button-quiet = Години тиші…
ask-quiet = Коли мені не галасувати? У ці години я не нагадую, а поле надсилаю беззвучно.
button-zones = Пояс…
quiet-off = немає
button-zone = Часовий пояс: { $zone }
zone-unset = невідомий
button-mute = Не нагадуй мені
button-unmute = Знову нагадуй мені
button-not-now = Не зараз
button-language = 🌐 Мова…
ask-language = Якою мовою мені тут розмовляти з усіма?
button-own-language = 👤 Лише для мене…
ask-own-language = Якою мовою писати те, що бачиш лише ти: поради, перегони, приватні нагадування?
button-app-language = 📱 Як у застосунку
button-which-zone = 🕙 Який твій часовий пояс?
    .short = 🕙 Пояс?
ask-zone = У якому місті така сама година, як у тебе? Тоді вночі я не галасуватиму. Якщо жодне не підходить, напиши своє: «{ $command } Львів».
zones = Europe/Kyiv Europe/Warsaw Europe/Berlin Europe/London America/Toronto America/New_York America/Chicago America/Edmonton

games-none = Жодна гра на тебе не чекає.
games-some = На тебе { $count ->
        [one] чекає { $count } гра:
        [few] чекають { $count } гри:
       *[many] чекають { $count } ігор:
    }
games-more = …і ще { $count }. Запитай знову, коли впораєшся з цими.
games-computer = комп’ютер
games-here = у цьому чаті
games-in-private = у нашому приватному чаті
games-in-chat = у чаті «{ $name }»
games-elsewhere = в іншому чаті
games-wait-turn = твій хід: { $role } ({ $since })
games-wait-undo = прохання взяти хід назад ({ $since })
games-wait-end = прохання завершити гру ({ $since })
games-wait-win = візьми перемогу або грай далі ({ $since })
games-wait-seat = { $role } чекає на гравця ({ $since })
games-wait-start = можна починати ({ $since })
games-minutes = { $count ->
        [0] щойно
        [one] уже { $count } хвилину
        [few] уже { $count } хвилини
       *[many] уже { $count } хвилин
    }
games-hours = уже { $count } { $count ->
        [one] годину
        [few] години
       *[many] годин
    }
games-days = уже { $count } { $count ->
        [one] день
        [few] дні
       *[many] днів
    }
games-private = Розповім про це в приватному чаті.
button-private = Відкрити приватний чат
button-go-to = До гри { $number }

stats-none = Тут ще не дограли жодної гри. Чия буде перша перемога?
stats-people = { $games } { $games ->
        [one] гра
        [few] гри
       *[many] ігор
    } між вами:
stats-computer = { $games } { $games ->
        [one] гра
        [few] гри
       *[many] ігор
    } з комп’ютером:
stats-line = { $wins ->
        [0] { $name }: { $games } { $games ->
            [one] гра
            [few] гри
           *[many] ігор
        }, а перша перемога ще попереду
        [one] 🏆 { $name }: { $wins } перемога з { $games } ({ $roles })
        [few] 🏆 { $name }: { $wins } перемоги з { $games } ({ $roles })
       *[many] 🏆 { $name }: { $wins } перемог із { $games } ({ $roles })
    }
stats-role = { $role } — { $wins }
stats-outcome-computer = 🤖 Комп’ютер: { $count } { $count ->
        [one] перемога
        [few] перемоги
       *[many] перемог
    } з { $games }
stats-outcome-draw = 🤝 Нічиї: { $count }
stats-unknown = Декого з переможців бракує: вони вийшли з гри, попросили їх забути або виграли, коли таких результатів ще не записували.
button-stats-everyone = Показати всіх

invitation =
    Щоб грати в цю гру з іншим чатом у Discord чи Telegram, додай мене туди й надішли:

    { $command } join { $code }

    Код одноразовий і чинний добу. Той чат побачить ходи і твоє ім’я, а імена решти — коли вони гратимуть далі.
notice-linked = { $title }: цей стіл тепер спільний з іншим чатом. І тут, і там видно ходи та імена тих, хто грає далі. «{ $command } unlink» роз’єднає чати.
notice-unlinked = { $title }: цей стіл більше не спільний. Він лишається тут.
notice-one-left = { $title }: один чат залишив цей стіл. Решта й далі грають разом.
notice-parted = { $title }: зв’язок із часів ваших попередніх ігор розірвано. Самі ігри лишаються тут, а реванш буде тільки для цього чату.
notice-no-files = Мені не можна надсилати сюди файли. Адмін може дозволити мені долучати файли й фото.
notice-cut-off = { $title }: зв’язок розірвано, і цей чат залишив стіл.

faults = На цьому полі зіграти не вийде:
faults-more = …і ще { $count }. «gingerbread board check» покаже всі.

local-people = Мама, Дитина, Бабуся, Дідусь
local-you = Ти —
local-add = Хтось інший…
local-name = Твоє ім’я
local-send = Надіслати
local-placeholder = /gingerbread help
local-private = Це бачиш лише ти
local-offline = З’єднуюся знову…
local-newer = До нових повідомлень
local-which-way = Туди веде кілька шляхів. Натисни одну з позначених кнопок.
local-attach = Долучити файл поля
local-not-command = Я читаю лише команди, як-от «/gingerbread new».
and-more = …і ще { $count }.
comma = ,
labelled = { $label }: { $text }
