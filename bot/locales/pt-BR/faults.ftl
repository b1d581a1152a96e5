### What can be wrong with a board file or a record.

fault-file-too-big = O arquivo tem mais de { $limit } kB.
fault-board-too-big = Mesmo sem comentários e espaços, o tabuleiro ocupa mais de { $limit } kB. Use ids de casa mais curtos ou menos caminhos.
fault-file-too-deep = O arquivo aninha listas e tabelas em mais de { $limit } níveis.
fault-file-too-full = O arquivo tem chaves e valores demais: o limite é de cerca de { $limit }.
fault-file-empty = O arquivo está vazio.
fault-file-encoding = A linha { $line } não é texto UTF-8 nem UTF-16. Salve o arquivo como UTF-8.
fault-file-not-text = { $kind ->
        [picture] Isto é uma imagem, não um arquivo de texto.
        [document] Isto é um documento ou um arquivo compactado. Salve como texto simples.
       *[other] Isto não é um arquivo de texto.
    }
fault-file-is-json = Isto é JSON, como o registro de uma partida. Um tabuleiro é um arquivo TOML.
fault-file-syntax = A linha { $line } não é { $syntax } válido: { $why ->
        [unclosed] ali ou logo acima falta uma vírgula, um colchete ou aspas.
        [invalid] falta uma chave ou um valor, uma palavra precisa de aspas, como "red", ou uma lista mais acima não foi fechada.
        [expected] o certo é chave = valor ou [tabela], com listas entre colchetes e # antes de cada nota.
        [cannot] esta chave ou [tabela] já apareceu antes.
        [illegal] faltam aspas.
        [unescaped] entre aspas, a barra invertida precisa ser dupla.
       *[other] veja se ali ou logo acima sobra ou falta algum sinal.
    }
fault-file-no-table = O arquivo precisa ter um único objeto { $syntax } com chaves nomeadas.
fault-key-missing = Falta “{ $where }”.
fault-key-misspelt = Não conheço a chave “{ $where }”. Você quis dizer “{ $likely }”?
fault-key-twice = “{ $where }” aparece duas vezes.
fault-too-few = “{ $where }” tem itens de menos: precisa de { $limit }.
fault-too-many = “{ $where }” tem itens demais: o limite é { $limit }.
fault-too-long = “{ $where }” tem “{ $value }”, que é longo demais: { $length } caracteres, e o limite é { $limit }.
fault-wrong-kind = “{ $where }” precisa ser { $kind ->
        [text] um texto entre aspas.
        [whole] um número inteiro.
        [number] um número comum.
        [list] uma lista entre colchetes.
        [table] uma tabela de chaves e valores.
       *[other] outro tipo de valor.
    }
fault-unknown-word = “{ $where }” tem “{ $value }”, que não é nenhuma destas opções: { $known }.
fault-listed-twice = “{ $where }” tem “{ $value }” duas vezes.
fault-record-format = O registro tem o formato “{ $value }”, e esta versão lê o formato { $known }.
fault-step-malformed = O passo { $number }, “{ $step }”, não existe neste jogo com este tabuleiro. Aqui vale: { $legal }
fault-step-unknown-card = O passo { $number }, “{ $step }”, usa uma carta desconhecida. Aqui vale: { $legal }
fault-step-illegal = O passo { $number }, “{ $step }”, não é permitido. Aqui vale: { $legal }
fault-step-after-end = O passo { $number }, “{ $step }”, não é permitido: a partida já acabou.
fault-seats-gingerbread = “seats” precisa ter gretel, hansel ou os dois, e depois witch.
fault-unknown-field = “{ $where }” cita a casa “{ $value }”, que não está em “fields”.
fault-field-reserved = Nenhuma casa pode se chamar “{ $field }”: esse nome é reservado para a Chegada.
fault-field-id = O id de casa “{ $field }” precisa ter de 1 a { $limit } caracteres visíveis.
fault-field-far = As coordenadas de “{ $field }” são grandes demais para desenhar.
fault-fields-overlap = “{ $first }” e “{ $second }” ficam uma em cima da outra. Mude o “at” de uma delas.
fault-colour-rare = A cor “{ $colour }” está no dado, então precisa estar em duas casas ou mais.
fault-start-in-lane = “start.{ $seat }” é “{ $field }”, no corredor de saída: dali não se chega a nenhuma chave.
fault-key-unreachable = Uma criança não chega à chave em “{ $key }” saindo de: { $fields }.
fault-key-in-lane = A chave em “{ $key }” está no corredor de saída, onde as setas não deixam as crianças voltarem para a casinha. Mude a chave de lugar ou crie um caminho de volta.
fault-key-in-dead-end = A chave em “{ $key }” está em um beco de onde as setas não deixam as crianças saírem. Mude a chave de lugar ou crie um caminho de volta.
fault-door-unreachable = Uma criança não chega à porta “{ $door }” saindo de: { $fields }.
fault-trap = Uma armadilha sem saída para uma chave nem para a porta: { $fields }.
fault-witch-stuck = A Bruxa não tem para onde ir em “{ $field }” quando tira { $colour }.
fault-sky-size = “size” precisa ter de 2 a { $limit } colunas e linhas.
fault-unknown-cell = “{ $where }” tem “{ $value }”, que não é uma casa entre a1 e { $last }.
fault-pockets-count = Neste tabuleiro, “pockets” precisa ficar entre 0 e { $limit }.
fault-card-spelling = A carta “{ $card }” precisa ter de 1 a { $limit } passos U, R, D ou L.
fault-cards-alike = As cartas “{ $first }” e “{ $second }” ficam iguais quando giradas.
fault-card-too-long = A carta “{ $card }” não cabe no tabuleiro.
fault-castle-on-start = O castelo “{ $treasure }” está no círculo de início { $cell }.
fault-castle-unreachable = Com estas cartas, nem todo início leva ao castelo “{ $treasure }”, em { $cell }.
fault-pocket-on-castle = O buraco { $cell } está em um castelo.
fault-pocket-on-start = O buraco { $cell } está em um círculo de início.
fault-pocket-at-bottom = O buraco { $cell } está na linha de baixo.
fault-carpets-together = Dois tapetes, { $first } e { $second }, começam na mesma casa, { $cell }.
fault-record-rules = Esta partida foi jogada com a versão “{ $value }” das regras, que este programa não conhece.
