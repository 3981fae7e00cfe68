# Spanish (tú, for Spain and the Americas), model-translated from en.ftl. No native speaker has checked it.
#
# Glossary
#   jigsaw, puzzle: puzle
#   piece, edge piece: pieza, pieza de borde
#   knob: saliente
#   tray: bandeja
#   table, board: mesa, tablero
#   cut: corte
#   join, detach: encajar, separar
#   lock: bloquear (on a shelf: candado)
#   mate: vecina
#   shelf, slot, row: estante, casilla, fila
#   item: objeto
#   ribbon, sign: lazo, cartel
#   move: jugada
#   match: trío
#   tile: ficha
#   hint: pista
#   level, challenge: nivel, reto
#   backup: copia de seguridad
#   Christmas tiles, Shelf sort: Fichas de Navidad, Ordena estantes

language-name = Español
language-direction = ltr
number-group = { "\u00A0" }
number-decimal = ,
number-least-grouped = 5
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } día
       *[other] { $count } días
    }
warning-count =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
error-count =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
count-of-items =
    { $count ->
        [one] { $count } objeto
       *[other] { $count } objetos
    }
level-count =
    { $count ->
        [one] { $count } nivel
       *[other] { $count } niveles
    }
move-count =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
hint-count =
    { $count ->
        [one] { $count } pista
       *[other] { $count } pistas
    }
star-count =
    { $count ->
        [one] { $count } estrella
       *[other] { $count } estrellas
    }

date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    } de { $year }
month-and-year =
    { $month ->
        [1] Enero
        [2] Febrero
        [3] Marzo
        [4] Abril
        [5] Mayo
        [6] Junio
        [7] Julio
        [8] Agosto
        [9] Septiembre
        [10] Octubre
        [11] Noviembre
       *[12] Diciembre
    } de { $year }

page-description = Puzles (rompecabezas) con tus propias fotos, Fichas de Navidad y Ordena estantes. Funciona sin conexión.
page-loading = Cargando
page-open = Archivo para abrir
page-drop = Suelta una imagen, un puzle, un nivel o una copia de seguridad
page-licences = Licencias
page-close = Cerrar
page-works = Piecebox incluye estas obras.
page-reload = Recargar
page-gift = Este regalo
page-needs-script = Piecebox necesita JavaScript. Actívalo y recarga la página.
page-preview = La vista previa del archivo no lo ejecuta: en un iPhone o iPad, abre Piecebox desde una dirección web en Safari.
page-cannot-start = Piecebox no puede iniciarse aquí
page-needs-wasm = Necesita WebAssembly, y este navegador no lo tiene o lo ha desactivado. Sirve una versión actual de Chrome, Edge, Firefox o Safari.
page-needs-newer = Necesita un navegador más reciente. Sirve una versión actual de Chrome, Edge, Firefox o Safari.
page-needs-webgl = Necesita WebGL2, y este navegador no lo tiene o lo ha desactivado. Suele ayudar activar la aceleración gráfica en sus ajustes.
page-incomplete = Puede que la página esté incompleta: descárgala o compílala de nuevo.
page-no-graphics = Esperando los gráficos
page-graphics-taken = El navegador ha suspendido los gráficos y no los ha reanudado. Recarga para seguir.
page-stopped = Piecebox se ha detenido
page-crashed = Algo falló dentro del juego. Lo guardado está a salvo: recarga para seguir.

percent = { $percent }{ "\u00A0" }%
key-space = Espacio
key-enter = Intro
key-escape = Esc
key-delete = Supr
key-ctrl = Ctrl
key-shift = Mayús
close = Cerrar
delete = Eliminar
play-back = Reproducir
save = Guardar
the-name-must-whole-number = { $name }: escribe un número entero entre { $least } y { $most }.
stars-of-3-stars = { $stars } de 3 estrellas
result = Resultado
less = Menos
lower-label = Bajar: { $label }
raise-label = Subir: { $label }

mon = Lun
tue = Mar
wed = Mié
thu = Jue
fri = Vie
sat = Sáb
sun = Dom
earlier-month = Mes anterior
later-month = Mes siguiente
date-finished = { $date }, terminado
games = Juegos
daily-jigsaw-date-finished = Puzle del día, { $date }, terminado
daily-jigsaw-date = Puzle del día, { $date }
daily-jigsaw = Puzle del día
records = Récords
records-earlier-daily-puzzles = Tus récords y los puzles de días anteriores
my-puzzles = Mis puzles
start-a-jigsaw-first = Primero empieza un puzle
open-a-file = Abrir archivo
photo-puzzle-level-or = Una foto, un puzle, un nivel o una copia de seguridad
continue = Continuar
drop-or-paste-photo = Suelta o pega una foto donde quieras y será un puzle.
settings = Ajustes
join-a-puzzle = Unirse a un puzle
quiet-table-always-open = Una mesa tranquila te espera
language-own-name = Idioma: { $own_name }
automatic = Automático
all-but-english-were = Salvo el inglés, todos los tradujo un modelo de IA y pueden tener errores. El manual explica cómo corregir uno o añadir otro.
language = Idioma
puzzles-finished = Puzles terminados
pieces-placed = Piezas colocadas
time-at-the-table = Tiempo en la mesa
hours-h-minutes-min = { $hours } h { $minutes } min
daily-jigsaws-finished = Puzles del día terminados
daily-streak = Racha diaria
daily-levels-cleared = Niveles del día superados
daily-level-streak = Racha de niveles del día
none-yet = Nada aún
best-times = Mejores tiempos
stars = Estrellas
time-with-help = { $time }, con ayuda
about-size-pieces = Unas { $size } piezas
calendar-and-records = Calendario y récords
daily-level = Nivel del día
calendar = Calendario
music = Música
quiet-tunes-all-three = Melodías suaves en los tres juegos
sound-effects = Efectos de sonido
clicks-joins-and-jingles = Clics, encajes y tonadas
haptics = Vibración
vibration-on-devices-have = En los dispositivos que la tienen
reduce-motion = Menos animaciones
no-slides-sparkles-or = Sin transiciones, brillos ni confeti
high-contrast = Alto contraste
also-on-if-system = También si lo pide tu sistema
keep-the-screen-awake = No apagar la pantalla
while-game-open = Mientras haya un juego abierto
green-glow = Brillo verde
shows-when-piece-ready = Avisa cuando una pieza ya encaja
near-glow = Brillo de cercanía
yellow-nudge-when-fit = Amarillo, con un tirón, si casi encaja
click-to-confirm = Clic para confirmar
ready-pair-waits-click = Las piezas esperan tu clic para unirse
click-to-carry = Clic para llevar
one-click-lifts-next = Un clic levanta y otro suelta
the-time-still-counts = El tiempo sigue contando
ghost-picture = Imagen de guía
faint-picture-frame = Una imagen tenue en el marco
grid-lines = Cuadrícula
where-pieces-lie-frame = Dónde van las piezas en el marco
highlight-edges = Resaltar bordes
marks-loose-pieces-border = Marca las piezas de borde sueltas
piece-outlines = Contorno de piezas
bright-line-around-loose = Línea clara en las piezas sueltas
joined-outlines = Contorno de grupos
blue-line-around-joined = Línea azul en las piezas encajadas
magnifier = Lupa
enlarges-piece-under-pointer = Amplía la pieza bajo el puntero
unlimited-hints = Pistas ilimitadas
otherwise-three-each-attempt = Si no, tres por intento
no-limit-on-moves = Sin límite de jugadas
timed = Con reloj
use-levels-time-limit = Usa el tiempo límite del nivel, si lo hay
general = General
tiles = Fichas
shelves = Estantes
settings-page = Página de ajustes
general-settings = Ajustes generales
jigsaw-settings = Ajustes del puzle
swap-settings = Ajustes de las fichas
shelf-settings = Ajustes de estantes
text-and-controls = Texto y botones
music-volume = Vol. de música
effects-volume = Vol. de efectos
challenge-applies-from-next = El reto se aplica desde el próximo tablero y nunca quita estrellas.
zooms = Zoom
scrolls = Desplazar
mouse-zooms-trackpad-pans = Ratón: zoom; panel táctil: desplazar
on-a-trackpad-too = También en el panel táctil
pinch-or-hold-ctrl = Zoom: pellizca o mantén Ctrl
wheel = Rueda
none = Ninguno
move-limit = Máx. jugadas
keys-1-4-or-10 = 1, 4 o 10 min, según dificultad
time-for-this-grid = { $time } para este tablero
take-your-time = Tómate tu tiempo
fewest-swaps-plus-30 = El mínimo más un 30{ "\u00A0" }%
challenge = Reto
your-puzzles-and-progress = Tus puzles y tu progreso
they-stay-browser = Se quedan en este navegador. La copia de seguridad es un solo archivo; al restaurarla, se suma a lo que hay.
about = Acerca de
show-tips-again = Repetir consejos
licences = Licencias
check-my-device = Probar mi equipo
device-check-help = Mueve y amplía un puzle de 1000 piezas durante diez segundos y mide los fotogramas. No envía nada.
device-check-done = Si el juego te va lento o a saltos, copia esto en tu informe.
felt = Fieltro
walnut = Nogal
cork = Corcho
linen = Lino
slate = Pizarra
to-suit = A tono
dark = Oscuro
own-colour = Otro color
blue-grey = Gris azulado
wine = Vino
navy = Azul marino
sage = Salvia
grey = Gris
paper = Papel
table-colour = Color de la mesa
other-tables = Otras mesas
colour-code = Código de color
colours-code-six-digits = Un código de color tiene seis cifras o letras de la a a la f, como #6b7f99.

picture-could-not-cropped = No se pudo recortar la imagen: { $cause }.
crop-arrow-keys-move = Recorte. Las flechas lo mueven y, con Mayús, cambian su tamaño.
done = Listo
whole = Entera
towns-and-lands = Ciudades y paisajes
animals = Animales
food-and-rooms = Comida e interiores
sky-space-and-maps = Cielo, espacio y mapas
for-children = Para niños
never-the-same-twice = Siempre distintas
the-name-finished = { $name }: terminado
your-pictures = Tus imágenes
winter = Invierno
gallery = Galería
pictures = Imágenes
draw-others = Dibujar otras
the-name-will-leave-gallery = “{ $name }” se quitará de la galería. Los puzles hechos con esta imagen se conservan.
remove-this-picture = ¿Quitar esta imagen?
game = Juego
start = Empezar
picture-preview = Vista previa de la imagen
your-photo = Tu foto
choose-your-photo = Elige tu foto
or-drop-or-paste = O suelta o pega una donde quieras
crop = Recortar
picture-chose-cannot-shown = No se puede mostrar la imagen que elegiste. { $why } Ábrela de nuevo.
cropping = Recortando
opening-your-picture = Abriendo tu imagen
drag-frame-or-sides = Arrastra el marco o sus lados
drag-frame-or-sides-the = Arrastra el marco o sus lados, o usa las flechas y Mayús

guest-at-table = Estás de visita en esta mesa. Se guarda una copia en Mis puzles.
up-8-can-play = Pueden jugar hasta 8 personas a la vez, desde cualquier lugar.
up-8-can-play-to = Pueden jugar hasta 8 personas a la vez, en la misma red. Cada una necesita una invitación.
connecting = Conectando…
send-guest-who-pastes = Envía esto a tu invitado para que lo pegue en “Unirse a un puzle”.
anyone-link-can-join = Cualquiera con este enlace puede unirse mientras tengas el puzle abierto.
play-together = Jugar juntos
play-on-alone = Seguir a solas
then-paste-their-reply = Luego pega su respuesta
connect = Conectar
invite = Invitar
the-table-is-full = La mesa está llena
invite-someone-else = Invitar a alguien más
at-the-table = En la mesa
remove = Quitar
remove-name = Quitar: { $name }
the-name-at-table = { $name } está en la mesa.
the-name-has-left = { $name } se ha ido.
looking-for-the-host = Buscando al anfitrión…
the-name-joined-a-piece = { $name } encajó una pieza. { $score }
the-name-took-piece-first = { $name } tomó esa pieza antes.
player-player = Jugador { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } pieza colocada
       *[other] { $pieces } piezas colocadas
    }
not-invitation = Eso no es una invitación. Pega todo el texto que empieza por PIECEBOX.
not-reply = Eso no es una respuesta. Pega todo el texto que te envió tu invitado.
reply-which-host = Eso es una respuesta, y es para el anfitrión. Pega aquí la invitación que te envió.
that-is-an-invitation = Eso es una invitación. Envíasela a tu invitado y pega aquí su respuesta.
text-cut-short = Ese texto está incompleto. Cópialo entero y pégalo de nuevo.
text-was-changed-on = Ese texto cambió por el camino. Pide que te lo envíen de nuevo.
from-different-version-piecebox = Eso viene de otra versión de Piecebox. Hace falta la misma en ambos lados.
invitation-used = Esa invitación ya se usó. Pulsa Invitar para crear otra: cada una vale para una persona.
reply-another-invitation-or = Esa respuesta es de otra invitación, o de una antigua. Pulsa Invitar y envía la nueva.
link-works-only-on = Ese enlace solo funciona en la página a la que lleva. Ábrelo en tu navegador.
device-on-no-network = Este dispositivo no está en ninguna red, o el navegador impide las conexiones directas. Conéctate a una red e inténtalo de nuevo.
two-devices-could-not = Los dos dispositivos no pudieron conectarse. Ponlos en la misma red, que no sea de invitados ni una VPN, y prueba con otra invitación.
server-links-cannot-reached = No se puede acceder al servidor de enlaces. Revisa tu conexión e inténtalo de nuevo.
server-links-cannot-reached-the = No se puede acceder al servidor de enlaces. Esta invitación solo funciona en la misma red.
nobody-answers-this-link = Nadie responde a este enlace. Pide al anfitrión que abra el puzle, pulse Invitar y te envíe el enlace de nuevo.
the-table-is-full-8 = La mesa está llena: pueden jugar 8 a la vez. Inténtalo cuando alguien se vaya.
other-device-sent-something = El otro dispositivo envió algo sin sentido y se cerró la conexión. Prueba con otra invitación.
the-host-has-left = El anfitrión se ha ido. Puedes seguir jugando o invitar tú a los demás.
connection-host-was-lost = Se perdió la conexión con el anfitrión. Puedes seguir a solas o pedir otra invitación.
host-removed-from-table = El anfitrión te ha sacado de la mesa. Puedes seguir a solas.

surprise-hidden-from-player = La sorpresa se oculta a quien juega, pero no se cifra: la imagen va en el archivo.
gift-could-not-made = No se pudo crear el regalo: { $cause }.
gift-could-not-made-the = No se pudo crear el regalo: esta página está incompleta.
the-gift-is-ready = El regalo está listo. Envía el archivo como cualquier otro.
give-as-a-gift = Regalar
keep-picture-surprise = Imagen sorpresa
nothing-shows-before-end = No se muestra hasta el final
smaller-mb-place-full = { $smaller } MB en vez de { $full } MB, y menos nítido
smaller-fit-e-mail = Más ligero, para correo
preview = Vista previa
share = Compartir
save-gift = Guardar regalo
title = Título
from = De
message-shown-at-finish = Mensaje que se verá al terminar
message = Mensaje
message-can-have-longest = Un mensaje admite { $longest_message } caracteres, y este tiene { $count }.
when-it-is-opened = Al abrirlo
at-the-finish = Al terminar
copy = Copiar
qr-code = Código QR
copied = Copiado.
browser-would-not-hand = El navegador no lo permitió. Selecciona el texto y cópialo.
your-name = Tu nombre
host-opens-jigsaw-chooses = El anfitrión abre un puzle, elige Más, luego Jugar juntos, y te envía una invitación. Pégala aquí.
send-reply-host-keep = Envía esta respuesta al anfitrión y deja esta página abierta. El puzle aparecerá cuando pulse Conectar.
if-host-pressed-connect = Si el anfitrión ya pulsó Conectar y no pasa nada, pon los dos dispositivos en la misma red y vuelve a empezar.
reply = Respuesta
start-again = Volver a empezar
invitation = Invitación
join = Unirse
writing-your-reply = Escribiendo tu respuesta
calling-the-host = Llamando al anfitrión
fetching-the-puzzle = Recibiendo el puzle
best-time = récord { $time }
assisted = Con ayuda
playing-again = Repitiendo
best-time-text = Récord { $time }
total-pieces = { $total } piezas
new-puzzle = Nuevo puzle
under-way = En curso
finished = Terminados
puzzles = Puzles
options = Opciones
options-for-title = Opciones de { $title }
no-puzzles-yet = Aún no hay puzles
those-start-kept-here = Los que empieces se guardan aquí.
puzzle-could-not-exported = No se pudo exportar el puzle: { $cause }.
rename-puzzle = Renombrar puzle
title-deleted = Se eliminó { $title }
the-name-will-gone-good = “{ $name }” se borrará para siempre, aunque seguirá contando en tus récords. Si la foto es tuya, se queda en la galería hasta que la quites de allí.
delete-this-puzzle = ¿Eliminar este puzle?
keep = Conservar
rename = Renombrar
restart = Reiniciar
start-your-first = Empieza el primero
finished-finished =
    { $finished ->
        [one] { $finished } terminado
       *[other] { $finished } terminados
    }
under-way-under-way = { $under_way } en curso
under-way-under-way-finished =
    { $under_way } en curso · { $finished ->
        [one] { $finished } terminado
       *[other] { $finished } terminados
    }
could-not-read-cause = No se pudo leer ({ $cause }).
saved-jigsaw-name-cannot = No se puede abrir el puzle guardado “{ $name }”. { $why } Se ha conservado tal cual.
laying-out-the-pieces = Repartiendo las piezas
the-name-will-taken-apart = “{ $name }” se desarmará. Se perderán sus bandejas, su historial de jugadas y el tiempo que llevas. Su mejor tiempo se conserva.
restart-this-puzzle = ¿Reiniciar este puzle?
classic = Clásico
square = Cuadrado
hexagon = Hexágono
wild = Loco
cairo = Cairo
grown = Orgánico
cut = Corte
photo-could-not-prepared = No se pudo preparar la foto: { $cause }.
count-pieces = { $count } piezas
columns-across-rows-down = { $columns } de ancho, { $rows } de alto
preparing-the-photo = Preparando la foto
relaxed = Relajado
exact = Exacto
rectangle = Rectángulo
circle = Círculo
for-a-child = Para niños
few-large-pieces-on = Pocas piezas grandes, con tablero
how-many = Cuántas
pieces = Piezas
each-piece-keeps-about =
    Cada pieza tendrá { $piece_pixels ->
        [one] cerca de { $piece_pixels } píxel
       *[other] unos { $piece_pixels } píxeles
    } de ancho.
rotate-pieces = Girar piezas
off-locks-every-piece = Si no, ninguna sale girada
on-board-pieces-lock = En el tablero, las piezas se fijan en su sitio
table = Mesa
free-table = Mesa libre
board = Tablero
figure-pieces = Piezas con figuras
cat-key-sailing-boat = Un gato, una llave, un velero…
outline = Forma
knobs = Salientes
knobs-mixed = Mixtos
knobs-round = Redondos
knobs-broad = Anchos
knobs-pointed = En punta
knobs-leaning = Ladeados
tile-swap = Fichas
how-near-piece-must = Cuánto acercar una pieza para que encaje
reach = Alcance
about-how-many-from = Cuántas, más o menos: de 4 a 10{ "\u00A0" }000
usual-counts = Cantidades habituales
pieces-would-only-about =
    Las piezas tendrían solo { $pixels ->
        [one] cerca de { $pixels } píxel
       *[other] unos { $pixels } píxeles
    } de ancho. Prueba con menos o con una imagen más grande.
about-percent-these-pieces = Cerca del { $percent }{ "\u00A0" }% de las piezas se verían iguales. El corte Clásico va mejor con las zonas lisas.
export-with-progress = Exportar con el progreso
export-as-fresh-puzzle = Exportar sin empezar
download-picture = Descargar imagen
putting-the-picture-together = Componiendo la imagen.
from-name = De { $name }
card = Tarjeta

score = { $points } / { $total } ({ $whole },{ $tenths }{ "\u00A0" }%)
piece-not-puzzle = Esa pieza no es de este puzle.
that-tray-is-gone = Esa bandeja ya no existe.
piece-cannot-lie-like = Una pieza no puede quedar así.
pieces-do-not-turn = En este puzle las piezas no giran.
that-piece-is-locked = Esa pieza está bloqueada. Desbloquéala primero.
puzzle-can-have-at = Un puzle puede tener { $max_trays } bandejas como máximo.
trays-name-needs-1 = El nombre de una bandeja debe tener de 1 a { $max_tray_name } caracteres en una línea.
sorting-needs-one-key = Para ordenar hace falta una clave por pieza.
puzzle-already-finished = El puzle ya está terminado.
puzzle-not-finished-yet = El puzle aún no está terminado.
step-no-longer-fits = Ese paso ya no es posible en esta mesa.
another-player-built-on = Alguien ha seguido a partir de esa jugada, así que se queda.
another-player-holding-piece = Otra persona tiene esa pieza.
only-host-can-do = Solo el anfitrión puede hacer eso.
table-waits-until-host = La mesa espera a que vuelva el anfitrión.
was-too-many-moves = Fueron demasiadas jugadas a la vez. Inténtalo de nuevo.
another-tab-changed-puzzle-has = Otra pestaña cambió este puzle. Se conservan los dos: ahora juegas en una copia.
close-the-message = Cerrar el mensaje
arrows = Flechas
select-next-piece-way = Elegir la pieza de ese lado
n-shift-n = N, Mayús+N
next-or-previous-loose = Pieza suelta siguiente o anterior
keep-piece-selection = Dejar la pieza en la selección
pick-up-put-down = Levantar, soltar, encajar
move-the-held-piece = Mover la pieza levantada
shift-arrows = Mayús+flechas
move-strides-or-pan = Moverla a saltos, o mover la vista
esc = Esc
put-back-or-select = Devolverla o quitar la selección
r-shift-r = R, Mayús+R
turn-on-or-back = Girarla a un lado o al otro
detach-it = Separarla
lock-or-unlock-it = Bloquearla o desbloquearla
fetch-more-colour = Traer más de su color
its-menu = Su menú
keys-1-to-9 = 1 a 9
put-selection-tray = Poner la selección en esa bandeja
ctrl-a = Ctrl+A
select-all-loose-pieces = Seleccionar todas las sueltas
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Mayús+Z
undo-redo = Deshacer, rehacer
zoom-out-or-fit = Acercar, alejar o ver todo
zoom-to-the-selection = Acercar la selección
hold-w = Mantener W
see-the-whole-table = Ver toda la mesa
show-the-overview-map = Mostrar el minimapa
take-a-break = Hacer una pausa
show-the-picture = Mostrar la imagen
shift-p = Mayús+P
move-or-resize-picture = Mover la imagen o ajustar su tamaño
show-edge-pieces-only = Mostrar solo piezas de borde
show-the-trays = Mostrar las bandejas
show-mate-piece = Mostrar una vecina de la pieza
double-click = Doble clic
turn-a-piece = Girar una pieza
right-click-shift-wheel = Clic derecho, Mayús+rueda
turn-the-carried-piece = Girar la pieza que llevas
shift-drag = Mayús+arrastrar
detach-a-piece = Separar una pieza
ctrl-click = Ctrl+clic
add-to-the-selection = Añadir a la selección
drag-the-table = Arrastrar la mesa
select-with-a-band = Seleccionar con un recuadro
wheel-pinch = Rueda, pellizco
zoom = Zoom
two-finger-swipe = Deslizar dos dedos
pan-on-a-trackpad = Mover la vista, en panel táctil
space-drag = Espacio+arrastrar
pan-as-middle-button = Mover la vista, como el botón central
drag = Arrastrar
move-piece-join = Mover una pieza y encajarla
tap = Tocar
select-a-piece = Seleccionar una pieza
double-tap = Doble toque
turn-it = Girarla
second-finger = Segundo dedo
tap-turn-carried-piece = Un toque gira la pieza que llevas
long-press = Toque largo
open-its-menu = Su menú: separar, bloquear, bandejas
look-around = Recorrer la mesa
pinch = Pellizcar
zoom-table-or-picture = Zoom en la mesa o la imagen
swipe = Deslizar
scroll-the-tray = Recorrer la bandeja
jigsaw-table = Mesa del puzle. Las flechas eligen una pieza, Intro la levanta y ? muestra las teclas.
drag-pieces-out-tray = Arrastra piezas fuera de la bandeja. Si dos encajan, se unen al soltarlas.
drag-piece-beside-one = Arrastra una pieza junto a otra con la que encaje y suéltala.
double-tap-piece-turn = Toca dos veces una pieza para girarla.
double-click-piece-or = Para girar una pieza, haz doble clic o pulsa R.
pinch-to-zoom = Pellizca para hacer zoom.
scroll-or-pinch-zoom = Haz zoom con la rueda o pellizcando; ? muestra las teclas.
new-tray = Nueva bandeja
rename-tray = Renombrar bandeja
others-will-each-keep = Los demás conservarán una copia del puzle, pero ya no podrán jugar contigo.
leave-the-table = ¿Salir de la mesa?
stay = Quedarme
leave = Salir
keys = Teclas
gestures = Gestos
paused = En pausa
resume = Seguir
put-in-tray = Poner en { $tray }
unlock = Desbloquear
the-whole-picture = La imagen completa
shrink-the-picture = Reducir la imagen
enlarge-the-picture = Ampliar la imagen
close-the-picture = Cerrar la imagen
picture = Imagen
play-again = Jugar otra vez
replay = Repetición
without-help = Sin ayuda
a-new-best-time = Nuevo récord
best-with-help = Récord, con ayuda
best-time-text-again = Mejor tiempo
stop-solving = Dejar de resolver
drag-pieces-here-set = Arrastra piezas aquí para apartarlas.
only-edge-pieces-show = Solo se ven piezas de borde, y aquí no hay ninguna.
open-name = Abrir { $name }
empty = Vacía
count-inside =
    { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
count-shown-hidden-hidden =
    { $count } a la vista, { $hidden ->
        [one] { $hidden } oculta
       *[other] { $hidden } ocultas
    }
choose-a-tray = Elegir bandeja
put-down = Pieza soltada
picked-up = Pieza levantada. Las flechas la mueven, R la gira e Intro la suelta.
select-a-piece-first = Primero selecciona una pieza.
added-to-the-selection = Añadida a la selección: { $count } en total.
taken-out-selection = Quitada de la selección: { $count } en total.
inner-piece = Pieza interior
edge-piece = Pieza de borde
corner-piece = Pieza de esquina
kind-locked = { $kind }, bloqueada
kind-loose = { $kind }, suelta
kind-in-a-tray = { $kind }, en una bandeja
kind-group-size = { $kind }, en un grupo de { $size }
count-selected =
    { $count ->
        [one] { $count } seleccionada
       *[other] { $count } seleccionadas
    }
overview-map = Minimapa
total-pieces-time-help = { $total } piezas en { $time }, con ayuda
total-pieces-in-time = { $total } piezas en { $time }
puzzle-was-finished-before = Este puzle se terminó cuando aún no se guardaban las jugadas.
save-video = Guardar video
pause = Pausa
play = Jugar
position = Posición
replay-arrow-keys-go = Repetición. Las flechas avanzan y retroceden.
the-video-was-stopped = El video se interrumpió. Quédate en la repetición hasta que termine.
nothing-to-undo = Nada que deshacer
picture-surprise = La imagen es una sorpresa
only-host-can-do-the = Solo el anfitrión puede hacer eso
nothing-to-redo = Nada que rehacer
pieces-do-not-turn-in = En este puzle las piezas no giran
the-puzzle-is-finished = El puzle está terminado
select-a-piece-first-text = Primero selecciona una pieza
unlock-it-first = Desbloquéala primero
put-on-table-first = Primero ponla en la mesa
these-pieces-all-have = Todas estas piezas tienen la misma forma
piece-loose-already = Esa pieza ya está suelta
fits-here = Va aquí. Intro la encaja.
in-its-place = En su sitio
detached-score = Separada. { $score }
ready-to-join = Listas para encajar. Haz clic en una de las dos o pulsa Intro.
undo = Deshacer
redo = Rehacer
turn = Girar
turn-the-other-way = Girar al otro lado
detach = Separar
lock = Bloquear
full-screen = Pantalla completa
hide-the-timer = Ocultar el reloj
view = Vista
this-spot = Este punto
into-trays-by-colour = A bandejas por color
into-trays-by-edge = A bandejas por borde
into-trays-by-shape = A bandejas por forma
more-like-this = Más parecidas
open-wide = Abrir en grande
zoom-in = Acercar
zoom-out = Alejar
fit-all = Ver todo
move-picture-by-keys = Mover imagen con teclas
edge-pieces-only = Solo piezas de borde
trays = Bandejas
piece = Pieza
sort = Ordenar
help = Ayuda
more = Más
tray-options = Opciones de bandeja
arrange-in-a-grid = Ordenar en cuadrícula
arrange-by-colour = Ordenar por color
arrange-by-shape = Ordenar por forma
scatter-again = Esparcir de nuevo
clear-the-assembly-area = Despejar zona de montaje
find-stray-pieces = Buscar piezas perdidas
show-a-mate = Mostrar una vecina
place-one-piece = Colocar una pieza
solve-the-border = Resolver el borde
solve-it-all = Resolverlo todo
put-all-loose-pieces = Meter todas las sueltas
empty-onto-the-table = Vaciar en la mesa
remove-tray = Quitar bandeja
put-on-the-table = Poner en la mesa
share-the-finish = Compartir resultado
in = Acercar
out = Alejar
fit = Todo
edges = Bordes
mate-marked-ring = Hay una pieza vecina marcada con un aro.
placed = Colocada
arrows-move-picture-shift = Las flechas mueven la imagen, Mayús+flechas cambian su tamaño, + y − hacen zoom. Intro termina.
all-pieces-show = Se ven todas las piezas
keys-back-on-table = Las teclas vuelven a controlar la mesa.
turned-clockwise = Girada a la derecha
turned-anticlockwise = Girada a la izquierda
locked = Con bloqueo
unlocked = Sin bloqueo
undone = Deshecho
redone = Rehecho
colours-could-not-read = No se pudieron leer los colores: { $cause }.
border-complete-already = El borde ya está completo.
solving-any-key-or = Resolviendo. Cualquier tecla o toque lo detiene.
there-no-loose-pieces = No hay piezas sueltas en la mesa.
laid-out-on-table = Repartidas en la mesa
they-order-already = Ya están en ese orden.
no-loose-piece-lies = No hay piezas sueltas en la zona de montaje.
no-piece-hidden-or = No hay piezas escondidas ni alejadas.
found-count-now-selected =
    { $count ->
        [one] { $count } encontrada y seleccionada
       *[other] { $count } encontradas y seleccionadas
    }.
found-trays-closed-trays = Hay { $in_trays } en bandejas cerradas.
found-count-now-selected-and =
    { $count ->
        [one] { $count } encontrada y seleccionada
       *[other] { $count } encontradas y seleccionadas
    }, y { $in_trays } en bandejas cerradas.
joined-score = Encajada. { $score }
no-loose-piece-near = No hay piezas sueltas de un color parecido.
there-no-loose-pieces-are = No hay piezas sueltas que ordenar.
trays-closed = Bandejas cerradas
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } pieza
       *[other] { $count } piezas
    }
count-put-in-tray =
    { $count ->
        [one] { $count } puesta
       *[other] { $count } puestas
    } en { $tray }
on-table-already = Ya está en la mesa.
the-tray-is-empty = La bandeja está vacía.
you-did-it = ¡Lo lograste!
finished-in-time = Terminado en { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Fácil
normal = Normal
hard = Difícil
grid-2-12-rows = una cuadrícula tiene de 2 a 12 filas y columnas, no { $rows } × { $columns }
every-star = Todas las estrellas. ¡Feliz Navidad!
level-level-normal-unlocked = Desbloqueaste el nivel { $level } y Normal
last-scene-normal-unlocked = ¡Última escena! Desbloqueaste Normal
hard-is-unlocked = Desbloqueaste Difícil
new-best-fewest = Récord · { $fewest }
no-hints = Sin pistas
challenge-met = Reto logrado
challenge-not-met = Reto no logrado
streak-streak-longest-longest = Racha de { $streak }, récord { $longest }
streak-streak = Racha de { $streak }
flawless = ¡Impecable!
well-done = ¡Muy bien!
solved-with-help = Resuelto con ayuda
complete = Terminado
level-level-complete-difficulty = Nivel { $level } superado · { $difficulty }
download = Descargar
i-solved-christmas-puzzle = ¡Resolví este puzle de Navidad!
won-with-hints = Ganado con pistas
best-time-moves-fewest =
    Récord { $time } · { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, mín. { $fewest }
begun-without-a-challenge = Empezado sin reto
resume-progress = Seguir: { $progress }
complete-difficulty-to-unlock = Se abre al superar { $difficulty }
win-it-for-stars =
    Gana y llévate { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
count-tiles = { $count } fichas
christmas-puzzle-from-piecebox = Un puzle de Navidad de Piecebox
level-level-stars =
    Nivel { $level } · { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
difficulties = Dificultades
total-stars-all-stars = { $total_stars } de { $all_stars } estrellas
stars-streak-streak = { $stars } · racha de { $streak }
locked-text = bloqueado
stars-under-way =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }, en curso
new = nuevo
level-level-title-challenge = Nivel { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Nivel { $level }, { $title }, { $state }
complete-previous-level-unlock = Se abre al superar el nivel anterior
own-picture = Tu imagen
play-photo-own = Juega con una foto tuya
levels = Niveles
stars-all-stars-stars = { $stars } de { $all_stars } estrellas
another-tab-ended = se terminó en otra pestaña
its-picture-is-missing = falta su imagen
board-cannot-opened = No se puede abrir el tablero: { $cause }.
laying-out-the-tiles = Colocando las fichas
the-name-has-progress = “{ $name }” tiene { $progress }. El tablero y la copia de su imagen que guarda el juego se borrarán para siempre.
delete-this-board = ¿Eliminar este tablero?
resume-name-lines = Seguir con { $name }, { $lines }
delete-name = Eliminar { $name }
level-level-difficulty = Nivel { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } fichas
peek = Mirar
see-the-finished-picture = Ver la imagen terminada
hint-left = Pista · { $left }
hint-left-left =
    Pista, { $left ->
        [one] queda { $left }
       *[other] quedan { $left }
    }
no-hints-left = No quedan pistas. En Ajustes puedes hacerlas ilimitadas.
put-one-tile-place = Pone una ficha en su sitio
put-one-tile-place-in = Pone una ficha en su sitio. Ganar con pistas no cuenta para el reto.
press-picture-go-back = Pulsa la imagen para volver.
now-choose-tile-should = Ahora elige la ficha por la que quieres cambiarla.
now-choose-another = Ahora elige otra.
tap-two-tiles-swap = Toca dos fichas para cambiarlas, o arrastra una sobre otra.
tap-two-tiles-swap-to = Toca dos para cambiarlas.
click-two-tiles-swap = Haz clic en dos fichas para cambiarlas, o arrastra una sobre otra.
click-two-tiles-swap-to = Elige dos para cambiarlas.
swap-two-tiles = Intercambiar dos fichas
swap-tile-another = Cambiar una ficha por otra
pick-tile-or-swap = Elegir una ficha o cambiarla
peek-at-the-picture = Mirar la imagen
share-the-board = Compartir el tablero
deselect-or-leave = Quitar la selección o salir
shuffle-again = Mezclar de nuevo
your-board-is-kept = Tu tablero queda guardado. Para seguir, vuelve a elegir este nivel y esta dificultad.
your-board-is-kept-you = Tu tablero queda guardado. Lo encontrarás encima de los niveles.
exit-level = ¿Salir del nivel?
exit = Salir
board-given-up-which = Abandonas este tablero y se acaba tu racha. Conservas tus estrellas.
board-given-up-picture = Abandonas este tablero y la imagen se mezcla de nuevo.
shuffle-again-text = ¿Mezclar de nuevo?
shuffle = Mezclar
time-is-up = Se acabó el tiempo
can-finish-board-without = Puedes terminar este tablero sin el reto, o mezclar y volver a intentarlo. En ningún caso pierdes estrellas.
try-again = Reintentar
row-row-column-column = fila { $row }, columna { $column }
selected-cell = Selección: { $cell }.
nothing-selected = Nada seleccionado.
tile-at-cell-place = Ficha en { $cell }, en su sitio.
tile-at-cell-out = Ficha en { $cell }, fuera de su sitio.
picture-complete-in-moves =
    Imagen terminada en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
hint-text = Pista.
hint-hints-left-left =
    Pista, { $hints_left ->
        [one] queda { $hints_left }
       *[other] quedan { $hints_left }
    }.
swapped-from-with-to = Cambio de { $from } por { $to }. { $progress }.
moves-left = Restantes
of-limit = de { $limit }
moves = Jugadas
time-left = Restante
time = Tiempo
of-count = de { $count }
in-place = En su sitio
board-caught-up-save = El tablero se actualizó con lo guardado.
board-was-won-or = Este tablero se ganó o se eliminó en otra pestaña.
shuffled = Fichas mezcladas.
title-shuffled = { $title }, en desorden
can-mend-picture = ¿Puedes recomponer esta imagen?
the-tiles = Las fichas.
the-finished-picture = La imagen terminada.
tiles-arrow-keys-move = Fichas. Las flechas mueven el cursor, e Intro elige una ficha o intercambia dos.
so-plain-all-tiles = es tan lisa que todas las fichas se ven iguales. Elige otra imagen
tiles-would-only-about =
    Aquí las fichas tendrían solo { $pixels ->
        [one] cerca de { $pixels } píxel
       *[other] unos { $pixels } píxeles
    } de alto. Prueba con menos filas o recorta la imagen.
tiles-would-only-about-be =
    Aquí las fichas tendrían solo { $pixels ->
        [one] cerca de { $pixels } píxel
       *[other] unos { $pixels } píxeles
    } de ancho. Prueba con menos columnas o recorta la imagen.
the-name-cannot-be-shuffled = No se puede mezclar la imagen “{ $name }”: { $cause }.
swap-them-into-place = Pon cada una en su sitio
picture-cut-into-rectangles = La imagen se corta en rectángulos y se mezcla. Intercámbialos de dos en dos hasta recomponerla.
rows = Filas
columns = Columnas
the-name-least-to-most = { $name }, de { $least } a { $most }
have-board-on-name = Ya tienes un tablero de “{ $name }”, con { $progress }.
replace-your-board = ¿Reemplazar tu tablero?
keep-both = Conservar ambos
keep-it = Conservarlo
start-no-new-board = No empezar otro tablero
replace = Reemplazar
placed-count-tiles-place = { $placed } de { $count } fichas en su sitio
par-moves = meta { $moves }
fewest-moves = mínimo { $moves }
challenge-left-left = { $challenge }, { $left } de margen

moves-after-number =
    { $count ->
        [one] jugada
       *[other] jugadas
    }
no-move-possible-level = En este nivel no hay ninguna jugada posible.
level-needs-more-moves = Este nivel necesita más jugadas de las que permite. Prueba Relajado, en Ajustes.
no-move-is-left = No hay más jugadas posibles. Deshaz o reinicia.
position-cannot-won = Así ya no se puede ganar. Deshaz o reinicia.
too-few-moves-left = No quedan jugadas suficientes para ganar. Deshaz o reinicia.
take-back-a-move = Deshacer una jugada
hint = Pista
look = Mirar
look-behind = Mirar detrás
carry-item-gap = Llevar un objeto a un hueco
tap-tap = Tocar y tocar
lift-item-then-choose = Levantar un objeto y elegir su hueco
move-the-cursor = Mover el cursor
lift-or-put-down = Levantar o soltar
look-behind-row-at = Mirar detrás, fila a fila
put-back-or-pause = Devolver o pausar
moves-will-taken-back =
    { $moves ->
        [one] Se deshará { $moves } jugada
       *[other] Se desharán tus { $moves } jugadas
    }.
restart-level = ¿Reiniciar el nivel?
keep-playing = Seguir jugando
return-to-the-editor = Volver al editor
edit-a-copy = Editar una copia
all-levels = Todos los niveles
free-match = ¡Trío gratis!
streak-in-a-row = ¡{ $streak } seguidos!
free-match-streak-row = ¡Trío gratis! { $streak } seguidos
put-three-alike-on = Junta tres iguales en un estante para quitarlos. Arrastra un objeto, o tócalo y toca un hueco.
the-item-ribbon-cannot-moved = Un objeto con lazo no se puede mover. Llévale los otros dos.
shelf-sign-takes-only = Un estante con cartel solo acepta ese objeto. Puedes sacar de él lo que sea.
lock-counts-down-every = El candado resta uno con cada trío, en cualquier estante, y se abre en cero.
grey-items-wait-behind = Los objetos grises esperan detrás. Vacía la primera fila de un estante y avanzarán.
single-slot-never-makes = Una casilla sola nunca forma un trío. Úsala para apartar un objeto.
cars-go-round-round = Los vagones dan vueltas sin parar. Sujeta un objeto y espera al que quieras.
moving-shelf-works-like = Un estante móvil funciona como los demás. Esperarlo no cuesta jugadas.
bonus-shelves-drop-from = Los estantes extra caen desde arriba. Los que brillan desaparecen con su último trío.
shelf-sparkles-vanishes-last = Un estante que brilla desaparece con su último trío, y los de encima caen.
fewer-moves-earn-more = Con menos jugadas ganas más estrellas. Deshacer te devuelve una jugada, las veces que quieras.
dashes-on-shelf-count = Las rayas de un estante indican sus filas ocultas. Mirar las muestra una a una.
looking-behind = Mirando detrás: { $depth } de { $deepest }. Toca un estante para volver.
moves-moves-limit-three = Jugadas: { $moves } de { $limit }. Tres estrellas hasta { $three }, dos hasta { $two }, una hasta { $one }.
moves-moves-three-stars = Jugadas: { $moves }. Tres estrellas hasta { $three }, dos hasta { $two }, una hasta { $one }.
game-shelf-sort-cannot = No se puede abrir esa partida de Ordena estantes: { $cause }.
game-was-played-on = Esta partida avanzó en otro lugar y sigue desde ahí.
game-was-ended-another = Esta partida se terminó en otra pestaña.
restarted = Nivel reiniciado.
content-shelf-shelf-slot = { $content }, estante { $shelf }, casilla { $slot }
in-front-of-item = delante de { $item }
takes-only-item = solo acepta { $item }
locked-matches-open-more =
    con candado, { $matches_to_open ->
        [one] falta { $matches_to_open } trío
       *[other] faltan { $matches_to_open } tríos
    }
the-item-to-shelf-shelf = { $item } al estante { $shelf }.
the-item-matched = Trío: { $item }.
new-row-on-shelf = Nueva fila en el estante { $shelf }.
shelf-shelf-unlocked = Estante { $shelf } desbloqueado.
shelf-shelf-is-gone = El estante { $shelf } desapareció.
move-moves = Jugada { $moves }.
hint-move-slot-shelf = Pista: mueve { $slot } al estante { $shelf }.
that-shelf-is-locked = Ese estante tiene candado. Tríos que faltan: { $matches }.
that-slot-is-taken = Esa casilla está ocupada.
the-item-tied-down = Ese objeto está atado. Llévale otros dos.
shelf-takes-only-item = Ese estante solo acepta el objeto de su cartel.
that-slot-is-empty = Esa casilla está vacía.
no-win-was-found-in = No se halló una solución a tiempo, así que esta jugada es solo una idea.
best-win-found-takes =
    La mejor solución hallada necesita { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } más y supera el límite. Deshacer puede ayudar.
one-these-shelves-out = Uno de estos estantes no está a la vista. Ya viene.
back-at-the-front = De vuelta a la primera fila.
holding-slot = En la mano: { $slot }.
put-back = Devuelto.
undone-moves-made =
    Deshecho. Llevas { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
shelves-arrow-keys-move = Estantes. Las flechas mueven, y Espacio levanta y suelta.
nothing-to-sort = Nada que ordenar
level-no-items = Este nivel no tiene objetos.
this-level-clears-itself = Este nivel se resuelve solo.
out-of-moves = Sin jugadas
items-left =
    { $items ->
        [one] Queda { $items } objeto
       *[other] Quedan { $items } objetos
    }. Pulsa Seguir para quitar el límite.
out-of-time = Se acabó el tiempo
items-left-play =
    { $items ->
        [one] Queda { $items } objeto
       *[other] Quedan { $items } objetos
    }. Pulsa Seguir para parar el reloj.
first-without-hints = Primera sin pistas
new-best = Nuevo récord
best-moves-text = récord { $moves }
made = en total
cleared-with-hints = Superado con pistas
cleared = Superado
cleared-text = ¡Superado!
well-sorted = ¡Bien ordenado!
perfect = ¡Perfecto!
for-three-stars = para tres estrellas
retry = Repetir
next-world = Siguiente mundo
next-level = Siguiente nivel
another-level = Otro nivel
solution = Solución
best-solution = Mejor solución
play-on-no-limit = Seguir sin límite
play-on = Seguir
play-on-untimed = Seguir sin reloj
earlier = Anterior
earlier-move = Jugada anterior
later-move = Jugada siguiente
later-step = Siguiente
my-slip = Mi error
made-red-move-here = Aquí hiciste la jugada roja. Reproducir muestra cómo conservar las tres estrellas.
game-lost-third-star = Perdiste la tercera estrella en la jugada { $after }.
game-earned-all-three = Ganaste las tres estrellas.
looking-best-solution = Buscando la mejor solución…
looking-through-your-game = Repasando tu partida…
no-single-move-game = No se pudo señalar una jugada concreta que te costara una estrella.
this-level-has-changed = Este nivel ha cambiado. Tu partida anterior está en Mis niveles.

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = los umbrales bajan de { $from } a { $to }
list-them-from-fewest = Ordénalos de menos jugadas (tres estrellas) a más
id-text-already-used = el id { $text } ya lo usa { $other }
give-each-shelf-id = Dale a cada estante su propio id
shelf-cannot-have-slots =
    un estante no puede tener { $slots ->
        [one] { $slots } casilla
       *[other] { $slots } casillas
    }
use-3-or-1 = Usa 3 o 1
shelf-cannot-have-rows =
    un estante no puede tener { $rows ->
        [one] { $rows } fila
       *[other] { $rows } filas
    }
use-1-limit-max = Usa de 1 al límite de { $max_rows }
use-number-from-least = Usa un número de { $least } a { $largest_number }
value-out-range = { $value } está fuera de rango
use-slot-0-only = Usa la casilla 0, que es la única
use-slot-0-1 = Usa la casilla 0, 1 o 2
slot-slot-out-range = la casilla { $slot } está fuera de rango
use-row-from-0 = Usa una fila de 0 a { $last }, o aumenta max_rows_per_slot
use-row-from-0-a = Usa una fila de 0 a { $last }
row-row-out-range = la fila { $row } está fuera de rango
row-row-slot-slot = la casilla { $slot } de la fila { $row } ya está ocupada por initial_items[{ $first }]
move-one-them-free = Mueve uno de los dos a una casilla libre
count-item-count-which = la cantidad de { $item } es { $count }, que no es divisible por 3
write-meant-if-what = Escribe "{ $meant }" si eso es lo que querías decir
add-lacking-or-remove = Añade { $lacking } o quita { $spare }
there-no-items-so = no hay objetos, así que el nivel se gana antes de la primera jugada
put-three-item-on = Pon tres objetos iguales en los estantes
lock-can-never-open =
    este candado nunca se abrirá: necesita { $needed ->
        [one] { $needed } trío
       *[other] { $needed } tríos
    }, y los objetos al alcance forman { $triples }
lower-number-or-move = Baja el número, o saca objetos de los estantes con candado
drawn-art-use-one = Para que tenga dibujo propio, usa uno de estos: { $names }
drawn-art-use-item = Para que tenga dibujo propio, usa un objeto que figure en el esquema
world-name-unknown-so = el mundo { $name } es desconocido, así que se usa un dibujo genérico
image-name-unknown-so = la imagen { $name } es desconocida, así que se usa un dibujo genérico
the-item-name-unknown-so = el objeto { $name } es desconocido, así que se usa un dibujo genérico
shelf-can-overlap-other = este estante puede superponerse con { $other }
move-them-or-their = Sepáralos, o separa sus recorridos
found-wrong-type-value = { $found } no es el tipo de valor que va aquí
required-field-missing = falta este campo obligatorio
required-field-empty-so = este campo obligatorio está vacío, así que falta su valor
write-wanted = Escribe { $wanted }
rename-text-to-name = Cambia { $text } por "{ $name }"
add-name-with-wanted = Añade "{ $name }" con { $wanted }
field-name-unknown-ignored = el campo { $name } es desconocido y se ignora
rename-meant-if-what = Cámbialo por "{ $meant }" si eso es lo que querías decir
the-text-text = el texto { $text }
a-list = una lista
an-object = un objeto JSON
true-or-false-without = true o false, sin comillas
the-name-double-quotes = un nombre entre comillas dobles
a-list-in = una lista entre [ ]
an-object-in = un objeto JSON entre { "{" } { "}" }
whole-number-without-quotes = un número entero, sin comillas
whole-number-from-0 = un número entero de 0 a 4000 millones, sin comillas
a-number-without-quotes = un número, sin comillas
found-not-one-choices = { $found } no es una de las opciones
first-or-second = { $first } o { $second }
likewise-count-more-places =
    Lo mismo en { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    } más: { $places }; …
likewise-count-more-places-in =
    Lo mismo en { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    } más: { $places }.
file-larger-than-limit = el archivo supera el límite de 2 MB
make-the-level-smaller = Haz el nivel más pequeño
level-count-shelves-limit = el nivel tiene { $count } estantes, y el límite es { $limit }
level-count-items-limit = el nivel tiene { $count } objetos, y el límite es { $limit }
remove-at-least-count = Quita al menos { $count }
start-length-characters-limit = { $start } tiene { $length } caracteres, y el límite es { $max_text }
shorten-it = Acórtalo
not-a-level = no es un nivel
there-are-count-thresholds =
    hay { $count ->
        [one] { $count } umbral
       *[other] { $count } umbrales
    }
list-moves-three-two = Indica las jugadas para tres, dos y una estrella y, si quieres, el máximo de jugadas
sign-shows-item-which = el cartel muestra { $item }, que no está en este nivel
the-name-item-level-or = Indica un objeto del nivel, o no se podrá poner nada en este estante
two-different-items-tied = hay dos objetos distintos atados en una fila
tied-item-single-slot = un objeto atado en una casilla sola nunca formará un trío
sign-keeps-tied-items = el cartel impide traer los iguales de este objeto atado
the-item-tied-more-rows = este objeto está atado en más filas que tríos tiene
untie-it = Desátalo
the-file-is-empty-text = el archivo está vacío
choose-levels-json-file = Elige el archivo JSON de un nivel
close-every-bracket-quote = Cierra todas las llaves, corchetes y comillas, o consigue de nuevo el archivo entero
file-cut-short-the = el archivo está incompleto
use-straight-double-quotes = Usa comillas dobles rectas (")
close-quote-on-line = Cierra las comillas en esta línea
put-fields-name-double = Pon el nombre del campo entre comillas dobles
add-comma-or-bracket = Añade la coma, la llave o el corchete que falta antes
keep-one-level-file = Deja un solo nivel por archivo, sin nada después
write-text-double-quotes = Escribe el texto entre comillas dobles, los números como 1.5, y true o false en minúsculas
not-valid-json-reason = esto no es JSON válido ({ $reason })
field-name-given-twice = el campo { $name } aparece dos veces, y cuenta el último
remove-one-of-them = Quita uno de los dos
line-line-column-column = línea { $line }, columna { $column }

shelf-shelf = Estante { $shelf }. { $slot }.
shelves-arrow-keys-choose = Estantes. Las flechas eligen una casilla, Espacio la llena, y Mayús con las flechas mueve su estante.
shelf-shelf-at-x = Estante { $shelf } en { $x }, { $y }.
level-can-hold-at = Un nivel admite como máximo { $max_shelves } estantes y { $max_items } objetos.
level-was-changed-another = Este nivel se cambió en otra pestaña. Deshacer recupera el tuyo.
level-was-changed-another-this = Este nivel se cambió en otra pestaña, así que el tuyo se guarda como copia.
exported-errors-so-file =
    Se exportó con { $errors ->
        [one] { $errors } error
       *[other] { $errors } errores
    }, así que aún no se puede jugar: { $cause }.
exported-but-level-no = Se exportó, pero el nivel aún no tiene objetos.
exported-but-stars-not = Se exportó, pero las estrellas no están ajustadas a este diseño. Resolver las ajusta.
nearer-row = Fila de delante
deeper-row = Fila de detrás
front-row = Primera fila
row-row = Fila { $row }
choose-item-below-first = Primero elige un objeto abajo
ribbon-ties-item-down = Lazo: ata un objeto
sign-shelf-takes-only = Cartel: su estante solo acepta ese objeto
palette = Paleta
the-item-to-place = Objeto para colocar
eraser = Borrador
level-settings = Ajustes del nivel
name = Nombre
number = Número
world = Mundo
moves-for-three-stars = Jugadas: 3 estrellas
moves-for-two-stars = Jugadas: 2 estrellas
moves-for-one-star = Jugadas: 1 estrella
seconds-in-timed-play = Segundos con reloj
items = Objetos
shelf = Estante
level = Nivel
problems = Problemas
panel = Panel
no-problems = Sin problemas. Resolver comprueba que se puede ganar.
shelf-shelf-text = Estante { $shelf }
problems-like-those-above =
    { $problems ->
        [one] { $problems } problema
       *[other] { $problems } problemas
    } más como los anteriores
mend-some-see-next = Corrige algunos para ver los siguientes
shelf-number = el estante { $number }
stars-not-set-layout = las estrellas no están ajustadas a este diseño
three-stars-ask-moves =
    las tres estrellas piden { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }, y ganar requiere { $least } o más
solve-sets-the-stars = Resolver ajusta las estrellas
choose-an-item-first = Primero elige un objeto.
empty-text = vacía
slot-slot = Casilla { $slot }: { $name }
tied-down = con lazo
takes-only-name = solo acepta { $name }
add-shelf-set-up = Añade un estante para configurarlo aquí.
id-in-the-file = Id en el archivo
remove-items =
    ¿Quitar { $items ->
        [one] { $items } objeto
       *[other] { $items } objetos
    }?
smaller-shelf-no-room = En el estante más pequeño no hay sitio para: { $name }.
and-others-more = y { $others } más
three-slots = Tres casillas
single-slot = Una casilla
slots = Casillas
bamboo = Bambú
steel = Acero
timber = Madera
painted = Pintado
stone = Piedra
style = Estilo
shelf-rows = Filas
shelf-locked = Con candado
opens-after-some-matches = Se abre tras algunos tríos
matches-to-open = Tríos para abrir
items-fade-in = Surgen objetos
lock-fades-out = Se va el candado
opening = Apertura
stands-still = Quieto
patrol = Vaivén
train = Tren
movement = Movimiento
left = Izquierda
right = Derecha
up = Arriba
down = Abajo
direction = Dirección
speed = Velocidad
distance = Distancia
falls-in = Entra cayendo
drops-into-place-at = Cae a su sitio al empezar
falls-from-y = Cae desde Y
vanishes = Desaparece
with-its-last-match = Con su último trío; caen los de encima
fall-speed = Vel. de caída
add-shelf = Añadir estante
duplicate-shelf = Duplicar estante
remove-shelf = Quitar estante
shelf-number-is-chosen = Estante { $number } seleccionado.
shelf-shelf-removed = Se quitó el estante { $shelf }.
shelf-shelf-removed-items =
    Se quitó el estante { $shelf }, con { $items ->
        [one] { $items } objeto
       *[other] { $items } objetos
    }. Deshacer lo recupera.
stopped-stars-unchanged = Detenido. Las estrellas no cambian.
stars-are-set = Estrellas ajustadas.
three-stars-stay-at =
    Las tres estrellas siguen en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
optimal-moves =
    Óptimo: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
best-known =
    Mejor hallada: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
stopped-at-moves =
    Detenido en { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }.
level-cannot-won = Este nivel no se puede ganar.
no-win-was-found = No se halló solución.
stopped = Detenido.
best-known-moves =
    Mejor solución hallada: { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }; ninguna baja de { $least }.
free-some-slots = Libera algunas casillas.
try-more-free-slots = Prueba con más casillas libres.
stopped-before-any-win = Se detuvo antes de hallar una solución.
solving-moves-so-far =
    Resolviendo… { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    } por ahora.
solving = Resolviendo…
choose-item-then-slots = Elige un objeto y luego las casillas donde ponerlo.
choose-item-then-slots-an = Elige objeto y casillas.
faults-see-problems = { $faults }. Mira Problemas.
items-no-problems =
    { $items ->
        [one] { $items } objeto
       *[other] { $items } objetos
    }, sin problemas.
status-text = Estado: { $text }
click = Clic
choose-shelf-or-fill = Elegir un estante o llenar una casilla
move-shelf-or-view = Mover un estante o la vista
choose-a-slot = Elegir una casilla
fill-or-empty-slot = Llenar o vaciar la casilla
move-the-shelf = Mover el estante
and = { "[" } y ]
nearer-or-deeper-row = Fila de delante o de detrás
and-text = + y −
add-a-shelf = Añadir un estante
duplicate-the-shelf = Duplicar el estante
remove-the-shelf = Quitar el estante
solve = Resolver
test = Probar
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Mayús+Z
back = Volver
kept-in-my-levels = En Mis niveles
level-editor = Editor de niveles
controls = Controles
undone-text = Deshecho.
redone-text = Rehecho.
set-stars-from-shortest = Ajusta las estrellas según la solución más corta
place-some-items-first = Primero coloca algunos objetos
mend-the-errors-first = Primero corrige los errores

action-on-level = { $action } { $name }
resort = Playa
supermarket = Mercado
farm = Granja
toy-shop = Juguetería
tower = Torre
the-name-cannot-be-played =
    No se puede jugar “{ $name }”. Tiene { $errors ->
        [one] { $errors } error
       *[other] { $errors } errores
    }:
open-in-editor = Abrir en el editor
world-levels = Niveles: { $world }
nothing-here-yet = Aún no hay nada. Aquí se guardan los niveles que crees y las partidas sin terminar de niveles al azar y de archivos.
my-levels = Mis niveles
new-random-level = Nivel al azar
editor = Editor
build-a-new-level = Crear un nivel nuevo
open-a-level-file = Abrir un archivo de nivel
daily-level-cleared = Nivel del día, superado
the-name-will-gone-good-be = “{ $name }” se borrará para siempre.
delete-level = ¿Eliminar el nivel?
level-deleted = Nivel eliminado.
mend-its-errors-first = Primero corrige sus errores
edit = Editar
best-moves-with-hints = Récord { $moves } con pistas
best-moves = Récord { $moves }
level-number = Nivel { $number }
title-locked = { $title }, bloqueado
under-way-text = en curso
clear-level-number-first = Primero supera el nivel { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }, récord de { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
with-hints = con pistas
stars-with-hints =
    { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    } con pistas
source-items-left =
    { $source } · { $items ->
        [one] queda { $items } objeto
       *[other] quedan { $items } objetos
    }
title-moves-will-gone =
    “{ $title }” se borrará para siempre, con { $moves ->
        [one] { $moves } jugada tuya
       *[other] tus { $moves } jugadas
    }.
discard = Descartar
discard-game = ¿Descartar la partida?
game-discarded = Partida descartada.
resume-title-detail = Seguir con { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } jugada hecha
       *[other] { $moves } jugadas hechas
    }
discard-title-detail = Descartar { $title }, { $detail }
editing-name = Editando { $name }
shelf-sort-title =
    Ordena estantes: { $title }, { $items ->
        [one] queda { $items } objeto
       *[other] quedan { $items } objetos
    }
levels-levels = { $levels } niveles
cleared-of-levels-stars =
    { $cleared } de { $levels } · { $stars ->
        [one] { $stars } estrella
       *[other] { $stars } estrellas
    }
warning-cause = Aviso: { $cause }.
warning-cause-editor-lists = Aviso: { $cause }. El editor muestra { $more } más.
test-play = Prueba
made-for-you = Hecho para ti
from-a-file = De un archivo
earlier-game = Partida anterior
gentle = Suave
medium = Medio
expert = Experto
difficulty = Dificultad
no-level-could-made = No se pudo crear ningún nivel.
stocking-the-shelves = Llenando los estantes

figure-cat = Gato
figure-key = Llave
figure-sailing-boat = Velero
figure-star = Estrella
figure-heart = Corazón
figure-fish = Pez
figure-butterfly = Mariposa
figure-rabbit = Conejo
figure-duck = Pato
figure-elephant = Elefante
figure-fir-tree = Abeto
figure-house = Casa
figure-crescent-moon = Media luna
figure-umbrella = Paraguas
figure-apple = Manzana
figure-mushroom = Hongo
figure-crown = Corona
figure-anchor = Ancla
figure-bell = Campana
figure-aeroplane = Avión
figure-car = Auto
figure-rocket = Cohete
figure-teapot = Tetera
figure-bone = Hueso
figure-guitar = Guitarra
figure-musical-note = Nota musical
figure-hand = Mano
figure-turtle = Tortuga
figure-snail = Caracol
figure-giraffe = Jirafa
figure-whale = Ballena
figure-dinosaur = Dinosaurio
figure-hammer = Martillo
figure-tulip = Tulipán
figure-lightning = Rayo
figure-bat = Murciélago

file-fault = “{ $name }”: { $fault }
quoted = “{ $name }”
unreadable-saves =
    { $count ->
        [one] Un elemento guardado está dañado o es de una versión más reciente. Se conserva tal cual.
       *[other] { $count } elementos guardados están dañados o son de una versión más reciente. Se conservan tal cual.
    }
file-could-not-read = No se pudo leer el archivo: { $cause }.
why-nothing-was-changed = { $why } No se cambió nada.
file-damaged-or-too = El archivo está dañado o es demasiado grande: declara un registro de { $largest_record }. No se cambió nada.
one-record = un registro
backup-file-name = Copia de seguridad de Piecebox
backup-could-not-made = No se pudo crear la copia de seguridad: { $cause }.
backing-up = Creando la copia
stop = Detener
the-backup-was-stopped = Se detuvo la copia de seguridad.
look-file-name-among = Busca “{ $file_name }” en tus descargas.
backup-lacks-count-jigsaws =
    En la copia de seguridad { $count ->
        [one] falta { $count } de tus puzles, que no se pudo leer entero
       *[other] faltan { $count } de tus puzles, que no se pudieron leer enteros
    }.
backup-lacks-count-games =
    En la copia de seguridad { $count ->
        [one] falta { $count } de tus partidas, que no se pudo leer entera
       *[other] faltan { $count } de tus partidas, que no se pudieron leer enteras
    }.
piecebox-stopped-while-opening = Piecebox se detuvo al abrir tu última partida. Lo guardado sigue intacto.
not-now = Ahora no
restore = Restaurar
back-up = Crear copia
browser-may-erase-saves = Este navegador puede borrar tus partidas si necesita espacio.
safari-may-erase-saves = Safari puede borrar tus partidas tras siete días sin entrar.
played-in-safari = ¿Jugaste en Safari? Crea una copia allí y restáurala aquí.
the-name-could-not-made = No se pudo crear “{ $name }”: { $cause }.
another-file-was-opened = se abrió otro archivo
both-pictures-gallery = Las dos imágenes están en la galería.
all-count-pictures-gallery = Las { $count } imágenes están en la galería.
opening-the-photo = Abriendo la foto
opening-photos-more-go =
    Abriendo fotos, { $more ->
        [one] falta { $more }
       *[other] faltan { $more }
    }
cancel = Cancelar
you-stopped-it = la detuviste
restoring-the-backup = Restaurando la copia
opening-name = Abriendo { $name }
the-file-is-empty = El archivo está vacío. Descárgalo o cópialo de nuevo.
file-not-picture-nor = El archivo no es una imagen, un puzle, un nivel ni una copia de seguridad.
a-picture = una imagen
a-level = un nivel
a-gift = un regalo
file-too-large = El archivo es demasiado grande: { $limit }.
why-ask-gift-again = { $why } Pide que te envíen el regalo de nuevo.
not-saving = No se está guardando: { $cause }. Sigue jugando y exporta para conservar tu progreso.
dismiss = Cerrar
new-version-ready = Hay una versión nueva. Tus partidas se conservan.
later = Más tarde
update = Actualizar
and-more-more = …y { $more } más.
export = Exportar
saved-list-settings-cannot = No se puede leer la lista de ajustes guardada. { $why } Se ha conservado aparte.
percent-done = { $percent }{ "\u00A0" }% completado. Deja esta página abierta.
another-tab-changed-level = Otra pestaña cambió este nivel. Se conservan los dos, en Mis niveles.
another-tab-changed-game = Otra pestaña cambió esta partida. Se conservan las dos.
another-tab-changed-puzzle = Otra pestaña cambió este puzle. Se conservan los dos: el tuyo es “{ $name }”.
backup-could-not-saved = No se pudo guardar aquí la copia de seguridad: { $cause }. Puedes jugar con ella hasta que cierres esta página, así que conserva el archivo. { $faults }
backup-restored-beside-what = La copia de seguridad se restauró junto a lo que ya había.
not-all-backup-could = No se pudo usar toda la copia de seguridad. { $faults }
restore-did-not-finish = La restauración no terminó: { $cause }. Abre de nuevo la copia de seguridad para recuperar el resto; nada se añade dos veces.
left-out-because-picture = Se dejó fuera, porque falta la imagen u otra parte: { $names }.
left-out-because-picture-the = Se dejaron fuera, porque falta la imagen u otra parte: { $names } y { $more } más.
christmas-tiles = Fichas de Navidad
shelf-sort = Ordena estantes
jigsaw = Puzle
own-photo-or-one = Tu foto o una de las nuestras, en hasta 10{ "\u00A0" }000 piezas.
swap-tiles-mend-twenty = Cambia fichas y recompón veinte escenas de invierno.
line-up-three-alike = Junta tres iguales para vaciar los estantes.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } bytes, y el límite para { $what } es de { $limit } ({ $most } bytes)
size-limit-what-limit = { $size }, y el límite para { $what } es de { $limit }
it-was-interrupted = hubo una interrupción

item-aeroplane = Avión
item-bananayogurt = Yogur de plátano
item-bat = Murciélago
item-beachbag = Bolsa de playa
item-beachball_mixed = Pelota de playa multicolor
item-beachball_redblue = Pelota de playa roja y azul
item-beachball_yellowblue = Pelota de playa amarilla y azul
item-blocks = Cubos de letras
item-bluesunglasses = Gafas de sol azules
item-bluethermos = Termo azul
item-broom = Escoba
item-camera = Cámara
item-candle = Vela
item-cannedcorn = Lata de maíz
item-cannedtomato = Lata de tomate
item-car = Auto
item-carrot = Zanahoria
item-carrotjuice = Jugo de zanahoria
item-cat = Gato
item-cauldron = Caldero
item-chips = Papas fritas
item-chocolatebar = Tableta de chocolate
item-cider = Sidra
item-coconut = Coco
item-coconutyogurt = Yogur de coco
item-coffeebeans = Café en grano
item-crayons = Crayones
item-crystalball = Bola de cristal
item-dice = Dados
item-dinosaur = Dinosaurio
item-doll = Muñeca
item-drum = Tambor
item-eggs = Huevos
item-elephant = Elefante
item-energydrink = Bebida energética
item-flipflops = Chanclas
item-flipflopsgreen = Chanclas verdes
item-football = Balón de fútbol
item-frog = Rana
item-gamepad = Control de videojuegos
item-garlicsauce = Salsa de ajo
item-giraffe = Jirafa
item-globe = Globo terráqueo
item-goblet = Cáliz
item-grapesoda = Refresco de uva
item-greenapplejuice = Jugo de manzana verde
item-greencoconut = Coco verde
item-greenthermosstraw = Termo verde con sorbete
item-greentomato = Tomate verde
item-greenwaterbottle = Botella de agua verde
item-guitar = Guitarra
item-harp = Arpa
item-helicopter = Helicóptero
item-hibiscusflower = Flor de hibisco
item-honey = Miel
item-hotsauce = Salsa picante
item-hourglass = Reloj de arena
item-icecreamcone = Cono de helado
item-icecreamconechocolate = Cono de chocolate
item-icecreamparfait = Copa de helado
item-jackinthebox = Caja sorpresa
item-jigsawpiece = Pieza de puzle
item-ketchup = Kétchup
item-key = Llave
item-kite = Cometa
item-lantern = Farol
item-lemonade = Limonada
item-lemonadepitcher = Jarra de limonada
item-lemonjuice = Jugo de limón
item-lifepreserver = Salvavidas
item-magnifier = Lupa
item-maitai = Mai tai
item-margarita = Cóctel margarita
item-mayo = Mayonesa
item-messageinabottle = Mensaje en una botella
item-milk = Leche
item-milkbottle = Botella de leche
item-moon = Media luna
item-mustard = Mostaza
item-nutbar = Barrita de frutos secos
item-olivejar = Frasco de aceitunas
item-orangedrink = Naranjada
item-orangejuice = Jugo de naranja
item-orangewaterbottle = Botella de agua naranja
item-owl = Búho
item-oysterblue = Ostra azul
item-peachjuice = Jugo de durazno
item-peanutbutter = Crema de cacahuete
item-peas = Guisantes
item-penguin = Pingüino
item-pickles = Pepinillos
item-pineapple = Piña
item-pinkflower = Flor rosada
item-pinkpolkadotbikini = Bikini rosa de lunares
item-pinkthermos = Termo rosa
item-pinkthermosstraw = Termo rosa con sorbete
item-pinwheel = Molinillo de viento
item-piratepopsicle = Paleta pirata
item-popcornbucket = Palomitas de maíz
item-popsiclemintchocolate = Paleta de menta y chocolate
item-potato = Papa
item-pumpkin = Calabaza
item-puzzlecube = Cubo mágico
item-quill = Pluma y tintero
item-rabbit = Conejo
item-raspberryjam = Mermelada de frambuesa
item-redapplejuice = Jugo de manzana roja
item-redtomato = Tomate rojo
item-ring = Anillo de diamante
item-rockinghorse = Caballito de madera
item-rollerskate = Patín de ruedas
item-romaine = Lechuga romana
item-sailboat = Velero
item-sandals = Sandalias
item-sandpale_blue = Balde de playa azul
item-sandpale_green = Balde de playa verde
item-sandpale_red = Balde de playa rojo
item-scales = Balanza
item-scooter = Patinete
item-scroll = Pergamino
item-scubatanks = Tanques de buceo
item-shield = Escudo
item-skull = Calavera
item-snail = Caracol
item-snake = Serpiente
item-soda = Refresco
item-sparkleicecreamcone = Cono con chispas
item-spellbook = Libro de hechizos
item-spider = Araña
item-spinningtop = Trompo
item-stackingrings = Torre de aros
item-strawberrydaiquiri = Daiquiri de fresa
item-strawberryjam = Mermelada de fresa
item-strawberryjuice = Jugo de fresa
item-suitcaseyellow = Maleta amarilla
item-sunglassesorange = Gafas de sol naranjas
item-sunglassespurple = Gafas de sol moradas
item-sunhat = Sombrero de playa
item-sunscreen = Protector solar
item-sunscreenspf50 = Protector solar FPS 50
item-surfboardbluepink = Tabla de surf azul y rosa
item-surfboardbluewhitepeace = Tabla de surf con símbolo de la paz
item-surfboardbluewhitestripes = Tabla de surf a rayas
item-surfboardblueyellow = Tabla de surf azul y amarilla
item-surfboardpalmtrees = Tabla de surf con palmeras
item-surfboardredorange = Tabla de surf roja y naranja
item-swimmask = Máscara de buceo
item-sword = Espada
item-telescope = Telescopio
item-toysoldier = Soldadito
item-train = Tren de vapor
item-treasurechest = Cofre del tesoro
item-trumpet = Trompeta
item-turnip = Nabo
item-vanilladrink = Bebida de vainilla
item-vanillaicecreamcone = Cono de vainilla
item-wand = Varita mágica
item-watermelondrink = Bebida de sandía
item-watermelonslice = Tajada de sandía
item-whale = Ballena
item-whiteflower = Flor blanca
item-whiteonion = Cebolla blanca
item-wizardhat = Sombrero de mago
item-xylophone = Xilófono
item-stand-in-01 = Gema
item-stand-in-02 = Poción
item-stand-in-03 = Regalo
item-stand-in-04 = Trofeo de estrella
item-stand-in-05 = Hongo
item-stand-in-06 = Cohete
item-stand-in-07 = Osito de peluche
item-stand-in-08 = Robot
item-stand-in-09 = Corona
item-stand-in-10 = Globo aerostático
item-stand-in-11 = Pato
item-stand-in-12 = Campana
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = nota de dónde te quedaste
saved-picture-for-a-new-puzzle = imagen para un puzle nuevo
saved-list-of-your-daily-puzzles = lista de tus puzles del día
saved-time = tiempo
saved-record-of-shelf-sort-wins = registro de victorias de Ordena estantes
saved-photo = foto
saved-thumbnail = miniatura
saved-list-of-christmas-tiles-stars = lista de estrellas de Fichas de Navidad
saved-christmas-tiles-board = tablero de Fichas de Navidad
saved-christmas-tiles-picture = imagen de Fichas de Navidad
saved-list-of-the-boards-you-have-won = lista de los tableros que has ganado
saved-level-of-your-own = nivel creado por ti
saved-list-of-your-records = lista de tus récords
saved-jigsaw-picture = imagen de un puzle
saved-jigsaw-cut = corte de un puzle
saved-jigsaw = puzle
saved-jigsaw-table = mesa de un puzle
saved-jigsaw-latest-moves = últimas jugadas de un puzle
saved-jigsaw-history = historial de un puzle
saved-level-of-a-shelf-sort-game = nivel de una partida de Ordena estantes
saved-game-of-shelf-sort = partida de Ordena estantes

name-daily = Puzle del { $date }
name-copy = { $name } (copia)
name-restored = { $name } (restaurado)
name-a-jigsaw-for-you = Un puzle para ti
name-loose-pieces = Piezas sueltas
name-tray = Bandeja { $number }
name-edge-pieces = Piezas de borde
name-inner-pieces = Piezas interiores
name-figures = Figuras
name-no-knobs = Sin salientes
name-knobs =
    { $knobs ->
        [one] { $knobs } saliente
       *[other] { $knobs } salientes
    }
name-like-this = Parecidas: { $colour }
name-dark = Oscuro
name-light = Claro
name-grey = Gris
name-brown = Marrón
name-orange = Naranja
name-yellow = Amarillo
name-green = Verde
name-blue = Azul
name-purple = Morado
name-red = Rojo
name-treasure-map = Mapa del tesoro
name-city-lights = Luces de la ciudad
name-balloons-at-sunrise = Globos al amanecer
name-base-on-a-far-world = Base en un mundo lejano
name-gondolas-in-venice = Góndolas en Venecia
name-the-waterhole = La laguna de la sabana
name-the-fruit-stall = El puesto de frutas
name-rainforest = Selva tropical
name-the-fire-engine = El camión de bomberos
name-coral-reef = Arrecife de coral
name-the-cake-shop = La pastelería
name-autumn-garden = Jardín de otoño
name-peacock-in-spring = Pavo real en primavera
name-owls-in-autumn = Búhos en otoño
name-the-glasshouse = El invernadero
name-on-the-farm = En la granja
name-the-planets = Los planetas
name-dinosaur-valley = Valle de dinosaurios
name-harbour-town = Pueblo marinero
name-the-reading-room = La sala de lectura
name-toy-theatre = Teatro de juguete
name-reindeer-stable = Establo de renos
name-toy-workshop = Taller de juguetes
name-skating-pond = Patinaje en el lago
name-canal-at-twilight = Canal al atardecer
name-the-toy-shop = La juguetería
name-christmas-market = Mercado navideño
name-robins-in-the-holly = Petirrojos en el acebo
name-northern-lights = Aurora boreal
name-gingerbread-house = Casita de jengibre
name-the-blue-front-door = La puerta azul
name-the-snow-globe = La esfera de nieve
name-woodland-gathering = Reunión en el bosque
name-north-pole-post-office = Correo del Polo Norte
name-night-train = Tren nocturno
name-lighthouse-cove = La bahía del faro
name-window-seat = Junto a la ventana
name-fireside = Junto al fuego
name-village-at-dusk = Aldea al anochecer
name-over-the-rooftops = Sobre los tejados
name-hillside-town = Pueblo en la ladera
name-flower-bed = Jardín de flores
name-stained-glass = Vitral
name-patchwork-quilt = Colcha de retazos
name-tiled-courtyard = Patio de azulejos
name-my-level = Mi nivel { $number }
name-gentle-mix = Surtido suave
name-easy-mix = Surtido fácil
name-medium-mix = Surtido medio
name-hard-mix = Surtido difícil
name-expert-mix = Surtido experto

detail-picture-cannot-read = no se puede leer el detalle de su imagen
a-windows-icon = un icono de Windows
a-jpeg-xl-picture = una imagen JPEG XL
file-cannot-opened = No se puede abrir el archivo: { $cause }.
file-heic-picture-cannot = El archivo es una imagen HEIC que no se puede leer. Prueba con otra copia o expórtala como JPEG.
file-tiff-or-camera = El archivo es una imagen TIFF o RAW de cámara que no se puede leer. Prueba con otra copia o expórtala como JPEG.
file-name-which-browser = El archivo es { $name }, que este navegador no puede abrir. Guárdalo como JPEG o PNG.
file-damaged-or-too-the = El archivo está dañado o es demasiado grande para este navegador. Prueba con otra copia.
picture-cannot-read = no se puede leer su imagen
my-picture = Mi imagen
a-photoshop-picture = una imagen de Photoshop
a-gimp-picture = una imagen de GIMP
a-paint-net-picture = una imagen de Paint.NET
an-affinity-document = un documento de Affinity
a-clip-studio-picture = una imagen de Clip Studio
a-krita-picture = una imagen de Krita
an-openraster-picture = una imagen OpenRaster
a-jpeg-2000-picture = una imagen JPEG 2000
a-jpeg-xr-picture = una imagen JPEG XR
a-macos-icon = un icono de macOS
an-eps-drawing = un dibujo EPS
a-windows-metafile-drawing = un dibujo en metarchivo de Windows
an-openexr-picture = una imagen OpenEXR
a-radiance-hdr-picture = una imagen Radiance HDR
a-qoi-picture = una imagen QOI
a-farbfeld-picture = una imagen farbfeld
a-dds-texture = una textura DDS
a-netpbm-picture = una imagen Netpbm
file-too-large-the = El archivo es demasiado grande: { $width } × { $height } píxeles, y el límite es de 250 megapíxeles.

cause-browser-protection-against-fingerprinting = la protección de este navegador contra el rastreo por huella digital altera las imágenes que crea una página. Permite que esta página use los datos del lienzo (canvas) e inténtalo de nuevo
cause-gave-no-canvas-draw = el navegador no dio un lienzo donde dibujar
cause-drawing-cannot-read = no se puede leer el dibujo
cause-the-decoder-is-stuck = el decodificador se atascó
cause-another-file-took-place = otro archivo ocupó su lugar
cause-no-room-so-large = el navegador no tiene espacio para un archivo tan grande
cause-no-room-so-large-2 = el navegador no tiene espacio para una imagen tan grande
cause-browser-scrambles-pictures-page = este navegador altera las imágenes que crea una página
cause-storage-does-not-answer = el almacenamiento del navegador no responde
cause-storage-is-full = el almacenamiento del navegador está lleno
cause-does-not-allow-storage = el navegador no permite guardar datos
cause-browser-offers-no-storage = este navegador no ofrece almacenamiento
cause-gave-up-the-write = el navegador canceló la escritura
cause-the-graphics-are-restarting = los gráficos se están reiniciando
cause-there-not-enough-memory = no hay suficiente memoria
cause-file-needs-worker-decode = Decodificar el archivo requiere un proceso auxiliar (worker) que esta página no puede iniciar.
cause-cut-short = El archivo está incompleto: le falta el final. Descárgalo o cópialo de nuevo.
cause-format-picture-cannot-read = El archivo es una imagen { $format } que no se puede leer. Prueba con otra copia o expórtala como JPEG.
cause-too-large = El archivo es demasiado grande: { $megapixels } megapíxeles, y el límite para su formato es 64. Expórtalo como JPEG.
cause-what-which-piecebox-cannot = El archivo es { $what }, que Piecebox no puede abrir. Expórtalo como JPEG.
cause-camera-raw-picture-no = El archivo es una imagen RAW de cámara sin vista previa a tamaño completo. Expórtala como JPEG.
cause-rare-kind-heic-picture = un tipo poco común de imagen HEIC
cause-rare-kind-tiff-picture-2 = un tipo poco común de imagen TIFF
cause-a-heic-picture = una imagen HEIC
cause-bits-bit-4-2 = una imagen HEIF 4:2:2 de { $bits } bits

edges-curve-malformed = la curva de un lado está mal formada
edge-too-long = un lado es demasiado largo
pictures-size-wrong = el tamaño de la imagen es incorrecto
number-pieces-wrong = el número de piezas es incorrecto
there-too-many-corners = hay demasiadas esquinas
corner-lies-outside-picture = una esquina queda fuera de la imagen
piece-too-few-or = a una pieza le faltan o le sobran lados
piece-names-missing-corner = una pieza indica una esquina que no existe
piece-too-large = una pieza es demasiado grande
border-not-whole = el borde está incompleto
there-gap-between-pieces = hay un hueco entre las piezas
number-edges-wrong = el número de lados es incorrecto
edge-too-short = un lado es demasiado corto
two-edges-are-alike = dos lados son iguales
two-pieces-overlap = dos piezas se superponen
too-many-pieces-meet = demasiadas piezas coinciden en una esquina
piece-cut-off = una pieza está aislada
piece-does-not-hold = una pieza no contiene su centro
piece-too-small = una pieza es demasiado pequeña
piece-leaves-picture = una pieza se sale de la imagen
table-belongs-another-puzzle = la mesa es de otro puzle
trays-name-or-number = el nombre o el número de una bandeja no es válido
piece-missing-group = una pieza está en un grupo que no existe
a-group-is-empty = un grupo está vacío
piece-lies-impossible-way = una pieza está en una posición imposible
piece-missing-tray = una pieza está en una bandeja que no existe
groups-pieces-do-not = las piezas de un grupo no se tocan
tray-holds-missing-group = una bandeja contiene un grupo que no existe
group-tray-twice = un grupo está dos veces en una bandeja
move-number-saved-game = la jugada { $number } de la partida guardada incumple las reglas
saved-games-level-faulty = el nivel de la partida guardada tiene errores: { $error }
saved-games-times-out = los tiempos de la partida guardada están desordenados
it-is-already-solved = ya está resuelto
moves-or-time-impossible = sus jugadas o su tiempo son imposibles
tiles-do-not-fill = sus fichas no llenan la cuadrícula
there-no-level-level = no existe el nivel { $level }
it-is-cut-short = falta el final
records-name-cannot-read = no se puede leer el nombre de un registro
wrong-checksum = suma de verificación incorrecta
no-header = sin encabezado
neither-puzzle-nor-backup = no es un puzle ni una copia de seguridad
contents-make-no-sense = el contenido no tiene sentido
its-figures-are-impossible = sus cifras son imposibles
move-does-not-fit = una jugada no corresponde a su mesa
part-missing = falta una parte
shelf-number-impossible-shape = el estante { $number } tiene una forma imposible
the-name-too-long = su nombre es demasiado largo
there-no-version-version = no existe la versión { $version }
it-is-damaged-cause = Los datos están dañados ({ $cause }).
comes-from-newer-version = Viene de una versión más reciente de Piecebox.
it-is-damaged-cause-text = los datos están dañados ({ $cause })
comes-from-newer-version-it = viene de una versión más reciente de Piecebox
crop-not-inside = el recorte se sale de la imagen
more-than-three-stars = más de tres estrellas
saved-games-level-missing = falta el nivel de la partida guardada
save-cannot-read = No se puede leer un elemento guardado: { $what }. { $why } Se ha conservado aparte.
grid-not-difficulty = su cuadrícula no corresponde a su dificultad
