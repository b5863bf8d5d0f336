### Questions and answers.

faq-title = Questions about Kalah
faq-description = Who can play Kalah, what it costs, how to invite a friend, playing offline, and what this site stores.
faq-heading = Questions and answers

faq-players = How many people can play?
faq-players-answer = Two. Play a friend by link, share one device, or play the CPU. Up to { $spectators ->
    [one] one more person
   *[other] { $spectators } more people
} can watch a table.

faq-age = How old do you need to be?
faq-age-answer = About five, or old enough to count seeds. That is only a guide: we never ask or check. There is
    no chat, and no one can reach your table without its link.

faq-cost = What does it cost?
faq-cost-answer = Nothing. There are no adverts and no accounts either.

faq-length = How long does a game take?
faq-length-answer = Five to ten minutes. There is no clock, so you can stop and come back days later. No one loses
    by being away.

faq-phone = Does it work on a phone?
faq-phone-answer = Yes, in the browser, with nothing to install. If you like, choose “Add to Home Screen” in your
    browser’s menu and it will open like an app.

faq-invite = How do I invite a friend?
faq-invite-answer = Press Play, then Open table, then Invite link. Send the link, or let your friend scan its
    code. The first person to press Join gets the seat.

faq-device = Can I carry on from another device?
faq-device-answer = At a table, yes: open Links and send yourself the resume link. Keep it private, since it
    gives away your seat; if it gets out, cancel it there. Games with the CPU stay in the browser that started them.

faq-offline = Can I play offline?
faq-offline-answer = Yes. After one visit, the rules, the CPU, games on one device, reviews, the solver and puzzles all work
    with no network. Only tables with friends need a connection.

faq-avalanche = Can I play avalanche, or on a random board?
faq-avalanche-answer = Yes. Press Play and open Details. There you can choose avalanche sowing, a random start, a
    fair start that is proven to be a draw, or a head start for a younger player.
faq-solve = Can it tell me the best move on my own board?
faq-solve-answer = Yes. Open “Solve a board” and copy the pits from a wooden board or another app, with captures or
    avalanche. You get the whole best turn at once, and it is usually proven a few seconds later.
faq-stored = What is stored, and for how long?
faq-stored-answer = For a table, the server keeps the names that you typed and the moves of every game played
    there. { $retention } One cookie remembers which seats are yours. Other games and your settings stay in your
    own browser. Nothing is sent to anyone else.

faq-clear = How do I clear a shared device?
faq-clear-answer = Press Play, then Forget me. You will see what would go before anything
    is cleared.
