# Polish, model-translated. No native speaker has checked it.
#
# Glossary
#   jigsaw = puzzle; one of them: układanka
#   piece = element (loose: luźny)
#   edge piece = element brzegowy (the border: ramka)
#   knob = wypustka
#   tray = tacka
#   table = stół
#   board = plansza
#   cut = wykrój
#   join = połączyć
#   detach = odłączyć
#   host = gospodarz
#   shelf = półka (the game: Ład na półkach)
#   slot = miejsce
#   item = przedmiot
#   move = ruch
#   match = trójka
#   tile = kafelek (the game: Świąteczne kafelki)
#   hint = podpowiedź
#   challenge = wyzwanie
#   level = poziom
#   backup = kopia zapasowa
#
# The item-stand-in shapes are all masculine, to agree with the colour before them.

language-name = Polski
language-direction = ltr
number-group = { "\u00A0" }
number-decimal = ,
number-least-grouped = 5
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } dzień
        [few] { $count } dni
       *[many] { $count } dni
    }
warning-count =
    { $count ->
        [one] { $count } ostrzeżenie
        [few] { $count } ostrzeżenia
       *[many] { $count } ostrzeżeń
    }
error-count =
    { $count ->
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
count-of-items =
    { $count ->
        [one] { $count } przedmiot
        [few] { $count } przedmioty
       *[many] { $count } przedmiotów
    }
level-count =
    { $count ->
        [one] { $count } poziom
        [few] { $count } poziomy
       *[many] { $count } poziomów
    }
move-count =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
hint-count =
    { $count ->
        [one] { $count } podpowiedź
        [few] { $count } podpowiedzi
       *[many] { $count } podpowiedzi
    }
star-count =
    { $count ->
        [one] { $count } gwiazdka
        [few] { $count } gwiazdki
       *[many] { $count } gwiazdek
    }

date =
    { $day } { $month ->
        [1] stycznia
        [2] lutego
        [3] marca
        [4] kwietnia
        [5] maja
        [6] czerwca
        [7] lipca
        [8] sierpnia
        [9] września
        [10] października
        [11] listopada
       *[12] grudnia
    } { $year }
month-and-year =
    { $month ->
        [1] Styczeń
        [2] Luty
        [3] Marzec
        [4] Kwiecień
        [5] Maj
        [6] Czerwiec
        [7] Lipiec
        [8] Sierpień
        [9] Wrzesień
        [10] Październik
        [11] Listopad
       *[12] Grudzień
    } { $year }

page-description = Puzzle z twoich zdjęć, Świąteczne kafelki i Ład na półkach. Działa bez internetu.
page-loading = Wczytywanie
page-open = Plik do otwarcia
page-drop = Upuść obrazek, układankę, poziom lub kopię zapasową
page-licences = Licencje
page-close = Zamknij
page-works = Piecebox zawiera te utwory.
page-reload = Odśwież
page-gift = Ten prezent
page-needs-script = Piecebox wymaga JavaScriptu. Włącz go i odśwież stronę.
page-preview = W podglądzie pliku JavaScript nie działa: na iPhonie lub iPadzie otwórz Piecebox z adresu internetowego w Safari.
page-cannot-start = Piecebox nie może się tu uruchomić
page-needs-wasm = Wymaga WebAssembly, a w tej przeglądarce go brak lub jest wyłączone. Wystarczy aktualny Chrome, Edge, Firefox lub Safari.
page-needs-newer = Wymaga nowszej przeglądarki. Wystarczy aktualny Chrome, Edge, Firefox lub Safari.
page-needs-webgl = Wymaga WebGL2, a w tej przeglądarce go brak lub jest wyłączony. Często pomaga włączenie akceleracji grafiki w jej ustawieniach.
page-incomplete = Strona może być niepełna: pobierz ją lub zbuduj ponownie.
page-no-graphics = Czekamy na grafikę
page-graphics-taken = Przeglądarka wyłączyła grafikę i jej nie przywróciła. Odśwież, aby grać dalej.
page-stopped = Piecebox przestał działać
page-crashed = W grze coś poszło nie tak. To, co zapisano, jest bezpieczne: odśwież, aby grać dalej.

percent = { $percent }%
key-space = Spacja
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Zamknij
delete = Usuń
play-back = Odtwórz
save = Zapisz
the-name-must-whole-number = { $name }: wpisz liczbę całkowitą od { $least } do { $most }.
stars-of-3-stars = { $stars } z 3 gwiazdek
result = Wynik
less = Mniej
lower-label = Zmniejsz: { $label }
raise-label = Zwiększ: { $label }

mon = Pn
tue = Wt
wed = Śr
thu = Cz
fri = Pt
sat = So
sun = Nd
earlier-month = Poprzedni miesiąc
later-month = Następny miesiąc
date-finished = { $date }, ukończono
games = Gry
daily-jigsaw-date-finished = Puzzle dnia, { $date }, ułożone
daily-jigsaw-date = Puzzle dnia, { $date }
daily-jigsaw = Puzzle dnia
records = Wyniki
records-earlier-daily-puzzles = Twoje wyniki i łamigłówki z poprzednich dni
my-puzzles = Moje puzzle
start-a-jigsaw-first = Najpierw zacznij układankę
open-a-file = Otwórz plik
photo-puzzle-level-or = Zdjęcie, układanka, poziom lub kopia zapasowa
continue = Kontynuuj
drop-or-paste-photo = Upuść lub wklej zdjęcie gdziekolwiek, a powstaną z niego puzzle.
settings = Ustawienia
join-a-puzzle = Dołącz do gry
quiet-table-always-open = Cichy stół, który zawsze czeka
language-own-name = Język: { $own_name }
automatic = Auto
all-but-english-were = Wszystkie języki poza angielskim przetłumaczył model AI, więc mogą zawierać błędy. Instrukcja wyjaśnia, jak poprawić tłumaczenie lub dodać nowe.
language = Język
puzzles-finished = Ułożone układanki
pieces-placed = Ułożone elementy
time-at-the-table = Czas przy stole
hours-h-minutes-min = { $hours } godz. { $minutes } min
daily-jigsaws-finished = Ułożone puzzle dnia
daily-streak = Seria puzzli dnia
daily-levels-cleared = Ukończone poziomy dnia
daily-level-streak = Seria poziomów dnia
none-yet = Jeszcze brak
best-times = Najlepsze czasy
stars = Gwiazdki
time-with-help = { $time }, z pomocą
about-size-pieces = Około { $size } elementów
calendar-and-records = Kalendarz i wyniki
daily-level = Poziom dnia
calendar = Kalendarz
music = Muzyka
quiet-tunes-all-three = Spokojne melodie w każdej grze
sound-effects = Dźwięki
clicks-joins-and-jingles = Kliknięcia, łączenie i melodyjki
haptics = Wibracje
vibration-on-devices-have = Jeśli urządzenie je obsługuje
reduce-motion = Ogranicz animacje
no-slides-sparkles-or = Bez przejść, iskierek i konfetti
high-contrast = Wysoki kontrast
also-on-if-system = Także gdy włączy go system
keep-the-screen-awake = Nie wygaszaj ekranu
while-game-open = Gdy gra jest otwarta
green-glow = Zielona poświata
shows-when-piece-ready = Gdy element można już połączyć
near-glow = Poświata w pobliżu
yellow-nudge-when-fit = Żółta, lekko przyciąga, gdy już blisko
click-to-confirm = Potwierdzaj kliknięciem
ready-pair-waits-click = Gotowa para czeka na kliknięcie
click-to-carry = Przenoś kliknięciem
one-click-lifts-next = Jedno podnosi, drugie odkłada
the-time-still-counts = Czas nadal się liczy
ghost-picture = Obrazek w tle
faint-picture-frame = Blady obrazek na polu układania
grid-lines = Linie siatki
where-pieces-lie-frame = Miejsca elementów na polu układania
highlight-edges = Wyróżnij brzegi
marks-loose-pieces-border = Oznacza luźne elementy ramki
piece-outlines = Kontury elementów
bright-line-around-loose = Jasna linia wokół luźnych elementów
joined-outlines = Kontury połączonych
blue-line-around-joined = Niebieska linia wokół połączonych
magnifier = Lupa
enlarges-piece-under-pointer = Powiększa element pod kursorem
unlimited-hints = Podpowiedzi bez limitu
otherwise-three-each-attempt = Inaczej po trzy na podejście
no-limit-on-moves = Bez limitu ruchów
timed = Na czas
use-levels-time-limit = Z limitem czasu, jeśli poziom go ma
general = Ogólne
tiles = Kafelki
shelves = Półki
settings-page = Strona ustawień
general-settings = Ustawienia ogólne
jigsaw-settings = Ustawienia puzzli
swap-settings = Ustawienia kafelków
shelf-settings = Ustawienia półek
text-and-controls = Tekst i przyciski
music-volume = Głośność muzyki
effects-volume = Głośność dźwięków
challenge-applies-from-next = Wyzwanie obowiązuje od następnej planszy i nigdy nie odbiera gwiazdek.
zooms = Przybliża
scrolls = Przewija
mouse-zooms-trackpad-pans = Mysz przybliża, gładzik przesuwa
on-a-trackpad-too = Także na gładziku
pinch-or-hold-ctrl = Przybliżaj palcami lub z Ctrl
wheel = Kółko
none = Brak
move-limit = Limit ruchów
keys-1-4-or-10 = 1, 4 lub 10 minut, wg trudności
time-for-this-grid = { $time } na tę siatkę
take-your-time = Bez pośpiechu
fewest-swaps-plus-30 = Minimum zamian plus 30%
challenge = Wyzwanie
your-puzzles-and-progress = Twoje puzzle i postępy
they-stay-browser = Zostają w tej przeglądarce. Kopia zapasowa to jeden plik; po przywróceniu uzupełnia to, co już tu jest.
about = O grze
show-tips-again = Przywróć porady
licences = Licencje
check-my-device = Sprawdź urządzenie
device-check-help = Test przez dziesięć sekund przesuwa i przybliża układankę z 1000 elementów, mierząc czas klatek. Niczego nie wysyła.
device-check-done = Jeśli gra działa wolno lub się zacina, skopiuj to do swojego zgłoszenia.
felt = Filc
walnut = Orzech
cork = Korek
linen = Len
slate = Łupek
to-suit = Dobrany
dark = Ciemny
own-colour = Własny
blue-grey = Szaroniebieski
wine = Bordo
navy = Granat
sage = Szałwia
grey = Szary
paper = Papier
table-colour = Kolor stołu
other-tables = Inne stoły
colour-code = Kod koloru
colours-code-six-digits = Kod koloru to sześć cyfr lub liter od a do f, na przykład #6b7f99.

picture-could-not-cropped = Nie udało się przyciąć obrazka: { $cause }.
crop-arrow-keys-move = Kadr. Strzałki go przesuwają, a z klawiszem Shift zmieniają jego rozmiar.
done = Gotowe
whole = Całość
towns-and-lands = Miasta i krainy
animals = Zwierzęta
food-and-rooms = Smakołyki i wnętrza
sky-space-and-maps = Niebo, kosmos i mapy
for-children = Dla dzieci
never-the-same-twice = Za każdym razem inne
the-name-finished = { $name }: ułożono
your-pictures = Twoje obrazki
winter = Zima
gallery = Galeria
pictures = Obrazki
draw-others = Narysuj inne
the-name-will-leave-gallery = Obrazek „{ $name }” zniknie z galerii. Wycięte z niego układanki zostaną.
remove-this-picture = Usunąć ten obrazek?
game = Gra
start = Zacznij
picture-preview = Podgląd obrazka
your-photo = Zdjęcie
choose-your-photo = Wybierz swoje zdjęcie
or-drop-or-paste = Albo upuść lub wklej je gdziekolwiek
crop = Przytnij
picture-chose-cannot-shown = Nie można pokazać wybranego obrazka. { $why } Otwórz go ponownie.
cropping = Przycinanie
opening-your-picture = Otwieranie obrazka
drag-frame-or-sides = Przeciągnij kadr lub jego boki
drag-frame-or-sides-the = Przeciągnij kadr lub jego boki albo użyj strzałek i klawisza Shift

guest-at-table = Jesteś gościem przy tym stole. Kopię znajdziesz na ekranie „Moje puzzle”.
up-8-can-play = Te puzzle może układać naraz do 8 osób, z dowolnego miejsca.
up-8-can-play-to = Te puzzle może układać naraz do 8 osób w tej samej sieci. Każda potrzebuje zaproszenia.
connecting = Łączenie…
send-guest-who-pastes = Wyślij to gościowi. Niech wklei to na ekranie „Dołącz do gry”.
anyone-link-can-join = Każdy, kto ma ten link, może dołączyć, dopóki masz otwartą układankę.
play-together = Graj razem
play-on-alone = Graj dalej solo
then-paste-their-reply = Potem wklej odpowiedź
connect = Połącz
invite = Zaproś
the-table-is-full = Brak miejsc przy stole
invite-someone-else = Zaproś kogoś jeszcze
at-the-table = Przy stole
remove = Usuń
remove-name = Usuń: { $name }
the-name-at-table = { $name } jest przy stole.
the-name-has-left = { $name } odchodzi od stołu.
looking-for-the-host = Szukanie gospodarza…
the-name-joined-a-piece = { $name } dokłada element. { $score }
the-name-took-piece-first = Ten element ma już { $name }.
player-player = Gracz { $player }
the-name-pieces-placed =
    { $name }: ułożono { $pieces ->
        [one] { $pieces } element
        [few] { $pieces } elementy
       *[many] { $pieces } elementów
    }
not-invitation = To nie jest zaproszenie. Wklej cały tekst, który zaczyna się od PIECEBOX.
not-reply = To nie jest odpowiedź. Wklej cały tekst odesłany przez gościa.
reply-which-host = To odpowiedź przeznaczona dla gospodarza. Tutaj wklej zaproszenie od niego.
that-is-an-invitation = To zaproszenie. Wyślij je gościowi, a tutaj wklej odpowiedź.
text-cut-short = Ten tekst jest ucięty. Skopiuj całość i wklej jeszcze raz.
text-was-changed-on = Ten tekst zmienił się po drodze. Poproś o ponowne wysłanie.
from-different-version-piecebox = To pochodzi z innej wersji Piecebox. Musicie mieć tę samą.
invitation-used = To zaproszenie zostało już użyte. Naciśnij „Zaproś”, aby dostać nowe: każde wpuszcza jedną osobę.
reply-another-invitation-or = To odpowiedź na inne lub stare zaproszenie. Naciśnij „Zaproś” i wyślij nowe.
link-works-only-on = Ten link działa tylko na stronie, do której prowadzi. Otwórz go w przeglądarce.
device-on-no-network = To urządzenie nie jest w żadnej sieci albo przeglądarka blokuje bezpośrednie połączenia. Połącz się z siecią i spróbuj ponownie.
two-devices-could-not = Urządzenia nie mogły się połączyć. Podłącz oba do tej samej sieci (nie dla gości i bez VPN) i spróbuj z nowym zaproszeniem.
server-links-cannot-reached = Serwer linków jest niedostępny. Sprawdź połączenie i spróbuj ponownie.
server-links-cannot-reached-the = Serwer linków jest niedostępny. To zaproszenie działa tylko w tej samej sieci.
nobody-answers-this-link = Pod tym linkiem nikt nie odpowiada. Poproś gospodarza o otwarcie układanki, naciśnięcie „Zaproś” i ponowne wysłanie linku.
the-table-is-full-8 = Brak miejsc przy stole: naraz może grać 8 osób. Spróbuj, gdy ktoś odejdzie.
other-device-sent-something = Drugie urządzenie wysłało coś niezrozumiałego, więc połączenie zamknięto. Spróbuj z nowym zaproszeniem.
the-host-has-left = Gospodarza nie ma już przy stole. Możesz grać dalej albo samodzielnie zaprosić pozostałych.
connection-host-was-lost = Utracono połączenie z gospodarzem. Możesz grać dalej solo albo poprosić o nowe zaproszenie.
host-removed-from-table = Gospodarz usuwa cię z gry. Możesz grać dalej solo.

surprise-hidden-from-player = Niespodzianka jest ukryta przed graczem, ale nie zaszyfrowana: obrazek jest w pliku.
gift-could-not-made = Nie udało się przygotować prezentu: { $cause }.
gift-could-not-made-the = Nie udało się przygotować prezentu: ta strona jest niepełna.
the-gift-is-ready = Prezent gotowy. Wyślij ten plik jak każdy inny.
give-as-a-gift = Podaruj
keep-picture-surprise = Obrazek-niespodzianka
nothing-shows-before-end = Pokaże się dopiero na końcu
smaller-mb-place-full = { $smaller } MB zamiast { $full } MB, mniej ostry
smaller-fit-e-mail = Mniejszy, do e-maila
preview = Podgląd
share = Udostępnij
save-gift = Zapisz prezent
title = Tytuł
from = Od
message-shown-at-finish = Wiadomość widoczna na końcu
message = Wiadomość
message-can-have-longest =
    Wiadomość może mieć { $longest_message ->
        [one] { $longest_message } znak
        [few] { $longest_message } znaki
       *[many] { $longest_message } znaków
    }, a ta ma { $count }.
when-it-is-opened = Po otwarciu
at-the-finish = Na końcu
copy = Kopiuj
qr-code = Kod QR
copied = Skopiowano.
browser-would-not-hand = Przeglądarka na to nie pozwoliła. Zaznacz tekst i skopiuj go.
your-name = Twoje imię
host-opens-jigsaw-chooses = Gospodarz otwiera układankę, wybiera „Więcej”, potem „Graj razem” i wysyła ci zaproszenie. Wklej je tutaj.
send-reply-host-keep = Wyślij tę odpowiedź gospodarzowi i nie zamykaj strony. Układanka pojawi się, gdy naciśnie „Połącz”.
if-host-pressed-connect = Jeśli po naciśnięciu „Połącz” przez gospodarza nic się nie dzieje, podłącz oba urządzenia do tej samej sieci i zacznij od nowa.
reply = Odpowiedź
start-again = Zacznij od nowa
invitation = Zaproszenie
join = Dołącz
writing-your-reply = Tworzenie odpowiedzi
calling-the-host = Łączenie z gospodarzem
fetching-the-puzzle = Pobieranie układanki
best-time = rekord { $time }
assisted = Z pomocą
playing-again = Kolejny raz
best-time-text = Rekord { $time }
total-pieces =
    { $total ->
        [one] { $total } element
        [few] { $total } elementy
       *[many] { $total } elementów
    }
new-puzzle = Nowe puzzle
under-way = W trakcie
finished = Ułożone
puzzles = Układanki
options = Opcje
options-for-title = Opcje: { $title }
no-puzzles-yet = Nie ma jeszcze puzzli
those-start-kept-here = Tu trafią te, które zaczniesz.
puzzle-could-not-exported = Nie udało się wyeksportować układanki: { $cause }.
rename-puzzle = Zmień nazwę układanki
title-deleted = Usunięto: { $title }
the-name-will-gone-good = Układanka „{ $name }” zniknie na zawsze, ale nadal będzie się liczyć w wynikach. Twoje własne zdjęcie zostanie w galerii, dopóki go stamtąd nie usuniesz.
delete-this-puzzle = Usunąć tę układankę?
keep = Zachowaj
rename = Zmień nazwę
restart = Od nowa
start-your-first = Zacznij pierwsze puzzle
finished-finished = Ułożone: { $finished }
under-way-under-way = W trakcie: { $under_way }
under-way-under-way-finished = W trakcie: { $under_way } · ułożone: { $finished }
could-not-read-cause = Odczyt się nie udał ({ $cause }).
saved-jigsaw-name-cannot = Nie można otworzyć zapisanej układanki „{ $name }”. { $why } Zapis pozostaje bez zmian.
laying-out-the-pieces = Rozkładanie elementów
the-name-will-taken-apart = Układanka „{ $name }” zostanie rozebrana. Znikną jej tacki, historia cofania i dotychczasowy czas. Najlepszy czas zostanie.
restart-this-puzzle = Ułożyć od nowa?
classic = Klasyczny
square = Kwadraty
hexagon = Sześciokąty
wild = Szalony
cairo = Kair
grown = Organiczny
cut = Wykrój
photo-could-not-prepared = Nie udało się przygotować zdjęcia: { $cause }.
count-pieces =
    { $count ->
        [one] { $count } element
        [few] { $count } elementy
       *[many] { $count } elementów
    }
columns-across-rows-down = { $columns } wszerz, { $rows } wzwyż
preparing-the-photo = Przygotowywanie zdjęcia
relaxed = Na luzie
exact = Dokładny
rectangle = Prostokąt
circle = Koło
for-a-child = Dla dziecka
few-large-pieces-on = Kilka dużych elementów na planszy
how-many = Ile
pieces = Elementy
each-piece-keeps-about =
    Każdy element ma około { $piece_pixels ->
        [one] { $piece_pixels } piksela
        [few] { $piece_pixels } pikseli
       *[many] { $piece_pixels } pikseli
    } szerokości.
rotate-pieces = Obracanie elementów
off-locks-every-piece = Bez tego wszystkie leżą prosto
on-board-pieces-lock = Na planszy elementy wskakują na miejsce
table = Stół
free-table = Sam stół
board = Plansza
figure-pieces = Elementy-figurki
cat-key-sailing-boat = Kot, klucz, żaglówka…
outline = Kształt
knobs = Wypustki
knobs-mixed = Różne
knobs-round = Krągłe
knobs-broad = Szerokie
knobs-pointed = Ostre
knobs-leaning = Skośne
tile-swap = Kafelki
how-near-piece-must = Z jak bliska elementy się łączą
reach = Zasięg
about-how-many-from = Mniej więcej ile, od 4 do 10{ "\u00A0" }000
usual-counts = Typowe liczby
pieces-would-only-about =
    Elementy miałyby tylko około { $pixels ->
        [one] { $pixels } piksela
        [few] { $pixels } pikseli
       *[many] { $pixels } pikseli
    } szerokości. Wybierz ich mniej albo większy obrazek.
about-percent-these-pieces = Około { $percent }% tych elementów wyglądałoby tak samo. Do jednolitych obszarów lepszy jest wykrój „Klasyczny”.
export-with-progress = Eksportuj z postępem
export-as-fresh-puzzle = Eksportuj bez postępu
download-picture = Pobierz obrazek
putting-the-picture-together = Składanie obrazka.
from-name = Od: { $name }
card = Bilecik

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = Tego elementu nie ma w tej układance.
that-tray-is-gone = Tej tacki już nie ma.
piece-cannot-lie-like = Element nie może tak leżeć.
pieces-do-not-turn = W tej układance elementów się nie obraca.
that-piece-is-locked = Ten element jest zablokowany. Najpierw go odblokuj.
puzzle-can-have-at =
    Układanka może mieć najwyżej { $max_trays ->
        [one] { $max_trays } tackę
        [few] { $max_trays } tacki
       *[many] { $max_trays } tacek
    }.
trays-name-needs-1 = Nazwa tacki musi mieć od 1 do { $max_tray_name } znaków w jednym wierszu.
sorting-needs-one-key = Sortowanie wymaga jednego klucza dla każdego elementu.
puzzle-already-finished = Układanka jest już ułożona.
puzzle-not-finished-yet = Układanka nie jest jeszcze ułożona.
step-no-longer-fits = Ten krok nie pasuje już do tego, co jest na stole.
another-player-built-on = Od tego ruchu zależy już ruch innej osoby, więc zostaje.
another-player-holding-piece = Ten element trzyma ktoś inny.
only-host-can-do = Może to zrobić tylko gospodarz.
table-waits-until-host = Stół czeka na powrót gospodarza.
was-too-many-moves = Za dużo ruchów naraz. Spróbuj ponownie.
another-tab-changed-puzzle-has = Tę układankę zmieniono w innej karcie. Zachowano obie wersje: teraz układasz kopię.
close-the-message = Zamknij wiadomość
arrows = Strzałki
select-next-piece-way = Zaznacz następny element w tę stronę
n-shift-n = N, Shift+N
next-or-previous-loose = Następny lub poprzedni luźny element
keep-piece-selection = Zostaw element w zaznaczeniu
pick-up-put-down = Podnieś, odłóż, połącz
move-the-held-piece = Przesuń trzymany element
shift-arrows = Shift+strzałki
move-strides-or-pan = Przesuń skokami lub przesuń widok
esc = Esc
put-back-or-select = Odłóż z powrotem lub odznacz
r-shift-r = R, Shift+R
turn-on-or-back = Obróć w prawo lub w lewo
detach-it = Odłącz
lock-or-unlock-it = Zablokuj lub odblokuj
fetch-more-colour = Zbierz więcej w tym kolorze
its-menu = Menu elementu
keys-1-to-9 = 1–9
put-selection-tray = Odłóż zaznaczone na tę tackę
ctrl-a = Ctrl+A
select-all-loose-pieces = Zaznacz wszystkie luźne
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Cofnij, ponów
zoom-out-or-fit = Przybliż, oddal, pokaż całość
zoom-to-the-selection = Przybliż zaznaczone
hold-w = Przytrzymaj W
see-the-whole-table = Zobacz cały stół
show-the-overview-map = Pokaż mapkę stołu
take-a-break = Zrób przerwę
show-the-picture = Pokaż obrazek
shift-p = Shift+P
move-or-resize-picture = Przesuń obrazek lub zmień rozmiar
show-edge-pieces-only = Pokaż tylko elementy brzegowe
show-the-trays = Pokaż tacki
show-mate-piece = Pokaż pasujący element
double-click = Dwuklik
turn-a-piece = Obróć element
right-click-shift-wheel = Prawy klik, Shift+kółko
turn-the-carried-piece = Obróć trzymany element
shift-drag = Shift+przeciągnij
detach-a-piece = Odłącz element
ctrl-click = Ctrl+klik
add-to-the-selection = Dodaj do zaznaczenia
drag-the-table = Przeciągnij stół
select-with-a-band = Zaznacz obszar
wheel-pinch = Kółko, dwa palce
zoom = Przybliż lub oddal
two-finger-swipe = Przesuń dwoma palcami
pan-on-a-trackpad = Przesuń widok na gładziku
space-drag = Spacja+przeciągnij
pan-as-middle-button = Przesuń widok, jak środkowym przyciskiem
drag = Przeciągnij
move-piece-join = Przesuń element i połącz go
tap = Stuknij
select-a-piece = Zaznacz element
double-tap = Stuknij dwa razy
turn-it = Obróć go
second-finger = Drugi palec
tap-turn-carried-piece = Stuknij, by obrócić trzymany element
long-press = Przytrzymaj
open-its-menu = Otwórz menu: odłącz, zablokuj, tacki
look-around = Rozejrzyj się
pinch = Rozsuń palce
zoom-table-or-picture = Przybliż stół lub obrazek
swipe = Przesuń palcem
scroll-the-tray = Przewiń tackę
jigsaw-table = Stół z puzzlami. Strzałki wybierają element, Enter go podnosi, a ? pokazuje listę klawiszy.
drag-pieces-out-tray = Wyciągaj elementy z tacki. Dwa pasujące połączą się, gdy je puścisz.
drag-piece-beside-one = Przeciągnij element obok tego, do którego pasuje, i puść.
double-tap-piece-turn = Stuknij element dwa razy, aby go obrócić.
double-click-piece-or = Kliknij element dwa razy lub naciśnij R, aby go obrócić.
pinch-to-zoom = Rozsuń palce, aby przybliżyć.
scroll-or-pinch-zoom = Przybliżaj kółkiem lub palcami; ? pokazuje klawisze.
new-tray = Nowa tacka
rename-tray = Zmień nazwę tacki
others-will-each-keep = Pozostali zachowają swoje kopie układanki, ale nie będą już mogli grać z tobą.
leave-the-table = Odejść od stołu?
stay = Zostań
leave = Odejdź
keys = Klawisze
gestures = Gesty
paused = Pauza
resume = Wznów
put-in-tray = Odłóż: { $tray }
unlock = Odblokuj
the-whole-picture = Cały obrazek
shrink-the-picture = Zmniejsz obrazek
enlarge-the-picture = Powiększ obrazek
close-the-picture = Zamknij obrazek
picture = Obrazek
play-again = Jeszcze raz
replay = Powtórka
without-help = Bez pomocy
a-new-best-time = Nowy rekord
best-with-help = Rekord, z pomocą
best-time-text-again = Najlepszy czas
stop-solving = Przerwij układanie
drag-pieces-here-set = Przeciągnij tu elementy, aby je odłożyć.
only-edge-pieces-show = Widać tylko elementy brzegowe, a na tej tacce ich nie ma.
open-name = Otwórz: { $name }
empty = Pusto
count-inside = { $count } szt.
count-shown-hidden-hidden = Widać { $count }, ukryto { $hidden }
choose-a-tray = Wybierz tackę
put-down = Odłożono
picked-up = Podniesiono. Strzałki przesuwają, R obraca, Enter odkłada.
select-a-piece-first = Najpierw zaznacz element.
added-to-the-selection = Dodano do zaznaczenia: razem { $count }.
taken-out-selection = Usunięto z zaznaczenia: razem { $count }.
inner-piece = Element środkowy
edge-piece = Element brzegowy
corner-piece = Element narożny
kind-locked = { $kind }, zablokowany
kind-loose = { $kind }, luźny
kind-in-a-tray = { $kind }, na tacce
kind-group-size = { $kind }, w grupie { $size } elementów
count-selected = Zaznaczono: { $count }
overview-map = Mapka stołu
total-pieces-time-help =
    { $total ->
        [one] { $total } element
        [few] { $total } elementy
       *[many] { $total } elementów
    } w { $time }, z pomocą
total-pieces-in-time =
    { $total ->
        [one] { $total } element
        [few] { $total } elementy
       *[many] { $total } elementów
    } w { $time }
puzzle-was-finished-before = Tę układankę ułożono, zanim gra zaczęła zapisywać ruchy.
save-video = Zapisz film
pause = Pauza
play = Graj
position = Pozycja
replay-arrow-keys-go = Powtórka. Strzałki przewijają w przód i w tył.
the-video-was-stopped = Nagrywanie przerwano. Nie wychodź z powtórki, dopóki się nie skończy.
nothing-to-undo = Nie ma czego cofnąć
picture-surprise = Obrazek to niespodzianka
only-host-can-do-the = Może to zrobić tylko gospodarz
nothing-to-redo = Nie ma czego ponowić
pieces-do-not-turn-in = W tej układance elementów się nie obraca
the-puzzle-is-finished = Układanka jest ułożona
select-a-piece-first-text = Najpierw zaznacz element
unlock-it-first = Najpierw go odblokuj
put-on-table-first = Najpierw połóż go na stole
these-pieces-all-have = Te elementy mają ten sam kształt
piece-loose-already = Ten element już leży luzem
fits-here = Tu pasuje. Enter go połączy.
in-its-place = Na swoim miejscu
detached-score = Odłączono. { $score }
ready-to-join = Można połączyć. Kliknij jeden z elementów lub naciśnij Enter.
undo = Cofnij
redo = Ponów
turn = Obróć
turn-the-other-way = Obróć w drugą stronę
detach = Odłącz
lock = Zablokuj
full-screen = Pełny ekran
hide-the-timer = Ukryj zegar
view = Widok
this-spot = To miejsce
into-trays-by-colour = Na tacki wg koloru
into-trays-by-edge = Na tacki wg brzegu
into-trays-by-shape = Na tacki wg kształtu
more-like-this = Więcej podobnych
open-wide = Rozwiń
zoom-in = Przybliż
zoom-out = Oddal
fit-all = Pokaż całość
move-picture-by-keys = Przesuń obrazek klawiszami
edge-pieces-only = Tylko brzegowe
trays = Tacki
piece = Element
sort = Sortuj
help = Pomoc
more = Więcej
tray-options = Opcje tacki
arrange-in-a-grid = Rozłóż w rzędach
arrange-by-colour = Rozłóż wg koloru
arrange-by-shape = Rozłóż wg kształtu
scatter-again = Rozsyp ponownie
clear-the-assembly-area = Zwolnij pole układania
find-stray-pieces = Znajdź zagubione
show-a-mate = Pokaż pasujący
place-one-piece = Ułóż jeden element
solve-the-border = Ułóż ramkę
solve-it-all = Ułóż wszystko
put-all-loose-pieces = Zbierz tu wszystkie luźne
empty-onto-the-table = Wysyp na stół
remove-tray = Usuń tackę
put-on-the-table = Połóż na stole
share-the-finish = Udostępnij wynik
in = Bliżej
out = Dalej
fit = Całość
edges = Brzegi
mate-marked-ring = Pasujący element oznaczono kółkiem.
placed = Ułożono
arrows-move-picture-shift = Strzałki przesuwają obrazek, Shift+strzałki zmieniają rozmiar, + i − przybliżają i oddalają. Enter kończy.
all-pieces-show = Widać wszystkie elementy
keys-back-on-table = Klawisze znów sterują stołem.
turned-clockwise = Obrócono w prawo
turned-anticlockwise = Obrócono w lewo
locked = Zablokowane
unlocked = Odblokowane
undone = Cofnięto
redone = Ponowiono
colours-could-not-read = Nie udało się odczytać kolorów: { $cause }.
border-complete-already = Ramka jest już ułożona.
solving-any-key-or = Trwa układanie. Przerwie je dowolny klawisz lub dotknięcie.
there-no-loose-pieces = Na stole nie ma luźnych elementów.
laid-out-on-table = Rozłożono na stole
they-order-already = Już leżą w tej kolejności.
no-loose-piece-lies = Na polu układania nie ma luźnych elementów.
no-piece-hidden-or = Żaden element nie jest zasłonięty ani nie leży daleko.
found-count-now-selected = Znaleziono i zaznaczono: { $count }.
found-trays-closed-trays = Znaleziono na zamkniętych tackach: { $in_trays }.
found-count-now-selected-and = Znaleziono i zaznaczono: { $count }. Na zamkniętych tackach: { $in_trays }.
joined-score = Połączono. { $score }
no-loose-piece-near = Żaden luźny element nie ma podobnego koloru.
there-no-loose-pieces-are = Nie ma luźnych elementów do sortowania.
trays-closed = Tacki zamknięte
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } element
        [few] { $count } elementy
       *[many] { $count } elementów
    }
count-put-in-tray =
    { $tray }: odłożono { $count ->
        [one] { $count } element
        [few] { $count } elementy
       *[many] { $count } elementów
    }
on-table-already = Już leży na stole.
the-tray-is-empty = Tacka jest pusta.
you-did-it = Udało się!
finished-in-time = Ułożone w { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Łatwy
normal = Normalny
hard = Trudny
grid-2-12-rows = siatka ma od 2 do 12 rzędów i kolumn, a nie { $rows } × { $columns }
every-star = Komplet gwiazdek. Wesołych Świąt!
level-level-normal-unlocked = Odblokowano poziom { $level } i tryb Normalny
last-scene-normal-unlocked = Ostatnia scena! Odblokowano tryb Normalny
hard-is-unlocked = Odblokowano tryb Trudny
new-best-fewest = Nowy rekord · { $fewest }
no-hints = Bez podpowiedzi
challenge-met = Wyzwanie zaliczone
challenge-not-met = Wyzwanie niezaliczone
streak-streak-longest-longest = Seria { $streak }, najdłuższa { $longest }
streak-streak = Seria { $streak }
flawless = Bezbłędnie!
well-done = Brawo!
solved-with-help = Ułożone z pomocą
complete = Gotowe
level-level-complete-difficulty = Poziom { $level } ukończony · { $difficulty }
download = Pobierz
i-solved-christmas-puzzle = Udało mi się ułożyć tę świąteczną układankę!
won-with-hints = Wygrana z podpowiedziami
best-time-moves-fewest =
    Rekord { $time } · { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, min. { $fewest }
begun-without-a-challenge = Rozpoczęto bez wyzwania
resume-progress = Wznów: { $progress }
complete-difficulty-to-unlock = Najpierw ukończ tryb { $difficulty }
win-it-for-stars =
    Do zdobycia: { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
count-tiles =
    { $count ->
        [one] { $count } kafelek
        [few] { $count } kafelki
       *[many] { $count } kafelków
    }
christmas-puzzle-from-piecebox = Świąteczna układanka z Piecebox
level-level-stars =
    Poziom { $level } · { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
difficulties = Tryby trudności
total-stars-all-stars = { $total_stars } z { $all_stars } gwiazdek
stars-streak-streak = { $stars } · seria { $streak }
locked-text = zablokowany
stars-under-way =
    { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }, w trakcie
new = nowy
level-level-title-challenge = Poziom { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Poziom { $level }, { $title }, { $state }
complete-previous-level-unlock = Najpierw ukończ poprzedni poziom
own-picture = Własny obrazek
play-photo-own = Zagraj z własnym zdjęciem
levels = Poziomy
stars-all-stars-stars = { $stars } z { $all_stars } gwiazdek
another-tab-ended = zakończono ją w innej karcie
its-picture-is-missing = brakuje jej obrazka
board-cannot-opened = Nie można otworzyć planszy: { $cause }.
laying-out-the-tiles = Rozkładanie kafelków
the-name-has-progress = „{ $name }”: { $progress }. Plansza i zapisana w grze kopia jej obrazka znikną na zawsze.
delete-this-board = Usunąć tę planszę?
resume-name-lines = Wznów: { $name }, { $lines }
delete-name = Usuń: { $name }
level-level-difficulty = Poziom { $level } · { $difficulty }
rows-columns-tiles = Kafelki { $rows } × { $columns }
peek = Podgląd
see-the-finished-picture = Zobacz gotowy obrazek
hint-left = Podpowiedź · { $left }
hint-left-left = Podpowiedź, zostało: { $left }
no-hints-left = Koniec podpowiedzi. W Ustawieniach możesz znieść ich limit.
put-one-tile-place = Wstaw jeden kafelek na miejsce
put-one-tile-place-in = Wstaw jeden kafelek na miejsce. Wygrana z podpowiedziami nie zalicza wyzwania.
press-picture-go-back = Naciśnij obrazek, aby wrócić.
now-choose-tile-should = Teraz wybierz kafelek, z którym ma się zamienić miejscami.
now-choose-another = Teraz wybierz drugi.
tap-two-tiles-swap = Stuknij dwa kafelki, aby je zamienić, lub przeciągnij jeden na drugi.
tap-two-tiles-swap-to = Stuknij dwa, by je zamienić.
click-two-tiles-swap = Kliknij dwa kafelki, aby je zamienić, lub przeciągnij jeden na drugi.
click-two-tiles-swap-to = Kliknij dwa, by je zamienić.
swap-two-tiles = Zamień dwa kafelki
swap-tile-another = Zamień kafelek z innym
pick-tile-or-swap = Wybierz kafelek lub zamień z nim
peek-at-the-picture = Podejrzyj obrazek
share-the-board = Udostępnij planszę
deselect-or-leave = Odznacz lub wyjdź
shuffle-again = Pomieszaj od nowa
your-board-is-kept = Plansza zostanie zachowana. Aby grać dalej, wybierz znów ten poziom i tryb.
your-board-is-kept-you = Plansza zostanie zachowana. Znajdziesz ją nad poziomami.
exit-level = Wyjść z poziomu?
exit = Wyjdź
board-given-up-which = Porzucisz tę planszę, co przerwie twoją serię. Gwiazdki zostaną.
board-given-up-picture = Porzucisz tę planszę, a obrazek zostanie pomieszany od nowa.
shuffle-again-text = Pomieszać od nowa?
shuffle = Pomieszaj
time-is-up = Czas minął
can-finish-board-without = Możesz dokończyć tę planszę bez wyzwania albo podjąć je znowu po pomieszaniu. Tak czy inaczej nie tracisz gwiazdek.
try-again = Jeszcze raz
row-row-column-column = rząd { $row }, kolumna { $column }
selected-cell = Wybrano: { $cell }.
nothing-selected = Nic nie wybrano.
tile-at-cell-place = Kafelek: { $cell }, na miejscu.
tile-at-cell-out = Kafelek: { $cell }, nie na miejscu.
picture-complete-in-moves =
    Obrazek ułożony w { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchach
       *[many] { $moves } ruchach
    }.
hint-text = Podpowiedź.
hint-hints-left-left = Podpowiedź, zostało: { $hints_left }.
swapped-from-with-to = Zamieniono: { $from } oraz { $to }. { $progress }.
moves-left = Zapas ruchów
of-limit = z { $limit }
moves = Ruchy
time-left = Zostało
time = Czas
of-count = z { $count }
in-place = Na miejscu
board-caught-up-save = Plansza jest już zgodna z zapisem.
board-was-won-or = Tę planszę ułożono lub usunięto w innej karcie.
shuffled = Pomieszano.
title-shuffled = { $title }, po pomieszaniu
can-mend-picture = Ułożysz ten obrazek?
the-tiles = Kafelki.
the-finished-picture = Gotowy obrazek.
tiles-arrow-keys-move = Kafelki. Strzałki przesuwają kursor, a Enter wybiera kafelek lub zamienia dwa.
so-plain-all-tiles = jest tak jednolity, że wszystkie kafelki wyglądają tak samo. Wybierz inny obrazek
tiles-would-only-about =
    Kafelki miałyby tu tylko około { $pixels ->
        [one] { $pixels } piksela
        [few] { $pixels } pikseli
       *[many] { $pixels } pikseli
    } wysokości. Zmniejsz liczbę rzędów lub przytnij obrazek.
tiles-would-only-about-be =
    Kafelki miałyby tu tylko około { $pixels ->
        [one] { $pixels } piksela
        [few] { $pixels } pikseli
       *[many] { $pixels } pikseli
    } szerokości. Zmniejsz liczbę kolumn lub przytnij obrazek.
the-name-cannot-be-shuffled = Nie można pomieszać obrazka „{ $name }”: { $cause }.
swap-them-into-place = Zamieniaj, aż się ułożą
picture-cut-into-rectangles = Obrazek jest pocięty na prostokąty i pomieszany. Zamieniaj po dwa, aż znów będzie cały.
rows = Wiersze
columns = Kolumny
the-name-least-to-most = { $name }, { $least }–{ $most }
have-board-on-name = Masz już planszę z obrazkiem „{ $name }”: { $progress }.
replace-your-board = Zastąpić planszę?
keep-both = Zachowaj obie
keep-it = Zachowaj ją
start-no-new-board = Nie zaczynaj nowej planszy
replace = Zastąp
placed-count-tiles-place = { $placed } z { $count } kafelków na miejscu
par-moves = cel { $moves }
fewest-moves = min. { $moves }
challenge-left-left = { $challenge }, jeszcze { $left }

moves-after-number =
    { $count ->
        [one] ruch
        [few] ruchy
       *[many] ruchów
    }
no-move-possible-level = Na tym poziomie nie da się wykonać żadnego ruchu.
level-needs-more-moves = Ten poziom wymaga więcej ruchów, niż pozwala limit. Włącz „Na luzie” w Ustawieniach.
no-move-is-left = Nie ma już ruchu. Cofnij lub zacznij od nowa.
position-cannot-won = Z tego układu nie da się wygrać. Cofnij lub zacznij od nowa.
too-few-moves-left = Zostało za mało ruchów, by wygrać. Cofnij lub zacznij od nowa.
take-back-a-move = Cofnij ruch
hint = Podpowiedź
look = Zajrzyj
look-behind = Zajrzyj w głąb
carry-item-gap = Przenieś przedmiot na wolne miejsce
tap-tap = Stuk, stuk
lift-item-then-choose = Podnieś przedmiot i wskaż miejsce
move-the-cursor = Przesuń kursor
lift-or-put-down = Podnieś lub odłóż
look-behind-row-at = Zajrzyj w głąb, rząd po rzędzie
put-back-or-pause = Odłóż z powrotem lub zrób pauzę
moves-will-taken-back =
    Cofniesz { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
restart-level = Zacząć poziom od nowa?
keep-playing = Graj dalej
return-to-the-editor = Wróć do edytora
edit-a-copy = Edytuj kopię
all-levels = Wszystkie poziomy
free-match = Trójka gratis!
streak-in-a-row = { $streak } z rzędu!
free-match-streak-row = Trójka gratis! { $streak } z rzędu
put-three-alike-on = Ustaw trzy jednakowe przedmioty na półce, a znikną. Przeciągnij przedmiot albo stuknij go, a potem wolne miejsce.
the-item-ribbon-cannot-moved = Przedmiotu ze wstążką nie można ruszyć. Przenieś do niego dwa pozostałe.
shelf-sign-takes-only = Półka z tabliczką przyjmuje tylko pokazany przedmiot. Zdjąć z niej można wszystko.
lock-counts-down-every = Kłódka odlicza każdą trójkę, z dowolnej półki, i otwiera się przy zerze.
grey-items-wait-behind = Szare przedmioty czekają z tyłu. Opróżnij cały przedni rząd półki, a wysuną się do przodu.
single-slot-never-makes = Na pojedynczym miejscu nie ułożysz trójki. Możesz tam odstawić przedmiot.
cars-go-round-round = Wagoniki jeżdżą w kółko. Trzymaj przedmiot i poczekaj na właściwy.
moving-shelf-works-like = Ruchoma półka działa jak każda inna. Czekanie na nią nie kosztuje ruchów.
bonus-shelves-drop-from = Dodatkowe półki spadają z góry. Ta z iskierkami znika wraz z ostatnią trójką.
shelf-sparkles-vanishes-last = Półka z iskierkami znika wraz z ostatnią trójką, a te nad nią opadają.
fewer-moves-earn-more = Im mniej ruchów, tym więcej gwiazdek. „Cofnij” oddaje ruch, ile razy chcesz.
dashes-on-shelf-count = Kreski na półce to jej ukryte rzędy. „Zajrzyj” pokazuje je po kolei.
looking-behind = Zaglądasz w głąb: { $depth } z { $deepest }. Stuknij półkę, aby wrócić.
moves-moves-limit-three = Ruchy: { $moves } z { $limit }. Trzy gwiazdki do { $three }, dwie do { $two }, jedna do { $one }.
moves-moves-three-stars = Ruchy: { $moves }. Trzy gwiazdki do { $three }, dwie do { $two }, jedna do { $one }.
game-shelf-sort-cannot = Nie można otworzyć tej gry w „Ład na półkach”: { $cause }.
game-was-played-on = Tę grę kontynuowano gdzie indziej, więc toczy się od tamtego miejsca.
game-was-ended-another = Tę grę zakończono w innej karcie.
restarted = Zaczęto od nowa.
content-shelf-shelf-slot = { $content }, półka { $shelf }, miejsce { $slot }
in-front-of-item = z tyłu: { $item }
takes-only-item = przyjmuje tylko: { $item }
locked-matches-open-more =
    do otwarcia jeszcze { $matches_to_open ->
        [one] { $matches_to_open } trójka
        [few] { $matches_to_open } trójki
       *[many] { $matches_to_open } trójek
    }
the-item-to-shelf-shelf = { $item }: na półkę { $shelf }.
the-item-matched = Trójka: { $item }.
new-row-on-shelf = Nowy rząd na półce { $shelf }.
shelf-shelf-unlocked = Półka { $shelf } odblokowana.
shelf-shelf-is-gone = Półka { $shelf } zniknęła.
move-moves = Ruch { $moves }.
hint-move-slot-shelf = Podpowiedź: { $slot }. Przenieś na półkę { $shelf }.
that-shelf-is-locked = Ta półka jest zablokowana. Brakujące trójki: { $matches }.
that-slot-is-taken = To miejsce jest zajęte.
the-item-tied-down = Ten przedmiot jest przywiązany. Przenieś do niego dwa takie same.
shelf-takes-only-item = Ta półka przyjmuje tylko przedmiot z tabliczki.
that-slot-is-empty = To miejsce jest puste.
no-win-was-found-in = Nie udało się na czas znaleźć wygranej, więc ten ruch to tylko strzał.
best-win-found-takes =
    Do najlepszej znalezionej wygranej trzeba jeszcze { $moves ->
        [one] { $moves } ruchu
        [few] { $moves } ruchów
       *[many] { $moves } ruchów
    }, a to ponad limit. Cofnięcie może pomóc.
one-these-shelves-out = Jednej z tych półek teraz nie widać. Zaraz nadjedzie.
back-at-the-front = Znów przedni rząd.
holding-slot = Trzymasz: { $slot }.
put-back = Odłożono.
undone-moves-made =
    Cofnięto. Wykonano { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
shelves-arrow-keys-move = Półki. Strzałki przesuwają kursor, a spacja podnosi i odkłada.
nothing-to-sort = Nie ma co układać
level-no-items = Na tym poziomie nie ma przedmiotów.
this-level-clears-itself = Ten poziom rozwiązuje się sam.
out-of-moves = Koniec ruchów
items-left =
    { $items ->
        [one] Został { $items } przedmiot
        [few] Zostały { $items } przedmioty
       *[many] Zostało { $items } przedmiotów
    }. „Graj dalej” znosi limit.
out-of-time = Koniec czasu
items-left-play =
    { $items ->
        [one] Został { $items } przedmiot
        [few] Zostały { $items } przedmioty
       *[many] Zostało { $items } przedmiotów
    }. „Graj dalej” zatrzymuje zegar.
first-without-hints = Pierwszy raz bez podpowiedzi
new-best = Nowy rekord
best-moves-text = rekord { $moves }
made = twój wynik
cleared-with-hints = Ukończono z podpowiedziami
cleared = Ukończono
cleared-text = Gotowe!
well-sorted = Ale porządek!
perfect = Idealnie!
for-three-stars = na trzy gwiazdki
retry = Jeszcze raz
next-world = Następny świat
next-level = Następny poziom
another-level = Inny poziom
solution = Rozwiązanie
best-solution = Rozwiązanie
play-on-no-limit = Graj dalej, bez limitu
play-on = Graj dalej
play-on-untimed = Graj dalej, bez zegara
earlier = Wstecz
earlier-move = Poprzedni ruch
later-move = Następny ruch
later-step = Dalej
my-slip = Mój błąd
made-red-move-here = Na czerwono widać twój ruch. „Odtwórz” pokaże, jak zachować trzy gwiazdki.
game-lost-third-star = Trzecia gwiazdka przepadła w ruchu { $after }.
game-earned-all-three = Twoja gra zasłużyła na trzy gwiazdki.
looking-best-solution = Szukanie najlepszego rozwiązania…
looking-through-your-game = Przeglądanie twojej gry…
no-single-move-game = Nie udało się wskazać jednego ruchu, który na pewno kosztował gwiazdkę.
this-level-has-changed = Ten poziom się zmienił. Wcześniejszą grę znajdziesz w zakładce „Moje poziomy”.

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = progi maleją z { $from } do { $to }
list-them-from-fewest = Podaj je od najmniejszej liczby ruchów (trzy gwiazdki) do największej
id-text-already-used = identyfikatora { $text } używa już { $other }
give-each-shelf-id = Nadaj każdej półce własny identyfikator
shelf-cannot-have-slots =
    półka nie może mieć { $slots ->
        [one] { $slots } miejsca
        [few] { $slots } miejsc
       *[many] { $slots } miejsc
    }
use-3-or-1 = Wpisz 3 lub 1
shelf-cannot-have-rows =
    półka nie może mieć { $rows ->
        [one] { $rows } rzędu
        [few] { $rows } rzędów
       *[many] { $rows } rzędów
    }
use-1-limit-max = Wpisz od 1 do najwyżej { $max_rows }
use-number-from-least = Wpisz liczbę od { $least } do { $largest_number }
value-out-range = wartość { $value } jest poza zakresem
use-slot-0-only = Użyj jedynego miejsca, czyli 0
use-slot-0-1 = Użyj miejsca 0, 1 lub 2
slot-slot-out-range = miejsce { $slot } jest poza zakresem
use-row-from-0 = Użyj rzędu od 0 do { $last } lub zwiększ max_rows_per_slot
use-row-from-0-a = Użyj rzędu od 0 do { $last }
row-row-out-range = rząd { $row } jest poza zakresem
row-row-slot-slot = w rzędzie { $row } miejsce { $slot } zajmuje już initial_items[{ $first }]
move-one-them-free = Przenieś jeden z nich na wolne miejsce
count-item-count-which = liczba sztuk przedmiotu { $item } to { $count }, a to nie dzieli się przez 3
write-meant-if-what = Wpisz "{ $meant }", jeśli o to chodziło
add-lacking-or-remove = Dodaj { $lacking } lub usuń { $spare }
there-no-items-so = nie ma przedmiotów, więc poziom jest wygrany przed pierwszym ruchem
put-three-item-on = Ustaw na półkach trzy sztuki jednego przedmiotu
lock-can-never-open =
    ta kłódka nigdy się nie otworzy: wymaga { $needed ->
        [one] { $needed } trójki
        [few] { $needed } trójek
       *[many] { $needed } trójek
    }, a z dostępnych przedmiotów da się ułożyć { $triples }
lower-number-or-move = Zmniejsz tę liczbę lub wyjmij przedmioty zza kłódek
drawn-art-use-one = Gotowe rysunki są dla nazw: { $names }
drawn-art-use-item = Aby mieć gotowy rysunek, użyj przedmiotu z listy w schemacie
world-name-unknown-so = świat { $name } jest nieznany, więc użyto rysunków zastępczych
image-name-unknown-so = obraz { $name } jest nieznany, więc użyto rysunku zastępczego
the-item-name-unknown-so = przedmiot { $name } jest nieznany, więc użyto rysunku zastępczego
shelf-can-overlap-other = ta półka i { $other } mogą na siebie nachodzić
move-them-or-their = Rozsuń je lub ich trasy
found-wrong-type-value = { $found } to w tym miejscu zły typ wartości
required-field-missing = brakuje tego wymaganego pola
required-field-empty-so = to wymagane pole jest puste, więc brakuje jego wartości
write-wanted = Oczekiwana wartość: { $wanted }
rename-text-to-name = Zmień nazwę { $text } na "{ $name }"
add-name-with-wanted = Dodaj pole "{ $name }". Oczekiwana wartość: { $wanted }
field-name-unknown-ignored = pole { $name } jest nieznane i zostaje pominięte
rename-meant-if-what = Zmień nazwę na "{ $meant }", jeśli o to chodziło
the-text-text = tekst { $text }
a-list = lista
an-object = obiekt
true-or-false-without = true lub false, bez cudzysłowu
the-name-double-quotes = nazwa w podwójnym cudzysłowie
a-list-in = lista w [ ]
an-object-in = obiekt w { "{" } { "}" }
whole-number-without-quotes = liczba całkowita, bez cudzysłowu
whole-number-from-0 = liczba całkowita od 0 do 4 miliardów, bez cudzysłowu
a-number-without-quotes = liczba, bez cudzysłowu
found-not-one-choices = { $found } nie należy do dozwolonych wartości
first-or-second = { $first } lub { $second }
likewise-count-more-places =
    To samo jeszcze w { $count ->
        [one] { $count } miejscu
        [few] { $count } miejscach
       *[many] { $count } miejscach
    }: { $places }; …
likewise-count-more-places-in =
    To samo jeszcze w { $count ->
        [one] { $count } miejscu
        [few] { $count } miejscach
       *[many] { $count } miejscach
    }: { $places }.
file-larger-than-limit = plik przekracza limit 2 MB
make-the-level-smaller = Zmniejsz poziom
level-count-shelves-limit =
    poziom ma { $count ->
        [one] { $count } półkę
        [few] { $count } półki
       *[many] { $count } półek
    }, a limit to { $limit }
level-count-items-limit =
    poziom ma { $count ->
        [one] { $count } przedmiot
        [few] { $count } przedmioty
       *[many] { $count } przedmiotów
    }, a limit to { $limit }
remove-at-least-count = Usuń co najmniej { $count }
start-length-characters-limit =
    { $start } ma { $length ->
        [one] { $length } znak
        [few] { $length } znaki
       *[many] { $length } znaków
    }, a limit to { $max_text }
shorten-it = Skróć ten tekst
not-a-level = to nie jest poziom
there-are-count-thresholds = liczba progów to { $count }
list-moves-three-two = Podaj liczbę ruchów na trzy, dwie i jedną gwiazdkę, a potem, jeśli chcesz, limit ruchów
sign-shows-item-which = tabliczka pokazuje przedmiot { $item }, którego nie ma na tym poziomie
the-name-item-level-or = Podaj przedmiot z tego poziomu, inaczej na tej półce nic nie da się postawić
two-different-items-tied = w jednym rzędzie przywiązano dwa różne przedmioty
tied-item-single-slot = przedmiot przywiązany na pojedynczym miejscu nigdy nie trafi do trójki
sign-keeps-tied-items = tabliczka nie pozwala dostawić reszty trójki do tego przywiązanego przedmiotu
the-item-tied-more-rows = ten przedmiot przywiązano w większej liczbie rzędów, niż ma trójek
untie-it = Odwiąż go
the-file-is-empty-text = plik jest pusty
choose-levels-json-file = Wybierz plik JSON z poziomem
close-every-bracket-quote = Zamknij wszystkie nawiasy i cudzysłowy lub pobierz cały plik ponownie
file-cut-short-the = plik jest ucięty
use-straight-double-quotes = Użyj prostego podwójnego cudzysłowu (")
close-quote-on-line = Zamknij cudzysłów w tym wierszu
put-fields-name-double = Ujmij nazwę pola w podwójny cudzysłów
add-comma-or-bracket = Dodaj brakujący wcześniej przecinek lub nawias
keep-one-level-file = Zostaw w pliku jeden poziom i nic po nim
write-text-double-quotes = Tekst pisz w podwójnym cudzysłowie, liczby jak 1.5, a true i false małymi literami
not-valid-json-reason = to nie jest poprawny JSON ({ $reason })
field-name-given-twice = pole { $name } podano dwa razy i liczy się ostatnie
remove-one-of-them = Usuń jedno z nich
line-line-column-column = wiersz { $line }, kolumna { $column }

shelf-shelf = Półka { $shelf }. { $slot }.
shelves-arrow-keys-choose = Półki. Strzałki wybierają miejsce, spacja je wypełnia, a Shift ze strzałkami przesuwa półkę.
shelf-shelf-at-x = Półka { $shelf }, pozycja { $x }, { $y }.
level-can-hold-at =
    Poziom mieści najwyżej { $max_shelves ->
        [one] { $max_shelves } półkę
        [few] { $max_shelves } półki
       *[many] { $max_shelves } półek
    } i { $max_items ->
        [one] { $max_items } przedmiot
        [few] { $max_items } przedmioty
       *[many] { $max_items } przedmiotów
    }.
level-was-changed-another = Ten poziom zmieniono w innej karcie. „Cofnij” przywróci twoją wersję.
level-was-changed-another-this = Ten poziom zmieniono w innej karcie, więc twoją wersję zachowano jako kopię.
exported-errors-so-file =
    Wyeksportowano z { $errors ->
        [one] { $errors } błędem
        [few] { $errors } błędami
       *[many] { $errors } błędami
    }, więc w ten plik nie da się jeszcze grać: { $cause }.
exported-but-level-no = Wyeksportowano, ale poziom nie ma jeszcze przedmiotów.
exported-but-stars-not = Wyeksportowano, ale gwiazdki nie są ustawione dla tego układu. Ustawi je „Rozwiąż”.
nearer-row = Bliższy rząd
deeper-row = Dalszy rząd
front-row = Przedni rząd
row-row = Rząd { $row }
choose-item-below-first = Najpierw wybierz przedmiot poniżej
ribbon-ties-item-down = Wstążka: przywiązuje przedmiot
sign-shelf-takes-only = Tabliczka: półka przyjmuje tylko ten przedmiot
palette = Paleta
the-item-to-place = Przedmiot do wstawienia
eraser = Gumka
level-settings = Ustawienia poziomu
name = Nazwa
number = Numer
world = Świat
moves-for-three-stars = Ruchy na 3 gwiazdki
moves-for-two-stars = Ruchy na 2 gwiazdki
moves-for-one-star = Ruchy na 1 gwiazdkę
seconds-in-timed-play = Sekundy w grze na czas
items = Przedmioty
shelf = Półka
level = Poziom
problems = Problemy
panel = Panel
no-problems = Brak problemów. „Rozwiąż” sprawdzi, czy da się wygrać.
shelf-shelf-text = Półka { $shelf }
problems-like-those-above =
    Jeszcze { $problems ->
        [one] { $problems } podobny problem
        [few] { $problems } podobne problemy
       *[many] { $problems } podobnych problemów
    }
mend-some-see-next = Napraw kilka, aby zobaczyć kolejne
shelf-number = półka { $number }
stars-not-set-layout = gwiazdki nie są ustawione dla tego układu
three-stars-ask-moves =
    próg trzech gwiazdek to { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, a wygrana wymaga co najmniej { $least }
solve-sets-the-stars = Gwiazdki ustawi „Rozwiąż”
choose-an-item-first = Najpierw wybierz przedmiot.
empty-text = puste
slot-slot = Miejsce { $slot }: { $name }
tied-down = ze wstążką
takes-only-name = przyjmuje tylko: { $name }
add-shelf-set-up = Dodaj półkę, aby ją tu ustawić.
id-in-the-file = ID w pliku
remove-items =
    Usunąć { $items ->
        [one] { $items } przedmiot
        [few] { $items } przedmioty
       *[many] { $items } przedmiotów
    }?
smaller-shelf-no-room = Na mniejszej półce nie zmieści się: { $name }.
and-others-more = i jeszcze { $others }
three-slots = Trzy miejsca
single-slot = Jedno miejsce
slots = Miejsca
bamboo = Bambus
steel = Stal
timber = Drewno
painted = Farba
stone = Kamień
style = Styl
shelf-rows = Rzędy
shelf-locked = Zamknięta
opens-after-some-matches = Otwiera się po kilku trójkach
matches-to-open = Trójki do otwarcia
items-fade-in = Widać przedmioty
lock-fades-out = Kłódka znika
opening = Otwieranie
stands-still = Stoi
patrol = Wahadło
train = Pociąg
movement = Ruch
left = W lewo
right = W prawo
up = W górę
down = W dół
direction = Kierunek
speed = Prędkość
distance = Odległość
falls-in = Spada z góry
drops-into-place-at = Na początku opada na miejsce
falls-from-y = Spada z Y
vanishes = Znika
with-its-last-match = Z ostatnią trójką; stos opada
fall-speed = Tempo spadania
add-shelf = Dodaj półkę
duplicate-shelf = Powiel półkę
remove-shelf = Usuń półkę
shelf-number-is-chosen = Wybrano półkę { $number }.
shelf-shelf-removed = Usunięto półkę { $shelf }.
shelf-shelf-removed-items =
    Usunięto półkę { $shelf } z { $items ->
        [one] { $items } przedmiotem
        [few] { $items } przedmiotami
       *[many] { $items } przedmiotami
    }. „Cofnij” ją przywróci.
stopped-stars-unchanged = Przerwano. Gwiazdki bez zmian.
stars-are-set = Gwiazdki ustawione.
three-stars-stay-at =
    Trzy gwiazdki nadal za { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
optimal-moves =
    Optymalnie: { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
best-known =
    Najlepszy znany wynik: { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
stopped-at-moves =
    Przerwano z wynikiem { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
level-cannot-won = Tego poziomu nie da się wygrać.
no-win-was-found = Nie znaleziono wygranej.
stopped = Przerwano.
best-known-moves =
    Najlepszy znany wynik: { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }, a potrzeba co najmniej { $least }.
free-some-slots = Zwolnij kilka miejsc.
try-more-free-slots = Zostaw więcej wolnych miejsc.
stopped-before-any-win = Przerwano przed znalezieniem wygranej.
solving-moves-so-far =
    Rozwiązywanie… Na razie { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
solving = Rozwiązywanie…
choose-item-then-slots = Wybierz przedmiot, a potem miejsca, na których ma stanąć.
choose-item-then-slots-an = Wybierz przedmiot i miejsca.
faults-see-problems = { $faults }. Zobacz „Problemy”.
items-no-problems =
    { $items ->
        [one] { $items } przedmiot
        [few] { $items } przedmioty
       *[many] { $items } przedmiotów
    }, brak problemów.
status-text = Stan: { $text }
click = Kliknij
choose-shelf-or-fill = Wybierz półkę lub wypełnij miejsce
move-shelf-or-view = Przesuń półkę lub widok
choose-a-slot = Wybierz miejsce
fill-or-empty-slot = Wypełnij lub opróżnij miejsce
move-the-shelf = Przesuń półkę
and = { "[" } i ]
nearer-or-deeper-row = Bliższy lub dalszy rząd
and-text = + i −
add-a-shelf = Dodaj półkę
duplicate-the-shelf = Powiel półkę
remove-the-shelf = Usuń półkę
solve = Rozwiąż
test = Testuj
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Wróć
kept-in-my-levels = W „Moich poziomach”
level-editor = Edytor poziomów
controls = Sterowanie
undone-text = Cofnięto.
redone-text = Ponowiono.
set-stars-from-shortest = Ustaw gwiazdki według najkrótszej wygranej
place-some-items-first = Najpierw wstaw kilka przedmiotów
mend-the-errors-first = Najpierw popraw błędy

action-on-level = { $action }: { $name }
resort = Kurort
supermarket = Supermarket
farm = Farma
toy-shop = Zabawki
tower = Wieża
the-name-cannot-be-played =
    W poziom „{ $name }” nie da się grać. Ma { $errors ->
        [one] { $errors } błąd
        [few] { $errors } błędy
       *[many] { $errors } błędów
    }:
open-in-editor = Otwórz w edytorze
world-levels = Poziomy: { $world }
nothing-here-yet = Na razie pusto. Trafią tu poziomy, które zbudujesz, oraz niedokończone gry na poziomach losowych i z plików.
my-levels = Moje poziomy
new-random-level = Losowy poziom
editor = Edytor
build-a-new-level = Zbuduj nowy poziom
open-a-level-file = Otwórz plik poziomu
daily-level-cleared = Poziom dnia, ukończony
the-name-will-gone-good-be = Poziom „{ $name }” zniknie na zawsze.
delete-level = Usunąć poziom?
level-deleted = Usunięto poziom.
mend-its-errors-first = Najpierw popraw jego błędy
edit = Edytuj
best-moves-with-hints = Rekord { $moves } z podpowiedziami
best-moves = Rekord { $moves }
level-number = Poziom { $number }
title-locked = { $title }, zablokowany
under-way-text = w trakcie
clear-level-number-first = Najpierw ukończ poziom { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }, rekord: { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
with-hints = z podpowiedziami
stars-with-hints =
    { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    } z podpowiedziami
source-items-left =
    { $source } · jeszcze { $items ->
        [one] { $items } przedmiot
        [few] { $items } przedmioty
       *[many] { $items } przedmiotów
    }
title-moves-will-gone =
    Gra „{ $title }” zniknie na zawsze, a z nią { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }.
discard = Porzuć
discard-game = Porzucić grę?
game-discarded = Porzucono grę.
resume-title-detail = Wznów: { $title }, { $detail }
detail-moves-made =
    { $detail } · wykonano { $moves ->
        [one] { $moves } ruch
        [few] { $moves } ruchy
       *[many] { $moves } ruchów
    }
discard-title-detail = Porzuć: { $title }, { $detail }
editing-name = Edycja: { $name }
shelf-sort-title =
    Ład na półkach: { $title }, jeszcze { $items ->
        [one] { $items } przedmiot
        [few] { $items } przedmioty
       *[many] { $items } przedmiotów
    }
levels-levels =
    { $levels ->
        [one] { $levels } poziom
        [few] { $levels } poziomy
       *[many] { $levels } poziomów
    }
cleared-of-levels-stars =
    { $cleared } z { $levels } · { $stars ->
        [one] { $stars } gwiazdka
        [few] { $stars } gwiazdki
       *[many] { $stars } gwiazdek
    }
warning-cause = Ostrzeżenie: { $cause }.
warning-cause-editor-lists = Ostrzeżenie: { $cause }. Edytor pokazuje jeszcze { $more }.
test-play = Gra próbna
made-for-you = Specjalnie dla ciebie
from-a-file = Z pliku
earlier-game = Wcześniejsza gra
gentle = Lekki
medium = Średni
expert = Ekspert
difficulty = Trudność
no-level-could-made = Nie udało się stworzyć poziomu.
stocking-the-shelves = Zapełnianie półek

figure-cat = Kot
figure-key = Klucz
figure-sailing-boat = Żaglówka
figure-star = Gwiazda
figure-heart = Serce
figure-fish = Ryba
figure-butterfly = Motyl
figure-rabbit = Królik
figure-duck = Kaczka
figure-elephant = Słoń
figure-fir-tree = Choinka
figure-house = Dom
figure-crescent-moon = Półksiężyc
figure-umbrella = Parasol
figure-apple = Jabłko
figure-mushroom = Grzyb
figure-crown = Korona
figure-anchor = Kotwica
figure-bell = Dzwonek
figure-aeroplane = Samolot
figure-car = Samochód
figure-rocket = Rakieta
figure-teapot = Imbryk
figure-bone = Kość
figure-guitar = Gitara
figure-musical-note = Nuta
figure-hand = Dłoń
figure-turtle = Żółw
figure-snail = Ślimak
figure-giraffe = Żyrafa
figure-whale = Wieloryb
figure-dinosaur = Dinozaur
figure-hammer = Młotek
figure-tulip = Tulipan
figure-lightning = Błyskawica
figure-bat = Nietoperz

file-fault = „{ $name }”: { $fault }
quoted = „{ $name }”
unreadable-saves =
    { $count ->
        [one] Jeden zapis jest uszkodzony lub pochodzi z nowszej wersji. Pozostaje bez zmian.
        [few] { $count } zapisy są uszkodzone lub pochodzą z nowszej wersji. Pozostają bez zmian.
       *[many] { $count } zapisów jest uszkodzonych lub pochodzi z nowszej wersji. Pozostają bez zmian.
    }
file-could-not-read = Nie udało się odczytać pliku: { $cause }.
why-nothing-was-changed = { $why } Niczego nie zmieniono.
file-damaged-or-too = Plik jest uszkodzony lub za duży: podany w nim rozmiar rekordu to { $largest_record }. Niczego nie zmieniono.
one-record = jednego rekordu
backup-file-name = Kopia zapasowa Piecebox
backup-could-not-made = Nie udało się utworzyć kopii zapasowej: { $cause }.
backing-up = Tworzenie kopii zapasowej
stop = Przerwij
the-backup-was-stopped = Przerwano tworzenie kopii zapasowej.
look-file-name-among = Poszukaj „{ $file_name }” wśród pobranych plików.
backup-lacks-count-jigsaws =
    W kopii zapasowej brakuje { $count ->
        [one] { $count } układanki, której
        [few] { $count } układanek, których
       *[many] { $count } układanek, których
    } nie udało się w całości odczytać z pamięci.
backup-lacks-count-games =
    W kopii zapasowej brakuje { $count ->
        [one] { $count } gry, której
        [few] { $count } gier, których
       *[many] { $count } gier, których
    } nie udało się w całości odczytać z pamięci.
piecebox-stopped-while-opening = Piecebox przestał działać przy otwieraniu ostatniej gry. Jej zapis jest nienaruszony.
not-now = Nie teraz
restore = Przywróć
back-up = Zrób kopię
browser-may-erase-saves = Ta przeglądarka może usunąć twoje zapisy, gdy zabraknie jej miejsca.
safari-may-erase-saves = Safari może usunąć twoje zapisy po siedmiu dniach bez odwiedzin.
played-in-safari = Masz postępy w Safari? Zrób tam kopię i przywróć ją tutaj.
the-name-could-not-made = Nie udało się utworzyć „{ $name }”: { $cause }.
another-file-was-opened = otwarto inny plik
both-pictures-gallery = Oba obrazki są w galerii.
all-count-pictures-gallery =
    W galerii { $count ->
        [one] jest już { $count } nowy obrazek
        [few] są już { $count } nowe obrazki
       *[many] jest już { $count } nowych obrazków
    }.
opening-the-photo = Otwieranie zdjęcia
opening-photos-more-go = Otwieranie zdjęć, jeszcze { $more }
cancel = Anuluj
you-stopped-it = przerwano na twoje życzenie
restoring-the-backup = Przywracanie kopii zapasowej
opening-name = Otwieranie: { $name }
the-file-is-empty = Plik jest pusty. Pobierz go lub skopiuj ponownie.
file-not-picture-nor = Ten plik nie jest obrazkiem, układanką, poziomem ani kopią zapasową.
a-picture = obrazka
a-level = poziomu
a-gift = prezentu
file-too-large = Plik jest za duży: { $limit }.
why-ask-gift-again = { $why } Poproś o ponowne wysłanie prezentu.
not-saving = Gra się nie zapisuje: { $cause }. Graj dalej, a postępy zachowaj, eksportując je.
dismiss = Zamknij
new-version-ready = Nowa wersja jest gotowa. Twoje zapisy zostaną.
later = Później
update = Aktualizuj
and-more-more = …i jeszcze { $more }.
export = Eksportuj
saved-list-settings-cannot = Nie można odczytać zapisanych ustawień. { $why } Zapis odłożono na bok.
percent-done = Gotowe w { $percent }%. Nie zamykaj tej strony.
another-tab-changed-level = Ten poziom zmieniono w innej karcie. Obie wersje są w zakładce „Moje poziomy”.
another-tab-changed-game = Tę grę zmieniono w innej karcie. Zachowano obie wersje.
another-tab-changed-puzzle = Tę układankę zmieniono w innej karcie. Zachowano obie wersje: twoja to „{ $name }”.
backup-could-not-saved = Nie udało się tu zapisać kopii zapasowej: { $cause }. Możesz z niej grać do zamknięcia tej strony, więc zachowaj plik. { $faults }
backup-restored-beside-what = Przywrócono kopię zapasową obok tego, co już tu było.
not-all-backup-could = Nie wszystko z kopii zapasowej dało się użyć. { $faults }
restore-did-not-finish = Przywracanie nie dobiegło końca: { $cause }. Otwórz kopię zapasową ponownie, aby dodać resztę; nic się nie powtórzy.
left-out-because-picture = Pominięto z braku obrazka lub innej części: { $names }.
left-out-because-picture-the = Pominięto z braku obrazka lub innej części: { $names } i jeszcze { $more }.
christmas-tiles = Świąteczne kafelki
shelf-sort = Ład na półkach
jigsaw = Puzzle
own-photo-or-one = Twoje zdjęcie lub nasz obrazek, do 10{ "\u00A0" }000 elementów.
swap-tiles-mend-twenty = Zamieniaj kafelki i ułóż dwadzieścia zimowych scen.
line-up-three-alike = Ustawiaj po trzy jednakowe i opróżnij półki.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what =
    { $bytes ->
        [one] { $bytes } bajt
        [few] { $bytes } bajty
       *[many] { $bytes } bajtów
    }, a limit dla { $what } to { $limit } ({ $most ->
        [one] { $most } bajt
        [few] { $most } bajty
       *[many] { $most } bajtów
    })
size-limit-what-limit = { $size }, a limit dla { $what } to { $limit }
it-was-interrupted = operację przerwano

item-aeroplane = Samolot
item-bananayogurt = Jogurt bananowy
item-bat = Nietoperz
item-beachbag = Torba plażowa
item-beachball_mixed = Tęczowa piłka plażowa
item-beachball_redblue = Czerwono-niebieska piłka plażowa
item-beachball_yellowblue = Żółto-niebieska piłka plażowa
item-blocks = Klocki z literami
item-bluesunglasses = Niebieskie okulary słoneczne
item-bluethermos = Niebieski termos
item-broom = Miotła
item-camera = Aparat
item-candle = Świeca
item-cannedcorn = Kukurydza w puszce
item-cannedtomato = Pomidory w puszce
item-car = Samochód
item-carrot = Marchewka
item-carrotjuice = Sok marchewkowy
item-cat = Kot
item-cauldron = Kociołek
item-chips = Chipsy
item-chocolatebar = Tabliczka czekolady
item-cider = Cydr
item-coconut = Kokos
item-coconutyogurt = Jogurt kokosowy
item-coffeebeans = Kawa ziarnista
item-crayons = Kredki
item-crystalball = Kryształowa kula
item-dice = Kostki do gry
item-dinosaur = Dinozaur
item-doll = Lalka
item-drum = Bębenek
item-eggs = Jajka
item-elephant = Słoń
item-energydrink = Napój energetyczny
item-flipflops = Japonki
item-flipflopsgreen = Zielone japonki
item-football = Piłka nożna
item-frog = Żaba
item-gamepad = Pad do gier
item-garlicsauce = Sos czosnkowy
item-giraffe = Żyrafa
item-globe = Globus
item-goblet = Kielich
item-grapesoda = Oranżada winogronowa
item-greenapplejuice = Sok z zielonych jabłek
item-greencoconut = Zielony kokos
item-greenthermosstraw = Zielony termos ze słomką
item-greentomato = Zielony pomidor
item-greenwaterbottle = Zielony bidon
item-guitar = Gitara
item-harp = Harfa
item-helicopter = Helikopter
item-hibiscusflower = Kwiat hibiskusa
item-honey = Miód
item-hotsauce = Ostry sos
item-hourglass = Klepsydra
item-icecreamcone = Lody w rożku
item-icecreamconechocolate = Lody czekoladowe w rożku
item-icecreamparfait = Deser lodowy
item-jackinthebox = Pajacyk w pudełku
item-jigsawpiece = Element puzzli
item-ketchup = Keczup
item-key = Klucz
item-kite = Latawiec
item-lantern = Latarenka
item-lemonade = Lemoniada
item-lemonadepitcher = Dzbanek lemoniady
item-lemonjuice = Sok cytrynowy
item-lifepreserver = Koło ratunkowe
item-magnifier = Lupa
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Majonez
item-messageinabottle = List w butelce
item-milk = Mleko
item-milkbottle = Butelka mleka
item-moon = Półksiężyc
item-mustard = Musztarda
item-nutbar = Baton orzechowy
item-olivejar = Słoik oliwek
item-orangedrink = Napój pomarańczowy
item-orangejuice = Sok pomarańczowy
item-orangewaterbottle = Pomarańczowy bidon
item-owl = Sowa
item-oysterblue = Niebieska ostryga
item-peachjuice = Sok brzoskwiniowy
item-peanutbutter = Masło orzechowe
item-peas = Groszek
item-penguin = Pingwin
item-pickles = Ogórki kiszone
item-pineapple = Ananas
item-pinkflower = Różowy kwiat
item-pinkpolkadotbikini = Różowe bikini w groszki
item-pinkthermos = Różowy termos
item-pinkthermosstraw = Różowy termos ze słomką
item-pinwheel = Wiatraczek
item-piratepopsicle = Pirackie lody na patyku
item-popcornbucket = Kubełek popcornu
item-popsiclemintchocolate = Lody miętowo-czekoladowe na patyku
item-potato = Ziemniak
item-pumpkin = Dynia
item-puzzlecube = Kostka logiczna
item-quill = Pióro i kałamarz
item-rabbit = Królik
item-raspberryjam = Dżem malinowy
item-redapplejuice = Sok z czerwonych jabłek
item-redtomato = Czerwony pomidor
item-ring = Pierścionek z brylantem
item-rockinghorse = Koń na biegunach
item-rollerskate = Wrotka
item-romaine = Sałata rzymska
item-sailboat = Żaglówka
item-sandals = Sandały
item-sandpale_blue = Niebieskie wiaderko
item-sandpale_green = Zielone wiaderko
item-sandpale_red = Czerwone wiaderko
item-scales = Waga
item-scooter = Hulajnoga
item-scroll = Zwój
item-scubatanks = Butle do nurkowania
item-shield = Tarcza
item-skull = Czaszka
item-snail = Ślimak
item-snake = Wąż
item-soda = Napój gazowany
item-sparkleicecreamcone = Lody z posypką w rożku
item-spellbook = Księga zaklęć
item-spider = Pająk
item-spinningtop = Bączek
item-stackingrings = Piramidka z kółek
item-strawberrydaiquiri = Daiquiri truskawkowe
item-strawberryjam = Dżem truskawkowy
item-strawberryjuice = Sok truskawkowy
item-suitcaseyellow = Żółta walizka
item-sunglassesorange = Pomarańczowe okulary słoneczne
item-sunglassespurple = Fioletowe okulary słoneczne
item-sunhat = Kapelusz plażowy
item-sunscreen = Krem z filtrem
item-sunscreenspf50 = Krem z filtrem SPF 50
item-surfboardbluepink = Niebiesko-różowa deska surfingowa
item-surfboardbluewhitepeace = Deska surfingowa z pacyfką
item-surfboardbluewhitestripes = Deska surfingowa w paski
item-surfboardblueyellow = Niebiesko-żółta deska surfingowa
item-surfboardpalmtrees = Deska surfingowa w palmy
item-surfboardredorange = Czerwono-pomarańczowa deska surfingowa
item-swimmask = Maska do nurkowania
item-sword = Miecz
item-telescope = Teleskop
item-toysoldier = Żołnierzyk
item-train = Parowóz
item-treasurechest = Skrzynia skarbów
item-trumpet = Trąbka
item-turnip = Rzepa
item-vanilladrink = Napój waniliowy
item-vanillaicecreamcone = Lody waniliowe w rożku
item-wand = Różdżka
item-watermelondrink = Napój arbuzowy
item-watermelonslice = Kawałek arbuza
item-whale = Wieloryb
item-whiteflower = Biały kwiat
item-whiteonion = Biała cebula
item-wizardhat = Kapelusz czarodzieja
item-xylophone = Cymbałki
item-stand-in-01 = klejnot
item-stand-in-02 = eliksir
item-stand-in-03 = prezent
item-stand-in-04 = puchar z gwiazdą
item-stand-in-05 = grzyb
item-stand-in-06 = statek kosmiczny
item-stand-in-07 = miś
item-stand-in-08 = robot
item-stand-in-09 = diadem
item-stand-in-10 = balon
item-stand-in-11 = kaczorek
item-stand-in-12 = dzwonek
item-stand-in = { $colour } { $shape }

saved-note-of-where-you-were = notatka o ostatnim miejscu w grze
saved-picture-for-a-new-puzzle = obrazek do nowej układanki
saved-list-of-your-daily-puzzles = lista twoich łamigłówek dnia
saved-time = czas
saved-record-of-shelf-sort-wins = lista wygranych w grze „Ład na półkach”
saved-photo = zdjęcie
saved-thumbnail = miniatura
saved-list-of-christmas-tiles-stars = lista gwiazdek w grze „Świąteczne kafelki”
saved-christmas-tiles-board = plansza w grze „Świąteczne kafelki”
saved-christmas-tiles-picture = obrazek w grze „Świąteczne kafelki”
saved-list-of-the-boards-you-have-won = lista ułożonych plansz
saved-level-of-your-own = twój własny poziom
saved-list-of-your-records = lista twoich wyników
saved-jigsaw-picture = obrazek układanki
saved-jigsaw-cut = wykrój układanki
saved-jigsaw = układanka
saved-jigsaw-table = stół układanki
saved-jigsaw-latest-moves = ostatnie ruchy w układance
saved-jigsaw-history = historia układanki
saved-level-of-a-shelf-sort-game = poziom gry w „Ład na półkach”
saved-game-of-shelf-sort = gra w „Ład na półkach”

name-daily = Puzzle dnia, { $date }
name-copy = { $name } (kopia)
name-restored = { $name } (przywrócono)
name-a-jigsaw-for-you = Puzzle dla ciebie
name-loose-pieces = Luźne elementy
name-tray = Tacka { $number }
name-edge-pieces = Brzegowe
name-inner-pieces = Środkowe
name-figures = Figurki
name-no-knobs = Bez wypustek
name-knobs =
    { $knobs ->
        [one] { $knobs } wypustka
        [few] { $knobs } wypustki
       *[many] { $knobs } wypustek
    }
name-like-this = Podobne: { $colour }
name-dark = Ciemny
name-light = Jasny
name-grey = Szary
name-brown = Brązowy
name-orange = Pomarańczowy
name-yellow = Żółty
name-green = Zielony
name-blue = Niebieski
name-purple = Fioletowy
name-red = Czerwony
name-treasure-map = Mapa skarbów
name-city-lights = Światła miasta
name-balloons-at-sunrise = Balony o świcie
name-base-on-a-far-world = Baza na dalekiej planecie
name-gondolas-in-venice = Gondole w Wenecji
name-the-waterhole = U wodopoju
name-the-fruit-stall = Stragan z owocami
name-rainforest = Las deszczowy
name-the-fire-engine = Wóz strażacki
name-coral-reef = Rafa koralowa
name-the-cake-shop = Cukiernia
name-autumn-garden = Jesienny ogród
name-peacock-in-spring = Paw wiosną
name-owls-in-autumn = Sowy jesienią
name-the-glasshouse = Oranżeria
name-on-the-farm = Na farmie
name-the-planets = Planety
name-dinosaur-valley = Dolina dinozaurów
name-harbour-town = Portowe miasteczko
name-the-reading-room = Czytelnia
name-toy-theatre = Teatrzyk
name-reindeer-stable = Stajnia reniferów
name-toy-workshop = Warsztat zabawek
name-skating-pond = Ślizgawka
name-canal-at-twilight = Kanał o zmierzchu
name-the-toy-shop = Sklep z zabawkami
name-christmas-market = Jarmark świąteczny
name-robins-in-the-holly = Rudziki w ostrokrzewie
name-northern-lights = Zorza polarna
name-gingerbread-house = Domek z piernika
name-the-blue-front-door = Niebieskie drzwi
name-the-snow-globe = Kula śnieżna
name-woodland-gathering = Leśne spotkanie
name-north-pole-post-office = Poczta na biegunie
name-night-train = Nocny pociąg
name-lighthouse-cove = Zatoka z latarnią
name-window-seat = Kącik przy oknie
name-fireside = Przy kominku
name-village-at-dusk = Wioska o zmroku
name-over-the-rooftops = Ponad dachami
name-hillside-town = Miasteczko na wzgórzu
name-flower-bed = Rabatka
name-stained-glass = Witraż
name-patchwork-quilt = Patchworkowa narzuta
name-tiled-courtyard = Dziedziniec z mozaiką
name-my-level = Mój poziom { $number }
name-gentle-mix = Lekki miks
name-easy-mix = Łatwy miks
name-medium-mix = Średni miks
name-hard-mix = Trudny miks
name-expert-mix = Miks dla ekspertów

detail-picture-cannot-read = nie można odczytać szczegółów obrazka
a-windows-icon = ikona Windows
a-jpeg-xl-picture = obraz JPEG XL
file-cannot-opened = Nie można otworzyć pliku: { $cause }.
file-heic-picture-cannot = Ten plik to obraz HEIC, którego nie można odczytać. Spróbuj innej kopii lub wyeksportuj go jako JPEG.
file-tiff-or-camera = Ten plik to obraz TIFF lub RAW, którego nie można odczytać. Spróbuj innej kopii lub wyeksportuj go jako JPEG.
file-name-which-browser = Ten plik to { $name }, a ta przeglądarka takich nie otwiera. Zapisz go jako JPEG lub PNG.
file-damaged-or-too-the = Plik jest uszkodzony lub za duży dla tej przeglądarki. Spróbuj innej kopii.
picture-cannot-read = nie można odczytać obrazka
my-picture = Mój obrazek
a-photoshop-picture = obraz z programu Photoshop
a-gimp-picture = obraz z programu GIMP
a-paint-net-picture = obraz z programu Paint.NET
an-affinity-document = dokument Affinity
a-clip-studio-picture = obraz z programu Clip Studio
a-krita-picture = obraz z programu Krita
an-openraster-picture = obraz OpenRaster
a-jpeg-2000-picture = obraz JPEG 2000
a-jpeg-xr-picture = obraz JPEG XR
a-macos-icon = ikona macOS
an-eps-drawing = rysunek EPS
a-windows-metafile-drawing = rysunek w metapliku Windows
an-openexr-picture = obraz OpenEXR
a-radiance-hdr-picture = obraz Radiance HDR
a-qoi-picture = obraz QOI
a-farbfeld-picture = obraz farbfeld
a-dds-texture = tekstura DDS
a-netpbm-picture = obraz Netpbm
file-too-large-the = Plik jest za duży: { $width } × { $height } px, a limit to 250 megapikseli.

cause-browser-protection-against-fingerprinting = ochrona tej przeglądarki przed śledzeniem (fingerprinting) zniekształca obrazy tworzone przez stronę. Zezwól tej stronie na używanie danych canvas i spróbuj ponownie
cause-gave-no-canvas-draw = przeglądarka nie udostępniła obszaru do rysowania
cause-drawing-cannot-read = nie można odczytać rysunku
cause-the-decoder-is-stuck = dekoder się zawiesił
cause-another-file-took-place = zastąpił go inny plik
cause-no-room-so-large = przeglądarka nie ma miejsca na tak duży plik
cause-no-room-so-large-2 = przeglądarka nie ma miejsca na tak duży obrazek
cause-browser-scrambles-pictures-page = ta przeglądarka zniekształca obrazy tworzone przez stronę
cause-storage-does-not-answer = pamięć przeglądarki nie odpowiada
cause-storage-is-full = pamięć przeglądarki jest pełna
cause-does-not-allow-storage = przeglądarka nie pozwala zapisywać danych
cause-browser-offers-no-storage = ta przeglądarka nie ma pamięci na dane
cause-gave-up-the-write = przeglądarka przerwała zapis
cause-the-graphics-are-restarting = grafika uruchamia się ponownie
cause-there-not-enough-memory = brakuje pamięci
cause-file-needs-worker-decode = Do odczytania pliku potrzebny jest wątek roboczy, którego ta strona nie może uruchomić.
cause-cut-short = Plik jest ucięty: brakuje jego końca. Pobierz go lub skopiuj ponownie.
cause-format-picture-cannot-read = Ten plik to obraz { $format }, którego nie można odczytać. Spróbuj innej kopii lub wyeksportuj go jako JPEG.
cause-too-large = Plik jest za duży: { $megapixels } Mpx, a limit dla tego formatu to 64. Wyeksportuj go jako JPEG.
cause-what-which-piecebox-cannot = Ten plik to { $what }, a Piecebox takich nie otwiera. Wyeksportuj go jako JPEG.
cause-camera-raw-picture-no = Ten plik to zdjęcie RAW bez pełnowymiarowego podglądu. Wyeksportuj go jako JPEG.
cause-rare-kind-heic-picture = rzadki rodzaj obrazu HEIC
cause-rare-kind-tiff-picture-2 = rzadki rodzaj obrazu TIFF
cause-a-heic-picture = obraz HEIC
cause-bits-bit-4-2 = { $bits }-bitowy obraz HEIF 4:2:2

edges-curve-malformed = krzywa krawędzi jest nieprawidłowa
edge-too-long = krawędź jest za długa
pictures-size-wrong = rozmiar obrazka jest błędny
number-pieces-wrong = liczba elementów jest błędna
there-too-many-corners = jest za dużo narożników
corner-lies-outside-picture = narożnik leży poza obrazkiem
piece-too-few-or = element ma za mało lub za dużo boków
piece-names-missing-corner = element wskazuje nieistniejący narożnik
piece-too-large = element jest za duży
border-not-whole = ramka jest niepełna
there-gap-between-pieces = między elementami jest luka
number-edges-wrong = liczba krawędzi jest błędna
edge-too-short = krawędź jest za krótka
two-edges-are-alike = dwie krawędzie są jednakowe
two-pieces-overlap = dwa elementy nachodzą na siebie
too-many-pieces-meet = w narożniku styka się za dużo elementów
piece-cut-off = element jest odcięty od reszty
piece-does-not-hold = środek elementu leży poza nim
piece-too-small = element jest za mały
piece-leaves-picture = element wychodzi poza obrazek
table-belongs-another-puzzle = stół należy do innej układanki
trays-name-or-number = nazwa lub numer tacki są nieprawidłowe
piece-missing-group = element należy do nieistniejącej grupy
a-group-is-empty = grupa jest pusta
piece-lies-impossible-way = element leży w niemożliwy sposób
piece-missing-tray = element leży na nieistniejącej tacce
groups-pieces-do-not = elementy grupy się nie stykają
tray-holds-missing-group = na tacce leży nieistniejąca grupa
group-tray-twice = grupa występuje na tacce dwa razy
move-number-saved-game = ruch { $number } w zapisanej grze łamie zasady
saved-games-level-faulty = poziom zapisanej gry jest wadliwy: { $error }
saved-games-times-out = czasy w zapisanej grze są nie po kolei
it-is-already-solved = plansza jest już ułożona
moves-or-time-impossible = ruchy lub czas są niemożliwe
tiles-do-not-fill = kafelki nie wypełniają siatki
there-no-level-level = nie ma poziomu { $level }
it-is-cut-short = dane są ucięte
records-name-cannot-read = nie można odczytać nazwy rekordu
wrong-checksum = błędna suma kontrolna
no-header = brak nagłówka
neither-puzzle-nor-backup = to ani układanka, ani kopia zapasowa
contents-make-no-sense = zawartość nie ma sensu
its-figures-are-impossible = zapisane liczby są niemożliwe
move-does-not-fit = ruch nie pasuje do stołu
part-missing = brakuje części danych
shelf-number-impossible-shape = półka { $number } ma niemożliwy kształt
the-name-too-long = nazwa jest za długa
there-no-version-version = nie ma wersji { $version }
it-is-damaged-cause = Dane są uszkodzone ({ $cause }).
comes-from-newer-version = Dane pochodzą z nowszej wersji Piecebox.
it-is-damaged-cause-text = dane są uszkodzone ({ $cause })
comes-from-newer-version-it = dane pochodzą z nowszej wersji Piecebox
crop-not-inside = kadr wychodzi poza obrazek
more-than-three-stars = więcej niż trzy gwiazdki
saved-games-level-missing = brakuje poziomu zapisanej gry
save-cannot-read = Nie można odczytać zapisu: { $what }. { $why } Zapis odłożono na bok.
grid-not-difficulty = siatka nie odpowiada trybowi trudności
