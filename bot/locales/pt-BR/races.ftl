### Today's race.

button-today = { $icon } Corrida do dia
button-today-of = { $icon } Corrida do dia: { $title }
button-play = ▶ Jogar
button-race-replay = 🎬 Corridas de ontem { $icon }
button-try-again = De novo
button-run-hint = 💡 Dica (sem 🥇)
button-my-place = 📍 Posição
button-share = 💬 Postar
button-copy-line = 📋 Copiar
button-review = 🔍 Como eu fui?
settings-mornings = Ranking da manhã: { $on ->
        [0] não
       *[1] sim
    }
button-mornings = Ranking da manhã…
ask-mornings = Devo postar o ranking na manhã seguinte a cada corrida?
choice-mornings = { $on ->
        [0] Não
       *[1] Sim
    }

race-title = { $title }: corrida de { $date }
race-nobody = Ninguém correu ainda. Quem vai primeiro?
race-yesterday = { $title }, ontem
race-with-par = { $heading } (marca: { $par })
race-late = { $score }, fora do prazo
race-streak = 🔥 Este chat corre há { $count } dias seguidos.
race-streak-forgiven = 🔥 A sequência deste chat é de { $count } dias.
race-streak-stands = 🔥 Ninguém correu ontem, mas a sequência de { $count } dias continua: pode faltar um dia por semana.
race-invitation = Que semana quietinha! Aqui vai uma corrida nova, se der vontade. Não vou insistir.
race-helped = Com uma ajudinha:
race-others = mais { $count }
feat-first = 🎉 Primeira vitória de { $who }!
feat-best = ✨ Recorde pessoal de { $who }!
feat-streak = 🔥 Sequência de { $count } dias para { $who }! Pode faltar um dia por semana.
place-line = { $icon } { $date }, { $name }: { $place ->
        [0] { $result }
       *[other] { $place }º lugar de { $count }, { $result }
    }
place-none = Você ainda não está neste cartão. Toque em Jogar!
share-line = { $icon } { $title }, { $date }: { $story } { $score }
share-post = { $name } já correu!
    { $line }
shared = Já está no chat.
shared-already = Você já postou esta corrida.
race-score = { $tries ->
        [1] { $turns }
       *[other] { $turns }, na { $tries }ª tentativa
    }
race-under-way = a caminho
race-unfinished = não terminou
race-lost = não foi desta vez
race-replay-caption = As corridas de { $date }, todas de uma vez:
race-stats = Corridas do dia{ $count ->
        [0] :
        [1] :
       *[other] , 🔥 sequência de { $count } dias:
    }
race-stats-line = { $name }: { $runs ->
        [0] nenhuma corrida
        [one] uma corrida
       *[other] { $runs } corridas
    }{ $count ->
        [0] {""}
        [1] {""}
       *[other] , sequência de { $count } dias
    }{ $best ->
        [none] {""}
       *[other] ; recorde: { $best }
    }

race-none = Este jogo não tem corrida do dia.
race-over = Essa corrida já passou. A nova está em “{ $command } today”.

run-title = { $name }: corrida de { $date }{ $tries ->
        [1] {""}
       *[other] , tentativa { $tries } de { $most }
    }
run-ready = A corrida de { $name } está pronta. { $carer }, toque em Jogar e passe o celular.
run-too-many-names = Cada celular pode fazer no máximo { $limit } corridas por dia.
run-try-again = Não desista! O dado vai cair igualzinho, e você tem mais { $count ->
        [one] uma tentativa.
       *[other] { $count } tentativas.
    }
run-won = 🏆 Você conseguiu em { $score }!
run-under-par = Melhor que o robô feroz, que precisou de { $par }!
run-at-par = Igualou a marca: o robô feroz também precisou de { $par }.
run-over-par = A marca é de { $par }: foi o que o robô feroz levou.
run-lost = Essa foi a última tentativa. O robô feroz precisou de { $par }. Amanhã tem corrida nova!
run-hinted = Como teve dica, vale uma 🌟 em vez de medalha.
run-sharing = Dividindo o celular? Com “{ $command } today Bia”, a Bia ganha uma corrida só dela.

review = Escolhas tão boas quanto as do robô feroz: { $best } de { $count }.
review-tries = Não conto aquelas em que você já conhecia o dado de outra tentativa.
review-flawless = Com o que dava para ver, eu não mudaria nada.
review-worst = Esta foi a que custou mais caro. Você escolheu “{ $chosen }”. Era melhor “{ $better }”: { $why }.
export-in-private = O registro de uma corrida mostra o caminho, então me peça no privado.
export-run-caption = O registro da sua corrida de { $date }. Ele revela o caminho, então não mostre a quem ainda não terminou.

race-finish-first = Assim você veria o caminho. Termine sua corrida primeiro: “{ $command } games” leva até ela.
race-barred = A administração tirou você da corrida do grupo.
race-outsider = Essa corrida é só para quem é do grupo. Se você é, mande “{ $command } today” lá e toque em Jogar de novo.
race-old-link = Esse cartão era de outro dia. Para correr com o grupo, toque em Jogar no cartão de hoje; ele aparece com “{ $command } today” no grupo.
run-private = Toque em 📣 hoje para pôr { $name } no cartão de um grupo. Até lá, o grupo não vê esta corrida.
run-entered = Agora esta corrida vale lá.
button-enter = 📣 Pôr em “{ $chat }”
button-enter-unnamed = 📣 Pôr no grupo { $number }
games-run = { $title }: você não terminou a corrida de { $date }.
games-run-of = { $title }: { $name } não terminou a corrida de { $date }.

button-racers = Atletas…
racers = Toque em 🚫 para tirar da corrida uma pessoa e quem joga no celular dela. Os nomes saem dos cartões e das estatísticas, e só voltam a correr aqui quando você tocar em ↩️.
racers-none = Ninguém correu aqui ainda.
button-bar = 🚫 { $name }
button-unbar = ↩️ { $name }
race-closed = O ranking desse dia já fechou.
run-late = O ranking desse dia já tinha fechado, então esta foi só por diversão.
racer-barred = A pessoa saiu da corrida. ↩️ desfaz isso.
