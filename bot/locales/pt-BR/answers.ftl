### Private words. Telegram shows at most 200 characters of each.

done = Feito.
board-coming = O tabuleiro já está indo para o chat.
board-wait = Anotado! Este chat chegou ao limite de mensagens, então o próximo tabuleiro sai em { $seconds ->
        [one] um segundo.
       *[other] { $seconds } segundos.
    }
menu-wait = Só um instante: toque de novo em { $seconds ->
        [one] um segundo.
       *[other] { $seconds } segundos.
    }
not-saved = Não consegui salvar. Tente de novo daqui a pouco. Nada mudou.
went-wrong = Algo deu errado aqui comigo. Tente de novo, por favor.
not-allowed = Este bot é particular e não joga neste chat. Quem cuida dele pode pôr o id { $id } na lista.
too-fast = Quanta coisa de uma vez! Me dê um minutinho.
double-tap = Pareceu um toque duplo, então só o primeiro vale. Se foi de propósito, toque de novo.
too-many-tables = Você já tem { $limit } partidas abertas. Termine ou encerre uma primeiro.
anonymous = Você está no modo anônimo, e assim não sei quem é. Use os botões ou escreva com o seu nome.
cannot-post = Não posso escrever neste canal. Um admin pode me dar aqui as permissões Ver canal e Enviar mensagens (em um tópico: Enviar mensagens em tópicos).
unknown-command = Não conheço “{ $word }”. “{ $command } help” mostra o que eu sei fazer.
misspelt-command = Não conheço “{ $word }”. Você quis dizer “{ $command } { $likely }”?

old-board = Esse botão é de um tabuleiro antigo. Procure minha última mensagem ou peça de novo com “{ $command } board”.
already-moved = Você já jogou. O tabuleiro novo está mais abaixo.
game-over = Essa partida já acabou. “{ $command } board” mostra a atual ou oferece uma nova.
game-broken = Não consigo ler as jogadas salvas, então esta partida não pode continuar. Desculpe! Qualquer pessoa pode encerrar com “{ $command } end”.
not-your-turn = Ainda não: agora quem joga é { $role }.
onlooker = Você está assistindo, e agora quem joga é { $role }. Entre na próxima!
join-first = Primeiro toque em “{ $join }” para pegar um lugar.
players-only = Só quem está nesta partida pode fazer isso.
already-started = Esta partida já começou.
not-started = Esta partida ainda não começou.
already-settled = Isso já foi resolvido.
table-exists = Este chat já tem uma partida desse jogo. Aqui está ela de novo; para encerrar, use “{ $command } end”.
table-in-the-way = Este chat já tem uma partida desse jogo. Jogue até o fim ou use “{ $command } end”.
rematch-begun = A revanche já começou.
rematch-blocked = Um dos chats desta mesa tem outra partida aberta. “{ $command } new” começa uma aqui.
no-finished-game = Nenhuma partida terminou aqui ainda.
export-running = Esta partida ainda está rolando. Posso mandar o registro quando ela acabar.
replay-coming = Estou montando o replay. Já, já ele chega no chat.
upload-failed = Não consegui baixar esse arquivo. Mande de novo, por favor.
upload-too-slow = Demoro demais para conferir esse tabuleiro. Tente um menor ou mande de novo mais tarde.

seat-yours = Você já joga como { $role }.
seat-taken = Outra pessoa joga como { $role }.
seat-not-yours = Você não joga como { $role }.
seat-not-former = Você deixou um lugar nesta partida, então só pode voltar para ele.
name-how = Diga quem joga ali, assim: “{ $command } name Bia” ou “{ $command } name { $example }: Bia”.
named = Agora { $name } joga como { $role }.

undo-too-late = Só dá para desfazer a sua última jogada. Se tiver mais gente jogando, só até escolherem a próxima.
undo-found-secret = Essa jogada, ou uma depois dela, revelou algo escondido, então não dá para desfazer.
undo-waiting = Você já pediu. Falta a resposta de quem joga em seguida.
undo-not-judge = Isso é com quem joga em seguida.
nobody-absent = Não estamos esperando mais ninguém agora.
absent-too-soon = Espere mais um pouquinho. Você pode pedir que o robô faça essa jogada daqui a { $hours ->
        [one] uma hora.
       *[other] { $hours } horas.
    }
end-waiting = Você já concordou. Falta o resto do pessoal responder.
end-not-yours = Só quem joga ou um admin pode encerrar esta partida, a não ser que ela fique parada por { $days ->
        [one] um dia.
       *[other] { $days } dias.
    }

link-full = Uma mesa pode estar em no máximo { $limit } chats.
code-how = Coloque o código do outro chat, assim: “{ $command } join ABCD-2345”. Para pegar um lugar aqui, toque em Entrar no tabuleiro.
code-wrong = Esse código não funciona. Cada código vale uma vez só e dura um dia; “{ $command } invite” no outro chat cria um novo.
code-guesses = Foram muitos códigos errados. Tente de novo daqui a uma hora.
code-same-chat = Este chat já tem essa mesa. Use o código no outro chat.
not-linked = Esta partida não está conectada a outro chat.
not-your-card = Essa pergunta é para outra pessoa.

muted = Não vou mais mandar lembretes para você. “{ $command } mute” ativa de novo.
unmuted = Seus lembretes estão ativados de novo.
language-set = Vou falar português aqui.
language-set-own = O que só você vê vai ficar em português.
zone-set = Fuso horário: { $zone }. Valeu!
zone-unknown = Não conheço esse lugar. Tente a cidade grande mais próxima, como “{ $command } zone Recife”, ou a hora do seu relógio, como “{ $command } zone 14:35”.

game-unknown = Não encontro mais essa partida aqui.
posted-already = Isso já está no chat, faz menos de uma hora.
board-refused = Este chat não aceitou minha mensagem de sempre, então aqui vão só os botões.
too-many-games = Já são { $limit } partidas em um dia! Deixe a próxima para amanhã.
too-many-uploads = Confiro { $limit } tabuleiros por dia para cada pessoa. Mande este amanhã, por favor.
too-many-boards = Guardo { $limit } tabuleiros por pessoa, e você já chegou ao limite. Ainda dá para jogar em qualquer um deles.
upload-anonymous = Para mandar um tabuleiro, escreva com o seu nome.
news-undo-lapsed = A partida andou, então não dá mais para desfazer aquela jogada.
board-not-yours = Esse tabuleiro é de outra pessoa.
