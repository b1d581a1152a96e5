### Boards and their buttons, for every game.

computer = robô
level-gentle = bonzinho
level-clever = esperto
level-fierce = feroz
nameless = alguém

turn-yours = { $who }, sua vez!
turn-reminder = { $who }, ainda é sua vez.
turn-thinking = { $who } está pensando…
turn-free = Agora joga { $who }, mas o lugar está vazio. Quem quer entrar?
# A seat in a story: its $role, or its $short name where that reads as well.
story-role = { $role }
story-cut = …
# What the lines of a summed-up story cover. The count is of all seats' turns.
sum-whole-game = Na partida toda:
sum-latest = { $count ->
        [one] Última jogada:
       *[other] Últimas { $count } jogadas:
    }
sum-stretch = { $count ->
        [one] Nessa jogada:
       *[other] Nessas { $count } jogadas:
    }
elsewhere = Outra casa…
hint = Tente “{ $move }”: { $why }.
hint-page = O botão já está abaixo do tabuleiro.
lacks-files = Não posso mandar imagens aqui, então o tabuleiro vai em texto. Um admin pode me dar permissão para anexar arquivos e fotos.

news-seat-taken = { $who } entrou na partida.
news-seat-open = Ninguém joga como { $role } agora. O lugar é de quem quiser.
news-seat-computer = Agora o robô joga como { $role }.
news-covered = { $who } não estava, e o pessoal pediu ao robô que fizesse a jogada.
news-taken-back = { $who } desfez a última jogada.
news-playing-on = Nem todo mundo quer parar, então a partida continua.
news-move-stands = A jogada fica valendo.

ask-undo = { $asker } tocou sem querer e pede para desfazer a jogada. { $judge }, pode ser?
ask-end = { $agreed } { $count ->
        [one] quer
       *[other] querem
    } encerrar a partida. { $waiting }, pode ser?
ask-left-alone = { $who }, não sobrou ninguém do outro lado. Ficar com a vitória ou continuar contra o robô?
ask-empty-seat = { $who }, a partida espera até alguém, ou o robô, ocupar esse lugar.
ask-offered = { $name } joga como { $role } e quer passar o lugar.

ended-won = { $who } { $count ->
        [one] ganhou!
       *[other] ganharam!
    }
ended-drawn = Deu empate!
ended-resigned = O outro lado desistiu da partida.
ended-thanks = Valeu pela partida, { $who }!
series = Depois de { $games } partidas: { $score }.
ended-agreed = O pessoal decidiu encerrar esta partida.
ended-admin = A administração encerrou esta partida.
ended-idle = Ninguém estava mais jogando, então esta partida foi encerrada.
ended-expired = Ninguém começou esta partida, então guardei o jogo.
ended-stalled = Esta partida ficou andando em círculos, então termina empatada.
ended-broken = Esta partida não tinha como continuar e foi encerrada.
replay-caption = A partida inteira, mais uma vez.
replay-shortened = A partida foi longa, então o replay pula algumas jogadas.
export-caption = O registro da sua última partida terminada. Abra com “gingerbread replay”.
last-game = Você também pode pedir revanche da última partida de { $title }, ou ver o replay.

button-new = Jogar { $title }
button-join = Entrar: { $role }
button-computer = Robô…
button-to-computer = Robô joga como { $role }
button-back = ‹ Voltar
button-hint = 💡 Dica
button-more = Mais…
button-rematch = Revanche
button-replay = 🎬 Replay
button-undo = Desfazer
button-undo-yes = Pode desfazer
button-undo-no = Manter a jogada
button-end = Encerrar
button-end-yes = Sim, encerrar
button-end-no = Continuar
button-take-win = 🏆 Ganhar agora
button-against-computer = Jogar contra o robô
button-cover = Deixar o robô jogar
button-rules = Regras
button-text = Ver em texto
button-picture = Ver em imagem
button-map = Mapa em texto
button-next-page = Página { $page } de { $pages } ›
button-seats = Lugares
button-settings = Ajustes
button-resign = Desistir
button-resign-role = Desistir: { $role }
button-offer = Passar: { $role }
button-keep = Continuar como { $role }
button-close = Fechar
button-cancel = Cancelar

more = { $title }: o que você quer fazer?
seats = Passe seu lugar para outra pessoa (você joga até ela entrar), dê um lugar ao robô ou assuma um.
seats-none = Agora não tem lugar para você. Alguém da partida pode ceder o lugar.
levels = Em que nível o robô joga? O bonzinho erra, o esperto faz você pensar e o feroz quase nunca erra.
ask-resign = { $name }, quer desistir da partida? Seu lugar fica livre para outra pessoa.
ask-end-sure = Encerrar esta partida sem ninguém ganhar? O resto do pessoal precisa concordar.
ask-end-now = Encerrar esta partida agora, sem ninguém ganhar? Não dá para desfazer.
ask-end-here = Tirar este chat da partida? Os lugares dele ficam livres, e a mesa continua nos outros chats.

sum-line = { $who }: { $what }.
sum-turns = { $count ->
        [one] uma jogada
       *[other] { $count } jogadas
    }
watch-caption = { $who }, veja o que aconteceu desde a sua última jogada:
watch-caption-onlooker = As últimas jogadas:
sum-last = Por fim: { $told }
watch-nothing = Nada aconteceu desde a sua última jogada.
