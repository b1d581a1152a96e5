### Що може бути негаразд із файлом поля чи записом гри.

fault-file-too-big = Файл більший за { $limit } кБ.
fault-board-too-big = Навіть без коментарів і пробілів поле займає понад { $limit } кБ. Скороти назви клітинок або прибери частину стежок.
fault-file-too-deep = Списки й таблиці у файлі вкладено надто глибоко: рівнів може бути щонайбільше { $limit }.
fault-file-too-full = У файлі забагато ключів і значень: межа — близько { $limit }.
fault-file-empty = Файл порожній.
fault-file-encoding = Рядок { $line } не є текстом у UTF-8 чи UTF-16. Збережи файл у UTF-8.
fault-file-not-text = { $kind ->
        [picture] Це малюнок, а не текстовий файл.
        [document] Це документ або архів. Збережи його як звичайний текст.
       *[other] Це не текстовий файл.
    }
fault-file-is-json = Це JSON, як у записі гри. Поле — це файл TOML.
fault-file-syntax = Рядок { $line } порушує правила { $syntax }: { $why ->
        [unclosed] там або трохи вище бракує коми, дужки чи лапок.
        [invalid] бракує ключа чи значення, слово треба взяти в лапки, як-от "red", або вище не закрито список.
        [expected] має бути ключ = значення або [таблиця], список — у квадратних дужках, а перед приміткою — #.
        [cannot] цей ключ або [таблицю] вже вказано.
        [illegal] бракує лапок.
        [unescaped] зворотну скісну риску в лапках треба подвоїти.
       *[other] перевір там і трохи вище, чи немає зайвого або пропущеного знака.
    }
fault-file-no-table = Файл має містити один об’єкт { $syntax } з іменованими ключами.
fault-key-missing = Бракує «{ $where }».
fault-key-misspelt = Не знаю ключа «{ $where }». Може, «{ $likely }»?
fault-key-twice = «{ $where }» вказано двічі.
fault-too-few = У «{ $where }» замало елементів: потрібно { $limit }.
fault-too-many = У «{ $where }» забагато елементів: можна щонайбільше { $limit }.
fault-too-long = Значення «{ $value }» у «{ $where }» задовге: знаків { $length }, а можна щонайбільше { $limit }.
fault-wrong-kind = «{ $where }» має бути { $kind ->
        [text] текстом у лапках.
        [whole] цілим числом.
        [number] звичайним числом.
        [list] списком у квадратних дужках.
        [table] таблицею ключів і значень.
       *[other] значенням іншого типу.
    }
fault-unknown-word = У «{ $where }» вказано «{ $value }», а дозволено лише: { $known }.
fault-listed-twice = У «{ $where }» двічі трапляється «{ $value }».
fault-record-format = Запис має формат «{ $value }», а ця версія читає формат { $known }.
fault-step-malformed = Крок { $number }, «{ $step }», не існує в цій грі на цьому полі. Тут дозволено: { $legal }
fault-step-unknown-card = Крок { $number }, «{ $step }», зроблено невідомою карткою. Тут дозволено: { $legal }
fault-step-illegal = Крок { $number }, «{ $step }», порушує правила. Тут дозволено: { $legal }
fault-step-after-end = Крок { $number }, «{ $step }», порушує правила: гра вже скінчилася.
fault-seats-gingerbread = У «seats» мають бути gretel, hansel або обоє, а тоді witch.
fault-unknown-field = «{ $where }» згадує клітинку «{ $value }», якої немає у «fields».
fault-field-reserved = Клітинка не може зватися «{ $field }»: ця назва належить фінішу.
fault-field-id = Назва клітинки «{ $field }» має містити від 1 до { $limit } видимих знаків.
fault-field-far = Координати «{ $field }» завеликі, щоб її намалювати.
fault-fields-overlap = «{ $first }» і «{ $second }» накладаються. Зміни «at» в однієї з них.
fault-colour-rare = Колір «{ $colour }» є на кубику, тож його мусять мати принаймні дві клітинки.
fault-start-in-lane = «start.{ $seat }» — це «{ $field }», на стежці до виходу: звідти не дістатися жодного ключа.
fault-key-unreachable = Дитина не дістанеться ключа на «{ $key }» з клітинок: { $fields }.
fault-key-in-lane = Ключ на «{ $key }» лежить на стежці до виходу, звідки стрілки не пустять дитину назад у хатинку. Перенеси ключ або додай зворотний шлях.
fault-key-in-dead-end = Ключ на «{ $key }» лежить у глухому куті, звідки стрілки не випустять дитину. Перенеси ключ або додай зворотний шлях.
fault-door-unreachable = Дитина не дістанеться дверей «{ $door }» з клітинок: { $fields }.
fault-trap = Пастка, з якої немає шляху ні до ключа, ні до дверей: { $fields }.
fault-witch-stuck = Відьма не має ходу з «{ $field }», коли випадає { $colour }.
fault-sky-size = «size» має містити від 2 до { $limit } стовпців і рядів.
fault-unknown-cell = У «{ $where }» вказано «{ $value }», а клітинки є лише від a1 до { $last }.
fault-pockets-count = На цьому полі «pockets» має бути від 0 до { $limit }.
fault-card-spelling = Картка «{ $card }» має містити від 1 до { $limit } кроків U, R, D і L.
fault-cards-alike = Картки «{ $first }» і «{ $second }» однакові, якщо їх повернути.
fault-card-too-long = Картка «{ $card }» не вміщається на полі.
fault-castle-on-start = Замок «{ $treasure }» стоїть на стартовому колі { $cell }.
fault-castle-unreachable = Із цими картками не з кожного старту можна долетіти до замку «{ $treasure }» на { $cell }.
fault-pocket-on-castle = Яма { $cell } припадає на замок.
fault-pocket-on-start = Яма { $cell } припадає на стартове коло.
fault-pocket-at-bottom = Яма { $cell } припадає на нижній ряд.
fault-carpets-together = Два килими, { $first } і { $second }, стартують з однієї клітинки, { $cell }.
fault-record-rules = Цю гру зіграно за правилами версії «{ $value }», яких цей випуск не знає.
