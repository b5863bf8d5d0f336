### Review and the analysis board. $certainty is "exact" or "estimate".

back = Back
next = Next
another-try = Another try
play-on = Play on
best-line = Best line
branches = Branches
the-game = The game
delete-branch = Delete the branch { $moves }
branch-deleted = The branch is deleted. Undo brings it back.
too-many-branches = A game can have { $most } branches. Delete one to make room.
# $fault is a whole sentence.
opened-in-part = { $fault } What could be read is shown.
branch-cut-short = Branch { $number } is cut short. { $fault }
branches-left-out = This link has more than { $most } branches, so the later ones were left out.
to-move = { side } to move
thinking = Thinking…
hidden-while-trying = Hidden while you try.
certainty = { $certainty ->
    [exact] exact
   *[estimate] estimate
}
line-with-certainty = { $moves } ({ certainty })

table-game = Game { $number }: { $south } and { $north }. { $result }.
back-to-table = Back to the table
back-to-game = Back to the game

outlook = { $certainty ->
    [exact] { $by ->
        [0] A draw with best play
       *[other] { side } wins by { $by } with best play
    }
   *[estimate] { $by ->
        [0] About level
       *[other] { side } is ahead by about { $by }
    }
} ({ certainty })
about = { $certainty ->
    [exact] {""}
   *[estimate] about{" "}
}
# What a move is worth to its player, as the end of a sentence.
brings = { $result ->
    [win] wins by { about }{ $by }
    [loss] loses by { about }{ $by }
   *[draw] { $certainty ->
        [exact] draws
       *[estimate] looks level
    }
}
pit-value = { $certainty ->
    [exact] exact
   *[estimate] estimated
} value { $value }{ $rank ->
    [best] , best
   *[less] {""}
}
value = { about }{ $value }
grade = { $grade ->
    [best] best
    [good] good
    [slip] slip
    [mistake] mistake
   *[blunder] blunder
}
graded = { grade }, { $value }
graded-error = { grade }, { $value }. { $best } was { $best_value }

review-blank = Play for both sides. Each pit shows the margin that it leads to.
review-progress = Reviewing: { $done } of { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}…
# $who may also be "both".
review-flawless = { $who ->
    [both] No one gave anything away
    [you] You gave nothing away
   *[other] { $name } gave nothing away
}{ $certainty ->
    [exact] {""}
   *[estimate] , as far as the engine can see
}.
# It ends on the move that was played, since that move's reason follows it.
review-lead = { $turned ->
    [true] The game turned at move { $number }
   *[false] The costliest move was move { $number }
}: another move { $best_brings }, but { $who ->
    [you] you
   *[other] { $name }
} played { $pit }, which { $brings } ({ $certainty ->
    [exact] exact
   *[estimate] an estimate
}).
# The same, on a phone.
review-brief = { $turned ->
    [true] The game turned at move { $number }, { $pit }.
   *[false] The costliest move was move { $number }, { $pit }.
}
resigned-too-soon = { subject } resigned too soon: best play from there { $brings }.
error-verdict = { $pit } was a { grade }: it { $brings }.
percent = { $percent }%
# The share of a player's choices that gave nothing away.
accuracy = { $who ->
    [you] Your accuracy
   *[other] { $name }’s accuracy
}
note-accuracy = { $percent }% accurate
error-count = { $count } { $grade ->
    [blunder] { $count ->
        [one] blunder
       *[other] blunders
    }
    [mistake] { $count ->
        [one] mistake
       *[other] mistakes
    }
   *[slip] { $count ->
        [one] slip
       *[other] slips
    }
}
all-moves = All moves
show-why = Why?
next-error = Next mistake
retry-verdict = { $right ->
    [true] Yes! { $pit } { $brings }.
   *[false] Not { $pit }: that { $brings }.
}
try-that-move-again = Try that move again
find-better = Find a better move than { $pit }.

graph = Graph of the final margin, by move
graph-legend = Bars up, or to the left: South is ahead. Hollow bars and ≈ are estimates. Dots are mistakes.
graph-move = Move { $number }
graph-verdict = Move { $number }, { $pit }, { grade }. { $outlook }

paste = Paste a game
paste-field = Moves, a position, or a link
paste-open = Open it
paste-empty = There is no game here. Paste some moves, a position or a link.
paste-too-long = That is too long to be a game. The limit is a million characters.
paste-repeat = Line { $line } starts a second game. Paste one game at a time.
paste-unclear = “{ $word }” on line { $line } may be part of the game. Correct it, or leave only the moves.
paste-move-fault = Check move { $number } (line { $line }, column { $column }): { $reason }.
paste-fault = That is not a game: { $reason }.
paste-not-a-game = That link does not hold a game. Open it, and press Review at the end.

edit = Edit
edit-title = Edit the position
edit-apply = Set up this position
editor-rules = Rules
editor-turn = To move
editor-keypad = Seeds in the chosen place
editor-clear = Clear
editor-add-ten = +10
editor-prompt = How many in { $place }? Total: { $total }.
editor-complete = Total: { $total }. Tap any place to change it.
editor-odd-total = That makes { $total } seeds, not { $usual }. Check the pits and both stores.
editor-insist = It is right
editor-fault = Not yet: { $reason }. Total, with the stores: { $total }.
variant-name = { $variant ->
    [avalanche] Avalanche
    [off] No captures
    [empty] “Empty” captures
   *[standard] Capture
}

solve = Solve
copy-your-board = Copy your board
edit-board = Edit board
play-turn = Play the turn
best-turn = Best turn
analyse-board = Analyse
board-cannot-open = This board cannot be opened
play-moves = { $side ->
    [S] Play
   *[N] North’s best:
} { $moves }{ $more ->
    [0] {""}
   *[other] {" "}+ { $more } more
}
tap-reply = Tap { side }’s reply
turn-steps = best turn: move { $numbers }
best-turn-spoken = { side }’s best turn is { $moves }. { $outlook }.
proving = { $millions ->
    [0] Proving…
   *[other] Proving: { $millions } million positions…
}
outlook-proving = { $outlook }. { proving }
outlook-out-of-reach = { $outlook }. Too many seeds to prove.

share-title = Share this game
share-link = As a link
share-text = As text
