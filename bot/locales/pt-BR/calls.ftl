### Calls in the private chat.

button-calls-on = Me chame no privado
button-calls-off = Me chame no grupo de novo
button-to-board = Ir ao tabuleiro
call-game = { $count ->
        [0] { $title }
       *[other] { $title } com { $others }
    }
calls-zone-unset = o do grupo
calls-open = Abra nosso chat privado, e eu passo a chamar você por lá.
calls-on = Estou escrevendo para você no privado e vou chamar por lá. Se não chegar nada, permita mensagens diretas deste servidor e peça de novo.
calls-place-later = Depois, me diga de novo a sua cidade.
calls-still-on = Eu já chamo você no privado. Seu horário de silêncio e seu fuso estão no cartão que estou mandando lá.
calls-off = Vou voltar a chamar você no chat da partida.
calls-nowhere = Aqui não tem chat privado.
calls-failed = Não consegui abrir um chat privado com você. Tente de novo daqui a pouco.
button-calls-offer = 🔔 Me chame no privado
calls-card = Vou chamar aqui quando uma partida precisar de você, e assim a sua vez não apita para o grupo todo. Escolha seu horário de silêncio: nele eu chamo sem som, e os lembretes ficam para de manhã.
