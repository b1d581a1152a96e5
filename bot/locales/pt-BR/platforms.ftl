### What an adapter says by itself.

card-is-there = Isso já está aberto: veja as últimas mensagens.
use-the-comments = O jogo acontece nos comentários, não no próprio canal. Digite o comando nos comentários de qualquer post. Para isso, preciso estar no grupo de conversa do canal.
