### French. Written by a language model, and not yet read by a native speaker.
### To correct a message, change it here: docs/languages.md says how.

## Names

name-black = Noir
name-white = Blanc
name-you = Vous
name-your-model = Votre modèle
name-random = Hasard
name-greedy = Glouton
name-novice = Novice
name-skilled = Confirmé
name-expert = Expert
name-master = Maître
name-rollout = Rollout
name-minimax = Minimax
name-solver = Solveur
name-rated = Classé
name-match-me = À mon niveau
name-casual = Détente
name-club = Club
name-strong = Fort
name-max = Max
name-othello = Othello
name-gomoku = Gomoku
name-go-of-life = Go de la vie
name-chess = Échecs
name-plain-go = Go simple
name-freestyle = Libre
name-standard = Standard
name-renju = Renju
name-on = Oui
name-off = Non

## Counts

digit-group = {"\u202F"}
comma = ,{" "}
games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
new-games =
    { $count ->
        [one] { $count } nouvelle partie
       *[other] { $count } nouvelles parties
    }
solved-puzzles =
    { $count ->
        [one] { $count } problème résolu
       *[other] { $count } problèmes résolus
    }
moves =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
discs =
    { $count ->
        [one] { $count } pion
       *[other] { $count } pions
    }
points =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
stones =
    { $count ->
        [one] { $count } pierre
       *[other] { $count } pierres
    }
about = environ { $amount }
exactly = exactement { $amount }

## Chances

share-of-a-win = { $points } % d’une victoire
chance-to-win = environ { $chance } % de chances
draws = fait nulle
wins-by-force = gagne de force
loses-by-force = perd de force
perfect-draw = Le jeu parfait donne la nulle.
forced-win = { $leader } gagne de force.
even-game = La partie est égale.
chances-are = { $leader } a environ { $chance } % de chances.
no-win-left = ne laisse aucun gain forcé que le solveur trouve
only-draws = ne fait que nulle

## Custom players

dial-simulations = Simulations par coup
dial-exploration = Exploration
dial-threads = Threads
dial-depth = Profondeur
dial-width = Coups essayés par position
dial-elo = Classement

## Storage

solved-mark = , résolu
deleted-elsewhere = Cette partie a été supprimée dans un autre onglet.
no-backup = { $name } n’est pas une sauvegarde que cette page peut ouvrir : { $error }.
later-moves = , et la suite de { $games }
imported = Import terminé : { $games }{ $further }.
storage-fault =
    Le stockage de cet appareil est { $cause ->
        [full] plein
       *[other] bloqué
    } : plus rien n’est enregistré. Vous pouvez continuer.
import-refused =
    Le stockage de cet appareil est { $cause ->
        [full] plein
       *[other] bloqué
    }. Non enregistré : { $refused }. Cela sera perdu à la fermeture de la page : gardez le fichier.
may-erase = Ce navigateur peut effacer vos parties. Installez la page ou exportez Mes parties.
not-offline = Pas prêt hors ligne. La page s’enregistre dès votre premier coup.
offline-coach = , conseils, analyses
ready-offline = Prêts hors ligne : problèmes{ $coach } et niveaux { $levels }. Les autres s’enregistrent à la première utilisation.
a-game = une partie
newer-data = Des données ({ $what }) viennent d’une version plus récente de cette page et restent telles quelles.
damaged-data = Des données ({ $what }) sont abîmées. Elles sont mises de côté, et le reste est intact.
the-entry =
    { $name ->
        [settings] les réglages
       *[other] l’analyse
    }
some-of-it = une partie des données
uncounted-set-up = elle est partie d’une position composée
uncounted-joined = elle a commencé en cours de route, par un lien ou une analyse
uncounted-opponents = l’adversaire a changé
uncounted-ending = cette partie s’était déjà terminée
uncounted-copy = c’est la copie d’une autre
with-both = Avec conseils et reprises
with-hints = Avec conseils
with-undos = Avec reprises
two-people = À deux
against = { $side } contre { $opponent }
stored-at = { $players } : jusqu’au coup { $ply }
stored-unfinished = { $players } : en cours, au coup { $ply }
stored-drawn = { $players } : nulle
side-won = victoire de { $winner }
won = victoire
lost = défaite
stored-cause = { $players } : { $verdict } { $cause }
stored-margin = { $players } : { $verdict } de { $margin }
stored-verdict = { $players } : { $verdict }
on-time = au temps
by-resignation = par abandon

## Files and links

asset-failed =
    Les { $what ->
        [openings] ouvertures
       *[other] problèmes
    } n’ont pas pu être chargés : { $cause }.
for-other-game =
    Ce { $what ->
        [link] lien
       *[other] fichier
    } est pour un autre jeu : { $title }.
mover-assumed = La position ne dit pas qui joue : c’est donc à Noir. Modifier permet de changer cela.
bad-link = Ce lien n’a pas pu être ouvert : { $error }.
other-device = Ce lien mène à une partie d’un autre appareil.
model-kept = {" "}Votre modèle reste { $own }.
model-failed = { $name } n’a pas pu être chargé : { $cause }.{ $kept }
engine-stopped = Le moteur s’est arrêté : { $cause }.
network-failed = Le réseau n’a pas pu être chargé : { $cause }.
loading-network = Chargement du réseau…
worker-refused = le navigateur a refusé de le lancer
worker-missing = il n’a pas pu être téléchargé
worker-lacks-tract = ce modèle demande tract, que construit `cargo xtask play --full`
worker-stalled = son téléchargement s’est bloqué
tract-failed = tract n’a pas pu être chargé, ou exécuter ce modèle
worker-failed = il n’a pas pu démarrer
worker-garbled = sa réponse est illisible
worker-silent = il ne répond plus
download-stalled = le téléchargement de { $file } s’est bloqué
unreachable = { $file } est injoignable
server-answered = le serveur a répondu { $status } pour { $file }
download-broke = le téléchargement de { $file } s’est interrompu
model-gone = son fichier n’est plus sur cet appareil, rouvrez-le
too-large = { $name } dépasse les { $megabytes } Mo que cette page accepte.
unreadable = { $name } n’a pas pu être lu.
copied = Copié.
copy-refused = Le navigateur l’a refusé. Sélectionnez le texte et copiez-le vous-même.
levels-failed = Les niveaux n’ont pas pu être chargés : { $cause }.

## Playing

second-opponent = Avec un second adversaire, cette partie ne comptera pas.
stands-in = { $reason } : { $title } joue donc ici.
model-elsewhere = Le modèle de cette partie n’est pas sur cet appareil : un niveau le remplace.
game-kept = Votre partie en cours est conservée.
game-deleted = La partie est supprimée.
game-back = La partie est rétablie.
loading = Chargement de { $name }…
choose-again = Choisissez encore { $square } pour y jouer.
ask-resign = Abandonner cette partie ?
not-judged = { $reason } : aucun coup n’est donc évalué ici.
game-not-counted = Non comptée : { $reason }.
ended-early = { $wins } { $cause }.
they-pass = { $other } ne peut pas jouer : c’est encore à vous.
you-pass = Vous ne pouvez pas jouer : { $other } rejoue.
you-passed = Vous avez dû passer, et { $other } a rejoué en { $square }. À vous.
your-move = { $other } { $deed }. À vous.
thinking = { $other } réfléchit…
side-passes = { $stuck } ne peut pas jouer : { $mover } rejoue.
after-move = { $other } { $deed }. À { $mover }.
to-move = À { $mover } de jouer.
cut-short = { $other } { $deed }. Arrêté à { $seconds } s, à { $percent } % de sa réflexion, il peut être moins fort que son classement.
a-draw = Partie nulle
result = { $verdict }{ $ending }.
you-win = Vous gagnez
side-wins = { $winner } gagne
played = a joué { $square }
no-move-left = Il n’y a plus de coup à jouer.
not-your-turn = Ce n’est pas à vous.
heat = { $weight } % de la recherche adverse
the-hint = le conseil
dealing = Choix d’une ouverture…
try-move = Essayez { $square }.
no-hints = { $reason } : il n’y a donc pas de conseil ici.
seeking-hint = Recherche d’un bon coup…
undo = Annuler
set-up = Options
review = Analyse
go-on = Reprendre
pause = Pause
step = Un coup
new-game = Nouvelle
mistakes = Erreurs
play-again = Rejouer
next-level = Niveau +
redo = Refaire
move-now = Vite
hint = Conseil
resign = Abandon
game = Partie
about-networks = Les réseaux ont appris en jouant contre eux-mêmes, à partir des seules règles. Ils calculent sur cet appareil.{" "}
new-to = { $title } : les règles
yes-resign = Oui
rules = Règles
rematch = Revanche
show-it = Voir
choose-game = { $title } : choisir un jeu
views = Vues
play = Jouer
learn = Étude
menu = Menu
retry = Réessayer
go-back-to-it = Y revenir
bring-it-back = Rétablir
go-to = Aller à : { $title }
two-players = Deux moteurs
custom = Sur mesure · { $title }
level = Niveau
thinking-time = Temps de réflexion
about-opponent = À propos de cet adversaire
side-to-move = { $colour }, au trait
score = Score
blacks-chances = Chances de Noir
can-play-here = vous pouvez y jouer
empty = vide
last-move = le dernier coup
board = Plateau
piece-of =
    { $side ->
        [black] noir
       *[other] blanc
    }
numbered = , numéro { $number }
aiming = Sur écran tactile, viser d’un premier appui
move-numbers = Numéros des coups

## The opponent

interval = {" "}(intervalle à 95 % : de { $low } à { $high })
rating-from = { $elo }{ $interval }, sur { $games } parties
level-title = Niveau { $number } : { $title }
rating = Classement
not-measured = Non mesuré
other-setting = , et non dans les conditions de cette partie
measured = Mesuré
measured-with = Avec { $options }{ $caveat }
plays-at-random = Il joue n’importe quel coup légal.
simulations = { $count } simulations par coup
solver-nodes = , et jusqu’à { $count } positions { $purpose }
at-think = , en mode { $think }
fact-thinking = Réflexion
fact-training = Entraînement
self-play = { $count } parties contre lui-même
fact-checkpoint = Version
generation = { $run }, génération { $number }
a-network = Un réseau qui a appris à partir des seules règles, en jouant contre lui-même.

## Review

best-mark = , le meilleur
played-next = le coup suivant
was-dealt = était imposé
is-best = est le meilleur
is-as-good = en vaut un autre
misses-win = manque un gain forcé : { $line }{ $more }
and-on = , etc.
loses-to-best = perd { $cost } ; le mieux était { $best }
judged = { $number }. { $square } de { $mover } { $verdict }. { $outlook }
nothing = Rien
put = Poser
mover = Trait
editor = Éditeur
reset = Réinitialiser
cancel = Annuler
done = Terminé
steps = Navigation
to-first-move = Premier coup
to-previous-move = Coup précédent
to-next-move = Coup suivant
to-last-move = Dernier coup
opening-name = Ouverture { $name }
back-to-game = Retour à la partie
open-or-move = Ouvrez une partie, ou jouez sur le plateau.
analysis = Analyse en cours
mistakes-of = Erreurs de { $colour }{ $place }
in-side-line = {" "}dans cette variante
open = Ouvrir
turn = Tourner
edit = Modifier
play-on = Continuer
share = Partager
exact = exacts
legend = {" "}s’ils sont soulignés. Un anneau marque le coup suivant.
move-list = Coups
loses-mark = , perd { $cost }
slider = Coup

## Learning

mistake-of = Erreur { $number } sur { $count }
biggest-mistakes = Vos trois plus grosses erreurs
not-the-game = , dans une variante et non dans la partie
loses = perd { $cost }
best-move = le meilleur coup
going-through = Analyse de la partie… { $percent } %
no-mistake = { $side } n’a fait aucune vraie erreur{ $place }.
yes-best = Oui, { $best } est le meilleur coup.
yes-good = Oui, { $square } est bon. { $best } aussi.
looking-at = Examen de { $square }…
play-the-best = Le meilleur coup est { $best }. Jouez-le.
try-another = { $square } perd { $cost }. Essayez autre chose.
find-better = Coup { $number } : { $played } a perdu { $cost }. Trouvez mieux.
easy = Facile
medium = Moyen
hard = Difficile
expert = Expert
from-your-games = Tirés de vos parties
puzzle-title = { $shelf } : problème { $number }
by-margin = {" "}de { $margin }
won-with-help = Vous gagnez{ $margin }, avec de l’aide. Recommencez sans aide pour le résoudre.
solved = Résolu ! Vous gagnez{ $margin }.
slipped = { $square } { $slip }. Recommencez.
winning-move = Le coup gagnant est { $square }.
play-and-win = { $side } joue et gagne. { $task }
right-so-far = C’est juste. Jouez jusqu’au bout.
found-with-help = C’est cela, avec de l’aide. Recommencez sans aide pour le résoudre.
stands-out = Résolu ! { $tried } vaut { $lead } de plus que tout autre coup.
gives-up = { $tried } perd { $lead } ou plus. Recommencez.
the-best-is = Le meilleur coup est { $answer }.
to-play = À { $side } de jouer. { $task }
from-friendly = De votre dernière partie, à deux.
biggest-mistakes-of = Les trois plus grosses erreurs de { $colour }
finish-a-game = Terminez une partie, puis rejouez ses moments décisifs.
from-latest = De votre dernière partie, avec { $side } contre { $title }.
not-loaded = Pas encore chargé
solved-of = { $solved } sur { $all }
your-games = Vos parties
lesson = Leçon
all-lessons = Leçons
try-again = Recommencer
show-move = Solution
next = Suivant

## Panels

about-ratings = Les classements sont en Elo, avec Hasard à 0. Issus de parties entre niveaux, ils ne se comparent pas à ceux des humains.
set-up-title = Nouvelle partie
how-to-play = Comment jouer
my-games = Mes parties
own-model = Votre modèle
open-title = Ouvrir une partie
share-title = Copier ou enregistrer
close = Fermer
not-counted = Non comptée : { $reason }
not-stored = Non enregistrée
delete-it = Confirmer
delete = Supprimer
show-more = Afficher plus
bring-back = Rétablir
column-won = Gains
column-drawn = Nulles
column-lost = Pertes
stays-here = Vos parties, réglages et problèmes restent sur cet appareil. Un fichier suffit à les transférer.
export = Exporter
import = Importer
deleted-lately = Supprimées récemment
about-models = Affrontez tout modèle ONNX ayant les entrées et sorties de ce projet. Il reste sur cet appareil. Ceux que notre noyau n’exécute pas, comme un ResNet, passent par tract, un téléchargement de quelques mégaoctets.
choose-model = Choisir un fichier ONNX
paste-label = Des coups, une position, un lien ou une partie
choose-files = Choisir des fichiers
review-it = Analyser
game-number = Partie { $number }
game-in-file = { $file } : partie { $number }
search-games = Chercher une partie
search-hint = Joueur, tournoi ou numéro
showing = Parties affichées : { $shown } sur { $all }.
and-more = et { $count } de plus
reading = Lecture…
watch = Regarder
whites-player = Joueur blanc
blacks-player = Joueur noir
opponent = Adversaire
none = Sans
three-minutes = 3 min
ten-minutes = 10 min
thirty-minutes = 30 min
you-play = Camp
clock = Pendule
balanced = Ouverture équilibrée au hasard
custom-opponent = Adversaire sur mesure
begun-stays = {" "}Une partie commencée reste dans Mes parties.
start = Commencer
theme-auto = Auto
theme-light = Clair
theme-dark = Sombre
speed-test = Test de vitesse
theme = Thème
sound = Son
pause-first = Pause avant la réponse
confirm-moves = Confirmer chaque coup
win-bar = Barre des chances
heat-map = Carte de la recherche adverse
language = Langue
browsers-language = Celle du navigateur
translated = Traduction écrite par un modèle de langue. Pour la corriger, modifiez web/locales/fr.ftl dans le projet.
the-text =
    { $name ->
        [transcript] La transcription
        [board] La position
        [link] Le lien
        [moves] Les coups
       *[other] { $name }
    }
copy-text =
    Copier { $name ->
        [transcript] la transcription
        [board] la position
        [link] le lien
        [moves] les coups
       *[other] le { $name }
    }
save-as = Enregistrer en .{ $extension }

## The speed test

measuring = Mesure en cours. Gardez cet onglet au premier plan…
measuring-done = Terminé.
per-second = { $count } { $unit } par seconde
yes = Oui
no = Non
isolated = Isolée, pour les threads
search-threads =
    Recherche, { $count ->
        [one] { $count } thread
       *[other] { $count } threads
    }
a-move-at = Un coup en mode { $think }
under-a-millisecond = Moins de 1 ms
solver-speed = Solveur, 1 thread
tract-speed = Sur tract, 1 thread
speed-title = {" "}– test de vitesse
about-speed = { $title } : la vitesse du meilleur réseau sur cet appareil.{" "}
copy = Copier
time-tract = Mesurer aussi tract

## Othello

perfect-margin = En jeu parfait, { $leader } gagne de { $discs }.
discs-ahead = { $leader } a environ { $discs } d’avance.
loses-by = perd de { $discs }
against-perfect = {" "}contre un jeu parfait
othello-prompt = À vous. Choisissez une case marquée d’un point.
othello-greedy = Il retourne toujours le plus de pions possible.
othello-solving = pour résoudre la finale
othello-balanced = Une ouverture équilibrée impose huit coups qui laissent la partie égale.
othello-editing = Choisissez une case pour y poser ou en retirer un pion.
othello-pasting = Collez des coups, une position, un lien, du PGN, du GGF ou du SGF. Ou déposez un fichier ici.
othello-values = Les nombres sont l’avance finale, en pions, du joueur au trait :{" "}
othello-puzzles = Problèmes de finale
othello-puzzles-are = Dans chaque problème, un seul coup gagne.
othello-no-puzzles = Aucun pour l’instant. Ils viennent des finales serrées.
othello-task = Un seul coup y parvient.
counting-one = , avec la case vide
counting-empties = { $score }, avec les { $empties } cases vides
flips = { $mover } { $square } retourne { $flipped }. Noir { $black }, Blanc { $white }.
taken = { $square } n’est pas libre.
flips-nothing = { $square } ne retournerait aucun pion.
othello-trap = Encadrer.{" "}
othello-trap-rule = Noir commence. Posez un pion de façon à encadrer une ligne de pions adverses entre lui et l’un des vôtres. Des points montrent où c’est possible.
othello-trap-picture = Un pion noir, deux pions blancs et une case libre
othello-flip = Retourner.{" "}
othello-flip-rule = Chaque pion encadré prend votre couleur : en ligne, en colonne et en diagonale. Si vous ne pouvez rien encadrer, vous passez.
othello-flip-picture = Noir y a joué, et les quatre pions sont noirs
othello-count = Compter.{" "}
othello-count-rule = Quand plus personne ne peut jouer, celui qui a le plus de pions gagne, et les cases vides lui reviennent. Une avance en milieu de partie compte peu, mais un coin est acquis pour de bon.

## Gomoku

warn-of-threats = Signaler les menaces adverses
any-point = À vous. Choisissez une intersection libre.
gomoku-greedy = Il allonge toujours son plus long alignement.
gomoku-solving = pour trouver un gain forcé
gomoku-balanced = Une ouverture équilibrée impose de trois à six pierres qui laissent la partie égale. Sur un plateau vide, Noir a un net avantage.
editing-stones = Choisissez une intersection pour y poser ou en retirer une pierre.
gomoku-pasting = Collez des coups, un lien, du psq ou du SGF. Ou déposez un fichier ici.
gomoku-values = Les nombres sont les chances du joueur au trait, en pour cent. W, L et = sont un gain, une perte et une nulle :{" "}
gomoku-puzzles = Gains forcés
gomoku-puzzles-are = Dans chaque problème, une suite de menaces gagne.
gomoku-no-puzzles = Aucun pour l’instant. Ils viennent des gains forcés de vos parties.
gomoku-task = Menacez sans relâche.
rule = Règle
board-full = , le plateau est plein
five-in-a-row = {" "}avec cinq pierres alignées
forbidden-move = { $point } est interdit à Noir au renju ({ $shape }).
five = d’aligner cinq pierres
open-four = d’un quatre imparable
threatens = { $other } menace { $threat } en { $points }.
either = {" "}ou{" "}
in-winning-row = , dans l’alignement gagnant
threatened = , menacé
forbidden = , interdit
gomoku-five = Cinq.{" "}
gomoku-five-rule = Noir commence, et chacun pose à son tour une pierre sur une intersection libre. Cinq pierres alignées gagnent : en ligne, en colonne ou en diagonale.
gomoku-five-picture = Une pierre blanche, et cinq noires alignées
gomoku-threats = Menaces.{" "}
gomoku-threats-rule = Un quatre doit être bloqué aussitôt. Un trois libre aux deux bouts aussi, sinon il devient un quatre imparable. Deux menaces à la fois gagnent le plus souvent.
gomoku-threats-picture = Trois pierres noires, avec une intersection libre à chaque bout
gomoku-rules = Trois règles.{" "}
gomoku-rules-rule = En règle libre, six pierres ou plus gagnent aussi. En standard, il en faut exactement cinq. Au renju, Noir ne peut faire d’une pierre ni six, ni deux quatre, ni deux trois ouverts : une croix marque ces points. Blanc est libre.

## Go of Life

territory-map = Carte des territoires
about-points = environ { $lead } points
points-ahead = { $leader } a environ { $lead } d’avance.
go-greedy = Il prend toujours le meilleur score immédiat.
go-balanced = Une ouverture équilibrée impose de deux à quatre pierres qui laissent la partie égale, en 9×9 au komi habituel. Les réseaux ne connaissent que ce goban.
go-pasting = Collez des coups, un lien ou du SGF. Ou déposez un fichier ici.
go-values = Les nombres sont l’avance attendue, en points, du joueur au trait, avec une étoile pour un pas de vie :{" "}
go-puzzles = Le seul coup
go-puzzles-are = Dans chaque problème, un coup vaut au moins 5 points de plus que les autres.
go-task = Trouvez le coup qui se détache.
go-kind = Jeu
komi = Komi
pie-rule = Échange
primer = Apprendre le jeu
primer-is = Six petites positions, de la capture au décompte.
only-nine = Les réseaux ne connaissent que le 9×9
by-points = {" "}de { $points }
plus-komi = {" "}+ { $komi } de komi
area-score = { $by } : { $more } à { $less }
go-narration = { $mover } { $deed }{ $which }{ $change }.
which = , ce qui{" "}
played-point = a joué { $point }{ $life }
with-life = {" "}avec un pas de vie
passed = a passé
swapped = a échangé, et prend la première pierre
looks-dead =
    { $count ->
        [one] La pierre barrée semble morte, mais compte tant qu’elle n’est pas prise. Capturez-la
       *[other] Les pierres barrées semblent mortes, mais comptent tant qu’elles ne sont pas prises. Capturez-les
    }, ou passez quand même.
life-preview = Ce coup { $change }. Choisissez encore { $point } pour le jouer.
may-swap = Vous pouvez échanger, pour prendre cette pierre.
with-a-draw = une nulle
ahead-by = { $points } d’avance pour { $winner }
pass-ends = Passer termine la partie, avec { $verdict }.
bears = fait naître { $what }
kills = tue { $what }
captures = capture { $what }
anyway = {" "}quand même
off-the-board = Coups hors du goban
life-step = Pas de vie
pass = Passer
swap = Échanger
territory = Territoire
with-life-value = avec un pas de vie, { $value }
blacks-territory = , territoire de Noir
whites-territory = , territoire de Blanc
perhaps = {" "}peut-être
would-be-born = , naîtrait
would-die = , mourrait
would-be-captured = , serait capturée
seems-dead = , semble morte
back = Retour
primer-step = { $number } sur { $count } : { $name }
primer-rest = Aucun coup ne peut ramener une position passée, et aucune pierre ne peut être posée sans liberté. Avec la règle de l’échange, Blanc peut répondre à la première pierre en la prenant pour lui. Options propose aussi le go simple.
capture = Capturer
capture-task = Comme au go, une pierre vit par les intersections libres voisines. Prenez la dernière de la pierre blanche.
capture-lesson = Capturée. Les pierres reliées par une ligne partagent leurs libertés et tombent ensemble.
capture-help = Jouez juste sous la pierre blanche.
life = Un pas de vie
life-task = Appuyez sur Pas de vie, puis posez une troisième pierre à droite de ces deux-là.
life-lesson = Une de vos pierres survit si 2 ou 3 de ses 8 voisines sont à vous. Une intersection libre qui en a exactement 3 reçoit une pierre.
life-help = Appuyez d’abord sur Pas de vie, pour l’allumer. Choisissez ensuite d3.
grow = Grandir
grow-task = La bonne forme fait naître plus qu’elle ne perd. Trouvez un pas de vie qui vous laisse 7 pierres.
grow-lesson = Quatre pierres en un coup. Mais attention : un pas tue toutes vos pierres isolées ou trop serrées, sur tout le goban.
grow-help = Formez un T, avec un pas de vie. Le vert marque les naissances.
life-capture = Capturer par la vie
life-capture-task = Le pas n’agit pas sur les pierres blanches, mais les nouvelles nées peuvent les capturer. Faites-le depuis b2.
life-capture-lesson = La pierre née en a2 a pris la dernière liberté de Blanc.
life-capture-help = Appuyez sur Pas de vie, puis choisissez b2.
dead = Pierres mortes
dead-task = Rien n’est retiré à la fin : la pierre perdue en a3 gâcherait votre territoire. Capturez-la.
dead-lesson = Tout le côté gauche est à vous. Une pierre dans votre propre territoire ne coûte rien.
dead-help = Sa dernière liberté est a2.
count = Le décompte
count-task = Blanc a passé, et il n’y a plus rien à gagner. Terminez la partie.
count-lesson = Deux passes la terminent. Vous avez 15 points de pierres et de territoire. Blanc en a 10, et 0,5 de komi pour avoir joué en second.
count-help = Appuyez sur Passer.

## Chess

piece =
    { $kind ->
        [k] roi
        [q] dame
        [r] tour
        [b] fou
        [n] cavalier
       *[other] pion
    }
flip-board = Retourner l’échiquier
chess-prompt = À vous. Faites glisser une pièce, ou choisissez-la puis sa case.
chess-greedy = Il prend toujours le plus de matériel.
chess-solving = pour trouver un mat
chess-balanced = Une ouverture équilibrée impose à chaque camp deux ou trois coups qui laissent la partie égale.
chess-editing = Choisissez une case, puis une pièce : 16 au plus par camp, dont un roi. Seul le camp au trait peut être en échec.
chess-pasting = Collez des coups, un lien, un FEN ou du PGN. Ou déposez un fichier ici.
chess-values = Les nombres sont les chances du camp au trait, en pour cent, la nulle comptant pour moitié. W, L et = sont un gain, une perte et une nulle :{" "}
chess-puzzles = Mats
chess-puzzles-are = Dans chaque problème, vous matez de force.
chess-no-puzzles = Aucun pour l’instant. Ils viennent des mats de vos parties.
chess-task = Trouvez le mat.
by-mate = {" "}par échec et mat
by-stalemate = {" "}par pat
by-material = , faute de matériel
by-repetition = {" "}par triple répétition
by-fifty-moves = {" "}par la règle des 50 coups
castling = , roque
takes = , prend : { $victim }
becomes = , promotion en { $piece }
check = , échec
chess-narration = { $mover }, { $piece } de { $from } en { $to }{ $remarks }.
choose-again-for = Choisissez encore { $square } pour jouer { $name }.
illegal = { $action } n’est pas un coup légal.
choose-piece = Choisir une pièce
can-move = , peut bouger
chosen = , choisie
can-move-here = , vous pouvez y aller
latest-mark = , le dernier coup
in-check = , en échec
pointed-from = , { $words }, depuis { $square }
valued-from = , depuis { $square } : { $value }
has-won = A gagné : { $pieces }
king-moves = Le roi avance d’une case, jamais vers une case attaquée. Pour roquer, déplacez-le de deux cases vers une tour, ou sur elle : ni l’un ni l’autre ne doit avoir bougé, la voie doit être libre, et le roi ne peut ni quitter ni traverser une case attaquée.
queen-moves = La dame va aussi loin qu’elle veut, tout droit ou en diagonale.
rook-moves = La tour va aussi loin qu’elle veut sur une rangée ou une colonne.
bishop-moves = Le fou va aussi loin qu’il veut en diagonale.
knight-moves = Le cavalier saute de deux cases dans un sens et d’une sur le côté.
pawn-moves = Le pion avance d’une case, ou de deux depuis sa case de départ, et prend en diagonale. Il peut prendre en passant un pion qui vient d’avancer de deux cases. Sur la dernière rangée, il devient dame, tour, fou ou cavalier.
chess-mate = Mat.{" "}
chess-mate-rule = Les Blancs commencent. Une pièce en prend une autre en allant sur sa case. Vous gagnez quand le roi adverse est attaqué sans parade.
chess-draws = Nulles.{" "}
chess-draws-rule = La partie est aussitôt nulle si le camp au trait n’a aucun coup, s’il reste trop peu de pièces pour mater, à la troisième apparition d’une position, et après cinquante coups chacun sans prise ni coup de pion.
chess-piece = { $piece } ({ $side })

## Rungs and the rating

rung-step = Il marque { $score } % contre l’échelon inférieur, sur { $games } parties
plays-hazily = Il joue à l’instinct, sans calculer.
handicap = Coins
new-rating = Votre classement : { $rating } ({ $change }).
no-rating = Terminez une partie contre un niveau pour obtenir un classement.
your-rating = Votre classement : { $rating } ± { $spread }, sur { $games }.
rating-history = Votre classement partie par partie, entre { $least } et { $most }

## The coach

tab-why = Pourquoi ?
tab-deeper = Approfondir
tab-openings = Ouvertures
why-nothing = Avancez jusqu’à un coup pour voir où il mène.
why-looking = Calcul des deux suites…
why-best = Aucun coup ne vaut mieux que { $square }.
why-unclear = Ces suites ne montrent pas de cause simple.
why-missed-win = { $side } gagne de force dans la meilleure suite.
why-forced-loss = { $side } gagne maintenant de force.
why-corner-given = { $side } prend le coin { $corner }, mais pas dans la meilleure suite.
why-corner-missed = { $side } ne prend le coin { $corner } que dans la meilleure suite.
why-pass = { $side } doit passer, mais pas dans la meilleure suite.
why-last-move = { $other } a le dernier coup dans la région de { $square }, qui revient à { $side } dans la meilleure suite.
why-moves =
    Après { $plies ->
        [one] ce coup
       *[other] { $plies } coups
    }, { $side } a { $own ->
        [one] { $own } coup possible
       *[other] { $own } coups possibles
    }, contre { $best } dans la meilleure suite.
why-material = Le bilan matériel de { $side } est de { $own } dans cette suite, contre { $best } dans la meilleure.
why-margin = { $side } finit à { $own }, contre { $best } dans la meilleure suite.
line-played = Joué
line-best = Meilleur
line-other = Ou
stop = Arrêter
analyse = Analyser
solve = Résoudre
deep-model = Le modèle qui cherche
deepening = { $count } simulations
solving = Coups résolus : { $done } sur { $all }, en { $nodes } positions
column-value = Valeur
column-games = Parties
column-score = Score
column-loss = Perte
stored-value = Dans le fichier : { $value }.
note = Perd { $cost } ; le mieux était { $best }. { $reason }
with-notes = Avec valeurs, raisons et variantes
review-as = Analyse en { $format }
preparing = Préparation…
as-picture = La position en image
why-stones = Le bilan en pierres de { $side } est de { $own } dans cette suite, contre { $best } dans la meilleure.

## Practice

join-repertoire = Ajouter cette suite au répertoire de { $side }
leave-repertoire = Retirer cette suite du répertoire
practice = Révisions
no-cards = Les coups manqués, les problèmes ratés et les suites marquées dans Ouvertures reviennent ici.
cards-due = { $due } sur { $all } à revoir
practice-title = Révisions : { $due } à revoir
drop-card = Retirer
play-your-line = Jouez votre suite avec { $side }.
find-the-move = Trouvez le coup de { $side }.
the-move-is = Le coup est { $square }. Jouez-le.
other-line = { $square } est une autre de vos suites. Réessayez.
comes-back-soon = C’est cela. À revoir dans dix minutes.
comes-back =
    Juste ! À revoir { $days ->
        [0] aujourd’hui
        [1] demain
       *[other] dans { $days } jours
    }.

## Across games

across-games = Bilan des parties
both-sides = Les deux camps
by-phase = Phase
by-colour = Couleur
by-time = Tendance
phase =
    { $third ->
        [1] Début
        [2] Milieu
       *[other] Finale
    }
run = { $part } sur { $parts }
judging = Analyse des coups : encore { $games }…
about-overview = La perte est la moyenne par coup, en unités de { $unit }, d’après un examen rapide des 30 dernières parties. La tendance part des plus anciennes.
