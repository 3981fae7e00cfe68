# Ukrainian, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary (the player is «ви»):
#   piece: деталь
#   edge piece: крайня деталь
#   loose piece: вільна деталь
#   knob: виступ
#   tray: лоток
#   table: стіл
#   cut: нарізка
#   solve (a jigsaw): скласти
#   join, detach: з’єднати, від’єднати
#   lock (a piece): закріпити
#   host: господар
#   tile, its board: плитка, поле
#   challenge: виклик
#   shelf, slot: полиця, комірка
#   item: предмет
#   move: хід
#   match: трійка
#   hint: підказка
#   level: рівень
#   backup: резервна копія

language-name = Українська
language-direction = ltr
number-group = { "\u00A0" }
number-decimal = ,
number-least-grouped = 5
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [one] { $count } день
        [few] { $count } дні
       *[many] { $count } днів
    }
warning-count =
    { $count ->
        [one] { $count } попередження
        [few] { $count } попередження
       *[many] { $count } попереджень
    }
error-count =
    { $count ->
        [one] { $count } помилка
        [few] { $count } помилки
       *[many] { $count } помилок
    }
count-of-items =
    { $count ->
        [one] { $count } предмет
        [few] { $count } предмети
       *[many] { $count } предметів
    }
level-count =
    { $count ->
        [one] { $count } рівень
        [few] { $count } рівні
       *[many] { $count } рівнів
    }
move-count =
    { $count ->
        [one] { $count } хід
        [few] { $count } ходи
       *[many] { $count } ходів
    }
hint-count =
    { $count ->
        [one] { $count } підказка
        [few] { $count } підказки
       *[many] { $count } підказок
    }
star-count =
    { $count ->
        [one] { $count } зірка
        [few] { $count } зірки
       *[many] { $count } зірок
    }

date =
    { $day } { $month ->
        [1] січня
        [2] лютого
        [3] березня
        [4] квітня
        [5] травня
        [6] червня
        [7] липня
        [8] серпня
        [9] вересня
        [10] жовтня
        [11] листопада
       *[12] грудня
    } { $year }
month-and-year =
    { $month ->
        [1] Січень
        [2] Лютий
        [3] Березень
        [4] Квітень
        [5] Травень
        [6] Червень
        [7] Липень
        [8] Серпень
        [9] Вересень
        [10] Жовтень
        [11] Листопад
       *[12] Грудень
    } { $year }

page-description = Пазли з ваших фото, «Різдвяні плитки» та «По поличках». Працює без інтернету.
page-loading = Завантаження
page-open = Який файл відкрити
page-drop = Перетягніть сюди картинку, пазл, рівень або резервну копію
page-licences = Ліцензії
page-close = Закрити
page-works = До складу Piecebox входять ці твори.
page-reload = Перезавантажити
page-gift = Цей подарунок
page-needs-script = Для Piecebox потрібен JavaScript. Увімкніть його й перезавантажте сторінку.
page-preview = У попередньому перегляді файлу він не працює: на iPhone чи iPad відкрийте Piecebox за вебадресою в Safari.
page-cannot-start = Тут Piecebox не запускається
page-needs-wasm = Потрібен WebAssembly, а в цьому браузері його немає або він вимкнений. Підійде нова версія Chrome, Edge, Firefox чи Safari.
page-needs-newer = Потрібен новіший браузер. Підійде нова версія Chrome, Edge, Firefox чи Safari.
page-needs-webgl = Потрібен WebGL2, а в цьому браузері його немає або він вимкнений. Спробуйте ввімкнути апаратне прискорення в налаштуваннях браузера: це часто допомагає.
page-incomplete = Можливо, сторінка неповна: завантажте або зберіть її ще раз.
page-no-graphics = Чекаємо на графіку
page-graphics-taken = Браузер вимкнув графіку й не відновив її. Щоб продовжити, перезавантажте сторінку.
page-stopped = Роботу Piecebox зупинено
page-crashed = У грі стався збій. Усе збережене ціле: щоб продовжити, перезавантажте сторінку.

percent = { $percent }%
key-space = Пробіл
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Закрити
delete = Видалити
play-back = Дивитися
save = Зберегти
the-name-must-whole-number = { $name }: потрібне ціле число від { $least } до { $most }.
stars-of-3-stars = { $stars } із 3 зірок
result = Результат
less = Менше
lower-label = Зменшити: { $label }
raise-label = Збільшити: { $label }

mon = Пн
tue = Вт
wed = Ср
thu = Чт
fri = Пт
sat = Сб
sun = Нд
earlier-month = Попередній місяць
later-month = Наступний місяць
date-finished = { $date }, завершено
games = Ігри
daily-jigsaw-date-finished = Пазл дня, { $date }, складено
daily-jigsaw-date = Пазл дня, { $date }
daily-jigsaw = Пазл дня
records = Рекорди
records-earlier-daily-puzzles = Ваші рекорди й пазли минулих днів
my-puzzles = Мої пазли
start-a-jigsaw-first = Спершу почніть пазл
open-a-file = Відкрити файл
photo-puzzle-level-or = Фото, пазл, рівень або резервна копія
continue = Продовжити
drop-or-paste-photo = Перетягніть або вставте сюди фото, і воно стане пазлом.
settings = Налаштування
join-a-puzzle = Приєднатися
quiet-table-always-open = Затишний стіл, де на вас чекають
language-own-name = Мова: { $own_name }
automatic = Авто
all-but-english-were = Усіма мовами, крім англійської, гру переклав ШІ, тож можливі помилки. Як виправити чи додати переклад, описано в посібнику.
language = Мова
puzzles-finished = Складено пазлів
pieces-placed = Поставлено деталей
time-at-the-table = Час за столом
hours-h-minutes-min = { $hours } год { $minutes } хв
daily-jigsaws-finished = Складено пазлів дня
daily-streak = Серія пазлів дня
daily-levels-cleared = Пройдено рівнів дня
daily-level-streak = Серія рівнів дня
none-yet = Ще немає
best-times = Найкращий час
stars = Зірки
time-with-help = { $time }, з підказками
about-size-pieces =
    Близько { $size ->
        [one] { $size } деталі
        [few] { $size } деталей
       *[many] { $size } деталей
    }
calendar-and-records = Календар і рекорди
daily-level = Рівень дня
calendar = Календар
music = Музика
quiet-tunes-all-three = Тихі мелодії в усіх трьох іграх
sound-effects = Звуки
clicks-joins-and-jingles = Клацання, з’єднання й сигнали
haptics = Вібрація
vibration-on-devices-have = Якщо пристрій її підтримує
reduce-motion = Менше анімації
no-slides-sparkles-or = Без ковзання, іскор і конфеті
high-contrast = Високий контраст
also-on-if-system = Вмикається й на запит системи
keep-the-screen-awake = Не вимикати екран
while-game-open = Поки відкрито гру
green-glow = Зелене сяйво
shows-when-piece-ready = Коли деталь можна приєднати
near-glow = Сяйво поблизу
yellow-nudge-when-fit = Жовте, з поштовхом до місця
click-to-confirm = З’єднувати кліком
ready-pair-waits-click = Готова пара чекає на ваш клік
click-to-carry = Переносити кліком
one-click-lifts-next = Клік — узяти, ще один — покласти
the-time-still-counts = Час усе одно рахується
ghost-picture = Картинка-підкладка
faint-picture-frame = Бліда картинка в рамці
grid-lines = Сітка
where-pieces-lie-frame = Місця деталей у рамці
highlight-edges = Позначати краї
marks-loose-pieces-border = Виділяє вільні крайні деталі
piece-outlines = Контури деталей
bright-line-around-loose = Яскрава лінія довкола вільних
joined-outlines = Контури складеного
blue-line-around-joined = Синя лінія довкола з’єднаних
magnifier = Лупа
enlarges-piece-under-pointer = Збільшує деталь під вказівником
unlimited-hints = Підказки без ліміту
otherwise-three-each-attempt = Інакше — по три на спробу
no-limit-on-moves = Без ліміту ходів
timed = На час
use-levels-time-limit = Якщо рівень має ліміт часу
general = Загальні
tiles = Плитки
shelves = Полиці
settings-page = Розділ налаштувань
general-settings = Загальні налаштування
jigsaw-settings = Налаштування пазлів
swap-settings = Налаштування плиток
shelf-settings = Налаштування полиць
text-and-controls = Текст і кнопки
music-volume = Гучність музики
effects-volume = Гучність звуків
challenge-applies-from-next = Виклик діє з наступного поля й ніколи не забирає зірок.
zooms = Масштаб
scrolls = Прокрутка
mouse-zooms-trackpad-pans = Миша — масштаб, тачпад — зсув
on-a-trackpad-too = І на тачпаді теж
pinch-or-hold-ctrl = Масштаб — щипком або з Ctrl
wheel = Колесо
none = Немає
move-limit = Ліміт ходів
keys-1-4-or-10 = 1, 4 або 10 хвилин, за складністю
time-for-this-grid = { $time } для цієї сітки
take-your-time = Можна не поспішати
fewest-swaps-plus-30 = Мінімум обмінів плюс 30%
challenge = Виклик
your-puzzles-and-progress = Ваші пазли й прогрес
they-stay-browser = Вони зберігаються в цьому браузері. Резервна копія — це один файл; відновлення додає її вміст до наявного.
about = Про гру
show-tips-again = Повернути поради
licences = Ліцензії
check-my-device = Перевірити пристрій
device-check-help = Гра десять секунд рухає й масштабує пазл із 1000 деталей і вимірює час кадрів. Нічого нікуди не надсилається.
device-check-done = Якщо гра гальмує чи смикається, скопіюйте це у своє повідомлення про проблему.
felt = Сукно
walnut = Горіх
cork = Корок
linen = Льон
slate = Сланець
to-suit = Під пазл
dark = Темний
own-colour = Свій колір
blue-grey = Сіро-блакитний
wine = Бордовий
navy = Темно-синій
sage = Шавлія
grey = Сірий
paper = Папір
table-colour = Колір столу
other-tables = Інші столи
colour-code = Код кольору
colours-code-six-digits = Код кольору — це шість цифр або латинських літер від a до f, як-от #6b7f99.

picture-could-not-cropped = Не вдалося обрізати картинку: { $cause }.
crop-arrow-keys-move = Рамка обрізання. Стрілки рухають її, а разом із Shift змінюють розмір.
done = Готово
whole = Уся
towns-and-lands = Міста й краєвиди
animals = Тварини
food-and-rooms = Їжа та інтер’єри
sky-space-and-maps = Небо, космос і мапи
for-children = Для дітей
never-the-same-twice = Щоразу інші
the-name-finished = { $name }: складено
your-pictures = Ваші картинки
winter = Зима
gallery = Галерея
pictures = Картинки
draw-others = Намалювати інші
the-name-will-leave-gallery = Картинка «{ $name }» зникне з галереї. Нарізані з неї пазли залишаться.
remove-this-picture = Прибрати цю картинку?
game = Гра
start = Почати
picture-preview = Перегляд картинки
your-photo = Своє фото
choose-your-photo = Вибрати своє фото
or-drop-or-paste = Або перетягніть чи вставте його сюди
crop = Обрізати
picture-chose-cannot-shown = Не вдається показати вибрану картинку. { $why } Відкрийте її ще раз.
cropping = Обрізаємо
opening-your-picture = Відкриваємо вашу картинку
drag-frame-or-sides = Тягніть рамку або її краї
drag-frame-or-sides-the = Тягніть рамку чи її краї або натискайте стрілки й Shift

guest-at-table = Ви гість за цим столом. Копія зберігається в розділі «Мої пазли».
up-8-can-play = Цей пазл можуть складати разом до 8 гравців, звідки завгодно.
up-8-can-play-to = Цей пазл можуть складати разом до 8 гравців в одній мережі. Кожному потрібне запрошення.
connecting = Підключаємося…
send-guest-who-pastes = Надішліть це гостеві: хай натисне «Приєднатися» і вставить текст.
anyone-link-can-join = Поки пазл у вас відкритий, за цим посиланням може приєднатися будь-хто.
play-together = Грати разом
play-on-alone = Грати самостійно
then-paste-their-reply = Потім вставте відповідь гостя
connect = Підключити
invite = Запросити
the-table-is-full = За столом немає місць
invite-someone-else = Запросити ще когось
at-the-table = За столом
remove = Прибрати
remove-name = Прибрати: { $name }
the-name-at-table = { $name } уже за столом.
the-name-has-left = { $name } залишає стіл.
looking-for-the-host = Шукаємо господаря…
the-name-joined-a-piece = { $name } приєднує деталь. { $score }
the-name-took-piece-first = Цю деталь уже тримає { $name }.
player-player = Гравець { $player }
the-name-pieces-placed =
    { $name }: поставлено { $pieces ->
        [one] { $pieces } деталь
        [few] { $pieces } деталі
       *[many] { $pieces } деталей
    }
not-invitation = Це не запрошення. Вставте весь текст, що починається з PIECEBOX.
not-reply = Це не відповідь. Вставте весь текст, отриманий від гостя.
reply-which-host = Це відповідь, вона призначена господареві. Сюди вставте його запрошення.
that-is-an-invitation = Це запрошення. Надішліть його гостеві, а сюди вставте відповідь.
text-cut-short = Текст обірваний. Скопіюйте його повністю й вставте ще раз.
text-was-changed-on = Текст змінився дорогою. Попросіть надіслати його знову.
from-different-version-piecebox = Це з іншої версії Piecebox. Вам обом потрібна однакова.
invitation-used = Це запрошення вже використано. Натисніть «Запросити», щоб отримати нове: кожне діє для одного гравця.
reply-another-invitation-or = Це відповідь на інше або старе запрошення. Натисніть «Запросити» й надішліть нове.
link-works-only-on = Це посилання працює лише на сторінці, куди воно веде. Відкрийте його в браузері.
device-on-no-network = Пристрій не в мережі, або браузер забороняє прямі з’єднання. Підключіться до мережі й спробуйте ще раз.
two-devices-could-not = Пристроям не вдалося з’єднатися. Підключіть обидва до однієї мережі, не гостьової й без VPN, і спробуйте нове запрошення.
server-links-cannot-reached = Сервер посилань недоступний. Перевірте підключення й спробуйте ще раз.
server-links-cannot-reached-the = Сервер посилань недоступний. Це запрошення діє лише у вашій мережі.
nobody-answers-this-link = За цим посиланням ніхто не відповідає. Попросіть господаря відкрити пазл, натиснути «Запросити» й надіслати посилання знову.
the-table-is-full-8 = За столом немає місць: разом можуть грати 8 людей. Спробуйте, коли хтось вийде.
other-device-sent-something = Інший пристрій надіслав щось незрозуміле, тож з’єднання закрито. Спробуйте нове запрошення.
the-host-has-left = Господаря вже немає за столом. Можете грати далі або запросити інших до себе.
connection-host-was-lost = Зв’язок із господарем втрачено. Можете грати самостійно або попросити нове запрошення.
host-removed-from-table = Вас відключено від столу за рішенням господаря. Можете грати далі самостійно.

surprise-hidden-from-player = Сюрприз приховано від гравця, але не зашифровано: картинка є у файлі.
gift-could-not-made = Не вдалося створити подарунок: { $cause }.
gift-could-not-made-the = Не вдалося створити подарунок: ця сторінка неповна.
the-gift-is-ready = Подарунок готовий. Надішліть його як звичайний файл.
give-as-a-gift = Подарувати
keep-picture-surprise = Картинка — сюрприз
nothing-shows-before-end = Її не видно до самого кінця
smaller-mb-place-full = { $smaller } МБ замість { $full } МБ, менша чіткість
smaller-fit-e-mail = Зменшити для пошти
preview = Перегляд
share = Поділитися
save-gift = Зберегти
title = Назва
from = Від кого
message-shown-at-finish = Повідомлення, що з’явиться в кінці
message = Повідомлення
message-can-have-longest =
    Повідомлення вміщує { $longest_message ->
        [one] { $longest_message } символ
        [few] { $longest_message } символи
       *[many] { $longest_message } символів
    }, а в цьому їх { $count }.
when-it-is-opened = Після відкриття
at-the-finish = У кінці
copy = Копіювати
qr-code = QR-код
copied = Скопійовано.
browser-would-not-hand = Браузер не дозволив це передати. Виділіть текст і скопіюйте його.
your-name = Ваше ім’я
host-opens-jigsaw-chooses = Господар відкриває пазл, вибирає «Ще», потім «Грати разом» і надсилає вам запрошення. Вставте його сюди.
send-reply-host-keep = Надішліть цю відповідь господареві й не закривайте сторінку. Пазл з’явиться, щойно господар натисне «Підключити».
if-host-pressed-connect = Якщо кнопку «Підключити» натиснуто, а нічого не відбувається, підключіть обидва пристрої до однієї мережі й почніть знову.
reply = Відповідь
start-again = Почати знову
invitation = Запрошення
join = Приєднатися
writing-your-reply = Готуємо вашу відповідь
calling-the-host = Зв’язуємося з господарем
fetching-the-puzzle = Отримуємо пазл
best-time = рекорд { $time }
assisted = З підказками
playing-again = Складаєте знову
best-time-text = Рекорд { $time }
total-pieces =
    { $total ->
        [one] { $total } деталь
        [few] { $total } деталі
       *[many] { $total } деталей
    }
new-puzzle = Новий пазл
under-way = Розпочаті
finished = Складені
puzzles = Пазли
options = Параметри
options-for-title = Параметри: { $title }
no-puzzles-yet = Пазлів ще немає
those-start-kept-here = Тут будуть ті, які ви почнете.
puzzle-could-not-exported = Не вдалося експортувати пазл: { $cause }.
rename-puzzle = Перейменувати пазл
title-deleted = Пазл «{ $title }» видалено
the-name-will-gone-good = Пазл «{ $name }» зникне назавжди, лишиться тільки його внесок у рекорди. Ваше фото буде в галереї, доки ви його звідти не приберете.
delete-this-puzzle = Видалити цей пазл?
keep = Залишити
rename = Перейменувати
restart = Заново
start-your-first = Почніть перший
finished-finished = Складено: { $finished }
under-way-under-way = Розпочато: { $under_way }
under-way-under-way-finished = Розпочато: { $under_way } · складено: { $finished }
could-not-read-cause = Не вдалося прочитати дані ({ $cause }).
saved-jigsaw-name-cannot = Не вдається відкрити збережений пазл «{ $name }». { $why } Його залишено без змін.
laying-out-the-pieces = Розкладаємо деталі
the-name-will-taken-apart = Пазл «{ $name }» буде розібрано. Лотки, історія ходів і поточний час зникнуть. Найкращий час збережеться.
restart-this-puzzle = Почати пазл заново?
classic = Класика
square = Квадрати
hexagon = Стільник
wild = Хаос
cairo = Каїр
grown = Корали
cut = Нарізка
photo-could-not-prepared = Не вдалося підготувати фото: { $cause }.
count-pieces =
    { $count ->
        [one] { $count } деталь
        [few] { $count } деталі
       *[many] { $count } деталей
    }
columns-across-rows-down = { $columns } завширшки, { $rows } заввишки
preparing-the-photo = Готуємо фото
relaxed = Вільно
exact = Точно
rectangle = Прямокутник
circle = Коло
for-a-child = Для дитини
few-large-pieces-on = Кілька великих деталей у рамці
how-many = Скільки
pieces = Деталі
each-piece-keeps-about =
    Ширина деталі — близько { $piece_pixels ->
        [one] { $piece_pixels } пікселя
        [few] { $piece_pixels } пікселів
       *[many] { $piece_pixels } пікселів
    }.
rotate-pieces = Поворот деталей
off-locks-every-piece = Без нього всі деталі лежать рівно
on-board-pieces-lock = У рамці деталі закріплюються на місцях
table = Стіл
free-table = На столі
board = У рамці
figure-pieces = Деталі-фігурки
cat-key-sailing-boat = Кіт, ключ, вітрильник…
outline = Форма пазла
knobs = Виступи
knobs-mixed = Різні
knobs-round = Круглі
knobs-broad = Широкі
knobs-pointed = Гострі
knobs-leaning = Похилі
tile-swap = Плитки
how-near-piece-must = Наскільки точно підводити деталь
reach = Точність
about-how-many-from = Приблизно скільки, від 4 до 10{ "\u00A0" }000
usual-counts = Звичні розміри
pieces-would-only-about =
    Деталі будуть завширшки лише близько { $pixels ->
        [one] { $pixels } пікселя
        [few] { $pixels } пікселів
       *[many] { $pixels } пікселів
    }. Візьміть менше деталей або більшу картинку.
about-percent-these-pieces = Близько { $percent }% деталей будуть схожі між собою. Для однотонних ділянок краще підходить «Класика».
export-with-progress = Експорт із прогресом
export-as-fresh-puzzle = Експорт без прогресу
download-picture = Завантажити картинку
putting-the-picture-together = Складаємо картинку.
from-name = Від кого: { $name }
card = Листівка

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = У цьому пазлі немає такої деталі.
that-tray-is-gone = Цього лотка вже немає.
piece-cannot-lie-like = Деталь не може так лежати.
pieces-do-not-turn = У цьому пазлі деталі не повертаються.
that-piece-is-locked = Цю деталь закріплено. Спершу відкріпіть її.
puzzle-can-have-at =
    Пазл може мати щонайбільше { $max_trays ->
        [one] { $max_trays } лоток
        [few] { $max_trays } лотки
       *[many] { $max_trays } лотків
    }.
trays-name-needs-1 =
    Назва лотка — від 1 до { $max_tray_name ->
        [one] { $max_tray_name } символу
        [few] { $max_tray_name } символів
       *[many] { $max_tray_name } символів
    } в один рядок.
sorting-needs-one-key = Для сортування кожна деталь повинна мати ознаку.
puzzle-already-finished = Пазл уже складено.
puzzle-not-finished-yet = Пазл ще не складено.
step-no-longer-fits = На столі все змінилося, і цей крок уже неможливий.
another-player-built-on = На цей хід спирається хід іншого гравця, тож він залишається.
another-player-holding-piece = Цю деталь тримає інший гравець.
only-host-can-do = Це може зробити лише господар.
table-waits-until-host = Гра чекає, доки повернеться господар.
was-too-many-moves = Забагато ходів одразу. Спробуйте ще раз.
another-tab-changed-puzzle-has = Цей пазл змінено в іншій вкладці. Збережено обидва: тепер ви складаєте копію.
close-the-message = Закрити повідомлення
arrows = Стрілки
select-next-piece-way = Вибрати сусідню деталь
n-shift-n = N, Shift+N
next-or-previous-loose = Наступна чи попередня вільна деталь
keep-piece-selection = Залишити деталь вибраною
pick-up-put-down = Узяти, покласти, з’єднати
move-the-held-piece = Рухати взяту деталь
shift-arrows = Shift+стрілки
move-strides-or-pan = Рухати швидше або зсувати стіл
esc = Esc
put-back-or-select = Покласти назад або зняти вибір
r-shift-r = R, Shift+R
turn-on-or-back = Повернути праворуч чи ліворуч
detach-it = Від’єднати
lock-or-unlock-it = Закріпити чи відкріпити
fetch-more-colour = Знайти ще такого кольору
its-menu = Меню деталі
keys-1-to-9 = Від 1 до 9
put-selection-tray = Покласти вибране в цей лоток
ctrl-a = Ctrl+A
select-all-loose-pieces = Вибрати всі вільні деталі
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Скасувати, повторити
zoom-out-or-fit = Ближче, далі або показати все
zoom-to-the-selection = Наблизити вибране
hold-w = Утримувати W
see-the-whole-table = Побачити весь стіл
show-the-overview-map = Показати мапу столу
take-a-break = Зробити перерву
show-the-picture = Показати картинку
shift-p = Shift+P
move-or-resize-picture = Зсунути чи розтягнути картинку
show-edge-pieces-only = Показати лише крайні деталі
show-the-trays = Показати лотки
show-mate-piece = Показати пару для деталі
double-click = Подвійний клік
turn-a-piece = Повернути деталь
right-click-shift-wheel = Права кнопка, Shift+колесо
turn-the-carried-piece = Повернути взяту деталь
shift-drag = Shift+тягнути
detach-a-piece = Від’єднати деталь
ctrl-click = Ctrl+клік
add-to-the-selection = Додати до вибраних
drag-the-table = Тягнути по столу
select-with-a-band = Вибрати рамкою
wheel-pinch = Колесо, щипок
zoom = Масштаб
two-finger-swipe = Двома пальцями
pan-on-a-trackpad = Зсунути стіл на тачпаді
space-drag = Пробіл+тягнути
pan-as-middle-button = Зсунути стіл, як середньою кнопкою
drag = Тягнути
move-piece-join = Пересунути й приєднати деталь
tap = Дотик
select-a-piece = Вибрати деталь
double-tap = Подвійний дотик
turn-it = Повернути її
second-finger = Другий палець
tap-turn-carried-piece = Дотиком повернути взяту деталь
long-press = Довгий дотик
open-its-menu = Меню: від’єднати, закріпити, лотки
look-around = Роззирнутися
pinch = Щипок
zoom-table-or-picture = Масштаб столу чи картинки
swipe = Провести
scroll-the-tray = Прогорнути лоток
jigsaw-table = Стіл із пазлом. Стрілки вибирають деталь, Enter бере її, а ? показує список клавіш.
drag-pieces-out-tray = Витягайте деталі з лотка. Ті, що пасують, з’єднаються, щойно ви відпустите.
drag-piece-beside-one = Підтягніть деталь до тієї, що їй пасує, і відпустіть.
double-tap-piece-turn = Двічі торкніться деталі, щоб повернути її.
double-click-piece-or = Щоб повернути деталь, двічі клацніть її або натисніть R.
pinch-to-zoom = Змінюйте масштаб двома пальцями.
scroll-or-pinch-zoom = Масштаб — колесом або щипком; ? — список клавіш.
new-tray = Новий лоток
rename-tray = Перейменувати лоток
others-will-each-keep = У кожного залишиться копія пазла, але грати з вами вони вже не зможуть.
leave-the-table = Вийти з-за столу?
stay = Лишитися
leave = Вийти
keys = Клавіші
gestures = Жести
paused = Пауза
resume = Далі
put-in-tray = Покласти в «{ $tray }»
unlock = Відкріпити
the-whole-picture = Уся картинка
shrink-the-picture = Зменшити картинку
enlarge-the-picture = Збільшити картинку
close-the-picture = Закрити картинку
picture = Картинка
play-again = Грати знову
replay = Запис
without-help = Без підказок
a-new-best-time = Новий рекорд
best-with-help = Рекорд із підказками
best-time-text-again = Найкращий час
stop-solving = Зупинити
drag-pieces-here-set = Перетягніть сюди деталі, щоб відкласти їх.
only-edge-pieces-show = Видно лише крайні деталі, а в цьому лотку їх немає.
open-name = Відкрити «{ $name }»
empty = Порожньо
count-inside =
    { $count ->
        [one] { $count } деталь
        [few] { $count } деталі
       *[many] { $count } деталей
    }
count-shown-hidden-hidden = Видно { $count }, сховано { $hidden }
choose-a-tray = Вибрати лоток
put-down = Покладено
picked-up = Деталь узято. Стрілки рухають її, R повертає, Enter кладе.
select-a-piece-first = Спершу виберіть деталь.
added-to-the-selection = Додано до вибраних, усього { $count }.
taken-out-selection = Вилучено з вибраних, усього { $count }.
inner-piece = Внутрішня деталь
edge-piece = Крайня деталь
corner-piece = Кутова деталь
kind-locked = { $kind }, закріплена
kind-loose = { $kind }, вільна
kind-in-a-tray = { $kind }, у лотку
kind-group-size =
    { $kind }, у групі з { $size ->
        [one] { $size } деталі
        [few] { $size } деталей
       *[many] { $size } деталей
    }
count-selected = Вибрано: { $count }
overview-map = Мапа столу
total-pieces-time-help =
    { $total ->
        [one] { $total } деталь
        [few] { $total } деталі
       *[many] { $total } деталей
    } за { $time }, з підказками
total-pieces-in-time =
    { $total ->
        [one] { $total } деталь
        [few] { $total } деталі
       *[many] { $total } деталей
    } за { $time }
puzzle-was-finished-before = Цей пазл складено, коли ходи ще не записувалися.
save-video = Зберегти відео
pause = Пауза
play = Грати
position = Позиція
replay-arrow-keys-go = Запис. Стрілки перемотують назад і вперед.
the-video-was-stopped = Створення відео перервано. Не закривайте запис, доки він не скінчиться.
nothing-to-undo = Немає чого скасовувати
picture-surprise = Картинка — сюрприз
only-host-can-do-the = Це може зробити лише господар
nothing-to-redo = Немає чого повторювати
pieces-do-not-turn-in = У цьому пазлі деталі не повертаються
the-puzzle-is-finished = Пазл складено
select-a-piece-first-text = Спершу виберіть деталь
unlock-it-first = Спершу відкріпіть її
put-on-table-first = Спершу покладіть її на стіл
these-pieces-all-have = Усі ці деталі однакової форми
piece-loose-already = Ця деталь і так вільна
fits-here = Сюди пасує. Enter приєднає.
in-its-place = На своєму місці
detached-score = Від’єднано. { $score }
ready-to-join = Можна з’єднувати. Клацніть одну з двох деталей або натисніть Enter.
undo = Скасувати
redo = Повторити
turn = Поворот
turn-the-other-way = Повернути в інший бік
detach = Від’єднати
lock = Закріпити
full-screen = На весь екран
hide-the-timer = Сховати таймер
view = Вигляд
this-spot = Це місце
into-trays-by-colour = У лотки за кольором
into-trays-by-edge = У лотки: краї й середина
into-trays-by-shape = У лотки за формою
more-like-this = Знайти схожі
open-wide = Розгорнути
zoom-in = Наблизити
zoom-out = Віддалити
fit-all = Показати все
move-picture-by-keys = Рухати картинку клавішами
edge-pieces-only = Лише крайні деталі
trays = Лотки
piece = Деталь
sort = Сортувати
help = Поміч
more = Ще
tray-options = Меню лотка
arrange-in-a-grid = Розкласти рядами
arrange-by-colour = Розкласти за кольором
arrange-by-shape = Розкласти за формою
scatter-again = Розсипати знову
clear-the-assembly-area = Звільнити місце складання
find-stray-pieces = Знайти загублені деталі
show-a-mate = Показати пару
place-one-piece = Поставити одну деталь
solve-the-border = Скласти край
solve-it-all = Скласти все
put-all-loose-pieces = Покласти сюди всі вільні
empty-onto-the-table = Висипати на стіл
remove-tray = Прибрати лоток
put-on-the-table = Покласти на стіл
share-the-finish = Поділитися результатом
in = Більше
out = Менше
fit = Усе
edges = Краї
mate-marked-ring = Пару позначено кільцем.
placed = Поставлено
arrows-move-picture-shift = Стрілки рухають картинку, Shift+стрілки змінюють розмір, + і − масштабують. Enter — готово.
all-pieces-show = Видно всі деталі
keys-back-on-table = Клавіші знову керують столом.
turned-clockwise = Повернуто за годинниковою стрілкою
turned-anticlockwise = Повернуто проти годинникової стрілки
locked = Заблоковано
unlocked = Відкріплено
undone = Скасовано
redone = Повторено
colours-could-not-read = Не вдалося визначити кольори: { $cause }.
border-complete-already = Край уже складено.
solving-any-key-or = Складаємо. Щоб зупинити, натисніть будь-що.
there-no-loose-pieces = На столі немає вільних деталей.
laid-out-on-table = Розкладено на столі
they-order-already = Вони вже так розкладені.
no-loose-piece-lies = На місці складання немає вільних деталей.
no-piece-hidden-or = Жодна деталь не сховалася й не лежить далеко.
found-count-now-selected = Знайдено й вибрано: { $count }.
found-trays-closed-trays = Знайдено в закритих лотках: { $in_trays }.
found-count-now-selected-and = Знайдено й вибрано: { $count }. Ще { $in_trays } — у закритих лотках.
joined-score = З’єднано. { $score }
no-loose-piece-near = Немає вільних деталей схожого кольору.
there-no-loose-pieces-are = Немає вільних деталей для сортування.
trays-closed = Лотки закрито
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } деталь
        [few] { $count } деталі
       *[many] { $count } деталей
    }
count-put-in-tray = Покладено в «{ $tray }»: { $count }
on-table-already = Вона вже на столі.
the-tray-is-empty = Лоток порожній.
you-did-it = Вийшло!
finished-in-time = Складено за { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Легко
normal = Нормально
hard = Складно
grid-2-12-rows = сітка має від 2 до 12 рядів і стовпців, а не { $rows } × { $columns }
every-star = Усі зірки ваші. Веселого Різдва!
level-level-normal-unlocked = Відкрито рівень { $level } і «Нормально»
last-scene-normal-unlocked = Остання картинка! Відкрито «Нормально»
hard-is-unlocked = Відкрито режим «Складно»
new-best-fewest = Рекорд! · { $fewest }
no-hints = Без підказок
challenge-met = Виклик виконано
challenge-not-met = Виклик не виконано
streak-streak-longest-longest = Серія { $streak }, найдовша { $longest }
streak-streak = Серія { $streak }
flawless = Бездоганно!
well-done = Чудово!
solved-with-help = Складено з підказками
complete = Готово
level-level-complete-difficulty = Рівень { $level } пройдено · { $difficulty }
download = Завантажити
i-solved-christmas-puzzle = Мені вдалося скласти цю різдвяну головоломку!
won-with-hints = Пройдено з підказками
best-time-moves-fewest =
    Рекорд { $time } · { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }, мінімум { $fewest }
begun-without-a-challenge = Розпочато без виклику
resume-progress = Продовжити: { $progress }
complete-difficulty-to-unlock = Спершу пройдіть «{ $difficulty }»
win-it-for-stars =
    За перемогу — { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }
count-tiles =
    { $count ->
        [one] { $count } плитка
        [few] { $count } плитки
       *[many] { $count } плиток
    }
christmas-puzzle-from-piecebox = Різдвяна головоломка від Piecebox
level-level-stars =
    Рівень { $level } · { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }
difficulties = Складність
total-stars-all-stars =
    { $total_stars } із { $all_stars ->
        [one] { $all_stars } зірки
        [few] { $all_stars } зірок
       *[many] { $all_stars } зірок
    }
stars-streak-streak = { $stars } · серія { $streak }
locked-text = закритий
stars-under-way =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }, розпочатий
new = новий
level-level-title-challenge = Рівень { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Рівень { $level }, { $title }, { $state }
complete-previous-level-unlock = Спершу пройдіть попередній рівень
own-picture = Своя картинка
play-photo-own = Грати з власним фото
levels = Рівні
stars-all-stars-stars =
    { $stars } із { $all_stars ->
        [one] { $all_stars } зірки
        [few] { $all_stars } зірок
       *[many] { $all_stars } зірок
    }
another-tab-ended = гру на ньому завершено в іншій вкладці
its-picture-is-missing = бракує його картинки
board-cannot-opened = Не вдається відкрити поле: { $cause }.
laying-out-the-tiles = Розкладаємо плитки
the-name-has-progress = «{ $name }»: { $progress }. Поле й ігрову копію його картинки буде видалено назавжди.
delete-this-board = Видалити це поле?
resume-name-lines = Продовжити «{ $name }», { $lines }
delete-name = Видалити «{ $name }»
level-level-difficulty = Рівень { $level } · { $difficulty }
rows-columns-tiles =
    { $rows } × { $columns ->
        [one] { $columns } плитка
        [few] { $columns } плитки
       *[many] { $columns } плиток
    }
peek = Зразок
see-the-finished-picture = Глянути на готову картинку
hint-left = Підказка · { $left }
hint-left-left = Підказка, лишилося: { $left }
no-hints-left = Підказки скінчилися. Ліміт можна зняти в налаштуваннях.
put-one-tile-place = Поставити одну плитку на місце
put-one-tile-place-in = Поставити одну плитку на місце. З підказками виклик не зараховується.
press-picture-go-back = Натисніть на картинку, щоб повернутися.
now-choose-tile-should = Тепер виберіть плитку, з якою її поміняти.
now-choose-another = Тепер виберіть іншу.
tap-two-tiles-swap = Торкніться двох плиток, щоб поміняти їх, або перетягніть одну на іншу.
tap-two-tiles-swap-to = Торкніться двох плиток.
click-two-tiles-swap = Клацніть дві плитки, щоб поміняти їх, або перетягніть одну на іншу.
click-two-tiles-swap-to = Клацніть дві плитки.
swap-two-tiles = Поміняти дві плитки
swap-tile-another = Поміняти плитку з іншою
pick-tile-or-swap = Вибрати плитку або поміняти з нею
peek-at-the-picture = Глянути на зразок
share-the-board = Поділитися полем
deselect-or-leave = Зняти вибір або вийти
shuffle-again = Перемішати знову
your-board-is-kept = Поле збережеться. Щоб продовжити, знову виберіть цей рівень і складність.
your-board-is-kept-you = Поле збережеться. Ви знайдете його над рівнями.
exit-level = Вийти з рівня?
exit = Вийти
board-given-up-which = Це поле буде скинуто, і ваша серія урветься. Зірки залишаться.
board-given-up-picture = Це поле буде скинуто, а картинку перемішано наново.
shuffle-again-text = Перемішати знову?
shuffle = Перемішати
time-is-up = Час вичерпано
can-finish-board-without = Можна дограти без виклику або перемішати плитки й спробувати знову. Зірок ви не втратите.
try-again = Ще раз
row-row-column-column = ряд { $row }, стовпець { $column }
selected-cell = Вибрано: { $cell }.
nothing-selected = Нічого не вибрано.
tile-at-cell-place = Плитка: { $cell }, на місці.
tile-at-cell-out = Плитка: { $cell }, не на місці.
picture-complete-in-moves =
    Картинку складено за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
hint-text = Підказка.
hint-hints-left-left = Підказка, лишилося: { $hints_left }.
swapped-from-with-to = Обмін: { $from } та { $to }. { $progress }.
moves-left = Запас ходів
of-limit = із { $limit }
moves = Ходи
time-left = Лишилося
time = Час
of-count = із { $count }
in-place = На місці
board-caught-up-save = Поле оновлено зі збереження.
board-was-won-or = Це поле складено або видалено в іншій вкладці.
shuffled = Перемішано.
title-shuffled = { $title }, перемішано
can-mend-picture = Зможете скласти цю картинку?
the-tiles = Плитки.
the-finished-picture = Готова картинка.
tiles-arrow-keys-move = Плитки. Стрілки рухають курсор, а Enter вибирає плитку або міняє дві місцями.
so-plain-all-tiles = вона така однотонна, що всі плитки однакові. Виберіть іншу картинку
tiles-would-only-about =
    Плитки будуть заввишки лише близько { $pixels ->
        [one] { $pixels } пікселя
        [few] { $pixels } пікселів
       *[many] { $pixels } пікселів
    }. Візьміть менше рядів або обріжте картинку.
tiles-would-only-about-be =
    Плитки будуть завширшки лише близько { $pixels ->
        [one] { $pixels } пікселя
        [few] { $pixels } пікселів
       *[many] { $pixels } пікселів
    }. Візьміть менше стовпців або обріжте картинку.
the-name-cannot-be-shuffled = Не вдається перемішати картинку «{ $name }»: { $cause }.
swap-them-into-place = Розставте їх на місця
picture-cut-into-rectangles = Картинку розрізано на прямокутники й перемішано. Міняйте їх місцями по два, доки вона знову не стане цілою.
rows = Рядки
columns = Стовпці
the-name-least-to-most = { $name }, { $least }–{ $most }
have-board-on-name = Ви вже маєте поле з картинкою «{ $name }»: { $progress }.
replace-your-board = Замінити ваше поле?
keep-both = Залишити обидва
keep-it = Залишити
start-no-new-board = Не починати нове поле
replace = Замінити
placed-count-tiles-place =
    { $placed } із { $count ->
        [one] { $count } плитки
        [few] { $count } плиток
       *[many] { $count } плиток
    } на місці
par-moves = норма { $moves }
fewest-moves = мінімум { $moves }
challenge-left-left = { $challenge }, у запасі { $left }

moves-after-number =
    { $count ->
        [one] хід
        [few] ходи
       *[many] ходів
    }
no-move-possible-level = На цьому рівні немає жодного ходу.
level-needs-more-moves = Цей рівень потребує більше ходів, ніж дозволяє ліміт. Увімкніть «Вільно» в налаштуваннях.
no-move-is-left = Ходити нікуди. Скасуйте хід або почніть заново.
position-cannot-won = Звідси вже не виграти. Скасуйте хід або почніть заново.
too-few-moves-left = Для перемоги забракне ходів. Скасуйте хід або почніть заново.
take-back-a-move = Скасувати хід
hint = Підказка
look = Глибше
look-behind = Зазирнути глибше
carry-item-gap = Перенести предмет у вільну комірку
tap-tap = Два дотики
lift-item-then-choose = Узяти предмет, тоді вибрати комірку
move-the-cursor = Рухати курсор
lift-or-put-down = Узяти або поставити
look-behind-row-at = Зазирнути глибше, ряд за рядом
put-back-or-pause = Поставити назад або пауза
moves-will-taken-back =
    Буде скасовано { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
restart-level = Почати рівень заново?
keep-playing = Грати далі
return-to-the-editor = Назад до редактора
edit-a-copy = Редагувати копію
all-levels = Усі рівні
free-match = Трійка в подарунок!
streak-in-a-row = { $streak } поспіль!
free-match-streak-row = Трійка в подарунок! { $streak } поспіль
put-three-alike-on = Три однакові предмети на одній полиці зникають. Перетягніть предмет або торкніться його, а тоді вільної комірки.
the-item-ribbon-cannot-moved = Предмет зі стрічкою не зрушити. Принесіть до нього два інші.
shelf-sign-takes-only = Полиця з табличкою приймає лише цей предмет. Знімати можна будь-що.
lock-counts-down-every = Число на замку меншає з кожною трійкою на будь-якій полиці. На нулі він відімкнеться.
grey-items-wait-behind = Сірі предмети чекають позаду. Звільніть увесь передній ряд полиці, і вони висунуться.
single-slot-never-makes = В одиночній комірці трійки не скласти. Відкладайте туди предмет на потім.
cars-go-round-round = Вагончики їздять по колу. Візьміть предмет і дочекайтеся потрібного.
moving-shelf-works-like = Рухома полиця — така сама, як інші. Чекання не забирає ходів.
bonus-shelves-drop-from = Бонусні полиці падають згори. Полиця з іскрами зникає з останньою трійкою.
shelf-sparkles-vanishes-last = Полиця з іскрами зникає з останньою трійкою, а полиці над нею опускаються.
fewer-moves-earn-more = Менше ходів — більше зірок. «Скасувати» повертає хід, скільки завгодно разів.
dashes-on-shelf-count = Риски на полиці — це її приховані ряди. Кнопка «Глибше» покаже їх по одному.
looking-behind = Задній ряд { $depth } із { $deepest }. Торкніться полиці, щоб повернутися.
moves-moves-limit-three = Ходи: { $moves } із { $limit }. Три зірки — до { $three }, дві — до { $two }, одна — до { $one }.
moves-moves-three-stars = Ходи: { $moves }. Три зірки — до { $three }, дві — до { $two }, одна — до { $one }.
game-shelf-sort-cannot = Не вдається відкрити цю партію в «По поличках»: { $cause }.
game-was-played-on = Цю партію грали далі деінде, тож вона продовжиться з того ходу.
game-was-ended-another = Цю партію завершено в іншій вкладці.
restarted = Розпочато заново.
content-shelf-shelf-slot = { $content }, полиця { $shelf }, комірка { $slot }
in-front-of-item = позаду: { $item }
takes-only-item = приймає лише: { $item }
locked-matches-open-more =
    замкнено ще на { $matches_to_open ->
        [one] { $matches_to_open } трійку
        [few] { $matches_to_open } трійки
       *[many] { $matches_to_open } трійок
    }
the-item-to-shelf-shelf = { $item } — на полицю { $shelf }.
the-item-matched = Трійка: { $item }.
new-row-on-shelf = Новий ряд на полиці { $shelf }.
shelf-shelf-unlocked = Полицю { $shelf } відімкнено.
shelf-shelf-is-gone = Полиця { $shelf } зникла.
move-moves = Хід { $moves }.
hint-move-slot-shelf = Підказка: { $slot } — перенесіть на полицю { $shelf }.
that-shelf-is-locked = Цю полицю замкнено. Лишилося трійок: { $matches }.
that-slot-is-taken = Ця комірка зайнята.
the-item-tied-down = Цей предмет прив’язаний. Принесіть до нього ще два.
shelf-takes-only-item = Ця полиця приймає лише предмет із таблички.
that-slot-is-empty = Ця комірка порожня.
no-win-was-found-in = Вчасно знайти розв’язок не вдалося, тож цей хід — лише здогад.
best-win-found-takes =
    У найкращому знайденому розв’язку ще { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }, а це понад ліміт. Спробуйте скасувати хід.
one-these-shelves-out = Однієї з цих полиць поки не видно. Вона вже в дорозі.
back-at-the-front = Знову передній ряд.
holding-slot = У руці: { $slot }.
put-back = Поставлено назад.
undone-moves-made =
    Скасовано. Зроблено { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
shelves-arrow-keys-move = Полиці. Стрілки рухають курсор, а пробіл бере й ставить предмет.
nothing-to-sort = Немає чого розставляти
level-no-items = На цьому рівні немає предметів.
this-level-clears-itself = Цей рівень розв’язується сам.
out-of-moves = Ходи скінчилися
items-left =
    { $items ->
        [one] Лишився { $items } предмет
        [few] Лишилося { $items } предмети
       *[many] Лишилося { $items } предметів
    }. Можна дограти без ліміту.
out-of-time = Час вичерпано
items-left-play =
    { $items ->
        [one] Лишився { $items } предмет
        [few] Лишилося { $items } предмети
       *[many] Лишилося { $items } предметів
    }. Можна дограти без таймера.
first-without-hints = Уперше без підказок
new-best = Новий рекорд
best-moves-text = рекорд { $moves }
made = зроблено
cleared-with-hints = Пройдено з підказками
cleared = Пройдено
cleared-text = Пройдено!
well-sorted = Усе по поличках!
perfect = Ідеально!
for-three-stars = на три зірки
retry = Ще раз
next-world = Наступний світ
next-level = Наступний
another-level = Ще рівень
solution = Розв’язок
best-solution = Розв’язок
play-on-no-limit = Дограти без ліміту
play-on = Дограти
play-on-untimed = Дограти без таймера
earlier = Назад
earlier-move = Назад на хід
later-move = Уперед на хід
later-step = Уперед
my-slip = Мій промах
made-red-move-here = Ваш хід позначено червоним. Натисніть «Дивитися», щоб дізнатися, як зберегти три зірки.
game-lost-third-star = Третю зірку втрачено на ході { $after }.
game-earned-all-three = Ваша партія принесла всі три зірки.
looking-best-solution = Шукаємо найкращий розв’язок…
looking-through-your-game = Переглядаємо вашу партію…
no-single-move-game = Не знайшлося ходу, який напевно коштував би вам зірки.
this-level-has-changed = Цей рівень змінився. Попередню партію збережено в розділі «Мої рівні».

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = пороги спадають із { $from } до { $to }
list-them-from-fewest = Запишіть їх від найменшої кількості ходів (три зірки) до найбільшої
id-text-already-used = id { $text } уже використовує { $other }
give-each-shelf-id = Дайте кожній полиці власний id
shelf-cannot-have-slots =
    полиця не може мати { $slots ->
        [one] { $slots } комірку
        [few] { $slots } комірки
       *[many] { $slots } комірок
    }
use-3-or-1 = Вкажіть 3 або 1
shelf-cannot-have-rows =
    полиця не може мати { $rows ->
        [one] { $rows } ряд
        [few] { $rows } ряди
       *[many] { $rows } рядів
    }
use-1-limit-max = Вкажіть від 1 до { $max_rows }
use-number-from-least = Вкажіть число від { $least } до { $largest_number }
value-out-range = { $value } поза допустимими межами
use-slot-0-only = Вкажіть комірку 0, вона єдина
use-slot-0-1 = Вкажіть комірку 0, 1 або 2
slot-slot-out-range = комірка { $slot } поза допустимими межами
use-row-from-0 = Вкажіть ряд від 0 до { $last } або збільште max_rows_per_slot
use-row-from-0-a = Вкажіть ряд від 0 до { $last }
row-row-out-range = ряд { $row } поза допустимими межами
row-row-slot-slot = у ряду { $row } комірку { $slot } уже займає initial_items[{ $first }]
move-one-them-free = Перенесіть один із них у вільну комірку
count-item-count-which = кількість предметів { $item } — { $count }, а це не ділиться на 3
write-meant-if-what = Напишіть "{ $meant }", якщо ви мали на увазі це
add-lacking-or-remove = Додайте { $lacking } або приберіть { $spare }
there-no-items-so = предметів немає, тож рівень пройдено ще до першого ходу
put-three-item-on = Поставте на полиці три однакові предмети
lock-can-never-open = цей замок ніколи не відімкнеться: потрібно трійок — { $needed }, а з доступних предметів вийде { $triples }
lower-number-or-move = Зменште число або винесіть предмети з-під замків
drawn-art-use-one = Готові малюнки є для таких значень: { $names }
drawn-art-use-item = Щоб мати готовий малюнок, візьміть предмет зі схеми
world-name-unknown-so = світ { $name } невідомий, тому взято запасний малюнок
image-name-unknown-so = зображення { $name } невідоме, тому взято запасний малюнок
the-item-name-unknown-so = предмет { $name } невідомий, тому взято запасний малюнок
shelf-can-overlap-other = цю полицю може перекрити { $other }
move-them-or-their = Розсуньте їх або їхні шляхи
found-wrong-type-value = { $found } — значення не того типу
required-field-missing = бракує цього обов’язкового поля
required-field-empty-so = це обов’язкове поле порожнє, у ньому бракує значення
write-wanted = Напишіть { $wanted }
rename-text-to-name = Перейменуйте { $text } на "{ $name }"
add-name-with-wanted = Додайте "{ $name }" і вкажіть { $wanted }
field-name-unknown-ignored = поле { $name } невідоме, його пропущено
rename-meant-if-what = Перейменуйте його на "{ $meant }", якщо ви мали на увазі це
the-text-text = текст { $text }
a-list = список
an-object = об’єкт
true-or-false-without = true або false без лапок
the-name-double-quotes = назву в подвійних лапках
a-list-in = список у [ ]
an-object-in = об’єкт у { "{" } { "}" }
whole-number-without-quotes = ціле число без лапок
whole-number-from-0 = ціле число від 0 до 4 мільярдів без лапок
a-number-without-quotes = число без лапок
found-not-one-choices = { $found } не належить до можливих варіантів
first-or-second = { $first } або { $second }
likewise-count-more-places =
    Так само ще в { $count ->
        [one] { $count } місці
        [few] { $count } місцях
       *[many] { $count } місцях
    }: { $places }; …
likewise-count-more-places-in =
    Так само ще в { $count ->
        [one] { $count } місці
        [few] { $count } місцях
       *[many] { $count } місцях
    }: { $places }.
file-larger-than-limit = файл перевищує ліміт у 2 МБ
make-the-level-smaller = Зменште рівень
level-count-shelves-limit =
    на рівні { $count ->
        [one] { $count } полиця
        [few] { $count } полиці
       *[many] { $count } полиць
    }, а ліміт — { $limit }
level-count-items-limit =
    на рівні { $count ->
        [one] { $count } предмет
        [few] { $count } предмети
       *[many] { $count } предметів
    }, а ліміт — { $limit }
remove-at-least-count = Приберіть щонайменше { $count }
start-length-characters-limit =
    текст { $start } має { $length ->
        [one] { $length } символ
        [few] { $length } символи
       *[many] { $length } символів
    }, а ліміт — { $max_text }
shorten-it = Скоротіть його
not-a-level = це не рівень
there-are-count-thresholds =
    вказано { $count ->
        [one] { $count } поріг
        [few] { $count } пороги
       *[many] { $count } порогів
    }
list-moves-three-two = Вкажіть ходи на три, дві й одну зірку, а далі, за бажанням, ліміт ходів
sign-shows-item-which = на табличці { $item }, а такого предмета на рівні немає
the-name-item-level-or = Вкажіть предмет із цього рівня, інакше на полицю нічого не поставити
two-different-items-tied = в одному ряду прив’язано два різні предмети
tied-item-single-slot = прив’язаний предмет в одиночній комірці ніколи не потрапить у трійку
sign-keeps-tied-items = табличка не пускає до прив’язаного предмета такі самі
the-item-tied-more-rows = рядів, де прив’язано цей предмет, більше, ніж його трійок
untie-it = Відв’яжіть його
the-file-is-empty-text = файл порожній
choose-levels-json-file = Виберіть JSON-файл рівня
close-every-bracket-quote = Закрийте всі дужки й лапки або завантажте весь файл ще раз
file-cut-short-the = файл обірваний
use-straight-double-quotes = Використовуйте прямі подвійні лапки (")
close-quote-on-line = Закрийте лапки в цьому рядку
put-fields-name-double = Візьміть назву поля в подвійні лапки
add-comma-or-bracket = Додайте перед цим місцем пропущену кому чи дужку
keep-one-level-file = Залиште у файлі один рівень і нічого після нього
write-text-double-quotes = Пишіть текст у подвійних лапках, числа — як 1.5, а true і false — малими літерами
not-valid-json-reason = це некоректний JSON ({ $reason })
field-name-given-twice = поле { $name } задано двічі, діє останнє
remove-one-of-them = Приберіть одне з них
line-line-column-column = рядок { $line }, стовпець { $column }

shelf-shelf = Полиця { $shelf }. { $slot }.
shelves-arrow-keys-choose = Полиці. Стрілки вибирають комірку, пробіл заповнює її, Shift зі стрілками рухає полицю.
shelf-shelf-at-x = Полиця { $shelf } у точці { $x }; { $y }.
level-can-hold-at =
    Рівень уміщує щонайбільше { $max_shelves ->
        [one] { $max_shelves } полицю
        [few] { $max_shelves } полиці
       *[many] { $max_shelves } полиць
    } і { $max_items ->
        [one] { $max_items } предмет
        [few] { $max_items } предмети
       *[many] { $max_items } предметів
    }.
level-was-changed-another = Цей рівень змінено в іншій вкладці. «Скасувати» поверне ваш варіант.
level-was-changed-another-this = Цей рівень змінено в іншій вкладці, тож ваш збережено як копію.
exported-errors-so-file =
    Файл експортовано з { $errors ->
        [one] { $errors } помилкою
        [few] { $errors } помилками
       *[many] { $errors } помилками
    }, тож грати ще не можна: { $cause }.
exported-but-level-no = Експортовано, але на рівні ще немає предметів.
exported-but-stars-not = Експортовано, але зірки для цього розташування не задано. Їх задасть кнопка «Розв’язати».
nearer-row = Ближчий ряд
deeper-row = Глибший ряд
front-row = Передній ряд
row-row = Ряд { $row }
choose-item-below-first = Спершу виберіть предмет нижче
ribbon-ties-item-down = Стрічка: прив’язує предмет
sign-shelf-takes-only = Табличка: полиця приймає лише цей предмет
palette = Палітра
the-item-to-place = Який предмет ставити
eraser = Гумка
level-settings = Налаштування рівня
name = Назва
number = Номер
world = Світ
moves-for-three-stars = Ходів на три зірки
moves-for-two-stars = Ходів на дві зірки
moves-for-one-star = Ходів на одну зірку
seconds-in-timed-play = Секунд у грі на час
items = Предмети
shelf = Полиця
level = Рівень
problems = Проблеми
panel = Панель
no-problems = Проблем немає. Кнопка «Розв’язати» перевірить, чи можна виграти.
shelf-shelf-text = Полиця { $shelf }
problems-like-those-above =
    ще { $problems ->
        [one] { $problems } схожа проблема
        [few] { $problems } схожі проблеми
       *[many] { $problems } схожих проблем
    }
mend-some-see-next = Виправте кілька, щоб побачити наступні
shelf-number = полиця { $number }
stars-not-set-layout = зірки для цього розташування не задано
three-stars-ask-moves =
    три зірки дають за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }, а для перемоги треба щонайменше { $least }
solve-sets-the-stars = Зірки задасть кнопка «Розв’язати»
choose-an-item-first = Спершу виберіть предмет.
empty-text = порожньо
slot-slot = Комірка { $slot }: { $name }
tied-down = прив’язано
takes-only-name = приймає лише: { $name }
add-shelf-set-up = Додайте полицю, щоб налаштувати її тут.
id-in-the-file = Id у файлі
remove-items =
    Прибрати { $items ->
        [one] { $items } предмет
        [few] { $items } предмети
       *[many] { $items } предметів
    }?
smaller-shelf-no-room = На меншій полиці не вміститься: { $name }.
and-others-more = і ще { $others }
three-slots = Три комірки
single-slot = Одна комірка
slots = Комірки
bamboo = Бамбук
steel = Сталь
timber = Дерево
painted = Фарба
stone = Камінь
style = Стиль
shelf-rows = Ряди
shelf-locked = Під замком
opens-after-some-matches = Відімкнеться після кількох трійок
matches-to-open = Трійок до відкриття
items-fade-in = Поява предметів
lock-fades-out = Замок тане
opening = Відкриття
stands-still = На місці
patrol = Туди-сюди
train = Потяг
movement = Рух
left = Уліво
right = Управо
up = Угору
down = Униз
direction = Напрямок
speed = Швидкість
distance = Відстань
falls-in = Падає згори
drops-into-place-at = Опускається на місце на початку
falls-from-y = Падає з Y
vanishes = Зникає
with-its-last-match = З останньою трійкою; верхні падають
fall-speed = Швидкість падіння
add-shelf = Нова полиця
duplicate-shelf = Дублювати полицю
remove-shelf = Прибрати полицю
shelf-number-is-chosen = Вибрано полицю { $number }.
shelf-shelf-removed = Полицю { $shelf } прибрано.
shelf-shelf-removed-items =
    Полицю { $shelf } прибрано, а з нею { $items ->
        [one] { $items } предмет
        [few] { $items } предмети
       *[many] { $items } предметів
    }. «Скасувати» поверне її.
stopped-stars-unchanged = Зупинено. Зірки не змінилися.
stars-are-set = Зірки задано.
three-stars-stay-at =
    Три зірки, як і раніше, за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
optimal-moves =
    Оптимально: { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
best-known =
    Найкраще зі знайденого: { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
stopped-at-moves =
    Зупинено, є розв’язок за { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
level-cannot-won = Цей рівень неможливо пройти.
no-win-was-found = Розв’язку не знайдено.
stopped = Зупинено.
best-known-moves =
    Найкраще зі знайденого: { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }, а треба щонайменше { $least }.
free-some-slots = Звільніть кілька комірок.
try-more-free-slots = Залиште більше вільних комірок.
stopped-before-any-win = Зупинено раніше, ніж знайшовся розв’язок.
solving-moves-so-far =
    Розв’язуємо… Поки що { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }.
solving = Розв’язуємо…
choose-item-then-slots = Виберіть предмет, а тоді комірки для нього.
choose-item-then-slots-an = Виберіть предмет і комірки.
faults-see-problems = { $faults }. Див. «Проблеми».
items-no-problems =
    { $items ->
        [one] { $items } предмет
        [few] { $items } предмети
       *[many] { $items } предметів
    }, проблем немає.
status-text = Стан: { $text }
click = Клік
choose-shelf-or-fill = Вибрати полицю або заповнити комірку
move-shelf-or-view = Зсунути полицю або всю сцену
choose-a-slot = Вибрати комірку
fill-or-empty-slot = Заповнити чи звільнити комірку
move-the-shelf = Зсунути полицю
and = { "[" } і ]
nearer-or-deeper-row = Ближчий або глибший ряд
and-text = + і −
add-a-shelf = Додати полицю
duplicate-the-shelf = Дублювати полицю
remove-the-shelf = Прибрати полицю
solve = Розв’язати
test = Проба
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Назад
kept-in-my-levels = У «Моїх рівнях»
level-editor = Редактор рівнів
controls = Керування
undone-text = Скасовано.
redone-text = Повторено.
set-stars-from-shortest = Задати зірки за найкоротшим розв’язком
place-some-items-first = Спершу розставте предмети
mend-the-errors-first = Спершу виправте помилки

action-on-level = { $action }: { $name }
resort = Курорт
supermarket = Супермаркет
farm = Ферма
toy-shop = Іграшки
tower = Вежа
the-name-cannot-be-played =
    Рівень «{ $name }» не можна запустити. У ньому { $errors ->
        [one] { $errors } помилка
        [few] { $errors } помилки
       *[many] { $errors } помилок
    }:
open-in-editor = У редактор
world-levels = Рівні: { $world }
nothing-here-yet = Поки що порожньо. Тут будуть рівні, які ви створите, і недограні партії на випадкових рівнях та рівнях із файлів.
my-levels = Мої рівні
new-random-level = Випадковий рівень
editor = Редактор
build-a-new-level = Створити новий рівень
open-a-level-file = Відкрити файл рівня
daily-level-cleared = Рівень дня, пройдено
the-name-will-gone-good-be = Рівень «{ $name }» зникне назавжди.
delete-level = Видалити рівень?
level-deleted = Рівень видалено.
mend-its-errors-first = Спершу виправте в ньому помилки
edit = Редагувати
best-moves-with-hints = Рекорд { $moves } з підказками
best-moves = Рекорд { $moves }
level-number = Рівень { $number }
title-locked = { $title }, закритий
under-way-text = розпочатий
clear-level-number-first = Спершу пройдіть рівень { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }, рекорд — { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }
with-hints = з підказками
stars-with-hints =
    { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    } з підказками
source-items-left =
    { $source } · ще { $items ->
        [one] { $items } предмет
        [few] { $items } предмети
       *[many] { $items } предметів
    }
title-moves-will-gone =
    Партія «{ $title }» і { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    } у ній зникнуть назавжди.
discard = Видалити
discard-game = Видалити партію?
game-discarded = Партію видалено.
resume-title-detail = Продовжити «{ $title }», { $detail }
detail-moves-made =
    { $detail } · зроблено { $moves ->
        [one] { $moves } хід
        [few] { $moves } ходи
       *[many] { $moves } ходів
    }
discard-title-detail = Видалити «{ $title }», { $detail }
editing-name = У редакторі: { $name }
shelf-sort-title =
    По поличках: { $title }, ще { $items ->
        [one] { $items } предмет
        [few] { $items } предмети
       *[many] { $items } предметів
    }
levels-levels =
    { $levels ->
        [one] { $levels } рівень
        [few] { $levels } рівні
       *[many] { $levels } рівнів
    }
cleared-of-levels-stars =
    { $cleared } із { $levels } · { $stars ->
        [one] { $stars } зірка
        [few] { $stars } зірки
       *[many] { $stars } зірок
    }
warning-cause = Увага: { $cause }.
warning-cause-editor-lists = Увага: { $cause }. У редакторі — ще { $more }.
test-play = Пробна гра
made-for-you = Створено для вас
from-a-file = З файлу
earlier-game = Попередня партія
gentle = Розминка
medium = Помірно
expert = Експерт
difficulty = Складність
no-level-could-made = Не вдалося створити рівень.
stocking-the-shelves = Заповнюємо полиці

figure-cat = Кіт
figure-key = Ключ
figure-sailing-boat = Вітрильник
figure-star = Зірка
figure-heart = Серце
figure-fish = Риба
figure-butterfly = Метелик
figure-rabbit = Кролик
figure-duck = Качка
figure-elephant = Слон
figure-fir-tree = Ялинка
figure-house = Будинок
figure-crescent-moon = Півмісяць
figure-umbrella = Парасолька
figure-apple = Яблуко
figure-mushroom = Гриб
figure-crown = Корона
figure-anchor = Якір
figure-bell = Дзвіночок
figure-aeroplane = Літак
figure-car = Автомобіль
figure-rocket = Ракета
figure-teapot = Чайник
figure-bone = Кістка
figure-guitar = Гітара
figure-musical-note = Нота
figure-hand = Долоня
figure-turtle = Черепаха
figure-snail = Равлик
figure-giraffe = Жирафа
figure-whale = Кит
figure-dinosaur = Динозавр
figure-hammer = Молоток
figure-tulip = Тюльпан
figure-lightning = Блискавка
figure-bat = Кажан

file-fault = «{ $name }»: { $fault }
quoted = «{ $name }»
unreadable-saves =
    { $count ->
        [one] { $count } збереження пошкоджене або з новішої версії. Такі збереження залишаються без змін.
        [few] { $count } збереження пошкоджені або з новішої версії. Їх залишено без змін.
       *[many] { $count } збережень пошкоджені або з новішої версії. Їх залишено без змін.
    }
file-could-not-read = Не вдалося прочитати файл: { $cause }.
why-nothing-was-changed = { $why } Нічого не змінено.
file-damaged-or-too = Файл пошкоджений або завеликий: у ньому заявлено запис розміром { $largest_record }. Нічого не змінено.
one-record = одного запису
backup-file-name = Резервна копія Piecebox
backup-could-not-made = Не вдалося створити резервну копію: { $cause }.
backing-up = Створюємо копію
stop = Стоп
the-backup-was-stopped = Створення резервної копії зупинено.
look-file-name-among = Шукайте «{ $file_name }» у завантаженнях.
backup-lacks-count-jigsaws =
    У резервній копії бракує { $count ->
        [one] { $count } пазла
        [few] { $count } пазлів
       *[many] { $count } пазлів
    }: сховище повернуло не всі дані.
backup-lacks-count-games =
    У резервній копії бракує { $count ->
        [one] { $count } партії
        [few] { $count } партій
       *[many] { $count } партій
    }: сховище повернуло не всі дані.
piecebox-stopped-while-opening = Під час відкриття вашої останньої гри в Piecebox стався збій. Збереження не постраждало.
not-now = Не зараз
restore = Відновити
back-up = Створити копію
browser-may-erase-saves = Браузер може стерти ваші збереження, коли йому забракне місця.
safari-may-erase-saves = Safari може стерти ваші збереження, якщо не заходити сім днів.
played-in-safari = Грали в Safari? Створіть там копію й відновіть її тут.
the-name-could-not-made = Не вдалося створити «{ $name }»: { $cause }.
another-file-was-opened = було відкрито інший файл
both-pictures-gallery = Обидві картинки в галереї.
all-count-pictures-gallery =
    До галереї додано { $count ->
        [one] { $count } картинку
        [few] всі { $count } картинки
       *[many] всі { $count } картинок
    }.
opening-the-photo = Відкриваємо фото
opening-photos-more-go = Відкриваємо фото, ще { $more }
cancel = Скасувати
you-stopped-it = зупинено на ваш запит
restoring-the-backup = Відновлюємо з копії
opening-name = Відкриваємо { $name }
the-file-is-empty = Файл порожній. Завантажте або скопіюйте його ще раз.
file-not-picture-nor = Цей файл — не картинка, не пазл, не рівень і не резервна копія.
a-picture = картинки
a-level = рівня
a-gift = подарунка
file-too-large = Файл завеликий: { $limit }.
why-ask-gift-again = { $why } Попросіть надіслати подарунок знову.
not-saving = Гра не зберігається: { $cause }. Грайте далі, а щоб не втратити прогрес, натисніть «Експорт».
dismiss = Сховати
new-version-ready = Готова нова версія. Ваші збереження залишаться.
later = Пізніше
update = Оновити
and-more-more = …і ще { $more }.
export = Експорт
saved-list-settings-cannot = Не вдається прочитати збережений список налаштувань. { $why } Їх не видалено, вони зберігаються окремо.
percent-done = Виконано { $percent }%. Не закривайте сторінку.
another-tab-changed-level = Цей рівень змінено в іншій вкладці. Обидва збережено в розділі «Мої рівні».
another-tab-changed-game = Цю партію змінено в іншій вкладці. Збережено обидві.
another-tab-changed-puzzle = Цей пазл змінено в іншій вкладці. Збережено обидва, ваш — «{ $name }».
backup-could-not-saved = Не вдалося зберегти тут резервну копію: { $cause }. Грати з неї можна, доки відкрита сторінка, тож не видаляйте файл. { $faults }
backup-restored-beside-what = Резервну копію відновлено. Усе, що тут було, залишилося.
not-all-backup-could = Не все з резервної копії вдалося відновити. { $faults }
restore-did-not-finish = Відновлення не завершено: { $cause }. Відкрийте резервну копію знову, щоб отримати решту; двічі нічого не додасться.
left-out-because-picture = Пропущено, бо бракує картинки чи іншої частини: { $names }.
left-out-because-picture-the = Пропущено, бо бракує картинки чи іншої частини: { $names } і ще { $more }.
christmas-tiles = Різдвяні плитки
shelf-sort = По поличках
jigsaw = Пазл
own-photo-or-one = Ваше фото або наша картинка, до 10{ "\u00A0" }000 деталей.
swap-tiles-mend-twenty = Міняйте плитки й складіть двадцять зимових картин.
line-up-three-alike = Ставте три однакові в ряд і звільняйте полиці.
size-gb = { $size } ГБ
size-mb = { $size } МБ
bytes-bytes-limit-what =
    { $bytes ->
        [one] { $bytes } байт
        [few] { $bytes } байти
       *[many] { $bytes } байтів
    }, а ліміт для { $what } — { $limit } ({ $most ->
        [one] { $most } байт
        [few] { $most } байти
       *[many] { $most } байтів
    })
size-limit-what-limit = { $size }, а ліміт для { $what } — { $limit }
it-was-interrupted = дію перервано

item-aeroplane = Літак
item-bananayogurt = Банановий йогурт
item-bat = Кажан
item-beachbag = Пляжна сумка
item-beachball_mixed = Веселковий пляжний м’яч
item-beachball_redblue = Червоно-синій пляжний м’яч
item-beachball_yellowblue = Жовто-синій пляжний м’яч
item-blocks = Кубики з літерами
item-bluesunglasses = Сині сонячні окуляри
item-bluethermos = Синій термос
item-broom = Мітла
item-camera = Фотоапарат
item-candle = Свічка
item-cannedcorn = Консервована кукурудза
item-cannedtomato = Консервовані помідори
item-car = Машинка
item-carrot = Морква
item-carrotjuice = Морквяний сік
item-cat = Кіт
item-cauldron = Казан
item-chips = Чипси
item-chocolatebar = Шоколадка
item-cider = Сидр
item-coconut = Кокос
item-coconutyogurt = Кокосовий йогурт
item-coffeebeans = Кава в зернах
item-crayons = Воскові олівці
item-crystalball = Кришталева куля
item-dice = Гральні кубики
item-dinosaur = Динозавр
item-doll = Лялька
item-drum = Барабан
item-eggs = Яйця
item-elephant = Слон
item-energydrink = Енергетик
item-flipflops = В’єтнамки
item-flipflopsgreen = Зелені в’єтнамки
item-football = Футбольний м’яч
item-frog = Жабка
item-gamepad = Геймпад
item-garlicsauce = Часниковий соус
item-giraffe = Жирафа
item-globe = Глобус
item-goblet = Келих
item-grapesoda = Виноградна газованка
item-greenapplejuice = Сік із зелених яблук
item-greencoconut = Зелений кокос
item-greenthermosstraw = Зелений термос із соломинкою
item-greentomato = Зелений помідор
item-greenwaterbottle = Зелена пляшка для води
item-guitar = Гітара
item-harp = Арфа
item-helicopter = Гелікоптер
item-hibiscusflower = Квітка гібіскуса
item-honey = Мед
item-hotsauce = Гострий соус
item-hourglass = Пісочний годинник
item-icecreamcone = Ріжок морозива
item-icecreamconechocolate = Шоколадний ріжок
item-icecreamparfait = Морозиво парфе
item-jackinthebox = Стрибунець у коробці
item-jigsawpiece = Деталь пазла
item-ketchup = Кетчуп
item-key = Ключ
item-kite = Повітряний змій
item-lantern = Ліхтар
item-lemonade = Лимонад
item-lemonadepitcher = Глечик лимонаду
item-lemonjuice = Лимонний сік
item-lifepreserver = Рятувальний круг
item-magnifier = Лупа
item-maitai = Май-тай
item-margarita = Маргарита
item-mayo = Майонез
item-messageinabottle = Лист у пляшці
item-milk = Молоко
item-milkbottle = Пляшка молока
item-moon = Півмісяць
item-mustard = Гірчиця
item-nutbar = Горіховий батончик
item-olivejar = Банка оливок
item-orangedrink = Апельсиновий напій
item-orangejuice = Апельсиновий сік
item-orangewaterbottle = Помаранчева пляшка для води
item-owl = Сова
item-oysterblue = Синя устриця
item-peachjuice = Персиковий сік
item-peanutbutter = Арахісова паста
item-peas = Горошок
item-penguin = Пінгвін
item-pickles = Мариновані огірки
item-pineapple = Ананас
item-pinkflower = Рожева квітка
item-pinkpolkadotbikini = Рожевий купальник у горошок
item-pinkthermos = Рожевий термос
item-pinkthermosstraw = Рожевий термос із соломинкою
item-pinwheel = Вітрячок
item-piratepopsicle = Піратське ескімо
item-popcornbucket = Відерко попкорну
item-popsiclemintchocolate = М’ятно-шоколадне ескімо
item-potato = Картопля
item-pumpkin = Гарбуз
item-puzzlecube = Кубик-головоломка
item-quill = Перо й чорнило
item-rabbit = Кролик
item-raspberryjam = Малинове варення
item-redapplejuice = Сік із червоних яблук
item-redtomato = Червоний помідор
item-ring = Каблучка з діамантом
item-rockinghorse = Коник-гойдалка
item-rollerskate = Роликовий ковзан
item-romaine = Салат ромен
item-sailboat = Вітрильник
item-sandals = Сандалі
item-sandpale_blue = Синє відерко
item-sandpale_green = Зелене відерко
item-sandpale_red = Червоне відерко
item-scales = Терези
item-scooter = Самокат
item-scroll = Сувій
item-scubatanks = Акваланг
item-shield = Щит
item-skull = Череп
item-snail = Равлик
item-snake = Змія
item-soda = Газованка
item-sparkleicecreamcone = Ріжок із блискітками
item-spellbook = Книга заклять
item-spider = Павук
item-spinningtop = Дзиґа
item-stackingrings = Пірамідка
item-strawberrydaiquiri = Полуничний дайкірі
item-strawberryjam = Полуничне варення
item-strawberryjuice = Полуничний сік
item-suitcaseyellow = Жовта валіза
item-sunglassesorange = Помаранчеві сонячні окуляри
item-sunglassespurple = Фіолетові сонячні окуляри
item-sunhat = Капелюх від сонця
item-sunscreen = Крем від сонця
item-sunscreenspf50 = Крем від сонця SPF 50
item-surfboardbluepink = Синьо-рожевий серф
item-surfboardbluewhitepeace = Серф зі знаком миру
item-surfboardbluewhitestripes = Смугастий серф
item-surfboardblueyellow = Синьо-жовтий серф
item-surfboardpalmtrees = Серф із пальмами
item-surfboardredorange = Червоно-помаранчевий серф
item-swimmask = Маска для плавання
item-sword = Меч
item-telescope = Телескоп
item-toysoldier = Солдатик
item-train = Паротяг
item-treasurechest = Скриня зі скарбами
item-trumpet = Труба
item-turnip = Ріпа
item-vanilladrink = Ванільний напій
item-vanillaicecreamcone = Ванільний ріжок
item-wand = Чарівна паличка
item-watermelondrink = Кавуновий напій
item-watermelonslice = Скибка кавуна
item-whale = Кит
item-whiteflower = Біла квітка
item-whiteonion = Біла цибуля
item-wizardhat = Капелюх чарівника
item-xylophone = Ксилофон
item-stand-in-01 = самоцвіт
item-stand-in-02 = зілля
item-stand-in-03 = подарунок
item-stand-in-04 = кубок із зіркою
item-stand-in-05 = гриб
item-stand-in-06 = ракета
item-stand-in-07 = плюшевий ведмедик
item-stand-in-08 = робот
item-stand-in-09 = корона
item-stand-in-10 = повітряна куля
item-stand-in-11 = качечка
item-stand-in-12 = дзвіночок
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = позначка, де ви зупинилися
saved-picture-for-a-new-puzzle = картинка для нового пазла
saved-list-of-your-daily-puzzles = список ваших пазлів дня
saved-time = час
saved-record-of-shelf-sort-wins = список перемог у грі «По поличках»
saved-photo = фото
saved-thumbnail = мініатюра
saved-list-of-christmas-tiles-stars = список зірок у «Різдвяних плитках»
saved-christmas-tiles-board = поле «Різдвяних плиток»
saved-christmas-tiles-picture = картинка «Різдвяних плиток»
saved-list-of-the-boards-you-have-won = список полів, які ви склали
saved-level-of-your-own = ваш власний рівень
saved-list-of-your-records = список ваших рекордів
saved-jigsaw-picture = картинка пазла
saved-jigsaw-cut = нарізка пазла
saved-jigsaw = пазл
saved-jigsaw-table = стіл пазла
saved-jigsaw-latest-moves = останні ходи в пазлі
saved-jigsaw-history = історія пазла
saved-level-of-a-shelf-sort-game = рівень партії в «По поличках»
saved-game-of-shelf-sort = партія в «По поличках»

name-daily = Пазл дня, { $date }
name-copy = { $name } (копія)
name-restored = { $name } (відновлено)
name-a-jigsaw-for-you = Пазл для вас
name-loose-pieces = Вільні деталі
name-tray = Лоток { $number }
name-edge-pieces = Крайні деталі
name-inner-pieces = Внутрішні деталі
name-figures = Фігурки
name-no-knobs = Без виступів
name-knobs =
    { $knobs ->
        [one] { $knobs } виступ
        [few] { $knobs } виступи
       *[many] { $knobs } виступів
    }
name-like-this = Схожі: { $colour }
name-dark = Темний
name-light = Світлий
name-grey = Сірий
name-brown = Коричневий
name-orange = Помаранчевий
name-yellow = Жовтий
name-green = Зелений
name-blue = Синій
name-purple = Фіолетовий
name-red = Червоний
name-treasure-map = Мапа скарбів
name-city-lights = Вогні міста
name-balloons-at-sunrise = Повітряні кулі на світанку
name-base-on-a-far-world = База на далекій планеті
name-gondolas-in-venice = Гондоли у Венеції
name-the-waterhole = На водопої
name-the-fruit-stall = Ятка з фруктами
name-rainforest = Тропічний ліс
name-the-fire-engine = Пожежна машина
name-coral-reef = Кораловий риф
name-the-cake-shop = Цукерня
name-autumn-garden = Осінній сад
name-peacock-in-spring = Павич навесні
name-owls-in-autumn = Сови восени
name-the-glasshouse = Оранжерея
name-on-the-farm = На фермі
name-the-planets = Планети
name-dinosaur-valley = Долина динозаврів
name-harbour-town = Портове містечко
name-the-reading-room = Читальня
name-toy-theatre = Іграшковий театр
name-reindeer-stable = Оленяча стайня
name-toy-workshop = Майстерня іграшок
name-skating-pond = Ковзанка на ставку
name-canal-at-twilight = Канал у сутінках
name-the-toy-shop = Крамниця іграшок
name-christmas-market = Різдвяний ярмарок
name-robins-in-the-holly = Вільшанки в гостролисті
name-northern-lights = Північне сяйво
name-gingerbread-house = Пряникова хатинка
name-the-blue-front-door = Сині двері
name-the-snow-globe = Снігова куля
name-woodland-gathering = Зустріч у лісі
name-north-pole-post-office = Пошта Північного полюса
name-night-train = Нічний потяг
name-lighthouse-cove = Бухта з маяком
name-window-seat = Біля вікна
name-fireside = Біля каміна
name-village-at-dusk = Село надвечір
name-over-the-rooftops = Понад дахами
name-hillside-town = Містечко на схилі
name-flower-bed = Квітник
name-stained-glass = Вітраж
name-patchwork-quilt = Клаптикова ковдра
name-tiled-courtyard = Дворик із кахлями
name-my-level = Мій рівень { $number }
name-gentle-mix = Набір для розминки
name-easy-mix = Легкий набір
name-medium-mix = Помірний набір
name-hard-mix = Складний набір
name-expert-mix = Набір для експерта

detail-picture-cannot-read = не вдається прочитати докладну версію картинки
a-windows-icon = піктограма Windows
a-jpeg-xl-picture = зображення JPEG XL
file-cannot-opened = Не вдається відкрити файл: { $cause }.
file-heic-picture-cannot = Це зображення HEIC, яке не вдається прочитати. Спробуйте іншу копію або експортуйте його в JPEG.
file-tiff-or-camera = Це зображення TIFF або RAW, яке не вдається прочитати. Спробуйте іншу копію або експортуйте його в JPEG.
file-name-which-browser = Це { $name }, а таких файлів цей браузер не відкриває. Збережіть файл як JPEG або PNG.
file-damaged-or-too-the = Файл пошкоджений або завеликий для цього браузера. Спробуйте іншу копію.
picture-cannot-read = не вдається прочитати картинку
my-picture = Моя картинка
a-photoshop-picture = зображення Photoshop
a-gimp-picture = зображення GIMP
a-paint-net-picture = зображення Paint.NET
an-affinity-document = документ Affinity
a-clip-studio-picture = зображення Clip Studio
a-krita-picture = зображення Krita
an-openraster-picture = зображення OpenRaster
a-jpeg-2000-picture = зображення JPEG 2000
a-jpeg-xr-picture = зображення JPEG XR
a-macos-icon = піктограма macOS
an-eps-drawing = малюнок EPS
a-windows-metafile-drawing = метафайл Windows
an-openexr-picture = зображення OpenEXR
a-radiance-hdr-picture = зображення Radiance HDR
a-qoi-picture = зображення QOI
a-farbfeld-picture = зображення farbfeld
a-dds-texture = текстура DDS
a-netpbm-picture = зображення Netpbm
file-too-large-the =
    Файл завеликий: { $width } × { $height ->
        [one] { $height } піксель
        [few] { $height } пікселі
       *[many] { $height } пікселів
    }, а ліміт — 250 мегапікселів.

cause-browser-protection-against-fingerprinting = захист від цифрових відбитків у цьому браузері спотворює картинки, які створює сторінка. Дозвольте їй доступ до даних полотна (canvas) і спробуйте ще раз
cause-gave-no-canvas-draw = браузер не надав полотна для малювання
cause-drawing-cannot-read = не вдається прочитати малюнок
cause-the-decoder-is-stuck = декодер завис
cause-another-file-took-place = замість нього відкрито інший файл
cause-no-room-so-large = у браузері бракує місця для такого великого файлу
cause-no-room-so-large-2 = у браузері бракує місця для такої великої картинки
cause-browser-scrambles-pictures-page = цей браузер спотворює картинки, які створює сторінка
cause-storage-does-not-answer = сховище браузера не відповідає
cause-storage-is-full = сховище браузера заповнене
cause-does-not-allow-storage = браузер не дозволяє зберігати дані
cause-browser-offers-no-storage = цей браузер не має сховища
cause-gave-up-the-write = браузер перервав записування
cause-the-graphics-are-restarting = графіка перезапускається
cause-there-not-enough-memory = бракує пам’яті
cause-file-needs-worker-decode = Щоб прочитати файл, потрібен фоновий процес, а цій сторінці не дозволено його запускати.
cause-cut-short = Файл обірваний: йому бракує кінця. Завантажте або скопіюйте його ще раз.
cause-format-picture-cannot-read = Це зображення { $format }, яке не вдається прочитати. Спробуйте іншу копію або експортуйте його в JPEG.
cause-too-large = Файл завеликий: { $megapixels } Мп, а ліміт для цього формату — 64. Експортуйте його в JPEG.
cause-what-which-piecebox-cannot = Це { $what }, а таких файлів Piecebox не відкриває. Експортуйте файл у JPEG.
cause-camera-raw-picture-no = Це знімок RAW без вбудованого повнорозмірного перегляду. Експортуйте його в JPEG.
cause-rare-kind-heic-picture = рідкісний різновид зображення HEIC
cause-rare-kind-tiff-picture-2 = рідкісний різновид зображення TIFF
cause-a-heic-picture = зображення HEIC
cause-bits-bit-4-2 = { $bits }-бітне зображення HEIF 4:2:2

edges-curve-malformed = криву однієї зі сторін задано хибно
edge-too-long = одна зі сторін задовга
pictures-size-wrong = хибний розмір картинки
number-pieces-wrong = хибна кількість деталей
there-too-many-corners = забагато кутів
corner-lies-outside-picture = кут лежить поза картинкою
piece-too-few-or = деталь має замало або забагато сторін
piece-names-missing-corner = деталь посилається на кут, якого немає
piece-too-large = деталь завелика
border-not-whole = край пазла не суцільний
there-gap-between-pieces = між деталями є щілина
number-edges-wrong = хибна кількість сторін
edge-too-short = одна зі сторін закоротка
two-edges-are-alike = дві сторони однакові
two-pieces-overlap = дві деталі накладаються
too-many-pieces-meet = в одному куті сходиться забагато деталей
piece-cut-off = деталь відрізана від решти
piece-does-not-hold = центр деталі лежить поза нею
piece-too-small = деталь замала
piece-leaves-picture = деталь виходить за межі картинки
table-belongs-another-puzzle = стіл належить іншому пазлу
trays-name-or-number = непридатна назва або номер лотка
piece-missing-group = деталь у групі, якої немає
a-group-is-empty = група порожня
piece-lies-impossible-way = деталь у неможливому положенні
piece-missing-tray = деталь у лотку, якого немає
groups-pieces-do-not = деталі групи не торкаються одна одної
tray-holds-missing-group = лоток містить групу, якої немає
group-tray-twice = група лежить у лотку двічі
move-number-saved-game = хід { $number } збереженої партії порушує правила
saved-games-level-faulty = у рівні збереженої партії помилка: { $error }
saved-games-times-out = позначки часу в збереженій партії йдуть не по черзі
it-is-already-solved = поле вже складено
moves-or-time-impossible = неможлива кількість ходів або час
tiles-do-not-fill = плитки не заповнюють сітку
there-no-level-level = рівня { $level } не існує
it-is-cut-short = бракує кінця
records-name-cannot-read = не вдається прочитати назву запису
wrong-checksum = хибна контрольна сума
no-header = немає заголовка
neither-puzzle-nor-backup = це не пазл і не резервна копія
contents-make-no-sense = вміст незрозумілий
its-figures-are-impossible = неможливі числа
move-does-not-fit = хід не відповідає столу
part-missing = бракує однієї частини
shelf-number-impossible-shape = полиця { $number } має неможливу форму
the-name-too-long = задовга назва
there-no-version-version = версії { $version } не існує
it-is-damaged-cause = Дані пошкоджено ({ $cause }).
comes-from-newer-version = Дані походять із новішої версії Piecebox.
it-is-damaged-cause-text = дані пошкоджено ({ $cause })
comes-from-newer-version-it = дані походять із новішої версії Piecebox
crop-not-inside = рамка обрізання виходить за межі картинки
more-than-three-stars = понад три зірки
saved-games-level-missing = бракує рівня збереженої партії
save-cannot-read = Не вдається прочитати збереження: { $what }. { $why } Їх не видалено, вони зберігаються окремо.
grid-not-difficulty = сітка не відповідає складності
