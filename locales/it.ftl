# Italian, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary ("tu"):
#   piece = pezzo; edge piece = pezzo di bordo; loose = sciolto; knob = linguetta
#   tray = vassoio; table = tavolo; board = base (jigsaw), partita (tiles); cut = taglio
#   join = unire; detach = staccare; lock = bloccare, lucchetto; host = organizzatore
#   shelf = scaffale; slot = posto; row = fila (shelves), riga (tiles); item = oggetto; sign = cartello
#   move = mossa; match = tris; tile = tessera; hint = aiuto; level = livello; streak = serie
#   backup = backup; a save = salvataggio; Settings = Impostazioni
#   Christmas tiles = Tessere di Natale; Shelf sort = Scaffali in ordine

language-name = Italiano
language-direction = ltr
number-group = { "." }
number-decimal = ,
number-least-grouped = 5
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } giorno
       *[other] { $count } giorni
    }
warning-count =
    { $count ->
        [one] { $count } avviso
       *[other] { $count } avvisi
    }
error-count =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
count-of-items =
    { $count ->
        [one] { $count } oggetto
       *[other] { $count } oggetti
    }
level-count =
    { $count ->
        [one] { $count } livello
       *[other] { $count } livelli
    }
move-count =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
hint-count =
    { $count ->
        [one] { $count } aiuto
       *[other] { $count } aiuti
    }
star-count =
    { $count ->
        [one] { $count } stella
       *[other] { $count } stelle
    }

date =
    { $day } { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }
month-and-year =
    { $month ->
        [1] gennaio
        [2] febbraio
        [3] marzo
        [4] aprile
        [5] maggio
        [6] giugno
        [7] luglio
        [8] agosto
        [9] settembre
        [10] ottobre
        [11] novembre
       *[12] dicembre
    } { $year }

page-description = Puzzle con le tue foto, Tessere di Natale e Scaffali in ordine. Funziona offline.
page-loading = Caricamento
page-open = File da aprire
page-drop = Trascina qui un’immagine, un puzzle, un livello o un backup
page-licences = Licenze
page-close = Chiudi
page-works = Piecebox include queste opere.
page-reload = Ricarica
page-gift = Questo regalo
page-needs-script = Piecebox ha bisogno di JavaScript. Attivalo e ricarica la pagina.
page-preview = L’anteprima di un file non lo esegue: su iPhone o iPad, apri Piecebox in Safari da un indirizzo web.
page-cannot-start = Qui Piecebox non può avviarsi
page-needs-wasm = Serve WebAssembly, che in questo browser manca o è disattivato. Basta una versione recente di Chrome, Edge, Firefox o Safari.
page-needs-newer = Serve un browser più recente. Basta una versione aggiornata di Chrome, Edge, Firefox o Safari.
page-needs-webgl = Serve WebGL2, che in questo browser manca o è disattivato. Spesso basta attivare l’accelerazione grafica nelle sue impostazioni.
page-incomplete = La pagina potrebbe essere incompleta: scaricala o compilala di nuovo.
page-no-graphics = In attesa della grafica
page-graphics-taken = Il browser ha sospeso la grafica e non l’ha riattivata. Ricarica per continuare.
page-stopped = Piecebox si è fermato
page-crashed = Qualcosa è andato storto nel gioco. I salvataggi sono al sicuro: ricarica per continuare.

percent = { $percent }%
key-space = Spazio
key-enter = Invio
key-escape = Esc
key-delete = Canc
key-ctrl = Ctrl
key-shift = Maiusc
close = Chiudi
delete = Elimina
play-back = Riproduci
save = Salva
the-name-must-whole-number = { $name }: serve un numero intero da { $least } a { $most }.
stars-of-3-stars =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    } su 3
result = Risultato
less = Meno
lower-label = Diminuisci: { $label }
raise-label = Aumenta: { $label }

mon = lun
tue = mar
wed = mer
thu = gio
fri = ven
sat = sab
sun = dom
earlier-month = Mese precedente
later-month = Mese successivo
date-finished = { $date }, completato
games = Giochi
daily-jigsaw-date-finished = Puzzle del giorno, { $date }, completato
daily-jigsaw-date = Puzzle del giorno, { $date }
daily-jigsaw = Puzzle del giorno
records = Record
records-earlier-daily-puzzles = I tuoi record e i puzzle dei giorni scorsi
my-puzzles = I miei puzzle
start-a-jigsaw-first = Prima inizia un puzzle
open-a-file = Apri un file
photo-puzzle-level-or = Una foto, un puzzle, un livello o un backup
continue = Continua
drop-or-paste-photo = Trascina o incolla qui una foto per farne un puzzle.
settings = Impostazioni
join-a-puzzle = Unisciti a un puzzle
quiet-table-always-open = Un tavolo tranquillo, a ogni ora
language-own-name = Lingua: { $own_name }
automatic = Auto
all-but-english-were = Tutte le lingue tranne l’inglese sono state tradotte da un modello di IA e possono contenere errori. Il manuale spiega come correggerne o aggiungerne una.
language = Lingua
puzzles-finished = Puzzle completati
pieces-placed = Pezzi sistemati
time-at-the-table = Tempo al tavolo
hours-h-minutes-min = { $hours } h { $minutes } min
daily-jigsaws-finished = Puzzle del giorno completati
daily-streak = Giorni di fila
daily-levels-cleared = Livelli del giorno superati
daily-level-streak = Serie di livelli del giorno
none-yet = Ancora niente
best-times = Tempi migliori
stars = Stelle
time-with-help = { $time }, con aiuto
about-size-pieces = Circa { $size } pezzi
calendar-and-records = Calendario e record
daily-level = Livello del giorno
calendar = Calendario
music = Musica
quiet-tunes-all-three = Melodie tranquille nei tre giochi
sound-effects = Effetti sonori
clicks-joins-and-jingles = Clic, incastri e motivetti
haptics = Vibrazione
vibration-on-devices-have = Sui dispositivi che ce l’hanno
reduce-motion = Riduci animazioni
no-slides-sparkles-or = Niente transizioni né coriandoli
high-contrast = Contrasto elevato
also-on-if-system = Anche se lo chiede il sistema
keep-the-screen-awake = Schermo sempre acceso
while-game-open = Durante una partita
green-glow = Alone verde
shows-when-piece-ready = Quando un pezzo è pronto a unirsi
near-glow = Alone di vicinanza
yellow-nudge-when-fit = Giallo, attira il pezzo quasi a posto
click-to-confirm = Clic per confermare
ready-pair-waits-click = La coppia pronta attende il tuo clic
click-to-carry = Clic per spostare
one-click-lifts-next = Un clic solleva, un altro posa
the-time-still-counts = Il tempo conta comunque
ghost-picture = Immagine in trasparenza
faint-picture-frame = Un’immagine tenue nella cornice
grid-lines = Griglia
where-pieces-lie-frame = Il posto dei pezzi nella cornice
highlight-edges = Evidenzia i bordi
marks-loose-pieces-border = Segna i pezzi di bordo sciolti
piece-outlines = Contorno dei pezzi
bright-line-around-loose = Una linea chiara sui pezzi sciolti
joined-outlines = Contorno dei gruppi
blue-line-around-joined = Una linea blu sui pezzi uniti
magnifier = Lente
enlarges-piece-under-pointer = Ingrandisce il pezzo puntato
unlimited-hints = Aiuti illimitati
otherwise-three-each-attempt = Altrimenti tre per tentativo
no-limit-on-moves = Nessun limite di mosse
timed = A tempo
use-levels-time-limit = Se il livello ha un tempo limite
general = Generali
tiles = Tessere
shelves = Scaffali
settings-page = Pagina delle impostazioni
general-settings = Impostazioni generali
jigsaw-settings = Impostazioni del puzzle
swap-settings = Impostazioni delle tessere
shelf-settings = Impostazioni scaffale
text-and-controls = Testo e comandi
music-volume = Volume musica
effects-volume = Volume effetti
challenge-applies-from-next = La sfida vale dalla prossima partita e non toglie mai stelle.
zooms = Zoom
scrolls = Scorre
mouse-zooms-trackpad-pans = Zoom col mouse, il trackpad sposta
on-a-trackpad-too = Anche sul trackpad
pinch-or-hold-ctrl = Zoom: pizzica o tieni premuto Ctrl
wheel = Rotella
none = Nessuna
move-limit = Mosse max
keys-1-4-or-10 = 1, 4 o 10 minuti, per difficoltà
time-for-this-grid = { $time } per questa griglia
take-your-time = Fai con calma
fewest-swaps-plus-30 = Gli scambi minimi più il 30%
challenge = Sfida
your-puzzles-and-progress = I tuoi puzzle e progressi
they-stay-browser = Restano in questo browser. Il backup è un unico file; ripristinandolo, si aggiunge a ciò che c’è già.
about = Informazioni
show-tips-again = Rivedi i consigli
licences = Licenze
check-my-device = Prova il dispositivo
device-check-help = La prova sposta e ingrandisce un puzzle da 1000 pezzi per dieci secondi e misura la fluidità. Non invia nulla.
device-check-done = Se il gioco è lento o va a scatti, copia questo testo nella tua segnalazione.
felt = Feltro
walnut = Noce
cork = Sughero
linen = Lino
slate = Ardesia
to-suit = Abbinato
dark = Scuro
own-colour = A scelta
blue-grey = Grigio blu
wine = Bordeaux
navy = Blu notte
sage = Salvia
grey = Grigio
paper = Carta
table-colour = Colore del tavolo
other-tables = Altri tavoli
colour-code = Codice colore
colours-code-six-digits = Un codice colore ha sei cifre o lettere dalla a alla f, per esempio #6b7f99.

picture-could-not-cropped = Impossibile ritagliare l’immagine: { $cause }.
crop-arrow-keys-move = Ritaglio. Le frecce lo spostano e, con Maiusc, lo ridimensionano.
done = Fatto
whole = Intera
towns-and-lands = Città e paesaggi
animals = Animali
food-and-rooms = Cibo e interni
sky-space-and-maps = Cielo, spazio e mappe
for-children = Per i bambini
never-the-same-twice = Mai due volte uguali
the-name-finished = { $name }: completato
your-pictures = Le tue immagini
winter = Inverno
gallery = Galleria
pictures = Immagini
draw-others = Disegnane altre
the-name-will-leave-gallery = L’immagine «{ $name }» sarà rimossa dalla galleria. I puzzle creati con essa restano.
remove-this-picture = Rimuovere l’immagine?
game = Gioco
start = Inizia
picture-preview = Anteprima dell’immagine
your-photo = Tua foto
choose-your-photo = Scegli una tua foto
or-drop-or-paste = Oppure trascinala o incollala qui
crop = Ritaglia
picture-chose-cannot-shown = Impossibile mostrare l’immagine scelta. { $why } Aprila di nuovo.
cropping = Ritaglio in corso
opening-your-picture = Apertura dell’immagine
drag-frame-or-sides = Trascina la cornice o i suoi lati
drag-frame-or-sides-the = Trascina la cornice o i suoi lati, oppure usa le frecce e Maiusc

guest-at-table = Sei ospite a questo tavolo. Ne resta una copia in «I miei puzzle».
up-8-can-play = Potete fare questo puzzle fino a 8 insieme, ovunque siate.
up-8-can-play-to = Potete fare questo puzzle fino a 8 insieme, sulla stessa rete. Serve un invito a testa.
connecting = Connessione…
send-guest-who-pastes = Mandalo al tuo ospite, che lo incollerà in «Unisciti a un puzzle».
anyone-link-can-join = Chi ha questo link può unirsi finché tieni aperto il puzzle.
play-together = Gioca in compagnia
play-on-alone = Continua per conto tuo
then-paste-their-reply = Poi incolla la sua risposta
connect = Connetti
invite = Invita
the-table-is-full = Il tavolo è al completo
invite-someone-else = Invita qualcun altro
at-the-table = Al tavolo
remove = Rimuovi
remove-name = Rimuovi { $name }
the-name-at-table = { $name } è al tavolo.
the-name-has-left = { $name } ha lasciato il tavolo.
looking-for-the-host = Cerco l’organizzatore…
the-name-joined-a-piece = { $name } ha unito un pezzo. { $score }
the-name-took-piece-first = { $name } ha preso quel pezzo prima di te.
player-player = Giocatore { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } pezzo sistemato
       *[other] { $pieces } pezzi sistemati
    }
not-invitation = Questo non è un invito. Incolla tutto il testo che inizia con PIECEBOX.
not-reply = Questa non è una risposta. Incolla tutto il testo che ti ha mandato l’ospite.
reply-which-host = Questa è una risposta e va all’organizzatore. Incolla qui il suo invito.
that-is-an-invitation = Questo è un invito. Mandalo al tuo ospite e incolla qui la sua risposta.
text-cut-short = Il testo è incompleto. Copialo tutto e incollalo di nuovo.
text-was-changed-on = Il testo è stato alterato durante l’invio. Fattelo rimandare.
from-different-version-piecebox = Viene da un’altra versione di Piecebox. Dovete avere la stessa.
invitation-used = Questo invito è già stato usato. Premi Invita per crearne un altro: ognuno vale per un giocatore.
reply-another-invitation-or = La risposta è per un altro invito, o per uno vecchio. Premi Invita e manda quello nuovo.
link-works-only-on = Questo link funziona solo nella pagina a cui porta. Aprilo nel browser.
device-on-no-network = Il dispositivo non è in rete, o il browser vieta le connessioni dirette. Collegati a una rete e riprova.
two-devices-could-not = I due dispositivi non si sono connessi. Collegali alla stessa rete, che non sia una rete ospiti o una VPN, e prova con un nuovo invito.
server-links-cannot-reached = Il server dei link non è raggiungibile. Controlla la connessione e riprova.
server-links-cannot-reached-the = Il server dei link non è raggiungibile. Questo invito funziona solo sulla stessa rete.
nobody-answers-this-link = A questo link non risponde nessuno. Chiedi all’organizzatore di aprire il puzzle, premere Invita e rimandare il link.
the-table-is-full-8 = Il tavolo è al completo: si gioca al massimo in 8. Riprova quando si libera un posto.
other-device-sent-something = L’altro dispositivo ha inviato dati incomprensibili e la connessione è stata chiusa. Prova con un nuovo invito.
the-host-has-left = L’organizzatore ha lasciato il tavolo. Puoi continuare, o invitare tu gli altri.
connection-host-was-lost = La connessione con l’organizzatore è caduta. Puoi continuare per conto tuo o chiedere un nuovo invito.
host-removed-from-table = L’organizzatore ti ha fatto lasciare il tavolo. Puoi continuare per conto tuo.

surprise-hidden-from-player = La sorpresa è nascosta a chi gioca, ma non cifrata: l’immagine è nel file.
gift-could-not-made = Impossibile creare il regalo: { $cause }.
gift-could-not-made-the = Impossibile creare il regalo: questa pagina è incompleta.
the-gift-is-ready = Il regalo è pronto. Invialo come un file qualsiasi.
give-as-a-gift = Regala
keep-picture-surprise = Immagine a sorpresa
nothing-shows-before-end = Resta nascosta fino alla fine
smaller-mb-place-full = { $smaller } MB invece di { $full } MB, meno nitido
smaller-fit-e-mail = Più leggero, per e-mail
preview = Anteprima
share = Condividi
save-gift = Salva regalo
title = Titolo
from = Da parte di
message-shown-at-finish = Messaggio, mostrato alla fine
message = Messaggio
message-can-have-longest = Un messaggio può avere { $longest_message } caratteri, e questo ne ha { $count }.
when-it-is-opened = All’apertura
at-the-finish = Alla fine
copy = Copia
qr-code = Codice QR
copied = Copiato.
browser-would-not-hand = Il browser non l’ha permesso. Seleziona il testo e copialo.
your-name = Il tuo nome
host-opens-jigsaw-chooses = L’organizzatore apre un puzzle, sceglie Altro, poi «Gioca in compagnia», e ti manda un invito. Incollalo qui.
send-reply-host-keep = Manda questa risposta all’organizzatore e tieni aperta la pagina. Il puzzle apparirà quando premerà Connetti.
if-host-pressed-connect = Se l’organizzatore ha premuto Connetti e non succede nulla, collega i due dispositivi alla stessa rete e ricomincia.
reply = Risposta
start-again = Ricomincia
invitation = Invito
join = Unisciti
writing-your-reply = Preparo la tua risposta
calling-the-host = Chiamo l’organizzatore
fetching-the-puzzle = Ricevo il puzzle
best-time = record { $time }
assisted = Con aiuto
playing-again = Nuova partita
best-time-text = Record { $time }
total-pieces = { $total } pezzi
new-puzzle = Nuovo puzzle
under-way = In corso
finished = Completati
puzzles = Puzzle
options = Opzioni
options-for-title = Opzioni per { $title }
no-puzzles-yet = Ancora nessun puzzle
those-start-kept-here = Qui trovi quelli che inizi.
puzzle-could-not-exported = Impossibile esportare il puzzle: { $cause }.
rename-puzzle = Rinomina il puzzle
title-deleted = Puzzle eliminato: { $title }
the-name-will-gone-good = Il puzzle «{ $name }» sarà eliminato per sempre, ma conterà ancora nei tuoi record. Se la foto è tua, resta nella galleria finché non la rimuovi da lì.
delete-this-puzzle = Eliminare il puzzle?
keep = Tieni
rename = Rinomina
restart = Ricomincia
start-your-first = Inizia il primo
finished-finished =
    { $finished ->
        [one] { $finished } completato
       *[other] { $finished } completati
    }
under-way-under-way = { $under_way } in corso
under-way-under-way-finished =
    { $under_way } in corso · { $finished ->
        [one] { $finished } completato
       *[other] { $finished } completati
    }
could-not-read-cause = La lettura non è riuscita ({ $cause }).
saved-jigsaw-name-cannot = Impossibile aprire il puzzle salvato «{ $name }». { $why } È stato conservato così com’è.
laying-out-the-pieces = Dispongo i pezzi
the-name-will-taken-apart = Il puzzle «{ $name }» sarà disfatto. Perderai i vassoi, la cronologia delle mosse e il tempo trascorso. Il tempo migliore resta.
restart-this-puzzle = Ricominciare il puzzle?
classic = Classico
square = Quadrato
hexagon = Esagono
wild = Bizzarro
cairo = Cairo
grown = Corallo
cut = Taglio
photo-could-not-prepared = Impossibile preparare la foto: { $cause }.
count-pieces = { $count } pezzi
columns-across-rows-down = { $columns } in larghezza, { $rows } in altezza
preparing-the-photo = Preparo la foto
relaxed = Relax
exact = Preciso
rectangle = Rettangolo
circle = Cerchio
for-a-child = Per bambini
few-large-pieces-on = Pochi pezzi grandi su una base
how-many = Quanti
pieces = Pezzi
each-piece-keeps-about = Ogni pezzo resta largo circa { $piece_pixels } pixel.
rotate-pieces = Rotazione dei pezzi
off-locks-every-piece = Altrimenti restano tutti dritti
on-board-pieces-lock = Su una base, i pezzi si fissano al posto
table = Tavolo
free-table = Tavolo libero
board = Base
figure-pieces = Pezzi sagomati
cat-key-sailing-boat = Un gatto, una chiave, una barca…
outline = Forma
knobs = Linguette
knobs-mixed = Miste
knobs-round = Tonde
knobs-broad = Larghe
knobs-pointed = A punta
knobs-leaning = Oblique
tile-swap = Tessere
how-near-piece-must = Precisione richiesta per unire i pezzi
reach = Tolleranza
about-how-many-from = Quanti all’incirca, da 4 a 10.000
usual-counts = Quantità comuni
pieces-would-only-about = I pezzi sarebbero larghi solo { $pixels } pixel circa. Prova con meno pezzi o con un’immagine più grande.
about-percent-these-pieces = Questi pezzi si somiglierebbero ({ $percent }% circa). Il taglio Classico è più adatto alle zone in tinta unita.
export-with-progress = Esporta con i progressi
export-as-fresh-puzzle = Esporta come puzzle nuovo
download-picture = Scarica l’immagine
putting-the-picture-together = Compongo l’immagine.
from-name = Da parte di { $name }
card = Biglietto

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = Quel pezzo non è di questo puzzle.
that-tray-is-gone = Quel vassoio non c’è più.
piece-cannot-lie-like = Un pezzo non può stare così.
pieces-do-not-turn = In questo puzzle i pezzi non ruotano.
that-piece-is-locked = Quel pezzo è bloccato. Prima sbloccalo.
puzzle-can-have-at = Un puzzle può avere al massimo { $max_trays } vassoi.
trays-name-needs-1 = Il nome di un vassoio deve avere da 1 a { $max_tray_name } caratteri, su una riga.
sorting-needs-one-key = Per ordinare serve un criterio per ogni pezzo.
puzzle-already-finished = Il puzzle è già completato.
puzzle-not-finished-yet = Il puzzle non è ancora completato.
step-no-longer-fits = Quel passaggio non corrisponde più al tavolo.
another-player-built-on = Un altro giocatore ha proseguito da quella mossa, quindi resta.
another-player-holding-piece = Un altro giocatore ha in mano quel pezzo.
only-host-can-do = Può farlo solo l’organizzatore.
table-waits-until-host = Il tavolo aspetta che torni l’organizzatore.
was-too-many-moves = Troppe mosse in una volta. Riprova.
another-tab-changed-puzzle-has = Un’altra scheda ha modificato questo puzzle. Restano entrambi: ora giochi su una copia.
close-the-message = Chiudi il messaggio
arrows = Frecce
select-next-piece-way = Seleziona il pezzo accanto
n-shift-n = N, Maiusc+N
next-or-previous-loose = Pezzo sciolto dopo o prima
keep-piece-selection = Tieni il pezzo nella selezione
pick-up-put-down = Prendi, posa, unisci
move-the-held-piece = Sposta il pezzo in mano
shift-arrows = Maiusc+Frecce
move-strides-or-pan = A grandi passi, o sposta la vista
esc = Esc
put-back-or-select = Rimettilo giù, o deseleziona
r-shift-r = R, Maiusc+R
turn-on-or-back = Ruotalo avanti o indietro
detach-it = Staccalo
lock-or-unlock-it = Bloccalo o sbloccalo
fetch-more-colour = Raccogli quelli del suo colore
its-menu = Il suo menu
keys-1-to-9 = Da 1 a 9
put-selection-tray = Metti la selezione in quel vassoio
ctrl-a = Ctrl+A
select-all-loose-pieces = Seleziona tutti i pezzi sciolti
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Maiusc+Z
undo-redo = Annulla, ripeti
zoom-out-or-fit = Ingrandisci, riduci, vedi tutto
zoom-to-the-selection = Zoom sulla selezione
hold-w = Tieni premuto W
see-the-whole-table = Vedi tutto il tavolo
show-the-overview-map = Mostra la minimappa
take-a-break = Fai una pausa
show-the-picture = Mostra l’immagine
shift-p = Maiusc+P
move-or-resize-picture = Sposta o ridimensiona l’immagine
show-edge-pieces-only = Mostra solo i pezzi di bordo
show-the-trays = Mostra i vassoi
show-mate-piece = Mostra un pezzo che combacia
double-click = Doppio clic
turn-a-piece = Ruota un pezzo
right-click-shift-wheel = Clic destro, Maiusc+rotella
turn-the-carried-piece = Ruota il pezzo in mano
shift-drag = Maiusc+trascina
detach-a-piece = Stacca un pezzo
ctrl-click = Ctrl+clic
add-to-the-selection = Aggiungi alla selezione
drag-the-table = Trascina il tavolo
select-with-a-band = Seleziona un’area
wheel-pinch = Rotella, pizzico
zoom = Zoom
two-finger-swipe = Scorri con due dita
pan-on-a-trackpad = Sposta la vista, sul trackpad
space-drag = Spazio+trascina
pan-as-middle-button = Sposta la vista, come il tasto centrale
drag = Trascina
move-piece-join = Sposta un pezzo e uniscilo
tap = Tocco
select-a-piece = Seleziona un pezzo
double-tap = Doppio tocco
turn-it = Ruotalo
second-finger = Secondo dito
tap-turn-carried-piece = Tocca per ruotare il pezzo in mano
long-press = Tocco lungo
open-its-menu = Il suo menu: stacca, blocca, vassoi
look-around = Guardati intorno
pinch = Pizzica
zoom-table-or-picture = Zoom sul tavolo o sull’immagine
swipe = Scorri
scroll-the-tray = Fai scorrere il vassoio
jigsaw-table = Tavolo del puzzle. Le frecce scelgono un pezzo, Invio lo prende e ? elenca i tasti.
drag-pieces-out-tray = Trascina i pezzi fuori dal vassoio. Se due combaciano, si uniscono appena li lasci.
drag-piece-beside-one = Trascina un pezzo accanto a uno che combacia e lascialo.
double-tap-piece-turn = Tocca due volte un pezzo per ruotarlo.
double-click-piece-or = Fai doppio clic su un pezzo o premi R per ruotarlo.
pinch-to-zoom = Pizzica per lo zoom.
scroll-or-pinch-zoom = Usa la rotella o pizzica per lo zoom; ? elenca i tasti.
new-tray = Nuovo vassoio
rename-tray = Rinomina il vassoio
others-will-each-keep = Gli altri terranno una copia del puzzle, ma non potranno più giocare con te.
leave-the-table = Lasciare il tavolo?
stay = Resta
leave = Esci
keys = Tasti
gestures = Gesti
paused = In pausa
resume = Riprendi
put-in-tray = Metti in { $tray }
unlock = Sblocca
the-whole-picture = L’immagine intera
shrink-the-picture = Riduci l’immagine
enlarge-the-picture = Ingrandisci l’immagine
close-the-picture = Chiudi l’immagine
picture = Immagine
play-again = Rigioca
replay = Rivedi
without-help = Senza aiuto
a-new-best-time = Nuovo record
best-with-help = Record, con aiuto
best-time-text-again = Tempo migliore
stop-solving = Interrompi
drag-pieces-here-set = Trascina qui i pezzi da mettere da parte.
only-edge-pieces-show = Si vedono solo i bordi, e qui non ce ne sono.
open-name = Apri { $name }
empty = Vuoto
count-inside =
    { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
count-shown-hidden-hidden =
    { $count ->
        [one] { $count } visibile
       *[other] { $count } visibili
    }, { $hidden ->
        [one] { $hidden } nascosto
       *[other] { $hidden } nascosti
    }
choose-a-tray = Scegli un vassoio
put-down = Posato
picked-up = Preso. Le frecce lo spostano, R lo ruota, Invio lo posa.
select-a-piece-first = Prima seleziona un pezzo.
added-to-the-selection = Aggiunto alla selezione: { $count } in tutto.
taken-out-selection = Tolto dalla selezione: { $count } in tutto.
inner-piece = Pezzo interno
edge-piece = Pezzo di bordo
corner-piece = Pezzo d’angolo
kind-locked = { $kind }, pezzo bloccato
kind-loose = { $kind }, pezzo sciolto
kind-in-a-tray = { $kind }, in un vassoio
kind-group-size = { $kind }, in un gruppo di { $size }
count-selected =
    { $count ->
        [one] { $count } selezionato
       *[other] { $count } selezionati
    }
overview-map = Minimappa
total-pieces-time-help = { $total } pezzi in { $time }, con aiuto
total-pieces-in-time = { $total } pezzi in { $time }
puzzle-was-finished-before = Questo puzzle è stato completato quando le mosse non venivano ancora registrate.
save-video = Salva video
pause = Pausa
play = Gioca
position = Posizione
replay-arrow-keys-go = Filmato della partita. Le frecce vanno avanti e indietro.
the-video-was-stopped = Il video è stato interrotto. Resta nella schermata Rivedi fino alla fine.
nothing-to-undo = Niente da annullare
picture-surprise = L’immagine è una sorpresa
only-host-can-do-the = Può farlo solo l’organizzatore
nothing-to-redo = Niente da ripetere
pieces-do-not-turn-in = In questo puzzle i pezzi non ruotano
the-puzzle-is-finished = Il puzzle è completato
select-a-piece-first-text = Prima seleziona un pezzo
unlock-it-first = Prima sbloccalo
put-on-table-first = Prima mettilo sul tavolo
these-pieces-all-have = Questi pezzi hanno tutti la stessa forma
piece-loose-already = Quel pezzo è già sciolto
fits-here = Qui combacia. Invio lo unisce.
in-its-place = Al suo posto
detached-score = Staccato. { $score }
ready-to-join = Pronti a unirsi. Fai clic su uno dei due pezzi o premi Invio.
undo = Annulla
redo = Ripeti
turn = Ruota
turn-the-other-way = Ruota al contrario
detach = Stacca
lock = Blocca
full-screen = Schermo intero
hide-the-timer = Nascondi il tempo
view = Vista
this-spot = Questo punto
into-trays-by-colour = Nei vassoi per colore
into-trays-by-edge = Nei vassoi, bordi a parte
into-trays-by-shape = Nei vassoi per forma
more-like-this = Pezzi simili
open-wide = Apri in grande
zoom-in = Ingrandisci
zoom-out = Riduci
fit-all = Vedi tutto
move-picture-by-keys = Sposta l’immagine con i tasti
edge-pieces-only = Solo pezzi di bordo
trays = Vassoi
piece = Pezzo
sort = Ordina
help = Aiuto
more = Altro
tray-options = Opzioni del vassoio
arrange-in-a-grid = Disponi a griglia
arrange-by-colour = Disponi per colore
arrange-by-shape = Disponi per forma
scatter-again = Sparpaglia di nuovo
clear-the-assembly-area = Libera l’area di lavoro
find-stray-pieces = Trova i pezzi smarriti
show-a-mate = Mostra un incastro
place-one-piece = Sistema un pezzo
solve-the-border = Completa il bordo
solve-it-all = Completa tutto
put-all-loose-pieces = Metti qui i pezzi sciolti
empty-onto-the-table = Svuota sul tavolo
remove-tray = Rimuovi il vassoio
put-on-the-table = Metti sul tavolo
share-the-finish = Condividi il risultato
in = Zoom +
out = Zoom −
fit = Tutto
edges = Bordi
mate-marked-ring = Un pezzo che combacia è cerchiato.
placed = Sistemato
arrows-move-picture-shift = Le frecce spostano l’immagine, Maiusc+frecce la ridimensionano, + e − regolano lo zoom. Invio per finire.
all-pieces-show = Si vedono tutti i pezzi
keys-back-on-table = I tasti agiscono di nuovo sul tavolo.
turned-clockwise = Ruotato in senso orario
turned-anticlockwise = Ruotato in senso antiorario
locked = Bloccato
unlocked = Sbloccato
undone = Annullato
redone = Ripetuto
colours-could-not-read = Impossibile leggere i colori: { $cause }.
border-complete-already = Il bordo è già completo.
solving-any-key-or = Completamento in corso. Basta un tasto o un tocco per fermarlo.
there-no-loose-pieces = Sul tavolo non ci sono pezzi sciolti.
laid-out-on-table = Pezzi disposti sul tavolo
they-order-already = Sono già in quest’ordine.
no-loose-piece-lies = Nell’area di lavoro non ci sono pezzi sciolti.
no-piece-hidden-or = Nessun pezzo è nascosto o lontano.
found-count-now-selected =
    { $count ->
        [one] { $count } pezzo trovato e selezionato
       *[other] { $count } pezzi trovati e selezionati
    }.
found-trays-closed-trays =
    { $in_trays ->
        [one] { $in_trays } pezzo trovato in un vassoio chiuso
       *[other] { $in_trays } pezzi trovati nei vassoi chiusi
    }.
found-count-now-selected-and =
    { $count ->
        [one] { $count } pezzo trovato e selezionato
       *[other] { $count } pezzi trovati e selezionati
    }, più { $in_trays } nei vassoi chiusi.
joined-score = Unito. { $score }
no-loose-piece-near = Nessun pezzo sciolto ha un colore simile.
there-no-loose-pieces-are = Non ci sono pezzi sciolti da ordinare.
trays-closed = Vassoi chiusi
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } pezzo
       *[other] { $count } pezzi
    }
count-put-in-tray =
    { $count ->
        [one] { $count } pezzo messo
       *[other] { $count } pezzi messi
    } in { $tray }
on-table-already = È già sul tavolo.
the-tray-is-empty = Il vassoio è vuoto.
you-did-it = Ce l’hai fatta!
finished-in-time = Completato in { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Facile
normal = Normale
hard = Difficile
grid-2-12-rows = una griglia ha da 2 a 12 righe e colonne, non { $rows } × { $columns }
every-star = Tutte le stelle. Buon Natale!
level-level-normal-unlocked = Hai sbloccato il livello { $level } e Normale
last-scene-normal-unlocked = L’ultima scena! Hai sbloccato Normale
hard-is-unlocked = Hai sbloccato Difficile
new-best-fewest = Nuovo record · { $fewest }
no-hints = Senza aiuti
challenge-met = Sfida superata
challenge-not-met = Sfida non superata
streak-streak-longest-longest = Serie di { $streak }, record { $longest }
streak-streak = Serie di { $streak }
flawless = Impeccabile!
well-done = Ben fatto!
solved-with-help = Risolto con aiuto
complete = Completato
level-level-complete-difficulty = Livello { $level } completato · { $difficulty }
download = Scarica
i-solved-christmas-puzzle = Ho risolto questo puzzle di Natale!
won-with-hints = Vinto con aiuti
best-time-moves-fewest =
    Record { $time } · { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, minimo { $fewest }
begun-without-a-challenge = Iniziato senza sfida
resume-progress = Riprendi: { $progress }
complete-difficulty-to-unlock = Completa { $difficulty } per sbloccare
win-it-for-stars =
    In palio { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }
count-tiles = { $count } tessere
christmas-puzzle-from-piecebox = Un puzzle di Natale da Piecebox
level-level-stars =
    Livello { $level } · { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }
difficulties = Difficoltà
total-stars-all-stars =
    { $total_stars ->
        [one] { $total_stars } stella
       *[other] { $total_stars } stelle
    } su { $all_stars }
stars-streak-streak = { $stars } · serie di { $streak }
locked-text = bloccato
stars-under-way =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }, in corso
new = nuovo
level-level-title-challenge = Livello { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Livello { $level }, { $title }, { $state }
complete-previous-level-unlock = Prima completa il livello precedente
own-picture = Tua immagine
play-photo-own = Gioca con una tua foto
levels = Livelli
stars-all-stars-stars =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    } su { $all_stars }
another-tab-ended = un’altra scheda l’ha conclusa
its-picture-is-missing = manca la sua immagine
board-cannot-opened = Impossibile aprire la partita: { $cause }.
laying-out-the-tiles = Dispongo le tessere
the-name-has-progress = «{ $name }»: { $progress }. La partita e la copia dell’immagine conservata dal gioco saranno eliminate per sempre.
delete-this-board = Eliminare la partita?
resume-name-lines = Riprendi { $name }, { $lines }
delete-name = Elimina { $name }
level-level-difficulty = Livello { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } tessere
peek = Sbircia
see-the-finished-picture = Guarda l’immagine completa
hint-left = Aiuto · { $left }
hint-left-left = Aiuto, ancora { $left }
no-hints-left = Aiuti finiti. Puoi renderli illimitati nelle Impostazioni.
put-one-tile-place = Metti una tessera al suo posto
put-one-tile-place-in = Metti una tessera al suo posto. Con gli aiuti la sfida non vale.
press-picture-go-back = Premi l’immagine per tornare.
now-choose-tile-should = Ora scegli la tessera con cui scambiarla.
now-choose-another = Ora scegline un’altra.
tap-two-tiles-swap = Tocca due tessere per scambiarle, o trascinane una sull’altra.
tap-two-tiles-swap-to = Tocca due tessere da scambiare.
click-two-tiles-swap = Fai clic su due tessere per scambiarle, o trascinane una sull’altra.
click-two-tiles-swap-to = Clicca due tessere da scambiare.
swap-two-tiles = Scambia due tessere
swap-tile-another = Scambia una tessera con un’altra
pick-tile-or-swap = Scegli o scambia una tessera
peek-at-the-picture = Sbircia l’immagine
share-the-board = Condividi la partita
deselect-or-leave = Deseleziona, o esci
shuffle-again = Rimescola
your-board-is-kept = La partita resta salvata. Per continuare, scegli di nuovo questo livello e questa difficoltà.
your-board-is-kept-you = La partita resta salvata. La trovi sopra i livelli.
exit-level = Uscire dal livello?
exit = Esci
board-given-up-which = Abbandonerai questa partita e la tua serie si interromperà. Le stelle restano.
board-given-up-picture = Abbandonerai questa partita e l’immagine sarà rimescolata.
shuffle-again-text = Rimescolare?
shuffle = Mescola
time-is-up = Tempo scaduto
can-finish-board-without = Puoi finire la partita senza la sfida, o ritentarla dopo aver rimescolato. In ogni caso non perdi stelle.
try-again = Riprova
row-row-column-column = riga { $row }, colonna { $column }
selected-cell = Selezione: { $cell }.
nothing-selected = Nessuna selezione.
tile-at-cell-place = Tessera in { $cell }, al suo posto.
tile-at-cell-out = Tessera in { $cell }, fuori posto.
picture-complete-in-moves =
    Immagine completata in { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
hint-text = Aiuto.
hint-hints-left-left =
    Aiuto, { $hints_left ->
        [one] ne resta { $hints_left }
       *[other] ne restano { $hints_left }
    }.
swapped-from-with-to = Scambio tra { $from } e { $to }. { $progress }.
moves-left = Mosse rimaste
of-limit = su { $limit }
moves = Mosse
time-left = Tempo rimasto
time = Tempo
of-count = su { $count }
in-place = A posto
board-caught-up-save = La partita è stata aggiornata all’ultimo salvataggio.
board-was-won-or = Questa partita è stata vinta o eliminata in un’altra scheda.
shuffled = Tessere mescolate.
title-shuffled = { $title }, in disordine
can-mend-picture = Riesci a ricomporre questa immagine?
the-tiles = Le tessere.
the-finished-picture = L’immagine completa.
tiles-arrow-keys-move = Tessere. Le frecce spostano il cursore, Invio sceglie una tessera o ne scambia due.
so-plain-all-tiles = l’immagine è così uniforme che le tessere sembrano tutte uguali. Scegline un’altra
tiles-would-only-about = Qui le tessere sarebbero alte solo { $pixels } pixel circa. Prova con meno righe o ritaglia l’immagine.
tiles-would-only-about-be = Qui le tessere sarebbero larghe solo { $pixels } pixel circa. Prova con meno colonne o ritaglia l’immagine.
the-name-cannot-be-shuffled = Impossibile mescolare «{ $name }»: { $cause }.
swap-them-into-place = Rimettile al loro posto
picture-cut-into-rectangles = L’immagine viene tagliata in rettangoli e mescolata. Scambiane due alla volta fino a ricomporla.
rows = Righe
columns = Colonne
the-name-least-to-most = { $name }, da { $least } a { $most }
have-board-on-name = Hai una partita in corso su «{ $name }», con { $progress }.
replace-your-board = Sostituire la partita?
keep-both = Tieni entrambe
keep-it = Tienila
start-no-new-board = Non iniziare un’altra partita
replace = Sostituisci
placed-count-tiles-place =
    { $placed ->
        [one] { $placed } tessera
       *[other] { $placed } tessere
    } su { $count } a posto
par-moves = obiettivo { $moves }
fewest-moves = minimo { $moves }
challenge-left-left = { $challenge }, ancora { $left }

moves-after-number =
    { $count ->
        [one] mossa
       *[other] mosse
    }
no-move-possible-level = In questo livello non è possibile alcuna mossa.
level-needs-more-moves = Questo livello richiede più mosse del suo limite. Prova Relax, nelle Impostazioni.
no-move-is-left = Non ci sono più mosse. Annulla o ricomincia.
position-cannot-won = Da qui non si può vincere. Annulla o ricomincia.
too-few-moves-left = Restano troppo poche mosse per vincere. Annulla o ricomincia.
take-back-a-move = Annulla una mossa
hint = Aiuto
look = Guarda
look-behind = Guarda dietro
carry-item-gap = Porta un oggetto in un posto libero
tap-tap = Tocco, tocco
lift-item-then-choose = Prendi un oggetto, poi scegli il posto
move-the-cursor = Sposta il cursore
lift-or-put-down = Prendi o posa
look-behind-row-at = Guarda dietro, una fila alla volta
put-back-or-pause = Rimetti a posto, o pausa
moves-will-taken-back =
    { $moves ->
        [one] La tua mossa sarà annullata.
       *[other] Le tue { $moves } mosse saranno annullate.
    }
restart-level = Ricominciare il livello?
keep-playing = Continua
return-to-the-editor = Torna all’editor
edit-a-copy = Modifica una copia
all-levels = Tutti i livelli
free-match = Tris in regalo!
streak-in-a-row = { $streak } di fila!
free-match-streak-row = Tris in regalo! { $streak } di fila
put-three-alike-on = Tre oggetti uguali su uno scaffale spariscono. Trascina un oggetto, o toccalo e poi tocca un posto libero.
the-item-ribbon-cannot-moved = Un oggetto con il nastro non si sposta. Portagli gli altri due.
shelf-sign-takes-only = Uno scaffale con il cartello accetta solo quell’oggetto. Puoi toglierne qualsiasi cosa.
lock-counts-down-every = Il lucchetto scala di uno a ogni tris, su qualsiasi scaffale, e si apre a zero.
grey-items-wait-behind = Gli oggetti grigi aspettano dietro. Svuota tutta la prima fila e verranno avanti.
single-slot-never-makes = Un posto singolo non fa mai tris. Usalo per appoggiare un oggetto.
cars-go-round-round = I vagoni girano senza sosta. Tieni un oggetto e aspetta quello che ti serve.
moving-shelf-works-like = Uno scaffale mobile funziona come gli altri. Aspettarlo non costa mosse.
bonus-shelves-drop-from = Gli scaffali bonus cadono dall’alto. Quelli che luccicano spariscono all’ultimo tris.
shelf-sparkles-vanishes-last = Uno scaffale che luccica sparisce all’ultimo tris, e quelli sopra scendono.
fewer-moves-earn-more = Meno mosse, più stelle. Annulla ti restituisce una mossa, tutte le volte che vuoi.
dashes-on-shelf-count = I trattini su uno scaffale contano le file nascoste. Il pulsante Guarda le mostra una alla volta.
looking-behind = Dietro: { $depth } di { $deepest }. Tocca uno scaffale per tornare.
moves-moves-limit-three = Mosse: { $moves } su { $limit }. Tre stelle fino a { $three }, due fino a { $two }, una fino a { $one }.
moves-moves-three-stars = Mosse: { $moves }. Tre stelle fino a { $three }, due fino a { $two }, una fino a { $one }.
game-shelf-sort-cannot = Impossibile aprire quella partita di Scaffali in ordine: { $cause }.
game-was-played-on = Questa partita è proseguita altrove e riprende da lì.
game-was-ended-another = Questa partita è stata conclusa in un’altra scheda.
restarted = Livello ricominciato.
content-shelf-shelf-slot = { $content }, scaffale { $shelf }, posto { $slot }
in-front-of-item = dietro: { $item }
takes-only-item = accetta solo: { $item }
locked-matches-open-more = bloccato, ancora { $matches_to_open } tris
the-item-to-shelf-shelf = { $item } sullo scaffale { $shelf }.
the-item-matched = Tris: { $item }.
new-row-on-shelf = Nuova fila sullo scaffale { $shelf }.
shelf-shelf-unlocked = Scaffale { $shelf } sbloccato.
shelf-shelf-is-gone = Lo scaffale { $shelf } è sparito.
move-moves = Mossa { $moves }.
hint-move-slot-shelf = Aiuto: sposta { $slot } sullo scaffale { $shelf }.
that-shelf-is-locked = Quello scaffale è bloccato. Ancora { $matches } tris.
that-slot-is-taken = Quel posto è occupato.
the-item-tied-down = Quell’oggetto è legato. Portagliene altri due.
shelf-takes-only-item = Quello scaffale accetta solo l’oggetto sul cartello.
that-slot-is-empty = Quel posto è vuoto.
no-win-was-found-in = Nessuna soluzione trovata in tempo: questa mossa è un tentativo.
best-win-found-takes =
    La soluzione migliore trovata richiede ancora { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, oltre il limite. Prova con Annulla.
one-these-shelves-out = Uno di questi scaffali non è in vista. Sta arrivando.
back-at-the-front = Di nuovo in prima fila.
holding-slot = In mano: { $slot }.
put-back = Rimesso a posto.
undone-moves-made =
    Annullato. { $moves ->
        [one] { $moves } mossa fatta
       *[other] { $moves } mosse fatte
    }.
shelves-arrow-keys-move = Scaffali. Le frecce spostano il cursore, Spazio prende e posa.
nothing-to-sort = Niente da ordinare
level-no-items = Questo livello non ha oggetti.
this-level-clears-itself = Questo livello si risolve da solo.
out-of-moves = Mosse finite
items-left =
    { $items ->
        [one] Resta { $items } oggetto
       *[other] Restano { $items } oggetti
    }. Continua per togliere il limite.
out-of-time = Tempo scaduto
items-left-play =
    { $items ->
        [one] Resta { $items } oggetto
       *[other] Restano { $items } oggetti
    }. Continua per fermare il tempo.
first-without-hints = Primo senza aiuti
new-best = Nuovo record
best-moves-text = record { $moves }
made = in tutto
cleared-with-hints = Superato con aiuti
cleared = Superato
cleared-text = Superato!
well-sorted = Che ordine!
perfect = Perfetto!
for-three-stars = per tre stelle
retry = Riprova
next-world = Prossimo mondo
next-level = Prossimo livello
another-level = Altro livello
solution = Soluzione
best-solution = Soluzione migliore
play-on-no-limit = Continua senza limite
play-on = Continua
play-on-untimed = Continua senza tempo
earlier = Prima
earlier-move = Mossa precedente
later-move = Mossa successiva
later-step = Dopo
my-slip = Mio errore
made-red-move-here = Qui hai fatto la mossa in rosso. Il pulsante Riproduci mostra come tenere tre stelle.
game-lost-third-star = Hai perso la terza stella alla mossa { $after }.
game-earned-all-three = Hai guadagnato tutte e tre le stelle.
looking-best-solution = Cerco la soluzione migliore…
looking-through-your-game = Esamino la tua partita…
no-single-move-game = Non risulta che una singola mossa ti sia costata una stella.
this-level-has-changed = Questo livello è cambiato. La partita precedente resta in «I miei livelli».

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = le soglie scendono da { $from } a { $to }
list-them-from-fewest = Elencale dal minor numero di mosse (tre stelle) al maggiore
id-text-already-used = l’id { $text } è già in uso ({ $other })
give-each-shelf-id = Dai a ogni scaffale un id diverso
shelf-cannot-have-slots =
    uno scaffale non può avere { $slots ->
        [one] { $slots } posto
       *[other] { $slots } posti
    }
use-3-or-1 = Usa 3 o 1
shelf-cannot-have-rows =
    uno scaffale non può avere { $rows ->
        [one] { $rows } fila
       *[other] { $rows } file
    }
use-1-limit-max = Usane da 1 a un massimo di { $max_rows }
use-number-from-least = Usa un numero da { $least } a { $largest_number }
value-out-range = { $value } è fuori dai limiti
use-slot-0-only = Usa il posto 0, l’unico
use-slot-0-1 = Usa il posto 0, 1 o 2
slot-slot-out-range = il posto { $slot } è fuori dai limiti
use-row-from-0 = Usa una fila da 0 a { $last }, o aumenta max_rows_per_slot
use-row-from-0-a = Usa una fila da 0 a { $last }
row-row-out-range = la fila { $row } è fuori dai limiti
row-row-slot-slot = il posto { $slot } della fila { $row } è già occupato da initial_items[{ $first }]
move-one-them-free = Sposta uno dei due in un posto libero
count-item-count-which =
    l’oggetto { $item } compare { $count ->
        [one] { $count } volta
       *[other] { $count } volte
    }, numero non divisibile per 3
write-meant-if-what = Scrivi "{ $meant }" se è ciò che intendevi
add-lacking-or-remove = Aggiungine { $lacking } o rimuovine { $spare }
there-no-items-so = non ci sono oggetti, quindi il livello è vinto prima della prima mossa
put-three-item-on = Metti tre oggetti uguali sugli scaffali
lock-can-never-open = questo lucchetto non si aprirà mai: richiede { $needed } tris e gli oggetti raggiungibili ne formano { $triples }
lower-number-or-move = Abbassa il numero, o togli oggetti dagli scaffali bloccati
drawn-art-use-one = Per avere un disegno, scegli tra { $names }
drawn-art-use-item = Per avere un disegno, usa un oggetto elencato nello schema
world-name-unknown-so = il mondo { $name } è sconosciuto, quindi si usa un disegno sostitutivo
image-name-unknown-so = l’immagine { $name } è sconosciuta, quindi si usa un disegno sostitutivo
the-item-name-unknown-so = l’oggetto { $name } è sconosciuto, quindi si usa un disegno sostitutivo
shelf-can-overlap-other = questo scaffale può sovrapporsi a un altro ({ $other })
move-them-or-their = Allontana gli scaffali o i loro percorsi
found-wrong-type-value = { $found } non è il tipo di valore giusto qui
required-field-missing = manca questo campo obbligatorio
required-field-empty-so = questo campo obbligatorio è vuoto, quindi manca il suo valore
write-wanted = Scrivi { $wanted }
rename-text-to-name = Rinomina { $text } in "{ $name }"
add-name-with-wanted = Aggiungi "{ $name }" con { $wanted }
field-name-unknown-ignored = il campo { $name } è sconosciuto e viene ignorato
rename-meant-if-what = Rinominalo in "{ $meant }" se è ciò che intendevi
the-text-text = il testo { $text }
a-list = una lista
an-object = un oggetto
true-or-false-without = true o false, senza virgolette
the-name-double-quotes = un nome tra virgolette doppie
a-list-in = una lista tra [ ]
an-object-in = un oggetto tra { "{" } { "}" }
whole-number-without-quotes = un numero intero, senza virgolette
whole-number-from-0 = un numero intero da 0 a 4 miliardi, senza virgolette
a-number-without-quotes = un numero, senza virgolette
found-not-one-choices = { $found } non è tra le scelte possibili
first-or-second = { $first } o { $second }
likewise-count-more-places =
    Lo stesso in { $count ->
        [one] un altro punto
       *[other] altri { $count } punti
    }: { $places }; …
likewise-count-more-places-in =
    Lo stesso in { $count ->
        [one] un altro punto
       *[other] altri { $count } punti
    }: { $places }.
file-larger-than-limit = il file supera il limite di 2 MB
make-the-level-smaller = Riduci il livello
level-count-shelves-limit = il livello ha { $count } scaffali e il limite è { $limit }
level-count-items-limit = il livello ha { $count } oggetti e il limite è { $limit }
remove-at-least-count = Rimuovine almeno { $count }
start-length-characters-limit = { $start } ha { $length } caratteri e il limite è { $max_text }
shorten-it = Accorcia il testo
not-a-level = non è un livello
there-are-count-thresholds =
    { $count ->
        [one] c’è { $count } soglia
       *[other] ci sono { $count } soglie
    }
list-moves-three-two = Elenca le mosse per tre, due e una stella e poi, se vuoi, il limite di mosse
sign-shows-item-which = il cartello mostra { $item }, che non è in questo livello
the-name-item-level-or = Indica un oggetto del livello, altrimenti su questo scaffale non si potrà mettere nulla
two-different-items-tied = due oggetti diversi sono legati nella stessa fila
tied-item-single-slot = un oggetto legato in un posto singolo non farà mai tris
sign-keeps-tied-items = il cartello impedisce di completare il tris di questo oggetto legato
the-item-tied-more-rows = questo oggetto è legato in più file di quanti siano i suoi tris
untie-it = Slegalo
the-file-is-empty-text = il file è vuoto
choose-levels-json-file = Scegli il file JSON di un livello
close-every-bracket-quote = Chiudi tutte le parentesi e le virgolette, o recupera il file intero
file-cut-short-the = il file è incompleto
use-straight-double-quotes = Usa le virgolette doppie dritte (")
close-quote-on-line = Chiudi le virgolette su questa riga
put-fields-name-double = Metti il nome del campo tra virgolette doppie
add-comma-or-bracket = Aggiungi la virgola o la parentesi che manca subito prima
keep-one-level-file = Tieni un solo livello per file, senza nulla dopo
write-text-double-quotes = Scrivi il testo tra virgolette doppie, i numeri come 1.5, e true o false in minuscolo
not-valid-json-reason = questo non è JSON valido ({ $reason })
field-name-given-twice = il campo { $name } compare due volte e vale l’ultimo
remove-one-of-them = Rimuovine uno
line-line-column-column = riga { $line }, colonna { $column }

shelf-shelf = Scaffale { $shelf }. { $slot }.
shelves-arrow-keys-choose = Scaffali. Le frecce scelgono un posto, Spazio lo riempie, Maiusc e le frecce spostano il suo scaffale.
shelf-shelf-at-x = Scaffale { $shelf } in { $x }, { $y }.
level-can-hold-at = Un livello può contenere al massimo { $max_shelves } scaffali e { $max_items } oggetti.
level-was-changed-another = Questo livello è stato modificato in un’altra scheda. Con Annulla torni al tuo.
level-was-changed-another-this = Questo livello è stato modificato in un’altra scheda, quindi il tuo resta come copia.
exported-errors-so-file =
    Esportato con { $errors ->
        [one] { $errors } errore
       *[other] { $errors } errori
    }, quindi il file non è ancora giocabile: { $cause }.
exported-but-level-no = Esportato, ma il livello non ha ancora oggetti.
exported-but-stars-not = Esportato, ma le stelle non sono impostate per questa disposizione. Ci pensa Risolvi.
nearer-row = Fila più avanti
deeper-row = Fila più indietro
front-row = Prima fila
row-row = Fila { $row }
choose-item-below-first = Prima scegli un oggetto qui sotto
ribbon-ties-item-down = Nastro: lega un oggetto
sign-shelf-takes-only = Cartello: lo scaffale accetta solo quell’oggetto
palette = Tavolozza
the-item-to-place = Oggetto da mettere
eraser = Gomma
level-settings = Impostazioni del livello
name = Nome
number = Numero
world = Mondo
moves-for-three-stars = Mosse per tre stelle
moves-for-two-stars = Mosse per due stelle
moves-for-one-star = Mosse per una stella
seconds-in-timed-play = Secondi, se a tempo
items = Oggetti
shelf = Scaffale
level = Livello
problems = Problemi
panel = Pannello
no-problems = Nessun problema. Risolvi dimostra che si può vincere.
shelf-shelf-text = Scaffale { $shelf }
problems-like-those-above =
    { $problems ->
        [one] un altro problema
       *[other] altri { $problems } problemi
    } dello stesso tipo
mend-some-see-next = Correggine alcuni per vedere i successivi
shelf-number = scaffale { $number }
stars-not-set-layout = le stelle non sono impostate per questa disposizione
three-stars-ask-moves =
    tre stelle richiedono { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, ma per vincere il minimo è { $least }
solve-sets-the-stars = Risolvi imposta le stelle
choose-an-item-first = Prima scegli un oggetto.
empty-text = vuoto
slot-slot = Posto { $slot }: { $name }
tied-down = oggetto legato
takes-only-name = accetta solo: { $name }
add-shelf-set-up = Aggiungi uno scaffale per impostarlo qui.
id-in-the-file = Id nel file
remove-items =
    Rimuovere { $items ->
        [one] { $items } oggetto
       *[other] { $items } oggetti
    }?
smaller-shelf-no-room = Nello scaffale più piccolo non c’è posto per: { $name }.
and-others-more =
    e { $others ->
        [one] un altro
       *[other] altri { $others }
    }
three-slots = Tre posti
single-slot = Posto singolo
slots = Posti
bamboo = Bambù
steel = Acciaio
timber = Legno
painted = Dipinto
stone = Pietra
style = Stile
shelf-rows = File
shelf-locked = Bloccato
opens-after-some-matches = Si apre dopo alcuni tris
matches-to-open = Tris per aprire
items-fade-in = Appaiono oggetti
lock-fades-out = Via il lucchetto
opening = Apertura
stands-still = Fermo
patrol = Spola
train = Treno
movement = Movimento
left = Sinistra
right = Destra
up = Su
down = Giù
direction = Direzione
speed = Velocità
distance = Distanza
falls-in = Cade dall’alto
drops-into-place-at = All’inizio cade al suo posto
falls-from-y = Y di partenza
vanishes = Sparisce
with-its-last-match = All’ultimo tris; la pila scende
fall-speed = Velocità di caduta
add-shelf = Aggiungi
duplicate-shelf = Duplica scaffale
remove-shelf = Rimuovi scaffale
shelf-number-is-chosen = Scaffale { $number } selezionato.
shelf-shelf-removed = Scaffale { $shelf } rimosso.
shelf-shelf-removed-items =
    Scaffale { $shelf } rimosso, con { $items ->
        [one] { $items } oggetto
       *[other] { $items } oggetti
    }. Con Annulla lo recuperi.
stopped-stars-unchanged = Interrotto. Le stelle non cambiano.
stars-are-set = Stelle impostate.
three-stars-stay-at =
    Le tre stelle restano a { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
optimal-moves =
    Ottimale: { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
best-known =
    Migliore nota: { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
stopped-at-moves =
    Interrotto a { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
level-cannot-won = Questo livello non si può vincere.
no-win-was-found = Nessuna soluzione trovata.
stopped = Interrotto.
best-known-moves =
    Migliore nota: { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }, e non meno di { $least }.
free-some-slots = Libera qualche posto.
try-more-free-slots = Prova con più posti liberi.
stopped-before-any-win = Interrotto prima di trovare una soluzione.
solving-moves-so-far =
    Risolvo… finora { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }.
solving = Risolvo…
choose-item-then-slots = Scegli un oggetto, poi i posti in cui metterlo.
choose-item-then-slots-an = Scegli un oggetto, poi i posti.
faults-see-problems = { $faults }. Vedi Problemi.
items-no-problems =
    { $items ->
        [one] { $items } oggetto
       *[other] { $items } oggetti
    }, nessun problema.
status-text = Stato: { $text }
click = Clic
choose-shelf-or-fill = Scegli uno scaffale o riempi un posto
move-shelf-or-view = Sposta uno scaffale o la vista
choose-a-slot = Scegli un posto
fill-or-empty-slot = Riempi o svuota il posto
move-the-shelf = Sposta lo scaffale
and = { "[" } e ]
nearer-or-deeper-row = Fila più avanti o più indietro
and-text = + e −
add-a-shelf = Aggiungi uno scaffale
duplicate-the-shelf = Duplica lo scaffale
remove-the-shelf = Rimuovi lo scaffale
solve = Risolvi
test = Prova
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Maiusc+Z
back = Indietro
kept-in-my-levels = Salvato in «I miei livelli»
level-editor = Editor di livelli
controls = Comandi
undone-text = Annullato.
redone-text = Ripetuto.
set-stars-from-shortest = Imposta le stelle in base alla soluzione più breve
place-some-items-first = Prima metti qualche oggetto
mend-the-errors-first = Prima correggi gli errori

action-on-level = { $action } { $name }
resort = Spiaggia
supermarket = Supermercato
farm = Fattoria
toy-shop = Giocattoli
tower = Torre
the-name-cannot-be-played =
    Il livello «{ $name }» non è giocabile. Ha { $errors ->
        [one] { $errors } errore
       *[other] { $errors } errori
    }:
open-in-editor = Apri nell’editor
world-levels = Livelli: { $world }
nothing-here-yet = Ancora niente. Qui troverai i livelli che crei e le partite lasciate a metà su livelli casuali e file.
my-levels = I miei livelli
new-random-level = Livello casuale
editor = Editor
build-a-new-level = Crea un nuovo livello
open-a-level-file = Apri il file di un livello
daily-level-cleared = Livello del giorno, superato
the-name-will-gone-good-be = Il livello «{ $name }» sarà eliminato per sempre.
delete-level = Eliminare il livello?
level-deleted = Livello eliminato.
mend-its-errors-first = Prima correggi i suoi errori
edit = Modifica
best-moves-with-hints = Record { $moves } con aiuti
best-moves = Record { $moves }
level-number = Livello { $number }
title-locked = { $title }, bloccato
under-way-text = in corso
clear-level-number-first = Prima supera il livello { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }, record { $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }
with-hints = con aiuti
stars-with-hints =
    { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    } con aiuti
source-items-left =
    { $source } · ancora { $items ->
        [one] { $items } oggetto
       *[other] { $items } oggetti
    }
title-moves-will-gone =
    La tua partita «{ $title }» ({ $moves ->
        [one] { $moves } mossa
       *[other] { $moves } mosse
    }) sarà eliminata per sempre.
discard = Abbandona
discard-game = Abbandonare la partita?
game-discarded = Partita abbandonata.
resume-title-detail = Riprendi { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } mossa fatta
       *[other] { $moves } mosse fatte
    }
discard-title-detail = Abbandona { $title }, { $detail }
editing-name = Editor: { $name }
shelf-sort-title =
    Scaffali in ordine: { $title }, ancora { $items ->
        [one] { $items } oggetto
       *[other] { $items } oggetti
    }
levels-levels = { $levels } livelli
cleared-of-levels-stars =
    { $cleared } su { $levels } · { $stars ->
        [one] { $stars } stella
       *[other] { $stars } stelle
    }
warning-cause = Avviso: { $cause }.
warning-cause-editor-lists =
    Avviso: { $cause }. L’editor ne elenca { $more ->
        [one] un altro
       *[other] altri { $more }
    }.
test-play = Partita di prova
made-for-you = Creato per te
from-a-file = Da un file
earlier-game = Partita precedente
gentle = Leggero
medium = Medio
expert = Esperto
difficulty = Difficoltà
no-level-could-made = Non è stato possibile creare un livello.
stocking-the-shelves = Riempio gli scaffali

figure-cat = Gatto
figure-key = Chiave
figure-sailing-boat = Barca a vela
figure-star = Stella
figure-heart = Cuore
figure-fish = Pesce
figure-butterfly = Farfalla
figure-rabbit = Coniglio
figure-duck = Anatra
figure-elephant = Elefante
figure-fir-tree = Abete
figure-house = Casa
figure-crescent-moon = Mezzaluna
figure-umbrella = Ombrello
figure-apple = Mela
figure-mushroom = Fungo
figure-crown = Corona
figure-anchor = Ancora
figure-bell = Campana
figure-aeroplane = Aereo
figure-car = Automobile
figure-rocket = Razzo
figure-teapot = Teiera
figure-bone = Osso
figure-guitar = Chitarra
figure-musical-note = Nota musicale
figure-hand = Mano
figure-turtle = Tartaruga
figure-snail = Chiocciola
figure-giraffe = Giraffa
figure-whale = Balena
figure-dinosaur = Dinosauro
figure-hammer = Martello
figure-tulip = Tulipano
figure-lightning = Fulmine
figure-bat = Pipistrello

file-fault = «{ $name }»: { $fault }
quoted = «{ $name }»
unreadable-saves =
    { $count ->
        [one] Un salvataggio è danneggiato o viene da una versione più recente. Resta così com’è.
       *[other] { $count } salvataggi sono danneggiati o vengono da una versione più recente. Restano così come sono.
    }
file-could-not-read = Impossibile leggere il file: { $cause }.
why-nothing-was-changed = { $why } Non è stato modificato nulla.
file-damaged-or-too = Il file è danneggiato o troppo grande: dichiara un blocco di { $largest_record }. Non è stato modificato nulla.
one-record = un blocco
backup-file-name = Backup di Piecebox
backup-could-not-made = Impossibile creare il backup: { $cause }.
backing-up = Backup in corso
stop = Ferma
the-backup-was-stopped = Il backup è stato interrotto.
look-file-name-among = Cerca «{ $file_name }» tra i download.
backup-lacks-count-jigsaws =
    Nel backup { $count ->
        [one] manca
       *[other] mancano
    } { $count } dei tuoi puzzle, che la memoria non ha restituito per intero.
backup-lacks-count-games =
    Nel backup { $count ->
        [one] manca
       *[other] mancano
    } { $count } delle tue partite, che la memoria non ha restituito per intero.
piecebox-stopped-while-opening = Piecebox si è fermato mentre apriva la tua ultima partita. Il salvataggio è intatto.
not-now = Non ora
restore = Ripristina
back-up = Backup
browser-may-erase-saves = Questo browser può cancellare i salvataggi se gli serve spazio.
safari-may-erase-saves = Safari può cancellare i salvataggi dopo sette giorni senza visite.
played-in-safari = Giocavi in Safari? Fai il backup lì e ripristinalo qui.
the-name-could-not-made = Impossibile creare «{ $name }»: { $cause }.
another-file-was-opened = è stato aperto un altro file
both-pictures-gallery = Entrambe le immagini sono nella galleria.
all-count-pictures-gallery = Tutte le { $count } immagini sono nella galleria.
opening-the-photo = Apertura della foto
opening-photos-more-go = Apertura delle foto, ancora { $more }
cancel = Annulla
you-stopped-it = hai interrotto l’operazione
restoring-the-backup = Ripristino del backup
opening-name = Apertura di { $name }
the-file-is-empty = Il file è vuoto. Scaricalo o copialo di nuovo.
file-not-picture-nor = Il file non è un’immagine, né un puzzle, un livello o un backup.
a-picture = un’immagine
a-level = un livello
a-gift = un regalo
file-too-large = Il file è troppo grande: { $limit }.
why-ask-gift-again = { $why } Fatti rimandare il regalo.
not-saving = Impossibile salvare: { $cause }. Continua a giocare ed esporta per non perdere i progressi.
dismiss = Chiudi
new-version-ready = È pronta una nuova versione. I salvataggi restano.
later = Più tardi
update = Aggiorna
and-more-more =
    …e { $more ->
        [one] un altro
       *[other] altri { $more }
    }.
export = Esporta
saved-list-settings-cannot = Impossibile leggere le impostazioni salvate. { $why } Sono state messe da parte.
percent-done = Avanzamento: { $percent }%. Tieni aperta questa pagina.
another-tab-changed-level = Un’altra scheda ha modificato questo livello. Restano entrambi, in «I miei livelli».
another-tab-changed-game = Un’altra scheda ha modificato questa partita. Restano entrambe.
another-tab-changed-puzzle = Un’altra scheda ha modificato questo puzzle. Restano entrambi: il tuo è «{ $name }».
backup-could-not-saved = Impossibile salvare qui il backup: { $cause }. Puoi usarlo per giocare finché la pagina resta aperta, quindi conserva il file. { $faults }
backup-restored-beside-what = Il backup è stato ripristinato, accanto a ciò che c’era già.
not-all-backup-could = Una parte del backup non è utilizzabile. { $faults }
restore-did-not-finish = Il ripristino non è terminato: { $cause }. Riapri il backup per il resto; nulla verrà aggiunto due volte.
left-out-because-picture = Esclusi, perché manca l’immagine o un’altra parte: { $names }.
left-out-because-picture-the =
    Esclusi, perché manca l’immagine o un’altra parte: { $names } e { $more ->
        [one] un altro
       *[other] altri { $more }
    }.
christmas-tiles = Tessere di Natale
shelf-sort = Scaffali in ordine
jigsaw = Puzzle
own-photo-or-one = Una foto tua o una delle nostre, fino a 10.000 pezzi.
swap-tiles-mend-twenty = Scambia le tessere e ricomponi venti scene invernali.
line-up-three-alike = Allinea tre oggetti uguali per svuotare gli scaffali.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } byte, mentre il limite per { $what } è { $limit } ({ $most } byte)
size-limit-what-limit = { $size }, mentre il limite per { $what } è { $limit }
it-was-interrupted = l’operazione è stata interrotta

item-aeroplane = Aereo
item-bananayogurt = Yogurt alla banana
item-bat = Pipistrello
item-beachbag = Borsa da mare
item-beachball_mixed = Pallone da spiaggia arcobaleno
item-beachball_redblue = Pallone da spiaggia rosso e blu
item-beachball_yellowblue = Pallone da spiaggia giallo e blu
item-blocks = Cubi con le lettere
item-bluesunglasses = Occhiali da sole blu
item-bluethermos = Thermos blu
item-broom = Scopa
item-camera = Macchina fotografica
item-candle = Candela
item-cannedcorn = Mais in scatola
item-cannedtomato = Pomodori in scatola
item-car = Automobile
item-carrot = Carota
item-carrotjuice = Succo di carota
item-cat = Gatto
item-cauldron = Calderone
item-chips = Patatine
item-chocolatebar = Tavoletta di cioccolato
item-cider = Sidro
item-coconut = Noce di cocco
item-coconutyogurt = Yogurt al cocco
item-coffeebeans = Caffè in grani
item-crayons = Pastelli a cera
item-crystalball = Sfera di cristallo
item-dice = Dado
item-dinosaur = Dinosauro
item-doll = Bambola
item-drum = Tamburo
item-eggs = Uova
item-elephant = Elefante
item-energydrink = Bevanda energetica
item-flipflops = Infradito
item-flipflopsgreen = Infradito verdi
item-football = Pallone da calcio
item-frog = Rana
item-gamepad = Controller
item-garlicsauce = Salsa all’aglio
item-giraffe = Giraffa
item-globe = Mappamondo
item-goblet = Calice
item-grapesoda = Bibita all’uva
item-greenapplejuice = Succo di mela verde
item-greencoconut = Cocco verde
item-greenthermosstraw = Thermos verde con cannuccia
item-greentomato = Pomodoro verde
item-greenwaterbottle = Borraccia verde
item-guitar = Chitarra
item-harp = Arpa
item-helicopter = Elicottero
item-hibiscusflower = Fiore di ibisco
item-honey = Miele
item-hotsauce = Salsa piccante
item-hourglass = Clessidra
item-icecreamcone = Cono gelato
item-icecreamconechocolate = Cono al cioccolato
item-icecreamparfait = Coppa gelato
item-jackinthebox = Pupazzo a molla
item-jigsawpiece = Pezzo di puzzle
item-ketchup = Ketchup
item-key = Chiave
item-kite = Aquilone
item-lantern = Lanterna
item-lemonade = Limonata
item-lemonadepitcher = Caraffa di limonata
item-lemonjuice = Succo di limone
item-lifepreserver = Salvagente
item-magnifier = Lente d’ingrandimento
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Maionese
item-messageinabottle = Messaggio in bottiglia
item-milk = Latte
item-milkbottle = Bottiglia di latte
item-moon = Mezzaluna
item-mustard = Senape
item-nutbar = Barretta alla frutta secca
item-olivejar = Vasetto di olive
item-orangedrink = Aranciata
item-orangejuice = Succo d’arancia
item-orangewaterbottle = Borraccia arancione
item-owl = Gufo
item-oysterblue = Ostrica blu
item-peachjuice = Succo di pesca
item-peanutbutter = Burro di arachidi
item-peas = Piselli
item-penguin = Pinguino
item-pickles = Cetriolini
item-pineapple = Ananas
item-pinkflower = Fiore rosa
item-pinkpolkadotbikini = Bikini rosa a pois
item-pinkthermos = Thermos rosa
item-pinkthermosstraw = Thermos rosa con cannuccia
item-pinwheel = Girandola
item-piratepopsicle = Ghiacciolo pirata
item-popcornbucket = Secchiello di popcorn
item-popsiclemintchocolate = Stecco menta e cioccolato
item-potato = Patata
item-pumpkin = Zucca
item-puzzlecube = Cubo rompicapo
item-quill = Penna e calamaio
item-rabbit = Coniglio
item-raspberryjam = Marmellata di lamponi
item-redapplejuice = Succo di mela rossa
item-redtomato = Pomodoro rosso
item-ring = Anello con diamante
item-rockinghorse = Cavallo a dondolo
item-rollerskate = Pattino a rotelle
item-romaine = Lattuga romana
item-sailboat = Barca a vela
item-sandals = Sandali
item-sandpale_blue = Secchiello blu
item-sandpale_green = Secchiello verde
item-sandpale_red = Secchiello rosso
item-scales = Bilancia
item-scooter = Monopattino
item-scroll = Pergamena
item-scubatanks = Bombole da sub
item-shield = Scudo
item-skull = Teschio
item-snail = Chiocciola
item-snake = Serpente
item-soda = Bibita gassata
item-sparkleicecreamcone = Cono scintillante
item-spellbook = Libro di incantesimi
item-spider = Ragno
item-spinningtop = Trottola
item-stackingrings = Anelli impilabili
item-strawberrydaiquiri = Daiquiri alla fragola
item-strawberryjam = Marmellata di fragole
item-strawberryjuice = Succo di fragola
item-suitcaseyellow = Valigia gialla
item-sunglassesorange = Occhiali da sole arancioni
item-sunglassespurple = Occhiali da sole viola
item-sunhat = Cappello da sole
item-sunscreen = Crema solare
item-sunscreenspf50 = Crema solare protezione 50
item-surfboardbluepink = Tavola da surf blu e rosa
item-surfboardbluewhitepeace = Tavola da surf della pace
item-surfboardbluewhitestripes = Tavola da surf a righe
item-surfboardblueyellow = Tavola da surf blu e gialla
item-surfboardpalmtrees = Tavola da surf con palme
item-surfboardredorange = Tavola da surf rossa e arancione
item-swimmask = Maschera da sub
item-sword = Spada
item-telescope = Telescopio
item-toysoldier = Soldatino
item-train = Treno a vapore
item-treasurechest = Forziere
item-trumpet = Tromba
item-turnip = Rapa
item-vanilladrink = Bevanda alla vaniglia
item-vanillaicecreamcone = Cono alla vaniglia
item-wand = Bacchetta magica
item-watermelondrink = Bibita all’anguria
item-watermelonslice = Fetta di anguria
item-whale = Balena
item-whiteflower = Fiore bianco
item-whiteonion = Cipolla bianca
item-wizardhat = Cappello da mago
item-xylophone = Xilofono
item-stand-in-01 = Gemma
item-stand-in-02 = Pozione
item-stand-in-03 = Regalo
item-stand-in-04 = Trofeo a stella
item-stand-in-05 = Fungo
item-stand-in-06 = Razzo
item-stand-in-07 = Orsacchiotto
item-stand-in-08 = Robot
item-stand-in-09 = Corona
item-stand-in-10 = Mongolfiera
item-stand-in-11 = Anatra
item-stand-in-12 = Campana
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = promemoria di dove eri
saved-picture-for-a-new-puzzle = immagine per un nuovo puzzle
saved-list-of-your-daily-puzzles = elenco dei tuoi puzzle del giorno
saved-time = tempo
saved-record-of-shelf-sort-wins = elenco delle vittorie a Scaffali in ordine
saved-photo = foto
saved-thumbnail = miniatura
saved-list-of-christmas-tiles-stars = elenco delle stelle di Tessere di Natale
saved-christmas-tiles-board = partita di Tessere di Natale
saved-christmas-tiles-picture = immagine di Tessere di Natale
saved-list-of-the-boards-you-have-won = elenco delle partite che hai vinto
saved-level-of-your-own = livello creato da te
saved-list-of-your-records = elenco dei tuoi record
saved-jigsaw-picture = immagine di un puzzle
saved-jigsaw-cut = taglio di un puzzle
saved-jigsaw = puzzle
saved-jigsaw-table = tavolo di un puzzle
saved-jigsaw-latest-moves = ultime mosse di un puzzle
saved-jigsaw-history = cronologia di un puzzle
saved-level-of-a-shelf-sort-game = livello di una partita di Scaffali in ordine
saved-game-of-shelf-sort = partita di Scaffali in ordine

name-daily = Puzzle del giorno, { $date }
name-copy = { $name } (copia)
name-restored = { $name } (ripristinato)
name-a-jigsaw-for-you = Un puzzle per te
name-loose-pieces = Pezzi sciolti
name-tray = Vassoio { $number }
name-edge-pieces = Pezzi di bordo
name-inner-pieces = Pezzi interni
name-figures = Sagome
name-no-knobs = Senza linguette
name-knobs =
    { $knobs ->
        [one] { $knobs } linguetta
       *[other] { $knobs } linguette
    }
name-like-this = Simili: { $colour }
name-dark = Scuro
name-light = Chiaro
name-grey = Grigio
name-brown = Marrone
name-orange = Arancione
name-yellow = Giallo
name-green = Verde
name-blue = Blu
name-purple = Viola
name-red = Rosso
name-treasure-map = Mappa del tesoro
name-city-lights = Luci della città
name-balloons-at-sunrise = Mongolfiere all’alba
name-base-on-a-far-world = Base su un mondo lontano
name-gondolas-in-venice = Gondole a Venezia
name-the-waterhole = La pozza nella savana
name-the-fruit-stall = Il banco della frutta
name-rainforest = Foresta pluviale
name-the-fire-engine = Il camion dei pompieri
name-coral-reef = Barriera corallina
name-the-cake-shop = La pasticceria
name-autumn-garden = Giardino d’autunno
name-peacock-in-spring = Pavone in primavera
name-owls-in-autumn = Gufi in autunno
name-the-glasshouse = La serra
name-on-the-farm = In fattoria
name-the-planets = I pianeti
name-dinosaur-valley = La valle dei dinosauri
name-harbour-town = Borgo di mare
name-the-reading-room = La sala di lettura
name-toy-theatre = Il teatrino
name-reindeer-stable = La stalla delle renne
name-toy-workshop = La bottega dei giochi
name-skating-pond = Pattini sul laghetto
name-canal-at-twilight = Canale al crepuscolo
name-the-toy-shop = Il negozio di giocattoli
name-christmas-market = Mercatino di Natale
name-robins-in-the-holly = Pettirossi e agrifoglio
name-northern-lights = Aurora boreale
name-gingerbread-house = Casetta di pan di zenzero
name-the-blue-front-door = Il portone blu
name-the-snow-globe = La sfera di neve
name-woodland-gathering = Raduno nel bosco
name-north-pole-post-office = La posta del Polo Nord
name-night-train = Treno di notte
name-lighthouse-cove = La baia del faro
name-window-seat = Alla finestra
name-fireside = Davanti al camino
name-village-at-dusk = Villaggio all’imbrunire
name-over-the-rooftops = Sopra i tetti
name-hillside-town = Borgo in collina
name-flower-bed = Aiuola fiorita
name-stained-glass = Vetrata colorata
name-patchwork-quilt = Trapunta patchwork
name-tiled-courtyard = Cortile di maioliche
name-my-level = Mio livello { $number }
name-gentle-mix = Misto leggero
name-easy-mix = Misto facile
name-medium-mix = Misto medio
name-hard-mix = Misto difficile
name-expert-mix = Misto per esperti

detail-picture-cannot-read = il dettaglio della sua immagine è illeggibile
a-windows-icon = un’icona di Windows
a-jpeg-xl-picture = un’immagine JPEG XL
file-cannot-opened = Impossibile aprire il file: { $cause }.
file-heic-picture-cannot = Il file è un’immagine HEIC illeggibile. Prova un’altra copia o esportala in JPEG.
file-tiff-or-camera = Il file è un’immagine TIFF o RAW illeggibile. Prova un’altra copia o esportala in JPEG.
file-name-which-browser = Il file è { $name }, che questo browser non può aprire. Salvalo in JPEG o PNG.
file-damaged-or-too-the = Il file è danneggiato, o troppo grande per questo browser. Provane un’altra copia.
picture-cannot-read = la sua immagine è illeggibile
my-picture = La mia immagine
a-photoshop-picture = un’immagine di Photoshop
a-gimp-picture = un’immagine di GIMP
a-paint-net-picture = un’immagine di Paint.NET
an-affinity-document = un documento di Affinity
a-clip-studio-picture = un’immagine di Clip Studio
a-krita-picture = un’immagine di Krita
an-openraster-picture = un’immagine OpenRaster
a-jpeg-2000-picture = un’immagine JPEG 2000
a-jpeg-xr-picture = un’immagine JPEG XR
a-macos-icon = un’icona di macOS
an-eps-drawing = un disegno EPS
a-windows-metafile-drawing = un metafile di Windows
an-openexr-picture = un’immagine OpenEXR
a-radiance-hdr-picture = un’immagine Radiance HDR
a-qoi-picture = un’immagine QOI
a-farbfeld-picture = un’immagine farbfeld
a-dds-texture = una texture DDS
a-netpbm-picture = un’immagine Netpbm
file-too-large-the = Il file è troppo grande: { $width } × { $height } pixel, mentre il limite è 250 megapixel.

cause-browser-protection-against-fingerprinting = la protezione di questo browser contro il fingerprinting altera le immagini create da una pagina. Consenti a questa pagina di usare i dati del canvas e riprova
cause-gave-no-canvas-draw = il browser non ha fornito un canvas su cui disegnare
cause-drawing-cannot-read = il disegno è illeggibile
cause-the-decoder-is-stuck = il decodificatore è bloccato
cause-another-file-took-place = un altro file ha preso il suo posto
cause-no-room-so-large = il browser non ha spazio per un file così grande
cause-no-room-so-large-2 = il browser non ha spazio per un’immagine così grande
cause-browser-scrambles-pictures-page = questo browser altera le immagini create da una pagina
cause-storage-does-not-answer = la memoria del browser non risponde
cause-storage-is-full = la memoria del browser è piena
cause-does-not-allow-storage = il browser non consente di salvare dati
cause-browser-offers-no-storage = questo browser non offre spazio per i dati
cause-gave-up-the-write = il browser ha interrotto la scrittura
cause-the-graphics-are-restarting = la grafica si sta riavviando
cause-there-not-enough-memory = non c’è abbastanza memoria
cause-file-needs-worker-decode = Per decodificare il file serve un processo in background (worker), che questa pagina non può avviare.
cause-cut-short = Il file è incompleto: manca la fine. Scaricalo o copialo di nuovo.
cause-format-picture-cannot-read = Il file è un’immagine { $format } illeggibile. Prova un’altra copia o esportala in JPEG.
cause-too-large = Il file è troppo grande: { $megapixels } megapixel, mentre il limite per il suo formato è 64. Esportalo in JPEG.
cause-what-which-piecebox-cannot = Il file è { $what }, che Piecebox non può aprire. Esportalo in JPEG.
cause-camera-raw-picture-no = Il file è un’immagine RAW senza anteprima a grandezza piena. Esportala in JPEG.
cause-rare-kind-heic-picture = un tipo raro di immagine HEIC
cause-rare-kind-tiff-picture-2 = un tipo raro di immagine TIFF
cause-a-heic-picture = un’immagine HEIC
cause-bits-bit-4-2 = un’immagine HEIF 4:2:2 a { $bits } bit

edges-curve-malformed = la curva di un lato non è valida
edge-too-long = un lato è troppo lungo
pictures-size-wrong = le dimensioni dell’immagine sono errate
number-pieces-wrong = il numero di pezzi è errato
there-too-many-corners = ci sono troppi angoli
corner-lies-outside-picture = un angolo è fuori dall’immagine
piece-too-few-or = un pezzo ha troppi o troppo pochi lati
piece-names-missing-corner = un pezzo rimanda a un angolo mancante
piece-too-large = un pezzo è troppo grande
border-not-whole = il bordo è incompleto
there-gap-between-pieces = c’è un vuoto tra i pezzi
number-edges-wrong = il numero di lati è errato
edge-too-short = un lato è troppo corto
two-edges-are-alike = due lati sono uguali
two-pieces-overlap = due pezzi si sovrappongono
too-many-pieces-meet = troppi pezzi si incontrano in un angolo
piece-cut-off = un pezzo è isolato
piece-does-not-hold = un pezzo non contiene il proprio centro
piece-too-small = un pezzo è troppo piccolo
piece-leaves-picture = un pezzo esce dall’immagine
table-belongs-another-puzzle = il tavolo appartiene a un altro puzzle
trays-name-or-number = il nome o il numero di un vassoio è inutilizzabile
piece-missing-group = un pezzo è in un gruppo mancante
a-group-is-empty = un gruppo è vuoto
piece-lies-impossible-way = un pezzo è in una posizione impossibile
piece-missing-tray = un pezzo è in un vassoio mancante
groups-pieces-do-not = i pezzi di un gruppo non si toccano
tray-holds-missing-group = un vassoio contiene un gruppo mancante
group-tray-twice = un gruppo è due volte in un vassoio
move-number-saved-game = la mossa { $number } della partita salvata viola le regole
saved-games-level-faulty = il livello della partita salvata è difettoso: { $error }
saved-games-times-out = i tempi della partita salvata non sono in ordine
it-is-already-solved = la partita è già risolta
moves-or-time-impossible = le mosse o il tempo sono impossibili
tiles-do-not-fill = le tessere non riempiono la griglia
there-no-level-level = il livello { $level } non esiste
it-is-cut-short = manca la fine
records-name-cannot-read = il nome di un blocco è illeggibile
wrong-checksum = checksum errato
no-header = intestazione mancante
neither-puzzle-nor-backup = né un puzzle né un backup
contents-make-no-sense = il contenuto non ha senso
its-figures-are-impossible = i valori sono impossibili
move-does-not-fit = una mossa non corrisponde al suo tavolo
part-missing = ne manca una parte
shelf-number-impossible-shape = lo scaffale { $number } ha una forma impossibile
the-name-too-long = il nome è troppo lungo
there-no-version-version = la versione { $version } non esiste
it-is-damaged-cause = I dati sono danneggiati ({ $cause }).
comes-from-newer-version = I dati vengono da una versione più recente di Piecebox.
it-is-damaged-cause-text = i dati sono danneggiati ({ $cause })
comes-from-newer-version-it = i dati vengono da una versione più recente di Piecebox
crop-not-inside = il ritaglio esce dall’immagine
more-than-three-stars = più di tre stelle
saved-games-level-missing = manca il livello della partita salvata
save-cannot-read = Un salvataggio è illeggibile: { $what }. { $why } È stato messo da parte.
grid-not-difficulty = la griglia non corrisponde alla difficoltà
