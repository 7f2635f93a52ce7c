### Spanish. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   base; to go home: subir (a la base); to take back: bajar
###   free cell, cell    celda libre, celda
###   column, pile       columna, pila
###   run                escalera
###   deal, shuffle      reparto, mezcla
###   game               partida; juego for FreeCell or one of its relatives
###   board              tablero
###   move               jugada
###   coach              tutor
###   par                par
###   table              mesa; its host: quien dirige la mesa
###   hint               pista
###   challenge, race    reto, carrera
###   suits              tréboles ♣, diamantes ♦, corazones ♥, picas ♠
###   ace and courts     as, jota, reina, rey

## Starting, and failing to

browser_too_old = Este navegador es demasiado antiguo para el juego. Se necesita iOS o Safari 17.5, Chrome 123, Firefox 120 o una versión posterior.
no_webassembly = El juego necesita WebAssembly, que está desactivado en este navegador. Suele deberse a un modo de seguridad estricto. Permítelo para este sitio.
game_not_loaded = No se pudo cargar el juego. Revisa tu conexión.
game_crashed = El juego se detuvo por un error. Tus jugadas guardadas están a salvo.
reload = Recargar
part_not_loaded = No se pudo cargar una parte del juego. Mientras tanto, puedes seguir jugando.
try_again = Reintentar
loading = Cargando…
close = Cerrar
dialog_not_loaded = No se pudo cargar esta parte del juego. Revisa tu conexión. Mientras tanto, puedes seguir jugando.
page_is_outdated = El juego se ha actualizado. Recarga la página para obtener la nueva versión.

## The toolbar

new_game = Nueva
restart = Reiniciar
undo = Deshacer
redo = Rehacer
send_home = Subir
hint = Pista
auto_finish = Completar
toolbar = Partida

## The header

choose_deal = Elegir reparto
moves = Jugadas
par = Par
time = Tiempo
daily_deal = Reparto diario
lesson_title = Lección { $number } de { $all }
puzzle_title = Puzle n.º { $number }
your_mistakes = Tus errores
second_try = Segundo intento
your_race = Tu carrera
watching = Mirando a { $player }
custom_board = Tablero propio
microsoft_title = MS n.º { $number }
deal_title = Reparto { $number }
shuffle_title = Mezcla
cell_count = { $cells ->
    [one] { $cells } celda
   *[other] { $cells } celdas
}
linear_rule = lineal
game_freecell = FreeCell
game_bakers = Baker’s Game
game_eight_off = Eight Off
game_seahaven = Seahaven Towers
game_forecell = ForeCell
own_name = Tú
bot_gentle = Bot tranquilo
bot_steady = Bot firme
bot_sharp = Bot astuto
grade_easy = Fácil
grade_medium = Medio
grade_hard = Difícil
grade_expert = Experto
grade_unwinnable = Imposible

## The light

thinking = Pensando…
light_winnable = Aún ganable
light_no_longer = Ya no es ganable
light_lost_deal = Reparto sin solución
light_lost_board = Tablero sin solución
light_lost = Sin solución desde aquí
light_unknown = El tutor no lo sabe

## The titles of dialogs, and their entries in the menu

menu = Menú
my_games = Mis partidas
learn = Aprender
review = Análisis
settings = Ajustes
help = Ayuda
keys = Teclas
statistics = Estadísticas
share = Compartir
open_or_paste = Abrir o pegar
backup = Copia de seguridad
play_with_friends = Jugar con amigos
race_computer = Contra la máquina
account = Cuenta
daily_deals = Repartos diarios
challenge_title = Retar a alguien
replay_title = La partida que debes superar
shortest_win_title = Victoria más corta
new_game_title = Nueva partida
save_options = Opciones de guardado
ask_show_me = ¿Dejar que termine el tutor?
ask_replay = ¿Verla antes de ganar?
resume_title = Este reparto está en curso

## Why a move is refused

no_such_pile = En este juego no hay { $pile }.
nothing_to_move = No hay cartas en la { $pile }.
same_pile = Las cartas ya están ahí.
not_a_run = Solo se mueven juntas las cartas en escalera descendente de colores alternos.
not_a_run_of_one_suit = Solo se mueven juntas las cartas en escalera descendente del mismo palo.
run_to_cell = En una celda libre solo cabe una carta.
cell_taken = En esa celda ya está { $card }.
run_to_home = Las cartas suben a la base de una en una.
not_next_home = { $card } aún no puede subir: antes va { $next }.
wrong_foundation = { $card } va en la base de su palo.
nothing_fits = Sobre { $card } no va ninguna carta.
only_black_fits = Sobre { $card } solo va { $rank } de color negro.
only_red_fits = Sobre { $card } solo va { $rank } de color rojo.
only_one_fits = Sobre { $onto } solo va { $card }.
not_a_king = Solo un rey puede iniciar una columna.
run_too_long = Esa escalera tiene { $cards } cartas y solo puedes mover { $room }.
run_too_long_for_column = Esa escalera tiene { $cards } cartas y solo puedes mover { $room } a una columna vacía.
nowhere_to_go = { $card } no tiene adónde ir.
covered = { $card } tiene cartas encima: muévelas primero.
game_is_won = La partida ya está ganada.

## For screen readers

card_table = Mesa de juego
board_keys = Muévete con las flechas; con Intro levantas y colocas cartas. El signo de interrogación muestra todas las teclas.
can_take = { $place }, admite las cartas que tienes en la mano
card_in_pile = { $name }, { $pile }
card_on_top = { $name }, { $pile }, encima
card_under = { $cards ->
    [one] { $name }, { $pile }, debajo de { $cards } carta
   *[other] { $name }, { $pile }, debajo de { $cards } cartas
}
pile_empty = { $pile }, vacía
pile_with_cards = { $cards ->
    [one] { $pile }, { $cards } carta
   *[other] { $pile }, { $cards } cartas
}
rank_name = { $rank ->
    [1] as
    [2] dos
    [3] tres
    [4] cuatro
    [5] cinco
    [6] seis
    [7] siete
    [8] ocho
    [9] nueve
    [10] diez
    [11] jota
    [12] reina
   *[13] rey
}
card_name = { $suit ->
    [clubs] { $rank } de tréboles
    [diamonds] { $rank } de diamantes
    [hearts] { $rank } de corazones
   *[spades] { $rank } de picas
}
pile_column = columna { $column }
pile_cell = celda libre { $letter }
pile_home = { $suit ->
    [clubs] base de tréboles
    [diamonds] base de diamantes
    [hearts] base de corazones
   *[spades] base de picas
}
say_opened = { $moves ->
    [one] { $title }, { $moves } jugada.
   *[other] { $title }, { $moves } jugadas.
}
say_undone = Jugada deshecha.
say_rewound = De vuelta a antes de la jugada { $number }.
say_no_undo = Nada que deshacer.
say_no_redo = Nada que rehacer.
say_put_down = Sin cartas en la mano.
say_no_cells = Este juego no tiene celdas libres.
say_pile_has = { $pile }: { $name }.
say_pile_from_top = { $pile }, desde la carta de encima: { $names }.
run_name = { $cards ->
    [one] { $name } con { $cards } carta encima
   *[other] { $name } con { $cards } cartas encima
}
say_holding = En la mano: { $name }. Puede ir a: { $piles }.
say_holding_stuck = En la mano: { $name }. No tiene adónde ir.
say_moved = { $name } a la { $pile }.
say_uncovers = Queda libre { $name } en la columna { $column }.
say_column_empty = La columna { $column } está vacía.
say_home = { $name } a la base.
say_several_home = Suben a la base desde { $first } hasta { $last }.

## The status line

limit = { $cards ->
    [one] Puedes mover { $cards } carta a la vez
   *[other] Puedes mover hasta { $cards } cartas a la vez
}
limit_with_column = { $cards ->
    [one] Puedes mover { $cards } carta a la vez, o { $room } a una columna vacía
   *[other] Puedes mover hasta { $cards } cartas a la vez, o { $room } a una columna vacía
}
moved_part = Ahí solo encaja la escalera a partir de { $card }.
welcome = Este FreeCell te avisa si la partida está perdida y te devuelve a esa jugada.
how_to_lift = Con las flechas arriba y abajo levantas más o menos cartas.
awaiting_hint = Buscando una forma rápida de ganar…
awaiting_rewind = Buscando la jugada perdedora…
awaiting_deal = Buscando un reparto así…
circling = Las jugadas que quedan solo dan vueltas en círculo.
no_moves_left = No quedan jugadas.
play_again_loses = «Jugar otra» reparte de nuevo y cuenta una derrota.
play_again_deals = «Jugar otra» reparte de nuevo.
game_is_lost = Esta partida ya no se puede ganar.
short_last_cell = { $card } ocupó la última celda.
short_cell = { $card } ocupó una celda necesaria.
short_left_column = { $card } dejó su columna muy pronto.
short_went_home = { $card } subió demasiado pronto.
short_empty_column = { $card } gastó una columna vacía.
short_buried = { $card } tapó a { $needed }.
short_blocked_column = { $card } bloqueó una columna.
short_took_place = { $card } le quitó el lugar a { $needed }.
not_safe_yet = { $card } espera a { $needs }. Si quieres, puedes subir esa carta a mano.
rewound_to = De vuelta a antes de la jugada perdedora: { $played }.
carried_on = Partida retomada desde { $device }.
signed_in = Sesión iniciada como { $username }.
restarted = Partida reiniciada. Puedes volver con Deshacer.
removed_elsewhere = Esa partida se abandonó o se eliminó en otra pestaña.
nothing_to_send_home = Aún no puede subir ninguna carta.
cannot_auto_finish = Completar solo sirve cuando todas las cartas pueden subir directamente.
not_in_race = No se puede durante una carrera.
not_in_practice = Eso solo sirve en tu propia partida.
only_watching = En este tablero solo estás mirando.
light_is_off = En Ajustes puedes hacer que se diga si aún puedes ganar.
coach_is_unavailable = El tutor no está disponible.
no_hint_rewind = Desde aquí no se puede ganar. Usa Retroceder para volver a donde sí se podía.
no_hint_lost = Desde aquí no se puede ganar.
no_hint_unknown = El tutor no encontró cómo ganar desde aquí.
nothing_to_rewind = Retroceder solo sirve cuando ya no se puede ganar.
rewound_to_known_win = De vuelta a donde el tutor vio por última vez cómo ganar.
too_far_to_rewind = La partida se perdió antes de donde llega Deshacer. Prueba con Reiniciar.
no_such_deal = El tutor no encontró un reparto así; este es uno cualquiera.
dealt_without_coach = El tutor no está disponible; este es un reparto cualquiera.
one_tap_is_on = { $by ->
    [mouse] Ahora un clic mueve la carta. Arrástrala para elegir adónde.
   *[finger] Ahora un toque mueve la carta. Arrástrala para elegir adónde.
}
send_home_is_on = Ahora las cartas suben solas. Puedes cambiarlo en Ajustes.
signed_out = Sesión cerrada. Tus partidas volverán cuando inicies sesión.
account_deleted = Tu cuenta se ha eliminado.
account_left = Ahora tus partidas pertenecen a este navegador.
ask_suit = ¿Qué palo? C tréboles, D diamantes, H corazones o S picas.
ask_suit_to_take_back = ¿Qué palo quieres bajar? C tréboles, D diamantes, H corazones o S picas.
ask_pile = ¿Qué quieres leer? Número de columna, C celdas, H bases o R esta pila.
ask_rank = ¿Qué carta buscas? Su valor y luego su palo.
no_such_key = Esa tecla no indica nada. Pulsa ? para ver la lista.

## Moves and plans

move_home = { $card } a la base
move_to_cell = { $card } a una celda libre
move_onto = { $card } sobre { $onto }
move_to_empty = { $card } a una columna vacía
move_run_onto = { $card } y su escalera sobre { $onto }
move_run_to_empty = { $card } y su escalera a una columna vacía
move_back_to_cell = { $card } de la base a una celda libre
move_back_onto = { $card } de vuelta sobre { $onto }
move_back_to_empty = { $card } de la base a una columna vacía
hint_with_plan = { $played }. { $plan }
plan_free = { $moves ->
    [one] Plan: liberar { $card } en { $moves } jugada
   *[other] Plan: liberar { $card } en { $moves } jugadas
}
plan_empty = { $moves ->
    [one] Plan: vaciar la columna { $column } en { $moves } jugada
   *[other] Plan: vaciar la columna { $column } en { $moves } jugadas
}
plan_win = { $moves ->
    [one] Plan: ganar en { $moves } jugada
   *[other] Plan: ganar en { $moves } jugadas
}

## Facts about a game, which stand in lists

sentences = { $first } { $second }
move_count = { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
undo_count = { $undos ->
    [one] { $undos } deshecha
   *[other] { $undos } deshechas
}
moves_and_undos = { $moves } y { $undos }
unaided = Sin ayuda
with_help = Con ayuda
device = { $browser } en { $system }
device_unknown = otro navegador

## Copying and files

copied = Copiado.
copy = Copiar
copy_refused = El navegador no lo permitió. Selecciona el texto de arriba y cópialo a mano.
share_more = Compartir…
file_unreadable = No se pudo leer el archivo. { $cause }
download = Descargar

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = Si empiezas de nuevo, este intento queda en Mis partidas.
daily_of = reparto del { $date }
just_now = ahora mismo
dead_end = sin salida
cards_home_of_all = { $cards } de 52 en las bases
start_over = Empezar de nuevo
resume = Reanudar
this_board = Este tablero
other_copy = La otra copia
this_device = Este dispositivo
from_device = De { $device }
settled_elsewhere = Esto ya se resolvió en otro lugar.
choose_board = Elige con qué tablero seguir. El otro queda en Mis partidas.
continue_this_board = Seguir con este
take_other_board = Seguir con el otro
no_games = Aquí estarán tus partidas, terminadas o no.
show_more = Ver más
removed = Eliminada
put_back = Recuperar
unreadable_save = Partida guardada que no se puede abrir
remove_for_good = Eliminar para siempre
cost_of_show_me = En cuanto el tutor mueva, esta partida no contará como victoria ni como derrota. Si luego ganas este reparto, será con ayuda.
cost_of_replay = Si ves ahora sus jugadas, tu victoria será con ayuda. Después de ganar, verlas no cuesta nada.
not_now = Ahora no
go_on = Continuar
storage_is_temporary = Este navegador borra tus partidas si pasas una semana o más sin entrar, y una app instalada desde él empieza vacía.
bad_link = No se puede abrir ese enlace. { $cause }
link_at_table = No se puede abrir ese enlace. Vuelve a abrirlo cuando salgas de este tablero.
unreadable_saves = { $saves ->
    [one] No se pudo abrir una partida guardada. { $cause } Se conserva aparte.
   *[other] No se pudieron abrir { $saves } partidas guardadas, que se conservan aparte. La primera: { $cause }
}
many_games = Tienes { $games } partidas sin terminar. ¿Eliminar todas menos las { $kept } últimas?
session_ended = Tu sesión se ha cerrado. Tus partidas siguen guardadas aquí.
details = Detalles
sign_in_again = Iniciar sesión
save_backup = Guardar copia
remove = Eliminar
keep_all = Conservar todas
first_win = Tu primera victoria
par_beaten = Bajo par
par_matched = Igualaste el par
best_time = Tu mejor tiempo
fewest_moves = Tu récord de jugadas
days_in_a_row = { $days ->
    [one] { $days } día
   *[other] { $days } días seguidos
}
wins_in_a_row = { $wins ->
    [one] { $wins } victoria
   *[other] { $wins } victorias seguidas
}
retry = Repetir
try_difficulty = Probar { $grade }
reply = Responder
challenge = Retar
watch_replay = Ver partida
pause = Pausa
playback = Reproducir
step = Un paso
speed = Velocidad
take_over = Parar
result_won = ganada
result_lost = perdida
result_unwinnable = sin solución
result_uncounted = no cuenta
result_unfinished = sin terminar
result_none = sin jugar
about_easy = basta con una celda libre
about_medium = requiere dos celdas libres
about_hard = requiere tres celdas libres
about_expert = requiere las cuatro celdas libres
about_unwinnable = nadie puede ganarlo
grade_explained = { $grade }: { $reason }
par_count = par { $par }
not_allowed = Las reglas no lo permiten.

## Around the board

show_me = Resolver
ask_light = ¿Aún puedo ganar?
coach_unavailable = Tutor no disponible
rewind = Retroceder
why = ¿Por qué?
offer_send_home = Las cartas que ya no necesitas pueden subir solas.
offer_one_tap = { $by ->
    [mouse] Un solo clic puede llevar una carta a su mejor sitio.
   *[finger] Un solo toque puede llevar una carta a su mejor sitio.
}
setting_auto_safe = Subir las cartas por mí
setting_one_tap = Mover con un toque
no_thanks = No, gracias
start_lessons = Aprende en dos minutos
play_again = Jugar otra
new_deal = Otro reparto

## Notices

not_saving_blocked = Tu partida no se está guardando: este navegador bloquea el almacenamiento.
not_saving_full = Tu partida no se está guardando: el almacenamiento de este navegador está lleno.
make_room = Liberar espacio
conflict_of_tabs = Otra copia de esta partida tiene otras jugadas. Se conservan ambos tableros.
conflict_with_account = Tu cuenta tiene un tablero distinto. Se conservan ambos.
dismiss = Cerrar

## A win

you_won = ¡Ganaste!
solved_by_coach = Lo ganó el tutor
all_home = ¡Todas arriba!
beat_computer = ¡Venciste a la máquina!
next_deal = Siguiente

## Choosing a deal

kind_numbered = Numerado
kind_microsoft = Microsoft
kind_shuffle = Mezcla nueva
any_grade = Todas
doubling = Doble
linear = Lineal
playing_deal = Estás jugando { $game }, reparto { $deal }
more_choices = Reglas y tipo de reparto
kind_of_deal = Tipo de reparto
grade_needs_cells = { $cells ->
    [one] Para ganar un reparto de nivel { $grade } hace falta { $cells } celda libre.
   *[other] Para ganar un reparto de nivel { $grade } hacen falta { $cells } celdas libres.
}
range_numbered = Del 1 al 50 000: los repartos de este juego, no los de Microsoft.
use_microsoft = Usar los de Microsoft
range_microsoft = Del 1 al 8 589 934 591, como en Microsoft FreeCell.
use_own = Usar los de este juego
range_shuffle = Pega el nombre de una mezcla para repetirla.
use_numbers = Usar números
shuffle_name = Nombre de la mezcla
deal_number = Número de reparto
any_number = Al azar
play = Jugar
most_deals = La mayoría son de nivel Fácil o Medio.
winnable_only = Solo repartos con solución
winnable_only_hint = El tutor gana antes cada uno.
about_doubling = Cada columna vacía duplica la escalera que puedes mover.
about_linear = Cada columna vacía suma una carta a la escalera que puedes mover.
run_limit = Mover varias cartas
free_cells = Celdas libres
game = Juego
summary_by_suit = { $columns } columnas, ordenadas por palo.
summary_by_colour = { $columns } columnas, en colores alternos.
summary_cells = { $cells ->
    [one] { $cells } celda.
   *[other] { $cells } celdas.
}
summary_dealt_cells = { $cells ->
    [one] { $cells } celda; el reparto ocupa { $filled }.
   *[other] { $cells } celdas; el reparto ocupa { $filled }.
}

## Leaving a game, and coming back to it

kept_game_waits = Si la guardas, te espera en Mis partidas.
give_up = Abandonar
give_up_and_watch = Abandonar y ver su partida
keep_for_later = Guardar
giving_up_won = Ya ganaste esta partida, así que abandonar no es una derrota.
uncounted_pasted = Una posición pegada no cuenta como victoria ni como derrota.
uncounted_solver = El tutor ha jugado aquí, así que no cuenta como victoria ni como derrota.
uncounted_imported = Con jugadas importadas, no cuenta como victoria ni como derrota.
giving_up_unwinnable = Con estas cartas no se puede ganar, así que abandonar no es una derrota.
giving_up_loses = Abandonar cuenta como derrota.
giving_up_may_lose = Abandonar cuenta como derrota, salvo que con estas cartas no se pueda ganar.
menu_is_limited = Lo demás vuelve cuando regreses a tu partida.

## Settings

language = Idioma
browser_language = El del navegador
language_not_loaded = No se pudo cargar ese idioma. Revisa tu conexión.
settings_play = Juego
setting_light = Indicar si aún puedo ganar
always = Siempre
on_request = Si lo pido
never = Nunca
setting_auto_safe_hint = Solo las que ya no puedes necesitar.
setting_one_tap_hint = Un toque mueve la carta. Arrástrala para elegir adónde.
setting_mark_next = Marcar las próximas cartas en subir
setting_clock = Mostrar el reloj
setting_counts = Contar mis jugadas
counts_nothing = No
counts_par = Jugadas y par
about_par = El par es el número de jugadas que necesita el tutor.
setting_shortcuts = Atajos de una tecla
settings_look = Aspecto y sonido
setting_theme = Tema
theme_system = Sistema
theme_light = Claro
theme_dark = Oscuro
setting_felt = Fondo
felt_baize = Verde
felt_harbour = Azul
felt_claret = Rojo
felt_walnut = Madera
setting_pace = Animación
pace_off = No
pace_fast = Rápida
pace_normal = Normal
pace_slow = Lenta
setting_four_colours = Baraja de cuatro colores
setting_four_colours_hint = Dos palos en tonos cálidos y dos en fríos.
setting_large_print = Cartas con letra grande
setting_large_print_hint = Siempre se usan en pantallas pequeñas.
setting_left_handed = Diseño para mano izquierda
setting_sound = Sonidos

## Daily deals

streak_of_days = { $days ->
    [one] Racha: { $days } día
   *[other] Racha: { $days } días
}
about_streak = Cada día hay un reparto con solución, el mismo para todo el mundo. Gana el de un día que te faltó y recuperas la racha.
medal_gold = Medalla de oro
medal_silver = Medalla de plata
medal_bronze = Medalla de bronce
about_medals = El oro es por ganar con hasta { $gold } jugadas más que el tutor; la plata, con hasta { $silver }; el bronce, por cualquier otra victoria.
earlier_month = Mes anterior
later_month = Mes siguiente
about_daily = Un reparto al día, el mismo para todo el mundo.
win_for_streak = { $days ->
    [one] Gánalo y llevarás { $days } día.
   *[other] Gánalo y llevarás { $days } días seguidos.
}
new_day = Un nuevo día
play_todays_deal = Jugar el reparto de hoy
today_won = Ganado
todays_deal = Reparto de hoy
your_result = Tu resultado
not_counted = No cuenta como victoria
par_explained = Par (jugadas del tutor): { $par }
perfect_game = Una partida perfecta
shortest_win = Victoria más corta: { $moves ->
    [one] { $moves } jugada
   *[other] { $moves } jugadas
}
none_shorter = El tutor ha demostrado que ninguna victoria es más corta que esta.
daily_heading = FreeCell diario, { $date }
daily_result = { $moves ->
    [one] Victoria en { $moves } jugada, { $time }
   *[other] Victoria en { $moves } jugadas, { $time }
}
daily_result_with_par = { $moves ->
    [one] Victoria en { $moves } jugada (par { $par }), { $time }
   *[other] Victoria en { $moves } jugadas (par { $par }), { $time }
}

## Challenges

your_friend = Tu rival
score = { $moves ->
    [one] { $moves } jugada, { $time }
   *[other] { $moves } jugadas, { $time }
}
won_it_before = { $moves ->
    [one] Lo ganaste en { $moves } jugada, { $time }.
   *[other] Lo ganaste en { $moves } jugadas, { $time }.
}
reply_wins = { $player } <b>te ha ganado</b>: { $theirs }, frente a tus { $own }.
reply_ties = { $player } <b>ha empatado contigo</b>: { $own }.
reply_loses = <b>¡Ganaste!</b> { $player } necesitó { $theirs }, frente a tus { $own }.
challenges_you = { $player } te reta: <b>{ $score }</b> ({ $help })
about_challenge = Tu rival recibe las mismas cartas y una marca que superar: { $score } ({ $help }). Al final podrá ver tu partida.
your_name = Tu nombre
optional = Opcional
challenge_link = Enlace del reto
opening_deal = El reparto inicial
replay_move = Jugada { $number } de { $moves }: { $played }
previous_move = Jugada anterior
next_move = Jugada siguiente
moves_played = Jugadas hechas
challenge_won = ¡Ganaste el reto!
dead_heat = ¡Empate!
challenge_lost = Tu rival sigue delante
you = Tú

## Review

moves_to_win = Jugadas para ganar
summary_clean = { $moves ->
    [one] Ganada en { $moves } jugada, sin pasos en falso.
   *[other] Ganada en { $moves } jugadas, sin pasos en falso.
}
summary_won = { $turns ->
    [one] Ganada, tras deshacer { $turns } paso en falso.
   *[other] Ganada, tras deshacer { $turns } pasos en falso.
}
find_better_move = Buscar una mejor
better_line = Ver un camino mejor
play_from_here = Jugar desde aquí
summary_lost = Se podía ganar hasta la jugada { $number }.
summary_winnable = Tras la última jugada aún se podía ganar.
wrong_turn_mark = Paso en falso: { $card }
detour_mark = La jugada { $number } costó { $moves } de más
before_move = Antes de la jugada { $number } de { $moves }
earlier_try = En un intento anterior
after_last_move = Tras la última jugada
outlook_wins_in = { $moves ->
    [one] { $moves } jugada para ganar
   *[other] { $moves } jugadas para ganar
}
outlook_lost = no se puede ganar
outlook_unknown = el tutor no pudo saberlo
played = Se jugó: { $played }.
played_and_lost = Se jugó: { $played }, y ahí se perdió la partida.
played_and_undone = Se jugó y se deshizo: { $played }.
reason_last_cell = { $card } ocupó la última celda libre y de ahí no tenía salida.
reason_cell = { $card } ocupó una celda que hacía falta para sacar a { $needed }.
reason_left_column = { $card } fue a una celda, pero hacía falta para poner encima a { $needed }.
reason_went_home = { $card } subió a la base, pero aún hacía falta para poner encima a { $needed }.
reason_empty_column = { $card } gastó una columna vacía que hacía falta para sacar a { $needed }.
reason_buried = { $card } tapó a { $needed }, a la que había que llegar antes.
reason_blocked_column = { $card } fue a una columna que había que vaciar.
reason_took_place = { $card } ocupó el lugar que necesitaba { $needed }.
advice_last_cell = Usa la última celda solo si eso abre otras jugadas.
advice_cell = Antes de ocupar una celda, cuenta cuántas pide la próxima carta por subir.
advice_left_column = Antes de apartar una carta, mira si otra debe ir encima.
advice_went_home = Deja una carta en juego mientras una menor pueda necesitarla.
advice_empty_column = Reserva la columna vacía para la carta que no tenga otro lugar.
advice_buried = Antes de poner algo en una columna, mira qué hay en ella.
advice_blocked_column = No cargues una columna que pronto podrías vaciar.
advice_took_place = Si dos cartas caben en un lugar, mira cuál libera más.
played_detour = { $moves ->
    [one] Jugaste: { $played }. Costó { $moves } jugada de más.
   *[other] Jugaste: { $played }. Costó { $moves } jugadas de más.
}
better = Mejor: { $hint }.
left_no_move = No dejó ninguna jugada posible.
never_home = Después ya no había forma de subir { $cards }.
small_detours_mark = Deslices: { $moves } más
small_detours = Los deslices costaron { $moves } jugadas de más, en las jugadas { $places }.
small_detours_above_all = Los deslices costaron { $moves } jugadas de más, sobre todo en las jugadas { $places }.
reviewing = Analizando… { $percent }
no_detours = Ninguna jugada de más. Par { $par }
review_par = Par { $par }

## Lessons, puzzles and second tries

rule_lessons = Las reglas
winning_lessons = Ganar más a menudo
leave_lessons = Salir de las lecciones
back_to_review = Volver al análisis
my_game = Volver a mi partida
solution = Solución
own_game_stays = La tuya queda en Mis partidas.
next_lesson = Siguiente lección
play_easy_deal = Jugar un reparto fácil
next_puzzle = Siguiente puzle
next_mistake = Siguiente posición
more_puzzles = Más puzles
see_the_win = Ver cómo ganar
puzzles_solved = Resueltos: { $solved } de { $all }
no_lost_positions = Aún no hay. Una jugada que pierde la partida vuelve aquí como puzle.
mistakes_resting = Lo que resolviste con ayuda vuelve en unos días.
cost_of_save_game = Esto muestra jugadas de la partida que estás jugando. Si sigues, esa victoria será con ayuda.
lost_positions = { $positions ->
    [one] Hazlo mejor en { $positions } posición donde perdiste
   *[other] Hazlo mejor en { $positions } posiciones donde perdiste
}
moves_or_more = { $moves }+ jugadas
some_of_all = { $some } de { $all }
no_such_puzzle = Ese puzle no existe. Los puzles van del 1 al 1000.
puzzle_number = Número de puzle
puzzle_range = 1 a 1000
open = Abrir
puzzle_link = Enlace al puzle n.º { $number }
goal_home = { $moves ->
    [one] Sube { $card } a la base en { $moves } jugada.
   *[other] Sube { $card } a la base en { $moves } jugadas.
}
goal_column = { $moves ->
    [one] Vacía una columna en { $moves } jugada.
   *[other] Vacía una columna en { $moves } jugadas.
}
goal_win = { $moves ->
    [one] Gana en { $moves } jugada.
   *[other] Gana en { $moves } jugadas.
}
task_line = El camino del tutor.
in_place_of = En lugar de { $played }.
task_save = Busca una jugada que aún permita ganar.
you_played_and_lost = Jugaste { $played }, y ahí perdiste.
task_shorten = Busca una forma más corta de ganar.
you_played = Jugaste { $played }.
well_done = Bien hecho.
goes_back = { $cause } La carta vuelve a su lugar.
line_move = Jugada { $number } de { $moves }: { $played }.
went_back = De vuelta a antes de la jugada { $number }, que impidió el objetivo. Pista: { $played }.
exercise_hint = Pista: { $played }. Pulsa Pista otra vez para jugarla.
exercise_lacks_coach = El tutor no está disponible. Pulsa Pista o Reiniciar para reintentarlo.
every_move_counts = Todas las jugadas cuentan, también subir a las bases.
moves_left = { $moves ->
    [one] Queda { $moves } jugada.
   *[other] Quedan { $moves } jugadas.
}
make_a_move = Haz una jugada y el tutor la evaluará.
try_another = { $cause } Prueba otra.
out_of_moves = No quedan jugadas. La jugada { $number } dejó el objetivo fuera de alcance.
reached_late = Lo lograste, pero con demasiadas jugadas.
undecided = Bien. Sigue.
best_move = { $moves ->
    [one] ¡Sí! Ahorras { $moves } jugada, y el tutor no conoce nada mejor.
   *[other] ¡Sí! Ahorras { $moves } jugadas, y el tutor no conoce nada mejor.
}
better_move = { $moves ->
    [one] Mejor: ahorras { $moves } jugada. El tutor ahorra { $best }.
   *[other] Mejor: ahorras { $moves } jugadas. El tutor ahorra { $best }.
}
line_shown = Esas eran todas las jugadas.
solved = ¡Resuelto!
solved_with_hint = Resuelto, con una pista.
solved_with_solution = Así es. Resuélvelo desde el principio para que cuente.
saved_with_help = Correcto, con ayuda. Volverá en unos días.
saved = ¡Correcto! Con esa jugada aún se puede ganar.
mistake_takes_back = { $card } ya estaba en la base y puede quedarse ahí.
mistake_changes_nothing = Eso no cambia nada.
mistake_wastes_cell = Así gastas una celda en { $card } para nada.
mistake_wastes_column = Así gastas la columna en { $card }.
mistake_buries = Así tapas { $card }, que te hace falta.
mistake_does_not_help = { $card } encaja ahí, pero eso no ayuda.
mistake_as_played = Esa es la jugada que hiciste.
mistake_loses = Así pierdes la partida.
mistake_no_shorter = Tras esa jugada, el tutor no encuentra una victoria más corta.
mistake_unproven = El tutor no pudo saber si así se gana.

## The lessons

lesson_1 = Las bases.
lesson_1_idea = Ganas al subir todas las cartas a las bases, cada palo del as al rey.
lesson_1_step_1 = { $by ->
    [mouse] Solo quedan los corazones. Haz clic en el A♥ y luego en el hueco de borde azul.
   *[finger] Solo quedan los corazones. Toca el A♥ y luego el hueco de borde azul.
}
lesson_1_step_2 = { $by ->
    [mouse] Sigue el 2♥. Haz clic en él y luego en el as de la base. También puedes arrastrarlo.
   *[finger] Sigue el 2♥. Tócalo y luego toca el as de la base. También puedes arrastrarlo.
}
lesson_1_step_3 = Ahora sube el 3♥ a la base.
lesson_1_ending = Así sube cada palo a su base. Lo difícil es llegar a las cartas.
lesson_2 = De mayor a menor.
lesson_2_idea = En una columna va la carta inmediatamente inferior y del otro color.
lesson_2_step_1 = Toca subir el 6♠ marcado, pero está tapado. Pon el 9♥, rojo, sobre el 10♠, negro.
lesson_2_step_2 = Ahora el 8♠, negro, encaja sobre un nueve rojo. Muévelo ahí.
lesson_2_step_3 = El 6♠ está libre. Súbelo a la base.
lesson_2_ending = Así se apartan las cartas que estorban.
lesson_3 = Las celdas libres.
lesson_3_idea = Cada una de las cuatro celdas guarda una carta cualquiera hasta que la necesites.
lesson_3_step_1 = El K♠ tapa los corazones que necesitas y no encaja en ninguna columna. Ponlo en una celda vacía.
lesson_3_step_2 = El 7♥ también estorba. Ponlo en otra celda.
lesson_3_step_3 = Sube el 6♥ a la base.
lesson_3_step_4 = Ahora sube el 7♥ desde su celda.
lesson_3_ending = Hay pocas celdas, así que vacíalas en cuanto puedas.
lesson_4 = Mover una escalera.
lesson_4_idea = Las cartas ordenadas en escalera se mueven juntas si hay suficientes celdas vacías.
lesson_4_step_1 = Tres cartas, como 9♥ 8♠ 7♥, requieren dos celdas vacías. Libera una: pon la J♥ sobre la Q♠.
lesson_4_step_2 = { $by ->
    [mouse] Ya puedes mover tres cartas a la vez. Haz clic en el 9♥ y luego en el 10♠.
   *[finger] Ya puedes mover tres cartas a la vez. Toca el 9♥ y luego el 10♠.
}
lesson_4_step_3 = Sube el 4♠ a la base.
lesson_4_ending = Cada celda vacía te deja mover una carta más a la vez.
lesson_5 = Una columna vacía.
lesson_5_idea = Una columna vacía admite cualquier carta o escalera: vale aún más que una celda.
lesson_5_step_1 = Las celdas están llenas y el K♠ tapa el 4♠. Vacía una columna: pon el 8♥ sobre el 9♠.
lesson_5_step_2 = Pon el K♠ en la columna vacía.
lesson_5_step_3 = Sube el 4♠ a la base.
lesson_5_ending = Una columna vacía también permite mover escaleras más largas.
lesson_6 = Planificar.
lesson_6_idea = Antes de sacar un as, busca lugar para cada carta que lo tapa. Aquí, el K♠ necesitará la celda.
lesson_6_step_1 = El 6♥ necesita un siete negro y el 7♠ está tapado. Destápalo: pon el 4♥ sobre un cinco negro.
lesson_6_step_2 = El 6♥ ya tiene lugar. Muévelo ahí.
lesson_6_step_3 = Reservaste la celda para el K♠. Úsala.
lesson_6_step_4 = Ya solo el 9♠ tapa el as. Búscale un lugar.
lesson_6_step_5 = Sube el A♥ a la base.
lesson_6_ending = Ya conoces todas las reglas. En una partida real, empieza por buscar los ases.
lesson_7 = La última celda.
lesson_7_idea = Úsala solo si eso abre otras jugadas. El 7♠ en la celda perdería esta partida.
lesson_7_step_1 = El 7♠ necesita un ocho rojo. Destapa el 8♥: pon el 3♥ en la celda.
lesson_7_step_2 = El 7♠ ya tiene lugar. Muévelo ahí.
lesson_7_step_3 = Eso también le da lugar al 6♥.
lesson_7_ending = Una celda despejó dos cartas. Busca las jugadas que siguen antes de ocupar la última.
lesson_8 = Una carta de apoyo.
lesson_8_idea = Una carta en una celda no sostiene a otra. El 7♥ ahí perdería, pues el 6♠ lo necesita.
lesson_8_step_1 = Pon el 6♠ sobre el 7♥, y destapas el 8♠.
lesson_8_step_2 = Con la celda vacía se mueven dos cartas. Pon el 7♥ y el 6♠ sobre el 8♠.
lesson_8_step_3 = Ahora la celda puede recibir el 2♥, que pronto subirá.
lesson_8_ending = Antes de llevar una carta a una celda o a la base, mira si otra debe ir encima.
lesson_9 = Reservar una columna.
lesson_9_idea = Reserva la columna vacía para una carta sin otro lugar. El K♥ ahí tienta, pero perdería.
lesson_9_step_1 = Tres cartas tapan el as. El 5♥ cabe en una columna: ponlo ahí.
lesson_9_step_2 = El 3♥ no cabe en ninguna parte. Para esto era la columna vacía.
lesson_9_step_3 = La Q♠ va sobre el K♥, justo donde está.
lesson_9_ending = Ocupa una columna vacía solo cuando sepas qué ganas con ello.

## Statistics

tab_overview = Resumen
tab_daily = Diarios
tab_numbers = Uno por uno
tabs = Mostrar
statistics_unreadable = No se pudieron leer las estadísticas. { $cause }
reading = Leyendo…
unreadable_lines = { $lines ->
    [one] Se omite, pero se conserva, { $lines } línea que esta versión no puede leer.
   *[other] Se omiten, pero se conservan, { $lines } líneas que esta versión no puede leer.
}
of_this_device = Solo de este dispositivo. Puedes combinarlas con una opción de Cuenta.
clean_wins = Ganadas sin pasos en falso
bests = Récords
difficulty = Dificultad
games_played = Partidas
games_won = Ganadas
games_lost = Perdidas
win_rate = % de victorias
streak = Racha
best_streak = Mejor racha
unaided_wins = Victorias sin ayuda
median_time = Tiempo habitual
median_moves = Jugadas habituales
against_par = Jugadas frente al par
level = En el par
free_cell_count = { $cells ->
    [one] { $cells } celda libre
   *[other] { $cells } celdas libres
}
counting = Cómo cuentan las partidas
counting_start = Una partida cuenta desde su primera jugada. Si la reinicias, sigue siendo la misma.
counting_loss = Solo es una derrota si la abandonas o la dejas en una posición sin salida. Los enlaces y los repartos diarios solo la ponen en pausa. Un reparto demostrado imposible nunca es una derrota.
counting_rate = El porcentaje de victorias excluye las partidas ni ganadas ni perdidas. Si acabas ganando una partida perdida, pasa a ser una victoria, pero las rachas siguen el primer resultado de cada partida.
counting_best = Un récord solo cuenta al primer intento de un reparto, sin ayuda.
counting_neither = Las jugadas o posiciones pegadas y las partidas en que jugó el tutor no cuentan como victorias ni derrotas. Si has visto al tutor jugar un reparto, ganarlo será siempre con ayuda.
latest_games = Tus últimas { $games } partidas
earlier_games = Las { $games } anteriores
about_wrong_turns = Un paso en falso es una jugada que pierde la partida, aunque la deshagas.
frequent_mistake = Tu error más frecuente
habit_cell = La carta equivocada en una celda
habit_home = Subir una carta muy pronto
habit_empty_column = Malgastar una columna vacía
habit_column = Apilar en el lugar equivocado
habit_count = { $all ->
    [one] Tu único paso en falso reciente.
   *[other] { $some } de tus últimos { $all } pasos en falso.
}
practise = Practicar
play_deal_again = Volver a jugar: { $title }
review_game = Análisis: { $title }
continue_with = Seguir con el n.º { $number }
lower_numbers = Números anteriores
higher_numbers = Números siguientes
number_range = { $low } a { $high }
about_numbers = Los números ganados aparecen rellenos; los intentados, con contorno.
reset_statistics = Borrar estadísticas
ask_erase_everywhere = ¿Borrar todas las estadísticas y el historial en todos los dispositivos? Solo podrás recuperarlos con una copia de seguridad.
ask_erase = ¿Borrar todas las estadísticas y el historial? Solo podrás recuperarlos con una copia de seguridad.
keep_them = Conservar
erase_for_good = Borrar para siempre
not_erased = No se pudieron borrar. { $cause }

## Sharing, opening and backups

what_to_share = Qué compartir
this_deal = Reparto
this_position = Posición
whole_game = Partida entera
how_to_share = Cómo
as_link = Enlace
as_text = Texto
about_deal_link = Abre las mismas cartas con las mismas reglas, antes de la primera jugada.
about_position_link = Abre el tablero tal como está, sin las jugadas anteriores.
about_game_link = Abre el tablero tal como está, con todas las jugadas para deshacerlas o analizarlas.
about_deal_text = El tablero inicial, una columna por línea, como lo leen los solucionadores.
about_position_text = El tablero actual, una columna por línea, como lo leen los solucionadores.
about_game_text = Tus jugadas en notación estándar, sin omitir ninguna carta.
about_title_line = La primera línea indica las reglas. Quítala para otros solucionadores.
paste_label = Un reparto, un tablero, un enlace o jugadas
read_number_as = Leer el número como
as_deal_number = Número de reparto
as_move = Jugada de esta partida
read_moves_as = Notación de las jugadas
dialect_either = Cualquiera
dialect_explicit = Todas escritas
dialect_catalogue = Abreviadas
about_explicit = se escriben todas las jugadas
about_catalogue = abreviadas: las cartas bajas suben sin anotarse
choose_file = Elegir archivo
is_challenge = un reto
is_backup = Es una copia de seguridad. Restáurala en Ajustes, Copia de seguridad.
play_deal = Jugar { $deal }
read_as_moves = Se leyó como jugadas para «{ $title }». { $cause }
perhaps_another_game = { $cause } Si es de otro juego, pon su nombre en la primera línea.
about_backup = Una copia de seguridad es un archivo con todas las partidas, estadísticas, puzles resueltos y ajustes de este navegador, para guardarlo o llevarlo a otro.
about_restoring = Al restaurar, la copia se suma a lo que ya hay: no se elimina nada, ninguna partida cuenta dos veces y se mantienen los ajustes que elegiste aquí. Si no tienes una partida en curso, se abre la última de la copia.
restore_backup = Restaurar copia
saved_as = Se guardó como { $file }.
saved_without_statistics = Se guardó sin las estadísticas, que no se pudieron leer. { $cause }
nothing_changed = { $cause } No ha cambiado nada.
backup_refused = Este navegador no permitió guardarla. { $cause } No ha cambiado nada.
restored_for_this_visit = El almacenamiento está lleno, así que algunas partidas solo durarán esta visita. Conserva el archivo.
restored_games = { $games ->
    [one] Copia restaurada: se añadió { $games } partida sin terminar.
   *[other] Copia restaurada: se añadieron { $games } partidas sin terminar.
}
restored_puzzles = { $puzzles ->
    [one] Se añadió { $puzzles } puzle resuelto.
   *[other] Se añadieron { $puzzles } puzles resueltos.
}
restored_statistics = { $games ->
    [one] Se combinaron las estadísticas de { $games } partida.
   *[other] Se combinaron las estadísticas de { $games } partidas.
}

## Help

how_to_play = Cómo jugar
how_to_play_game = Cómo jugar a { $game }
help_goal = Sube las 52 cartas a las cuatro bases, cada palo del as al rey. Todas están boca arriba, así que se gana planificando, no por suerte.
picture_home = Las bases van de menor a mayor y por palo: tras el A♥ sube el 2♥. Puedes bajar su última carta si la necesitas.
picture_columns = Las columnas van de mayor a menor y alternan colores: el 9♥ va sobre el 10♠. En una vacía puede ir cualquier carta o escalera.
picture_cells = Cada celda libre guarda una carta el tiempo que quieras. El K♠ no encaja en ninguna columna, así que espera en una celda.
picture_run = Una escalera se mueve entera si hay espacio. Con dos celdas vacías, las tres cartas desde el 9♥ pasan sobre el 10♠.
rule_by_suit = <b>Las columnas</b> van de mayor a menor y por palo: sobre el 7♥ solo va el 6♥.
rule_by_colour = <b>Las columnas</b> van de mayor a menor y alternan colores.
rule_kings_start = En una vacía solo puede ir un rey o su escalera.
rule_any_starts = En una vacía puede ir cualquier carta o escalera.
rule_cells = <b>Las celdas libres</b> guardan una carta cada una.
rule_dealt_cells = <b>Las celdas libres</b> guardan una carta cada una. El reparto ocupa { $filled } de las { $cells }.
rule_runs = <b>Las escaleras</b> se mueven enteras, con tantas cartas como celdas vacías tengas, más una.
rule_columns_add = Las columnas vacías amplían ese límite.
rule_columns_add_nothing = Las columnas vacías no amplían ese límite.
rule_home_is_safe = <b>Las bases</b> pueden recibir una carta en cuanto encaje: siempre es seguro, y «Subir» las sube todas.
rule_take_back = <b>Las bases</b> te devuelven su última carta si la necesitas.
help_moving = { $by ->
    [mouse] Arrastra una carta, o haz clic en ella y luego en su destino. Otro clic la suelta. Un doble clic o un clic derecho la sube si puede; si no, la lleva a una columna o a una celda libre.
   *[finger] Arrastra una carta, o tócala y luego toca su destino. Otro toque la suelta. Un doble toque la sube si puede; si no, la lleva a una columna o a una celda libre.
}
help_coach = El tutor
help_light = <b>Aún ganable</b>, junto al tablero, significa que desde aquí hay forma de ganar. Puedes ocultarlo en Ajustes.
help_rewind = <b>Retroceder</b> devuelve una partida perdida a la jugada en que se perdió.
help_hint = <b>Pista</b> muestra una jugada y para qué sirve. Púlsala otra vez para jugarla, o <b>Resolver</b> para ver el resto.
help_review = <b>¿Por qué?</b> tras perder y <b>Análisis</b> tras ganar muestran cada paso en falso con su motivo, y te dejan intentarlo otra vez.
help_par = El <b>par</b> es el número de jugadas que necesita el tutor. Puedes mejorarlo.
help_puzzles = <b>Aprender</b>, en el menú, tiene lecciones, puzles y tus propios errores. Tu partida se conserva.
help_unaided = Una victoria es sin ayuda si no usaste pistas ni retrocesos y nunca se te avisó de que la partida estaba perdida. Si el tutor ha movido, no cuenta como victoria ni derrota.
help_runs = Mover varias cartas
help_runs_limit = Una escalera solo se mueve de una vez si pudieras moverla carta por carta usando el espacio libre. Cada partida tiene uno de estos dos límites, que decides al elegir el reparto.
help_doubling = <b>Doble:</b> tantas cartas como celdas vacías, más una; cada columna vacía duplica el total.
help_linear = <b>Lineal:</b> tantas cartas como celdas y columnas vacías, más una.
room = Vacías
room_cells = 4 celdas
room_column = 3 celdas y 1 columna
room_into_column = Igual, moviendo a esa columna
room_columns = 4 celdas y 2 columnas
help_runs_same_deals = Con ambos se pueden ganar los mismos repartos. El lineal solo requiere más jugadas.
strategy = Estrategia
strategy_aces = Antes de mover, busca los ases y los doses, y calcula cuáles cuesta menos sacar.
strategy_cells = Ocupa una celda libre solo si ves cómo sacar luego esa carta.
strategy_columns = Una columna vacía vale más que una celda. Despeja pronto una columna corta.
strategy_runs = Forma escaleras largas sobre cartas altas que no tapen nada; lo ideal es un rey al inicio de la columna.
strategy_home = Mantén las bases niveladas. Una carta que sube demasiado pronto ya no sirve para colocar otra más baja.
questions = Preguntas frecuentes
question_winnable = ¿Se pueden ganar todos los repartos?
answer_winnable = Casi todos. Del primer millón de repartos de Microsoft, ocho no tienen solución; el más conocido es el 11982. Con menos celdas libres, muchos más están perdidos desde el principio.
question_send_home = ¿Por qué «Subir» dejó una carta sin subir?
answer_send_home = Solo sube las que nunca pueden costarte la partida: las que superan como máximo en dos valores a ambas bases del otro color y en tres a la otra base del suyo. Aun así, puedes subir a mano cualquier carta que encaje.
question_auto_finish = ¿Cuándo aparece Completar?
answer_auto_finish = Cuando todas las cartas pueden subir directamente. Con «Subir las cartas por mí», la partida termina sola.
question_windows = ¿El reparto 617 es el que conozco de Windows?
answer_windows = No. Nuestros 50 000 repartos son propios. Para jugar ese, elige un reparto de Microsoft o escribe ms617.
question_counting = ¿Cómo se cuentan las jugadas y el tiempo?
answer_counting = Mover una carta o una escalera cuenta como una jugada, igual que deshacer o rehacer. Para el par y los retos solo cuentan las jugadas que llevaron a la victoria, sin las deshechas. El reloj arranca con tu primera jugada y se detiene mientras hay un menú abierto o la página no está a la vista.
question_kept = ¿Dónde se guarda mi partida?
answer_kept = En este navegador, tras cada jugada, con los últimos 4096 pasos para deshacer. No se envía nada a menos que te unas a una mesa o inicies sesión. Las partidas que dejas sin terminar están en Mis partidas. Si borras los datos de este sitio, se pierden, así que usa Copia de seguridad de vez en cuando. El juego funciona sin conexión y se puede instalar desde el navegador.
answer_kept_in_safari = Safari, y cualquier navegador de iPhone o iPad, puede borrar los datos de un sitio si pasas una semana sin visitarlo. Eso no ocurre con una app instalada desde ahí, pero esta empieza vacía. Puedes llevarte tus partidas con una copia de seguridad o una cuenta.
question_streak = ¿Cómo funciona la racha de días?
answer_streak = Cada fecha tiene un reparto, el mismo para todo el mundo. Tu racha es el número de días seguidos cuyos repartos has ganado. Si te faltó un día, puedes jugarlo desde el calendario, en Estadísticas.
question_challenge = ¿Cómo reto a alguien?
answer_challenge = Tras ganar, pulsa Retar y envía el enlace. Tu rival juega con las mismas cartas y, al final, puede ver tu partida y responder. Gana quien haga menos jugadas; si hay empate, decide el tiempo.
question_race = ¿Puedo jugar una carrera contra alguien?
answer_race = Para correr contra la máquina, pulsa arriba el nombre del reparto. Si el sitio tiene mesas, abre una desde el menú y envía su enlace. Tus amigos podrán mirar, chatear y competir en el mismo reparto.
question_devices = ¿Puedo seguir en otro dispositivo?
answer_devices = Si en el menú aparece Cuenta, inicia sesión en ambos y tendrás tu partida y tus ajustes. Si no, abre en el otro un enlace de Compartir o restaura una Copia de seguridad.

## Keys

about_keys = Solo necesitas las flechas, Intro y Espacio. Las letras y los números son atajos, que puedes desactivar en Ajustes.
keys_for_moving = Mover cartas
key_across = Ir a la pila de al lado
key_along = Recorrer una columna y pasar a las celdas. Con una escalera en la mano, levantar más o menos cartas.
keys_page = Re Pág, Av Pág
key_page = Saltar a las celdas y las bases, o a las columnas
keys_enter = Intro, Espacio
key_enter = Levantar esta carta con las de encima, o colocar aquí las que tienes
keys_escape = Esc
key_escape = Soltar las cartas
keys_ten_columns = 1–9 y 0 para la 10
key_from_and_to = Origen y luego destino: columna, celda o base. Para llevar una escalera a una columna vacía, pulsa la primera tecla una vez por carta.
keys_take_back = H y un palo
key_take_back = Bajar una carta de la base. Los palos son C (tréboles), D (diamantes), H (corazones) y S (picas).
key_best_place = Mover esta carta al mejor lugar
keys_for_game = La partida
keys_undo = Ctrl o ⌘ + Z, U
key_undo = Deshacer
keys_redo = Ctrl o ⌘ + Y
key_redo = Rehacer. También Ctrl o ⌘ + Mayús + Z.
key_send_home = Subir cartas
key_hint = Pista. Pulsa otra vez para jugarla.
key_list = Esta lista
keys_for_reading = Con lector de pantalla
keys_read_column = R y luego { $columns }
key_read_column = Leer esa columna
keys_read_others = R y luego C o H
key_read_others = Leer las celdas o las bases
keys_read_here = R y luego R
key_read_here = Leer esta pila
keys_where = W y una carta
key_where = ¿Dónde está? Escribe su valor y su palo, como Q y S para la reina de picas.

## Playing with friends

connecting = Conectando…
friends_need_connection = Para jugar con amigos hace falta conexión, y ahora no hay.
invitation_waits = Ahora no hay conexión. Tu invitación se conserva, y podrás unirte cuando vuelva.
friends_need_server = Para jugar con amigos hace falta el servidor de FreeCell, y este sitio no lo tiene.
message_may_be_lost = Puede que tu mensaje no haya llegado: { $text }
about_invitation = Te invitan a una mesa. Mira cómo juegan y chatea, o siéntate a competir.
sit_down = Sentarse
about_tables = Crea una mesa y envía su enlace. Tus amigos podrán ver esta partida, chatear y competir contigo.
start_table = Crear mesa
has_place = Este navegador tiene un lugar en una mesa.
carry_on = Seguir como antes
joining_leaves = Al unirte, sales de tu mesa actual y de su carrera, si la hay.
watch = Mirar
computer_strength = Nivel de la máquina
about_race = Ambos reciben las mismas cartas, y gana quien las suba todas primero. Tu partida se conserva.
computer_won = Ganó la máquina
computer_took = Tardó { $time }. Tú llevabas { $cards } de 52.
race_over = La carrera ha terminado
strength_gentle = Tranquilo
strength_steady = Firme
strength_sharp = Astuto
sending = Enviando…
chat = Chat
message = Mensaje
send = Enviar
link_renewed = Este enlace es nuevo. El anterior ya no sirve.
table_link = Enlace de la mesa
renew_link = Renovar enlace
really_renew = ¿Anular el enlace anterior?
copy_link_refused = Selecciona el enlace y cópialo a mano.
share_link = Compartir enlace
link_is_local = Este enlace solo funciona en este equipo. Para compartirlo, inicia el servidor con --listen 0.0.0.0:8080 y ábrelo con la dirección de red de este equipo, o indica --public-url.
table = Mesa
enlarge_panel = Ampliar el panel
hide_table = Ocultar la mesa
results = Resultados
removed_can_return = Si expulsas a alguien, podrá volver con el enlace hasta que lo renueves.
speak_chat = Leer el chat
speak_chat_hint = Con lector de pantalla
rematch = Revancha
start_race = Iniciar carrera
end_race = Terminar carrera
my_own_game = Mi partida
leave = Salir
really_leave = ¿Quieres salir?
host_starts = Quien dirige la mesa inicia cada carrera.
bot_strength = Nivel del bot
add_bot = Añadir bot
at_the_table = En la mesa
mute_player = Silenciar a { $player }
mute = Silenciar
remove_player = Expulsar
really_remove = ¿Expulsar?
role_you = tú
role_host = dirige
role_computer = máquina
role_watching = mirando
role_away = ausente
players = Participantes
resign = Rendirse
really_resign = ¿Te rindes?
returning = Reconectando con tu mesa…
news_at_table = En la mesa: { $players }.
news_joined = { $player } se unió.
news_won = { $player } ganó.
news_resigned = { $player } se rindió.
news_left = { $player } salió.
news_race_over = Fin de la carrera. Clasificación: { $players }.
news_host = Ahora diriges tú la mesa.
news_countdown = La carrera empieza en cinco segundos.
news_race_on = Empieza la carrera.
news_grace = Quedan cinco minutos.
news_called_off = Carrera cancelada.
outage = El servidor estuvo caído durante { $time }; ese tiempo no cuenta en la carrera.
no_connection = Ahora no hay conexión. Inténtalo de nuevo en un momento.
socket_refused = El servidor no responde o rechaza la dirección de esta página.
dealer_failed = La máquina no pudo repartir para esta carrera. Inténtalo de nuevo.
reconnecting = Reconectando…
outage_skipped = El corte no cuenta
time_left = Quedan { $time }
can_watch = Pulsa un nombre para mirar
progress_won = ganó { $time }
progress_resigned = se rindió
progress_ready = a punto
cards_home = { $cards ->
    [one] { $cards } subida
   *[other] { $cards } subidas
}
placing_won = ganó en { $time }
placing_resigned = { $cards ->
    [one] se rindió en { $time }, { $cards } subida
   *[other] se rindió en { $time }, { $cards } subidas
}

## Why a table refuses

table_bad_name = Un nombre debe tener de 1 a { $most } caracteres, en una sola línea.
table_name_taken = Ya hay alguien con ese nombre en esta mesa.
table_bad_chat = Un mensaje debe tener de 1 a { $most } caracteres, en una sola línea.
table_no_seat = Los { $most } asientos están ocupados.
table_no_room = Esta mesa ya tiene su máximo de { $most } personas mirando.
table_no_member = Ya no estás en esta mesa.
table_no_such_member = Esa persona ya no está en esta mesa.
table_not_host = Solo puede hacerlo quien dirige la mesa.
table_not_seated = Solo tiene tablero quien ocupa un asiento.
table_in_race = Los asientos no pueden cambiar hasta que termine la carrera.
table_not_racing = No estás en una carrera.
table_still_racing = Alguien sigue en carrera.
table_racer_just_gone = Alguien ha perdido la conexión y tiene un minuto para volver. Después podrás terminar la carrera.
table_no_rival = Una carrera necesita dos asientos ocupados. Añade un bot o espera a alguien.
table_too_many_moves = Una mesa muestra partidas de hasta { $most } jugadas.
table_out_of_step = Esa jugada no sigue a la última que tiene la mesa.
table_left = Saliste de la mesa.
table_removed = Quien dirige la mesa te expulsó.
table_idle = La mesa se cerró tras seis horas sin actividad.
table_other_tab = Abriste esta mesa en otra pestaña.
table_other_version = Esta página y el servidor tienen versiones distintas. Recarga la página.
table_bad_greeting = El primer mensaje debe ser un saludo, con un secreto de 16 a 128 bytes.
table_bad_link = Ese no es el enlace completo de una mesa.
table_old_link = Este enlace ya no sirve. Pide el nuevo a quien dirige la mesa.
table_no_such_table = Esa mesa no existe. Puede que se haya cerrado.
table_unknown_request = La mesa no reconoce ese mensaje.
table_too_long = Un mensaje puede tener { $most } bytes como máximo.
table_too_fast = Estás enviando demasiado rápido. Espera un momento.
table_too_many_refusals = Se rechazaron demasiados mensajes de esta conexión.
table_server_full = Este servidor está lleno. Inténtalo más tarde.
table_too_many_connections_from_address = Hay demasiadas conexiones desde tu dirección.
table_too_many_tables = Este servidor no admite más mesas. Inténtalo más tarde.
table_too_many_tables_from_address = Se han creado demasiadas mesas desde tu dirección. Inténtalo más tarde.
table_cannot_start_table = El servidor no pudo crear la mesa. Inténtalo más tarde.
you_are_watching = Estás mirando. { $cause }

## Accounts

saved_here = Guardada aquí
saved_to_account = En tu cuenta
game_in_account = Partida en cuenta
waiting_to_sync = Envío pendiente
no_accounts = Este sitio no tiene cuentas. Tus partidas se guardan en este navegador, y con Copia de seguridad puedes llevarlas a otro.
about_accounts = Tu partida se guarda en este navegador. La cuenta es opcional: lleva tu partida y tus ajustes de un dispositivo a otro.
about_ended_session = Tu sesión se cerró desde otro dispositivo o tras mucho tiempo sin entrar. Tus partidas están a salvo en este navegador.
about_gone_account = Esta cuenta ya no existe. Tus partidas están a salvo en este navegador: llévalas a otra cuenta o sigue jugando sin ninguna.
storage_is_temporary_with_account = Si pasas una semana o más sin entrar, este navegador borra lo que no está en tu cuenta: tus otras partidas sin terminar y las estadísticas que solo se guarden aquí.
account_was_deleted = Tu cuenta se ha eliminado. Tus partidas siguen guardadas aquí.
username = Nombre de usuario
password = Contraseña
create_account = Crear cuenta
sign_in = Iniciar sesión
forgot_password = ¿Olvidaste tu contraseña?
create_title = Crear una cuenta
about_creating = No hace falta correo electrónico. Recibirás un código de recuperación por si olvidas la contraseña.
back = Atrás
reset_title = Restablece tu contraseña
about_resetting = Con tu código de recuperación defines una contraseña nueva y se cierra la sesión en los demás dispositivos.
recovery_code = Código de recuperación
new_password = Contraseña nueva
reset_password = Restablecer
password_was_reset = La contraseña se restableció y el código anterior ya no sirve.
without_signing_in = Si no inicias sesión ahora, no perderás partidas con ninguna de estas opciones.
put_games_aside = Apartar mis partidas
hide_games = Ocultar mis partidas hasta que inicie sesión
play_without_account = Seguir sin cuenta
show_password = Mostrar
hide_password = Ocultar
password_rule = Al menos { $least } caracteres.
bring_data = Las partidas y los ajustes de aquí son míos
bring_data_hint = Desactívalo si el dispositivo es de otra persona.
bring_claimed_data_hint = Son de una cuenta anterior. Si lo desactivas, se quedan en este navegador.
recovery_file =
    FreeCell en { $site }
    Nombre de usuario: { $username }
    Código de recuperación: { $code }
keep_code = Guarda este código de recuperación
about_code = Es la única forma de volver a entrar si olvidas tu contraseña, y solo se muestra esta vez.
copy_code_refused = Selecciona el código y cópialo a mano.
code_kept = Ya lo guardé
signed_in_as = Sesión iniciada como { $username }
code_unkept = Si no guardaste tu código de recuperación o no recibiste el último, crea uno nuevo abajo.
nickname = Apodo en las mesas
sign_out = Cerrar sesión
sign_out_everywhere = Cerrar todas las sesiones
change_password = Cambiar contraseña
new_code = Nuevo código de recuperación
download_data = Descargar mis datos
data_downloaded = Se guardó como freecell-account.txt. Puedes restaurarlo en Copia de seguridad.
delete_account = Eliminar mi cuenta
statistics_wait = Las estadísticas están en espera. { $cause }
keep_statistics = Guardar mis estadísticas en mi cuenta
keep_statistics_hint = Combina las de todos tus dispositivos. Si lo desactivas, cada uno lleva las suyas.
about_changing = Se cerrará la sesión en los demás dispositivos.
current_password = Contraseña actual
password_was_changed = Contraseña cambiada.
about_new_code = El anterior dejará de funcionar.
make_code = Crear código nuevo
about_deleting = Se borrarán todos tus datos del servidor. No se puede deshacer.
keep_data_here = Conservar mis partidas y estadísticas en este navegador
delete_for_good = Eliminar para siempre
left_games = Una cuenta eliminada dejó partidas y estadísticas en este navegador. Si era tuya, escribe su nombre.
deleted_account_name = Nombre de la cuenta eliminada
add_left_games = Añadirlas a las mías
remove_left_games = Eliminarlas
left_games_added = Ya están en Mis partidas y Estadísticas.
left_games_removed = Se han eliminado.
no_way_back = No se podrán recuperar.
leave_left_games = Dejarlas
sync_in_account = Tu partida está guardada en tu cuenta.
sync_on_its_way = Tu partida está guardada aquí y se está enviando.
sync_here_only = Tu partida solo está guardada aquí.
sync_awaits_choice = Tu partida está guardada aquí y espera a que elijas en Opciones de guardado.
sync_waiting = Tu partida está pendiente de envío.
server_unreachable = No se puede conectar con el servidor.
account_game_unreadable = No se puede abrir la partida de la cuenta. { $cause }
account_game_is_newer = No se puede abrir la partida de la cuenta. { $cause } Recarga para actualizar.
ledger_refused = Este navegador no permitió leerlas o guardarlas. { $cause }
moves_would_be_lost = Se perderían tus últimas jugadas. { $cause }
games_not_moved = Algunas partidas se quedaron donde estaban. { $cause }
signed_out_only_here = Tu sesión está cerrada aquí, pero quizá no en tus otros dispositivos. Inicia sesión y vuelve a intentarlo.
no_left_games = Aquí no hay partidas de ninguna cuenta eliminada con ese nombre.
perhaps_reset = { $cause } Un intento anterior de restablecerla no tuvo respuesta y quizá funcionó: inicia sesión con la contraseña que elegiste entonces.
no_code = Funcionó, pero no llegó el código de recuperación. { $cause }
statistics_not_brought = Las estadísticas de este navegador no se transfirieron. { $cause }
statistics_left = Las estadísticas de este navegador quedaron como estaban. { $cause }
unconfirmed_creation = Puede que la cuenta se haya creado. Inténtalo de nuevo con la misma contraseña.
unconfirmed_reset = Puede que se haya restablecido. Inténtalo otra vez con la misma contraseña nueva para obtener tu nuevo código.
unconfirmed_password = Puede que la contraseña haya cambiado, así que conserva ambas por ahora.
unconfirmed_code = Puede que tu código anterior ya no sirva. Vuelve a crear uno nuevo.
unconfirmed_deletion = Puede que la cuenta se haya eliminado. Inténtalo de nuevo para asegurarte.
storage_blocked = Este navegador bloquea el almacenamiento, así que no puede mantener la sesión.
storage_full = El almacenamiento de este navegador está lleno. Elimina antes algunas en Mis partidas.

## Why the server refuses

refused_signed_out = Tu sesión está cerrada. Vuelve a iniciarla.
refused_account_gone = Tu sesión está cerrada y la cuenta ya no existe.
refused_foreign_origin = Solo puede conectarse la página de este sitio. Si usas un proxy, indica --public-url.
refused_needs_https = Las cuentas necesitan una conexión cifrada. Abre este sitio con HTTPS o consulta a quien lo administra. Tus partidas se guardan en este navegador.
refused_server_busy = El servidor está ocupado. Inténtalo de nuevo en un momento.
refused_server_fault = El servidor no pudo hacerlo. Inténtalo más tarde.
refused_request_too_large = Es demasiado grande.
refused_username_characters = El nombre de usuario puede tener letras, números y . _ - @ +, pero no espacios.
refused_username_taken = Ese nombre de usuario ya está en uso.
refused_no_new_accounts = Este servidor no admite cuentas nuevas.
refused_password_is_username = La contraseña debe ser distinta del nombre de usuario.
refused_password_too_easy = Esa contraseña es demasiado fácil de adivinar. Prueba con varias palabras sin relación.
refused_wrong_username_or_password = El nombre de usuario o la contraseña son incorrectos.
refused_wrong_username_or_code = El nombre de usuario o el código de recuperación son incorrectos.
refused_wrong_password = La contraseña es incorrecta.
refused_malformed_settings = Un ajuste tiene un formato incorrecto, o hay demasiados.
refused_malformed_statistics = Una línea de estadísticas tiene un formato incorrecto, o hay demasiadas.
refused_password_too_common = Esa contraseña es muy común y fácil de adivinar. Prueba con varias palabras sin relación.
refused_request_too_slow = La solicitud tardó demasiado en llegar. Inténtalo de nuevo.
refused_too_often = { $seconds ->
    [one] Demasiados intentos. Prueba de nuevo en { $seconds } segundo.
   *[other] Demasiados intentos. Prueba de nuevo en { $seconds } segundos.
}
refused_malformed_request = El servidor no pudo leer la solicitud.
refused_username_length = El nombre de usuario debe tener de { $least } a { $most } caracteres.
refused_password_length = La contraseña debe tener de { $least } a { $most } caracteres.
refused_game_too_large = La partida ocupa más de { $kilobytes } KB.
refused_game = No se puede leer la partida. { $cause }
refused_statistics_full = En la cuenta no caben más estadísticas. Admite { $megabytes } MB en total.

## Why a link, a text or a file cannot be read

link_no_game = No indica ningún reparto ni tablero. Un enlace termina en algo como «#deal=617».
link_two_games = Indica a la vez un reparto y un tablero.
link_cut_short = Está incompleto: faltan algunas jugadas. Pide el enlace entero.
link_repeats = Incluye «{ $word }» dos veces.
no_numbered_deal = No existe el reparto «{ $word }». Los repartos van del 1 al 50 000.
no_microsoft_deal = No existe el reparto de Microsoft «{ $word }». Van del 1 al 8 589 934 591.
no_such_shuffle = El nombre de esa mezcla está incompleto o mal escrito. Es una «s» seguida de 38 letras y números.
no_such_rule = «{ $word }» no es una regla. Las reglas son «doubling» y «linear».
bad_cells = Una partida tiene de 0 a 4 celdas libres, no «{ $word }».
fixed_cells = { $cells ->
    [one] { $game } siempre tiene { $cells } celda libre.
   *[other] { $game } siempre tiene { $cells } celdas libres.
}
no_such_game = «{ $word }» no es un juego de esta versión. Los juegos son freecell, bakers, eight-off, seahaven y forecell.
challenge_no_win = Su reto está incompleto o alterado: con esas jugadas no se gana.
challenge_damaged = Su reto tiene dañado el dato «{ $word }».
challenge_bad_name = Un nombre puede tener hasta { $most } caracteres, en una sola línea.
board_too_long = El texto ocupa más de 1 MB, demasiado para ser un tablero.
board_no_cards = El texto no tiene cartas. Un tablero tiene una línea por columna, como «4C 2C 9C».
board_unknown_card = Línea { $line }: «{ $word }» no es una carta.
board_unknown_foundation = Línea { $line }: «{ $word }» no es una base. Escríbela como H-4, o H-0 si está vacía.
board_repeats = Línea { $line }: { $card } ya está en la línea { $first_line }.
board_lacks = Línea { $line }: el tablero termina sin { $cards }.
board_on_line = el tablero de la línea { $line }
board_too_many_columns = Línea { $line }: un tablero de este juego solo tiene { $columns } columnas.
board_too_few_cells = Línea { $line }: no hay celda libre para { $card }, porque este juego tiene { $cells }.
board_too_many_cells = Línea { $line }: el tablero indica { $listed } celdas libres, pero este juego tiene { $cells }.
board_column_too_long = Línea { $line }: a partir de { $card }, la columna podría pasar de 19 cartas, algo que no ocurre en ningún reparto.
board_misaligned = Línea { $line }: { $card } no queda justo debajo de una columna.
moves_too_long = Las jugadas ocupan más de 1 MB, demasiado para ser una partida.
no_moves = El texto no tiene jugadas. Una jugada se escribe así: 3a, 35, 3h o 37v2.
bad_move = No se puede hacer la jugada { $number } («{ $word }»). { $cause }
moves_in_unknown_form = No se leyeron las jugadas: la línea { $line } («{ $text }») tiene un formato desconocido. Se admiten en notación estándar (3a 35 3h), por carta (5S to 6D) y como las escribe fc-solve.
unreadable_move = Una jugada consta de origen y destino, como 3a, 35, 3h o 37v2.
misplaced_count = El número de cartas solo se indica al mover a una columna vacía.
written_card_covered = { $card } tiene cartas encima.
no_free_cell = No hay ninguna celda vacía.
no_empty_column = No hay ninguna columna vacía.
other_board = Ese tablero no es el que sigue en esta partida.
text_too_long = El texto ocupa más de 1 MB, demasiado para ser un tablero o una solución.
text_has_nothing = El texto no tiene tablero, jugadas ni enlace.
text_has_only_moves = El texto tiene jugadas, pero no un reparto, tablero o enlace al que aplicarlas.
did_you_mean = { $cause } ¿Querías decir { $deal }?
read_as_moves_of_deal = Se leyó como jugadas para el reparto { $deal }. { $cause }
skipped = No se leyó como cartas ni jugadas: { $lines }.
skipped_line = línea { $line } («{ $text }»)
skipped_more = { $more } más
save_is_newer = Se guardó con una versión más reciente del juego (formato { $format }).
save_is_damaged = Está dañada: su texto está incompleto o alterado.
save_bad_moves = Está dañada: una jugada no es válida o falta.
save_bad_cards = Está dañada: sus cartas no son las de su reparto.
save_bad_rules = Está dañada: sus reglas son desconocidas.
backup_too_large = Ese archivo ocupa más de 50 MB, demasiado para ser una copia de seguridad.
no_backup = Ese archivo no es una copia de seguridad de FreeCell.
backup_is_newer = Esa copia de seguridad es de una versión más reciente del juego (formato { $format }). Recarga para actualizar.
backup_cut_short = Esa copia de seguridad está dañada: le falta el final.
backup_changed = Esa copia de seguridad está dañada: se modificó después de crearla.
backup_bad_game = No se puede abrir la partida de la línea { $line } de esa copia de seguridad. { $cause }
