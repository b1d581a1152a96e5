### What is stored, and being forgotten.

privacy =
    I run on my operator’s own computer, and talk only to the chat apps that I play in.

    When you play, race or write to me in private, I store your id, the name that you have in each group, your games, results and settings, and which rules I have explained to you. A child who plays on your phone is stored under the name that you type, with how much help they have. If someone challenges you, I keep your id and name while I keep your seat. I store no messages. A name is shown where it was given, and in chats that share a table with that one.

    An account is for someone old enough to have one. A small child plays on a parent’s phone.

    “{ $command } forget” removes you and your children; add a child’s name to remove only that child. You are gone from my backups within { $backups } days. A group’s data is deleted { $kept } days after I am removed from it.
privacy-contact = Questions or problems? My operator: { $contact }
privacy-no-contact = My operator has left no address. Whoever added me to your chat will know who it is.

ask-forget = { $name }, shall I forget you? I’ll delete your name, id, results, races and private settings, in every chat. Your seats come free. This can’t be undone.
forget-children = I’ll also forget everyone who plays on your phone: { $names }. To remove just one of them, add the name to “{ $command } forget”.
forget-some = { $count ->
        [one] one player
       *[other] { $count } players
    }
forget-others = { $count } more
forget-bar = Where an admin has taken you off the race, a mark made from your id stays, so that this still holds.
ask-forget-child = Shall I forget { $name }? I’ll delete the name, the results and the races, in every chat. If { $name } is in a game, you take over that seat. This can’t be undone.
forget-stays = The name comes off my current cards, but other messages stay. It is gone from my backups within { $days } days.
forget-whom = Nobody called “{ $name }” plays on your phone, so nothing has been removed. To be forgotten yourself, send “{ $command } forget” with no name.
button-forget = Yes, forget me
button-forget-child = Yes, forget
nothing-stored = I store nothing about you: neither your name nor your id.
forgotten = Done. I have removed your name and id.
forgotten-child = Done. I have removed that name and its results.
child-forgotten = That player has been forgotten.
