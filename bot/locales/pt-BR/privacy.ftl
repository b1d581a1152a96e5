### What is stored, and being forgotten.

privacy =
    Eu funciono no computador de quem cuida de mim e só falo com os apps de chat em que jogo.

    Quando você joga, corre ou me escreve no privado, eu guardo seu id, o nome que você usa em cada grupo, suas partidas, resultados e ajustes, e quais regras já expliquei. Da criança que joga no seu celular, guardo o nome que você digitar e quanta ajuda ela recebe. Se alguém desafia você, fico com seu id e seu nome enquanto guardo o seu lugar. Não guardo mensagens. Cada nome aparece onde foi informado e nos chats que compartilham uma mesa com aquele.

    Conta é para quem já tem idade para ter uma. Criança pequena joga no celular da mãe ou do pai.

    “{ $command } forget” apaga os seus dados e os das suas crianças; acrescente o nome de uma criança para apagar só os dela. Você some dos meus backups em até { $backups } dias. Os dados de um grupo são apagados { $kept } dias depois que me tiram dele.
privacy-contact = Dúvidas ou problemas? Quem cuida de mim: { $contact }
privacy-no-contact = Quem cuida de mim não deixou contato. A pessoa que me adicionou ao seu chat deve saber quem é.

ask-forget = { $name }, quer que eu esqueça você? Vou apagar seu nome, id, resultados, corridas e ajustes pessoais, em todos os chats. Seus lugares ficam livres. Não dá para desfazer.
forget-children = Também vou esquecer quem joga no seu celular: { $names }. Para apagar só uma pessoa, acrescente o nome dela a “{ $command } forget”.
forget-some = { $count ->
        [one] uma pessoa
       *[other] { $count } pessoas
    }
forget-others = mais { $count }
forget-bar = Onde a administração tirou você da corrida, fica um sinal criado a partir do seu id, para isso continuar valendo.
ask-forget-child = Quer que eu esqueça { $name }? Vou apagar o nome, os resultados e as corridas, em todos os chats. Se { $name } estiver em uma partida, o lugar passa para você. Não dá para desfazer.
forget-stays = O nome sai dos meus cartões atuais, mas as outras mensagens ficam. Ele some dos meus backups em até { $days } dias.
forget-whom = Ninguém com o nome “{ $name }” joga no seu celular, então não apaguei nada. Para eu esquecer você, mande “{ $command } forget” sem nome.
button-forget = Sim, me esqueça
button-forget-child = Sim, esquecer
nothing-stored = Não guardo nada sobre você: nem seu nome, nem seu id.
forgotten = Feito. Apaguei seu nome e seu id.
forgotten-child = Feito. Apaguei esse nome e os resultados dele.
child-forgotten = Já esqueci essa pessoa.
