### Hello, help, the commands and the rules.

hello = Oi! Eu trago jogos de tabuleiro para a família jogar aqui mesmo, uma jogada sempre que sobrar um tempinho. Vamos?
no-table = Ninguém está jogando { $title } aqui agora. Vamos?
help = Eu trago dois jogos de tabuleiro para a família neste chat: { $commands }. Comece um aqui embaixo e jogue sempre que tiver um tempinho. Eu jogo os dados e aviso quando for a sua vez.
button-more-commands = Mais comandos

command-new = começar uma partida
command-today = a corrida do dia, que cada um joga quando quiser
command-board = mostrar o tabuleiro de novo
command-ahead = adiantar suas próximas jogadas antes de sair
command-rules = como jogar
command-help = o que eu sei fazer
command-name = dar nome a um lugar, para dividir o celular
command-seat = passar seu lugar para alguém ou para o robô
command-undo = pedir para desfazer sua última jogada
command-skip = deixar o robô jogar por quem não está
command-resign = desistir da partida
command-end = encerrar a partida para todo mundo
command-text = ver o tabuleiro em texto, ou em imagem de novo
command-games = as partidas que esperam por você
command-stats = quem ganhou quantas vezes
command-export = o registro da última partida, em arquivo
command-invite = criar um código para jogar com outro chat
command-join = usar um código de outro chat
command-unlink = cortar a conexão com outro chat
command-settings = lembretes, horário de silêncio e idioma
command-language = mudar o idioma
command-zone = escolher o fuso horário
command-calls = saber no privado quando é a sua vez
command-mute = silenciar ou ativar seus lembretes
command-forget = apagar deste bot os seus dados ou os de uma criança
command-privacy = o que eu guardo e quem cuida de mim

argument-forget = Um nome, para apagar só alguém que joga no seu celular (opcional)
argument-new = Um arquivo com o seu próprio tabuleiro (opcional)
argument-opponent = Quem você desafia: eu chamo a pessoa e guardo o lugar dela (opcional)
argument-today = Um nome, para outra pessoa neste celular (opcional)
argument-name = O nome, ou um personagem e depois o nome
argument-join = O código do outro chat, ou um lugar daqui
argument-zone = Uma cidade, a hora do seu relógio ou um fuso: Recife, 14:35, UTC-3

legend-alt = O que há no tabuleiro, com os mesmos números do texto.

gingerbread-rules =
    Maria ① e João ② querem fugir; a Bruxa ③ vai atrás. Dá para jogar com uma criança só.

    Eu jogo o dado de cores ⑨. Vá até a casa mais próxima dessa cor, em qualquer direção: toque na letra dela ⑧. Só vale onde você para. Um ⚠️ ou um número listrado avisa que a Bruxa pode chegar ali na vez dela.

    As crianças precisam das três chaves ④. Só então se abre o caminho da Chegada ⑦; lá, tire { $colours } para fugir. Elas só andam no sentido das setas ⑥ e esperam se não têm para onde ir. A Bruxa anda nos dois sentidos.

    Parou numa vassoura ⑤? Pode voar para quase qualquer casa, até para uma chave.

    A Bruxa pega quem ficar na mesma casa que ela, não importa quem chegou. Ela ganha se pegar todas as crianças; elas, se uma fugir. Com “Captura: volta”, a primeira captura manda a criança ao início, e a segunda acaba a partida. As redes são as capturas que faltam, e ↩ marca quem voltou.

rally-rules =
    Voe com seu tapete ① até os castelos ②, na ordem da sua carta de tesouros ⑤. Ganha quem juntar primeiro todos os seus tesouros.

    Você tem cinco cartas de voo ④, e cada uma pode ser girada de quatro jeitos. As letras ⑥ mostram aonde elas levam: é só tocar onde quer pousar. A carta usada fica virada para baixo até você usar as cinco.

    Se bater em outros tapetes, você os empurra. Nenhum tapete pode sair do céu. Se não der para voar, você descarta uma carta.

    Algumas casas escondem buracos de ar ③. Passar por cima não tem perigo, mas o tapete que para em um deles cai até chegar a uma casa comum ou a outro tapete.

    Pare no seu próximo castelo para pegar o tesouro. Vale chegar voando, caindo ou no empurrão.
