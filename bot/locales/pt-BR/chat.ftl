### Settings, links and statistics.

language = Português
    .typed = portuguese portugues brasileiro brazilian португальский

settings = Ajustes deste chat
settings-pace = Lembretes: { $pace ->
        [none] nenhum
        [fast] após meia hora, 2 horas e 8 horas
        [slow] após 8 horas, um dia e 3 dias
       *[normal] após 2, 8 e 24 horas
    }
settings-muted = Você silenciou os seus.
settings-quiet = Horário de silêncio: { $hours }
settings-needs-zone = Para fazer silêncio, preciso saber o fuso horário.
button-pace = Lembretes…
ask-pace =
    Quando devo lembrar quem está na vez?
    Normal: após 2, 8 e 24 horas.
    Rápido: após meia hora, 2 horas e 8 horas.
    Devagar: após 8 horas, um dia e 3 dias.
pace = { $pace ->
        [none] Nunca
        [fast] Rápido
        [slow] Devagar
       *[normal] Normal
    }
button-quiet = Silêncio…
ask-quiet = Quando devo fazer silêncio? Nesse horário não mando lembretes, e os tabuleiros chegam sem som.
button-zones = Fuso…
quiet-off = nenhum
button-zone = Fuso: { $zone }
zone-unset = não definido
button-mute = Silenciar os lembretes
button-unmute = Ativar meus lembretes
button-not-now = Agora não
button-language = 🌐 Idioma…
ask-language = Que idioma devo falar aqui, para todo mundo?
button-own-language = 👤 Só para mim…
ask-own-language = Que idioma devo usar no que só você vê, como dicas, corridas e chamadas?
button-app-language = 📱 Igual ao meu app
button-which-zone = 🕙 Qual é o seu fuso?
    .short = 🕙 Fuso?
ask-zone = Qual cidade tem o mesmo horário que o seu? Assim faço silêncio à noite. Se não for nenhuma destas, digite a sua: “{ $command } Curitiba”.
zones = America/Sao_Paulo America/Fortaleza America/Manaus America/Cuiaba America/Rio_Branco Europe/Lisbon Africa/Luanda Africa/Maputo

games-none = Nenhuma partida está esperando por você.
games-some = { $count ->
        [one] Uma partida espera
       *[other] { $count } partidas esperam
    } por você:
games-more = …e mais { $count }. Pergunte de novo depois de cuidar destas.
games-computer = o robô
games-here = neste chat
games-in-private = no nosso chat privado
games-in-chat = em “{ $name }”
games-elsewhere = em outro chat
games-wait-turn = sua vez como { $role } ({ $since })
games-wait-undo = pediram para desfazer uma jogada ({ $since })
games-wait-end = pediram para encerrar a partida ({ $since })
games-wait-win = fique com a vitória ou continue ({ $since })
games-wait-seat = alguém precisa jogar como { $role } ({ $since })
games-wait-start = já dá para começar ({ $since })
games-minutes = { $count ->
        [0] agora mesmo
        [one] há um minuto
       *[other] há { $count } minutos
    }
games-hours = há { $count ->
        [one] uma hora
       *[other] { $count } horas
    }
games-days = há { $count } dias
games-private = Isso eu conto no nosso chat privado.
button-private = Abrir o chat privado
button-go-to = Abrir { $number }

stats-none = Nenhuma partida foi até o fim aqui ainda. Quem vai ganhar a primeira?
stats-people = { $games ->
        [one] Uma partida
       *[other] { $games } partidas
    } entre vocês:
stats-computer = { $games ->
        [one] Uma partida
       *[other] { $games } partidas
    } com o robô:
stats-line = { $wins ->
        [0] { $name }: jogou { $games }, e a primeira vitória ainda vai chegar
       *[other] 🏆 { $name }: ganhou { $wins } de { $games } ({ $roles })
    }
stats-role = { $wins } como { $role }
stats-outcome-computer = 🤖 O robô: ganhou { $count } de { $games }
stats-outcome-draw = 🤝 Empates: { $count }
stats-unknown = Faltam algumas vitórias: são de quem saiu da partida, pediu para apagar seus dados ou ganhou antes de eu começar a anotar.
button-stats-everyone = Ver todo mundo

invitation =
    Para jogar esta partida com outro chat, no Discord ou no Telegram, me adicione lá e mande:

    { $command } join { $code }

    O código vale uma vez só e dura um dia. O outro chat vai ver as jogadas e o seu nome, e os outros nomes quando essas pessoas jogarem de novo.
notice-linked = { $title }: esta mesa agora é compartilhada com outro chat. Os dois veem as jogadas e os nomes de quem continuar jogando. “{ $command } unlink” corta a conexão.
notice-unlinked = { $title }: esta mesa não é mais compartilhada. Ela fica aqui.
notice-one-left = { $title }: um chat saiu desta mesa. Ela continua compartilhada com os outros.
notice-parted = { $title }: a conexão das partidas anteriores foi cortada. Elas ficam aqui, e a revanche é só para este chat.
notice-no-files = Não posso mandar arquivos aqui. Um admin pode me dar permissão para anexar arquivos e fotos.
notice-cut-off = { $title }: a conexão foi cortada, e este chat saiu da mesa.

faults = Não consigo usar esse tabuleiro:
faults-more = …e mais { $count }. “gingerbread board check” mostra a lista toda.

local-people = Mamãe, Criança, Vovó, Vovô
local-you = Você é
local-add = Outra pessoa…
local-name = Seu nome
local-send = Enviar
local-placeholder = /gingerbread help
local-private = Só você pode ver isto
local-offline = Reconectando…
local-newer = Ir para as mensagens novas
local-which-way = Tem mais de um caminho até lá. Toque em um dos botões marcados.
local-attach = Anexar um arquivo de tabuleiro
local-not-command = Eu só leio comandos, como “/gingerbread new”.
and-more = …e mais { $count }.
comma = ,
labelled = { $label }: { $text }
