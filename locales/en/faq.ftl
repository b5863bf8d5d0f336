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
faq-length-answer = Five to ten minutes. Unless you choose a clock, you can stop and come back days later, and no one loses by being away.

faq-clock = Can we play with a clock, or a move a day?
faq-clock-answer = Yes. Press Play, open Details and choose a clock: a few minutes each, or days for each turn. Whoever runs out
    loses, unless their store already holds more than half of the seeds. If this site is ever down, that time is given back.

faq-notices = Can it tell me when it is my turn?
faq-notices-answer = { $sends ->
    [true] Yes. At a table, open More and press “Tell me when it is my turn”. On an iPhone, add the site to your Home Screen first.
   *[false] This site sends no notifications.
} The front page and Play always show which games are waiting for you. Where a browser cannot tell you, it offers Nudge, which shares the link in your chat.

faq-class = Can a class or a club play together?
faq-class-answer = Yes, up to { $players } at once. Press Play, then “A class or a club”, then Open room, and put that page on the wall. Everyone
    types its code. The site pairs each round, shows every board and keeps the standings.

faq-phone = Does it work on a phone?
faq-phone-answer = Yes, in the browser, with nothing to install. If you like, choose “Add to Home Screen” in your
    browser’s menu and it will open like an app.

faq-invite = How do I invite a friend?
faq-invite-answer = Press Play, then Open table, then Invite link. Send the link, or let your friend scan its
    code. The first person to press Join gets the seat.

faq-device = Can I carry on from another device?
faq-device-answer = At a table, yes: open Links and send yourself the resume link. Keep it private, since it
    gives away your seat; if it gets out, cancel it there. Games with the CPU stay in the browser that started them.

faq-locked-out = My friend joined in a chat app, and now cannot get back in. What can we do?
faq-locked-out-answer = A seat stays with the browser that took it, so tapping the link in the same chat should work. If it does not,
    open More, Links and “Friend locked out?”. You get a new table with the same moves, and a new invite to send.

faq-offline = Can I play offline?
faq-offline-answer = Yes. After one visit, the rules, the CPU, games on one device, reviews, the solver, the course and puzzles all work
    with no network. Only tables with friends need a connection.

faq-avalanche = Can I play avalanche, or on a random board?
faq-avalanche-answer = Yes. Press Play and open Details. There you can choose avalanche sowing, a random start, a
    fair start that is proven to be a draw, or a head start for a younger player.
faq-solve = Can it tell me the best move on my own board?
faq-solve-answer = Yes. Open “Solve a board” and copy the pits from a wooden board or another app, with captures or
    avalanche. You get the whole best turn at once, and it is usually proven a few seconds later.
faq-better = How can I get better?
faq-better-answer = Open Learn. There is a ladder of 21 opponents, a short course, and practice that brings back your own mistakes. After any
    game, Review shows where it turned, and why.
faq-progress = Will my progress be kept?
faq-progress-answer = It stays in your browser, and we ask the browser to keep it. Safari clears a site’s storage after a week without a visit,
    unless the site is on your Home Screen. To be safe, or to move to another device, open Learn and press “Save to a file”.
faq-languages = Is it in my language?
faq-languages-answer = Press the globe at the top, or More and then Language. Each player at a table sees their own. The translations
    were written by a language model and have not yet been checked by native speakers.
faq-stored = What is stored, and for how long?
faq-stored-answer = For a table, the server keeps the names that you typed and the moves of every game played
    there. { $retention } Cookies remember which seats are yours, and your language. Other games and your settings stay in your
    own browser. Nothing is sent to anyone else, unless you turn notifications on.

faq-children = What does a room keep about children?
faq-children-answer = The name that each one typed or was given, their moves and their results. A first name or a made-up one is enough. One cookie
    keeps their place, and the room holds a scrambled form of the first few network addresses that it was used from, so that a school is never locked out.
    Only the organiser sees the list of names; a player sees their opponent’s. Rooms are never listed or indexed. { $retention }

faq-sent = What does a notification send, and through whom?
faq-sent-answer = The other player’s name, what happened, the table’s link, and how many games are waiting for you. It goes through your
    browser’s own push service, run by Google, Apple, Mozilla or Microsoft. It is encrypted, so the service learns only that this site sent your
    device something, and when. We keep your device’s push address until you turn notifications off or press Forget me.

faq-clear = How do I clear a shared device?
faq-clear-answer = Press Play, then Forget me. You will see what would go before anything
    is cleared.
