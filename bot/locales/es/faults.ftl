### What can be wrong with a board file or a record.

fault-file-too-big = El archivo ocupa más de { $limit } kB.
fault-board-too-big = Incluso sin comentarios ni espacios, el tablero ocupa más de { $limit } kB. Usa ids de casilla más cortos o menos caminos.
fault-file-too-deep = El archivo anida listas y tablas en más de { $limit } niveles.
fault-file-too-full = El archivo tiene demasiadas claves y valores: el límite es de unos { $limit }.
fault-file-empty = El archivo está vacío.
fault-file-encoding = La línea { $line } no es texto UTF-8 ni UTF-16. Guarda el archivo como UTF-8.
fault-file-not-text = { $kind ->
        [picture] Esto es una imagen, no un archivo de texto.
        [document] Esto es un documento o un archivo comprimido. Guárdalo como texto sin formato.
       *[other] Esto no es un archivo de texto.
    }
fault-file-is-json = Esto es JSON, como el registro de una partida. Un tablero es un archivo TOML.
fault-file-syntax = La línea { $line } no es { $syntax } válido: { $why ->
        [unclosed] ahí o justo arriba falta una coma, un corchete o unas comillas.
        [invalid] falta una clave o un valor, una palabra necesita comillas, como "red", o más arriba hay una lista sin cerrar.
        [expected] debe decir clave = valor o [tabla], con las listas entre corchetes y # antes de cada nota.
        [cannot] esta clave o [tabla] ya apareció antes.
        [illegal] faltan unas comillas.
        [unescaped] entre comillas, la barra invertida se escribe doble.
       *[other] mira si ahí o justo arriba sobra o falta algún signo.
    }
fault-file-no-table = El archivo debe contener un solo objeto { $syntax } con claves con nombre.
fault-key-missing = Falta «{ $where }».
fault-key-misspelt = No conozco la clave «{ $where }». ¿Querías decir «{ $likely }»?
fault-key-twice = «{ $where }» aparece dos veces.
fault-too-few = A «{ $where }» le faltan elementos: necesita { $limit }.
fault-too-many = A «{ $where }» le sobran elementos: el límite es { $limit }.
fault-too-long = «{ $where }» tiene «{ $value }», que es demasiado largo: { $length } caracteres, y el límite es { $limit }.
fault-wrong-kind = «{ $where }» debe ser { $kind ->
        [text] un texto entre comillas.
        [whole] un número entero.
        [number] un número normal.
        [list] una lista entre corchetes.
        [table] una tabla de claves y valores.
       *[other] otro tipo de valor.
    }
fault-unknown-word = «{ $where }» tiene «{ $value }», que no es ninguna de estas opciones: { $known }.
fault-listed-twice = «{ $where }» tiene «{ $value }» dos veces.
fault-record-format = El registro tiene el formato «{ $value }», y esta versión lee el formato { $known }.
fault-step-malformed = El paso { $number }, «{ $step }», no existe en este juego con este tablero. Aquí vale: { $legal }
fault-step-unknown-card = El paso { $number }, «{ $step }», usa una carta desconocida. Aquí vale: { $legal }
fault-step-illegal = El paso { $number }, «{ $step }», no está permitido. Aquí vale: { $legal }
fault-step-after-end = El paso { $number }, «{ $step }», no está permitido: la partida ya terminó.
fault-seats-gingerbread = «seats» debe tener gretel, hansel o ambos, y después witch.
fault-unknown-field = «{ $where }» nombra la casilla «{ $value }», que no está en «fields».
fault-field-reserved = Ninguna casilla puede llamarse «{ $field }»: ese nombre está reservado para la Meta.
fault-field-id = El id de casilla «{ $field }» debe tener de 1 a { $limit } caracteres visibles.
fault-field-far = Las coordenadas de «{ $field }» son demasiado grandes para dibujarla.
fault-fields-overlap = «{ $first }» y «{ $second }» quedan una encima de la otra. Cambia el «at» de una.
fault-colour-rare = El color «{ $colour }» está en el dado, así que debe estar en dos casillas o más.
fault-start-in-lane = «start.{ $seat }» es «{ $field }», en el pasillo de salida: desde ahí no se llega a ninguna llave.
fault-key-unreachable = Los niños no pueden llegar a la llave de «{ $key }» desde: { $fields }.
fault-key-in-lane = La llave de «{ $key }» está en el pasillo de salida, donde las flechas no dejan a los niños volver a la casa. Mueve la llave o añade un camino de vuelta.
fault-key-in-dead-end = La llave de «{ $key }» está en un callejón del que las flechas no dejan salir a los niños. Mueve la llave o añade un camino de vuelta.
fault-door-unreachable = Los niños no pueden llegar a la puerta «{ $door }» desde: { $fields }.
fault-trap = Una trampa sin salida hacia una llave ni hacia la puerta: { $fields }.
fault-witch-stuck = La Bruja no puede moverse de «{ $field }» cuando saca { $colour }.
fault-sky-size = «size» debe ser de 2 a { $limit } columnas y filas.
fault-unknown-cell = «{ $where }» tiene «{ $value }», que no es una casilla entre a1 y { $last }.
fault-pockets-count = En este tablero, «pockets» debe estar entre 0 y { $limit }.
fault-card-spelling = La carta «{ $card }» debe tener de 1 a { $limit } pasos U, R, D o L.
fault-cards-alike = Las cartas «{ $first }» y «{ $second }» son iguales al girarlas.
fault-card-too-long = La carta «{ $card }» no cabe en el tablero.
fault-castle-on-start = El castillo «{ $treasure }» está sobre el círculo de inicio { $cell }.
fault-castle-unreachable = Con estas cartas no se llega desde todos los inicios al castillo «{ $treasure }», en { $cell }.
fault-pocket-on-castle = El pozo { $cell } está sobre un castillo.
fault-pocket-on-start = El pozo { $cell } está sobre un círculo de inicio.
fault-pocket-at-bottom = El pozo { $cell } está en la fila de abajo.
fault-carpets-together = Dos alfombras, { $first } y { $second }, empiezan en la misma casilla, { $cell }.
fault-record-rules = Esta partida se jugó con la versión «{ $value }» de las reglas, que este programa no conoce.
