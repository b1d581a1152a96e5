### Ошибки в файле доски или в записи игры.

fault-file-too-big = Файл больше { $limit } кБ.
fault-board-too-big = Даже без заметок и пробелов доска занимает больше { $limit } кБ. Сократите имена полей или уберите часть дорожек.
fault-file-too-deep = Списки и таблицы в файле вложены глубже, чем на { $limit } уровней.
fault-file-too-full = В файле слишком много ключей и значений: предел — около { $limit }.
fault-file-empty = Файл пуст.
fault-file-encoding = Строка { $line } — не текст в UTF-8 или UTF-16. Сохраните файл в UTF-8.
fault-file-not-text = { $kind ->
        [picture] Это картинка, а не текстовый файл.
        [document] Это документ или архив. Сохраните файл как обычный текст.
       *[other] Это не текстовый файл.
    }
fault-file-is-json = Это JSON, как в записи игры. А доска — это файл TOML.
fault-file-syntax = В строке { $line } ошибка { $syntax }: { $why ->
        [unclosed] там или чуть выше пропущена запятая, скобка или кавычка.
        [invalid] пропущен ключ или значение, слово нужно взять в кавычки, например "red", или выше не закрыт список.
        [expected] нужно «ключ = значение» или [раздел]; списку нужны квадратные скобки, а заметка начинается с #.
        [cannot] такой ключ или [раздел] уже есть выше.
        [illegal] не хватает кавычки.
        [unescaped] обратную косую черту в кавычках нужно удвоить.
       *[other] поищите там и чуть выше лишний или пропущенный знак.
    }
fault-file-no-table = В файле должен быть один объект { $syntax } с именованными ключами.
fault-key-missing = Не хватает «{ $where }».
fault-key-misspelt = Неизвестный ключ «{ $where }». Может быть, «{ $likely }»?
fault-key-twice = «{ $where }» указано дважды.
fault-too-few = В «{ $where }» слишком мало значений: нужно { $limit }.
fault-too-many = В «{ $where }» слишком много значений: предел — { $limit }.
fault-too-long = В «{ $where }» слишком длинное название «{ $value }»: знаков в нём { $length }, а можно не больше { $limit }.
fault-wrong-kind = В «{ $where }» ожидается { $kind ->
        [text] текст в кавычках.
        [whole] целое число.
        [number] обычное число.
        [list] список в квадратных скобках.
        [table] таблица ключей и значений.
       *[other] значение другого вида.
    }
fault-unknown-word = В «{ $where }» стоит «{ $value }», а можно только: { $known }.
fault-listed-twice = В «{ $where }» дважды встречается «{ $value }».
fault-record-format = У записи формат «{ $value }», а эта версия читает формат { $known }.
fault-step-malformed = Шага { $number }, «{ $step }», в этой игре на этой доске не бывает. Здесь можно: { $legal }
fault-step-unknown-card = В шаге { $number }, «{ $step }», неизвестная карта. Здесь можно: { $legal }
fault-step-illegal = Шаг { $number }, «{ $step }», против правил. Здесь можно: { $legal }
fault-step-after-end = Шаг { $number }, «{ $step }», против правил: игра уже закончилась.
fault-seats-gingerbread = В «seats» должны идти gretel, hansel или оба, а затем witch.
fault-unknown-field = В «{ $where }» названо поле «{ $value }», которого нет в «fields».
fault-field-reserved = Поле нельзя назвать «{ $field }»: это имя занято Финишем.
fault-field-id = В имени поля «{ $field }» должно быть от 1 до { $limit } видимых знаков.
fault-field-far = Координаты «{ $field }» слишком велики для рисунка.
fault-fields-overlap = «{ $first }» и «{ $second }» нарисованы друг на друге. Измените «at» у одного из них.
fault-colour-rare = Цвет «{ $colour }» есть на кубике, значит, он нужен хотя бы на двух полях.
fault-start-in-lane = «start.{ $seat }» — это «{ $field }», на дорожке к выходу: оттуда не дойти ни до одного ключа.
fault-key-unreachable = Ребёнок не дойдёт до ключа на «{ $key }» с полей: { $fields }.
fault-key-in-lane = Ключ на «{ $key }» лежит на дорожке к выходу: стрелки не пустят ребёнка обратно в дом. Переложите ключ или добавьте путь назад.
fault-key-in-dead-end = Ключ на «{ $key }» лежит в тупике: стрелки не выпустят оттуда ребёнка. Переложите ключ или добавьте путь назад.
fault-door-unreachable = Ребёнок не дойдёт до двери «{ $door }» с полей: { $fields }.
fault-trap = Ловушка, из которой не выйти ни к ключу, ни к двери: { $fields }.
fault-witch-stuck = Ведьме некуда идти с поля «{ $field }», если выпадет { $colour }.
fault-sky-size = В «size» должно быть от 2 до { $limit } столбцов и рядов.
fault-unknown-cell = В «{ $where }» стоит «{ $value }», а клетки идут от a1 до { $last }.
fault-pockets-count = На этой доске «pockets» может быть от 0 до { $limit }.
fault-card-spelling = В карте «{ $card }» должно быть от 1 до { $limit } шагов U, R, D и L.
fault-cards-alike = Карты «{ $first }» и «{ $second }» совпадают при повороте.
fault-card-too-long = Карта «{ $card }» не помещается на доске.
fault-castle-on-start = Замок «{ $treasure }» стоит на стартовом круге { $cell }.
fault-castle-unreachable = С этими картами не с каждого старта долететь до замка «{ $treasure }» на { $cell }.
fault-pocket-on-castle = Яма { $cell } находится на замке.
fault-pocket-on-start = Яма { $cell } находится на стартовом круге.
fault-pocket-at-bottom = Яма { $cell } находится в нижнем ряду.
fault-carpets-together = Два ковра, { $first } и { $second }, стартуют с одной клетки { $cell }.
fault-record-rules = Эту игру играли по правилам версии «{ $value }», которых эта версия бота не знает.
