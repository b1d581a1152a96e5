### Where people play: missing rights, threads, admins and onlookers.

## The database holds these ids, so they stay. Telegram shows at most 200 characters of each.

lack-rights = Não consegui escrever no grupo: não tenho permissão para enviar mensagens lá. Assim que um admin liberar, a partida continua sozinha.
lack-topic-closed = Não consegui escrever no tópico da partida: ele está fechado. Assim que um admin reabrir, a partida continua sozinha.
lack-access = O Discord não me deixa escrever aqui. Um admin pode me dar as permissões Ver canal e Enviar mensagens, ou me adicionar ao tópico, se for privado. Vou continuar tentando.
lack-membership = Este servidor tem meus comandos, mas não sou membro, então não posso mandar o tabuleiro. Um admin pode me adicionar com o link de convite de quem cuida de mim, que inclui o escopo “bot”.
lack-connect = Para escrever no chat de um canal de voz, preciso da permissão Conectar. Um admin pode liberar, ou vocês podem jogar em um canal de texto.
lack-thread-locked = Este tópico está trancado, então não posso escrever nele. A moderação pode destrancar.
lack-thread-private = Este tópico é privado e eu não estou nele, então não posso mandar o tabuleiro. Me mencione aqui com @ para me adicionar e tente de novo.
lack-create-threads = A mesa deste canal está ocupada. Para eu abrir outra em um tópico, um admin precisa me dar a permissão Criar tópicos públicos. Ou crie um tópico e digite “{ $command } new” lá.
lack-send-in-threads = A mesa deste canal está ocupada. Para eu abrir outra em um tópico, um admin precisa me dar a permissão Enviar mensagens em tópicos.

## Threads

thread-offer = Tem uma partida esperando gente neste canal. Toque em Entrar no tabuleiro dela ou abra sua própria mesa em um tópico.
thread-opened = A mesa deste canal está ocupada, então abri outra para você em um tópico.
thread-exists = Você já tem uma mesa em um tópico.
thread-failed = A mesa deste canal está ocupada, e não consegui abrir um tópico para você. Tente de novo daqui a pouco.
thread-waiting = { $who } { $count ->
        [one] está
       *[other] estão
    } em um tópico esperando gente para jogar. Quer entrar?
thread-seated = Você entrou! Vai jogar como { $role }.
thread-too-late = Aquela mesa não está mais esperando ninguém, mas você pode abrir a sua.
button-sit = Entrar
button-own-table = Abrir minha mesa
button-to-thread = Ir para sua mesa

## Admins

admins-only = Só admins podem fazer isso.
settings-admins-only = Só admins podem mudar os ajustes deste chat. Seus lembretes e chamadas continuam por sua conta.
button-admins = Quem pode mudar…
ask-admins = Quem pode mudar os ajustes deste chat?
choice-admins = { $on ->
        [1] Admins
       *[0] Todo mundo
    }
button-skip = Pular esta vez
button-free-seat = Liberar lugar: { $role } ({ $name })
news-skipped = A administração fez o robô jogar uma vez como { $who }.
news-seat-freed = A administração liberou um lugar, e ninguém joga como { $role } agora. Quem quiser pode entrar.

stats-whole = { $kind ->
        [group] O grupo todo
       *[server] O servidor todo
    }
button-stats-here = Só este chat

## Onlookers

board-shown-lately = Mandei o tabuleiro faz poucos minutos, e nada mudou.
board-sent-privately = Mandei o tabuleiro para você no privado.
board-needs-private = Você está assistindo, então mando o tabuleiro no privado. Abra nosso chat privado, toque no botão de iniciar e peça aqui de novo.

upload-not-served = Não consegui baixar o arquivo: este bot usa um servidor próprio do Telegram, que não entrega arquivos. Não adianta mandar de novo. Quem cuida do bot encontra a solução no log.
