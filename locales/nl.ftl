# Dutch, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary (the player is "je"):
#   piece: stukje
#   edge piece: randstukje
#   knob: nop
#   tray: bakje
#   table: tafel
#   board: bord
#   cut: snit
#   picture: afbeelding (to look at while puzzling: voorbeeld)
#   join: vastklikken
#   detach: losmaken
#   lock: vergrendelen (on a shelf: slot)
#   shelf: schap
#   slot: vak
#   item: voorwerp
#   move: zet
#   match: drietal
#   tile: tegel
#   challenge: uitdaging
#   hint: hint
#   level: het level
#   backup, restore: back-up, terugzetten

language-name = Nederlands
language-direction = ltr
number-group = { "." }
number-decimal = ,
number-least-grouped = 4
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } dag
       *[other] { $count } dagen
    }
warning-count =
    { $count ->
        [one] { $count } waarschuwing
       *[other] { $count } waarschuwingen
    }
error-count =
    { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }
count-of-items =
    { $count ->
        [one] { $count } voorwerp
       *[other] { $count } voorwerpen
    }
level-count =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
move-count =
    { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }
hint-count =
    { $count ->
        [one] { $count } hint
       *[other] { $count } hints
    }
star-count =
    { $count ->
        [one] { $count } ster
       *[other] { $count } sterren
    }

date =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }
month-and-year =
    { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    } { $year }

page-description = Legpuzzels van je eigen foto’s, Kersttegels en Schappen sorteren. Werkt ook offline.
page-loading = Laden
page-open = Bestand om te openen
page-drop = Sleep een afbeelding, puzzel, level of back-up hierheen
page-licences = Licenties
page-close = Sluiten
page-works = Piecebox bevat deze werken.
page-reload = Herladen
page-gift = Dit cadeau
page-needs-script = Piecebox heeft JavaScript nodig. Zet het aan en herlaad de pagina.
page-preview = In een voorvertoning van het bestand werkt dat niet: open Piecebox op een iPhone of iPad via een webadres in Safari.
page-cannot-start = Piecebox kan hier niet starten
page-needs-wasm = Het heeft WebAssembly nodig, en dat ontbreekt in deze browser of staat uit. Een recente Chrome, Edge, Firefox of Safari is genoeg.
page-needs-newer = Het heeft een nieuwere browser nodig. Een recente Chrome, Edge, Firefox of Safari is genoeg.
page-needs-webgl = Het heeft WebGL2 nodig, en dat ontbreekt in deze browser of staat uit. Vaak helpt het om grafische versnelling aan te zetten in de browserinstellingen.
page-incomplete = De pagina is misschien niet compleet: download of bouw hem opnieuw.
page-no-graphics = Wachten op beeld
page-graphics-taken = De browser heeft de weergave gestopt en niet meer hervat. Herlaad de pagina om verder te gaan.
page-stopped = Piecebox is gestopt
page-crashed = Er ging iets mis in het spel. Wat was opgeslagen, is veilig: herlaad de pagina om verder te gaan.

percent = { $percent }%
key-space = Spatie
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Sluiten
delete = Verwijderen
play-back = Afspelen
save = Opslaan
the-name-must-whole-number = { $name }: vul een heel getal van { $least } tot en met { $most } in.
stars-of-3-stars = { $stars } van 3 sterren
result = Resultaat
less = Minder
lower-label = Verlagen: { $label }
raise-label = Verhogen: { $label }

mon = ma
tue = di
wed = wo
thu = do
fri = vr
sat = za
sun = zo
earlier-month = Vorige maand
later-month = Volgende maand
date-finished = { $date }, voltooid
games = Spellen
daily-jigsaw-date-finished = Dagpuzzel, { $date }, voltooid
daily-jigsaw-date = Dagpuzzel, { $date }
daily-jigsaw = Dagpuzzel
records = Records
records-earlier-daily-puzzles = Je records en de eerdere dagpuzzels
my-puzzles = Mijn puzzels
start-a-jigsaw-first = Begin eerst een legpuzzel
open-a-file = Bestand openen
photo-puzzle-level-or = Een foto, een puzzel, een level of een back-up
continue = Verder
drop-or-paste-photo = Sleep of plak hier een foto om er een puzzel van te maken.
settings = Instellingen
join-a-puzzle = Meepuzzelen
quiet-table-always-open = Een rustige tafel, altijd vrij
language-own-name = Taal: { $own_name }
automatic = Automatisch
all-but-english-were = Alle talen behalve Engels zijn door een AI-model vertaald en kunnen fouten bevatten. In de handleiding staat hoe je een taal verbetert of toevoegt.
language = Taal
puzzles-finished = Puzzels voltooid
pieces-placed = Stukjes gelegd
time-at-the-table = Tijd aan tafel
hours-h-minutes-min = { $hours } u { $minutes } min
daily-jigsaws-finished = Dagpuzzels voltooid
daily-streak = Reeks dagpuzzels
daily-levels-cleared = Daglevels gehaald
daily-level-streak = Reeks daglevels
none-yet = Nog geen
best-times = Beste tijden
stars = Sterren
time-with-help = { $time }, met hulp
about-size-pieces = Zo’n { $size } stukjes
calendar-and-records = Kalender en records
daily-level = Daglevel
calendar = Kalender
music = Muziek
quiet-tunes-all-three = Rustige muziek in alle spellen
sound-effects = Geluidseffecten
clicks-joins-and-jingles = Klikjes, tikjes en deuntjes
haptics = Trillen
vibration-on-devices-have = Als je apparaat dat kan
reduce-motion = Minder beweging
no-slides-sparkles-or = Geen geschuif, glitter of confetti
high-contrast = Hoog contrast
also-on-if-system = Volgt ook je systeem
keep-the-screen-awake = Scherm aan laten
while-game-open = Zolang een spel open is
green-glow = Groene gloed
shows-when-piece-ready = Als een stukje kan vastklikken
near-glow = Gele gloed
yellow-nudge-when-fit = Met een duwtje, als het bijna past
click-to-confirm = Klik ter bevestiging
ready-pair-waits-click = Een passend paar wacht op je klik
click-to-carry = Klik om op te pakken
one-click-lifts-next = Eén klik pakt op, één legt neer
the-time-still-counts = De tijd loopt wel door
ghost-picture = Vaag voorbeeld
faint-picture-frame = De afbeelding vaag in het kader
grid-lines = Rasterlijnen
where-pieces-lie-frame = Waar de stukjes in het kader liggen
highlight-edges = Rand markeren
marks-loose-pieces-border = Markeert losse randstukjes
piece-outlines = Lijn om stukjes
bright-line-around-loose = Een lichte lijn om losse stukjes
joined-outlines = Lijn om groepen
blue-line-around-joined = Blauw om vastgeklikte stukjes
magnifier = Vergrootglas
enlarges-piece-under-pointer = Vergroot het aangewezen stukje
unlimited-hints = Onbeperkt hints
otherwise-three-each-attempt = Anders drie per poging
no-limit-on-moves = Onbeperkt zetten
timed = Tijdrace
use-levels-time-limit = Met tijdslimiet, als het level die heeft
general = Algemeen
tiles = Tegels
shelves = Schappen
settings-page = Instellingenpagina
general-settings = Algemene instellingen
jigsaw-settings = Puzzelinstellingen
swap-settings = Tegelinstellingen
shelf-settings = Schapinstellingen
text-and-controls = Tekst en knoppen
music-volume = Muziekvolume
effects-volume = Effectvolume
challenge-applies-from-next = Een uitdaging geldt vanaf het volgende bord en kost nooit sterren.
zooms = Zoomt
scrolls = Scrolt
mouse-zooms-trackpad-pans = Muis zoomt, trackpad schuift
on-a-trackpad-too = Ook op een trackpad
pinch-or-hold-ctrl = Zoom door te knijpen of met Ctrl
wheel = Muiswiel
none = Geen
move-limit = Zetlimiet
keys-1-4-or-10 = 1, 4 of 10 minuten, naar niveau
time-for-this-grid = { $time } voor dit raster
take-your-time = Neem de tijd
fewest-swaps-plus-30 = Het minimum aan zetten plus 30%
challenge = Uitdaging
your-puzzles-and-progress = Je puzzels en voortgang
they-stay-browser = Ze blijven in deze browser. Een back-up is één bestand; zet je hem terug, dan komt de inhoud bij wat er al is.
about = Over
show-tips-again = Tips weer tonen
licences = Licenties
check-my-device = Apparaat testen
device-check-help = De test versleept en zoomt tien seconden lang een puzzel van 1.000 stukjes en meet de beeldsnelheid. Er wordt niets verstuurd.
device-check-done = Is het spel bij jou traag of hapert het? Kopieer dit dan naar je melding.
felt = Vilt
walnut = Noten
cork = Kurk
linen = Linnen
slate = Leisteen
to-suit = Passend
dark = Donker
own-colour = Eigen kleur
blue-grey = Blauwgrijs
wine = Wijnrood
navy = Marine
sage = Salie
grey = Grijs
paper = Papier
table-colour = Tafelkleur
other-tables = Andere tafels
colour-code = Kleurcode
colours-code-six-digits = Een kleurcode bestaat uit zes cijfers of letters van a tot en met f, zoals #6b7f99.

picture-could-not-cropped = De afbeelding kon niet worden bijgesneden: { $cause }.
crop-arrow-keys-move = Uitsnede. Met de pijltjestoetsen verplaats je hem, met Shift erbij verander je de grootte.
done = Klaar
whole = Heel
towns-and-lands = Stad en land
animals = Dieren
food-and-rooms = Eten en interieurs
sky-space-and-maps = Lucht, ruimte en kaarten
for-children = Voor kinderen
never-the-same-twice = Elke keer anders
the-name-finished = { $name }: voltooid
your-pictures = Je afbeeldingen
winter = Winter
gallery = Galerij
pictures = Afbeeldingen
draw-others = Andere tekenen
the-name-will-leave-gallery = “{ $name }” verdwijnt uit de galerij. Puzzels die ervan gemaakt zijn, blijven bewaard.
remove-this-picture = Afbeelding weghalen?
game = Spel
start = Start
picture-preview = Voorbeeld van de afbeelding
your-photo = Je foto
choose-your-photo = Kies je eigen foto
or-drop-or-paste = Of sleep of plak er hier een
crop = Bijsnijden
picture-chose-cannot-shown = De gekozen afbeelding kan niet worden getoond. { $why } Open de afbeelding opnieuw.
cropping = Bezig met bijsnijden
opening-your-picture = Je afbeelding wordt geopend
drag-frame-or-sides = Versleep het kader of de zijden
drag-frame-or-sides-the = Versleep het kader of de zijden, of gebruik de pijltjestoetsen en Shift

guest-at-table = Je bent te gast aan deze tafel. Een kopie blijft bewaard in Mijn puzzels.
up-8-can-play = Je kunt hier met maximaal 8 spelers tegelijk aan puzzelen, waar ze ook zijn.
up-8-can-play-to = Je kunt hier met maximaal 8 spelers tegelijk aan puzzelen, op hetzelfde netwerk. Ieder heeft een eigen uitnodiging nodig.
connecting = Verbinden…
send-guest-who-pastes = Stuur dit naar je gast, die het plakt bij Meepuzzelen.
anyone-link-can-join = Iedereen met deze link kan meedoen zolang jij de puzzel open hebt.
play-together = Samen spelen
play-on-alone = Alleen verder
then-paste-their-reply = Plak daarna het antwoord
connect = Verbinden
invite = Uitnodigen
the-table-is-full = De tafel is vol
invite-someone-else = Nog iemand uitnodigen
at-the-table = Aan tafel
remove = Weghalen
remove-name = { $name } weghalen
the-name-at-table = { $name } is aangeschoven.
the-name-has-left = { $name } is vertrokken.
looking-for-the-host = De host wordt gezocht…
the-name-joined-a-piece = { $name } heeft een stukje vastgeklikt. { $score }
the-name-took-piece-first = { $name } had dat stukje eerst.
player-player = Speler { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } stukje
       *[other] { $pieces } stukjes
    } gelegd
not-invitation = Dat is geen uitnodiging. Plak de hele tekst die begint met PIECEBOX.
not-reply = Dat is geen antwoord. Plak de hele tekst die je gast heeft teruggestuurd.
reply-which-host = Dat is een antwoord, en dat is voor de host. Plak hier de uitnodiging van de host.
that-is-an-invitation = Dat is een uitnodiging. Stuur die naar je gast en plak hier het antwoord.
text-cut-short = Die tekst is niet compleet. Kopieer hem helemaal en plak hem opnieuw.
text-was-changed-on = Die tekst is onderweg veranderd. Laat hem opnieuw sturen.
from-different-version-piecebox = Dat komt uit een andere versie van Piecebox. Jullie hebben allebei dezelfde nodig.
invitation-used = Die uitnodiging is al gebruikt. Druk op Uitnodigen voor een nieuwe: elke uitnodiging geldt voor één speler.
reply-another-invitation-or = Dat antwoord hoort bij een andere of een oude uitnodiging. Druk op Uitnodigen en stuur de nieuwe.
link-works-only-on = Die link werkt alleen op de pagina waar hij naartoe gaat. Open hem in je browser.
device-on-no-network = Dit apparaat zit niet op een netwerk, of de browser verbiedt directe verbindingen. Maak verbinding met een netwerk en probeer het opnieuw.
two-devices-could-not = De twee apparaten konden geen verbinding maken. Zet ze op hetzelfde netwerk, geen gastnetwerk of VPN, en probeer een nieuwe uitnodiging.
server-links-cannot-reached = De server voor links is niet bereikbaar. Controleer je verbinding en probeer het opnieuw.
server-links-cannot-reached-the = De server voor links is niet bereikbaar. Deze uitnodiging werkt alleen op hetzelfde netwerk.
nobody-answers-this-link = Niemand reageert op deze link. Vraag de host de puzzel te openen, op Uitnodigen te drukken en de link opnieuw te sturen.
the-table-is-full-8 = De tafel is vol: er kunnen 8 spelers tegelijk meedoen. Probeer het opnieuw als er iemand is vertrokken.
other-device-sent-something = Het andere apparaat stuurde iets onbegrijpelijks, dus de verbinding is verbroken. Probeer een nieuwe uitnodiging.
the-host-has-left = De host is vertrokken. Je kunt verder spelen of de anderen zelf uitnodigen.
connection-host-was-lost = De verbinding met de host is weggevallen. Je kunt alleen verder spelen of een nieuwe uitnodiging vragen.
host-removed-from-table = De host heeft je van de tafel gehaald. Je kunt alleen verder spelen.

surprise-hidden-from-player = Een verrassing is alleen verborgen, niet versleuteld: de afbeelding zit in het bestand.
gift-could-not-made = Het cadeau kon niet worden gemaakt: { $cause }.
gift-could-not-made-the = Het cadeau kon niet worden gemaakt: deze pagina is niet compleet.
the-gift-is-ready = Het cadeau is klaar. Verstuur het zoals elk ander bestand.
give-as-a-gift = Cadeau geven
keep-picture-surprise = Afbeelding als verrassing
nothing-shows-before-end = Pas aan het eind te zien
smaller-mb-place-full = { $smaller } MB in plaats van { $full } MB, minder scherp
smaller-fit-e-mail = Kleiner, voor een e-mail
preview = Voorbeeld
share = Delen
save-gift = Opslaan
title = Titel
from = Van
message-shown-at-finish = Bericht, te zien aan het eind
message = Bericht
message-can-have-longest = Een bericht mag { $longest_message } tekens hebben, en dit heeft er { $count }.
when-it-is-opened = Bij het openen
at-the-finish = Aan het eind
copy = Kopiëren
qr-code = QR-code
copied = Gekopieerd.
browser-would-not-hand = De browser wilde dat niet doorgeven. Selecteer de tekst en kopieer hem.
your-name = Je naam
host-opens-jigsaw-chooses = De host opent een legpuzzel, kiest Meer, dan Samen spelen, en stuurt je een uitnodiging. Plak die hier.
send-reply-host-keep = Stuur dit antwoord naar de host en laat deze pagina open. De puzzel verschijnt zodra de host op Verbinden drukt.
if-host-pressed-connect = Heeft de host op Verbinden gedrukt en gebeurt er niets? Zet dan beide apparaten op hetzelfde netwerk en begin opnieuw.
reply = Antwoord
start-again = Begin opnieuw
invitation = Uitnodiging
join = Meedoen
writing-your-reply = Je antwoord wordt gemaakt
calling-the-host = Verbinden met de host
fetching-the-puzzle = De puzzel wordt opgehaald
best-time = record { $time }
assisted = Met hulp
playing-again = Opnieuw bezig
best-time-text = Record { $time }
total-pieces = { $total } stukjes
new-puzzle = Nieuwe puzzel
under-way = Bezig
finished = Voltooid
puzzles = Puzzels
options = Opties
options-for-title = Opties voor { $title }
no-puzzles-yet = Nog geen puzzels
those-start-kept-here = Waar je aan begint, vind je hier.
puzzle-could-not-exported = De puzzel kon niet worden geëxporteerd: { $cause }.
rename-puzzle = Puzzel hernoemen
title-deleted = { $title } verwijderd
the-name-will-gone-good = “{ $name }” verdwijnt voorgoed, maar blijft meetellen voor je records. Een eigen foto blijft in de galerij tot je hem daar weghaalt.
delete-this-puzzle = Puzzel verwijderen?
keep = Houden
rename = Hernoemen
restart = Herstart
start-your-first = Begin je eerste
finished-finished = { $finished } voltooid
under-way-under-way = { $under_way } bezig
under-way-under-way-finished = { $under_way } bezig · { $finished } voltooid
could-not-read-cause = De gegevens konden niet worden gelezen ({ $cause }).
saved-jigsaw-name-cannot = De opgeslagen puzzel “{ $name }” kan niet worden geopend. { $why } De puzzel blijft ongewijzigd bewaard.
laying-out-the-pieces = De stukjes worden klaargelegd
the-name-will-taken-apart = “{ $name }” wordt uit elkaar gehaald. De bakjes, de zettengeschiedenis en de tijd tot nu toe gaan verloren. De beste tijd blijft staan.
restart-this-puzzle = Puzzel herstarten?
classic = Klassiek
square = Vierkant
hexagon = Zeshoek
wild = Wild
cairo = Caïro
grown = Organisch
cut = Snit
photo-could-not-prepared = De foto kon niet worden voorbereid: { $cause }.
count-pieces =
    { $count ->
        [one] { $count } stukje
       *[other] { $count } stukjes
    }
columns-across-rows-down = { $columns } breed, { $rows } hoog
preparing-the-photo = De foto wordt voorbereid
relaxed = Relaxed
exact = Precies
rectangle = Rechthoek
circle = Cirkel
for-a-child = Voor een kind
few-large-pieces-on = Een paar grote stukken op een bord
how-many = Hoeveel
pieces = Stukjes
each-piece-keeps-about =
    Elk stukje is ongeveer { $piece_pixels ->
        [one] { $piece_pixels } pixel
       *[other] { $piece_pixels } pixels
    } breed.
rotate-pieces = Stukjes draaien
off-locks-every-piece = Uit: alle stukjes liggen rechtop
on-board-pieces-lock = Op een bord klikt elk stukje op zijn plek
table = Tafel
free-table = Vrije tafel
board = Bord
figure-pieces = Figuurstukjes
cat-key-sailing-boat = Een kat, een sleutel, een zeilboot…
outline = Omtrek
knobs = Noppen
knobs-mixed = Mix
knobs-round = Rond
knobs-broad = Breed
knobs-pointed = Puntig
knobs-leaning = Schuin
tile-swap = Tegelruil
how-near-piece-must = Hoe dichtbij een stukje vastklikt
reach = Klikafstand
about-how-many-from = Hoeveel ongeveer, van 4 tot 10.000
usual-counts = Gangbare aantallen
pieces-would-only-about =
    De stukjes zouden maar ongeveer { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } breed zijn. Kies minder stukjes of een grotere afbeelding.
about-percent-these-pieces = Ongeveer { $percent }% van deze stukjes zou op elkaar lijken. Klassiek past beter bij effen vlakken.
export-with-progress = Exporteren met voortgang
export-as-fresh-puzzle = Exporteren als nieuwe puzzel
download-picture = Afbeelding downloaden
putting-the-picture-together = De afbeelding wordt samengesteld.
from-name = Van { $name }
card = Kaartje

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = Dat stukje hoort niet bij deze puzzel.
that-tray-is-gone = Dat bakje is er niet meer.
piece-cannot-lie-like = Zo kan een stukje niet liggen.
pieces-do-not-turn = In deze puzzel draaien de stukjes niet.
that-piece-is-locked = Dat stukje is vergrendeld. Ontgrendel het eerst.
puzzle-can-have-at = Een puzzel kan hoogstens { $max_trays } bakjes hebben.
trays-name-needs-1 = De naam van een bakje moet 1 tot { $max_tray_name } tekens hebben, op één regel.
sorting-needs-one-key = Om te sorteren heeft elk stukje een kenmerk nodig.
puzzle-already-finished = De puzzel is al af.
puzzle-not-finished-yet = De puzzel is nog niet af.
step-no-longer-fits = Die stap past niet meer bij wat er op tafel ligt.
another-player-built-on = Een andere speler heeft op die zet voortgebouwd, dus hij blijft staan.
another-player-holding-piece = Een andere speler heeft dat stukje vast.
only-host-can-do = Dat kan alleen de host.
table-waits-until-host = De tafel wacht tot de host terug is.
was-too-many-moves = Dat waren te veel zetten tegelijk. Probeer het opnieuw.
another-tab-changed-puzzle-has = Een ander tabblad heeft deze puzzel gewijzigd. Beide blijven bewaard: je speelt nu een kopie.
close-the-message = Bericht sluiten
arrows = Pijltjes
select-next-piece-way = Volgend stukje in die richting kiezen
n-shift-n = N, Shift+N
next-or-previous-loose = Volgend of vorig los stukje
keep-piece-selection = Stukje in de selectie houden
pick-up-put-down = Oppakken, neerleggen, vastklikken
move-the-held-piece = Opgepakt stukje verplaatsen
shift-arrows = Shift+pijltjes
move-strides-or-pan = Grote stappen, of beeld schuiven
esc = Esc
put-back-or-select = Terugleggen of niets selecteren
r-shift-r = R, Shift+R
turn-on-or-back = Verder of terug draaien
detach-it = Losmaken
lock-or-unlock-it = Vergrendelen of ontgrendelen
fetch-more-colour = Meer van die kleur pakken
its-menu = Menu van het stukje
keys-1-to-9 = 1 t/m 9
put-selection-tray = Selectie in dat bakje leggen
ctrl-a = Ctrl+A
select-all-loose-pieces = Alle losse stukjes kiezen
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Ongedaan maken, opnieuw
zoom-out-or-fit = Inzoomen, uitzoomen, alles tonen
zoom-to-the-selection = Inzoomen op selectie
hold-w = W vasthouden
see-the-whole-table = De hele tafel zien
show-the-overview-map = Overzichtskaart tonen
take-a-break = Even pauzeren
show-the-picture = Voorbeeld tonen
shift-p = Shift+P
move-or-resize-picture = Voorbeeld verplaatsen of schalen
show-edge-pieces-only = Alleen randstukjes tonen
show-the-trays = Bakjes tonen
show-mate-piece = Een passend stukje tonen
double-click = Dubbelklik
turn-a-piece = Stukje draaien
right-click-shift-wheel = Rechtsklik, Shift+muiswiel
turn-the-carried-piece = Opgepakt stukje draaien
shift-drag = Shift+slepen
detach-a-piece = Stukje losmaken
ctrl-click = Ctrl+klik
add-to-the-selection = Aan de selectie toevoegen
drag-the-table = Over de tafel slepen
select-with-a-band = Selecteren met een kader
wheel-pinch = Muiswiel, knijpen
zoom = Zoomen
two-finger-swipe = Vegen met twee vingers
pan-on-a-trackpad = Beeld schuiven (trackpad)
space-drag = Spatie+slepen
pan-as-middle-button = Beeld schuiven, net als de middelste knop
drag = Slepen
move-piece-join = Stukje verplaatsen en vastklikken
tap = Tikken
select-a-piece = Stukje kiezen
double-tap = Dubbeltikken
turn-it = Draaien
second-finger = Tweede vinger
tap-turn-carried-piece = Tik om het opgepakte stukje te draaien
long-press = Lang drukken
open-its-menu = Menu: losmaken, vergrendelen, bakjes
look-around = Rondkijken
pinch = Knijpen
zoom-table-or-picture = Zoomen op tafel of voorbeeld
swipe = Vegen
scroll-the-tray = Door het bakje scrollen
jigsaw-table = Puzzeltafel. Met de pijltjestoetsen kies je een stukje, met Enter pak je het op, en ? toont de toetsen.
drag-pieces-out-tray = Sleep stukjes uit het bakje. Twee die passen, klikken vast als je loslaat.
drag-piece-beside-one = Sleep een stukje naast een stukje dat past, en laat los.
double-tap-piece-turn = Dubbeltik op een stukje om het te draaien.
double-click-piece-or = Dubbelklik op een stukje of druk op R om het te draaien.
pinch-to-zoom = Knijp om te zoomen.
scroll-or-pinch-zoom = Scrol of knijp om te zoomen; ? toont de toetsen.
new-tray = Nieuw bakje
rename-tray = Bakje hernoemen
others-will-each-keep = De anderen houden elk een kopie van de puzzel, maar kunnen niet meer met jou spelen.
leave-the-table = Van tafel gaan?
stay = Blijven
leave = Weggaan
keys = Toetsen
gestures = Gebaren
paused = Pauze
resume = Verder
put-in-tray = In { $tray } leggen
unlock = Ontgrendel
the-whole-picture = De hele afbeelding
shrink-the-picture = Voorbeeld verkleinen
enlarge-the-picture = Voorbeeld vergroten
close-the-picture = Voorbeeld sluiten
picture = Voorbeeld
play-again = Nog een keer
replay = Herhaling
without-help = Zonder hulp
a-new-best-time = Nieuwe beste tijd
best-with-help = Record, met hulp
best-time-text-again = Beste tijd
stop-solving = Stop met oplossen
drag-pieces-here-set = Sleep stukjes hierheen om ze apart te leggen.
only-edge-pieces-show = Je ziet alleen randstukjes, en dit bakje heeft er geen.
open-name = { $name } openen
empty = Leeg
count-inside =
    { $count ->
        [one] { $count } stukje
       *[other] { $count } stukjes
    }
count-shown-hidden-hidden = { $count } zichtbaar, { $hidden } verborgen
choose-a-tray = Bakje kiezen
put-down = Neergelegd
picked-up = Opgepakt. De pijltjes verplaatsen het, R draait het, Enter legt het neer.
select-a-piece-first = Kies eerst een stukje.
added-to-the-selection = Aan de selectie toegevoegd: { $count } in totaal.
taken-out-selection = Uit de selectie gehaald: { $count } in totaal.
inner-piece = Middenstukje
edge-piece = Randstukje
corner-piece = Hoekstukje
kind-locked = { $kind }, vergrendeld
kind-loose = { $kind }, los
kind-in-a-tray = { $kind }, in een bakje
kind-group-size = { $kind }, in een groep van { $size }
count-selected = { $count } geselecteerd
overview-map = Overzichtskaart
total-pieces-time-help = { $total } stukjes in { $time }, met hulp
total-pieces-in-time = { $total } stukjes in { $time }
puzzle-was-finished-before = Deze puzzel was al af voordat zetten werden bijgehouden.
save-video = Video opslaan
pause = Pauze
play = Spelen
position = Positie
replay-arrow-keys-go = Herhaling. Met de pijltjestoetsen spoel je voor- en achteruit.
the-video-was-stopped = De video is afgebroken. Blijf bij de herhaling tot die is afgelopen.
nothing-to-undo = Niets om ongedaan te maken
picture-surprise = De afbeelding is een verrassing
only-host-can-do-the = Dat kan alleen de host
nothing-to-redo = Niets om opnieuw te doen
pieces-do-not-turn-in = In deze puzzel draaien de stukjes niet
the-puzzle-is-finished = De puzzel is af
select-a-piece-first-text = Kies eerst een stukje
unlock-it-first = Ontgrendel het eerst
put-on-table-first = Leg het eerst op tafel
these-pieces-all-have = Deze stukjes hebben allemaal dezelfde vorm
piece-loose-already = Dat stukje is al los
fits-here = Past hier. Enter klikt het vast.
in-its-place = Op zijn plek
detached-score = Losgemaakt. { $score }
ready-to-join = Klaar om vast te klikken. Klik op een van de stukjes of druk op Enter.
undo = Ongedaan
redo = Opnieuw
turn = Draaien
turn-the-other-way = Andersom draaien
detach = Losmaken
lock = Vergrendel
full-screen = Volledig scherm
hide-the-timer = Klok verbergen
view = Beeld
this-spot = Deze plek
into-trays-by-colour = In bakjes op kleur
into-trays-by-edge = In bakjes op rand
into-trays-by-shape = In bakjes op vorm
more-like-this = Meer zoals dit
open-wide = Groot openen
zoom-in = Inzoomen
zoom-out = Uitzoomen
fit-all = Alles tonen
move-picture-by-keys = Voorbeeld met toetsen schuiven
edge-pieces-only = Alleen randstukjes
trays = Bakjes
piece = Stukje
sort = Sorteer
help = Hulp
more = Meer
tray-options = Opties voor bakjes
arrange-in-a-grid = In een raster leggen
arrange-by-colour = Op kleur leggen
arrange-by-shape = Op vorm leggen
scatter-again = Opnieuw verspreiden
clear-the-assembly-area = Legvlak vrijmaken
find-stray-pieces = Verdwaalde stukjes zoeken
show-a-mate = Passend stukje tonen
place-one-piece = Eén stukje leggen
solve-the-border = Rand oplossen
solve-it-all = Alles oplossen
put-all-loose-pieces = Alle losse stukjes erin
empty-onto-the-table = Leeggooien op tafel
remove-tray = Bakje weghalen
put-on-the-table = Op tafel leggen
share-the-finish = Resultaat delen
in = In
out = Uit
fit = Alles
edges = Rand
mate-marked-ring = Een passend stukje is omcirkeld.
placed = Gelegd
arrows-move-picture-shift = Pijltjes verplaatsen het voorbeeld, Shift+pijltjes veranderen de grootte, + en − zoomen. Met Enter stop je.
all-pieces-show = Alle stukjes zichtbaar
keys-back-on-table = De toetsen bedienen weer de tafel.
turned-clockwise = Rechtsom gedraaid
turned-anticlockwise = Linksom gedraaid
locked = Vergrendeld
unlocked = Ontgrendeld
undone = Ongedaan gemaakt
redone = Opnieuw gedaan
colours-could-not-read = De kleuren konden niet worden gelezen: { $cause }.
border-complete-already = De rand is al af.
solving-any-key-or = Bezig met oplossen. Een toets, klik of tik stopt het.
there-no-loose-pieces = Er liggen geen losse stukjes op tafel.
laid-out-on-table = Op tafel gelegd
they-order-already = Ze liggen al op die volgorde.
no-loose-piece-lies = Er ligt geen los stukje in het legvlak.
no-piece-hidden-or = Geen enkel stukje ligt verstopt of ver weg.
found-count-now-selected = { $count } gevonden en geselecteerd.
found-trays-closed-trays = { $in_trays } gevonden in dichte bakjes.
found-count-now-selected-and = { $count } gevonden en geselecteerd, en nog { $in_trays } in dichte bakjes.
joined-score = Vastgeklikt. { $score }
no-loose-piece-near = Geen enkel los stukje heeft zo’n kleur.
there-no-loose-pieces-are = Er zijn geen losse stukjes om te sorteren.
trays-closed = Bakjes gesloten
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } stukje
       *[other] { $count } stukjes
    }
count-put-in-tray = { $count } in { $tray } gelegd
on-table-already = Het ligt al op tafel.
the-tray-is-empty = Het bakje is leeg.
you-did-it = Het is je gelukt!
finished-in-time = Voltooid in { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Makkelijk
normal = Normaal
hard = Moeilijk
grid-2-12-rows = een raster heeft 2 tot 12 rijen en kolommen, niet { $rows } × { $columns }
every-star = Alle sterren. Vrolijk kerstfeest!
level-level-normal-unlocked = Level { $level } en Normaal zijn vrijgespeeld
last-scene-normal-unlocked = Het laatste tafereel! Normaal is vrijgespeeld
hard-is-unlocked = Moeilijk is vrijgespeeld
new-best-fewest = Record · { $fewest }
no-hints = Zonder hints
challenge-met = Uitdaging gehaald
challenge-not-met = Uitdaging niet gehaald
streak-streak-longest-longest = Reeks { $streak }, langste { $longest }
streak-streak = Reeks { $streak }
flawless = Foutloos!
well-done = Goed gedaan!
solved-with-help = Opgelost met hulp
complete = Voltooid
level-level-complete-difficulty = Level { $level } voltooid · { $difficulty }
download = Download
i-solved-christmas-puzzle = Ik heb deze kerstpuzzel opgelost!
won-with-hints = Gewonnen met hints
best-time-moves-fewest =
    Record { $time } · { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }, minimum { $fewest }
begun-without-a-challenge = Begonnen zonder uitdaging
resume-progress = Verder: { $progress }
complete-difficulty-to-unlock = Voltooi eerst { $difficulty }
win-it-for-stars =
    Goed voor { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }
count-tiles = { $count } tegels
christmas-puzzle-from-piecebox = Een kerstpuzzel van Piecebox
level-level-stars =
    Level { $level } · { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }
difficulties = Niveaus
total-stars-all-stars = { $total_stars } van { $all_stars } sterren
stars-streak-streak = { $stars } · reeks { $streak }
locked-text = vergrendeld
stars-under-way =
    { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }, bezig
new = nieuw
level-level-title-challenge = Level { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Level { $level }, { $title }, { $state }
complete-previous-level-unlock = Voltooi eerst het vorige level
own-picture = Eigen foto
play-photo-own = Speel met een eigen foto
levels = Levels
stars-all-stars-stars = { $stars } van { $all_stars } sterren
another-tab-ended = een ander tabblad heeft het beëindigd
its-picture-is-missing = de afbeelding ontbreekt
board-cannot-opened = Het bord kan niet worden geopend: { $cause }.
laying-out-the-tiles = De tegels worden klaargelegd
the-name-has-progress = Stand bij “{ $name }”: { $progress }. Het bord en de kopie van de afbeelding in het spel worden voorgoed verwijderd.
delete-this-board = Bord verwijderen?
resume-name-lines = Verder met { $name }, { $lines }
delete-name = { $name } verwijderen
level-level-difficulty = Level { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } tegels
peek = Spieken
see-the-finished-picture = Bekijk de hele afbeelding
hint-left = Hint · { $left }
hint-left-left = Hint, nog { $left }
no-hints-left = Je hints zijn op. In Instellingen kun je ze onbeperkt maken.
put-one-tile-place = Legt één tegel op zijn plek
put-one-tile-place-in = Legt één tegel op zijn plek. Met hints haal je de uitdaging niet.
press-picture-go-back = Druk op de afbeelding om terug te gaan.
now-choose-tile-should = Kies nu de tegel waarmee hij van plek moet ruilen.
now-choose-another = Kies nu een andere.
tap-two-tiles-swap = Tik op twee tegels om ze te ruilen, of sleep de ene op de andere.
tap-two-tiles-swap-to = Tik op twee tegels om te ruilen.
click-two-tiles-swap = Klik op twee tegels om ze te ruilen, of sleep de ene op de andere.
click-two-tiles-swap-to = Klik op twee tegels om te ruilen.
swap-two-tiles = Twee tegels ruilen
swap-tile-another = Een tegel met een andere ruilen
pick-tile-or-swap = Tegel kiezen of ermee ruilen
peek-at-the-picture = Even naar de afbeelding kijken
share-the-board = Bord delen
deselect-or-leave = Keuze opheffen of weggaan
shuffle-again = Opnieuw husselen
your-board-is-kept = Je bord blijft bewaard. Kies dit level en dit niveau opnieuw om verder te gaan.
your-board-is-kept-you = Je bord blijft bewaard. Je vindt het boven de levels.
exit-level = Level verlaten?
exit = Verlaten
board-given-up-which = Je geeft dit bord op, en daarmee eindigt je reeks. Je sterren houd je.
board-given-up-picture = Je geeft dit bord op, en de afbeelding wordt opnieuw gehusseld.
shuffle-again-text = Opnieuw husselen?
shuffle = Husselen
time-is-up = De tijd is om
can-finish-board-without = Je kunt dit bord zonder de uitdaging afmaken, of opnieuw husselen en het nog eens proberen. Geen van beide kost een ster.
try-again = Nog eens
row-row-column-column = rij { $row }, kolom { $column }
selected-cell = Gekozen: { $cell }.
nothing-selected = Niets gekozen.
tile-at-cell-place = Tegel op { $cell }, ligt goed.
tile-at-cell-out = Tegel op { $cell }, ligt verkeerd.
picture-complete-in-moves =
    Afbeelding voltooid in { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
hint-text = Hint.
hint-hints-left-left = Hint, nog { $hints_left }.
swapped-from-with-to = Geruild: { $from } met { $to }. { $progress }.
moves-left = Zetten over
of-limit = van { $limit }
moves = Zetten
time-left = Tijd over
time = Tijd
of-count = van { $count }
in-place = Goed
board-caught-up-save = Het bord is bijgewerkt tot de opgeslagen stand.
board-was-won-or = Dit bord is in een ander tabblad gewonnen of verwijderd.
shuffled = Gehusseld.
title-shuffled = { $title }, gehusseld
can-mend-picture = Krijg jij deze afbeelding weer heel?
the-tiles = De tegels.
the-finished-picture = De hele afbeelding.
tiles-arrow-keys-move = Tegels. De pijltjestoetsen verplaatsen de cursor, en Enter kiest een tegel of ruilt er twee.
so-plain-all-tiles = de afbeelding is zo effen dat alle tegels er hetzelfde uitzien. Kies een andere
tiles-would-only-about =
    De tegels zouden hier maar ongeveer { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } hoog zijn. Kies minder rijen of snijd de afbeelding bij.
tiles-would-only-about-be =
    De tegels zouden hier maar ongeveer { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } breed zijn. Kies minder kolommen of snijd de afbeelding bij.
the-name-cannot-be-shuffled = “{ $name }” kan niet worden gehusseld: { $cause }.
swap-them-into-place = Ruil tot alles goed ligt
picture-cut-into-rectangles = De afbeelding wordt in rechthoeken geknipt en gehusseld. Ruil er steeds twee tot alles weer klopt.
rows = Rijen
columns = Kolommen
the-name-least-to-most = { $name }, { $least } t/m { $most }
have-board-on-name = Je hebt al een bord met “{ $name }”: { $progress }.
replace-your-board = Je bord vervangen?
keep-both = Beide houden
keep-it = Houden
start-no-new-board = Geen nieuw bord beginnen
replace = Vervangen
placed-count-tiles-place = { $placed } van { $count } tegels goed
par-moves = doel { $moves }
fewest-moves = minimum { $moves }
challenge-left-left = { $challenge }, nog { $left }

moves-after-number =
    { $count ->
        [one] zet
       *[other] zetten
    }
no-move-possible-level = In dit level is geen zet mogelijk.
level-needs-more-moves = Dit level vraagt meer zetten dan de limiet toelaat. Probeer Relaxed, in Instellingen.
no-move-is-left = Er is geen zet meer mogelijk. Maak er een ongedaan, of herstart.
position-cannot-won = Zo kun je niet meer winnen. Maak zetten ongedaan, of herstart.
too-few-moves-left = Je hebt te weinig zetten over om te winnen. Maak zetten ongedaan, of herstart.
take-back-a-move = Een zet terugnemen
hint = Hint
look = Kijken
look-behind = Erachter kijken
carry-item-gap = Voorwerp naar een leeg vak brengen
tap-tap = Tik, tik
lift-item-then-choose = Voorwerp pakken, dan een vak kiezen
move-the-cursor = Cursor verplaatsen
lift-or-put-down = Pakken of neerzetten
look-behind-row-at = Erachter kijken, rij voor rij
put-back-or-pause = Terugzetten of pauzeren
moves-will-taken-back =
    { $moves ->
        [one] Er wordt { $moves } zet
       *[other] Je { $moves } zetten worden
    } teruggenomen.
restart-level = Level herstarten?
keep-playing = Doorspelen
return-to-the-editor = Terug naar de editor
edit-a-copy = Kopie bewerken
all-levels = Alle levels
free-match = Gratis drietal!
streak-in-a-row = { $streak } op rij!
free-match-streak-row = Gratis drietal! { $streak } op rij
put-three-alike-on = Zet drie dezelfde in één schap om ze weg te spelen. Sleep een voorwerp, of tik erop en dan op een leeg vak.
the-item-ribbon-cannot-moved = Een voorwerp met een lint kun je niet verplaatsen. Breng de andere twee erheen.
shelf-sign-takes-only = In een schap met een bordje mag alleen dat voorwerp. Je mag er wel alles uit halen.
lock-counts-down-every = Een slot telt af bij elk drietal, in welk schap ook, en gaat open bij nul.
grey-items-wait-behind = Grijze voorwerpen wachten achterin. Maak de hele voorste rij van een schap leeg, dan schuiven ze door.
single-slot-never-makes = Een los vak maakt nooit een drietal. Je kunt er een voorwerp even parkeren.
cars-go-round-round = De wagons rijden steeds rond. Houd een voorwerp vast en wacht op de goede.
moving-shelf-works-like = Een bewegend schap werkt als elk ander. Wachten kost geen zetten.
bonus-shelves-drop-from = Bonusschappen vallen van boven. Een schap met glitters verdwijnt bij zijn laatste drietal.
shelf-sparkles-vanishes-last = Een schap met glitters verdwijnt bij zijn laatste drietal, en de stapel erboven zakt.
fewer-moves-earn-more = Minder zetten geven meer sterren. Met Ongedaan krijg je een zet terug, zo vaak je wilt.
dashes-on-shelf-count = De streepjes op een schap tellen de verborgen rijen. Met Kijken zie je ze, rij voor rij.
looking-behind = Je kijkt erachter: { $depth } van { $deepest }. Tik op een schap om terug te gaan.
moves-moves-limit-three = Zetten: { $moves } van { $limit }. Drie sterren tot en met { $three }, twee tot en met { $two }, één tot en met { $one }.
moves-moves-three-stars = Zetten: { $moves }. Drie sterren tot en met { $three }, twee tot en met { $two }, één tot en met { $one }.
game-shelf-sort-cannot = Dat potje Schappen sorteren kan niet worden geopend: { $cause }.
game-was-played-on = Dit potje is ergens anders verder gespeeld, en gaat vanaf die stand door.
game-was-ended-another = Dit potje is in een ander tabblad beëindigd.
restarted = Herstart.
content-shelf-shelf-slot = { $content }, schap { $shelf }, vak { $slot }
in-front-of-item = erachter: { $item }
takes-only-item = alleen voor: { $item }
locked-matches-open-more =
    nog { $matches_to_open ->
        [one] { $matches_to_open } drietal
       *[other] { $matches_to_open } drietallen
    } op slot
the-item-to-shelf-shelf = { $item } naar schap { $shelf }.
the-item-matched = Drietal: { $item }.
new-row-on-shelf = Nieuwe rij in schap { $shelf }.
shelf-shelf-unlocked = Schap { $shelf } is open.
shelf-shelf-is-gone = Schap { $shelf } is weg.
move-moves = Zet { $moves }.
hint-move-slot-shelf = Hint: verplaats { $slot } naar schap { $shelf }.
that-shelf-is-locked = Dat schap zit op slot. Drietallen te gaan: { $matches }.
that-slot-is-taken = Dat vak is bezet.
the-item-tied-down = Dat voorwerp is vastgebonden. Breng er twee dezelfde naartoe.
shelf-takes-only-item = In dat schap mag alleen het voorwerp op het bordje.
that-slot-is-empty = Dat vak is leeg.
no-win-was-found-in = Er is niet op tijd een oplossing gevonden, dus deze zet is een gok.
best-win-found-takes =
    De beste gevonden oplossing kost nog { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }, en dat is boven de limiet. Ongedaan maken kan helpen.
one-these-shelves-out = Een van deze schappen is uit beeld. Het komt eraan.
back-at-the-front = Weer vooraan.
holding-slot = In je hand: { $slot }.
put-back = Teruggezet.
undone-moves-made =
    Ongedaan gemaakt. { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    } gedaan.
shelves-arrow-keys-move = Schappen. Met de pijltjestoetsen beweeg je, met de spatiebalk pak je op en zet je neer.
nothing-to-sort = Niets te sorteren
level-no-items = Dit level heeft geen voorwerpen.
this-level-clears-itself = Dit level lost zichzelf op.
out-of-moves = Geen zetten meer
items-left =
    Nog { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }. Met Doorspelen vervalt de limiet.
out-of-time = De tijd is om
items-left-play =
    Nog { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }. Met Doorspelen stopt de klok.
first-without-hints = Eerste zonder hints
new-best = Nieuw record
best-moves-text = record { $moves }
made = gedaan
cleared-with-hints = Gehaald met hints
cleared = Gehaald
cleared-text = Gehaald!
well-sorted = Goed gesorteerd!
perfect = Perfect!
for-three-stars = voor drie sterren
retry = Nog eens
next-world = Volgende wereld
next-level = Volgend level
another-level = Nog een level
solution = Oplossing
best-solution = Beste oplossing
play-on-no-limit = Doorspelen, zonder limiet
play-on = Doorspelen
play-on-untimed = Doorspelen, zonder klok
earlier = Vorige
earlier-move = Vorige zet
later-move = Volgende zet
later-step = Volgende
my-slip = Mijn misser
made-red-move-here = Hier deed je de rode zet. Met Afspelen zie je hoe je drie sterren houdt.
game-lost-third-star = Bij zet { $after } verloor je de derde ster.
game-earned-all-three = Je hebt alle drie de sterren verdiend.
looking-best-solution = De beste oplossing wordt gezocht…
looking-through-your-game = Je potje wordt nagekeken…
no-single-move-game = Van geen van je zetten staat vast dat hij een ster heeft gekost.
this-level-has-changed = Dit level is veranderd. Je eerdere potje staat bij Mijn levels.

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = de drempels dalen van { $from } naar { $to }
list-them-from-fewest = Zet ze op volgorde van de minste zetten (drie sterren) naar de meeste
id-text-already-used = de id { $text } is al in gebruik bij { $other }
give-each-shelf-id = Geef elk schap een eigen id
shelf-cannot-have-slots = een schap kan geen { $slots } vakken hebben
use-3-or-1 = Gebruik 3 of 1
shelf-cannot-have-rows = een schap kan geen { $rows } rijen hebben
use-1-limit-max = Gebruik 1 tot hoogstens { $max_rows }
use-number-from-least = Gebruik een getal van { $least } tot en met { $largest_number }
value-out-range = { $value } valt buiten het bereik
use-slot-0-only = Gebruik vak 0, het enige
use-slot-0-1 = Gebruik vak 0, 1 of 2
slot-slot-out-range = vak { $slot } valt buiten het bereik
use-row-from-0 = Gebruik een rij van 0 tot en met { $last }, of verhoog max_rows_per_slot
use-row-from-0-a = Gebruik een rij van 0 tot en met { $last }
row-row-out-range = rij { $row } valt buiten het bereik
row-row-slot-slot = rij { $row }, vak { $slot } is al gevuld door initial_items[{ $first }]
move-one-them-free = Verplaats een van de twee naar een vrij vak
count-item-count-which = { $item } komt { $count } keer voor, en dat is niet deelbaar door 3
write-meant-if-what = Schrijf "{ $meant }" als je dat bedoelde
add-lacking-or-remove = Voeg er { $lacking } toe of haal er { $spare } weg
there-no-items-so = er zijn geen voorwerpen, dus het level is al voor de eerste zet gewonnen
put-three-item-on = Zet drie dezelfde voorwerpen in de schappen
lock-can-never-open =
    dit slot gaat nooit open: het vraagt { $needed ->
        [one] { $needed } drietal
       *[other] { $needed } drietallen
    }, en de bereikbare voorwerpen maken er { $triples }
lower-number-or-move = Verlaag het aantal, of haal voorwerpen achter de sloten vandaan
drawn-art-use-one = Kies voor een eigen tekening uit { $names }
drawn-art-use-item = Kies voor een eigen tekening een voorwerp uit het schema
world-name-unknown-so = de wereld { $name } is onbekend en krijgt een vervangende tekening
image-name-unknown-so = de afbeelding { $name } is onbekend en krijgt een vervangende tekening
the-item-name-unknown-so = het voorwerp { $name } is onbekend en krijgt een vervangende tekening
shelf-can-overlap-other = dit schap kan overlappen met { $other }
move-them-or-their = Zet de schappen of hun routes verder uit elkaar
found-wrong-type-value = { $found } is hier het verkeerde soort waarde
required-field-missing = dit verplichte veld ontbreekt
required-field-empty-so = dit verplichte veld is leeg, dus de waarde ontbreekt
write-wanted = Schrijf { $wanted }
rename-text-to-name = Hernoem { $text } naar "{ $name }"
add-name-with-wanted = Voeg "{ $name }" toe met { $wanted }
field-name-unknown-ignored = het veld { $name } is onbekend en wordt genegeerd
rename-meant-if-what = Hernoem het naar "{ $meant }" als je dat bedoelde
the-text-text = de tekst { $text }
a-list = een lijst
an-object = een object
true-or-false-without = true of false, zonder aanhalingstekens
the-name-double-quotes = een naam tussen dubbele aanhalingstekens
a-list-in = een lijst tussen [ ]
an-object-in = een object tussen { "{" } { "}" }
whole-number-without-quotes = een heel getal, zonder aanhalingstekens
whole-number-from-0 = een heel getal van 0 tot 4 miljard, zonder aanhalingstekens
a-number-without-quotes = een getal, zonder aanhalingstekens
found-not-one-choices = { $found } is niet een van de keuzes
first-or-second = { $first } of { $second }
likewise-count-more-places =
    Ook op nog { $count ->
        [one] { $count } plek
       *[other] { $count } plekken
    }: { $places }; …
likewise-count-more-places-in =
    Ook op nog { $count ->
        [one] { $count } plek
       *[other] { $count } plekken
    }: { $places }.
file-larger-than-limit = het bestand is groter dan de limiet van 2 MB
make-the-level-smaller = Maak het level kleiner
level-count-shelves-limit = het level heeft { $count } schappen, en de limiet is { $limit }
level-count-items-limit = het level heeft { $count } voorwerpen, en de limiet is { $limit }
remove-at-least-count = Haal er minstens { $count } weg
start-length-characters-limit = { $start } heeft { $length } tekens, en de limiet is { $max_text }
shorten-it = Kort de tekst in
not-a-level = geen level
there-are-count-thresholds =
    er { $count ->
        [one] is { $count } drempel
       *[other] zijn { $count } drempels
    }
list-moves-three-two = Geef de zetten voor drie, twee en één ster, en daarna eventueel de zetlimiet
sign-shows-item-which = het bordje toont { $item }, maar dat voorwerp zit niet in dit level
the-name-item-level-or = Noem een voorwerp uit het level, anders kan er niets in dit schap
two-different-items-tied = in één rij zijn twee verschillende voorwerpen vastgebonden
tied-item-single-slot = een vastgebonden voorwerp in een los vak kan nooit een drietal vormen
sign-keeps-tied-items = door het bordje kunnen er geen dezelfde bij dit vastgebonden voorwerp
the-item-tied-more-rows = dit voorwerp is in meer rijen vastgebonden dan er drietallen van zijn
untie-it = Maak het los
the-file-is-empty-text = het bestand is leeg
choose-levels-json-file = Kies het JSON-bestand van een level
close-every-bracket-quote = Sluit alle haakjes en aanhalingstekens, of haal het hele bestand opnieuw op
file-cut-short-the = het bestand is niet compleet
use-straight-double-quotes = Gebruik rechte dubbele aanhalingstekens (")
close-quote-on-line = Sluit het aanhalingsteken op deze regel
put-fields-name-double = Zet de veldnaam tussen dubbele aanhalingstekens
add-comma-or-bracket = Voeg de komma of het haakje toe dat ervoor ontbreekt
keep-one-level-file = Zet één level in een bestand, met niets erachter
write-text-double-quotes = Schrijf tekst tussen dubbele aanhalingstekens, getallen als 1.5, en true of false in kleine letters
not-valid-json-reason = dit is geen geldige JSON ({ $reason })
field-name-given-twice = het veld { $name } staat er twee keer, en het laatste telt
remove-one-of-them = Haal er een weg
line-line-column-column = regel { $line }, kolom { $column }

shelf-shelf = Schap { $shelf }. { $slot }.
shelves-arrow-keys-choose = Schappen. De pijltjestoetsen kiezen een vak, de spatiebalk vult het, Shift met de pijltjes verplaatst het schap.
shelf-shelf-at-x = Schap { $shelf } op { $x }, { $y }.
level-can-hold-at = In een level passen hoogstens { $max_shelves } schappen en { $max_items } voorwerpen.
level-was-changed-another = Dit level is in een ander tabblad gewijzigd. Met Ongedaan krijg je jouw versie terug.
level-was-changed-another-this = Dit level is in een ander tabblad gewijzigd, dus jouw versie is nu als kopie bewaard.
exported-errors-so-file =
    Geëxporteerd met { $errors ->
        [one] { $errors } fout
       *[other] { $errors } fouten
    }, dus het bestand is nog niet speelbaar: { $cause }.
exported-but-level-no = Geëxporteerd, maar het level heeft nog geen voorwerpen.
exported-but-stars-not = Geëxporteerd, maar de sterren zijn niet ingesteld voor deze indeling. Dat doe je met Oplossen.
nearer-row = Rij ervoor
deeper-row = Rij erachter
front-row = Voorste rij
row-row = Rij { $row }
choose-item-below-first = Kies eerst hieronder een voorwerp
ribbon-ties-item-down = Lint: bindt een voorwerp vast
sign-shelf-takes-only = Bordje: in het schap mag alleen dat voorwerp
palette = Palet
the-item-to-place = Voorwerp om te plaatsen
eraser = Gum
level-settings = Levelinstellingen
name = Naam
number = Nummer
world = Wereld
moves-for-three-stars = Zetten voor drie sterren
moves-for-two-stars = Zetten voor twee sterren
moves-for-one-star = Zetten voor één ster
seconds-in-timed-play = Seconden bij Tijdrace
items = Voorwerpen
shelf = Schap
level = Level
problems = Problemen
panel = Paneel
no-problems = Geen problemen. Met Oplossen bewijs je dat het te winnen is.
shelf-shelf-text = Schap { $shelf }
problems-like-those-above =
    nog { $problems ->
        [one] { $problems } probleem
       *[other] { $problems } problemen
    } zoals hierboven
mend-some-see-next = Verhelp er een paar om de volgende te zien
shelf-number = schap { $number }
stars-not-set-layout = de sterren zijn niet ingesteld voor deze indeling
three-stars-ask-moves =
    drie sterren vragen { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }, maar winnen kost er minstens { $least }
solve-sets-the-stars = Met Oplossen stel je de sterren in
choose-an-item-first = Kies eerst een voorwerp.
empty-text = leeg
slot-slot = Vak { $slot }: { $name }
tied-down = vastgebonden
takes-only-name = alleen voor: { $name }
add-shelf-set-up = Voeg een schap toe om het hier in te stellen.
id-in-the-file = Id in het bestand
remove-items =
    { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    } weghalen?
smaller-shelf-no-room = In het kleinere schap is geen plek voor: { $name }.
and-others-more = en nog { $others }
three-slots = Drie vakken
single-slot = Los vak
slots = Vakken
bamboo = Bamboe
steel = Staal
timber = Hout
painted = Geverfd
stone = Steen
style = Stijl
shelf-rows = Rijen
shelf-locked = Op slot
opens-after-some-matches = Gaat open na een aantal drietallen
matches-to-open = Drietallen nodig
items-fade-in = Inhoud verschijnt
lock-fades-out = Slot vervaagt
opening = Bij openen
stands-still = Staat stil
patrol = Pendelt
train = Trein
movement = Beweging
left = Links
right = Rechts
up = Omhoog
down = Omlaag
direction = Richting
speed = Snelheid
distance = Afstand
falls-in = Valt erin
drops-into-place-at = Valt bij de start op zijn plek
falls-from-y = Valt vanaf Y
vanishes = Verdwijnt
with-its-last-match = Bij het laatste drietal; de stapel zakt
fall-speed = Valsnelheid
add-shelf = Nieuw schap
duplicate-shelf = Schap dupliceren
remove-shelf = Schap weghalen
shelf-number-is-chosen = Schap { $number } is gekozen.
shelf-shelf-removed = Schap { $shelf } weggehaald.
shelf-shelf-removed-items =
    Schap { $shelf } weggehaald, met { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }. Met Ongedaan krijg je het terug.
stopped-stars-unchanged = Gestopt. De sterren zijn niet veranderd.
stars-are-set = De sterren zijn ingesteld.
three-stars-stay-at =
    Drie sterren blijven op { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
optimal-moves =
    Optimaal: { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
best-known =
    Beste vondst: { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
stopped-at-moves =
    Gestopt bij { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
level-cannot-won = Dit level is niet te winnen.
no-win-was-found = Geen oplossing gevonden.
stopped = Gestopt.
best-known-moves =
    Beste vondst: { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }, ondergrens { $least }.
free-some-slots = Maak een paar vakken vrij.
try-more-free-slots = Probeer meer vrije vakken.
stopped-before-any-win = Gestopt voordat er een oplossing was gevonden.
solving-moves-so-far =
    Oplossen… tot nu toe { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }.
solving = Oplossen…
choose-item-then-slots = Kies een voorwerp en dan de vakken waar het in moet.
choose-item-then-slots-an = Kies een voorwerp, dan vakken.
faults-see-problems = { $faults }. Zie Problemen.
items-no-problems =
    { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }, geen problemen.
status-text = Status: { $text }
click = Klik
choose-shelf-or-fill = Schap kiezen of vak vullen
move-shelf-or-view = Schap of beeld verschuiven
choose-a-slot = Vak kiezen
fill-or-empty-slot = Vak vullen of leegmaken
move-the-shelf = Schap verplaatsen
and = { "[" } en ]
nearer-or-deeper-row = Rij ervoor of erachter
and-text = + en −
add-a-shelf = Schap toevoegen
duplicate-the-shelf = Schap dupliceren
remove-the-shelf = Schap weghalen
solve = Oplossen
test = Testen
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Terug
kept-in-my-levels = Bewaard in Mijn levels
level-editor = Leveleditor
controls = Bediening
undone-text = Ongedaan gemaakt.
redone-text = Opnieuw gedaan.
set-stars-from-shortest = Sterren instellen volgens de kortste oplossing
place-some-items-first = Plaats eerst wat voorwerpen
mend-the-errors-first = Verhelp eerst de fouten

action-on-level = { $action }: { $name }
resort = Vakantie
supermarket = Supermarkt
farm = Boerderij
toy-shop = Speelgoed
tower = Toren
the-name-cannot-be-played =
    “{ $name }” is niet speelbaar. Het level heeft { $errors ->
        [one] { $errors } fout
       *[other] { $errors } fouten
    }:
open-in-editor = Openen in editor
world-levels = Levels van de wereld { $world }
nothing-here-yet = Hier is nog niets. Levels die je bouwt komen hier te staan, net als onafgemaakte potjes van willekeurige levels en bestanden.
my-levels = Mijn levels
new-random-level = Willekeurig level
editor = Editor
build-a-new-level = Nieuw level bouwen
open-a-level-file = Levelbestand openen
daily-level-cleared = Daglevel, gehaald
the-name-will-gone-good-be = “{ $name }” verdwijnt voorgoed.
delete-level = Level verwijderen?
level-deleted = Level verwijderd.
mend-its-errors-first = Verhelp eerst de fouten
edit = Bewerken
best-moves-with-hints = Record { $moves } met hints
best-moves = Record { $moves }
level-number = Level { $number }
title-locked = { $title }, vergrendeld
under-way-text = bezig
clear-level-number-first = Haal eerst level { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }, record { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    }
with-hints = met hints
stars-with-hints =
    { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    } met hints
source-items-left =
    { $source } · nog { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }
title-moves-will-gone =
    Het potje “{ $title }” met { $moves ->
        [one] { $moves } zet
       *[other] je { $moves } zetten
    } verdwijnt voorgoed.
discard = Weggooien
discard-game = Potje weggooien?
game-discarded = Potje weggegooid.
resume-title-detail = Verder met { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } zet
       *[other] { $moves } zetten
    } gedaan
discard-title-detail = Weggooien: { $title }, { $detail }
editing-name = In de editor: { $name }
shelf-sort-title =
    Schappen sorteren: { $title }, nog { $items ->
        [one] { $items } voorwerp
       *[other] { $items } voorwerpen
    }
levels-levels = { $levels } levels
cleared-of-levels-stars =
    { $cleared } van { $levels } · { $stars ->
        [one] { $stars } ster
       *[other] { $stars } sterren
    }
warning-cause = Waarschuwing: { $cause }.
warning-cause-editor-lists = Waarschuwing: { $cause }. De editor toont er nog { $more }.
test-play = Testpotje
made-for-you = Voor jou gemaakt
from-a-file = Uit een bestand
earlier-game = Eerder potje
gentle = Rustig
medium = Middel
expert = Expert
difficulty = Niveau
no-level-could-made = Er kon geen level worden gemaakt.
stocking-the-shelves = De schappen worden gevuld

figure-cat = Kat
figure-key = Sleutel
figure-sailing-boat = Zeilboot
figure-star = Ster
figure-heart = Hart
figure-fish = Vis
figure-butterfly = Vlinder
figure-rabbit = Konijn
figure-duck = Eend
figure-elephant = Olifant
figure-fir-tree = Dennenboom
figure-house = Huis
figure-crescent-moon = Maansikkel
figure-umbrella = Paraplu
figure-apple = Appel
figure-mushroom = Paddenstoel
figure-crown = Kroon
figure-anchor = Anker
figure-bell = Bel
figure-aeroplane = Vliegtuig
figure-car = Auto
figure-rocket = Raket
figure-teapot = Theepot
figure-bone = Bot
figure-guitar = Gitaar
figure-musical-note = Muzieknoot
figure-hand = Hand
figure-turtle = Schildpad
figure-snail = Slak
figure-giraffe = Giraf
figure-whale = Walvis
figure-dinosaur = Dinosaurus
figure-hammer = Hamer
figure-tulip = Tulp
figure-lightning = Bliksem
figure-bat = Vleermuis

file-fault = “{ $name }”: { $fault }
quoted = “{ $name }”
unreadable-saves =
    { $count ->
        [one] Eén opgeslagen onderdeel is beschadigd of komt uit een nieuwere versie. Het blijft ongewijzigd bewaard.
       *[other] { $count } opgeslagen onderdelen zijn beschadigd of komen uit een nieuwere versie. Ze blijven ongewijzigd bewaard.
    }
file-could-not-read = Het bestand kon niet worden gelezen: { $cause }.
why-nothing-was-changed = { $why } Er is niets gewijzigd.
file-damaged-or-too = Het bestand is beschadigd of te groot: het meldt een onderdeel van { $largest_record }. Er is niets gewijzigd.
one-record = één onderdeel
backup-file-name = Piecebox-back-up
backup-could-not-made = De back-up kon niet worden gemaakt: { $cause }.
backing-up = Back-up wordt gemaakt
stop = Stop
the-backup-was-stopped = De back-up is gestopt.
look-file-name-among = Je vindt “{ $file_name }” bij je downloads.
backup-lacks-count-jigsaws =
    In de back-up { $count ->
        [one] ontbreekt
       *[other] ontbreken
    } { $count } van je puzzels, die de opslag niet compleet teruggaf.
backup-lacks-count-games =
    In de back-up { $count ->
        [one] ontbreekt { $count } van je spellen, dat
       *[other] ontbreken { $count } van je spellen, die
    } de opslag niet compleet teruggaf.
piecebox-stopped-while-opening = Piecebox stopte bij het openen van je laatste spel. De opgeslagen stand is niet veranderd.
not-now = Niet nu
restore = Terugzetten
back-up = Back-up
browser-may-erase-saves = Deze browser kan je voortgang wissen als hij ruimte nodig heeft.
safari-may-erase-saves = Safari kan je voortgang wissen na zeven dagen zonder bezoek.
played-in-safari = In Safari gespeeld? Maak daar een back-up en zet die hier terug.
the-name-could-not-made = “{ $name }” kon niet worden gemaakt: { $cause }.
another-file-was-opened = er is een ander bestand geopend
both-pictures-gallery = Beide afbeeldingen staan in de galerij.
all-count-pictures-gallery = Alle { $count } afbeeldingen staan in de galerij.
opening-the-photo = Foto wordt geopend
opening-photos-more-go = Foto’s openen, nog { $more }
cancel = Annuleren
you-stopped-it = je hebt het gestopt
restoring-the-backup = Back-up wordt teruggezet
opening-name = { $name } wordt geopend
the-file-is-empty = Het bestand is leeg. Download of kopieer het opnieuw.
file-not-picture-nor = Het bestand is geen afbeelding, puzzel, level of back-up.
a-picture = een afbeelding
a-level = een level
a-gift = een cadeau
file-too-large = Het bestand is te groot: { $limit }.
why-ask-gift-again = { $why } Laat het cadeau opnieuw sturen.
not-saving = Er wordt niets opgeslagen: { $cause }. Speel door, en exporteer om je voortgang te bewaren.
dismiss = Sluiten
new-version-ready = Er is een nieuwe versie. Je voortgang blijft bewaard.
later = Later
update = Bijwerken
and-more-more = …en nog { $more }.
export = Exporteer
saved-list-settings-cannot = De opgeslagen instellingen kunnen niet worden gelezen. { $why } Ze zijn apart bewaard.
percent-done = { $percent }% klaar. Laat deze pagina open.
another-tab-changed-level = Een ander tabblad heeft dit level gewijzigd. Beide blijven bewaard, in Mijn levels.
another-tab-changed-game = Een ander tabblad heeft dit spel gewijzigd. Beide blijven bewaard.
another-tab-changed-puzzle = Een ander tabblad heeft deze puzzel gewijzigd. Beide blijven bewaard: die van jou heet “{ $name }”.
backup-could-not-saved = De back-up kon hier niet worden opgeslagen: { $cause }. Je kunt ermee spelen tot deze pagina wordt gesloten, dus bewaar het bestand. { $faults }
backup-restored-beside-what = De back-up is teruggezet, naast wat er al was.
not-all-backup-could = Niet alles uit de back-up was bruikbaar. { $faults }
restore-did-not-finish = Het terugzetten is niet afgerond: { $cause }. Open de back-up opnieuw voor de rest; niets wordt dubbel toegevoegd.
left-out-because-picture = Overgeslagen, omdat de afbeelding of een ander deel ontbreekt: { $names }.
left-out-because-picture-the = Overgeslagen, omdat de afbeelding of een ander deel ontbreekt: { $names } en nog { $more }.
christmas-tiles = Kersttegels
shelf-sort = Schappen sorteren
jigsaw = Legpuzzel
own-photo-or-one = Je eigen foto of een van ons, in maximaal 10.000 stukjes.
swap-tiles-mend-twenty = Ruil de tegels en maak twintig wintertaferelen weer heel.
line-up-three-alike = Zet drie dezelfde op een rij en maak de schappen leeg.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } bytes, en de limiet voor { $what } is { $limit } ({ $most } bytes)
size-limit-what-limit = { $size }, en de limiet voor { $what } is { $limit }
it-was-interrupted = het werd onderbroken

item-aeroplane = Vliegtuig
item-bananayogurt = Bananenyoghurt
item-bat = Vleermuis
item-beachbag = Strandtas
item-beachball_mixed = Regenboogstrandbal
item-beachball_redblue = Rood-blauwe strandbal
item-beachball_yellowblue = Geel-blauwe strandbal
item-blocks = Letterblokken
item-bluesunglasses = Blauwe zonnebril
item-bluethermos = Blauwe thermosfles
item-broom = Bezem
item-camera = Camera
item-candle = Kaars
item-cannedcorn = Blik maïs
item-cannedtomato = Blik tomaten
item-car = Auto
item-carrot = Wortel
item-carrotjuice = Wortelsap
item-cat = Kat
item-cauldron = Heksenketel
item-chips = Chips
item-chocolatebar = Chocoladereep
item-cider = Cider
item-coconut = Kokosnoot
item-coconutyogurt = Kokosyoghurt
item-coffeebeans = Koffiebonen
item-crayons = Waskrijtjes
item-crystalball = Glazen bol
item-dice = Dobbelstenen
item-dinosaur = Dinosaurus
item-doll = Pop
item-drum = Trommel
item-eggs = Eieren
item-elephant = Olifant
item-energydrink = Energiedrankje
item-flipflops = Teenslippers
item-flipflopsgreen = Groene teenslippers
item-football = Voetbal
item-frog = Kikker
item-gamepad = Gamecontroller
item-garlicsauce = Knoflooksaus
item-giraffe = Giraf
item-globe = Wereldbol
item-goblet = Bokaal
item-grapesoda = Druivenfrisdrank
item-greenapplejuice = Groen appelsap
item-greencoconut = Groene kokosnoot
item-greenthermosstraw = Groene thermosfles met rietje
item-greentomato = Groene tomaat
item-greenwaterbottle = Groene waterfles
item-guitar = Gitaar
item-harp = Harp
item-helicopter = Helikopter
item-hibiscusflower = Hibiscusbloem
item-honey = Honing
item-hotsauce = Hete saus
item-hourglass = Zandloper
item-icecreamcone = IJshoorntje
item-icecreamconechocolate = Hoorntje chocolade-ijs
item-icecreamparfait = IJscoupe
item-jackinthebox = Duveltje in een doosje
item-jigsawpiece = Puzzelstukje
item-ketchup = Ketchup
item-key = Sleutel
item-kite = Vlieger
item-lantern = Lantaarn
item-lemonade = Limonade
item-lemonadepitcher = Kan limonade
item-lemonjuice = Citroensap
item-lifepreserver = Reddingsboei
item-magnifier = Vergrootglas
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Mayo
item-messageinabottle = Flessenpost
item-milk = Melk
item-milkbottle = Melkfles
item-moon = Maansikkel
item-mustard = Mosterd
item-nutbar = Notenreep
item-olivejar = Pot olijven
item-orangedrink = Sinas
item-orangejuice = Sinaasappelsap
item-orangewaterbottle = Oranje waterfles
item-owl = Uil
item-oysterblue = Blauwe oester
item-peachjuice = Perziksap
item-peanutbutter = Pindakaas
item-peas = Doperwten
item-penguin = Pinguïn
item-pickles = Augurken
item-pineapple = Ananas
item-pinkflower = Roze bloem
item-pinkpolkadotbikini = Roze stippenbikini
item-pinkthermos = Roze thermosfles
item-pinkthermosstraw = Roze thermosfles met rietje
item-pinwheel = Windmolentje
item-piratepopsicle = Piratenijsje
item-popcornbucket = Emmer popcorn
item-popsiclemintchocolate = Munt-chocolade-ijsje
item-potato = Aardappel
item-pumpkin = Pompoen
item-puzzlecube = Puzzelkubus
item-quill = Veer en inkt
item-rabbit = Konijn
item-raspberryjam = Frambozenjam
item-redapplejuice = Rood appelsap
item-redtomato = Rode tomaat
item-ring = Diamanten ring
item-rockinghorse = Hobbelpaard
item-rollerskate = Rolschaats
item-romaine = Romeinse sla
item-sailboat = Zeilboot
item-sandals = Sandalen
item-sandpale_blue = Blauw emmertje
item-sandpale_green = Groen emmertje
item-sandpale_red = Rood emmertje
item-scales = Weegschaal
item-scooter = Step
item-scroll = Perkamentrol
item-scubatanks = Duikflessen
item-shield = Schild
item-skull = Schedel
item-snail = Slak
item-snake = Slang
item-soda = Frisdrank
item-sparkleicecreamcone = Hoorntje glitterijs
item-spellbook = Toverboek
item-spider = Spin
item-spinningtop = Tol
item-stackingrings = Stapelringen
item-strawberrydaiquiri = Aardbeiendaiquiri
item-strawberryjam = Aardbeienjam
item-strawberryjuice = Aardbeiensap
item-suitcaseyellow = Gele koffer
item-sunglassesorange = Oranje zonnebril
item-sunglassespurple = Paarse zonnebril
item-sunhat = Zonnehoed
item-sunscreen = Zonnebrand
item-sunscreenspf50 = Zonnebrand factor 50
item-surfboardbluepink = Blauw-roze surfplank
item-surfboardbluewhitepeace = Surfplank met vredesteken
item-surfboardbluewhitestripes = Gestreepte surfplank
item-surfboardblueyellow = Blauw-gele surfplank
item-surfboardpalmtrees = Surfplank met palmen
item-surfboardredorange = Rood-oranje surfplank
item-swimmask = Duikbril
item-sword = Zwaard
item-telescope = Telescoop
item-toysoldier = Speelgoedsoldaatje
item-train = Stoomtrein
item-treasurechest = Schatkist
item-trumpet = Trompet
item-turnip = Raap
item-vanilladrink = Vanilledrankje
item-vanillaicecreamcone = Hoorntje vanille-ijs
item-wand = Toverstaf
item-watermelondrink = Watermeloendrankje
item-watermelonslice = Schijf watermeloen
item-whale = Walvis
item-whiteflower = Witte bloem
item-whiteonion = Witte ui
item-wizardhat = Tovenaarshoed
item-xylophone = Xylofoon
item-stand-in-01 = Edelsteen
item-stand-in-02 = Toverdrank
item-stand-in-03 = Cadeau
item-stand-in-04 = Sterrentrofee
item-stand-in-05 = Paddenstoel
item-stand-in-06 = Raket
item-stand-in-07 = Teddybeer
item-stand-in-08 = Robot
item-stand-in-09 = Kroon
item-stand-in-10 = Luchtballon
item-stand-in-11 = Eend
item-stand-in-12 = Bel
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = notitie van waar je was
saved-picture-for-a-new-puzzle = afbeelding voor een nieuwe puzzel
saved-list-of-your-daily-puzzles = lijst van je dagpuzzels
saved-time = tijd
saved-record-of-shelf-sort-wins = lijst van gehaalde levels in Schappen sorteren
saved-photo = foto
saved-thumbnail = miniatuur
saved-list-of-christmas-tiles-stars = lijst van sterren in Kersttegels
saved-christmas-tiles-board = bord van Kersttegels
saved-christmas-tiles-picture = afbeelding van Kersttegels
saved-list-of-the-boards-you-have-won = lijst van je gewonnen borden
saved-level-of-your-own = eigen level
saved-list-of-your-records = lijst van je records
saved-jigsaw-picture = afbeelding van een legpuzzel
saved-jigsaw-cut = snit van een legpuzzel
saved-jigsaw = legpuzzel
saved-jigsaw-table = tafel van een legpuzzel
saved-jigsaw-latest-moves = laatste zetten van een legpuzzel
saved-jigsaw-history = geschiedenis van een legpuzzel
saved-level-of-a-shelf-sort-game = level van een potje Schappen sorteren
saved-game-of-shelf-sort = potje Schappen sorteren

name-daily = Dagpuzzel, { $date }
name-copy = { $name } (kopie)
name-restored = { $name } (teruggezet)
name-a-jigsaw-for-you = Een puzzel voor jou
name-loose-pieces = Losse stukjes
name-tray = Bakje { $number }
name-edge-pieces = Randstukjes
name-inner-pieces = Middenstukjes
name-figures = Figuren
name-no-knobs = Geen noppen
name-knobs =
    { $knobs ->
        [one] { $knobs } nop
       *[other] { $knobs } noppen
    }
name-like-this = Zoals dit: { $colour }
name-dark = Donker
name-light = Licht
name-grey = Grijs
name-brown = Bruin
name-orange = Oranje
name-yellow = Geel
name-green = Groen
name-blue = Blauw
name-purple = Paars
name-red = Rood
name-treasure-map = Schatkaart
name-city-lights = Stadslichten
name-balloons-at-sunrise = Ballonnen bij zonsopgang
name-base-on-a-far-world = Basis op een verre planeet
name-gondolas-in-venice = Gondels in Venetië
name-the-waterhole = De drinkplaats
name-the-fruit-stall = De fruitkraam
name-rainforest = Regenwoud
name-the-fire-engine = De brandweerauto
name-coral-reef = Koraalrif
name-the-cake-shop = De banketbakker
name-autumn-garden = Herfsttuin
name-peacock-in-spring = Pauw in de lente
name-owls-in-autumn = Uilen in de herfst
name-the-glasshouse = De plantenkas
name-on-the-farm = Op de boerderij
name-the-planets = De planeten
name-dinosaur-valley = Dinovallei
name-harbour-town = Havenstadje
name-the-reading-room = De leeskamer
name-toy-theatre = Speelgoedtheater
name-reindeer-stable = Rendierstal
name-toy-workshop = Speelgoedatelier
name-skating-pond = Schaatsvijver
name-canal-at-twilight = Gracht in de schemer
name-the-toy-shop = De speelgoedwinkel
name-christmas-market = Kerstmarkt
name-robins-in-the-holly = Roodborstjes in de hulst
name-northern-lights = Noorderlicht
name-gingerbread-house = Peperkoekhuisje
name-the-blue-front-door = De blauwe voordeur
name-the-snow-globe = De sneeuwbol
name-woodland-gathering = Samen in het bos
name-north-pole-post-office = Noordpoolpostkantoor
name-night-train = Nachttrein
name-lighthouse-cove = Vuurtorenbaai
name-window-seat = Plekje bij het raam
name-fireside = Bij de haard
name-village-at-dusk = Dorp in de schemer
name-over-the-rooftops = Over de daken
name-hillside-town = Stadje op de heuvel
name-flower-bed = Bloemperk
name-stained-glass = Glas in lood
name-patchwork-quilt = Lappendeken
name-tiled-courtyard = Betegelde patio
name-my-level = Mijn level { $number }
name-gentle-mix = Rustige mix
name-easy-mix = Makkelijke mix
name-medium-mix = Gemiddelde mix
name-hard-mix = Moeilijke mix
name-expert-mix = Expertmix

detail-picture-cannot-read = de details van de afbeelding kunnen niet worden gelezen
a-windows-icon = een Windows-pictogram
a-jpeg-xl-picture = een JPEG XL-afbeelding
file-cannot-opened = Het bestand kan niet worden geopend: { $cause }.
file-heic-picture-cannot = Het bestand is een HEIC-afbeelding die niet kan worden gelezen. Probeer een andere kopie, of exporteer het als JPEG.
file-tiff-or-camera = Het bestand is een TIFF- of RAW-afbeelding die niet kan worden gelezen. Probeer een andere kopie, of exporteer het als JPEG.
file-name-which-browser = Het bestand is { $name }, en dat kan deze browser niet openen. Sla het op als JPEG of PNG.
file-damaged-or-too-the = Het bestand is beschadigd, of te groot voor deze browser. Probeer een andere kopie.
picture-cannot-read = de afbeelding kan niet worden gelezen
my-picture = Mijn afbeelding
a-photoshop-picture = een Photoshop-afbeelding
a-gimp-picture = een GIMP-afbeelding
a-paint-net-picture = een Paint.NET-afbeelding
an-affinity-document = een Affinity-document
a-clip-studio-picture = een Clip Studio-afbeelding
a-krita-picture = een Krita-afbeelding
an-openraster-picture = een OpenRaster-afbeelding
a-jpeg-2000-picture = een JPEG 2000-afbeelding
a-jpeg-xr-picture = een JPEG XR-afbeelding
a-macos-icon = een macOS-pictogram
an-eps-drawing = een EPS-tekening
a-windows-metafile-drawing = een Windows-metafiletekening
an-openexr-picture = een OpenEXR-afbeelding
a-radiance-hdr-picture = een Radiance HDR-afbeelding
a-qoi-picture = een QOI-afbeelding
a-farbfeld-picture = een farbfeld-afbeelding
a-dds-texture = een DDS-textuur
a-netpbm-picture = een Netpbm-afbeelding
file-too-large-the = Het bestand is te groot: { $width } × { $height } pixels, en de limiet is 250 megapixel.

cause-browser-protection-against-fingerprinting = de bescherming tegen fingerprinting in deze browser verstoort de afbeeldingen die een pagina maakt. Sta deze pagina toe canvasgegevens te gebruiken en probeer het opnieuw
cause-gave-no-canvas-draw = de browser gaf geen canvas om op te tekenen
cause-drawing-cannot-read = de tekening kan niet worden gelezen
cause-the-decoder-is-stuck = de decoder is vastgelopen
cause-another-file-took-place = er kwam een ander bestand voor in de plaats
cause-no-room-so-large = de browser heeft geen ruimte voor zo’n groot bestand
cause-no-room-so-large-2 = de browser heeft geen ruimte voor zo’n grote afbeelding
cause-browser-scrambles-pictures-page = deze browser verstoort de afbeeldingen die een pagina maakt
cause-storage-does-not-answer = de opslag van de browser reageert niet
cause-storage-is-full = de opslag van de browser is vol
cause-does-not-allow-storage = de browser staat geen opslag toe
cause-browser-offers-no-storage = deze browser biedt geen opslag
cause-gave-up-the-write = de browser heeft het opslaan afgebroken
cause-the-graphics-are-restarting = de weergave start opnieuw op
cause-there-not-enough-memory = er is niet genoeg geheugen
cause-file-needs-worker-decode = Om het bestand te lezen is een worker nodig, en die mag deze pagina niet starten.
cause-cut-short = Het bestand is niet compleet: het einde ontbreekt. Download of kopieer het opnieuw.
cause-format-picture-cannot-read = Het bestand is een { $format }-afbeelding die niet kan worden gelezen. Probeer een andere kopie, of exporteer het als JPEG.
cause-too-large = Het bestand is te groot: { $megapixels } megapixel, en de limiet voor dit formaat is 64. Exporteer het als JPEG.
cause-what-which-piecebox-cannot = Het bestand is { $what }, en dat kan Piecebox niet openen. Exporteer het als JPEG.
cause-camera-raw-picture-no = Het bestand is een RAW-afbeelding zonder voorvertoning op ware grootte. Exporteer het als JPEG.
cause-rare-kind-heic-picture = een zeldzaam soort HEIC-afbeelding
cause-rare-kind-tiff-picture-2 = een zeldzaam soort TIFF-afbeelding
cause-a-heic-picture = een HEIC-afbeelding
cause-bits-bit-4-2 = een { $bits }-bits 4:2:2 HEIF-afbeelding

edges-curve-malformed = de kromming van een zijde klopt niet
edge-too-long = een zijde is te lang
pictures-size-wrong = de grootte van de afbeelding klopt niet
number-pieces-wrong = het aantal stukjes klopt niet
there-too-many-corners = er zijn te veel hoeken
corner-lies-outside-picture = een hoek ligt buiten de afbeelding
piece-too-few-or = een stukje heeft te weinig of te veel zijden
piece-names-missing-corner = een stukje verwijst naar een ontbrekende hoek
piece-too-large = een stukje is te groot
border-not-whole = de rand is niet compleet
there-gap-between-pieces = er zit een gat tussen de stukjes
number-edges-wrong = het aantal zijden klopt niet
edge-too-short = een zijde is te kort
two-edges-are-alike = twee zijden zijn gelijk
two-pieces-overlap = twee stukjes overlappen
too-many-pieces-meet = in een hoek komen te veel stukjes samen
piece-cut-off = een stukje sluit nergens op aan
piece-does-not-hold = het middelpunt van een stukje ligt erbuiten
piece-too-small = een stukje is te klein
piece-leaves-picture = een stukje steekt buiten de afbeelding
table-belongs-another-puzzle = de tafel hoort bij een andere puzzel
trays-name-or-number = de naam of het nummer van een bakje is onbruikbaar
piece-missing-group = een stukje zit in een ontbrekende groep
a-group-is-empty = een groep is leeg
piece-lies-impossible-way = een stukje ligt op een onmogelijke manier
piece-missing-tray = een stukje ligt in een ontbrekend bakje
groups-pieces-do-not = de stukjes van een groep raken elkaar niet
tray-holds-missing-group = een bakje bevat een ontbrekende groep
group-tray-twice = een groep ligt twee keer in een bakje
move-number-saved-game = zet { $number } van het opgeslagen potje is tegen de regels
saved-games-level-faulty = het level van het opgeslagen potje bevat een fout: { $error }
saved-games-times-out = de tijden van het opgeslagen potje staan niet op volgorde
it-is-already-solved = het bord is al opgelost
moves-or-time-impossible = de zetten of de tijd zijn onmogelijk
tiles-do-not-fill = de tegels vullen het raster niet
there-no-level-level = er is geen level { $level }
it-is-cut-short = het einde ontbreekt
records-name-cannot-read = de naam van een onderdeel kan niet worden gelezen
wrong-checksum = verkeerd controlegetal
no-header = geen bestandskop
neither-puzzle-nor-backup = geen puzzel en geen back-up
contents-make-no-sense = de inhoud is onbegrijpelijk
its-figures-are-impossible = de getallen zijn onmogelijk
move-does-not-fit = een zet past niet bij de tafel
part-missing = er ontbreekt een deel
shelf-number-impossible-shape = schap { $number } heeft een onmogelijke vorm
the-name-too-long = de naam is te lang
there-no-version-version = er is geen versie { $version }
it-is-damaged-cause = De gegevens zijn beschadigd ({ $cause }).
comes-from-newer-version = De gegevens komen uit een nieuwere versie van Piecebox.
it-is-damaged-cause-text = de gegevens zijn beschadigd ({ $cause })
comes-from-newer-version-it = de gegevens komen uit een nieuwere versie van Piecebox
crop-not-inside = de uitsnede valt buiten de afbeelding
more-than-three-stars = meer dan drie sterren
saved-games-level-missing = het level van het opgeslagen potje ontbreekt
save-cannot-read = Opgeslagen gegevens kunnen niet worden gelezen: { $what }. { $why } Ze zijn apart bewaard.
grid-not-difficulty = het raster past niet bij het niveau
