### The front page.

rules-title = Kalah (mancala): learn the rules and play free
rules-description = Learn Kalah, a mancala game, in two minutes. Then play a friend by link, or the CPU even when
    you are offline. Free, with no account.
rules-heading = Kalah, the game of sowing seeds
rules-lede = Scoop up a handful of seeds and drop them one by one around the board. Whoever gathers more wins.
    If you can count, you can play.
rules-opening-caption = Ready to start: four seeds in every pit, and South to move.
rules-facts-html = <li><b>2</b> players</li> <li><b>5–10</b> minutes</li> <li><b>5+</b> years old</li>
    <li><b>12</b> pits</li> <li><b>2</b> stores</li> <li><b>48</b> seeds</li>
rules-changed-html = These rules were last changed on <time datetime="2027-01-05">5 January 2027</time>.

rules-family = One of a very old family
rules-family-text = Mancala is not one game but hundreds: an ancient family of sowing games from Africa, the
    Middle East and Asia. Kalah is just one of them, and a modern one. It is often the game in a box marked
    “mancala”.

rules-how = How to play
rules-how-html = The two players are called South and North. Each has a row of six small <b>pits</b>, and one
    big <b>store</b> at the end of that row. You want more seeds in your store than the other player has in
    theirs. South always goes first, and no one may swap sides after that.

rules-sow = Sow
rules-sow-text = Choose a pit in your row that has seeds in it, and lift them all. Follow the arrows,
    counter-clockwise, and drop one seed into each place that you pass. Your own store gets a seed. The other
    player’s store is skipped. A very big handful goes all the way round, and drops a seed back into the pit it
    came from.
rules-sow-caption = South sowed pit S5. Its four seeds went into S6, South’s store, N1 and N2.

rules-again = Go again
rules-again-text = If your last seed lands in your store, you get another turn, unless that move ended the game.
    You can do this again and again.
rules-again-task = Try it: which pit ends in your store?
rules-again-praise = Yes! You would go again.

rules-capture = Capture
rules-capture-text = If your last seed lands in an empty pit in your own row, look at the pit that faces it. Are
    there seeds in it? Then they all go to your store, and so does your last seed. If the facing pit is empty,
    nothing is captured. Either way, your turn is over.
rules-capture-task = Try it: land in your empty pit.
rules-capture-praise = Yes! Six seeds for your store.

rules-sweep = Sweep up and count
rules-sweep-text = The game ends the moment either row is empty, whoever emptied it. The seeds left in the other
    row are swept into their owner’s store. The fuller store wins, and equal stores are a draw. Having more than
    half of the seeds does not stop the game early.
rules-sweep-task = Try it: sow your last seed.
rules-sweep-praise = North sweeps up, but you win 26 to 22!

rules-options = Ways to change the game
rules-options-text = You will find these under Details when you set up a game.
rules-seeds-text = Start with 3, 4, 5 or 6. Four is usual. More seeds make a longer, deeper game.
rules-captures-html = <li><b>Standard</b> is rule 3 above.</li>
    <li><b>Off</b> means that nothing is ever captured. It is easier for small children.</li>
    <li><b>Empty</b> sends your last seed to your store even when the facing pit is empty. Researchers who study
    Kalah use this rule.</li>
rules-empty-caption = With the empty rule: South’s last seed landed in S6, facing nothing, and still went to the store.

rules-avalanche-text = If your last seed lands in a pit that already had seeds, in either row, lift that whole pit
    and keep sowing. You stop in an empty pit, and your turn is over, or in your own store, and you go again.
    Nothing is captured. Look for an empty row only once you have stopped.
rules-avalanche-task = Try it: which pit sows on to your store?
rules-avalanche-praise = Yes! Two handfuls, and you would go again.
rules-starts-html = <li><b>Usual</b> has the same number in every pit. With best play South wins it by 8, and by 42
    in an avalanche.</li>
    <li><b>Random</b> shares the same seeds out unevenly, with no pit empty.</li>
    <li><b>Fair</b> is a random start that the solver has proven to be a draw, so neither side is favoured. It
    comes with 3 or 4 seeds, and with standard captures or avalanche.</li>
rules-clock-text = There is none unless you choose one: 3, 5 or 10 minutes each with a few seconds more for every turn, or 1, 3 or 7 days a turn.
    Clocks start once both players have moved, and stand still while seeds fall. If yours runs out you lose, unless your store already holds
    more than half of the seeds.
rules-head-text = One player begins with up to six extra seeds in their store, so that a child can beat a grown-up
    who is really trying. In a rematch the head start stays with the same player.

rules-reading = Reading the board
rules-reading-html = <li>South is along the bottom. On a phone the board stands up, with South on the left. Flip
    turns it round.</li>
    <li>The big number beside each pit and store is how many seeds it holds.</li>
    <li>A gold ring means that you can play that pit. Dashes show where the last seed landed.</li>
    <li>Point at a pit, or hold a finger on it, to see where its last seed would land. Slide off to change your
    mind.</li>
    <li>Tap the board while seeds are moving to hurry them along.</li>
rules-keyboard = With a keyboard or a screen reader
rules-keyboard-text = Every move is announced, and each pit says whose it is and how many seeds it holds.

rules-cpu = How strong is the CPU?
rules-cpu-text = It has 21 levels, from 400 to 2400, each with a name and a face. Level 400 is gentle enough for a first game at five years
    old. Easy is 700, Normal is 1200 and Hard is 1800. Level 2400 plays as well as it can, which is often
    perfectly. The numbers are our own scale, not a chess rating.
rules-solve-html = Playing on a wooden board, or in another app? <a href="/solve">Copy the board here</a> to see the
    best turn, with captures or avalanche.
rules-more-html = More questions? <a href="/faq">Read the FAQ</a>.
