# German, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary (the player is "du"):
#   piece: Teil
#   edge piece: Randteil
#   knob: Nase
#   tray: Schale
#   table: Tisch
#   board: Brett
#   cut: Stanzung
#   picture: Bild (to look at while puzzling: Vorlage)
#   join: verbinden (by itself: einrasten)
#   detach: abtrennen
#   lock: sperren (on a shelf: Schloss)
#   shelf: Regal
#   slot: Platz
#   item: Objekt
#   move: Zug
#   match: Trio
#   tile: Kachel
#   challenge: Aufgabe
#   hint: Tipp
#   level: das Level, die Level
#   backup, restore: Sicherung, einspielen

language-name = Deutsch
language-direction = ltr
number-group = { "." }
number-decimal = ,
number-least-grouped = 4
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
warning-count =
    { $count ->
        [one] { $count } Warnung
       *[other] { $count } Warnungen
    }
error-count = { $count } Fehler
count-of-items =
    { $count ->
        [one] { $count } Objekt
       *[other] { $count } Objekte
    }
level-count = { $count } Level
move-count =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
hint-count =
    { $count ->
        [one] { $count } Tipp
       *[other] { $count } Tipps
    }
star-count =
    { $count ->
        [one] { $count } Stern
       *[other] { $count } Sterne
    }

date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }
month-and-year =
    { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    } { $year }

page-description = Puzzles aus deinen eigenen Fotos, Weihnachtskacheln und Regale sortieren. Läuft auch offline.
page-loading = Wird geladen
page-open = Datei zum Öffnen
page-drop = Zieh ein Bild, ein Puzzle, ein Level oder eine Sicherung hierher
page-licences = Lizenzen
page-close = Schließen
page-works = Piecebox enthält diese Werke.
page-reload = Neu laden
page-gift = Dieses Geschenk
page-needs-script = Piecebox braucht JavaScript. Schalte es ein und lade die Seite neu.
page-preview = In einer Dateivorschau läuft es nicht: Öffne Piecebox auf dem iPhone oder iPad über eine Webadresse in Safari.
page-cannot-start = Piecebox kann hier nicht starten
page-needs-wasm = Es braucht WebAssembly, das in diesem Browser fehlt oder ausgeschaltet ist. Ein aktueller Chrome, Edge, Firefox oder Safari genügt.
page-needs-newer = Es braucht einen neueren Browser. Ein aktueller Chrome, Edge, Firefox oder Safari genügt.
page-needs-webgl = Es braucht WebGL2, das in diesem Browser fehlt oder ausgeschaltet ist. Oft hilft es, in seinen Einstellungen die Grafikbeschleunigung einzuschalten.
page-incomplete = Die Seite ist vielleicht unvollständig: Lade sie noch einmal herunter oder erstelle sie neu.
page-no-graphics = Warten auf die Grafik
page-graphics-taken = Der Browser hat die Grafik abgeschaltet und nicht wieder freigegeben. Lade die Seite neu, um weiterzuspielen.
page-stopped = Piecebox läuft nicht mehr
page-crashed = Im Spiel ist etwas schiefgegangen. Was gespeichert war, ist sicher: Lade die Seite neu, um weiterzuspielen.

percent = { $percent }{ "\u00A0" }%
key-space = Leertaste
key-enter = Eingabe
key-escape = Esc
key-delete = Entf
key-ctrl = Strg
key-shift = Umschalt
close = Schließen
delete = Löschen
play-back = Abspielen
save = Speichern
the-name-must-whole-number = { $name }: Gib eine ganze Zahl von { $least } bis { $most } ein.
stars-of-3-stars = { $stars } von 3 Sternen
result = Ergebnis
less = Weniger
lower-label = Verringern: { $label }
raise-label = Erhöhen: { $label }

mon = Mo
tue = Di
wed = Mi
thu = Do
fri = Fr
sat = Sa
sun = So
earlier-month = Voriger Monat
later-month = Nächster Monat
date-finished = { $date }, geschafft
games = Spiele
daily-jigsaw-date-finished = Tagespuzzle, { $date }, fertig
daily-jigsaw-date = Tagespuzzle, { $date }
daily-jigsaw = Tagespuzzle
records = Rekorde
records-earlier-daily-puzzles = Deine Rekorde und die früheren Tagespuzzles
my-puzzles = Meine Puzzles
start-a-jigsaw-first = Fang erst ein Puzzle an
open-a-file = Datei öffnen
photo-puzzle-level-or = Ein Foto, ein Puzzle, ein Level oder eine Sicherung
continue = Weiter
drop-or-paste-photo = Zieh ein Foto hierher oder füge es ein, und es wird zum Puzzle.
settings = Einstellungen
join-a-puzzle = Mitpuzzeln
quiet-table-always-open = Ein ruhiger Tisch, immer für dich frei
language-own-name = Sprache: { $own_name }
automatic = Automatisch
all-but-english-were = Alle Sprachen außer Englisch hat ein KI-Modell übersetzt, sie können Fehler enthalten. Im Handbuch steht, wie du eine verbesserst oder hinzufügst.
language = Sprache
puzzles-finished = Fertige Puzzles
pieces-placed = Gelegte Teile
time-at-the-table = Zeit am Tisch
hours-h-minutes-min = { $hours } Std. { $minutes } Min.
daily-jigsaws-finished = Fertige Tagespuzzles
daily-streak = Tagespuzzle-Serie
daily-levels-cleared = Geschaffte Tageslevel
daily-level-streak = Tageslevel-Serie
none-yet = Noch keine
best-times = Bestzeiten
stars = Sterne
time-with-help = { $time }, mit Hilfe
about-size-pieces = Etwa { $size } Teile
calendar-and-records = Kalender und Rekorde
daily-level = Tageslevel
calendar = Kalender
music = Musik
quiet-tunes-all-three = Ruhige Melodien in allen Spielen
sound-effects = Soundeffekte
clicks-joins-and-jingles = Klicken, Einrasten und Klingeln
haptics = Vibration
vibration-on-devices-have = Wenn das Gerät es kann
reduce-motion = Weniger Bewegung
no-slides-sparkles-or = Kein Gleiten, Glitzer, Konfetti
high-contrast = Hoher Kontrast
also-on-if-system = Folgt auch deinem System
keep-the-screen-awake = Bildschirm anlassen
while-game-open = Solange ein Spiel offen ist
green-glow = Grünes Leuchten
shows-when-piece-ready = Zeigt, wann ein Teil einrasten kann
near-glow = Gelbes Leuchten
yellow-nudge-when-fit = Mit kleinem Schubs, wenn es fast passt
click-to-confirm = Per Klick bestätigen
ready-pair-waits-click = Ein Paar wartet auf deinen Klick
click-to-carry = Per Klick tragen
one-click-lifts-next = Ein Klick hebt auf, einer legt ab
the-time-still-counts = Die Zeit läuft trotzdem
ghost-picture = Blasse Vorlage
faint-picture-frame = Das Bild scheint im Rahmen durch
grid-lines = Rasterlinien
where-pieces-lie-frame = Wo die Teile im Rahmen liegen
highlight-edges = Rand hervorheben
marks-loose-pieces-border = Markiert lose Randteile
piece-outlines = Umriss loser Teile
bright-line-around-loose = Eine helle Linie um lose Teile
joined-outlines = Umriss von Gruppen
blue-line-around-joined = Eine blaue Linie um verbundene Teile
magnifier = Lupe
enlarges-piece-under-pointer = Vergrößert das Teil unter dem Zeiger
unlimited-hints = Tipps ohne Limit
otherwise-three-each-attempt = Sonst drei pro Versuch
no-limit-on-moves = Beliebig viele Züge
timed = Auf Zeit
use-levels-time-limit = Mit Zeitlimit, wenn das Level eins hat
general = Allgemein
tiles = Kacheln
shelves = Regale
settings-page = Einstellungsseite
general-settings = Allgemeine Einstellungen
jigsaw-settings = Puzzle-Einstellungen
swap-settings = Kachel-Einstellungen
shelf-settings = Regal-Einstellungen
text-and-controls = Text und Knöpfe
music-volume = Musiklautstärke
effects-volume = Effektlautstärke
challenge-applies-from-next = Eine Aufgabe gilt ab dem nächsten Brett und kostet nie Sterne.
zooms = Zoomt
scrolls = Scrollt
mouse-zooms-trackpad-pans = Maus zoomt, Trackpad verschiebt
on-a-trackpad-too = Auch auf dem Trackpad
pinch-or-hold-ctrl = Zoom: zwei Finger oder Strg
wheel = Mausrad
none = Keine
move-limit = Zuglimit
keys-1-4-or-10 = 1, 4 oder 10 Minuten, je nach Stufe
time-for-this-grid = { $time } für dieses Raster
take-your-time = Lass dir Zeit
fewest-swaps-plus-30 = Mindestzahl an Zügen plus 30{ "\u00A0" }%
challenge = Aufgabe
your-puzzles-and-progress = Deine Puzzles und Spielstände
they-stay-browser = Sie bleiben in diesem Browser. Eine Sicherung ist eine einzige Datei; beim Einspielen kommt ihr Inhalt zum Vorhandenen hinzu.
about = Info
show-tips-again = Hinweise neu zeigen
licences = Lizenzen
check-my-device = Gerät testen
device-check-help = Der Test verschiebt und zoomt zehn Sekunden lang ein Puzzle mit 1.000 Teilen und misst die Bildrate. Es wird nichts gesendet.
device-check-done = Wenn das Spiel bei dir langsam ist oder ruckelt, kopiere das hier in deine Meldung.
felt = Filz
walnut = Nuss
cork = Kork
linen = Leinen
slate = Schiefer
to-suit = Passend
dark = Dunkel
own-colour = Eigene Farbe
blue-grey = Blaugrau
wine = Weinrot
navy = Marine
sage = Salbei
grey = Grau
paper = Papier
table-colour = Tischfarbe
other-tables = Weitere Tische
colour-code = Farbcode
colours-code-six-digits = Ein Farbcode besteht aus sechs Ziffern oder Buchstaben von a bis f, zum Beispiel #6b7f99.

picture-could-not-cropped = Das Bild konnte nicht zugeschnitten werden: { $cause }.
crop-arrow-keys-move = Ausschnitt. Die Pfeiltasten verschieben ihn, mit Umschalt ändern sie seine Größe.
done = Fertig
whole = Ganz
towns-and-lands = Stadt und Land
animals = Tiere
food-and-rooms = Essen und Räume
sky-space-and-maps = Himmel, Weltall und Karten
for-children = Für Kinder
never-the-same-twice = Jedes Mal anders
the-name-finished = { $name }: fertig
your-pictures = Deine Bilder
winter = Winter
gallery = Galerie
pictures = Bilder
draw-others = Neue malen
the-name-will-leave-gallery = „{ $name }“ wird aus der Galerie entfernt. Puzzles mit diesem Bild bleiben erhalten.
remove-this-picture = Bild entfernen?
game = Spiel
start = Start
picture-preview = Bildvorschau
your-photo = Dein Foto
choose-your-photo = Eigenes Foto wählen
or-drop-or-paste = Oder zieh eins hierher oder füge es ein
crop = Ausschnitt
picture-chose-cannot-shown = Das gewählte Bild kann nicht angezeigt werden. { $why } Öffne es noch einmal.
cropping = Wird zugeschnitten
opening-your-picture = Dein Bild wird geöffnet
drag-frame-or-sides = Zieh am Rahmen oder an den Seiten
drag-frame-or-sides-the = Zieh am Rahmen oder an den Seiten, oder nimm Pfeiltasten und Umschalt

guest-at-table = Du bist an diesem Tisch zu Gast. Eine Kopie bleibt unter „Meine Puzzles“.
up-8-can-play = Bis zu 8 können hier gleichzeitig puzzeln, von überall.
up-8-can-play-to = Bis zu 8 können hier gleichzeitig puzzeln, im selben Netzwerk. Alle brauchen eine eigene Einladung.
connecting = Wird verbunden…
send-guest-who-pastes = Schick das deinem Gast. Er fügt es unter „Mitpuzzeln“ ein.
anyone-link-can-join = Wer diesen Link hat, kann mitmachen, solange du das Puzzle offen hast.
play-together = Zusammen spielen
play-on-alone = Allein weiter
then-paste-their-reply = Füge dann die Antwort ein
connect = Verbinden
invite = Einladen
the-table-is-full = Der Tisch ist voll
invite-someone-else = Noch jemanden einladen
at-the-table = Am Tisch
remove = Entfernen
remove-name = { $name } entfernen
the-name-at-table = { $name } sitzt am Tisch.
the-name-has-left = { $name } ist gegangen.
looking-for-the-host = Gastgeber wird gesucht…
the-name-joined-a-piece = { $name } hat ein Teil verbunden. { $score }
the-name-took-piece-first = { $name } hatte das Teil zuerst.
player-player = Spieler { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } Teil
       *[other] { $pieces } Teile
    } gelegt
not-invitation = Das ist keine Einladung. Füge den ganzen Text ein, der mit PIECEBOX beginnt.
not-reply = Das ist keine Antwort. Füge den ganzen Text ein, den dein Gast zurückgeschickt hat.
reply-which-host = Das ist eine Antwort, sie ist für den Gastgeber. Füge hier seine Einladung ein.
that-is-an-invitation = Das ist eine Einladung. Schick sie deinem Gast und füge hier seine Antwort ein.
text-cut-short = Der Text ist unvollständig. Kopiere ihn ganz und füge ihn noch einmal ein.
text-was-changed-on = Der Text wurde unterwegs verändert. Lass ihn dir noch einmal schicken.
from-different-version-piecebox = Das stammt aus einer anderen Version von Piecebox. Ihr braucht beide dieselbe.
invitation-used = Diese Einladung wurde schon benutzt. Drücke „Einladen“ für eine neue: Jede gilt für eine Person.
reply-another-invitation-or = Diese Antwort gehört zu einer anderen oder alten Einladung. Drücke „Einladen“ und verschicke die neue.
link-works-only-on = Dieser Link funktioniert nur auf der Seite, zu der er führt. Öffne ihn in deinem Browser.
device-on-no-network = Dieses Gerät ist in keinem Netzwerk, oder der Browser verbietet direkte Verbindungen. Verbinde dich mit einem Netzwerk und versuch es noch einmal.
two-devices-could-not = Die beiden Geräte konnten sich nicht verbinden. Bring beide ins selbe Netzwerk, ohne Gastnetz oder VPN, und versuch es mit einer neuen Einladung.
server-links-cannot-reached = Der Server für Links ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch einmal.
server-links-cannot-reached-the = Der Server für Links ist nicht erreichbar. Diese Einladung funktioniert nur im selben Netzwerk.
nobody-answers-this-link = Unter diesem Link meldet sich niemand. Bitte den Gastgeber, das Puzzle zu öffnen, „Einladen“ zu drücken und den Link noch einmal zu schicken.
the-table-is-full-8 = Der Tisch ist voll: 8 können gleichzeitig spielen. Versuch es wieder, wenn jemand gegangen ist.
other-device-sent-something = Das andere Gerät hat etwas Unverständliches gesendet, darum wurde die Verbindung getrennt. Versuch es mit einer neuen Einladung.
the-host-has-left = Der Gastgeber ist gegangen. Du kannst weiterspielen oder die anderen selbst einladen.
connection-host-was-lost = Die Verbindung zum Gastgeber ist abgerissen. Du kannst allein weiterspielen oder um eine neue Einladung bitten.
host-removed-from-table = Der Gastgeber hat dich vom Tisch entfernt. Du kannst allein weiterspielen.

surprise-hidden-from-player = Eine Überraschung ist nur versteckt, nicht verschlüsselt: Das Bild steckt in der Datei.
gift-could-not-made = Das Geschenk konnte nicht erstellt werden: { $cause }.
gift-could-not-made-the = Das Geschenk konnte nicht erstellt werden: Diese Seite ist unvollständig.
the-gift-is-ready = Das Geschenk ist fertig. Verschicke die Datei wie jede andere.
give-as-a-gift = Verschenken
keep-picture-surprise = Bild als Überraschung
nothing-shows-before-end = Es ist erst am Ende zu sehen
smaller-mb-place-full = { $smaller } MB statt { $full } MB, weniger scharf
smaller-fit-e-mail = Kleiner, für eine E-Mail
preview = Vorschau
share = Teilen
save-gift = Speichern
title = Titel
from = Von
message-shown-at-finish = Nachricht, erscheint am Ende
message = Nachricht
message-can-have-longest = Eine Nachricht darf { $longest_message } Zeichen haben, diese hat { $count }.
when-it-is-opened = Beim Öffnen
at-the-finish = Am Ende
copy = Kopieren
qr-code = QR-Code
copied = Kopiert.
browser-would-not-hand = Der Browser wollte das nicht weitergeben. Markiere den Text und kopiere ihn.
your-name = Dein Name
host-opens-jigsaw-chooses = Der Gastgeber öffnet ein Puzzle, wählt „Mehr“, dann „Zusammen spielen“ und schickt dir eine Einladung. Füge sie hier ein.
send-reply-host-keep = Schick diese Antwort dem Gastgeber und lass die Seite offen. Das Puzzle erscheint, sobald er „Verbinden“ drückt.
if-host-pressed-connect = Wenn der Gastgeber „Verbinden“ gedrückt hat und nichts passiert, bring beide Geräte ins selbe Netzwerk und fang von vorn an.
reply = Antwort
start-again = Von vorn
invitation = Einladung
join = Mitmachen
writing-your-reply = Deine Antwort wird erstellt
calling-the-host = Gastgeber wird angefragt
fetching-the-puzzle = Puzzle wird geholt
best-time = Bestzeit { $time }
assisted = Mit Hilfe
playing-again = Neue Runde
best-time-text = Bestzeit { $time }
total-pieces = { $total } Teile
new-puzzle = Neues Puzzle
under-way = Angefangen
finished = Fertig
puzzles = Puzzles
options = Optionen
options-for-title = Optionen für { $title }
no-puzzles-yet = Noch keine Puzzles
those-start-kept-here = Was du anfängst, findest du hier.
puzzle-could-not-exported = Das Puzzle konnte nicht exportiert werden: { $cause }.
rename-puzzle = Puzzle umbenennen
title-deleted = { $title } gelöscht
the-name-will-gone-good = „{ $name }“ wird endgültig gelöscht, zählt aber weiter für deine Rekorde. Ein eigenes Foto bleibt in der Galerie, bis du es dort entfernst.
delete-this-puzzle = Puzzle löschen?
keep = Behalten
rename = Umbenennen
restart = Neustart
start-your-first = Fang dein erstes an
finished-finished = { $finished } fertig
under-way-under-way = { $under_way } angefangen
under-way-under-way-finished = { $under_way } angefangen · { $finished } fertig
could-not-read-cause = Die Daten konnten nicht gelesen werden ({ $cause }).
saved-jigsaw-name-cannot = Das gespeicherte Puzzle „{ $name }“ lässt sich nicht öffnen. { $why } Es bleibt unverändert erhalten.
laying-out-the-pieces = Die Teile werden ausgelegt
the-name-will-taken-apart = „{ $name }“ wird wieder zerlegt. Die Schalen, der Zugverlauf und die bisherige Zeit gehen verloren. Die Bestzeit bleibt.
restart-this-puzzle = Puzzle neu starten?
classic = Klassisch
square = Quadrat
hexagon = Sechseck
wild = Wild
cairo = Kairo
grown = Organisch
cut = Stanzung
photo-could-not-prepared = Das Foto konnte nicht vorbereitet werden: { $cause }.
count-pieces =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
columns-across-rows-down = { $columns } breit, { $rows } hoch
preparing-the-photo = Das Foto wird vorbereitet
relaxed = Entspannt
exact = Genau
rectangle = Rechteck
circle = Kreis
for-a-child = Für ein Kind
few-large-pieces-on = Wenige große Teile auf einem Brett
how-many = Wie viele
pieces = Teile
each-piece-keeps-about = Jedes Teil ist etwa { $piece_pixels } Pixel breit.
rotate-pieces = Teile drehen
off-locks-every-piece = Aus: Alle Teile liegen richtig herum
on-board-pieces-lock = Auf dem Brett rasten Teile am Platz ein
table = Tisch
free-table = Freier Tisch
board = Brett
figure-pieces = Figurenteile
cat-key-sailing-boat = Katze, Schlüssel, Segelboot…
outline = Umriss
knobs = Nasen
knobs-mixed = Mix
knobs-round = Rund
knobs-broad = Breit
knobs-pointed = Spitz
knobs-leaning = Schräg
tile-swap = Kacheltausch
how-near-piece-must = Wie nah ein Teil zum Einrasten sein muss
reach = Einrastweite
about-how-many-from = Wie viele etwa, von 4 bis 10.000
usual-counts = Übliche Teilezahlen
pieces-would-only-about = Die Teile wären nur etwa { $pixels } Pixel breit. Nimm weniger Teile oder ein größeres Bild.
about-percent-these-pieces = Etwa { $percent }{ "\u00A0" }% dieser Teile sähen gleich aus. Für einfarbige Flächen passt „Klassisch“ besser.
export-with-progress = Mit Spielstand exportieren
export-as-fresh-puzzle = Als neues Puzzle exportieren
download-picture = Bild herunterladen
putting-the-picture-together = Das Bild wird zusammengesetzt.
from-name = Von { $name }
card = Grußkarte

score = { $points } / { $total } ({ $whole },{ $tenths }{ "\u00A0" }%)
piece-not-puzzle = Dieses Teil gehört nicht zum Puzzle.
that-tray-is-gone = Diese Schale gibt es nicht mehr.
piece-cannot-lie-like = So kann ein Teil nicht liegen.
pieces-do-not-turn = In diesem Puzzle lassen sich Teile nicht drehen.
that-piece-is-locked = Dieses Teil ist gesperrt. Entsperre es zuerst.
puzzle-can-have-at = Ein Puzzle kann höchstens { $max_trays } Schalen haben.
trays-name-needs-1 = Der Name einer Schale braucht 1 bis { $max_tray_name } Zeichen in einer Zeile.
sorting-needs-one-key = Zum Sortieren braucht jedes Teil ein Merkmal.
puzzle-already-finished = Das Puzzle ist schon fertig.
puzzle-not-finished-yet = Das Puzzle ist noch nicht fertig.
step-no-longer-fits = Dieser Schritt passt nicht mehr zum Tisch.
another-player-built-on = Jemand hat auf diesem Zug aufgebaut, darum bleibt er.
another-player-holding-piece = Jemand anderes hält gerade dieses Teil.
only-host-can-do = Das kann nur der Gastgeber.
table-waits-until-host = Der Tisch wartet, bis der Gastgeber zurück ist.
was-too-many-moves = Das waren zu viele Züge auf einmal. Versuch es noch einmal.
another-tab-changed-puzzle-has = Ein anderer Tab hat dieses Puzzle geändert. Beide bleiben erhalten: Du spielst jetzt eine Kopie.
close-the-message = Nachricht schließen
arrows = Pfeiltasten
select-next-piece-way = Nächstes Teil in dieser Richtung wählen
n-shift-n = N, Umschalt+N
next-or-previous-loose = Nächstes oder voriges loses Teil
keep-piece-selection = Teil in der Auswahl behalten
pick-up-put-down = Aufheben, ablegen, verbinden
move-the-held-piece = Gehaltenes Teil bewegen
shift-arrows = Umschalt+Pfeile
move-strides-or-pan = Große Schritte, oder Ansicht schieben
esc = Esc
put-back-or-select = Zurücklegen oder abwählen
r-shift-r = R, Umschalt+R
turn-on-or-back = Vor- oder zurückdrehen
detach-it = Abtrennen
lock-or-unlock-it = Sperren oder entsperren
fetch-more-colour = Mehr Teile dieser Farbe holen
its-menu = Menü des Teils
keys-1-to-9 = 1 bis 9
put-selection-tray = Auswahl in diese Schale legen
ctrl-a = Strg+A
select-all-loose-pieces = Alle losen Teile wählen
ctrl-z-ctrl-shift = Strg+Z, Strg+Umschalt+Z
undo-redo = Rückgängig, wiederholen
zoom-out-or-fit = Größer, kleiner, alles zeigen
zoom-to-the-selection = Auf Auswahl zoomen
hold-w = W halten
see-the-whole-table = Ganzen Tisch sehen
show-the-overview-map = Übersichtskarte zeigen
take-a-break = Pause machen
show-the-picture = Vorlage zeigen
shift-p = Umschalt+P
move-or-resize-picture = Vorlage verschieben oder skalieren
show-edge-pieces-only = Nur Randteile zeigen
show-the-trays = Schalen zeigen
show-mate-piece = Passendes Teil dazu zeigen
double-click = Doppelklick
turn-a-piece = Teil drehen
right-click-shift-wheel = Rechtsklick, Umschalt+Mausrad
turn-the-carried-piece = Gehaltenes Teil drehen
shift-drag = Umschalt+Ziehen
detach-a-piece = Teil abtrennen
ctrl-click = Strg+Klick
add-to-the-selection = Zur Auswahl hinzufügen
drag-the-table = Auf dem Tisch ziehen
select-with-a-band = Mit einem Rahmen auswählen
wheel-pinch = Mausrad, Spreizen
zoom = Zoomen
two-finger-swipe = Mit zwei Fingern wischen
pan-on-a-trackpad = Ansicht schieben (Trackpad)
space-drag = Leertaste+Ziehen
pan-as-middle-button = Ansicht schieben, wie mittlere Maustaste
drag = Ziehen
move-piece-join = Teil bewegen und verbinden
tap = Tippen
select-a-piece = Teil wählen
double-tap = Doppeltippen
turn-it = Drehen
second-finger = Zweiter Finger
tap-turn-carried-piece = Tippen dreht das gehaltene Teil
long-press = Lange drücken
open-its-menu = Menü: abtrennen, sperren, Schalen
look-around = Umschauen
pinch = Spreizen
zoom-table-or-picture = Tisch oder Vorlage zoomen
swipe = Wischen
scroll-the-tray = In der Schale blättern
jigsaw-table = Puzzletisch. Die Pfeiltasten wählen ein Teil, die Eingabetaste hebt es auf, und ? zeigt alle Tasten.
drag-pieces-out-tray = Zieh Teile aus der Schale. Passen zwei zusammen, rasten sie beim Loslassen ein.
drag-piece-beside-one = Zieh ein Teil neben ein passendes und lass los.
double-tap-piece-turn = Tippe doppelt auf ein Teil, um es zu drehen.
double-click-piece-or = Mit Doppelklick oder R drehst du ein Teil.
pinch-to-zoom = Zoome mit zwei Fingern.
scroll-or-pinch-zoom = Zoome mit dem Mausrad oder zwei Fingern; ? zeigt alle Tasten.
new-tray = Neue Schale
rename-tray = Schale umbenennen
others-will-each-keep = Die anderen behalten je eine Kopie des Puzzles, können aber nicht mehr mit dir spielen.
leave-the-table = Tisch verlassen?
stay = Bleiben
leave = Verlassen
keys = Tasten
gestures = Gesten
paused = Pause
resume = Weiter
put-in-tray = In „{ $tray }“ legen
unlock = Entsperren
the-whole-picture = Das ganze Bild
shrink-the-picture = Vorlage verkleinern
enlarge-the-picture = Vorlage vergrößern
close-the-picture = Vorlage schließen
picture = Vorlage
play-again = Noch mal
replay = Zeitraffer
without-help = Ohne Hilfe
a-new-best-time = Neue Bestzeit
best-with-help = Bestzeit, mit Hilfe
best-time-text-again = Bestzeit
stop-solving = Lösen stoppen
drag-pieces-here-set = Zieh Teile hierher, um sie beiseitezulegen.
only-edge-pieces-show = Nur Randteile sind sichtbar, und hier liegen keine.
open-name = { $name } öffnen
empty = Leer
count-inside =
    { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
count-shown-hidden-hidden = { $count } sichtbar, { $hidden } verborgen
choose-a-tray = Schale wählen
put-down = Abgelegt
picked-up = Aufgehoben. Die Pfeiltasten bewegen es, R dreht es, die Eingabetaste legt es ab.
select-a-piece-first = Wähle zuerst ein Teil.
added-to-the-selection = Zur Auswahl hinzugefügt: insgesamt { $count }.
taken-out-selection = Aus der Auswahl genommen: insgesamt { $count }.
inner-piece = Innenteil
edge-piece = Randteil
corner-piece = Eckteil
kind-locked = { $kind }, gesperrt
kind-loose = { $kind }, lose
kind-in-a-tray = { $kind }, in einer Schale
kind-group-size = { $kind }, in einer Gruppe aus { $size } Teilen
count-selected = { $count } ausgewählt
overview-map = Übersichtskarte
total-pieces-time-help = { $total } Teile in { $time }, mit Hilfe
total-pieces-in-time = { $total } Teile in { $time }
puzzle-was-finished-before = Dieses Puzzle war fertig, bevor Züge aufgezeichnet wurden.
save-video = Video speichern
pause = Pause
play = Spielen
position = Position
replay-arrow-keys-go = Zeitraffer. Die Pfeiltasten spulen vor und zurück.
the-video-was-stopped = Das Video wurde abgebrochen. Bleib bis zum Ende im Zeitraffer.
nothing-to-undo = Nichts rückgängig zu machen
picture-surprise = Das Bild ist eine Überraschung
only-host-can-do-the = Das kann nur der Gastgeber
nothing-to-redo = Nichts zu wiederholen
pieces-do-not-turn-in = In diesem Puzzle lassen sich Teile nicht drehen
the-puzzle-is-finished = Das Puzzle ist fertig
select-a-piece-first-text = Wähle zuerst ein Teil
unlock-it-first = Entsperre es zuerst
put-on-table-first = Leg es zuerst auf den Tisch
these-pieces-all-have = Diese Teile haben alle dieselbe Form
piece-loose-already = Dieses Teil ist schon lose
fits-here = Passt hier. Die Eingabetaste verbindet es.
in-its-place = An seinem Platz
detached-score = Abgetrennt. { $score }
ready-to-join = Bereit zum Verbinden. Klicke auf eins der Teile oder drücke die Eingabetaste.
undo = Rückgängig
redo = Wiederholen
turn = Drehen
turn-the-other-way = Andersherum drehen
detach = Abtrennen
lock = Sperren
full-screen = Vollbild
hide-the-timer = Uhr ausblenden
view = Ansicht
this-spot = Diese Stelle
into-trays-by-colour = Nach Farbe in Schalen
into-trays-by-edge = Nach Rand in Schalen
into-trays-by-shape = Nach Form in Schalen
more-like-this = Ähnliche Teile
open-wide = Weit öffnen
zoom-in = Vergrößern
zoom-out = Verkleinern
fit-all = Alles zeigen
move-picture-by-keys = Vorlage mit Tasten bewegen
edge-pieces-only = Nur Randteile
trays = Schalen
piece = Teil
sort = Ordnen
help = Hilfe
more = Mehr
tray-options = Schalen-Optionen
arrange-in-a-grid = Im Raster auslegen
arrange-by-colour = Nach Farbe auslegen
arrange-by-shape = Nach Form auslegen
scatter-again = Neu verstreuen
clear-the-assembly-area = Legefläche freiräumen
find-stray-pieces = Verirrte Teile finden
show-a-mate = Passendes Teil zeigen
place-one-piece = Ein Teil legen
solve-the-border = Rand lösen
solve-it-all = Alles lösen
put-all-loose-pieces = Alle losen Teile hinein
empty-onto-the-table = Auf den Tisch kippen
remove-tray = Schale entfernen
put-on-the-table = Auf den Tisch legen
share-the-finish = Ergebnis teilen
in = Größer
out = Kleiner
fit = Alles
edges = Rand
mate-marked-ring = Ein passendes Teil ist eingekreist.
placed = Gelegt
arrows-move-picture-shift = Pfeiltasten verschieben die Vorlage, Umschalt+Pfeile ändern die Größe, + und − zoomen. Die Eingabetaste beendet.
all-pieces-show = Alle Teile sichtbar
keys-back-on-table = Die Tasten steuern wieder den Tisch.
turned-clockwise = Nach rechts gedreht
turned-anticlockwise = Nach links gedreht
locked = Gesperrt
unlocked = Entsperrt
undone = Rückgängig gemacht
redone = Wiederholt
colours-could-not-read = Die Farben konnten nicht gelesen werden: { $cause }.
border-complete-already = Der Rand ist schon fertig.
solving-any-key-or = Wird gelöst. Eine Taste, ein Klick oder eine Berührung stoppt das.
there-no-loose-pieces = Auf dem Tisch liegen keine losen Teile.
laid-out-on-table = Auf dem Tisch ausgelegt
they-order-already = Sie liegen schon so.
no-loose-piece-lies = Auf der Legefläche liegt kein loses Teil.
no-piece-hidden-or = Kein Teil ist verdeckt oder weit weg.
found-count-now-selected = { $count } gefunden und ausgewählt.
found-trays-closed-trays = { $in_trays } in geschlossenen Schalen gefunden.
found-count-now-selected-and = { $count } gefunden und ausgewählt, dazu { $in_trays } in geschlossenen Schalen.
joined-score = Verbunden. { $score }
no-loose-piece-near = Kein loses Teil hat eine ähnliche Farbe.
there-no-loose-pieces-are = Es gibt keine losen Teile zum Ordnen.
trays-closed = Schalen geschlossen
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } Teil
       *[other] { $count } Teile
    }
count-put-in-tray = { $count } in „{ $tray }“ gelegt
on-table-already = Es liegt schon auf dem Tisch.
the-tray-is-empty = Die Schale ist leer.
you-did-it = Du hast es geschafft!
finished-in-time = Geschafft in { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Leicht
normal = Normal
hard = Schwer
grid-2-12-rows = ein Raster hat 2 bis 12 Reihen und Spalten, nicht { $rows } × { $columns }
every-star = Alle Sterne. Frohe Weihnachten!
level-level-normal-unlocked = Level { $level } und „Normal“ sind jetzt frei
last-scene-normal-unlocked = Das letzte Bild! „Normal“ ist jetzt frei
hard-is-unlocked = „Schwer“ ist jetzt frei
new-best-fewest = Rekord · { $fewest }
no-hints = Ohne Tipps
challenge-met = Aufgabe erfüllt
challenge-not-met = Aufgabe nicht erfüllt
streak-streak-longest-longest = Serie { $streak }, längste { $longest }
streak-streak = Serie { $streak }
flawless = Fehlerfrei!
well-done = Gut gemacht!
solved-with-help = Mit Hilfe gelöst
complete = Geschafft
level-level-complete-difficulty = Level { $level } geschafft · { $difficulty }
download = Download
i-solved-christmas-puzzle = Ich habe dieses Weihnachtspuzzle gelöst!
won-with-hints = Mit Tipps gewonnen
best-time-moves-fewest =
    Rekord { $time } · { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, Minimum { $fewest }
begun-without-a-challenge = Ohne Aufgabe begonnen
resume-progress = Weiter: { $progress }
complete-difficulty-to-unlock = Schaffe zuerst „{ $difficulty }“
win-it-for-stars =
    Bringt { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
count-tiles = { $count } Kacheln
christmas-puzzle-from-piecebox = Ein Weihnachtspuzzle aus Piecebox
level-level-stars =
    Level { $level } · { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
difficulties = Schwierigkeitsstufen
total-stars-all-stars = { $total_stars } von { $all_stars } Sternen
stars-streak-streak = { $stars } · Serie { $streak }
locked-text = gesperrt
stars-under-way =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }, angefangen
new = neu
level-level-title-challenge = Level { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Level { $level }, { $title }, { $state }
complete-previous-level-unlock = Schaffe zuerst das vorige Level
own-picture = Eigenes Bild
play-photo-own = Mit einem eigenen Foto spielen
levels = Level
stars-all-stars-stars = { $stars } von { $all_stars } Sternen
another-tab-ended = ein anderer Tab hat es beendet
its-picture-is-missing = das Bild dazu fehlt
board-cannot-opened = Das Brett lässt sich nicht öffnen: { $cause }.
laying-out-the-tiles = Die Kacheln werden ausgelegt
the-name-has-progress = Stand bei „{ $name }“: { $progress }. Das Brett und die Kopie seines Bildes im Spiel werden endgültig gelöscht.
delete-this-board = Brett löschen?
resume-name-lines = Weiter mit { $name }, { $lines }
delete-name = { $name } löschen
level-level-difficulty = Level { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } Kacheln
peek = Spicken
see-the-finished-picture = Das fertige Bild ansehen
hint-left = Tipp · { $left }
hint-left-left = Tipp, noch { $left }
no-hints-left = Keine Tipps mehr. In den Einstellungen kannst du das Limit aufheben.
put-one-tile-place = Legt eine Kachel an ihren Platz
put-one-tile-place-in = Legt eine Kachel an ihren Platz. Mit Tipps gilt die Aufgabe nicht als erfüllt.
press-picture-go-back = Drück aufs Bild, um zurückzugehen.
now-choose-tile-should = Wähle jetzt die Kachel, mit der sie den Platz tauschen soll.
now-choose-another = Wähle jetzt eine zweite.
tap-two-tiles-swap = Tippe zum Tauschen zwei Kacheln an oder zieh eine auf die andere.
tap-two-tiles-swap-to = Zum Tauschen zwei antippen.
click-two-tiles-swap = Klicke zum Tauschen zwei Kacheln an oder zieh eine auf die andere.
click-two-tiles-swap-to = Zum Tauschen zwei anklicken.
swap-two-tiles = Zwei Kacheln tauschen
swap-tile-another = Kachel mit einer anderen tauschen
pick-tile-or-swap = Kachel wählen oder mit ihr tauschen
peek-at-the-picture = Kurz aufs Bild schauen
share-the-board = Brett teilen
deselect-or-leave = Abwählen oder verlassen
shuffle-again = Neu mischen
your-board-is-kept = Dein Brett bleibt erhalten. Wähle dieses Level und diese Stufe wieder, um weiterzuspielen.
your-board-is-kept-you = Dein Brett bleibt erhalten. Du findest es über den Leveln.
exit-level = Level verlassen?
exit = Verlassen
board-given-up-which = Du gibst dieses Brett auf, damit endet deine Serie. Deine Sterne bleiben.
board-given-up-picture = Du gibst dieses Brett auf, und das Bild wird neu gemischt.
shuffle-again-text = Neu mischen?
shuffle = Mischen
time-is-up = Die Zeit ist um
can-finish-board-without = Du kannst dieses Brett ohne die Aufgabe beenden oder sie neu gemischt noch einmal versuchen. Beides kostet keinen Stern.
try-again = Neuer Versuch
row-row-column-column = Reihe { $row }, Spalte { $column }
selected-cell = Ausgewählt: { $cell }.
nothing-selected = Nichts ausgewählt.
tile-at-cell-place = Kachel in { $cell }, liegt richtig.
tile-at-cell-out = Kachel in { $cell }, liegt falsch.
picture-complete-in-moves =
    Bild in { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    } geschafft.
hint-text = Tipp.
hint-hints-left-left = Tipp, noch { $hints_left }.
swapped-from-with-to = { $from } mit { $to } getauscht. { $progress }.
moves-left = Züge übrig
of-limit = von { $limit }
moves = Züge
time-left = Restzeit
time = Zeit
of-count = von { $count }
in-place = Richtig
board-caught-up-save = Das Brett ist jetzt auf dem gespeicherten Stand.
board-was-won-or = Dieses Brett wurde in einem anderen Tab gewonnen oder gelöscht.
shuffled = Gemischt.
title-shuffled = { $title }, gemischt
can-mend-picture = Bekommst du dieses Bild wieder hin?
the-tiles = Die Kacheln.
the-finished-picture = Das fertige Bild.
tiles-arrow-keys-move = Kacheln. Die Pfeiltasten bewegen den Cursor, die Eingabetaste wählt eine Kachel oder tauscht zwei.
so-plain-all-tiles = es ist so eintönig, dass alle Kacheln gleich aussehen. Wähle ein anderes Bild
tiles-would-only-about = Die Kacheln wären hier nur etwa { $pixels } Pixel hoch. Nimm weniger Reihen oder schneide das Bild zu.
tiles-would-only-about-be = Die Kacheln wären hier nur etwa { $pixels } Pixel breit. Nimm weniger Spalten oder schneide das Bild zu.
the-name-cannot-be-shuffled = „{ $name }“ lässt sich nicht mischen: { $cause }.
swap-them-into-place = Tausche, bis alles passt
picture-cut-into-rectangles = Das Bild wird in Rechtecke zerschnitten und gemischt. Tausche immer zwei, bis es wieder ganz ist.
rows = Zeilen
columns = Spalten
the-name-least-to-most = { $name }, { $least } bis { $most }
have-board-on-name = Du hast schon ein Brett mit „{ $name }“: { $progress }.
replace-your-board = Dein Brett ersetzen?
keep-both = Beide behalten
keep-it = Behalten
start-no-new-board = Kein neues Brett anfangen
replace = Ersetzen
placed-count-tiles-place = { $placed } von { $count } Kacheln richtig
par-moves = Ziel { $moves }
fewest-moves = Minimum { $moves }
challenge-left-left = { $challenge }, noch { $left }

moves-after-number =
    { $count ->
        [one] Zug
       *[other] Züge
    }
no-move-possible-level = In diesem Level ist kein Zug möglich.
level-needs-more-moves = Dieses Level braucht mehr Züge, als sein Limit erlaubt. Probiere „Entspannt“ in den Einstellungen.
no-move-is-left = Kein Zug ist mehr möglich. Mach einen rückgängig oder starte neu.
position-cannot-won = So kannst du nicht mehr gewinnen. Mach Züge rückgängig oder starte neu.
too-few-moves-left = Die Züge reichen nicht mehr zum Sieg. Mach welche rückgängig oder starte neu.
take-back-a-move = Einen Zug zurücknehmen
hint = Tipp
look = Gucken
look-behind = Dahinter gucken
carry-item-gap = Objekt in eine Lücke stellen
tap-tap = Tippen, tippen
lift-item-then-choose = Objekt nehmen, dann Lücke wählen
move-the-cursor = Cursor bewegen
lift-or-put-down = Nehmen oder abstellen
look-behind-row-at = Dahinter gucken, Reihe für Reihe
put-back-or-pause = Zurückstellen oder Pause
moves-will-taken-back =
    { $moves ->
        [one] { $moves } Zug wird
       *[other] Deine { $moves } Züge werden
    } zurückgenommen.
restart-level = Level neu starten?
keep-playing = Weiterspielen
return-to-the-editor = Zurück zum Editor
edit-a-copy = Kopie bearbeiten
all-levels = Alle Level
free-match = Gratis-Trio!
streak-in-a-row = { $streak } in Folge!
free-match-streak-row = Gratis-Trio! { $streak } in Folge
put-three-alike-on = Stell drei Gleiche in ein Regal, dann verschwinden sie. Zieh ein Objekt, oder tippe darauf und dann auf eine Lücke.
the-item-ribbon-cannot-moved = Ein Objekt mit Schleife lässt sich nicht bewegen. Bring die beiden anderen zu ihm.
shelf-sign-takes-only = In ein Regal mit Schild darf nur dieses Objekt. Herausnehmen darfst du alles.
lock-counts-down-every = Ein Schloss zählt bei jedem Trio herunter, egal in welchem Regal, und öffnet sich bei null.
grey-items-wait-behind = Graue Objekte warten hinten. Leere die ganze vordere Reihe eines Regals, dann rücken sie nach.
single-slot-never-makes = Ein Einzelplatz ergibt nie ein Trio. Hier kannst du ein Objekt parken.
cars-go-round-round = Die Wagen fahren immer im Kreis. Halte ein Objekt und warte auf den richtigen.
moving-shelf-works-like = Ein fahrendes Regal ist wie jedes andere. Warten kostet keine Züge.
bonus-shelves-drop-from = Bonusregale fallen von oben herein. Eins, das glitzert, verschwindet mit seinem letzten Trio.
shelf-sparkles-vanishes-last = Ein glitzerndes Regal verschwindet mit seinem letzten Trio, und der Stapel darüber rutscht nach.
fewer-moves-earn-more = Weniger Züge bringen mehr Sterne. „Rückgängig“ gibt dir einen Zug zurück, sooft du willst.
dashes-on-shelf-count = Die Striche am Regal zählen seine verdeckten Reihen. „Gucken“ zeigt sie dir, eine nach der anderen.
looking-behind = Blick dahinter: { $depth } von { $deepest }. Tippe auf ein Regal, um zurückzukehren.
moves-moves-limit-three = Züge: { $moves } von { $limit }. Drei Sterne bis { $three }, zwei bis { $two }, einer bis { $one }.
moves-moves-three-stars = Züge: { $moves }. Drei Sterne bis { $three }, zwei bis { $two }, einer bis { $one }.
game-shelf-sort-cannot = Diese Partie „Regale sortieren“ lässt sich nicht öffnen: { $cause }.
game-was-played-on = Diese Partie wurde woanders weitergespielt und geht bei diesem Stand weiter.
game-was-ended-another = Diese Partie wurde in einem anderen Tab beendet.
restarted = Neu gestartet.
content-shelf-shelf-slot = { $content }, Regal { $shelf }, Platz { $slot }
in-front-of-item = dahinter: { $item }
takes-only-item = nimmt nur: { $item }
locked-matches-open-more =
    noch für { $matches_to_open ->
        [one] { $matches_to_open } Trio
       *[other] { $matches_to_open } Trios
    } gesperrt
the-item-to-shelf-shelf = { $item } in Regal { $shelf }.
the-item-matched = Trio: { $item }.
new-row-on-shelf = Neue Reihe in Regal { $shelf }.
shelf-shelf-unlocked = Regal { $shelf } ist offen.
shelf-shelf-is-gone = Regal { $shelf } ist weg.
move-moves = Zug { $moves }.
hint-move-slot-shelf = Tipp: { $slot }. Stell das in Regal { $shelf }.
that-shelf-is-locked = Dieses Regal ist gesperrt. Fehlende Trios: { $matches }.
that-slot-is-taken = Dieser Platz ist besetzt.
the-item-tied-down = Dieses Objekt ist festgebunden. Bring zwei gleiche zu ihm.
shelf-takes-only-item = In dieses Regal darf nur das Objekt auf dem Schild.
that-slot-is-empty = Dieser Platz ist leer.
no-win-was-found-in = So schnell war keine Lösung zu finden, dieser Zug ist also geraten.
best-win-found-takes =
    Die beste gefundene Lösung braucht noch { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    } und liegt damit über dem Limit. „Rückgängig“ kann helfen.
one-these-shelves-out = Eins dieser Regale ist gerade nicht zu sehen. Es kommt gleich.
back-at-the-front = Wieder vorn.
holding-slot = In der Hand: { $slot }.
put-back = Zurückgestellt.
undone-moves-made =
    Rückgängig gemacht. Bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
shelves-arrow-keys-move = Regale. Die Pfeiltasten bewegen den Cursor, die Leertaste nimmt und stellt ab.
nothing-to-sort = Nichts zu sortieren
level-no-items = Dieses Level hat keine Objekte.
this-level-clears-itself = Dieses Level löst sich von selbst.
out-of-moves = Keine Züge mehr
items-left =
    Noch { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    }. „Weiterspielen“ hebt das Limit auf.
out-of-time = Die Zeit ist um
items-left-play =
    Noch { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    }. „Weiterspielen“ hält die Uhr an.
first-without-hints = Erstmals ohne Tipps
new-best = Neuer Rekord
best-moves-text = Rekord { $moves }
made = gebraucht
cleared-with-hints = Mit Tipps geschafft
cleared = Geschafft
cleared-text = Geschafft!
well-sorted = Gut sortiert!
perfect = Perfekt!
for-three-stars = für drei Sterne
retry = Noch mal
next-world = Nächste Welt
next-level = Nächstes Level
another-level = Noch ein Level
solution = Lösung
best-solution = Beste Lösung
play-on-no-limit = Weiterspielen, ohne Limit
play-on = Weiterspielen
play-on-untimed = Weiterspielen, ohne Uhr
earlier = Voriger
earlier-move = Voriger Zug
later-move = Nächster Zug
later-step = Nächster
my-slip = Mein Patzer
made-red-move-here = Hier hast du den roten Zug gemacht. „Abspielen“ zeigt einen Weg zu drei Sternen.
game-lost-third-star = Den dritten Stern hast du bei Zug { $after } verloren.
game-earned-all-three = Du hast alle drei Sterne geholt.
looking-best-solution = Die beste Lösung wird gesucht…
looking-through-your-game = Deine Partie wird durchgesehen…
no-single-move-game = Keiner deiner Züge hat für sich allein nachweislich einen Stern gekostet.
this-level-has-changed = Dieses Level hat sich geändert. Deine frühere Partie findest du unter „Meine Level“.

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = die Schwellen sinken von { $from } auf { $to }
list-them-from-fewest = Ordne sie von den wenigsten Zügen (drei Sterne) zu den meisten
id-text-already-used = die ID { $text } gehört schon zu { $other }
give-each-shelf-id = Gib jedem Regal eine eigene ID
shelf-cannot-have-slots = ein Regal kann nicht { $slots } Plätze haben
use-3-or-1 = Nimm 3 oder 1
shelf-cannot-have-rows = ein Regal kann nicht { $rows } Reihen haben
use-1-limit-max = Nimm 1 bis höchstens { $max_rows }
use-number-from-least = Nimm eine Zahl von { $least } bis { $largest_number }
value-out-range = { $value } liegt außerhalb des Bereichs
use-slot-0-only = Nimm Platz 0, den einzigen
use-slot-0-1 = Nimm Platz 0, 1 oder 2
slot-slot-out-range = Platz { $slot } liegt außerhalb des Bereichs
use-row-from-0 = Nimm eine Reihe von 0 bis { $last } oder erhöhe max_rows_per_slot
use-row-from-0-a = Nimm eine Reihe von 0 bis { $last }
row-row-out-range = Reihe { $row } liegt außerhalb des Bereichs
row-row-slot-slot = Reihe { $row }, Platz { $slot } ist schon durch initial_items[{ $first }] belegt
move-one-them-free = Stell eins davon auf einen freien Platz
count-item-count-which = { $item } kommt { $count }-mal vor, und das ist nicht durch 3 teilbar
write-meant-if-what = Schreibe "{ $meant }", falls du das gemeint hast
add-lacking-or-remove = Füge { $lacking } hinzu oder entferne { $spare }
there-no-items-so = es gibt keine Objekte, das Level ist also schon vor dem ersten Zug gewonnen
put-three-item-on = Stell drei gleiche Objekte in die Regale
lock-can-never-open =
    dieses Schloss geht nie auf: Es braucht { $needed ->
        [one] { $needed } Trio
       *[other] { $needed } Trios
    }, und die erreichbaren Objekte ergeben { $triples }
lower-number-or-move = Senke die Zahl oder hol Objekte aus gesperrten Regalen
drawn-art-use-one = Eine eigene Grafik haben: { $names }
drawn-art-use-item = Für eine eigene Grafik nimm ein Objekt aus dem Schema
world-name-unknown-so = die Welt { $name } ist unbekannt und bekommt eine Ersatzgrafik
image-name-unknown-so = das Bild { $name } ist unbekannt und bekommt eine Ersatzgrafik
the-item-name-unknown-so = das Objekt { $name } ist unbekannt und bekommt eine Ersatzgrafik
shelf-can-overlap-other = dieses Regal kann sich mit { $other } überschneiden
move-them-or-their = Rücke die Regale oder ihre Bahnen auseinander
found-wrong-type-value = { $found } ist hier die falsche Art von Wert
required-field-missing = dieses Pflichtfeld fehlt
required-field-empty-so = dieses Pflichtfeld ist leer, sein Wert fehlt also
write-wanted = Schreibe { $wanted }
rename-text-to-name = Benenne { $text } in "{ $name }" um
add-name-with-wanted = Ergänze "{ $name }" und schreibe als Wert { $wanted }
field-name-unknown-ignored = das Feld { $name } ist unbekannt und wird ignoriert
rename-meant-if-what = Benenne es in "{ $meant }" um, falls du das gemeint hast
the-text-text = der Text { $text }
a-list = eine Liste
an-object = ein JSON-Objekt
true-or-false-without = true oder false, ohne Anführungszeichen
the-name-double-quotes = einen Namen in doppelten Anführungszeichen
a-list-in = eine Liste in [ ]
an-object-in = ein JSON-Objekt in { "{" } { "}" }
whole-number-without-quotes = eine ganze Zahl, ohne Anführungszeichen
whole-number-from-0 = eine ganze Zahl von 0 bis 4 Milliarden, ohne Anführungszeichen
a-number-without-quotes = eine Zahl, ohne Anführungszeichen
found-not-one-choices = { $found } steht nicht zur Wahl
first-or-second = { $first } oder { $second }
likewise-count-more-places =
    Ebenso an { $count ->
        [one] { $count } weiteren Stelle
       *[other] { $count } weiteren Stellen
    }: { $places }; …
likewise-count-more-places-in =
    Ebenso an { $count ->
        [one] { $count } weiteren Stelle
       *[other] { $count } weiteren Stellen
    }: { $places }.
file-larger-than-limit = die Datei ist größer als die erlaubten 2 MB
make-the-level-smaller = Verkleinere das Level
level-count-shelves-limit = das Level hat { $count } Regale, erlaubt sind { $limit }
level-count-items-limit = das Level hat { $count } Objekte, erlaubt sind { $limit }
remove-at-least-count = Entferne mindestens { $count }
start-length-characters-limit = { $start } hat { $length } Zeichen, erlaubt sind { $max_text }
shorten-it = Kürze den Text
not-a-level = kein Level
there-are-count-thresholds =
    es gibt { $count ->
        [one] { $count } Schwelle
       *[other] { $count } Schwellen
    }
list-moves-three-two = Gib die Züge für drei, zwei und einen Stern an, danach auf Wunsch das Zuglimit
sign-shows-item-which = das Schild zeigt { $item }, doch dieses Objekt kommt im Level nicht vor
the-name-item-level-or = Nenne ein Objekt aus dem Level, sonst darf nichts in dieses Regal
two-different-items-tied = in einer Reihe sind zwei verschiedene Objekte festgebunden
tied-item-single-slot = ein festgebundenes Objekt auf einem Einzelplatz ergibt nie ein Trio
sign-keeps-tied-items = das Schild lässt keine gleichen Objekte zu diesem festgebundenen
the-item-tied-more-rows = dieses Objekt ist in mehr Reihen festgebunden, als es Trios davon gibt
untie-it = Binde es los
the-file-is-empty-text = die Datei ist leer
choose-levels-json-file = Wähle die JSON-Datei eines Levels
close-every-bracket-quote = Schließe alle Klammern und Anführungszeichen oder hol dir die ganze Datei noch einmal
file-cut-short-the = die Datei ist unvollständig
use-straight-double-quotes = Nimm gerade doppelte Anführungszeichen (")
close-quote-on-line = Schließe das Anführungszeichen in dieser Zeile
put-fields-name-double = Setze den Feldnamen in doppelte Anführungszeichen
add-comma-or-bracket = Ergänze davor das fehlende Komma oder die fehlende Klammer
keep-one-level-file = Schreibe nur ein Level in die Datei und nichts dahinter
write-text-double-quotes = Schreibe Text in doppelte Anführungszeichen, Zahlen wie 1.5 und true oder false klein
not-valid-json-reason = das ist kein gültiges JSON ({ $reason })
field-name-given-twice = das Feld { $name } kommt zweimal vor, das letzte zählt
remove-one-of-them = Entferne eins davon
line-line-column-column = Zeile { $line }, Spalte { $column }

shelf-shelf = Regal { $shelf }. { $slot }.
shelves-arrow-keys-choose = Regale. Die Pfeiltasten wählen einen Platz, die Leertaste füllt ihn, Umschalt und Pfeiltasten verschieben sein Regal.
shelf-shelf-at-x = Regal { $shelf } bei { $x }, { $y }.
level-can-hold-at = Ein Level fasst höchstens { $max_shelves } Regale und { $max_items } Objekte.
level-was-changed-another = Dieses Level wurde in einem anderen Tab geändert. „Rückgängig“ holt deine Fassung zurück.
level-was-changed-another-this = Dieses Level wurde in einem anderen Tab geändert, darum bleibt deine Fassung als Kopie erhalten.
exported-errors-so-file =
    Mit { $errors ->
        [one] { $errors } Fehler
       *[other] { $errors } Fehlern
    } exportiert, die Datei ist also noch nicht spielbar: { $cause }.
exported-but-level-no = Exportiert, aber das Level hat noch keine Objekte.
exported-but-stars-not = Exportiert, aber die Sterne sind für diesen Aufbau nicht festgelegt. „Lösen“ legt sie fest.
nearer-row = Reihe davor
deeper-row = Reihe dahinter
front-row = Vorne
row-row = Reihe { $row }
choose-item-below-first = Wähle zuerst unten ein Objekt
ribbon-ties-item-down = Schleife: bindet ein Objekt fest
sign-shelf-takes-only = Schild: Ins Regal darf nur dieses Objekt
palette = Palette
the-item-to-place = Objekt zum Einräumen
eraser = Radierer
level-settings = Level-Einstellungen
name = Name
number = Nummer
world = Welt
moves-for-three-stars = Züge für drei Sterne
moves-for-two-stars = Züge für zwei Sterne
moves-for-one-star = Züge für einen Stern
seconds-in-timed-play = Sekunden bei „Auf Zeit“
items = Objekte
shelf = Regal
level = Level
problems = Probleme
panel = Bereich
no-problems = Keine Probleme. „Lösen“ beweist, dass es zu gewinnen ist.
shelf-shelf-text = Regal { $shelf }
problems-like-those-above =
    { $problems ->
        [one] { $problems } weiteres Problem
       *[other] { $problems } weitere Probleme
    } wie oben
mend-some-see-next = Behebe einige, um die nächsten zu sehen
shelf-number = Regal { $number }
stars-not-set-layout = die Sterne sind für diesen Aufbau nicht festgelegt
three-stars-ask-moves =
    drei Sterne verlangen { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, ein Sieg braucht aber mindestens { $least }
solve-sets-the-stars = „Lösen“ legt die Sterne fest
choose-an-item-first = Wähle zuerst ein Objekt.
empty-text = leer
slot-slot = Platz { $slot }: { $name }
tied-down = festgebunden
takes-only-name = nimmt nur: { $name }
add-shelf-set-up = Füge ein Regal hinzu, um es hier einzurichten.
id-in-the-file = ID in der Datei
remove-items =
    { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    } entfernen?
smaller-shelf-no-room = Im kleineren Regal ist kein Platz für: { $name }.
and-others-more = und { $others } mehr
three-slots = Drei Plätze
single-slot = Einzelplatz
slots = Plätze
bamboo = Bambus
steel = Stahl
timber = Holz
painted = Lack
stone = Stein
style = Stil
shelf-rows = Reihen
shelf-locked = Verschlossen
opens-after-some-matches = Öffnet nach einigen Trios
matches-to-open = Nötige Trios
items-fade-in = Objekte erscheinen
lock-fades-out = Schloss verblasst
opening = Beim Öffnen
stands-still = Steht still
patrol = Pendelt
train = Bahn
movement = Bewegung
left = Links
right = Rechts
up = Hoch
down = Runter
direction = Richtung
speed = Tempo
distance = Strecke
falls-in = Fällt herein
drops-into-place-at = Fällt beim Start an seinen Platz
falls-from-y = Fällt ab Y
vanishes = Verschwindet
with-its-last-match = Beim letzten Trio; Stapel rutscht nach
fall-speed = Falltempo
add-shelf = Neues Regal
duplicate-shelf = Regal duplizieren
remove-shelf = Regal entfernen
shelf-number-is-chosen = Regal { $number } ist gewählt.
shelf-shelf-removed = Regal { $shelf } entfernt.
shelf-shelf-removed-items =
    Regal { $shelf } mit { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekten
    } entfernt. „Rückgängig“ holt es zurück.
stopped-stars-unchanged = Gestoppt. Die Sterne bleiben unverändert.
stars-are-set = Die Sterne sind festgelegt.
three-stars-stay-at =
    Drei Sterne bleiben bei { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
optimal-moves =
    Optimal: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
best-known =
    Bester Fund: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
stopped-at-moves =
    Gestoppt bei { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }.
level-cannot-won = Dieses Level ist nicht zu gewinnen.
no-win-was-found = Keine Lösung gefunden.
stopped = Gestoppt.
best-known-moves =
    Bester Fund: { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }, Untergrenze { $least }.
free-some-slots = Mach einige Plätze frei.
try-more-free-slots = Versuch es mit mehr freien Plätzen.
stopped-before-any-win = Gestoppt, bevor eine Lösung gefunden war.
solving-moves-so-far =
    Wird gelöst… bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }.
solving = Wird gelöst…
choose-item-then-slots = Wähle ein Objekt und dann die Plätze dafür.
choose-item-then-slots-an = Wähle ein Objekt, dann Plätze.
faults-see-problems = { $faults }. Siehe „Probleme“.
items-no-problems =
    { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    }, keine Probleme.
status-text = Status: { $text }
click = Klick
choose-shelf-or-fill = Regal wählen oder Platz füllen
move-shelf-or-view = Regal oder Ansicht verschieben
choose-a-slot = Platz wählen
fill-or-empty-slot = Platz füllen oder leeren
move-the-shelf = Regal verschieben
and = { "[" } und ]
nearer-or-deeper-row = Reihe davor oder dahinter
and-text = + und −
add-a-shelf = Regal hinzufügen
duplicate-the-shelf = Regal duplizieren
remove-the-shelf = Regal entfernen
solve = Lösen
test = Testen
ctrl-z = Strg+Z
ctrl-shift-z = Strg+Umschalt+Z
back = Zurück
kept-in-my-levels = Liegt in „Meine Level“
level-editor = Level-Editor
controls = Steuerung
undone-text = Rückgängig gemacht.
redone-text = Wiederholt.
set-stars-from-shortest = Sterne nach der kürzesten Lösung festlegen
place-some-items-first = Räume zuerst Objekte ein
mend-the-errors-first = Behebe zuerst die Fehler

action-on-level = { $action }: { $name }
resort = Urlaub
supermarket = Supermarkt
farm = Bauernhof
toy-shop = Spielzeug
tower = Turm
the-name-cannot-be-played = „{ $name }“ ist nicht spielbar. Das Level hat { $errors } Fehler:
open-in-editor = Im Editor öffnen
world-levels = Level der Welt { $world }
nothing-here-yet = Noch ist hier nichts. Hier findest du Level, die du baust, und angefangene Partien aus Zufallsleveln und Dateien.
my-levels = Meine Level
new-random-level = Neues Zufallslevel
editor = Editor
build-a-new-level = Neues Level bauen
open-a-level-file = Leveldatei öffnen
daily-level-cleared = Tageslevel, geschafft
the-name-will-gone-good-be = „{ $name }“ wird endgültig gelöscht.
delete-level = Level löschen?
level-deleted = Level gelöscht.
mend-its-errors-first = Behebe zuerst die Fehler
edit = Bearbeiten
best-moves-with-hints = Rekord { $moves } mit Tipps
best-moves = Rekord { $moves }
level-number = Level { $number }
title-locked = { $title }, gesperrt
under-way-text = angefangen
clear-level-number-first = Schaffe zuerst Level { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }, Rekord { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
with-hints = mit Tipps
stars-with-hints =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    } mit Tipps
source-items-left =
    { $source } · noch { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    }
title-moves-will-gone =
    Die Partie „{ $title }“ mit { $moves ->
        [one] { $moves } Zug
       *[other] deinen { $moves } Zügen
    } wird endgültig gelöscht.
discard = Verwerfen
discard-game = Partie verwerfen?
game-discarded = Partie verworfen.
resume-title-detail = Weiter mit { $title }, { $detail }
detail-moves-made =
    { $detail } · bisher { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
discard-title-detail = Verwerfen: { $title }, { $detail }
editing-name = Im Editor: { $name }
shelf-sort-title =
    Regale sortieren: { $title }, noch { $items ->
        [one] { $items } Objekt
       *[other] { $items } Objekte
    }
levels-levels = { $levels } Level
cleared-of-levels-stars =
    { $cleared } von { $levels } · { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
warning-cause = Warnung: { $cause }.
warning-cause-editor-lists = Warnung: { $cause }. Der Editor zeigt noch { $more } weitere.
test-play = Testspiel
made-for-you = Für dich gemacht
from-a-file = Aus einer Datei
earlier-game = Frühere Partie
gentle = Sanft
medium = Mittel
expert = Profi
difficulty = Schwierigkeit
no-level-could-made = Es konnte kein Level erstellt werden.
stocking-the-shelves = Die Regale werden eingeräumt

figure-cat = Katze
figure-key = Schlüssel
figure-sailing-boat = Segelboot
figure-star = Stern
figure-heart = Herz
figure-fish = Fisch
figure-butterfly = Schmetterling
figure-rabbit = Hase
figure-duck = Ente
figure-elephant = Elefant
figure-fir-tree = Tanne
figure-house = Haus
figure-crescent-moon = Mondsichel
figure-umbrella = Regenschirm
figure-apple = Apfel
figure-mushroom = Pilz
figure-crown = Krone
figure-anchor = Anker
figure-bell = Glocke
figure-aeroplane = Flugzeug
figure-car = Auto
figure-rocket = Rakete
figure-teapot = Teekanne
figure-bone = Knochen
figure-guitar = Gitarre
figure-musical-note = Musiknote
figure-hand = Hand
figure-turtle = Schildkröte
figure-snail = Schnecke
figure-giraffe = Giraffe
figure-whale = Wal
figure-dinosaur = Dinosaurier
figure-hammer = Hammer
figure-tulip = Tulpe
figure-lightning = Blitz
figure-bat = Fledermaus

file-fault = „{ $name }“: { $fault }
quoted = „{ $name }“
unreadable-saves =
    { $count ->
        [one] Ein Spielstand ist beschädigt oder stammt aus einer neueren Version. Er bleibt unverändert erhalten.
       *[other] { $count } Spielstände sind beschädigt oder stammen aus einer neueren Version. Sie bleiben unverändert erhalten.
    }
file-could-not-read = Die Datei konnte nicht gelesen werden: { $cause }.
why-nothing-was-changed = { $why } Es wurde nichts geändert.
file-damaged-or-too = Die Datei ist beschädigt oder zu groß: Ein Datensatz hat angeblich { $largest_record }. Es wurde nichts geändert.
one-record = einen Datensatz
backup-file-name = Piecebox-Sicherung
backup-could-not-made = Die Sicherung konnte nicht erstellt werden: { $cause }.
backing-up = Sicherung läuft
stop = Stopp
the-backup-was-stopped = Die Sicherung wurde abgebrochen.
look-file-name-among = Du findest „{ $file_name }“ in deinen Downloads.
backup-lacks-count-jigsaws =
    In der Sicherung { $count ->
        [one] fehlt eins deiner Puzzles, das
       *[other] fehlen { $count } deiner Puzzles, die
    } der Speicher nicht vollständig geliefert hat.
backup-lacks-count-games =
    In der Sicherung { $count ->
        [one] fehlt eins deiner Spiele, das
       *[other] fehlen { $count } deiner Spiele, die
    } der Speicher nicht vollständig geliefert hat.
piecebox-stopped-while-opening = Piecebox ist beim Öffnen deines letzten Spiels stehen geblieben. Der Spielstand ist unverändert.
not-now = Nicht jetzt
restore = Einspielen
back-up = Sichern
browser-may-erase-saves = Dieser Browser kann deine Spielstände löschen, wenn er Platz braucht.
safari-may-erase-saves = Safari kann deine Spielstände nach sieben Tagen ohne Besuch löschen.
played-in-safari = In Safari gespielt? Dort sichern, hier einspielen.
the-name-could-not-made = „{ $name }“ konnte nicht erstellt werden: { $cause }.
another-file-was-opened = eine andere Datei wurde geöffnet
both-pictures-gallery = Beide Bilder sind in der Galerie.
all-count-pictures-gallery = Alle { $count } Bilder sind in der Galerie.
opening-the-photo = Foto wird geöffnet
opening-photos-more-go = Fotos werden geöffnet, noch { $more }
cancel = Abbrechen
you-stopped-it = du hast abgebrochen
restoring-the-backup = Sicherung wird eingespielt
opening-name = { $name } wird geöffnet
the-file-is-empty = Die Datei ist leer. Lade sie noch einmal herunter oder kopiere sie neu.
file-not-picture-nor = Die Datei ist weder ein Bild noch ein Puzzle, ein Level oder eine Sicherung.
a-picture = ein Bild
a-level = ein Level
a-gift = ein Geschenk
file-too-large = Die Datei ist zu groß: { $limit }.
why-ask-gift-again = { $why } Lass dir das Geschenk noch einmal schicken.
not-saving = Es wird nicht gespeichert: { $cause }. Spiel weiter und exportiere, um deinen Spielstand zu behalten.
dismiss = Ausblenden
new-version-ready = Eine neue Version ist da. Deine Spielstände bleiben erhalten.
later = Später
update = Update
and-more-more = …und { $more } mehr.
export = Export
saved-list-settings-cannot = Die gespeicherten Einstellungen lassen sich nicht lesen. { $why } Sie wurden gesondert aufbewahrt.
percent-done = { $percent }{ "\u00A0" }% erledigt. Lass diese Seite offen.
another-tab-changed-level = Ein anderer Tab hat dieses Level geändert. Beide bleiben unter „Meine Level“ erhalten.
another-tab-changed-game = Ein anderer Tab hat dieses Spiel geändert. Beide bleiben erhalten.
another-tab-changed-puzzle = Ein anderer Tab hat dieses Puzzle geändert. Beide bleiben erhalten: Deins heißt „{ $name }“.
backup-could-not-saved = Die Sicherung konnte hier nicht gespeichert werden: { $cause }. Du kannst damit spielen, bis diese Seite geschlossen wird, heb die Datei also auf. { $faults }
backup-restored-beside-what = Die Sicherung ist eingespielt, zusätzlich zu dem, was schon da war.
not-all-backup-could = Nicht alles aus der Sicherung war verwendbar. { $faults }
restore-did-not-finish = Das Einspielen wurde nicht abgeschlossen: { $cause }. Öffne die Sicherung für den Rest noch einmal; nichts wird doppelt hinzugefügt.
left-out-because-picture = Ausgelassen, weil das Bild oder etwas anderes fehlt: { $names }.
left-out-because-picture-the = Ausgelassen, weil das Bild oder etwas anderes fehlt: { $names } und { $more } mehr.
christmas-tiles = Weihnachtskacheln
shelf-sort = Regale sortieren
jigsaw = Puzzle
own-photo-or-one = Dein Foto oder eins unserer Bilder, in bis zu 10.000 Teilen.
swap-tiles-mend-twenty = Tausche Kacheln und setze zwanzig Winterbilder zusammen.
line-up-three-alike = Stell drei Gleiche zusammen und leere die Regale.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } Byte, und die Grenze für { $what } liegt bei { $limit } ({ $most } Byte)
size-limit-what-limit = { $size }, und die Grenze für { $what } liegt bei { $limit }
it-was-interrupted = der Vorgang wurde unterbrochen

item-aeroplane = Flugzeug
item-bananayogurt = Bananenjoghurt
item-bat = Fledermaus
item-beachbag = Strandtasche
item-beachball_mixed = Bunter Wasserball
item-beachball_redblue = Rot-blauer Wasserball
item-beachball_yellowblue = Gelb-blauer Wasserball
item-blocks = Buchstabenklötze
item-bluesunglasses = Blaue Sonnenbrille
item-bluethermos = Blaue Thermosflasche
item-broom = Besen
item-camera = Kamera
item-candle = Kerze
item-cannedcorn = Dosenmais
item-cannedtomato = Dosentomaten
item-car = Auto
item-carrot = Karotte
item-carrotjuice = Karottensaft
item-cat = Katze
item-cauldron = Hexenkessel
item-chips = Chips
item-chocolatebar = Schokoriegel
item-cider = Apfelmost
item-coconut = Kokosnuss
item-coconutyogurt = Kokosjoghurt
item-coffeebeans = Kaffeebohnen
item-crayons = Wachsmalstifte
item-crystalball = Kristallkugel
item-dice = Würfel
item-dinosaur = Dinosaurier
item-doll = Puppe
item-drum = Trommel
item-eggs = Eier
item-elephant = Elefant
item-energydrink = Energydrink
item-flipflops = Flipflops
item-flipflopsgreen = Grüne Flipflops
item-football = Fußball
item-frog = Frosch
item-gamepad = Gamecontroller
item-garlicsauce = Knoblauchsoße
item-giraffe = Giraffe
item-globe = Globus
item-goblet = Kelch
item-grapesoda = Traubenlimo
item-greenapplejuice = Grüner Apfelsaft
item-greencoconut = Grüne Kokosnuss
item-greenthermosstraw = Grüne Thermosflasche mit Strohhalm
item-greentomato = Grüne Tomate
item-greenwaterbottle = Grüne Trinkflasche
item-guitar = Gitarre
item-harp = Harfe
item-helicopter = Hubschrauber
item-hibiscusflower = Hibiskusblüte
item-honey = Honig
item-hotsauce = Scharfe Soße
item-hourglass = Sanduhr
item-icecreamcone = Eistüte
item-icecreamconechocolate = Schokoeistüte
item-icecreamparfait = Eisbecher
item-jackinthebox = Springteufel
item-jigsawpiece = Puzzleteil
item-ketchup = Ketchup
item-key = Schlüssel
item-kite = Drachen
item-lantern = Laterne
item-lemonade = Limonade
item-lemonadepitcher = Limonadenkrug
item-lemonjuice = Zitronensaft
item-lifepreserver = Rettungsring
item-magnifier = Lupe
item-maitai = Mai Tai
item-margarita = Margarita
item-mayo = Mayo
item-messageinabottle = Flaschenpost
item-milk = Milch
item-milkbottle = Milchflasche
item-moon = Mondsichel
item-mustard = Senf
item-nutbar = Nussriegel
item-olivejar = Olivenglas
item-orangedrink = Orangenlimo
item-orangejuice = Orangensaft
item-orangewaterbottle = Orange Trinkflasche
item-owl = Eule
item-oysterblue = Blaue Auster
item-peachjuice = Pfirsichsaft
item-peanutbutter = Erdnussbutter
item-peas = Erbsen
item-penguin = Pinguin
item-pickles = Gewürzgurken
item-pineapple = Ananas
item-pinkflower = Rosa Blume
item-pinkpolkadotbikini = Rosa Pünktchenbikini
item-pinkthermos = Rosa Thermosflasche
item-pinkthermosstraw = Rosa Thermosflasche mit Strohhalm
item-pinwheel = Windrädchen
item-piratepopsicle = Pirateneis am Stiel
item-popcornbucket = Popcorneimer
item-popsiclemintchocolate = Minz-Schoko-Eis am Stiel
item-potato = Kartoffel
item-pumpkin = Kürbis
item-puzzlecube = Zauberwürfel
item-quill = Feder und Tinte
item-rabbit = Hase
item-raspberryjam = Himbeermarmelade
item-redapplejuice = Roter Apfelsaft
item-redtomato = Rote Tomate
item-ring = Diamantring
item-rockinghorse = Schaukelpferd
item-rollerskate = Rollschuh
item-romaine = Römersalat
item-sailboat = Segelboot
item-sandals = Sandalen
item-sandpale_blue = Blauer Sandeimer
item-sandpale_green = Grüner Sandeimer
item-sandpale_red = Roter Sandeimer
item-scales = Waage
item-scooter = Roller
item-scroll = Schriftrolle
item-scubatanks = Tauchflaschen
item-shield = Ritterschild
item-skull = Totenkopf
item-snail = Schnecke
item-snake = Schlange
item-soda = Brause
item-sparkleicecreamcone = Glitzereistüte
item-spellbook = Zauberbuch
item-spider = Spinne
item-spinningtop = Kreisel
item-stackingrings = Stapelringe
item-strawberrydaiquiri = Erdbeer-Daiquiri
item-strawberryjam = Erdbeermarmelade
item-strawberryjuice = Erdbeersaft
item-suitcaseyellow = Gelber Koffer
item-sunglassesorange = Orange Sonnenbrille
item-sunglassespurple = Lila Sonnenbrille
item-sunhat = Sonnenhut
item-sunscreen = Sonnencreme
item-sunscreenspf50 = Sonnencreme LSF 50
item-surfboardbluepink = Blau-rosa Surfbrett
item-surfboardbluewhitepeace = Surfbrett mit Friedenszeichen
item-surfboardbluewhitestripes = Gestreiftes Surfbrett
item-surfboardblueyellow = Blau-gelbes Surfbrett
item-surfboardpalmtrees = Surfbrett mit Palmen
item-surfboardredorange = Rot-oranges Surfbrett
item-swimmask = Taucherbrille
item-sword = Schwert
item-telescope = Fernrohr
item-toysoldier = Zinnsoldat
item-train = Dampflok
item-treasurechest = Schatztruhe
item-trumpet = Trompete
item-turnip = Rübe
item-vanilladrink = Vanilledrink
item-vanillaicecreamcone = Vanilleeistüte
item-wand = Zauberstab
item-watermelondrink = Melonendrink
item-watermelonslice = Melonenscheibe
item-whale = Wal
item-whiteflower = Weiße Blume
item-whiteonion = Weiße Zwiebel
item-wizardhat = Zauberhut
item-xylophone = Xylofon
item-stand-in-01 = Edelstein
item-stand-in-02 = Zaubertrank
item-stand-in-03 = Geschenk
item-stand-in-04 = Sternpokal
item-stand-in-05 = Pilz
item-stand-in-06 = Rakete
item-stand-in-07 = Teddybär
item-stand-in-08 = Roboter
item-stand-in-09 = Krone
item-stand-in-10 = Heißluftballon
item-stand-in-11 = Ente
item-stand-in-12 = Glocke
item-stand-in = { $shape } in { $colour }

saved-note-of-where-you-were = Notiz, wo du zuletzt warst
saved-picture-for-a-new-puzzle = Bild für ein neues Puzzle
saved-list-of-your-daily-puzzles = Liste deiner Tagespuzzles
saved-time = Zeit
saved-record-of-shelf-sort-wins = Liste der Siege in „Regale sortieren“
saved-photo = Foto
saved-thumbnail = Vorschaubild
saved-list-of-christmas-tiles-stars = Liste der Sterne in „Weihnachtskacheln“
saved-christmas-tiles-board = Brett aus „Weihnachtskacheln“
saved-christmas-tiles-picture = Bild aus „Weihnachtskacheln“
saved-list-of-the-boards-you-have-won = Liste deiner gewonnenen Bretter
saved-level-of-your-own = eigenes Level
saved-list-of-your-records = Liste deiner Rekorde
saved-jigsaw-picture = Bild eines Puzzles
saved-jigsaw-cut = Stanzung eines Puzzles
saved-jigsaw = Puzzle
saved-jigsaw-table = Tisch eines Puzzles
saved-jigsaw-latest-moves = letzte Züge eines Puzzles
saved-jigsaw-history = Verlauf eines Puzzles
saved-level-of-a-shelf-sort-game = Level einer Partie „Regale sortieren“
saved-game-of-shelf-sort = Partie „Regale sortieren“

name-daily = Tagespuzzle, { $date }
name-copy = { $name } (Kopie)
name-restored = { $name } (aus Sicherung)
name-a-jigsaw-for-you = Ein Puzzle für dich
name-loose-pieces = Lose Teile
name-tray = Schale { $number }
name-edge-pieces = Randteile
name-inner-pieces = Innenteile
name-figures = Figuren
name-no-knobs = Ohne Nasen
name-knobs =
    { $knobs ->
        [one] { $knobs } Nase
       *[other] { $knobs } Nasen
    }
name-like-this = Ähnlich: { $colour }
name-dark = Dunkel
name-light = Hell
name-grey = Grau
name-brown = Braun
name-orange = Orange
name-yellow = Gelb
name-green = Grün
name-blue = Blau
name-purple = Lila
name-red = Rot
name-treasure-map = Schatzkarte
name-city-lights = Lichter der Stadt
name-balloons-at-sunrise = Ballons im Morgenrot
name-base-on-a-far-world = Basis auf fernem Planeten
name-gondolas-in-venice = Gondeln in Venedig
name-the-waterhole = Am Wasserloch
name-the-fruit-stall = Der Obststand
name-rainforest = Regenwald
name-the-fire-engine = Das Feuerwehrauto
name-coral-reef = Korallenriff
name-the-cake-shop = Die Konditorei
name-autumn-garden = Herbstgarten
name-peacock-in-spring = Pfau im Frühling
name-owls-in-autumn = Eulen im Herbst
name-the-glasshouse = Das Gewächshaus
name-on-the-farm = Auf dem Bauernhof
name-the-planets = Die Planeten
name-dinosaur-valley = Tal der Dinosaurier
name-harbour-town = Hafenstadt
name-the-reading-room = Das Lesezimmer
name-toy-theatre = Papiertheater
name-reindeer-stable = Rentierstall
name-toy-workshop = Spielzeugwerkstatt
name-skating-pond = Auf dem Eisteich
name-canal-at-twilight = Kanal im Abendlicht
name-the-toy-shop = Der Spielzeugladen
name-christmas-market = Weihnachtsmarkt
name-robins-in-the-holly = Rotkehlchen in der Stechpalme
name-northern-lights = Nordlicht
name-gingerbread-house = Lebkuchenhaus
name-the-blue-front-door = Die blaue Haustür
name-the-snow-globe = Die Schneekugel
name-woodland-gathering = Treffen im Wald
name-north-pole-post-office = Postamt am Nordpol
name-night-train = Nachtzug
name-lighthouse-cove = Leuchtturmbucht
name-window-seat = Platz am Fenster
name-fireside = Am Kamin
name-village-at-dusk = Dorf am Abend
name-over-the-rooftops = Über den Dächern
name-hillside-town = Stadt am Hang
name-flower-bed = Blumenbeet
name-stained-glass = Buntglasfenster
name-patchwork-quilt = Patchworkdecke
name-tiled-courtyard = Gefliester Innenhof
name-my-level = Mein Level { $number }
name-gentle-mix = Sanfter Mix
name-easy-mix = Leichter Mix
name-medium-mix = Mittlerer Mix
name-hard-mix = Schwerer Mix
name-expert-mix = Profi-Mix

detail-picture-cannot-read = die Details des Bildes lassen sich nicht lesen
a-windows-icon = ein Windows-Symbol
a-jpeg-xl-picture = ein JPEG-XL-Bild
file-cannot-opened = Die Datei lässt sich nicht öffnen: { $cause }.
file-heic-picture-cannot = Die Datei ist ein HEIC-Bild, das sich nicht lesen lässt. Versuch eine andere Kopie oder exportiere es als JPEG.
file-tiff-or-camera = Die Datei ist ein TIFF- oder RAW-Bild, das sich nicht lesen lässt. Versuch eine andere Kopie oder exportiere es als JPEG.
file-name-which-browser = Die Datei ist { $name }. Das kann dieser Browser nicht öffnen. Speichere sie als JPEG oder PNG.
file-damaged-or-too-the = Die Datei ist beschädigt oder für diesen Browser zu groß. Versuch eine andere Kopie.
picture-cannot-read = das Bild lässt sich nicht lesen
my-picture = Mein Bild
a-photoshop-picture = ein Photoshop-Bild
a-gimp-picture = ein GIMP-Bild
a-paint-net-picture = ein Paint.NET-Bild
an-affinity-document = ein Affinity-Dokument
a-clip-studio-picture = ein Clip-Studio-Bild
a-krita-picture = ein Krita-Bild
an-openraster-picture = ein OpenRaster-Bild
a-jpeg-2000-picture = ein JPEG-2000-Bild
a-jpeg-xr-picture = ein JPEG-XR-Bild
a-macos-icon = ein macOS-Symbol
an-eps-drawing = eine EPS-Zeichnung
a-windows-metafile-drawing = eine Windows-Metafile-Zeichnung
an-openexr-picture = ein OpenEXR-Bild
a-radiance-hdr-picture = ein Radiance-HDR-Bild
a-qoi-picture = ein QOI-Bild
a-farbfeld-picture = ein farbfeld-Bild
a-dds-texture = eine DDS-Textur
a-netpbm-picture = ein Netpbm-Bild
file-too-large-the = Die Datei ist zu groß: { $width } × { $height } Pixel, und die Grenze liegt bei 250 Megapixeln.

cause-browser-protection-against-fingerprinting = der Fingerprinting-Schutz dieses Browsers verfälscht Bilder, die eine Seite erstellt. Erlaube dieser Seite den Zugriff auf Canvas-Daten und versuch es noch einmal
cause-gave-no-canvas-draw = der Browser hat keine Zeichenfläche bereitgestellt
cause-drawing-cannot-read = die Zeichnung lässt sich nicht lesen
cause-the-decoder-is-stuck = der Decoder hängt
cause-another-file-took-place = eine andere Datei kam dazwischen
cause-no-room-so-large = der Browser hat keinen Platz für eine so große Datei
cause-no-room-so-large-2 = der Browser hat keinen Platz für ein so großes Bild
cause-browser-scrambles-pictures-page = dieser Browser verfälscht Bilder, die eine Seite erstellt
cause-storage-does-not-answer = der Speicher des Browsers antwortet nicht
cause-storage-is-full = der Speicher des Browsers ist voll
cause-does-not-allow-storage = der Browser erlaubt kein Speichern
cause-browser-offers-no-storage = dieser Browser bietet keinen Speicher
cause-gave-up-the-write = der Browser hat das Speichern abgebrochen
cause-the-graphics-are-restarting = die Grafik startet gerade neu
cause-there-not-enough-memory = der Arbeitsspeicher reicht nicht
cause-file-needs-worker-decode = Zum Lesen der Datei ist ein Worker nötig, den diese Seite nicht starten darf.
cause-cut-short = Die Datei ist unvollständig: Ihr Ende fehlt. Lade sie noch einmal herunter oder kopiere sie neu.
cause-format-picture-cannot-read = Die Datei ist ein { $format }-Bild, das sich nicht lesen lässt. Versuch eine andere Kopie oder exportiere es als JPEG.
cause-too-large = Die Datei ist zu groß: { $megapixels } Megapixel, und die Grenze für ihr Format liegt bei 64. Exportiere sie als JPEG.
cause-what-which-piecebox-cannot = Die Datei ist { $what }. Das kann Piecebox nicht öffnen. Exportiere sie als JPEG.
cause-camera-raw-picture-no = Die Datei ist ein RAW-Bild ohne Vorschau in voller Größe. Exportiere sie als JPEG.
cause-rare-kind-heic-picture = eine seltene Art von HEIC-Bild
cause-rare-kind-tiff-picture-2 = eine seltene Art von TIFF-Bild
cause-a-heic-picture = ein HEIC-Bild
cause-bits-bit-4-2 = ein HEIF-Bild mit { $bits } Bit und 4:2:2

edges-curve-malformed = die Kurve einer Kante ist fehlerhaft
edge-too-long = eine Kante ist zu lang
pictures-size-wrong = die Bildgröße stimmt nicht
number-pieces-wrong = die Zahl der Teile stimmt nicht
there-too-many-corners = es gibt zu viele Ecken
corner-lies-outside-picture = eine Ecke liegt außerhalb des Bildes
piece-too-few-or = ein Teil hat zu wenige oder zu viele Seiten
piece-names-missing-corner = ein Teil verweist auf eine fehlende Ecke
piece-too-large = ein Teil ist zu groß
border-not-whole = der Rand ist unvollständig
there-gap-between-pieces = zwischen den Teilen ist eine Lücke
number-edges-wrong = die Zahl der Kanten stimmt nicht
edge-too-short = eine Kante ist zu kurz
two-edges-are-alike = zwei Kanten sind gleich
two-pieces-overlap = zwei Teile überlappen sich
too-many-pieces-meet = an einer Ecke treffen sich zu viele Teile
piece-cut-off = ein Teil hat keinen Anschluss
piece-does-not-hold = die Mitte eines Teils liegt außerhalb des Teils
piece-too-small = ein Teil ist zu klein
piece-leaves-picture = ein Teil ragt aus dem Bild
table-belongs-another-puzzle = der Tisch gehört zu einem anderen Puzzle
trays-name-or-number = Name oder Nummer einer Schale ist unbrauchbar
piece-missing-group = ein Teil gehört zu einer fehlenden Gruppe
a-group-is-empty = eine Gruppe ist leer
piece-lies-impossible-way = ein Teil hat eine unmögliche Lage
piece-missing-tray = ein Teil liegt in einer fehlenden Schale
groups-pieces-do-not = die Teile einer Gruppe berühren sich nicht
tray-holds-missing-group = eine Schale enthält eine fehlende Gruppe
group-tray-twice = eine Gruppe liegt doppelt in einer Schale
move-number-saved-game = Zug { $number } der gespeicherten Partie verstößt gegen die Regeln
saved-games-level-faulty = das Level der gespeicherten Partie ist fehlerhaft: { $error }
saved-games-times-out = die Zeiten der gespeicherten Partie sind durcheinander
it-is-already-solved = das Brett ist schon gelöst
moves-or-time-impossible = die Züge oder die Zeit sind unmöglich
tiles-do-not-fill = die Kacheln füllen das Raster nicht
there-no-level-level = es gibt kein Level { $level }
it-is-cut-short = das Ende fehlt
records-name-cannot-read = der Name eines Datensatzes lässt sich nicht lesen
wrong-checksum = falsche Prüfsumme
no-header = kein Dateikopf
neither-puzzle-nor-backup = weder ein Puzzle noch eine Sicherung
contents-make-no-sense = der Inhalt ergibt keinen Sinn
its-figures-are-impossible = die Zahlen sind unmöglich
move-does-not-fit = ein Zug passt nicht zum Tisch
part-missing = ein Abschnitt fehlt
shelf-number-impossible-shape = Regal { $number } hat eine unmögliche Form
the-name-too-long = der Name ist zu lang
there-no-version-version = es gibt keine Version { $version }
it-is-damaged-cause = Die Daten sind beschädigt ({ $cause }).
comes-from-newer-version = Die Daten stammen aus einer neueren Version von Piecebox.
it-is-damaged-cause-text = die Daten sind beschädigt ({ $cause })
comes-from-newer-version-it = die Daten stammen aus einer neueren Version von Piecebox
crop-not-inside = der Ausschnitt liegt nicht im Bild
more-than-three-stars = mehr als drei Sterne
saved-games-level-missing = das Level der gespeicherten Partie fehlt
save-cannot-read = Gespeicherte Daten lassen sich nicht lesen: { $what }. { $why } Sie wurden gesondert aufbewahrt.
grid-not-difficulty = das Raster passt nicht zur Schwierigkeit
