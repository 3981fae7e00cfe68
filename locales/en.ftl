# English, the source of all other languages. See docs/languages.md.

## The language itself

# Its own name, as the list of languages shows it.
language-name = English
# `ltr` or `rtl`.
language-direction = ltr
# Between the thousands. Write a no-break space as { "\u00A0" }.
number-group = ,
number-decimal = { "." }
# The fewest digits that are grouped: 5 where 1000 is written with no mark.
number-least-grouped = 4
# Joins the parts of a list, two at a time.
list = { $first }, { $second }

## Counts and joints

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
warning-count =
    { $count ->
        [one] { $count } warning
       *[other] { $count } warnings
    }
error-count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errors
    }
count-of-items =
    { $count ->
        [one] { $count } item
       *[other] { $count } items
    }
level-count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
hint-count =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
star-count =
    { $count ->
        [one] { $count } star
       *[other] { $count } stars
    }

## Dates

date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }
month-and-year =
    { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    } { $year }

## The page's own texts. Each is one plain line, with no quotation mark

page-description = Jigsaws from your own photos, Christmas tiles and Shelf sort. Works offline.
page-loading = Loading
page-open = File to open
page-drop = Drop a picture, puzzle, level or backup
page-licences = Licences
page-close = Close
page-works = Piecebox bundles these works.
page-reload = Reload
page-gift = This gift
page-needs-script = Piecebox needs JavaScript. Turn it on and reload the page.
page-preview = A preview of the file runs none: on an iPhone or iPad, open Piecebox from a web address in Safari.
page-cannot-start = Piecebox cannot start here
page-needs-wasm = It needs WebAssembly, which this browser lacks or has turned off. A current Chrome, Edge, Firefox or Safari will do.
page-needs-newer = It needs a newer browser. A current Chrome, Edge, Firefox or Safari will do.
page-needs-webgl = It needs WebGL2, which this browser lacks or has turned off. Turning on graphics acceleration in its settings often helps.
page-incomplete = The page may be incomplete: download or build it again.
page-no-graphics = Waiting for graphics
page-graphics-taken = The browser has taken the graphics away and not given them back. Reload to go on.
page-stopped = Piecebox has stopped
page-crashed = Something went wrong inside the game. What was saved is safe: reload to go on.

## Common controls

percent = { $percent }%
key-space = Space
key-enter = Enter
key-escape = Escape
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Close
delete = Delete
# Starts a replay.
play-back = Play
save = Save
the-name-must-whole-number = { $name } must be a whole number from { $least } to { $most }.
stars-of-3-stars = { $stars } of 3 stars
result = Result
less = Less
lower-label = Lower: { $label }
raise-label = Raise: { $label }

## Home, settings and records

mon = Mon
tue = Tue
wed = Wed
thu = Thu
fri = Fri
sat = Sat
sun = Sun
earlier-month = Earlier month
later-month = Later month
date-finished = { $date }, finished
games = Games
daily-jigsaw-date-finished = Daily jigsaw, { $date }, finished
daily-jigsaw-date = Daily jigsaw, { $date }
daily-jigsaw = Daily jigsaw
records = Records
records-earlier-daily-puzzles = Your records, and the earlier daily puzzles
my-puzzles = My puzzles
start-a-jigsaw-first = Start a jigsaw first
open-a-file = Open a file
photo-puzzle-level-or = A photo, a puzzle, a level or a backup
continue = Continue
drop-or-paste-photo = Drop or paste a photo anywhere to cut it into a puzzle.
settings = Settings
join-a-puzzle = Join a puzzle
quiet-table-always-open = A quiet table, always open
language-own-name = Language: { $own_name }
automatic = Automatic
all-but-english-were = All but English were translated by an AI model, and may have mistakes. The manual tells how to correct one, or add one.
language = Language
puzzles-finished = Puzzles finished
pieces-placed = Pieces placed
time-at-the-table = Time at the table
hours-h-minutes-min = { $hours } h { $minutes } min
daily-jigsaws-finished = Daily jigsaws finished
daily-streak = Daily streak
daily-levels-cleared = Daily levels cleared
daily-level-streak = Daily level streak
none-yet = None yet
best-times = Best times
stars = Stars
time-with-help = { $time }, with help
about-size-pieces = About { $size } pieces
calendar-and-records = Calendar and records
daily-level = Daily level
calendar = Calendar
music = Music
quiet-tunes-all-three = Quiet tunes in all three games
sound-effects = Sound effects
clicks-joins-and-jingles = Clicks, joins and jingles
haptics = Haptics
vibration-on-devices-have = Vibration, on devices that have it
reduce-motion = Reduce motion
no-slides-sparkles-or = No slides, sparkles or confetti
high-contrast = High contrast
also-on-if-system = Also on if your system asks
keep-the-screen-awake = Keep the screen awake
while-game-open = While a game is open
green-glow = Green glow
shows-when-piece-ready = Shows when a piece is ready to join
near-glow = Near glow
yellow-nudge-when-fit = Yellow, with a nudge, when a fit is close
click-to-confirm = Click to confirm
ready-pair-waits-click = A ready pair waits for your click
click-to-carry = Click to carry
one-click-lifts-next = One click lifts, the next puts down
the-time-still-counts = The time still counts
ghost-picture = Ghost picture
faint-picture-frame = A faint picture in the frame
grid-lines = Grid lines
where-pieces-lie-frame = Where the pieces lie in the frame
highlight-edges = Highlight edges
marks-loose-pieces-border = Marks loose pieces of the border
piece-outlines = Piece outlines
bright-line-around-loose = A bright line around loose pieces
joined-outlines = Joined outlines
blue-line-around-joined = A blue line around joined pieces
magnifier = Magnifier
enlarges-piece-under-pointer = Enlarges the piece under the pointer
unlimited-hints = Unlimited hints
otherwise-three-each-attempt = Otherwise three for each attempt
no-limit-on-moves = No limit on moves
timed = Timed
use-levels-time-limit = Use a level's time limit, if it has one
general = General
tiles = Tiles
shelves = Shelves
settings-page = Settings page
general-settings = General settings
jigsaw-settings = Jigsaw settings
swap-settings = Swap settings
shelf-settings = Shelf settings
text-and-controls = Text and controls
music-volume = Music volume
effects-volume = Effects volume
challenge-applies-from-next = A challenge applies from the next board, and never takes stars away.
zooms = Zooms
scrolls = Scrolls
mouse-zooms-trackpad-pans = A mouse zooms, a trackpad pans
on-a-trackpad-too = On a trackpad too
pinch-or-hold-ctrl = Pinch or hold Ctrl to zoom
wheel = Wheel
none = None
move-limit = Move limit
keys-1-4-or-10 = 1, 4 or 10 minutes, by difficulty
time-for-this-grid = { $time } for this grid
take-your-time = Take your time
fewest-swaps-plus-30 = The fewest swaps plus 30%
challenge = Challenge
your-puzzles-and-progress = Your puzzles and progress
they-stay-browser = They stay in this browser. A backup is one file; restoring it adds to what is here.
about = About
show-tips-again = Show tips again
licences = Licences
check-my-device = Check my device
device-check-help = This drags and zooms a jigsaw of 1,000 pieces for ten seconds, and times the frames. It sends nothing.
device-check-done = If the game is slow or jerky for you, copy this into your report.
felt = Felt
walnut = Walnut
cork = Cork
linen = Linen
slate = Slate
to-suit = To suit
dark = Dark
own-colour = Own colour
blue-grey = Blue grey
wine = Wine
navy = Navy
sage = Sage
grey = Grey
paper = Paper
table-colour = Table colour
other-tables = Other tables
colour-code = Colour code
colours-code-six-digits = A colour's code is six digits or letters from a to f, such as #6b7f99.

## Choosing a picture

picture-could-not-cropped = The picture could not be cropped: { $cause }.
crop-arrow-keys-move = Crop. The arrow keys move it, and with Shift they change its size.
done = Done
whole = Whole
towns-and-lands = Towns and lands
animals = Animals
food-and-rooms = Food and rooms
sky-space-and-maps = Sky, space and maps
for-children = For children
never-the-same-twice = Never the same twice
the-name-finished = { $name }: finished
your-pictures = Your pictures
winter = Winter
gallery = Gallery
pictures = Pictures
draw-others = Draw others
the-name-will-leave-gallery = “{ $name }” will leave the gallery. Puzzles that were cut from it stay.
remove-this-picture = Remove this picture?
game = Game
start = Start
picture-preview = Picture preview
your-photo = Your photo
choose-your-photo = Choose your photo
or-drop-or-paste = Or drop or paste one anywhere
crop = Crop
picture-chose-cannot-shown = The picture that you chose cannot be shown. { $why } Open it again.
cropping = Cropping
opening-your-picture = Opening your picture
drag-frame-or-sides = Drag the frame or its sides
drag-frame-or-sides-the = Drag the frame or its sides, or use the arrow keys and Shift

## Jigsaw: playing together

guest-at-table = You are a guest at this table. A copy is kept in My puzzles.
up-8-can-play = Up to 8 can play this puzzle at once, from anywhere.
up-8-can-play-to = Up to 8 can play this puzzle at once, on the same network. Each needs an invitation.
connecting = Connecting…
send-guest-who-pastes = Send this to your guest, who pastes it under Join a puzzle.
anyone-link-can-join = Anyone with this link can join while you have the puzzle open.
play-together = Play together
play-on-alone = Play on alone
then-paste-their-reply = Then paste their reply
connect = Connect
invite = Invite
the-table-is-full = The table is full
invite-someone-else = Invite someone else
at-the-table = At the table
remove = Remove
remove-name = Remove { $name }
the-name-at-table = { $name } is at the table.
the-name-has-left = { $name } has left.
looking-for-the-host = Looking for the host…
the-name-joined-a-piece = { $name } joined a piece. { $score }
the-name-took-piece-first = { $name } took that piece first.
player-player = Player { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } piece
       *[other] { $pieces } pieces
    } placed
not-invitation = That is not an invitation. Paste all of the text that starts with PIECEBOX.
not-reply = That is not a reply. Paste all of the text that your guest sent back.
reply-which-host = That is a reply, which is for the host. Paste the host's invitation here.
that-is-an-invitation = That is an invitation. Send it to your guest, and paste their reply here.
text-cut-short = That text is cut short. Copy all of it, and paste it again.
text-was-changed-on = That text was changed on its way. Have it sent again.
from-different-version-piecebox = That is from a different version of Piecebox. You both need the same one.
invitation-used = That invitation has been used. Press Invite for a new one: each lets in one player.
reply-another-invitation-or = That reply is to another invitation, or an old one. Press Invite, and send the new one.
link-works-only-on = That link works only on the page that it leads to. Open it in your browser.
device-on-no-network = This device is on no network, or the browser forbids direct connections. Join a network and try again.
two-devices-could-not = The two devices could not connect. Put both on the same network, not a guest network or a VPN, and try a new invitation.
server-links-cannot-reached = The server for links cannot be reached. Check your connection, and try again.
server-links-cannot-reached-the = The server for links cannot be reached. This invitation works on the same network only.
nobody-answers-this-link = Nobody answers this link. Ask the host to open the puzzle, press Invite and send the link again.
the-table-is-full-8 = The table is full: 8 can play at once. Try again when someone has left.
other-device-sent-something = The other device sent something that makes no sense, so the connection was closed. Try a new invitation.
the-host-has-left = The host has left. You can play on, or invite the others yourself.
connection-host-was-lost = The connection to the host was lost. You can play on alone, or ask for a new invitation.
host-removed-from-table = The host has removed you from the table. You can play on alone.

## Jigsaw: setup, library, gifts and joining

surprise-hidden-from-player = A surprise is hidden from a player, not encrypted: the picture is in the file.
gift-could-not-made = The gift could not be made: { $cause }.
gift-could-not-made-the = The gift could not be made: this page is not whole.
the-gift-is-ready = The gift is ready. Send the file as you would any other.
give-as-a-gift = Give as a gift
keep-picture-surprise = Keep the picture a surprise
nothing-shows-before-end = Nothing shows it before the end
smaller-mb-place-full = { $smaller } MB in place of { $full } MB, and less sharp
smaller-fit-e-mail = Smaller, to fit an e-mail
preview = Preview
share = Share
save-gift = Save gift
title = Title
from = From
message-shown-at-finish = Message, shown at the finish
message = Message
message-can-have-longest = A message can have { $longest_message } characters, and this one has { $count }.
when-it-is-opened = When it is opened
at-the-finish = At the finish
copy = Copy
qr-code = QR code
copied = Copied.
browser-would-not-hand = The browser would not hand that on. Select the text, and copy it.
your-name = Your name
host-opens-jigsaw-chooses = The host opens a jigsaw, chooses More, then Play together, and sends you an invitation. Paste it here.
send-reply-host-keep = Send this reply to the host, and keep this page open. The puzzle appears when they press Connect.
if-host-pressed-connect = If the host has pressed Connect and nothing happens, put both devices on the same network and start again.
reply = Reply
start-again = Start again
invitation = Invitation
join = Join
writing-your-reply = Writing your reply
calling-the-host = Calling the host
fetching-the-puzzle = Fetching the puzzle
best-time = best { $time }
assisted = Assisted
playing-again = Playing again
best-time-text = Best { $time }
total-pieces = { $total } pieces
new-puzzle = New puzzle
under-way = Under way
finished = Finished
puzzles = Puzzles
options = Options
options-for-title = Options for { $title }
no-puzzles-yet = No puzzles yet
those-start-kept-here = Those you start are kept here.
puzzle-could-not-exported = The puzzle could not be exported: { $cause }.
rename-puzzle = Rename puzzle
title-deleted = { $title } deleted
the-name-will-gone-good = “{ $name }” will be gone for good, but for its part in your records. A photo of your own stays in the gallery until you remove it there.
delete-this-puzzle = Delete this puzzle?
keep = Keep
rename = Rename
restart = Restart
start-your-first = Start your first
finished-finished = { $finished } finished
under-way-under-way = { $under_way } under way
under-way-under-way-finished = { $under_way } under way · { $finished } finished
could-not-read-cause = It could not be read ({ $cause }).
saved-jigsaw-name-cannot = The saved jigsaw “{ $name }” cannot be opened. { $why } It has been kept as it is.
laying-out-the-pieces = Laying out the pieces
the-name-will-taken-apart = “{ $name }” will be taken apart. Its trays, its undo history and the time so far will be gone. Its best time stays.
restart-this-puzzle = Restart this puzzle?
classic = Classic
square = Square
hexagon = Hexagon
wild = Wild
cairo = Cairo
grown = Grown
cut = Cut
photo-could-not-prepared = The photo could not be prepared: { $cause }.
count-pieces = { $count } pieces
columns-across-rows-down = { $columns } across, { $rows } down
preparing-the-photo = Preparing the photo
relaxed = Relaxed
exact = Exact
rectangle = Rectangle
circle = Circle
for-a-child = For a child
few-large-pieces-on = A few large pieces on a board
how-many = How many
pieces = Pieces
each-piece-keeps-about = Each piece keeps about { $piece_pixels } pixels across.
rotate-pieces = Rotate pieces
off-locks-every-piece = Off locks every piece upright
on-board-pieces-lock = On a board, pieces lock into their places
table = Table
free-table = Free table
board = Board
figure-pieces = Figure pieces
cat-key-sailing-boat = A cat, a key, a sailing boat…
outline = Outline
knobs = Knobs
knobs-mixed = Mixed
knobs-round = Round
knobs-broad = Broad
knobs-pointed = Pointed
knobs-leaning = Leaning
tile-swap = Tile swap
how-near-piece-must = How near a piece must come to join
reach = Reach
about-how-many-from = About how many, from 4 to 10,000
usual-counts = Usual counts
pieces-would-only-about = Pieces would be only about { $pixels } pixels wide. Try fewer, or a larger picture.
about-percent-these-pieces = About { $percent }% of these pieces would look alike. Classic suits plain areas better.
export-with-progress = Export with progress
export-as-fresh-puzzle = Export as a fresh puzzle
download-picture = Download picture
putting-the-picture-together = Putting the picture together.
from-name = From { $name }
card = Card

## Jigsaw: the table

# `$whole` and `$tenths` stand on either side of the decimal mark.
score = { $points } / { $total } ({ $whole }.{ $tenths }%)
piece-not-puzzle = That piece is not in this puzzle.
that-tray-is-gone = That tray is gone.
piece-cannot-lie-like = A piece cannot lie like that.
pieces-do-not-turn = Pieces do not turn in this puzzle.
that-piece-is-locked = That piece is locked. Unlock it first.
puzzle-can-have-at = A puzzle can have at most { $max_trays } trays.
trays-name-needs-1 = A tray's name needs 1 to { $max_tray_name } characters on one line.
sorting-needs-one-key = Sorting needs one key for every piece.
puzzle-already-finished = The puzzle is already finished.
puzzle-not-finished-yet = The puzzle is not finished yet.
step-no-longer-fits = That step no longer fits the table.
another-player-built-on = Another player has built on that move, so it stays.
another-player-holding-piece = Another player is holding that piece.
only-host-can-do = Only the host can do that.
table-waits-until-host = The table waits until the host is back.
was-too-many-moves = That was too many moves at once. Try again.
another-tab-changed-puzzle-has = Another tab has changed this puzzle. Both are kept: you are now playing a copy.
close-the-message = Close the message
arrows = Arrows
select-next-piece-way = Select the next piece that way
n-shift-n = N, Shift+N
next-or-previous-loose = Next or previous loose piece
keep-piece-selection = Keep the piece in the selection
pick-up-put-down = Pick up, put down, join
move-the-held-piece = Move the held piece
shift-arrows = Shift+Arrows
move-strides-or-pan = Move it in strides, or pan
esc = Esc
put-back-or-select = Put it back, or select nothing
r-shift-r = R, Shift+R
turn-on-or-back = Turn it on or back
detach-it = Detach it
lock-or-unlock-it = Lock or unlock it
fetch-more-colour = Fetch more of its colour
its-menu = Its menu
keys-1-to-9 = 1 to 9
put-selection-tray = Put the selection in that tray
ctrl-a = Ctrl+A
select-all-loose-pieces = Select all loose pieces
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Undo, redo
zoom-out-or-fit = Zoom in, out, or fit all
zoom-to-the-selection = Zoom to the selection
hold-w = Hold W
see-the-whole-table = See the whole table
show-the-overview-map = Show the overview map
take-a-break = Take a break
show-the-picture = Show the picture
shift-p = Shift+P
move-or-resize-picture = Move or resize the picture
show-edge-pieces-only = Show edge pieces only
show-the-trays = Show the trays
show-mate-piece = Show a mate for the piece
double-click = Double click
turn-a-piece = Turn a piece
right-click-shift-wheel = Right click, Shift+wheel
turn-the-carried-piece = Turn the carried piece
shift-drag = Shift+drag
detach-a-piece = Detach a piece
ctrl-click = Ctrl+click
add-to-the-selection = Add to the selection
drag-the-table = Drag the table
select-with-a-band = Select with a band
wheel-pinch = Wheel, pinch
zoom = Zoom
two-finger-swipe = Two-finger swipe
pan-on-a-trackpad = Pan, on a trackpad
space-drag = Space+drag
pan-as-middle-button = Pan, as the middle button does
drag = Drag
move-piece-join = Move a piece, and join it
tap = Tap
select-a-piece = Select a piece
double-tap = Double tap
turn-it = Turn it
second-finger = Second finger
tap-turn-carried-piece = Tap to turn the carried piece
long-press = Long press
open-its-menu = Open its menu: detach, lock, trays
look-around = Look around
pinch = Pinch
zoom-table-or-picture = Zoom the table or the picture
swipe = Swipe
scroll-the-tray = Scroll the tray
jigsaw-table = Jigsaw table. The arrow keys choose a piece, Enter picks it up, and ? lists the keys.
drag-pieces-out-tray = Drag pieces out of the tray. Two that fit join when you let go.
drag-piece-beside-one = Drag a piece beside one that it fits, and let go.
double-tap-piece-turn = Double-tap a piece to turn it.
double-click-piece-or = Double-click a piece or press R to turn it.
pinch-to-zoom = Pinch to zoom.
scroll-or-pinch-zoom = Scroll or pinch to zoom; ? lists the keys.
new-tray = New tray
rename-tray = Rename tray
others-will-each-keep = The others will each keep a copy of the puzzle, but can no longer play with you.
leave-the-table = Leave the table?
stay = Stay
leave = Leave
keys = Keys
gestures = Gestures
paused = Paused
resume = Resume
put-in-tray = Put in { $tray }
unlock = Unlock
the-whole-picture = The whole picture
shrink-the-picture = Shrink the picture
enlarge-the-picture = Enlarge the picture
close-the-picture = Close the picture
picture = Picture
play-again = Play again
replay = Replay
without-help = Without help
a-new-best-time = A new best time
best-with-help = Best, with help
best-time-text-again = Best time
stop-solving = Stop solving
drag-pieces-here-set = Drag pieces here to set them aside.
only-edge-pieces-show = Only edge pieces show, and this tray has none.
open-name = Open { $name }
empty = Empty
count-inside = { $count } inside
count-shown-hidden-hidden = { $count } shown, { $hidden } hidden
choose-a-tray = Choose a tray
put-down = Put down
picked-up = Picked up. The arrows move it, R turns it, Enter puts it down.
select-a-piece-first = Select a piece first.
added-to-the-selection = Added to the selection: { $count } in all.
taken-out-selection = Taken out of the selection: { $count } in all.
inner-piece = Inner piece
edge-piece = Edge piece
corner-piece = Corner piece
kind-locked = { $kind }, locked
kind-loose = { $kind }, loose
kind-in-a-tray = { $kind }, in a tray
kind-group-size = { $kind }, in a group of { $size }
count-selected = { $count } selected
overview-map = Overview map
total-pieces-time-help = { $total } pieces in { $time }, with help
total-pieces-in-time = { $total } pieces in { $time }
puzzle-was-finished-before = This puzzle was finished before moves were kept.
save-video = Save video
pause = Pause
play = Play
position = Position
replay-arrow-keys-go = Replay. The arrow keys go back and forth.
the-video-was-stopped = The video was stopped. Stay on the replay until it ends.
nothing-to-undo = Nothing to undo
picture-surprise = The picture is a surprise
only-host-can-do-the = Only the host can do that
nothing-to-redo = Nothing to redo
pieces-do-not-turn-in = Pieces do not turn in this puzzle
the-puzzle-is-finished = The puzzle is finished
select-a-piece-first-text = Select a piece first
unlock-it-first = Unlock it first
put-on-table-first = Put it on the table first
these-pieces-all-have = These pieces all have one shape
piece-loose-already = That piece is loose already
fits-here = Fits here. Enter joins it.
in-its-place = In its place
detached-score = Detached. { $score }
ready-to-join = Ready to join. Click either piece, or press Enter.
undo = Undo
redo = Redo
turn = Turn
turn-the-other-way = Turn the other way
detach = Detach
lock = Lock
full-screen = Full screen
hide-the-timer = Hide the timer
view = View
this-spot = This spot
into-trays-by-colour = Into trays by colour
into-trays-by-edge = Into trays by edge
into-trays-by-shape = Into trays by shape
more-like-this = More like this
open-wide = Open wide
zoom-in = Zoom in
zoom-out = Zoom out
fit-all = Fit all
move-picture-by-keys = Move the picture by keys
edge-pieces-only = Edge pieces only
trays = Trays
piece = Piece
sort = Sort
help = Help
more = More
tray-options = Tray options
arrange-in-a-grid = Arrange in a grid
arrange-by-colour = Arrange by colour
arrange-by-shape = Arrange by shape
scatter-again = Scatter again
clear-the-assembly-area = Clear the assembly area
find-stray-pieces = Find stray pieces
show-a-mate = Show a mate
place-one-piece = Place one piece
solve-the-border = Solve the border
solve-it-all = Solve it all
put-all-loose-pieces = Put all loose pieces in
empty-onto-the-table = Empty onto the table
remove-tray = Remove tray
put-on-the-table = Put on the table
share-the-finish = Share the finish
in = In
out = Out
fit = Fit
edges = Edges
mate-marked-ring = A mate is marked with a ring.
placed = Placed
arrows-move-picture-shift = Arrows move the picture, Shift+arrows resize it, + and − zoom. Enter ends.
all-pieces-show = All pieces show
keys-back-on-table = The keys are back on the table.
turned-clockwise = Turned clockwise
turned-anticlockwise = Turned anticlockwise
locked = Locked
unlocked = Unlocked
undone = Undone
redone = Redone
colours-could-not-read = The colours could not be read: { $cause }.
border-complete-already = The border is complete already.
solving-any-key-or = Solving. Any key or press stops it.
there-no-loose-pieces = There are no loose pieces on the table.
laid-out-on-table = Laid out on the table
they-order-already = They are in that order already.
no-loose-piece-lies = No loose piece lies in the assembly area.
no-piece-hidden-or = No piece is hidden or far away.
found-count-now-selected = Found { $count }, now selected.
found-trays-closed-trays = Found { $in_trays } in closed trays.
found-count-now-selected-and = Found { $count }, now selected, and { $in_trays } in closed trays.
joined-score = Joined. { $score }
no-loose-piece-near = No loose piece is near that colour.
there-no-loose-pieces-are = There are no loose pieces to sort.
trays-closed = Trays closed
tray-count-inside = { $tray }, { $count } inside
count-put-in-tray = { $count } put in { $tray }
on-table-already = It is on the table already.
the-tray-is-empty = The tray is empty.
you-did-it = You did it!
finished-in-time = Finished in { $time }

## Christmas tiles

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Easy
normal = Normal
hard = Hard
grid-2-12-rows = a grid has 2 to 12 rows and columns, not { $rows } × { $columns }
every-star = Every star. Merry Christmas!
level-level-normal-unlocked = Level { $level } and Normal are unlocked
last-scene-normal-unlocked = The last scene! Normal is unlocked
hard-is-unlocked = Hard is unlocked
new-best-fewest = New best · { $fewest }
no-hints = No hints
challenge-met = Challenge met
challenge-not-met = Challenge not met
streak-streak-longest-longest = Streak { $streak }, longest { $longest }
streak-streak = Streak { $streak }
flawless = Flawless!
well-done = Well done!
solved-with-help = Solved with help
complete = Complete
level-level-complete-difficulty = Level { $level } complete · { $difficulty }
download = Download
i-solved-christmas-puzzle = I solved this Christmas puzzle!
won-with-hints = Won with hints
best-time-moves-fewest =
    Best { $time } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, fewest { $fewest }
begun-without-a-challenge = Begun without a challenge
resume-progress = Resume: { $progress }
complete-difficulty-to-unlock = Complete { $difficulty } to unlock
win-it-for-stars =
    Win it for { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
count-tiles = { $count } tiles
christmas-puzzle-from-piecebox = A Christmas puzzle from Piecebox
level-level-stars =
    Level { $level } · { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
difficulties = Difficulties
total-stars-all-stars = { $total_stars } of { $all_stars } stars
stars-streak-streak = { $stars } · streak { $streak }
locked-text = locked
stars-under-way =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }, under way
new = new
level-level-title-challenge = Level { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Level { $level }, { $title }, { $state }
complete-previous-level-unlock = Complete previous level to unlock
own-picture = Own picture
play-photo-own = Play with a photo of your own
levels = Levels
stars-all-stars-stars = { $stars } of { $all_stars } stars
another-tab-ended = another tab has ended it
its-picture-is-missing = its picture is missing
board-cannot-opened = The board cannot be opened: { $cause }.
laying-out-the-tiles = Laying out the tiles
the-name-has-progress = “{ $name }” has { $progress }. The board and the game's copy of its picture are deleted for good.
delete-this-board = Delete this board?
resume-name-lines = Resume { $name }, { $lines }
delete-name = Delete { $name }
level-level-difficulty = Level { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } tiles
peek = Peek
see-the-finished-picture = See the finished picture
hint-left = Hint · { $left }
hint-left-left = Hint, { $left } left
no-hints-left = No hints left. Settings can make them unlimited.
put-one-tile-place = Put one tile in its place
put-one-tile-place-in = Put one tile in its place. A win with hints meets no challenge.
press-picture-go-back = Press the picture to go back.
now-choose-tile-should = Now choose the tile that it should change places with.
now-choose-another = Now choose another.
tap-two-tiles-swap = Tap two tiles to swap them, or drag one onto another.
tap-two-tiles-swap-to = Tap two tiles to swap.
click-two-tiles-swap = Click two tiles to swap them, or drag one onto another.
click-two-tiles-swap-to = Click two tiles to swap.
swap-two-tiles = Swap two tiles
swap-tile-another = Swap a tile with another
pick-tile-or-swap = Pick a tile, or swap with it
peek-at-the-picture = Peek at the picture
share-the-board = Share the board
deselect-or-leave = Deselect, or leave
shuffle-again = Shuffle again
your-board-is-kept = Your board is kept. Choose this level and difficulty again to go on.
your-board-is-kept-you = Your board is kept. You will find it above the levels.
exit-level = Exit level?
exit = Exit
board-given-up-which = This board is given up, which ends your streak. Your stars stay.
board-given-up-picture = This board is given up, and the picture is shuffled anew.
shuffle-again-text = Shuffle again?
shuffle = Shuffle
time-is-up = Time is up
can-finish-board-without = You can finish this board without the challenge, or try it on a new shuffle. Neither costs a star.
try-again = Try again
row-row-column-column = row { $row }, column { $column }
selected-cell = Selected { $cell }.
nothing-selected = Nothing selected.
tile-at-cell-place = Tile at { $cell }, in place.
tile-at-cell-out = Tile at { $cell }, out of place.
picture-complete-in-moves =
    Picture complete in { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
hint-text = Hint.
hint-hints-left-left = Hint, { $hints_left } left.
swapped-from-with-to = Swapped { $from } with { $to }. { $progress }.
moves-left = Moves left
of-limit = of { $limit }
moves = Moves
time-left = Time left
time = Time
of-count = of { $count }
in-place = In place
board-caught-up-save = The board has caught up with its save.
board-was-won-or = This board was won or deleted in another tab.
shuffled = Shuffled.
title-shuffled = { $title }, shuffled
can-mend-picture = Can you mend this picture?
the-tiles = The tiles.
the-finished-picture = The finished picture.
tiles-arrow-keys-move = Tiles. Arrow keys move the cursor, and Enter picks a tile or swaps two.
so-plain-all-tiles = it is so plain that all its tiles look the same. Choose another picture
tiles-would-only-about = Tiles would be only about { $pixels } pixels tall here. Try fewer rows, or crop the picture.
tiles-would-only-about-be = Tiles would be only about { $pixels } pixels wide here. Try fewer columns, or crop the picture.
the-name-cannot-be-shuffled = “{ $name }” cannot be shuffled: { $cause }.
swap-them-into-place = Swap them into place
picture-cut-into-rectangles = The picture is cut into rectangles and shuffled. Swap two at a time until it is whole again.
rows = Rows
columns = Columns
the-name-least-to-most = { $name }, { $least } to { $most }
have-board-on-name = You have a board on “{ $name }”, with { $progress }.
replace-your-board = Replace your board?
keep-both = Keep both
keep-it = Keep it
start-no-new-board = Start no new board
replace = Replace
placed-count-tiles-place = { $placed } of { $count } tiles in place
par-moves = par { $moves }
fewest-moves = fewest { $moves }
challenge-left-left = { $challenge }, { $left } left

## Shelf sort: playing

# Stands after the number, which is drawn larger.
moves-after-number =
    { $count ->
        [one] move
       *[other] moves
    }
no-move-possible-level = No move is possible in this level.
level-needs-more-moves = This level needs more moves than its limit. Try Relaxed, in Settings.
no-move-is-left = No move is left. Undo, or restart.
position-cannot-won = This position cannot be won. Undo, or restart.
too-few-moves-left = Too few moves are left to win. Undo, or restart.
take-back-a-move = Take back a move
hint = Hint
look = Look
look-behind = Look behind
carry-item-gap = Carry an item to a gap
tap-tap = Tap, tap
lift-item-then-choose = Lift an item, then choose its gap
move-the-cursor = Move the cursor
lift-or-put-down = Lift or put down
look-behind-row-at = Look behind, a row at a time
put-back-or-pause = Put back, or pause
moves-will-taken-back =
    Your { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } will be taken back.
restart-level = Restart level?
keep-playing = Keep playing
return-to-the-editor = Return to the editor
edit-a-copy = Edit a copy
all-levels = All levels
free-match = Free match!
streak-in-a-row = { $streak } in a row!
free-match-streak-row = Free match! { $streak } in a row
put-three-alike-on = Put three alike on one shelf to clear them. Drag an item, or tap it and then a gap.
the-item-ribbon-cannot-moved = An item with a ribbon cannot be moved. Bring the other two to it.
shelf-sign-takes-only = A shelf with a sign takes only that item. Anything may be taken off it.
lock-counts-down-every = A lock counts down with every match, on any shelf, and opens at zero.
grey-items-wait-behind = Grey items wait behind. Empty a shelf's whole front row and they slide forward.
single-slot-never-makes = A single slot never makes a match. Use it to park an item.
cars-go-round-round = The cars go round and round. Hold an item and wait for the one you want.
moving-shelf-works-like = A moving shelf works like any other. Waiting for it costs no moves.
bonus-shelves-drop-from = Bonus shelves drop in from above. One with sparkles vanishes with its last match.
shelf-sparkles-vanishes-last = A shelf with sparkles vanishes with its last match, and the stack above it drops.
fewer-moves-earn-more = Fewer moves earn more stars. Undo gives a move back, as often as you like.
dashes-on-shelf-count = The dashes on a shelf count its hidden rows. Look shows them, one row at a time.
looking-behind = Looking behind: { $depth } of { $deepest }. Tap a shelf to return.
moves-moves-limit-three = Moves: { $moves } of { $limit }. Three stars up to { $three }, two to { $two }, one to { $one }.
moves-moves-three-stars = Moves: { $moves }. Three stars up to { $three }, two to { $two }, one to { $one }.
game-shelf-sort-cannot = That game of Shelf sort cannot be opened: { $cause }.
game-was-played-on = This game was played on elsewhere, and goes on from there.
game-was-ended-another = This game was ended in another tab.
restarted = Restarted.
content-shelf-shelf-slot = { $content }, shelf { $shelf }, slot { $slot }
in-front-of-item = in front of { $item }
takes-only-item = takes only { $item }
locked-matches-open-more = locked for { $matches_to_open } more
the-item-to-shelf-shelf = { $item } to shelf { $shelf }.
the-item-matched = { $item } matched.
new-row-on-shelf = New row on shelf { $shelf }.
shelf-shelf-unlocked = Shelf { $shelf } unlocked.
shelf-shelf-is-gone = Shelf { $shelf } is gone.
move-moves = Move { $moves }.
hint-move-slot-shelf = Hint: move { $slot } to shelf { $shelf }.
that-shelf-is-locked = That shelf is locked. Matches to go: { $matches }.
that-slot-is-taken = That slot is taken.
the-item-tied-down = That item is tied down. Bring two more to it.
shelf-takes-only-item = That shelf takes only the item on its sign.
that-slot-is-empty = That slot is empty.
no-win-was-found-in = No win was found in time, so this move is a guess.
best-win-found-takes =
    The best win found takes { $moves ->
        [one] { $moves } more move
       *[other] { $moves } more moves
    }, which is over the limit. Undo may help.
one-these-shelves-out = One of these shelves is out of sight. It is on its way.
back-at-the-front = Back at the front.
holding-slot = Holding { $slot }.
put-back = Put back.
undone-moves-made =
    Undone. { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } made.
shelves-arrow-keys-move = Shelves. Arrow keys move, and Space lifts and puts down.
nothing-to-sort = Nothing to sort
level-no-items = This level has no items.
this-level-clears-itself = This level clears itself.
out-of-moves = Out of moves
items-left =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    } left. Play on to lift the limit.
out-of-time = Out of time
items-left-play =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    } left. Play on to stop the clock.
first-without-hints = First without hints
new-best = New best
best-moves-text = best { $moves }
made = made
cleared-with-hints = Cleared with hints
cleared = Cleared
cleared-text = Cleared!
well-sorted = Well sorted!
perfect = Perfect!
for-three-stars = for three stars
retry = Retry
next-world = Next world
next-level = Next level
another-level = Another level
solution = Solution
best-solution = Best solution
play-on-no-limit = Play on, with no limit
play-on = Play on
play-on-untimed = Play on, untimed
earlier = Earlier
earlier-move = Earlier move
later-move = Later move
later-step = Later
my-slip = My slip
made-red-move-here = You made the red move here. Play shows a way that keeps three stars.
game-lost-third-star = Your game lost its third star at move { $after }.
game-earned-all-three = Your game earned all three stars.
looking-best-solution = Looking for the best solution…
looking-through-your-game = Looking through your game…
no-single-move-game = No single move of your game is proved to have cost a star.
this-level-has-changed = This level has changed. Your earlier game is kept under My levels.

## Shelf sort: problems in a level file. Field names stay as they are

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = the thresholds decrease from { $from } to { $to }
list-them-from-fewest = List them from the fewest moves (three stars) to the most
id-text-already-used = the id { $text } is already used by { $other }
give-each-shelf-id = Give each shelf an id of its own
shelf-cannot-have-slots = a shelf cannot have { $slots } slots
use-3-or-1 = Use 3 or 1
shelf-cannot-have-rows = a shelf cannot have { $rows } rows
use-1-limit-max = Use 1 to the limit of { $max_rows }
use-number-from-least = Use a number from { $least } to { $largest_number }
value-out-range = { $value } is out of range
use-slot-0-only = Use slot 0, the only one
use-slot-0-1 = Use slot 0, 1 or 2
slot-slot-out-range = slot { $slot } is out of range
use-row-from-0 = Use a row from 0 to { $last }, or raise max_rows_per_slot
use-row-from-0-a = Use a row from 0 to { $last }
row-row-out-range = row { $row } is out of range
row-row-slot-slot = row { $row }, slot { $slot } is already filled by initial_items[{ $first }]
move-one-them-free = Move one of them to a free cell
count-item-count-which = the count of { $item } is { $count }, which is not divisible by 3
write-meant-if-what = Write "{ $meant }" if that is what you meant
add-lacking-or-remove = Add { $lacking } or remove { $spare }
there-no-items-so = there are no items, so the level is won before the first move
put-three-item-on = Put three of an item on the shelves
lock-can-never-open = this lock can never open: it needs { $needed }, and the items within reach make { $triples } of those matches
lower-number-or-move = Lower the number, or move items out from behind locks
drawn-art-use-one = For drawn art, use one of { $names }
drawn-art-use-item = For drawn art, use an item that the schema lists
world-name-unknown-so = the world { $name } is unknown, so stand-in art is used
image-name-unknown-so = the image { $name } is unknown, so stand-in art is used
the-item-name-unknown-so = the item { $name } is unknown, so stand-in art is used
shelf-can-overlap-other = this shelf can overlap { $other }
move-them-or-their = Move them or their paths apart
found-wrong-type-value = { $found } is the wrong type of value here
required-field-missing = this required field is missing
required-field-empty-so = this required field is empty, so its value is missing
write-wanted = Write { $wanted }
rename-text-to-name = Rename { $text } to "{ $name }"
add-name-with-wanted = Add "{ $name }" with { $wanted }
field-name-unknown-ignored = the field { $name } is unknown and ignored
rename-meant-if-what = Rename it to "{ $meant }" if that is what you meant
the-text-text = the text { $text }
a-list = a list
an-object = an object
true-or-false-without = true or false, without quotes
the-name-double-quotes = a name in double quotes
a-list-in = a list in [ ]
an-object-in = an object in { "{" } { "}" }
whole-number-without-quotes = a whole number, without quotes
whole-number-from-0 = a whole number from 0 to 4 billion, without quotes
a-number-without-quotes = a number, without quotes
found-not-one-choices = { $found } is not one of the choices
first-or-second = { $first } or { $second }
likewise-count-more-places = Likewise in { $count } more places: { $places }; …
likewise-count-more-places-in = Likewise in { $count } more places: { $places }.
file-larger-than-limit = the file is larger than the limit of 2 MB
make-the-level-smaller = Make the level smaller
level-count-shelves-limit = the level has { $count } shelves, and the limit is { $limit }
level-count-items-limit = the level has { $count } items, and the limit is { $limit }
remove-at-least-count = Remove at least { $count }
start-length-characters-limit = { $start } has { $length } characters, and the limit is { $max_text }
shorten-it = Shorten it
not-a-level = not a level
there-are-count-thresholds = there are { $count } thresholds
list-moves-three-two = List the moves for three, two and one star, and then the move limit if you like
sign-shows-item-which = the sign shows { $item }, which is not in this level
the-name-item-level-or = Name an item of the level, or nothing can be put on this shelf
two-different-items-tied = two different items are tied in one row
tied-item-single-slot = a tied item in a single slot can never be matched
sign-keeps-tied-items = the sign keeps this tied item's mates away
the-item-tied-more-rows = this item is tied in more rows than it has triples
untie-it = Untie it
the-file-is-empty-text = the file is empty
choose-levels-json-file = Choose a level's JSON file
close-every-bracket-quote = Close every bracket and quote, or fetch the whole file again
file-cut-short-the = the file is cut short
use-straight-double-quotes = Use straight double quotes (")
close-quote-on-line = Close the quote on this line
put-fields-name-double = Put the field's name in double quotes
add-comma-or-bracket = Add the comma or bracket missing before it
keep-one-level-file = Keep one level in a file, with nothing after it
write-text-double-quotes = Write text in double quotes, numbers like 1.5, and true or false in lower case
not-valid-json-reason = this is not valid JSON ({ $reason })
field-name-given-twice = the field { $name } is given twice, and the last counts
remove-one-of-them = Remove one of them
line-line-column-column = line { $line }, column { $column }

## Shelf sort: the editor

shelf-shelf = Shelf { $shelf }. { $slot }.
shelves-arrow-keys-choose = Shelves. Arrow keys choose a slot, Space fills it, Shift and arrows move its shelf.
shelf-shelf-at-x = Shelf { $shelf } at { $x }, { $y }.
level-can-hold-at = A level can hold at most { $max_shelves } shelves and { $max_items } items.
level-was-changed-another = This level was changed in another tab. Undo brings back yours.
level-was-changed-another-this = This level was changed in another tab, so yours is now kept as a copy.
exported-errors-so-file =
    Exported with { $errors ->
        [one] { $errors } error
       *[other] { $errors } errors
    }, so the file cannot be played yet: { $cause }.
exported-but-level-no = Exported, but the level has no items yet.
exported-but-stars-not = Exported, but its stars are not set for this layout. Solve sets them.
nearer-row = Nearer row
deeper-row = Deeper row
front-row = Front row
row-row = Row { $row }
choose-item-below-first = Choose an item below first
ribbon-ties-item-down = Ribbon: ties an item down
sign-shelf-takes-only = Sign: its shelf takes only that item
palette = Palette
the-item-to-place = Item to place
eraser = Eraser
level-settings = Level settings
name = Name
number = Number
world = World
moves-for-three-stars = Moves for three stars
moves-for-two-stars = Moves for two stars
moves-for-one-star = Moves for one star
seconds-in-timed-play = Seconds in timed play
items = Items
shelf = Shelf
level = Level
problems = Problems
panel = Panel
no-problems = No problems. Solve proves that it can be won.
shelf-shelf-text = Shelf { $shelf }
problems-like-those-above =
    { $problems ->
        [one] { $problems } more problem
       *[other] { $problems } more problems
    } like those above
mend-some-see-next = Mend some to see the next
shelf-number = shelf { $number }
stars-not-set-layout = the stars are not set for this layout
three-stars-ask-moves =
    three stars ask for { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and a win takes { $least } or more
solve-sets-the-stars = Solve sets the stars
choose-an-item-first = Choose an item first.
empty-text = empty
slot-slot = Slot { $slot }: { $name }
tied-down = tied down
takes-only-name = takes only { $name }
add-shelf-set-up = Add a shelf to set it up here.
id-in-the-file = Id in the file
remove-items =
    Remove { $items ->
        [one] { $items } item
       *[other] { $items } items
    }?
smaller-shelf-no-room = The smaller shelf has no room for: { $name }.
and-others-more = and { $others } more
three-slots = Three slots
single-slot = Single slot
slots = Slots
bamboo = Bamboo
steel = Steel
timber = Timber
painted = Painted
stone = Stone
style = Style
shelf-rows = Rows
shelf-locked = Locked
opens-after-some-matches = Opens after some matches
matches-to-open = Matches to open
items-fade-in = Items fade in
lock-fades-out = Lock fades out
opening = Opening
stands-still = Stands still
patrol = Patrol
train = Train
movement = Movement
left = Left
right = Right
up = Up
down = Down
direction = Direction
speed = Speed
distance = Distance
falls-in = Falls in
drops-into-place-at = Drops into place at the start
falls-from-y = Falls from Y
vanishes = Vanishes
with-its-last-match = With its last match; its stack drops
fall-speed = Fall speed
add-shelf = Add shelf
duplicate-shelf = Duplicate shelf
remove-shelf = Remove shelf
shelf-number-is-chosen = Shelf { $number } is chosen.
shelf-shelf-removed = Shelf { $shelf } removed.
shelf-shelf-removed-items =
    Shelf { $shelf } removed, with { $items ->
        [one] { $items } item
       *[other] { $items } items
    }. Undo brings it back.
stopped-stars-unchanged = Stopped. The stars are unchanged.
stars-are-set = Stars are set.
three-stars-stay-at =
    Three stars stay at { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
optimal-moves =
    Optimal: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
best-known =
    Best known: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
stopped-at-moves =
    Stopped at { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }.
level-cannot-won = This level cannot be won.
no-win-was-found = No win was found.
stopped = Stopped.
best-known-moves =
    Best known: { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }, and at least { $least }.
free-some-slots = Free some slots.
try-more-free-slots = Try more free slots.
stopped-before-any-win = Stopped before any win was found.
solving-moves-so-far =
    Solving… { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } so far.
solving = Solving…
choose-item-then-slots = Choose an item, then the slots to put it in.
choose-item-then-slots-an = Choose an item, then slots.
faults-see-problems = { $faults }. See Problems.
items-no-problems =
    { $items ->
        [one] { $items } item
       *[other] { $items } items
    }, no problems.
status-text = Status: { $text }
click = Click
choose-shelf-or-fill = Choose a shelf, or fill a slot
move-shelf-or-view = Move a shelf, or the view
choose-a-slot = Choose a slot
fill-or-empty-slot = Fill or empty the slot
move-the-shelf = Move the shelf
and = { "[" } and ]
nearer-or-deeper-row = A nearer or deeper row
and-text = + and −
add-a-shelf = Add a shelf
duplicate-the-shelf = Duplicate the shelf
remove-the-shelf = Remove the shelf
solve = Solve
test = Test
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Back
kept-in-my-levels = Kept in My levels
level-editor = Level editor
controls = Controls
undone-text = Undone.
redone-text = Redone.
set-stars-from-shortest = Set the stars from the shortest win
place-some-items-first = Place some items first
mend-the-errors-first = Mend the errors first

## Shelf sort: the level list

# `$action` is the word on a button, such as Play or Delete.
action-on-level = { $action } { $name }
resort = Resort
supermarket = Supermarket
farm = Farm
toy-shop = Toy shop
tower = Tower
the-name-cannot-be-played =
    “{ $name }” cannot be played. It has { $errors ->
        [one] { $errors } error
       *[other] { $errors } errors
    }:
open-in-editor = Open in editor
world-levels = { $world } levels
nothing-here-yet = Nothing here yet. Levels that you build are kept here, and so are unfinished games on random levels and files.
my-levels = My levels
new-random-level = New random level
editor = Editor
build-a-new-level = Build a new level
open-a-level-file = Open a level file
daily-level-cleared = Daily level, cleared
the-name-will-gone-good-be = “{ $name }” will be gone for good.
delete-level = Delete level?
level-deleted = Level deleted.
mend-its-errors-first = Mend its errors first
edit = Edit
best-moves-with-hints = Best { $moves } with hints
best-moves = Best { $moves }
level-number = Level { $number }
title-locked = { $title }, locked
under-way-text = under way
clear-level-number-first = Clear level { $number } first
stars-best-moves =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }, best { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
with-hints = with hints
stars-with-hints =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    } with hints
source-items-left =
    { $source } · { $items ->
        [one] { $items } item
       *[other] { $items } items
    } left
title-moves-will-gone =
    “{ $title }” and your { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } in it will be gone for good.
discard = Discard
discard-game = Discard game?
game-discarded = Game discarded.
resume-title-detail = Resume { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    } made
discard-title-detail = Discard { $title }, { $detail }
editing-name = Editing { $name }
shelf-sort-title =
    Shelf sort: { $title }, { $items ->
        [one] { $items } item
       *[other] { $items } items
    } left
levels-levels = { $levels } levels
cleared-of-levels-stars =
    { $cleared } of { $levels } · { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
warning-cause = Warning: { $cause }.
warning-cause-editor-lists = Warning: { $cause }. The editor lists { $more } more.
test-play = Test play
made-for-you = Made for you
from-a-file = From a file
earlier-game = Earlier game
gentle = Gentle
medium = Medium
expert = Expert
difficulty = Difficulty
no-level-could-made = No level could be made.
stocking-the-shelves = Stocking the shelves

## Figure pieces

figure-cat = Cat
figure-key = Key
figure-sailing-boat = Sailing boat
figure-star = Star
figure-heart = Heart
figure-fish = Fish
figure-butterfly = Butterfly
figure-rabbit = Rabbit
figure-duck = Duck
figure-elephant = Elephant
figure-fir-tree = Fir tree
figure-house = House
figure-crescent-moon = Crescent moon
figure-umbrella = Umbrella
figure-apple = Apple
figure-mushroom = Mushroom
figure-crown = Crown
figure-anchor = Anchor
figure-bell = Bell
figure-aeroplane = Aeroplane
figure-car = Car
figure-rocket = Rocket
figure-teapot = Teapot
figure-bone = Bone
figure-guitar = Guitar
figure-musical-note = Musical note
figure-hand = Hand
figure-turtle = Turtle
figure-snail = Snail
figure-giraffe = Giraffe
figure-whale = Whale
figure-dinosaur = Dinosaur
figure-hammer = Hammer
figure-tulip = Tulip
figure-lightning = Lightning
figure-bat = Bat

## Files, backups and notices

file-fault = “{ $name }”: { $fault }
quoted = “{ $name }”
unreadable-saves =
    { $count ->
        [one] One save is damaged or from a newer version. It is kept as it is.
       *[other] { $count } saves are damaged or from a newer version. They are kept as they are.
    }
file-could-not-read = The file could not be read: { $cause }.
why-nothing-was-changed = { $why } Nothing was changed.
file-damaged-or-too = The file is damaged or too large: it claims a record of { $largest_record }. Nothing was changed.
one-record = one record
backup-file-name = Piecebox backup
backup-could-not-made = The backup could not be made: { $cause }.
backing-up = Backing up
stop = Stop
the-backup-was-stopped = The backup was stopped.
look-file-name-among = Look for “{ $file_name }” among your downloads.
backup-lacks-count-jigsaws = The backup lacks { $count } of your jigsaws, which storage did not give back whole.
backup-lacks-count-games = The backup lacks { $count } of your games, which storage did not give back whole.
piecebox-stopped-while-opening = Piecebox stopped while opening your last game. Its save is untouched.
not-now = Not now
restore = Restore
back-up = Back up
browser-may-erase-saves = This browser may erase your saves when it needs room.
safari-may-erase-saves = Safari may erase your saves after seven days without a visit.
played-in-safari = Played in Safari? Back up there, and restore here.
the-name-could-not-made = “{ $name }” could not be made: { $cause }.
another-file-was-opened = another file was opened
both-pictures-gallery = Both pictures are in the gallery.
all-count-pictures-gallery = All { $count } pictures are in the gallery.
opening-the-photo = Opening the photo
opening-photos-more-go = Opening photos, { $more } to go
cancel = Cancel
you-stopped-it = you stopped it
restoring-the-backup = Restoring the backup
opening-name = Opening { $name }
the-file-is-empty = The file is empty. Download or copy it again.
file-not-picture-nor = The file is not a picture, nor a puzzle, level or backup file.
a-picture = a picture
a-level = a level
a-gift = a gift
file-too-large = The file is too large: { $limit }.
why-ask-gift-again = { $why } Ask for the gift again.
not-saving = Not saving: { $cause }. Play on, and export to keep your progress.
dismiss = Dismiss
new-version-ready = A new version is ready. Your saves carry over.
later = Later
update = Update
and-more-more = …and { $more } more.
export = Export
saved-list-settings-cannot = The saved list of settings cannot be read. { $why } It has been kept aside.
percent-done = { $percent }% done. Keep this page open.
another-tab-changed-level = Another tab has changed this level. Both are kept, in My levels.
another-tab-changed-game = Another tab has changed this game. Both are kept.
another-tab-changed-puzzle = Another tab has changed this puzzle. Both are kept: yours is “{ $name }”.
backup-could-not-saved = The backup could not be saved here: { $cause }. You can play from it until this page is closed, so keep the file. { $faults }
backup-restored-beside-what = The backup is restored, beside what was here.
not-all-backup-could = Not all of the backup could be used. { $faults }
restore-did-not-finish = The restore did not finish: { $cause }. Open the backup again for the rest; nothing is added twice.
left-out-because-picture = Left out, because the picture or another part is missing: { $names }.
left-out-because-picture-the = Left out, because the picture or another part is missing: { $names } and { $more } more.
christmas-tiles = Christmas tiles
shelf-sort = Shelf sort
jigsaw = Jigsaw
own-photo-or-one = Your own photo or one of ours, in up to 10,000 pieces.
swap-tiles-mend-twenty = Swap the tiles to mend twenty winter scenes.
line-up-three-alike = Line up three alike to clear the shelves.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } bytes, and the limit for { $what } is { $limit } ({ $most } bytes)
size-limit-what-limit = { $size }, and the limit for { $what } is { $limit }
it-was-interrupted = it was interrupted

## Items of Shelf sort

item-aeroplane = Aeroplane
item-bananayogurt = Banana yogurt
item-bat = Bat
item-beachbag = Beach bag
item-beachball_mixed = Rainbow beach ball
item-beachball_redblue = Red and blue beach ball
item-beachball_yellowblue = Yellow and blue beach ball
item-blocks = Alphabet blocks
item-bluesunglasses = Blue sunglasses
item-bluethermos = Blue thermos
item-broom = Broom
item-camera = Camera
item-candle = Candle
item-cannedcorn = Canned corn
item-cannedtomato = Canned tomato
item-car = Car
item-carrot = Carrot
item-carrotjuice = Carrot juice
item-cat = Cat
item-cauldron = Cauldron
item-chips = Chips
item-chocolatebar = Chocolate bar
item-cider = Cider
item-coconut = Coconut
item-coconutyogurt = Coconut yogurt
item-coffeebeans = Coffee beans
item-crayons = Crayons
item-crystalball = Crystal ball
item-dice = Dice
item-dinosaur = Dinosaur
item-doll = Doll
item-drum = Drum
item-eggs = Eggs
item-elephant = Elephant
item-energydrink = Energy drink
item-flipflops = Flip-flops
item-flipflopsgreen = Green flip-flops
item-football = Football
item-frog = Frog
item-gamepad = Game controller
item-garlicsauce = Garlic sauce
item-giraffe = Giraffe
item-globe = Globe
item-goblet = Goblet
item-grapesoda = Grape soda
item-greenapplejuice = Green apple juice
item-greencoconut = Green coconut
item-greenthermosstraw = Green thermos with straw
item-greentomato = Green tomato
item-greenwaterbottle = Green water bottle
item-guitar = Guitar
item-harp = Harp
item-helicopter = Helicopter
item-hibiscusflower = Hibiscus flower
item-honey = Honey
item-hotsauce = Hot sauce
item-hourglass = Hourglass
item-icecreamcone = Ice cream cone
item-icecreamconechocolate = Chocolate ice cream cone
item-icecreamparfait = Ice cream parfait
item-jackinthebox = Jack-in-the-box
item-jigsawpiece = Jigsaw piece
item-ketchup = Ketchup
item-key = Key
item-kite = Kite
item-lantern = Lantern
item-lemonade = Lemonade
item-lemonadepitcher = Lemonade pitcher
item-lemonjuice = Lemon juice
item-lifepreserver = Life preserver
item-magnifier = Magnifying glass
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Mayo
item-messageinabottle = Message in a bottle
item-milk = Milk
item-milkbottle = Milk bottle
item-moon = Crescent moon
item-mustard = Mustard
item-nutbar = Nut bar
item-olivejar = Olive jar
item-orangedrink = Orange drink
item-orangejuice = Orange juice
item-orangewaterbottle = Orange water bottle
item-owl = Owl
item-oysterblue = Blue oyster
item-peachjuice = Peach juice
item-peanutbutter = Peanut butter
item-peas = Peas
item-penguin = Penguin
item-pickles = Pickles
item-pineapple = Pineapple
item-pinkflower = Pink flower
item-pinkpolkadotbikini = Pink polka dot bikini
item-pinkthermos = Pink thermos
item-pinkthermosstraw = Pink thermos with straw
item-pinwheel = Pinwheel
item-piratepopsicle = Pirate popsicle
item-popcornbucket = Popcorn bucket
item-popsiclemintchocolate = Mint chocolate popsicle
item-potato = Potato
item-pumpkin = Pumpkin
item-puzzlecube = Puzzle cube
item-quill = Quill and ink
item-rabbit = Rabbit
item-raspberryjam = Raspberry jam
item-redapplejuice = Red apple juice
item-redtomato = Red tomato
item-ring = Diamond ring
item-rockinghorse = Rocking horse
item-rollerskate = Roller skate
item-romaine = Romaine
item-sailboat = Sailing boat
item-sandals = Sandals
item-sandpale_blue = Blue sand pail
item-sandpale_green = Green sand pail
item-sandpale_red = Red sand pail
item-scales = Scales
item-scooter = Scooter
item-scroll = Scroll
item-scubatanks = Scuba tanks
item-shield = Shield
item-skull = Skull
item-snail = Snail
item-snake = Snake
item-soda = Soda
item-sparkleicecreamcone = Sparkle ice cream cone
item-spellbook = Spell book
item-spider = Spider
item-spinningtop = Spinning top
item-stackingrings = Stacking rings
item-strawberrydaiquiri = Strawberry daiquiri
item-strawberryjam = Strawberry jam
item-strawberryjuice = Strawberry juice
item-suitcaseyellow = Yellow suitcase
item-sunglassesorange = Orange sunglasses
item-sunglassespurple = Purple sunglasses
item-sunhat = Sun hat
item-sunscreen = Sunscreen
item-sunscreenspf50 = SPF 50 sunscreen
item-surfboardbluepink = Blue and pink surfboard
item-surfboardbluewhitepeace = Peace sign surfboard
item-surfboardbluewhitestripes = Striped surfboard
item-surfboardblueyellow = Blue and yellow surfboard
item-surfboardpalmtrees = Palm tree surfboard
item-surfboardredorange = Red and orange surfboard
item-swimmask = Swim mask
item-sword = Sword
item-telescope = Telescope
item-toysoldier = Toy soldier
item-train = Steam train
item-treasurechest = Treasure chest
item-trumpet = Trumpet
item-turnip = Turnip
item-vanilladrink = Vanilla drink
item-vanillaicecreamcone = Vanilla ice cream cone
item-wand = Magic wand
item-watermelondrink = Watermelon drink
item-watermelonslice = Watermelon slice
item-whale = Whale
item-whiteflower = White flower
item-whiteonion = White onion
item-wizardhat = Wizard’s hat
item-xylophone = Xylophone
item-stand-in-01 = gem
item-stand-in-02 = potion
item-stand-in-03 = gift
item-stand-in-04 = star trophy
item-stand-in-05 = mushroom
item-stand-in-06 = rocket
item-stand-in-07 = teddy bear
item-stand-in-08 = robot
item-stand-in-09 = crown
item-stand-in-10 = hot-air balloon
item-stand-in-11 = duck
item-stand-in-12 = bell
# An item that has no drawing of its own.
item-stand-in = { $colour } { $shape }

## Kinds of save, named after a colon

saved-note-of-where-you-were = note of where you were
saved-picture-for-a-new-puzzle = picture for a new puzzle
saved-list-of-your-daily-puzzles = list of your daily puzzles
saved-time = time
saved-record-of-shelf-sort-wins = record of Shelf sort wins
saved-photo = photo
saved-thumbnail = thumbnail
saved-list-of-christmas-tiles-stars = list of Christmas tiles stars
saved-christmas-tiles-board = Christmas tiles board
saved-christmas-tiles-picture = Christmas tiles picture
saved-list-of-the-boards-you-have-won = list of the boards you have won
saved-level-of-your-own = level of your own
saved-list-of-your-records = list of your records
saved-jigsaw-picture = jigsaw's picture
saved-jigsaw-cut = jigsaw's cut
saved-jigsaw = jigsaw
saved-jigsaw-table = jigsaw's table
saved-jigsaw-latest-moves = jigsaw's latest moves
saved-jigsaw-history = jigsaw's history
saved-level-of-a-shelf-sort-game = level of a Shelf sort game
saved-game-of-shelf-sort = game of Shelf sort

## Names that the game gives to puzzles, trays and levels

name-daily = Daily, { $date }
name-copy = { $name } (copy)
name-restored = { $name } (restored)
name-a-jigsaw-for-you = A jigsaw for you
name-loose-pieces = Loose pieces
name-tray = Tray { $number }
name-edge-pieces = Edge pieces
name-inner-pieces = Inner pieces
name-figures = Figures
name-no-knobs = No knobs
name-knobs =
    { $knobs ->
        [one] { $knobs } knob
       *[other] { $knobs } knobs
    }
name-like-this = Like this: { $colour }
name-dark = Dark
name-light = Light
name-grey = Grey
name-brown = Brown
name-orange = Orange
name-yellow = Yellow
name-green = Green
name-blue = Blue
name-purple = Purple
name-red = Red
name-treasure-map = Treasure map
name-city-lights = City lights
name-balloons-at-sunrise = Balloons at sunrise
name-base-on-a-far-world = Base on a far world
name-gondolas-in-venice = Gondolas in Venice
name-the-waterhole = The waterhole
name-the-fruit-stall = The fruit stall
name-rainforest = Rainforest
name-the-fire-engine = The fire engine
name-coral-reef = Coral reef
name-the-cake-shop = The cake shop
name-autumn-garden = Autumn garden
name-peacock-in-spring = Peacock in spring
name-owls-in-autumn = Owls in autumn
name-the-glasshouse = The glasshouse
name-on-the-farm = On the farm
name-the-planets = The planets
name-dinosaur-valley = Dinosaur valley
name-harbour-town = Harbour town
name-the-reading-room = The reading room
name-toy-theatre = Toy theatre
name-reindeer-stable = Reindeer stable
name-toy-workshop = Toy workshop
name-skating-pond = Skating pond
name-canal-at-twilight = Canal at twilight
name-the-toy-shop = The toy shop
name-christmas-market = Christmas market
name-robins-in-the-holly = Robins in the holly
name-northern-lights = Northern lights
name-gingerbread-house = Gingerbread house
name-the-blue-front-door = The blue front door
name-the-snow-globe = The snow globe
name-woodland-gathering = Woodland gathering
name-north-pole-post-office = North Pole post office
name-night-train = Night train
name-lighthouse-cove = Lighthouse cove
name-window-seat = Window seat
name-fireside = Fireside
name-village-at-dusk = Village at dusk
name-over-the-rooftops = Over the rooftops
name-hillside-town = Hillside town
name-flower-bed = Flower bed
name-stained-glass = Stained glass
name-patchwork-quilt = Patchwork quilt
name-tiled-courtyard = Tiled courtyard
name-my-level = My level { $number }
name-gentle-mix = Gentle mix
name-easy-mix = Easy mix
name-medium-mix = Medium mix
name-hard-mix = Hard mix
name-expert-mix = Expert mix

## Pictures that cannot be opened

detail-picture-cannot-read = the detail of its picture cannot be read
a-windows-icon = a Windows icon
a-jpeg-xl-picture = a JPEG XL picture
file-cannot-opened = The file cannot be opened: { $cause }.
file-heic-picture-cannot = The file is a HEIC picture that cannot be read. Try another copy, or export it as a JPEG.
file-tiff-or-camera = The file is a TIFF or camera raw picture that cannot be read. Try another copy, or export it as a JPEG.
file-name-which-browser = The file is { $name }, which this browser cannot open. Save it as a JPEG or PNG.
file-damaged-or-too-the = The file is damaged, or too large for this browser to decode. Try another copy of it.
picture-cannot-read = its picture cannot be read
my-picture = My picture
a-photoshop-picture = a Photoshop picture
a-gimp-picture = a GIMP picture
a-paint-net-picture = a Paint.NET picture
an-affinity-document = an Affinity document
a-clip-studio-picture = a Clip Studio picture
a-krita-picture = a Krita picture
an-openraster-picture = an OpenRaster picture
a-jpeg-2000-picture = a JPEG 2000 picture
a-jpeg-xr-picture = a JPEG XR picture
a-macos-icon = a macOS icon
an-eps-drawing = an EPS drawing
a-windows-metafile-drawing = a Windows metafile drawing
an-openexr-picture = an OpenEXR picture
a-radiance-hdr-picture = a Radiance HDR picture
a-qoi-picture = a QOI picture
a-farbfeld-picture = a farbfeld picture
a-dds-texture = a DDS texture
a-netpbm-picture = a Netpbm picture
file-too-large-the = The file is too large: { $width } × { $height } pixels, and the limit is 250 megapixels.

## What the page and the photo decoder report. The English must match their source

cause-browser-protection-against-fingerprinting = this browser's protection against fingerprinting scrambles the pictures that a page makes. Allow this page to use canvas data, and try again
cause-gave-no-canvas-draw = the browser gave no canvas to draw on
cause-drawing-cannot-read = the drawing cannot be read
cause-the-decoder-is-stuck = the decoder is stuck
cause-another-file-took-place = another file took its place
cause-no-room-so-large = the browser has no room for so large a file
cause-no-room-so-large-2 = the browser has no room for so large a picture
cause-browser-scrambles-pictures-page = this browser scrambles the pictures that a page makes
cause-storage-does-not-answer = the browser's storage does not answer
cause-storage-is-full = the browser's storage is full
cause-does-not-allow-storage = the browser does not allow storage
cause-browser-offers-no-storage = this browser offers no storage
cause-gave-up-the-write = the browser gave up the write
cause-the-graphics-are-restarting = the graphics are restarting
cause-there-not-enough-memory = there is not enough memory
cause-file-needs-worker-decode = The file needs a worker to decode it, which this page may not start.
cause-cut-short = The file is cut short: its end is missing. Download or copy it again.
cause-format-picture-cannot-read = The file is a { $format } picture that cannot be read. Try another copy, or export it as a JPEG.
cause-too-large = The file is too large: { $megapixels } megapixels, and the limit for its format is 64. Export it as a JPEG.
cause-what-which-piecebox-cannot = The file is { $what }, which Piecebox cannot open. Export it as a JPEG.
cause-camera-raw-picture-no = The file is a camera raw picture with no full-size preview inside. Export it as a JPEG.
cause-rare-kind-heic-picture = a rare kind of HEIC picture
cause-rare-kind-tiff-picture-2 = a rare kind of TIFF picture
cause-a-heic-picture = a HEIC picture
cause-bits-bit-4-2 = a { $bits }-bit 4:2:2 HEIF picture

## Why a save cannot be used, mostly after a colon or in brackets

edges-curve-malformed = an edge's curve is malformed
edge-too-long = an edge is too long
pictures-size-wrong = the picture's size is wrong
number-pieces-wrong = the number of pieces is wrong
there-too-many-corners = there are too many corners
corner-lies-outside-picture = a corner lies outside the picture
piece-too-few-or = a piece has too few or too many sides
piece-names-missing-corner = a piece names a missing corner
piece-too-large = a piece is too large
border-not-whole = the border is not whole
there-gap-between-pieces = there is a gap between pieces
number-edges-wrong = the number of edges is wrong
edge-too-short = an edge is too short
two-edges-are-alike = two edges are alike
two-pieces-overlap = two pieces overlap
too-many-pieces-meet = too many pieces meet at a corner
piece-cut-off = a piece is cut off
piece-does-not-hold = a piece does not hold its centre
piece-too-small = a piece is too small
piece-leaves-picture = a piece leaves the picture
table-belongs-another-puzzle = the table belongs to another puzzle
trays-name-or-number = a tray's name or number is unusable
piece-missing-group = a piece is in a missing group
a-group-is-empty = a group is empty
piece-lies-impossible-way = a piece lies in an impossible way
piece-missing-tray = a piece is in a missing tray
groups-pieces-do-not = a group's pieces do not touch
tray-holds-missing-group = a tray holds a missing group
group-tray-twice = a group is in a tray twice
move-number-saved-game = move { $number } of the saved game breaks the rules
saved-games-level-faulty = the saved game's level is faulty: { $error }
saved-games-times-out = the saved game's times are out of order
it-is-already-solved = it is already solved
moves-or-time-impossible = its moves or time are impossible
tiles-do-not-fill = its tiles do not fill its grid
there-no-level-level = there is no level { $level }
it-is-cut-short = it is cut short
records-name-cannot-read = a record's name cannot be read
wrong-checksum = wrong checksum
no-header = no header
neither-puzzle-nor-backup = neither a puzzle nor a backup
contents-make-no-sense = its contents make no sense
its-figures-are-impossible = its figures are impossible
move-does-not-fit = a move does not fit its table
part-missing = a part of it is missing
shelf-number-impossible-shape = shelf { $number } has an impossible shape
the-name-too-long = its name is too long
there-no-version-version = there is no version { $version }
it-is-damaged-cause = It is damaged ({ $cause }).
comes-from-newer-version = It comes from a newer version of Piecebox.
it-is-damaged-cause-text = it is damaged ({ $cause })
comes-from-newer-version-it = it comes from a newer version of Piecebox
crop-not-inside = its crop is not inside it
more-than-three-stars = more than three stars
saved-games-level-missing = the saved game's level is missing
save-cannot-read = A save cannot be read: { $what }. { $why } It has been kept aside.
grid-not-difficulty = its grid is not that of its difficulty
