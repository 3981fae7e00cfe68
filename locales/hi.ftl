# Hindi (आप, Western digits). Model-translated from en.ftl; no native speaker has checked it.
#
# Glossary
# puzzle: पहेली; piece: टुकड़ा; edge piece: किनारे का टुकड़ा; loose piece: खुला टुकड़ा; knob: उभार
# tray: ट्रे; table: मेज़; board: बोर्ड; cut: कटाई; picture: तस्वीर
# join: जोड़ना; detach: अलग करना; turn: घुमाना; undo: वापस लें
# shelf: शेल्फ़; slot: खाना; row: कतार; item: चीज़; sign: तख़्ती
# move: चाल; match: मैच; tile: टाइल; star: सितारा
# hint: हिंट; level: लेवल; clear a level: पार करना; backup: बैकअप
# host: मेज़बान; invitation: न्योता; reply: जवाब

language-name = हिन्दी
language-direction = ltr
number-group = ,
number-decimal = { "." }
number-least-grouped = 4
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }।
day-count = { $count } दिन
warning-count =
    { $count ->
        [one] { $count } चेतावनी
       *[other] { $count } चेतावनियाँ
    }
error-count =
    { $count ->
        [one] { $count } गलती
       *[other] { $count } गलतियाँ
    }
count-of-items =
    { $count ->
        [one] { $count } चीज़
       *[other] { $count } चीज़ें
    }
level-count = { $count } लेवल
move-count =
    { $count ->
        [one] { $count } चाल
       *[other] { $count } चालें
    }
hint-count = { $count } हिंट
star-count =
    { $count ->
        [one] { $count } सितारा
       *[other] { $count } सितारे
    }

date =
    { $day } { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    } { $year }
month-and-year =
    { $month ->
        [1] जनवरी
        [2] फ़रवरी
        [3] मार्च
        [4] अप्रैल
        [5] मई
        [6] जून
        [7] जुलाई
        [8] अगस्त
        [9] सितंबर
        [10] अक्टूबर
        [11] नवंबर
       *[12] दिसंबर
    } { $year }

page-description = आपकी अपनी फ़ोटो से जिगसॉ पहेलियाँ, क्रिसमस टाइलें और शेल्फ़ सजाएँ। बिना इंटरनेट भी चलता है।
page-loading = लोड हो रहा है
page-open = खोलने के लिए फ़ाइल
page-drop = तस्वीर, पहेली, लेवल या बैकअप यहाँ छोड़ें
page-licences = लाइसेंस
page-close = बंद करें
page-works = Piecebox में ये रचनाएँ शामिल हैं।
page-reload = फिर लोड करें
page-gift = यह तोहफ़ा
page-needs-script = Piecebox को JavaScript चाहिए। उसे चालू करें और पेज फिर लोड करें।
page-preview = फ़ाइल की झलक में यह नहीं चलता: iPhone या iPad पर Piecebox को Safari में वेब पते से खोलें।
page-cannot-start = Piecebox यहाँ शुरू नहीं हो सकता
page-needs-wasm = इसे WebAssembly चाहिए, जो इस ब्राउज़र में नहीं है या बंद है। नया Chrome, Edge, Firefox या Safari चलेगा।
page-needs-newer = इसे नया ब्राउज़र चाहिए। नया Chrome, Edge, Firefox या Safari चलेगा।
page-needs-webgl = इसे WebGL2 चाहिए, जो इस ब्राउज़र में नहीं है या बंद है। ब्राउज़र की सेटिंग में ग्राफ़िक्स एक्सेलरेशन चालू करने से अक्सर बात बन जाती है।
page-incomplete = शायद पेज अधूरा है: इसे फिर से डाउनलोड या बिल्ड करें।
page-no-graphics = ग्राफ़िक्स का इंतज़ार है
page-graphics-taken = ब्राउज़र ने ग्राफ़िक्स रोक दिए और दोबारा चालू नहीं किए। आगे खेलने के लिए फिर लोड करें।
page-stopped = Piecebox रुक गया है
page-crashed = खेल में कुछ गड़बड़ हो गई। जो सेव हुआ था वह सुरक्षित है: आगे खेलने के लिए फिर लोड करें।

percent = { $percent }%
key-space = Space
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = बंद करें
delete = डिलीट करें
play-back = चलाएँ
save = सेव करें
the-name-must-whole-number = { $name }: { $least } से { $most } तक की पूरी संख्या लिखें।
stars-of-3-stars =
    3 में से { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
result = नतीजा
less = कम
lower-label = घटाएँ: { $label }
raise-label = बढ़ाएँ: { $label }

mon = सोम
tue = मंगल
wed = बुध
thu = गुरु
fri = शुक्र
sat = शनि
sun = रवि
earlier-month = पिछला महीना
later-month = अगला महीना
date-finished = { $date }, पूरी हुई
games = खेल
daily-jigsaw-date-finished = रोज़ की पहेली, { $date }, पूरी हुई
daily-jigsaw-date = रोज़ की पहेली, { $date }
daily-jigsaw = रोज़ की पहेली
records = रिकॉर्ड
records-earlier-daily-puzzles = आपके रिकॉर्ड और पिछले दिनों की पहेलियाँ
my-puzzles = मेरी पहेलियाँ
start-a-jigsaw-first = पहले कोई जिगसॉ शुरू करें
open-a-file = फ़ाइल खोलें
photo-puzzle-level-or = फ़ोटो, पहेली, लेवल या बैकअप
continue = जारी रखें
drop-or-paste-photo = फ़ोटो की पहेली बनाने के लिए उसे कहीं भी छोड़ें या पेस्ट करें।
settings = सेटिंग
join-a-puzzle = पहेली में शामिल हों
quiet-table-always-open = सुकून की मेज़, जब जी चाहे
language-own-name = भाषा: { $own_name }
automatic = अपने आप
all-but-english-were = अंग्रेज़ी के सिवा सभी भाषाओं में अनुवाद AI मॉडल ने किया है, इसलिए गलतियाँ हो सकती हैं। अनुवाद सुधारने या नया जोड़ने का तरीका मैनुअल में है।
language = भाषा
puzzles-finished = पूरी हुई पहेलियाँ
pieces-placed = लगाए गए टुकड़े
time-at-the-table = मेज़ पर बिताया समय
hours-h-minutes-min = { $hours } घं. { $minutes } मि.
daily-jigsaws-finished = रोज़ की पहेलियाँ पूरी कीं
daily-streak = रोज़ की पहेली, लगातार
daily-levels-cleared = रोज़ के लेवल पार किए
daily-level-streak = रोज़ का लेवल, लगातार
none-yet = अभी कोई नहीं
best-times = सबसे अच्छे समय
stars = सितारे
time-with-help = { $time }, मदद से
about-size-pieces = करीब { $size } टुकड़े
calendar-and-records = कैलेंडर और रिकॉर्ड
daily-level = रोज़ का लेवल
calendar = कैलेंडर
music = संगीत
quiet-tunes-all-three = तीनों खेलों में हल्की धुनें
sound-effects = आवाज़ें
clicks-joins-and-jingles = क्लिक, जुड़ने और जीत की आवाज़ें
haptics = वाइब्रेशन
vibration-on-devices-have = जिन डिवाइस में यह सुविधा हो
reduce-motion = कम एनिमेशन
no-slides-sparkles-or = न सरकना, न चमक, न रंगीन बौछार
high-contrast = ज़्यादा कंट्रास्ट
also-on-if-system = सिस्टम में चालू हो तो यहाँ भी
keep-the-screen-awake = स्क्रीन चालू रखें
while-game-open = जब तक खेल खुला हो
green-glow = हरी चमक
shows-when-piece-ready = जब टुकड़ा जुड़ने को तैयार हो
near-glow = पीली चमक
yellow-nudge-when-fit = जोड़ पास हो तो, हल्के खिंचाव के साथ
click-to-confirm = क्लिक से जोड़ें
ready-pair-waits-click = सही जोड़ी आपके क्लिक पर ही जुड़ेगी
click-to-carry = क्लिक से उठाएँ
one-click-lifts-next = एक क्लिक से उठाएँ, दूसरे से रखें
the-time-still-counts = समय फिर भी गिना जाता है
ghost-picture = धुँधली तस्वीर
faint-picture-frame = फ़्रेम में हल्की-सी तस्वीर
grid-lines = ग्रिड की लकीरें
where-pieces-lie-frame = फ़्रेम में टुकड़ों की जगहें
highlight-edges = किनारे चमकाएँ
marks-loose-pieces-border = किनारे के खुले टुकड़ों पर निशान
piece-outlines = टुकड़ों का घेरा
bright-line-around-loose = खुले टुकड़ों के चारों ओर चमकीली लकीर
joined-outlines = जुड़े टुकड़ों का घेरा
blue-line-around-joined = जुड़े टुकड़ों के चारों ओर नीली लकीर
magnifier = लेंस
enlarges-piece-under-pointer = पॉइंटर के नीचे का टुकड़ा बड़ा दिखे
unlimited-hints = मनचाहे हिंट
otherwise-three-each-attempt = वरना हर कोशिश में तीन
no-limit-on-moves = चालों की कोई सीमा नहीं
timed = समय सीमा
use-levels-time-limit = लेवल में समय सीमा हो तो लागू करें
general = सामान्य
tiles = टाइलें
shelves = शेल्फ़
settings-page = सेटिंग का पेज
general-settings = सामान्य सेटिंग
jigsaw-settings = जिगसॉ की सेटिंग
swap-settings = टाइलों की सेटिंग
shelf-settings = शेल्फ़ की सेटिंग
text-and-controls = अक्षर और बटन
music-volume = संगीत का वॉल्यूम
effects-volume = आवाज़ों का वॉल्यूम
challenge-applies-from-next = चुनौती अगले बोर्ड से लागू होती है, और इससे सितारे कभी नहीं कटते।
zooms = ज़ूम
scrolls = स्क्रॉल
mouse-zooms-trackpad-pans = माउस से ज़ूम, ट्रैकपैड से खिसकाएँ
on-a-trackpad-too = ट्रैकपैड पर भी
pinch-or-hold-ctrl = ज़ूम: पिंच करें या Ctrl दबाए रखें
wheel = व्हील
none = कोई नहीं
move-limit = चाल सीमा
keys-1-4-or-10 = कठिनाई के हिसाब से 1, 4 या 10 मिनट
time-for-this-grid = इस ग्रिड के लिए { $time }
take-your-time = आराम से खेलें
fewest-swaps-plus-30 = सबसे कम चालों से 30% ज़्यादा
challenge = चुनौती
your-puzzles-and-progress = आपकी पहेलियाँ और प्रगति
they-stay-browser = ये इसी ब्राउज़र में रहती हैं। बैकअप एक फ़ाइल होता है; रीस्टोर करने पर वह यहाँ के डेटा में जुड़ जाता है।
about = जानकारी
show-tips-again = सुझाव फिर दिखाएँ
licences = लाइसेंस
check-my-device = मेरा डिवाइस जाँचें
device-check-help = यह जाँच दस सेकंड तक 1,000 टुकड़ों की जिगसॉ को खिसकाती और ज़ूम करती है, और फ़्रेम की रफ़्तार नापती है। कुछ भी भेजा नहीं जाता।
device-check-done = अगर खेल धीमा चलता है या अटकता है, तो इसे कॉपी करके अपनी रिपोर्ट में डालें।
felt = नमदा
walnut = अखरोट
cork = कॉर्क
linen = लिनेन
slate = स्लेट
to-suit = तस्वीर मुताबिक
dark = गहरा
own-colour = अपना रंग
blue-grey = नीला-सलेटी
wine = मैरून
navy = गहरा नीला
sage = हल्का हरा
grey = सलेटी
paper = कागज़ी
table-colour = मेज़ का रंग
other-tables = दूसरी मेज़ें
colour-code = रंग का कोड
colours-code-six-digits = रंग के कोड में छह अंक या a से f तक के अक्षर होते हैं, जैसे #6b7f99।

picture-could-not-cropped = तस्वीर क्रॉप नहीं हो सकी: { $cause }।
crop-arrow-keys-move = क्रॉप। तीर बटनों से इसे खिसकाएँ, और Shift के साथ इसका साइज़ बदलें।
done = हो गया
whole = पूरी
towns-and-lands = शहर और नज़ारे
animals = जानवर
food-and-rooms = खान-पान और कमरे
sky-space-and-maps = आसमान, अंतरिक्ष और नक्शे
for-children = बच्चों के लिए
never-the-same-twice = हर बार नई
the-name-finished = { $name }: पूरी हुई
your-pictures = आपकी तस्वीरें
winter = सर्दियाँ
gallery = गैलरी
pictures = तस्वीरें
draw-others = दूसरी बनाएँ
the-name-will-leave-gallery = तस्वीर “{ $name }” गैलरी से हट जाएगी। इससे बनी पहेलियाँ बनी रहेंगी।
remove-this-picture = यह तस्वीर हटाएँ?
game = खेल
start = शुरू करें
picture-preview = तस्वीर की झलक
your-photo = अपनी फ़ोटो
choose-your-photo = अपनी फ़ोटो चुनें
or-drop-or-paste = या उसे कहीं भी छोड़ें या पेस्ट करें
crop = क्रॉप
picture-chose-cannot-shown = आपकी चुनी तस्वीर दिखाई नहीं जा सकती। { $why } उसे फिर से खोलें।
cropping = क्रॉप हो रही है
opening-your-picture = आपकी तस्वीर खुल रही है
drag-frame-or-sides = फ़्रेम या उसके किनारे खींचें
drag-frame-or-sides-the = फ़्रेम या उसके किनारे खींचें, या तीर बटन और Shift दबाएँ

guest-at-table = आप इस मेज़ पर मेहमान हैं। एक कॉपी “मेरी पहेलियाँ” में रहती है।
up-8-can-play = यह पहेली 8 लोग तक एक साथ खेल सकते हैं, कहीं से भी।
up-8-can-play-to = एक ही नेटवर्क पर यह पहेली 8 लोग तक एक साथ खेल सकते हैं। हर एक को न्योता चाहिए।
connecting = कनेक्ट हो रहा है…
send-guest-who-pastes = इसे अपने मेहमान को भेजें। वे इसे “पहेली में शामिल हों” में पेस्ट करेंगे।
anyone-link-can-join = जब तक आपकी पहेली खुली है, इस लिंक से कोई भी शामिल हो सकता है।
play-together = साथ खेलें
play-on-alone = अकेले खेलते रहें
then-paste-their-reply = फिर उनका जवाब पेस्ट करें
connect = कनेक्ट करें
invite = बुलाएँ
the-table-is-full = मेज़ भर चुकी है
invite-someone-else = किसी और को बुलाएँ
at-the-table = मेज़ पर
remove = हटाएँ
remove-name = हटाएँ: { $name }
the-name-at-table = { $name } अब मेज़ पर हैं।
the-name-has-left = { $name } ने मेज़ छोड़ दी।
looking-for-the-host = मेज़बान को ढूँढ रहे हैं…
the-name-joined-a-piece = { $name } ने एक टुकड़ा जोड़ा। { $score }
the-name-took-piece-first = { $name } ने वह टुकड़ा पहले उठा लिया।
player-player = खिलाड़ी { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [one] { $pieces } टुकड़ा लगाया
       *[other] { $pieces } टुकड़े लगाए
    }
not-invitation = यह न्योता नहीं है। PIECEBOX से शुरू होने वाला पूरा टेक्स्ट पेस्ट करें।
not-reply = यह जवाब नहीं है। मेहमान का भेजा पूरा टेक्स्ट पेस्ट करें।
reply-which-host = यह तो जवाब है, जो मेज़बान के लिए है। यहाँ मेज़बान का न्योता पेस्ट करें।
that-is-an-invitation = यह तो न्योता है। इसे मेहमान को भेजें और उनका जवाब यहाँ पेस्ट करें।
text-cut-short = यह टेक्स्ट अधूरा है। पूरा कॉपी करके फिर से पेस्ट करें।
text-was-changed-on = यह टेक्स्ट रास्ते में बदल गया। इसे दोबारा मँगवाएँ।
from-different-version-piecebox = यह Piecebox के किसी दूसरे वर्ज़न का है। आप दोनों के पास एक ही वर्ज़न होना चाहिए।
invitation-used = यह न्योता इस्तेमाल हो चुका है। नए के लिए “बुलाएँ” दबाएँ: एक न्योते से एक ही खिलाड़ी आ सकता है।
reply-another-invitation-or = यह जवाब किसी दूसरे या पुराने न्योते का है। “बुलाएँ” दबाकर नया न्योता भेजें।
link-works-only-on = यह लिंक सिर्फ़ उसी पेज पर चलता है जहाँ यह ले जाता है। इसे अपने ब्राउज़र में खोलें।
device-on-no-network = यह डिवाइस किसी नेटवर्क पर नहीं है, या ब्राउज़र सीधे कनेक्शन रोक रहा है। नेटवर्क से जुड़कर फिर कोशिश करें।
two-devices-could-not = दोनों डिवाइस कनेक्ट नहीं हो सके। दोनों को एक ही नेटवर्क पर रखें, जो गेस्ट नेटवर्क या VPN न हो, और नया न्योता आज़माएँ।
server-links-cannot-reached = लिंक के सर्वर से संपर्क नहीं हो रहा। अपना कनेक्शन जाँचें और फिर कोशिश करें।
server-links-cannot-reached-the = लिंक के सर्वर से संपर्क नहीं हो रहा। यह न्योता सिर्फ़ इसी नेटवर्क पर चलेगा।
nobody-answers-this-link = इस लिंक पर कोई जवाब नहीं दे रहा। मेज़बान से कहें कि पहेली खोलें, “बुलाएँ” दबाएँ और लिंक फिर भेजें।
the-table-is-full-8 = मेज़ भर चुकी है: एक साथ 8 लोग खेल सकते हैं। किसी के जाने पर फिर कोशिश करें।
other-device-sent-something = दूसरे डिवाइस ने कुछ ऐसा भेजा जो समझ नहीं आया, इसलिए कनेक्शन बंद कर दिया गया। नया न्योता आज़माएँ।
the-host-has-left = मेज़बान चले गए हैं। आप खेलना जारी रख सकते हैं, या बाकी लोगों को खुद बुला सकते हैं।
connection-host-was-lost = मेज़बान से कनेक्शन टूट गया। आप अकेले खेल सकते हैं, या नया न्योता माँग सकते हैं।
host-removed-from-table = मेज़बान ने आपको मेज़ से हटा दिया है। आप अकेले खेलना जारी रख सकते हैं।

surprise-hidden-from-player = सरप्राइज़ सिर्फ़ खिलाड़ी से छिपा रहता है, एन्क्रिप्ट नहीं होता: तस्वीर फ़ाइल में ही है।
gift-could-not-made = तोहफ़ा नहीं बन सका: { $cause }।
gift-could-not-made-the = तोहफ़ा नहीं बन सका: यह पेज अधूरा है।
the-gift-is-ready = तोहफ़ा तैयार है। इसे किसी भी दूसरी फ़ाइल की तरह भेज दें।
give-as-a-gift = तोहफ़े में दें
keep-picture-surprise = तस्वीर को सरप्राइज़ रखें
nothing-shows-before-end = पूरी होने से पहले कहीं नहीं दिखेगी
smaller-mb-place-full = { $full } MB की जगह { $smaller } MB, थोड़ी कम साफ़
smaller-fit-e-mail = ईमेल के लिए छोटी फ़ाइल
preview = झलक
share = शेयर करें
save-gift = तोहफ़ा सेव करें
title = शीर्षक
from = किसकी ओर से
message-shown-at-finish = संदेश, जो आखिर में दिखेगा
message = संदेश
message-can-have-longest = संदेश में { $longest_message } अक्षर तक हो सकते हैं, और इसमें { $count } हैं।
when-it-is-opened = खोलने पर
at-the-finish = पूरी होने पर
copy = कॉपी करें
qr-code = QR कोड
copied = कॉपी हो गया।
browser-would-not-hand = ब्राउज़र ने इसे आगे नहीं भेजा। टेक्स्ट चुनकर खुद कॉपी करें।
your-name = आपका नाम
host-opens-jigsaw-chooses = मेज़बान कोई जिगसॉ खोलकर “और” में “साथ खेलें” चुनते हैं और आपको न्योता भेजते हैं। उसे यहाँ पेस्ट करें।
send-reply-host-keep = यह जवाब मेज़बान को भेजें और यह पेज खुला रखें। उनके “कनेक्ट करें” दबाते ही पहेली आ जाएगी।
if-host-pressed-connect = अगर मेज़बान के “कनेक्ट करें” दबाने पर भी कुछ न हो, तो दोनों डिवाइस एक ही नेटवर्क पर रखें और फिर शुरू करें।
reply = जवाब
start-again = फिर शुरू करें
invitation = न्योता
join = शामिल हों
writing-your-reply = आपका जवाब बन रहा है
calling-the-host = मेज़बान से संपर्क हो रहा है
fetching-the-puzzle = पहेली आ रही है
best-time = रिकॉर्ड { $time }
assisted = मदद से
playing-again = दोबारा खेल रहे हैं
best-time-text = रिकॉर्ड { $time }
total-pieces = { $total } टुकड़े
new-puzzle = नई पहेली
under-way = जारी
finished = पूरी हुईं
puzzles = पहेलियाँ
options = विकल्प
options-for-title = विकल्प: { $title }
no-puzzles-yet = अभी कोई पहेली नहीं
those-start-kept-here = आपकी शुरू की हुई पहेलियाँ यहाँ मिलेंगी।
puzzle-could-not-exported = पहेली एक्सपोर्ट नहीं हो सकी: { $cause }।
rename-puzzle = पहेली का नाम बदलें
title-deleted = डिलीट हो गई: { $title }
the-name-will-gone-good = पहेली “{ $name }” हमेशा के लिए मिट जाएगी, बस आपके रिकॉर्ड में गिनी जाती रहेगी। आपकी अपनी फ़ोटो गैलरी में तब तक रहेगी जब तक आप उसे वहाँ से न हटाएँ।
delete-this-puzzle = यह पहेली डिलीट करें?
keep = रहने दें
rename = नाम बदलें
restart = शुरू से
start-your-first = पहली पहेली शुरू करें
finished-finished = { $finished } पूरी
under-way-under-way = { $under_way } जारी
under-way-under-way-finished = { $under_way } जारी · { $finished } पूरी
could-not-read-cause = इसे पढ़ा नहीं जा सका ({ $cause })।
saved-jigsaw-name-cannot = सेव की हुई जिगसॉ “{ $name }” नहीं खुल रही। { $why } उसे जस का तस रखा गया है।
laying-out-the-pieces = टुकड़े फैलाए जा रहे हैं
the-name-will-taken-apart = “{ $name }” के टुकड़े फिर बिखर जाएँगे। इसकी ट्रे, पिछली चालें और अब तक का समय मिट जाएगा। सबसे अच्छा समय बना रहेगा।
restart-this-puzzle = यह पहेली शुरू से खेलें?
classic = क्लासिक
square = चौकोर
hexagon = षट्कोण
wild = लहरदार
cairo = काहिरा
grown = मूँगा
cut = कटाई
photo-could-not-prepared = फ़ोटो तैयार नहीं हो सकी: { $cause }।
count-pieces = { $count } टुकड़े
columns-across-rows-down = चौड़ाई में { $columns }, ऊँचाई में { $rows }
preparing-the-photo = फ़ोटो तैयार हो रही है
relaxed = आराम से
exact = सटीक
rectangle = आयत
circle = गोल
for-a-child = बच्चे के लिए
few-large-pieces-on = बोर्ड पर थोड़े-से बड़े टुकड़े
how-many = कितने टुकड़े
pieces = टुकड़े
each-piece-keeps-about = हर टुकड़ा करीब { $piece_pixels } पिक्सेल चौड़ा रहेगा।
rotate-pieces = टुकड़े घुमाएँ
off-locks-every-piece = बंद हो तो सब टुकड़े सीधे रहते हैं
on-board-pieces-lock = बोर्ड पर टुकड़े अपनी जगह जम जाते हैं
table = मेज़
free-table = खुली मेज़
board = बोर्ड
figure-pieces = आकृति वाले टुकड़े
cat-key-sailing-boat = बिल्ली, चाबी, पाल वाली नाव…
outline = पहेली का आकार
knobs = उभार
knobs-mixed = मिले-जुले
knobs-round = गोल
knobs-broad = चौड़े
knobs-pointed = नुकीले
knobs-leaning = तिरछे
tile-swap = टाइल बदलें
how-near-piece-must = टुकड़ा कितने पास आने पर जुड़े
reach = जुड़ने की दूरी
about-how-many-from = करीब कितने, 4 से 10,000 तक
usual-counts = आम गिनतियाँ
pieces-would-only-about = टुकड़े सिर्फ़ करीब { $pixels } पिक्सेल चौड़े होंगे। कम टुकड़े या बड़ी तस्वीर चुनें।
about-percent-these-pieces = इनमें से करीब { $percent }% टुकड़े एक जैसे दिखेंगे। सादे हिस्सों के लिए “क्लासिक” बेहतर है।
export-with-progress = प्रगति के साथ एक्सपोर्ट करें
export-as-fresh-puzzle = नई पहेली बनाकर एक्सपोर्ट करें
download-picture = तस्वीर डाउनलोड करें
putting-the-picture-together = तस्वीर तैयार हो रही है।
from-name = { $name } की ओर से
card = कार्ड

score = { $points } / { $total } ({ $whole }.{ $tenths }%)
piece-not-puzzle = वह टुकड़ा इस पहेली में नहीं है।
that-tray-is-gone = वह ट्रे अब नहीं है।
piece-cannot-lie-like = टुकड़ा ऐसे नहीं रखा जा सकता।
pieces-do-not-turn = इस पहेली में टुकड़े नहीं घूमते।
that-piece-is-locked = वह टुकड़ा लॉक है। पहले उसे अनलॉक करें।
puzzle-can-have-at = एक पहेली में ज़्यादा से ज़्यादा { $max_trays } ट्रे हो सकती हैं।
trays-name-needs-1 = ट्रे का नाम एक लाइन में 1 से { $max_tray_name } अक्षरों का होना चाहिए।
sorting-needs-one-key = छाँटने के लिए हर टुकड़े का एक मान होना ज़रूरी है।
puzzle-already-finished = पहेली पहले ही पूरी हो चुकी है।
puzzle-not-finished-yet = पहेली अभी पूरी नहीं हुई है।
step-no-longer-fits = मेज़ बदल चुकी है, अब वह चाल नहीं चल सकती।
another-player-built-on = दूसरे खिलाड़ी ने उस चाल से आगे जोड़ दिया है, इसलिए वह वापस नहीं होगी।
another-player-holding-piece = वह टुकड़ा दूसरे खिलाड़ी के हाथ में है।
only-host-can-do = यह सिर्फ़ मेज़बान कर सकते हैं।
table-waits-until-host = मेज़बान के लौटने तक खेल रुका रहेगा।
was-too-many-moves = एक साथ बहुत ज़्यादा चालें हो गईं। फिर कोशिश करें।
another-tab-changed-puzzle-has = यह पहेली दूसरे टैब में बदली गई है। दोनों रख ली गई हैं: अब आप इसकी कॉपी खेल रहे हैं।
close-the-message = संदेश बंद करें
arrows = तीर बटन
select-next-piece-way = उस ओर का अगला टुकड़ा चुनें
n-shift-n = N, Shift+N
next-or-previous-loose = अगला या पिछला खुला टुकड़ा
keep-piece-selection = टुकड़े को चुना हुआ रखें
pick-up-put-down = उठाएँ, रखें, जोड़ें
move-the-held-piece = उठाया हुआ टुकड़ा खिसकाएँ
shift-arrows = Shift+तीर बटन
move-strides-or-pan = उसे तेज़ी से, या मेज़ को खिसकाएँ
esc = Esc
put-back-or-select = वापस रखें, या चुनाव हटाएँ
r-shift-r = R, Shift+R
turn-on-or-back = सीधा या उल्टा घुमाएँ
detach-it = अलग करें
lock-or-unlock-it = लॉक या अनलॉक करें
fetch-more-colour = इसी रंग के और टुकड़े लाएँ
its-menu = टुकड़े का मेन्यू
keys-1-to-9 = 1 से 9
put-selection-tray = चुने टुकड़े उस ट्रे में रखें
ctrl-a = Ctrl+A
select-all-loose-pieces = सभी खुले टुकड़े चुनें
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = वापस लें, फिर करें
zoom-out-or-fit = ज़ूम इन, आउट, या सब दिखाएँ
zoom-to-the-selection = चुने टुकड़ों पर ज़ूम करें
hold-w = W दबाए रखें
see-the-whole-table = पूरी मेज़ देखें
show-the-overview-map = मेज़ का नक्शा दिखाएँ
take-a-break = थोड़ा आराम करें
show-the-picture = तस्वीर दिखाएँ
shift-p = Shift+P
move-or-resize-picture = तस्वीर खिसकाएँ या साइज़ बदलें
show-edge-pieces-only = सिर्फ़ किनारे के टुकड़े दिखाएँ
show-the-trays = ट्रे दिखाएँ
show-mate-piece = टुकड़े का जोड़ीदार दिखाएँ
double-click = डबल क्लिक
turn-a-piece = टुकड़ा घुमाएँ
right-click-shift-wheel = राइट क्लिक, Shift+व्हील
turn-the-carried-piece = उठाया हुआ टुकड़ा घुमाएँ
shift-drag = Shift+खींचें
detach-a-piece = टुकड़ा अलग करें
ctrl-click = Ctrl+क्लिक
add-to-the-selection = इसे भी चुनें
drag-the-table = मेज़ खींचें
select-with-a-band = घेरा बनाकर चुनें
wheel-pinch = व्हील, पिंच
zoom = ज़ूम
two-finger-swipe = दो उँगली से स्वाइप
pan-on-a-trackpad = ट्रैकपैड पर मेज़ खिसकाएँ
space-drag = Space+खींचें
pan-as-middle-button = मेज़ खिसकाएँ, बीच के बटन की तरह
drag = खींचें
move-piece-join = टुकड़ा खिसकाएँ और जोड़ें
tap = टैप
select-a-piece = टुकड़ा चुनें
double-tap = डबल टैप
turn-it = उसे घुमाएँ
second-finger = दूसरी उँगली
tap-turn-carried-piece = टैप से उठाया टुकड़ा घुमाएँ
long-press = दबाए रखें
open-its-menu = मेन्यू खोलें: अलग करें, लॉक, ट्रे
look-around = इधर-उधर देखें
pinch = पिंच
zoom-table-or-picture = मेज़ या तस्वीर ज़ूम करें
swipe = स्वाइप
scroll-the-tray = ट्रे स्क्रॉल करें
jigsaw-table = जिगसॉ की मेज़। तीर बटनों से टुकड़ा चुनें, Enter से उठाएँ, और ? से शॉर्टकट देखें।
drag-pieces-out-tray = टुकड़े ट्रे से बाहर खींचें। मेल खाने वाले दो टुकड़े छोड़ते ही जुड़ जाते हैं।
drag-piece-beside-one = टुकड़े को उसके जोड़ीदार के पास खींचकर छोड़ दें।
double-tap-piece-turn = टुकड़ा घुमाने के लिए उस पर डबल टैप करें।
double-click-piece-or = टुकड़ा घुमाने के लिए डबल क्लिक करें या R दबाएँ।
pinch-to-zoom = दो उँगलियों से ज़ूम करें।
scroll-or-pinch-zoom = स्क्रॉल या पिंच से ज़ूम करें; ? से शॉर्टकट देखें।
new-tray = नई ट्रे
rename-tray = ट्रे का नाम बदलें
others-will-each-keep = बाकी सबके पास पहेली की कॉपी रहेगी, पर वे आपके साथ नहीं खेल पाएँगे।
leave-the-table = मेज़ छोड़ें?
stay = रुकें
leave = छोड़ें
keys = शॉर्टकट
gestures = टच के तरीके
paused = खेल रुका है
resume = जारी रखें
put-in-tray = { $tray } में रखें
unlock = अनलॉक
the-whole-picture = पूरी तस्वीर
shrink-the-picture = तस्वीर छोटी करें
enlarge-the-picture = तस्वीर बड़ी करें
close-the-picture = तस्वीर बंद करें
picture = तस्वीर
play-again = फिर खेलें
replay = रीप्ले
without-help = बिना मदद
a-new-best-time = समय का नया रिकॉर्ड
best-with-help = रिकॉर्ड, मदद से
best-time-text-again = सबसे अच्छा समय
stop-solving = हल करना रोकें
drag-pieces-here-set = टुकड़े अलग रखने के लिए उन्हें यहाँ खींच लाएँ।
only-edge-pieces-show = अभी सिर्फ़ किनारे के टुकड़े दिख रहे हैं, और इस ट्रे में ऐसा कोई नहीं है।
open-name = खोलें: { $name }
empty = खाली
count-inside =
    { $count ->
        [one] { $count } टुकड़ा
       *[other] { $count } टुकड़े
    }
count-shown-hidden-hidden = सामने: { $count }, छिपे: { $hidden }
choose-a-tray = ट्रे चुनें
put-down = रख दिया
picked-up = उठा लिया। तीर बटनों से खिसकाएँ, R से घुमाएँ, Enter से रखें।
select-a-piece-first = पहले कोई टुकड़ा चुनें।
added-to-the-selection = इसे भी चुन लिया: कुल { $count }।
taken-out-selection = चुनाव से हटा दिया: कुल { $count }।
inner-piece = अंदर का टुकड़ा
edge-piece = किनारे का टुकड़ा
corner-piece = कोने का टुकड़ा
kind-locked = { $kind }, लॉक
kind-loose = { $kind }, खुला
kind-in-a-tray = { $kind }, ट्रे में
kind-group-size = { $kind }, { $size } के समूह में
count-selected =
    { $count ->
        [one] { $count } चुना गया
       *[other] { $count } चुने गए
    }
overview-map = मेज़ का नक्शा
total-pieces-time-help = { $time } में { $total } टुकड़े, मदद से
total-pieces-in-time = { $time } में { $total } टुकड़े
puzzle-was-finished-before = यह पहेली तब पूरी हुई थी जब चालें सेव नहीं होती थीं।
save-video = वीडियो सेव करें
pause = रोकें
play = खेलें
position = कहाँ तक पहुँचे
replay-arrow-keys-go = रीप्ले। तीर बटनों से आगे-पीछे जाएँ।
the-video-was-stopped = वीडियो बीच में रुक गया। रीप्ले खत्म होने तक उसी पर बने रहें।
nothing-to-undo = वापस लेने को कुछ नहीं है
picture-surprise = तस्वीर सरप्राइज़ है
only-host-can-do-the = यह सिर्फ़ मेज़बान कर सकते हैं
nothing-to-redo = फिर करने को कुछ नहीं है
pieces-do-not-turn-in = इस पहेली में टुकड़े नहीं घूमते
the-puzzle-is-finished = पहेली पूरी हो चुकी है
select-a-piece-first-text = पहले कोई टुकड़ा चुनें
unlock-it-first = पहले उसे अनलॉक करें
put-on-table-first = पहले उसे मेज़ पर रखें
these-pieces-all-have = इन सभी टुकड़ों का आकार एक है
piece-loose-already = वह टुकड़ा पहले से अलग है
fits-here = यहाँ बैठता है। Enter से जोड़ें।
in-its-place = सही जगह पर
detached-score = अलग कर दिया। { $score }
ready-to-join = जुड़ने को तैयार। दोनों में से किसी टुकड़े पर क्लिक करें, या Enter दबाएँ।
undo = वापस लें
redo = फिर करें
turn = घुमाएँ
turn-the-other-way = उल्टा घुमाएँ
detach = अलग करें
lock = लॉक
full-screen = पूरी स्क्रीन
hide-the-timer = टाइमर छिपाएँ
view = देखें
this-spot = यह जगह
into-trays-by-colour = रंग से ट्रे में छाँटें
into-trays-by-edge = किनारे से ट्रे में छाँटें
into-trays-by-shape = आकार से ट्रे में छाँटें
more-like-this = ऐसे और टुकड़े
open-wide = पूरी खोलें
zoom-in = ज़ूम इन
zoom-out = ज़ूम आउट
fit-all = सब दिखाएँ
move-picture-by-keys = कीबोर्ड से तस्वीर खिसकाएँ
edge-pieces-only = सिर्फ़ किनारे के टुकड़े
trays = ट्रे
piece = टुकड़ा
sort = छाँटें
help = मदद
more = और
tray-options = ट्रे के विकल्प
arrange-in-a-grid = कतारों में लगाएँ
arrange-by-colour = रंग के हिसाब से लगाएँ
arrange-by-shape = आकार के हिसाब से लगाएँ
scatter-again = फिर बिखेरें
clear-the-assembly-area = जोड़ने की जगह खाली करें
find-stray-pieces = खोए टुकड़े ढूँढें
show-a-mate = जोड़ीदार दिखाएँ
place-one-piece = एक टुकड़ा लगाएँ
solve-the-border = किनारा हल करें
solve-it-all = पूरी हल करें
put-all-loose-pieces = सभी खुले टुकड़े इसमें रखें
empty-onto-the-table = मेज़ पर खाली करें
remove-tray = ट्रे हटाएँ
put-on-the-table = मेज़ पर रखें
share-the-finish = पूरी पहेली शेयर करें
in = पास
out = दूर
fit = सब
edges = किनारे
mate-marked-ring = जोड़ीदार पर गोल निशान लगा है।
placed = लगा दिया
arrows-move-picture-shift = तीर बटनों से तस्वीर खिसकाएँ, Shift+तीर से साइज़ बदलें, + और − से ज़ूम करें। हो जाए तो Enter दबाएँ।
all-pieces-show = सभी टुकड़े दिख रहे हैं
keys-back-on-table = कीबोर्ड अब फिर मेज़ पर काम करेगा।
turned-clockwise = घड़ी की दिशा में घुमाया
turned-anticlockwise = घड़ी की उल्टी दिशा में घुमाया
locked = लॉक है
unlocked = अनलॉक है
undone = वापस लिया
redone = फिर किया
colours-could-not-read = रंग पढ़े नहीं जा सके: { $cause }।
border-complete-already = किनारा पहले ही पूरा है।
solving-any-key-or = हल हो रही है। रोकने के लिए कोई भी बटन या स्क्रीन दबाएँ।
there-no-loose-pieces = मेज़ पर कोई खुला टुकड़ा नहीं है।
laid-out-on-table = मेज़ पर लगा दिए
they-order-already = वे पहले से इसी क्रम में हैं।
no-loose-piece-lies = जोड़ने की जगह में कोई खुला टुकड़ा नहीं है।
no-piece-hidden-or = कोई टुकड़ा छिपा या दूर नहीं है।
found-count-now-selected =
    { $count ->
        [one] { $count } टुकड़ा मिला, उसे चुन लिया है।
       *[other] { $count } टुकड़े मिले, उन्हें चुन लिया है।
    }
found-trays-closed-trays =
    बंद ट्रे में { $in_trays ->
        [one] { $in_trays } टुकड़ा मिला।
       *[other] { $in_trays } टुकड़े मिले।
    }
found-count-now-selected-and =
    { $count ->
        [one] { $count } टुकड़ा मिला, उसे चुन लिया है।
       *[other] { $count } टुकड़े मिले, उन्हें चुन लिया है।
    } बंद ट्रे में { $in_trays ->
        [one] { $in_trays } और है।
       *[other] { $in_trays } और हैं।
    }
joined-score = जुड़ गया। { $score }
no-loose-piece-near = उस रंग से मिलता कोई खुला टुकड़ा नहीं है।
there-no-loose-pieces-are = छाँटने के लिए कोई खुला टुकड़ा नहीं है।
trays-closed = ट्रे बंद हैं
tray-count-inside =
    { $tray }, { $count ->
        [one] { $count } टुकड़ा
       *[other] { $count } टुकड़े
    }
count-put-in-tray =
    { $tray } में { $count ->
        [one] { $count } टुकड़ा रखा
       *[other] { $count } टुकड़े रखे
    }
on-table-already = वह पहले से मेज़ पर है।
the-tray-is-empty = ट्रे खाली है।
you-did-it = आपने कर दिखाया!
finished-in-time = { $time } में पूरी हुई

difficulty-card = { $difficulty }, { $tiles }। { $lines }
easy = आसान
normal = सामान्य
hard = कठिन
grid-2-12-rows = ग्रिड में 2 से 12 कतारें और कॉलम होते हैं, { $rows } × { $columns } नहीं
every-star = सारे सितारे मिल गए। क्रिसमस मुबारक!
level-level-normal-unlocked = लेवल { $level } और “सामान्य” खुल गए
last-scene-normal-unlocked = आखिरी नज़ारा! “सामान्य” खुल गया
hard-is-unlocked = “कठिन” खुल गया
new-best-fewest = नया रिकॉर्ड · { $fewest }
no-hints = बिना हिंट
challenge-met = चुनौती पूरी
challenge-not-met = चुनौती अधूरी
streak-streak-longest-longest = लगातार { $streak }, रिकॉर्ड { $longest }
streak-streak = लगातार { $streak }
flawless = बेमिसाल!
well-done = बहुत बढ़िया!
solved-with-help = मदद से हल हुई
complete = पूरी हुई
level-level-complete-difficulty = लेवल { $level } पूरा · { $difficulty }
download = डाउनलोड
i-solved-christmas-puzzle = मैंने यह क्रिसमस पहेली हल कर ली!
won-with-hints = हिंट से जीते
best-time-moves-fewest =
    रिकॉर्ड { $time } · { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }, कम से कम { $fewest }
begun-without-a-challenge = बिना चुनौती शुरू किया
resume-progress = जारी रखें: { $progress }
complete-difficulty-to-unlock = खोलने के लिए “{ $difficulty }” पूरा करें
win-it-for-stars =
    जीतने पर { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
count-tiles = { $count } टाइलें
christmas-puzzle-from-piecebox = Piecebox की एक क्रिसमस पहेली
level-level-stars =
    लेवल { $level } · { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
difficulties = कठिनाई के स्तर
total-stars-all-stars =
    { $all_stars } में से { $total_stars ->
        [one] { $total_stars } सितारा
       *[other] { $total_stars } सितारे
    }
stars-streak-streak = { $stars } · लगातार { $streak }
locked-text = लॉक
stars-under-way =
    { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }, जारी
new = नया
level-level-title-challenge = लेवल { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = लेवल { $level }, { $title }, { $state }
complete-previous-level-unlock = खोलने के लिए पिछला लेवल पूरा करें
own-picture = अपनी तस्वीर
play-photo-own = अपनी फ़ोटो से खेलें
levels = लेवल
stars-all-stars-stars =
    { $all_stars } में से { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
another-tab-ended = इसे दूसरे टैब में खत्म कर दिया गया है
its-picture-is-missing = इसकी तस्वीर नहीं मिली
board-cannot-opened = बोर्ड नहीं खुल रहा: { $cause }।
laying-out-the-tiles = टाइलें बिछाई जा रही हैं
the-name-has-progress = “{ $name }”: { $progress }। बोर्ड और खेल में रखी उसकी तस्वीर की कॉपी, दोनों हमेशा के लिए मिट जाएँगे।
delete-this-board = यह बोर्ड डिलीट करें?
resume-name-lines = जारी रखें: { $name }, { $lines }
delete-name = डिलीट करें: { $name }
level-level-difficulty = लेवल { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } टाइलें
peek = झलक
see-the-finished-picture = पूरी तस्वीर देखें
hint-left = हिंट · { $left }
hint-left-left = हिंट, { $left } बाकी
no-hints-left = हिंट खत्म हो गए। सेटिंग में “मनचाहे हिंट” चालू कर सकते हैं।
put-one-tile-place = एक टाइल सही जगह लगाएँ
put-one-tile-place-in = एक टाइल सही जगह लगाएँ। हिंट से जीतने पर चुनौती पूरी नहीं मानी जाती।
press-picture-go-back = लौटने के लिए तस्वीर दबाएँ।
now-choose-tile-should = अब वह टाइल चुनें जिससे इसकी जगह बदलनी है।
now-choose-another = अब दूसरी चुनें।
tap-two-tiles-swap = जगह बदलने के लिए दो टाइलों पर टैप करें, या एक को दूसरी पर खींचें।
tap-two-tiles-swap-to = दो टाइलें टैप करके बदलें।
click-two-tiles-swap = जगह बदलने के लिए दो टाइलों पर क्लिक करें, या एक को दूसरी पर खींचें।
click-two-tiles-swap-to = दो टाइलें क्लिक करके बदलें।
swap-two-tiles = दो टाइलों की जगह बदलें
swap-tile-another = एक टाइल को दूसरी से बदलें
pick-tile-or-swap = टाइल चुनें, या उससे बदलें
peek-at-the-picture = तस्वीर की झलक देखें
share-the-board = बोर्ड शेयर करें
deselect-or-leave = चुनाव हटाएँ, या बाहर जाएँ
shuffle-again = फिर फेंटें
your-board-is-kept = आपका बोर्ड सेव रहेगा। आगे खेलने के लिए यही लेवल और कठिनाई फिर चुनें।
your-board-is-kept-you = आपका बोर्ड सेव रहेगा। वह लेवल की सूची के ऊपर मिलेगा।
exit-level = लेवल से बाहर जाएँ?
exit = बाहर जाएँ
board-given-up-which = यह बोर्ड छोड़ने से आपकी लगातार जीत का सिलसिला टूट जाएगा। सितारे बने रहेंगे।
board-given-up-picture = यह बोर्ड छूट जाएगा और टाइलें नए सिरे से फेंटी जाएँगी।
shuffle-again-text = फिर फेंटें?
shuffle = फेंटें
time-is-up = समय खत्म
can-finish-board-without = आप यह बोर्ड बिना चुनौती पूरा कर सकते हैं, या फिर से फेंटकर चुनौती आज़मा सकते हैं। सितारा किसी में नहीं कटेगा।
try-again = फिर आज़माएँ
row-row-column-column = कतार { $row }, कॉलम { $column }
selected-cell = चुना: { $cell }।
nothing-selected = कुछ नहीं चुना है।
tile-at-cell-place = { $cell } की टाइल, सही जगह पर।
tile-at-cell-out = { $cell } की टाइल, गलत जगह पर।
picture-complete-in-moves =
    तस्वीर { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } में पूरी हुई।
hint-text = हिंट।
hint-hints-left-left = हिंट, { $hints_left } बाकी।
swapped-from-with-to = { $from } को { $to } से बदला। { $progress }।
moves-left = बची चालें
of-limit = / { $limit }
moves = चालें
time-left = बचा समय
time = समय
of-count = / { $count }
in-place = सही जगह
board-caught-up-save = बोर्ड अब अपने ताज़ा सेव के मुताबिक है।
board-was-won-or = यह बोर्ड दूसरे टैब में जीता या डिलीट किया जा चुका है।
shuffled = टाइलें फेंट दीं।
title-shuffled = { $title }, फेंटी हुई तस्वीर
can-mend-picture = क्या आप यह तस्वीर ठीक कर सकते हैं?
the-tiles = टाइलें।
the-finished-picture = पूरी तस्वीर।
tiles-arrow-keys-move = टाइलें। तीर बटनों से कर्सर चलाएँ, और Enter से टाइल चुनें या दो की जगह बदलें।
so-plain-all-tiles = यह इतनी सादी है कि सब टाइलें एक जैसी दिखती हैं। दूसरी तस्वीर चुनें
tiles-would-only-about = यहाँ टाइलें सिर्फ़ करीब { $pixels } पिक्सेल ऊँची होंगी। कतारें कम करें, या तस्वीर क्रॉप करें।
tiles-would-only-about-be = यहाँ टाइलें सिर्फ़ करीब { $pixels } पिक्सेल चौड़ी होंगी। कॉलम कम करें, या तस्वीर क्रॉप करें।
the-name-cannot-be-shuffled = “{ $name }” को फेंटा नहीं जा सकता: { $cause }।
swap-them-into-place = अदल-बदलकर सही जगह लगाएँ
picture-cut-into-rectangles = तस्वीर को चौकोर टाइलों में काटकर फेंट दिया जाता है। दो-दो की जगह बदलें, जब तक वह फिर पूरी न बन जाए।
rows = कतारें
columns = कॉलम
the-name-least-to-most = { $name }, { $least } से { $most }
have-board-on-name = “{ $name }” पर आपका एक बोर्ड पहले से है: { $progress }।
replace-your-board = अपना बोर्ड बदलें?
keep-both = दोनों रखें
keep-it = वही रखें
start-no-new-board = नया बोर्ड शुरू न करें
replace = बदलें
placed-count-tiles-place =
    { $count } में से { $placed ->
        [one] { $placed } टाइल
       *[other] { $placed } टाइलें
    } सही जगह पर
par-moves = लक्ष्य { $moves }
fewest-moves = कम से कम { $moves }
challenge-left-left = { $challenge }, { $left } बाकी

moves-after-number =
    { $count ->
        [one] चाल
       *[other] चालें
    }
no-move-possible-level = इस लेवल में कोई चाल नहीं चली जा सकती।
level-needs-more-moves = इस लेवल में सीमा से ज़्यादा चालें लगती हैं। सेटिंग में “आराम से” चालू करके देखें।
no-move-is-left = कोई चाल नहीं बची। चाल वापस लें, या शुरू से खेलें।
position-cannot-won = यहाँ से जीता नहीं जा सकता। चाल वापस लें, या शुरू से खेलें।
too-few-moves-left = जीतने लायक चालें नहीं बचीं। चाल वापस लें, या शुरू से खेलें।
take-back-a-move = एक चाल वापस लें
hint = हिंट
look = झाँकें
look-behind = पीछे झाँकें
carry-item-gap = चीज़ को खाली खाने में ले जाएँ
tap-tap = टैप, टैप
lift-item-then-choose = चीज़ उठाएँ, फिर खाली खाना चुनें
move-the-cursor = कर्सर चलाएँ
lift-or-put-down = उठाएँ या रखें
look-behind-row-at = एक-एक कतार पीछे झाँकें
put-back-or-pause = वापस रखें, या खेल रोकें
moves-will-taken-back =
    आपकी { $moves ->
        [one] { $moves } चाल वापस हो जाएगी।
       *[other] { $moves } चालें वापस हो जाएँगी।
    }
restart-level = लेवल शुरू से खेलें?
keep-playing = खेलते रहें
return-to-the-editor = एडिटर पर लौटें
edit-a-copy = कॉपी में बदलाव करें
all-levels = सभी लेवल
free-match = मुफ़्त मैच!
streak-in-a-row = लगातार { $streak }!
free-match-streak-row = मुफ़्त मैच! लगातार { $streak }
put-three-alike-on = एक जैसी तीन चीज़ें एक शेल्फ़ पर रखें, वे हट जाएँगी। चीज़ को खींचें, या उस पर और फिर खाली खाने पर टैप करें।
the-item-ribbon-cannot-moved = रिबन से बँधी चीज़ हिल नहीं सकती। बाकी दो को उसके पास लाएँ।
shelf-sign-takes-only = तख़्ती वाली शेल्फ़ पर सिर्फ़ वही चीज़ रखी जा सकती है। उठा कुछ भी सकते हैं।
lock-counts-down-every = किसी भी शेल्फ़ पर मैच होने से ताले की गिनती घटती है, और शून्य पर ताला खुल जाता है।
grey-items-wait-behind = सलेटी चीज़ें पीछे इंतज़ार कर रही हैं। शेल्फ़ की आगे की पूरी कतार खाली करें, तो वे आगे आ जाएँगी।
single-slot-never-makes = अकेले खाने में कभी मैच नहीं बनता। उसमें कोई चीज़ थोड़ी देर के लिए रख लें।
cars-go-round-round = डिब्बे चक्कर लगाते रहते हैं। चीज़ उठाए रखें और मनचाहे डिब्बे का इंतज़ार करें।
moving-shelf-works-like = चलती शेल्फ़ भी बाकी जैसी ही है। उसके इंतज़ार में कोई चाल खर्च नहीं होती।
bonus-shelves-drop-from = बोनस शेल्फ़ ऊपर से उतरती हैं। चमकने वाली शेल्फ़ अपने आखिरी मैच के साथ गायब हो जाती है।
shelf-sparkles-vanishes-last = चमकने वाली शेल्फ़ अपने आखिरी मैच के साथ गायब हो जाती है, और उसके ऊपर वाली नीचे आ जाती हैं।
fewer-moves-earn-more = जितनी कम चालें, उतने ज़्यादा सितारे। “वापस लें” से चाल लौट आती है, चाहे जितनी बार।
dashes-on-shelf-count = शेल्फ़ पर बनी लकीरें बताती हैं कि कितनी कतारें छिपी हैं। “झाँकें” से उन्हें एक-एक करके देखें।
looking-behind = पीछे की कतार: { $deepest } में से { $depth }। लौटने के लिए किसी शेल्फ़ पर टैप करें।
moves-moves-limit-three = चालें: { $limit } में से { $moves }। { $three } तक तीन सितारे, { $two } तक दो, { $one } तक एक।
moves-moves-three-stars = चालें: { $moves }। { $three } तक तीन सितारे, { $two } तक दो, { $one } तक एक।
game-shelf-sort-cannot = “शेल्फ़ सजाएँ” का वह खेल नहीं खुल रहा: { $cause }।
game-was-played-on = यह खेल कहीं और आगे खेला गया था, अब वहीं से चलेगा।
game-was-ended-another = यह खेल दूसरे टैब में खत्म कर दिया गया।
restarted = फिर शुरू हुआ।
content-shelf-shelf-slot = { $content }, शेल्फ़ { $shelf }, खाना { $slot }
in-front-of-item = पीछे: { $item }
takes-only-item = सिर्फ़ इसके लिए: { $item }
locked-matches-open-more = ताला खुलने में { $matches_to_open } मैच बाकी
the-item-to-shelf-shelf = { $item }, शेल्फ़ { $shelf } पर।
the-item-matched = मैच हुआ: { $item }।
new-row-on-shelf = शेल्फ़ { $shelf } पर नई कतार।
shelf-shelf-unlocked = शेल्फ़ { $shelf } खुल गई।
shelf-shelf-is-gone = शेल्फ़ { $shelf } गायब हो गई।
move-moves = चाल { $moves }।
hint-move-slot-shelf = हिंट: { $slot } से शेल्फ़ { $shelf } पर ले जाएँ।
that-shelf-is-locked = उस शेल्फ़ पर ताला है। बाकी मैच: { $matches }।
that-slot-is-taken = वह खाना भरा है।
the-item-tied-down = वह चीज़ बँधी है। वैसी दो और उसके पास लाएँ।
shelf-takes-only-item = उस शेल्फ़ पर सिर्फ़ तख़्ती वाली चीज़ रखी जा सकती है।
that-slot-is-empty = वह खाना खाली है।
no-win-was-found-in = समय रहते जीत का रास्ता नहीं मिला, इसलिए यह चाल एक अंदाज़ा है।
best-win-found-takes =
    जीत का जो सबसे छोटा रास्ता मिला, उसमें { $moves ->
        [one] { $moves } चाल और लगेगी
       *[other] { $moves } चालें और लगेंगी
    }, जो सीमा से ज़्यादा है। चाल वापस लेने से बात बन सकती है।
one-these-shelves-out = इनमें से एक शेल्फ़ अभी दिख नहीं रही। वह आ ही रही है।
back-at-the-front = फिर आगे की कतार पर।
holding-slot = हाथ में: { $slot }।
put-back = वापस रख दी।
undone-moves-made =
    वापस लिया। अब तक { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }।
shelves-arrow-keys-move = शेल्फ़। तीर बटनों से चलें, और Space से उठाएँ या रखें।
nothing-to-sort = सजाने को कुछ नहीं
level-no-items = इस लेवल में कोई चीज़ नहीं है।
this-level-clears-itself = यह लेवल अपने आप पार हो जाता है।
out-of-moves = चालें खत्म
items-left =
    { $items ->
        [one] { $items } चीज़ बची है।
       *[other] { $items } चीज़ें बची हैं।
    } आगे खेलें, तो सीमा हट जाएगी।
out-of-time = समय खत्म
items-left-play =
    { $items ->
        [one] { $items } चीज़ बची है।
       *[other] { $items } चीज़ें बची हैं।
    } आगे खेलें, तो घड़ी रुक जाएगी।
first-without-hints = पहली बार बिना हिंट
new-best = नया रिकॉर्ड
best-moves-text = रिकॉर्ड { $moves }
made = इस बार
cleared-with-hints = हिंट से पार किया
cleared = पार किया
cleared-text = पार किया!
well-sorted = खूब सजाया!
perfect = लाजवाब!
for-three-stars = तीन सितारों के लिए
retry = फिर आज़माएँ
next-world = अगली दुनिया
next-level = अगला लेवल
another-level = एक और लेवल
solution = हल
best-solution = सबसे अच्छा हल
play-on-no-limit = आगे खेलें, बिना चाल सीमा
play-on = आगे खेलें
play-on-untimed = आगे खेलें, बिना समय सीमा
earlier = पिछली
earlier-move = पिछली चाल
later-move = अगली चाल
later-step = अगली
my-slip = मेरी चूक
made-red-move-here = यहाँ आपने लाल वाली चाल चली थी। “चलाएँ” दबाकर देखें कि तीनों सितारे कैसे बचते।
game-lost-third-star = आपका तीसरा सितारा चाल { $after } पर छूटा।
game-earned-all-three = आपको तीनों सितारे मिले।
looking-best-solution = सबसे अच्छा हल ढूँढ रहे हैं…
looking-through-your-game = आपका खेल जाँच रहे हैं…
no-single-move-game = पक्का नहीं कह सकते कि सितारा आपकी किस चाल से छूटा।
this-level-has-changed = यह लेवल बदल गया है। आपका पिछला खेल “मेरे लेवल” में रखा है।

level-problem = { $place }: { $cause }। { $cure }।
thresholds-decrease-from-from = सीमाएँ { $from } से घटकर { $to } हो रही हैं
list-them-from-fewest = इन्हें सबसे कम चालों (तीन सितारे) से सबसे ज़्यादा के क्रम में लिखें
id-text-already-used = id { $text } पहले से { $other } के पास है
give-each-shelf-id = हर शेल्फ़ को अलग id दें
shelf-cannot-have-slots = शेल्फ़ में { $slots } खाने नहीं हो सकते
use-3-or-1 = 3 या 1 लिखें
shelf-cannot-have-rows = शेल्फ़ में { $rows } कतारें नहीं हो सकतीं
use-1-limit-max = 1 से लेकर ज़्यादा से ज़्यादा { $max_rows } लिखें
use-number-from-least = { $least } से { $largest_number } तक की संख्या लिखें
value-out-range = { $value } सीमा से बाहर है
use-slot-0-only = खाना 0 लिखें, वही अकेला खाना है
use-slot-0-1 = खाना 0, 1 या 2 लिखें
slot-slot-out-range = खाना { $slot } सीमा से बाहर है
use-row-from-0 = 0 से { $last } तक की कतार लिखें, या max_rows_per_slot बढ़ाएँ
use-row-from-0-a = 0 से { $last } तक की कतार लिखें
row-row-out-range = कतार { $row } सीमा से बाहर है
row-row-slot-slot = कतार { $row }, खाना { $slot } पहले से initial_items[{ $first }] से भरा है
move-one-them-free = इनमें से एक को खाली खाने में रखें
count-item-count-which = { $item } की गिनती { $count } है, जो 3 से पूरी नहीं बँटती
write-meant-if-what = अगर आपका मतलब "{ $meant }" था, तो वही लिखें
add-lacking-or-remove = { $lacking } जोड़ें या { $spare } हटाएँ
there-no-items-so = कोई चीज़ नहीं है, इसलिए लेवल पहली चाल से पहले ही पार हो जाता है
put-three-item-on = शेल्फ़ पर एक जैसी तीन चीज़ें रखें
lock-can-never-open = यह ताला कभी नहीं खुल सकता: इसे { $needed } मैच चाहिए, और पहुँच वाली चीज़ों से बनने वाले मैच सिर्फ़ { $triples } हैं
lower-number-or-move = संख्या घटाएँ, या चीज़ों को तालों के पीछे से निकालें
drawn-art-use-one = तैयार चित्र के लिए इनमें से एक लिखें: { $names }
drawn-art-use-item = तैयार चित्र के लिए स्कीमा में दी गई कोई चीज़ लिखें
world-name-unknown-so = दुनिया { $name } अनजान है, इसलिए कामचलाऊ चित्र लगाया गया है
image-name-unknown-so = तस्वीर { $name } अनजान है, इसलिए कामचलाऊ चित्र लगाया गया है
the-item-name-unknown-so = चीज़ { $name } अनजान है, इसलिए कामचलाऊ चित्र लगाया गया है
shelf-can-overlap-other = यह शेल्फ़ { $other } के ऊपर आ सकती है
move-them-or-their = इन्हें या इनके रास्तों को दूर-दूर करें
found-wrong-type-value = यहाँ इस तरह का मान नहीं चलता ({ $found })
required-field-missing = यह ज़रूरी फ़ील्ड मौजूद नहीं है
required-field-empty-so = यह ज़रूरी फ़ील्ड खाली है, इसलिए इसका मान नहीं मिला
write-wanted = यह लिखें: { $wanted }
rename-text-to-name = { $text } का नाम बदलकर "{ $name }" करें
add-name-with-wanted = "{ $name }" जोड़ें और उसमें लिखें: { $wanted }
field-name-unknown-ignored = फ़ील्ड { $name } अनजान है, इसलिए उसे छोड़ दिया गया है
rename-meant-if-what = अगर आपका मतलब "{ $meant }" था, तो नाम बदलकर वही कर दें
the-text-text = टेक्स्ट { $text }
a-list = सूची
an-object = ऑब्जेक्ट
true-or-false-without = true या false, बिना कोट के
the-name-double-quotes = डबल कोट में कोई नाम
a-list-in = { "[" } ] में सूची
an-object-in = { "{" } { "}" } में ऑब्जेक्ट
whole-number-without-quotes = पूरी संख्या, बिना कोट के
whole-number-from-0 = 0 से 4 अरब तक की पूरी संख्या, बिना कोट के
a-number-without-quotes = संख्या, बिना कोट के
found-not-one-choices = { $found } विकल्पों में नहीं है
first-or-second = { $first } या { $second }
likewise-count-more-places = ऐसा ही { $count } और जगह है: { $places }; …
likewise-count-more-places-in = ऐसा ही { $count } और जगह है: { $places }।
file-larger-than-limit = फ़ाइल 2 MB की सीमा से बड़ी है
make-the-level-smaller = लेवल छोटा करें
level-count-shelves-limit = लेवल में { $count } शेल्फ़ हैं, जबकि सीमा { $limit } है
level-count-items-limit = लेवल में { $count } चीज़ें हैं, जबकि सीमा { $limit } है
remove-at-least-count = कम से कम { $count } हटाएँ
start-length-characters-limit = { $start } में { $length } अक्षर हैं, जबकि सीमा { $max_text } है
shorten-it = इसे छोटा करें
not-a-level = यह लेवल नहीं है
there-are-count-thresholds =
    { $count ->
        [one] { $count } सीमा दी गई है
       *[other] { $count } सीमाएँ दी गई हैं
    }
list-moves-three-two = तीन, दो और एक सितारे की चालें लिखें, और चाहें तो उसके बाद चाल सीमा
sign-shows-item-which = तख़्ती पर बनी चीज़ ({ $item }) इस लेवल में नहीं है
the-name-item-level-or = लेवल की किसी चीज़ का नाम लिखें, वरना इस शेल्फ़ पर कुछ नहीं रखा जा सकेगा
two-different-items-tied = एक ही कतार में दो अलग चीज़ें बँधी हैं
tied-item-single-slot = अकेले खाने में बँधी चीज़ का मैच कभी नहीं बन सकता
sign-keeps-tied-items = तख़्ती की वजह से इस बँधी चीज़ के जोड़ीदार यहाँ नहीं आ सकते
the-item-tied-more-rows = इस चीज़ की जितनी तिकड़ियाँ हैं, यह उससे ज़्यादा कतारों में बँधी है
untie-it = इसका रिबन खोलें
the-file-is-empty-text = फ़ाइल खाली है
choose-levels-json-file = किसी लेवल की JSON फ़ाइल चुनें
close-every-bracket-quote = हर ब्रैकेट और कोट बंद करें, या पूरी फ़ाइल फिर से लाएँ
file-cut-short-the = फ़ाइल अधूरी है
use-straight-double-quotes = सीधे डबल कोट (") लगाएँ
close-quote-on-line = इस लाइन का कोट बंद करें
put-fields-name-double = फ़ील्ड का नाम डबल कोट में लिखें
add-comma-or-bracket = इससे पहले छूटा हुआ कॉमा या ब्रैकेट लगाएँ
keep-one-level-file = एक फ़ाइल में एक ही लेवल रखें, और उसके बाद कुछ न लिखें
write-text-double-quotes = टेक्स्ट डबल कोट में, संख्याएँ 1.5 की तरह, और true या false छोटे अक्षरों में लिखें
not-valid-json-reason = यह सही JSON नहीं है ({ $reason })
field-name-given-twice = फ़ील्ड { $name } दो बार है, और आखिरी वाला माना जाएगा
remove-one-of-them = इनमें से एक हटाएँ
line-line-column-column = लाइन { $line }, कॉलम { $column }

shelf-shelf = शेल्फ़ { $shelf }। { $slot }।
shelves-arrow-keys-choose = शेल्फ़। तीर बटनों से खाना चुनें, Space से उसे भरें, Shift और तीर बटनों से उसकी शेल्फ़ खिसकाएँ।
shelf-shelf-at-x = शेल्फ़ { $shelf } की जगह: { $x }, { $y }।
level-can-hold-at = एक लेवल में ज़्यादा से ज़्यादा { $max_shelves } शेल्फ़ और { $max_items } चीज़ें हो सकती हैं।
level-was-changed-another = यह लेवल दूसरे टैब में बदला गया है। “वापस लें” से आपका वाला लौट आएगा।
level-was-changed-another-this = यह लेवल दूसरे टैब में बदला गया है, इसलिए आपका वाला अब कॉपी बनाकर रखा गया है।
exported-errors-so-file =
    एक्सपोर्ट हो गया, पर { $errors ->
        [one] { $errors } गलती
       *[other] { $errors } गलतियों
    } की वजह से फ़ाइल अभी खेली नहीं जा सकती: { $cause }।
exported-but-level-no = एक्सपोर्ट हो गया, पर लेवल में अभी कोई चीज़ नहीं है।
exported-but-stars-not = एक्सपोर्ट हो गया, पर इस सजावट के लिए सितारे तय नहीं हैं। “हल करें” से वे तय हो जाएँगे।
nearer-row = आगे वाली कतार
deeper-row = पीछे वाली कतार
front-row = पहली कतार
row-row = कतार { $row }
choose-item-below-first = पहले नीचे से कोई चीज़ चुनें
ribbon-ties-item-down = रिबन: चीज़ को बाँध देता है
sign-shelf-takes-only = तख़्ती: शेल्फ़ पर सिर्फ़ वही चीज़ आएगी
palette = पैलेट
the-item-to-place = रखने की चीज़
eraser = रबर
level-settings = लेवल की सेटिंग
name = नाम
number = नंबर
world = दुनिया
moves-for-three-stars = तीन सितारों की चालें
moves-for-two-stars = दो सितारों की चालें
moves-for-one-star = एक सितारे की चालें
seconds-in-timed-play = समय सीमा, सेकंड में
items = चीज़ें
shelf = शेल्फ़
level = लेवल
problems = दिक्कतें
panel = पैनल
no-problems = कोई दिक्कत नहीं। “हल करें” से पक्का करें कि इसे जीता जा सकता है।
shelf-shelf-text = शेल्फ़ { $shelf }
problems-like-those-above =
    ऊपर जैसी { $problems ->
        [one] { $problems } दिक्कत और है
       *[other] { $problems } दिक्कतें और हैं
    }
mend-some-see-next = कुछ ठीक करें, तो अगली दिखेंगी
shelf-number = शेल्फ़ { $number }
stars-not-set-layout = इस सजावट के लिए सितारे तय नहीं हैं
three-stars-ask-moves =
    तीन सितारों के लिए { $moves ->
        [one] { $moves } चाल तय है
       *[other] { $moves } चालें तय हैं
    }, जबकि जीतने में { $least } या ज़्यादा लगती हैं
solve-sets-the-stars = “हल करें” से सितारे तय हो जाएँगे
choose-an-item-first = पहले कोई चीज़ चुनें।
empty-text = खाली
slot-slot = खाना { $slot }: { $name }
tied-down = रिबन बँधा है
takes-only-name = सिर्फ़ इसके लिए: { $name }
add-shelf-set-up = शेल्फ़ जोड़ें, फिर यहाँ उसकी सेटिंग करें।
id-in-the-file = फ़ाइल में id
remove-items =
    { $items ->
        [one] { $items } चीज़
       *[other] { $items } चीज़ें
    } हटाएँ?
smaller-shelf-no-room = छोटी शेल्फ़ में इनके लिए जगह नहीं है: { $name }।
and-others-more = और { $others } अन्य
three-slots = तीन खाने
single-slot = अकेला खाना
slots = खाने
bamboo = बाँस
steel = स्टील
timber = लकड़ी
painted = रंगीन
stone = पत्थर
style = स्टाइल
shelf-rows = कतारें
shelf-locked = लॉक है
opens-after-some-matches = कुछ मैच के बाद खुलती है
matches-to-open = खोलने के लिए मैच
items-fade-in = चीज़ें उभरें
lock-fades-out = ताला ओझल हो
opening = खुलने का ढंग
stands-still = रुकी रहे
patrol = आए-जाए
train = रेलगाड़ी
movement = हलचल
left = बाएँ
right = दाएँ
up = ऊपर
down = नीचे
direction = दिशा
speed = रफ़्तार
distance = दूरी
falls-in = ऊपर से उतरे
drops-into-place-at = शुरू में अपनी जगह पर उतरती है
falls-from-y = किस Y से उतरे
vanishes = गायब हो
with-its-last-match = आखिरी मैच पर; ऊपर वाली नीचे आएँगी
fall-speed = उतरने की रफ़्तार
add-shelf = शेल्फ़ जोड़ें
duplicate-shelf = शेल्फ़ कॉपी करें
remove-shelf = शेल्फ़ हटाएँ
shelf-number-is-chosen = शेल्फ़ { $number } चुनी गई।
shelf-shelf-removed = शेल्फ़ { $shelf } हटा दी।
shelf-shelf-removed-items =
    शेल्फ़ { $shelf } को { $items ->
        [one] { $items } चीज़
       *[other] { $items } चीज़ों
    } समेत हटा दिया। “वापस लें” से वह लौट आएगी।
stopped-stars-unchanged = रोक दिया। सितारे नहीं बदले।
stars-are-set = सितारे तय हो गए।
three-stars-stay-at =
    तीन सितारे अब भी { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } पर मिलेंगे।
optimal-moves =
    सबसे छोटा हल: { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }।
best-known =
    अब तक सबसे अच्छा: { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }।
stopped-at-moves =
    { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } पर रोक दिया।
level-cannot-won = यह लेवल जीता नहीं जा सकता।
no-win-was-found = जीत का कोई रास्ता नहीं मिला।
stopped = रोक दिया।
best-known-moves =
    अब तक सबसे अच्छा: { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }, और { $least } से कम में नहीं होगा।
free-some-slots = कुछ खाने खाली करें।
try-more-free-slots = और खाने खाली करके देखें।
stopped-before-any-win = जीत का रास्ता मिलने से पहले रोक दिया।
solving-moves-so-far =
    हल हो रहा है… अब तक { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }।
solving = हल हो रहा है…
choose-item-then-slots = कोई चीज़ चुनें, फिर वे खाने जिनमें उसे रखना है।
choose-item-then-slots-an = चीज़ चुनें, फिर खाने।
faults-see-problems = { $faults }। “दिक्कतें” देखें।
items-no-problems =
    { $items ->
        [one] { $items } चीज़
       *[other] { $items } चीज़ें
    }, कोई दिक्कत नहीं।
status-text = स्थिति: { $text }
click = क्लिक
choose-shelf-or-fill = शेल्फ़ चुनें, या खाना भरें
move-shelf-or-view = शेल्फ़ या स्क्रीन खिसकाएँ
choose-a-slot = खाना चुनें
fill-or-empty-slot = खाना भरें या खाली करें
move-the-shelf = शेल्फ़ खिसकाएँ
and = { "[" } और ]
nearer-or-deeper-row = आगे या पीछे वाली कतार
and-text = + और −
add-a-shelf = शेल्फ़ जोड़ें
duplicate-the-shelf = शेल्फ़ कॉपी करें
remove-the-shelf = शेल्फ़ हटाएँ
solve = हल करें
test = आज़माएँ
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = पीछे
kept-in-my-levels = “मेरे लेवल” में सेव है
level-editor = लेवल एडिटर
controls = कंट्रोल
undone-text = वापस लिया।
redone-text = फिर किया।
set-stars-from-shortest = सबसे छोटे हल से सितारे तय करें
place-some-items-first = पहले कुछ चीज़ें रखें
mend-the-errors-first = पहले गलतियाँ ठीक करें

action-on-level = { $action }: { $name }
resort = रिज़ॉर्ट
supermarket = सुपरमार्केट
farm = खेत
toy-shop = खिलौना घर
tower = मीनार
the-name-cannot-be-played =
    “{ $name }” को खेला नहीं जा सकता। इसमें { $errors ->
        [one] { $errors } गलती है
       *[other] { $errors } गलतियाँ हैं
    }:
open-in-editor = एडिटर में खोलें
world-levels = { $world } के लेवल
nothing-here-yet = अभी यहाँ कुछ नहीं है। आपके बनाए लेवल यहाँ रहेंगे, और रैंडम लेवल या फ़ाइलों के अधूरे खेल भी।
my-levels = मेरे लेवल
new-random-level = नया रैंडम लेवल
editor = एडिटर
build-a-new-level = नया लेवल बनाएँ
open-a-level-file = लेवल की फ़ाइल खोलें
daily-level-cleared = रोज़ का लेवल, पार किया
the-name-will-gone-good-be = लेवल “{ $name }” हमेशा के लिए मिट जाएगा।
delete-level = लेवल डिलीट करें?
level-deleted = लेवल डिलीट हो गया।
mend-its-errors-first = पहले इसकी गलतियाँ ठीक करें
edit = बदलाव करें
best-moves-with-hints = रिकॉर्ड { $moves }, हिंट से
best-moves = रिकॉर्ड { $moves }
level-number = लेवल { $number }
title-locked = { $title }, लॉक
under-way-text = जारी
clear-level-number-first = पहले लेवल { $number } पार करें
stars-best-moves =
    { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }, रिकॉर्ड { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालें
    }
with-hints = हिंट से
stars-with-hints =
    हिंट से { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
source-items-left =
    { $source } · { $items ->
        [one] { $items } चीज़
       *[other] { $items } चीज़ें
    } बाकी
title-moves-will-gone =
    खेल “{ $title }” आपकी { $moves ->
        [one] { $moves } चाल
       *[other] { $moves } चालों
    } समेत हमेशा के लिए मिट जाएगा।
discard = मिटाएँ
discard-game = खेल मिटाएँ?
game-discarded = खेल मिटा दिया।
resume-title-detail = जारी रखें: { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [one] { $moves } चाल चली
       *[other] { $moves } चालें चलीं
    }
discard-title-detail = मिटाएँ: { $title }, { $detail }
editing-name = बदलाव जारी: { $name }
shelf-sort-title =
    शेल्फ़ सजाएँ: { $title }, { $items ->
        [one] { $items } चीज़
       *[other] { $items } चीज़ें
    } बाकी
levels-levels = { $levels } लेवल
cleared-of-levels-stars =
    { $levels } में से { $cleared } · { $stars ->
        [one] { $stars } सितारा
       *[other] { $stars } सितारे
    }
warning-cause = चेतावनी: { $cause }।
warning-cause-editor-lists = चेतावनी: { $cause }। एडिटर में { $more } और देखें।
test-play = आज़माइशी खेल
made-for-you = आपके लिए बना
from-a-file = फ़ाइल से
earlier-game = पिछला खेल
gentle = हल्का
medium = मध्यम
expert = उस्ताद
difficulty = कठिनाई
no-level-could-made = कोई लेवल नहीं बन सका।
stocking-the-shelves = शेल्फ़ भरी जा रही हैं

figure-cat = बिल्ली
figure-key = चाबी
figure-sailing-boat = पाल वाली नाव
figure-star = सितारा
figure-heart = दिल
figure-fish = मछली
figure-butterfly = तितली
figure-rabbit = खरगोश
figure-duck = बत्तख
figure-elephant = हाथी
figure-fir-tree = देवदार
figure-house = घर
figure-crescent-moon = दूज का चाँद
figure-umbrella = छाता
figure-apple = सेब
figure-mushroom = मशरूम
figure-crown = ताज
figure-anchor = जहाज़ का लंगर
figure-bell = घंटी
figure-aeroplane = हवाई जहाज़
figure-car = कार
figure-rocket = रॉकेट
figure-teapot = केतली
figure-bone = हड्डी
figure-guitar = गिटार
figure-musical-note = सुर का निशान
figure-hand = हाथ
figure-turtle = कछुआ
figure-snail = घोंघा
figure-giraffe = जिराफ़
figure-whale = व्हेल
figure-dinosaur = डायनासोर
figure-hammer = हथौड़ा
figure-tulip = ट्यूलिप
figure-lightning = बिजली
figure-bat = चमगादड़

file-fault = “{ $name }”: { $fault }
quoted = “{ $name }”
unreadable-saves =
    { $count ->
        [one] { $count } सेव खराब है या किसी नए वर्ज़न का है। उसे जस का तस रखा गया है।
       *[other] { $count } सेव खराब हैं या किसी नए वर्ज़न के हैं। उन्हें जस का तस रखा गया है।
    }
file-could-not-read = फ़ाइल पढ़ी नहीं जा सकी: { $cause }।
why-nothing-was-changed = { $why } कुछ नहीं बदला गया।
file-damaged-or-too = फ़ाइल खराब है या बहुत बड़ी है। उसमें लिखा एक एंट्री का साइज़: { $largest_record }। कुछ नहीं बदला गया।
one-record = एक एंट्री
backup-file-name = Piecebox बैकअप
backup-could-not-made = बैकअप नहीं बन सका: { $cause }।
backing-up = बैकअप बन रहा है
stop = रोकें
the-backup-was-stopped = बैकअप रोक दिया गया।
look-file-name-among = अपने डाउनलोड में “{ $file_name }” देखें।
backup-lacks-count-jigsaws =
    बैकअप में आपकी { $count ->
        [one] { $count } जिगसॉ नहीं है, क्योंकि वह स्टोरेज से पूरी नहीं मिली।
       *[other] { $count } जिगसॉ नहीं हैं, क्योंकि वे स्टोरेज से पूरी नहीं मिलीं।
    }
backup-lacks-count-games =
    बैकअप में { $count ->
        [one] आपका { $count } खेल नहीं है, क्योंकि वह स्टोरेज से पूरा नहीं मिला।
       *[other] आपके { $count } खेल नहीं हैं, क्योंकि वे स्टोरेज से पूरे नहीं मिले।
    }
piecebox-stopped-while-opening = आपका पिछला खेल खोलते समय Piecebox रुक गया था। उसका सेव सुरक्षित है।
not-now = अभी नहीं
restore = रीस्टोर करें
back-up = बैकअप लें
browser-may-erase-saves = जगह कम पड़ने पर यह ब्राउज़र आपके सेव मिटा सकता है।
safari-may-erase-saves = सात दिन तक न आने पर Safari आपके सेव मिटा सकता है।
played-in-safari = Safari में खेला था? वहाँ बैकअप लें, और यहाँ रीस्टोर करें।
the-name-could-not-made = फ़ाइल “{ $name }” नहीं बन सकी: { $cause }।
another-file-was-opened = दूसरी फ़ाइल खोल ली गई
both-pictures-gallery = दोनों तस्वीरें गैलरी में हैं।
all-count-pictures-gallery = सभी { $count } तस्वीरें गैलरी में हैं।
opening-the-photo = फ़ोटो खुल रही है
opening-photos-more-go = फ़ोटो खुल रही हैं, { $more } बाकी
cancel = रद्द करें
you-stopped-it = आपने इसे रोक दिया
restoring-the-backup = बैकअप रीस्टोर हो रहा है
opening-name = खुल रही है: { $name }
the-file-is-empty = फ़ाइल खाली है। इसे फिर से डाउनलोड या कॉपी करें।
file-not-picture-nor = यह न तस्वीर है, न पहेली, लेवल या बैकअप की फ़ाइल।
a-picture = तस्वीर
a-level = लेवल
a-gift = तोहफ़े
file-too-large = फ़ाइल बहुत बड़ी है: { $limit }।
why-ask-gift-again = { $why } तोहफ़ा दोबारा मँगवाएँ।
not-saving = सेव नहीं हो रहा: { $cause }। खेलते रहें, और प्रगति बचाने के लिए एक्सपोर्ट करें।
dismiss = बंद करें
new-version-ready = नया वर्ज़न तैयार है। आपके सेव बने रहेंगे।
later = बाद में
update = अपडेट करें
and-more-more = …और { $more } अन्य।
export = एक्सपोर्ट
saved-list-settings-cannot = सेव की हुई सेटिंग पढ़ी नहीं जा सकती। { $why } उसे अलग रख दिया गया है।
percent-done = { $percent }% हो गया। यह पेज खुला रखें।
another-tab-changed-level = यह लेवल दूसरे टैब में बदला गया है। दोनों “मेरे लेवल” में रखे हैं।
another-tab-changed-game = यह खेल दूसरे टैब में बदला गया है। दोनों रख लिए गए हैं।
another-tab-changed-puzzle = यह पहेली दूसरे टैब में बदली गई है। दोनों रख ली गई हैं: आपकी वाली “{ $name }” है।
backup-could-not-saved = बैकअप यहाँ सेव नहीं हो सका: { $cause }। यह पेज बंद होने तक ही आप इससे खेल सकते हैं, इसलिए फ़ाइल सँभालकर रखें। { $faults }
backup-restored-beside-what = बैकअप रीस्टोर हो गया। जो पहले से था, वह भी मौजूद है।
not-all-backup-could = बैकअप का कुछ हिस्सा काम नहीं आ सका। { $faults }
restore-did-not-finish = रीस्टोर पूरा नहीं हुआ: { $cause }। बाकी के लिए बैकअप फिर खोलें; कुछ भी दो बार नहीं जुड़ेगा।
left-out-because-picture = तस्वीर या कोई और हिस्सा न होने से इन्हें छोड़ दिया गया: { $names }।
left-out-because-picture-the = तस्वीर या कोई और हिस्सा न होने से इन्हें छोड़ दिया गया: { $names } और { $more } अन्य।
christmas-tiles = क्रिसमस टाइलें
shelf-sort = शेल्फ़ सजाएँ
jigsaw = जिगसॉ
own-photo-or-one = आपकी फ़ोटो या हमारी तस्वीर, 10,000 टुकड़ों तक।
swap-tiles-mend-twenty = टाइलें बदलकर सर्दियों के बीस नज़ारे पूरे करें।
line-up-three-alike = एक जैसी तीन चीज़ें मिलाकर शेल्फ़ खाली करें।
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } बाइट, जबकि { $what } की सीमा { $limit } ({ $most } बाइट) है
size-limit-what-limit = { $size }, जबकि { $what } की सीमा { $limit } है
it-was-interrupted = काम बीच में रुक गया

item-aeroplane = हवाई जहाज़
item-bananayogurt = केले वाला दही
item-bat = चमगादड़
item-beachbag = बीच बैग
item-beachball_mixed = सतरंगी बीच बॉल
item-beachball_redblue = लाल-नीली बीच बॉल
item-beachball_yellowblue = पीली-नीली बीच बॉल
item-blocks = अक्षरों वाले ब्लॉक
item-bluesunglasses = नीला धूप का चश्मा
item-bluethermos = नीला थर्मस
item-broom = झाड़ू
item-camera = कैमरा
item-candle = मोमबत्ती
item-cannedcorn = डिब्बाबंद मक्का
item-cannedtomato = डिब्बाबंद टमाटर
item-car = कार
item-carrot = गाजर
item-carrotjuice = गाजर का जूस
item-cat = बिल्ली
item-cauldron = हंडा
item-chips = चिप्स
item-chocolatebar = चॉकलेट
item-cider = सेब का साइडर
item-coconut = नारियल
item-coconutyogurt = नारियल वाला दही
item-coffeebeans = कॉफ़ी के बीज
item-crayons = मोम के रंग
item-crystalball = जादुई गोला
item-dice = पासा
item-dinosaur = डायनासोर
item-doll = गुड़िया
item-drum = ढोल
item-eggs = अंडे
item-elephant = हाथी
item-energydrink = एनर्जी ड्रिंक
item-flipflops = हवाई चप्पल
item-flipflopsgreen = हरी हवाई चप्पल
item-football = फ़ुटबॉल
item-frog = मेंढक
item-gamepad = गेम कंट्रोलर
item-garlicsauce = लहसुन की सॉस
item-giraffe = जिराफ़
item-globe = ग्लोब
item-goblet = प्याला
item-grapesoda = अंगूर का सोडा
item-greenapplejuice = हरे सेब का जूस
item-greencoconut = हरा नारियल
item-greenthermosstraw = स्ट्रॉ वाला हरा थर्मस
item-greentomato = हरा टमाटर
item-greenwaterbottle = पानी की हरी बोतल
item-guitar = गिटार
item-harp = हार्प
item-helicopter = हेलीकॉप्टर
item-hibiscusflower = गुड़हल का फूल
item-honey = शहद
item-hotsauce = तीखी सॉस
item-hourglass = रेत घड़ी
item-icecreamcone = आइसक्रीम कोन
item-icecreamconechocolate = चॉकलेट आइसक्रीम कोन
item-icecreamparfait = आइसक्रीम का गिलास
item-jackinthebox = डिब्बे वाला जोकर
item-jigsawpiece = जिगसॉ का टुकड़ा
item-ketchup = केचप
item-key = चाबी
item-kite = पतंग
item-lantern = लालटेन
item-lemonade = शिकंजी
item-lemonadepitcher = शिकंजी का जग
item-lemonjuice = नींबू का रस
item-lifepreserver = बचाव ट्यूब
item-magnifier = आतिशी शीशा
item-maitai = माई ताई
item-margarita = मार्गरीटा
item-mayo = मेयोनीज़
item-messageinabottle = बोतल में चिट्ठी
item-milk = दूध
item-milkbottle = दूध की बोतल
item-moon = दूज का चाँद
item-mustard = सरसों की सॉस
item-nutbar = मेवे की चिक्की
item-olivejar = जैतून का जार
item-orangedrink = संतरे का शरबत
item-orangejuice = संतरे का जूस
item-orangewaterbottle = पानी की नारंगी बोतल
item-owl = उल्लू
item-oysterblue = नीली सीप
item-peachjuice = आड़ू का जूस
item-peanutbutter = पीनट बटर
item-peas = मटर
item-penguin = पेंगुइन
item-pickles = अचार
item-pineapple = अनानास
item-pinkflower = गुलाबी फूल
item-pinkpolkadotbikini = बिंदियों वाली गुलाबी बिकिनी
item-pinkthermos = गुलाबी थर्मस
item-pinkthermosstraw = स्ट्रॉ वाला गुलाबी थर्मस
item-pinwheel = फिरकी
item-piratepopsicle = समुद्री डाकू वाली चुस्की
item-popcornbucket = पॉपकॉर्न का डिब्बा
item-popsiclemintchocolate = मिंट चॉकलेट चुस्की
item-potato = आलू
item-pumpkin = कद्दू
item-puzzlecube = पहेली क्यूब
item-quill = कलम-दवात
item-rabbit = खरगोश
item-raspberryjam = रास्पबेरी जैम
item-redapplejuice = लाल सेब का जूस
item-redtomato = लाल टमाटर
item-ring = हीरे की अँगूठी
item-rockinghorse = काठ का घोड़ा
item-rollerskate = रोलर स्केट
item-romaine = सलाद पत्ता
item-sailboat = पाल वाली नाव
item-sandals = सैंडल
item-sandpale_blue = रेत की नीली बाल्टी
item-sandpale_green = रेत की हरी बाल्टी
item-sandpale_red = रेत की लाल बाल्टी
item-scales = तराज़ू
item-scooter = स्कूटर
item-scroll = लिपटा हुआ खत
item-scubatanks = गोताखोरी के सिलेंडर
item-shield = ढाल
item-skull = खोपड़ी
item-snail = घोंघा
item-snake = साँप
item-soda = सोडा
item-sparkleicecreamcone = चमकीला आइसक्रीम कोन
item-spellbook = जादू की किताब
item-spider = मकड़ी
item-spinningtop = लट्टू
item-stackingrings = छल्लों की मीनार
item-strawberrydaiquiri = स्ट्रॉबेरी डैकिरी
item-strawberryjam = स्ट्रॉबेरी जैम
item-strawberryjuice = स्ट्रॉबेरी जूस
item-suitcaseyellow = पीला सूटकेस
item-sunglassesorange = नारंगी धूप का चश्मा
item-sunglassespurple = बैंगनी धूप का चश्मा
item-sunhat = धूप की टोपी
item-sunscreen = सनस्क्रीन
item-sunscreenspf50 = SPF 50 सनस्क्रीन
item-surfboardbluepink = नीला-गुलाबी सर्फ़बोर्ड
item-surfboardbluewhitepeace = शांति के निशान वाला सर्फ़बोर्ड
item-surfboardbluewhitestripes = धारीदार सर्फ़बोर्ड
item-surfboardblueyellow = नीला-पीला सर्फ़बोर्ड
item-surfboardpalmtrees = ताड़ के पेड़ वाला सर्फ़बोर्ड
item-surfboardredorange = लाल-नारंगी सर्फ़बोर्ड
item-swimmask = तैराकी का मास्क
item-sword = तलवार
item-telescope = दूरबीन
item-toysoldier = खिलौना सिपाही
item-train = भाप वाली रेलगाड़ी
item-treasurechest = खज़ाने का संदूक
item-trumpet = तुरही
item-turnip = शलजम
item-vanilladrink = वनीला ड्रिंक
item-vanillaicecreamcone = वनीला आइसक्रीम कोन
item-wand = जादू की छड़ी
item-watermelondrink = तरबूज़ का शरबत
item-watermelonslice = तरबूज़ की फाँक
item-whale = व्हेल
item-whiteflower = सफ़ेद फूल
item-whiteonion = सफ़ेद प्याज़
item-wizardhat = जादूगर की टोपी
item-xylophone = ज़ाइलोफ़ोन
item-stand-in-01 = रत्न
item-stand-in-02 = जादुई काढ़ा
item-stand-in-03 = तोहफ़ा
item-stand-in-04 = सितारे वाली ट्रॉफ़ी
item-stand-in-05 = मशरूम
item-stand-in-06 = रॉकेट
item-stand-in-07 = टेडी बियर
item-stand-in-08 = रोबोट
item-stand-in-09 = ताज
item-stand-in-10 = गर्म हवा का गुब्बारा
item-stand-in-11 = बत्तख
item-stand-in-12 = घंटी
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = आप कहाँ थे, इसका नोट
saved-picture-for-a-new-puzzle = नई पहेली की तस्वीर
saved-list-of-your-daily-puzzles = आपकी रोज़ की पहेलियों की सूची
saved-time = समय
saved-record-of-shelf-sort-wins = “शेल्फ़ सजाएँ” में जीत का रिकॉर्ड
saved-photo = फ़ोटो
saved-thumbnail = थंबनेल
saved-list-of-christmas-tiles-stars = “क्रिसमस टाइलें” के सितारों की सूची
saved-christmas-tiles-board = “क्रिसमस टाइलें” का बोर्ड
saved-christmas-tiles-picture = “क्रिसमस टाइलें” की तस्वीर
saved-list-of-the-boards-you-have-won = आपके जीते बोर्डों की सूची
saved-level-of-your-own = आपका बनाया लेवल
saved-list-of-your-records = आपके रिकॉर्ड की सूची
saved-jigsaw-picture = जिगसॉ की तस्वीर
saved-jigsaw-cut = जिगसॉ की कटाई
saved-jigsaw = जिगसॉ
saved-jigsaw-table = जिगसॉ की मेज़
saved-jigsaw-latest-moves = जिगसॉ की ताज़ा चालें
saved-jigsaw-history = जिगसॉ की पिछली चालें
saved-level-of-a-shelf-sort-game = “शेल्फ़ सजाएँ” के खेल का लेवल
saved-game-of-shelf-sort = “शेल्फ़ सजाएँ” का खेल

name-daily = रोज़ की पहेली, { $date }
name-copy = { $name } (कॉपी)
name-restored = { $name } (बैकअप से)
name-a-jigsaw-for-you = आपके लिए एक पहेली
name-loose-pieces = खुले टुकड़े
name-tray = ट्रे { $number }
name-edge-pieces = किनारे के टुकड़े
name-inner-pieces = अंदर के टुकड़े
name-figures = आकृतियाँ
name-no-knobs = बिना उभार
name-knobs = { $knobs } उभार
name-like-this = इस जैसे: { $colour }
name-dark = गहरा
name-light = हल्का
name-grey = सलेटी
name-brown = भूरा
name-orange = नारंगी
name-yellow = पीला
name-green = हरा
name-blue = नीला
name-purple = बैंगनी
name-red = लाल
name-treasure-map = खज़ाने का नक्शा
name-city-lights = जगमगाता शहर
name-balloons-at-sunrise = भोर में गुब्बारे
name-base-on-a-far-world = दूर ग्रह पर ठिकाना
name-gondolas-in-venice = वेनिस की नावें
name-the-waterhole = जंगल का तालाब
name-the-fruit-stall = फलों की दुकान
name-rainforest = वर्षावन
name-the-fire-engine = दमकल
name-coral-reef = मूँगे की चट्टानें
name-the-cake-shop = केक की दुकान
name-autumn-garden = पतझड़ का बगीचा
name-peacock-in-spring = बसंत में मोर
name-owls-in-autumn = पतझड़ में उल्लू
name-the-glasshouse = पौधों का काँचघर
name-on-the-farm = खेत पर
name-the-planets = ग्रह
name-dinosaur-valley = डायनासोर की घाटी
name-harbour-town = बंदरगाह वाला कस्बा
name-the-reading-room = पढ़ने का कमरा
name-toy-theatre = खिलौनों का रंगमंच
name-reindeer-stable = रेनडियर का अस्तबल
name-toy-workshop = खिलौनों का कारखाना
name-skating-pond = जमे तालाब पर स्केटिंग
name-canal-at-twilight = शाम की नहर
name-the-toy-shop = खिलौनों की दुकान
name-christmas-market = क्रिसमस बाज़ार
name-robins-in-the-holly = हॉली की डाल पर रॉबिन
name-northern-lights = उत्तरी ध्रुव की रोशनी
name-gingerbread-house = बिस्कुट का घर
name-the-blue-front-door = नीला दरवाज़ा
name-the-snow-globe = स्नो ग्लोब
name-woodland-gathering = जंगल की महफ़िल
name-north-pole-post-office = उत्तरी ध्रुव का डाकघर
name-night-train = रात की रेलगाड़ी
name-lighthouse-cove = लाइटहाउस वाली खाड़ी
name-window-seat = खिड़की के पास
name-fireside = अँगीठी के पास
name-village-at-dusk = गाँव की साँझ
name-over-the-rooftops = छतों के ऊपर
name-hillside-town = पहाड़ी कस्बा
name-flower-bed = फूलों की क्यारी
name-stained-glass = रंगीन काँच
name-patchwork-quilt = रंग-बिरंगी रज़ाई
name-tiled-courtyard = टाइलों वाला आँगन
name-my-level = मेरा लेवल { $number }
name-gentle-mix = हल्का मिक्स
name-easy-mix = आसान मिक्स
name-medium-mix = मध्यम मिक्स
name-hard-mix = कठिन मिक्स
name-expert-mix = उस्ताद मिक्स

detail-picture-cannot-read = इसकी तस्वीर की बारीकियाँ पढ़ी नहीं जा सकतीं
a-windows-icon = Windows आइकन
a-jpeg-xl-picture = JPEG XL तस्वीर
file-cannot-opened = फ़ाइल नहीं खुल रही: { $cause }।
file-heic-picture-cannot = यह HEIC तस्वीर पढ़ी नहीं जा सकती। दूसरी कॉपी आज़माएँ, या इसे JPEG में एक्सपोर्ट करें।
file-tiff-or-camera = यह TIFF या कैमरे की RAW तस्वीर पढ़ी नहीं जा सकती। दूसरी कॉपी आज़माएँ, या इसे JPEG में एक्सपोर्ट करें।
file-name-which-browser = यह फ़ाइल { $name } है, जिसे यह ब्राउज़र नहीं खोल सकता। इसे JPEG या PNG में सेव करें।
file-damaged-or-too-the = फ़ाइल खराब है, या इतनी बड़ी है कि यह ब्राउज़र इसे पढ़ नहीं सकता। इसकी दूसरी कॉपी आज़माएँ।
picture-cannot-read = इसकी तस्वीर पढ़ी नहीं जा सकती
my-picture = मेरी तस्वीर
a-photoshop-picture = Photoshop की तस्वीर
a-gimp-picture = GIMP की तस्वीर
a-paint-net-picture = Paint.NET की तस्वीर
an-affinity-document = Affinity का दस्तावेज़
a-clip-studio-picture = Clip Studio की तस्वीर
a-krita-picture = Krita की तस्वीर
an-openraster-picture = OpenRaster तस्वीर
a-jpeg-2000-picture = JPEG 2000 तस्वीर
a-jpeg-xr-picture = JPEG XR तस्वीर
a-macos-icon = macOS आइकन
an-eps-drawing = EPS ड्रॉइंग
a-windows-metafile-drawing = Windows मेटाफ़ाइल ड्रॉइंग
an-openexr-picture = OpenEXR तस्वीर
a-radiance-hdr-picture = Radiance HDR तस्वीर
a-qoi-picture = QOI तस्वीर
a-farbfeld-picture = farbfeld तस्वीर
a-dds-texture = DDS टेक्सचर
a-netpbm-picture = Netpbm तस्वीर
file-too-large-the = फ़ाइल बहुत बड़ी है: { $width } × { $height } पिक्सेल, जबकि सीमा 250 मेगापिक्सेल है।

cause-browser-protection-against-fingerprinting = इस ब्राउज़र की फ़िंगरप्रिंटिंग से सुरक्षा पेज की बनाई तस्वीरें बिगाड़ देती है। इस पेज को कैनवस डेटा इस्तेमाल करने की अनुमति दें और फिर कोशिश करें
cause-gave-no-canvas-draw = ब्राउज़र ने चित्र बनाने के लिए कैनवस नहीं दिया
cause-drawing-cannot-read = ड्रॉइंग पढ़ी नहीं जा सकती
cause-the-decoder-is-stuck = डिकोडर अटक गया है
cause-another-file-took-place = इसकी जगह दूसरी फ़ाइल आ गई
cause-no-room-so-large = ब्राउज़र में इतनी बड़ी फ़ाइल के लिए जगह नहीं है
cause-no-room-so-large-2 = ब्राउज़र में इतनी बड़ी तस्वीर के लिए जगह नहीं है
cause-browser-scrambles-pictures-page = यह ब्राउज़र पेज की बनाई तस्वीरें बिगाड़ देता है
cause-storage-does-not-answer = ब्राउज़र का स्टोरेज जवाब नहीं दे रहा
cause-storage-is-full = ब्राउज़र का स्टोरेज भर गया है
cause-does-not-allow-storage = ब्राउज़र स्टोरेज की अनुमति नहीं देता
cause-browser-offers-no-storage = इस ब्राउज़र में स्टोरेज नहीं है
cause-gave-up-the-write = ब्राउज़र ने सेव करना बीच में छोड़ दिया
cause-the-graphics-are-restarting = ग्राफ़िक्स फिर से शुरू हो रहे हैं
cause-there-not-enough-memory = मेमोरी कम पड़ रही है
cause-file-needs-worker-decode = इस फ़ाइल को पढ़ने के लिए वेब वर्कर चाहिए, जिसे चलाने की अनुमति इस पेज को नहीं है।
cause-cut-short = फ़ाइल अधूरी है: इसका आखिरी हिस्सा गायब है। इसे फिर से डाउनलोड या कॉपी करें।
cause-format-picture-cannot-read = यह { $format } तस्वीर पढ़ी नहीं जा सकती। दूसरी कॉपी आज़माएँ, या इसे JPEG में एक्सपोर्ट करें।
cause-too-large = फ़ाइल बहुत बड़ी है: { $megapixels } मेगापिक्सेल, जबकि इस फ़ॉर्मैट की सीमा 64 है। इसे JPEG में एक्सपोर्ट करें।
cause-what-which-piecebox-cannot = यह फ़ाइल { $what } है, जिसे Piecebox नहीं खोल सकता। इसे JPEG में एक्सपोर्ट करें।
cause-camera-raw-picture-no = यह कैमरे की RAW तस्वीर है, जिसमें पूरे साइज़ की झलक नहीं है। इसे JPEG में एक्सपोर्ट करें।
cause-rare-kind-heic-picture = कम चलन वाली HEIC तस्वीर
cause-rare-kind-tiff-picture-2 = कम चलन वाली TIFF तस्वीर
cause-a-heic-picture = HEIC तस्वीर
cause-bits-bit-4-2 = { $bits }-बिट 4:2:2 HEIF तस्वीर

edges-curve-malformed = एक किनारे का घुमाव बिगड़ा हुआ है
edge-too-long = एक किनारा बहुत लंबा है
pictures-size-wrong = तस्वीर का साइज़ गलत है
number-pieces-wrong = टुकड़ों की संख्या गलत है
there-too-many-corners = कोने बहुत ज़्यादा हैं
corner-lies-outside-picture = एक कोना तस्वीर से बाहर है
piece-too-few-or = एक टुकड़े के किनारे बहुत कम या बहुत ज़्यादा हैं
piece-names-missing-corner = एक टुकड़े का बताया कोना मौजूद नहीं है
piece-too-large = एक टुकड़ा बहुत बड़ा है
border-not-whole = बाहरी किनारा पूरा नहीं है
there-gap-between-pieces = टुकड़ों के बीच खाली जगह है
number-edges-wrong = किनारों की संख्या गलत है
edge-too-short = एक किनारा बहुत छोटा है
two-edges-are-alike = दो किनारे एक जैसे हैं
two-pieces-overlap = दो टुकड़े एक-दूसरे पर चढ़े हैं
too-many-pieces-meet = एक कोने पर बहुत ज़्यादा टुकड़े मिलते हैं
piece-cut-off = एक टुकड़ा बाकी से कटा हुआ है
piece-does-not-hold = एक टुकड़े का केंद्र उसके बाहर है
piece-too-small = एक टुकड़ा बहुत छोटा है
piece-leaves-picture = एक टुकड़ा तस्वीर से बाहर निकलता है
table-belongs-another-puzzle = मेज़ किसी दूसरी पहेली की है
trays-name-or-number = एक ट्रे का नाम या नंबर ठीक नहीं है
piece-missing-group = एक टुकड़ा ऐसे समूह में है जो मौजूद नहीं
a-group-is-empty = एक समूह खाली है
piece-lies-impossible-way = एक टुकड़ा नामुमकिन ढंग से रखा है
piece-missing-tray = एक टुकड़ा ऐसी ट्रे में है जो मौजूद नहीं
groups-pieces-do-not = एक समूह के टुकड़े आपस में नहीं छूते
tray-holds-missing-group = एक ट्रे में ऐसा समूह है जो मौजूद नहीं
group-tray-twice = एक समूह ट्रे में दो बार है
move-number-saved-game = सेव किए खेल की चाल { $number } नियम तोड़ती है
saved-games-level-faulty = सेव किए खेल के लेवल में गड़बड़ है: { $error }
saved-games-times-out = सेव किए खेल के समय सही क्रम में नहीं हैं
it-is-already-solved = यह पहले ही हल हो चुका है
moves-or-time-impossible = इसकी चालें या समय नामुमकिन हैं
tiles-do-not-fill = इसकी टाइलों से ग्रिड नहीं भरता
there-no-level-level = लेवल { $level } मौजूद नहीं है
it-is-cut-short = डेटा अधूरा है
records-name-cannot-read = एक एंट्री का नाम पढ़ा नहीं जा सकता
wrong-checksum = चेकसम गलत है
no-header = हेडर नहीं है
neither-puzzle-nor-backup = न पहेली है, न बैकअप
contents-make-no-sense = इसका डेटा समझ नहीं आता
its-figures-are-impossible = इसके आँकड़े नामुमकिन हैं
move-does-not-fit = एक चाल अपनी मेज़ से मेल नहीं खाती
part-missing = इसका एक हिस्सा गायब है
shelf-number-impossible-shape = शेल्फ़ { $number } का आकार नामुमकिन है
the-name-too-long = इसका नाम बहुत लंबा है
there-no-version-version = वर्ज़न { $version } मौजूद नहीं है
it-is-damaged-cause = इसमें खराबी है ({ $cause })।
comes-from-newer-version = इसे Piecebox के किसी नए वर्ज़न में बनाया गया है।
it-is-damaged-cause-text = इसमें खराबी है ({ $cause })
comes-from-newer-version-it = इसे Piecebox के किसी नए वर्ज़न में बनाया गया है
crop-not-inside = क्रॉप का हिस्सा तस्वीर से बाहर है
more-than-three-stars = तीन से ज़्यादा सितारे हैं
saved-games-level-missing = सेव किए खेल का लेवल नहीं मिला
save-cannot-read = एक सेव पढ़ा नहीं जा सकता: { $what }। { $why } उसे अलग रख दिया गया है।
grid-not-difficulty = इसका ग्रिड इसकी कठिनाई से मेल नहीं खाता
