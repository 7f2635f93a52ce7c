### French. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   fondation; to go home: monter
###   free cell, cell    cellule; an empty one: cellule libre
###   column             colonne
###   run                suite
###   deal               donne
###   game               partie (an attempt); jeu (FreeCell or a relative)
###   board              position
###   move               coup
###   coach              coach
###   par                par
###   table              table
###   puzzle             énigme
###   suit, colour       famille, couleur (red or black)
###   clubs, diamonds    trèfle, carreau
###   hearts, spades     cœur, pique
###   ace, jack          as, valet
###   queen, king        dame, roi

## Starting, and failing to

browser_too_old = Ce navigateur est trop ancien pour le jeu. Il faut au moins iOS ou Safari 17.5, Chrome 123 ou Firefox 120.
no_webassembly = Le jeu a besoin de WebAssembly, qui est désactivé dans ce navigateur. Un mode de sécurité strict en est souvent la cause. Autorisez-le pour ce site.
game_not_loaded = Impossible de charger le jeu. Vérifiez votre connexion.
game_crashed = Le jeu s’est arrêté sur une erreur. Vos coups enregistrés sont intacts.
reload = Recharger
part_not_loaded = Un élément du jeu n’a pas pu être chargé. Vous pouvez continuer à jouer.
try_again = Réessayer
loading = Chargement…
close = Fermer
dialog_not_loaded = Cet écran n’a pas pu être chargé. Vérifiez votre connexion. Vous pouvez continuer à jouer.
page_is_outdated = Le jeu a été mis à jour. Rechargez la page pour obtenir la nouvelle version.

## The toolbar

new_game = Nouveau
restart = Rejouer
undo = Annuler
redo = Rétablir
send_home = Monter
hint = Indice
auto_finish = Terminer
toolbar = Partie

## The header

choose_deal = Choisir une donne
moves = Coups
par = Par
time = Temps
daily_deal = Donne du jour
lesson_title = Leçon { $number } sur { $all }
puzzle_title = Énigme n° { $number }
your_mistakes = Vos erreurs
second_try = Second essai
your_race = Votre course
watching = Partie de { $player }
custom_board = Position libre
microsoft_title = MS n° { $number }
deal_title = Donne n° { $number }
shuffle_title = Mélange
cell_count = { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
}
linear_rule = linéaire
game_freecell = FreeCell
game_bakers = Baker’s Game
game_eight_off = Eight Off
game_seahaven = Seahaven Towers
game_forecell = ForeCell
own_name = Vous
bot_gentle = Robot doux
bot_steady = Robot solide
bot_sharp = Robot coriace
grade_easy = Facile
grade_medium = Moyen
grade_hard = Difficile
grade_expert = Expert
grade_unwinnable = Impossible

## The light

thinking = Réflexion…
light_winnable = Encore gagnable
light_no_longer = N’est plus gagnable
light_lost_deal = Donne sans solution
light_lost_board = Position sans solution
light_lost = Victoire impossible
light_unknown = Le coach ne sait pas

## The titles of dialogs, and their entries in the menu

menu = Menu
my_games = Mes parties
learn = Apprendre
review = Analyse
settings = Réglages
help = Aide
keys = Clavier
statistics = Statistiques
share = Partager
open_or_paste = Ouvrir ou coller
backup = Sauvegarde
play_with_friends = Jouer entre amis
race_computer = Affronter l’ordinateur
account = Compte
daily_deals = Donnes du jour
challenge_title = Lancer un défi
replay_title = La partie à battre
shortest_win_title = Victoire la plus courte
new_game_title = Nouvelle partie
save_options = Choix de la copie
ask_show_me = Laisser le coach finir ?
ask_replay = Regarder avant de gagner ?
resume_title = Cette donne est en cours

## Why a move is refused

no_such_pile = Ce jeu n’a pas de { $pile }.
nothing_to_move = La { $pile } est vide.
same_pile = Les cartes y sont déjà.
not_a_run = Seule une suite descendante de couleurs alternées se déplace d’un bloc.
not_a_run_of_one_suit = Seule une suite descendante d’une même famille se déplace d’un bloc.
run_to_cell = Une cellule ne reçoit qu’une carte.
cell_taken = Cette cellule contient déjà { $card }.
run_to_home = Les cartes montent une par une.
not_next_home = { $card } ne peut pas encore monter : il faut d’abord { $next }.
wrong_foundation = { $card } monte sur la fondation de sa famille.
nothing_fits = Rien ne va sur { $card }.
only_black_fits = Cartes possibles sur { $card } : { $rank } de pique ou de trèfle.
only_red_fits = Cartes possibles sur { $card } : { $rank } de cœur ou de carreau.
only_one_fits = Seule la carte { $card } va sur { $onto }.
not_a_king = Seul un roi peut commencer une colonne.
run_too_long = Cette suite a { $cards } cartes ; vous ne pouvez en déplacer que { $room }.
run_too_long_for_column = Cette suite a { $cards } cartes ; vers une colonne vide, la limite est de { $room }.
nowhere_to_go = { $card } ne peut aller nulle part.
covered = Déplacez d’abord les cartes qui couvrent { $card }.
game_is_won = La partie est gagnée.

## For screen readers

card_table = Tapis de jeu
board_keys = Les flèches servent à se déplacer, Entrée à prendre et à poser les cartes. Le point d’interrogation donne la liste des touches.
can_take = { $place }, peut recevoir les cartes en main
card_in_pile = { $name }, { $pile }
card_on_top = { $name }, { $pile }, au-dessus
card_under = { $cards ->
    [one] { $name }, { $pile }, sous { $cards } carte
   *[other] { $name }, { $pile }, sous { $cards } cartes
}
pile_empty = { $pile }, vide
pile_with_cards = { $cards ->
    [one] { $pile }, { $cards } carte
   *[other] { $pile }, { $cards } cartes
}
rank_name = { $rank ->
    [1] as
    [2] deux
    [3] trois
    [4] quatre
    [5] cinq
    [6] six
    [7] sept
    [8] huit
    [9] neuf
    [10] dix
    [11] valet
    [12] dame
   *[13] roi
}
card_name = { $suit ->
    [clubs] { $rank } de trèfle
    [diamonds] { $rank } de carreau
    [hearts] { $rank } de cœur
   *[spades] { $rank } de pique
}
pile_column = colonne { $column }
pile_cell = cellule { $letter }
pile_home = { $suit ->
    [clubs] fondation de trèfle
    [diamonds] fondation de carreau
    [hearts] fondation de cœur
   *[spades] fondation de pique
}
say_opened = { $moves ->
    [one] { $title }, { $moves } coup.
   *[other] { $title }, { $moves } coups.
}
say_undone = Coup annulé.
say_rewound = Retour avant le coup { $number }.
say_no_undo = Rien à annuler.
say_no_redo = Rien à rétablir.
say_put_down = Sélection reposée.
say_no_cells = Ce jeu n’a pas de cellules.
say_pile_has = { $pile } : { $name }.
say_pile_from_top = { $pile }, en partant du dessus : { $names }.
run_name = { $cards ->
    [one] { $name } avec { $cards } carte dessus
   *[other] { $name } avec { $cards } cartes dessus
}
say_holding = En main : { $name }. Peut aller en { $piles }.
say_holding_stuck = En main : { $name }. Ne peut aller nulle part.
say_moved = { $name } en { $pile }.
say_uncovers = Découvre { $name } en colonne { $column }.
say_column_empty = La colonne { $column } est vide.
say_home = { $name } en fondation.
say_several_home = En fondation : { $first } jusqu’à { $last }.

## The status line

limit = { $cards ->
    [one] Déplacez { $cards } carte à la fois
   *[other] Déplacez jusqu’à { $cards } cartes à la fois
}
limit_with_column = { $cards ->
    [one] Déplacez { $cards } carte à la fois, ou { $room } vers une colonne vide
   *[other] Déplacez jusqu’à { $cards } cartes à la fois, ou { $room } vers une colonne vide
}
moved_part = La suite ne peut aller là qu’à partir de { $card }.
welcome = Ce FreeCell vous dit quand une partie est perdue, et vous ramène à ce coup.
how_to_lift = Les flèches haut et bas prennent plus ou moins de cartes.
awaiting_hint = Recherche d’une victoire rapide…
awaiting_rewind = Recherche du coup perdant…
awaiting_deal = Recherche d’une telle donne…
circling = Les seuls coups restants tournent en rond.
no_moves_left = Plus aucun coup.
play_again_loses = « Autre donne » redistribue et compte une défaite.
play_again_deals = « Autre donne » redistribue les cartes.
game_is_lost = Cette partie ne peut plus être gagnée.
short_last_cell = { $card } a pris la dernière cellule.
short_cell = { $card } a pris une cellule nécessaire.
short_left_column = { $card } a quitté sa colonne trop tôt.
short_went_home = Il était trop tôt pour monter { $card }.
short_empty_column = { $card } a pris une colonne vide.
short_buried = { $card } a enfoui { $needed }.
short_blocked_column = { $card } a bloqué une colonne.
short_took_place = { $card } a pris la place de { $needed }.
not_safe_yet = { $card } attend { $needs }. Vous pouvez tout de même monter cette carte à la main.
rewound_to = Retour avant le coup perdant : { $played }.
carried_on = Partie reprise depuis { $device }.
signed_in = Session ouverte : { $username }.
restarted = Retour au début. « Annuler » vous ramène où vous en étiez.
removed_elsewhere = Cette partie a été abandonnée ou supprimée dans un autre onglet.
nothing_to_send_home = Aucune carte ne peut monter pour l’instant.
cannot_auto_finish = « Terminer » sert quand toutes les cartes peuvent monter directement.
not_in_race = Pas pendant une course.
not_in_practice = C’est réservé à votre propre partie.
only_watching = Vous ne faites que regarder cette partie.
light_is_off = Dans les réglages, vous pouvez faire indiquer si la partie reste gagnable.
coach_is_unavailable = Le coach est indisponible.
no_hint_rewind = Plus aucun coup ne gagne. « Revenir » ramène à une position gagnable.
no_hint_lost = Aucun coup ne gagne ici.
no_hint_unknown = Le coach n’a pas trouvé comment gagner d’ici.
nothing_to_rewind = « Revenir » sert quand la partie n’est plus gagnable.
rewound_to_known_win = Retour là où le coach voyait encore comment gagner.
too_far_to_rewind = Le coup perdant est trop ancien pour être annulé. Essayez « Rejouer ».
no_such_deal = Le coach n’a pas trouvé de telle donne : en voici une au hasard.
dealt_without_coach = Le coach est indisponible : voici une donne au hasard.
one_tap_is_on = { $by ->
    [mouse] Un clic déplace désormais une carte. Faites-la glisser pour choisir où.
   *[finger] Un appui déplace désormais une carte. Faites-la glisser pour choisir où.
}
send_home_is_on = Les cartes montent désormais toutes seules. Les réglages peuvent changer cela.
signed_out = Session fermée. Reconnectez-vous pour retrouver vos parties.
account_deleted = Votre compte est supprimé.
account_left = Vos parties sont désormais liées à ce navigateur.
ask_suit = Quelle famille ? C trèfle, D carreau, H cœur ou S pique.
ask_suit_to_take_back = Reprendre quelle famille ? C trèfle, D carreau, H cœur ou S pique.
ask_pile = Lire quoi ? Un numéro de colonne, C : cellules, H : fondations, R : ici.
ask_rank = Quelle carte chercher ? Sa valeur, puis sa famille.
no_such_key = Cela ne désigne rien. « ? » donne la liste des touches.

## Moves and plans

move_home = { $card } en fondation
move_to_cell = { $card } en cellule
move_onto = { $card } sur { $onto }
move_to_empty = { $card } en colonne vide
move_run_onto = { $card } et sa suite sur { $onto }
move_run_to_empty = { $card } et sa suite en colonne vide
move_back_to_cell = { $card } de retour en cellule
move_back_onto = { $card } de retour sur { $onto }
move_back_to_empty = { $card } de retour en colonne vide
hint_with_plan = { $played }. { $plan }
plan_free = { $moves ->
    [one] Plan : libérer { $card } en { $moves } coup
   *[other] Plan : libérer { $card } en { $moves } coups
}
plan_empty = { $moves ->
    [one] Plan : vider la colonne { $column } en { $moves } coup
   *[other] Plan : vider la colonne { $column } en { $moves } coups
}
plan_win = { $moves ->
    [one] Plan : gagner en { $moves } coup
   *[other] Plan : gagner en { $moves } coups
}

## Facts about a game, which stand in lists

sentences = { $first } { $second }
move_count = { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
undo_count = { $undos ->
    [one] { $undos } annulation
   *[other] { $undos } annulations
}
moves_and_undos = { $moves } et { $undos }
unaided = Sans aide
with_help = Avec aide
device = { $browser } sur { $system }
device_unknown = un autre navigateur

## Copying and files

copied = Copié.
copy = Copier
copy_refused = Le navigateur a refusé. Sélectionnez le texte ci-dessus et copiez-le vous-même.
share_more = Partager…
file_unreadable = Impossible de lire le fichier. { $cause }
download = Télécharger

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = Si vous recommencez, cet essai reste dans « Mes parties ».
daily_of = donne du { $date }
just_now = à l’instant
dead_end = impasse
cards_home_of_all = { $cards } sur 52 en fondation
start_over = Recommencer
resume = Reprendre
this_board = Cette position
other_copy = L’autre copie
this_device = Cet appareil
from_device = Depuis { $device }
settled_elsewhere = Le choix a déjà été fait ailleurs.
choose_board = Choisissez la position à poursuivre. L’autre reste dans « Mes parties ».
continue_this_board = Continuer celle-ci
take_other_board = Prendre l’autre
no_games = Vos parties, finies ou non, seront ici.
show_more = Voir plus
removed = Supprimée
put_back = Récupérer
unreadable_save = Partie impossible à ouvrir
remove_for_good = Supprimer à jamais
cost_of_show_me = Dès que le coach a joué un coup, cette partie ne compte ni comme victoire ni comme défaite. Gagner ensuite cette donne comptera « avec aide ».
cost_of_replay = Si vous voyez ses coups maintenant, votre victoire comptera « avec aide ». Après une victoire, regarder ne coûte rien.
not_now = Plus tard
go_on = Continuer
storage_is_temporary = Ce navigateur efface vos parties après une semaine d’absence ou plus, et une application installée depuis celui-ci démarre à vide.
bad_link = Impossible d’ouvrir ce lien. { $cause }
link_at_table = Impossible d’ouvrir ce lien. Rouvrez-le après avoir quitté cette partie.
unreadable_saves = { $saves ->
    [one] Une partie enregistrée n’a pas pu être ouverte. { $cause } Elle est mise de côté.
   *[other] { $saves } parties enregistrées n’ont pas pu être ouvertes et sont mises de côté. La première : { $cause }
}
many_games = Vous avez { $games } parties en cours. Ne garder que les { $kept } dernières et supprimer les autres ?
session_ended = Votre session a été fermée. Vos parties restent enregistrées ici.
details = Détails
sign_in_again = Se reconnecter
save_backup = Sauvegarder
remove = Supprimer
keep_all = Tout garder
first_win = Votre première victoire
par_beaten = Par battu
par_matched = Par égalé
best_time = Votre meilleur temps
fewest_moves = Votre record de coups
days_in_a_row = { $days ->
    [one] { $days } jour d’affilée
   *[other] { $days } jours d’affilée
}
wins_in_a_row = { $wins ->
    [one] { $wins } victoire d’affilée
   *[other] { $wins } victoires d’affilée
}
retry = Rejouer
try_difficulty = Niveau { $grade }
reply = Répondre
challenge = Défier
watch_replay = Regarder
pause = Pause
playback = Lecture
step = Un coup
speed = Vitesse
take_over = Arrêter
result_won = gagnée
result_lost = perdue
result_unwinnable = sans solution
result_uncounted = non comptée
result_unfinished = en cours
result_none = non jouée
about_easy = une cellule suffit
about_medium = il faut deux cellules
about_hard = il faut trois cellules
about_expert = il faut les quatre cellules
about_unwinnable = personne ne peut la gagner
grade_explained = { $grade } : { $reason }
par_count = par { $par }
not_allowed = Les règles ne le permettent pas.

## Around the board

show_me = Résoudre
ask_light = Puis-je gagner ?
coach_unavailable = Coach indisponible
rewind = Revenir
why = Pourquoi ?
offer_send_home = Les cartes dont vous n’avez plus besoin peuvent monter toutes seules.
offer_one_tap = { $by ->
    [mouse] Un seul clic peut mettre une carte à la meilleure place.
   *[finger] Un seul appui peut mettre une carte à la meilleure place.
}
setting_auto_safe = Monter les cartes pour moi
setting_one_tap = Jouer d’un seul appui
no_thanks = Non merci
start_lessons = Apprendre en 2 minutes
play_again = Autre donne
new_deal = Autre donne

## Notices

not_saving_blocked = Votre partie n’est pas enregistrée : ce navigateur bloque le stockage.
not_saving_full = Votre partie n’est pas enregistrée : le stockage de ce navigateur est plein.
make_room = Faire de la place
conflict_of_tabs = Une autre copie de cette partie contient d’autres coups. Les deux sont conservées.
conflict_with_account = Votre compte contient une autre position. Les deux sont conservées.
dismiss = Fermer

## A win

you_won = Gagné !
solved_by_coach = Gagnée par le coach
all_home = Tout est monté !
beat_computer = Ordinateur battu !
next_deal = Autre donne

## Choosing a deal

kind_numbered = Numérotée
kind_microsoft = Microsoft
kind_shuffle = Mélange
any_grade = Toutes
doubling = Doublée
linear = Linéaire
playing_deal = Vous jouez à { $game }, donne { $deal }
more_choices = Règles et type de donne
kind_of_deal = Type de donne
grade_needs_cells = { $cells ->
    [one] Au niveau { $grade }, il faut { $cells } cellule pour gagner.
   *[other] Au niveau { $grade }, il faut { $cells } cellules pour gagner.
}
range_numbered = De 1 à 50 000 : les donnes de ce jeu, pas celles de Microsoft.
use_microsoft = Donnes Microsoft
range_microsoft = De 1 à 8 589 934 591, comme dans Microsoft FreeCell.
use_own = Donnes de ce jeu
range_shuffle = Collez le nom d’un mélange pour le rejouer.
use_numbers = Donnes numérotées
shuffle_name = Nom du mélange
deal_number = Numéro de donne
any_number = Au hasard
play = Jouer
most_deals = La plupart des donnes sont de niveau Facile ou Moyen.
winnable_only = Donnes gagnables uniquement
winnable_only_hint = Le coach gagne d’abord chacune d’elles.
about_doubling = Chaque colonne vide double la suite que vous pouvez déplacer.
about_linear = Chaque colonne vide ajoute une carte à la suite que vous pouvez déplacer.
run_limit = Déplacer plusieurs cartes
free_cells = Cellules
game = Jeu
summary_by_suit = { $columns } colonnes, par famille.
summary_by_colour = { $columns } colonnes, en couleurs alternées.
summary_cells = { $cells ->
    [one] { $cells } cellule.
   *[other] { $cells } cellules.
}
summary_dealt_cells = { $cells } cellules ; la donne en remplit { $filled }.

## Leaving a game, and coming back to it

kept_game_waits = Une partie gardée vous attend dans « Mes parties ».
give_up = Abandonner
give_up_and_watch = Abandonner et regarder sa partie
keep_for_later = Garder
giving_up_won = Vous avez déjà gagné cette partie : abandonner n’est pas une défaite.
uncounted_pasted = Une position collée ne compte ni comme victoire ni comme défaite.
uncounted_solver = Le coach a joué ici : cela ne compte ni comme victoire ni comme défaite.
uncounted_imported = Avec des coups importés, cette partie ne compte ni comme victoire ni comme défaite.
giving_up_unwinnable = Cette donne est sans solution : abandonner n’est pas une défaite.
giving_up_loses = Abandonner compte comme une défaite.
giving_up_may_lose = Abandonner compte comme une défaite, sauf si la donne est sans solution.
menu_is_limited = Le reste revient quand vous retournez à votre partie.

## Settings

language = Langue
browser_language = Comme le navigateur
language_not_loaded = Impossible de charger cette langue. Vérifiez votre connexion.
settings_play = Jeu
setting_light = Indiquer si je peux encore gagner
always = Toujours
on_request = Sur demande
never = Jamais
setting_auto_safe_hint = Seulement celles qui ne peuvent plus servir.
setting_one_tap_hint = Touchez une carte pour la jouer, glissez pour viser.
setting_mark_next = Marquer les prochaines cartes à monter
setting_clock = Afficher le chrono
setting_counts = Compter mes coups
counts_nothing = Non
counts_par = Coups et par
about_par = Le par est le nombre de coups qu’il faut au coach.
setting_shortcuts = Raccourcis à une touche
settings_look = Apparence et son
setting_theme = Thème
theme_system = Système
theme_light = Clair
theme_dark = Sombre
setting_felt = Fond
felt_baize = Vert
felt_harbour = Bleu
felt_claret = Rouge
felt_walnut = Bois
setting_pace = Animation
pace_off = Aucune
pace_fast = Rapide
pace_normal = Normale
pace_slow = Lente
setting_four_colours = Jeu à quatre couleurs
setting_four_colours_hint = Deux teintes chaudes, deux teintes froides.
setting_large_print = Cartes à gros caractères
setting_large_print_hint = Toujours utilisées sur petit écran.
setting_left_handed = Disposition main gauche
setting_sound = Sons

## Daily deals

streak_of_days = { $days ->
    [one] Série : { $days } jour
   *[other] Série : { $days } jours
}
about_streak = Chaque jour a sa donne gagnable, la même pour tout le monde. Gagnez celle d’un jour manqué pour réparer votre série.
medal_gold = Médaille d’or
medal_silver = Médaille d’argent
medal_bronze = Médaille de bronze
about_medals = L’or récompense une victoire à { $gold } coups au plus du coach, l’argent à { $silver }, et le bronze toute autre.
earlier_month = Mois précédent
later_month = Mois suivant
about_daily = Une donne par jour, la même pour tout le monde.
win_for_streak = { $days ->
    [one] Gagnez-la pour porter votre série à { $days } jour.
   *[other] Gagnez-la pour porter votre série à { $days } jours.
}
new_day = Un nouveau jour
play_todays_deal = Jouer la donne du jour
today_won = Gagnée
todays_deal = Donne du jour
your_result = Votre résultat
not_counted = Ne compte pas comme victoire
par_explained = Par (coups du coach) : { $par }
perfect_game = Une partie parfaite
shortest_win = Victoire la plus courte : { $moves ->
    [one] { $moves } coup
   *[other] { $moves } coups
}
none_shorter = Le coach a prouvé qu’aucune victoire n’est plus courte que celle-ci.
daily_heading = FreeCell, donne du { $date }
daily_result = { $moves ->
    [one] Gagnée en { $moves } coup, { $time }
   *[other] Gagnée en { $moves } coups, { $time }
}
daily_result_with_par = { $moves ->
    [one] Gagnée en { $moves } coup (par { $par }), { $time }
   *[other] Gagnée en { $moves } coups (par { $par }), { $time }
}

## Challenges

your_friend = Votre adversaire
score = { $moves ->
    [one] { $moves } coup, { $time }
   *[other] { $moves } coups, { $time }
}
won_it_before = { $moves ->
    [one] Vous l’avez gagnée en { $moves } coup, { $time }.
   *[other] Vous l’avez gagnée en { $moves } coups, { $time }.
}
reply_wins = { $player } <b>l’emporte</b> : { $theirs }, contre vos { $own }.
reply_ties = { $player } <b>fait jeu égal</b> : { $own }.
reply_loses = <b>Vous avez gagné !</b> { $player } a mis { $theirs }, contre vos { $own }.
challenges_you = { $player } vous défie : <b>{ $score }</b> ({ $help })
about_challenge = Votre adversaire reçoit les mêmes cartes, avec un score à battre : { $score } ({ $help }). À la fin, cette personne pourra regarder votre partie.
your_name = Votre nom
optional = Facultatif
challenge_link = Lien du défi
opening_deal = Position de départ
replay_move = Coup { $number } sur { $moves } : { $played }
previous_move = Coup précédent
next_move = Coup suivant
moves_played = Coups joués
challenge_won = Défi remporté !
dead_heat = Égalité parfaite !
challenge_lost = Votre ami reste devant
you = Vous

## Review

moves_to_win = Coups pour gagner
summary_clean = { $moves ->
    [one] Gagnée en { $moves } coup, sans faux pas.
   *[other] Gagnée en { $moves } coups, sans faux pas.
}
summary_won = { $turns ->
    [one] Gagnée, après avoir repris { $turns } faux pas.
   *[other] Gagnée, après avoir repris { $turns } faux pas.
}
find_better_move = Trouver mieux
better_line = Voir une meilleure voie
play_from_here = Jouer d’ici
summary_lost = La partie était gagnable jusqu’au coup { $number }.
summary_winnable = Après le dernier coup, on pouvait encore gagner.
wrong_turn_mark = Faux pas : { $card }
detour_mark = Le coup { $number } en a coûté { $moves } de plus
before_move = Avant le coup { $number } sur { $moves }
earlier_try = Lors d’un essai précédent
after_last_move = Après le dernier coup
outlook_wins_in = { $moves ->
    [one] { $moves } coup pour gagner
   *[other] { $moves } coups pour gagner
}
outlook_lost = victoire impossible
outlook_unknown = le coach n’a pas pu trancher
played = Joué : { $played }.
played_and_lost = Joué : { $played }, le coup perdant.
played_and_undone = Joué puis repris : { $played }.
reason_last_cell = { $card } a rempli la dernière cellule, sans pouvoir en ressortir.
reason_cell = { $card } a pris une cellule nécessaire pour dégager { $needed }.
reason_left_column = En cellule, { $card } ne pouvait plus recevoir { $needed }, qui en avait besoin.
reason_went_home = Sur sa fondation, { $card } ne pouvait plus recevoir { $needed }, qui en avait besoin.
reason_empty_column = { $card } a pris une colonne vide nécessaire pour dégager { $needed }.
reason_buried = { $card } a enfoui { $needed }, qu’il fallait atteindre d’abord.
reason_blocked_column = { $card } a couvert une colonne qu’il fallait vider.
reason_took_place = { $card } a pris la place dont { $needed } avait besoin.
advice_last_cell = Gardez la dernière cellule pour un coup qui en ouvre d’autres.
advice_cell = Comptez d’abord les cellules qu’il faut pour la prochaine carte à monter.
advice_left_column = Avant d’écarter une carte, voyez si une autre doit aller dessus.
advice_went_home = Gardez une carte en jeu tant qu’une plus basse peut en avoir besoin.
advice_empty_column = Réservez une colonne vide à la carte qui n’a pas d’autre place.
advice_buried = Avant de bâtir sur une colonne, regardez ce qu’elle contient.
advice_blocked_column = Ne chargez pas une colonne que vous pourriez bientôt vider.
advice_took_place = Si deux cartes vont au même endroit, voyez laquelle dégage le plus.
played_detour = { $moves ->
    [one] Joué : { $played }, ce qui a coûté { $moves } coup de plus.
   *[other] Joué : { $played }, ce qui a coûté { $moves } coups de plus.
}
better = Mieux : { $hint }.
left_no_move = Il ne restait alors aucun coup.
never_home = Ensuite, impossible de monter { $cards }.
small_detours_mark = Petits écarts : { $moves } de plus
small_detours = De petits écarts ont coûté { $moves } coups de plus, aux coups { $places }.
small_detours_above_all = De petits écarts ont coûté { $moves } coups de plus, surtout aux coups { $places }.
reviewing = Analyse… { $percent }
no_detours = Aucun coup de trop. Par { $par }
review_par = Par { $par }

## Lessons, puzzles and second tries

rule_lessons = Les règles
winning_lessons = Gagner plus souvent
leave_lessons = Quitter les leçons
back_to_review = Retour à l’analyse
my_game = Retour à ma partie
solution = Solution
own_game_stays = La vôtre reste dans « Mes parties ».
next_lesson = Leçon suivante
play_easy_deal = Jouer une donne facile
next_puzzle = Énigme suivante
next_mistake = Position suivante
more_puzzles = Autres énigmes
see_the_win = Voir la victoire
puzzles_solved = { $solved ->
    [one] { $solved } résolue sur { $all }
   *[other] { $solved } résolues sur { $all }
}
no_lost_positions = Aucune pour l’instant. Un coup perdant revient ici en énigme.
mistakes_resting = Ce que vous avez résolu avec aide revient dans quelques jours.
cost_of_save_game = Cela montre des coups de votre partie en cours. Si vous continuez, cette victoire comptera « avec aide ».
lost_positions = { $positions ->
    [one] Faites mieux dans { $positions } position où vous avez perdu
   *[other] Faites mieux dans { $positions } positions où vous avez perdu
}
moves_or_more = { $moves } coups et +
some_of_all = { $some } sur { $all }
no_such_puzzle = Cette énigme n’existe pas. Elles sont numérotées de 1 à 1 000.
puzzle_number = Numéro d’énigme
puzzle_range = De 1 à 1 000
open = Ouvrir
puzzle_link = Lien de l’énigme n° { $number }
goal_home = { $moves ->
    [one] Montez { $card } en { $moves } coup.
   *[other] Montez { $card } en { $moves } coups.
}
goal_column = { $moves ->
    [one] Videz une colonne en { $moves } coup.
   *[other] Videz une colonne en { $moves } coups.
}
goal_win = { $moves ->
    [one] Gagnez en { $moves } coup.
   *[other] Gagnez en { $moves } coups.
}
task_line = La voie du coach.
in_place_of = Au lieu de { $played }.
task_save = Trouvez un coup qui permet encore de gagner.
you_played_and_lost = Vous avez joué { $played }, un coup perdant.
task_shorten = Trouvez une victoire plus courte.
you_played = Vous avez joué { $played }.
well_done = Bien joué.
goes_back = { $cause } La carte revient.
line_move = Coup { $number } sur { $moves } : { $played }.
went_back = Retour avant le coup { $number }, qui a manqué l’objectif. Indice : { $played }.
exercise_hint = Indice : { $played }. Appuyez encore sur « Indice » pour le jouer.
exercise_lacks_coach = Le coach est indisponible. « Indice » ou « Rejouer » le relance.
every_move_counts = Tous les coups comptent, même vers les fondations.
moves_left = { $moves ->
    [one] Il reste { $moves } coup.
   *[other] Il reste { $moves } coups.
}
make_a_move = Jouez un coup, le coach le jugera.
try_another = { $cause } Essayez autre chose.
out_of_moves = Coups épuisés. Le coup { $number } a mis l’objectif hors de portée.
reached_late = Objectif atteint, mais en trop de coups.
undecided = Bien. Continuez.
best_move = { $moves ->
    [one] Oui ! Cela fait { $moves } coup de moins, et le coach n’a pas mieux.
   *[other] Oui ! Cela fait { $moves } coups de moins, et le coach n’a pas mieux.
}
better_move = { $moves ->
    [one] C’est mieux : { $moves } coup de moins. Le coach en économise { $best }.
   *[other] C’est mieux : { $moves } coups de moins. Le coach en économise { $best }.
}
line_shown = C’étaient tous les coups.
solved = Résolu !
solved_with_hint = Résolu, avec un indice.
solved_with_solution = Ça marche. Résolvez l’énigme depuis le début pour qu’elle compte.
saved_with_help = Exact, avec aide. Elle reviendra dans quelques jours.
saved = Exact ! Ce coup garde la partie gagnable.
mistake_takes_back = { $card } était déjà en fondation, et peut y rester.
mistake_changes_nothing = Cela ne change rien.
mistake_wastes_cell = { $card } occupe ainsi une cellule pour rien.
mistake_wastes_column = Cela sacrifie la colonne pour { $card }.
mistake_buries = Cela recouvre { $card }, dont vous avez besoin.
mistake_does_not_help = { $card } peut aller là, mais cela n’aide pas.
mistake_as_played = C’est le coup que vous aviez joué.
mistake_loses = Ce coup fait perdre la partie.
mistake_no_shorter = Après ce coup, le coach ne trouve pas de victoire plus courte.
mistake_unproven = Le coach n’a pas pu dire si ce coup gagne.

## The lessons

lesson_1 = Les fondations.
lesson_1_idea = Pour gagner, montez toutes les cartes sur les fondations, par famille, de l’as au roi.
lesson_1_step_1 = { $by ->
    [mouse] Il ne reste que les cœurs. Cliquez sur A♥, puis sur la place bordée de bleu.
   *[finger] Il ne reste que les cœurs. Touchez A♥, puis la place bordée de bleu.
}
lesson_1_step_2 = { $by ->
    [mouse] Cliquez sur 2♥, puis sur l’as monté. Vous pouvez aussi l’y faire glisser.
   *[finger] Touchez 2♥, puis l’as sur sa fondation. Vous pouvez aussi l’y faire glisser.
}
lesson_1_step_3 = Montez maintenant 3♥.
lesson_1_ending = Chaque famille monte ainsi. Le plus dur est d’atteindre les cartes.
lesson_2 = Les colonnes.
lesson_2_idea = Une colonne accepte la carte de valeur juste inférieure et de l’autre couleur.
lesson_2_step_1 = Le 6♠ marqué doit monter, mais il est couvert. Posez le 9♥ rouge sur le 10♠ noir.
lesson_2_step_2 = Le 8♠ noir peut maintenant aller sur un neuf rouge. Posez-le.
lesson_2_step_3 = Le 6♠ est libre. Montez-le.
lesson_2_ending = Voilà comment écarter les cartes qui gênent.
lesson_3 = Les cellules.
lesson_3_idea = Chacune des quatre cellules garde une carte de votre choix, le temps qu’il faut.
lesson_3_step_1 = K♠ couvre les cœurs à monter et ne va sur aucune colonne. Mettez-le en cellule.
lesson_3_step_2 = Le 7♥ gêne aussi. Mettez-le dans une autre cellule.
lesson_3_step_3 = Montez 6♥.
lesson_3_step_4 = Montez maintenant 7♥ depuis sa cellule.
lesson_3_ending = Les cellules sont rares : libérez-les dès que possible.
lesson_4 = Déplacer une suite.
lesson_4_idea = Des cartes qui se suivent se déplacent d’un bloc, s’il y a assez de cellules libres.
lesson_4_step_1 = Pour trois cartes, comme 9♥ 8♠ 7♥, il faut deux cellules libres. Posez donc J♥ sur Q♠.
lesson_4_step_2 = { $by ->
    [mouse] Vous pouvez déplacer trois cartes à la fois. Cliquez sur 9♥, puis sur 10♠.
   *[finger] Vous pouvez déplacer trois cartes à la fois. Touchez 9♥, puis 10♠.
}
lesson_4_step_3 = Montez 4♠.
lesson_4_ending = Chaque cellule libre permet de déplacer une carte de plus.
lesson_5 = Une colonne vide.
lesson_5_idea = Une colonne vide accepte toute carte ou suite : elle vaut plus qu’une cellule.
lesson_5_step_1 = Les cellules sont pleines et K♠ couvre 4♠. Videz une colonne : posez 8♥ sur 9♠.
lesson_5_step_2 = Posez K♠ dans la colonne vide.
lesson_5_step_3 = Montez 4♠.
lesson_5_ending = Une colonne vide permet aussi de déplacer de plus longues suites.
lesson_6 = Anticiper.
lesson_6_idea = Avant de dégager un as, prévoyez où ira chaque carte qui le couvre. Ici, la cellule ira à K♠.
lesson_6_step_1 = Il faut un sept noir pour 6♥, et 7♠ est couvert. Dégagez-le : posez 4♥ sur un cinq noir.
lesson_6_step_2 = Le 6♥ a maintenant une place. Posez-le.
lesson_6_step_3 = Vous avez gardé la cellule pour K♠. Utilisez-la.
lesson_6_step_4 = Seul le 9♠ couvre encore l’as. Trouvez-lui une place.
lesson_6_step_5 = Montez A♥.
lesson_6_ending = Vous connaissez toutes les règles. Dans une vraie donne, repérez d’abord les as.
lesson_7 = La dernière cellule.
lesson_7_idea = Gardez-la pour un coup qui en ouvre d’autres. Y mettre 7♠ perdrait cette partie.
lesson_7_step_1 = Il faut un huit rouge pour 7♠. Dégagez 8♥ : mettez 3♥ en cellule.
lesson_7_step_2 = Le 7♠ a maintenant une place. Posez-le.
lesson_7_step_3 = Cela fait aussi une place pour 6♥.
lesson_7_ending = Une cellule a dégagé deux cartes. Cherchez la suite avant de remplir la dernière.
lesson_8 = Une carte d’appui.
lesson_8_idea = Une carte en cellule n’en porte aucune autre. Y mettre 7♥ perdrait : 6♠ en a besoin.
lesson_8_step_1 = Posez 6♠ sur 7♥, ce qui dégage 8♠.
lesson_8_step_2 = La cellule vide permet de bouger deux cartes. Posez 7♥ et 6♠ sur 8♠.
lesson_8_step_3 = La cellule peut maintenant prendre 2♥, qui montera bientôt.
lesson_8_ending = Avant de mettre une carte en cellule ou de la monter, voyez si une autre doit aller dessus.
lesson_9 = Réserver une colonne.
lesson_9_idea = Réservez la colonne vide à une carte sans autre place. Y mettre K♥ est tentant, mais perd.
lesson_9_step_1 = Trois cartes couvrent l’as. Le 5♥ a une place sur une colonne : posez-le.
lesson_9_step_2 = Le 3♥ ne va nulle part. La colonne vide était pour lui.
lesson_9_step_3 = La Q♠ va sur K♥, là où il est.
lesson_9_ending = Ne remplissez une colonne vide qu’en sachant ce que vous y gagnez.

## Statistics

tab_overview = Résumé
tab_daily = Donnes du jour
tab_numbers = Donne par donne
tabs = Afficher
statistics_unreadable = Impossible de lire les statistiques. { $cause }
reading = Lecture…
unreadable_lines = { $lines ->
    [one] { $lines } ligne illisible pour cette version : ignorée, mais conservée.
   *[other] { $lines } lignes illisibles pour cette version : ignorées, mais conservées.
}
of_this_device = Pour cet appareil seulement. Une option de « Compte » permet de les fusionner.
clean_wins = Gagnées sans faux pas
bests = Records
difficulty = Difficulté
games_played = Jouées
games_won = Gagnées
games_lost = Perdues
win_rate = Réussite
streak = Série
best_streak = Meilleure série
unaided_wins = Victoires sans aide
median_time = Temps habituel
median_moves = Coups habituels
against_par = Écart au par
level = Au par
free_cell_count = { $cells ->
    [one] { $cells } cellule
   *[other] { $cells } cellules
}
counting = Décompte des parties
counting_start = Une partie compte dès son premier coup. Recommencée, elle reste la même partie.
counting_loss = Elle n’est perdue que si vous l’abandonnez ou la quittez dans une impasse. Les liens et les donnes du jour ne font que la suspendre. Une donne démontrée sans solution n’est jamais une défaite.
counting_rate = Le taux de réussite ignore les parties ni gagnées ni perdues. Une partie perdue que vous finissez par gagner devient une victoire, mais les séries retiennent le premier résultat de chaque partie.
counting_best = Un record ne compte qu’au premier essai d’une donne, sans aide.
counting_neither = Les coups ou positions collés, et les parties où le coach a joué, ne comptent ni comme victoires ni comme défaites. Si vous avez vu le coach jouer une donne, la gagner sera toujours avec aide.
latest_games = Vos { $games } dernières parties
earlier_games = Les { $games } d’avant
about_wrong_turns = Un faux pas est un coup qui perd la partie, même si vous le reprenez.
frequent_mistake = Votre erreur la plus fréquente
habit_cell = La mauvaise carte en cellule
habit_home = Une carte montée trop tôt
habit_empty_column = Une colonne vide gaspillée
habit_column = Bâtir au mauvais endroit
habit_count = { $all ->
    [one] Votre seul faux pas récent.
   *[other] { $some } de vos { $all } derniers faux pas.
}
practise = S’entraîner
play_deal_again = Jouer à nouveau : { $title }
review_game = Analyse : { $title }
continue_with = Continuer au n° { $number }
lower_numbers = Numéros précédents
higher_numbers = Numéros suivants
number_range = { $low } à { $high }
about_numbers = Les numéros gagnés sont pleins, ceux que vous avez tentés sont entourés.
reset_statistics = Effacer les statistiques
ask_erase_everywhere = Effacer toutes les statistiques et l’historique, sur tous les appareils ? Seule une sauvegarde pourra les restaurer.
ask_erase = Effacer toutes les statistiques et l’historique ? Seule une sauvegarde pourra les restaurer.
keep_them = Les garder
erase_for_good = Effacer à jamais
not_erased = Impossible de les effacer. { $cause }

## Sharing, opening and backups

what_to_share = Que partager
this_deal = La donne
this_position = La position
whole_game = La partie
how_to_share = Format
as_link = Lien
as_text = Texte
about_deal_link = Ouvre les mêmes cartes avec les mêmes règles, avant le premier coup.
about_position_link = Ouvre la position actuelle, sans les coups qui y ont mené.
about_game_link = Ouvre la position actuelle, avec tous les coups à annuler ou à analyser.
about_deal_text = La position de départ, une colonne par ligne, au format des solveurs.
about_position_text = La position actuelle, une colonne par ligne, au format des solveurs.
about_game_text = Vos coups en notation standard, sans omettre aucune carte.
about_title_line = La première ligne indique les règles. Retirez-la pour les autres solveurs.
paste_label = Une donne, une position, un lien ou des coups
read_number_as = Lire le nombre comme
as_deal_number = Un numéro de donne
as_move = Un coup à jouer ici
read_moves_as = Notation des coups
dialect_either = Auto
dialect_explicit = Tous écrits
dialect_catalogue = Abrégés
about_explicit = chaque coup est écrit
about_catalogue = abrégés : les petites cartes montent sans être notées
choose_file = Choisir un fichier
is_challenge = un défi
is_backup = C’est une sauvegarde. Restaurez-la dans « Réglages », « Sauvegarde ».
play_deal = Jouer { $deal }
read_as_moves = Texte lu comme des coups ({ $title }). { $cause }
perhaps_another_game = { $cause } Pour un autre jeu, mettez son nom sur la première ligne.
about_backup = Une sauvegarde réunit dans un fichier les parties, les statistiques, les énigmes résolues et les réglages de ce navigateur, à conserver ou à transférer vers un autre.
about_restoring = La restauration complète ce qui est ici : rien n’est supprimé, aucune partie ne compte deux fois et les réglages choisis ici sont conservés. Si vous n’avez pas de partie en cours, la dernière de la sauvegarde s’ouvre.
restore_backup = Restaurer
saved_as = Fichier enregistré : { $file }.
saved_without_statistics = Sauvegarde faite sans les statistiques, qui n’ont pas pu être lues. { $cause }
nothing_changed = { $cause } Rien n’a changé.
backup_refused = Ce navigateur a refusé de l’enregistrer. { $cause } Rien n’a changé.
restored_for_this_visit = Le stockage est plein : certaines parties ne dureront que le temps de cette visite. Gardez le fichier.
restored_games = { $games ->
    [one] Restauration terminée : { $games } partie en cours ajoutée.
   *[other] Restauration terminée : { $games } parties en cours ajoutées.
}
restored_puzzles = { $puzzles ->
    [one] { $puzzles } énigme résolue ajoutée.
   *[other] { $puzzles } énigmes résolues ajoutées.
}
restored_statistics = { $games ->
    [one] Les statistiques de { $games } partie ont été fusionnées.
   *[other] Les statistiques de { $games } parties ont été fusionnées.
}

## Help

how_to_play = Comment jouer
how_to_play_game = Comment jouer à { $game }
help_goal = Montez les 52 cartes sur les quatre fondations, par famille, de l’as au roi. Toutes les cartes sont visibles : on gagne par la réflexion, pas par la chance.
picture_home = Les fondations se montent par famille : 2♥ suit donc A♥. Vous pouvez au besoin reprendre leur carte du dessus.
picture_columns = Les colonnes descendent en couleurs alternées : 9♥ va donc sur 10♠. Une colonne vide accepte toute carte ou suite.
picture_cells = Les cellules gardent chacune une carte, aussi longtemps que vous voulez. K♠ ne va sur aucune colonne : il attend en cellule.
picture_run = Une suite se déplace d’un bloc s’il y a la place. Avec deux cellules libres, les trois cartes à partir de 9♥ vont sur 10♠.
rule_by_suit = <b>Les colonnes</b> descendent par famille : seul 6♥ va sur 7♥.
rule_by_colour = <b>Les colonnes</b> descendent en couleurs alternées.
rule_kings_start = Une colonne vide n’accepte qu’un roi, seul ou avec sa suite.
rule_any_starts = Une colonne vide accepte toute carte ou suite.
rule_cells = <b>Les cellules</b> gardent chacune une carte.
rule_dealt_cells = <b>Les cellules</b> gardent chacune une carte. La donne en remplit { $filled } sur { $cells }.
rule_runs = <b>Les suites</b> se déplacent d’un bloc, jusqu’à une carte de plus que de cellules libres.
rule_columns_add = Les colonnes vides augmentent cette limite.
rule_columns_add_nothing = Les colonnes vides n’y changent rien.
rule_home_is_safe = <b>Les fondations</b> peuvent recevoir une carte dès que c’est son tour : c’est toujours sans risque, et « Monter » les joue toutes.
rule_take_back = <b>Les fondations</b> vous rendent leur carte du dessus si vous en avez besoin.
help_moving = { $by ->
    [mouse] Faites glisser une carte, ou cliquez dessus puis sur sa destination. Un autre clic la repose. Un double clic ou un clic droit la monte si possible, sinon la met sur une colonne, sinon dans une cellule.
   *[finger] Faites glisser une carte, ou touchez-la puis touchez sa destination. Un autre appui la repose. Un double appui la monte si possible, sinon la met sur une colonne, sinon dans une cellule.
}
help_coach = Le coach
help_light = <b>Encore gagnable</b>, près du jeu, signifie qu’on peut gagner à partir d’ici. Les réglages peuvent le masquer.
help_rewind = <b>Revenir</b> ramène une partie perdue juste avant le coup perdant.
help_hint = <b>Indice</b> montre un coup et son but. Appuyez de nouveau pour le jouer, ou sur <b>Résoudre</b> pour voir la suite.
help_review = <b>Pourquoi ?</b> après une défaite et <b>Analyse</b> après une victoire montrent chaque faux pas avec sa raison, et vous laissent réessayer.
help_par = Le <b>par</b> est le nombre de coups qu’il faut au coach. Vous pouvez le battre.
help_puzzles = <b>Apprendre</b>, dans le menu, propose des leçons, des énigmes et vos propres erreurs. Votre partie est gardée.
help_unaided = Une victoire est sans aide si vous n’avez pris ni indice ni retour, et n’avez jamais appris que la partie était perdue. Si le coach a joué, elle ne compte ni comme victoire ni comme défaite.
help_runs = Déplacer plusieurs cartes
help_runs_limit = Une suite ne se déplace d’un bloc que si les places libres permettent de le faire carte par carte. Chaque partie suit l’une de ces deux limites, que vous choisissez avec la donne.
help_doubling = <b>Doublée :</b> une carte de plus que de cellules libres, le tout doublé pour chaque colonne vide.
help_linear = <b>Linéaire :</b> une carte de plus que de cellules libres et de colonnes vides réunies.
room = Places libres
room_cells = 4 cellules
room_column = 3 cellules et 1 colonne
room_into_column = Idem, vers cette colonne
room_columns = 4 cellules et 2 colonnes
help_runs_same_deals = Les mêmes donnes sont gagnables dans les deux cas. La limite linéaire demande juste plus de coups.
strategy = Stratégie
strategy_aces = Avant de jouer, repérez les as et les deux, et voyez lesquels sont les plus faciles à dégager.
strategy_cells = N’occupez une cellule que si vous voyez comment la carte en ressortira.
strategy_columns = Une colonne vide vaut plus qu’une cellule. Videz tôt une colonne courte.
strategy_runs = Formez de longues suites sur des cartes hautes qui ne bloquent rien, idéalement sur un roi en tête de colonne.
strategy_home = Montez les fondations au même rythme. Une carte montée trop tôt ne peut plus en recevoir une plus petite.
questions = Questions fréquentes
question_winnable = Toutes les donnes sont-elles gagnables ?
answer_winnable = Presque toutes. Sur le premier million de donnes Microsoft, huit sont sans solution ; la plus connue est la 11982. Avec moins de cellules, bien d’autres sont perdues d’avance.
question_send_home = Pourquoi « Monter » a-t-il laissé une carte ?
answer_send_home = Ce bouton ne joue que les cartes qui ne peuvent pas vous coûter la partie : celles qui dépassent d’au plus deux rangs les deux fondations de l’autre couleur, et d’au plus trois l’autre fondation de leur couleur. Vous pouvez toujours monter vous-même une carte jouable.
question_auto_finish = Quand « Terminer » apparaît-il ?
answer_auto_finish = Quand toutes les cartes peuvent monter directement. Avec « Monter les cartes pour moi », la partie se termine alors seule.
question_windows = La donne 617 est-elle celle de Windows ?
answer_windows = Non. Nos 50 000 donnes nous sont propres. Pour celle-là, choisissez une donne Microsoft ou tapez ms617.
question_counting = Comment les coups et le temps sont-ils comptés ?
answer_counting = Chaque carte ou suite déplacée compte pour un coup, tout comme « Annuler » et « Rétablir ». Le par et les défis ne retiennent que la ligne gagnante, sans les coups annulés. Le chrono démarre au premier coup et s’arrête quand un menu est ouvert ou que la page est masquée.
question_kept = Où ma partie est-elle enregistrée ?
answer_kept = Dans ce navigateur, après chaque coup, avec vos 4 096 dernières actions à annuler. Rien n’est envoyé ailleurs, sauf si vous rejoignez une table ou vous connectez. Les parties laissées en cours sont dans « Mes parties ». Effacer les données de ce site les supprime : passez de temps en temps par « Sauvegarde ». Le jeu fonctionne hors ligne, et votre navigateur peut l’installer.
answer_kept_in_safari = Safari, comme tout navigateur sur iPhone ou iPad, peut effacer les données d’un site après une semaine sans visite. Une application installée depuis ce navigateur y échappe, mais démarre à vide. Une sauvegarde ou un compte permet d’y transférer vos parties.
question_streak = Comment fonctionne la série de jours ?
answer_streak = Chaque date a sa donne, la même pour tout le monde. Votre série est le nombre de jours consécutifs dont vous avez gagné la donne. Vous pouvez rattraper un jour manqué depuis le calendrier, dans « Statistiques ».
question_challenge = Comment défier quelqu’un ?
answer_challenge = Après une victoire, appuyez sur « Défier » et envoyez le lien. Votre adversaire joue les mêmes cartes, puis peut regarder votre partie et répondre. Le plus petit nombre de coups l’emporte ; à égalité, le temps décide.
question_race = Puis-je faire la course avec quelqu’un ?
answer_race = Pour affronter l’ordinateur, appuyez en haut sur le nom de la donne. Si le site a des tables, ouvrez-en une depuis le menu et envoyez son lien. Vos amis pourront regarder, discuter et vous affronter sur la même donne.
question_devices = Puis-je continuer sur un autre appareil ?
answer_devices = Si le menu propose « Compte », connectez-vous sur les deux : votre partie et vos réglages vous suivront. Sinon, ouvrez sur l’autre appareil un lien créé avec « Partager », ou restaurez-y une sauvegarde.

## Keys

about_keys = Les flèches, Entrée et Espace suffisent. Les lettres et les chiffres sont des raccourcis, désactivables dans « Réglages ».
keys_for_moving = Déplacer les cartes
key_across = Pile voisine
key_along = Parcourir une colonne, puis les cellules. Avec une suite en main, prendre plus ou moins de cartes.
keys_page = Page préc., suiv.
key_page = Aller droit aux cellules et aux fondations, ou aux colonnes
keys_enter = Entrée, Espace
key_enter = Prendre cette carte et celles qui la couvrent, ou poser ici les cartes en main
keys_escape = Échap
key_escape = Reposer les cartes
keys_ten_columns = 1–9, et 0 pour 10
key_from_and_to = Départ, puis arrivée : colonne, cellule ou fondation. Pour une suite vers une colonne vide, appuyez sur la première touche autant de fois qu’il y a de cartes.
keys_take_back = H, puis une famille
key_take_back = Reprendre une carte d’une fondation. C pour trèfle, D pour carreau, H pour cœur et S pour pique.
key_best_place = Envoyer cette carte à la meilleure place
keys_for_game = La partie
keys_undo = Ctrl ou ⌘ + Z, U
key_undo = Annuler
keys_redo = Ctrl ou ⌘ + Y
key_redo = Rétablir. Aussi avec Ctrl ou ⌘ + Maj + Z.
key_send_home = Monter
key_hint = Indice. Un second appui le joue.
key_list = Cette liste
keys_for_reading = Avec un lecteur d’écran
keys_read_column = R, puis { $columns }
key_read_column = Lire cette colonne
keys_read_others = R, puis C ou H
key_read_others = Lire les cellules ou les fondations
keys_read_here = R, puis R
key_read_here = Lire cette pile
keys_where = W, puis une carte
key_where = Où est-elle ? Tapez sa valeur et sa famille, par exemple Q et S pour la dame de pique.

## Playing with friends

connecting = Connexion…
friends_need_connection = Jouer entre amis demande une connexion, et il n’y en a pas pour l’instant.
invitation_waits = Il n’y a pas de connexion pour l’instant. Votre invitation est conservée : vous pourrez rejoindre la table dès son retour.
friends_need_server = Jouer entre amis demande un serveur FreeCell, et ce site n’en a pas.
message_may_be_lost = Votre message n’est peut-être pas arrivé : { $text }
about_invitation = On vous invite à une table. Regardez et discutez, ou prenez place pour faire la course.
sit_down = S’asseoir
about_tables = Créez une table et envoyez son lien. Vos amis pourront regarder cette partie, discuter et faire la course avec vous.
start_table = Créer une table
has_place = Ce navigateur a une place à une table.
carry_on = Reprendre ma place
joining_leaves = Rejoindre cette table vous fait quitter la vôtre, et toute course en cours.
watch = Regarder
computer_strength = Niveau de l’ordinateur
about_race = Vous recevez les mêmes cartes, et le premier à tout monter gagne. Votre partie est gardée.
computer_won = L’ordinateur a gagné
computer_took = Il a mis { $time }. Vous en aviez monté { $cards } sur 52.
race_over = La course est finie
strength_gentle = Doux
strength_steady = Solide
strength_sharp = Coriace
sending = Envoi…
chat = Discussion
message = Message
send = Envoyer
link_renewed = Ce lien est nouveau. L’ancien ne fonctionne plus.
table_link = Lien de la table
renew_link = Changer le lien
really_renew = Désactiver l’ancien lien ?
copy_link_refused = Sélectionnez le lien et copiez-le vous-même.
share_link = Partager le lien
link_is_local = Ce lien ne fonctionne que sur cet ordinateur. Pour le partager, lancez le serveur avec --listen 0.0.0.0:8080 et ouvrez-le par l’adresse réseau de cet ordinateur, ou indiquez --public-url.
table = Table
enlarge_panel = Agrandir le panneau
hide_table = Masquer la table
results = Résultats
removed_can_return = Une personne exclue peut revenir par le lien, tant que vous ne l’avez pas changé.
speak_chat = Lire les messages
speak_chat_hint = Avec un lecteur d’écran
rematch = Revanche
start_race = Lancer la course
end_race = Finir la course
my_own_game = Ma partie
leave = Quitter
really_leave = Vraiment quitter ?
host_starts = L’hôte lance chaque course.
bot_strength = Niveau du robot
add_bot = Ajouter un robot
at_the_table = À la table
mute_player = Ignorer { $player }
mute = Ignorer
remove_player = Exclure
really_remove = Vraiment exclure ?
role_you = vous
role_host = hôte
role_computer = ordinateur
role_watching = regarde
role_away = hors ligne
players = Joueurs
resign = Abandonner
really_resign = Vraiment abandonner ?
returning = Reconnexion à votre table…
news_at_table = À la table : { $players }.
news_joined = { $player } a rejoint la table.
news_won = { $player } a gagné.
news_resigned = { $player } a abandonné.
news_left = { $player } a quitté la table.
news_race_over = La course est finie. Classement : { $players }.
news_host = Vous êtes maintenant l’hôte.
news_countdown = Départ dans cinq secondes.
news_race_on = La course est lancée.
news_grace = Il reste cinq minutes.
news_called_off = La course est annulée.
outage = Le serveur a été en panne pendant { $time } ; le chrono de la course n’en tient pas compte.
no_connection = Pas de connexion pour l’instant. Réessayez dans un moment.
socket_refused = Le serveur est injoignable, ou refuse l’adresse de cette page.
dealer_failed = L’ordinateur n’a pas pu distribuer les cartes de cette course. Réessayez.
reconnecting = Reconnexion…
outage_skipped = Panne non comptée
time_left = Encore { $time }
can_watch = Touchez un nom pour regarder
progress_won = gagné { $time }
progress_resigned = abandon
progress_ready = au départ
cards_home = { $cards ->
    [one] { $cards } montée
   *[other] { $cards } montées
}
placing_won = victoire en { $time }
placing_resigned = { $cards ->
    [one] abandon à { $time }, { $cards } carte montée
   *[other] abandon à { $time }, { $cards } cartes montées
}

## Why a table refuses

table_bad_name = Un nom compte de 1 à { $most } caractères, sur une seule ligne.
table_name_taken = Quelqu’un porte déjà ce nom à cette table.
table_bad_chat = Un message compte de 1 à { $most } caractères, sur une seule ligne.
table_no_seat = Les { $most } places sont prises.
table_no_room = Cette table a déjà ses { $most } spectateurs.
table_no_member = Vous n’êtes plus à cette table.
table_no_such_member = Cette personne n’est plus à cette table.
table_not_host = C’est réservé à l’hôte.
table_not_seated = Il faut s’asseoir pour avoir des cartes.
table_in_race = Impossible de changer de place avant la fin de la course.
table_not_racing = Vous ne participez à aucune course.
table_still_racing = Quelqu’un est encore en course.
table_racer_just_gone = Un joueur a perdu sa connexion et a une minute pour revenir. Vous pourrez ensuite terminer la course.
table_no_rival = Il faut être deux pour une course. Ajoutez un robot ou attendez quelqu’un.
table_too_many_moves = Une table affiche des parties de { $most } coups au plus.
table_out_of_step = Ce coup ne fait pas suite au dernier reçu par la table.
table_left = Vous avez quitté la table.
table_removed = L’hôte vous a fait quitter la table.
table_idle = La table a fermé après six heures d’inactivité.
table_other_tab = Vous avez ouvert cette table dans un autre onglet.
table_other_version = Cette page et le serveur n’ont pas la même version. Rechargez la page.
table_bad_greeting = Le premier message doit être une salutation, avec un secret de 16 à 128 octets.
table_bad_link = Ce n’est pas le lien complet d’une table.
table_old_link = Ce lien ne fonctionne plus. Demandez le nouveau à l’hôte.
table_no_such_table = Cette table n’existe pas. Elle a peut-être fermé.
table_unknown_request = La table ne reconnaît pas ce message.
table_too_long = Un message ne peut pas dépasser { $most } octets.
table_too_fast = Vos envois sont trop rapprochés. Patientez un instant.
table_too_many_refusals = Cette connexion a envoyé trop de messages refusés.
table_server_full = Ce serveur est complet. Réessayez plus tard.
table_too_many_connections_from_address = Trop de connexions proviennent de votre adresse.
table_too_many_tables = Ce serveur ne peut pas accueillir plus de tables. Réessayez plus tard.
table_too_many_tables_from_address = Trop de tables ont été créées depuis votre adresse. Réessayez plus tard.
table_cannot_start_table = Le serveur n’a pas pu créer de table. Réessayez plus tard.
you_are_watching = Vous regardez. { $cause }

## Accounts

saved_here = Enregistrée ici
saved_to_account = Sur votre compte
game_in_account = Partie sur le compte
waiting_to_sync = Envoi en attente
no_accounts = Ce site ne propose pas de comptes. Vos parties sont enregistrées dans ce navigateur, et « Sauvegarde » permet de les transférer vers un autre.
about_accounts = Votre partie est enregistrée dans ce navigateur. Le compte est facultatif : il permet de retrouver votre partie et vos réglages d’un appareil à l’autre.
about_ended_session = Votre session a été fermée depuis un autre appareil, ou après une longue absence. Vos parties sont intactes dans ce navigateur.
about_gone_account = Ce compte n’existe plus. Vos parties sont intactes dans ce navigateur : transférez-les vers un autre compte, ou continuez sans compte.
storage_is_temporary_with_account = Après une semaine d’absence ou plus, ce navigateur efface ce qui n’est pas sur votre compte : vos autres parties en cours et les statistiques gardées seulement ici.
account_was_deleted = Votre compte a été supprimé. Vos parties restent enregistrées ici.
username = Identifiant
password = Mot de passe
create_account = Créer un compte
sign_in = Se connecter
forgot_password = Mot de passe oublié ?
create_title = Créer un compte
about_creating = Pas besoin d’e-mail. Vous recevez un code de récupération, en cas d’oubli du mot de passe.
back = Retour
reset_title = Réinitialiser le mot de passe
about_resetting = Votre code de récupération permet de choisir un nouveau mot de passe, et déconnecte tous les autres appareils.
recovery_code = Code de récupération
new_password = Nouveau mot de passe
reset_password = Réinitialiser
password_was_reset = Le mot de passe est réinitialisé, et l’ancien code ne fonctionne plus.
without_signing_in = Si vous ne vous connectez pas maintenant, ces deux choix conservent toutes vos parties.
put_games_aside = Mettre mes parties de côté
hide_games = Masquer mes parties jusqu’à la connexion
play_without_account = Continuer sans compte
show_password = Afficher
hide_password = Masquer
password_rule = Au moins { $least } caractères.
bring_data = Ces parties et ces réglages sont à moi
bring_data_hint = À désactiver sur l’appareil de quelqu’un d’autre.
bring_claimed_data_hint = Ils viennent d’un ancien compte. Sans cette option, ils restent dans ce navigateur.
recovery_file =
    FreeCell sur { $site }
    Identifiant : { $username }
    Code de récupération : { $code }
keep_code = Conservez ce code de récupération
about_code = C’est le seul moyen de retrouver votre compte si vous oubliez votre mot de passe, et il ne sera plus affiché.
copy_code_refused = Sélectionnez le code et copiez-le vous-même.
code_kept = Je l’ai conservé
signed_in_as = Session ouverte : { $username }
code_unkept = Si vous n’avez pas conservé votre code de récupération, ou pas reçu le dernier, créez-en un ci-dessous.
nickname = Pseudo aux tables
sign_out = Se déconnecter
sign_out_everywhere = Se déconnecter partout
change_password = Changer de mot de passe
new_code = Nouveau code de récupération
download_data = Télécharger mes données
data_downloaded = Fichier enregistré : freecell-account.txt. « Sauvegarde » permet de le restaurer.
delete_account = Supprimer mon compte
statistics_wait = Les statistiques sont en attente. { $cause }
keep_statistics = Garder mes statistiques sur mon compte
keep_statistics_hint = Fusionne celles de tous vos appareils. Sinon, chacun garde les siennes.
about_changing = Tous les autres appareils seront déconnectés.
current_password = Mot de passe actuel
password_was_changed = Le mot de passe est changé.
about_new_code = L’ancien ne fonctionnera plus.
make_code = Créer un nouveau code
about_deleting = Tout ce que le serveur conserve pour vous sera effacé. C’est irréversible.
keep_data_here = Garder mes parties et mes statistiques dans ce navigateur
delete_for_good = Supprimer à jamais
left_games = Un compte supprimé a laissé des parties et des statistiques dans ce navigateur. Si c’était le vôtre, saisissez son nom.
deleted_account_name = Nom du compte supprimé
add_left_games = Les ajouter aux miennes
remove_left_games = Les supprimer
left_games_added = Elles sont maintenant dans « Mes parties » et « Statistiques ».
left_games_removed = Elles sont supprimées.
no_way_back = Rien ne permettra de les récupérer.
leave_left_games = Les laisser
sync_in_account = Votre partie est enregistrée sur votre compte.
sync_on_its_way = Votre partie est enregistrée ici, et en cours d’envoi.
sync_here_only = Votre partie n’est enregistrée qu’ici.
sync_awaits_choice = Votre partie est enregistrée ici, et attend votre décision dans « Choix de la copie ».
sync_waiting = Votre partie est en attente d’envoi.
server_unreachable = Le serveur est injoignable.
account_game_unreadable = Impossible d’ouvrir la partie du compte. { $cause }
account_game_is_newer = Impossible d’ouvrir la partie du compte. { $cause } Rechargez pour mettre à jour.
ledger_refused = Ce navigateur a refusé de les lire ou de les enregistrer. { $cause }
moves_would_be_lost = Vos derniers coups seraient perdus. { $cause }
games_not_moved = Certaines parties n’ont pas été transférées. { $cause }
signed_out_only_here = Votre session est fermée ici, mais peut-être pas sur vos autres appareils. Connectez-vous et réessayez.
no_left_games = Aucun compte supprimé de ce nom n’a de parties ici.
perhaps_reset = { $cause } Une réinitialisation restée sans réponse a peut-être abouti : connectez-vous avec le mot de passe choisi alors.
no_code = L’opération a réussi, mais le code de récupération n’est pas arrivé. { $cause }
statistics_not_brought = Les statistiques de ce navigateur n’ont pas été transférées. { $cause }
statistics_left = Les statistiques de ce navigateur sont restées telles quelles. { $cause }
unconfirmed_creation = Le compte a peut-être été créé. Réessayez avec le même mot de passe.
unconfirmed_reset = La réinitialisation a peut-être abouti. Réessayez avec le même nouveau mot de passe pour obtenir votre nouveau code.
unconfirmed_password = Le mot de passe a peut-être été changé : gardez les deux pour l’instant.
unconfirmed_code = Votre ancien code ne fonctionne peut-être plus. Créez-en un autre.
unconfirmed_deletion = Le compte a peut-être été supprimé. Réessayez pour vous en assurer.
storage_blocked = Ce navigateur bloque le stockage : il ne peut pas rester connecté.
storage_full = Le stockage de ce navigateur est plein. Supprimez d’abord quelques parties dans « Mes parties ».

## Why the server refuses

refused_signed_out = Votre session est fermée. Reconnectez-vous.
refused_account_gone = Votre session est fermée, et le compte n’existe plus.
refused_foreign_origin = Seule la page de ce site peut se connecter. Derrière un proxy, indiquez --public-url.
refused_needs_https = Les comptes nécessitent une connexion chiffrée. Ouvrez ce site en HTTPS, ou adressez-vous à la personne qui le gère. Vos parties sont enregistrées dans ce navigateur.
refused_server_busy = Le serveur est occupé. Réessayez dans un moment.
refused_server_fault = Le serveur n’a pas pu le faire. Réessayez plus tard.
refused_request_too_large = C’est trop volumineux.
refused_username_characters = Un identifiant peut contenir des lettres, des chiffres et . _ - @ +, mais pas d’espaces.
refused_username_taken = Cet identifiant est déjà pris.
refused_no_new_accounts = Ce serveur n’accepte pas de nouveaux comptes.
refused_password_is_username = Le mot de passe doit être différent de l’identifiant.
refused_password_too_easy = Ce mot de passe est trop facile à deviner. Essayez quelques mots sans rapport entre eux.
refused_wrong_username_or_password = Identifiant ou mot de passe incorrect.
refused_wrong_username_or_code = Identifiant ou code de récupération incorrect.
refused_wrong_password = Mot de passe incorrect.
refused_malformed_settings = Un réglage est mal formé, ou il y en a trop.
refused_malformed_statistics = Une ligne de statistiques est mal formée, ou il y en a trop.
refused_password_too_common = Ce mot de passe est trop courant, donc facile à deviner. Essayez quelques mots sans rapport entre eux.
refused_request_too_slow = La requête a mis trop de temps à arriver. Réessayez.
refused_too_often = { $seconds ->
    [one] Trop de tentatives. Réessayez dans { $seconds } seconde.
   *[other] Trop de tentatives. Réessayez dans { $seconds } secondes.
}
refused_malformed_request = Le serveur n’a pas pu lire la requête.
refused_username_length = Un identifiant doit compter de { $least } à { $most } caractères.
refused_password_length = Un mot de passe doit compter de { $least } à { $most } caractères.
refused_game_too_large = La partie dépasse { $kilobytes } Ko.
refused_game = Impossible de lire la partie. { $cause }
refused_statistics_full = Le compte n’a plus de place pour les statistiques. Sa capacité totale est de { $megabytes } Mo.

## Why a link, a text or a file cannot be read

link_no_game = Il n’indique ni donne ni position. Un lien se termine par exemple par « #deal=617 ».
link_two_games = Il indique à la fois une donne et une position.
link_cut_short = Il est tronqué : il manque des coups. Demandez le lien entier.
link_repeats = Il contient deux fois « { $word } ».
no_numbered_deal = La donne « { $word } » n’existe pas. Les donnes sont numérotées de 1 à 50 000.
no_microsoft_deal = La donne Microsoft « { $word } » n’existe pas. Elles sont numérotées de 1 à 8 589 934 591.
no_such_shuffle = Ce nom de mélange est tronqué ou mal saisi. Il se compose de « s » et de 38 lettres et chiffres.
no_such_rule = « { $word } » n’est pas une règle. Les règles sont « doubling » et « linear ».
bad_cells = Une partie a de 0 à 4 cellules, et non « { $word } ».
fixed_cells = { $game } a toujours { $cells } cellules.
no_such_game = « { $word } » n’est pas un jeu de cette version. Elle propose freecell, bakers, eight-off, seahaven et forecell.
challenge_no_win = Son défi est tronqué ou modifié : les coups ne mènent pas à la victoire.
challenge_damaged = Dans son défi, l’élément « { $word } » est endommagé.
challenge_bad_name = Un nom compte au plus { $most } caractères, sur une seule ligne.
board_too_long = Le texte dépasse 1 Mo : c’est trop long pour une position.
board_no_cards = Le texte ne contient aucune carte. Une position a une ligne par colonne, comme « 4C 2C 9C ».
board_unknown_card = Ligne { $line } : « { $word } » n’est pas une carte.
board_unknown_foundation = Ligne { $line } : « { $word } » n’est pas une fondation. Écrivez par exemple H-4, ou H-0 si elle est vide.
board_repeats = Ligne { $line } : { $card } figure déjà à la ligne { $first_line }.
board_lacks = Ligne { $line } : la position se termine sans { $cards }.
board_on_line = la position de la ligne { $line }
board_too_many_columns = Ligne { $line } : une position de ce jeu n’a que { $columns } colonnes.
board_too_few_cells = Ligne { $line } : pas de cellule libre pour { $card }, car ce jeu en compte { $cells }.
board_too_many_cells = Ligne { $line } : la position indique { $listed } cellules, mais ce jeu en compte { $cells }.
board_column_too_long = Ligne { $line } : à partir de { $card }, la colonne pourrait dépasser 19 cartes, ce qui n’arrive dans aucune donne.
board_misaligned = Ligne { $line } : la carte { $card } n’est pas alignée sous une colonne.
moves_too_long = Les coups dépassent 1 Mo : c’est trop long pour une partie.
no_moves = Le texte ne contient aucun coup. Un coup s’écrit par exemple 3a, 35, 3h ou 37v2.
bad_move = Le coup { $number } (« { $word } ») ne peut pas être joué. { $cause }
moves_in_unknown_form = Les coups n’ont pas été lus : la ligne { $line } (« { $text } ») est dans un format inconnu. Sont acceptés la notation standard (3a 35 3h), la notation par carte (5S to 6D) et le format de fc-solve.
unreadable_move = Un coup se compose d’un départ et d’une arrivée, comme 3a, 35, 3h ou 37v2.
misplaced_count = Un nombre de cartes ne s’indique que pour un coup vers une colonne vide.
written_card_covered = La carte { $card } est couverte.
no_free_cell = Aucune cellule n’est libre.
no_empty_column = Aucune colonne n’est vide.
other_board = Cette position n’est pas la suivante dans cette partie.
text_too_long = Le texte dépasse 1 Mo : c’est trop long pour une position ou une solution.
text_has_nothing = Le texte ne contient ni position, ni coups, ni lien.
text_has_only_moves = Le texte contient des coups, mais ni donne, ni position, ni lien d’où partir.
did_you_mean = { $cause } Vouliez-vous dire { $deal } ?
read_as_moves_of_deal = Texte lu comme des coups de la donne { $deal }. { $cause }
skipped = Ni cartes ni coups reconnus : { $lines }.
skipped_line = ligne { $line } (« { $text } »)
skipped_more = { $more ->
    [one] { $more } autre
   *[other] { $more } autres
}
save_is_newer = Elle a été enregistrée par une version plus récente du jeu (format { $format }).
save_is_damaged = Elle est endommagée : son texte est tronqué ou modifié.
save_bad_moves = Elle est endommagée : un coup est interdit ou manquant.
save_bad_cards = Elle est endommagée : ses cartes ne sont pas celles de sa donne.
save_bad_rules = Elle est endommagée : ses règles sont inconnues.
backup_too_large = Ce fichier dépasse 50 Mo : c’est trop pour une sauvegarde.
no_backup = Ce fichier n’est pas une sauvegarde FreeCell.
backup_is_newer = Cette sauvegarde vient d’une version plus récente du jeu (format { $format }). Rechargez pour mettre à jour.
backup_cut_short = Cette sauvegarde est endommagée : il en manque la fin.
backup_changed = Cette sauvegarde est endommagée : elle a été modifiée depuis sa création.
backup_bad_game = Impossible d’ouvrir la partie à la ligne { $line } de cette sauvegarde. { $cause }
