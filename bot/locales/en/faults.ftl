### What can be wrong with a board file or a record.

fault-file-too-big = The file is larger than { $limit } kB.
fault-board-too-big = Even without comments and spaces, the board takes more than { $limit } kB. Use shorter field ids, or fewer paths.
fault-file-too-deep = The file nests its lists and tables more than { $limit } deep.
fault-file-too-full = The file has too many keys and values: the limit is about { $limit }.
fault-file-empty = The file is empty.
fault-file-encoding = Line { $line } is not UTF-8 or UTF-16 text. Save the file as UTF-8.
fault-file-not-text = { $kind ->
        [picture] This is a picture, not a text file.
        [document] This is a document or an archive. Save it as plain text.
       *[other] This is not a text file.
    }
fault-file-is-json = This is JSON, like a game’s record. A board is a TOML file.
fault-file-syntax = Line { $line } is not valid { $syntax }: { $why ->
        [unclosed] a comma is missing there or just above, or a bracket or a quotation mark.
        [invalid] a key or a value is missing, a word needs quotes, like "red", or a list above is not closed.
        [expected] it should read key = value or [table], with a list in square brackets, and # before a note.
        [cannot] this key or [table] has been given already.
        [illegal] a quotation mark is missing.
        [unescaped] a backslash in quotes must be doubled.
       *[other] look there and just above for a sign too many or too few.
    }
fault-file-no-table = The file must hold one { $syntax } object with named keys.
fault-key-missing = “{ $where }” is missing.
fault-key-misspelt = “{ $where }” is not a known key. Did you mean “{ $likely }”?
fault-key-twice = “{ $where }” is given twice.
fault-too-few = “{ $where }” has too few entries: it needs { $limit }.
fault-too-many = “{ $where }” has too many entries: the limit is { $limit }.
fault-too-long = “{ $where }” has “{ $value }”, which is too long: { $length } characters, and the limit is { $limit }.
fault-wrong-kind = “{ $where }” must be { $kind ->
        [text] text in quotes.
        [whole] a whole number.
        [number] an ordinary number.
        [list] a list in square brackets.
        [table] a table of keys and values.
       *[other] another kind of value.
    }
fault-unknown-word = “{ $where }” has “{ $value }”, which is not one of: { $known }.
fault-listed-twice = “{ $where }” has “{ $value }” twice.
fault-record-format = The record has format “{ $value }”, and this release reads format { $known }.
fault-step-malformed = Step { $number }, “{ $step }”, is not a step of this game on this board. Legal here: { $legal }
fault-step-unknown-card = Step { $number }, “{ $step }”, uses an unknown card. Legal here: { $legal }
fault-step-illegal = Step { $number }, “{ $step }”, is illegal. Legal here: { $legal }
fault-step-after-end = Step { $number }, “{ $step }”, is illegal: the game is already over.
fault-seats-gingerbread = “seats” must be gretel, hansel or both, and then witch.
fault-unknown-field = “{ $where }” names the field “{ $value }”, which is not in “fields”.
fault-field-reserved = No field may be called “{ $field }”: that name is reserved for the Finish.
fault-field-id = The field id “{ $field }” must be 1 to { $limit } visible characters.
fault-field-far = The coordinates of “{ $field }” are too large to draw.
fault-fields-overlap = “{ $first }” and “{ $second }” are drawn on top of each other. Change one “at”.
fault-colour-rare = The colour “{ $colour }” is on the die, so it must be on two fields or more.
fault-start-in-lane = “start.{ $seat }” is “{ $field }”, in the exit lane: no key can be reached from there.
fault-key-unreachable = A child can’t reach the key on “{ $key }” from: { $fields }.
fault-key-in-lane = The key on “{ $key }” is in the exit lane, where the arrows let no child back into the house. Move the key, or add a way back.
fault-key-in-dead-end = The key on “{ $key }” is in a dead end, where the arrows let no child back out. Move the key, or add a way back.
fault-door-unreachable = A child can’t reach the door “{ $door }” from: { $fields }.
fault-trap = A trap with no way out, to a key or to the door: { $fields }.
fault-witch-stuck = The Witch has no move on “{ $field }” when she rolls { $colour }.
fault-sky-size = “size” must be 2 to { $limit } columns and rows.
fault-unknown-cell = “{ $where }” has “{ $value }”, which is not a cell from a1 to { $last }.
fault-pockets-count = “pockets” must be from 0 to { $limit } on this board.
fault-card-spelling = The card “{ $card }” must be 1 to { $limit } of the steps U, R, D and L.
fault-cards-alike = The cards “{ $first }” and “{ $second }” are the same when turned.
fault-card-too-long = The card “{ $card }” doesn’t fit on the board.
fault-castle-on-start = The { $treasure } castle stands on the start circle { $cell }.
fault-castle-unreachable = The cards can’t reach the { $treasure } castle on { $cell } from every start.
fault-pocket-on-castle = The pocket { $cell } is on a castle.
fault-pocket-on-start = The pocket { $cell } is on a start circle.
fault-pocket-at-bottom = The pocket { $cell } is in the bottom row.
fault-carpets-together = Two carpets, { $first } and { $second }, start on one cell, { $cell }.
fault-record-rules = This game was played under rules of version “{ $value }”, which this release does not know.
