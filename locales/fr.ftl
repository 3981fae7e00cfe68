# French, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary ("vous"; a no-break space before : ; ? ! % and inside « »):
#   piece = pièce; edge piece = pièce de bord; loose = libre; border = bordure; knob = tenon
#   tray = bac; table = table; board = plateau (jigsaw), partie (tiles); cut = découpe
#   join = assembler; detach = détacher; lock = verrouiller, cadenas; host = hôte
#   shelf = étagère; slot = case; row = rangée; item = objet; sign = pancarte
#   move = coup; match = trio; tile = tuile; hint = indice; level = niveau; streak = série
#   backup = sauvegarde; a save = enregistrement; Settings = Réglages
#   Christmas tiles = Tuiles de Noël; Shelf sort = Tri d’étagères

language-name = Français
language-direction = ltr
number-group = { "\u00A0" }
number-decimal = ,
number-least-grouped = 4
list = { $first }, { $second }

labelled = { $label } : { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } jour
       *[other] { $count } jours
    }
warning-count =
    { $count ->
        [one] { $count } avertissement
       *[other] { $count } avertissements
    }
error-count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
count-of-items =
    { $count ->
        [one] { $count } objet
       *[other] { $count } objets
    }
level-count =
    { $count ->
        [one] { $count } niveau
       *[other] { $count } niveaux
    }
move-count =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
hint-count =
    { $count ->
        [one] { $count } indice
       *[other] { $count } indices
    }
star-count =
    { $count ->
        [one] { $count } étoile
       *[other] { $count } étoiles
    }

date =
    { $day ->
        [1] 1er
       *[2] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }
month-and-year =
    { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }

page-description = Des puzzles avec vos propres photos, Tuiles de Noël et Tri d’étagères. Fonctionne hors ligne.
page-loading = Chargement
page-open = Fichier à ouvrir
page-drop = Déposez une image, un puzzle, un niveau ou une sauvegarde
page-licences = Licences
page-close = Fermer
page-works = Piecebox inclut ces œuvres.
page-reload = Recharger
page-gift = Ce cadeau
page-needs-script = Piecebox a besoin de JavaScript. Activez-le et rechargez la page.
page-preview = L’aperçu d’un fichier ne l’exécute pas : sur iPhone ou iPad, ouvrez Piecebox dans Safari depuis une adresse web.
page-cannot-start = Piecebox ne peut pas démarrer ici
page-needs-wasm = Il lui faut WebAssembly, absent ou désactivé dans ce navigateur. Une version récente de Chrome, Edge, Firefox ou Safari fera l’affaire.
page-needs-newer = Il lui faut un navigateur plus récent. Une version à jour de Chrome, Edge, Firefox ou Safari fera l’affaire.
page-needs-webgl = Il lui faut WebGL2, absent ou désactivé dans ce navigateur. Il suffit souvent d’activer l’accélération graphique dans ses paramètres.
page-incomplete = La page est peut-être incomplète : téléchargez-la ou compilez-la de nouveau.
page-no-graphics = En attente de l’affichage
page-graphics-taken = Le navigateur a coupé l’affichage et ne l’a pas rétabli. Rechargez la page pour continuer.
page-stopped = Piecebox s’est arrêté
page-crashed = Le jeu a rencontré un problème. Ce qui était enregistré est intact : rechargez la page pour continuer.

percent = { $percent } %
key-space = Espace
key-enter = Entrée
key-escape = Échap
key-delete = Suppr
key-ctrl = Ctrl
key-shift = Maj
close = Fermer
delete = Supprimer
play-back = Lecture
save = Enregistrer
the-name-must-whole-number = { $name } : il faut un nombre entier de { $least } à { $most }.
stars-of-3-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur 3
result = Résultat
less = Moins
lower-label = Diminuer : { $label }
raise-label = Augmenter : { $label }

mon = lun.
tue = mar.
wed = mer.
thu = jeu.
fri = ven.
sat = sam.
sun = dim.
earlier-month = Mois précédent
later-month = Mois suivant
date-finished = { $date }, terminé
games = Jeux
daily-jigsaw-date-finished = Puzzle du jour, { $date }, terminé
daily-jigsaw-date = Puzzle du jour, { $date }
daily-jigsaw = Puzzle du jour
records = Records
records-earlier-daily-puzzles = Vos records et les puzzles des jours passés
my-puzzles = Mes puzzles
start-a-jigsaw-first = Commencez d’abord un puzzle
open-a-file = Ouvrir un fichier
photo-puzzle-level-or = Une photo, un puzzle, un niveau ou une sauvegarde
continue = Continuer
drop-or-paste-photo = Déposez ou collez une photo ici pour en faire un puzzle.
settings = Réglages
join-a-puzzle = Rejoindre un puzzle
quiet-table-always-open = Une table paisible, à toute heure
language-own-name = Langue : { $own_name }
automatic = Auto
all-but-english-were = Toutes les langues sauf l’anglais ont été traduites par un modèle d’IA et peuvent contenir des erreurs. Le manuel explique comment en corriger ou en ajouter une.
language = Langue
puzzles-finished = Puzzles terminés
pieces-placed = Pièces placées
time-at-the-table = Temps de jeu
hours-h-minutes-min = { $hours } h { $minutes } min
daily-jigsaws-finished = Puzzles du jour terminés
daily-streak = Jours d’affilée
daily-levels-cleared = Niveaux du jour réussis
daily-level-streak = Série de niveaux du jour
none-yet = Rien encore
best-times = Meilleurs temps
stars = Étoiles
time-with-help = { $time }, avec aide
about-size-pieces = Environ { $size } pièces
calendar-and-records = Calendrier et records
daily-level = Niveau du jour
calendar = Calendrier
music = Musique
quiet-tunes-all-three = Des airs doux dans les trois jeux
sound-effects = Effets sonores
clicks-joins-and-jingles = Clics, déclics et carillons
haptics = Vibrations
vibration-on-devices-have = Sur les appareils qui le permettent
reduce-motion = Animations réduites
no-slides-sparkles-or = Sans transitions ni confettis
high-contrast = Contraste élevé
also-on-if-system = Actif aussi si le système le veut
keep-the-screen-awake = Garder l’écran allumé
while-game-open = Pendant une partie
green-glow = Halo vert
shows-when-piece-ready = Quand une pièce peut s’assembler
near-glow = Halo d’approche
yellow-nudge-when-fit = Jaune, il attire la pièce toute proche
click-to-confirm = Cliquer pour valider
ready-pair-waits-click = Une paire prête attend votre clic
click-to-carry = Cliquer pour saisir
one-click-lifts-next = Un clic soulève, le suivant pose
the-time-still-counts = Le temps compte toujours
ghost-picture = Image en filigrane
faint-picture-frame = Une image pâle dans le cadre
grid-lines = Quadrillage
where-pieces-lie-frame = La place des pièces dans le cadre
highlight-edges = Signaler les bords
marks-loose-pieces-border = Marque les pièces de bord libres
piece-outlines = Contour des pièces
bright-line-around-loose = Un trait clair sur les pièces libres
joined-outlines = Contour des groupes
blue-line-around-joined = Un trait bleu sur les pièces assemblées
magnifier = Loupe
enlarges-piece-under-pointer = Agrandit la pièce sous le pointeur
unlimited-hints = Indices illimités
otherwise-three-each-attempt = Sinon, trois par essai
no-limit-on-moves = Pas de limite de coups
timed = Chrono
use-levels-time-limit = Temps limité, si le niveau le prévoit
general = Général
tiles = Tuiles
shelves = Étagères
settings-page = Page des réglages
general-settings = Réglages généraux
jigsaw-settings = Réglages du puzzle
swap-settings = Réglages des tuiles
shelf-settings = Réglages d’étagère
text-and-controls = Texte et boutons
music-volume = Volume musique
effects-volume = Volume effets
challenge-applies-from-next = Un défi s’applique dès la partie suivante et ne retire jamais d’étoiles.
zooms = Zoome
scrolls = Défile
mouse-zooms-trackpad-pans = La souris zoome, le pavé déplace
on-a-trackpad-too = Sur pavé tactile aussi
pinch-or-hold-ctrl = Zoom : pincer ou maintenir Ctrl
wheel = Molette
none = Aucun
move-limit = Coups max.
keys-1-4-or-10 = 1, 4 ou 10 min, selon la difficulté
time-for-this-grid = { $time } pour cette grille
take-your-time = Prenez votre temps
fewest-swaps-plus-30 = Le minimum d’échanges + 30 %
challenge = Défi
your-puzzles-and-progress = Vos puzzles et votre progression
they-stay-browser = Ils restent dans ce navigateur. Une sauvegarde tient en un fichier ; la restaurer complète ce qui est déjà ici.
about = À propos
show-tips-again = Revoir les astuces
licences = Licences
check-my-device = Tester mon appareil
device-check-help = Ce test déplace et zoome un puzzle de 1 000 pièces pendant dix secondes et mesure la fluidité. Rien n’est envoyé.
device-check-done = Si le jeu est lent ou saccadé, copiez ceci dans votre signalement.
felt = Feutre
walnut = Noyer
cork = Liège
linen = Lin
slate = Ardoise
to-suit = Adaptée
dark = Sombre
own-colour = Au choix
blue-grey = Gris-bleu
wine = Bordeaux
navy = Marine
sage = Sauge
grey = Gris
paper = Papier
table-colour = Couleur de la table
other-tables = Autres tables
colour-code = Code couleur
colours-code-six-digits = Un code couleur compte six chiffres ou lettres de a à f, par exemple #6b7f99.

picture-could-not-cropped = Impossible de recadrer l’image : { $cause }.
crop-arrow-keys-move = Cadre. Les flèches le déplacent et, avec Maj, changent sa taille.
done = Valider
whole = Entière
towns-and-lands = Villes et paysages
animals = Animaux
food-and-rooms = Délices et intérieurs
sky-space-and-maps = Ciel, espace et cartes
for-children = Pour les enfants
never-the-same-twice = Jamais deux fois la même
the-name-finished = { $name } : terminé
your-pictures = Vos images
winter = Hiver
gallery = Galerie
pictures = Images
draw-others = En dessiner d’autres
the-name-will-leave-gallery = L’image « { $name } » sera retirée de la galerie. Les puzzles qui en sont tirés restent.
remove-this-picture = Retirer cette image ?
game = Jeu
start = Commencer
picture-preview = Aperçu de l’image
your-photo = Votre photo
choose-your-photo = Choisir votre photo
or-drop-or-paste = Ou déposez-en ou collez-en une ici
crop = Recadrer
picture-chose-cannot-shown = Impossible d’afficher l’image choisie. { $why } Ouvrez-la de nouveau.
cropping = Recadrage
opening-your-picture = Ouverture de votre image
drag-frame-or-sides = Tirez le cadre ou ses côtés
drag-frame-or-sides-the = Tirez le cadre ou ses côtés, ou utilisez les flèches et Maj

guest-at-table = Vous êtes à la table de votre hôte. Une copie est gardée dans Mes puzzles.
up-8-can-play = Faites ce puzzle jusqu’à 8 en même temps, où que vous soyez.
up-8-can-play-to = Faites ce puzzle jusqu’à 8 en même temps, sur le même réseau. Il faut une invitation par personne.
connecting = Connexion…
send-guest-who-pastes = Envoyez ceci à votre invité, qui le collera dans Rejoindre un puzzle.
anyone-link-can-join = Toute personne ayant ce lien peut vous rejoindre tant que le puzzle est ouvert.
play-together = Jouer ensemble
play-on-alone = Continuer en solo
then-paste-their-reply = Puis collez sa réponse
connect = Connecter
invite = Inviter
the-table-is-full = La table est complète
invite-someone-else = Inviter quelqu’un d’autre
at-the-table = Autour de la table
remove = Retirer
remove-name = Retirer { $name }
the-name-at-table = { $name } a rejoint la table.
the-name-has-left = { $name } a quitté la table.
looking-for-the-host = Recherche de l’hôte…
the-name-joined-a-piece = { $name } a assemblé une pièce. { $score }
the-name-took-piece-first = { $name } a pris cette pièce avant vous.
player-player = Joueur { $player }
the-name-pieces-placed =
    { $name } : { $pieces ->
        [one] { $pieces } pièce placée
       *[other] { $pieces } pièces placées
    }
not-invitation = Ce n’est pas une invitation. Collez tout le texte qui commence par PIECEBOX.
not-reply = Ce n’est pas une réponse. Collez tout le texte renvoyé par votre invité.
reply-which-host = C’est une réponse, destinée à l’hôte. Collez ici l’invitation de l’hôte.
that-is-an-invitation = C’est une invitation. Envoyez-la à votre invité, puis collez sa réponse ici.
text-cut-short = Ce texte est incomplet. Copiez-le en entier, puis recollez-le.
text-was-changed-on = Ce texte a été modifié en route. Demandez qu’on vous le renvoie.
from-different-version-piecebox = Ceci vient d’une autre version de Piecebox. Il vous faut la même des deux côtés.
invitation-used = Cette invitation a déjà servi. Appuyez sur Inviter pour en créer une autre : chacune vaut pour un joueur.
reply-another-invitation-or = Cette réponse correspond à une autre invitation, ou à une ancienne. Appuyez sur Inviter et envoyez la nouvelle.
link-works-only-on = Ce lien ne fonctionne que sur la page où il mène. Ouvrez-le dans votre navigateur.
device-on-no-network = Cet appareil n’est sur aucun réseau, ou le navigateur interdit les connexions directes. Connectez-vous à un réseau et réessayez.
two-devices-could-not = Les deux appareils n’ont pas pu se connecter. Mettez-les sur le même réseau, sans réseau invité ni VPN, et essayez une nouvelle invitation.
server-links-cannot-reached = Le serveur des liens est injoignable. Vérifiez votre connexion et réessayez.
server-links-cannot-reached-the = Le serveur des liens est injoignable. Cette invitation ne fonctionne que sur le même réseau.
nobody-answers-this-link = Personne ne répond à ce lien. Demandez à l’hôte d’ouvrir le puzzle, d’appuyer sur Inviter et de renvoyer le lien.
the-table-is-full-8 = La table est complète : on joue à 8 au plus. Réessayez quand une place se libère.
other-device-sent-something = L’autre appareil a envoyé des données incompréhensibles et la connexion a été fermée. Essayez une nouvelle invitation.
the-host-has-left = L’hôte a quitté la table. Vous pouvez continuer, ou inviter vous-même les autres.
connection-host-was-lost = La connexion avec l’hôte est perdue. Vous pouvez continuer en solo ou demander une nouvelle invitation.
host-removed-from-table = L’hôte vous a fait quitter la table. Vous pouvez continuer en solo.

surprise-hidden-from-player = La surprise est cachée au joueur, mais pas chiffrée : l’image est dans le fichier.
gift-could-not-made = Impossible de créer le cadeau : { $cause }.
gift-could-not-made-the = Impossible de créer le cadeau : cette page est incomplète.
the-gift-is-ready = Le cadeau est prêt. Envoyez-le comme n’importe quel fichier.
give-as-a-gift = Offrir en cadeau
keep-picture-surprise = Garder l’image secrète
nothing-shows-before-end = Rien ne la dévoile avant la fin
smaller-mb-place-full = { $smaller } Mo au lieu de { $full } Mo, moins net
smaller-fit-e-mail = Allégé pour un e-mail
preview = Aperçu
share = Partager
save-gift = Enregistrer
title = Titre
from = De la part de
message-shown-at-finish = Message, affiché à la fin
message = Message
message-can-have-longest = Un message peut compter { $longest_message } caractères, et celui-ci en a { $count }.
when-it-is-opened = À l’ouverture
at-the-finish = À la fin
copy = Copier
qr-code = Code QR
copied = Copié.
browser-would-not-hand = Le navigateur a refusé de le transmettre. Sélectionnez le texte et copiez-le.
your-name = Votre nom
host-opens-jigsaw-chooses = L’hôte ouvre un puzzle, choisit Plus, puis Jouer ensemble, et vous envoie une invitation. Collez-la ici.
send-reply-host-keep = Envoyez cette réponse à l’hôte et gardez cette page ouverte. Le puzzle apparaît dès que l’hôte appuie sur Connecter.
if-host-pressed-connect = Si l’hôte a appuyé sur Connecter et que rien ne se passe, mettez les deux appareils sur le même réseau et recommencez.
reply = Réponse
start-again = Recommencer
invitation = Invitation
join = Rejoindre
writing-your-reply = Préparation de votre réponse
calling-the-host = Appel de l’hôte
fetching-the-puzzle = Réception du puzzle
best-time = record { $time }
assisted = Avec aide
playing-again = Nouvelle partie
best-time-text = Record { $time }
total-pieces = { $total } pièces
new-puzzle = Nouveau puzzle
under-way = En cours
finished = Terminés
puzzles = Puzzles
options = Options
options-for-title = Options pour { $title }
no-puzzles-yet = Pas encore de puzzle
those-start-kept-here = Ceux que vous commencez sont ici.
puzzle-could-not-exported = Impossible d’exporter le puzzle : { $cause }.
rename-puzzle = Renommer le puzzle
title-deleted = Puzzle supprimé : { $title }
the-name-will-gone-good = Le puzzle « { $name } » sera supprimé pour de bon, mais comptera toujours dans vos records. Une photo personnelle reste dans la galerie tant que vous ne l’en retirez pas.
delete-this-puzzle = Supprimer ce puzzle ?
keep = Garder
rename = Renommer
restart = Recommencer
start-your-first = Lancez-vous
finished-finished =
    { $finished ->
        [one] { $finished } terminé
       *[other] { $finished } terminés
    }
under-way-under-way = { $under_way } en cours
under-way-under-way-finished =
    { $under_way } en cours · { $finished ->
        [one] { $finished } terminé
       *[other] { $finished } terminés
    }
could-not-read-cause = La lecture a échoué ({ $cause }).
saved-jigsaw-name-cannot = Impossible d’ouvrir le puzzle enregistré « { $name } ». { $why } Il a été conservé tel quel.
laying-out-the-pieces = Mise en place des pièces
the-name-will-taken-apart = Le puzzle « { $name } » sera défait. Ses bacs, son historique et le temps écoulé seront effacés. Son meilleur temps est conservé.
restart-this-puzzle = Recommencer ce puzzle ?
classic = Classique
square = Carrée
hexagon = Hexagone
wild = Folle
cairo = Le Caire
grown = Corail
cut = Découpe
photo-could-not-prepared = Impossible de préparer la photo : { $cause }.
count-pieces = { $count } pièces
columns-across-rows-down = { $columns } en largeur, { $rows } en hauteur
preparing-the-photo = Préparation de la photo
relaxed = Détente
exact = Précis
rectangle = Rectangle
circle = Cercle
for-a-child = Pour un enfant
few-large-pieces-on = De grandes pièces sur un plateau
how-many = Combien
pieces = Pièces
each-piece-keeps-about =
    Chaque pièce garde environ { $piece_pixels ->
        [one] { $piece_pixels } pixel
       *[other] { $piece_pixels } pixels
    } de large.
rotate-pieces = Rotation des pièces
off-locks-every-piece = Sinon, elles restent à l’endroit
on-board-pieces-lock = Sur un plateau, les pièces se fixent
table = Table
free-table = Table libre
board = Plateau
figure-pieces = Pièces figurines
cat-key-sailing-boat = Un chat, une clé, un voilier…
outline = Forme
knobs = Tenons
knobs-mixed = Variés
knobs-round = Ronds
knobs-broad = Larges
knobs-pointed = Pointus
knobs-leaning = Penchés
tile-swap = Tuiles
how-near-piece-must = Précision requise pour assembler
reach = Tolérance
about-how-many-from = Combien environ, de 4 à 10 000
usual-counts = Nombres courants
pieces-would-only-about =
    Les pièces ne feraient qu’environ { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de large. Essayez moins de pièces, ou une image plus grande.
about-percent-these-pieces = Environ { $percent } % de ces pièces se ressembleraient. La découpe Classique convient mieux aux zones unies.
export-with-progress = Exporter avec la progression
export-as-fresh-puzzle = Exporter comme puzzle neuf
download-picture = Télécharger l’image
putting-the-picture-together = Assemblage de l’image.
from-name = De la part de { $name }
card = Carte

score = { $points } / { $total } ({ $whole },{ $tenths } %)
piece-not-puzzle = Cette pièce n’est pas de ce puzzle.
that-tray-is-gone = Ce bac n’existe plus.
piece-cannot-lie-like = Une pièce ne peut pas se poser ainsi.
pieces-do-not-turn = Les pièces ne tournent pas dans ce puzzle.
that-piece-is-locked = Cette pièce est verrouillée. Déverrouillez-la d’abord.
puzzle-can-have-at = Un puzzle peut avoir { $max_trays } bacs au plus.
trays-name-needs-1 = Le nom d’un bac doit compter de 1 à { $max_tray_name } caractères, sur une ligne.
sorting-needs-one-key = Le tri demande un critère pour chaque pièce.
puzzle-already-finished = Le puzzle est déjà terminé.
puzzle-not-finished-yet = Le puzzle n’est pas encore terminé.
step-no-longer-fits = Cette action ne correspond plus à l’état de la table.
another-player-built-on = Un autre joueur a poursuivi à partir de ce coup : il reste donc en place.
another-player-holding-piece = Un autre joueur tient cette pièce.
only-host-can-do = Seul l’hôte peut faire cela.
table-waits-until-host = La table attend le retour de l’hôte.
was-too-many-moves = Trop de coups à la fois. Réessayez.
another-tab-changed-puzzle-has = Un autre onglet a modifié ce puzzle. Les deux sont conservés : vous jouez maintenant sur une copie.
close-the-message = Fermer le message
arrows = Flèches
select-next-piece-way = Choisir la pièce voisine
n-shift-n = N, Maj+N
next-or-previous-loose = Pièce libre suivante, précédente
keep-piece-selection = Garder la pièce sélectionnée
pick-up-put-down = Prendre, poser, assembler
move-the-held-piece = Déplacer la pièce tenue
shift-arrows = Maj+Flèches
move-strides-or-pan = À grands pas, ou bouger la vue
esc = Échap
put-back-or-select = La reposer, ou désélectionner
r-shift-r = R, Maj+R
turn-on-or-back = La tourner dans les deux sens
detach-it = La détacher
lock-or-unlock-it = La (dé)verrouiller
fetch-more-colour = Réunir celles de sa couleur
its-menu = Son menu
keys-1-to-9 = 1 à 9
put-selection-tray = Mettre la sélection dans ce bac
ctrl-a = Ctrl+A
select-all-loose-pieces = Sélectionner les pièces libres
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Maj+Z
undo-redo = Annuler, rétablir
zoom-out-or-fit = Zoomer, dézoomer, tout voir
zoom-to-the-selection = Zoomer sur la sélection
hold-w = Maintenir W
see-the-whole-table = Voir toute la table
show-the-overview-map = Afficher la mini-carte
take-a-break = Faire une pause
show-the-picture = Afficher l’image
shift-p = Maj+P
move-or-resize-picture = Déplacer ou ajuster l’image
show-edge-pieces-only = N’afficher que les bords
show-the-trays = Afficher les bacs
show-mate-piece = Montrer une voisine de la pièce
double-click = Double-clic
turn-a-piece = Tourner une pièce
right-click-shift-wheel = Clic droit, Maj+molette
turn-the-carried-piece = Tourner la pièce tenue
shift-drag = Maj+glisser
detach-a-piece = Détacher une pièce
ctrl-click = Ctrl+clic
add-to-the-selection = Ajouter à la sélection
drag-the-table = Glisser sur la table
select-with-a-band = Sélectionner une zone
wheel-pinch = Molette, pincer
zoom = Zoomer
two-finger-swipe = Glisser à deux doigts
pan-on-a-trackpad = Bouger la vue, sur pavé tactile
space-drag = Espace+glisser
pan-as-middle-button = Bouger la vue, comme le clic molette
drag = Glisser
move-piece-join = Déplacer et assembler une pièce
tap = Toucher
select-a-piece = Sélectionner une pièce
double-tap = Toucher 2 fois
turn-it = La tourner
second-finger = Second doigt
tap-turn-carried-piece = Toucher pour tourner la pièce tenue
long-press = Appui long
open-its-menu = Son menu : détacher, verrouiller, bacs
look-around = Parcourir la table
pinch = Pincer
zoom-table-or-picture = Zoomer sur la table ou l’image
swipe = Balayer
scroll-the-tray = Faire défiler le bac
jigsaw-table = Table du puzzle. Les flèches choisissent une pièce, Entrée la prend et ? affiche les touches.
drag-pieces-out-tray = Faites glisser les pièces hors du bac. Si deux vont ensemble, lâchez : elles s’assemblent.
drag-piece-beside-one = Faites glisser une pièce près de sa voisine, puis lâchez.
double-tap-piece-turn = Touchez deux fois une pièce pour la tourner.
double-click-piece-or = Double-cliquez sur une pièce ou appuyez sur R pour la tourner.
pinch-to-zoom = Pincez pour zoomer.
scroll-or-pinch-zoom = Zoomez à la molette ou en pinçant. La touche ? affiche les raccourcis.
new-tray = Nouveau bac
rename-tray = Renommer le bac
others-will-each-keep = Les autres garderont chacun une copie du puzzle, mais ne pourront plus jouer avec vous.
leave-the-table = Quitter la table ?
stay = Rester
leave = Quitter
keys = Touches
gestures = Gestes
paused = En pause
resume = Reprendre
put-in-tray = Mettre dans { $tray }
unlock = Déverrouiller
the-whole-picture = L’image entière
shrink-the-picture = Réduire l’image
enlarge-the-picture = Agrandir l’image
close-the-picture = Fermer l’image
picture = Image
play-again = Rejouer
replay = Revoir
without-help = Sans aide
a-new-best-time = Nouveau record
best-with-help = Record, avec aide
best-time-text-again = Meilleur temps
stop-solving = Arrêter
drag-pieces-here-set = Glissez ici les pièces à mettre de côté.
only-edge-pieces-show = Seuls les bords sont affichés, et ce bac n’en a pas.
open-name = Ouvrir { $name }
empty = Vide
count-inside =
    { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
count-shown-hidden-hidden =
    { $count ->
        [one] { $count } visible
       *[other] { $count } visibles
    }, { $hidden ->
        [one] { $hidden } masquée
       *[other] { $hidden } masquées
    }
choose-a-tray = Choisir un bac
put-down = Posée
picked-up = Pièce en main. Les flèches la déplacent, R la tourne, Entrée la pose.
select-a-piece-first = Sélectionnez d’abord une pièce.
added-to-the-selection = Ajoutée à la sélection : { $count } en tout.
taken-out-selection = Retirée de la sélection : { $count } en tout.
inner-piece = Pièce intérieure
edge-piece = Pièce de bord
corner-piece = Pièce de coin
kind-locked = { $kind }, pièce verrouillée
kind-loose = { $kind }, libre
kind-in-a-tray = { $kind }, dans un bac
kind-group-size = { $kind }, dans un groupe de { $size }
count-selected =
    { $count ->
        [one] { $count } sélectionnée
       *[other] { $count } sélectionnées
    }
overview-map = Mini-carte
total-pieces-time-help = { $total } pièces en { $time }, avec aide
total-pieces-in-time = { $total } pièces en { $time }
puzzle-was-finished-before = Ce puzzle a été terminé avant que le jeu n’enregistre les coups.
save-video = Enregistrer la vidéo
pause = Pause
play = Jouer
position = Position
replay-arrow-keys-go = Film de la partie. Les flèches font reculer et avancer.
the-video-was-stopped = La vidéo a été interrompue. Restez sur l’écran Revoir jusqu’à la fin.
nothing-to-undo = Rien à annuler
picture-surprise = L’image est une surprise
only-host-can-do-the = Seul l’hôte peut faire cela
nothing-to-redo = Rien à rétablir
pieces-do-not-turn-in = Les pièces ne tournent pas dans ce puzzle
the-puzzle-is-finished = Le puzzle est terminé
select-a-piece-first-text = Sélectionnez d’abord une pièce
unlock-it-first = Déverrouillez-la d’abord
put-on-table-first = Posez-la d’abord sur la table
these-pieces-all-have = Ces pièces ont toutes la même forme
piece-loose-already = Cette pièce est déjà libre
fits-here = Elle va ici. Entrée l’assemble.
in-its-place = À sa place
detached-score = Détachée. { $score }
ready-to-join = Prêtes à s’assembler. Cliquez sur l’une des pièces ou appuyez sur Entrée.
undo = Annuler
redo = Rétablir
turn = Tourner
turn-the-other-way = Tourner dans l’autre sens
detach = Détacher
lock = Verrouiller
full-screen = Plein écran
hide-the-timer = Masquer le chrono
view = Vue
this-spot = Cet endroit
into-trays-by-colour = En bacs, par couleur
into-trays-by-edge = En bacs, bords à part
into-trays-by-shape = En bacs, par forme
more-like-this = Pièces semblables
open-wide = Ouvrir en grand
zoom-in = Zoomer
zoom-out = Dézoomer
fit-all = Tout voir
move-picture-by-keys = Déplacer l’image au clavier
edge-pieces-only = Bords seulement
trays = Bacs
piece = Pièce
sort = Trier
help = Aide
more = Plus
tray-options = Options du bac
arrange-in-a-grid = Ranger en grille
arrange-by-colour = Ranger par couleur
arrange-by-shape = Ranger par forme
scatter-again = Éparpiller de nouveau
clear-the-assembly-area = Dégager la zone d’assemblage
find-stray-pieces = Trouver les pièces égarées
show-a-mate = Montrer une voisine
place-one-piece = Placer une pièce
solve-the-border = Assembler la bordure
solve-it-all = Tout assembler
put-all-loose-pieces = Y mettre les pièces libres
empty-onto-the-table = Vider sur la table
remove-tray = Retirer le bac
put-on-the-table = Poser sur la table
share-the-finish = Partager le résultat
in = Zoom +
out = Zoom −
fit = Tout
edges = Bords
mate-marked-ring = Une pièce voisine est entourée d’un cercle.
placed = Placée
arrows-move-picture-shift = Les flèches déplacent l’image, Maj+flèches changent sa taille, + et − zooment. Entrée termine.
all-pieces-show = Toutes les pièces sont affichées
keys-back-on-table = Les touches agissent de nouveau sur la table.
turned-clockwise = Tournée vers la droite
turned-anticlockwise = Tournée vers la gauche
locked = Verrouillée
unlocked = Déverrouillée
undone = Annulé
redone = Rétabli
colours-could-not-read = Impossible de lire les couleurs : { $cause }.
border-complete-already = La bordure est déjà complète.
solving-any-key-or = Assemblage en cours. Une touche ou un appui l’arrête.
there-no-loose-pieces = Il n’y a aucune pièce libre sur la table.
laid-out-on-table = Pièces étalées sur la table
they-order-already = Elles sont déjà dans cet ordre.
no-loose-piece-lies = Aucune pièce libre dans la zone d’assemblage.
no-piece-hidden-or = Aucune pièce n’est cachée ni trop loin.
found-count-now-selected =
    { $count ->
        [one] { $count } pièce trouvée et sélectionnée
       *[other] { $count } pièces trouvées et sélectionnées
    }.
found-trays-closed-trays =
    { $in_trays ->
        [one] { $in_trays } pièce trouvée dans un bac fermé
       *[other] { $in_trays } pièces trouvées dans des bacs fermés
    }.
found-count-now-selected-and =
    { $count ->
        [one] { $count } pièce trouvée et sélectionnée
       *[other] { $count } pièces trouvées et sélectionnées
    }, plus { $in_trays } dans les bacs fermés.
joined-score = Assemblée. { $score }
no-loose-piece-near = Aucune pièce libre n’approche cette couleur.
there-no-loose-pieces-are = Il n’y a aucune pièce libre à trier.
trays-closed = Bacs fermés
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } pièce
       *[other] { $count } pièces
    }
count-put-in-tray =
    { $count ->
        [one] { $count } pièce mise
       *[other] { $count } pièces mises
    } dans { $tray }
on-table-already = Elle est déjà sur la table.
the-tray-is-empty = Le bac est vide.
you-did-it = Bravo, c’est réussi !
finished-in-time = Terminé en { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Facile
normal = Normal
hard = Difficile
grid-2-12-rows = une grille a de 2 à 12 rangées et colonnes, pas { $rows } × { $columns }
every-star = Toutes les étoiles. Joyeux Noël !
level-level-normal-unlocked = Niveau { $level } et mode Normal débloqués
last-scene-normal-unlocked = Dernière scène ! Mode Normal débloqué
hard-is-unlocked = Mode Difficile débloqué
new-best-fewest = Record battu · { $fewest }
no-hints = Sans indice
challenge-met = Défi réussi
challenge-not-met = Défi manqué
streak-streak-longest-longest = Série de { $streak }, record { $longest }
streak-streak = Série de { $streak }
flawless = Sans faute !
well-done = Bravo !
solved-with-help = Résolu avec aide
complete = Terminé
level-level-complete-difficulty = Niveau { $level } terminé · { $difficulty }
download = Télécharger
i-solved-christmas-puzzle = J’ai résolu ce puzzle de Noël !
won-with-hints = Gagné avec indices
best-time-moves-fewest =
    Record { $time } · { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, minimum { $fewest }
begun-without-a-challenge = Commencé sans défi
resume-progress = Reprendre : { $progress }
complete-difficulty-to-unlock = Terminez d’abord le mode { $difficulty }
win-it-for-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } à gagner
count-tiles = { $count } tuiles
christmas-puzzle-from-piecebox = Un puzzle de Noël signé Piecebox
level-level-stars =
    Niveau { $level } · { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
difficulties = Difficultés
total-stars-all-stars =
    { $total_stars ->
        [one] { $total_stars } étoile
       *[other] { $total_stars } étoiles
    } sur { $all_stars }
stars-streak-streak = { $stars } · série de { $streak }
locked-text = verrouillé
stars-under-way =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }, en cours
new = nouveau
level-level-title-challenge = Niveau { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Niveau { $level }, { $title }, { $state }
complete-previous-level-unlock = Terminez d’abord le niveau précédent
own-picture = Votre image
play-photo-own = Jouer avec une de vos photos
levels = Niveaux
stars-all-stars-stars =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } sur { $all_stars }
another-tab-ended = un autre onglet y a mis fin
its-picture-is-missing = son image est introuvable
board-cannot-opened = Impossible d’ouvrir la partie : { $cause }.
laying-out-the-tiles = Mise en place des tuiles
the-name-has-progress = « { $name } » : { $progress }. La partie et la copie de son image gardée par le jeu seront supprimées pour de bon.
delete-this-board = Supprimer cette partie ?
resume-name-lines = Reprendre { $name }, { $lines }
delete-name = Supprimer { $name }
level-level-difficulty = Niveau { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } tuiles
peek = Modèle
see-the-finished-picture = Voir l’image terminée
hint-left = Indice · { $left }
hint-left-left = Indice, encore { $left }
no-hints-left = Plus d’indices. Les Réglages permettent de les rendre illimités.
put-one-tile-place = Mettre une tuile à sa place
put-one-tile-place-in = Mettre une tuile à sa place. Avec des indices, le défi ne compte pas.
press-picture-go-back = Appuyez sur l’image pour revenir.
now-choose-tile-should = Choisissez maintenant la tuile avec laquelle l’échanger.
now-choose-another = Choisissez-en une autre.
tap-two-tiles-swap = Touchez deux tuiles pour les échanger, ou glissez l’une sur l’autre.
tap-two-tiles-swap-to = Touchez deux tuiles à échanger.
click-two-tiles-swap = Cliquez sur deux tuiles pour les échanger, ou glissez l’une sur l’autre.
click-two-tiles-swap-to = Cliquez sur deux tuiles à échanger.
swap-two-tiles = Échanger deux tuiles
swap-tile-another = Échanger une tuile avec une autre
pick-tile-or-swap = Choisir ou échanger une tuile
peek-at-the-picture = Voir le modèle
share-the-board = Partager la partie
deselect-or-leave = Désélectionner, ou quitter
shuffle-again = Remélanger
your-board-is-kept = Votre partie est conservée. Pour la reprendre, choisissez de nouveau ce niveau et cette difficulté.
your-board-is-kept-you = Votre partie est conservée. Vous la trouverez au-dessus des niveaux.
exit-level = Quitter le niveau ?
exit = Quitter
board-given-up-which = Cette partie sera abandonnée, ce qui met fin à votre série. Vous gardez vos étoiles.
board-given-up-picture = Cette partie sera abandonnée et l’image remélangée.
shuffle-again-text = Remélanger ?
shuffle = Mélanger
time-is-up = Temps écoulé
can-finish-board-without = Vous pouvez finir cette partie sans le défi, ou le retenter sur un nouveau mélange. Vous ne perdrez aucune étoile.
try-again = Réessayer
row-row-column-column = rangée { $row }, colonne { $column }
selected-cell = Sélection : { $cell }.
nothing-selected = Aucune sélection.
tile-at-cell-place = Tuile { $cell }, bien placée.
tile-at-cell-out = Tuile { $cell }, mal placée.
picture-complete-in-moves =
    Image terminée en { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
hint-text = Indice.
hint-hints-left-left = Indice, il en reste { $hints_left }.
swapped-from-with-to = Échange entre { $from } et { $to }. { $progress }.
moves-left = Coups restants
of-limit = sur { $limit }
moves = Coups
time-left = Temps restant
time = Temps
of-count = sur { $count }
in-place = En place
board-caught-up-save = La partie a été mise à jour d’après son enregistrement.
board-was-won-or = Cette partie a été gagnée ou supprimée dans un autre onglet.
shuffled = Tuiles mélangées.
title-shuffled = { $title }, en désordre
can-mend-picture = Saurez-vous reconstituer cette image ?
the-tiles = Les tuiles.
the-finished-picture = L’image terminée.
tiles-arrow-keys-move = Tuiles. Les flèches déplacent le curseur, Entrée choisit une tuile ou en échange deux.
so-plain-all-tiles = l’image est si unie que toutes ses tuiles se ressemblent. Choisissez-en une autre
tiles-would-only-about =
    Ici, les tuiles ne feraient qu’environ { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de haut. Essayez moins de rangées, ou recadrez l’image.
tiles-would-only-about-be =
    Ici, les tuiles ne feraient qu’environ { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de large. Essayez moins de colonnes, ou recadrez l’image.
the-name-cannot-be-shuffled = Impossible de mélanger « { $name } » : { $cause }.
swap-them-into-place = Remettez-les en place
picture-cut-into-rectangles = L’image est découpée en rectangles, puis mélangée. Échangez-les deux par deux pour la reconstituer.
rows = Lignes
columns = Colonnes
the-name-least-to-most = { $name }, de { $least } à { $most }
have-board-on-name = Vous avez une partie en cours sur « { $name } », avec { $progress }.
replace-your-board = Remplacer votre partie ?
keep-both = Garder les deux
keep-it = La garder
start-no-new-board = Ne pas commencer d’autre partie
replace = Remplacer
placed-count-tiles-place =
    { $placed ->
        [one] { $placed } tuile
       *[other] { $placed } tuiles
    } sur { $count } en place
par-moves = objectif { $moves }
fewest-moves = minimum { $moves }
challenge-left-left = { $challenge }, encore { $left }

moves-after-number =
    { $count ->
        [one] coup
       *[other] coups
    }
no-move-possible-level = Aucun coup n’est possible dans ce niveau.
level-needs-more-moves = Ce niveau demande plus de coups que sa limite. Essayez Détente, dans les Réglages.
no-move-is-left = Plus aucun coup possible. Annulez ou recommencez.
position-cannot-won = Impossible de gagner d’ici. Annulez ou recommencez.
too-few-moves-left = Il reste trop peu de coups pour gagner. Annulez ou recommencez.
take-back-a-move = Annuler un coup
hint = Indice
look = Voir
look-behind = Voir derrière
carry-item-gap = Porter un objet à une case vide
tap-tap = Toucher, toucher
lift-item-then-choose = Prendre un objet, puis choisir sa case
move-the-cursor = Déplacer le curseur
lift-or-put-down = Prendre ou poser
look-behind-row-at = Voir derrière, rangée par rangée
put-back-or-pause = Reposer, ou mettre en pause
moves-will-taken-back =
    { $moves ->
        [one] Votre coup sera annulé.
       *[other] Vos { $moves } coups seront annulés.
    }
restart-level = Recommencer le niveau ?
keep-playing = Continuer
return-to-the-editor = Retour à l’éditeur
edit-a-copy = Modifier une copie
all-levels = Tous les niveaux
free-match = Trio offert !
streak-in-a-row = { $streak } d’affilée !
free-match-streak-row = Trio offert ! { $streak } d’affilée
put-three-alike-on = Trois objets identiques sur une étagère disparaissent. Glissez un objet, ou touchez-le puis une case vide.
the-item-ribbon-cannot-moved = Un objet à ruban ne bouge pas. Apportez-lui les deux autres.
shelf-sign-takes-only = Une étagère à pancarte n’accepte que cet objet. On peut tout en retirer.
lock-counts-down-every = Un cadenas décompte chaque trio, sur toutes les étagères, et s’ouvre à zéro.
grey-items-wait-behind = Les objets gris attendent derrière. Videz toute la rangée de devant pour les faire avancer.
single-slot-never-makes = Une case seule ne fait jamais de trio. Elle sert à mettre un objet de côté.
cars-go-round-round = Les wagons tournent sans fin. Tenez un objet et attendez le bon wagon.
moving-shelf-works-like = Une étagère mobile fonctionne comme les autres. L’attendre ne coûte aucun coup.
bonus-shelves-drop-from = Des étagères bonus tombent d’en haut. Celles qui scintillent disparaissent à leur dernier trio.
shelf-sparkles-vanishes-last = Une étagère qui scintille disparaît à son dernier trio, et la pile du dessus descend.
fewer-moves-earn-more = Moins de coups, c’est plus d’étoiles. Annuler vous rend un coup, autant de fois que vous voulez.
dashes-on-shelf-count = Les traits d’une étagère comptent ses rangées cachées. Le bouton Voir les montre une à une.
looking-behind = Derrière : { $depth } sur { $deepest }. Touchez une étagère pour revenir.
moves-moves-limit-three = Coups : { $moves } sur { $limit }. Trois étoiles jusqu’à { $three }, deux jusqu’à { $two }, une jusqu’à { $one }.
moves-moves-three-stars = Coups : { $moves }. Trois étoiles jusqu’à { $three }, deux jusqu’à { $two }, une jusqu’à { $one }.
game-shelf-sort-cannot = Impossible d’ouvrir cette partie de Tri d’étagères : { $cause }.
game-was-played-on = Cette partie a été poursuivie ailleurs et reprend à partir de là.
game-was-ended-another = Cette partie a pris fin dans un autre onglet.
restarted = Niveau recommencé.
content-shelf-shelf-slot = { $content }, étagère { $shelf }, case { $slot }
in-front-of-item = derrière : { $item }
takes-only-item = n’accepte que : { $item }
locked-matches-open-more =
    verrouillée, encore { $matches_to_open ->
        [one] { $matches_to_open } trio
       *[other] { $matches_to_open } trios
    }
the-item-to-shelf-shelf = { $item } vers l’étagère { $shelf }.
the-item-matched = Trio : { $item }.
new-row-on-shelf = Nouvelle rangée sur l’étagère { $shelf }.
shelf-shelf-unlocked = Étagère { $shelf } déverrouillée.
shelf-shelf-is-gone = L’étagère { $shelf } a disparu.
move-moves = Coup { $moves }.
hint-move-slot-shelf = Indice : déplacez { $slot } vers l’étagère { $shelf }.
that-shelf-is-locked =
    Cette étagère est verrouillée. Encore { $matches ->
        [one] { $matches } trio
       *[other] { $matches } trios
    }.
that-slot-is-taken = Cette case est occupée.
the-item-tied-down = Cet objet est attaché. Apportez-lui-en deux autres.
shelf-takes-only-item = Cette étagère n’accepte que l’objet de sa pancarte.
that-slot-is-empty = Cette case est vide.
no-win-was-found-in = Aucune solution trouvée à temps : ce coup est sans garantie.
best-win-found-takes =
    La meilleure solution trouvée demande encore { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, ce qui dépasse la limite. Essayez Annuler.
one-these-shelves-out = L’une de ces étagères est hors de vue. Elle arrive.
back-at-the-front = Retour à la rangée de devant.
holding-slot = En main : { $slot }.
put-back = Objet reposé.
undone-moves-made =
    Annulé. { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }.
shelves-arrow-keys-move = Étagères. Les flèches déplacent le curseur, Espace prend et pose.
nothing-to-sort = Rien à trier
level-no-items = Ce niveau n’a aucun objet.
this-level-clears-itself = Ce niveau se vide tout seul.
out-of-moves = Coups épuisés
items-left =
    Il reste { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }. Continuez pour lever la limite.
out-of-time = Temps écoulé
items-left-play =
    Il reste { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }. Continuez pour arrêter le chrono.
first-without-hints = 1re fois sans indice
new-best = Record battu
best-moves-text = record { $moves }
made = au total
cleared-with-hints = Réussi avec indices
cleared = Réussi
cleared-text = Réussi !
well-sorted = Bien rangé !
perfect = Parfait !
for-three-stars = pour trois étoiles
retry = Réessayer
next-world = Monde suivant
next-level = Niveau suivant
another-level = Autre niveau
solution = Solution
best-solution = Meilleure solution
play-on-no-limit = Continuer sans limite
play-on = Continuer
play-on-untimed = Continuer sans chrono
earlier = Avant
earlier-move = Coup précédent
later-move = Coup suivant
later-step = Après
my-slip = Mon erreur
made-red-move-here = Vous avez joué ici le coup en rouge. Le bouton Lecture montre comment garder trois étoiles.
game-lost-third-star = Vous avez perdu la troisième étoile au coup { $after }.
game-earned-all-three = Vous avez gagné les trois étoiles.
looking-best-solution = Recherche de la meilleure solution…
looking-through-your-game = Analyse de votre partie…
no-single-move-game = Rien ne prouve qu’un coup précis vous ait coûté une étoile.
this-level-has-changed = Ce niveau a changé. Votre partie précédente est gardée dans Mes niveaux.

level-problem = { $place } : { $cause }. { $cure }.
thresholds-decrease-from-from = les seuils diminuent de { $from } à { $to }
list-them-from-fewest = Classez-les du plus petit nombre de coups (trois étoiles) au plus grand
id-text-already-used = l’identifiant { $text } est déjà utilisé par { $other }
give-each-shelf-id = Donnez à chaque étagère son propre identifiant
shelf-cannot-have-slots =
    une étagère ne peut pas avoir { $slots ->
        [one] { $slots } case
       *[other] { $slots } cases
    }
use-3-or-1 = Utilisez 3 ou 1
shelf-cannot-have-rows =
    une étagère ne peut pas avoir { $rows ->
        [one] { $rows } rangée
       *[other] { $rows } rangées
    }
use-1-limit-max = Utilisez de 1 à { $max_rows } au plus
use-number-from-least = Utilisez un nombre de { $least } à { $largest_number }
value-out-range = { $value } est hors limites
use-slot-0-only = Utilisez la case 0, la seule
use-slot-0-1 = Utilisez la case 0, 1 ou 2
slot-slot-out-range = la case { $slot } est hors limites
use-row-from-0 = Utilisez une rangée de 0 à { $last }, ou augmentez max_rows_per_slot
use-row-from-0-a = Utilisez une rangée de 0 à { $last }
row-row-out-range = la rangée { $row } est hors limites
row-row-slot-slot = la case { $slot } de la rangée { $row } est déjà occupée par initial_items[{ $first }]
move-one-them-free = Déplacez l’un des deux vers une case libre
count-item-count-which = l’objet { $item } figure { $count } fois, ce qui n’est pas divisible par 3
write-meant-if-what = Écrivez "{ $meant }" si c’est ce que vous vouliez dire
add-lacking-or-remove = Ajoutez-en { $lacking } ou retirez-en { $spare }
there-no-items-so = il n’y a aucun objet, le niveau est donc gagné avant le premier coup
put-three-item-on = Placez trois objets identiques sur les étagères
lock-can-never-open =
    ce cadenas ne s’ouvrira jamais : il lui faut { $needed ->
        [one] { $needed } trio
       *[other] { $needed } trios
    }, et les objets accessibles en forment { $triples }
lower-number-or-move = Baissez ce nombre, ou sortez des objets des étagères verrouillées
drawn-art-use-one = Pour avoir un dessin, choisissez parmi { $names }
drawn-art-use-item = Pour avoir un dessin, utilisez un objet cité dans le schéma
world-name-unknown-so = le monde { $name } est inconnu, un dessin de remplacement est donc utilisé
image-name-unknown-so = l’image { $name } est inconnue, un dessin de remplacement est donc utilisé
the-item-name-unknown-so = l’objet { $name } est inconnu, un dessin de remplacement est donc utilisé
shelf-can-overlap-other = cette étagère peut en chevaucher une autre ({ $other })
move-them-or-their = Écartez-les, ou écartez leurs trajets
found-wrong-type-value = { $found } n’est pas le bon type de valeur ici
required-field-missing = ce champ obligatoire est absent
required-field-empty-so = ce champ obligatoire est vide, il manque donc sa valeur
write-wanted = Écrivez { $wanted }
rename-text-to-name = Renommez { $text } en "{ $name }"
add-name-with-wanted = Ajoutez "{ $name }" avec { $wanted }
field-name-unknown-ignored = le champ { $name } est inconnu et ignoré
rename-meant-if-what = Renommez-le en "{ $meant }" si c’est ce que vous vouliez dire
the-text-text = le texte { $text }
a-list = une liste
an-object = un objet
true-or-false-without = true ou false, sans guillemets
the-name-double-quotes = un nom entre guillemets doubles
a-list-in = une liste entre [ ]
an-object-in = un objet entre { "{" } { "}" }
whole-number-without-quotes = un nombre entier, sans guillemets
whole-number-from-0 = un nombre entier de 0 à 4 milliards, sans guillemets
a-number-without-quotes = un nombre, sans guillemets
found-not-one-choices = { $found } ne fait pas partie des choix possibles
first-or-second = { $first } ou { $second }
likewise-count-more-places =
    De même à { $count ->
        [one] { $count } autre endroit
       *[other] { $count } autres endroits
    } : { $places } ; …
likewise-count-more-places-in =
    De même à { $count ->
        [one] { $count } autre endroit
       *[other] { $count } autres endroits
    } : { $places }.
file-larger-than-limit = le fichier dépasse la limite de 2 Mo
make-the-level-smaller = Réduisez le niveau
level-count-shelves-limit = le niveau a { $count } étagères, et la limite est de { $limit }
level-count-items-limit = le niveau a { $count } objets, et la limite est de { $limit }
remove-at-least-count = Retirez-en au moins { $count }
start-length-characters-limit = { $start } compte { $length } caractères, et la limite est de { $max_text }
shorten-it = Raccourcissez ce texte
not-a-level = ce n’est pas un niveau
there-are-count-thresholds =
    il y a { $count ->
        [one] { $count } seuil
       *[other] { $count } seuils
    }
list-moves-three-two = Indiquez les coups pour trois, deux et une étoile, puis, si vous voulez, la limite de coups
sign-shows-item-which = la pancarte montre l’objet { $item }, absent de ce niveau
the-name-item-level-or = Indiquez un objet du niveau, sinon rien ne pourra aller sur cette étagère
two-different-items-tied = deux objets différents sont attachés dans la même rangée
tied-item-single-slot = un objet attaché dans une case seule ne fera jamais de trio
sign-keeps-tied-items = la pancarte empêche de compléter le trio de cet objet attaché
the-item-tied-more-rows = cet objet est attaché dans plus de rangées qu’il n’a de trios
untie-it = Retirez son ruban
the-file-is-empty-text = le fichier est vide
choose-levels-json-file = Choisissez le fichier JSON d’un niveau
close-every-bracket-quote = Fermez tous les crochets, accolades et guillemets, ou récupérez le fichier entier
file-cut-short-the = le fichier est incomplet
use-straight-double-quotes = Utilisez des guillemets doubles droits (")
close-quote-on-line = Fermez les guillemets sur cette ligne
put-fields-name-double = Mettez le nom du champ entre guillemets doubles
add-comma-or-bracket = Ajoutez la virgule, le crochet ou l’accolade qui manque juste avant
keep-one-level-file = Ne mettez qu’un niveau par fichier, sans rien après
write-text-double-quotes = Écrivez le texte entre guillemets doubles, les nombres sous la forme 1.5, et true ou false en minuscules
not-valid-json-reason = ce n’est pas du JSON valide ({ $reason })
field-name-given-twice = le champ { $name } figure deux fois, et c’est le dernier qui compte
remove-one-of-them = Retirez l’un des deux
line-line-column-column = ligne { $line }, colonne { $column }

shelf-shelf = Étagère { $shelf }. { $slot }.
shelves-arrow-keys-choose = Étagères. Les flèches choisissent une case, Espace la remplit, Maj et les flèches déplacent son étagère.
shelf-shelf-at-x = Étagère { $shelf } en { $x }, { $y }.
level-can-hold-at = Un niveau peut contenir au plus { $max_shelves } étagères et { $max_items } objets.
level-was-changed-another = Ce niveau a été modifié dans un autre onglet. Annuler ramène votre version.
level-was-changed-another-this = Ce niveau a été modifié dans un autre onglet : votre version est gardée comme copie.
exported-errors-so-file =
    Exporté avec { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    }, le fichier n’est donc pas encore jouable : { $cause }.
exported-but-level-no = Exporté, mais le niveau n’a pas encore d’objets.
exported-but-stars-not = Exporté, mais les étoiles ne sont pas réglées pour cette disposition. Résoudre s’en charge.
nearer-row = Rangée plus proche
deeper-row = Rangée plus au fond
front-row = Devant
row-row = Rangée { $row }
choose-item-below-first = Choisissez d’abord un objet ci-dessous
ribbon-ties-item-down = Ruban : attache un objet
sign-shelf-takes-only = Pancarte : l’étagère n’accepte que cet objet
palette = Palette
the-item-to-place = Objet à placer
eraser = Gomme
level-settings = Réglages du niveau
name = Nom
number = Numéro
world = Monde
moves-for-three-stars = Coups pour 3 étoiles
moves-for-two-stars = Coups pour 2 étoiles
moves-for-one-star = Coups pour 1 étoile
seconds-in-timed-play = Secondes en Chrono
items = Objets
shelf = Étagère
level = Niveau
problems = Problèmes
panel = Panneau
no-problems = Aucun problème. Résoudre prouve qu’on peut gagner.
shelf-shelf-text = Étagère { $shelf }
problems-like-those-above =
    { $problems ->
        [one] { $problems } autre problème
       *[other] { $problems } autres problèmes
    } du même genre
mend-some-see-next = Corrigez-en quelques-uns pour voir la suite
shelf-number = étagère { $number }
stars-not-set-layout = les étoiles ne sont pas réglées pour cette disposition
three-stars-ask-moves =
    trois étoiles demandent { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }, mais il en faut au moins { $least } pour gagner
solve-sets-the-stars = Résoudre règle les étoiles
choose-an-item-first = Choisissez d’abord un objet.
empty-text = vide
slot-slot = Case { $slot } : { $name }
tied-down = objet attaché
takes-only-name = n’accepte que : { $name }
add-shelf-set-up = Ajoutez une étagère pour la régler ici.
id-in-the-file = Identifiant
remove-items =
    Retirer { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    } ?
smaller-shelf-no-room = L’étagère réduite n’a pas de place pour : { $name }.
and-others-more =
    et { $others ->
        [one] { $others } autre
       *[other] { $others } autres
    }
three-slots = Trois cases
single-slot = Case seule
slots = Cases
bamboo = Bambou
steel = Acier
timber = Bois
painted = Peinte
stone = Pierre
style = Style
shelf-rows = Rangées
shelf-locked = Verrouillée
opens-after-some-matches = S’ouvre après quelques trios
matches-to-open = Trios pour ouvrir
items-fade-in = Fondu des objets
lock-fades-out = Fondu du cadenas
opening = Ouverture
stands-still = Immobile
patrol = Navette
train = Train
movement = Mouvement
left = Gauche
right = Droite
up = Haut
down = Bas
direction = Direction
speed = Vitesse
distance = Distance
falls-in = Tombe d’en haut
drops-into-place-at = Tombe à sa place au départ
falls-from-y = Y de départ
vanishes = Disparaît
with-its-last-match = Au dernier trio ; sa pile descend
fall-speed = Vitesse de chute
add-shelf = Ajouter
duplicate-shelf = Dupliquer l’étagère
remove-shelf = Retirer l’étagère
shelf-number-is-chosen = Étagère { $number } sélectionnée.
shelf-shelf-removed = Étagère { $shelf } retirée.
shelf-shelf-removed-items =
    Étagère { $shelf } retirée, avec { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }. Annuler la fait revenir.
stopped-stars-unchanged = Arrêté. Les étoiles sont inchangées.
stars-are-set = Étoiles réglées.
three-stars-stay-at =
    Les trois étoiles restent à { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
optimal-moves =
    Optimal : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
best-known =
    Meilleure solution connue : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
stopped-at-moves =
    Arrêté à { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }.
level-cannot-won = Ce niveau est impossible à gagner.
no-win-was-found = Aucune solution trouvée.
stopped = Arrêté.
best-known-moves =
    Meilleure solution connue : { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } ; il en faut au moins { $least }.
free-some-slots = Libérez des cases.
try-more-free-slots = Essayez avec plus de cases libres.
stopped-before-any-win = Arrêté avant de trouver une solution.
solving-moves-so-far =
    Résolution… { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    } pour l’instant.
solving = Résolution…
choose-item-then-slots = Choisissez un objet, puis les cases où le mettre.
choose-item-then-slots-an = Un objet, puis des cases.
faults-see-problems = { $faults }. Voir Problèmes.
items-no-problems =
    { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }, aucun problème.
status-text = État : { $text }
click = Clic
choose-shelf-or-fill = Choisir une étagère, remplir une case
move-shelf-or-view = Déplacer une étagère ou la vue
choose-a-slot = Choisir une case
fill-or-empty-slot = Remplir ou vider la case
move-the-shelf = Déplacer l’étagère
and = { "[" } et ]
nearer-or-deeper-row = Rangée plus proche ou plus au fond
and-text = + et −
add-a-shelf = Ajouter une étagère
duplicate-the-shelf = Dupliquer l’étagère
remove-the-shelf = Retirer l’étagère
solve = Résoudre
test = Tester
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Maj+Z
back = Retour
kept-in-my-levels = Gardé dans Mes niveaux
level-editor = Éditeur de niveaux
controls = Commandes
undone-text = Annulé.
redone-text = Rétabli.
set-stars-from-shortest = Régler les étoiles d’après la solution la plus courte
place-some-items-first = Placez d’abord des objets
mend-the-errors-first = Corrigez d’abord les erreurs

action-on-level = { $action } { $name }
resort = Plage
supermarket = Supermarché
farm = Ferme
toy-shop = Jouets
tower = Tour
the-name-cannot-be-played =
    Le niveau « { $name } » n’est pas jouable. Il a { $errors ->
        [one] { $errors } erreur
       *[other] { $errors } erreurs
    } :
open-in-editor = Ouvrir dans l’éditeur
world-levels = Niveaux : { $world }
nothing-here-yet = Rien pour l’instant. Vous trouverez ici les niveaux que vous créez, ainsi que vos parties en cours sur des niveaux aléatoires ou des fichiers.
my-levels = Mes niveaux
new-random-level = Niveau aléatoire
editor = Éditeur
build-a-new-level = Créer un niveau
open-a-level-file = Ouvrir un fichier de niveau
daily-level-cleared = Niveau du jour, réussi
the-name-will-gone-good-be = Le niveau « { $name } » sera supprimé pour de bon.
delete-level = Supprimer le niveau ?
level-deleted = Niveau supprimé.
mend-its-errors-first = Corrigez d’abord ses erreurs
edit = Modifier
best-moves-with-hints = Record { $moves } avec indices
best-moves = Record { $moves }
level-number = Niveau { $number }
title-locked = { $title }, verrouillé
under-way-text = en cours
clear-level-number-first = Réussissez d’abord le niveau { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }, record { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
with-hints = avec indices
stars-with-hints =
    { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    } avec indices
source-items-left =
    { $source } · encore { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }
title-moves-will-gone =
    Votre partie « { $title } » ({ $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }) sera supprimée pour de bon.
discard = Abandonner
discard-game = Abandonner la partie ?
game-discarded = Partie abandonnée.
resume-title-detail = Reprendre { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } coup joué
       *[other] { $moves } coups joués
    }
discard-title-detail = Abandonner { $title }, { $detail }
editing-name = Éditeur : { $name }
shelf-sort-title =
    Tri d’étagères : { $title }, encore { $items ->
        [one] { $items } objet
       *[other] { $items } objets
    }
levels-levels = { $levels } niveaux
cleared-of-levels-stars =
    { $cleared } sur { $levels } · { $stars ->
        [one] { $stars } étoile
       *[other] { $stars } étoiles
    }
warning-cause = Avertissement : { $cause }.
warning-cause-editor-lists =
    Avertissement : { $cause }. L’éditeur en signale { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }.
test-play = Partie d’essai
made-for-you = Créé pour vous
from-a-file = Depuis un fichier
earlier-game = Partie précédente
gentle = Doux
medium = Moyen
expert = Expert
difficulty = Difficulté
no-level-could-made = Aucun niveau n’a pu être créé.
stocking-the-shelves = Remplissage des étagères

figure-cat = Chat
figure-key = Clé
figure-sailing-boat = Voilier
figure-star = Étoile
figure-heart = Cœur
figure-fish = Poisson
figure-butterfly = Papillon
figure-rabbit = Lapin
figure-duck = Canard
figure-elephant = Éléphant
figure-fir-tree = Sapin
figure-house = Maison
figure-crescent-moon = Croissant de lune
figure-umbrella = Parapluie
figure-apple = Pomme
figure-mushroom = Champignon
figure-crown = Couronne
figure-anchor = Ancre
figure-bell = Cloche
figure-aeroplane = Avion
figure-car = Voiture
figure-rocket = Fusée
figure-teapot = Théière
figure-bone = Os
figure-guitar = Guitare
figure-musical-note = Note de musique
figure-hand = Main
figure-turtle = Tortue
figure-snail = Escargot
figure-giraffe = Girafe
figure-whale = Baleine
figure-dinosaur = Dinosaure
figure-hammer = Marteau
figure-tulip = Tulipe
figure-lightning = Éclair
figure-bat = Chauve-souris

file-fault = « { $name } » : { $fault }
quoted = « { $name } »
unreadable-saves =
    { $count ->
        [one] Un enregistrement est endommagé ou vient d’une version plus récente. Il est conservé tel quel.
       *[other] { $count } enregistrements sont endommagés ou viennent d’une version plus récente. Ils sont conservés tels quels.
    }
file-could-not-read = Impossible de lire le fichier : { $cause }.
why-nothing-was-changed = { $why } Rien n’a été modifié.
file-damaged-or-too = Le fichier est endommagé ou trop lourd : il annonce un bloc de { $largest_record }. Rien n’a été modifié.
one-record = un bloc
backup-file-name = Sauvegarde Piecebox
backup-could-not-made = Impossible de créer la sauvegarde : { $cause }.
backing-up = Sauvegarde en cours
stop = Arrêter
the-backup-was-stopped = La sauvegarde a été arrêtée.
look-file-name-among = Cherchez « { $file_name } » dans vos téléchargements.
backup-lacks-count-jigsaws =
    Il manque à la sauvegarde { $count } de vos puzzles, que le stockage n’a pas { $count ->
        [one] rendu
       *[other] rendus
    } en entier.
backup-lacks-count-games =
    Il manque à la sauvegarde { $count } de vos parties, que le stockage n’a pas { $count ->
        [one] rendue
       *[other] rendues
    } en entier.
piecebox-stopped-while-opening = Piecebox s’est arrêté en ouvrant votre dernière partie. Son enregistrement est intact.
not-now = Pas maintenant
restore = Restaurer
back-up = Sauvegarder
browser-may-erase-saves = Ce navigateur peut effacer vos parties s’il manque de place.
safari-may-erase-saves = Safari peut effacer vos parties après sept jours sans visite.
played-in-safari = Vous jouiez dans Safari ? Sauvegardez là-bas, restaurez ici.
the-name-could-not-made = Impossible de créer « { $name } » : { $cause }.
another-file-was-opened = un autre fichier a été ouvert
both-pictures-gallery = Les deux images sont dans la galerie.
all-count-pictures-gallery = Les { $count } images sont dans la galerie.
opening-the-photo = Ouverture de la photo
opening-photos-more-go = Ouverture des photos, encore { $more }
cancel = Annuler
you-stopped-it = vous avez arrêté l’opération
restoring-the-backup = Restauration en cours
opening-name = Ouverture de { $name }
the-file-is-empty = Le fichier est vide. Téléchargez-le ou copiez-le de nouveau.
file-not-picture-nor = Ce fichier n’est ni une image, ni un puzzle, ni un niveau, ni une sauvegarde.
a-picture = une image
a-level = un niveau
a-gift = un cadeau
file-too-large = Le fichier est trop lourd : { $limit }.
why-ask-gift-again = { $why } Demandez qu’on vous renvoie le cadeau.
not-saving = Enregistrement impossible : { $cause }. Continuez à jouer, et exportez pour garder votre progression.
dismiss = Fermer
new-version-ready = Une nouvelle version est prête. Vos parties sont conservées.
later = Plus tard
update = Mettre à jour
and-more-more = …et { $more } de plus.
export = Exporter
saved-list-settings-cannot = Impossible de lire les réglages enregistrés. { $why } Ils ont été mis de côté.
percent-done = Avancement : { $percent } %. Gardez cette page ouverte.
another-tab-changed-level = Un autre onglet a modifié ce niveau. Les deux sont gardés dans Mes niveaux.
another-tab-changed-game = Un autre onglet a modifié cette partie. Les deux sont conservées.
another-tab-changed-puzzle = Un autre onglet a modifié ce puzzle. Les deux sont conservés : le vôtre est « { $name } ».
backup-could-not-saved = Impossible d’enregistrer la sauvegarde ici : { $cause }. Vous pouvez y jouer jusqu’à la fermeture de cette page ; gardez donc le fichier. { $faults }
backup-restored-beside-what = La sauvegarde est restaurée, en plus de ce qui était déjà ici.
not-all-backup-could = Une partie de la sauvegarde n’a pas pu être utilisée. { $faults }
restore-did-not-finish = La restauration n’a pas abouti : { $cause }. Rouvrez la sauvegarde pour le reste ; rien ne sera ajouté en double.
left-out-because-picture = Laissé de côté, car l’image ou un autre élément manque : { $names }.
left-out-because-picture-the =
    Laissé de côté, car l’image ou un autre élément manque : { $names } et { $more ->
        [one] { $more } autre
       *[other] { $more } autres
    }.
christmas-tiles = Tuiles de Noël
shelf-sort = Tri d’étagères
jigsaw = Puzzle
own-photo-or-one = Votre photo ou l’une des nôtres, jusqu’à 10 000 pièces.
swap-tiles-mend-twenty = Échangez les tuiles pour refaire vingt scènes d’hiver.
line-up-three-alike = Alignez trois objets identiques pour vider les étagères.
size-gb = { $size } Go
size-mb = { $size } Mo
bytes-bytes-limit-what = { $bytes } octets, alors que la limite pour { $what } est de { $limit } ({ $most } octets)
size-limit-what-limit = { $size }, alors que la limite pour { $what } est de { $limit }
it-was-interrupted = l’opération a été interrompue

item-aeroplane = Avion
item-bananayogurt = Yaourt à la banane
item-bat = Chauve-souris
item-beachbag = Sac de plage
item-beachball_mixed = Ballon de plage arc-en-ciel
item-beachball_redblue = Ballon de plage rouge et bleu
item-beachball_yellowblue = Ballon de plage jaune et bleu
item-blocks = Cubes alphabet
item-bluesunglasses = Lunettes de soleil bleues
item-bluethermos = Thermos bleu
item-broom = Balai
item-camera = Appareil photo
item-candle = Bougie
item-cannedcorn = Boîte de maïs
item-cannedtomato = Boîte de tomates
item-car = Voiture
item-carrot = Carotte
item-carrotjuice = Jus de carotte
item-cat = Chat
item-cauldron = Chaudron
item-chips = Chips
item-chocolatebar = Tablette de chocolat
item-cider = Cidre
item-coconut = Noix de coco
item-coconutyogurt = Yaourt à la noix de coco
item-coffeebeans = Café en grains
item-crayons = Crayons de cire
item-crystalball = Boule de cristal
item-dice = Dé
item-dinosaur = Dinosaure
item-doll = Poupée
item-drum = Tambour
item-eggs = Œufs
item-elephant = Éléphant
item-energydrink = Boisson énergisante
item-flipflops = Tongs
item-flipflopsgreen = Tongs vertes
item-football = Ballon de foot
item-frog = Grenouille
item-gamepad = Manette de jeu
item-garlicsauce = Sauce à l’ail
item-giraffe = Girafe
item-globe = Globe terrestre
item-goblet = Coupe
item-grapesoda = Soda au raisin
item-greenapplejuice = Jus de pomme verte
item-greencoconut = Noix de coco verte
item-greenthermosstraw = Thermos vert à paille
item-greentomato = Tomate verte
item-greenwaterbottle = Gourde verte
item-guitar = Guitare
item-harp = Harpe
item-helicopter = Hélicoptère
item-hibiscusflower = Fleur d’hibiscus
item-honey = Miel
item-hotsauce = Sauce piquante
item-hourglass = Sablier
item-icecreamcone = Cornet de glace
item-icecreamconechocolate = Cornet au chocolat
item-icecreamparfait = Coupe glacée
item-jackinthebox = Diable en boîte
item-jigsawpiece = Pièce de puzzle
item-ketchup = Ketchup
item-key = Clé
item-kite = Cerf-volant
item-lantern = Lanterne
item-lemonade = Citronnade
item-lemonadepitcher = Pichet de citronnade
item-lemonjuice = Jus de citron
item-lifepreserver = Bouée de sauvetage
item-magnifier = Loupe
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Mayonnaise
item-messageinabottle = Bouteille à la mer
item-milk = Lait
item-milkbottle = Bouteille de lait
item-moon = Croissant de lune
item-mustard = Moutarde
item-nutbar = Barre aux noix
item-olivejar = Bocal d’olives
item-orangedrink = Orangeade
item-orangejuice = Jus d’orange
item-orangewaterbottle = Gourde orange
item-owl = Hibou
item-oysterblue = Huître bleue
item-peachjuice = Jus de pêche
item-peanutbutter = Beurre de cacahuète
item-peas = Petits pois
item-penguin = Manchot
item-pickles = Cornichons
item-pineapple = Ananas
item-pinkflower = Fleur rose
item-pinkpolkadotbikini = Bikini rose à pois
item-pinkthermos = Thermos rose
item-pinkthermosstraw = Thermos rose à paille
item-pinwheel = Moulinet
item-piratepopsicle = Glace pirate
item-popcornbucket = Pot de pop-corn
item-popsiclemintchocolate = Bâtonnet menthe-chocolat
item-potato = Pomme de terre
item-pumpkin = Citrouille
item-puzzlecube = Cube casse-tête
item-quill = Plume et encrier
item-rabbit = Lapin
item-raspberryjam = Confiture de framboises
item-redapplejuice = Jus de pomme rouge
item-redtomato = Tomate rouge
item-ring = Bague à diamant
item-rockinghorse = Cheval à bascule
item-rollerskate = Patin à roulettes
item-romaine = Laitue romaine
item-sailboat = Voilier
item-sandals = Sandales
item-sandpale_blue = Seau de plage bleu
item-sandpale_green = Seau de plage vert
item-sandpale_red = Seau de plage rouge
item-scales = Balance
item-scooter = Trottinette
item-scroll = Parchemin
item-scubatanks = Bouteilles de plongée
item-shield = Bouclier
item-skull = Crâne
item-snail = Escargot
item-snake = Serpent
item-soda = Soda
item-sparkleicecreamcone = Cornet pailleté
item-spellbook = Grimoire
item-spider = Araignée
item-spinningtop = Toupie
item-stackingrings = Anneaux à empiler
item-strawberrydaiquiri = Daïquiri à la fraise
item-strawberryjam = Confiture de fraises
item-strawberryjuice = Jus de fraise
item-suitcaseyellow = Valise jaune
item-sunglassesorange = Lunettes de soleil orange
item-sunglassespurple = Lunettes de soleil violettes
item-sunhat = Chapeau de soleil
item-sunscreen = Crème solaire
item-sunscreenspf50 = Crème solaire indice 50
item-surfboardbluepink = Planche de surf bleu et rose
item-surfboardbluewhitepeace = Planche de surf symbole de paix
item-surfboardbluewhitestripes = Planche de surf rayée
item-surfboardblueyellow = Planche de surf bleu et jaune
item-surfboardpalmtrees = Planche de surf à palmiers
item-surfboardredorange = Planche de surf rouge et orange
item-swimmask = Masque de plongée
item-sword = Épée
item-telescope = Télescope
item-toysoldier = Petit soldat
item-train = Train à vapeur
item-treasurechest = Coffre au trésor
item-trumpet = Trompette
item-turnip = Navet
item-vanilladrink = Boisson à la vanille
item-vanillaicecreamcone = Cornet à la vanille
item-wand = Baguette magique
item-watermelondrink = Boisson à la pastèque
item-watermelonslice = Tranche de pastèque
item-whale = Baleine
item-whiteflower = Fleur blanche
item-whiteonion = Oignon blanc
item-wizardhat = Chapeau de magicien
item-xylophone = Xylophone
item-stand-in-01 = Pierre précieuse
item-stand-in-02 = Potion
item-stand-in-03 = Cadeau
item-stand-in-04 = Trophée étoile
item-stand-in-05 = Champignon
item-stand-in-06 = Fusée
item-stand-in-07 = Ours en peluche
item-stand-in-08 = Robot
item-stand-in-09 = Couronne
item-stand-in-10 = Montgolfière
item-stand-in-11 = Canard
item-stand-in-12 = Cloche
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = repère de l’endroit où vous en étiez
saved-picture-for-a-new-puzzle = image d’un nouveau puzzle
saved-list-of-your-daily-puzzles = liste de vos puzzles du jour
saved-time = temps
saved-record-of-shelf-sort-wins = liste des victoires à Tri d’étagères
saved-photo = photo
saved-thumbnail = miniature
saved-list-of-christmas-tiles-stars = liste des étoiles de Tuiles de Noël
saved-christmas-tiles-board = partie de Tuiles de Noël
saved-christmas-tiles-picture = image de Tuiles de Noël
saved-list-of-the-boards-you-have-won = liste de vos parties gagnées
saved-level-of-your-own = niveau créé par vous
saved-list-of-your-records = liste de vos records
saved-jigsaw-picture = image d’un puzzle
saved-jigsaw-cut = découpe d’un puzzle
saved-jigsaw = puzzle
saved-jigsaw-table = table d’un puzzle
saved-jigsaw-latest-moves = derniers coups d’un puzzle
saved-jigsaw-history = historique d’un puzzle
saved-level-of-a-shelf-sort-game = niveau d’une partie de Tri d’étagères
saved-game-of-shelf-sort = partie de Tri d’étagères

name-daily = Puzzle du { $date }
name-copy = { $name } (copie)
name-restored = { $name } (restauré)
name-a-jigsaw-for-you = Un puzzle pour vous
name-loose-pieces = Pièces libres
name-tray = Bac { $number }
name-edge-pieces = Pièces de bord
name-inner-pieces = Pièces intérieures
name-figures = Figurines
name-no-knobs = Sans tenon
name-knobs =
    { $knobs ->
        [one] { $knobs } tenon
       *[other] { $knobs } tenons
    }
name-like-this = Semblables : { $colour }
name-dark = Sombre
name-light = Clair
name-grey = Gris
name-brown = Marron
name-orange = Orange
name-yellow = Jaune
name-green = Vert
name-blue = Bleu
name-purple = Violet
name-red = Rouge
name-treasure-map = Carte au trésor
name-city-lights = Lumières de la ville
name-balloons-at-sunrise = Montgolfières à l’aube
name-base-on-a-far-world = Base sur un monde lointain
name-gondolas-in-venice = Gondoles à Venise
name-the-waterhole = Le point d’eau
name-the-fruit-stall = L’étal de fruits
name-rainforest = Forêt tropicale
name-the-fire-engine = Le camion de pompiers
name-coral-reef = Récif de corail
name-the-cake-shop = La pâtisserie
name-autumn-garden = Jardin d’automne
name-peacock-in-spring = Paon au printemps
name-owls-in-autumn = Hiboux en automne
name-the-glasshouse = La serre
name-on-the-farm = À la ferme
name-the-planets = Les planètes
name-dinosaur-valley = La vallée des dinosaures
name-harbour-town = Le petit port
name-the-reading-room = La salle de lecture
name-toy-theatre = Le petit théâtre
name-reindeer-stable = L’étable des rennes
name-toy-workshop = L’atelier des jouets
name-skating-pond = L’étang des patineurs
name-canal-at-twilight = Canal au crépuscule
name-the-toy-shop = Le magasin de jouets
name-christmas-market = Marché de Noël
name-robins-in-the-holly = Rouges-gorges et houx
name-northern-lights = Aurore boréale
name-gingerbread-house = Maison en pain d’épices
name-the-blue-front-door = La porte bleue
name-the-snow-globe = La boule à neige
name-woodland-gathering = Rendez-vous en forêt
name-north-pole-post-office = La poste du pôle Nord
name-night-train = Train de nuit
name-lighthouse-cove = La crique du phare
name-window-seat = À la fenêtre
name-fireside = Au coin du feu
name-village-at-dusk = Village au soir
name-over-the-rooftops = Par-dessus les toits
name-hillside-town = Village perché
name-flower-bed = Parterre de fleurs
name-stained-glass = Vitrail
name-patchwork-quilt = Couverture en patchwork
name-tiled-courtyard = Patio en mosaïque
name-my-level = Mon niveau { $number }
name-gentle-mix = Mélange doux
name-easy-mix = Mélange facile
name-medium-mix = Mélange moyen
name-hard-mix = Mélange difficile
name-expert-mix = Mélange expert

detail-picture-cannot-read = le détail de son image est illisible
a-windows-icon = une icône Windows
a-jpeg-xl-picture = une image JPEG XL
file-cannot-opened = Impossible d’ouvrir le fichier : { $cause }.
file-heic-picture-cannot = Le fichier est une image HEIC illisible. Essayez une autre copie, ou exportez-la en JPEG.
file-tiff-or-camera = Le fichier est une image TIFF ou RAW illisible. Essayez une autre copie, ou exportez-la en JPEG.
file-name-which-browser = Le fichier est { $name }, que ce navigateur ne peut pas ouvrir. Enregistrez-le en JPEG ou en PNG.
file-damaged-or-too-the = Le fichier est endommagé, ou trop lourd pour ce navigateur. Essayez-en une autre copie.
picture-cannot-read = son image est illisible
my-picture = Mon image
a-photoshop-picture = une image Photoshop
a-gimp-picture = une image GIMP
a-paint-net-picture = une image Paint.NET
an-affinity-document = un document Affinity
a-clip-studio-picture = une image Clip Studio
a-krita-picture = une image Krita
an-openraster-picture = une image OpenRaster
a-jpeg-2000-picture = une image JPEG 2000
a-jpeg-xr-picture = une image JPEG XR
a-macos-icon = une icône macOS
an-eps-drawing = un dessin EPS
a-windows-metafile-drawing = un métafichier Windows
an-openexr-picture = une image OpenEXR
a-radiance-hdr-picture = une image Radiance HDR
a-qoi-picture = une image QOI
a-farbfeld-picture = une image farbfeld
a-dds-texture = une texture DDS
a-netpbm-picture = une image Netpbm
file-too-large-the = Le fichier est trop grand : { $width } × { $height } pixels, alors que la limite est de 250 mégapixels.

cause-browser-protection-against-fingerprinting = la protection de ce navigateur contre le pistage par empreinte brouille les images créées par une page. Autorisez cette page à utiliser les données de canevas, puis réessayez
cause-gave-no-canvas-draw = le navigateur n’a fourni aucun canevas où dessiner
cause-drawing-cannot-read = le dessin est illisible
cause-the-decoder-is-stuck = le décodeur est bloqué
cause-another-file-took-place = un autre fichier a pris sa place
cause-no-room-so-large = le navigateur manque de place pour un si gros fichier
cause-no-room-so-large-2 = le navigateur manque de place pour une si grande image
cause-browser-scrambles-pictures-page = ce navigateur brouille les images créées par une page
cause-storage-does-not-answer = le stockage du navigateur ne répond pas
cause-storage-is-full = le stockage du navigateur est plein
cause-does-not-allow-storage = le navigateur n’autorise pas le stockage
cause-browser-offers-no-storage = ce navigateur n’offre aucun stockage
cause-gave-up-the-write = le navigateur a abandonné l’écriture
cause-the-graphics-are-restarting = l’affichage redémarre
cause-there-not-enough-memory = il n’y a pas assez de mémoire
cause-file-needs-worker-decode = Le décodage de ce fichier demande une tâche de fond (worker), que cette page n’a pas le droit de lancer.
cause-cut-short = Le fichier est incomplet : il manque la fin. Téléchargez-le ou copiez-le de nouveau.
cause-format-picture-cannot-read = Le fichier est une image { $format } illisible. Essayez une autre copie, ou exportez-la en JPEG.
cause-too-large = Le fichier est trop grand : { $megapixels } mégapixels, alors que la limite pour son format est de 64. Exportez-le en JPEG.
cause-what-which-piecebox-cannot = Le fichier est { $what }, que Piecebox ne peut pas ouvrir. Exportez-le en JPEG.
cause-camera-raw-picture-no = Le fichier est une image RAW sans aperçu en taille réelle. Exportez-la en JPEG.
cause-rare-kind-heic-picture = une image HEIC d’un type rare
cause-rare-kind-tiff-picture-2 = une image TIFF d’un type rare
cause-a-heic-picture = une image HEIC
cause-bits-bit-4-2 = une image HEIF 4:2:2 en { $bits } bits

edges-curve-malformed = la courbe d’un côté est incorrecte
edge-too-long = un côté est trop long
pictures-size-wrong = la taille de l’image est incorrecte
number-pieces-wrong = le nombre de pièces est incorrect
there-too-many-corners = il y a trop de coins
corner-lies-outside-picture = un coin est hors de l’image
piece-too-few-or = une pièce a trop ou trop peu de côtés
piece-names-missing-corner = une pièce renvoie à un coin absent
piece-too-large = une pièce est trop grande
border-not-whole = la bordure est incomplète
there-gap-between-pieces = il y a un vide entre des pièces
number-edges-wrong = le nombre de côtés est incorrect
edge-too-short = un côté est trop court
two-edges-are-alike = deux côtés sont identiques
two-pieces-overlap = deux pièces se chevauchent
too-many-pieces-meet = trop de pièces se rejoignent en un coin
piece-cut-off = une pièce est isolée
piece-does-not-hold = une pièce ne contient pas son centre
piece-too-small = une pièce est trop petite
piece-leaves-picture = une pièce dépasse de l’image
table-belongs-another-puzzle = la table appartient à un autre puzzle
trays-name-or-number = le nom ou le numéro d’un bac est inutilisable
piece-missing-group = une pièce est dans un groupe absent
a-group-is-empty = un groupe est vide
piece-lies-impossible-way = une pièce est dans une position impossible
piece-missing-tray = une pièce est dans un bac absent
groups-pieces-do-not = les pièces d’un groupe ne se touchent pas
tray-holds-missing-group = un bac contient un groupe absent
group-tray-twice = un groupe figure deux fois dans un bac
move-number-saved-game = le coup { $number } de la partie enregistrée enfreint les règles
saved-games-level-faulty = le niveau de la partie enregistrée est défectueux : { $error }
saved-games-times-out = les temps de la partie enregistrée sont dans le désordre
it-is-already-solved = la partie est déjà résolue
moves-or-time-impossible = ses coups ou son temps sont impossibles
tiles-do-not-fill = ses tuiles ne remplissent pas sa grille
there-no-level-level = le niveau { $level } n’existe pas
it-is-cut-short = il manque la fin
records-name-cannot-read = le nom d’un bloc est illisible
wrong-checksum = somme de contrôle incorrecte
no-header = en-tête absent
neither-puzzle-nor-backup = ni un puzzle ni une sauvegarde
contents-make-no-sense = le contenu est incohérent
its-figures-are-impossible = les valeurs sont impossibles
move-does-not-fit = un coup ne correspond pas à sa table
part-missing = il en manque une partie
shelf-number-impossible-shape = l’étagère { $number } a une forme impossible
the-name-too-long = le nom est trop long
there-no-version-version = la version { $version } n’existe pas
it-is-damaged-cause = Les données sont endommagées ({ $cause }).
comes-from-newer-version = Les données viennent d’une version plus récente de Piecebox.
it-is-damaged-cause-text = les données sont endommagées ({ $cause })
comes-from-newer-version-it = les données viennent d’une version plus récente de Piecebox
crop-not-inside = le recadrage dépasse de l’image
more-than-three-stars = plus de trois étoiles
saved-games-level-missing = le niveau de la partie enregistrée est introuvable
save-cannot-read = Un enregistrement est illisible : { $what }. { $why } Il a été mis de côté.
grid-not-difficulty = la grille ne correspond pas à la difficulté
