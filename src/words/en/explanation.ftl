# The sentences that explain a move. Each starts with the move, and has no full stop but its last.

## Men and moves

phrase-role = { $role ->
    [pawn] pawn
    [knight] knight
    [bishop] bishop
    [rook] rook
    [queen] queen
   *[king] king
}
phrase-the = the { phrase-role }
phrase-a = a { phrase-role }
phrase-man = { phrase-the } on { $square }
phrase-one = { $role ->
    [queen] the queen
   *[other] { phrase-a }
}
phrase-several = { $count } { phrase-role }s
phrase-side = { $side ->
    [White] White
   *[Black] Black
}
phrase-and = { $first } and { $last }
phrase-trade = { $taken } for { $given }
phrase-mate = { $back_rank ->
    [true] a back-rank mate in { $moves }
   *[false] mate in { $moves }
}
phrase-mate-on = mate on { $square }
phrase-promotion = a promotion
phrase-because = : { $fact }
phrase-because-after = : after { $moves }, { $fact }
phrase-starting-with = , starting with { $first }

## What an error does

error-allows = { $payoff ->
    [mate] allows { $prize }
    [promotion] lets a pawn promote
    [slow] loses { $prize } in the end
   *[material] loses { $prize }
}
error-misses = { $payoff ->
    [mate] misses { $prize }
    [promotion] misses the chance to promote a pawn
    [slow] misses the chance to { error-win } { $prize } in the end
   *[material] misses the chance to { error-win } { $prize }
}
error-win = { $back ->
    [true] win back
   *[false] win
}
error-ignores-threat = ignores a threat and { $claim }
error-loses-more = { $claim }, where { $best } concedes only { $prize }
error-wins-less = gains only { $less }, where { $best } gains { $prize }
error-gets-less = gets { $nothing ->
    [true] nothing
   *[false] only { $less }
} for { $lost }, lost either way, where { $best } gets { $more }
error-double-threat = allows { $reply }, which { $does }
error-cannot-prevent = cannot prevent { $prize }
error-draws = { $over ->
    [true] draws the game
   *[false] allows a draw
} by { $rule ->
    [stalemate] stalemate
    [material] insufficient material
    [fifty] the fifty-move rule
   *[repetition] repetition
}
error-leaves = leaves { phrase-side } with { $what }, unlike { $best }
error-gives-up = gives up { $what }, which { $best } keeps
error-passes-up = passes up { $what }
error-spares = misses the chance to leave { phrase-side } with { $what }
error-relieves = lets { phrase-side } solve a problem, { $what }, that { $best } keeps alive
error-in-part = is worse for no one reason, but in part as it { $clause }
error-bad-exchange = is a bad exchange that { $clause }
error-also = { $first }; it also { $second }
error-unexplained = leaves a worse position than { $best }, though no simple tactic or theme shows it
error-unknown = is worse than { $best }

## How a tactic works

motif-hanging = takes the hanging { phrase-role } on { $square }
motif-fork = forks { $first } and { $second }
motif-skewer = skewers { $first } and { $second }
motif-discovered = makes a discovered attack on { $second } with { $first }
motif-discovered-check = gives a discovered check with { $first }
motif-trapped = traps { $first }, which has no safe square
motif-pin = pins { $first } to { $second }
motif-old-pin = exploits the pin of { $first } to { $second }
motif-guard-taken = removes { $first }, the defender of { $second }
motif-overloaded = overloads { $first }, which must take back and also defend { $second }
motif-guard-driven = drives { $first } from the defence of { $second }
motif-double-threat = threatens both { $first } and { $second }
motif-opened-line = opens the line of { $piece } onto { $first }, and threatens { $second } too

## Positional features. A name fits after "with" and "passes up", and `more` is set when the other
## move leads to the same feature in a lesser degree. A fact says where it is on the board.

name-exposedKing = { $more ->
    [true] a more exposed king
   *[false] a hole in the king’s shelter
}
fact-exposedKing = { $men } has no pawn close by on the { $count ->
    [one] { $files }-file
   *[other] files { $files }
}
name-uncastledKing = a king in the centre
fact-uncastledKing = { $men } has yet to castle
name-strandedKing = a king stuck in the centre
fact-strandedKing = { $men } can no longer castle
name-kingAttack = { $more ->
    [true] a stronger attack
   *[false] an attack on the king
}
fact-kingAttack = { $men } bear down on the squares around { $others }
name-centralKing = a more central king
fact-centralKing = { $men } { $count ->
    [0] stands in the centre
    [one] is one step from the centre
   *[other] is { $count } steps from the centre
}
name-advancedKing = a more active king
fact-advancedKing = { $men } has reached its { $count }th rank
name-isolatedPawn = { $more ->
    [true] another isolated pawn
   *[false] an isolated pawn
}
fact-isolatedPawn = { $men } has no pawn of its side on the next files
name-doubledPawns = { $more ->
    [true] more doubled pawns
   *[false] doubled pawns
}
fact-doubledPawns = { $men } share a file
name-backwardPawn = { $more ->
    [true] another backward pawn
   *[false] a backward pawn
}
fact-backwardPawn = { $men } lags behind its neighbours, and an enemy pawn holds it back
name-passedPawn = { $more ->
    [true] more dangerous passed pawns
   *[false] a passed pawn
}
fact-passedPawn = no pawn can stop { $men }, { $count ->
    [one] one step
   *[other] { $count } steps
} from queening
name-centralPawn = { $more ->
    [true] a stronger pawn centre
   *[false] a pawn in the centre
}
fact-centralPawn = { $men } holds a central square
name-advancedPawn = more space
fact-advancedPawn = { $men } stands in the enemy’s half
name-openFile = { $more ->
    [true] more open lines for the rooks
   *[false] a file for a rook
}
fact-openFile = { $men } has the { $count ->
    [2] open
   *[1] half-open
} { $files }-file
name-seventhRank = { $more ->
    [true] a second rook on the seventh rank
   *[false] a rook on the seventh rank
}
fact-seventhRank = { $men } has broken in
name-outpost = { $more ->
    [true] a second outpost
   *[false] an outpost
}
fact-outpost = { $men } is backed by a pawn, and no pawn can drive it away
name-centralKnight = { $more ->
    [true] a second central knight
   *[false] a central knight
}
fact-centralKnight = { $men } is posted in the middle of the board
name-rimKnight = { $more ->
    [true] a second knight on the rim
   *[false] a knight on the rim
}
fact-rimKnight = { $men } stands at the edge of the board
name-bishopPair = the bishop pair
fact-bishopPair = only { phrase-side } has bishops of both colours
name-undeveloped = slower development
fact-undeveloped = { $men } { $count ->
    [one] is
   *[other] are
} at home
name-passivePiece = { $more ->
    [true] a more cramped { phrase-role }
   *[false] a cramped { phrase-role }
}
fact-passivePiece = { $men } { $count ->
    [0] is shut in by its own men
    [one] commands only one square
   *[other] commands only { $count } squares
}
name-activePiece = a more active { phrase-role }
fact-activePiece = { $men } commands { $count } squares
name-badBishop = { $more ->
    [true] a worse bishop
   *[false] a bad bishop
}
fact-badBishop = { $men } has { $count } of its own pawns on its colour
name-pinnedPiece = a pinned piece
fact-pinnedPiece = { $men } is pinned to { $others }
name-weakPawn = { $more ->
    [true] more pressure on its pawns
   *[false] a pawn under pressure
}
fact-weakPawn = no pawn defends { $men } against { $others }
name-chasedPiece = a loss of time
fact-chasedPiece = { $others } harries { $men }
name-simplified = a simpler ending
fact-simplified = { phrase-side } is ahead in material, against { $count ->
    [0] no pieces
    [one] only one piece
   *[other] only { $count } pieces
}

## What a good move does

move-mates = is checkmate
move-wins = { $payoff ->
    [mate] forces { $prize }
    [promotion] promotes a pawn
    [back] wins back { $prize }
   *[material] wins { $prize }
}
move-promotes = promotes to { phrase-a }
move-takes = takes { $victim }
move-trades = trades { phrase-a } for { $victim }
move-checks = gives check
move-leaves-check = meets the check
move-threatens = threatens { $target }
move-saves = meets the threat to { $target }
move-stops-mate = stops { $target }
move-castles = castles the king
move-undermines = undermines { $ward } by attacking { $guard }
move-undermines-by-taking = undermines { $ward }
move-undermines-shelter = undermines the king's shelter by attacking { $man }
move-prepares-lever = prepares to undermine { $ward } from { $square }
move-seventh = takes { phrase-the } to the seventh rank
move-heads-for-seventh = prepares to reach the seventh rank on { $square }
move-pushes-passer = pushes a passed pawn
move-makes-passer = makes a passed pawn
move-central-pawn = advances a central pawn
move-bears-on-centre = fights for the central square { $square }
move-develops = develops { phrase-the }
move-outpost = puts the knight on an outpost
move-heads-for-outpost = brings the knight within reach of the outpost on { $square }
move-centralises = posts the knight in the middle of the board
move-reroutes = reroutes the knight towards { $square }
move-king-to-centre = brings the king towards the centre
move-king-forward = brings the king forward
move-king-heads-for = starts the king on its way to { $square }
move-king-to-pawn = takes the king towards the pawn on { $square }
move-breaks-pair = breaks up the bishop pair
move-open-file = takes the open { $file }-file
move-half-open-file = takes the half-open { $file }-file
move-diagonal = takes the diagonal from { $first } to { $last }
move-opens-line = opens a line for { $man }
move-joins-attack = joins the attack on { $man }
move-space = gains space on the { $queenside ->
    [true] queenside
   *[false] kingside
}
move-presses = puts pressure on { $man }
move-scope = gives { phrase-the } { $new } squares in place of { $old }
