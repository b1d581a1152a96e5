### What an adapter says by itself.

card-is-there = Eso ya está abierto: mira los últimos mensajes.
use-the-comments = Se juega en los comentarios, no en el propio canal. Escribe el comando en los comentarios de cualquier publicación. Para eso tengo que estar en el grupo de conversación del canal.
