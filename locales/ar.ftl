# Arabic (Modern Standard). Model-translated; no native speaker has checked it.
#
# Glossary
#   puzzle: أحجية (أحاجٍ)    the game Jigsaw: البازل
#   piece: قطعة    edge piece: قطعة حافة    loose piece: قطعة منفردة    mate: قطعة مجاورة
#   knob: نتوء    cut: القصّ    tray: صينية    table: طاولة    board: لوحة
#   join: وصل    detach: فصل    turn: تدوير    lock: قفل    select: تحديد
#   tile: بلاطة    swap: تبديل    shuffle: خلط
#   shelf: رف    slot: خانة    row: صف    item: غرض    match: مطابقة    sign: لافتة
#   move: حركة    hint: تلميح    level: مستوى    a game in progress: جولة    streak: سلسلة
#   save: ملف حفظ    backup: نسخة احتياطية    records: الإنجازات    host: المضيف

language-name = العربية
language-direction = rtl
number-group = ,
number-decimal = { "." }
number-least-grouped = 4
list = { $first }، { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
warning-count =
    { $count ->
        [zero] { $count } تحذير
        [one] تحذير واحد
        [two] تحذيران
        [few] { $count } تحذيرات
        [many] { $count } تحذيرًا
       *[other] { $count } تحذير
    }
error-count =
    { $count ->
        [zero] { $count } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
count-of-items =
    { $count ->
        [zero] { $count } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $count } أغراض
        [many] { $count } غرضًا
       *[other] { $count } غرض
    }
level-count =
    { $count ->
        [zero] { $count } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $count } مستويات
        [many] { $count } مستوى
       *[other] { $count } مستوى
    }
move-count =
    { $count ->
        [zero] { $count } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $count } حركات
        [many] { $count } حركة
       *[other] { $count } حركة
    }
hint-count =
    { $count ->
        [zero] { $count } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $count } تلميحات
        [many] { $count } تلميحًا
       *[other] { $count } تلميح
    }
star-count =
    { $count ->
        [zero] { $count } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $count } نجوم
        [many] { $count } نجمة
       *[other] { $count } نجمة
    }

date =
    { $day } { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }
month-and-year =
    { $month ->
        [1] يناير
        [2] فبراير
        [3] مارس
        [4] أبريل
        [5] مايو
        [6] يونيو
        [7] يوليو
        [8] أغسطس
        [9] سبتمبر
        [10] أكتوبر
        [11] نوفمبر
       *[12] ديسمبر
    } { $year }

page-description = أحاجي بازل من صورك، وبلاطات عيد الميلاد، وترتيب الرفوف. تعمل دون إنترنت.
page-loading = جارٍ التحميل
page-open = الملف المراد فتحه
page-drop = أفلت هنا صورة أو أحجية أو مستوى أو نسخة احتياطية
page-licences = التراخيص
page-close = إغلاق
page-works = تتضمن Piecebox هذه الأعمال.
page-reload = إعادة التحميل
page-gift = هذه الهدية
page-needs-script = تحتاج Piecebox إلى JavaScript. فعّلها ثم أعد تحميل الصفحة.
page-preview = معاينة الملف لا تشغّلها: على iPhone أو iPad، افتح Piecebox من عنوان ويب في Safari.
page-cannot-start = يتعذر تشغيل Piecebox هنا
page-needs-wasm = تحتاج اللعبة إلى WebAssembly، وهي غير متوفرة أو معطّلة في هذا المتصفح. يكفي إصدار حديث من Chrome أو Edge أو Firefox أو Safari.
page-needs-newer = تحتاج اللعبة إلى متصفح أحدث. يكفي إصدار حديث من Chrome أو Edge أو Firefox أو Safari.
page-needs-webgl = تحتاج اللعبة إلى WebGL2، وهي غير متوفرة أو معطّلة في هذا المتصفح. كثيرًا ما يفيد تفعيل تسريع الرسومات في إعداداته.
page-incomplete = قد تكون الصفحة ناقصة: أعد تنزيلها أو بناءها.
page-no-graphics = في انتظار الرسومات
page-graphics-taken = أوقف المتصفح الرسومات ولم يُعِد تشغيلها. أعد التحميل للمتابعة.
page-stopped = توقفت Piecebox
page-crashed = حدث خلل داخل اللعبة. كل ما حُفظ في أمان: أعد التحميل للمتابعة.

percent = ⁦{ $percent }%⁩
key-space = المسافة
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = إغلاق
delete = حذف
play-back = تشغيل
save = حفظ
the-name-must-whole-number = { $name }: يلزم عدد صحيح من { $least } إلى { $most }.
stars-of-3-stars = { $stars } من 3 نجوم
result = النتيجة
less = أقل
lower-label = تقليل: { $label }
raise-label = زيادة: { $label }

mon = اثنين
tue = ثلاثاء
wed = أربعاء
thu = خميس
fri = جمعة
sat = سبت
sun = أحد
earlier-month = الشهر السابق
later-month = الشهر التالي
date-finished = { $date }، مكتمل
games = الألعاب
daily-jigsaw-date-finished = أحجية اليوم، { $date }، مكتملة
daily-jigsaw-date = أحجية اليوم، { $date }
daily-jigsaw = أحجية اليوم
records = الإنجازات
records-earlier-daily-puzzles = إنجازاتك وأحاجي الأيام السابقة
my-puzzles = أحجياتي
start-a-jigsaw-first = ابدأ أحجية أولًا
open-a-file = فتح ملف
photo-puzzle-level-or = صورة أو أحجية أو مستوى أو نسخة احتياطية
continue = متابعة
drop-or-paste-photo = أفلت صورة أو الصقها في أي مكان لتصنع منها أحجية.
settings = الإعدادات
join-a-puzzle = الانضمام إلى أحجية
quiet-table-always-open = طاولة هادئة تنتظرك دائمًا
language-own-name = اللغة: { $own_name }
automatic = تلقائي
all-but-english-were = ترجم نموذج ذكاء اصطناعي كل اللغات عدا الإنجليزية، وقد تكون فيها أخطاء. يشرح الدليل كيف تصحح لغة أو تضيف أخرى.
language = اللغة
puzzles-finished = الأحاجي المكتملة
pieces-placed = القطع المركّبة
time-at-the-table = الوقت على الطاولة
hours-h-minutes-min = { $hours } س { $minutes } د
daily-jigsaws-finished = الأحاجي اليومية المكتملة
daily-streak = السلسلة اليومية
daily-levels-cleared = المستويات اليومية المكتملة
daily-level-streak = سلسلة المستويات اليومية
none-yet = لا شيء بعد
best-times = أفضل الأوقات
stars = النجوم
time-with-help = { $time }، بمساعدة
about-size-pieces =
    نحو { $size ->
        [zero] { $size } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $size } قطع
        [many] { $size } قطعة
       *[other] { $size } قطعة
    }
calendar-and-records = التقويم والإنجازات
daily-level = مستوى اليوم
calendar = التقويم
music = الموسيقى
quiet-tunes-all-three = ألحان هادئة في الألعاب الثلاث
sound-effects = المؤثرات الصوتية
clicks-joins-and-jingles = أصوات النقر والوصل والفوز
haptics = الاهتزاز
vibration-on-devices-have = في الأجهزة التي تدعمه
reduce-motion = تقليل الحركة
no-slides-sparkles-or = بلا انزلاق أو بريق أو قصاصات
high-contrast = تباين عالٍ
also-on-if-system = يعمل أيضًا إذا طلبه نظامك
keep-the-screen-awake = إبقاء الشاشة مضاءة
while-game-open = أثناء اللعب
green-glow = وهج أخضر
shows-when-piece-ready = يظهر حين تكون القطعة جاهزة للوصل
near-glow = وهج الاقتراب
yellow-nudge-when-fit = أصفر، مع دفعة خفيفة قرب الموضع
click-to-confirm = التأكيد بالنقر
ready-pair-waits-click = لا تتصل القطعتان حتى تنقر
click-to-carry = الحمل بالنقر
one-click-lifts-next = نقرة ترفع القطعة وأخرى تضعها
the-time-still-counts = يبقى الوقت محسوبًا
ghost-picture = صورة شفافة
faint-picture-frame = صورة باهتة داخل الإطار
grid-lines = خطوط الشبكة
where-pieces-lie-frame = مواضع القطع داخل الإطار
highlight-edges = إبراز الحواف
marks-loose-pieces-border = يميّز قطع الحافة المنفردة
piece-outlines = حدود القطع
bright-line-around-loose = خط ساطع حول القطع المنفردة
joined-outlines = حدود القطع الموصولة
blue-line-around-joined = خط أزرق حول القطع الموصولة
magnifier = العدسة المكبّرة
enlarges-piece-under-pointer = تكبّر القطعة التي تحت المؤشر
unlimited-hints = تلميحات بلا حدود
otherwise-three-each-attempt = وإلا فثلاثة لكل محاولة
no-limit-on-moves = بلا حد للحركات
timed = ضد الوقت
use-levels-time-limit = تطبيق مهلة المستوى إن وُجدت
general = عام
tiles = البلاطات
shelves = الرفوف
settings-page = صفحة الإعدادات
general-settings = الإعدادات العامة
jigsaw-settings = إعدادات البازل
swap-settings = إعدادات البلاطات
shelf-settings = إعدادات الرفوف
text-and-controls = النص والأزرار
music-volume = صوت الموسيقى
effects-volume = صوت المؤثرات
challenge-applies-from-next = يسري التحدي من اللوحة التالية، ولا ينقص من نجومك أبدًا.
zooms = تكبير
scrolls = تمرير
mouse-zooms-trackpad-pans = الفأرة تكبّر، ولوحة اللمس تحرّك
on-a-trackpad-too = على لوحة اللمس أيضًا
pinch-or-hold-ctrl = كبّر بإصبعين أو مع ضغط Ctrl
wheel = العجلة
none = بلا تحدٍّ
move-limit = حد الحركات
keys-1-4-or-10 = دقيقة أو 4 أو 10، حسب الصعوبة
time-for-this-grid = { $time } لهذه الشبكة
take-your-time = العب على مهلك
fewest-swaps-plus-30 = أقل عدد من التبديلات وفوقه ⁦30%⁩
challenge = التحدي
your-puzzles-and-progress = أحجياتك وتقدّمك
they-stay-browser = يبقى كل ذلك في هذا المتصفح. النسخة الاحتياطية ملف واحد، واستعادتها تضيف إلى ما هو موجود هنا.
about = عن اللعبة
show-tips-again = إعادة النصائح
licences = التراخيص
check-my-device = فحص جهازي
device-check-help = يسحب هذا الفحص أحجية من 1,000 قطعة ويكبّرها لعشر ثوانٍ، ويقيس سرعة العرض. ولا يرسل أي شيء.
device-check-done = إذا كانت اللعبة بطيئة أو متقطعة لديك، فانسخ هذا إلى بلاغك.
felt = لبّاد
walnut = جوز
cork = فلّين
linen = كتّان
slate = أردواز
to-suit = متناسق
dark = داكن
own-colour = لون خاص
blue-grey = رمادي مزرقّ
wine = عنّابي
navy = كحلي
sage = أخضر باهت
grey = رمادي
paper = ورقي
table-colour = لون الطاولة
other-tables = طاولات أخرى
colour-code = رمز اللون
colours-code-six-digits = رمز اللون ستة أرقام أو حروف من a إلى f، مثل ⁦#6b7f99⁩.

picture-could-not-cropped = تعذر اقتصاص الصورة: { $cause }.
crop-arrow-keys-move = إطار الاقتصاص. تحرّكه مفاتيح الأسهم، ومع Shift تغيّر حجمه.
done = تم
whole = كاملة
towns-and-lands = مدن وبلاد
animals = حيوانات
food-and-rooms = أطعمة وغرف
sky-space-and-maps = سماء وفضاء وخرائط
for-children = للأطفال
never-the-same-twice = صور لا تتكرر
the-name-finished = { $name }: مكتملة
your-pictures = صورك
winter = الشتاء
gallery = المعرض
pictures = الصور
draw-others = رسم صور أخرى
the-name-will-leave-gallery = ستُزال «{ $name }» من المعرض، وتبقى الأحاجي التي صُنعت منها.
remove-this-picture = إزالة هذه الصورة؟
game = اللعبة
start = ابدأ
picture-preview = معاينة الصورة
your-photo = صورتك
choose-your-photo = اختر صورتك
or-drop-or-paste = أو أفلتها أو الصقها في أي مكان
crop = اقتصاص
picture-chose-cannot-shown = يتعذر عرض الصورة التي اخترتها. { $why } افتحها من جديد.
cropping = جارٍ الاقتصاص
opening-your-picture = جارٍ فتح صورتك
drag-frame-or-sides = اسحب الإطار أو جوانبه
drag-frame-or-sides-the = اسحب الإطار أو جوانبه، أو استخدم الأسهم مع Shift

guest-at-table = أنت ضيف على هذه الطاولة. تُحفظ لك نسخة في «أحجياتي».
up-8-can-play = يمكن لما يصل إلى 8 لاعبين تركيب هذه الأحجية معًا، من أي مكان.
up-8-can-play-to = يمكن لما يصل إلى 8 لاعبين تركيب هذه الأحجية معًا، على الشبكة نفسها. ويحتاج كل منهم إلى دعوة.
connecting = جارٍ الاتصال…
send-guest-who-pastes = أرسل هذا إلى ضيفك ليلصقه في «الانضمام إلى أحجية».
anyone-link-can-join = يستطيع كل من لديه هذا الرابط الانضمام ما دامت الأحجية مفتوحة عندك.
play-together = اللعب معًا
play-on-alone = تابع وحدك
then-paste-their-reply = ثم الصق ردّه
connect = اتصال
invite = دعوة
the-table-is-full = الطاولة ممتلئة
invite-someone-else = دعوة شخص آخر
at-the-table = على الطاولة
remove = إزالة
remove-name = إزالة { $name }
the-name-at-table = { $name } معنا على الطاولة.
the-name-has-left = غادر الطاولة: { $name }.
looking-for-the-host = جارٍ البحث عن المضيف…
the-name-joined-a-piece = وُصلت قطعة على يد { $name }. { $score }
the-name-took-piece-first = هذه القطعة صارت مع { $name } قبلك.
player-player = اللاعب { $player }
the-name-pieces-placed =
    { $name }: تم تركيب { $pieces ->
        [zero] { $pieces } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $pieces } قطع
        [many] { $pieces } قطعة
       *[other] { $pieces } قطعة
    }
not-invitation = هذه ليست دعوة. الصق كامل النص الذي يبدأ بكلمة PIECEBOX.
not-reply = هذا ليس ردًا. الصق كامل النص الذي أرسله إليك ضيفك.
reply-which-host = هذا رد، ومكانه عند المضيف. الصق هنا دعوة المضيف.
that-is-an-invitation = هذه دعوة. أرسلها إلى ضيفك، ثم الصق ردّه هنا.
text-cut-short = هذا النص ناقص. انسخه كاملًا والصقه من جديد.
text-was-changed-on = تغيّر هذا النص في الطريق. اطلب إرساله من جديد.
from-different-version-piecebox = هذا من إصدار آخر من Piecebox. يلزم أن يكون لديكما الإصدار نفسه.
invitation-used = استُخدمت هذه الدعوة من قبل. اضغط «دعوة» لإنشاء غيرها: كل دعوة للاعب واحد.
reply-another-invitation-or = هذا رد على دعوة أخرى أو قديمة. اضغط «دعوة» وأرسل الجديدة.
link-works-only-on = لا يعمل هذا الرابط إلا في الصفحة التي يؤدي إليها. افتحه في متصفحك.
device-on-no-network = هذا الجهاز غير متصل بشبكة، أو أن المتصفح يمنع الاتصال المباشر. اتصل بشبكة وحاول مجددًا.
two-devices-could-not = تعذر الاتصال بين الجهازين. اجعلهما على الشبكة نفسها، لا على شبكة ضيوف ولا VPN، وجرّب دعوة جديدة.
server-links-cannot-reached = يتعذر الوصول إلى خادم الروابط. تحقق من اتصالك وحاول مجددًا.
server-links-cannot-reached-the = يتعذر الوصول إلى خادم الروابط. تعمل هذه الدعوة على الشبكة نفسها فقط.
nobody-answers-this-link = لا أحد يجيب على هذا الرابط. اطلب من المضيف أن يفتح الأحجية ويضغط «دعوة» ويرسل الرابط من جديد.
the-table-is-full-8 = الطاولة ممتلئة: فهي تتسع لثمانية لاعبين. حاول مجددًا حين يغادر أحدهم.
other-device-sent-something = أرسل الجهاز الآخر بيانات غير مفهومة، فأُغلق الاتصال. جرّب دعوة جديدة.
the-host-has-left = غادر المضيف. يمكنك متابعة اللعب، أو دعوة الآخرين بنفسك.
connection-host-was-lost = انقطع الاتصال بالمضيف. يمكنك المتابعة وحدك، أو طلب دعوة جديدة.
host-removed-from-table = أخرجك المضيف من الطاولة. يمكنك المتابعة وحدك.

surprise-hidden-from-player = المفاجأة مخفية عن اللاعب لكنها غير مشفّرة: فالصورة موجودة في الملف.
gift-could-not-made = تعذر تجهيز الهدية: { $cause }.
gift-could-not-made-the = تعذر تجهيز الهدية: هذه الصفحة ناقصة.
the-gift-is-ready = الهدية جاهزة. أرسل الملف كما ترسل أي ملف آخر.
give-as-a-gift = إهداء الأحجية
keep-picture-surprise = اجعل الصورة مفاجأة
nothing-shows-before-end = لا تظهر إلا في النهاية
smaller-mb-place-full = { $smaller } ميغابايت بدل { $full }، وبوضوح أقل
smaller-fit-e-mail = حجم أصغر يناسب البريد
preview = معاينة
share = مشاركة
save-gift = حفظ الهدية
title = العنوان
from = من
message-shown-at-finish = رسالة تظهر في النهاية
message = الرسالة
message-can-have-longest =
    أقصى طول للرسالة { $longest_message ->
        [zero] { $longest_message } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $longest_message } أحرف
        [many] { $longest_message } حرفًا
       *[other] { $longest_message } حرف
    }، وفي هذه { $count }.
when-it-is-opened = عند فتحها
at-the-finish = في النهاية
copy = نسخ
qr-code = رمز QR
copied = تم النسخ.
browser-would-not-hand = لم يسمح المتصفح بذلك. حدّد النص وانسخه.
your-name = اسمك
host-opens-jigsaw-chooses = يفتح المضيف أحجية، ويختار «المزيد» ثم «اللعب معًا»، ويرسل إليك دعوة. الصقها هنا.
send-reply-host-keep = أرسل هذا الرد إلى المضيف، وأبقِ هذه الصفحة مفتوحة. ستظهر الأحجية حين يضغط «اتصال».
if-host-pressed-connect = إذا ضغط المضيف «اتصال» ولم يحدث شيء، فاجعل الجهازين على الشبكة نفسها وابدأ من جديد.
reply = الرد
start-again = ابدأ من جديد
invitation = الدعوة
join = انضمام
writing-your-reply = جارٍ تجهيز ردّك
calling-the-host = جارٍ الاتصال بالمضيف
fetching-the-puzzle = جارٍ جلب الأحجية
best-time = الأفضل { $time }
assisted = بمساعدة
playing-again = تُلعب مجددًا
best-time-text = الأفضل { $time }
total-pieces =
    { $total ->
        [zero] { $total } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $total } قطع
        [many] { $total } قطعة
       *[other] { $total } قطعة
    }
new-puzzle = أحجية جديدة
under-way = قيد التركيب
finished = مكتملة
puzzles = الأحاجي
options = خيارات
options-for-title = خيارات { $title }
no-puzzles-yet = لا أحاجي بعد
those-start-kept-here = كل أحجية تبدؤها تُحفظ هنا.
puzzle-could-not-exported = تعذر تصدير الأحجية: { $cause }.
rename-puzzle = تغيير اسم الأحجية
title-deleted = تم حذف { $title }
the-name-will-gone-good = ستُحذف «{ $name }» نهائيًا، ويبقى ما أضافته إلى إنجازاتك. وإن كانت الصورة من صورك فستبقى في المعرض حتى تزيلها منه.
delete-this-puzzle = حذف هذه الأحجية؟
keep = إبقاء
rename = تغيير الاسم
restart = من البداية
start-your-first = ابدأ أحجيتك الأولى
finished-finished = المكتملة: { $finished }
under-way-under-way = قيد التركيب: { $under_way }
under-way-under-way-finished = قيد التركيب: { $under_way } · المكتملة: { $finished }
could-not-read-cause = تعذرت قراءة البيانات ({ $cause }).
saved-jigsaw-name-cannot = يتعذر فتح الأحجية المحفوظة «{ $name }». { $why } وقد تُركت كما هي.
laying-out-the-pieces = جارٍ توزيع القطع
the-name-will-taken-apart = ستُفكَّك «{ $name }»، وتُمحى صوانيها وسجل التراجع والوقت المنقضي. ويبقى أفضل وقت لها.
restart-this-puzzle = إعادة الأحجية من البداية؟
classic = تقليدي
square = مربّع
hexagon = سداسي
wild = حرّ
cairo = قاهري
grown = متشعّب
cut = نمط القصّ
photo-could-not-prepared = تعذر تجهيز الصورة: { $cause }.
count-pieces =
    { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    }
columns-across-rows-down = { $columns } عرضًا، { $rows } طولًا
preparing-the-photo = جارٍ تجهيز الصورة
relaxed = متساهل
exact = دقيق
rectangle = مستطيل
circle = دائرة
for-a-child = لطفل
few-large-pieces-on = قطع قليلة كبيرة على لوحة
how-many = العدد
pieces = القطع
each-piece-keeps-about = عرض كل قطعة نحو { $piece_pixels } بكسل.
rotate-pieces = تدوير القطع
off-locks-every-piece = بدونه تبقى القطع في اتجاهها الصحيح
on-board-pieces-lock = على اللوحة تثبت القطع في أماكنها
table = الطاولة
free-table = طاولة حرة
board = لوحة
figure-pieces = قطع بأشكال مميزة
cat-key-sailing-boat = قطة، مفتاح، قارب شراعي…
outline = الشكل الخارجي
knobs = النتوءات
knobs-mixed = منوّعة
knobs-round = مدوّرة
knobs-broad = عريضة
knobs-pointed = مدبّبة
knobs-leaning = مائلة
tile-swap = تبديل البلاطات
how-near-piece-must = القرب اللازم لوصل القطعة
reach = مدى الوصل
about-how-many-from = العدد التقريبي، من 4 إلى 10,000
usual-counts = الأعداد الشائعة
pieces-would-only-about = سيكون عرض القطعة نحو { $pixels } بكسل فقط. جرّب قطعًا أقل أو صورة أكبر.
about-percent-these-pieces = ستتشابه نحو ⁦{ $percent }%⁩ من هذه القطع. القصّ التقليدي أنسب للمساحات الخالية من التفاصيل.
export-with-progress = تصدير مع التقدّم
export-as-fresh-puzzle = تصدير كأحجية جديدة
download-picture = تنزيل الصورة
putting-the-picture-together = جارٍ تجميع الصورة.
from-name = من { $name }
card = البطاقة

score = { $points } من { $total } (⁦{ $whole }.{ $tenths }%⁩)
piece-not-puzzle = هذه القطعة ليست من هذه الأحجية.
that-tray-is-gone = لم تعد هذه الصينية موجودة.
piece-cannot-lie-like = لا يمكن وضع القطعة هكذا.
pieces-do-not-turn = القطع لا تدور في هذه الأحجية.
that-piece-is-locked = هذه القطعة مقفلة. افتح قفلها أولًا.
puzzle-can-have-at =
    للأحجية { $max_trays ->
        [zero] { $max_trays } صينية
        [one] صينية واحدة
        [two] صينيتان
        [few] { $max_trays } صوانٍ
        [many] { $max_trays } صينية
       *[other] { $max_trays } صينية
    } على الأكثر.
trays-name-needs-1 =
    يُكتب اسم الصينية في سطر واحد، من حرف إلى { $max_tray_name ->
        [zero] { $max_tray_name } حرف
        [one] حرف واحد
        [two] حرفين
        [few] { $max_tray_name } أحرف
        [many] { $max_tray_name } حرفًا
       *[other] { $max_tray_name } حرف
    }.
sorting-needs-one-key = يحتاج الفرز إلى مفتاح فرز لكل قطعة.
puzzle-already-finished = الأحجية مكتملة بالفعل.
puzzle-not-finished-yet = لم تكتمل الأحجية بعد.
step-no-longer-fits = لم تعد هذه الخطوة تناسب وضع الطاولة.
another-player-built-on = بنى لاعب آخر على هذه الحركة، لذا ستبقى.
another-player-holding-piece = هذه القطعة في يد لاعب آخر.
only-host-can-do = هذا متاح للمضيف وحده.
table-waits-until-host = اللعب متوقف حتى يعود المضيف.
was-too-many-moves = حركات كثيرة دفعة واحدة. حاول مجددًا.
another-tab-changed-puzzle-has = تغيّرت هذه الأحجية في علامة تبويب أخرى. حُفظت الاثنتان، وأنت تلعب الآن بنسخة منها.
close-the-message = إغلاق الرسالة
arrows = الأسهم
select-next-piece-way = تحديد القطعة التالية في ذلك الاتجاه
n-shift-n = N أو Shift+N
next-or-previous-loose = القطعة المنفردة التالية أو السابقة
keep-piece-selection = إبقاء القطعة ضمن التحديد
pick-up-put-down = رفع، وضع، وصل
move-the-held-piece = تحريك القطعة المحمولة
shift-arrows = Shift+الأسهم
move-strides-or-pan = تحريكها بخطوات واسعة، أو تحريك العرض
esc = Esc
put-back-or-select = إرجاعها، أو إلغاء التحديد
r-shift-r = R أو Shift+R
turn-on-or-back = تدويرها في اتجاه أو عكسه
detach-it = فصلها
lock-or-unlock-it = قفلها أو فتح قفلها
fetch-more-colour = جلب قطع أخرى بلونها
its-menu = قائمتها
keys-1-to-9 = من 1 إلى 9
put-selection-tray = وضع المحدد في تلك الصينية
ctrl-a = Ctrl+A
select-all-loose-pieces = تحديد كل القطع المنفردة
ctrl-z-ctrl-shift = Ctrl+Z أو Ctrl+Shift+Z
undo-redo = تراجع أو إعادة
zoom-out-or-fit = تكبير أو تصغير أو عرض الكل
zoom-to-the-selection = تكبير المحدد
hold-w = ضغط مطوّل على W
see-the-whole-table = رؤية الطاولة كلها
show-the-overview-map = إظهار الخريطة المصغّرة
take-a-break = أخذ استراحة
show-the-picture = إظهار الصورة
shift-p = Shift+P
move-or-resize-picture = تحريك الصورة أو تغيير حجمها
show-edge-pieces-only = إظهار قطع الحافة فقط
show-the-trays = إظهار الصواني
show-mate-piece = إظهار قطعة مجاورة لها
double-click = نقرة مزدوجة
turn-a-piece = تدوير قطعة
right-click-shift-wheel = نقرة يمنى، Shift+العجلة
turn-the-carried-piece = تدوير القطعة المحمولة
shift-drag = Shift+سحب
detach-a-piece = فصل قطعة
ctrl-click = Ctrl+نقرة
add-to-the-selection = إضافة إلى التحديد
drag-the-table = سحب الطاولة
select-with-a-band = تحديد بمستطيل
wheel-pinch = العجلة، مباعدة إصبعين
zoom = تكبير وتصغير
two-finger-swipe = تمرير بإصبعين
pan-on-a-trackpad = تحريك العرض بلوحة اللمس
space-drag = المسافة+سحب
pan-as-middle-button = تحريك العرض، مثل الزر الأوسط
drag = سحب
move-piece-join = تحريك قطعة ووصلها
tap = لمسة
select-a-piece = تحديد قطعة
double-tap = لمسة مزدوجة
turn-it = تدويرها
second-finger = إصبع ثانية
tap-turn-carried-piece = المس لتدوير القطعة المحمولة
long-press = ضغطة مطوّلة
open-its-menu = فتح قائمتها: فصل، قفل، الصواني
look-around = التنقل في الطاولة
pinch = مباعدة إصبعين
zoom-table-or-picture = تكبير الطاولة أو الصورة
swipe = تمرير
scroll-the-tray = تصفّح الصينية
jigsaw-table = طاولة الأحجية. اختر قطعة بالأسهم، وارفعها بمفتاح Enter، واضغط ? لعرض المفاتيح.
drag-pieces-out-tray = اسحب القطع من الصينية. تتصل القطعتان المتوافقتان حين تفلتهما.
drag-piece-beside-one = اسحب قطعة إلى جانب قطعة توافقها، ثم أفلتها.
double-tap-piece-turn = المس القطعة مرتين لتدويرها.
double-click-piece-or = انقر القطعة مرتين أو اضغط R لتدويرها.
pinch-to-zoom = باعد بين إصبعيك للتكبير.
scroll-or-pinch-zoom = كبّر بالعجلة أو بإصبعين، واضغط ? لعرض المفاتيح.
new-tray = صينية جديدة
rename-tray = تغيير اسم الصينية
others-will-each-keep = سيحتفظ كل لاعب بنسخة من الأحجية، لكنهم لن يستطيعوا متابعة اللعب معك.
leave-the-table = مغادرة الطاولة؟
stay = البقاء
leave = مغادرة
keys = المفاتيح
gestures = الإيماءات
paused = توقف مؤقت
resume = استئناف
put-in-tray = وضع في «{ $tray }»
unlock = فتح القفل
the-whole-picture = الصورة كاملة
shrink-the-picture = تصغير الصورة
enlarge-the-picture = تكبير الصورة
close-the-picture = إغلاق الصورة
picture = الصورة
play-again = العب مجددًا
replay = إعادة العرض
without-help = دون مساعدة
a-new-best-time = وقت قياسي جديد
best-with-help = الأفضل، بمساعدة
best-time-text-again = أفضل وقت
stop-solving = إيقاف الحل
drag-pieces-here-set = اسحب القطع إلى هنا لتضعها جانبًا.
only-edge-pieces-show = تظهر قطع الحافة فقط، وليس في هذه الصينية شيء منها.
open-name = فتح { $name }
empty = فارغة
count-inside = فيها { $count }
count-shown-hidden-hidden = الظاهرة { $count }، المخفية { $hidden }
choose-a-tray = اختر صينية
put-down = وُضعت القطعة
picked-up = رُفعت القطعة. حرّكها بالأسهم، ودوّرها بمفتاح R، ثم ضعها بمفتاح Enter.
select-a-piece-first = حدّد قطعة أولًا.
added-to-the-selection = أُضيفت إلى التحديد. المجموع: { $count }.
taken-out-selection = أُخرجت من التحديد. المجموع: { $count }.
inner-piece = قطعة داخلية
edge-piece = قطعة حافة
corner-piece = قطعة زاوية
kind-locked = { $kind }، مقفلة
kind-loose = { $kind }، منفردة
kind-in-a-tray = { $kind }، في صينية
kind-group-size =
    { $kind }، في مجموعة من { $size ->
        [zero] { $size } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $size } قطع
        [many] { $size } قطعة
       *[other] { $size } قطعة
    }
count-selected = القطع المحددة: { $count }
overview-map = الخريطة المصغّرة
total-pieces-time-help =
    { $total ->
        [zero] { $total } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $total } قطع
        [many] { $total } قطعة
       *[other] { $total } قطعة
    } في { $time }، بمساعدة
total-pieces-in-time =
    { $total ->
        [zero] { $total } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $total } قطع
        [many] { $total } قطعة
       *[other] { $total } قطعة
    } في { $time }
puzzle-was-finished-before = اكتملت هذه الأحجية قبل أن تبدأ اللعبة بتسجيل الحركات.
save-video = حفظ الفيديو
pause = إيقاف مؤقت
play = ابدأ
position = الموضع
replay-arrow-keys-go = إعادة العرض. استخدم الأسهم للتقديم والترجيع.
the-video-was-stopped = توقف تسجيل الفيديو. ابقَ في «إعادة العرض» حتى النهاية.
nothing-to-undo = لا شيء للتراجع عنه
picture-surprise = الصورة مفاجأة
only-host-can-do-the = هذا متاح للمضيف وحده
nothing-to-redo = لا شيء لإعادته
pieces-do-not-turn-in = القطع لا تدور في هذه الأحجية
the-puzzle-is-finished = الأحجية مكتملة
select-a-piece-first-text = حدّد قطعة أولًا
unlock-it-first = افتح قفلها أولًا
put-on-table-first = ضعها على الطاولة أولًا
these-pieces-all-have = لهذه القطع كلها شكل واحد
piece-loose-already = هذه القطعة منفردة أصلًا
fits-here = مكانها هنا. اضغط Enter لوصلها.
in-its-place = في مكانها
detached-score = تم الفصل. { $score }
ready-to-join = جاهزة للوصل. انقر إحدى القطعتين أو اضغط Enter.
undo = تراجع
redo = إعادة
turn = تدوير
turn-the-other-way = تدوير بالعكس
detach = فصل
lock = قفل
full-screen = ملء الشاشة
hide-the-timer = إخفاء المؤقت
view = العرض
this-spot = هذا الموضع
into-trays-by-colour = إلى الصواني حسب اللون
into-trays-by-edge = إلى الصواني حسب الحافة
into-trays-by-shape = إلى الصواني حسب الشكل
more-like-this = قطع مشابهة
open-wide = توسيع
zoom-in = تكبير
zoom-out = تصغير
fit-all = عرض الكل
move-picture-by-keys = تحريك الصورة بالمفاتيح
edge-pieces-only = قطع الحافة فقط
trays = الصواني
piece = القطعة
sort = فرز
help = مساعدة
more = المزيد
tray-options = خيارات الصينية
arrange-in-a-grid = ترتيب في شبكة
arrange-by-colour = ترتيب حسب اللون
arrange-by-shape = ترتيب حسب الشكل
scatter-again = بعثرة من جديد
clear-the-assembly-area = إخلاء مساحة التركيب
find-stray-pieces = إيجاد القطع التائهة
show-a-mate = إظهار قطعة مجاورة
place-one-piece = تركيب قطعة واحدة
solve-the-border = تركيب الحواف
solve-it-all = حل الأحجية كلها
put-all-loose-pieces = جمع كل القطع المنفردة فيها
empty-onto-the-table = إفراغ على الطاولة
remove-tray = إزالة الصينية
put-on-the-table = وضع على الطاولة
share-the-finish = مشاركة الإنجاز
in = تكبير
out = تصغير
fit = الكل
edges = الحواف
mate-marked-ring = وُضعت حلقة حول قطعة مجاورة.
placed = تم التركيب
arrows-move-picture-shift = حرّك الصورة بالأسهم، وغيّر حجمها بالأسهم مع Shift، وكبّر وصغّر بمفتاحي + و−. اضغط Enter للإنهاء.
all-pieces-show = كل القطع ظاهرة
keys-back-on-table = عادت المفاتيح إلى التحكم بالطاولة.
turned-clockwise = دارت مع عقارب الساعة
turned-anticlockwise = دارت عكس عقارب الساعة
locked = مقفل
unlocked = فُتح القفل
undone = تم التراجع
redone = تمت الإعادة
colours-could-not-read = تعذرت قراءة الألوان: { $cause }.
border-complete-already = الحواف مكتملة بالفعل.
solving-any-key-or = جارٍ الحل. يوقفه أي مفتاح أو ضغطة.
there-no-loose-pieces = لا قطع منفردة على الطاولة.
laid-out-on-table = وُزّعت على الطاولة
they-order-already = القطع مرتبة هكذا بالفعل.
no-loose-piece-lies = لا قطع منفردة في مساحة التركيب.
no-piece-hidden-or = لا قطع مخفية أو بعيدة.
found-count-now-selected =
    عُثر على { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    }، وتم التحديد.
found-trays-closed-trays =
    عُثر على { $in_trays ->
        [zero] { $in_trays } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $in_trays } قطع
        [many] { $in_trays } قطعة
       *[other] { $in_trays } قطعة
    } في صوانٍ مغلقة.
found-count-now-selected-and =
    عُثر على { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } وتم التحديد، وفي الصواني المغلقة { $in_trays ->
        [zero] { $in_trays } قطعة
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $in_trays } قطع
        [many] { $in_trays } قطعة
       *[other] { $in_trays } قطعة
    }.
joined-score = تم الوصل. { $score }
no-loose-piece-near = لا قطع منفردة قريبة من هذا اللون.
there-no-loose-pieces-are = لا قطع منفردة لفرزها.
trays-closed = أُغلقت الصواني
tray-count-inside = { $tray }، فيها { $count }
count-put-in-tray =
    تم وضع { $count ->
        [zero] { $count } قطعة
        [one] قطعة واحدة
        [two] قطعتين
        [few] { $count } قطع
        [many] { $count } قطعة
       *[other] { $count } قطعة
    } في «{ $tray }»
on-table-already = إنها على الطاولة بالفعل.
the-tray-is-empty = الصينية فارغة.
you-did-it = أحسنت، لقد نجحت!
finished-in-time = اكتملت في { $time }

difficulty-card = { $difficulty }، { $tiles }. { $lines }
easy = سهل
normal = عادي
hard = صعب
grid-2-12-rows = صفوف الشبكة وأعمدتها من 2 إلى 12، لا { $rows } × { $columns }
every-star = جمعت كل النجوم. عيد ميلاد مجيد!
level-level-normal-unlocked = فُتح المستوى { $level } ودرجة «عادي»
last-scene-normal-unlocked = المشهد الأخير! فُتحت درجة «عادي»
hard-is-unlocked = فُتحت درجة «صعب»
new-best-fewest = رقم قياسي · { $fewest }
no-hints = بلا تلميحات
challenge-met = تحقق التحدي
challenge-not-met = لم يتحقق التحدي
streak-streak-longest-longest = السلسلة { $streak }، الأطول { $longest }
streak-streak = السلسلة { $streak }
flawless = بلا أي خطأ!
well-done = أحسنت!
solved-with-help = حُلّت بمساعدة
complete = اكتملت
level-level-complete-difficulty = اكتمل المستوى { $level } · { $difficulty }
download = تنزيل
i-solved-christmas-puzzle = حللت أحجية عيد الميلاد هذه!
won-with-hints = فوز بتلميحات
best-time-moves-fewest =
    الأفضل { $time } · { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، الأقل { $fewest }
begun-without-a-challenge = بدأت بلا تحدٍّ
resume-progress = استئناف: { $progress }
complete-difficulty-to-unlock = أكمل درجة «{ $difficulty }» لفتحها
win-it-for-stars =
    فُز لتحصل على { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
count-tiles =
    { $count ->
        [zero] { $count } بلاطة
        [one] بلاطة واحدة
        [two] بلاطتان
        [few] { $count } بلاطات
        [many] { $count } بلاطة
       *[other] { $count } بلاطة
    }
christmas-puzzle-from-piecebox = أحجية لعيد الميلاد من Piecebox
level-level-stars =
    المستوى { $level } · { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
difficulties = درجات الصعوبة
total-stars-all-stars =
    { $total_stars } من { $all_stars ->
        [zero] { $all_stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $all_stars } نجوم
        [many] { $all_stars } نجمة
       *[other] { $all_stars } نجمة
    }
stars-streak-streak = { $stars } · السلسلة { $streak }
locked-text = مقفل
stars-under-way =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }، قيد اللعب
new = جديد
level-level-title-challenge = المستوى { $level }، { $title }، { $challenge }، { $state }
level-level-title-state = المستوى { $level }، { $title }، { $state }
complete-previous-level-unlock = أكمل المستوى السابق لفتحه
own-picture = صورتك
play-photo-own = العب بصورة من صورك
levels = المستويات
stars-all-stars-stars =
    { $stars } من { $all_stars ->
        [zero] { $all_stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $all_stars } نجوم
        [many] { $all_stars } نجمة
       *[other] { $all_stars } نجمة
    }
another-tab-ended = أُنهيت في علامة تبويب أخرى
its-picture-is-missing = صورتها مفقودة
board-cannot-opened = يتعذر فتح اللوحة: { $cause }.
laying-out-the-tiles = جارٍ توزيع البلاطات
the-name-has-progress = تقدّمك في «{ $name }»: { $progress }. ستُحذف اللوحة ونسخة اللعبة من صورتها نهائيًا.
delete-this-board = حذف هذه اللوحة؟
resume-name-lines = استئناف { $name }، { $lines }
delete-name = حذف { $name }
level-level-difficulty = المستوى { $level } · { $difficulty }
rows-columns-tiles = البلاطات: { $rows } × { $columns }
peek = لمحة
see-the-finished-picture = رؤية الصورة المكتملة
hint-left = تلميح · { $left }
hint-left-left = تلميح، الباقي { $left }
no-hints-left = نفدت التلميحات. يمكنك جعلها بلا حدود من الإعدادات.
put-one-tile-place = وضع بلاطة واحدة في مكانها
put-one-tile-place-in = وضع بلاطة واحدة في مكانها. الفوز بتلميحات لا يحقق أي تحدٍّ.
press-picture-go-back = اضغط الصورة للعودة.
now-choose-tile-should = والآن اختر البلاطة التي تريد تبديلها بها.
now-choose-another = والآن اختر أخرى.
tap-two-tiles-swap = المس بلاطتين لتبديلهما، أو اسحب إحداهما فوق الأخرى.
tap-two-tiles-swap-to = المس بلاطتين لتبديلهما.
click-two-tiles-swap = انقر بلاطتين لتبديلهما، أو اسحب إحداهما فوق الأخرى.
click-two-tiles-swap-to = انقر بلاطتين لتبديلهما.
swap-two-tiles = تبديل بلاطتين
swap-tile-another = تبديل بلاطة بأخرى
pick-tile-or-swap = اختيار بلاطة أو التبديل معها
peek-at-the-picture = لمحة إلى الصورة
share-the-board = مشاركة اللوحة
deselect-or-leave = إلغاء التحديد أو المغادرة
shuffle-again = خلط من جديد
your-board-is-kept = لوحتك محفوظة. للمتابعة، اختر المستوى نفسه بالصعوبة نفسها.
your-board-is-kept-you = لوحتك محفوظة. ستجدها فوق المستويات.
exit-level = الخروج من المستوى؟
exit = خروج
board-given-up-which = ستتخلى عن هذه اللوحة فتنقطع سلسلتك. وتبقى نجومك.
board-given-up-picture = ستتخلى عن هذه اللوحة، وتُخلط الصورة من جديد.
shuffle-again-text = خلط من جديد؟
shuffle = خلط
time-is-up = انتهى الوقت
can-finish-board-without = يمكنك إكمال هذه اللوحة دون التحدي، أو تجربته بعد خلط جديد. لن تخسر نجمة في الحالتين.
try-again = حاول مجددًا
row-row-column-column = الصف { $row }، العمود { $column }
selected-cell = تم تحديد { $cell }.
nothing-selected = لا شيء محدد.
tile-at-cell-place = البلاطة في { $cell }، في مكانها.
tile-at-cell-out = البلاطة في { $cell }، في غير مكانها.
picture-complete-in-moves =
    اكتملت الصورة في { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
hint-text = تلميح.
hint-hints-left-left = تلميح، الباقي { $hints_left }.
swapped-from-with-to = تم تبديل { $from } مع { $to }. { $progress }.
moves-left = حركات باقية
of-limit = من { $limit }
moves = الحركات
time-left = الوقت الباقي
time = الوقت
of-count = من { $count }
in-place = في مكانها
board-caught-up-save = حُدّثت اللوحة إلى آخر حفظ لها.
board-was-won-or = اكتملت هذه اللوحة أو حُذفت في علامة تبويب أخرى.
shuffled = تم الخلط.
title-shuffled = { $title }، بعد الخلط
can-mend-picture = هل تستطيع ترتيب هذه الصورة؟
the-tiles = البلاطات.
the-finished-picture = الصورة المكتملة.
tiles-arrow-keys-move = البلاطات. حرّك المؤشر بالأسهم، واضغط Enter لاختيار بلاطة أو تبديل اثنتين.
so-plain-all-tiles = تفاصيلها قليلة جدًا، فبلاطاتها كلها متشابهة. اختر صورة أخرى
tiles-would-only-about = سيكون ارتفاع البلاطة هنا نحو { $pixels } بكسل فقط. جرّب صفوفًا أقل أو اقتصاص الصورة.
tiles-would-only-about-be = سيكون عرض البلاطة هنا نحو { $pixels } بكسل فقط. جرّب أعمدة أقل أو اقتصاص الصورة.
the-name-cannot-be-shuffled = يتعذر خلط «{ $name }»: { $cause }.
swap-them-into-place = بدّلها لتعود إلى أماكنها
picture-cut-into-rectangles = تُقصّ الصورة إلى مستطيلات وتُخلط. بدّل اثنين في كل مرة حتى تعود كما كانت.
rows = الصفوف
columns = الأعمدة
the-name-least-to-most = { $name }، من { $least } إلى { $most }
have-board-on-name = لديك لوحة بصورة «{ $name }»، وتقدّمك فيها: { $progress }.
replace-your-board = استبدال لوحتك؟
keep-both = إبقاء الاثنتين
keep-it = إبقاؤها
start-no-new-board = دون بدء لوحة جديدة
replace = استبدال
placed-count-tiles-place =
    { $placed } من { $count ->
        [zero] { $count } بلاطة
        [one] بلاطة واحدة
        [two] بلاطتين
        [few] { $count } بلاطات
        [many] { $count } بلاطة
       *[other] { $count } بلاطة
    } في مكانها
par-moves = الهدف { $moves }
fewest-moves = الأقل { $moves }
challenge-left-left = { $challenge }، الباقي { $left }

moves-after-number =
    { $count ->
        [zero] حركة
        [one] حركة
        [two] حركتان
        [few] حركات
        [many] حركة
       *[other] حركة
    }
no-move-possible-level = لا حركة ممكنة في هذا المستوى.
level-needs-more-moves = يحتاج هذا المستوى إلى حركات أكثر من حدّه. جرّب وضع «متساهل» في الإعدادات.
no-move-is-left = لم تبقَ أي حركة. تراجع أو أعد من البداية.
position-cannot-won = لا يمكن الفوز من هذا الوضع. تراجع أو أعد من البداية.
too-few-moves-left = الحركات الباقية لا تكفي للفوز. تراجع أو أعد من البداية.
take-back-a-move = التراجع عن حركة
hint = تلميح
look = نظرة
look-behind = نظرة إلى الخلف
carry-item-gap = نقل غرض إلى خانة فارغة
tap-tap = لمسة ثم لمسة
lift-item-then-choose = رفع غرض ثم اختيار خانته
move-the-cursor = تحريك المؤشر
lift-or-put-down = رفع أو وضع
look-behind-row-at = نظرة إلى الخلف، صفًا بعد صف
put-back-or-pause = إرجاع الغرض، أو إيقاف مؤقت
moves-will-taken-back =
    سيتم التراجع عن { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
restart-level = إعادة المستوى من البداية؟
keep-playing = تابع اللعب
return-to-the-editor = العودة إلى المحرر
edit-a-copy = تعديل نسخة
all-levels = كل المستويات
free-match = مطابقة مجانية!
streak-in-a-row = { $streak } على التوالي!
free-match-streak-row = مطابقة مجانية! { $streak } على التوالي
put-three-alike-on = ضع ثلاثة أغراض متماثلة على رف واحد لتختفي. اسحب الغرض، أو المسه ثم المس خانة فارغة.
the-item-ribbon-cannot-moved = الغرض المربوط بشريط لا يتحرك. أحضر إليه الاثنين الآخرين.
shelf-sign-takes-only = الرف ذو اللافتة لا يقبل إلا الغرض المرسوم عليها. ويمكنك أخذ أي شيء منه.
lock-counts-down-every = ينقص عدّاد القفل مع كل مطابقة على أي رف، ويُفتح عند الصفر.
grey-items-wait-behind = الأغراض الرمادية تنتظر في الخلف. أفرغ الصف الأمامي من الرف كله لتتقدم.
single-slot-never-makes = لا مطابقة في الخانة المفردة. استخدمها لوضع غرض مؤقتًا.
cars-go-round-round = تدور العربات بلا توقف. أمسك غرضًا وانتظر العربة التي تريدها.
moving-shelf-works-like = الرف المتحرك كأي رف آخر. وانتظاره لا يكلفك أي حركة.
bonus-shelves-drop-from = تهبط رفوف إضافية من الأعلى. والبرّاق منها يختفي مع آخر مطابقة فيه.
shelf-sparkles-vanishes-last = يختفي الرف البرّاق مع آخر مطابقة فيه، فتهبط الرفوف التي فوقه.
fewer-moves-earn-more = كلما قلّت حركاتك زادت نجومك. زر «تراجع» يعيد لك حركة، كلما شئت.
dashes-on-shelf-count = الشُّرَط على الرف بعدد صفوفه المخفية. زر «نظرة» يكشفها صفًا بعد صف.
looking-behind = نظرة إلى الخلف: { $depth } من { $deepest }. المس رفًا للعودة.
moves-moves-limit-three = الحركات: { $moves } من { $limit }. ثلاث نجوم حتى { $three }، ونجمتان حتى { $two }، ونجمة حتى { $one }.
moves-moves-three-stars = الحركات: { $moves }. ثلاث نجوم حتى { $three }، ونجمتان حتى { $two }، ونجمة حتى { $one }.
game-shelf-sort-cannot = يتعذر فتح هذه الجولة من «ترتيب الرفوف»: { $cause }.
game-was-played-on = استمرت هذه الجولة في مكان آخر، وستتابعها من حيث وصلت.
game-was-ended-another = أُنهيت هذه الجولة في علامة تبويب أخرى.
restarted = عدت إلى البداية.
content-shelf-shelf-slot = { $content }، الرف { $shelf }، الخانة { $slot }
in-front-of-item = أمام { $item }
takes-only-item = لا يقبل إلا { $item }
locked-matches-open-more =
    مقفل، ويُفتح بعد { $matches_to_open ->
        [zero] { $matches_to_open } مطابقة
        [one] مطابقة واحدة
        [two] مطابقتين
        [few] { $matches_to_open } مطابقات
        [many] { $matches_to_open } مطابقة
       *[other] { $matches_to_open } مطابقة
    }
the-item-to-shelf-shelf = { $item } إلى الرف { $shelf }.
the-item-matched = تمت مطابقة { $item }.
new-row-on-shelf = صف جديد على الرف { $shelf }.
shelf-shelf-unlocked = فُتح الرف { $shelf }.
shelf-shelf-is-gone = اختفى الرف { $shelf }.
move-moves = الحركة { $moves }.
hint-move-slot-shelf = تلميح: انقل { $slot } إلى الرف { $shelf }.
that-shelf-is-locked = هذا الرف مقفل. المطابقات الباقية: { $matches }.
that-slot-is-taken = هذه الخانة مشغولة.
the-item-tied-down = هذا الغرض مربوط. أحضر إليه اثنين مثله.
shelf-takes-only-item = لا يقبل هذا الرف إلا الغرض المرسوم على لافتته.
that-slot-is-empty = هذه الخانة فارغة.
no-win-was-found-in = لم يكفِ الوقت لإيجاد حل، فهذه الحركة مجرد تخمين.
best-win-found-takes =
    أفضل حل وُجد ما زال يحتاج إلى { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، وهذا فوق الحد. قد يفيدك التراجع.
one-these-shelves-out = أحد هذين الرفين غير ظاهر الآن، وهو في الطريق.
back-at-the-front = عدت إلى الصف الأمامي.
holding-slot = في يدك { $slot }.
put-back = أُعيد إلى مكانه.
undone-moves-made = تم التراجع. عدد الحركات: { $moves }.
shelves-arrow-keys-move = الرفوف. تنقّل بالأسهم، وارفع الغرض أو ضعه بمفتاح المسافة.
nothing-to-sort = لا شيء لترتيبه
level-no-items = لا أغراض في هذا المستوى.
this-level-clears-itself = هذا المستوى يحلّ نفسه بنفسه.
out-of-moves = نفدت الحركات
items-left =
    بقي { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }. تابع اللعب لإلغاء الحد.
out-of-time = نفد الوقت
items-left-play =
    بقي { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }. تابع اللعب لإيقاف المؤقت.
first-without-hints = أول فوز بلا تلميحات
new-best = رقم قياسي
best-moves-text = الأفضل { $moves }
made = نتيجتك
cleared-with-hints = اكتمل بتلميحات
cleared = اكتمل
cleared-text = اكتمل!
well-sorted = ترتيب رائع!
perfect = ممتاز!
for-three-stars = لثلاث نجوم
retry = حاول مجددًا
next-world = العالم التالي
next-level = المستوى التالي
another-level = مستوى آخر
solution = الحل
best-solution = أفضل حل
play-on-no-limit = تابع اللعب بلا حد
play-on = تابع اللعب
play-on-untimed = تابع اللعب بلا مؤقت
earlier = السابقة
earlier-move = الحركة السابقة
later-move = الحركة التالية
later-step = التالية
my-slip = هفوتي
made-red-move-here = هنا لعبت الحركة الحمراء. اضغط «ابدأ» لترى طريقة تحافظ على النجوم الثلاث.
game-lost-third-star = ضاعت نجمتك الثالثة عند الحركة { $after }.
game-earned-all-three = نالت جولتك النجوم الثلاث كلها.
looking-best-solution = جارٍ البحث عن أفضل حل…
looking-through-your-game = جارٍ مراجعة جولتك…
no-single-move-game = لم يثبت أن حركة بعينها في جولتك كلّفتك نجمة.
this-level-has-changed = تغيّر هذا المستوى. جولتك السابقة محفوظة في «مستوياتي».

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = تتناقص حدود النجوم من { $from } إلى { $to }
list-them-from-fewest = رتّبها من أقل الحركات (ثلاث نجوم) إلى أكثرها
id-text-already-used = المعرّف { $text } مستخدم بالفعل في { $other }
give-each-shelf-id = أعطِ كل رف معرّفًا خاصًا به
shelf-cannot-have-slots = لا يصح أن يكون عدد خانات الرف { $slots }
use-3-or-1 = استخدم 3 أو 1
shelf-cannot-have-rows = لا يصح أن يكون عدد صفوف الرف { $rows }
use-1-limit-max = استخدم عددًا من 1 إلى الحد الأقصى { $max_rows }
use-number-from-least = استخدم عددًا من { $least } إلى { $largest_number }
value-out-range = القيمة { $value } خارج النطاق
use-slot-0-only = استخدم الخانة 0، فهي الوحيدة
use-slot-0-1 = استخدم الخانة 0 أو 1 أو 2
slot-slot-out-range = الخانة { $slot } خارج النطاق
use-row-from-0 = استخدم صفًا من 0 إلى { $last }، أو زد قيمة max_rows_per_slot
use-row-from-0-a = استخدم صفًا من 0 إلى { $last }
row-row-out-range = الصف { $row } خارج النطاق
row-row-slot-slot = الخانة { $slot } في الصف { $row } يشغلها بالفعل ⁦initial_items[{ $first }]⁩
move-one-them-free = انقل أحدهما إلى خانة فارغة
count-item-count-which = عدد { $item } هو { $count }، ولا يقبل القسمة على 3
write-meant-if-what = اكتب "{ $meant }" إن كان هذا ما تقصده
add-lacking-or-remove = أضف { $lacking } أو أزل { $spare }
there-no-items-so = لا توجد أغراض، فيتحقق الفوز قبل الحركة الأولى
put-three-item-on = ضع ثلاثة أغراض متماثلة على الرفوف
lock-can-never-open =
    لن يُفتح هذا القفل أبدًا: يحتاج إلى { $needed ->
        [zero] { $needed } مطابقة
        [one] مطابقة واحدة
        [two] مطابقتين
        [few] { $needed } مطابقات
        [many] { $needed } مطابقة
       *[other] { $needed } مطابقة
    }، والأغراض المتاحة تحقق { $triples } منها
lower-number-or-move = قلّل العدد، أو أخرج أغراضًا من خلف الأقفال
drawn-art-use-one = لاستخدام رسم جاهز، اختر واحدًا من { $names }
drawn-art-use-item = لاستخدام رسم جاهز، اختر غرضًا مذكورًا في مخطط الملف
world-name-unknown-so = العالم { $name } غير معروف، لذا يُستخدم رسم بديل
image-name-unknown-so = الصورة { $name } غير معروفة، لذا يُستخدم رسم بديل
the-item-name-unknown-so = الغرض { $name } غير معروف، لذا يُستخدم رسم بديل
shelf-can-overlap-other = قد يتداخل هذا الرف مع { $other }
move-them-or-their = باعد بينهما أو بين مساريهما
found-wrong-type-value = نوع القيمة غير مناسب هنا ({ $found })
required-field-missing = هذا الحقل المطلوب مفقود
required-field-empty-so = هذا الحقل المطلوب فارغ، فقيمته مفقودة
write-wanted = المطلوب { $wanted }
rename-text-to-name = غيّر الاسم { $text } إلى "{ $name }"
add-name-with-wanted = أضف الحقل "{ $name }"، وقيمته { $wanted }
field-name-unknown-ignored = الحقل { $name } غير معروف وتم تجاهله
rename-meant-if-what = غيّر اسمه إلى "{ $meant }" إن كان هذا ما تقصده
the-text-text = النص { $text }
a-list = قائمة
an-object = كائن
true-or-false-without = true أو false، بلا علامات اقتباس
the-name-double-quotes = اسم بين علامتي اقتباس مزدوجتين
a-list-in = قائمة بين [ ]
an-object-in = كائن بين { "{" } { "}" }
whole-number-without-quotes = عدد صحيح، بلا علامات اقتباس
whole-number-from-0 = عدد صحيح من 0 إلى 4 مليارات، بلا علامات اقتباس
a-number-without-quotes = عدد، بلا علامات اقتباس
found-not-one-choices = القيمة ليست من الخيارات المتاحة ({ $found })
first-or-second = { $first } أو { $second }
likewise-count-more-places =
    والأمر نفسه في { $count ->
        [zero] { $count } موضع آخر
        [one] موضع آخر
        [two] موضعين آخرين
        [few] { $count } مواضع أخرى
        [many] { $count } موضعًا آخر
       *[other] { $count } موضع آخر
    }: { $places }؛ …
likewise-count-more-places-in =
    والأمر نفسه في { $count ->
        [zero] { $count } موضع آخر
        [one] موضع آخر
        [two] موضعين آخرين
        [few] { $count } مواضع أخرى
        [many] { $count } موضعًا آخر
       *[other] { $count } موضع آخر
    }: { $places }.
file-larger-than-limit = حجم الملف يتجاوز الحد الأقصى، وهو 2 ميغابايت
make-the-level-smaller = صغّر المستوى
level-count-shelves-limit =
    في المستوى { $count ->
        [zero] { $count } رف
        [one] رف واحد
        [two] رفان
        [few] { $count } رفوف
        [many] { $count } رفًا
       *[other] { $count } رف
    }، والحد الأقصى { $limit }
level-count-items-limit =
    في المستوى { $count ->
        [zero] { $count } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $count } أغراض
        [many] { $count } غرضًا
       *[other] { $count } غرض
    }، والحد الأقصى { $limit }
remove-at-least-count = أزل { $count } على الأقل
start-length-characters-limit =
    طول { $start } هو { $length ->
        [zero] { $length } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $length } أحرف
        [many] { $length } حرفًا
       *[other] { $length } حرف
    }، والحد الأقصى { $max_text }
shorten-it = اختصره
not-a-level = هذا ليس مستوى
there-are-count-thresholds = عدد حدود النجوم { $count }
list-moves-three-two = اذكر عدد الحركات لثلاث نجوم ولنجمتين ولنجمة، ثم حد الحركات إن شئت
sign-shows-item-which = على اللافتة { $item }، وهو غرض ليس في هذا المستوى
the-name-item-level-or = اذكر غرضًا من أغراض المستوى، وإلا فلن يقبل هذا الرف شيئًا
two-different-items-tied = غرضان مختلفان مربوطان في صف واحد
tied-item-single-slot = لا يمكن أبدًا مطابقة غرض مربوط في خانة مفردة
sign-keeps-tied-items = اللافتة تمنع وصول أمثال هذا الغرض المربوط إليه
the-item-tied-more-rows = هذا الغرض مربوط في صفوف أكثر من عدد ثلاثياته
untie-it = فكّ رباطه
the-file-is-empty-text = الملف فارغ
choose-levels-json-file = اختر ملف مستوى بصيغة JSON
close-every-bracket-quote = أغلق كل الأقواس وعلامات الاقتباس، أو نزّل الملف كاملًا من جديد
file-cut-short-the = الملف ناقص
use-straight-double-quotes = استخدم علامات الاقتباس المزدوجة المستقيمة (")
close-quote-on-line = أغلق علامة الاقتباس في هذا السطر
put-fields-name-double = ضع اسم الحقل بين علامتي اقتباس مزدوجتين
add-comma-or-bracket = أضف الفاصلة أو القوس الناقص قبله
keep-one-level-file = ضع في الملف مستوى واحدًا، ولا شيء بعده
write-text-double-quotes = اكتب النص بين علامتي اقتباس مزدوجتين، والأعداد مثل 1.5، وكلمتي true وfalse بحروف صغيرة
not-valid-json-reason = صيغة JSON غير صالحة ({ $reason })
field-name-given-twice = الحقل { $name } مذكور مرتين، والأخير هو المعتمد
remove-one-of-them = أزل أحدهما
line-line-column-column = السطر { $line }، العمود { $column }

shelf-shelf = الرف { $shelf }. { $slot }.
shelves-arrow-keys-choose = الرفوف. اختر خانة بالأسهم، واملأها بمفتاح المسافة، وحرّك رفها بالأسهم مع Shift.
shelf-shelf-at-x = الرف { $shelf } عند { $x }، { $y }.
level-can-hold-at =
    الحد الأقصى للمستوى { $max_shelves ->
        [zero] { $max_shelves } رف
        [one] رف واحد
        [two] رفان
        [few] { $max_shelves } رفوف
        [many] { $max_shelves } رفًا
       *[other] { $max_shelves } رف
    } و{ $max_items ->
        [zero] { $max_items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $max_items } أغراض
        [many] { $max_items } غرضًا
       *[other] { $max_items } غرض
    }.
level-was-changed-another = تغيّر هذا المستوى في علامة تبويب أخرى. زر «تراجع» يعيد نسختك.
level-was-changed-another-this = تغيّر هذا المستوى في علامة تبويب أخرى، لذا حُفظ عملك في نسخة منفصلة.
exported-errors-so-file =
    صُدّر الملف وفيه { $errors ->
        [zero] { $errors } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $errors } أخطاء
        [many] { $errors } خطأً
       *[other] { $errors } خطأ
    }، فلا يمكن لعبه بعد: { $cause }.
exported-but-level-no = تم التصدير، لكن لا أغراض في المستوى بعد.
exported-but-stars-not = تم التصدير، لكن النجوم غير مضبوطة لهذا التصميم. زر «حل» يضبطها.
nearer-row = صف أقرب
deeper-row = صف أبعد
front-row = الصف الأمامي
row-row = الصف { $row }
choose-item-below-first = اختر غرضًا من الأسفل أولًا
ribbon-ties-item-down = شريط: يربط الغرض في مكانه
sign-shelf-takes-only = لافتة: لا يقبل رفها إلا ذلك الغرض
palette = لوحة الأغراض
the-item-to-place = الغرض المراد وضعه
eraser = ممحاة
level-settings = إعدادات المستوى
name = الاسم
number = الرقم
world = العالم
moves-for-three-stars = الحركات لثلاث نجوم
moves-for-two-stars = الحركات لنجمتين
moves-for-one-star = الحركات لنجمة
seconds-in-timed-play = مهلة اللعب بالثواني
items = الأغراض
shelf = الرف
level = المستوى
problems = المشكلات
panel = لوحة الأدوات
no-problems = لا مشكلات. زر «حل» يثبت أن الفوز ممكن.
shelf-shelf-text = الرف { $shelf }
problems-like-those-above = مشكلات أخرى مثل ما سبق، عددها { $problems }
mend-some-see-next = أصلح بعضها لترى ما يليها
shelf-number = الرف { $number }
stars-not-set-layout = النجوم غير مضبوطة لهذا التصميم
three-stars-ask-moves =
    حد النجوم الثلاث { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، والفوز يحتاج إلى { $least } أو أكثر
solve-sets-the-stars = زر «حل» يضبط النجوم
choose-an-item-first = اختر غرضًا أولًا.
empty-text = فارغة
slot-slot = الخانة { $slot }: { $name }
tied-down = مربوط
takes-only-name = لا يقبل إلا { $name }
add-shelf-set-up = أضف رفًا لتضبطه هنا.
id-in-the-file = المعرّف في الملف
remove-items =
    إزالة { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضين
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }؟
smaller-shelf-no-room = لا يتسع الرف الأصغر لما يلي: { $name }.
and-others-more = و{ $others } غيرها
three-slots = ثلاث خانات
single-slot = خانة مفردة
slots = الخانات
bamboo = خيزران
steel = فولاذ
timber = خشب
painted = مطليّ
stone = حجر
style = الطراز
shelf-rows = الصفوف
shelf-locked = مقفل
opens-after-some-matches = يُفتح بعد عدد من المطابقات
matches-to-open = المطابقات لفتحه
items-fade-in = تظهر الأغراض
lock-fades-out = يتلاشى القفل
opening = عند الفتح
stands-still = ثابت
patrol = ذهاب وإياب
train = قطار
movement = التحرك
left = يسار
right = يمين
up = أعلى
down = أسفل
direction = الاتجاه
speed = السرعة
distance = المسافة
falls-in = يهبط
drops-into-place-at = يهبط إلى مكانه في البداية
falls-from-y = يهبط من Y
vanishes = يختفي
with-its-last-match = مع آخر مطابقة، فيهبط ما فوقه
fall-speed = سرعة الهبوط
add-shelf = إضافة رف
duplicate-shelf = تكرار الرف
remove-shelf = إزالة الرف
shelf-number-is-chosen = تم اختيار الرف { $number }.
shelf-shelf-removed = أُزيل الرف { $shelf }.
shelf-shelf-removed-items =
    أُزيل الرف { $shelf } ومعه { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }. زر «تراجع» يعيده.
stopped-stars-unchanged = تم الإيقاف. لم تتغير النجوم.
stars-are-set = تم ضبط النجوم.
three-stars-stay-at =
    يبقى حد النجوم الثلاث عند { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
optimal-moves =
    الحل الأمثل: { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
best-known =
    أفضل حل معروف: { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
stopped-at-moves =
    تم الإيقاف عند { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
level-cannot-won = لا يمكن الفوز في هذا المستوى.
no-win-was-found = لم يُعثر على حل.
stopped = تم الإيقاف.
best-known-moves =
    أفضل حل معروف: { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }، ولا حل بأقل من { $least }.
free-some-slots = أفرغ بعض الخانات.
try-more-free-slots = جرّب زيادة الخانات الفارغة.
stopped-before-any-win = تم الإيقاف قبل العثور على حل.
solving-moves-so-far =
    جارٍ الحل… { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    } حتى الآن.
solving = جارٍ الحل…
choose-item-then-slots = اختر غرضًا، ثم الخانات التي تضعه فيها.
choose-item-then-slots-an = اختر غرضًا ثم خاناته.
faults-see-problems = { $faults }. راجع «المشكلات».
items-no-problems =
    { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }، ولا مشكلات.
status-text = الحالة: { $text }
click = نقرة
choose-shelf-or-fill = اختيار رف أو ملء خانة
move-shelf-or-view = تحريك رف أو تحريك العرض
choose-a-slot = اختيار خانة
fill-or-empty-slot = ملء الخانة أو إفراغها
move-the-shelf = تحريك الرف
and = { "[" } و ]
nearer-or-deeper-row = صف أقرب أو أبعد
and-text = + و −
add-a-shelf = إضافة رف
duplicate-the-shelf = تكرار الرف
remove-the-shelf = إزالة الرف
solve = حل
test = تجربة
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = رجوع
kept-in-my-levels = محفوظ في «مستوياتي»
level-editor = محرر المستويات
controls = التحكم
undone-text = تم التراجع.
redone-text = تمت الإعادة.
set-stars-from-shortest = ضبط النجوم وفق أقصر حل
place-some-items-first = ضع بعض الأغراض أولًا
mend-the-errors-first = أصلح الأخطاء أولًا

action-on-level = { $action }: { $name }
resort = المنتجع
supermarket = البقالة
farm = المزرعة
toy-shop = متجر الألعاب
tower = البرج
the-name-cannot-be-played =
    لا يمكن لعب «{ $name }»، ففيه { $errors ->
        [zero] { $errors } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $errors } أخطاء
        [many] { $errors } خطأً
       *[other] { $errors } خطأ
    }:
open-in-editor = فتح في المحرر
world-levels = مستويات { $world }
nothing-here-yet = لا شيء هنا بعد. تُحفظ هنا المستويات التي تصممها، والجولات التي لم تكملها في المستويات العشوائية والملفات.
my-levels = مستوياتي
new-random-level = مستوى عشوائي جديد
editor = المحرر
build-a-new-level = تصميم مستوى جديد
open-a-level-file = فتح ملف مستوى
daily-level-cleared = مستوى اليوم، مكتمل
the-name-will-gone-good-be = سيُحذف «{ $name }» نهائيًا.
delete-level = حذف المستوى؟
level-deleted = حُذف المستوى.
mend-its-errors-first = أصلح أخطاءه أولًا
edit = تعديل
best-moves-with-hints = الأفضل { $moves } بتلميحات
best-moves = الأفضل { $moves }
level-number = المستوى { $number }
title-locked = { $title }، مقفل
under-way-text = قيد اللعب
clear-level-number-first = أكمل المستوى { $number } أولًا
stars-best-moves =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }، الأفضل { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
with-hints = بتلميحات
stars-with-hints =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    } بتلميحات
source-items-left =
    { $source } · بقي { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }
title-moves-will-gone =
    ستُحذف جولتك في «{ $title }» نهائيًا، وفيها { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتان
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }.
discard = حذف
discard-game = حذف الجولة؟
game-discarded = حُذفت الجولة.
resume-title-detail = استئناف { $title }، { $detail }
detail-moves-made =
    { $detail } · بعد { $moves ->
        [zero] { $moves } حركة
        [one] حركة واحدة
        [two] حركتين
        [few] { $moves } حركات
        [many] { $moves } حركة
       *[other] { $moves } حركة
    }
discard-title-detail = حذف { $title }، { $detail }
editing-name = تعديل { $name }
shelf-sort-title =
    ترتيب الرفوف: { $title }، بقي { $items ->
        [zero] { $items } غرض
        [one] غرض واحد
        [two] غرضان
        [few] { $items } أغراض
        [many] { $items } غرضًا
       *[other] { $items } غرض
    }
levels-levels =
    { $levels ->
        [zero] { $levels } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $levels } مستويات
        [many] { $levels } مستوى
       *[other] { $levels } مستوى
    }
cleared-of-levels-stars =
    { $cleared } من { $levels } · { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
warning-cause = تحذير: { $cause }.
warning-cause-editor-lists = تحذير: { $cause }. ويعرض المحرر { $more } غيره.
test-play = لعب تجريبي
made-for-you = صُنع لك
from-a-file = من ملف
earlier-game = جولة سابقة
gentle = مبتدئ
medium = متوسط
expert = خبير
difficulty = الصعوبة
no-level-could-made = تعذر إنشاء مستوى.
stocking-the-shelves = جارٍ ملء الرفوف

figure-cat = قطة
figure-key = مفتاح
figure-sailing-boat = قارب شراعي
figure-star = نجمة
figure-heart = قلب
figure-fish = سمكة
figure-butterfly = فراشة
figure-rabbit = أرنب
figure-duck = بطة
figure-elephant = فيل
figure-fir-tree = شجرة تنّوب
figure-house = بيت
figure-crescent-moon = هلال
figure-umbrella = مظلة
figure-apple = تفاحة
figure-mushroom = فطر
figure-crown = تاج
figure-anchor = مرساة
figure-bell = جرس
figure-aeroplane = طائرة
figure-car = سيارة
figure-rocket = صاروخ
figure-teapot = إبريق شاي
figure-bone = عظمة
figure-guitar = غيتار
figure-musical-note = نوتة موسيقية
figure-hand = يد
figure-turtle = سلحفاة
figure-snail = حلزون
figure-giraffe = زرافة
figure-whale = حوت
figure-dinosaur = ديناصور
figure-hammer = مطرقة
figure-tulip = زهرة توليب
figure-lightning = برق
figure-bat = خفاش

file-fault = «{ $name }»: { $fault }
quoted = «{ $name }»
unreadable-saves = ملفات الحفظ التالفة أو التي من إصدار أحدث: { $count }. وقد تُركت كما هي.
file-could-not-read = تعذرت قراءة الملف: { $cause }.
why-nothing-was-changed = { $why } لم يتغير شيء.
file-damaged-or-too = الملف تالف أو كبير جدًا: فهو يذكر سجلًا حجمه { $largest_record }. لم يتغير شيء.
one-record = السجل الواحد
backup-file-name = نسخة Piecebox الاحتياطية
backup-could-not-made = تعذر إنشاء النسخة الاحتياطية: { $cause }.
backing-up = جارٍ النسخ الاحتياطي
stop = إيقاف
the-backup-was-stopped = تم إيقاف النسخ الاحتياطي.
look-file-name-among = ستجد «{ $file_name }» في التنزيلات.
backup-lacks-count-jigsaws = ينقص النسخةَ الاحتياطية { $count } من أحجياتك، إذ تعذرت قراءتها كاملة من التخزين.
backup-lacks-count-games = ينقص النسخةَ الاحتياطية { $count } من جولاتك، إذ تعذرت قراءتها كاملة من التخزين.
piecebox-stopped-while-opening = توقفت Piecebox أثناء فتح جولتك الأخيرة. ملف حفظها باقٍ كما هو.
not-now = ليس الآن
restore = استعادة
back-up = نسخ احتياطي
browser-may-erase-saves = قد يمحو هذا المتصفح ملفات حفظك إذا احتاج إلى مساحة.
safari-may-erase-saves = قد يمحو Safari ملفات حفظك إذا غبت عن اللعبة سبعة أيام.
played-in-safari = هل لعبت في Safari؟ أنشئ نسخة احتياطية هناك واستعدها هنا.
the-name-could-not-made = تعذر إنشاء «{ $name }»: { $cause }.
another-file-was-opened = فُتح ملف آخر
both-pictures-gallery = الصورتان في المعرض.
all-count-pictures-gallery = كل الصور في المعرض، وعددها { $count }.
opening-the-photo = جارٍ فتح الصورة
opening-photos-more-go = جارٍ فتح الصور، الباقي { $more }
cancel = إلغاء
you-stopped-it = أوقفت العملية بنفسك
restoring-the-backup = جارٍ استعادة النسخة الاحتياطية
opening-name = جارٍ فتح { $name }
the-file-is-empty = الملف فارغ. أعد تنزيله أو نسخه.
file-not-picture-nor = هذا الملف ليس صورة ولا أحجية ولا مستوى ولا نسخة احتياطية.
a-picture = الصورة
a-level = المستوى
a-gift = الهدية
file-too-large = الملف كبير جدًا: { $limit }.
why-ask-gift-again = { $why } اطلب إرسال الهدية من جديد.
not-saving = الحفظ متوقف: { $cause }. تابع اللعب، واضغط «تصدير» لتحتفظ بتقدّمك.
dismiss = إخفاء
new-version-ready = يتوفر إصدار جديد. ستبقى ملفات حفظك معك.
later = لاحقًا
update = تحديث
and-more-more = …و{ $more } غيرها.
export = تصدير
saved-list-settings-cannot = تتعذر قراءة الإعدادات المحفوظة. { $why } وقد حُفظت جانبًا.
percent-done = اكتمل ⁦{ $percent }%⁩. أبقِ هذه الصفحة مفتوحة.
another-tab-changed-level = تغيّر هذا المستوى في علامة تبويب أخرى. حُفظ الاثنان في «مستوياتي».
another-tab-changed-game = تغيّرت هذه الجولة في علامة تبويب أخرى. حُفظت الاثنتان.
another-tab-changed-puzzle = تغيّرت هذه الأحجية في علامة تبويب أخرى. حُفظت الاثنتان، ونسختك هي «{ $name }».
backup-could-not-saved = تعذر حفظ النسخة الاحتياطية هنا: { $cause }. يمكنك اللعب منها حتى تُغلق هذه الصفحة، فاحتفظ بالملف. { $faults }
backup-restored-beside-what = استُعيدت النسخة الاحتياطية، وأُضيفت إلى ما كان هنا.
not-all-backup-could = تعذر استخدام جزء من النسخة الاحتياطية. { $faults }
restore-did-not-finish = لم تكتمل الاستعادة: { $cause }. افتح النسخة الاحتياطية مجددًا لاستعادة الباقي، ولن يتكرر شيء.
left-out-because-picture = استُبعد ما يلي لفقدان الصورة أو جزء آخر: { $names }.
left-out-because-picture-the = استُبعد ما يلي لفقدان الصورة أو جزء آخر: { $names } و{ $more } غيرها.
christmas-tiles = بلاطات عيد الميلاد
shelf-sort = ترتيب الرفوف
jigsaw = البازل
own-photo-or-one = صورة من صورك أو من صورنا، حتى 10,000 قطعة.
swap-tiles-mend-twenty = بدّل البلاطات لتكمل عشرين مشهدًا شتويًا.
line-up-three-alike = اجمع كل ثلاثة أغراض متماثلة لتفرغ الرفوف.
size-gb = { $size } غيغابايت
size-mb = { $size } ميغابايت
bytes-bytes-limit-what = { $bytes } بايت، والحد الأقصى لحجم { $what } هو { $limit } ({ $most } بايت)
size-limit-what-limit = { $size }، والحد الأقصى لحجم { $what } هو { $limit }
it-was-interrupted = انقطعت العملية

item-aeroplane = طائرة
item-bananayogurt = زبادي بالموز
item-bat = خفاش
item-beachbag = حقيبة شاطئ
item-beachball_mixed = كرة شاطئ ملوّنة
item-beachball_redblue = كرة شاطئ حمراء وزرقاء
item-beachball_yellowblue = كرة شاطئ صفراء وزرقاء
item-blocks = مكعبات حروف
item-bluesunglasses = نظارة شمسية زرقاء
item-bluethermos = ترمس أزرق
item-broom = مكنسة
item-camera = كاميرا
item-candle = شمعة
item-cannedcorn = ذرة معلّبة
item-cannedtomato = طماطم معلّبة
item-car = سيارة
item-carrot = جزرة
item-carrotjuice = عصير جزر
item-cat = قطة
item-cauldron = مِرجل
item-chips = رقائق بطاطس
item-chocolatebar = لوح شوكولاتة
item-cider = شراب تفاح
item-coconut = جوز هند
item-coconutyogurt = زبادي بجوز الهند
item-coffeebeans = حبوب قهوة
item-crayons = أقلام تلوين
item-crystalball = كرة بلورية
item-dice = نرد
item-dinosaur = ديناصور
item-doll = دمية
item-drum = طبل
item-eggs = بيض
item-elephant = فيل
item-energydrink = مشروب طاقة
item-flipflops = خف شاطئ
item-flipflopsgreen = خف شاطئ أخضر
item-football = كرة قدم
item-frog = ضفدع
item-gamepad = يد تحكم
item-garlicsauce = صلصة ثوم
item-giraffe = زرافة
item-globe = كرة أرضية
item-goblet = كأس
item-grapesoda = مشروب غازي بالعنب
item-greenapplejuice = عصير تفاح أخضر
item-greencoconut = جوز هند أخضر
item-greenthermosstraw = ترمس أخضر بماصّة
item-greentomato = طماطم خضراء
item-greenwaterbottle = قارورة ماء خضراء
item-guitar = غيتار
item-harp = قيثارة
item-helicopter = مروحية
item-hibiscusflower = زهرة كركديه
item-honey = عسل
item-hotsauce = صلصة حارة
item-hourglass = ساعة رملية
item-icecreamcone = مخروط مثلجات
item-icecreamconechocolate = مخروط مثلجات بالشوكولاتة
item-icecreamparfait = كأس مثلجات
item-jackinthebox = عفريت العلبة
item-jigsawpiece = قطعة بازل
item-ketchup = كاتشب
item-key = مفتاح
item-kite = طائرة ورقية
item-lantern = فانوس
item-lemonade = ليموناضة
item-lemonadepitcher = إبريق ليموناضة
item-lemonjuice = عصير ليمون
item-lifepreserver = طوق نجاة
item-magnifier = عدسة مكبّرة
item-maitai = كوكتيل ماي تاي
item-margarita = كوكتيل مارغريتا
item-mayo = مايونيز
item-messageinabottle = رسالة في زجاجة
item-milk = حليب
item-milkbottle = زجاجة حليب
item-moon = هلال
item-mustard = خردل
item-nutbar = لوح مكسرات
item-olivejar = برطمان زيتون
item-orangedrink = مشروب برتقال
item-orangejuice = عصير برتقال
item-orangewaterbottle = قارورة ماء برتقالية
item-owl = بومة
item-oysterblue = محارة زرقاء
item-peachjuice = عصير خوخ
item-peanutbutter = زبدة فول سوداني
item-peas = بازلاء
item-penguin = بطريق
item-pickles = مخلل
item-pineapple = أناناس
item-pinkflower = زهرة وردية
item-pinkpolkadotbikini = ثوب سباحة وردي منقّط
item-pinkthermos = ترمس وردي
item-pinkthermosstraw = ترمس وردي بماصّة
item-pinwheel = مروحة ورقية
item-piratepopsicle = مصاصة القرصان المثلجة
item-popcornbucket = علبة فشار
item-popsiclemintchocolate = مصاصة مثلجة بالنعناع والشوكولاتة
item-potato = بطاطس
item-pumpkin = يقطينة
item-puzzlecube = مكعب ألغاز
item-quill = ريشة ومحبرة
item-rabbit = أرنب
item-raspberryjam = مربى توت العليق
item-redapplejuice = عصير تفاح أحمر
item-redtomato = طماطم حمراء
item-ring = خاتم ألماس
item-rockinghorse = حصان هزّاز
item-rollerskate = حذاء تزلج
item-romaine = خس
item-sailboat = قارب شراعي
item-sandals = صندل
item-sandpale_blue = دلو رمل أزرق
item-sandpale_green = دلو رمل أخضر
item-sandpale_red = دلو رمل أحمر
item-scales = ميزان
item-scooter = سكوتر
item-scroll = مخطوطة
item-scubatanks = أسطوانات غوص
item-shield = درع
item-skull = جمجمة
item-snail = حلزون
item-snake = ثعبان
item-soda = مشروب غازي
item-sparkleicecreamcone = مخروط مثلجات برّاق
item-spellbook = كتاب تعاويذ
item-spider = عنكبوت
item-spinningtop = بلبل دوّار
item-stackingrings = برج حلقات
item-strawberrydaiquiri = كوكتيل فراولة
item-strawberryjam = مربى فراولة
item-strawberryjuice = عصير فراولة
item-suitcaseyellow = حقيبة سفر صفراء
item-sunglassesorange = نظارة شمسية برتقالية
item-sunglassespurple = نظارة شمسية بنفسجية
item-sunhat = قبعة شمس
item-sunscreen = واقي شمس
item-sunscreenspf50 = واقي شمس بعامل حماية 50
item-surfboardbluepink = لوح أمواج أزرق ووردي
item-surfboardbluewhitepeace = لوح أمواج برمز السلام
item-surfboardbluewhitestripes = لوح أمواج مخطط
item-surfboardblueyellow = لوح أمواج أزرق وأصفر
item-surfboardpalmtrees = لوح أمواج برسم نخيل
item-surfboardredorange = لوح أمواج أحمر وبرتقالي
item-swimmask = قناع سباحة
item-sword = سيف
item-telescope = تلسكوب
item-toysoldier = دمية جندي
item-train = قطار بخاري
item-treasurechest = صندوق كنز
item-trumpet = بوق
item-turnip = لفت
item-vanilladrink = مشروب فانيليا
item-vanillaicecreamcone = مخروط مثلجات بالفانيليا
item-wand = عصا سحرية
item-watermelondrink = مشروب بطيخ
item-watermelonslice = شريحة بطيخ
item-whale = حوت
item-whiteflower = زهرة بيضاء
item-whiteonion = بصلة بيضاء
item-wizardhat = قبعة ساحر
item-xylophone = إكسيليفون
item-stand-in-01 = جوهرة
item-stand-in-02 = جرعة سحرية
item-stand-in-03 = هدية
item-stand-in-04 = كأس بنجمة
item-stand-in-05 = فطر
item-stand-in-06 = صاروخ
item-stand-in-07 = دبدوب
item-stand-in-08 = روبوت
item-stand-in-09 = تاج
item-stand-in-10 = منطاد
item-stand-in-11 = بطة
item-stand-in-12 = جرس
item-stand-in = { $shape } بلون { $colour }

saved-note-of-where-you-were = آخر موضع كنت فيه
saved-picture-for-a-new-puzzle = صورة لأحجية جديدة
saved-list-of-your-daily-puzzles = قائمة أحجياتك اليومية
saved-time = الوقت
saved-record-of-shelf-sort-wins = سجل الفوز في «ترتيب الرفوف»
saved-photo = صورة
saved-thumbnail = صورة مصغّرة
saved-list-of-christmas-tiles-stars = قائمة نجوم «بلاطات عيد الميلاد»
saved-christmas-tiles-board = لوحة من «بلاطات عيد الميلاد»
saved-christmas-tiles-picture = صورة من «بلاطات عيد الميلاد»
saved-list-of-the-boards-you-have-won = قائمة اللوحات التي فزت بها
saved-level-of-your-own = مستوى من تصميمك
saved-list-of-your-records = قائمة إنجازاتك
saved-jigsaw-picture = صورة أحجية
saved-jigsaw-cut = نمط قصّ أحجية
saved-jigsaw = أحجية
saved-jigsaw-table = طاولة أحجية
saved-jigsaw-latest-moves = آخر حركات أحجية
saved-jigsaw-history = سجل حركات أحجية
saved-level-of-a-shelf-sort-game = مستوى جولة من «ترتيب الرفوف»
saved-game-of-shelf-sort = جولة من «ترتيب الرفوف»

name-daily = أحجية يوم { $date }
name-copy = { $name } (نسخة)
name-restored = { $name } (نسخة مستعادة)
name-a-jigsaw-for-you = أحجية لك
name-loose-pieces = القطع المنفردة
name-tray = الصينية { $number }
name-edge-pieces = قطع الحافة
name-inner-pieces = القطع الداخلية
name-figures = الأشكال المميزة
name-no-knobs = بلا نتوءات
name-knobs =
    { $knobs ->
        [zero] { $knobs } نتوء
        [one] نتوء واحد
        [two] نتوءان
        [few] { $knobs } نتوءات
        [many] { $knobs } نتوءًا
       *[other] { $knobs } نتوء
    }
name-like-this = قطع مشابهة: { $colour }
name-dark = داكن
name-light = فاتح
name-grey = رمادي
name-brown = بني
name-orange = برتقالي
name-yellow = أصفر
name-green = أخضر
name-blue = أزرق
name-purple = بنفسجي
name-red = أحمر
name-treasure-map = خريطة الكنز
name-city-lights = أضواء المدينة
name-balloons-at-sunrise = مناطيد عند الشروق
name-base-on-a-far-world = قاعدة على كوكب بعيد
name-gondolas-in-venice = قوارب البندقية
name-the-waterhole = مورد الماء
name-the-fruit-stall = كشك الفاكهة
name-rainforest = الغابة المطيرة
name-the-fire-engine = سيارة الإطفاء
name-coral-reef = الشعاب المرجانية
name-the-cake-shop = متجر الحلويات
name-autumn-garden = حديقة الخريف
name-peacock-in-spring = طاووس في الربيع
name-owls-in-autumn = بومات في الخريف
name-the-glasshouse = البيت الزجاجي
name-on-the-farm = في المزرعة
name-the-planets = الكواكب
name-dinosaur-valley = وادي الديناصورات
name-harbour-town = بلدة الميناء
name-the-reading-room = غرفة المطالعة
name-toy-theatre = مسرح الدمى
name-reindeer-stable = حظيرة الرنّة
name-toy-workshop = ورشة الألعاب
name-skating-pond = بركة التزلج
name-canal-at-twilight = القناة عند الشفق
name-the-toy-shop = متجر الألعاب
name-christmas-market = سوق عيد الميلاد
name-robins-in-the-holly = أبو الحنّاء بين الأغصان
name-northern-lights = الشفق القطبي
name-gingerbread-house = بيت كعك الزنجبيل
name-the-blue-front-door = الباب الأزرق
name-the-snow-globe = كرة الثلج الزجاجية
name-woodland-gathering = لقاء في الغابة
name-north-pole-post-office = بريد القطب الشمالي
name-night-train = قطار الليل
name-lighthouse-cove = خليج المنارة
name-window-seat = مقعد عند النافذة
name-fireside = قرب المدفأة
name-village-at-dusk = قرية عند الغروب
name-over-the-rooftops = فوق السطوح
name-hillside-town = بلدة على سفح التل
name-flower-bed = حوض الزهور
name-stained-glass = زجاج معشّق
name-patchwork-quilt = لحاف من رقع ملوّنة
name-tiled-courtyard = فناء مبلّط
name-my-level = مستواي { $number }
name-gentle-mix = تشكيلة للمبتدئين
name-easy-mix = تشكيلة سهلة
name-medium-mix = تشكيلة متوسطة
name-hard-mix = تشكيلة صعبة
name-expert-mix = تشكيلة للخبراء

detail-picture-cannot-read = تتعذر قراءة تفاصيل الصورة
a-windows-icon = أيقونة Windows
a-jpeg-xl-picture = صورة JPEG XL
file-cannot-opened = يتعذر فتح الملف: { $cause }.
file-heic-picture-cannot = الملف صورة HEIC تتعذر قراءتها. جرّب نسخة أخرى، أو صدّرها بصيغة JPEG.
file-tiff-or-camera = الملف صورة TIFF أو صورة كاميرا خام تتعذر قراءتها. جرّب نسخة أخرى، أو صدّرها بصيغة JPEG.
file-name-which-browser = الملف { $name }، ولا يستطيع هذا المتصفح فتحه. احفظه بصيغة JPEG أو PNG.
file-damaged-or-too-the = الملف تالف، أو أكبر من أن يقرأه هذا المتصفح. جرّب نسخة أخرى منه.
picture-cannot-read = تتعذر قراءة الصورة
my-picture = صورتي
a-photoshop-picture = صورة Photoshop
a-gimp-picture = صورة GIMP
a-paint-net-picture = صورة Paint.NET
an-affinity-document = مستند Affinity
a-clip-studio-picture = صورة Clip Studio
a-krita-picture = صورة Krita
an-openraster-picture = صورة OpenRaster
a-jpeg-2000-picture = صورة JPEG 2000
a-jpeg-xr-picture = صورة JPEG XR
a-macos-icon = أيقونة macOS
an-eps-drawing = رسم EPS
a-windows-metafile-drawing = رسم Windows Metafile
an-openexr-picture = صورة OpenEXR
a-radiance-hdr-picture = صورة Radiance HDR
a-qoi-picture = صورة QOI
a-farbfeld-picture = صورة farbfeld
a-dds-texture = خامة DDS
a-netpbm-picture = صورة Netpbm
file-too-large-the = الملف كبير جدًا: { $width } × { $height } بكسل، والحد الأقصى 250 ميغابكسل.

cause-browser-protection-against-fingerprinting = حماية هذا المتصفح من تتبع البصمة الرقمية تشوّش الصور التي تنشئها الصفحات. اسمح لهذه الصفحة باستخدام بيانات لوحة الرسم (canvas)، وحاول مجددًا
cause-gave-no-canvas-draw = لم يوفر المتصفح لوحة للرسم
cause-drawing-cannot-read = تتعذر قراءة الرسم
cause-the-decoder-is-stuck = توقف قارئ الصور عن الاستجابة
cause-another-file-took-place = حلّ محله ملف آخر
cause-no-room-so-large = لا يتسع المتصفح لملف بهذا الحجم
cause-no-room-so-large-2 = لا يتسع المتصفح لصورة بهذا الحجم
cause-browser-scrambles-pictures-page = هذا المتصفح يشوّش الصور التي تنشئها الصفحات
cause-storage-does-not-answer = تخزين المتصفح لا يستجيب
cause-storage-is-full = مساحة تخزين المتصفح ممتلئة
cause-does-not-allow-storage = المتصفح لا يسمح بالتخزين
cause-browser-offers-no-storage = هذا المتصفح لا يوفر مساحة تخزين
cause-gave-up-the-write = ألغى المتصفح عملية الحفظ
cause-the-graphics-are-restarting = يُعاد الآن تشغيل الرسومات
cause-there-not-enough-memory = الذاكرة غير كافية
cause-file-needs-worker-decode = تحتاج قراءة الملف إلى عملية في الخلفية، ولا يُسمح لهذه الصفحة بتشغيلها.
cause-cut-short = الملف ناقص: نهايته مفقودة. أعد تنزيله أو نسخه.
cause-format-picture-cannot-read = الملف صورة { $format } تتعذر قراءتها. جرّب نسخة أخرى، أو صدّرها بصيغة JPEG.
cause-too-large = الملف كبير جدًا: { $megapixels } ميغابكسل، والحد الأقصى لصيغته 64. صدّره بصيغة JPEG.
cause-what-which-piecebox-cannot = الملف { $what }، ولا تستطيع Piecebox فتحه. صدّره بصيغة JPEG.
cause-camera-raw-picture-no = الملف صورة كاميرا خام ليس فيها معاينة بالحجم الكامل. صدّرها بصيغة JPEG.
cause-rare-kind-heic-picture = صورة HEIC من نوع نادر
cause-rare-kind-tiff-picture-2 = صورة TIFF من نوع نادر
cause-a-heic-picture = صورة HEIC
cause-bits-bit-4-2 = صورة HEIF بترميز 4:2:2 وعمق { $bits } بت

edges-curve-malformed = منحنى إحدى الحواف غير سليم
edge-too-long = إحدى الحواف طويلة جدًا
pictures-size-wrong = حجم الصورة غير صحيح
number-pieces-wrong = عدد القطع غير صحيح
there-too-many-corners = الزوايا أكثر من اللازم
corner-lies-outside-picture = إحدى الزوايا خارج الصورة
piece-too-few-or = أضلاع إحدى القطع أقل أو أكثر من اللازم
piece-names-missing-corner = إحدى القطع تشير إلى زاوية مفقودة
piece-too-large = إحدى القطع كبيرة جدًا
border-not-whole = الحافة الخارجية غير مكتملة
there-gap-between-pieces = بين القطع فجوة
number-edges-wrong = عدد الحواف غير صحيح
edge-too-short = إحدى الحواف قصيرة جدًا
two-edges-are-alike = هناك حافتان متماثلتان
two-pieces-overlap = هناك قطعتان متداخلتان
too-many-pieces-meet = تلتقي عند إحدى الزوايا قطع أكثر من اللازم
piece-cut-off = إحدى القطع معزولة عن البقية
piece-does-not-hold = مركز إحدى القطع يقع خارجها
piece-too-small = إحدى القطع صغيرة جدًا
piece-leaves-picture = إحدى القطع تتجاوز حدود الصورة
table-belongs-another-puzzle = الطاولة تخص أحجية أخرى
trays-name-or-number = اسم إحدى الصواني أو رقمها غير صالح
piece-missing-group = إحدى القطع في مجموعة مفقودة
a-group-is-empty = إحدى المجموعات فارغة
piece-lies-impossible-way = إحدى القطع في وضع مستحيل
piece-missing-tray = إحدى القطع في صينية مفقودة
groups-pieces-do-not = قطع إحدى المجموعات غير متلامسة
tray-holds-missing-group = في إحدى الصواني مجموعة مفقودة
group-tray-twice = إحدى المجموعات مكررة في صينية
move-number-saved-game = الحركة { $number } في الجولة المحفوظة تخالف القواعد
saved-games-level-faulty = في مستوى الجولة المحفوظة خلل: { $error }
saved-games-times-out = أوقات الجولة المحفوظة غير مرتبة
it-is-already-solved = اللوحة محلولة بالفعل
moves-or-time-impossible = عدد الحركات أو الوقت غير معقول
tiles-do-not-fill = البلاطات لا تملأ الشبكة
there-no-level-level = لا يوجد مستوى رقمه { $level }
it-is-cut-short = المحتوى ناقص
records-name-cannot-read = تتعذر قراءة اسم أحد السجلات
wrong-checksum = رمز التحقق غير صحيح
no-header = الترويسة مفقودة
neither-puzzle-nor-backup = لا أحجية ولا نسخة احتياطية
contents-make-no-sense = المحتوى غير مفهوم
its-figures-are-impossible = الأرقام غير معقولة
move-does-not-fit = إحدى الحركات لا تناسب وضع الطاولة
part-missing = أحد الأجزاء مفقود
shelf-number-impossible-shape = شكل الرف { $number } غير ممكن
the-name-too-long = الاسم طويل جدًا
there-no-version-version = لا يوجد إصدار رقمه { $version }
it-is-damaged-cause = البيانات تالفة ({ $cause }).
comes-from-newer-version = البيانات من إصدار أحدث من Piecebox.
it-is-damaged-cause-text = البيانات تالفة ({ $cause })
comes-from-newer-version-it = البيانات من إصدار أحدث من Piecebox
crop-not-inside = إطار الاقتصاص خارج الصورة
more-than-three-stars = أكثر من ثلاث نجوم
saved-games-level-missing = مستوى الجولة المحفوظة مفقود
save-cannot-read = تتعذر قراءة أحد ملفات الحفظ: { $what }. { $why } وقد حُفظ جانبًا.
grid-not-difficulty = الشبكة لا توافق درجة الصعوبة
