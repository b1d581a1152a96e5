### Commands as people type them.

which-game = Qual jogo?
no-tables = Ninguém está jogando aqui agora. Vamos?
ask-again = Isso já faz um tempo, e não tenho mais aqui. Mande de novo, por favor.
unknown-short-command = Não conheço “{ $word }”. /help mostra o que eu sei fazer.

button-add-to-group = Pôr em um grupo do Telegram
button-copy = Copiar o comando
code-shape = Isso não parece um código. Um código tem oito letras e números, como ABCD-2345, e nunca leva 0, 1, I, L nem O.
join-which = Qual lugar você quer? Se tiver um código de outro chat, mande assim: “{ $command } join ABCD-2345”.

zone-which = Isso serve para mais de um fuso. Qual deles mostra a sua hora?
zone-set-by-clock = Fuso horário: { $zone }. Se aí tem horário de verão, é melhor me dizer a sua cidade.

file-offer = É um tabuleiro de { $title }. Vamos jogar nele?
file-offer-named = É “{ $name }”, um tabuleiro de { $title }. Vamos jogar nele?
button-play-on-it = Usar este tabuleiro
file-no-board = Esse arquivo não é um tabuleiro.
file-is-picture = Isso é uma imagem, e com ela não consigo fazer um tabuleiro: tem que ser um arquivo de texto. Vamos jogar em um dos meus?
option-own-board-unnamed = Tabuleiro: o seu.

## What people may type, with commas between. A word counts in English, and in the language of the
## person or of the chat.
## Case, accents, spaces and punctuation do not matter.

typed-polite = por favor, pfv, pfvr, obrigado, obrigada, valeu
typed-with = com, contra
typed-filler = o, os, um, uma, meu, minha, jogo, partida, vamos, bora, quero, ver, mostra, mostrar, mudar, trocar, agora, de novo, jogada, vez, última
typed-whole-game = o, a, este, esta, esse, essa, jogo, partida, agora
typed-as = como, é, para, pra, joga
# Around a name, and no part of it.
# Words after which a name has another ending. Portuguese has none.
typed-declining = {""}
typed-race = corrida, corridas, a corrida, uma corrida, minha corrida, corrida de, corrida da, corrida do, corrida do dia, corrida de hoje, para a, para o, de hoje, do dia, partida, jogo, jogar, correr, começar, agora, de novo, hoje, ontem, amanhã, cartão, tabuleiro, resultados, placar, ajuda, minha filha, meu filho, filha, filho
typed-me = eu, mim
typed-and = e

typed-gingerbread = casinha, casa de doces
typed-rally = rali, tapetes

typed-new = nova, novo, nova partida, novo jogo, outra partida, jogar, jogar de novo, criar
typed-start = começar, começa, comece, iniciar
typed-today = hoje, corrida, corrida do dia, corrida de hoje
typed-board = tabuleiro, mapa
typed-ahead = adiantar, adiantar jogadas, jogar adiantado
typed-rules = regras, como jogar, como se joga, instruções
typed-name = nome, renomear
typed-seat = lugar, lugares, assento
typed-undo = desfazer, voltar, voltar atrás, cancelar minha jogada, errei
typed-skip = pular, pular a vez
typed-resign = desistir, desisto, abandonar, sair da partida, sair do jogo
typed-end = encerrar, encerrar partida, terminar partida, terminar a partida, terminar o jogo, cancelar partida, cancelar a partida
typed-text = texto, em texto, imagem, em imagem
typed-games = partidas, minhas partidas, meus jogos
typed-stats = estatísticas, placar, pontos
typed-export = exportar, registro
typed-invite = convidar, convite, compartilhar
typed-join = entrar, participar, código
typed-unlink = desconectar, desvincular
typed-settings = ajustes, configurações, opções
typed-language = idioma, língua
typed-zone = fuso, fuso horário, hora, cidade
typed-calls = chamadas, me chame, me chama
typed-mute = silenciar, silenciar lembretes, sem lembretes
typed-forget = me esqueça, apagar meus dados, excluir meus dados
typed-privacy = privacidade
typed-help = ajuda, comandos

typed-role-gretel = a Maria
typed-role-hansel = o João
typed-role-witch = uma bruxa, bruxinha
typed-role-red = o vermelho, tapete vermelho, o tapete vermelho
typed-role-blue = o azul, tapete azul, o tapete azul
typed-role-green = o verde, tapete verde, o tapete verde
typed-role-yellow = o amarelo, tapete amarelo, o tapete amarelo
