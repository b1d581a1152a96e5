### What an adapter says by itself.

card-is-there = That’s open already: see the latest messages here.
use-the-comments = Games are played in the comments, not in the channel itself. Type the command in the comments under any post. I need to be in the channel’s discussion group for that.
