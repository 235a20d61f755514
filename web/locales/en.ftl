### The page's text. Each message becomes a function whose arguments come in the order of its variables.
### One whose id begins with `name-` is found by its English, which the engine or the storage has.

## Names

name-black = Black
name-white = White
name-you = You
name-your-model = Your model
name-random = Random
name-greedy = Greedy
name-novice = Novice
name-skilled = Skilled
name-expert = Expert
name-master = Master
name-rollout = Rollout
name-minimax = Minimax
name-solver = Solver
name-rated = Rated
name-match-me = Match me
name-casual = Casual
name-club = Club
name-strong = Strong
name-max = Max
name-othello = Othello
name-gomoku = Gomoku
name-go-of-life = Go of Life
name-chess = Chess
name-plain-go = Plain Go
name-freestyle = Freestyle
name-standard = Standard
name-renju = Renju
name-on = On
name-off = Off

## Counts

digit-group = ,
comma = ,{" "}
games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }
new-games =
    { $count ->
        [one] { $count } new game
       *[other] { $count } new games
    }
solved-puzzles =
    { $count ->
        [one] { $count } solved puzzle
       *[other] { $count } solved puzzles
    }
moves =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
discs =
    { $count ->
        [one] { $count } disc
       *[other] { $count } discs
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
stones =
    { $count ->
        [one] { $count } stone
       *[other] { $count } stones
    }
about = about { $amount }
exactly = exactly { $amount }

## Chances

share-of-a-win = { $points }% of a win
chance-to-win = about { $chance }% to win
draws = draws
wins-by-force = wins by force
loses-by-force = loses by force
perfect-draw = Perfect play draws.
forced-win = { $leader } wins by force.
even-game = The game is even.
chances-are = { $leader }’s chances are about { $chance }%.
no-win-left = leaves no forced win that the solver can find
only-draws = only draws

## Custom players

dial-simulations = Simulations a move
dial-exploration = Exploration
dial-threads = Threads
dial-depth = Depth
dial-width = Moves tried in each position
dial-elo = Rating

## Storage

solved-mark = , solved
deleted-elsewhere = That game was deleted in another tab.
no-backup = { $name } is not a backup that this page can open: { $error }.
later-moves = , and later moves of { $games }
imported = Imported { $games }{ $further }.
storage-fault = This device’s storage is { $cause }, so nothing new is saved. You can play on.
import-refused = This device’s storage is { $cause }. Not stored: { $refused }. That lasts only until you close this page, so keep the file.
may-erase = This browser may erase your games. Install the page, or export My games.
not-offline = Not ready offline. The page saves itself once you have played a move.
offline-coach = , hints, reviews
ready-offline = Ready offline: puzzles{ $coach } and levels { $levels }. Any other is saved when first used.
a-game = a game
newer-data = Some saved data ({ $what }) is from a newer version of this page, and is left as it is.
damaged-data = Some saved data ({ $what }) is damaged. It is set aside, and the rest is safe.
the-entry = the { $name }
some-of-it = some of it
uncounted-set-up = it began from a set-up position
uncounted-joined = it began midway, from a link or a review
uncounted-opponents = the opponent was changed
uncounted-ending = this game had already ended once
uncounted-copy = it is a copy of another
with-both = With hints and undos
with-hints = With hints
with-undos = With undos
two-people = Two people
against = { $side } against { $opponent }
stored-at = { $players }: to move { $ply }
stored-unfinished = { $players }: unfinished at move { $ply }
stored-drawn = { $players }: drawn
side-won = { $winner } won
won = won
lost = lost
stored-cause = { $players }: { $verdict } { $cause }
stored-margin = { $players }: { $verdict } by { $margin }
stored-verdict = { $players }: { $verdict }
on-time = on time
by-resignation = by resignation

## Files and links

asset-failed = The { $what } did not load: { $cause }.
for-other-game = That { $what } is for { $title }.
mover-assumed = The board names no mover, so Black is assumed. Edit changes that.
bad-link = That link could not be opened: { $error }.
other-device = That link is to a game on another device.
model-kept = {" "}Your model is still { $own }.
model-failed = { $name } did not load: { $cause }.{ $kept }
engine-stopped = The engine stopped: { $cause }.
network-failed = The network did not load: { $cause }.
loading-network = Loading the network…
worker-refused = the browser refused to run it
worker-missing = it could not be downloaded
worker-lacks-tract = this model needs tract, which `cargo xtask play --full` builds
worker-stalled = its download stalled
tract-failed = tract could not be loaded, or could not run this model
worker-failed = it could not run
worker-garbled = its reply could not be read
worker-silent = it no longer answers
download-stalled = the download of { $file } stalled
unreachable = { $file } could not be reached
server-answered = the server answered { $status } for { $file }
download-broke = the download of { $file } broke off
model-gone = its file is no longer on this device, so open it again
too-large = { $name } is larger than the { $megabytes } MB that this page takes.
unreadable = { $name } could not be read.
copied = Copied.
copy-refused = The browser did not allow that. Select the text, and copy it yourself.
levels-failed = The levels did not load: { $cause }.

## Playing

second-opponent = With a second opponent, this game will not count.
stands-in = { $reason }, so { $title } plays here.
model-elsewhere = That game’s own model is not on this device, so a level plays instead.
game-kept = Your unfinished game is kept.
game-deleted = The game is deleted.
game-back = The game is back.
loading = Loading { $name }…
choose-again = Choose { $square } again to play it.
ask-resign = Resign this game?
not-judged = { $reason }, so no move is judged here.
game-not-counted = Not counted: { $reason }.
ended-early = { $wins } { $cause }.
they-pass = { $other } has no move, so you play again.
you-pass = You have no move, so { $other } plays again.
you-passed = You had no move, so { $other } played again, at { $square }. Your move.
your-move = { $other } { $deed }. Your move.
thinking = { $other } is thinking…
side-passes = { $stuck } has no move, so { $mover } plays again.
after-move = { $other } { $deed }. { $mover } to move.
to-move = { $mover } to move.
cut-short = { $other } { $deed }. It stopped at { $seconds } seconds, { $percent }% of the way through, so its rating may not hold.
a-draw = A draw
result = { $verdict }{ $ending }.
you-win = You win
side-wins = { $winner } wins
played = played { $square }
no-move-left = There is no move left to play.
not-your-turn = It is not your turn.
heat = { $weight }% of the opponent’s search
the-hint = the hint
dealing = Choosing an opening…
try-move = Try { $square }.
no-hints = { $reason }, so there are no hints here.
seeking-hint = Looking for a good move…
undo = Undo
set-up = Set up
review = Review
go-on = Go on
pause = Pause
step = Step
new-game = New game
mistakes = Mistakes
play-again = Play again
next-level = Next level
redo = Redo
move-now = Move now
hint = Hint
resign = Resign
game = Game
about-networks = The networks learned by playing themselves, from the rules alone. They think on this device.{" "}
new-to = New to { $title }?
yes-resign = Yes, resign
rules = Rules
rematch = Rematch
show-it = Show it
choose-game = { $title }: choose a game
views = Views
play = Play
learn = Learn
menu = Menu
retry = Retry
go-back-to-it = Go back to it
bring-it-back = Bring it back
go-to = Go to { $title }
two-players = Two players
custom = Custom · { $title }
level = Level
thinking-time = Thinking time
about-opponent = About this opponent
side-to-move = { $colour }, to move
score = Score
blacks-chances = Black’s chances
can-play-here = you can play here
empty = empty
last-move = the last move
board = Board
piece-of =
    { $side ->
        [black] black
       *[other] white
    }
numbered = , number { $number }
aiming = On a touch screen, aim with the first tap
move-numbers = Move numbers

## The opponent

interval = {" "}(95% interval { $low } to { $high })
rating-from = { $elo }{ $interval }, from { $games } games
level-title = Level { $number }: { $title }
rating = Rating
not-measured = Not measured
other-setting = , and not in this game’s setting
measured = Measured
measured-with = With { $options }{ $caveat }
plays-at-random = It plays any legal move.
simulations = { $count } simulations a move
solver-nodes = , and up to { $count } positions { $purpose }
at-think = , at { $think }
fact-thinking = Thinking
fact-training = Training
self-play = { $count } games against itself
fact-checkpoint = Checkpoint
generation = { $run }, generation { $number }
a-network = A network that learned from the rules alone, by playing itself.

## Review

best-mark = , the best
played-next = played next
was-dealt = was dealt
is-best = is best
is-as-good = is about as good as any
misses-win = misses a forced win: { $line }{ $more }
and-on = {" "}and on
loses-to-best = loses { $cost }; { $best } was best
judged = { $number }. { $mover }’s { $square } { $verdict }. { $outlook }
nothing = Nothing
put = Put
mover = To move
editor = Editor
reset = Reset
cancel = Cancel
done = Done
steps = Steps
to-first-move = First move
to-previous-move = Previous move
to-next-move = Next move
to-last-move = Last move
opening-name = { $name } opening
back-to-game = Back to the game
open-or-move = Open a game, or make moves on the board.
analysis = Analysis
mistakes-of = { $colour }’s mistakes{ $place }
in-side-line = {" "}in this side line
open = Open
turn = Turn
edit = Edit
play-on = Play on
share = Share
exact = exact
legend = {" "}if underlined. A ring marks the move that came next.
move-list = Moves
loses-mark = , loses { $cost }
slider = Move

## Learning

mistake-of = Mistake { $number } of { $count }
biggest-mistakes = Your three biggest mistakes
not-the-game = , in a side line and not the game
loses = loses { $cost }
best-move = the best move
going-through = Going through the game… { $percent }%
no-mistake = { $side } made no real mistake{ $place }.
yes-best = Yes, { $best } is best.
yes-good = Yes, { $square } is good. So is { $best }.
looking-at = Looking at { $square }…
play-the-best = The best move is { $best }. Play it.
try-another = { $square } loses { $cost }. Try another.
find-better = Move { $number }: { $played } lost { $cost }. Find a better move.
easy = Easy
medium = Medium
hard = Hard
expert = Expert
from-your-games = From your games
puzzle-title = { $shelf }: puzzle { $number }
by-margin = {" "}by { $margin }
won-with-help = You win{ $margin }, with help. Try again without it to solve this one.
solved = Solved! You win{ $margin }.
slipped = { $square } { $slip }. Try again.
winning-move = The winning move is { $square }.
play-and-win = { $side } to play and win. { $task }
right-so-far = Right so far. Play it out to the end.
found-with-help = That is it, with help. Try again without it to solve this one.
stands-out = Solved! { $tried } is { $lead } better than any other move.
gives-up = { $tried } gives up { $lead } or more. Try again.
the-best-is = The best move is { $answer }.
to-play = { $side } to play. { $task }
from-friendly = From your latest game, between two people.
biggest-mistakes-of = { $colour }’s three biggest mistakes
finish-a-game = Finish a game, and try its turning points again.
from-latest = From your latest game, as { $side } against { $title }.
not-loaded = Not loaded yet
solved-of = { $solved } of { $all } solved
your-games = Your games
lesson = Lesson
all-lessons = All lessons
try-again = Try again
show-move = Show move
next = Next

## Panels

about-ratings = Ratings are in Elo, with Random at 0. They come from games between the levels, so they are not those of people.
set-up-title = Set up a new game
how-to-play = How to play
my-games = My games
own-model = Your own model
open-title = Open a game
share-title = Copy or save this line
close = Close
not-counted = Not counted: { $reason }
not-stored = Not stored
delete-it = Delete it
delete = Delete
show-more = Show more
bring-back = Bring back
column-won = Won
column-drawn = Drawn
column-lost = Lost
stays-here = Your games, settings and puzzles stay on this device. One file takes them to another.
export = Export
import = Import
deleted-lately = Deleted lately
about-models = Play any ONNX model with this project’s input and outputs. It stays on this device. One that our kernel cannot run, such as a ResNet, runs on tract, a download of a few megabytes.
choose-model = Choose an ONNX file
paste-label = Moves, a board, a link or a game record
choose-files = Choose files
review-it = Review it
game-number = Game { $number }
game-in-file = { $file }: game { $number }
search-games = Search the games
search-hint = Player, event or number
showing = Showing { $shown } of { $all } games.
and-more = and { $count } more
reading = Reading…
watch = Watch
whites-player = White’s player
blacks-player = Black’s player
opponent = Opponent
none = None
three-minutes = 3 min
ten-minutes = 10 min
thirty-minutes = 30 min
you-play = You play
clock = Clock
balanced = Random balanced opening
custom-opponent = Custom opponent
begun-stays = {" "}A game that you have begun stays in My games.
start = Start
theme-auto = Auto
theme-light = Light
theme-dark = Dark
speed-test = Speed test
theme = Theme
sound = Sound
pause-first = Pause before a reply
confirm-moves = Confirm each move
win-bar = Win bar
heat-map = Heat map of the opponent’s search
language = Language
browsers-language = As the browser
translated = {""}
the-text = The { $name }
copy-text = Copy { $name }
save-as = Save as .{ $extension }

## The speed test

measuring = Measuring. Keep this tab in front…
measuring-done = Done.
per-second = { $count } { $unit } a second
yes = Yes
no = No
isolated = Isolated, for threads
search-threads =
    Search, { $count ->
        [one] { $count } thread
       *[other] { $count } threads
    }
a-move-at = A move at { $think }
under-a-millisecond = Under 1 ms
solver-speed = Solver, 1 thread
tract-speed = On tract, 1 thread
speed-title = : speed test
about-speed = How fast { $title }’s strongest network runs on this device.{" "}
copy = Copy
time-tract = Also time tract

## Othello

perfect-margin = With perfect play { $leader } wins by { $discs }.
discs-ahead = { $leader } is about { $discs } ahead.
loses-by = loses by { $discs }
against-perfect = {" "}against perfect play
othello-prompt = Your move. Choose a square with a dot.
othello-greedy = It always flips as many discs as it can.
othello-solving = to solve the ending
othello-balanced = A balanced opening deals eight moves that leave the game even.
othello-editing = Choose a square to put a disc on it, or to take one off.
othello-pasting = Paste moves, a board, a link, PGN, GGF or SGF. Or drop a file here.
othello-values = Numbers are the mover’s final lead in discs:{" "}
othello-puzzles = Endgame puzzles
othello-puzzles-are = In each puzzle, exactly one move wins.
othello-no-puzzles = None yet. They come from close endgames.
othello-task = Only one move does it.
counting-one = , counting the empty square
counting-empties = { $score }, counting the { $empties } empty squares
flips = { $mover } { $square } flips { $flipped }. Black { $black }, White { $white }.
taken = { $square } is taken.
flips-nothing = { $square } would flip no disc.
othello-trap = Trap.{" "}
othello-trap-rule = Black starts. Place a disc so that a straight run of the other colour lies between it and one of yours. Dots show where you can.
othello-trap-picture = A black disc, two white discs, and a free square
othello-flip = Flip.{" "}
othello-flip-rule = Every trapped disc turns to your colour: across, down and diagonally. If you cannot trap any, you miss your turn.
othello-flip-picture = Black has played there, and all four discs are black
othello-count = Count.{" "}
othello-count-rule = When neither side can move, whoever has more discs wins, and any empty squares go to the winner. A lead in the middle means little, but a corner is yours for good.

## Gomoku

warn-of-threats = Warn of the opponent’s threats
any-point = Your move. Choose any free point.
gomoku-greedy = It always makes its longest row longer.
gomoku-solving = to find a forced win
gomoku-balanced = A balanced opening deals three to six stones that leave the game even. From an empty board, Black is far ahead.
editing-stones = Choose a point to put a stone on it, or to take one off.
gomoku-pasting = Paste moves, a link, psq or SGF. Or drop a file here.
gomoku-values = Numbers are the mover’s chance of winning, in percent. W, L and = are a win, a loss and a draw:{" "}
gomoku-puzzles = Forced wins
gomoku-puzzles-are = In each puzzle, a chain of threats wins.
gomoku-no-puzzles = None yet. They come from forced wins in your games.
gomoku-task = Keep threatening.
rule = Rule
board-full = : no point is left
five-in-a-row = {" "}with five in a row
forbidden-move = { $point } makes { $shape }, which renju forbids Black.
five = five
open-four = an unstoppable four
threatens = { $other } threatens { $threat } at { $points }.
either = {" "}or{" "}
in-winning-row = , in the winning row
threatened = , threatened
forbidden = , forbidden
gomoku-five = Five.{" "}
gomoku-five-rule = Black starts, and you take turns to put a stone on any free point. Five of yours in a row win: across, down or diagonally.
gomoku-five-picture = A white stone, and five black ones in a row
gomoku-threats = Threats.{" "}
gomoku-threats-rule = A four must be blocked at once. So must a three with both ends free, or it becomes a four that cannot be. Two threats at once usually win.
gomoku-threats-picture = Three black stones, with a free point at each end
gomoku-rules = Three rules.{" "}
gomoku-rules-rule = In freestyle, six or more win too. In standard, only exactly five do. In renju, Black may not make six, two fours or two open threes with one stone, and a cross marks such points. White is free.

## Go of Life

territory-map = Territory map
about-points = about { $lead } points
points-ahead = { $leader } is about { $lead } ahead.
go-greedy = It always takes the best score after its move.
go-balanced = A balanced opening deals two to four stones that leave the game even, on 9×9 at the usual komi. The networks know only that board.
go-pasting = Paste moves, a link or SGF. Or drop a file here.
go-values = Numbers are the points by which the mover should win, with a star for a Life step:{" "}
go-puzzles = The one move
go-puzzles-are = In each puzzle, one move is at least 5 points better than any other.
go-task = Find the move that stands out.
go-kind = Game
komi = Komi
pie-rule = Pie rule
primer = Learn the game
primer-is = Six small positions, from a capture to the count.
only-nine = The networks know only the 9×9 board
by-points = {" "}by { $points }
plus-komi = {" "}+ { $komi } komi
area-score = { $by }: { $more } to { $less }
go-narration = { $mover } { $deed }{ $which }{ $change }.
which = , which{" "}
played-point = played { $point }{ $life }
with-life = {" "}with a Life step
passed = passed
swapped = swapped, and has the first stone
looks-dead =
    { $count ->
        [one] The crossed stone looks dead, but every stone counts until it is captured. Play on to take it
       *[other] The crossed stones look dead, but every stone counts until it is captured. Play on to take them
    }, or pass anyway.
life-preview = This { $change }. Choose { $point } again to play it.
may-swap = You may swap, to take that stone as your own.
with-a-draw = a draw
ahead-by = { $winner } ahead by { $points }
pass-ends = A pass now ends the game, with { $verdict }.
bears = bears { $what }
kills = kills { $what }
captures = captures { $what }
anyway = {" "}anyway
off-the-board = Moves off the board
life-step = Life step
pass = Pass
swap = Swap
territory = Territory
with-life-value = with a Life step { $value }
blacks-territory = , Black’s territory
whites-territory = , White’s territory
perhaps = {" "}perhaps
would-be-born = , would be born
would-die = , would die
would-be-captured = , would be captured
seems-dead = , looks dead
back = Back
primer-step = { $number } of { $count }: { $name }
primer-rest = No move may bring back an earlier board, and no stone may be placed where it has no free point. Under the pie rule, White may answer the first stone by swapping, and so take it over. Set up also offers plain Go.
capture = Capture
capture-task = As in Go, stones live by the free points beside them. Take the white stone’s last one.
capture-lesson = Captured. Stones that touch along a line share their free points, and fall together.
capture-help = Play on the free point just below the white stone.
life = A Life step
life-task = Press Life step, then put a third stone to the right of these two.
life-lesson = Of the 8 points around it, a stone of yours needs 2 or 3 to be yours, or it dies. A free point with exactly 3 gets a stone.
life-help = Press Life step first, so that it is lit. Then choose d3.
grow = Grow
grow-task = The right shape bears more than it loses. Find a Life step that leaves you 7 stones.
grow-lesson = Four stones for one move. But mind the rest: a step kills every lone or crowded stone of yours, all over the board.
grow-help = Make a T, with a Life step. Green marks what is born.
life-capture = Capture by Life
life-capture-task = White’s stones are not stepped, but newborn ones can capture them. Do that from b2.
life-capture-lesson = The stone that was born on a2 took White’s last free point.
life-capture-help = Press Life step, then choose b2.
dead = Dead stones
dead-task = Nothing is taken off at the end, so the lost stone on a3 would spoil your territory. Capture it.
dead-lesson = Now the whole left side is yours. A stone inside your own territory costs you nothing.
dead-help = Its last free point is a2.
count = The count
count-task = White has passed, and nothing is left to gain. End the game.
count-lesson = Two passes end it. You have 15 points of stones and territory. White has 10, and a komi of 0.5 for going second.
count-help = Press Pass.

## Chess

piece =
    { $kind ->
        [k] king
        [q] queen
        [r] rook
        [b] bishop
        [n] knight
       *[other] pawn
    }
flip-board = Flip the board
chess-prompt = Your move. Drag a piece, or choose it and its square.
chess-greedy = It always takes the most material.
chess-solving = to find a mate
chess-balanced = A balanced opening deals two or three moves for each side that leave the game even.
chess-editing = Choose a square, then a piece: up to 16 a side, with one king. Only the mover may be in check.
chess-pasting = Paste moves, a link, a FEN or PGN. Or drop a file here.
chess-values = Numbers are the mover’s chances in percent, with a draw as half. W, L and = are a win, a loss and a draw:{" "}
chess-puzzles = Mates
chess-puzzles-are = In each puzzle, you mate by force.
chess-no-puzzles = None yet. They come from mates in your games.
chess-task = Find the mate.
by-mate = {" "}by checkmate
by-stalemate = {" "}by stalemate
by-material = : nobody can mate
by-repetition = {" "}by threefold repetition
by-fifty-moves = {" "}by the fifty-move rule
castling = , castling
takes = , takes a { $victim }
becomes = , becomes a { $piece }
check = , check
chess-narration = { $mover } { $piece } from { $from } to { $to }{ $remarks }.
choose-again-for = Choose { $square } again to play { $name }.
illegal = { $action } is not a legal move.
choose-piece = Choose a piece
can-move = , can move
chosen = , chosen
can-move-here = , you can move here
latest-mark = , the last move
in-check = , in check
pointed-from = , { $words }, from { $square }
valued-from = , from { $square }: { $value }
has-won = Has won: { $pieces }
king-moves = The king steps one square, and never into an attack. To castle, move it two squares towards a rook, or onto it: neither may have moved, the way must be free, and the king may not start on or cross an attacked square.
queen-moves = The queen goes any distance, straight or diagonally.
rook-moves = The rook goes any distance along a rank or a file.
bishop-moves = The bishop goes any distance diagonally.
knight-moves = The knight jumps two squares one way and one to the side.
pawn-moves = A pawn steps forward, from its first square by one or two, and takes diagonally. It may take a pawn that has just passed it with a double step. On the last rank it becomes a queen, a rook, a bishop or a knight.
chess-mate = Mate.{" "}
chess-mate-rule = White starts. A piece takes another by moving onto its square. You win when the other king is attacked and nothing can stop that.
chess-draws = Draws.{" "}
chess-draws-rule = A game is drawn at once if the mover has no move, if too few pieces are left to mate, when a position comes for the third time, and after fifty moves each without a capture or a pawn move.
chess-piece = { $side } { $piece }

## Rungs and the rating

rung-step = It scores { $score }% against the rung below, over { $games } games
plays-hazily = It goes by a first impression, and does not look ahead.
handicap = Corners
new-rating = Your rating is { $rating } ({ $change }).
no-rating = Finish a game against a level or Match me to get a rating.
your-rating = Your rating is { $rating } ± { $spread }, from { $games }.
rating-history = Your rating game by game, between { $least } and { $most }

## The coach

tab-why = Why?
tab-deeper = Go deeper
tab-openings = Openings
why-nothing = Step to a move, to see what it leads to.
why-looking = Following both lines…
why-best = No move is better than { $square }.
why-unclear = These lines show no one simple cause.
why-missed-win = { $side } wins by force in the best line.
why-forced-loss = { $side } now wins by force.
why-corner-given = { $side } gets the corner { $corner }, but not in the best line.
why-corner-missed = { $side } gets the corner { $corner } only in the best line.
why-pass = { $side } has to pass, but not in the best line.
why-last-move = { $other } gets the last move in the region of { $square }, which { $side } has in the best line.
why-moves =
    After { $plies ->
        [one] this move
       *[other] { $plies } moves
    }, { $side } has { $own ->
        [one] { $own } move
       *[other] { $own } moves
    } to choose from, against { $best } in the best line.
why-material = { $side }’s balance of material is { $own } in this line, against { $best } in the best.
why-margin = { $side } ends at { $own }, against { $best } in the best line.
line-played = Played
line-best = Best
line-other = Or
stop = Stop
analyse = Analyse
solve = Solve exactly
deep-model = The model that searches
deepening = { $count } simulations
solving =
    Solved { $done } of { $all ->
        [one] { $all } move
       *[other] { $all } moves
    }, in { $nodes } positions
column-value = Value
column-games = Games
column-score = Score
column-loss = Loss
stored-value = In the file: { $value }.
note = Loses { $cost }; { $best } was best. { $reason }
with-notes = With values, reasons and lines
review-as = Review as { $format }
preparing = Preparing…
as-picture = The position as a picture
why-stones = { $side }’s balance of stones is { $own } in this line, against { $best } in the best.

## Practice

join-repertoire = Add this line to { $side }’s repertoire
leave-repertoire = Take this line out of the repertoire
practice = Practice
no-cards = Missed moves, failed puzzles and the lines that you mark under Openings come back here.
cards-due = { $due } of { $all } due
practice-title = Practice: { $due } due
drop-card = Remove
play-your-line = Play your line as { $side }.
find-the-move = Find { $side }’s move.
the-move-is = The move is { $square }. Play it.
other-line = { $square } is another of your lines. Try again.
comes-back-soon = That is it. It comes back in ten minutes.
comes-back =
    Right! It comes back { $days ->
        [0] today
        [one] tomorrow
       *[other] in { $days } days
    }.

## Across games

across-games = Across games
both-sides = Both sides
by-phase = Phase
by-colour = Colour
by-time = Trend
phase =
    { $third ->
        [1] Opening
        [2] Middle
       *[other] Ending
    }
run = { $part } of { $parts }
judging = Going through the moves: { $games } to go…
about-overview = Loss is the mean of a move, in units of { $unit }, from a quick look at the latest 30 games. The trend runs from the earliest of those.
