# Russian, model-translated from en.ftl. No native speaker has checked it.
#
# Glossary (the player is «вы»):
#   piece: деталь
#   edge piece: крайняя деталь
#   loose piece: свободная деталь
#   knob: выступ
#   tray: лоток
#   table: стол
#   cut: нарезка
#   solve (a jigsaw): собрать
#   join, detach: соединить, отсоединить
#   lock (a piece): закрепить
#   host: хозяин
#   tile, its board: плитка, поле
#   challenge: испытание
#   shelf, slot: полка, ячейка
#   item: предмет
#   move: ход
#   match: тройка
#   hint: подсказка
#   level: уровень
#   backup: резервная копия

language-name = Русский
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
        [few] { $count } дня
       *[many] { $count } дней
    }
warning-count =
    { $count ->
        [one] { $count } предупреждение
        [few] { $count } предупреждения
       *[many] { $count } предупреждений
    }
error-count =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[many] { $count } ошибок
    }
count-of-items =
    { $count ->
        [one] { $count } предмет
        [few] { $count } предмета
       *[many] { $count } предметов
    }
level-count =
    { $count ->
        [one] { $count } уровень
        [few] { $count } уровня
       *[many] { $count } уровней
    }
move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
hint-count =
    { $count ->
        [one] { $count } подсказка
        [few] { $count } подсказки
       *[many] { $count } подсказок
    }
star-count =
    { $count ->
        [one] { $count } звезда
        [few] { $count } звезды
       *[many] { $count } звёзд
    }

date =
    { $day } { $month ->
        [1] января
        [2] февраля
        [3] марта
        [4] апреля
        [5] мая
        [6] июня
        [7] июля
        [8] августа
        [9] сентября
        [10] октября
        [11] ноября
       *[12] декабря
    } { $year }
month-and-year =
    { $month ->
        [1] Январь
        [2] Февраль
        [3] Март
        [4] Апрель
        [5] Май
        [6] Июнь
        [7] Июль
        [8] Август
        [9] Сентябрь
        [10] Октябрь
        [11] Ноябрь
       *[12] Декабрь
    } { $year }

page-description = Пазлы из ваших фотографий, «Рождественские плитки» и «По полочкам». Работает без интернета.
page-loading = Загрузка
page-open = Какой файл открыть
page-drop = Перетащите сюда картинку, пазл, уровень или резервную копию
page-licences = Лицензии
page-close = Закрыть
page-works = В Piecebox использованы эти работы.
page-reload = Перезагрузить
page-gift = Этот подарок
page-needs-script = Для Piecebox нужен JavaScript. Включите его и перезагрузите страницу.
page-preview = При предпросмотре файла он не работает: на iPhone или iPad откройте Piecebox по веб-адресу в Safari.
page-cannot-start = Здесь Piecebox не запускается
page-needs-wasm = Нужен WebAssembly, а в этом браузере его нет или он отключён. Подойдёт свежая версия Chrome, Edge, Firefox или Safari.
page-needs-newer = Нужен браузер поновее. Подойдёт свежая версия Chrome, Edge, Firefox или Safari.
page-needs-webgl = Нужен WebGL2, а в этом браузере его нет или он отключён. Часто помогает включить аппаратное ускорение в настройках браузера.
page-incomplete = Возможно, страница неполная: скачайте или соберите её заново.
page-no-graphics = Ждём графику
page-graphics-taken = Браузер отключил графику и не включил её снова. Перезагрузите страницу, чтобы продолжить.
page-stopped = Работа Piecebox прервана
page-crashed = В игре что-то пошло не так. Сохранения целы: перезагрузите страницу, чтобы продолжить.

percent = { $percent }%
key-space = Пробел
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Закрыть
delete = Удалить
play-back = Смотреть
save = Сохранить
the-name-must-whole-number = { $name }: нужно целое число от { $least } до { $most }.
stars-of-3-stars = { $stars } из 3 звёзд
result = Результат
less = Меньше
lower-label = Уменьшить: { $label }
raise-label = Увеличить: { $label }

mon = Пн
tue = Вт
wed = Ср
thu = Чт
fri = Пт
sat = Сб
sun = Вс
earlier-month = Предыдущий месяц
later-month = Следующий месяц
date-finished = { $date }, пройдено
games = Игры
daily-jigsaw-date-finished = Пазл дня, { $date }, собран
daily-jigsaw-date = Пазл дня, { $date }
daily-jigsaw = Пазл дня
records = Рекорды
records-earlier-daily-puzzles = Ваши рекорды и пазлы прошлых дней
my-puzzles = Мои пазлы
start-a-jigsaw-first = Сначала начните пазл
open-a-file = Открыть файл
photo-puzzle-level-or = Фото, пазл, уровень или резервная копия
continue = Продолжить
drop-or-paste-photo = Перетащите или вставьте сюда фото, и оно станет пазлом.
settings = Настройки
join-a-puzzle = Прийти в гости
quiet-table-always-open = Тихий стол, где вам всегда рады
language-own-name = Язык: { $own_name }
automatic = Авто
all-but-english-were = На все языки, кроме английского, игру перевёл ИИ, поэтому возможны ошибки. Как исправить или добавить перевод, рассказано в руководстве.
language = Язык
puzzles-finished = Собрано пазлов
pieces-placed = Поставлено деталей
time-at-the-table = Время за столом
hours-h-minutes-min = { $hours } ч { $minutes } мин
daily-jigsaws-finished = Собрано пазлов дня
daily-streak = Серия пазлов дня
daily-levels-cleared = Пройдено уровней дня
daily-level-streak = Серия уровней дня
none-yet = Пока нет
best-times = Лучшее время
stars = Звёзды
time-with-help = { $time }, с подсказками
about-size-pieces =
    Около { $size ->
        [one] { $size } детали
        [few] { $size } деталей
       *[many] { $size } деталей
    }
calendar-and-records = Календарь и рекорды
daily-level = Уровень дня
calendar = Календарь
music = Музыка
quiet-tunes-all-three = Тихие мелодии во всех трёх играх
sound-effects = Звуки
clicks-joins-and-jingles = Щелчки, стыковки и сигналы
haptics = Вибрация
vibration-on-devices-have = Если она есть на устройстве
reduce-motion = Меньше анимации
no-slides-sparkles-or = Без скольжения, искр и конфетти
high-contrast = Высокий контраст
also-on-if-system = Включается и вслед за системой
keep-the-screen-awake = Не гасить экран
while-game-open = Пока открыта игра
green-glow = Зелёная подсветка
shows-when-piece-ready = Когда деталь можно соединить
near-glow = Подсветка вблизи
yellow-nudge-when-fit = Жёлтая, с подталкиванием к месту
click-to-confirm = Соединять щелчком
ready-pair-waits-click = Готовая пара ждёт вашего щелчка
click-to-carry = Переносить щелчком
one-click-lifts-next = Щелчок — взять, ещё — положить
the-time-still-counts = Время всё равно идёт
ghost-picture = Картинка-подложка
faint-picture-frame = Бледная картинка в рамке
grid-lines = Сетка
where-pieces-lie-frame = Места деталей в рамке
highlight-edges = Выделять края
marks-loose-pieces-border = Отмечает свободные крайние детали
piece-outlines = Обводка деталей
bright-line-around-loose = Яркая линия у свободных деталей
joined-outlines = Обводка собранного
blue-line-around-joined = Синяя линия у соединённых деталей
magnifier = Лупа
enlarges-piece-under-pointer = Увеличивает деталь под указателем
unlimited-hints = Подсказки без лимита
otherwise-three-each-attempt = Иначе — по три на попытку
no-limit-on-moves = Без лимита ходов
timed = На время
use-levels-time-limit = Если у уровня есть лимит времени
general = Общие
tiles = Плитки
shelves = Полки
settings-page = Раздел настроек
general-settings = Общие настройки
jigsaw-settings = Настройки пазлов
swap-settings = Настройки плиток
shelf-settings = Настройки полок
text-and-controls = Текст и кнопки
music-volume = Громкость музыки
effects-volume = Громкость звуков
challenge-applies-from-next = Испытание действует со следующего поля и никогда не отнимает звёзд.
zooms = Масштаб
scrolls = Прокрутка
mouse-zooms-trackpad-pans = Мышь — масштаб, тачпад — сдвиг
on-a-trackpad-too = И на тачпаде тоже
pinch-or-hold-ctrl = Масштаб — щипком или с Ctrl
wheel = Колесо
none = Нет
move-limit = Лимит ходов
keys-1-4-or-10 = 1, 4 или 10 минут, по сложности
time-for-this-grid = { $time } для этой сетки
take-your-time = Спешить некуда
fewest-swaps-plus-30 = Минимум обменов плюс 30%
challenge = Испытание
your-puzzles-and-progress = Ваши пазлы и прогресс
they-stay-browser = Они хранятся в этом браузере. Резервная копия — один файл; при восстановлении она дополняет то, что уже есть.
about = Об игре
show-tips-again = Вернуть советы
licences = Лицензии
check-my-device = Проверить устройство
device-check-help = Игра десять секунд двигает и масштабирует пазл из 1000 деталей и замеряет время кадров. Никакие данные не отправляются.
device-check-done = Если игра тормозит или дёргается, скопируйте это в сообщение о проблеме.
felt = Сукно
walnut = Орех
cork = Пробка
linen = Лён
slate = Сланец
to-suit = Под пазл
dark = Тёмный
own-colour = Свой цвет
blue-grey = Серо-голубой
wine = Бордовый
navy = Тёмно-синий
sage = Шалфей
grey = Серый
paper = Бумага
table-colour = Цвет стола
other-tables = Другие столы
colour-code = Код цвета
colours-code-six-digits = Код цвета — это шесть цифр или латинских букв от a до f, например #6b7f99.

picture-could-not-cropped = Не удалось обрезать картинку: { $cause }.
crop-arrow-keys-move = Рамка обрезки. Стрелки двигают её, а вместе с Shift меняют размер.
done = Готово
whole = Целиком
towns-and-lands = Города и страны
animals = Животные
food-and-rooms = Еда и интерьеры
sky-space-and-maps = Небо, космос и карты
for-children = Для детей
never-the-same-twice = Каждый раз новые
the-name-finished = { $name }: собрано
your-pictures = Ваши картинки
winter = Зима
gallery = Галерея
pictures = Картинки
draw-others = Нарисовать другие
the-name-will-leave-gallery = Картинка «{ $name }» исчезнет из галереи. Пазлы из неё останутся.
remove-this-picture = Убрать эту картинку?
game = Игра
start = Начать
picture-preview = Предпросмотр картинки
your-photo = Своё фото
choose-your-photo = Выбрать своё фото
or-drop-or-paste = Или перетащите либо вставьте его сюда
crop = Обрезать
picture-chose-cannot-shown = Не удаётся показать выбранную картинку. { $why } Откройте её ещё раз.
cropping = Обрезаем
opening-your-picture = Открываем вашу картинку
drag-frame-or-sides = Тяните рамку или её края
drag-frame-or-sides-the = Тяните рамку или её края либо нажимайте стрелки и Shift

guest-at-table = Вы гость за этим столом. Копия хранится в разделе «Мои пазлы».
up-8-can-play = Этот пазл могут собирать сразу до 8 человек, откуда угодно.
up-8-can-play-to = Этот пазл могут собирать сразу до 8 человек в одной сети. Каждому нужно приглашение.
connecting = Подключаемся…
send-guest-who-pastes = Отправьте это гостю: пусть нажмёт «Прийти в гости» и вставит текст.
anyone-link-can-join = Пока пазл у вас открыт, по этой ссылке может прийти любой.
play-together = Играть вместе
play-on-alone = Играть в одиночку
then-paste-their-reply = Затем вставьте ответ гостя
connect = Подключить
invite = Пригласить
the-table-is-full = За столом нет мест
invite-someone-else = Пригласить ещё
at-the-table = За столом
remove = Убрать
remove-name = Убрать: { $name }
the-name-at-table = { $name } за столом.
the-name-has-left = { $name } уходит из-за стола.
looking-for-the-host = Ищем хозяина…
the-name-joined-a-piece = { $name } ставит деталь. { $score }
the-name-took-piece-first = Эту деталь уже держит { $name }.
player-player = Игрок { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] поставлена { $pieces } деталь
        [few] поставлены { $pieces } детали
       *[many] поставлено { $pieces } деталей
    }
not-invitation = Это не приглашение. Вставьте весь текст, который начинается с PIECEBOX.
not-reply = Это не ответ. Вставьте весь текст, полученный от гостя.
reply-which-host = Это ответ, он нужен хозяину. Сюда вставьте приглашение хозяина.
that-is-an-invitation = Это приглашение. Отправьте его гостю, а сюда вставьте ответ.
text-cut-short = Текст обрывается. Скопируйте его целиком и вставьте снова.
text-was-changed-on = Текст исказился по дороге. Попросите прислать его ещё раз.
from-different-version-piecebox = Это из другой версии Piecebox. Версии у вас должны совпадать.
invitation-used = Это приглашение уже использовано. Нажмите «Пригласить», чтобы получить новое: каждое — на одного игрока.
reply-another-invitation-or = Это ответ на другое или старое приглашение. Нажмите «Пригласить» и отправьте новое.
link-works-only-on = Эта ссылка работает только на странице, куда она ведёт. Откройте её в браузере.
device-on-no-network = Устройство не в сети, или браузер запрещает прямые соединения. Подключитесь к сети и попробуйте снова.
two-devices-could-not = Устройствам не удалось связаться. Подключите оба к одной сети, не гостевой и без VPN, и попробуйте новое приглашение.
server-links-cannot-reached = Сервер ссылок недоступен. Проверьте подключение и попробуйте снова.
server-links-cannot-reached-the = Сервер ссылок недоступен. Это приглашение работает только в вашей сети.
nobody-answers-this-link = По этой ссылке никто не отвечает. Попросите хозяина открыть пазл, нажать «Пригласить» и прислать ссылку ещё раз.
the-table-is-full-8 = За столом нет мест: играть могут не больше 8 человек. Попробуйте, когда кто-нибудь уйдёт.
other-device-sent-something = Другое устройство прислало что-то непонятное, и соединение закрыто. Попробуйте новое приглашение.
the-host-has-left = Хозяина больше нет за столом. Можно играть дальше или пригласить остальных к себе.
connection-host-was-lost = Связь с хозяином потеряна. Можно играть в одиночку или попросить новое приглашение.
host-removed-from-table = Вас отключили от стола по решению хозяина. Можно играть в одиночку.

surprise-hidden-from-player = Сюрприз скрыт от игрока, но не зашифрован: картинка есть в файле.
gift-could-not-made = Не удалось сделать подарок: { $cause }.
gift-could-not-made-the = Не удалось сделать подарок: эта страница неполная.
the-gift-is-ready = Подарок готов. Отправьте его как обычный файл.
give-as-a-gift = Подарить
keep-picture-surprise = Картинка — сюрприз
nothing-shows-before-end = Её не видно до самого конца
smaller-mb-place-full = { $smaller } МБ вместо { $full } МБ, чёткость ниже
smaller-fit-e-mail = Уменьшить для почты
preview = Просмотр
share = Поделиться
save-gift = Сохранить
title = Название
from = От кого
message-shown-at-finish = Сообщение, которое появится в конце
message = Сообщение
message-can-have-longest =
    Сообщение вмещает { $longest_message ->
        [one] { $longest_message } символ
        [few] { $longest_message } символа
       *[many] { $longest_message } символов
    }, а в этом их { $count }.
when-it-is-opened = При открытии
at-the-finish = В конце
copy = Копировать
qr-code = QR-код
copied = Скопировано.
browser-would-not-hand = Браузер не дал это передать. Выделите текст и скопируйте его.
your-name = Ваше имя
host-opens-jigsaw-chooses = Хозяин открывает пазл, выбирает «Ещё», затем «Играть вместе» и присылает вам приглашение. Вставьте его сюда.
send-reply-host-keep = Отправьте этот ответ хозяину и не закрывайте страницу. Пазл появится, когда хозяин нажмёт «Подключить».
if-host-pressed-connect = Если кнопка «Подключить» нажата, а ничего не происходит, подключите оба устройства к одной сети и начните заново.
reply = Ответ
start-again = Начать заново
invitation = Приглашение
join = Войти
writing-your-reply = Готовим ваш ответ
calling-the-host = Вызываем хозяина
fetching-the-puzzle = Получаем пазл
best-time = рекорд { $time }
assisted = С подсказками
playing-again = Повторная сборка
best-time-text = Рекорд { $time }
total-pieces =
    { $total ->
        [one] { $total } деталь
        [few] { $total } детали
       *[many] { $total } деталей
    }
new-puzzle = Новый пазл
under-way = Начатые
finished = Собранные
puzzles = Пазлы
options = Параметры
options-for-title = Параметры: { $title }
no-puzzles-yet = Пазлов пока нет
those-start-kept-here = Здесь будут те, что вы начнёте.
puzzle-could-not-exported = Не удалось экспортировать пазл: { $cause }.
rename-puzzle = Переименовать пазл
title-deleted = Пазл «{ $title }» удалён
the-name-will-gone-good = Пазл «{ $name }» исчезнет навсегда, но будет учтён в рекордах. Ваше фото останется в галерее, пока вы его оттуда не уберёте.
delete-this-puzzle = Удалить этот пазл?
keep = Оставить
rename = Переименовать
restart = Заново
start-your-first = Начните первый
finished-finished = Собрано: { $finished }
under-way-under-way = Начато: { $under_way }
under-way-under-way-finished = Начато: { $under_way } · собрано: { $finished }
could-not-read-cause = Не удалось прочитать данные ({ $cause }).
saved-jigsaw-name-cannot = Не удаётся открыть сохранённый пазл «{ $name }». { $why } Он оставлен как есть.
laying-out-the-pieces = Раскладываем детали
the-name-will-taken-apart = Пазл «{ $name }» будет разобран. Лотки, история ходов и текущее время пропадут. Лучшее время сохранится.
restart-this-puzzle = Начать пазл заново?
classic = Классика
square = Квадраты
hexagon = Соты
wild = Хаос
cairo = Каир
grown = Кораллы
cut = Нарезка
photo-could-not-prepared = Не удалось подготовить фото: { $cause }.
count-pieces =
    { $count ->
        [one] { $count } деталь
        [few] { $count } детали
       *[many] { $count } деталей
    }
columns-across-rows-down = { $columns } в ширину, { $rows } в высоту
preparing-the-photo = Готовим фото
relaxed = Свободно
exact = Точно
rectangle = Прямоугольник
circle = Круг
for-a-child = Для ребёнка
few-large-pieces-on = Несколько крупных деталей в рамке
how-many = Сколько
pieces = Детали
each-piece-keeps-about =
    Ширина детали — около { $piece_pixels ->
        [one] { $piece_pixels } пикселя
        [few] { $piece_pixels } пикселей
       *[many] { $piece_pixels } пикселей
    }.
rotate-pieces = Поворот деталей
off-locks-every-piece = Без него все детали лежат прямо
on-board-pieces-lock = В рамке детали закрепляются на местах
table = Стол
free-table = На столе
board = В рамке
figure-pieces = Детали-фигурки
cat-key-sailing-boat = Кошка, ключ, парусник…
outline = Форма пазла
knobs = Выступы
knobs-mixed = Разные
knobs-round = Круглые
knobs-broad = Широкие
knobs-pointed = Острые
knobs-leaning = Косые
tile-swap = Плитки
how-near-piece-must = Насколько точно подводить деталь
reach = Точность
about-how-many-from = Примерно сколько, от 4 до 10{ "\u00A0" }000
usual-counts = Обычные размеры
pieces-would-only-about =
    Детали выйдут шириной всего около { $pixels ->
        [one] { $pixels } пикселя
        [few] { $pixels } пикселей
       *[many] { $pixels } пикселей
    }. Возьмите меньше деталей или картинку побольше.
about-percent-these-pieces = Около { $percent }% деталей будут похожи друг на друга. Для однотонных участков лучше «Классика».
export-with-progress = Экспорт с прогрессом
export-as-fresh-puzzle = Экспорт без прогресса
download-picture = Скачать картинку
putting-the-picture-together = Собираем картинку.
from-name = От кого: { $name }
card = Открытка

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = Такой детали в этом пазле нет.
that-tray-is-gone = Этого лотка больше нет.
piece-cannot-lie-like = Так деталь лежать не может.
pieces-do-not-turn = В этом пазле детали не поворачиваются.
that-piece-is-locked = Эта деталь закреплена. Сначала открепите её.
puzzle-can-have-at =
    В пазле может быть не больше { $max_trays ->
        [one] { $max_trays } лотка
        [few] { $max_trays } лотков
       *[many] { $max_trays } лотков
    }.
trays-name-needs-1 =
    Название лотка — от 1 до { $max_tray_name ->
        [one] { $max_tray_name } символа
        [few] { $max_tray_name } символов
       *[many] { $max_tray_name } символов
    } в одну строку.
sorting-needs-one-key = Для сортировки нужен признак у каждой детали.
puzzle-already-finished = Пазл уже собран.
puzzle-not-finished-yet = Пазл ещё не собран.
step-no-longer-fits = Стол изменился, и этот шаг уже невозможен.
another-player-built-on = От этого хода зависит ход другого игрока, поэтому он остаётся.
another-player-holding-piece = Эту деталь держит другой игрок.
only-host-can-do = Это может только хозяин.
table-waits-until-host = Игра ждёт возвращения хозяина.
was-too-many-moves = Слишком много ходов сразу. Попробуйте снова.
another-tab-changed-puzzle-has = Этот пазл изменён в другой вкладке. Сохранены оба: сейчас вы собираете копию.
close-the-message = Закрыть сообщение
arrows = Стрелки
select-next-piece-way = Выбрать соседнюю деталь
n-shift-n = N, Shift+N
next-or-previous-loose = Следующая или предыдущая свободная
keep-piece-selection = Оставить деталь выбранной
pick-up-put-down = Взять, положить, соединить
move-the-held-piece = Двигать взятую деталь
shift-arrows = Shift+стрелки
move-strides-or-pan = Двигать быстрее или сдвигать стол
esc = Esc
put-back-or-select = Вернуть на место или снять выбор
r-shift-r = R, Shift+R
turn-on-or-back = Повернуть вправо или влево
detach-it = Отсоединить
lock-or-unlock-it = Закрепить или открепить
fetch-more-colour = Найти ещё такого цвета
its-menu = Меню детали
keys-1-to-9 = От 1 до 9
put-selection-tray = Положить выбранное в этот лоток
ctrl-a = Ctrl+A
select-all-loose-pieces = Выбрать все свободные
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Отменить, вернуть
zoom-out-or-fit = Ближе, дальше или показать всё
zoom-to-the-selection = Приблизить выбранное
hold-w = Удерживать W
see-the-whole-table = Увидеть весь стол
show-the-overview-map = Показать карту стола
take-a-break = Сделать перерыв
show-the-picture = Показать картинку
shift-p = Shift+P
move-or-resize-picture = Сдвинуть или растянуть картинку
show-edge-pieces-only = Показать только крайние детали
show-the-trays = Показать лотки
show-mate-piece = Показать пару для детали
double-click = Двойной щелчок
turn-a-piece = Повернуть деталь
right-click-shift-wheel = Правая кнопка, Shift+колесо
turn-the-carried-piece = Повернуть взятую деталь
shift-drag = Shift+тянуть
detach-a-piece = Отсоединить деталь
ctrl-click = Ctrl+щелчок
add-to-the-selection = Добавить к выбранным
drag-the-table = Тянуть по столу
select-with-a-band = Выбрать рамкой
wheel-pinch = Колесо, щипок
zoom = Масштаб
two-finger-swipe = Двумя пальцами
pan-on-a-trackpad = Сдвинуть стол на тачпаде
space-drag = Пробел+тянуть
pan-as-middle-button = Сдвинуть стол, как средней кнопкой
drag = Тянуть
move-piece-join = Передвинуть и соединить деталь
tap = Касание
select-a-piece = Выбрать деталь
double-tap = Двойное касание
turn-it = Повернуть её
second-finger = Второй палец
tap-turn-carried-piece = Касанием повернуть взятую деталь
long-press = Долгое нажатие
open-its-menu = Меню: отсоединить, закрепить, лотки
look-around = Осмотреться
pinch = Щипок
zoom-table-or-picture = Масштаб стола или картинки
swipe = Провести
scroll-the-tray = Прокрутить лоток
jigsaw-table = Стол с пазлом. Стрелки выбирают деталь, Enter берёт её, а ? показывает список клавиш.
drag-pieces-out-tray = Вытаскивайте детали из лотка. Подходящие соединятся, когда вы их отпустите.
drag-piece-beside-one = Подведите деталь к подходящей и отпустите.
double-tap-piece-turn = Коснитесь детали дважды, чтобы повернуть её.
double-click-piece-or = Чтобы повернуть деталь, щёлкните дважды или нажмите R.
pinch-to-zoom = Меняйте масштаб двумя пальцами.
scroll-or-pinch-zoom = Масштаб — колесом или щипком; ? — список клавиш.
new-tray = Новый лоток
rename-tray = Переименовать лоток
others-will-each-keep = У остальных останется копия пазла, но играть с вами они больше не смогут.
leave-the-table = Выйти из-за стола?
stay = Остаться
leave = Выйти
keys = Клавиши
gestures = Жесты
paused = Пауза
resume = Дальше
put-in-tray = Положить в «{ $tray }»
unlock = Открепить
the-whole-picture = Вся картинка
shrink-the-picture = Уменьшить картинку
enlarge-the-picture = Увеличить картинку
close-the-picture = Закрыть картинку
picture = Картинка
play-again = Сыграть ещё
replay = Повтор
without-help = Без подсказок
a-new-best-time = Новый рекорд
best-with-help = Рекорд с подсказками
best-time-text-again = Лучшее время
stop-solving = Остановить
drag-pieces-here-set = Перетащите сюда детали, чтобы отложить их.
only-edge-pieces-show = Видны только крайние детали, а в этом лотке их нет.
open-name = Открыть «{ $name }»
empty = Пусто
count-inside =
    { $count ->
        [one] { $count } деталь
        [few] { $count } детали
       *[many] { $count } деталей
    }
count-shown-hidden-hidden = Видно { $count }, скрыто { $hidden }
choose-a-tray = Выбрать лоток
put-down = Деталь положена
picked-up = Деталь взята. Стрелки двигают её, R поворачивает, Enter кладёт.
select-a-piece-first = Сначала выберите деталь.
added-to-the-selection = Добавлено к выбранным, всего { $count }.
taken-out-selection = Убрано из выбранных, всего { $count }.
inner-piece = Внутренняя деталь
edge-piece = Крайняя деталь
corner-piece = Угловая деталь
kind-locked = { $kind }, закреплена
kind-loose = { $kind }, свободная
kind-in-a-tray = { $kind }, в лотке
kind-group-size =
    { $kind }, в группе из { $size ->
        [one] { $size } детали
        [few] { $size } деталей
       *[many] { $size } деталей
    }
count-selected = Выбрано: { $count }
overview-map = Карта стола
total-pieces-time-help =
    { $total ->
        [one] { $total } деталь
        [few] { $total } детали
       *[many] { $total } деталей
    } за { $time }, с подсказками
total-pieces-in-time =
    { $total ->
        [one] { $total } деталь
        [few] { $total } детали
       *[many] { $total } деталей
    } за { $time }
puzzle-was-finished-before = Этот пазл собран, когда ходы ещё не записывались.
save-video = Сохранить видео
pause = Пауза
play = Играть
position = Позиция
replay-arrow-keys-go = Повтор. Стрелки перематывают назад и вперёд.
the-video-was-stopped = Запись видео прервана. Не закрывайте повтор до конца.
nothing-to-undo = Нечего отменять
picture-surprise = Картинка — сюрприз
only-host-can-do-the = Это может только хозяин
nothing-to-redo = Нечего возвращать
pieces-do-not-turn-in = В этом пазле детали не поворачиваются
the-puzzle-is-finished = Пазл собран
select-a-piece-first-text = Сначала выберите деталь
unlock-it-first = Сначала открепите её
put-on-table-first = Сначала положите её на стол
these-pieces-all-have = Все эти детали одной формы
piece-loose-already = Эта деталь и так свободна
fits-here = Подходит. Enter соединит.
in-its-place = На своём месте
detached-score = Отсоединено. { $score }
ready-to-join = Можно соединять. Щёлкните любую из двух деталей или нажмите Enter.
undo = Отменить
redo = Вернуть
turn = Поворот
turn-the-other-way = Повернуть обратно
detach = Отсоединить
lock = Закрепить
full-screen = Во весь экран
hide-the-timer = Скрыть таймер
view = Вид
this-spot = Это место
into-trays-by-colour = В лотки по цвету
into-trays-by-edge = В лотки: края и середина
into-trays-by-shape = В лотки по форме
more-like-this = Найти похожие
open-wide = Развернуть
zoom-in = Приблизить
zoom-out = Отдалить
fit-all = Показать всё
move-picture-by-keys = Двигать картинку клавишами
edge-pieces-only = Только крайние детали
trays = Лотки
piece = Деталь
sort = Разбор
help = Помощь
more = Ещё
tray-options = Меню лотка
arrange-in-a-grid = Разложить рядами
arrange-by-colour = Разложить по цвету
arrange-by-shape = Разложить по форме
scatter-again = Рассыпать заново
clear-the-assembly-area = Расчистить место сборки
find-stray-pieces = Найти потерянные детали
show-a-mate = Показать пару
place-one-piece = Поставить одну деталь
solve-the-border = Собрать край
solve-it-all = Собрать всё
put-all-loose-pieces = Сложить сюда все свободные
empty-onto-the-table = Высыпать на стол
remove-tray = Убрать лоток
put-on-the-table = Положить на стол
share-the-finish = Поделиться результатом
in = Крупнее
out = Мельче
fit = Всё
edges = Края
mate-marked-ring = Пара отмечена кольцом.
placed = Поставлено
arrows-move-picture-shift = Стрелки двигают картинку, Shift+стрелки меняют размер, + и − меняют масштаб. Enter — готово.
all-pieces-show = Видны все детали
keys-back-on-table = Клавиши снова управляют столом.
turned-clockwise = Повёрнуто по часовой стрелке
turned-anticlockwise = Повёрнуто против часовой стрелки
locked = Заблокировано
unlocked = Откреплено
undone = Отменено
redone = Возвращено
colours-could-not-read = Не удалось определить цвета: { $cause }.
border-complete-already = Край уже собран.
solving-any-key-or = Собираем. Любая клавиша или нажатие остановит сборку.
there-no-loose-pieces = На столе нет свободных деталей.
laid-out-on-table = Разложено на столе
they-order-already = Они уже так разложены.
no-loose-piece-lies = На месте сборки нет свободных деталей.
no-piece-hidden-or = Ни одна деталь не спряталась и не лежит далеко.
found-count-now-selected = Найдено и выбрано: { $count }.
found-trays-closed-trays = Найдено в закрытых лотках: { $in_trays }.
found-count-now-selected-and = Найдено и выбрано: { $count }. Ещё { $in_trays } — в закрытых лотках.
joined-score = Соединено. { $score }
no-loose-piece-near = Свободных деталей похожего цвета нет.
there-no-loose-pieces-are = Нет свободных деталей для разбора.
trays-closed = Лотки закрыты
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } деталь
        [few] { $count } детали
       *[many] { $count } деталей
    }
count-put-in-tray = Положено в «{ $tray }»: { $count }
on-table-already = Она уже на столе.
the-tray-is-empty = Лоток пуст.
you-did-it = Получилось!
finished-in-time = Собрано за { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Легко
normal = Нормально
hard = Сложно
grid-2-12-rows = в сетке бывает от 2 до 12 рядов и столбцов, а не { $rows } × { $columns }
every-star = Все звёзды ваши. С Рождеством!
level-level-normal-unlocked = Открыты уровень { $level } и «Нормально»
last-scene-normal-unlocked = Последняя картинка! Открыто «Нормально»
hard-is-unlocked = Открыт режим «Сложно»
new-best-fewest = Рекорд! · { $fewest }
no-hints = Без подсказок
challenge-met = Испытание пройдено
challenge-not-met = Испытание не пройдено
streak-streak-longest-longest = Серия { $streak }, лучшая { $longest }
streak-streak = Серия { $streak }
flawless = Безупречно!
well-done = Отлично!
solved-with-help = Собрано с подсказками
complete = Готово
level-level-complete-difficulty = Уровень { $level } пройден · { $difficulty }
download = Скачать
i-solved-christmas-puzzle = Мне удалось собрать эту рождественскую головоломку!
won-with-hints = Пройдено с подсказками
best-time-moves-fewest =
    Рекорд { $time } · { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, минимум { $fewest }
begun-without-a-challenge = Начато без испытания
resume-progress = Продолжить: { $progress }
complete-difficulty-to-unlock = Сначала пройдите «{ $difficulty }»
win-it-for-stars =
    За победу — { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
count-tiles =
    { $count ->
        [one] { $count } плитка
        [few] { $count } плитки
       *[many] { $count } плиток
    }
christmas-puzzle-from-piecebox = Рождественская головоломка из Piecebox
level-level-stars =
    Уровень { $level } · { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
difficulties = Сложность
total-stars-all-stars =
    { $total_stars } из { $all_stars ->
        [one] { $all_stars } звезды
        [few] { $all_stars } звёзд
       *[many] { $all_stars } звёзд
    }
stars-streak-streak = { $stars } · серия { $streak }
locked-text = закрыт
stars-under-way =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }, начат
new = новый
level-level-title-challenge = Уровень { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Уровень { $level }, { $title }, { $state }
complete-previous-level-unlock = Сначала пройдите предыдущий уровень
own-picture = Своя картинка
play-photo-own = Играть со своим фото
levels = Уровни
stars-all-stars-stars =
    { $stars } из { $all_stars ->
        [one] { $all_stars } звезды
        [few] { $all_stars } звёзд
       *[many] { $all_stars } звёзд
    }
another-tab-ended = игра на нём завершена в другой вкладке
its-picture-is-missing = нет его картинки
board-cannot-opened = Не удаётся открыть поле: { $cause }.
laying-out-the-tiles = Раскладываем плитки
the-name-has-progress = «{ $name }»: { $progress }. Поле и игровая копия его картинки будут удалены навсегда.
delete-this-board = Удалить это поле?
resume-name-lines = Продолжить «{ $name }», { $lines }
delete-name = Удалить «{ $name }»
level-level-difficulty = Уровень { $level } · { $difficulty }
rows-columns-tiles =
    { $rows } × { $columns ->
        [one] { $columns } плитка
        [few] { $columns } плитки
       *[many] { $columns } плиток
    }
peek = Образец
see-the-finished-picture = Посмотреть готовую картинку
hint-left = Подсказка · { $left }
hint-left-left = Подсказка, осталось: { $left }
no-hints-left = Подсказки кончились. Лимит можно снять в настройках.
put-one-tile-place = Поставить одну плитку на место
put-one-tile-place-in = Поставить одну плитку на место. С подсказками испытание не засчитывается.
press-picture-go-back = Нажмите на картинку, чтобы вернуться.
now-choose-tile-should = Теперь выберите плитку, с которой её поменять.
now-choose-another = Теперь выберите вторую.
tap-two-tiles-swap = Коснитесь двух плиток, чтобы поменять их, или перетащите одну на другую.
tap-two-tiles-swap-to = Коснитесь двух плиток.
click-two-tiles-swap = Щёлкните две плитки, чтобы поменять их, или перетащите одну на другую.
click-two-tiles-swap-to = Щёлкните две плитки.
swap-two-tiles = Поменять две плитки
swap-tile-another = Поменять плитку с другой
pick-tile-or-swap = Выбрать плитку или поменять с ней
peek-at-the-picture = Посмотреть образец
share-the-board = Поделиться полем
deselect-or-leave = Снять выбор или выйти
shuffle-again = Перемешать заново
your-board-is-kept = Поле сохранится. Чтобы продолжить, выберите тот же уровень и сложность.
your-board-is-kept-you = Поле сохранится. Вы найдёте его над уровнями.
exit-level = Выйти из уровня?
exit = Выйти
board-given-up-which = Это поле будет сброшено, и серия прервётся. Звёзды останутся.
board-given-up-picture = Это поле будет сброшено, а картинка перемешана заново.
shuffle-again-text = Перемешать заново?
shuffle = Перемешать
time-is-up = Время вышло
can-finish-board-without = Можно доиграть без испытания или перемешать плитки и попробовать снова. Звёзд вы не потеряете.
try-again = Ещё раз
row-row-column-column = ряд { $row }, столбец { $column }
selected-cell = Выбрано: { $cell }.
nothing-selected = Ничего не выбрано.
tile-at-cell-place = Плитка: { $cell }, на месте.
tile-at-cell-out = Плитка: { $cell }, не на месте.
picture-complete-in-moves =
    Картинка собрана за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
hint-text = Подсказка.
hint-hints-left-left = Подсказка, осталось: { $hints_left }.
swapped-from-with-to = Обмен: { $from } и { $to }. { $progress }.
moves-left = Запас ходов
of-limit = из { $limit }
moves = Ходы
time-left = Осталось
time = Время
of-count = из { $count }
in-place = На месте
board-caught-up-save = Поле обновлено по сохранению.
board-was-won-or = Это поле собрано или удалено в другой вкладке.
shuffled = Перемешано.
title-shuffled = { $title }, вперемешку
can-mend-picture = Сможете собрать эту картинку?
the-tiles = Плитки.
the-finished-picture = Готовая картинка.
tiles-arrow-keys-move = Плитки. Стрелки двигают курсор, а Enter выбирает плитку или меняет две местами.
so-plain-all-tiles = она такая однотонная, что все плитки одинаковы. Выберите другую картинку
tiles-would-only-about =
    Плитки выйдут высотой всего около { $pixels ->
        [one] { $pixels } пикселя
        [few] { $pixels } пикселей
       *[many] { $pixels } пикселей
    }. Возьмите меньше рядов или обрежьте картинку.
tiles-would-only-about-be =
    Плитки выйдут шириной всего около { $pixels ->
        [one] { $pixels } пикселя
        [few] { $pixels } пикселей
       *[many] { $pixels } пикселей
    }. Возьмите меньше столбцов или обрежьте картинку.
the-name-cannot-be-shuffled = Не удаётся перемешать картинку «{ $name }»: { $cause }.
swap-them-into-place = Расставьте их по местам
picture-cut-into-rectangles = Картинка разрезана на прямоугольники и перемешана. Меняйте их местами по два, пока она не сложится.
rows = Строки
columns = Столбцы
the-name-least-to-most = { $name }, { $least }–{ $most }
have-board-on-name = У вас уже есть поле с картинкой «{ $name }»: { $progress }.
replace-your-board = Заменить ваше поле?
keep-both = Оставить оба
keep-it = Оставить
start-no-new-board = Не начинать новое поле
replace = Заменить
placed-count-tiles-place =
    { $placed } из { $count ->
        [one] { $count } плитки
        [few] { $count } плиток
       *[many] { $count } плиток
    } на месте
par-moves = норма { $moves }
fewest-moves = минимум { $moves }
challenge-left-left = { $challenge }, в запасе { $left }

moves-after-number =
    { $count ->
        [one] ход
        [few] хода
       *[many] ходов
    }
no-move-possible-level = На этом уровне нет ни одного хода.
level-needs-more-moves = На этот уровень нужно больше ходов, чем позволяет лимит. Включите «Свободно» в настройках.
no-move-is-left = Ходить некуда. Отмените ход или начните заново.
position-cannot-won = Отсюда уже не выиграть. Отмените ход или начните заново.
too-few-moves-left = Для победы не хватит ходов. Отмените ход или начните заново.
take-back-a-move = Отменить ход
hint = Подсказка
look = Глубже
look-behind = Заглянуть глубже
carry-item-gap = Перенести предмет в пустую ячейку
tap-tap = Два касания
lift-item-then-choose = Взять предмет, затем выбрать ячейку
move-the-cursor = Двигать курсор
lift-or-put-down = Взять или поставить
look-behind-row-at = Заглянуть глубже, ряд за рядом
put-back-or-pause = Вернуть на место или пауза
moves-will-taken-back =
    { $moves ->
        [one] Будет отменён { $moves } ход
        [few] Будут отменены { $moves } хода
       *[many] Будет отменено { $moves } ходов
    }.
restart-level = Начать уровень заново?
keep-playing = Играть дальше
return-to-the-editor = Назад в редактор
edit-a-copy = Изменить копию
all-levels = Все уровни
free-match = Тройка в подарок!
streak-in-a-row = { $streak } подряд!
free-match-streak-row = Тройка в подарок! { $streak } подряд
put-three-alike-on = Три одинаковых предмета на одной полке исчезают. Перетащите предмет или коснитесь его, а затем пустой ячейки.
the-item-ribbon-cannot-moved = Предмет с лентой не сдвинуть. Принесите к нему два других.
shelf-sign-takes-only = На полку с табличкой ставят только этот предмет. Снимать можно любые.
lock-counts-down-every = Число на замке убывает с каждой тройкой на любой полке. На нуле он откроется.
grey-items-wait-behind = Серые предметы ждут сзади. Освободите весь передний ряд полки, и они выдвинутся.
single-slot-never-makes = В одиночной ячейке тройку не собрать. Ставьте туда предметы на время.
cars-go-round-round = Вагончики ездят по кругу. Возьмите предмет и дождитесь нужного.
moving-shelf-works-like = Подвижная полка — такая же, как все. Ожидание не тратит ходов.
bonus-shelves-drop-from = Бонусные полки падают сверху. Полка с искрами исчезает с последней тройкой.
shelf-sparkles-vanishes-last = Полка с искрами исчезает с последней тройкой, а полки над ней опускаются.
fewer-moves-earn-more = Меньше ходов — больше звёзд. «Отменить» возвращает ход, сколько угодно раз.
dashes-on-shelf-count = Чёрточки на полке — это её скрытые ряды. Кнопка «Глубже» покажет их по одному.
looking-behind = Задний ряд { $depth } из { $deepest }. Коснитесь полки, чтобы вернуться.
moves-moves-limit-three = Ходы: { $moves } из { $limit }. Три звезды — до { $three }, две — до { $two }, одна — до { $one }.
moves-moves-three-stars = Ходы: { $moves }. Три звезды — до { $three }, две — до { $two }, одна — до { $one }.
game-shelf-sort-cannot = Не удаётся открыть эту партию в «По полочкам»: { $cause }.
game-was-played-on = Эту партию продолжили в другом месте, и она пойдёт с того же хода.
game-was-ended-another = Эта партия завершена в другой вкладке.
restarted = Начато заново.
content-shelf-shelf-slot = { $content }, полка { $shelf }, ячейка { $slot }
in-front-of-item = сзади: { $item }
takes-only-item = принимает только: { $item }
locked-matches-open-more =
    на замке ещё { $matches_to_open ->
        [one] { $matches_to_open } тройку
        [few] { $matches_to_open } тройки
       *[many] { $matches_to_open } троек
    }
the-item-to-shelf-shelf = { $item } — на полку { $shelf }.
the-item-matched = Тройка: { $item }.
new-row-on-shelf = Новый ряд на полке { $shelf }.
shelf-shelf-unlocked = Полка { $shelf } открыта.
shelf-shelf-is-gone = Полка { $shelf } исчезла.
move-moves = Ход { $moves }.
hint-move-slot-shelf = Подсказка: { $slot } — перенесите на полку { $shelf }.
that-shelf-is-locked = Эта полка на замке. Осталось троек: { $matches }.
that-slot-is-taken = Эта ячейка занята.
the-item-tied-down = Этот предмет привязан. Принесите к нему ещё два.
shelf-takes-only-item = Эта полка принимает только предмет с таблички.
that-slot-is-empty = Эта ячейка пуста.
no-win-was-found-in = Найти решение вовремя не удалось, так что этот ход — догадка.
best-win-found-takes =
    В лучшем найденном решении ещё { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, а это больше лимита. Попробуйте отменить ход.
one-these-shelves-out = Одной из этих полок пока не видно. Она уже едет.
back-at-the-front = Снова передний ряд.
holding-slot = В руке: { $slot }.
put-back = Возвращено на место.
undone-moves-made =
    Отменено. { $moves ->
        [one] Сделан { $moves } ход
        [few] Сделано { $moves } хода
       *[many] Сделано { $moves } ходов
    }.
shelves-arrow-keys-move = Полки. Стрелки двигают курсор, а пробел берёт и ставит предмет.
nothing-to-sort = Нечего расставлять
level-no-items = На этом уровне нет предметов.
this-level-clears-itself = Этот уровень решается сам собой.
out-of-moves = Ходы кончились
items-left =
    { $items ->
        [one] Остался { $items } предмет
        [few] Осталось { $items } предмета
       *[many] Осталось { $items } предметов
    }. Можно доиграть без лимита.
out-of-time = Время вышло
items-left-play =
    { $items ->
        [one] Остался { $items } предмет
        [few] Осталось { $items } предмета
       *[many] Осталось { $items } предметов
    }. Можно доиграть без таймера.
first-without-hints = Впервые без подсказок
new-best = Новый рекорд
best-moves-text = рекорд { $moves }
made = сделано
cleared-with-hints = Пройдено с подсказками
cleared = Пройдено
cleared-text = Пройдено!
well-sorted = Всё по полочкам!
perfect = Идеально!
for-three-stars = на три звезды
retry = Ещё раз
next-world = Следующий мир
next-level = Следующий
another-level = Ещё уровень
solution = Решение
best-solution = Лучшее решение
play-on-no-limit = Доиграть без лимита
play-on = Доиграть
play-on-untimed = Доиграть без таймера
earlier = Назад
earlier-move = Назад на ход
later-move = Вперёд на ход
later-step = Вперёд
my-slip = Мой промах
made-red-move-here = Ваш ход отмечен красным. Нажмите «Смотреть», чтобы узнать, как сохранить три звезды.
game-lost-third-star = Третья звезда упущена на ходу { $after }.
game-earned-all-three = Ваша партия принесла все три звезды.
looking-best-solution = Ищем лучшее решение…
looking-through-your-game = Разбираем вашу партию…
no-single-move-game = Не нашлось хода, который точно стоил бы вам звезды.
this-level-has-changed = Этот уровень изменился. Прежняя партия сохранена в разделе «Мои уровни».

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = пороги убывают с { $from } до { $to }
list-them-from-fewest = Перечислите их от меньшего числа ходов (три звезды) к большему
id-text-already-used = id { $text } уже использует { $other }
give-each-shelf-id = Дайте каждой полке свой id
shelf-cannot-have-slots =
    у полки не может быть { $slots ->
        [one] { $slots } ячейки
        [few] { $slots } ячеек
       *[many] { $slots } ячеек
    }
use-3-or-1 = Укажите 3 или 1
shelf-cannot-have-rows =
    у полки не может быть { $rows ->
        [one] { $rows } ряда
        [few] { $rows } рядов
       *[many] { $rows } рядов
    }
use-1-limit-max = Укажите от 1 до { $max_rows }
use-number-from-least = Укажите число от { $least } до { $largest_number }
value-out-range = { $value } вне допустимого диапазона
use-slot-0-only = Укажите ячейку 0, она единственная
use-slot-0-1 = Укажите ячейку 0, 1 или 2
slot-slot-out-range = ячейка { $slot } вне допустимого диапазона
use-row-from-0 = Укажите ряд от 0 до { $last } или увеличьте max_rows_per_slot
use-row-from-0-a = Укажите ряд от 0 до { $last }
row-row-out-range = ряд { $row } вне допустимого диапазона
row-row-slot-slot = в ряду { $row } ячейку { $slot } уже занимает initial_items[{ $first }]
move-one-them-free = Перенесите один из них в свободную ячейку
count-item-count-which = количество предметов { $item } — { $count }, а это не делится на 3
write-meant-if-what = Напишите "{ $meant }", если имелось в виду это
add-lacking-or-remove = Добавьте { $lacking } или уберите { $spare }
there-no-items-so = предметов нет, поэтому уровень пройден ещё до первого хода
put-three-item-on = Поставьте на полки три одинаковых предмета
lock-can-never-open = этот замок никогда не откроется: нужно троек — { $needed }, а из доступных предметов выйдет { $triples }
lower-number-or-move = Уменьшите число или вынесите предметы из-под замков
drawn-art-use-one = Готовые рисунки есть для таких значений: { $names }
drawn-art-use-item = Чтобы был готовый рисунок, возьмите предмет из схемы
world-name-unknown-so = мир { $name } неизвестен, поэтому взят запасной рисунок
image-name-unknown-so = изображение { $name } неизвестно, поэтому взят запасной рисунок
the-item-name-unknown-so = предмет { $name } неизвестен, поэтому взят запасной рисунок
shelf-can-overlap-other = эту полку может перекрыть { $other }
move-them-or-their = Раздвиньте их или их пути
found-wrong-type-value = { $found } — значение неподходящего типа
required-field-missing = нет этого обязательного поля
required-field-empty-so = это обязательное поле пусто, в нём нет значения
write-wanted = Напишите { $wanted }
rename-text-to-name = Переименуйте { $text } в "{ $name }"
add-name-with-wanted = Добавьте "{ $name }" и укажите { $wanted }
field-name-unknown-ignored = поле { $name } неизвестно и пропущено
rename-meant-if-what = Переименуйте его в "{ $meant }", если имелось в виду это
the-text-text = текст { $text }
a-list = список
an-object = объект
true-or-false-without = true или false без кавычек
the-name-double-quotes = название в двойных кавычках
a-list-in = список в [ ]
an-object-in = объект в { "{" } { "}" }
whole-number-without-quotes = целое число без кавычек
whole-number-from-0 = целое число от 0 до 4 миллиардов без кавычек
a-number-without-quotes = число без кавычек
found-not-one-choices = { $found } не входит в допустимые варианты
first-or-second = { $first } или { $second }
likewise-count-more-places =
    То же ещё в { $count ->
        [one] { $count } месте
        [few] { $count } местах
       *[many] { $count } местах
    }: { $places }; …
likewise-count-more-places-in =
    То же ещё в { $count ->
        [one] { $count } месте
        [few] { $count } местах
       *[many] { $count } местах
    }: { $places }.
file-larger-than-limit = файл больше допустимых 2 МБ
make-the-level-smaller = Уменьшите уровень
level-count-shelves-limit =
    на уровне { $count ->
        [one] { $count } полка
        [few] { $count } полки
       *[many] { $count } полок
    }, а лимит — { $limit }
level-count-items-limit =
    на уровне { $count ->
        [one] { $count } предмет
        [few] { $count } предмета
       *[many] { $count } предметов
    }, а лимит — { $limit }
remove-at-least-count = Уберите хотя бы { $count }
start-length-characters-limit =
    в тексте { $start } { $length ->
        [one] { $length } символ
        [few] { $length } символа
       *[many] { $length } символов
    }, а лимит — { $max_text }
shorten-it = Сократите его
not-a-level = это не уровень
there-are-count-thresholds =
    { $count ->
        [one] указан { $count } порог
        [few] указано { $count } порога
       *[many] указано { $count } порогов
    }
list-moves-three-two = Перечислите ходы на три, две и одну звезду, а затем, если нужно, лимит ходов
sign-shows-item-which = на табличке { $item }, а такого предмета на уровне нет
the-name-item-level-or = Укажите предмет с этого уровня, иначе на полку ничего не поставить
two-different-items-tied = в одном ряду привязаны два разных предмета
tied-item-single-slot = привязанный предмет в одиночной ячейке никогда не попадёт в тройку
sign-keeps-tied-items = табличка не пускает к привязанному предмету такие же
the-item-tied-more-rows = рядов, где привязан этот предмет, больше, чем его троек
untie-it = Отвяжите его
the-file-is-empty-text = файл пуст
choose-levels-json-file = Выберите JSON-файл уровня
close-every-bracket-quote = Закройте все скобки и кавычки или скачайте файл заново целиком
file-cut-short-the = файл обрывается
use-straight-double-quotes = Используйте прямые двойные кавычки (")
close-quote-on-line = Закройте кавычку в этой строке
put-fields-name-double = Возьмите имя поля в двойные кавычки
add-comma-or-bracket = Добавьте перед этим местом пропущенную запятую или скобку
keep-one-level-file = Оставьте в файле один уровень и ничего после него
write-text-double-quotes = Пишите текст в двойных кавычках, числа — как 1.5, а true и false — строчными буквами
not-valid-json-reason = это некорректный JSON ({ $reason })
field-name-given-twice = поле { $name } задано дважды, действует последнее
remove-one-of-them = Уберите одно из них
line-line-column-column = строка { $line }, столбец { $column }

shelf-shelf = Полка { $shelf }. { $slot }.
shelves-arrow-keys-choose = Полки. Стрелки выбирают ячейку, пробел заполняет её, Shift со стрелками двигает полку.
shelf-shelf-at-x = Полка { $shelf } в точке { $x }; { $y }.
level-can-hold-at =
    Уровень вмещает не больше { $max_shelves ->
        [one] { $max_shelves } полки
        [few] { $max_shelves } полок
       *[many] { $max_shelves } полок
    } и { $max_items ->
        [one] { $max_items } предмета
        [few] { $max_items } предметов
       *[many] { $max_items } предметов
    }.
level-was-changed-another = Этот уровень изменён в другой вкладке. «Отменить» вернёт ваш вариант.
level-was-changed-another-this = Этот уровень изменён в другой вкладке, поэтому ваш сохранён как копия.
exported-errors-so-file =
    Файл экспортирован с { $errors ->
        [one] { $errors } ошибкой
        [few] { $errors } ошибками
       *[many] { $errors } ошибками
    }, поэтому играть пока нельзя: { $cause }.
exported-but-level-no = Экспортировано, но на уровне пока нет предметов.
exported-but-stars-not = Экспортировано, но звёзды для этой расстановки не заданы. Их задаст кнопка «Решить».
nearer-row = Ряд ближе
deeper-row = Ряд глубже
front-row = Передний ряд
row-row = Ряд { $row }
choose-item-below-first = Сначала выберите предмет ниже
ribbon-ties-item-down = Лента: привязывает предмет
sign-shelf-takes-only = Табличка: полка принимает только этот предмет
palette = Палитра
the-item-to-place = Какой предмет ставить
eraser = Ластик
level-settings = Настройки уровня
name = Название
number = Номер
world = Мир
moves-for-three-stars = Ходов на три звезды
moves-for-two-stars = Ходов на две звезды
moves-for-one-star = Ходов на одну звезду
seconds-in-timed-play = Секунд в игре на время
items = Предметы
shelf = Полка
level = Уровень
problems = Проблемы
panel = Панель
no-problems = Проблем нет. Кнопка «Решить» проверит, можно ли выиграть.
shelf-shelf-text = Полка { $shelf }
problems-like-those-above =
    ещё { $problems ->
        [one] { $problems } похожая проблема
        [few] { $problems } похожие проблемы
       *[many] { $problems } похожих проблем
    }
mend-some-see-next = Исправьте часть, чтобы увидеть остальные
shelf-number = полка { $number }
stars-not-set-layout = звёзды для этой расстановки не заданы
three-stars-ask-moves =
    три звезды даются за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, а для победы нужно не меньше { $least }
solve-sets-the-stars = Звёзды задаст кнопка «Решить»
choose-an-item-first = Сначала выберите предмет.
empty-text = пусто
slot-slot = Ячейка { $slot }: { $name }
tied-down = привязано
takes-only-name = принимает только: { $name }
add-shelf-set-up = Добавьте полку, чтобы настроить её здесь.
id-in-the-file = Id в файле
remove-items =
    Убрать { $items ->
        [one] { $items } предмет
        [few] { $items } предмета
       *[many] { $items } предметов
    }?
smaller-shelf-no-room = На меньшей полке не поместится: { $name }.
and-others-more = и ещё { $others }
three-slots = Три ячейки
single-slot = Одна ячейка
slots = Ячейки
bamboo = Бамбук
steel = Сталь
timber = Дерево
painted = Краска
stone = Камень
style = Стиль
shelf-rows = Ряды
shelf-locked = Под замком
opens-after-some-matches = Откроется после нескольких троек
matches-to-open = Троек до открытия
items-fade-in = Проявление
lock-fades-out = Замок тает
opening = Открытие
stands-still = На месте
patrol = Туда-сюда
train = Поезд
movement = Движение
left = Влево
right = Вправо
up = Вверх
down = Вниз
direction = Направление
speed = Скорость
distance = Расстояние
falls-in = Падает сверху
drops-into-place-at = Опускается на место в начале
falls-from-y = Падает с Y
vanishes = Исчезает
with-its-last-match = С последней тройкой; верхние падают
fall-speed = Скорость падения
add-shelf = Новая полка
duplicate-shelf = Дублировать полку
remove-shelf = Убрать полку
shelf-number-is-chosen = Выбрана полка { $number }.
shelf-shelf-removed = Полка { $shelf } убрана.
shelf-shelf-removed-items =
    Полка { $shelf } убрана, а с ней { $items ->
        [one] { $items } предмет
        [few] { $items } предмета
       *[many] { $items } предметов
    }. «Отменить» вернёт её.
stopped-stars-unchanged = Остановлено. Звёзды не изменились.
stars-are-set = Звёзды заданы.
three-stars-stay-at =
    Три звезды по-прежнему за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
optimal-moves =
    Оптимально: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
best-known =
    Лучшее из найденных: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
stopped-at-moves =
    Остановлено, найдено решение за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
level-cannot-won = Этот уровень невозможно пройти.
no-win-was-found = Решение не найдено.
stopped = Остановлено.
best-known-moves =
    Лучшее из найденных: { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, а нужно не меньше { $least }.
free-some-slots = Освободите несколько ячеек.
try-more-free-slots = Оставьте больше пустых ячеек.
stopped-before-any-win = Остановлено раньше, чем нашлось решение.
solving-moves-so-far =
    Решаем… Пока { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
solving = Решаем…
choose-item-then-slots = Выберите предмет, затем ячейки для него.
choose-item-then-slots-an = Выберите предмет и ячейки.
faults-see-problems = { $faults }. См. «Проблемы».
items-no-problems =
    { $items ->
        [one] { $items } предмет
        [few] { $items } предмета
       *[many] { $items } предметов
    }, проблем нет.
status-text = Состояние: { $text }
click = Щелчок
choose-shelf-or-fill = Выбрать полку или заполнить ячейку
move-shelf-or-view = Сдвинуть полку или вид
choose-a-slot = Выбрать ячейку
fill-or-empty-slot = Заполнить или очистить ячейку
move-the-shelf = Сдвинуть полку
and = { "[" } и ]
nearer-or-deeper-row = Ряд ближе или глубже
and-text = + и −
add-a-shelf = Добавить полку
duplicate-the-shelf = Дублировать полку
remove-the-shelf = Убрать полку
solve = Решить
test = Проба
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Назад
kept-in-my-levels = В «Моих уровнях»
level-editor = Редактор уровней
controls = Управление
undone-text = Отменено.
redone-text = Возвращено.
set-stars-from-shortest = Задать звёзды по кратчайшему решению
place-some-items-first = Сначала расставьте предметы
mend-the-errors-first = Сначала исправьте ошибки

action-on-level = { $action }: { $name }
resort = Курорт
supermarket = Супермаркет
farm = Ферма
toy-shop = Игрушки
tower = Башня
the-name-cannot-be-played =
    В уровень «{ $name }» нельзя играть. В нём { $errors ->
        [one] { $errors } ошибка
        [few] { $errors } ошибки
       *[many] { $errors } ошибок
    }:
open-in-editor = В редактор
world-levels = Уровни: { $world }
nothing-here-yet = Пока пусто. Здесь будут уровни, которые вы создадите, и недоигранные партии на случайных уровнях и уровнях из файлов.
my-levels = Мои уровни
new-random-level = Случайный уровень
editor = Редактор
build-a-new-level = Создать новый уровень
open-a-level-file = Открыть файл уровня
daily-level-cleared = Уровень дня, пройден
the-name-will-gone-good-be = Уровень «{ $name }» исчезнет навсегда.
delete-level = Удалить уровень?
level-deleted = Уровень удалён.
mend-its-errors-first = Сначала исправьте в нём ошибки
edit = Изменить
best-moves-with-hints = Рекорд { $moves } с подсказками
best-moves = Рекорд { $moves }
level-number = Уровень { $number }
title-locked = { $title }, закрыт
under-way-text = начат
clear-level-number-first = Сначала пройдите уровень { $number }
stars-best-moves =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }, рекорд — { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }
with-hints = с подсказками
stars-with-hints =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    } с подсказками
source-items-left =
    { $source } · ещё { $items ->
        [one] { $items } предмет
        [few] { $items } предмета
       *[many] { $items } предметов
    }
title-moves-will-gone =
    Партия «{ $title }» и { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    } в ней исчезнут навсегда.
discard = Удалить
discard-game = Удалить партию?
game-discarded = Партия удалена.
resume-title-detail = Продолжить «{ $title }», { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] сделан { $moves } ход
        [few] сделано { $moves } хода
       *[many] сделано { $moves } ходов
    }
discard-title-detail = Удалить «{ $title }», { $detail }
editing-name = В редакторе: { $name }
shelf-sort-title =
    По полочкам: { $title }, ещё { $items ->
        [one] { $items } предмет
        [few] { $items } предмета
       *[many] { $items } предметов
    }
levels-levels =
    { $levels ->
        [one] { $levels } уровень
        [few] { $levels } уровня
       *[many] { $levels } уровней
    }
cleared-of-levels-stars =
    { $cleared } из { $levels } · { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[many] { $stars } звёзд
    }
warning-cause = Внимание: { $cause }.
warning-cause-editor-lists = Внимание: { $cause }. В редакторе — ещё { $more }.
test-play = Пробная игра
made-for-you = Создан для вас
from-a-file = Из файла
earlier-game = Прежняя партия
gentle = Разминка
medium = Средне
expert = Эксперт
difficulty = Сложность
no-level-could-made = Не удалось создать уровень.
stocking-the-shelves = Заполняем полки

figure-cat = Кошка
figure-key = Ключ
figure-sailing-boat = Парусник
figure-star = Звезда
figure-heart = Сердце
figure-fish = Рыба
figure-butterfly = Бабочка
figure-rabbit = Кролик
figure-duck = Утка
figure-elephant = Слон
figure-fir-tree = Ёлка
figure-house = Домик
figure-crescent-moon = Полумесяц
figure-umbrella = Зонтик
figure-apple = Яблоко
figure-mushroom = Гриб
figure-crown = Корона
figure-anchor = Якорь
figure-bell = Колокольчик
figure-aeroplane = Самолёт
figure-car = Машина
figure-rocket = Ракета
figure-teapot = Чайник
figure-bone = Косточка
figure-guitar = Гитара
figure-musical-note = Нота
figure-hand = Ладонь
figure-turtle = Черепаха
figure-snail = Улитка
figure-giraffe = Жираф
figure-whale = Кит
figure-dinosaur = Динозавр
figure-hammer = Молоток
figure-tulip = Тюльпан
figure-lightning = Молния
figure-bat = Летучая мышь

file-fault = «{ $name }»: { $fault }
quoted = «{ $name }»
unreadable-saves =
    { $count ->
        [one] { $count } сохранение повреждено или сделано в более новой версии. Такие сохранения остаются как есть.
        [few] { $count } сохранения повреждены или сделаны в более новой версии. Они оставлены как есть.
       *[many] { $count } сохранений повреждены или сделаны в более новой версии. Они оставлены как есть.
    }
file-could-not-read = Не удалось прочитать файл: { $cause }.
why-nothing-was-changed = { $why } Ничего не изменилось.
file-damaged-or-too = Файл повреждён или слишком велик: в нём указана запись размером { $largest_record }. Ничего не изменилось.
one-record = одной записи
backup-file-name = Резервная копия Piecebox
backup-could-not-made = Не удалось создать резервную копию: { $cause }.
backing-up = Создаём копию
stop = Стоп
the-backup-was-stopped = Создание резервной копии остановлено.
look-file-name-among = Ищите «{ $file_name }» в загрузках.
backup-lacks-count-jigsaws =
    В резервной копии не хватает { $count ->
        [one] { $count } пазла
        [few] { $count } пазлов
       *[many] { $count } пазлов
    }: хранилище вернуло не все данные.
backup-lacks-count-games =
    В резервной копии не хватает { $count ->
        [one] { $count } партии
        [few] { $count } партий
       *[many] { $count } партий
    }: хранилище вернуло не все данные.
piecebox-stopped-while-opening = При открытии вашей последней игры в Piecebox произошёл сбой. Сохранение не пострадало.
not-now = Не сейчас
restore = Восстановить
back-up = Создать копию
browser-may-erase-saves = Браузер может стереть ваши сохранения, если ему не хватит места.
safari-may-erase-saves = Safari может стереть ваши сохранения, если не заходить семь дней.
played-in-safari = Играли в Safari? Создайте там копию и восстановите её здесь.
the-name-could-not-made = Не удалось создать «{ $name }»: { $cause }.
another-file-was-opened = был открыт другой файл
both-pictures-gallery = Обе картинки в галерее.
all-count-pictures-gallery =
    В галерею { $count ->
        [one] добавлена { $count } картинка
        [few] добавлены все { $count } картинки
       *[many] добавлены все { $count } картинок
    }.
opening-the-photo = Открываем фото
opening-photos-more-go = Открываем фото, ещё { $more }
cancel = Отмена
you-stopped-it = остановлено вами
restoring-the-backup = Восстанавливаем из копии
opening-name = Открываем { $name }
the-file-is-empty = Файл пуст. Скачайте или скопируйте его заново.
file-not-picture-nor = Этот файл — не картинка, не пазл, не уровень и не резервная копия.
a-picture = картинки
a-level = уровня
a-gift = подарка
file-too-large = Файл слишком велик: { $limit }.
why-ask-gift-again = { $why } Попросите прислать подарок ещё раз.
not-saving = Игра не сохраняется: { $cause }. Играйте дальше, а чтобы не потерять прогресс, нажмите «Экспорт».
dismiss = Скрыть
new-version-ready = Готова новая версия. Сохранения останутся.
later = Позже
update = Обновить
and-more-more = …и ещё { $more }.
export = Экспорт
saved-list-settings-cannot = Не удаётся прочитать сохранённый список настроек. { $why } Они не удалены и хранятся отдельно.
percent-done = Готово { $percent }%. Не закрывайте страницу.
another-tab-changed-level = Этот уровень изменён в другой вкладке. Оба сохранены в разделе «Мои уровни».
another-tab-changed-game = Эта партия изменена в другой вкладке. Сохранены обе.
another-tab-changed-puzzle = Этот пазл изменён в другой вкладке. Сохранены оба, ваш — «{ $name }».
backup-could-not-saved = Не удалось сохранить здесь резервную копию: { $cause }. Играть с ней можно, пока открыта страница, поэтому не удаляйте файл. { $faults }
backup-restored-beside-what = Резервная копия восстановлена. Всё, что здесь было, осталось.
not-all-backup-could = Резервную копию удалось восстановить не целиком. { $faults }
restore-did-not-finish = Восстановление не закончено: { $cause }. Откройте резервную копию ещё раз, чтобы вернуть остальное; дважды ничего не добавится.
left-out-because-picture = Пропущено, так как нет картинки или другой части: { $names }.
left-out-because-picture-the = Пропущено, так как нет картинки или другой части: { $names } и ещё { $more }.
christmas-tiles = Рождественские плитки
shelf-sort = По полочкам
jigsaw = Пазл
own-photo-or-one = Ваше фото или наша картинка, до 10{ "\u00A0" }000 деталей.
swap-tiles-mend-twenty = Меняйте плитки и соберите двадцать зимних картин.
line-up-three-alike = Ставьте три одинаковых в ряд и освобождайте полки.
size-gb = { $size } ГБ
size-mb = { $size } МБ
bytes-bytes-limit-what =
    { $bytes ->
        [one] { $bytes } байт
        [few] { $bytes } байта
       *[many] { $bytes } байт
    }, а лимит для { $what } — { $limit } ({ $most ->
        [one] { $most } байт
        [few] { $most } байта
       *[many] { $most } байт
    })
size-limit-what-limit = { $size }, а лимит для { $what } — { $limit }
it-was-interrupted = действие прервано

item-aeroplane = Самолёт
item-bananayogurt = Банановый йогурт
item-bat = Летучая мышь
item-beachbag = Пляжная сумка
item-beachball_mixed = Радужный пляжный мяч
item-beachball_redblue = Красно-синий пляжный мяч
item-beachball_yellowblue = Жёлто-синий пляжный мяч
item-blocks = Кубики с буквами
item-bluesunglasses = Синие солнечные очки
item-bluethermos = Синий термос
item-broom = Метла
item-camera = Фотоаппарат
item-candle = Свеча
item-cannedcorn = Банка кукурузы
item-cannedtomato = Банка томатов
item-car = Машинка
item-carrot = Морковь
item-carrotjuice = Морковный сок
item-cat = Кошка
item-cauldron = Котёл
item-chips = Чипсы
item-chocolatebar = Шоколадка
item-cider = Сидр
item-coconut = Кокос
item-coconutyogurt = Кокосовый йогурт
item-coffeebeans = Кофе в зёрнах
item-crayons = Восковые мелки
item-crystalball = Хрустальный шар
item-dice = Игральные кости
item-dinosaur = Динозавр
item-doll = Кукла
item-drum = Барабан
item-eggs = Яйца
item-elephant = Слон
item-energydrink = Энергетик
item-flipflops = Шлёпанцы
item-flipflopsgreen = Зелёные шлёпанцы
item-football = Футбольный мяч
item-frog = Лягушка
item-gamepad = Геймпад
item-garlicsauce = Чесночный соус
item-giraffe = Жираф
item-globe = Глобус
item-goblet = Кубок
item-grapesoda = Виноградная газировка
item-greenapplejuice = Сок из зелёных яблок
item-greencoconut = Зелёный кокос
item-greenthermosstraw = Зелёный термос с трубочкой
item-greentomato = Зелёный помидор
item-greenwaterbottle = Зелёная бутылка для воды
item-guitar = Гитара
item-harp = Арфа
item-helicopter = Вертолёт
item-hibiscusflower = Цветок гибискуса
item-honey = Мёд
item-hotsauce = Острый соус
item-hourglass = Песочные часы
item-icecreamcone = Рожок мороженого
item-icecreamconechocolate = Шоколадный рожок
item-icecreamparfait = Мороженое парфе
item-jackinthebox = Попрыгун в коробочке
item-jigsawpiece = Деталь пазла
item-ketchup = Кетчуп
item-key = Ключ
item-kite = Воздушный змей
item-lantern = Фонарь
item-lemonade = Лимонад
item-lemonadepitcher = Кувшин лимонада
item-lemonjuice = Лимонный сок
item-lifepreserver = Спасательный круг
item-magnifier = Лупа
item-maitai = Май-тай
item-margarita = Маргарита
item-mayo = Майонез
item-messageinabottle = Письмо в бутылке
item-milk = Молоко
item-milkbottle = Бутылка молока
item-moon = Полумесяц
item-mustard = Горчица
item-nutbar = Ореховый батончик
item-olivejar = Банка оливок
item-orangedrink = Апельсиновый напиток
item-orangejuice = Апельсиновый сок
item-orangewaterbottle = Оранжевая бутылка для воды
item-owl = Сова
item-oysterblue = Синяя устрица
item-peachjuice = Персиковый сок
item-peanutbutter = Арахисовая паста
item-peas = Горошек
item-penguin = Пингвин
item-pickles = Солёные огурцы
item-pineapple = Ананас
item-pinkflower = Розовый цветок
item-pinkpolkadotbikini = Розовый купальник в горошек
item-pinkthermos = Розовый термос
item-pinkthermosstraw = Розовый термос с трубочкой
item-pinwheel = Вертушка
item-piratepopsicle = Пиратское эскимо
item-popcornbucket = Ведёрко попкорна
item-popsiclemintchocolate = Мятно-шоколадное эскимо
item-potato = Картошка
item-pumpkin = Тыква
item-puzzlecube = Кубик-головоломка
item-quill = Перо и чернила
item-rabbit = Кролик
item-raspberryjam = Малиновое варенье
item-redapplejuice = Сок из красных яблок
item-redtomato = Красный помидор
item-ring = Кольцо с бриллиантом
item-rockinghorse = Лошадка-качалка
item-rollerskate = Роликовый конёк
item-romaine = Салат романо
item-sailboat = Парусник
item-sandals = Сандалии
item-sandpale_blue = Синее ведёрко
item-sandpale_green = Зелёное ведёрко
item-sandpale_red = Красное ведёрко
item-scales = Весы
item-scooter = Самокат
item-scroll = Свиток
item-scubatanks = Акваланг
item-shield = Щит
item-skull = Череп
item-snail = Улитка
item-snake = Змея
item-soda = Газировка
item-sparkleicecreamcone = Рожок с блёстками
item-spellbook = Книга заклинаний
item-spider = Паук
item-spinningtop = Юла
item-stackingrings = Пирамидка
item-strawberrydaiquiri = Клубничный дайкири
item-strawberryjam = Клубничное варенье
item-strawberryjuice = Клубничный сок
item-suitcaseyellow = Жёлтый чемодан
item-sunglassesorange = Оранжевые солнечные очки
item-sunglassespurple = Фиолетовые солнечные очки
item-sunhat = Шляпа от солнца
item-sunscreen = Крем от солнца
item-sunscreenspf50 = Крем от солнца SPF 50
item-surfboardbluepink = Сине-розовый сёрф
item-surfboardbluewhitepeace = Сёрф со знаком мира
item-surfboardbluewhitestripes = Полосатый сёрф
item-surfboardblueyellow = Сине-жёлтый сёрф
item-surfboardpalmtrees = Сёрф с пальмами
item-surfboardredorange = Красно-оранжевый сёрф
item-swimmask = Маска для плавания
item-sword = Меч
item-telescope = Телескоп
item-toysoldier = Солдатик
item-train = Паровоз
item-treasurechest = Сундук с сокровищами
item-trumpet = Труба
item-turnip = Репа
item-vanilladrink = Ванильный напиток
item-vanillaicecreamcone = Ванильный рожок
item-wand = Волшебная палочка
item-watermelondrink = Арбузный напиток
item-watermelonslice = Ломтик арбуза
item-whale = Кит
item-whiteflower = Белый цветок
item-whiteonion = Белый лук
item-wizardhat = Шляпа волшебника
item-xylophone = Ксилофон
item-stand-in-01 = самоцвет
item-stand-in-02 = зелье
item-stand-in-03 = подарок
item-stand-in-04 = кубок со звездой
item-stand-in-05 = гриб
item-stand-in-06 = ракета
item-stand-in-07 = плюшевый мишка
item-stand-in-08 = робот
item-stand-in-09 = корона
item-stand-in-10 = воздушный шар
item-stand-in-11 = уточка
item-stand-in-12 = колокольчик
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = отметка, где вы остановились
saved-picture-for-a-new-puzzle = картинка для нового пазла
saved-list-of-your-daily-puzzles = список ваших пазлов дня
saved-time = время
saved-record-of-shelf-sort-wins = список побед в игре «По полочкам»
saved-photo = фото
saved-thumbnail = миниатюра
saved-list-of-christmas-tiles-stars = список звёзд в «Рождественских плитках»
saved-christmas-tiles-board = поле «Рождественских плиток»
saved-christmas-tiles-picture = картинка «Рождественских плиток»
saved-list-of-the-boards-you-have-won = список собранных вами полей
saved-level-of-your-own = ваш собственный уровень
saved-list-of-your-records = список ваших рекордов
saved-jigsaw-picture = картинка пазла
saved-jigsaw-cut = нарезка пазла
saved-jigsaw = пазл
saved-jigsaw-table = стол пазла
saved-jigsaw-latest-moves = последние ходы в пазле
saved-jigsaw-history = история пазла
saved-level-of-a-shelf-sort-game = уровень партии в «По полочкам»
saved-game-of-shelf-sort = партия в «По полочкам»

name-daily = Пазл дня, { $date }
name-copy = { $name } (копия)
name-restored = { $name } (восстановлено)
name-a-jigsaw-for-you = Пазл для вас
name-loose-pieces = Свободные детали
name-tray = Лоток { $number }
name-edge-pieces = Крайние детали
name-inner-pieces = Внутренние детали
name-figures = Фигурки
name-no-knobs = Без выступов
name-knobs =
    { $knobs ->
        [one] { $knobs } выступ
        [few] { $knobs } выступа
       *[many] { $knobs } выступов
    }
name-like-this = Похожие: { $colour }
name-dark = Тёмный
name-light = Светлый
name-grey = Серый
name-brown = Коричневый
name-orange = Оранжевый
name-yellow = Жёлтый
name-green = Зелёный
name-blue = Синий
name-purple = Фиолетовый
name-red = Красный
name-treasure-map = Карта сокровищ
name-city-lights = Огни города
name-balloons-at-sunrise = Воздушные шары на заре
name-base-on-a-far-world = База на далёкой планете
name-gondolas-in-venice = Гондолы в Венеции
name-the-waterhole = На водопое
name-the-fruit-stall = Фруктовая лавка
name-rainforest = Тропический лес
name-the-fire-engine = Пожарная машина
name-coral-reef = Коралловый риф
name-the-cake-shop = Кондитерская
name-autumn-garden = Осенний сад
name-peacock-in-spring = Павлин весной
name-owls-in-autumn = Совы осенью
name-the-glasshouse = Оранжерея
name-on-the-farm = На ферме
name-the-planets = Планеты
name-dinosaur-valley = Долина динозавров
name-harbour-town = Портовый городок
name-the-reading-room = Читальный зал
name-toy-theatre = Игрушечный театр
name-reindeer-stable = Оленье стойло
name-toy-workshop = Мастерская игрушек
name-skating-pond = Каток на пруду
name-canal-at-twilight = Канал в сумерках
name-the-toy-shop = Магазин игрушек
name-christmas-market = Рождественская ярмарка
name-robins-in-the-holly = Малиновки в остролисте
name-northern-lights = Северное сияние
name-gingerbread-house = Пряничный домик
name-the-blue-front-door = Синяя дверь
name-the-snow-globe = Снежный шар
name-woodland-gathering = Встреча в лесу
name-north-pole-post-office = Почта Северного полюса
name-night-train = Ночной поезд
name-lighthouse-cove = Бухта с маяком
name-window-seat = У окна
name-fireside = У камина
name-village-at-dusk = Деревня вечером
name-over-the-rooftops = Над крышами
name-hillside-town = Городок на холме
name-flower-bed = Клумба
name-stained-glass = Витраж
name-patchwork-quilt = Лоскутное одеяло
name-tiled-courtyard = Дворик с изразцами
name-my-level = Мой уровень { $number }
name-gentle-mix = Набор для разминки
name-easy-mix = Лёгкий набор
name-medium-mix = Средний набор
name-hard-mix = Сложный набор
name-expert-mix = Набор для эксперта

detail-picture-cannot-read = не читается подробная версия картинки
a-windows-icon = значок Windows
a-jpeg-xl-picture = изображение JPEG XL
file-cannot-opened = Не удаётся открыть файл: { $cause }.
file-heic-picture-cannot = Это изображение HEIC, и оно не читается. Попробуйте другую копию или экспортируйте его в JPEG.
file-tiff-or-camera = Это изображение TIFF или RAW, и оно не читается. Попробуйте другую копию или экспортируйте его в JPEG.
file-name-which-browser = Это { $name }, а такие файлы этот браузер не открывает. Сохраните файл как JPEG или PNG.
file-damaged-or-too-the = Файл повреждён или слишком велик для этого браузера. Попробуйте другую копию.
picture-cannot-read = картинка не читается
my-picture = Моя картинка
a-photoshop-picture = изображение Photoshop
a-gimp-picture = изображение GIMP
a-paint-net-picture = изображение Paint.NET
an-affinity-document = документ Affinity
a-clip-studio-picture = изображение Clip Studio
a-krita-picture = изображение Krita
an-openraster-picture = изображение OpenRaster
a-jpeg-2000-picture = изображение JPEG 2000
a-jpeg-xr-picture = изображение JPEG XR
a-macos-icon = значок macOS
an-eps-drawing = рисунок EPS
a-windows-metafile-drawing = метафайл Windows
an-openexr-picture = изображение OpenEXR
a-radiance-hdr-picture = изображение Radiance HDR
a-qoi-picture = изображение QOI
a-farbfeld-picture = изображение farbfeld
a-dds-texture = текстура DDS
a-netpbm-picture = изображение Netpbm
file-too-large-the =
    Файл слишком велик: { $width } × { $height ->
        [one] { $height } пиксель
        [few] { $height } пикселя
       *[many] { $height } пикселей
    }, а лимит — 250 мегапикселей.

cause-browser-protection-against-fingerprinting = защита от цифровых отпечатков в этом браузере искажает картинки, которые создаёт страница. Разрешите ей доступ к данным холста (canvas) и попробуйте снова
cause-gave-no-canvas-draw = браузер не дал холста для рисования
cause-drawing-cannot-read = рисунок не читается
cause-the-decoder-is-stuck = декодер завис
cause-another-file-took-place = вместо него открыт другой файл
cause-no-room-so-large = в браузере нет места для такого большого файла
cause-no-room-so-large-2 = в браузере нет места для такой большой картинки
cause-browser-scrambles-pictures-page = этот браузер искажает картинки, которые создаёт страница
cause-storage-does-not-answer = хранилище браузера не отвечает
cause-storage-is-full = хранилище браузера заполнено
cause-does-not-allow-storage = браузер запрещает хранить данные
cause-browser-offers-no-storage = в этом браузере нет хранилища
cause-gave-up-the-write = браузер прервал запись
cause-the-graphics-are-restarting = графика перезапускается
cause-there-not-enough-memory = не хватает памяти
cause-file-needs-worker-decode = Для чтения файла нужен фоновый процесс, а этой странице нельзя его запускать.
cause-cut-short = Файл обрывается: у него нет конца. Скачайте или скопируйте его заново.
cause-format-picture-cannot-read = Это изображение { $format }, и оно не читается. Попробуйте другую копию или экспортируйте его в JPEG.
cause-too-large = Файл слишком велик: { $megapixels } Мп, а лимит для этого формата — 64. Экспортируйте его в JPEG.
cause-what-which-piecebox-cannot = Это { $what }, а такие файлы Piecebox не открывает. Экспортируйте файл в JPEG.
cause-camera-raw-picture-no = Это снимок RAW без полноразмерного превью внутри. Экспортируйте его в JPEG.
cause-rare-kind-heic-picture = редкий вид изображения HEIC
cause-rare-kind-tiff-picture-2 = редкий вид изображения TIFF
cause-a-heic-picture = изображение HEIC
cause-bits-bit-4-2 = { $bits }-битное изображение HEIF 4:2:2

edges-curve-malformed = кривая одной из сторон задана неверно
edge-too-long = одна из сторон слишком длинная
pictures-size-wrong = неверный размер картинки
number-pieces-wrong = неверное число деталей
there-too-many-corners = слишком много углов
corner-lies-outside-picture = угол лежит за пределами картинки
piece-too-few-or = у детали слишком мало или слишком много сторон
piece-names-missing-corner = деталь ссылается на несуществующий угол
piece-too-large = деталь слишком велика
border-not-whole = край пазла не замкнут
there-gap-between-pieces = между деталями есть зазор
number-edges-wrong = неверное число сторон
edge-too-short = одна из сторон слишком короткая
two-edges-are-alike = две стороны одинаковы
two-pieces-overlap = две детали перекрываются
too-many-pieces-meet = в одном углу сходится слишком много деталей
piece-cut-off = деталь отрезана от остальных
piece-does-not-hold = центр детали лежит вне её
piece-too-small = деталь слишком мала
piece-leaves-picture = деталь выходит за картинку
table-belongs-another-puzzle = стол относится к другому пазлу
trays-name-or-number = недопустимое название или номер лотка
piece-missing-group = деталь в несуществующей группе
a-group-is-empty = группа пуста
piece-lies-impossible-way = деталь в невозможном положении
piece-missing-tray = деталь в несуществующем лотке
groups-pieces-do-not = детали группы не соприкасаются
tray-holds-missing-group = в лотке несуществующая группа
group-tray-twice = группа лежит в лотке дважды
move-number-saved-game = ход { $number } сохранённой партии нарушает правила
saved-games-level-faulty = в уровне сохранённой партии ошибка: { $error }
saved-games-times-out = отметки времени в сохранённой партии идут не по порядку
it-is-already-solved = поле уже собрано
moves-or-time-impossible = невозможное число ходов или время
tiles-do-not-fill = плитки не заполняют сетку
there-no-level-level = уровня { $level } не существует
it-is-cut-short = не хватает конца
records-name-cannot-read = имя записи не читается
wrong-checksum = неверная контрольная сумма
no-header = нет заголовка
neither-puzzle-nor-backup = это не пазл и не резервная копия
contents-make-no-sense = содержимое не разобрать
its-figures-are-impossible = невозможные числа
move-does-not-fit = ход не соответствует столу
part-missing = одной части не хватает
shelf-number-impossible-shape = у полки { $number } невозможная форма
the-name-too-long = слишком длинное название
there-no-version-version = версии { $version } не существует
it-is-damaged-cause = Данные повреждены ({ $cause }).
comes-from-newer-version = Данные из более новой версии Piecebox.
it-is-damaged-cause-text = данные повреждены ({ $cause })
comes-from-newer-version-it = данные из более новой версии Piecebox
crop-not-inside = рамка обрезки выходит за картинку
more-than-three-stars = больше трёх звёзд
saved-games-level-missing = нет уровня сохранённой партии
save-cannot-read = Не удаётся прочитать сохранение: { $what }. { $why } Они не удалены и хранятся отдельно.
grid-not-difficulty = сетка не соответствует сложности
