### German. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   Ablage; to go home: ablegen
###   free cell, cell    freie Zelle, Zelle
###   column             Spalte
###   run                Folge
###   deal               Spiel; daily deal: Tagesspiel
###   game               Partie (one attempt); Variante (FreeCell or a relative)
###   board              Stellung; a player's board at a table: Spielfeld
###   coach              Coach
###   par                Par
###   table              Tisch; race: Rennen
###   suits              Kreuz ♣, Karo ♦, Herz ♥, Pik ♠
###   ace and courts     Ass (A), Bube (J), Dame (Q), König (K)

## Starting, and failing to

browser_too_old = Dieser Browser ist zu alt für das Spiel. Es braucht mindestens iOS oder Safari 17.5, Chrome 123 oder Firefox 120.
no_webassembly = Das Spiel braucht WebAssembly, das in diesem Browser abgeschaltet ist. Oft liegt das an einem strengen Sicherheitsmodus. Erlaube es für diese Website.
game_not_loaded = Das Spiel konnte nicht geladen werden. Prüfe deine Verbindung.
game_crashed = Das Spiel wurde wegen eines Fehlers beendet. Deine gespeicherten Züge bleiben erhalten.
reload = Neu laden
part_not_loaded = Ein Teil des Spiels konnte nicht geladen werden. Du kannst trotzdem weiterspielen.
try_again = Erneut versuchen
loading = Lädt…
close = Schließen
dialog_not_loaded = Dieser Teil des Spiels konnte nicht geladen werden. Prüfe deine Verbindung. Du kannst trotzdem weiterspielen.
page_is_outdated = Das Spiel wurde aktualisiert. Lade die Seite neu, um die neue Version zu erhalten.

## The toolbar

new_game = Neu
restart = Neustart
undo = Zurück
redo = Vor
send_home = Ablegen
hint = Tipp
auto_finish = Abräumen
toolbar = Spiel

## The header

choose_deal = Spiel wählen
moves = Züge
par = Par
time = Zeit
daily_deal = Tagesspiel
lesson_title = Lektion { $number } von { $all }
puzzle_title = Rätsel { $number }
your_mistakes = Deine Fehler
second_try = Zweiter Versuch
your_race = Dein Rennen
watching = Du siehst { $player } zu
custom_board = Eigene Stellung
microsoft_title = MS { $number }
deal_title = Spiel { $number }
shuffle_title = Mischung
cell_count = { $cells ->
    [one] { $cells } Zelle
   *[other] { $cells } Zellen
}
linear_rule = linear
game_freecell = FreeCell
game_bakers = Baker’s Game
game_eight_off = Eight Off
game_seahaven = Seahaven Towers
game_forecell = ForeCell
own_name = Du
bot_gentle = Sanfter Bot
bot_steady = Solider Bot
bot_sharp = Starker Bot
grade_easy = Leicht
grade_medium = Mittel
grade_hard = Schwer
grade_expert = Experte
grade_unwinnable = Unlösbar

## The light

thinking = Überlegt…
light_winnable = Noch lösbar
light_no_longer = Nicht mehr lösbar
light_lost_deal = Spiel ist unlösbar
light_lost_board = Stellung ist unlösbar
light_lost = Von hier aus unlösbar
light_unknown = Der Coach weiß es nicht

## The titles of dialogs, and their entries in the menu

menu = Menü
my_games = Meine Partien
learn = Lernen
review = Analyse
settings = Einstellungen
help = Hilfe
keys = Tasten
statistics = Statistik
share = Teilen
open_or_paste = Öffnen oder einfügen
backup = Sicherung
play_with_friends = Mit Freunden spielen
race_computer = Gegen den Computer
account = Konto
daily_deals = Tagesspiele
challenge_title = Freunde herausfordern
replay_title = Die Partie zum Duell
shortest_win_title = Kürzester Sieg
new_game_title = Neues Spiel
save_options = Spielstand wählen
ask_show_me = Soll der Coach zu Ende spielen?
ask_replay = Schon vor deinem Sieg ansehen?
resume_title = Dieses Spiel läuft schon

## Why a move is refused

no_such_pile = { $pile } gibt es in diesem Spiel nicht.
nothing_to_move = { $pile } ist leer.
same_pile = Dort liegen die Karten schon.
not_a_run = Nur absteigende Karten, abwechselnd rot und schwarz, lassen sich zusammen bewegen.
not_a_run_of_one_suit = Nur absteigende Karten derselben Farbe lassen sich zusammen bewegen.
run_to_cell = In eine Zelle passt nur eine Karte.
cell_taken = In dieser Zelle liegt schon { $card }.
run_to_home = Karten werden einzeln abgelegt.
not_next_home = { $card } kann noch nicht auf die Ablage: Erst kommt { $next }.
wrong_foundation = { $card } gehört auf die Ablage der eigenen Farbe.
nothing_fits = Auf { $card } passt nichts.
only_black_fits = Auf { $card } passt nur: { $rank } in Schwarz.
only_red_fits = Auf { $card } passt nur: { $rank } in Rot.
only_one_fits = Auf { $onto } passt nur { $card }.
not_a_king = In eine leere Spalte darf nur ein König.
run_too_long = Die Folge hat { $cards } Karten; der Platz reicht für { $room }.
run_too_long_for_column = Die Folge hat { $cards } Karten; in eine leere Spalte kannst du nur { $room } bewegen.
nowhere_to_go = { $card } passt nirgends hin.
covered = { $card } ist verdeckt: Räume erst die Karten darauf weg.
game_is_won = Die Partie ist gewonnen.

## For screen readers

card_table = Spieltisch
board_keys = Mit den Pfeiltasten wählst du, die Eingabetaste nimmt und legt Karten. Das Fragezeichen zeigt alle Tasten.
can_take = { $place }, die gehaltenen Karten passen hierher
card_in_pile = { $name }, { $pile }
card_on_top = { $name }, { $pile }, obenauf
card_under = { $cards ->
    [one] { $name }, { $pile }, unter einer Karte
   *[other] { $name }, { $pile }, unter { $cards } Karten
}
pile_empty = { $pile }, leer
pile_with_cards = { $cards ->
    [one] { $pile }, { $cards } Karte
   *[other] { $pile }, { $cards } Karten
}
rank_name = { $rank ->
    [1] Ass
    [2] Zwei
    [3] Drei
    [4] Vier
    [5] Fünf
    [6] Sechs
    [7] Sieben
    [8] Acht
    [9] Neun
    [10] Zehn
    [11] Bube
    [12] Dame
   *[13] König
}
card_name = { $suit ->
    [clubs] Kreuz-{ $rank }
    [diamonds] Karo-{ $rank }
    [hearts] Herz-{ $rank }
   *[spades] Pik-{ $rank }
}
pile_column = Spalte { $column }
pile_cell = Zelle { $letter }
pile_home = { $suit ->
    [clubs] Kreuz-Ablage
    [diamonds] Karo-Ablage
    [hearts] Herz-Ablage
   *[spades] Pik-Ablage
}
say_opened = { $moves ->
    [one] { $title }, { $moves } Zug.
   *[other] { $title }, { $moves } Züge.
}
say_undone = Zurückgenommen.
say_rewound = Zurück zur Stellung vor Zug { $number }.
say_no_undo = Nichts zurückzunehmen.
say_no_redo = Nichts zu wiederholen.
say_put_down = Losgelassen.
say_no_cells = Dieses Spiel hat keine freien Zellen.
say_pile_has = { $pile }: { $name }.
say_pile_from_top = { $pile }, von oben: { $names }.
run_name = { $cards ->
    [one] { $name } mit einer Karte darauf
   *[other] { $name } mit { $cards } Karten darauf
}
say_holding = In der Hand: { $name }. Mögliche Ziele: { $piles }.
say_holding_stuck = In der Hand: { $name }. Passt nirgends hin.
say_moved = { $name } auf { $pile }.
say_uncovers = { $name } liegt jetzt in Spalte { $column } frei.
say_column_empty = Spalte { $column } ist leer.
say_home = { $name } abgelegt.
say_several_home = { $first } bis { $last } abgelegt.

## The status line

limit = { $cards ->
    [one] Nur { $cards } Karte pro Zug
   *[other] Bis zu { $cards } Karten pro Zug
}
limit_with_column = { $cards ->
    [one] Nur { $cards } Karte pro Zug, in eine leere Spalte { $room }
   *[other] Bis zu { $cards } Karten pro Zug, in eine leere Spalte { $room }
}
moved_part = Dort passt nur der Teil der Folge ab { $card }.
welcome = Dieses FreeCell sagt dir, wenn eine Partie verloren ist, und springt zu dem Zug zurück.
how_to_lift = Mit Pfeil hoch und runter nimmst du mehr oder weniger Karten.
awaiting_hint = Suche nach einem kurzen Weg zum Sieg…
awaiting_rewind = Suche nach dem Verlustzug…
awaiting_deal = Suche nach einem passenden Spiel…
circling = Alle übrigen Züge führen nur im Kreis.
no_moves_left = Keine Züge mehr.
play_again_loses = „Neue Karten“ teilt neu aus und zählt eine Niederlage.
play_again_deals = „Neue Karten“ teilt neu aus.
game_is_lost = Diese Partie ist nicht mehr zu gewinnen.
short_last_cell = { $card } nahm die letzte freie Zelle.
short_cell = { $card } nahm eine nötige Zelle.
short_left_column = { $card } verließ die Spalte zu früh.
short_went_home = { $card } wurde zu früh abgelegt.
short_empty_column = { $card } belegte eine leere Spalte.
short_buried = { $card } verbaute { $needed }.
short_blocked_column = { $card } blockierte eine Spalte.
short_took_place = { $card } nahm { $needed } den Platz.
not_safe_yet = { $card } wartet auf { $needs }. Du kannst die Karte aber selbst ablegen.
rewound_to = Zurück vor den Verlustzug: { $played }.
carried_on = Von { $device } übernommen.
signed_in = Angemeldet als { $username }.
restarted = Neu gestartet. „Zurück“ macht das rückgängig.
removed_elsewhere = Diese Partie wurde in einem anderen Tab aufgegeben oder entfernt.
nothing_to_send_home = Noch lässt sich keine Karte ablegen.
cannot_auto_finish = „Abräumen“ geht erst, wenn sich alle Karten direkt ablegen lassen.
not_in_race = Nicht während eines Rennens.
not_in_practice = Das geht nur in deiner eigenen Partie.
only_watching = Hier siehst du nur zu.
light_is_off = In den Einstellungen kannst du anzeigen lassen, ob du noch gewinnen kannst.
coach_is_unavailable = Der Coach ist nicht verfügbar.
no_hint_rewind = Hier gewinnt kein Zug mehr. „Rücksprung“ führt zur letzten lösbaren Stellung.
no_hint_lost = Hier gewinnt kein Zug mehr.
no_hint_unknown = Der Coach hat von hier aus keinen Weg zum Sieg gefunden.
nothing_to_rewind = „Rücksprung“ geht nur, wenn die Partie nicht mehr lösbar ist.
rewound_to_known_win = Zurück zu der Stelle, an der der Coach zuletzt einen Sieg sah.
too_far_to_rewind = Der Verlustzug ist für „Zurück“ zu lange her. Versuche es mit „Neustart“.
no_such_deal = Der Coach fand kein passendes Spiel, daher ist dies ein beliebiges.
dealt_without_coach = Der Coach ist nicht verfügbar, daher ist dies ein beliebiges Spiel.
one_tap_is_on = { $by ->
    [mouse] Ein Klick bewegt jetzt eine Karte. Ziehe sie, um das Ziel zu wählen.
   *[finger] Ein Tippen bewegt jetzt eine Karte. Ziehe sie, um das Ziel zu wählen.
}
send_home_is_on = Karten werden jetzt von selbst abgelegt. Ändern kannst du das in den Einstellungen.
signed_out = Abgemeldet. Nach dem Anmelden sind deine Partien wieder da.
account_deleted = Dein Konto ist gelöscht.
account_left = Deine Partien gehören jetzt zu diesem Browser.
ask_suit = Welche Farbe? C Kreuz, D Karo, H Herz, S Pik.
ask_suit_to_take_back = Welche Farbe zurückholen? C Kreuz, D Karo, H Herz, S Pik.
ask_pile = Was vorlesen? Spaltennummer, C für Zellen, H für Ablagen, R für hier.
ask_rank = Welche Karte suchst du? Erst Wert, dann Farbe.
no_such_key = Diese Taste passt nicht. ? zeigt alle Tasten.

## Moves and plans

move_home = { $card } auf die Ablage
move_to_cell = { $card } in eine Zelle
move_onto = { $card } auf { $onto }
move_to_empty = { $card } in eine leere Spalte
move_run_onto = { $card } samt Folge auf { $onto }
move_run_to_empty = { $card } samt Folge in eine leere Spalte
move_back_to_cell = { $card } zurück in eine Zelle
move_back_onto = { $card } zurück auf { $onto }
move_back_to_empty = { $card } zurück in eine leere Spalte
hint_with_plan = { $played }. { $plan }
plan_free = { $moves ->
    [one] Plan: { $card } in { $moves } Zug freilegen
   *[other] Plan: { $card } in { $moves } Zügen freilegen
}
plan_empty = { $moves ->
    [one] Plan: Spalte { $column } in { $moves } Zug leeren
   *[other] Plan: Spalte { $column } in { $moves } Zügen leeren
}
plan_win = { $moves ->
    [one] Plan: Sieg in { $moves } Zug
   *[other] Plan: Sieg in { $moves } Zügen
}

## Facts about a game, which stand in lists

sentences = { $first } { $second }
move_count = { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
undo_count = { $undos ->
    [one] { $undos } Rücknahme
   *[other] { $undos } Rücknahmen
}
moves_and_undos = { $moves } und { $undos }
unaided = Ohne Hilfe
with_help = Mit Hilfe
device = { $browser } auf { $system }
device_unknown = einem anderen Browser

## Copying and files

copied = Kopiert.
copy = Kopieren
copy_refused = Der Browser lässt das nicht zu. Markiere den Text oben und kopiere ihn selbst.
share_more = Teilen…
file_unreadable = Die Datei konnte nicht gelesen werden. { $cause }
download = Herunterladen

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = Wenn du neu beginnst, bleibt dieser Versuch unter „Meine Partien“.
daily_of = Tagesspiel vom { $date }
just_now = gerade eben
dead_end = Sackgasse
cards_home_of_all = { $cards } von 52 abgelegt
start_over = Neu beginnen
resume = Fortsetzen
this_board = Dieser Spielstand
other_copy = Die andere Kopie
this_device = Dieses Gerät
from_device = Von { $device }
settled_elsewhere = Das wurde schon anderswo entschieden.
choose_board = Wähle, mit welchem Spielstand du weiterspielst. Der andere bleibt unter „Meine Partien“.
continue_this_board = Diesen fortsetzen
take_other_board = Den anderen nehmen
no_games = Hier stehen deine beendeten und offenen Partien.
show_more = Mehr anzeigen
removed = Entfernt
put_back = Zurückholen
unreadable_save = Ein unlesbarer Spielstand
remove_for_good = Endgültig entfernen
cost_of_show_me = Sobald der Coach gezogen hat, zählt diese Partie weder als Sieg noch als Niederlage. Ein späterer Sieg in diesem Spiel zählt als „Mit Hilfe“.
cost_of_replay = Wenn du die Züge jetzt ansiehst, zählt dein Sieg als „Mit Hilfe“. Nach einem Sieg kostet das Ansehen nichts.
not_now = Jetzt nicht
go_on = Weiter
storage_is_temporary = Dieser Browser löscht deine Partien, wenn du eine Woche oder länger weg bist, und eine daraus installierte App startet leer.
bad_link = Der Link lässt sich nicht öffnen. { $cause }
link_at_table = Der Link lässt sich nicht öffnen. Versuche es erneut, wenn du dieses Spielfeld verlassen hast.
unreadable_saves = { $saves ->
    [one] Ein Spielstand ließ sich nicht öffnen. { $cause } Er wird aufbewahrt.
   *[other] { $saves } Spielstände ließen sich nicht öffnen und werden aufbewahrt. Zum ersten: { $cause }
}
many_games = Du hast { $games } offene Partien. Alle bis auf die neuesten { $kept } entfernen?
session_ended = Du wurdest abgemeldet. Deine Partien sind weiterhin hier gespeichert.
details = Details
sign_in_again = Erneut anmelden
save_backup = Sicherung speichern
remove = Entfernen
keep_all = Alle behalten
first_win = Dein erster Sieg
par_beaten = Par unterboten
par_matched = Par erreicht
best_time = Deine Bestzeit
fewest_moves = Dein Zugrekord
days_in_a_row = { $days ->
    [one] { $days } Tag in Folge
   *[other] { $days } Tage in Folge
}
wins_in_a_row = { $wins ->
    [one] { $wins } Sieg in Folge
   *[other] { $wins } Siege in Folge
}
retry = Noch mal
try_difficulty = Jetzt { $grade }
reply = Antworten
challenge = Duell
watch_replay = Ansehen
pause = Pause
playback = Abspielen
step = Schritt
speed = Tempo
take_over = Stopp
result_won = gewonnen
result_lost = verloren
result_unwinnable = unlösbar
result_uncounted = nicht gewertet
result_unfinished = offen
result_none = nicht gespielt
about_easy = eine freie Zelle genügt
about_medium = braucht zwei freie Zellen
about_hard = braucht drei freie Zellen
about_expert = braucht alle vier freien Zellen
about_unwinnable = niemand kann es gewinnen
grade_explained = { $grade }: { $reason }
par_count = Par { $par }
not_allowed = Das erlauben die Regeln nicht.

## Around the board

show_me = Vorspielen
ask_light = Noch lösbar?
coach_unavailable = Coach nicht verfügbar
rewind = Rücksprung
why = Warum?
offer_send_home = Karten, die du nicht mehr brauchst, können von selbst abgelegt werden.
offer_one_tap = { $by ->
    [mouse] Ein einziger Klick kann eine Karte an den besten Platz legen.
   *[finger] Ein einziges Tippen kann eine Karte an den besten Platz legen.
}
setting_auto_safe = Karten für mich ablegen
setting_one_tap = Ziehen per Antippen
no_thanks = Nein danke
start_lessons = In zwei Minuten lernen
play_again = Neue Karten
new_deal = Neue Karten

## Notices

not_saving_blocked = Deine Partie wird nicht gespeichert: Dieser Browser blockiert das Speichern.
not_saving_full = Deine Partie wird nicht gespeichert: Der Speicher dieses Browsers ist voll.
make_room = Platz schaffen
conflict_of_tabs = Eine zweite Kopie dieser Partie hat andere Züge. Beide Spielstände bleiben erhalten.
conflict_with_account = Dein Konto hat einen anderen Spielstand. Beide bleiben erhalten.
dismiss = Ausblenden

## A win

you_won = Gewonnen!
solved_by_coach = Vom Coach gelöst
all_home = Alles abgelegt!
beat_computer = Computer besiegt!
next_deal = Neues Spiel

## Choosing a deal

kind_numbered = Nummeriert
kind_microsoft = Microsoft
kind_shuffle = Gemischt
any_grade = Alle
doubling = Verdoppelnd
linear = Linear
playing_deal = Du spielst { $game }, Spiel { $deal }
more_choices = Regeln und Art des Spiels
kind_of_deal = Art des Spiels
grade_needs_cells = { $cells ->
    [one] Spiele der Stufe „{ $grade }“ brauchen { $cells } freie Zelle zum Sieg.
   *[other] Spiele der Stufe „{ $grade }“ brauchen { $cells } freie Zellen zum Sieg.
}
range_numbered = 1 bis 50.000: unsere eigenen Spiele, nicht die von Microsoft.
use_microsoft = Microsoft-Spiele
range_microsoft = 1 bis 8.589.934.591, wie in Microsoft FreeCell.
use_own = Unsere Spiele
range_shuffle = Füge den Namen einer Mischung ein, um sie erneut zu spielen.
use_numbers = Nach Nummer
shuffle_name = Name der Mischung
deal_number = Spielnummer
any_number = Beliebig
play = Spielen
most_deals = Die meisten Spiele sind „Leicht“ oder „Mittel“.
winnable_only = Nur lösbare Spiele
winnable_only_hint = Der Coach löst jedes vorab.
about_doubling = Jede leere Spalte verdoppelt, wie viele Karten du auf einmal bewegen kannst.
about_linear = Mit jeder leeren Spalte kannst du eine Karte mehr auf einmal bewegen.
run_limit = Mehrere Karten ziehen
free_cells = Freie Zellen
game = Variante
summary_by_suit = { $columns } Spalten, Folgen in einer Farbe.
summary_by_colour = { $columns } Spalten, Folgen abwechselnd rot und schwarz.
summary_cells = { $cells ->
    [one] { $cells } Zelle.
   *[other] { $cells } Zellen.
}
summary_dealt_cells = { $cells } Zellen, davon { $filled } zu Beginn belegt.

## Leaving a game, and coming back to it

kept_game_waits = Eine aufgehobene Partie wartet unter „Meine Partien“.
give_up = Aufgeben
give_up_and_watch = Aufgeben und ihre Partie ansehen
keep_for_later = Für später aufheben
giving_up_won = Du hast diese Partie schon gewonnen, Aufgeben ist also keine Niederlage.
uncounted_pasted = Eine eingefügte Stellung zählt weder als Sieg noch als Niederlage.
uncounted_solver = Der Coach hat hier gespielt, also zählt das weder als Sieg noch als Niederlage.
uncounted_imported = Mit importierten Zügen zählt die Partie weder als Sieg noch als Niederlage.
giving_up_unwinnable = Dieses Spiel ist unlösbar, Aufgeben ist also keine Niederlage.
giving_up_loses = Aufgeben zählt als Niederlage.
giving_up_may_lose = Aufgeben zählt als Niederlage, außer das Spiel ist unlösbar.
menu_is_limited = Der Rest geht wieder, wenn du zu deiner Partie zurückkehrst.

## Settings

language = Sprache
browser_language = Wie im Browser
language_not_loaded = Die Sprache konnte nicht geladen werden. Prüfe deine Verbindung.
settings_play = Spielen
setting_light = Anzeigen, ob ich noch gewinnen kann
always = Immer
on_request = Auf Wunsch
never = Nie
setting_auto_safe_hint = Nur solche, die du nicht mehr brauchen kannst.
setting_one_tap_hint = Antippen bewegt eine Karte. Ziehe sie, um zu zielen.
setting_mark_next = Nächste Karten für die Ablage markieren
setting_clock = Uhr anzeigen
setting_counts = Meine Züge zählen
counts_nothing = Aus
counts_par = Züge und Par
about_par = Par ist die Zahl der Züge, die der Coach braucht.
setting_shortcuts = Kürzel mit einer Taste
settings_look = Aussehen und Ton
setting_theme = Design
theme_system = System
theme_light = Hell
theme_dark = Dunkel
setting_felt = Hintergrund
felt_baize = Grün
felt_harbour = Blau
felt_claret = Rot
felt_walnut = Holz
setting_pace = Animation
pace_off = Aus
pace_fast = Schnell
pace_normal = Normal
pace_slow = Langsam
setting_four_colours = Vierfarbiges Blatt
setting_four_colours_hint = Zwei warme und zwei kühle Farben.
setting_large_print = Karten mit großer Schrift
setting_large_print_hint = Auf kleinen Bildschirmen immer an.
setting_left_handed = Layout für Linkshänder
setting_sound = Töne

## Daily deals

streak_of_days = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
about_streak = Jeden Tag gibt es ein lösbares Spiel, für alle dasselbe. Gewinnst du einen verpassten Tag, schließt sich die Lücke in deiner Serie.
medal_gold = Goldmedaille
medal_silver = Silbermedaille
medal_bronze = Bronzemedaille
about_medals = Gold gibt es für höchstens { $gold } Züge mehr als der Coach, Silber für höchstens { $silver }, Bronze für jeden anderen Sieg.
earlier_month = Voriger Monat
later_month = Nächster Monat
about_daily = Jeden Tag ein Spiel, für alle dasselbe.
win_for_streak = Mit einem Sieg sind es { $days } Tage in Folge.
new_day = Ein neuer Tag
play_todays_deal = Tagesspiel starten
today_won = Gewonnen
todays_deal = Tagesspiel
your_result = Dein Ergebnis
not_counted = Zählt nicht als Sieg
par_explained = Par (Züge des Coachs): { $par }
perfect_game = Eine perfekte Partie
shortest_win = Kürzester Sieg: { $moves ->
    [one] { $moves } Zug
   *[other] { $moves } Züge
}
none_shorter = Der Coach hat bewiesen, dass kein Sieg kürzer ist als dieser.
daily_heading = FreeCell-Tagesspiel, { $date }
daily_result = Gewonnen in { $moves } Zügen, { $time }
daily_result_with_par = Gewonnen in { $moves } Zügen (Par { $par }), { $time }

## Challenges

your_friend = Dein Gegenüber
score = { $moves ->
    [one] { $moves } Zug, { $time }
   *[other] { $moves } Züge, { $time }
}
won_it_before = { $moves ->
    [one] Du hast es in { $moves } Zug gewonnen, { $time }.
   *[other] Du hast es in { $moves } Zügen gewonnen, { $time }.
}
reply_wins = { $player } <b>hat dich geschlagen</b>: { $theirs } gegen deine { $own }.
reply_ties = { $player } <b>ist gleichauf mit dir</b>: { $own }.
reply_loses = <b>Du hast gewonnen!</b> { $player } brauchte { $theirs } gegen deine { $own }.
challenges_you = { $player } fordert dich heraus: <b>{ $score }</b> ({ $help })
about_challenge = Dein Gegenüber bekommt dieselben Karten und kann am Ende deine Partie ansehen. Zu schlagen: { $score } ({ $help }).
your_name = Dein Name
optional = Optional
challenge_link = Link zum Duell
opening_deal = Die Startstellung
replay_move = Zug { $number } von { $moves }: { $played }
previous_move = Voriger Zug
next_move = Nächster Zug
moves_played = Gespielte Züge
challenge_won = Duell gewonnen!
dead_heat = Gleichstand!
challenge_lost = Duell verloren
you = Du

## Review

moves_to_win = Züge bis zum Sieg
summary_clean = { $moves ->
    [one] Gewonnen in { $moves } Zug, ohne Fehlzug.
   *[other] Gewonnen in { $moves } Zügen, ohne Fehlzug.
}
summary_won = { $turns ->
    [one] Gewonnen, nach { $turns } zurückgenommenen Fehlzug.
   *[other] Gewonnen, nach { $turns } zurückgenommenen Fehlzügen.
}
find_better_move = Besseren Zug finden
better_line = Besseren Weg zeigen
play_from_here = Ab hier spielen
summary_lost = Bis Zug { $number } war die Partie zu gewinnen.
summary_winnable = Nach dem letzten Zug war ein Sieg noch möglich.
wrong_turn_mark = Fehlzug: { $card }
detour_mark = Zug { $number } kostete { $moves } Züge mehr
before_move = Vor Zug { $number } von { $moves }
earlier_try = In einem früheren Versuch
after_last_move = Nach dem letzten Zug
outlook_wins_in = { $moves ->
    [one] { $moves } Zug bis zum Sieg
   *[other] { $moves } Züge bis zum Sieg
}
outlook_lost = kein Sieg möglich
outlook_unknown = für den Coach unklar
played = Gespielt: { $played }.
played_and_lost = Gespielt: { $played }. Damit war die Partie verloren.
played_and_undone = Gespielt und zurückgenommen: { $played }.
reason_last_cell = { $card } belegte die letzte freie Zelle und konnte von dort nirgends hin.
reason_cell = { $card } belegte eine Zelle, die nötig war, um { $needed } freizulegen.
reason_left_column = { $card } ging in eine Zelle, wurde aber als Platz für { $needed } gebraucht.
reason_went_home = { $card } wurde abgelegt, aber noch als Platz für { $needed } gebraucht.
reason_empty_column = { $card } belegte eine leere Spalte, die nötig war, um { $needed } freizulegen.
reason_buried = { $card } verbaute { $needed }. An diese Karte musstest du zuerst heran.
reason_blocked_column = { $card } kam auf eine Spalte, die du leeren musstest.
reason_took_place = { $card } nahm den Platz, den { $needed } brauchte.
advice_last_cell = Nutze die letzte Zelle nur, wenn das weitere Züge eröffnet.
advice_cell = Zähle vorher, wie viele Zellen die nächste Karte für die Ablage braucht.
advice_left_column = Prüfe vorher, ob eine andere Karte auf diese muss.
advice_went_home = Lass eine Karte im Spiel, solange eine kleinere sie brauchen kann.
advice_empty_column = Spare eine leere Spalte für die Karte auf, die sonst keinen Platz hat.
advice_buried = Sieh nach, was in einer Spalte liegt, bevor du dort anlegst.
advice_blocked_column = Lege an keine Spalte an, die du bald leeren kannst.
advice_took_place = Passen zwei Karten auf einen Platz, prüfe, welche mehr freilegt.
played_detour = { $moves ->
    [one] Gespielt: { $played }. Das kostete { $moves } Zug mehr.
   *[other] Gespielt: { $played }. Das kostete { $moves } Züge mehr.
}
better = Besser: { $hint }.
left_no_move = Danach war kein Zug mehr möglich.
never_home = Danach war für { $cards } kein Ablegen mehr möglich.
small_detours_mark = Kleine Umwege: { $moves } mehr
small_detours = Kleine Umwege kosteten { $moves } Züge mehr, bei den Zügen { $places }.
small_detours_above_all = Kleine Umwege kosteten { $moves } Züge mehr, vor allem bei den Zügen { $places }.
reviewing = Analyse läuft… { $percent }
no_detours = Kein Zug zu viel. Par { $par }
review_par = Par { $par }

## Lessons, puzzles and second tries

rule_lessons = Die Regeln
winning_lessons = Öfter gewinnen
leave_lessons = Lektionen verlassen
back_to_review = Zurück zur Analyse
my_game = Zu meiner Partie
solution = Lösung
own_game_stays = Deine Partie bleibt unter „Meine Partien“.
next_lesson = Nächste Lektion
play_easy_deal = Leichtes Spiel starten
next_puzzle = Nächstes Rätsel
next_mistake = Nächste Stellung
more_puzzles = Mehr Rätsel
see_the_win = Sieg ansehen
puzzles_solved = { $solved } von { $all } gelöst
no_lost_positions = Noch keine. Ein Zug, der eine Partie verliert, kommt hier als Rätsel wieder.
mistakes_resting = Was du mit Hilfe gelöst hast, kommt in ein paar Tagen wieder.
cost_of_save_game = Das zeigt Züge für deine offene Partie. Machst du weiter, zählt ein Sieg dort als „Mit Hilfe“.
lost_positions = { $positions ->
    [one] Mach es besser: { $positions } Stellung, in der du verloren hast
   *[other] Mach es besser: { $positions } Stellungen, in denen du verloren hast
}
moves_or_more = { $moves }+ Züge
some_of_all = { $some } von { $all }
no_such_puzzle = Dieses Rätsel gibt es nicht. Die Nummern reichen von 1 bis 1.000.
puzzle_number = Rätselnummer
puzzle_range = 1 bis 1.000
open = Öffnen
puzzle_link = Link zu Rätsel { $number }
goal_home = { $moves ->
    [one] Lege { $card } in { $moves } Zug ab.
   *[other] Lege { $card } in { $moves } Zügen ab.
}
goal_column = { $moves ->
    [one] Leere eine Spalte in { $moves } Zug.
   *[other] Leere eine Spalte in { $moves } Zügen.
}
goal_win = { $moves ->
    [one] Gewinne in { $moves } Zug.
   *[other] Gewinne in { $moves } Zügen.
}
task_line = Der Weg des Coachs.
in_place_of = Statt { $played }.
task_save = Finde einen Zug, der noch gewinnen kann.
you_played_and_lost = Dein Verlustzug war { $played }.
task_shorten = Finde einen kürzeren Weg zum Sieg.
you_played = Dein Zug war { $played }.
well_done = Gut gemacht.
goes_back = { $cause } Die Karte geht zurück.
line_move = Zug { $number } von { $moves }: { $played }.
went_back = Zurück vor Zug { $number }, der das Ziel verfehlte. Tipp: { $played }.
exercise_hint = Tipp: { $played }. Noch einmal „Tipp“ spielt den Zug.
exercise_lacks_coach = Der Coach ist nicht verfügbar. „Tipp“ oder „Neustart“ versucht es erneut.
every_move_counts = Jeder Zug zählt, auch das Ablegen.
moves_left = { $moves ->
    [one] Noch { $moves } Zug.
   *[other] Noch { $moves } Züge.
}
make_a_move = Mach einen Zug, der Coach bewertet ihn.
try_another = { $cause } Versuche einen anderen Zug.
out_of_moves = Keine Züge mehr. Seit Zug { $number } war das Ziel unerreichbar.
reached_late = Geschafft, aber mit zu vielen Zügen.
undecided = Gut. Mach weiter.
best_move = { $moves ->
    [one] Ja! Das spart { $moves } Zug, besser weiß es auch der Coach nicht.
   *[other] Ja! Das spart { $moves } Züge, besser weiß es auch der Coach nicht.
}
better_move = { $moves ->
    [one] Besser: Das spart { $moves } Zug. Der Coach spart { $best }.
   *[other] Besser: Das spart { $moves } Züge. Der Coach spart { $best }.
}
line_shown = Das waren alle Züge.
solved = Gelöst!
solved_with_hint = Gelöst, mit Tipp.
solved_with_solution = So geht es. Löse es von vorn, damit es zählt.
saved_with_help = Richtig, mit Hilfe. Die Stellung kommt in ein paar Tagen wieder.
saved = Richtig! Mit diesem Zug bleibt die Partie lösbar.
mistake_takes_back = { $card } war schon abgelegt und kann dort bleiben.
mistake_changes_nothing = Das ändert nichts.
mistake_wastes_cell = Das verschwendet eine Zelle für { $card }.
mistake_wastes_column = Das verschwendet die Spalte für { $card }.
mistake_buries = Das verdeckt { $card }, und diese Karte brauchst du.
mistake_does_not_help = { $card } passt dort, aber das hilft nicht.
mistake_as_played = Genau diesen Zug hattest du gespielt.
mistake_loses = Damit ist die Partie verloren.
mistake_no_shorter = Danach findet der Coach keinen kürzeren Weg.
mistake_unproven = Der Coach kann nicht sagen, ob das gewinnt.

## The lessons

lesson_1 = Ablegen.
lesson_1_idea = Zum Sieg legst du alle Karten ab, jede Farbe vom Ass bis zum König.
lesson_1_step_1 = { $by ->
    [mouse] Nur Herz ist übrig. Klicke auf A♥ und dann auf den blau umrandeten Platz.
   *[finger] Nur Herz ist übrig. Tippe auf A♥ und dann auf den blau umrandeten Platz.
}
lesson_1_step_2 = { $by ->
    [mouse] Klicke jetzt auf 2♥, dann auf das abgelegte Ass. Du kannst die Karte auch ziehen.
   *[finger] Tippe jetzt auf 2♥, dann auf das abgelegte Ass. Du kannst die Karte auch ziehen.
}
lesson_1_step_3 = Lege jetzt 3♥ ab.
lesson_1_ending = So legst du jede Farbe ab. Die Kunst ist, an die Karten heranzukommen.
lesson_2 = Anlegen.
lesson_2_idea = In Spalten legst du die nächstniedrigere Karte an: Rot auf Schwarz, Schwarz auf Rot.
lesson_2_step_1 = Die markierte 6♠ ist dran, aber verdeckt. Lege die rote 9♥ auf die schwarze 10♠.
lesson_2_step_2 = Jetzt passt die schwarze 8♠ auf eine rote Neun. Lege sie dorthin.
lesson_2_step_3 = 6♠ ist frei. Lege sie ab.
lesson_2_ending = So räumst du Karten aus dem Weg.
lesson_3 = Die freien Zellen.
lesson_3_idea = In jeder der vier Zellen kannst du eine beliebige Karte parken.
lesson_3_step_1 = K♠ verdeckt die Herzkarten und passt an keine Spalte. Lege ihn in eine leere Zelle.
lesson_3_step_2 = Auch 7♥ ist im Weg. Lege sie in eine andere Zelle.
lesson_3_step_3 = Lege 6♥ ab.
lesson_3_step_4 = Lege jetzt 7♥ aus der Zelle ab.
lesson_3_ending = Zellen sind knapp. Leere sie wieder, sobald du kannst.
lesson_4 = Folgen bewegen.
lesson_4_idea = Aneinandergelegte Karten bewegst du als ganze Folge, wenn genug Zellen leer sind.
lesson_4_step_1 = Drei Karten wie 9♥ 8♠ 7♥ brauchen zwei leere Zellen. Leere eine: Lege J♥ auf Q♠.
lesson_4_step_2 = { $by ->
    [mouse] Jetzt gehen drei Karten auf einmal. Klicke auf 9♥ und dann auf 10♠.
   *[finger] Jetzt gehen drei Karten auf einmal. Tippe auf 9♥ und dann auf 10♠.
}
lesson_4_step_3 = Lege 4♠ ab.
lesson_4_ending = Mit jeder leeren Zelle bewegst du eine Karte mehr auf einmal.
lesson_5 = Eine leere Spalte.
lesson_5_idea = Eine leere Spalte nimmt jede Karte oder Folge auf. Sie ist mehr wert als eine Zelle.
lesson_5_step_1 = Die Zellen sind voll, und K♠ verdeckt 4♠. Leere eine Spalte: Lege 8♥ auf 9♠.
lesson_5_step_2 = Lege K♠ in die leere Spalte.
lesson_5_step_3 = Lege 4♠ ab.
lesson_5_ending = Mit einer leeren Spalte bewegst du auch längere Folgen.
lesson_6 = Vorausplanen.
lesson_6_idea = Bevor du ein Ass freilegst, suche Platz für jede Karte darauf. Hier braucht K♠ die Zelle.
lesson_6_step_1 = 6♥ braucht eine schwarze Sieben, doch 7♠ ist verdeckt. Lege 4♥ auf eine schwarze Fünf.
lesson_6_step_2 = Jetzt hat 6♥ einen Platz. Lege sie dorthin.
lesson_6_step_3 = Du hast die Zelle für K♠ freigehalten. Nutze sie.
lesson_6_step_4 = Nur 9♠ verdeckt noch das Ass. Finde einen Platz für sie.
lesson_6_step_5 = Lege A♥ ab.
lesson_6_ending = Du kennst alle Regeln. Suche im echten Spiel zuerst die Asse.
lesson_7 = Die letzte Zelle.
lesson_7_idea = Nutze sie nur, wenn das weitere Züge eröffnet. 7♠ in der Zelle würde hier verlieren.
lesson_7_step_1 = 7♠ braucht eine rote Acht. Lege 8♥ frei: 3♥ in die Zelle.
lesson_7_step_2 = Jetzt hat 7♠ einen Platz. Lege sie dorthin.
lesson_7_step_3 = Damit hat auch 6♥ einen Platz.
lesson_7_ending = Eine Zelle hat zwei Karten weggeräumt. Suche die Folgezüge, bevor du die letzte belegst.
lesson_8 = Eine Karte zum Anlegen.
lesson_8_idea = Eine Karte in einer Zelle trägt keine andere. 7♥ dort würde verlieren, denn 6♠ braucht sie.
lesson_8_step_1 = Lege 6♠ auf 7♥. Das legt 8♠ frei.
lesson_8_step_2 = Dank der leeren Zelle ziehen zwei Karten. Lege 7♥ und 6♠ auf 8♠.
lesson_8_step_3 = Jetzt kann 2♥ in die Zelle. Sie wird bald abgelegt.
lesson_8_ending = Bevor du eine Karte wegnimmst, ob in eine Zelle oder zur Ablage, prüfe, ob eine andere auf sie muss.
lesson_9 = Eine Spalte aufsparen.
lesson_9_idea = Spare die leere Spalte für eine Karte ohne anderen Platz auf. K♥ dort würde verlieren.
lesson_9_step_1 = Drei Karten verdecken das Ass. 5♥ passt auf eine Spalte: Lege sie dorthin.
lesson_9_step_2 = 3♥ passt nirgends. Dafür war die leere Spalte da.
lesson_9_step_3 = Q♠ passt auf K♥, genau da, wo er liegt.
lesson_9_ending = Belege eine leere Spalte erst, wenn du weißt, was es dir bringt.

## Statistics

tab_overview = Übersicht
tab_daily = Täglich
tab_numbers = Spiel für Spiel
tabs = Ansicht
statistics_unreadable = Die Statistik konnte nicht gelesen werden. { $cause }
reading = Wird gelesen…
unreadable_lines = { $lines ->
    [one] Ausgelassen, aber aufbewahrt: { $lines } Zeile, die diese Version nicht lesen kann.
   *[other] Ausgelassen, aber aufbewahrt: { $lines } Zeilen, die diese Version nicht lesen kann.
}
of_this_device = Nur von diesem Gerät. Ein Schalter unter „Konto“ führt alle zusammen.
clean_wins = Ohne Fehlzug gewonnen
bests = Rekorde
difficulty = Stufe
games_played = Partien
games_won = Siege
games_lost = Niederlagen
win_rate = Siegquote
streak = Serie
best_streak = Beste Serie
unaided_wins = Siege ohne Hilfe
median_time = Übliche Zeit
median_moves = Übliche Züge
against_par = Abstand zu Par
level = Genau Par
free_cell_count = { $cells ->
    [one] { $cells } freie Zelle
   *[other] { $cells } freie Zellen
}
counting = So wird gewertet
counting_start = Eine Partie zählt ab dem ersten Zug. Nach einem Neustart bleibt es dieselbe Partie.
counting_loss = Verloren ist sie nur, wenn du aufgibst oder sie in einer Sackgasse verlässt. Links und Tagesspiele unterbrechen sie nur. Ein nachweislich unlösbares Spiel ist nie eine Niederlage.
counting_rate = Die Siegquote lässt Partien aus, die weder gewonnen noch verloren sind. Gewinnst du eine verlorene Partie doch noch, wird sie zum Sieg; für Serien zählt aber das erste Ergebnis.
counting_best = Ein Bestwert zählt nur beim ersten Versuch eines Spiels, ohne Hilfe.
counting_neither = Eingefügte Züge oder Stellungen und Partien, in denen der Coach gezogen hat, zählen weder als Sieg noch als Niederlage. Hat dir der Coach ein Spiel vorgespielt, ist jeder Sieg darin mit Hilfe.
latest_games = Deine letzten { $games } Partien
earlier_games = Die { $games } davor
about_wrong_turns = Ein Fehlzug ist ein Zug, der die Partie verliert, auch wenn du ihn zurücknimmst.
frequent_mistake = Dein häufigster Fehler
habit_cell = Die falsche Karte in einer Zelle
habit_home = Eine Karte zu früh abgelegt
habit_empty_column = Eine leere Spalte vertan
habit_column = An der falschen Stelle angelegt
habit_count = { $all ->
    [one] Dein einziger Fehlzug in letzter Zeit.
   *[other] { $some } deiner letzten { $all } Fehlzüge.
}
practise = Üben
play_deal_again = { $title } erneut spielen
review_game = Analyse: { $title }
continue_with = Weiter mit Nr. { $number }
lower_numbers = Niedrigere Nummern
higher_numbers = Höhere Nummern
number_range = { $low } bis { $high }
about_numbers = Gewonnene Nummern sind gefüllt, versuchte umrandet.
reset_statistics = Statistik zurücksetzen
ask_erase_everywhere = Statistik und Verlauf auf allen Geräten ganz löschen? Nur eine Sicherung bringt sie zurück.
ask_erase = Statistik und Verlauf ganz löschen? Nur eine Sicherung bringt sie zurück.
keep_them = Behalten
erase_for_good = Endgültig löschen
not_erased = Das Löschen ist fehlgeschlagen. { $cause }

## Sharing, opening and backups

what_to_share = Was teilen?
this_deal = Spiel
this_position = Stellung
whole_game = Ganze Partie
how_to_share = Wie?
as_link = Link
as_text = Text
about_deal_link = Öffnet dieselben Karten mit denselben Regeln, vor dem ersten Zug.
about_position_link = Öffnet die aktuelle Stellung, ohne die bisherigen Züge.
about_game_link = Öffnet die aktuelle Stellung, mit allen Zügen zum Zurücknehmen oder Analysieren.
about_deal_text = Die Startstellung, eine Spalte pro Zeile, wie Solver sie lesen.
about_position_text = Die aktuelle Stellung, eine Spalte pro Zeile, wie Solver sie lesen.
about_game_text = Deine Züge in Standardnotation, jede Karte einzeln notiert.
about_title_line = Die erste Zeile nennt die Regeln. Lass sie für andere Solver weg.
paste_label = Spiel, Stellung, Link oder Züge
read_number_as = Zahl lesen als
as_deal_number = Spielnummer
as_move = Zug in dieser Partie
read_moves_as = Züge lesen als
dialect_either = Beides
dialect_explicit = Alle notiert
dialect_catalogue = Verkürzt
about_explicit = jeder Zug ist notiert
about_catalogue = verkürzt: niedrige Karten werden ohne Notiz abgelegt
choose_file = Datei wählen
is_challenge = ein Duell
is_backup = Das ist eine Sicherung. Stelle sie unter „Einstellungen“, „Sicherung“ wieder her.
play_deal = Spiel { $deal } starten
read_as_moves = Als Züge für { $title } gelesen. { $cause }
perhaps_another_game = { $cause } Für eine andere Variante schreibe ihren Namen in die erste Zeile.
about_backup = Eine Sicherung ist eine Datei mit allen Partien, Statistiken, gelösten Rätseln und Einstellungen dieses Browsers, zum Aufbewahren oder für einen anderen Browser.
about_restoring = Das Wiederherstellen ergänzt nur: Nichts wird entfernt, keine Partie zählt doppelt, und hier gewählte Einstellungen bleiben. Läuft gerade keine Partie, öffnet sich die neueste aus der Sicherung.
restore_backup = Sicherung wiederherstellen
saved_as = Als { $file } gespeichert.
saved_without_statistics = Ohne Statistik gespeichert, da sie nicht lesbar war. { $cause }
nothing_changed = { $cause } Es wurde nichts geändert.
backup_refused = Dieser Browser hat das Speichern verweigert. { $cause } Es wurde nichts geändert.
restored_for_this_visit = Der Speicher ist voll, daher bleiben einige Partien nur für diesen Besuch. Behalte die Datei.
restored_games = { $games ->
    [one] Wiederhergestellt: { $games } offene Partie hinzugefügt.
   *[other] Wiederhergestellt: { $games } offene Partien hinzugefügt.
}
restored_puzzles = { $puzzles ->
    [one] { $puzzles } gelöstes Rätsel wurde hinzugefügt.
   *[other] { $puzzles } gelöste Rätsel wurden hinzugefügt.
}
restored_statistics = { $games ->
    [one] Die Statistik von { $games } Partie wurde übernommen.
   *[other] Die Statistik von { $games } Partien wurde übernommen.
}

## Help

how_to_play = So wird gespielt
how_to_play_game = So spielst du { $game }
help_goal = Bringe alle 52 Karten auf die vier Ablagen, jede Farbe vom Ass bis zum König. Alle Karten liegen offen, also entscheidet Planung und nicht Glück.
picture_home = Auf die Ablagen kommt je eine Farbe, aufsteigend: Nach A♥ folgt 2♥. Die oberste Karte kannst du bei Bedarf zurückholen.
picture_columns = In den Spalten legst du absteigend an, abwechselnd rot und schwarz: 9♥ passt auf 10♠. In eine leere Spalte darf jede Karte oder Folge.
picture_cells = Freie Zellen nehmen je eine Karte auf, so lange du willst. K♠ passt an keine Spalte und wartet deshalb dort.
picture_run = Eine Folge bewegst du als Ganzes, wenn der Platz reicht. Mit zwei leeren Zellen können die drei Karten ab 9♥ auf 10♠.
rule_by_suit = In den <b>Spalten</b> legst du absteigend in derselben Farbe an: Auf 7♥ passt nur 6♥.
rule_by_colour = In den <b>Spalten</b> legst du absteigend an, abwechselnd rot und schwarz.
rule_kings_start = In eine leere darf nur ein König oder seine Folge.
rule_any_starts = In eine leere darf jede Karte oder Folge.
rule_cells = <b>Freie Zellen</b> nehmen je eine Karte auf.
rule_dealt_cells = <b>Freie Zellen</b> nehmen je eine Karte auf. Zu Beginn belegt: { $filled } von { $cells }.
rule_runs = <b>Folgen</b> bewegst du als Ganzes: höchstens eine Karte mehr, als du leere Zellen hast.
rule_columns_add = Mit leeren Spalten geht mehr.
rule_columns_add_nothing = Leere Spalten ändern daran nichts.
rule_home_is_safe = Auf die <b>Ablagen</b> kann jede Karte, sobald sie passt: Das ist immer sicher, und „Ablegen“ spielt sie alle.
rule_take_back = Von den <b>Ablagen</b> kannst du die oberste Karte zurückholen, falls du sie doch brauchst.
help_moving = { $by ->
    [mouse] Ziehe eine Karte, oder klicke sie an und dann ihr Ziel. Ein weiterer Klick legt sie zurück. Ein Doppel- oder Rechtsklick legt sie ab, wenn das geht, sonst in eine Spalte, sonst in eine freie Zelle.
   *[finger] Ziehe eine Karte, oder tippe sie an und dann ihr Ziel. Nochmaliges Tippen legt sie zurück. Doppeltes Tippen legt sie ab, wenn das geht, sonst in eine Spalte, sonst in eine freie Zelle.
}
help_coach = Der Coach
help_light = <b>Noch lösbar</b> am Spielfeld heißt, dass du von hier aus gewinnen kannst. In den Einstellungen lässt es sich ausblenden.
help_rewind = <b>Rücksprung</b> setzt eine verlorene Partie vor den Verlustzug zurück.
help_hint = <b>Tipp</b> zeigt einen Zug und sein Ziel. Drücke noch einmal, um ihn zu spielen, oder <b>Vorspielen</b>, um den Rest zu sehen.
help_review = <b>Warum?</b> nach einer Niederlage und <b>Analyse</b> nach einem Sieg zeigen jeden Fehlzug mit seinem Grund und lassen dich neu probieren.
help_par = <b>Par</b> ist die Zahl der Züge, die der Coach braucht. Du kannst es unterbieten.
help_puzzles = <b>Lernen</b> im Menü bietet Lektionen, Rätsel und deine eigenen Fehler. Deine Partie bleibt erhalten.
help_unaided = Ein Sieg ist ohne Hilfe, wenn du weder Tipp noch Rücksprung genutzt und nie erfahren hast, dass die Partie verloren war. Hat der Coach gezogen, zählt sie weder als Sieg noch als Niederlage.
help_runs = Mehrere Karten bewegen
help_runs_limit = Eine Folge lässt sich nur dann auf einmal bewegen, wenn das über deine freien Plätze auch Karte für Karte ginge. Für jede Partie gilt eine von zwei Regeln, die du mit dem Spiel auswählst.
help_doubling = <b>Verdoppelnd:</b> eine Karte mehr als leere Zellen, verdoppelt für jede leere Spalte.
help_linear = <b>Linear:</b> eine Karte mehr als leere Zellen und leere Spalten zusammen.
room = Leer
room_cells = 4 Zellen
room_column = 3 Zellen und 1 Spalte
room_into_column = Ebenso, beim Zug in diese Spalte
room_columns = 4 Zellen und 2 Spalten
help_runs_same_deals = Mit beiden Regeln sind dieselben Spiele lösbar. „Linear“ braucht nur mehr Züge.
strategy = Strategie
strategy_aces = Suche vor dem ersten Zug die Asse und Zweien, und überlege, welche am leichtesten freizulegen sind.
strategy_cells = Belege eine Zelle nur, wenn du siehst, wie die Karte wieder herauskommt.
strategy_columns = Eine leere Spalte ist mehr wert als eine Zelle. Räume früh eine kurze Spalte frei.
strategy_runs = Baue lange Folgen auf hohen Karten, die nichts verdecken, am besten auf einem König am Spaltenanfang.
strategy_home = Halte die Ablagen etwa gleich hoch. An eine früh abgelegte Karte kannst du nichts mehr anlegen.
questions = Häufige Fragen
question_winnable = Ist jedes Spiel lösbar?
answer_winnable = Fast jedes. Von der ersten Million Microsoft-Spiele sind acht unlösbar; das bekannteste ist 11982. Mit weniger freien Zellen sind viel mehr von Anfang an verloren.
question_send_home = Warum hat „Ablegen“ eine Karte liegen lassen?
answer_send_home = Es spielt nur Karten, die dich nie den Sieg kosten können: Eine rote Karte darf höchstens zwei Werte über beiden schwarzen Ablagen liegen und höchstens drei über der anderen roten, für schwarze gilt es umgekehrt. Selbst ablegen kannst du jede passende Karte.
question_auto_finish = Wann erscheint „Abräumen“?
answer_auto_finish = Wenn jede Karte direkt abgelegt werden kann. Mit „Karten für mich ablegen“ endet die Partie dann von selbst.
question_windows = Ist Spiel 617 dasselbe wie unter Windows?
answer_windows = Nein. Unsere 50.000 Spiele sind unsere eigenen. Für das von Windows wähle ein Microsoft-Spiel oder gib ms617 ein.
question_counting = Wie werden Züge und Zeit gezählt?
answer_counting = Jede bewegte Karte oder Folge zählt als ein Zug, ebenso jedes „Zurück“ und „Vor“. Für Par und Duelle zählt die Zugfolge, die gewonnen hat, ohne zurückgenommene Züge. Die Uhr startet mit deinem ersten Zug und steht still, solange ein Menü offen oder die Seite nicht sichtbar ist.
question_kept = Wo wird meine Partie gespeichert?
answer_kept = In diesem Browser, nach jedem Zug, samt den letzten 4.096 Schritten zum Zurücknehmen. Gesendet wird nichts, solange du keinem Tisch beitrittst und dich nicht anmeldest. Offene Partien findest du unter „Meine Partien“. Wenn du die Daten dieser Website löschst, sind sie weg; speichere also ab und zu eine Sicherung. Das Spiel läuft auch offline, und dein Browser kann es installieren.
answer_kept_in_safari = Safari und alle Browser auf iPhone und iPad können die Daten einer Website löschen, wenn du sie eine Woche lang nicht besucht hast. Eine von dort installierte App bleibt davon verschont, startet aber leer. Mit einer Sicherung oder einem Konto nimmst du deine Partien mit.
question_streak = Wie funktioniert die Tagesserie?
answer_streak = Zu jedem Datum gibt es ein Spiel, für alle dasselbe. Deine Serie zählt die Tage in Folge, deren Spiel du gewonnen hast. Verpasste Tage kannst du im Kalender unter „Statistik“ nachholen.
question_challenge = Wie fordere ich jemanden heraus?
answer_challenge = Drücke nach einem Sieg „Duell“ und verschicke den Link. Dein Gegenüber spielt dieselben Karten und kann am Ende deine Partie ansehen und antworten. Wer weniger Züge braucht, gewinnt; bei Gleichstand entscheidet die Zeit.
question_race = Kann ich mit jemandem um die Wette spielen?
answer_race = Für ein Rennen gegen den Computer drücke oben auf den Namen des Spiels. Hat die Website Tische, eröffne im Menü einen und verschicke seinen Link. Freunde können dann zusehen, chatten und im selben Spiel gegen dich antreten.
question_devices = Kann ich auf einem anderen Gerät weiterspielen?
answer_devices = Steht „Konto“ im Menü, melde dich auf beiden Geräten an: Partie und Einstellungen kommen dann mit. Sonst öffne dort einen Link aus „Teilen“ oder stelle eine Sicherung wieder her.

## Keys

about_keys = Pfeiltasten, Eingabe und Leertaste genügen. Buchstaben und Ziffern sind Kürzel, die du unter „Einstellungen“ abschalten kannst.
keys_for_moving = Karten bewegen
key_across = Zum nächsten Stapel
key_along = Durch eine Spalte und weiter zu den Zellen. Mit einer Folge in der Hand: mehr oder weniger Karten nehmen.
keys_page = Bild auf, Bild ab
key_page = Direkt zu den Zellen und Ablagen oder zu den Spalten
keys_enter = Eingabe, Leertaste
key_enter = Diese Karte samt denen darauf nehmen oder die gehaltenen hierher legen
keys_escape = Esc
key_escape = Karten loslassen
keys_ten_columns = 1–9 und 0 für 10
key_from_and_to = Erst woher, dann wohin: Spalte, Zelle oder Ablage. Soll eine Folge in eine leere Spalte, drücke die erste Taste einmal pro Karte.
keys_take_back = H, dann eine Farbe
key_take_back = Eine Karte von der Ablage zurückholen. C ist Kreuz, D Karo, H Herz und S Pik.
key_best_place = Diese Karte an den besten Platz legen
keys_for_game = Die Partie
keys_undo = Strg oder ⌘ + Z, U
key_undo = Zurück
keys_redo = Strg oder ⌘ + Y
key_redo = Vor. Auch mit Strg oder ⌘ + Umschalt + Z.
key_send_home = Ablegen
key_hint = Tipp. Ein zweiter Druck spielt ihn.
key_list = Diese Liste
keys_for_reading = Mit Screenreader
keys_read_column = R, dann { $columns }
key_read_column = Diese Spalte vorlesen
keys_read_others = R, dann C oder H
key_read_others = Die Zellen oder die Ablagen vorlesen
keys_read_here = R, dann R
key_read_here = Diesen Stapel vorlesen
keys_where = W, dann eine Karte
key_where = Wo liegt sie? Gib Wert und Farbe ein, etwa Q und S für die Pik-Dame.

## Playing with friends

connecting = Verbinden…
friends_need_connection = Zum Spielen mit Freunden brauchst du eine Verbindung, und gerade gibt es keine.
invitation_waits = Gerade gibt es keine Verbindung. Deine Einladung bleibt erhalten, und du kannst beitreten, sobald die Verbindung wieder steht.
friends_need_server = Zum Spielen mit Freunden ist ein FreeCell-Server nötig. Diese Website hat keinen.
message_may_be_lost = Deine Nachricht ist vielleicht nicht angekommen: { $text }
about_invitation = Du bist an einen Tisch eingeladen. Sieh zu und chatte, oder nimm Platz und spiele um die Wette.
sit_down = Platz nehmen
about_tables = Eröffne einen Tisch und verschicke den Link. Freunde können bei dieser Partie zusehen, chatten und gegen dich antreten.
start_table = Tisch eröffnen
has_place = Dieser Browser hat einen Platz an einem Tisch.
carry_on = Weiter wie bisher
joining_leaves = Wenn du beitrittst, verlässt du deinen jetzigen Tisch und ein dort laufendes Rennen.
watch = Zusehen
computer_strength = Spielstärke des Computers
about_race = Ihr bekommt dieselben Karten. Wer zuerst alle abgelegt hat, gewinnt. Deine Partie bleibt erhalten.
computer_won = Der Computer hat gewonnen
computer_took = Er brauchte { $time }. Du hattest { $cards } von 52 abgelegt.
race_over = Das Rennen ist vorbei
strength_gentle = Sanft
strength_steady = Solide
strength_sharp = Stark
sending = Wird gesendet…
chat = Chat
message = Nachricht
send = Senden
link_renewed = Dieser Link ist neu. Der alte gilt nicht mehr.
table_link = Link zum Tisch
renew_link = Link erneuern
really_renew = Alten Link wirklich sperren?
copy_link_refused = Markiere den Link und kopiere ihn selbst.
share_link = Link teilen
link_is_local = Dieser Link funktioniert nur auf diesem Computer. Zum Teilen starte den Server mit --listen 0.0.0.0:8080 und öffne ihn über die Netzwerkadresse dieses Computers, oder gib --public-url an.
table = Tisch
enlarge_panel = Bereich vergrößern
hide_table = Tisch ausblenden
results = Ergebnisse
removed_can_return = Wen du entfernst, der kann über den Link zurückkommen, bis du ihn erneuerst.
speak_chat = Chat vorlesen
speak_chat_hint = Mit Screenreader
rematch = Revanche
start_race = Rennen starten
end_race = Rennen beenden
my_own_game = Meine Partie
leave = Verlassen
really_leave = Wirklich verlassen?
host_starts = Der Gastgeber startet jedes Rennen.
bot_strength = Spielstärke des Bots
add_bot = Bot hinzufügen
at_the_table = Am Tisch
mute_player = { $player } stummschalten
mute = Stumm
remove_player = Entfernen
really_remove = Wirklich entfernen?
role_you = du
role_host = Gastgeber
role_computer = Computer
role_watching = sieht zu
role_away = abwesend
players = Spieler
resign = Aufgeben
really_resign = Wirklich aufgeben?
returning = Verbindung zu deinem Tisch wird wiederhergestellt…
news_at_table = Am Tisch: { $players }.
news_joined = { $player } ist dazugekommen.
news_won = { $player } hat gewonnen.
news_resigned = { $player } hat aufgegeben.
news_left = { $player } ist gegangen.
news_race_over = Das Rennen ist vorbei. Die Reihenfolge: { $players }.
news_host = Du bist jetzt Gastgeber.
news_countdown = Das Rennen beginnt in fünf Sekunden.
news_race_on = Das Rennen läuft.
news_grace = Noch fünf Minuten.
news_called_off = Das Rennen ist abgebrochen.
outage = Der Server war { $time } lang ausgefallen. Diese Zeit zählt im Rennen nicht.
no_connection = Gerade gibt es keine Verbindung. Versuche es gleich noch einmal.
socket_refused = Der Server ist nicht erreichbar oder lehnt die Adresse dieser Seite ab.
dealer_failed = Der Computer konnte die Karten für dieses Rennen nicht geben. Versuche es erneut.
reconnecting = Neu verbinden…
outage_skipped = Ausfall zählt nicht
time_left = noch { $time }
can_watch = Zum Zusehen Namen wählen
progress_won = Sieg { $time }
progress_resigned = aufgegeben
progress_ready = bereit
cards_home = { $cards } abgelegt
placing_won = gewonnen in { $time }
placing_resigned = aufgegeben nach { $time }, { $cards } abgelegt

## Why a table refuses

table_bad_name = Ein Name hat 1 bis { $most } Zeichen, in einer Zeile.
table_name_taken = An diesem Tisch heißt schon jemand so.
table_bad_chat = Eine Nachricht hat 1 bis { $most } Zeichen, in einer Zeile.
table_no_seat = Alle { $most } Plätze sind besetzt.
table_no_room = Dieser Tisch hat schon { $most } Zuschauer, mehr geht nicht.
table_no_member = Du bist nicht mehr an diesem Tisch.
table_no_such_member = Diese Person ist nicht mehr an diesem Tisch.
table_not_host = Das kann nur der Gastgeber.
table_not_seated = Nur wer Platz genommen hat, hat ein Spielfeld.
table_in_race = Plätze lassen sich erst nach dem Rennen wechseln.
table_not_racing = Du bist in keinem Rennen.
table_still_racing = Jemand ist noch im Rennen.
table_racer_just_gone = Jemand hat die Verbindung verloren und hat eine Minute, um zurückzukommen. Danach kannst du das Rennen beenden.
table_no_rival = Für ein Rennen müssen zwei Plätze besetzt sein. Füge einen Bot hinzu oder warte auf jemanden.
table_too_many_moves = Ein Tisch zeigt Partien mit bis zu { $most } Zügen.
table_out_of_step = Dieser Zug passt nicht zum letzten, den der Tisch kennt.
table_left = Du hast den Tisch verlassen.
table_removed = Der Gastgeber hat dich vom Tisch entfernt.
table_idle = Der Tisch wurde nach sechs Stunden ohne Aktivität geschlossen.
table_other_tab = Du hast diesen Tisch in einem anderen Tab geöffnet.
table_other_version = Diese Seite und der Server haben verschiedene Versionen. Lade die Seite neu.
table_bad_greeting = Die erste Nachricht muss eine Begrüßung mit einem Geheimnis von 16 bis 128 Byte sein.
table_bad_link = Das ist kein vollständiger Link zu einem Tisch.
table_old_link = Dieser Link gilt nicht mehr. Bitte den Gastgeber um den neuen.
table_no_such_table = Diesen Tisch gibt es nicht. Vielleicht wurde er geschlossen.
table_unknown_request = Diese Art von Nachricht kennt ein Tisch nicht.
table_too_long = Eine Nachricht darf höchstens { $most } Byte lang sein.
table_too_fast = Du sendest zu schnell. Warte einen Moment.
table_too_many_refusals = Zu viele Nachrichten dieser Verbindung wurden abgelehnt.
table_server_full = Dieser Server ist voll. Versuche es später erneut.
table_too_many_connections_from_address = Von deiner Adresse kommen zu viele Verbindungen.
table_too_many_tables = Dieser Server hat keinen Platz für weitere Tische. Versuche es später erneut.
table_too_many_tables_from_address = Von deiner Adresse wurden zu viele Tische eröffnet. Versuche es später erneut.
table_cannot_start_table = Der Server konnte keinen Tisch eröffnen. Versuche es später erneut.
you_are_watching = Du siehst zu. { $cause }

## Accounts

saved_here = Nur hier
saved_to_account = Im Konto
game_in_account = Partie im Konto
waiting_to_sync = Wartet auf Senden
no_accounts = Diese Website bietet keine Konten. Deine Partien sind in diesem Browser gespeichert; mit „Sicherung“ bringst du sie in einen anderen.
about_accounts = Deine Partie ist in diesem Browser gespeichert. Ein Konto ist freiwillig: Es überträgt Partie und Einstellungen zwischen deinen Geräten.
about_ended_session = Du wurdest von einem anderen Gerät aus oder nach langer Abwesenheit abgemeldet. Deine Partien bleiben in diesem Browser erhalten.
about_gone_account = Dieses Konto gibt es nicht mehr. Deine Partien bleiben in diesem Browser erhalten: Übernimm sie in ein anderes Konto oder spiele ohne Konto weiter.
storage_is_temporary_with_account = Wenn du eine Woche oder länger weg bist, löscht dieser Browser, was nicht in deinem Konto ist: deine anderen offenen Partien und eine nur hier gespeicherte Statistik.
account_was_deleted = Dein Konto wurde gelöscht. Deine Partien sind weiterhin hier gespeichert.
username = Benutzername
password = Passwort
create_account = Konto erstellen
sign_in = Anmelden
forgot_password = Passwort vergessen?
create_title = Konto erstellen
about_creating = Du brauchst keine E-Mail-Adresse. Falls du das Passwort vergisst, hilft dir ein Notfallcode, den du gleich bekommst.
back = Zurück
reset_title = Passwort zurücksetzen
about_resetting = Mit deinem Notfallcode legst du ein neues Passwort fest. Alle anderen Geräte werden abgemeldet.
recovery_code = Notfallcode
new_password = Neues Passwort
reset_password = Passwort zurücksetzen
password_was_reset = Das Passwort ist zurückgesetzt, und der alte Code gilt nicht mehr.
without_signing_in = Falls du dich jetzt nicht anmeldest: Bei beiden Möglichkeiten geht keine Partie verloren.
put_games_aside = Meine Partien beiseitelegen
hide_games = Partien bis zur Anmeldung ausblenden
play_without_account = Ohne Konto weiterspielen
show_password = Zeigen
hide_password = Verbergen
password_rule = Mindestens { $least } Zeichen.
bring_data = Die Partien und Einstellungen hier sind meine
bring_data_hint = Schalte das auf fremden Geräten aus.
bring_claimed_data_hint = Sie stammen aus einem früheren Konto. Ist dies aus, bleiben sie in diesem Browser.
recovery_file =
    FreeCell auf { $site }
    Benutzername: { $username }
    Notfallcode: { $code }
keep_code = Bewahre diesen Notfallcode auf
about_code = Nur mit ihm kommst du wieder ins Konto, wenn du dein Passwort vergisst. Er wird nur jetzt angezeigt.
copy_code_refused = Markiere den Code und kopiere ihn selbst.
code_kept = Ist aufbewahrt
signed_in_as = Angemeldet als { $username }
code_unkept = Falls du deinen Notfallcode nicht aufbewahrt oder den neuesten nie erhalten hast, erstelle unten einen neuen.
nickname = Spitzname an Tischen
sign_out = Abmelden
sign_out_everywhere = Überall abmelden
change_password = Passwort ändern
new_code = Neuer Notfallcode
download_data = Meine Daten herunterladen
data_downloaded = Als freecell-account.txt gespeichert. Unter „Sicherung“ kannst du die Daten wiederherstellen.
delete_account = Mein Konto löschen
statistics_wait = Der Abgleich der Statistik steht aus. { $cause }
keep_statistics = Meine Statistik im Konto speichern
keep_statistics_hint = Führt die Statistik all deiner Geräte zusammen. Sonst hat jedes seine eigene.
about_changing = Alle anderen Geräte werden abgemeldet.
current_password = Aktuelles Passwort
password_was_changed = Das Passwort ist geändert.
about_new_code = Der alte gilt dann nicht mehr.
make_code = Neuen Code erstellen
about_deleting = Alles, was der Server für dich speichert, wird gelöscht. Das lässt sich nicht rückgängig machen.
keep_data_here = Meine Partien und Statistik in diesem Browser behalten
delete_for_good = Endgültig löschen
left_games = Ein gelöschtes Konto hat Partien und Statistik in diesem Browser hinterlassen. War es deins, gib seinen Namen ein.
deleted_account_name = Name des gelöschten Kontos
add_left_games = Übernehmen
remove_left_games = Entfernen
left_games_added = Sie stehen jetzt unter „Meine Partien“ und „Statistik“.
left_games_removed = Sie sind entfernt.
no_way_back = Sie lassen sich nicht wiederherstellen.
leave_left_games = Liegen lassen
sync_in_account = Deine Partie ist in deinem Konto gespeichert.
sync_on_its_way = Deine Partie ist hier gespeichert und wird gerade übertragen.
sync_here_only = Deine Partie ist nur hier gespeichert.
sync_awaits_choice = Deine Partie ist hier gespeichert und wartet auf deine Entscheidung unter „Spielstand wählen“.
sync_waiting = Deine Partie wartet auf die Übertragung.
server_unreachable = Der Server ist nicht erreichbar.
account_game_unreadable = Der Spielstand im Konto lässt sich nicht öffnen. { $cause }
account_game_is_newer = Der Spielstand im Konto lässt sich nicht öffnen. { $cause } Lade die Seite neu, um sie zu aktualisieren.
ledger_refused = Dieser Browser konnte die Statistik nicht lesen oder speichern. { $cause }
moves_would_be_lost = Deine letzten Züge gingen sonst verloren. { $cause }
games_not_moved = Einige Partien wurden nicht übertragen. { $cause }
signed_out_only_here = Du bist hier abgemeldet, auf deinen anderen Geräten aber vielleicht nicht. Melde dich an und versuche es noch einmal.
no_left_games = Kein gelöschtes Konto dieses Namens hat hier Partien.
perhaps_reset = { $cause } Ein früheres Zurücksetzen blieb ohne Antwort, hat aber vielleicht geklappt: Melde dich mit dem damals gewählten Passwort an.
no_code = Das hat geklappt, aber der Notfallcode kam nicht an. { $cause }
statistics_not_brought = Die Statistik dieses Browsers wurde nicht übernommen. { $cause }
statistics_left = Die Statistik in diesem Browser blieb unverändert. { $cause }
unconfirmed_creation = Das Konto wurde vielleicht erstellt. Versuche es erneut mit demselben Passwort.
unconfirmed_reset = Das Zurücksetzen hat vielleicht geklappt. Versuche es erneut mit demselben neuen Passwort, um deinen neuen Code zu erhalten.
unconfirmed_password = Das Passwort wurde vielleicht geändert. Merke dir vorerst beide.
unconfirmed_code = Dein alter Code gilt vielleicht nicht mehr. Erstelle noch einmal einen neuen.
unconfirmed_deletion = Das Konto wurde vielleicht gelöscht. Versuche es zur Sicherheit erneut.
storage_blocked = Dieser Browser blockiert das Speichern und kann daher nicht angemeldet bleiben.
storage_full = Der Speicher dieses Browsers ist voll. Entferne zuerst einige Einträge unter „Meine Partien“.

## Why the server refuses

refused_signed_out = Du bist abgemeldet. Melde dich erneut an.
refused_account_gone = Du bist abgemeldet, und das Konto gibt es nicht mehr.
refused_foreign_origin = Nur die eigene Seite dieser Website darf sich verbinden. Gib hinter einem Proxy --public-url an.
refused_needs_https = Konten brauchen eine verschlüsselte Verbindung. Öffne diese Website über HTTPS oder wende dich an die Person, die sie betreibt. Deine Partien sind in diesem Browser gespeichert.
refused_server_busy = Der Server ist ausgelastet. Versuche es gleich noch einmal.
refused_server_fault = Der Server konnte das nicht ausführen. Versuche es später erneut.
refused_request_too_large = Das ist zu groß.
refused_username_characters = Ein Benutzername darf Buchstaben, Ziffern und . _ - @ + enthalten, aber keine Leerzeichen.
refused_username_taken = Dieser Benutzername ist vergeben.
refused_no_new_accounts = Dieser Server nimmt keine neuen Konten an.
refused_password_is_username = Das Passwort muss sich vom Benutzernamen unterscheiden.
refused_password_too_easy = Dieses Passwort ist zu leicht zu erraten. Nimm ein paar Wörter ohne Zusammenhang.
refused_wrong_username_or_password = Benutzername oder Passwort ist falsch.
refused_wrong_username_or_code = Benutzername oder Notfallcode ist falsch.
refused_wrong_password = Das Passwort ist falsch.
refused_malformed_settings = Eine Einstellung ist fehlerhaft, oder es sind zu viele.
refused_malformed_statistics = Eine Zeile der Statistik ist fehlerhaft, oder es sind zu viele.
refused_password_too_common = Dieses Passwort ist zu verbreitet und daher leicht zu erraten. Nimm ein paar Wörter ohne Zusammenhang.
refused_request_too_slow = Die Anfrage war zu lange unterwegs. Versuche es erneut.
refused_too_often = { $seconds ->
    [one] Zu viele Versuche. Probiere es in { $seconds } Sekunde erneut.
   *[other] Zu viele Versuche. Probiere es in { $seconds } Sekunden erneut.
}
refused_malformed_request = Der Server konnte die Anfrage nicht lesen.
refused_username_length = Ein Benutzername braucht { $least } bis { $most } Zeichen.
refused_password_length = Ein Passwort braucht { $least } bis { $most } Zeichen.
refused_game_too_large = Der Spielstand ist größer als { $kilobytes } KB.
refused_game = Der Spielstand ist nicht lesbar. { $cause }
refused_statistics_full = Das Konto hat keinen Platz für weitere Statistik. Es fasst insgesamt { $megabytes } MB.

## Why a link, a text or a file cannot be read

link_no_game = Er nennt weder Spiel noch Stellung. Ein Link endet etwa auf „#deal=617“.
link_two_games = Er nennt sowohl ein Spiel als auch eine Stellung.
link_cut_short = Er ist unvollständig: Einige Züge fehlen. Bitte um den ganzen Link.
link_repeats = Er enthält „{ $word }“ zweimal.
no_numbered_deal = Spiel „{ $word }“ gibt es nicht. Die Nummern reichen von 1 bis 50.000.
no_microsoft_deal = Microsoft-Spiel „{ $word }“ gibt es nicht. Die Nummern reichen von 1 bis 8.589.934.591.
no_such_shuffle = Der Name der Mischung ist unvollständig oder vertippt. Er besteht aus „s“ und 38 Buchstaben und Ziffern.
no_such_rule = „{ $word }“ ist keine Regel. Die Regeln heißen „doubling“ und „linear“.
bad_cells = Ein Spiel hat 0 bis 4 freie Zellen, nicht „{ $word }“.
fixed_cells = { $game } hat immer { $cells } freie Zellen.
no_such_game = Die Variante „{ $word }“ gibt es in dieser Version nicht. Sie kennt freecell, bakers, eight-off, seahaven und forecell.
challenge_no_win = Das Duell darin ist unvollständig oder verändert: Die Züge führen nicht zum Sieg.
challenge_damaged = Im Duell darin ist „{ $word }“ beschädigt.
challenge_bad_name = Ein Name hat höchstens { $most } Zeichen, in einer Zeile.
board_too_long = Der Text ist größer als 1 MB und damit zu lang für eine Stellung.
board_no_cards = Der Text enthält keine Karten. Eine Stellung hat eine Zeile pro Spalte, etwa „4C 2C 9C“.
board_unknown_card = Zeile { $line }: „{ $word }“ ist keine Karte.
board_unknown_foundation = Zeile { $line }: „{ $word }“ ist keine Ablage. Schreibe etwa H-4, oder H-0, wenn sie leer ist.
board_repeats = Zeile { $line }: { $card } steht schon in Zeile { $first_line }.
board_lacks = Zeile { $line }: Die Stellung endet ohne { $cards }.
board_on_line = die Stellung in Zeile { $line }
board_too_many_columns = Zeile { $line }: In dieser Variante gibt es nur { $columns } Spalten.
board_too_few_cells = Zeile { $line }: Für { $card } ist keine Zelle frei, denn dieses Spiel hat { $cells }.
board_too_many_cells = Zeile { $line }: Die Stellung nennt { $listed } freie Zellen, aber diese Variante hat { $cells }.
board_column_too_long = Zeile { $line }: Die Spalte könnte ab { $card } auf über 19 Karten wachsen, was in keinem Spiel vorkommt.
board_misaligned = Zeile { $line }: { $card } steht nicht bündig unter einer Spalte.
moves_too_long = Die Zugliste ist größer als 1 MB und damit zu lang für eine Partie.
no_moves = Der Text enthält keine Züge. Ein Zug sieht so aus: 3a, 35, 3h oder 37v2.
bad_move = Zug { $number } („{ $word }“) ist nicht spielbar. { $cause }
moves_in_unknown_form = Die Züge wurden nicht gelesen: Zeile { $line } („{ $text }“) hat ein unbekanntes Format. Lesbar sind Züge in Standardnotation (3a 35 3h), nach Karten (5S to 6D) und wie fc-solve sie ausgibt.
unreadable_move = Ein Zug besteht aus Start und Ziel, etwa 3a, 35, 3h oder 37v2.
misplaced_count = Eine Anzahl gehört nur zu einem Zug in eine leere Spalte.
written_card_covered = { $card } ist verdeckt.
no_free_cell = Keine Zelle ist frei.
no_empty_column = Keine Spalte ist leer.
other_board = Diese Stellung ist in dieser Partie nicht die nächste.
text_too_long = Der Text ist größer als 1 MB und damit zu lang für eine Stellung oder Lösung.
text_has_nothing = Der Text enthält weder Stellung noch Züge noch einen Link.
text_has_only_moves = Der Text enthält Züge, aber kein Spiel, keine Stellung und keinen Link dazu.
did_you_mean = { $cause } Meintest du { $deal }?
read_as_moves_of_deal = Als Züge für Spiel { $deal } gelesen. { $cause }
skipped = Nicht als Karten oder Züge gelesen: { $lines }.
skipped_line = Zeile { $line } („{ $text }“)
skipped_more = { $more } weitere
save_is_newer = Er stammt aus einer neueren Version des Spiels (Format { $format }).
save_is_damaged = Er ist beschädigt: Sein Text ist unvollständig oder verändert.
save_bad_moves = Er ist beschädigt: Ein Zug ist nicht erlaubt oder fehlt.
save_bad_cards = Er ist beschädigt: Seine Karten passen nicht zu seinem Spiel.
save_bad_rules = Er ist beschädigt: Seine Regeln sind unbekannt.
backup_too_large = Die Datei ist größer als 50 MB und damit zu groß für eine Sicherung.
no_backup = Die Datei ist keine FreeCell-Sicherung.
backup_is_newer = Die Sicherung stammt aus einer neueren Version des Spiels (Format { $format }). Lade die Seite neu, um sie zu aktualisieren.
backup_cut_short = Die Sicherung ist beschädigt: Das Ende fehlt.
backup_changed = Die Sicherung ist beschädigt: Sie wurde nachträglich verändert.
backup_bad_game = Der Spielstand in Zeile { $line } der Sicherung lässt sich nicht öffnen. { $cause }
