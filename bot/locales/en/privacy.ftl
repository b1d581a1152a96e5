### What is stored, and being forgotten.

privacy =
    I run on my operator’s own computer, and talk to this platform and nobody else.

    When you play, race or write to me in private, I store your id, the name that you have in each group, and your games, results and settings. A child who plays on your phone is stored under the name that you type. I store no messages. A name is shown where it was given, and in chats that share a table with that one.

    An account is for someone old enough to have one. A small child plays on a parent’s phone.

    “{ $command } forget” removes you, and with a child’s name only that child. My own backups follow within { $backups } days. A group’s data is deleted { $kept } days after I am removed from it.
privacy-contact = Questions or problems? My operator: { $contact }
privacy-no-contact = My operator has left no address. Whoever added me to your chat will know who it is.

ask-forget = { $name }, shall I forget you? Your name and id, your results and races and our private chat go, in every chat on this platform. Your seats come free. This can’t be undone.
forget-children = So does all of everyone who plays on your phone: { $names }. To remove just one of them, add the name to “{ $command } forget”.
forget-some = { $count ->
        [one] one player
       *[other] { $count } players
    }
forget-others = { $count } more
forget-bar = Where an admin has taken you off the race, a mark made from your id stays, so that this still holds.
ask-forget-child = Shall I forget { $name }? The name, the results and the races go, in every chat. You stay, and keep any seat that { $name } has. This can’t be undone.
forget-stays = Messages that I have already posted stay. My own backups follow within { $days } days.
forget-whom = Nobody called “{ $name }” plays on your phone, so nothing has been removed. To be forgotten yourself, send “{ $command } forget” with no name.
button-forget = Yes, forget me
button-forget-child = Yes, forget
nothing-stored = I store nothing about you: neither your name nor your id.
forgotten = Done. I have removed your name and id.
forgotten-child = Done. I have removed that name and its results.
child-forgotten = That player has been forgotten.
