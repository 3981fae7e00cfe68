# Brazilian Portuguese (você), model-translated from en.ftl. No native speaker has checked it.
#
# Glossary
#   jigsaw, puzzle: quebra-cabeça ("jogo" where space is short: Meus jogos, Jogo do dia)
#   piece, edge piece: peça, peça de borda
#   knob: pino
#   tray: bandeja
#   table, board: mesa, tabuleiro
#   cut: corte
#   join, detach: encaixar, separar
#   lock: travar (on a shelf: cadeado)
#   mate: vizinha
#   shelf, slot, row: prateleira, espaço, fila (of tiles: linha)
#   item: item
#   ribbon, sign: laço, placa
#   move: jogada
#   match: trio
#   tile: bloco
#   hint: dica
#   level, challenge: nível, desafio
#   backup: backup
#   Christmas tiles, Shelf sort: Blocos de Natal, Arrume a estante

language-name = Português
language-direction = ltr
number-group = { "." }
number-decimal = ,
number-least-grouped = 4
list = { $first }, { $second }

labelled = { $label }: { $value }
sentence = { $words }.
day-count =
    { $count ->
        [0] { $count } dias
        [one] { $count } dia
       *[other] { $count } dias
    }
warning-count =
    { $count ->
        [one] { $count } aviso
       *[other] { $count } avisos
    }
error-count =
    { $count ->
        [one] { $count } erro
       *[other] { $count } erros
    }
count-of-items =
    { $count ->
        [0] { $count } itens
        [one] { $count } item
       *[other] { $count } itens
    }
level-count =
    { $count ->
        [0] { $count } níveis
        [one] { $count } nível
       *[other] { $count } níveis
    }
move-count =
    { $count ->
        [0] { $count } jogadas
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
hint-count =
    { $count ->
        [one] { $count } dica
       *[other] { $count } dicas
    }
star-count =
    { $count ->
        [0] { $count } estrelas
        [one] { $count } estrela
       *[other] { $count } estrelas
    }

date =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    } de { $year }
month-and-year =
    { $month ->
        [1] Janeiro
        [2] Fevereiro
        [3] Março
        [4] Abril
        [5] Maio
        [6] Junho
        [7] Julho
        [8] Agosto
        [9] Setembro
        [10] Outubro
        [11] Novembro
       *[12] Dezembro
    } de { $year }

page-description = Quebra-cabeças com as suas fotos, Blocos de Natal e Arrume a estante. Funciona sem internet.
page-loading = Carregando
page-open = Arquivo para abrir
page-drop = Solte uma imagem, um quebra-cabeça, um nível ou um backup
page-licences = Licenças
page-close = Fechar
page-works = O Piecebox inclui estas obras.
page-reload = Recarregar
page-gift = Este presente
page-needs-script = O Piecebox precisa de JavaScript. Ative-o e recarregue a página.
page-preview = A prévia do arquivo não o executa: no iPhone ou iPad, abra o Piecebox por um endereço da web no Safari.
page-cannot-start = Não é possível abrir o Piecebox aqui
page-needs-wasm = Ele precisa de WebAssembly, que este navegador não tem ou desativou. Basta uma versão atual do Chrome, Edge, Firefox ou Safari.
page-needs-newer = Ele precisa de um navegador mais novo. Basta uma versão atual do Chrome, Edge, Firefox ou Safari.
page-needs-webgl = Ele precisa de WebGL2, que este navegador não tem ou desativou. Ativar a aceleração gráfica nas configurações costuma resolver.
page-incomplete = A página pode estar incompleta: baixe-a ou compile-a de novo.
page-no-graphics = Aguardando os gráficos
page-graphics-taken = O navegador suspendeu os gráficos e não os retomou. Recarregue para continuar.
page-stopped = O Piecebox parou
page-crashed = Algo deu errado no jogo. O que foi salvo está seguro: recarregue para continuar.

percent = { $percent }%
key-space = Espaço
key-enter = Enter
key-escape = Esc
key-delete = Delete
key-ctrl = Ctrl
key-shift = Shift
close = Fechar
delete = Excluir
play-back = Reproduzir
save = Salvar
the-name-must-whole-number = { $name }: digite um número inteiro de { $least } a { $most }.
stars-of-3-stars = { $stars } de 3 estrelas
result = Resultado
less = Menos
lower-label = Diminuir: { $label }
raise-label = Aumentar: { $label }

mon = Seg
tue = Ter
wed = Qua
thu = Qui
fri = Sex
sat = Sáb
sun = Dom
earlier-month = Mês anterior
later-month = Próximo mês
date-finished = { $date }, concluído
games = Jogos
daily-jigsaw-date-finished = Jogo do dia, { $date }, concluído
daily-jigsaw-date = Jogo do dia, { $date }
daily-jigsaw = Jogo do dia
records = Recordes
records-earlier-daily-puzzles = Seus recordes e os jogos dos dias anteriores
my-puzzles = Meus jogos
start-a-jigsaw-first = Comece um quebra-cabeça primeiro
open-a-file = Abrir arquivo
photo-puzzle-level-or = Uma foto, um quebra-cabeça, um nível ou um backup
continue = Continuar
drop-or-paste-photo = Solte ou cole uma foto aqui e ela vira quebra-cabeça.
settings = Ajustes
join-a-puzzle = Entrar num jogo
quiet-table-always-open = Uma mesa tranquila à sua espera
language-own-name = Idioma: { $own_name }
automatic = Automático
all-but-english-were = Exceto o inglês, todos foram traduzidos por um modelo de IA e podem ter erros. O manual explica como corrigir ou adicionar um idioma.
language = Idioma
puzzles-finished = Jogos concluídos
pieces-placed = Peças colocadas
time-at-the-table = Tempo à mesa
hours-h-minutes-min = { $hours } h { $minutes } min
daily-jigsaws-finished = Jogos do dia concluídos
daily-streak = Sequência diária
daily-levels-cleared = Níveis do dia vencidos
daily-level-streak = Sequência diária
none-yet = Nada ainda
best-times = Melhores tempos
stars = Estrelas
time-with-help = { $time }, com ajuda
about-size-pieces = Cerca de { $size } peças
calendar-and-records = Calendário e recordes
daily-level = Nível do dia
calendar = Calendário
music = Música
quiet-tunes-all-three = Melodias suaves nos três jogos
sound-effects = Efeitos sonoros
clicks-joins-and-jingles = Cliques, encaixes e vinhetas
haptics = Vibração
vibration-on-devices-have = Nos aparelhos que vibram
reduce-motion = Menos animações
no-slides-sparkles-or = Sem transições, brilhos ou confete
high-contrast = Alto contraste
also-on-if-system = Ativa também se o sistema pedir
keep-the-screen-awake = Manter a tela ligada
while-game-open = Enquanto um jogo está aberto
green-glow = Brilho verde
shows-when-piece-ready = Avisa quando a peça já encaixa
near-glow = Brilho de “quase”
yellow-nudge-when-fit = Amarelo, com puxão, se quase encaixa
click-to-confirm = Clicar para confirmar
ready-pair-waits-click = O encaixe espera o seu clique
click-to-carry = Clicar para levar
one-click-lifts-next = Um clique pega, outro solta
the-time-still-counts = O tempo continua contando
ghost-picture = Imagem de guia
faint-picture-frame = Uma imagem suave na moldura
grid-lines = Linhas de grade
where-pieces-lie-frame = Onde ficam as peças na moldura
highlight-edges = Destacar bordas
marks-loose-pieces-border = Marca as peças de borda soltas
piece-outlines = Contorno das peças
bright-line-around-loose = Linha clara em volta das peças soltas
joined-outlines = Contorno dos grupos
blue-line-around-joined = Linha azul nas peças encaixadas
magnifier = Lupa
enlarges-piece-under-pointer = Amplia a peça sob o ponteiro
unlimited-hints = Dicas ilimitadas
otherwise-three-each-attempt = Senão, são três por tentativa
no-limit-on-moves = Sem limite de jogadas
timed = Com tempo
use-levels-time-limit = Usa o tempo limite do nível, se houver
general = Geral
tiles = Blocos
shelves = Estante
settings-page = Página de ajustes
general-settings = Ajustes gerais
jigsaw-settings = Ajustes do quebra-cabeça
swap-settings = Ajustes dos blocos
shelf-settings = Ajustes de prateleiras
text-and-controls = Texto e botões
music-volume = Vol. da música
effects-volume = Vol. dos efeitos
challenge-applies-from-next = O desafio vale a partir do próximo tabuleiro e nunca tira estrelas.
zooms = Zoom
scrolls = Rolagem
mouse-zooms-trackpad-pans = Mouse dá zoom, touchpad rola
on-a-trackpad-too = Também no touchpad
pinch-or-hold-ctrl = Zoom: faça pinça ou segure Ctrl
wheel = Roda
none = Nenhum
move-limit = Máx. jogadas
keys-1-4-or-10 = 1, 4 ou 10 min, pela dificuldade
time-for-this-grid = { $time } para esta grade
take-your-time = Sem pressa
fewest-swaps-plus-30 = O mínimo de trocas mais 30%
challenge = Desafio
your-puzzles-and-progress = Seus jogos e seu progresso
they-stay-browser = Eles ficam neste navegador. O backup é um só arquivo; ao ser restaurado, soma-se ao que já está aqui.
about = Sobre
show-tips-again = Rever instruções
licences = Licenças
check-my-device = Testar aparelho
device-check-help = O teste arrasta e amplia um quebra-cabeça de 1.000 peças por dez segundos e mede os quadros. Nada é enviado.
device-check-done = Se o jogo estiver lento ou travando, copie isto no seu relato.
felt = Feltro
walnut = Nogueira
cork = Cortiça
linen = Linho
slate = Ardósia
to-suit = Combinar
dark = Escura
own-colour = Outra cor
blue-grey = Cinza-azulado
wine = Vinho
navy = Marinho
sage = Sálvia
grey = Cinza
paper = Papel
table-colour = Cor da mesa
other-tables = Outras mesas
colour-code = Código da cor
colours-code-six-digits = O código de uma cor tem seis algarismos ou letras de a até f, como #6b7f99.

picture-could-not-cropped = Não foi possível recortar a imagem: { $cause }.
crop-arrow-keys-move = Recorte. As setas o movem e, com Shift, mudam o tamanho.
done = Pronto
whole = Inteira
towns-and-lands = Cidades e paisagens
animals = Animais
food-and-rooms = Comidas e ambientes
sky-space-and-maps = Céu, espaço e mapas
for-children = Para crianças
never-the-same-twice = Sempre diferentes
the-name-finished = { $name }: concluído
your-pictures = Suas imagens
winter = Inverno
gallery = Galeria
pictures = Imagens
draw-others = Desenhar outras
the-name-will-leave-gallery = “{ $name }” vai sair da galeria. Os quebra-cabeças feitos com essa imagem ficam.
remove-this-picture = Remover esta imagem?
game = Jogo
start = Começar
picture-preview = Prévia da imagem
your-photo = Sua foto
choose-your-photo = Escolha sua foto
or-drop-or-paste = Ou solte ou cole uma em qualquer lugar
crop = Recortar
picture-chose-cannot-shown = Não é possível mostrar a imagem que você escolheu. { $why } Abra-a de novo.
cropping = Recortando
opening-your-picture = Abrindo sua imagem
drag-frame-or-sides = Arraste a moldura ou os lados
drag-frame-or-sides-the = Arraste a moldura ou os lados, ou use as setas e Shift

guest-at-table = Você está de visita nesta mesa. Uma cópia fica em Meus jogos.
up-8-can-play = Até 8 pessoas podem montar juntas, de qualquer lugar.
up-8-can-play-to = Até 8 pessoas podem montar juntas, na mesma rede. Cada uma precisa de um convite.
connecting = Conectando…
send-guest-who-pastes = Envie isto para o seu convidado colar em “Entrar num jogo”.
anyone-link-can-join = Quem tiver este link pode entrar enquanto seu quebra-cabeça estiver aberto.
play-together = Jogar juntos
play-on-alone = Seguir sem o grupo
then-paste-their-reply = Depois, cole a resposta
connect = Conectar
invite = Convidar
the-table-is-full = A mesa está cheia
invite-someone-else = Convidar mais alguém
at-the-table = À mesa
remove = Remover
remove-name = Remover { $name }
the-name-at-table = { $name } está à mesa.
the-name-has-left = { $name } saiu.
looking-for-the-host = Procurando o anfitrião…
the-name-joined-a-piece = { $name } encaixou uma peça. { $score }
the-name-took-piece-first = { $name } pegou essa peça antes.
player-player = Jogador { $player }
the-name-pieces-placed =
    { $name }: { $pieces ->
        [0] { $pieces } peças colocadas
        [one] { $pieces } peça colocada
       *[other] { $pieces } peças colocadas
    }
not-invitation = Isso não é um convite. Cole todo o texto que começa com PIECEBOX.
not-reply = Isso não é uma resposta. Cole todo o texto que seu convidado mandou de volta.
reply-which-host = Isso é uma resposta, que vai para o anfitrião. Cole aqui o convite dele.
that-is-an-invitation = Isso é um convite. Envie-o ao seu convidado e cole aqui a resposta.
text-cut-short = Esse texto está incompleto. Copie tudo e cole de novo.
text-was-changed-on = Esse texto foi alterado no caminho. Peça que o enviem de novo.
from-different-version-piecebox = Isso veio de outra versão do Piecebox. Vocês precisam usar a mesma.
invitation-used = Esse convite já foi usado. Aperte Convidar para criar outro: cada um vale para uma pessoa.
reply-another-invitation-or = Essa resposta é de outro convite, ou de um antigo. Aperte Convidar e envie o novo.
link-works-only-on = Esse link só funciona na página para onde ele leva. Abra-o no navegador.
device-on-no-network = Este aparelho não está em nenhuma rede, ou o navegador proíbe conexões diretas. Conecte-se a uma rede e tente de novo.
two-devices-could-not = Os dois aparelhos não se conectaram. Coloque ambos na mesma rede, que não seja de visitantes nem VPN, e tente um novo convite.
server-links-cannot-reached = Não é possível acessar o servidor de links. Confira sua conexão e tente de novo.
server-links-cannot-reached-the = Não é possível acessar o servidor de links. Este convite só funciona na mesma rede.
nobody-answers-this-link = Ninguém responde a este link. Peça ao anfitrião para abrir o quebra-cabeça, apertar Convidar e enviar o link de novo.
the-table-is-full-8 = A mesa está cheia: só 8 podem jogar ao mesmo tempo. Tente de novo quando alguém sair.
other-device-sent-something = O outro aparelho enviou algo sem sentido, e a conexão foi encerrada. Tente um novo convite.
the-host-has-left = O anfitrião saiu. Você pode continuar jogando ou convidar os outros.
connection-host-was-lost = A conexão com o anfitrião caiu. Você pode seguir sem o grupo ou pedir um novo convite.
host-removed-from-table = O anfitrião tirou você da mesa. Você pode seguir sem o grupo.

surprise-hidden-from-player = A surpresa fica escondida de quem joga, mas não é criptografada: a imagem está no arquivo.
gift-could-not-made = Não foi possível criar o presente: { $cause }.
gift-could-not-made-the = Não foi possível criar o presente: esta página está incompleta.
the-gift-is-ready = O presente está pronto. Envie o arquivo como qualquer outro.
give-as-a-gift = Dar de presente
keep-picture-surprise = Imagem surpresa
nothing-shows-before-end = Ela só aparece no final
smaller-mb-place-full = { $smaller } MB em vez de { $full } MB, e menos nítido
smaller-fit-e-mail = Menor, para caber no e-mail
preview = Prévia
share = Enviar
save-gift = Salvar presente
title = Título
from = De
message-shown-at-finish = Mensagem, mostrada no final
message = Mensagem
message-can-have-longest = A mensagem pode ter { $longest_message } caracteres, e esta tem { $count }.
when-it-is-opened = Ao abrir
at-the-finish = No final
copy = Copiar
qr-code = QR code
copied = Copiado.
browser-would-not-hand = O navegador não permitiu. Selecione o texto e copie.
your-name = Seu nome
host-opens-jigsaw-chooses = O anfitrião abre um quebra-cabeça, escolhe Mais, depois Jogar juntos, e envia um convite para você. Cole-o aqui.
send-reply-host-keep = Envie esta resposta ao anfitrião e deixe esta página aberta. O quebra-cabeça aparece quando ele apertar Conectar.
if-host-pressed-connect = Se o anfitrião já apertou Conectar e nada acontece, coloque os dois aparelhos na mesma rede e comece de novo.
reply = Resposta
start-again = Começar de novo
invitation = Convite
join = Entrar
writing-your-reply = Escrevendo sua resposta
calling-the-host = Chamando o anfitrião
fetching-the-puzzle = Recebendo o quebra-cabeça
best-time = recorde { $time }
assisted = Com ajuda
playing-again = Jogando de novo
best-time-text = Recorde { $time }
total-pieces = { $total } peças
new-puzzle = Novo jogo
under-way = Em andamento
finished = Concluídos
puzzles = Quebra-cabeças
options = Opções
options-for-title = Opções de { $title }
no-puzzles-yet = Nenhum jogo ainda
those-start-kept-here = Os que você começar ficam aqui.
puzzle-could-not-exported = Não foi possível exportar o quebra-cabeça: { $cause }.
rename-puzzle = Renomear jogo
title-deleted = Excluído: { $title }
the-name-will-gone-good = “{ $name }” será apagado para sempre, mas continua contando nos seus recordes. Se a foto for sua, ela fica na galeria até você removê-la de lá.
delete-this-puzzle = Excluir este jogo?
keep = Manter
rename = Renomear
restart = Reiniciar
start-your-first = Comece o primeiro
finished-finished =
    { $finished ->
        [one] { $finished } concluído
       *[other] { $finished } concluídos
    }
under-way-under-way = { $under_way } em andamento
under-way-under-way-finished =
    { $under_way } em andamento · { $finished ->
        [one] { $finished } concluído
       *[other] { $finished } concluídos
    }
could-not-read-cause = A leitura falhou ({ $cause }).
saved-jigsaw-name-cannot = Não é possível abrir o quebra-cabeça salvo “{ $name }”. { $why } Ele foi mantido como está.
laying-out-the-pieces = Espalhando as peças
the-name-will-taken-apart = “{ $name }” será desmontado. As bandejas, o histórico de jogadas e o tempo até agora serão perdidos. O melhor tempo fica.
restart-this-puzzle = Reiniciar este jogo?
classic = Clássico
square = Quadrado
hexagon = Hexágono
wild = Maluco
cairo = Cairo
grown = Orgânico
cut = Corte
photo-could-not-prepared = Não foi possível preparar a foto: { $cause }.
count-pieces = { $count } peças
columns-across-rows-down = { $columns } na largura, { $rows } na altura
preparing-the-photo = Preparando a foto
relaxed = Tranquilo
exact = Exato
rectangle = Retângulo
circle = Círculo
for-a-child = Para crianças
few-large-pieces-on = Poucas peças grandes, no tabuleiro
how-many = Quantas
pieces = Peças
each-piece-keeps-about =
    Cada peça terá cerca de { $piece_pixels ->
        [one] { $piece_pixels } pixel
       *[other] { $piece_pixels } pixels
    } de largura.
rotate-pieces = Girar peças
off-locks-every-piece = Senão, nenhuma vem girada
on-board-pieces-lock = No tabuleiro, as peças travam no lugar
table = Mesa
free-table = Mesa livre
board = Tabuleiro
figure-pieces = Peças com figuras
cat-key-sailing-boat = Um gato, uma chave, um veleiro…
outline = Formato
knobs = Pinos
knobs-mixed = Mistos
knobs-round = Redondos
knobs-broad = Largos
knobs-pointed = Pontudos
knobs-leaning = Tortos
tile-swap = Troca de blocos
how-near-piece-must = Quão perto a peça chega para encaixar
reach = Alcance
about-how-many-from = Quantas, mais ou menos: de 4 a 10.000
usual-counts = Quantidades comuns
pieces-would-only-about =
    As peças teriam só cerca de { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de largura. Tente menos peças ou uma imagem maior.
about-percent-these-pieces = Cerca de { $percent }% das peças ficariam parecidas. O corte Clássico é melhor para áreas lisas.
export-with-progress = Exportar com o progresso
export-as-fresh-puzzle = Exportar como jogo novo
download-picture = Baixar imagem
putting-the-picture-together = Montando a imagem.
from-name = De { $name }
card = Cartão

score = { $points } / { $total } ({ $whole },{ $tenths }%)
piece-not-puzzle = Essa peça não é deste quebra-cabeça.
that-tray-is-gone = Essa bandeja não existe mais.
piece-cannot-lie-like = Uma peça não pode ficar assim.
pieces-do-not-turn = Neste quebra-cabeça as peças não giram.
that-piece-is-locked = Essa peça está travada. Destrave-a primeiro.
puzzle-can-have-at = Um quebra-cabeça pode ter no máximo { $max_trays } bandejas.
trays-name-needs-1 = O nome da bandeja precisa ter de 1 a { $max_tray_name } caracteres em uma linha.
sorting-needs-one-key = Para organizar, é preciso uma chave por peça.
puzzle-already-finished = O quebra-cabeça já está concluído.
puzzle-not-finished-yet = O quebra-cabeça ainda não está concluído.
step-no-longer-fits = Esse passo não é mais possível nesta mesa.
another-player-built-on = Alguém continuou a partir dessa jogada, por isso ela fica.
another-player-holding-piece = Outra pessoa está segurando essa peça.
only-host-can-do = Só o anfitrião pode fazer isso.
table-waits-until-host = A mesa espera o anfitrião voltar.
was-too-many-moves = Foram jogadas demais de uma vez. Tente de novo.
another-tab-changed-puzzle-has = Outra aba alterou este quebra-cabeça. Os dois foram mantidos: agora você joga em uma cópia.
close-the-message = Fechar a mensagem
arrows = Setas
select-next-piece-way = Selecionar a peça desse lado
n-shift-n = N, Shift+N
next-or-previous-loose = Peça solta seguinte ou anterior
keep-piece-selection = Manter a peça na seleção
pick-up-put-down = Pegar, soltar, encaixar
move-the-held-piece = Mover a peça na mão
shift-arrows = Shift+setas
move-strides-or-pan = Movê-la aos saltos, ou mover a vista
esc = Esc
put-back-or-select = Devolvê-la ou limpar a seleção
r-shift-r = R, Shift+R
turn-on-or-back = Girá-la para um lado ou outro
detach-it = Separá-la
lock-or-unlock-it = Travá-la ou destravá-la
fetch-more-colour = Buscar mais da mesma cor
its-menu = Menu da peça
keys-1-to-9 = 1 a 9
put-selection-tray = Pôr a seleção nessa bandeja
ctrl-a = Ctrl+A
select-all-loose-pieces = Selecionar todas as soltas
ctrl-z-ctrl-shift = Ctrl+Z, Ctrl+Shift+Z
undo-redo = Desfazer, refazer
zoom-out-or-fit = Ampliar, reduzir ou ver tudo
zoom-to-the-selection = Ampliar a seleção
hold-w = Segurar W
see-the-whole-table = Ver a mesa toda
show-the-overview-map = Mostrar o minimapa
take-a-break = Fazer uma pausa
show-the-picture = Mostrar a imagem
shift-p = Shift+P
move-or-resize-picture = Mover ou redimensionar a imagem
show-edge-pieces-only = Mostrar só as peças de borda
show-the-trays = Mostrar as bandejas
show-mate-piece = Mostrar uma vizinha da peça
double-click = Clique duplo
turn-a-piece = Girar uma peça
right-click-shift-wheel = Clique direito, Shift+roda
turn-the-carried-piece = Girar a peça na mão
shift-drag = Shift+arrastar
detach-a-piece = Separar uma peça
ctrl-click = Ctrl+clique
add-to-the-selection = Adicionar à seleção
drag-the-table = Arrastar a mesa
select-with-a-band = Selecionar uma área
wheel-pinch = Roda, pinça
zoom = Zoom
two-finger-swipe = Deslizar dois dedos
pan-on-a-trackpad = Mover a vista, no touchpad
space-drag = Espaço+arrastar
pan-as-middle-button = Mover a vista, como o botão do meio
drag = Arrastar
move-piece-join = Mover uma peça e encaixá-la
tap = Tocar
select-a-piece = Selecionar uma peça
double-tap = Toque duplo
turn-it = Girá-la
second-finger = Segundo dedo
tap-turn-carried-piece = Um toque gira a peça na mão
long-press = Toque longo
open-its-menu = Menu: separar, travar, bandejas
look-around = Percorrer a mesa
pinch = Pinça
zoom-table-or-picture = Zoom na mesa ou na imagem
swipe = Deslizar
scroll-the-tray = Rolar a bandeja
jigsaw-table = Mesa do quebra-cabeça. As setas escolhem uma peça, Enter a pega e ? mostra as teclas.
drag-pieces-out-tray = Arraste as peças para fora da bandeja. As que combinam se encaixam ao soltar.
drag-piece-beside-one = Arraste uma peça até outra em que ela encaixe e solte.
double-tap-piece-turn = Toque duas vezes na peça para girá-la.
double-click-piece-or = Para girar uma peça, clique duas vezes ou aperte R.
pinch-to-zoom = Faça pinça para dar zoom.
scroll-or-pinch-zoom = Role ou faça pinça para dar zoom; ? mostra as teclas.
new-tray = Nova bandeja
rename-tray = Renomear bandeja
others-will-each-keep = Cada um fica com uma cópia do quebra-cabeça, mas não poderá mais jogar com você.
leave-the-table = Sair da mesa?
stay = Ficar
leave = Sair
keys = Teclas
gestures = Gestos
paused = Em pausa
resume = Retomar
put-in-tray = Pôr em { $tray }
unlock = Destravar
the-whole-picture = A imagem inteira
shrink-the-picture = Reduzir a imagem
enlarge-the-picture = Ampliar a imagem
close-the-picture = Fechar a imagem
picture = Imagem
play-again = Jogar de novo
replay = Replay
without-help = Sem ajuda
a-new-best-time = Novo recorde
best-with-help = Recorde, com ajuda
best-time-text-again = Melhor tempo
stop-solving = Parar de montar
drag-pieces-here-set = Arraste peças para guardá-las aqui.
only-edge-pieces-show = Só aparecem peças de borda, e aqui não há nenhuma.
open-name = Abrir { $name }
empty = Sem nada
count-inside =
    { $count ->
        [one] { $count } peça
       *[other] { $count } peças
    }
count-shown-hidden-hidden =
    { $count } à vista, { $hidden ->
        [one] { $hidden } oculta
       *[other] { $hidden } ocultas
    }
choose-a-tray = Escolher bandeja
put-down = Peça largada
picked-up = Peça na mão. As setas movem, R gira e Enter solta.
select-a-piece-first = Selecione uma peça primeiro.
added-to-the-selection = Adicionada à seleção: { $count } ao todo.
taken-out-selection = Tirada da seleção: { $count } ao todo.
inner-piece = Peça do meio
edge-piece = Peça de borda
corner-piece = Peça de canto
kind-locked = { $kind }, travada
kind-loose = { $kind }, solta
kind-in-a-tray = { $kind }, em uma bandeja
kind-group-size = { $kind }, em um grupo de { $size }
count-selected =
    { $count ->
        [0] { $count } selecionadas
        [one] { $count } selecionada
       *[other] { $count } selecionadas
    }
overview-map = Minimapa
total-pieces-time-help = { $total } peças em { $time }, com ajuda
total-pieces-in-time = { $total } peças em { $time }
puzzle-was-finished-before = Este quebra-cabeça foi concluído quando as jogadas ainda não eram salvas.
save-video = Salvar vídeo
pause = Pausar
play = Jogar
position = Posição
replay-arrow-keys-go = Replay. As setas avançam e voltam.
the-video-was-stopped = O vídeo foi interrompido. Fique no replay até ele acabar.
nothing-to-undo = Nada para desfazer
picture-surprise = A imagem é surpresa
only-host-can-do-the = Só o anfitrião pode fazer isso
nothing-to-redo = Nada para refazer
pieces-do-not-turn-in = Neste quebra-cabeça as peças não giram
the-puzzle-is-finished = O quebra-cabeça está concluído
select-a-piece-first-text = Selecione uma peça primeiro
unlock-it-first = Destrave-a primeiro
put-on-table-first = Ponha-a na mesa primeiro
these-pieces-all-have = Todas estas peças têm o mesmo formato
piece-loose-already = Essa peça já está solta
fits-here = É aqui. Enter encaixa a peça.
in-its-place = No lugar
detached-score = Separada. { $score }
ready-to-join = Prontas para encaixar. Clique em uma das peças ou aperte Enter.
undo = Desfazer
redo = Refazer
turn = Girar
turn-the-other-way = Girar ao contrário
detach = Separar
lock = Travar
full-screen = Tela cheia
hide-the-timer = Ocultar o relógio
view = Exibir
this-spot = Este ponto
into-trays-by-colour = Em bandejas por cor
into-trays-by-edge = Em bandejas por borda
into-trays-by-shape = Em bandejas por formato
more-like-this = Outras parecidas
open-wide = Expandir
zoom-in = Ampliar
zoom-out = Reduzir
fit-all = Ver tudo
move-picture-by-keys = Mover imagem com teclas
edge-pieces-only = Só peças de borda
trays = Bandejas
piece = Peça
sort = Arrumar
help = Ajuda
more = Mais
tray-options = Opções da bandeja
arrange-in-a-grid = Arrumar em grade
arrange-by-colour = Arrumar por cor
arrange-by-shape = Arrumar por formato
scatter-again = Espalhar de novo
clear-the-assembly-area = Liberar área de montagem
find-stray-pieces = Achar peças perdidas
show-a-mate = Mostrar uma vizinha
place-one-piece = Colocar uma peça
solve-the-border = Montar a borda
solve-it-all = Montar tudo
put-all-loose-pieces = Guardar todas as soltas
empty-onto-the-table = Esvaziar na mesa
remove-tray = Remover bandeja
put-on-the-table = Pôr na mesa
share-the-finish = Enviar o resultado
in = Ampliar
out = Reduzir
fit = Tudo
edges = Bordas
mate-marked-ring = Uma peça vizinha está marcada com um círculo.
placed = Colocada
arrows-move-picture-shift = As setas movem a imagem, Shift+setas mudam o tamanho, + e − dão zoom. Enter encerra.
all-pieces-show = Todas as peças à vista
keys-back-on-table = As teclas voltaram a controlar a mesa.
turned-clockwise = Girada no sentido horário
turned-anticlockwise = Girada no sentido anti-horário
locked = Travada
unlocked = Destravada
undone = Desfeito
redone = Refeito
colours-could-not-read = Não foi possível ler as cores: { $cause }.
border-complete-already = A borda já está completa.
solving-any-key-or = Montando. Qualquer tecla ou toque interrompe.
there-no-loose-pieces = Não há peças soltas na mesa.
laid-out-on-table = Dispostas na mesa
they-order-already = Elas já estão nessa ordem.
no-loose-piece-lies = Não há peças soltas na área de montagem.
no-piece-hidden-or = Nenhuma peça está escondida ou longe.
found-count-now-selected =
    { $count ->
        [one] { $count } encontrada e selecionada
       *[other] { $count } encontradas e selecionadas
    }.
found-trays-closed-trays = Há { $in_trays } em bandejas fechadas.
found-count-now-selected-and =
    { $count ->
        [one] { $count } encontrada e selecionada
       *[other] { $count } encontradas e selecionadas
    }, e mais { $in_trays } em bandejas fechadas.
joined-score = Encaixada. { $score }
no-loose-piece-near = Nenhuma peça solta tem cor parecida.
there-no-loose-pieces-are = Não há peças soltas para arrumar.
trays-closed = Bandejas fechadas
tray-count-inside =
    { $tray }, { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
count-put-in-tray =
    { $count ->
        [one] { $count } guardada
       *[other] { $count } guardadas
    } em { $tray }
on-table-already = Ela já está na mesa.
the-tray-is-empty = A bandeja está vazia.
you-did-it = Você conseguiu!
finished-in-time = Concluído em { $time }

difficulty-card = { $difficulty }, { $tiles }. { $lines }
easy = Fácil
normal = Normal
hard = Difícil
grid-2-12-rows = uma grade tem de 2 a 12 linhas e colunas, não { $rows } × { $columns }
every-star = Todas as estrelas. Feliz Natal!
level-level-normal-unlocked = Nível { $level } e Normal liberados
last-scene-normal-unlocked = A última cena! Normal liberado
hard-is-unlocked = Difícil liberado
new-best-fewest = Recorde · { $fewest }
no-hints = Sem dicas
challenge-met = Desafio cumprido
challenge-not-met = Desafio não cumprido
streak-streak-longest-longest = Sequência de { $streak }, recorde { $longest }
streak-streak = Sequência de { $streak }
flawless = Impecável!
well-done = Muito bem!
solved-with-help = Resolvido com ajuda
complete = Concluído
level-level-complete-difficulty = Nível { $level } concluído · { $difficulty }
download = Baixar
i-solved-christmas-puzzle = Montei este quebra-cabeça de Natal!
won-with-hints = Vencido com dicas
best-time-moves-fewest =
    Recorde { $time } · { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, mín. { $fewest }
begun-without-a-challenge = Começado sem desafio
resume-progress = Retomar: { $progress }
complete-difficulty-to-unlock = Conclua o { $difficulty } para liberar
win-it-for-stars =
    Vença e ganhe { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
count-tiles = { $count } blocos
christmas-puzzle-from-piecebox = Um quebra-cabeça de Natal do Piecebox
level-level-stars =
    Nível { $level } · { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
difficulties = Dificuldades
total-stars-all-stars = { $total_stars } de { $all_stars } estrelas
stars-streak-streak = { $stars } · sequência de { $streak }
locked-text = bloqueado
stars-under-way =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }, em andamento
new = novo
level-level-title-challenge = Nível { $level }, { $title }, { $challenge }, { $state }
level-level-title-state = Nível { $level }, { $title }, { $state }
complete-previous-level-unlock = Conclua o nível anterior para liberar
own-picture = Sua imagem
play-photo-own = Jogue com uma foto sua
levels = Níveis
stars-all-stars-stars = { $stars } de { $all_stars } estrelas
another-tab-ended = ele foi encerrado em outra aba
its-picture-is-missing = falta a imagem
board-cannot-opened = Não é possível abrir o tabuleiro: { $cause }.
laying-out-the-tiles = Distribuindo os blocos
the-name-has-progress = “{ $name }” tem { $progress }. O tabuleiro e a cópia da imagem guardada pelo jogo serão apagados para sempre.
delete-this-board = Excluir este tabuleiro?
resume-name-lines = Retomar { $name }, { $lines }
delete-name = Excluir { $name }
level-level-difficulty = Nível { $level } · { $difficulty }
rows-columns-tiles = { $rows } × { $columns } blocos
peek = Espiar
see-the-finished-picture = Ver a imagem pronta
hint-left = Dica · { $left }
hint-left-left =
    Dica, { $left ->
        [0] restam { $left }
        [one] resta { $left }
       *[other] restam { $left }
    }
no-hints-left = As dicas acabaram. Em Ajustes, você pode torná-las ilimitadas.
put-one-tile-place = Põe um bloco no lugar
put-one-tile-place-in = Põe um bloco no lugar. Vencer com dicas não cumpre o desafio.
press-picture-go-back = Toque na imagem para voltar.
now-choose-tile-should = Agora escolha o bloco que vai trocar de lugar com ele.
now-choose-another = Agora escolha outro.
tap-two-tiles-swap = Toque em dois blocos para trocá-los, ou arraste um sobre o outro.
tap-two-tiles-swap-to = Toque em dois para trocar.
click-two-tiles-swap = Clique em dois blocos para trocá-los, ou arraste um sobre o outro.
click-two-tiles-swap-to = Clique em dois para trocar.
swap-two-tiles = Trocar dois blocos
swap-tile-another = Trocar um bloco por outro
pick-tile-or-swap = Escolher um bloco ou trocá-lo
peek-at-the-picture = Espiar a imagem
share-the-board = Enviar o tabuleiro
deselect-or-leave = Desmarcar ou sair
shuffle-again = Embaralhar de novo
your-board-is-kept = Seu tabuleiro fica salvo. Para continuar, escolha de novo este nível e esta dificuldade.
your-board-is-kept-you = Seu tabuleiro fica salvo. Ele estará acima dos níveis.
exit-level = Sair do nível?
exit = Sair
board-given-up-which = Você desiste deste tabuleiro, e sua sequência acaba. Suas estrelas ficam.
board-given-up-picture = Você desiste deste tabuleiro, e a imagem é embaralhada de novo.
shuffle-again-text = Embaralhar de novo?
shuffle = Embaralhar
time-is-up = O tempo acabou
can-finish-board-without = Você pode terminar este tabuleiro sem o desafio, ou embaralhar e tentar de novo. Nada disso custa estrelas.
try-again = Tentar de novo
row-row-column-column = linha { $row }, coluna { $column }
selected-cell = Seleção: { $cell }.
nothing-selected = Nada selecionado.
tile-at-cell-place = Bloco na { $cell }, no lugar.
tile-at-cell-out = Bloco na { $cell }, fora do lugar.
picture-complete-in-moves =
    Imagem concluída em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
hint-text = Dica.
hint-hints-left-left =
    Dica, { $hints_left ->
        [0] restam { $hints_left }
        [one] resta { $hints_left }
       *[other] restam { $hints_left }
    }.
swapped-from-with-to = Troca de { $from } com { $to }. { $progress }.
moves-left = Restantes
of-limit = de { $limit }
moves = Jogadas
time-left = Restante
time = Tempo
of-count = de { $count }
in-place = No lugar
board-caught-up-save = O tabuleiro foi atualizado com o que estava salvo.
board-was-won-or = Este tabuleiro foi vencido ou excluído em outra aba.
shuffled = Blocos embaralhados.
title-shuffled = { $title }, fora de ordem
can-mend-picture = Você consegue montar esta imagem?
the-tiles = Os blocos.
the-finished-picture = A imagem pronta.
tiles-arrow-keys-move = Blocos. As setas movem o cursor, e Enter escolhe um bloco ou troca dois.
so-plain-all-tiles = ela é tão lisa que todos os blocos ficam iguais. Escolha outra imagem
tiles-would-only-about =
    Aqui os blocos teriam só cerca de { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de altura. Tente menos linhas ou recorte a imagem.
tiles-would-only-about-be =
    Aqui os blocos teriam só cerca de { $pixels ->
        [one] { $pixels } pixel
       *[other] { $pixels } pixels
    } de largura. Tente menos colunas ou recorte a imagem.
the-name-cannot-be-shuffled = Não é possível embaralhar a imagem “{ $name }”: { $cause }.
swap-them-into-place = Ponha cada um no lugar
picture-cut-into-rectangles = A imagem é cortada em retângulos e embaralhada. Troque dois de cada vez até ela ficar inteira de novo.
rows = Linhas
columns = Colunas
the-name-least-to-most = { $name }, de { $least } a { $most }
have-board-on-name = Você já tem um tabuleiro de “{ $name }”, com { $progress }.
replace-your-board = Substituir seu tabuleiro?
keep-both = Manter os dois
keep-it = Manter o atual
start-no-new-board = Não começar outro tabuleiro
replace = Substituir
placed-count-tiles-place = { $placed } de { $count } blocos no lugar
par-moves = meta { $moves }
fewest-moves = mínimo { $moves }
challenge-left-left = { $challenge }, ainda há { $left }

moves-after-number =
    { $count ->
        [0] jogadas
        [one] jogada
       *[other] jogadas
    }
no-move-possible-level = Nenhuma jogada é possível neste nível.
level-needs-more-moves = Este nível exige mais jogadas do que o limite. Tente o modo Tranquilo, em Ajustes.
no-move-is-left = Não há mais jogadas possíveis. Desfaça ou reinicie.
position-cannot-won = Assim não dá mais para vencer. Desfaça ou reinicie.
too-few-moves-left = Não restam jogadas suficientes para vencer. Desfaça ou reinicie.
take-back-a-move = Desfazer uma jogada
hint = Dica
look = Olhar
look-behind = Olhar atrás
carry-item-gap = Levar um item a um espaço livre
tap-tap = Tocar e tocar
lift-item-then-choose = Pegar um item e escolher o espaço
move-the-cursor = Mover o cursor
lift-or-put-down = Pegar ou soltar
look-behind-row-at = Olhar atrás, fila por fila
put-back-or-pause = Devolver ou pausar
moves-will-taken-back =
    { $moves ->
        [one] { $moves } jogada será desfeita
       *[other] Suas { $moves } jogadas serão desfeitas
    }.
restart-level = Reiniciar o nível?
keep-playing = Seguir jogando
return-to-the-editor = Voltar ao editor
edit-a-copy = Editar uma cópia
all-levels = Todos os níveis
free-match = Trio grátis!
streak-in-a-row = { $streak } seguidos!
free-match-streak-row = Trio grátis! { $streak } seguidos
put-three-alike-on = Junte três iguais numa prateleira para tirá-los. Arraste um item, ou toque nele e num espaço livre.
the-item-ribbon-cannot-moved = Um item com laço não sai do lugar. Leve os outros dois até ele.
shelf-sign-takes-only = Uma prateleira com placa só aceita aquele item. Dá para tirar qualquer coisa dela.
lock-counts-down-every = O cadeado desconta um a cada trio, em qualquer prateleira, e abre no zero.
grey-items-wait-behind = Os itens cinza esperam atrás. Esvazie a fila da frente da prateleira e eles avançam.
single-slot-never-makes = Um espaço sozinho nunca forma trio. Use-o para guardar um item.
cars-go-round-round = Os vagões giram sem parar. Segure um item e espere o vagão que quiser.
moving-shelf-works-like = Uma prateleira móvel funciona como as outras. Esperar por ela não gasta jogadas.
bonus-shelves-drop-from = Prateleiras extras caem lá de cima. As que brilham somem com o último trio.
shelf-sparkles-vanishes-last = Uma prateleira que brilha some com o último trio, e as de cima descem.
fewer-moves-earn-more = Menos jogadas rendem mais estrelas. Desfazer devolve uma jogada, quantas vezes você quiser.
dashes-on-shelf-count = Os traços na prateleira indicam as filas ocultas. Olhar mostra uma de cada vez.
looking-behind = Olhando atrás: { $depth } de { $deepest }. Toque numa prateleira para voltar.
moves-moves-limit-three = Jogadas: { $moves } de { $limit }. Três estrelas até { $three }, duas até { $two }, uma até { $one }.
moves-moves-three-stars = Jogadas: { $moves }. Três estrelas até { $three }, duas até { $two }, uma até { $one }.
game-shelf-sort-cannot = Não é possível abrir essa partida de Arrume a estante: { $cause }.
game-was-played-on = Esta partida avançou em outro lugar e continua de onde parou.
game-was-ended-another = Esta partida foi encerrada em outra aba.
restarted = Nível reiniciado.
content-shelf-shelf-slot = { $content }, prateleira { $shelf }, espaço { $slot }
in-front-of-item = na frente de { $item }
takes-only-item = só aceita { $item }
locked-matches-open-more =
    travada, { $matches_to_open ->
        [one] falta { $matches_to_open } trio
       *[other] faltam { $matches_to_open } trios
    }
the-item-to-shelf-shelf = { $item } para a prateleira { $shelf }.
the-item-matched = Trio: { $item }.
new-row-on-shelf = Nova fila na prateleira { $shelf }.
shelf-shelf-unlocked = Prateleira { $shelf } destravada.
shelf-shelf-is-gone = A prateleira { $shelf } sumiu.
move-moves = Jogada { $moves }.
hint-move-slot-shelf = Dica: mova { $slot } para a prateleira { $shelf }.
that-shelf-is-locked = Essa prateleira está travada. Trios que faltam: { $matches }.
that-slot-is-taken = Esse espaço está ocupado.
the-item-tied-down = Esse item está amarrado. Leve mais dois até ele.
shelf-takes-only-item = Essa prateleira só aceita o item da placa.
that-slot-is-empty = Esse espaço está vazio.
no-win-was-found-in = Não deu tempo de achar uma solução, então esta jogada é um palpite.
best-win-found-takes =
    A melhor solução encontrada leva mais { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } e passa do limite. Desfazer pode ajudar.
one-these-shelves-out = Uma dessas prateleiras está fora de vista. Ela já vem.
back-at-the-front = De volta à fila da frente.
holding-slot = Na mão: { $slot }.
put-back = Devolvido.
undone-moves-made =
    Desfeito. { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }.
shelves-arrow-keys-move = Prateleiras. As setas movem, e Espaço pega e solta.
nothing-to-sort = Nada para arrumar
level-no-items = Este nível não tem itens.
this-level-clears-itself = Este nível se resolve sozinho.
out-of-moves = Sem jogadas
items-left =
    { $items ->
        [one] Resta { $items } item
       *[other] Restam { $items } itens
    }. Aperte Seguir para tirar o limite.
out-of-time = O tempo acabou
items-left-play =
    { $items ->
        [one] Resta { $items } item
       *[other] Restam { $items } itens
    }. Aperte Seguir para parar o relógio.
first-without-hints = Primeira sem dicas
new-best = Novo recorde
best-moves-text = recorde { $moves }
made = ao todo
cleared-with-hints = Vencido com dicas
cleared = Nível vencido
cleared-text = Você venceu!
well-sorted = Tudo arrumado!
perfect = Perfeito!
for-three-stars = para três estrelas
retry = Repetir
next-world = Próximo mundo
next-level = Próximo nível
another-level = Outro nível
solution = Solução
best-solution = Melhor solução
play-on-no-limit = Seguir sem limite
play-on = Seguir
play-on-untimed = Seguir sem relógio
earlier = Anterior
earlier-move = Jogada anterior
later-move = Próxima jogada
later-step = Próxima
my-slip = Meu erro
made-red-move-here = Aqui você fez a jogada vermelha. Reproduzir mostra como manter as três estrelas.
game-lost-third-star = Você perdeu a terceira estrela na jogada { $after }.
game-earned-all-three = Você ganhou as três estrelas.
looking-best-solution = Procurando a melhor solução…
looking-through-your-game = Analisando sua partida…
no-single-move-game = Não foi possível apontar uma jogada que tenha custado uma estrela.
this-level-has-changed = Este nível mudou. Sua partida anterior está em Meus níveis.

level-problem = { $place }: { $cause }. { $cure }.
thresholds-decrease-from-from = os limites diminuem de { $from } para { $to }
list-them-from-fewest = Liste-os do menor número de jogadas (três estrelas) ao maior
id-text-already-used = { $other } já usa o id { $text }
give-each-shelf-id = Dê a cada prateleira um id próprio
shelf-cannot-have-slots =
    uma prateleira não pode ter { $slots ->
        [0] { $slots } espaços
        [one] { $slots } espaço
       *[other] { $slots } espaços
    }
use-3-or-1 = Use 3 ou 1
shelf-cannot-have-rows =
    uma prateleira não pode ter { $rows ->
        [0] { $rows } filas
        [one] { $rows } fila
       *[other] { $rows } filas
    }
use-1-limit-max = Use de 1 até o limite de { $max_rows }
use-number-from-least = Use um número de { $least } a { $largest_number }
value-out-range = { $value } está fora do intervalo
use-slot-0-only = Use o espaço 0, que é o único
use-slot-0-1 = Use o espaço 0, 1 ou 2
slot-slot-out-range = o espaço { $slot } está fora do intervalo
use-row-from-0 = Use uma fila de 0 a { $last }, ou aumente max_rows_per_slot
use-row-from-0-a = Use uma fila de 0 a { $last }
row-row-out-range = a fila { $row } está fora do intervalo
row-row-slot-slot = o espaço { $slot } da fila { $row } já está ocupado por initial_items[{ $first }]
move-one-them-free = Mova um deles para um espaço livre
count-item-count-which = a quantidade de { $item } é { $count }, que não é divisível por 3
write-meant-if-what = Escreva "{ $meant }" se era isso que você queria
add-lacking-or-remove = Adicione { $lacking } ou remova { $spare }
there-no-items-so = não há itens, então o nível é vencido antes da primeira jogada
put-three-item-on = Ponha três itens iguais nas prateleiras
lock-can-never-open =
    este cadeado nunca vai abrir: ele precisa de { $needed ->
        [one] { $needed } trio
       *[other] { $needed } trios
    }, e os itens ao alcance formam { $triples }
lower-number-or-move = Diminua o número, ou tire itens de trás dos cadeados
drawn-art-use-one = Para ter desenho próprio, use um destes: { $names }
drawn-art-use-item = Para ter desenho próprio, use um item listado no esquema
world-name-unknown-so = o mundo { $name } é desconhecido, então é usado um desenho genérico
image-name-unknown-so = a imagem { $name } é desconhecida, então é usado um desenho genérico
the-item-name-unknown-so = o item { $name } é desconhecido, então é usado um desenho genérico
shelf-can-overlap-other = esta prateleira e { $other } podem se sobrepor
move-them-or-their = Afaste as duas, ou os trajetos delas
found-wrong-type-value = { $found } não é o tipo de valor certo aqui
required-field-missing = falta este campo obrigatório
required-field-empty-so = este campo obrigatório está vazio, então falta o valor
write-wanted = Escreva { $wanted }
rename-text-to-name = Renomeie { $text } para "{ $name }"
add-name-with-wanted = Adicione "{ $name }" com { $wanted }
field-name-unknown-ignored = o campo { $name } é desconhecido e foi ignorado
rename-meant-if-what = Renomeie-o para "{ $meant }" se era isso que você queria
the-text-text = o texto { $text }
a-list = uma lista
an-object = um objeto
true-or-false-without = true ou false, sem aspas
the-name-double-quotes = um nome entre aspas duplas
a-list-in = uma lista entre [ ]
an-object-in = um objeto entre { "{" } { "}" }
whole-number-without-quotes = um número inteiro, sem aspas
whole-number-from-0 = um número inteiro de 0 a 4 bilhões, sem aspas
a-number-without-quotes = um número, sem aspas
found-not-one-choices = { $found } não é uma das opções
first-or-second = { $first } ou { $second }
likewise-count-more-places =
    O mesmo em mais { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }: { $places }; …
likewise-count-more-places-in =
    O mesmo em mais { $count ->
        [one] { $count } lugar
       *[other] { $count } lugares
    }: { $places }.
file-larger-than-limit = o arquivo passa do limite de 2 MB
make-the-level-smaller = Diminua o nível
level-count-shelves-limit = o nível tem { $count } prateleiras, e o limite é { $limit }
level-count-items-limit = o nível tem { $count } itens, e o limite é { $limit }
remove-at-least-count = Remova pelo menos { $count }
start-length-characters-limit = { $start } tem { $length } caracteres, e o limite é { $max_text }
shorten-it = Encurte o texto
not-a-level = não é um nível
there-are-count-thresholds =
    há { $count ->
        [0] { $count } limites
        [one] { $count } limite
       *[other] { $count } limites
    }
list-moves-three-two = Liste as jogadas para três, duas e uma estrela e, se quiser, o máximo de jogadas
sign-shows-item-which = a placa mostra { $item }, que não está neste nível
the-name-item-level-or = Indique um item do nível, ou nada poderá ser posto nesta prateleira
two-different-items-tied = há dois itens diferentes amarrados na mesma fila
tied-item-single-slot = um item amarrado em um espaço sozinho nunca forma trio
sign-keeps-tied-items = a placa impede trazer os iguais deste item amarrado
the-item-tied-more-rows = este item está amarrado em mais filas do que tem trios
untie-it = Desamarre-o
the-file-is-empty-text = o arquivo está vazio
choose-levels-json-file = Escolha o arquivo JSON de um nível
close-every-bracket-quote = Feche todas as chaves, colchetes e aspas, ou obtenha de novo o arquivo inteiro
file-cut-short-the = o arquivo está incompleto
use-straight-double-quotes = Use aspas duplas retas (")
close-quote-on-line = Feche as aspas nesta linha
put-fields-name-double = Ponha o nome do campo entre aspas duplas
add-comma-or-bracket = Adicione a vírgula, a chave ou o colchete que falta antes
keep-one-level-file = Deixe um só nível por arquivo, sem nada depois
write-text-double-quotes = Escreva textos entre aspas duplas, números como 1.5, e true ou false em minúsculas
not-valid-json-reason = isto não é um JSON válido ({ $reason })
field-name-given-twice = o campo { $name } aparece duas vezes, e vale o último
remove-one-of-them = Remova um deles
line-line-column-column = linha { $line }, coluna { $column }

shelf-shelf = Prateleira { $shelf }. { $slot }.
shelves-arrow-keys-choose = Prateleiras. As setas escolhem um espaço, a barra de espaço o preenche, e Shift com as setas move a prateleira.
shelf-shelf-at-x = Prateleira { $shelf } em { $x }, { $y }.
level-can-hold-at = Um nível pode ter no máximo { $max_shelves } prateleiras e { $max_items } itens.
level-was-changed-another = Este nível foi alterado em outra aba. Desfazer traz o seu de volta.
level-was-changed-another-this = Este nível foi alterado em outra aba, então o seu ficou salvo como cópia.
exported-errors-so-file =
    Exportado com { $errors ->
        [one] { $errors } erro
       *[other] { $errors } erros
    }, então ainda não dá para jogar: { $cause }.
exported-but-level-no = Exportado, mas o nível ainda não tem itens.
exported-but-stars-not = Exportado, mas as estrelas não estão definidas para este arranjo. Resolver as define.
nearer-row = Fila mais à frente
deeper-row = Fila mais ao fundo
front-row = Fila da frente
row-row = Fila { $row }
choose-item-below-first = Escolha um item abaixo primeiro
ribbon-ties-item-down = Laço: amarra um item
sign-shelf-takes-only = Placa: a prateleira só aceita aquele item
palette = Paleta
the-item-to-place = Item para colocar
eraser = Borracha
level-settings = Ajustes do nível
name = Nome
number = Número
world = Mundo
moves-for-three-stars = Jogadas: 3 estrelas
moves-for-two-stars = Jogadas: 2 estrelas
moves-for-one-star = Jogadas: 1 estrela
seconds-in-timed-play = Segundos no relógio
items = Itens
shelf = Prateleira
level = Nível
problems = Problemas
panel = Painel
no-problems = Nenhum problema. Resolver comprova que dá para vencer.
shelf-shelf-text = Prateleira { $shelf }
problems-like-those-above =
    mais { $problems ->
        [one] { $problems } problema
       *[other] { $problems } problemas
    } como os de cima
mend-some-see-next = Corrija alguns para ver os próximos
shelf-number = a prateleira { $number }
stars-not-set-layout = as estrelas não estão definidas para este arranjo
three-stars-ask-moves =
    três estrelas pedem { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }, e vencer exige { $least } ou mais
solve-sets-the-stars = Resolver define as estrelas
choose-an-item-first = Escolha um item primeiro.
empty-text = vazio
slot-slot = Espaço { $slot }: { $name }
tied-down = com laço
takes-only-name = só aceita { $name }
add-shelf-set-up = Adicione uma prateleira para ajustá-la aqui.
id-in-the-file = Id no arquivo
remove-items =
    Remover { $items ->
        [one] { $items } item
       *[other] { $items } itens
    }?
smaller-shelf-no-room = Na prateleira menor não há lugar para: { $name }.
and-others-more = e mais { $others }
three-slots = Três espaços
single-slot = Um espaço
slots = Espaços
bamboo = Bambu
steel = Aço
timber = Madeira
painted = Pintada
stone = Pedra
style = Estilo
shelf-rows = Filas
shelf-locked = Trancada
opens-after-some-matches = Abre depois de alguns trios
matches-to-open = Trios para abrir
items-fade-in = Itens surgem
lock-fades-out = Cadeado some
opening = Abertura
stands-still = Parada
patrol = Vaivém
train = Trem
movement = Movimento
left = Esquerda
right = Direita
up = Cima
down = Baixo
direction = Direção
speed = Velocidade
distance = Distância
falls-in = Entra caindo
drops-into-place-at = Cai no lugar ao começar
falls-from-y = Cai de Y
vanishes = Some
with-its-last-match = Com o último trio; as de cima descem
fall-speed = Vel. da queda
add-shelf = Nova prateleira
duplicate-shelf = Duplicar prateleira
remove-shelf = Remover prateleira
shelf-number-is-chosen = Prateleira { $number } selecionada.
shelf-shelf-removed = Prateleira { $shelf } removida.
shelf-shelf-removed-items =
    Prateleira { $shelf } removida, com { $items ->
        [one] { $items } item
       *[other] { $items } itens
    }. Desfazer a traz de volta.
stopped-stars-unchanged = Interrompido. As estrelas não mudaram.
stars-are-set = Estrelas definidas.
three-stars-stay-at =
    As três estrelas continuam em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
optimal-moves =
    Ideal: { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
best-known =
    Melhor achada: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
stopped-at-moves =
    Parou em { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }.
level-cannot-won = Não dá para vencer este nível.
no-win-was-found = Nenhuma solução achada.
stopped = Interrompido.
best-known-moves =
    Melhor solução achada: { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }; nenhuma leva menos de { $least }.
free-some-slots = Libere alguns espaços.
try-more-free-slots = Tente com mais espaços livres.
stopped-before-any-win = Parou antes de achar uma solução.
solving-moves-so-far =
    Resolvendo… { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    } por enquanto.
solving = Resolvendo…
choose-item-then-slots = Escolha um item e depois os espaços onde colocá-lo.
choose-item-then-slots-an = Escolha item e espaços.
faults-see-problems = { $faults }. Veja Problemas.
items-no-problems =
    { $items ->
        [one] { $items } item
       *[other] { $items } itens
    }, sem problemas.
status-text = Situação: { $text }
click = Clique
choose-shelf-or-fill = Escolher prateleira ou preencher espaço
move-shelf-or-view = Mover uma prateleira ou a vista
choose-a-slot = Escolher um espaço
fill-or-empty-slot = Preencher ou esvaziar o espaço
move-the-shelf = Mover a prateleira
and = { "[" } e ]
nearer-or-deeper-row = Fila mais à frente ou ao fundo
and-text = + e −
add-a-shelf = Adicionar uma prateleira
duplicate-the-shelf = Duplicar a prateleira
remove-the-shelf = Remover a prateleira
solve = Resolver
test = Testar
ctrl-z = Ctrl+Z
ctrl-shift-z = Ctrl+Shift+Z
back = Voltar
kept-in-my-levels = Salvo em Meus níveis
level-editor = Editor de níveis
controls = Controles
undone-text = Desfeito.
redone-text = Refeito.
set-stars-from-shortest = Define as estrelas pela solução mais curta
place-some-items-first = Coloque alguns itens primeiro
mend-the-errors-first = Corrija os erros primeiro

action-on-level = { $action } { $name }
resort = Praia
supermarket = Mercado
farm = Fazenda
toy-shop = Brinquedos
tower = Torre
the-name-cannot-be-played =
    Não dá para jogar “{ $name }”. Há { $errors ->
        [one] { $errors } erro
       *[other] { $errors } erros
    }:
open-in-editor = Abrir no editor
world-levels = Níveis: { $world }
nothing-here-yet = Nada aqui ainda. Os níveis que você criar ficam aqui, assim como as partidas inacabadas de níveis aleatórios e de arquivos.
my-levels = Meus níveis
new-random-level = Nível aleatório
editor = Editor
build-a-new-level = Criar um nível novo
open-a-level-file = Abrir um arquivo de nível
daily-level-cleared = Nível do dia, vencido
the-name-will-gone-good-be = “{ $name }” será apagado para sempre.
delete-level = Excluir o nível?
level-deleted = Nível excluído.
mend-its-errors-first = Corrija os erros dele primeiro
edit = Editar
best-moves-with-hints = Recorde { $moves } com dicas
best-moves = Recorde { $moves }
level-number = Nível { $number }
title-locked = { $title }, bloqueado
under-way-text = em andamento
clear-level-number-first = Vença o nível { $number } primeiro
stars-best-moves =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }, recorde de { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
with-hints = com dicas
stars-with-hints =
    { $stars ->
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    } com dicas
source-items-left =
    { $source } · { $items ->
        [one] resta { $items } item
       *[other] restam { $items } itens
    }
title-moves-will-gone =
    “{ $title }” será apagado para sempre, com { $moves ->
        [0] suas { $moves } jogadas
        [one] { $moves } jogada sua
       *[other] suas { $moves } jogadas
    }.
discard = Descartar
discard-game = Descartar a partida?
game-discarded = Partida descartada.
resume-title-detail = Retomar { $title }, { $detail }
detail-moves-made =
    { $detail } · { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
       *[other] { $moves } jogadas feitas
    }
discard-title-detail = Descartar { $title }, { $detail }
editing-name = Editando { $name }
shelf-sort-title =
    Arrume a estante: { $title }, { $items ->
        [one] resta { $items } item
       *[other] restam { $items } itens
    }
levels-levels = { $levels } níveis
cleared-of-levels-stars =
    { $cleared } de { $levels } · { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
       *[other] { $stars } estrelas
    }
warning-cause = Aviso: { $cause }.
warning-cause-editor-lists = Aviso: { $cause }. O editor mostra mais { $more }.
test-play = Teste
made-for-you = Feito para você
from-a-file = De um arquivo
earlier-game = Partida anterior
gentle = Leve
medium = Médio
expert = Mestre
difficulty = Dificuldade
no-level-could-made = Não foi possível criar um nível.
stocking-the-shelves = Enchendo as prateleiras

figure-cat = Gato
figure-key = Chave
figure-sailing-boat = Veleiro
figure-star = Estrela
figure-heart = Coração
figure-fish = Peixe
figure-butterfly = Borboleta
figure-rabbit = Coelho
figure-duck = Pato
figure-elephant = Elefante
figure-fir-tree = Pinheiro
figure-house = Casa
figure-crescent-moon = Lua crescente
figure-umbrella = Guarda-chuva
figure-apple = Maçã
figure-mushroom = Cogumelo
figure-crown = Coroa
figure-anchor = Âncora
figure-bell = Sino
figure-aeroplane = Avião
figure-car = Carro
figure-rocket = Foguete
figure-teapot = Bule
figure-bone = Osso
figure-guitar = Violão
figure-musical-note = Nota musical
figure-hand = Mão
figure-turtle = Tartaruga
figure-snail = Caracol
figure-giraffe = Girafa
figure-whale = Baleia
figure-dinosaur = Dinossauro
figure-hammer = Martelo
figure-tulip = Tulipa
figure-lightning = Raio
figure-bat = Morcego

file-fault = “{ $name }”: { $fault }
quoted = “{ $name }”
unreadable-saves =
    { $count ->
        [one] Um registro salvo está danificado ou é de uma versão mais nova. Ele foi mantido como está.
       *[other] { $count } registros salvos estão danificados ou são de uma versão mais nova. Eles foram mantidos como estão.
    }
file-could-not-read = Não foi possível ler o arquivo: { $cause }.
why-nothing-was-changed = { $why } Nada foi alterado.
file-damaged-or-too = O arquivo está danificado ou é grande demais: ele indica um registro de { $largest_record }. Nada foi alterado.
one-record = um registro
backup-file-name = Backup do Piecebox
backup-could-not-made = Não foi possível fazer o backup: { $cause }.
backing-up = Fazendo backup
stop = Parar
the-backup-was-stopped = O backup foi interrompido.
look-file-name-among = Procure “{ $file_name }” nos seus downloads.
backup-lacks-count-jigsaws =
    No backup { $count ->
        [one] falta { $count } dos seus quebra-cabeças, que não pôde ser lido
       *[other] faltam { $count } dos seus quebra-cabeças, que não puderam ser lidos
    } por inteiro.
backup-lacks-count-games =
    No backup { $count ->
        [one] falta { $count } das suas partidas, que não pôde ser lida
       *[other] faltam { $count } das suas partidas, que não puderam ser lidas
    } por inteiro.
piecebox-stopped-while-opening = O Piecebox parou ao abrir sua última partida. O que estava salvo continua intacto.
not-now = Agora não
restore = Restaurar
back-up = Fazer backup
browser-may-erase-saves = Este navegador pode apagar seus jogos se precisar de espaço.
safari-may-erase-saves = O Safari pode apagar seus jogos após sete dias sem acesso.
played-in-safari = Jogou no Safari? Faça backup lá e restaure aqui.
the-name-could-not-made = Não foi possível criar “{ $name }”: { $cause }.
another-file-was-opened = outro arquivo foi aberto
both-pictures-gallery = As duas imagens estão na galeria.
all-count-pictures-gallery = As { $count } imagens estão na galeria.
opening-the-photo = Abrindo a foto
opening-photos-more-go =
    Abrindo fotos, { $more ->
        [one] falta { $more }
       *[other] faltam { $more }
    }
cancel = Cancelar
you-stopped-it = você a interrompeu
restoring-the-backup = Restaurando o backup
opening-name = Abrindo { $name }
the-file-is-empty = O arquivo está vazio. Baixe-o ou copie-o de novo.
file-not-picture-nor = O arquivo não é uma imagem, um quebra-cabeça, um nível nem um backup.
a-picture = uma imagem
a-level = um nível
a-gift = um presente
file-too-large = O arquivo é grande demais: { $limit }.
why-ask-gift-again = { $why } Peça o presente de novo.
not-saving = Nada está sendo salvo: { $cause }. Continue jogando e exporte para guardar seu progresso.
dismiss = Fechar
new-version-ready = Há uma nova versão. Seus jogos continuam salvos.
later = Depois
update = Atualizar
and-more-more = …e mais { $more }.
export = Exportar
saved-list-settings-cannot = Não é possível ler a lista de ajustes salva. { $why } Ela foi guardada à parte.
percent-done = { $percent }% concluído. Deixe esta página aberta.
another-tab-changed-level = Outra aba alterou este nível. Os dois foram mantidos, em Meus níveis.
another-tab-changed-game = Outra aba alterou esta partida. As duas foram mantidas.
another-tab-changed-puzzle = Outra aba alterou este quebra-cabeça. Os dois foram mantidos: o seu é “{ $name }”.
backup-could-not-saved = Não foi possível salvar o backup aqui: { $cause }. Você pode jogar com ele até fechar esta página, então guarde o arquivo. { $faults }
backup-restored-beside-what = O backup foi restaurado, junto ao que já estava aqui.
not-all-backup-could = Não foi possível usar o backup inteiro. { $faults }
restore-did-not-finish = A restauração não terminou: { $cause }. Abra o backup de novo para recuperar o resto; nada é adicionado duas vezes.
left-out-because-picture = Ficou de fora, por faltar a imagem ou outra parte: { $names }.
left-out-because-picture-the = Ficaram de fora, por faltar a imagem ou outra parte: { $names } e mais { $more }.
christmas-tiles = Blocos de Natal
shelf-sort = Arrume a estante
jigsaw = Quebra-cabeça
own-photo-or-one = Uma foto sua ou das nossas, em até 10.000 peças.
swap-tiles-mend-twenty = Troque os blocos e monte vinte cenas de inverno.
line-up-three-alike = Junte três iguais e esvazie as prateleiras.
size-gb = { $size } GB
size-mb = { $size } MB
bytes-bytes-limit-what = { $bytes } bytes, e o limite para { $what } é de { $limit } ({ $most } bytes)
size-limit-what-limit = { $size }, e o limite para { $what } é de { $limit }
it-was-interrupted = houve uma interrupção

item-aeroplane = Avião
item-bananayogurt = Iogurte de banana
item-bat = Morcego
item-beachbag = Bolsa de praia
item-beachball_mixed = Bola de praia colorida
item-beachball_redblue = Bola de praia vermelha e azul
item-beachball_yellowblue = Bola de praia amarela e azul
item-blocks = Cubos de letras
item-bluesunglasses = Óculos de sol azuis
item-bluethermos = Garrafa térmica azul
item-broom = Vassoura
item-camera = Câmera
item-candle = Vela
item-cannedcorn = Lata de milho
item-cannedtomato = Lata de tomate
item-car = Carro
item-carrot = Cenoura
item-carrotjuice = Suco de cenoura
item-cat = Gato
item-cauldron = Caldeirão
item-chips = Salgadinho
item-chocolatebar = Barra de chocolate
item-cider = Sidra
item-coconut = Coco
item-coconutyogurt = Iogurte de coco
item-coffeebeans = Café em grãos
item-crayons = Giz de cera
item-crystalball = Bola de cristal
item-dice = Dados
item-dinosaur = Dinossauro
item-doll = Boneca
item-drum = Tambor
item-eggs = Ovos
item-elephant = Elefante
item-energydrink = Energético
item-flipflops = Chinelos
item-flipflopsgreen = Chinelos verdes
item-football = Bola de futebol
item-frog = Sapo
item-gamepad = Controle de videogame
item-garlicsauce = Molho de alho
item-giraffe = Girafa
item-globe = Globo terrestre
item-goblet = Cálice
item-grapesoda = Refrigerante de uva
item-greenapplejuice = Suco de maçã verde
item-greencoconut = Coco verde
item-greenthermosstraw = Copo térmico verde com canudo
item-greentomato = Tomate verde
item-greenwaterbottle = Garrafinha verde
item-guitar = Violão
item-harp = Harpa
item-helicopter = Helicóptero
item-hibiscusflower = Flor de hibisco
item-honey = Mel
item-hotsauce = Molho de pimenta
item-hourglass = Ampulheta
item-icecreamcone = Sorvete de casquinha
item-icecreamconechocolate = Casquinha de chocolate
item-icecreamparfait = Taça de sorvete
item-jackinthebox = Caixa-surpresa
item-jigsawpiece = Peça de quebra-cabeça
item-ketchup = Ketchup
item-key = Chave
item-kite = Pipa
item-lantern = Lampião
item-lemonade = Limonada
item-lemonadepitcher = Jarra de limonada
item-lemonjuice = Suco de limão
item-lifepreserver = Boia salva-vidas
item-magnifier = Lupa
item-maitai = Mai tai
item-margarita = Margarita
item-mayo = Maionese
item-messageinabottle = Mensagem na garrafa
item-milk = Leite
item-milkbottle = Garrafa de leite
item-moon = Lua crescente
item-mustard = Mostarda
item-nutbar = Barra de castanhas
item-olivejar = Pote de azeitonas
item-orangedrink = Laranjada
item-orangejuice = Suco de laranja
item-orangewaterbottle = Garrafinha laranja
item-owl = Coruja
item-oysterblue = Ostra azul
item-peachjuice = Suco de pêssego
item-peanutbutter = Pasta de amendoim
item-peas = Ervilhas
item-penguin = Pinguim
item-pickles = Picles
item-pineapple = Abacaxi
item-pinkflower = Flor cor-de-rosa
item-pinkpolkadotbikini = Biquíni rosa de bolinhas
item-pinkthermos = Garrafa térmica rosa
item-pinkthermosstraw = Copo térmico rosa com canudo
item-pinwheel = Cata-vento
item-piratepopsicle = Picolé de pirata
item-popcornbucket = Balde de pipoca
item-popsiclemintchocolate = Picolé de menta com chocolate
item-potato = Batata
item-pumpkin = Abóbora
item-puzzlecube = Cubo mágico
item-quill = Pena e tinteiro
item-rabbit = Coelho
item-raspberryjam = Geleia de framboesa
item-redapplejuice = Suco de maçã vermelha
item-redtomato = Tomate vermelho
item-ring = Anel de diamante
item-rockinghorse = Cavalinho de balanço
item-rollerskate = Patins
item-romaine = Alface-romana
item-sailboat = Veleiro
item-sandals = Sandálias
item-sandpale_blue = Baldinho azul
item-sandpale_green = Baldinho verde
item-sandpale_red = Baldinho vermelho
item-scales = Balança
item-scooter = Patinete
item-scroll = Pergaminho
item-scubatanks = Cilindros de mergulho
item-shield = Escudo
item-skull = Caveira
item-snail = Caracol
item-snake = Cobra
item-soda = Refrigerante
item-sparkleicecreamcone = Casquinha com confeitos
item-spellbook = Livro de feitiços
item-spider = Aranha
item-spinningtop = Pião
item-stackingrings = Torre de argolas
item-strawberrydaiquiri = Daiquiri de morango
item-strawberryjam = Geleia de morango
item-strawberryjuice = Suco de morango
item-suitcaseyellow = Mala amarela
item-sunglassesorange = Óculos de sol laranja
item-sunglassespurple = Óculos de sol roxos
item-sunhat = Chapéu de sol
item-sunscreen = Protetor solar
item-sunscreenspf50 = Protetor solar FPS 50
item-surfboardbluepink = Prancha azul e rosa
item-surfboardbluewhitepeace = Prancha com símbolo da paz
item-surfboardbluewhitestripes = Prancha listrada
item-surfboardblueyellow = Prancha azul e amarela
item-surfboardpalmtrees = Prancha com coqueiros
item-surfboardredorange = Prancha vermelha e laranja
item-swimmask = Máscara de mergulho
item-sword = Espada
item-telescope = Telescópio
item-toysoldier = Soldadinho
item-train = Maria-fumaça
item-treasurechest = Baú do tesouro
item-trumpet = Trompete
item-turnip = Nabo
item-vanilladrink = Bebida de baunilha
item-vanillaicecreamcone = Casquinha de baunilha
item-wand = Varinha mágica
item-watermelondrink = Refresco de melancia
item-watermelonslice = Fatia de melancia
item-whale = Baleia
item-whiteflower = Flor branca
item-whiteonion = Cebola branca
item-wizardhat = Chapéu de mago
item-xylophone = Xilofone
item-stand-in-01 = Joia
item-stand-in-02 = Poção
item-stand-in-03 = Presente
item-stand-in-04 = Troféu de estrela
item-stand-in-05 = Cogumelo
item-stand-in-06 = Foguete
item-stand-in-07 = Ursinho de pelúcia
item-stand-in-08 = Robô
item-stand-in-09 = Coroa
item-stand-in-10 = Balão
item-stand-in-11 = Pato
item-stand-in-12 = Sino
item-stand-in = { $shape } ({ $colour })

saved-note-of-where-you-were = anotação de onde você parou
saved-picture-for-a-new-puzzle = imagem para um novo quebra-cabeça
saved-list-of-your-daily-puzzles = lista dos seus jogos do dia
saved-time = tempo
saved-record-of-shelf-sort-wins = registro de vitórias em Arrume a estante
saved-photo = foto
saved-thumbnail = miniatura
saved-list-of-christmas-tiles-stars = lista de estrelas de Blocos de Natal
saved-christmas-tiles-board = tabuleiro de Blocos de Natal
saved-christmas-tiles-picture = imagem de Blocos de Natal
saved-list-of-the-boards-you-have-won = lista dos tabuleiros que você venceu
saved-level-of-your-own = nível criado por você
saved-list-of-your-records = lista dos seus recordes
saved-jigsaw-picture = imagem de um quebra-cabeça
saved-jigsaw-cut = corte de um quebra-cabeça
saved-jigsaw = quebra-cabeça
saved-jigsaw-table = mesa de um quebra-cabeça
saved-jigsaw-latest-moves = últimas jogadas de um quebra-cabeça
saved-jigsaw-history = histórico de um quebra-cabeça
saved-level-of-a-shelf-sort-game = nível de uma partida de Arrume a estante
saved-game-of-shelf-sort = partida de Arrume a estante

name-daily = Jogo de { $date }
name-copy = { $name } (cópia)
name-restored = { $name } (restaurado)
name-a-jigsaw-for-you = Um quebra-cabeça para você
name-loose-pieces = Peças soltas
name-tray = Bandeja { $number }
name-edge-pieces = Peças de borda
name-inner-pieces = Peças do meio
name-figures = Figuras
name-no-knobs = Sem pinos
name-knobs =
    { $knobs ->
        [one] { $knobs } pino
       *[other] { $knobs } pinos
    }
name-like-this = Parecidas: { $colour }
name-dark = Escuro
name-light = Claro
name-grey = Cinza
name-brown = Marrom
name-orange = Laranja
name-yellow = Amarelo
name-green = Verde
name-blue = Azul
name-purple = Roxo
name-red = Vermelho
name-treasure-map = Mapa do tesouro
name-city-lights = Luzes da cidade
name-balloons-at-sunrise = Balões ao amanhecer
name-base-on-a-far-world = Base num mundo distante
name-gondolas-in-venice = Gôndolas em Veneza
name-the-waterhole = A lagoa da savana
name-the-fruit-stall = A banca de frutas
name-rainforest = Floresta tropical
name-the-fire-engine = O carro de bombeiros
name-coral-reef = Recife de coral
name-the-cake-shop = A confeitaria
name-autumn-garden = Jardim de outono
name-peacock-in-spring = Pavão na primavera
name-owls-in-autumn = Corujas no outono
name-the-glasshouse = A estufa
name-on-the-farm = Na fazenda
name-the-planets = Os planetas
name-dinosaur-valley = Vale dos dinossauros
name-harbour-town = Vila do porto
name-the-reading-room = A sala de leitura
name-toy-theatre = Teatro de brinquedo
name-reindeer-stable = Estábulo das renas
name-toy-workshop = Oficina de brinquedos
name-skating-pond = Patinação no lago
name-canal-at-twilight = Canal ao entardecer
name-the-toy-shop = A loja de brinquedos
name-christmas-market = Feira de Natal
name-robins-in-the-holly = Passarinhos no azevinho
name-northern-lights = Aurora boreal
name-gingerbread-house = Casinha de biscoito
name-the-blue-front-door = A porta azul
name-the-snow-globe = O globo de neve
name-woodland-gathering = Encontro no bosque
name-north-pole-post-office = Correio do Polo Norte
name-night-train = Trem noturno
name-lighthouse-cove = Enseada do farol
name-window-seat = Cantinho da janela
name-fireside = Ao pé da lareira
name-village-at-dusk = Vilarejo ao anoitecer
name-over-the-rooftops = Sobre os telhados
name-hillside-town = Cidade na colina
name-flower-bed = Canteiro de flores
name-stained-glass = Vitral
name-patchwork-quilt = Colcha de retalhos
name-tiled-courtyard = Pátio de azulejos
name-my-level = Meu nível { $number }
name-gentle-mix = Mistura leve
name-easy-mix = Mistura fácil
name-medium-mix = Mistura média
name-hard-mix = Mistura difícil
name-expert-mix = Mistura de mestre

detail-picture-cannot-read = não é possível ler os detalhes da imagem
a-windows-icon = um ícone do Windows
a-jpeg-xl-picture = uma imagem JPEG XL
file-cannot-opened = Não é possível abrir o arquivo: { $cause }.
file-heic-picture-cannot = O arquivo é uma imagem HEIC que não pode ser lida. Tente outra cópia ou exporte-a como JPEG.
file-tiff-or-camera = O arquivo é uma imagem TIFF ou RAW de câmera que não pode ser lida. Tente outra cópia ou exporte-a como JPEG.
file-name-which-browser = O arquivo é { $name }, que este navegador não consegue abrir. Salve-o como JPEG ou PNG.
file-damaged-or-too-the = O arquivo está danificado ou é grande demais para este navegador. Tente outra cópia.
picture-cannot-read = não é possível ler a imagem
my-picture = Minha imagem
a-photoshop-picture = uma imagem do Photoshop
a-gimp-picture = uma imagem do GIMP
a-paint-net-picture = uma imagem do Paint.NET
an-affinity-document = um documento do Affinity
a-clip-studio-picture = uma imagem do Clip Studio
a-krita-picture = uma imagem do Krita
an-openraster-picture = uma imagem OpenRaster
a-jpeg-2000-picture = uma imagem JPEG 2000
a-jpeg-xr-picture = uma imagem JPEG XR
a-macos-icon = um ícone do macOS
an-eps-drawing = um desenho EPS
a-windows-metafile-drawing = um desenho em metarquivo do Windows
an-openexr-picture = uma imagem OpenEXR
a-radiance-hdr-picture = uma imagem Radiance HDR
a-qoi-picture = uma imagem QOI
a-farbfeld-picture = uma imagem farbfeld
a-dds-texture = uma textura DDS
a-netpbm-picture = uma imagem Netpbm
file-too-large-the = O arquivo é grande demais: { $width } × { $height } pixels, e o limite é de 250 megapixels.

cause-browser-protection-against-fingerprinting = a proteção deste navegador contra rastreamento por impressão digital embaralha as imagens que uma página cria. Permita que esta página use os dados de canvas e tente de novo
cause-gave-no-canvas-draw = o navegador não forneceu uma área de desenho
cause-drawing-cannot-read = não é possível ler o desenho
cause-the-decoder-is-stuck = o decodificador travou
cause-another-file-took-place = outro arquivo tomou o lugar dele
cause-no-room-so-large = o navegador não tem espaço para um arquivo tão grande
cause-no-room-so-large-2 = o navegador não tem espaço para uma imagem tão grande
cause-browser-scrambles-pictures-page = este navegador embaralha as imagens que uma página cria
cause-storage-does-not-answer = o armazenamento do navegador não responde
cause-storage-is-full = o armazenamento do navegador está cheio
cause-does-not-allow-storage = o navegador não permite armazenar dados
cause-browser-offers-no-storage = este navegador não oferece armazenamento
cause-gave-up-the-write = o navegador cancelou a gravação
cause-the-graphics-are-restarting = os gráficos estão reiniciando
cause-there-not-enough-memory = não há memória suficiente
cause-file-needs-worker-decode = Decodificar o arquivo exige um processo auxiliar (worker) que esta página não pode iniciar.
cause-cut-short = O arquivo está incompleto: falta o final. Baixe-o ou copie-o de novo.
cause-format-picture-cannot-read = O arquivo é uma imagem { $format } que não pode ser lida. Tente outra cópia ou exporte-a como JPEG.
cause-too-large = O arquivo é grande demais: { $megapixels } megapixels, e o limite para esse formato é 64. Exporte-o como JPEG.
cause-what-which-piecebox-cannot = O arquivo é { $what }, que o Piecebox não consegue abrir. Exporte-o como JPEG.
cause-camera-raw-picture-no = O arquivo é uma imagem RAW de câmera sem prévia em tamanho real. Exporte-a como JPEG.
cause-rare-kind-heic-picture = um tipo raro de imagem HEIC
cause-rare-kind-tiff-picture-2 = um tipo raro de imagem TIFF
cause-a-heic-picture = uma imagem HEIC
cause-bits-bit-4-2 = uma imagem HEIF 4:2:2 de { $bits } bits

edges-curve-malformed = a curva de um lado está malformada
edge-too-long = um lado é longo demais
pictures-size-wrong = o tamanho da imagem está errado
number-pieces-wrong = o número de peças está errado
there-too-many-corners = há cantos demais
corner-lies-outside-picture = um canto fica fora da imagem
piece-too-few-or = uma peça tem lados a menos ou a mais
piece-names-missing-corner = uma peça indica um canto que não existe
piece-too-large = uma peça é grande demais
border-not-whole = a borda está incompleta
there-gap-between-pieces = há um vão entre as peças
number-edges-wrong = o número de lados está errado
edge-too-short = um lado é curto demais
two-edges-are-alike = dois lados são iguais
two-pieces-overlap = duas peças se sobrepõem
too-many-pieces-meet = peças demais se encontram em um canto
piece-cut-off = uma peça está isolada
piece-does-not-hold = uma peça não contém o próprio centro
piece-too-small = uma peça é pequena demais
piece-leaves-picture = uma peça sai da imagem
table-belongs-another-puzzle = a mesa é de outro quebra-cabeça
trays-name-or-number = o nome ou o número de uma bandeja é inválido
piece-missing-group = uma peça está em um grupo que não existe
a-group-is-empty = um grupo está vazio
piece-lies-impossible-way = uma peça está em uma posição impossível
piece-missing-tray = uma peça está em uma bandeja que não existe
groups-pieces-do-not = as peças de um grupo não se tocam
tray-holds-missing-group = uma bandeja contém um grupo que não existe
group-tray-twice = um grupo está duas vezes em uma bandeja
move-number-saved-game = a jogada { $number } da partida salva quebra as regras
saved-games-level-faulty = o nível da partida salva tem erros: { $error }
saved-games-times-out = os tempos da partida salva estão fora de ordem
it-is-already-solved = já está resolvido
moves-or-time-impossible = as jogadas ou o tempo são impossíveis
tiles-do-not-fill = os blocos não preenchem a grade
there-no-level-level = não existe o nível { $level }
it-is-cut-short = falta o final
records-name-cannot-read = não é possível ler o nome de um registro
wrong-checksum = soma de verificação incorreta
no-header = sem cabeçalho
neither-puzzle-nor-backup = não é um quebra-cabeça nem um backup
contents-make-no-sense = o conteúdo não faz sentido
its-figures-are-impossible = os números são impossíveis
move-does-not-fit = uma jogada não corresponde à mesa
part-missing = falta uma parte
shelf-number-impossible-shape = a prateleira { $number } tem um formato impossível
the-name-too-long = o nome é longo demais
there-no-version-version = não existe a versão { $version }
it-is-damaged-cause = Os dados estão danificados ({ $cause }).
comes-from-newer-version = Os dados vêm de uma versão mais nova do Piecebox.
it-is-damaged-cause-text = os dados estão danificados ({ $cause })
comes-from-newer-version-it = os dados vêm de uma versão mais nova do Piecebox
crop-not-inside = o recorte sai da imagem
more-than-three-stars = mais de três estrelas
saved-games-level-missing = falta o nível da partida salva
save-cannot-read = Não é possível ler um registro salvo: { $what }. { $why } Ele foi guardado à parte.
grid-not-difficulty = a grade não corresponde à dificuldade
