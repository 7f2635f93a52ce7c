### English. docs/languages.md says how to correct a language or add one.
###
### Values that stand in many messages:
###   $card, $onto, $next, $needs   a card as on its face, such as 10♦
###   $name, $first, $last          in speech, a card's name, from card_name
###   $played                       a move in words, from move_home and those after it
###   $pile                         a pile's name, from pile_column and the two after it
###   $cause                        one or more whole sentences
###   $time                         a time on the clock, such as 1:34
###   $title                        a deal's name, such as Deal #617
###
### Glossary
###   home, foundation   the four piles that the suits are built up on; "to go home" is to move there
###   free cell, cell    a place that holds any one card
###   column             a pile of the tableau
###   run                cards that are built on each other, and move together
###   deal               one layout of the cards, which has a number
###   game               one attempt at a deal; also FreeCell or one of its relatives
###   board              a position
###   coach              the part of the page that advises
###   par                the number of moves in the coach's win, as in golf
###   table              a room where friends watch, chat and race

## Starting, and failing to

browser_too_old = This browser is too old for the game. It needs iOS or Safari 17.5, Chrome 123, Firefox 120, or any later version.
no_webassembly = This game needs WebAssembly, which is switched off in this browser. A strict security mode often does that. Allow it for this site.
game_not_loaded = The game could not be loaded. Check your connection.
game_crashed = The game has stopped on an error. Your saved moves are safe.
reload = Reload
part_not_loaded = A part of the game could not be loaded. You can play on meanwhile.
try_again = Try again
loading = Loading…
close = Close
dialog_not_loaded = This part of the game could not be loaded. Check your connection. You can play on meanwhile.
page_is_outdated = The game has been updated. Reload the page to get the new version.

## The toolbar. Each label has a sixth of a phone's width: about 10 letters in one line.

new_game = New game
restart = Restart
undo = Undo
redo = Redo
# Plays every card that can safely go to the foundations.
send_home = Send home
hint = Hint
auto_finish = Auto finish
toolbar = Game

## The header

choose_deal = Choose a deal
moves = Moves
par = Par
time = Time
# The deal of an earlier day.
daily_deal = Daily deal
lesson_title = Lesson { $number } of { $all }
puzzle_title = Puzzle #{ $number }
# Puzzles made of the positions that the player lost from.
your_mistakes = Your mistakes
second_try = Second try
your_race = Your race
watching = Watching { $player }
custom_board = Custom board
microsoft_title = MS #{ $number }
deal_title = Deal #{ $number }
# A deal that is freshly shuffled, and has no number.
shuffle_title = Shuffle
cell_count = { $cells ->
    [one] { $cells } cell
   *[other] { $cells } cells
}
linear_rule = linear
game_freecell = FreeCell
game_bakers = Baker’s Game
game_eight_off = Eight Off
game_seahaven = Seahaven Towers
game_forecell = ForeCell
# The player, in a race against the computer.
own_name = You
bot_gentle = Gentle bot
bot_steady = Steady bot
bot_sharp = Sharp bot
grade_easy = Easy
grade_medium = Medium
grade_hard = Hard
grade_expert = Expert
grade_unwinnable = Unwinnable

## Whether the game can still be won. Keep these to about 22 letters.

thinking = Thinking…
light_winnable = Still winnable
light_no_longer = No longer winnable
light_lost_deal = This deal cannot be won
light_lost_board = This board cannot be won
light_lost = No win from here
light_unknown = The coach cannot tell

## The titles of dialogs, and their entries in the menu

menu = Menu
my_games = My games
# Lessons, puzzles and the player's own mistakes.
learn = Learn
# The coach's analysis of a game. Also on a small button.
review = Review
settings = Settings
help = Help
# Those of the keyboard.
keys = Keys
statistics = Statistics
share = Share
open_or_paste = Open or paste
backup = Backup
play_with_friends = Play with friends
race_computer = Race the computer
account = Account
daily_deals = Daily deals
challenge_title = Challenge a friend
replay_title = The game to beat
shortest_win_title = Shortest win
new_game_title = New game
# Chooses between two saved copies of a game.
save_options = Save options
ask_show_me = Let the coach play it out?
ask_replay = Watch before you have won?
resume_title = This deal is under way
# Also on a small button: keep it to about 13 letters.
todays_deal = Today’s deal

## Why a move is refused. The status line has two lines of about 45 letters.

no_such_pile = This game has no { $pile }.
nothing_to_move = There is no card in { $pile }.
same_pile = The cards are already there.
not_a_run = Only cards that build down in alternating colours move together.
not_a_run_of_one_suit = Only cards that build down in one suit move together.
run_to_cell = A free cell holds one card.
cell_taken = That free cell already holds { $card }.
run_to_home = Cards go home one at a time.
not_next_home = { $card } cannot go home yet: { $next } comes first.
wrong_foundation = { $card } goes home to its own suit.
nothing_fits = Nothing goes on { $card }.
# $rank is from rank_name. Word this and the next so that they suit a rank of any gender.
only_black_fits = Only a black { $rank } goes on { $card }.
only_red_fits = Only a red { $rank } goes on { $card }.
only_one_fits = Only { $card } goes on { $onto }.
not_a_king = Only a king starts a column.
run_too_long = That run has { $cards } cards; you have room for { $room }.
run_too_long_for_column = That run has { $cards } cards; you have room for { $room } into an empty column.
nowhere_to_go = { $card } has nowhere to go.
covered = { $card } is covered: move the cards on it first.
game_is_won = The game is won.

## For screen readers

card_table = Card table
board_keys = Arrow keys move, and Enter lifts and places cards. Question mark lists all keys.
# $place is a card or a pile, as the next five have it.
can_take = { $place }, can take the held cards
card_in_pile = { $name }, { $pile }
card_on_top = { $name }, { $pile }, on top
card_under = { $cards ->
    [one] { $name }, { $pile }, under { $cards } card
   *[other] { $name }, { $pile }, under { $cards } cards
}
pile_empty = { $pile }, empty
pile_with_cards = { $cards ->
    [one] { $pile }, { $cards } card
   *[other] { $pile }, { $cards } cards
}
rank_name = { $rank ->
    [1] ace
    [2] two
    [3] three
    [4] four
    [5] five
    [6] six
    [7] seven
    [8] eight
    [9] nine
    [10] ten
    [11] jack
    [12] queen
   *[13] king
}
card_name = { $suit ->
    [clubs] { $rank } of clubs
    [diamonds] { $rank } of diamonds
    [hearts] { $rank } of hearts
   *[spades] { $rank } of spades
}
pile_column = column { $column }
pile_cell = free cell { $letter }
pile_home = { $suit ->
    [clubs] clubs foundation
    [diamonds] diamonds foundation
    [hearts] hearts foundation
   *[spades] spades foundation
}
say_opened = { $moves ->
    [one] { $title }, { $moves } move.
   *[other] { $title }, { $moves } moves.
}
say_undone = Undone.
say_rewound = Rewound to before move { $number }.
say_no_undo = Nothing to undo.
say_no_redo = Nothing to redo.
say_put_down = Put down.
say_no_cells = This game has no free cells.
say_pile_has = { $pile }: { $name }.
say_pile_from_top = { $pile }, from the top: { $names }.
# It stands for $name in the next three.
run_name = { $cards ->
    [one] { $name } with { $cards } card on it
   *[other] { $name } with { $cards } cards on it
}
say_holding = Holding { $name }. It can go to { $piles }.
say_holding_stuck = Holding { $name }. It has nowhere to go.
say_moved = { $name } to { $pile }.
say_uncovers = Uncovers { $name } in column { $column }.
say_column_empty = Column { $column } is empty.
say_home = { $name } home.
say_several_home = { $first } up to { $last } home.

## The status line. It has two lines of about 45 letters.

limit = { $cards ->
    [one] Move up to { $cards } card at once
   *[other] Move up to { $cards } cards at once
}
limit_with_column = { $cards ->
    [one] Move up to { $cards } card at once, or { $room } to an empty column
   *[other] Move up to { $cards } cards at once, or { $room } to an empty column
}
moved_part = Only the part of the run from { $card } fits there.
# A newcomer's first line.
welcome = This FreeCell says when a game is lost, and takes you back to that move.
how_to_lift = The up and down arrows lift more or fewer cards.
awaiting_hint = Looking for a short way to win…
awaiting_rewind = Looking for the move that lost…
awaiting_deal = Looking for such a deal…
circling = The only moves left go round in a circle.
no_moves_left = No moves left.
# In this and the next, Play again is a button.
play_again_loses = Play again deals new cards, and counts a loss.
play_again_deals = Play again deals new cards.
game_is_lost = This game can no longer be won.
# This and the next seven say why, after the last or after "No moves left." Keep them to about 35 letters.
short_last_cell = { $card } took the last free cell.
short_cell = { $card } took a cell that you needed.
short_left_column = { $card } left its column too soon.
short_went_home = { $card } went home too soon.
short_empty_column = { $card } spent an empty column.
short_buried = { $card } buried { $needed }.
short_blocked_column = { $card } blocked a column.
short_took_place = { $card } took the place for { $needed }.
not_safe_yet = { $card } waits for { $needs }. You can still move it home yourself.
rewound_to = Back to before { $played }, which lost the game.
carried_on = Carried on from { $device }.
signed_in = Signed in as { $username }.
restarted = Restarted. Undo takes that back.
removed_elsewhere = That game was given up or removed in another tab.
nothing_to_send_home = No card can go home yet.
cannot_auto_finish = Auto finish is for when every card can go straight home.
not_in_race = Not during a race.
not_in_practice = That is for your own game.
only_watching = You are only watching this board.
light_is_off = Settings can tell you whether you can still win.
coach_is_unavailable = The coach is unavailable.
no_hint_rewind = No move wins from here. Rewind to where one does.
no_hint_lost = No move wins from here.
no_hint_unknown = The coach could not find a win from here.
nothing_to_rewind = Rewind is for a game that is no longer winnable.
rewound_to_known_win = Back to where the coach last saw a way to win.
too_far_to_rewind = The game was lost further back than Undo reaches. Try Restart.
no_such_deal = The coach found no such deal, so this one is any deal.
dealt_without_coach = The coach is unavailable, so this is any deal.
one_tap_is_on = { $by ->
    [mouse] One click now moves a card. Drag it to choose where.
   *[finger] One tap now moves a card. Drag it to choose where.
}
send_home_is_on = Cards now go home by themselves. Settings can change that.
signed_out = Signed out. Your games return when you sign in.
account_deleted = Your account is deleted.
account_left = Your games now belong to this browser.
# The keys are the same in every language. C, D, H and S are ♣, ♦, ♥ and ♠: say which is which.
ask_suit = Which suit? C, D, H or S.
ask_suit_to_take_back = Take back which suit? C, D, H or S.
ask_pile = Read what? A column’s number, C for cells, H for home, R for here.
ask_rank = Where is which card? Its rank, then its suit.
no_such_key = That names nothing. ? lists the keys.

## Moves and plans

move_home = { $card } home
move_to_cell = { $card } to a free cell
move_onto = { $card } onto { $onto }
move_to_empty = { $card } to an empty column
move_run_onto = { $card } and its run onto { $onto }
move_run_to_empty = { $card } and its run to an empty column
# In these three, the card comes back from its foundation.
move_back_to_cell = { $card } back to a free cell
move_back_onto = { $card } back onto { $onto }
move_back_to_empty = { $card } back to an empty column
# $plan is one of the next three.
hint_with_plan = { $played }. { $plan }
plan_free = { $moves ->
    [one] Plan: free { $card } in { $moves } move
   *[other] Plan: free { $card } in { $moves } moves
}
plan_empty = { $moves ->
    [one] Plan: empty column { $column } in { $moves } move
   *[other] Plan: empty column { $column } in { $moves } moves
}
plan_win = { $moves ->
    [one] Plan: win in { $moves } move
   *[other] Plan: win in { $moves } moves
}

## Facts about a game, which stand in lists

# What goes between two sentences.
sentences = { $first } { $second }
move_count = { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
undo_count = { $undos ->
    [one] { $undos } undo
   *[other] { $undos } undos
}
# Such as "91 moves and 2 undos".
moves_and_undos = { $moves } and { $undos }
unaided = Without help
with_help = With help
# Such as "Firefox on Android".
device = { $browser } on { $system }
device_unknown = another browser

## Around the board. The buttons are small: keep them to about 10 letters.

# The coach plays the rest of the game.
show_me = Play it out
ask_light = Can I still win?
coach_unavailable = Coach unavailable
# Goes back to before the move that lost the game.
rewind = Rewind
# Shows the move that lost the game.
why = Why?
offer_send_home = Cards that you no longer need can go home by themselves.
offer_one_tap = { $by ->
    [mouse] A single click can move a card to its best place.
   *[finger] A single tap can move a card to its best place.
}
# This and the next accept those offers, and are in Settings too.
setting_auto_safe = Send cards home for me
setting_one_tap = One-tap moves
no_thanks = No thanks
start_lessons = Learn in two minutes
# Starts another deal.
play_again = Play again
new_deal = New deal

## Notices

not_saving_blocked = Your game is not being saved: this browser blocks storage.
not_saving_full = Your game is not being saved: this browser’s storage is full.
make_room = Make room
conflict_of_tabs = Another copy of this game has other moves. Both boards are kept.
conflict_with_account = Your account has a different board. Both are kept.
dismiss = Dismiss

## A win. All this stands in a small ring of cards: keep the buttons to about 12 letters.

you_won = You won!
solved_by_coach = The coach won it
all_home = All home!
beat_computer = You beat the computer!
next_deal = Next deal

## Leaving a game, and coming back to it

kept_game_waits = A game that you keep waits in My games.
give_up = Give up
# In a friend's challenge.
give_up_and_watch = Give up, and watch their game
keep_for_later = Keep for later
giving_up_won = You have won this game already, so giving up is no loss.
uncounted_pasted = A pasted position counts as neither a win nor a loss.
uncounted_solver = The coach has played here, so this counts as neither a win nor a loss.
uncounted_imported = With imported moves, this counts as neither a win nor a loss.
giving_up_unwinnable = These cards cannot be won, so giving up is no loss.
giving_up_loses = Giving up counts as a loss.
giving_up_may_lose = Giving up counts as a loss, unless these cards cannot be won.
menu_is_limited = The rest comes back when you return to your own game.

### Later: the messages from here on come with the chunks, so no view of the first download may use them.

## Copying and files

copied = Copied.
copy = Copy
copy_refused = The browser refused. Select the text above, and copy it yourself.
share_more = Share…
file_unreadable = The file could not be read. { $cause }
download = Download

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = If you start over, this attempt stays in My games.
# $date is a day, such as 25 December.
daily_of = daily deal of { $date }
just_now = just now
dead_end = dead end
cards_home_of_all = { $cards } of 52 home
start_over = Start over
resume = Resume
this_board = This board
other_copy = The other copy
this_device = This device
from_device = From { $device }
settled_elsewhere = This has been settled elsewhere.
choose_board = Choose the board to carry on with. The other stays in My games.
continue_this_board = Continue this board
take_other_board = Take the other board
no_games = Your finished and unfinished games will be here.
show_more = Show more
removed = Removed
put_back = Put back
unreadable_save = A save that cannot be opened
remove_for_good = Remove for good
cost_of_show_me = Once the coach has made a move, this game counts as neither a win nor a loss. A later win of this deal counts as won with help.
cost_of_replay = If you see their moves now, your win will count as won with help. After a win, watching costs nothing.
not_now = Not now
go_on = Go on
storage_is_temporary = This browser erases your games after a week or more away, and an app installed from it starts empty.
bad_link = That link cannot be opened. { $cause }
link_at_table = That link cannot be opened. Open it again once you have left this board.
unreadable_saves = { $saves ->
    [one] A saved game could not be opened. { $cause } It is kept aside.
   *[other] { $saves } saved games could not be opened, and are kept aside. The first: { $cause }
}
many_games = You have { $games } unfinished games. Remove all but the latest { $kept }?
session_ended = You have been signed out. Your games are still saved here.
details = Details
sign_in_again = Sign in again
save_backup = Save a backup
remove = Remove
keep_all = Keep all
first_win = Your first win
par_beaten = You beat par
par_matched = You matched par
best_time = Your best time
fewest_moves = Your fewest moves
days_in_a_row = { $days ->
    [one] { $days } day in a row
   *[other] { $days } days in a row
}
wins_in_a_row = { $wins ->
    [one] { $wins } win in a row
   *[other] { $wins } wins in a row
}
# Plays the same deal again.
retry = Retry
# $grade is Medium, Hard or Expert.
try_difficulty = Try { $grade }
# Answers a friend's challenge.
reply = Reply
# A verb: sends this win to a friend, to beat.
challenge = Challenge
# Shows a friend's moves.
watch_replay = Watch
pause = Pause
# Starts moves that play by themselves.
playback = Play
# Plays one move.
step = Step
speed = Speed
take_over = Stop
result_won = won
result_lost = lost
result_unwinnable = cannot be won
result_uncounted = not counted
result_unfinished = unfinished
result_none = not played
# Each of these five follows its grade, as in "Easy: one free cell is enough".
about_easy = one free cell is enough
about_medium = needs two free cells
about_hard = needs three free cells
about_expert = needs all four free cells
about_unwinnable = nobody can win it
grade_explained = { $grade }: { $reason }
par_count = par { $par }
not_allowed = The rules do not allow that.

## Choosing a deal

kind_numbered = Numbered
kind_microsoft = Microsoft
kind_shuffle = Fresh shuffle
any_grade = Any
# The two rules for how long a run may move at once.
doubling = Doubling
linear = Linear
# $game is FreeCell or a relative, and $deal a number.
playing_deal = You are playing { $game }, deal { $deal }
more_choices = Rules and kind of deal
kind_of_deal = Kind of deal
# $grade is Easy, Medium, Hard or Expert.
grade_needs_cells = { $cells ->
    [one] { $grade } deals need { $cells } free cell to be won.
   *[other] { $grade } deals need { $cells } free cells to be won.
}
range_numbered = 1 to 50,000: this game’s own deals, not Microsoft’s.
use_microsoft = Use Microsoft’s
range_microsoft = 1 to 8,589,934,591, as in Microsoft FreeCell.
use_own = Use this game’s own
range_shuffle = Paste a shuffle’s name to replay it.
use_numbers = Use numbers
shuffle_name = Shuffle name
deal_number = Deal number
# In the empty field for a deal's number.
any_number = Any
# Starts a deal.
play = Play
most_deals = Most deals are Easy or Medium.
winnable_only = Winnable deals only
winnable_only_hint = The coach wins each one first.
about_doubling = Each empty column doubles the run that you can move.
about_linear = Each empty column adds one card to the run that you can move.
run_limit = Moving several cards
free_cells = Free cells
# FreeCell, or one of its relatives.
game = Game
summary_by_suit = { $columns } columns, built by suit.
summary_by_colour = { $columns } columns, built in alternating colours.
summary_cells = { $cells } cells.
summary_dealt_cells = { $cells } cells, of which the deal fills { $filled }.

## Settings. Three or four choices share one row of a phone.

language = Language
browser_language = Match browser
language_not_loaded = That language could not be loaded. Check your connection.
# A heading, for the settings that concern playing.
settings_play = Play
setting_light = Say whether I can still win
always = Always
on_request = On request
never = Never
setting_auto_safe_hint = Only those that you can no longer need.
setting_one_tap_hint = A tap moves a card. Drag it to aim.
setting_mark_next = Mark the next cards for home
setting_clock = Show the clock
setting_counts = Count my moves
counts_nothing = Off
counts_par = Moves and par
about_par = Par is the number of moves that the coach needs.
setting_shortcuts = Single-key shortcuts
settings_look = Look and sound
setting_theme = Theme
theme_system = Match device
theme_light = Light
theme_dark = Dark
# What the cards lie on.
setting_felt = Background
felt_baize = Green
felt_harbour = Blue
felt_claret = Red
felt_walnut = Wood
setting_pace = Animation
pace_off = Off
pace_fast = Fast
pace_normal = Normal
pace_slow = Slow
setting_four_colours = Four-colour deck
setting_four_colours_hint = Two warm suits and two cool ones.
setting_large_print = Large-print cards
setting_large_print_hint = Small screens always have them.
setting_left_handed = Left-handed layout
setting_sound = Sounds

## Daily deals. $date is a day, such as 25 December.

streak_of_days = { $days ->
    [one] Streak: { $days } day
   *[other] Streak: { $days } days
}
about_streak = Each day has one winnable deal, the same for everyone. Win a day that you missed, and the streak is mended.
medal_gold = Gold medal
medal_silver = Silver medal
medal_bronze = Bronze medal
about_medals = Gold is for a win within { $gold } moves of the coach’s, silver within { $silver }, and bronze for any other.
earlier_month = Earlier month
later_month = Later month
about_daily = One deal a day, the same for everyone.
win_for_streak = Win it to make { $days } days in a row.
new_day = A new day
play_todays_deal = Play today’s deal
today_won = Won
your_result = Your result
not_counted = Not counted as a win
par_explained = Par (the coach’s moves): { $par }
perfect_game = A perfect game
shortest_win = Shortest possible win: { $moves ->
    [one] { $moves } move
   *[other] { $moves } moves
}
none_shorter = The coach has proved that no win is shorter than this one.
daily_heading = FreeCell daily, { $date }
daily_result = Won in { $moves } moves, { $time }
daily_result_with_par = Won in { $moves } moves (par { $par }), { $time }

## Challenges. $score is such as "77 moves, 1:34", and $help such as "Without help · 2 undos".

your_friend = Your friend
score = { $moves ->
    [one] { $moves } move, { $time }
   *[other] { $moves } moves, { $time }
}
won_it_before = { $moves ->
    [one] You won it in { $moves } move, { $time }.
   *[other] You won it in { $moves } moves, { $time }.
}
# In this and the next two, $theirs and $own are scores.
reply_wins = { $player } <b>beat you</b>: { $theirs }, against your { $own }.
reply_ties = { $player } <b>tied with you</b>: { $own }.
reply_loses = <b>You won!</b> { $player } took { $theirs }, against your { $own }.
challenges_you = { $player } challenges you: <b>{ $score }</b> ({ $help })
about_challenge = Your friend gets the same cards, with { $score } to beat ({ $help }). At the end they can watch your game.
your_name = Your name
optional = Optional
challenge_link = Challenge link
opening_deal = The opening deal
replay_move = Move { $number } of { $moves }: { $played }
previous_move = Previous move
next_move = Next move
moves_played = Moves played
challenge_won = You beat your friend!
dead_heat = A dead heat!
challenge_lost = Your friend stays ahead
you = You

## Review

moves_to_win = Moves to win
summary_clean = { $moves ->
    [one] Won in { $moves } move, with no wrong turn.
   *[other] Won in { $moves } moves, with no wrong turn.
}
# A wrong turn is a move after which the game could not be won.
summary_won = { $turns ->
    [one] Won, after { $turns } wrong turn that you took back.
   *[other] Won, after { $turns } wrong turns that you took back.
}
find_better_move = Find a better move
# Shows the coach's moves in place of the player's.
better_line = Show a better way
play_from_here = Play from here
summary_lost = You could still win until move { $number }.
summary_winnable = There was still a way to win after the last move.
wrong_turn_mark = Wrong turn: { $card }
# $moves is two or more.
detour_mark = Move { $number } cost { $moves } extra moves
before_move = Before move { $number } of { $moves }
earlier_try = In an earlier try
after_last_move = After the last move
outlook_wins_in = { $moves ->
    [one] { $moves } move to win
   *[other] { $moves } moves to win
}
outlook_lost = no way to win
outlook_unknown = the coach could not tell
played = Played: { $played }.
played_and_lost = Played: { $played }, which lost the game.
played_and_undone = Played and taken back: { $played }.
# Why a move lost. $card is the card that moved. Each is followed by its advice, below.
reason_last_cell = { $card } filled the last free cell, and had nowhere to go from there.
reason_cell = { $card } took a free cell that was needed to dig out { $needed }.
reason_left_column = { $card } went to a cell, but was needed in a column, for { $needed } to go on.
reason_went_home = { $card } went home, but was still needed for { $needed } to go on.
reason_empty_column = { $card } spent an empty column that was needed to dig out { $needed }.
reason_buried = { $card } buried { $needed }, which you needed to reach first.
reason_blocked_column = { $card } went on a column that you needed to empty.
reason_took_place = { $card } took the place that { $needed } needed.
advice_last_cell = Use the last cell only for a move that opens up others.
advice_cell = Before you fill a cell, count how many the next card for home will need.
advice_left_column = Before you lift a card away, see if another needs to go on it.
advice_went_home = Keep a card in play while a lower one may need it.
advice_empty_column = Keep an empty column for the card that has no other place.
advice_buried = Before you build on a column, look at what lies in it.
advice_blocked_column = Leave a column alone if you could soon clear it.
advice_took_place = When two cards fit one place, see which of them frees more.
played_detour = { $moves ->
    [one] Played: { $played }, which cost { $moves } extra move.
   *[other] Played: { $played }, which cost { $moves } extra moves.
}
# $hint is from hint_with_plan.
better = Better: { $hint }.
left_no_move = It left no move at all.
never_home = After it, { $cards } could never go home.
small_detours_mark = Small slips cost { $moves } more
# $places is such as "3–7, 20 and 31".
small_detours = Small slips cost { $moves } extra moves, at moves { $places }.
small_detours_above_all = Small slips cost { $moves } extra moves, above all at moves { $places }.
reviewing = Reviewing… { $percent }
no_detours = No extra moves. Par { $par }
review_par = Par { $par }

## Lessons, puzzles and second tries

rule_lessons = The rules
winning_lessons = Winning more often
leave_lessons = Leave the lessons
back_to_review = Back to the review
my_game = Back to my game
solution = Solution
# "Yours" is the player's unfinished game.
own_game_stays = Yours stays under My games.
next_lesson = Next lesson
play_easy_deal = Play an Easy deal
next_puzzle = Next puzzle
next_mistake = Next position
more_puzzles = More puzzles
see_the_win = See the win
puzzles_solved = { $solved } of { $all } solved
no_lost_positions = None yet. A move that loses a game comes back here as a puzzle.
mistakes_resting = What you solved with help comes back in a few days.
cost_of_save_game = This shows moves for the game that you are playing. If you go on, a win of it will count as won with help.
lost_positions = { $positions ->
    [one] Do better in { $positions } position where you lost
   *[other] Do better in { $positions } positions where you lost
}
moves_or_more = { $moves }+ moves
some_of_all = { $some } of { $all }
no_such_puzzle = There is no such puzzle. Puzzles are numbered from 1 to 1,000.
puzzle_number = Puzzle number
puzzle_range = 1 to 1,000
open = Open
puzzle_link = Link to puzzle #{ $number }
goal_home = Get { $card } home in { $moves } moves.
goal_column = Empty a column in { $moves } moves.
goal_win = Win in { $moves } moves.
task_line = The coach’s way.
in_place_of = In place of { $played }.
task_save = Find a move that can still win.
you_played_and_lost = You played { $played }, which lost.
task_shorten = Find a shorter way to win.
you_played = You played { $played }.
well_done = Well done.
# The card that was moved goes back.
goes_back = { $cause } It goes back.
line_move = Move { $number } of { $moves }: { $played }.
went_back = Back to before move { $number }, which missed the goal. Hint: { $played }.
exercise_hint = Hint: { $played }. Press Hint again to play it.
exercise_lacks_coach = The coach is unavailable. Hint or Restart tries it again.
every_move_counts = Every move counts, also those to home.
moves_left = { $moves ->
    [one] { $moves } move left.
   *[other] { $moves } moves left.
}
make_a_move = Make a move, and the coach will judge it.
try_another = { $cause } Try another.
out_of_moves = Out of moves. Move { $number } put the goal out of reach.
reached_late = You got there, but in too many moves.
undecided = Good. Keep going.
best_move = { $moves ->
    [one] Yes! That saves { $moves } move, and the coach knows no better.
   *[other] Yes! That saves { $moves } moves, and the coach knows no better.
}
better_move = { $moves ->
    [one] Better: it saves { $moves } move. The coach saves { $best }.
   *[other] Better: it saves { $moves } moves. The coach saves { $best }.
}
line_shown = Those were all its moves.
solved = Solved!
solved_with_hint = Solved, with a hint.
solved_with_solution = That works. Solve it from the start to make it count.
# In this and the next, to save is to rescue.
saved_with_help = Right, with help. It will come back in a few days.
saved = Right! That move keeps the game alive.
mistake_takes_back = { $card } was home already, and can stay.
mistake_changes_nothing = That changes nothing.
mistake_wastes_cell = That spends a cell on { $card } for nothing.
mistake_wastes_column = That spends the column on { $card }.
mistake_buries = That buries { $card }, which you need.
mistake_does_not_help = { $card } fits there, but that does not help.
mistake_as_played = That is the move you played.
mistake_loses = That loses the game.
mistake_no_shorter = The coach finds no shorter win after that.
mistake_unproven = The coach could not tell whether that wins.

## The lessons. A phone shows an idea and a step together, so keep both short.

lesson_1 = Going home.
lesson_1_idea = You win by bringing every card home, each suit from its ace up to its king.
lesson_1_step_1 = { $by ->
    [mouse] Only the hearts are left. Click A♥, and then the place with the blue outline.
   *[finger] Only the hearts are left. Tap A♥, and then the place with the blue outline.
}
lesson_1_step_2 = { $by ->
    [mouse] 2♥ is next. Click it, and then the ace at home. You can also drag it there.
   *[finger] 2♥ is next. Tap it, and then the ace at home. You can also drag it there.
}
lesson_1_step_3 = Now bring 3♥ home.
lesson_1_ending = That is how every suit goes home. The hard part is reaching the cards.
lesson_2 = Building down.
lesson_2_idea = A column takes a card that is one lower, and of the other colour.
lesson_2_step_1 = The marked 6♠ is next for home, but covered. Put the red 9♥ on the black 10♠.
lesson_2_step_2 = Now the black 8♠ fits on a red nine. Move it there.
lesson_2_step_3 = 6♠ is free. Bring it home.
lesson_2_ending = That is how you clear cards out of the way.
lesson_3 = The free cells.
lesson_3_idea = Each of the four free cells holds any one card, until you want it back.
lesson_3_step_1 = K♠ covers the hearts that you need, and fits on no column. Put it in an empty cell.
lesson_3_step_2 = 7♥ is in the way too. Put it in another cell.
lesson_3_step_3 = Bring 6♥ home.
lesson_3_step_4 = Now bring 7♥ home from its cell.
lesson_3_ending = Cells are few, so empty them again when you can.
lesson_4 = Moving a run.
lesson_4_idea = A run of cards that are built on each other moves as one, if there are cells to spare.
lesson_4_step_1 = Three cards, like 9♥ 8♠ 7♥, need two empty cells. Free one: put J♥ on Q♠.
lesson_4_step_2 = { $by ->
    [mouse] Now three cards can move at once. Click 9♥, and then 10♠.
   *[finger] Now three cards can move at once. Tap 9♥, and then 10♠.
}
lesson_4_step_3 = Bring 4♠ home.
lesson_4_ending = Each empty cell lets you move one more card at once.
lesson_5 = An empty column.
lesson_5_idea = An empty column takes any card or run, so it is worth even more than a cell.
lesson_5_step_1 = The cells are full, and K♠ covers 4♠. Empty a column: put 8♥ on 9♠.
lesson_5_step_2 = Put K♠ in the empty column.
lesson_5_step_3 = Bring 4♠ home.
lesson_5_ending = An empty column also lets longer runs move.
lesson_6 = Planning ahead.
lesson_6_idea = Before you dig out an ace, find a place for each card on it. Here K♠ will need the cell.
lesson_6_step_1 = 6♥ needs a black seven, and 7♠ is covered. Uncover it: put 4♥ on a black five.
lesson_6_step_2 = Now 6♥ has a place. Move it there.
lesson_6_step_3 = You kept the cell for K♠. Use it.
lesson_6_step_4 = Only 9♠ still covers the ace. Find it a place.
lesson_6_step_5 = Bring A♥ home.
lesson_6_ending = You know all the rules. In a real deal, start by finding the aces.
lesson_7 = The last free cell.
lesson_7_idea = Use it only for a move that opens up others. 7♠ in the cell would lose this game.
lesson_7_step_1 = 7♠ needs a red eight. Uncover 8♥: put 3♥ in the cell.
lesson_7_step_2 = Now 7♠ has a place. Move it there.
lesson_7_step_3 = That makes a place for 6♥ too.
lesson_7_ending = One cell cleared two cards. Look for the moves that follow, before you fill the last.
lesson_8 = A card to build on.
lesson_8_idea = A card in a cell carries no other. 7♥ in the cell would lose, since 6♠ needs it.
lesson_8_step_1 = Put 6♠ on 7♥, which uncovers 8♠.
lesson_8_step_2 = The empty cell lets two cards move. Put 7♥ and 6♠ on 8♠.
lesson_8_step_3 = Now the cell can take 2♥, which will soon go home.
lesson_8_ending = Before you take a card away, to a cell or home, see if another needs to go on it.
lesson_9 = Saving a column.
lesson_9_idea = Keep an empty column for a card with no other place. K♥ looks right there, but would lose.
lesson_9_step_1 = Three cards cover the ace. 5♥ has a place on a column: use that.
lesson_9_step_2 = 3♥ fits nowhere. This is what the empty column was for.
lesson_9_step_3 = Q♠ goes on K♥, right where that lies.
lesson_9_ending = Fill an empty column only when you know what you gain by it.

## Statistics

# The three tabs share one row of a phone.
tab_overview = Overview
tab_daily = Daily deals
# The numbered deals, one after another.
tab_numbers = Deal by deal
tabs = Show
statistics_unreadable = The statistics could not be read. { $cause }
reading = Reading…
unreadable_lines = { $lines ->
    [one] Left out, but kept: { $lines } line that this version cannot read.
   *[other] Left out, but kept: { $lines } lines that this version cannot read.
}
of_this_device = Of this device only. A switch under Account merges them.
clean_wins = Won with no wrong turn
bests = Bests
difficulty = Difficulty
# These count games.
games_played = Played
games_won = Won
games_lost = Lost
win_rate = Win rate
streak = Streak
best_streak = Best streak
unaided_wins = Wins without help
median_time = Typical time
median_moves = Typical moves
against_par = Moves against par
# Neither over nor under par.
level = On par
free_cell_count = { $cells ->
    [one] { $cells } free cell
   *[other] { $cells } free cells
}
counting = How games count
counting_start = A game counts from its first move. Restarts of it are the same game.
counting_loss = It is a loss only when you give it up, or leave it at a dead end. Links and daily deals only suspend it. A deal proven unwinnable is never a loss.
counting_rate = The win rate leaves out games that are neither won nor lost. A lost game that you go on to win becomes a win, but streaks follow each game’s first result.
counting_best = A best counts only at your first try of a deal, without help.
counting_neither = Pasted moves or positions, and games that the coach played in, count as neither wins nor losses. Once you have watched the coach play a deal, any win of it is with help.
# $games is 20, here and in the next.
latest_games = Your last { $games } games
earlier_games = The { $games } before them
about_wrong_turns = A wrong turn is a move that loses the game, even if you take it back.
frequent_mistake = Your most frequent mistake
habit_cell = The wrong card in a free cell
habit_home = A card home too soon
habit_empty_column = An empty column badly spent
habit_column = Building in the wrong place
habit_count = { $all ->
    [one] Your only recent wrong turn.
   *[other] { $some } of your last { $all } wrong turns.
}
practise = Practise it
play_deal_again = Play { $title } again
review_game = Review { $title }
continue_with = Continue with #{ $number }
lower_numbers = Lower numbers
higher_numbers = Higher numbers
number_range = { $low } to { $high }
about_numbers = Numbers that are won are filled, and those that you have tried are outlined.
reset_statistics = Reset statistics
ask_erase_everywhere = Erase all statistics and history, on every device? Only a backup can bring them back.
ask_erase = Erase all statistics and history? Only a backup can bring them back.
keep_them = Keep them
erase_for_good = Erase for good
not_erased = They could not be erased. { $cause }

## Sharing, opening and backups

what_to_share = What to share
this_deal = This deal
this_position = This position
whole_game = Whole game
how_to_share = How
as_link = Link
as_text = Text
about_deal_link = Opens the same cards under the same rules, before any move.
about_position_link = Opens the board as it stands, without the moves that led here.
about_game_link = Opens the board as it stands, with every move to undo or review.
about_deal_text = The opening board, a column a line, as solvers read it.
about_position_text = The present board, a column a line, as solvers read it.
about_game_text = Your moves in standard notation, with every card written out.
about_title_line = The first line names the rules. Leave it out for other solvers.
paste_label = A deal, a board, a link, or moves
read_number_as = Read the number as
as_deal_number = A deal’s number
as_move = A move in this game
# Two ways to write moves down: with every move, or as in catalogues of solutions.
read_moves_as = Read moves as
dialect_either = Either
dialect_explicit = All written
dialect_catalogue = Shortened
about_explicit = every move is written
about_catalogue = shortened: low cards go home unwritten
choose_file = Choose a file
is_challenge = a challenge
is_backup = That is a backup. Restore it under Settings, Backup.
play_deal = Play { $deal }
read_as_moves = Read as moves for { $title }. { $cause }
perhaps_another_game = { $cause } For another game, put its name on the first line.
about_backup = A backup is one file with all the games, statistics, solved puzzles and settings in this browser, to keep or to take to another.
about_restoring = Restoring adds to what is here: nothing is removed, no game counts twice, and settings that you have chosen here stay. If you have no game under way, the backup’s latest opens.
restore_backup = Restore a backup
saved_as = Saved as { $file }.
saved_without_statistics = Saved without statistics, which could not be read. { $cause }
nothing_changed = { $cause } Nothing has changed.
backup_refused = This browser would not store it. { $cause } Nothing has changed.
restored_for_this_visit = Storage is full, so some games last only for this visit. Keep the file.
restored_games = { $games ->
    [one] Restored: { $games } unfinished game added.
   *[other] Restored: { $games } unfinished games added.
}
restored_puzzles = { $puzzles ->
    [one] { $puzzles } solved puzzle was added.
   *[other] { $puzzles } solved puzzles were added.
}
restored_statistics = { $games ->
    [one] The statistics of { $games } game were merged.
   *[other] The statistics of { $games } games were merged.
}

## Help

how_to_play = How to play
how_to_play_game = How to play { $game }
help_goal = Bring all 52 cards home to the four foundations, each suit from its ace up to its king. Every card lies face up, so a game is won by planning and not by luck.
picture_home = Foundations build up by suit, so 2♥ follows A♥ home. They give their top card back if you need it.
picture_columns = Columns build down in alternating colours, so 9♥ goes on 10♠. Any card or run may start an empty one.
picture_cells = Free cells hold one card each, for as long as you like. K♠ fits on no column, so it waits in one.
picture_run = A run moves together if you have the room. Two empty cells let the three cards from 9♥ go on 10♠.
rule_by_suit = <b>Columns</b> build down by suit, so only 6♥ goes on 7♥.
rule_by_colour = <b>Columns</b> build down in alternating colours.
# This and the next follow one of the last two, so "one" is a column.
rule_kings_start = Only a king, or its run, may start an empty one.
rule_any_starts = Any card or run may start an empty one.
rule_cells = <b>Free cells</b> hold one card each.
rule_dealt_cells = <b>Free cells</b> hold one card each. The deal fills { $filled } of the { $cells }.
rule_runs = <b>Runs</b> move together, up to one card more than you have empty cells.
rule_columns_add = Empty columns add to that.
rule_columns_add_nothing = Empty columns add nothing.
rule_home_is_safe = <b>Foundations</b> can take a card as soon as it fits: that is always safe, and Send home plays them all.
rule_take_back = <b>Foundations</b> give their top card back if you find that you need it.
help_moving = { $by ->
    [mouse] Drag a card, or click it and then click where it goes. Click it again to put it down. A double click or a right click sends it home if it can go, otherwise to a column, otherwise to a free cell.
   *[finger] Drag a card, or tap it and then tap where it goes. Tap it again to put it down. A double tap sends it home if it can go, otherwise to a column, otherwise to a free cell.
}
help_coach = The coach
help_light = <b>Still winnable</b>, by the board, means that there is a way to win from here. Settings can hide it.
help_rewind = <b>Rewind</b> takes a lost game back to the move that lost it.
help_hint = <b>Hint</b> shows a move and what it is for. Press it again to play that move, or <b>Play it out</b> to watch the rest.
help_review = <b>Why?</b> after a loss, and <b>Review</b> after a win, show each move that lost and its reason, and let you try again.
help_par = <b>Par</b> is the number of moves that the coach needs. You can beat it.
help_puzzles = <b>Learn</b>, in the menu, has lessons, puzzles and your own mistakes. Your game is kept meanwhile.
help_unaided = A win is without help if you took no hint or rewind, and were never told that the game was lost. Once the coach has made a move, the game counts as neither a win nor a loss.
help_runs = Moving several cards
help_runs_limit = A run moves in one go only if you could have moved it card by card through your free space. Each game has one of two limits, which you pick when you choose a deal.
help_doubling = <b>Doubling:</b> one card more than your empty cells, doubled for each empty column.
help_linear = <b>Linear:</b> one card more than your empty cells and empty columns together.
# The heading of a table's column, over the next four.
room = Empty
room_cells = 4 cells
room_column = 3 cells and 1 column
room_into_column = The same, moving into that column
room_columns = 4 cells and 2 columns
help_runs_same_deals = The same deals can be won under both. Linear only takes more moves.
strategy = Strategy
strategy_aces = Before you move, find the aces and twos, and work out which are cheapest to dig out.
strategy_cells = Fill a free cell only when you can see how that card will leave it again.
strategy_columns = An empty column is worth more than a cell. Clear a short column early.
strategy_runs = Build long runs on high cards that bury nothing, and best of all on a king at the top.
strategy_home = Keep the foundations level. A card sent home early cannot carry a lower one.
questions = Common questions
question_winnable = Can every deal be won?
answer_winnable = Nearly, but not all. Of Microsoft’s first million deals, eight cannot be won; the best known is 11982. With fewer free cells, many more are lost from the start.
question_send_home = Why did Send home leave a card?
answer_send_home = It plays only cards that can never cost you the game: those at most two ranks above both foundations of the other colour, and at most three above the other foundation of their own. You may still move any playable card home yourself.
question_auto_finish = When does Auto finish appear?
answer_auto_finish = When every card can go straight home. With “Send cards home for me”, the game then finishes itself.
question_windows = Is deal 617 the one I know from Windows?
answer_windows = No. Our 50,000 deals are our own. For that one, choose a Microsoft deal, or type ms617.
question_counting = How are moves and time counted?
answer_counting = Each card or run that moves counts one, and so does each undo and redo. Par and challenges go by the line that won, without what you undid. The clock starts with your first move, and stops while a menu is open or the page is out of sight.
question_kept = Where is my game kept?
answer_kept = In this browser, after every move, with your last 4,096 steps to undo. Nothing is sent anywhere unless you join a table or sign in. Games that you leave unfinished are under My games. Clearing this site’s data removes them, so save a Backup now and then. The game works offline, and your browser can install it.
answer_kept_in_safari = Safari, and every browser on an iPhone or iPad, may erase a site’s data once you have been away from it for a week. An app that you install from there is spared that, but starts empty. A backup or an account carries your games across.
question_streak = How does the streak of days work?
answer_streak = Each date has one deal, the same for everyone. Your streak is the days in a row whose deals you have won. You can play a day that you missed from the calendar, under Statistics.
question_challenge = How do I challenge a friend?
answer_challenge = After a win, press Challenge and send the link. They play the same cards, and at the end can watch your game and reply. Fewer moves win, and time settles a tie.
question_race = Can I race someone?
answer_race = To race the computer, press the deal’s name at the top. Where the site has tables, choose Play with friends in the menu, start one and send its link. Friends can then watch, chat and race you on the same deal.
question_devices = Can I carry on from another device?
answer_devices = If the menu has Account, sign in on both, and your game and settings follow you. Otherwise, open a link from Share there, or restore a Backup.

## Keys. They are the same in every language, but keyboards name some of them differently.

about_keys = Arrows, Enter and Space are all that you need. Letters and digits are shortcuts, which Settings can switch off.
keys_for_moving = Moving cards
key_across = The next pile
key_along = Through a column and on to the cells. With a run in hand, lift more or fewer.
keys_page = Page Up, Down
key_page = Straight to the cells and foundations, or to the columns
keys_enter = Enter, Space
key_enter = Lift this card with those on it, or place what you hold here
keys_escape = Escape
key_escape = Put the cards down
keys_ten_columns = 1–9 and 0 for 10
key_from_and_to = From, then to: a column, a cell or home. For a run to an empty column, press the first key once for each card.
keys_take_back = H, then a suit
# C, D, H and S are ♣, ♦, ♥ and ♠: say in words which is which.
key_take_back = Take a card back from home. The suits are C, D, H and S.
key_best_place = Move this card to the best place for it
keys_for_game = The game
keys_undo = Ctrl or ⌘ + Z, U
key_undo = Undo
keys_redo = Ctrl or ⌘ + Y
key_redo = Redo. So does Ctrl or ⌘ + Shift + Z.
key_send_home = Send home
key_hint = Hint. Again plays it.
key_list = This list
keys_for_reading = With a screen reader
keys_read_column = R, then { $columns }
key_read_column = Read that column
keys_read_others = R, then C or H
key_read_others = Read the cells, or the foundations
keys_read_here = R, then R
key_read_here = Read this pile
keys_where = W, then a card
key_where = Where is it? Type its rank and suit, such as Q and S.

## Playing with friends

connecting = Connecting…
friends_need_connection = Playing with friends needs a connection, and there is none just now.
invitation_waits = There is no connection just now. Your invitation is kept, and you can join once it is back.
friends_need_server = Playing with friends needs a host that runs the FreeCell server. This site has none.
message_may_be_lost = Your message may not have arrived: { $text }
about_invitation = You are invited to a table. Watch the players and chat, or take a seat to race.
sit_down = Sit down
about_tables = Start a table and send its link. Friends can watch this game, chat, and race you.
start_table = Start table
has_place = This browser has a place at a table.
carry_on = Carry on as before
joining_leaves = Joining leaves your present table, and any race there.
# To be at a table as a spectator.
watch = Watch
computer_strength = The computer’s strength
about_race = You both get the same cards, and whoever has them all home first wins. Your own game is kept.
computer_won = The computer won
computer_took = It took { $time }. You had { $cards } of 52 home.
race_over = The race is over
# From the weakest to the strongest.
strength_gentle = Gentle
strength_steady = Steady
strength_sharp = Sharp
sending = Sending…
chat = Chat
message = Message
send = Send
link_renewed = This link is new. The old one admits nobody.
table_link = Table link
renew_link = Renew link
really_renew = Really end the old link?
copy_link_refused = Select the link, and copy it yourself.
share_link = Share the link
link_is_local = This link works only on this computer. To share it, start the server with --listen 0.0.0.0:8080 and open it by this computer’s network address, or give --public-url.
table = Table
enlarge_panel = Enlarge the panel
hide_table = Hide the table
results = Results
removed_can_return = Someone you remove can come back by the link, until you renew it.
# Has new messages read aloud.
speak_chat = Speak chat
speak_chat_hint = With a screen reader
rematch = Rematch
start_race = Start race
end_race = End race now
my_own_game = My own game
leave = Leave
really_leave = Really leave?
host_starts = The host starts each race.
bot_strength = A bot’s strength
add_bot = Add bot
at_the_table = At the table
mute_player = Mute { $player }
mute = Mute
# Sends someone away from the table.
remove_player = Remove
really_remove = Really remove?
# These five follow a person's name.
role_you = you
role_host = host
role_computer = computer
role_watching = watching
role_away = away
players = Players
resign = Resign
really_resign = Really resign?
returning = Reconnecting to your table…
news_at_table = At the table: { $players }.
news_joined = { $player } has joined.
news_won = { $player } has won.
news_resigned = { $player } has resigned.
news_left = { $player } has left.
news_race_over = The race is over. The order: { $players }.
news_host = You are now the host.
news_countdown = The race starts in five seconds.
news_race_on = The race is on.
news_grace = Five minutes are left.
news_called_off = The race is called off.
outage = The server was down for { $time }, which the race’s clock leaves out.
no_connection = There is no connection just now. Try again in a moment.
socket_refused = The server could not be reached, or refuses this page’s address.
dealer_failed = The computer could not deal this race. Try again.
reconnecting = Reconnecting…
outage_skipped = Outage not counted
time_left = { $time } left
can_watch = Press a name to watch
# These stand under a player's name, in about 12 letters.
progress_won = won { $time }
progress_resigned = resigned
progress_ready = ready
cards_home = { $cards } home
placing_won = won in { $time }
placing_resigned = resigned at { $time }, { $cards } home

## Why a table refuses

table_bad_name = A name has 1 to { $most } characters, on one line.
table_name_taken = Someone at this table already has that name.
table_bad_chat = A message has 1 to { $most } characters, on one line.
table_no_seat = All { $most } seats are taken.
table_no_room = This table already has its { $most } watchers.
table_no_member = You are no longer at this table.
table_no_such_member = That person is no longer at this table.
table_not_host = Only the host can do that.
table_not_seated = Only a seated player has a board.
table_in_race = Seats cannot change until the race is over.
table_not_racing = You are not in a race.
table_still_racing = Someone is still racing.
table_racer_just_gone = A racer has lost their connection, and gets one minute to come back. Then you can end the race.
table_no_rival = A race needs two seats taken. Add a bot, or wait for a friend.
table_too_many_moves = A table shows games of up to { $most } moves.
table_out_of_step = That move does not follow from the last one that the table has.
table_left = You have left the table.
table_removed = The host has removed you from the table.
table_idle = The table has closed, after six hours in which nothing happened.
table_other_tab = You have opened this table in another tab.
table_other_version = This page and the server are of different versions. Reload the page.
table_bad_greeting = The first message must be a greeting, with a secret of 16 to 128 bytes.
table_bad_link = That is not a table’s whole link.
table_old_link = This link no longer admits anyone. Ask the host for the new one.
table_no_such_table = There is no such table. It may have closed.
table_unknown_request = That message is not one that a table knows.
table_too_long = A message may have at most { $most } bytes.
table_too_fast = You are sending too fast. Wait a moment.
table_too_many_refusals = This connection has sent too many messages that were refused.
table_server_full = This server is full. Try again later.
table_too_many_connections_from_address = There are too many connections from your address.
table_too_many_tables = This server has all the tables that it can take. Try again later.
table_too_many_tables_from_address = Too many tables have been started from your address. Try again later.
table_cannot_start_table = The server could not start a table. Try again later.
you_are_watching = You are watching. { $cause }

## Accounts

# This and the next two have two lines of about 10 letters.
saved_here = Saved here
saved_to_account = Saved to account
game_in_account = Game in account
waiting_to_sync = Waiting to send
no_accounts = This site has no accounts. Your games are saved in this browser, and Backup moves them to another.
about_accounts = Your game is saved in this browser. An account is optional: it carries your game and settings between devices.
about_ended_session = You were signed out from another device, or after a long time away. Your games are safe in this browser.
about_gone_account = This account no longer exists. Your games are safe in this browser: take them into another account, or play on without one.
storage_is_temporary_with_account = After a week or more away, this browser erases what your account does not hold: your other unfinished games, and any statistics that are kept only here.
account_was_deleted = Your account has been deleted. Your games are still saved here.
username = Username
password = Password
create_account = Create account
sign_in = Sign in
forgot_password = Forgot your password?
create_title = Create an account
about_creating = No e-mail is needed. You get a recovery code, in case you forget the password.
back = Back
reset_title = Reset your password
about_resetting = Your recovery code sets a new password, and signs out every other device.
recovery_code = Recovery code
new_password = New password
reset_password = Reset password
password_was_reset = The password is reset, and the old code no longer works.
without_signing_in = If you do not sign in now, neither of these loses a game.
put_games_aside = Put my games aside
hide_games = Hide my games until I sign in
play_without_account = Play on without an account
show_password = Show
hide_password = Hide
password_rule = At least { $least } characters.
bring_data = The games and settings here are mine
bring_data_hint = Switch it off on someone else’s device.
bring_claimed_data_hint = They come from an earlier account. With this off, they stay in this browser.
recovery_file =
    FreeCell at { $site }
    Username: { $username }
    Recovery code: { $code }
keep_code = Keep this recovery code
about_code = It is the only way back in if you forget your password, and it is shown only now.
copy_code_refused = Select the code, and copy it yourself.
code_kept = I have kept it
signed_in_as = Signed in as { $username }
code_unkept = If you did not keep your recovery code, or never got the latest, make a new one below.
nickname = Nickname at tables
sign_out = Sign out
sign_out_everywhere = Sign out everywhere
change_password = Change password
new_code = New recovery code
download_data = Download my data
data_downloaded = Saved as freecell-account.txt. Backup can restore it.
delete_account = Delete my account
statistics_wait = Statistics are waiting. { $cause }
keep_statistics = Keep my statistics in my account
keep_statistics_hint = Merges those of all your devices. Off, each keeps its own.
about_changing = Every other device will be signed out.
current_password = Current password
password_was_changed = The password is changed.
about_new_code = The old one will stop working.
make_code = Make a new code
about_deleting = All that the server keeps for you is erased. This cannot be undone.
keep_data_here = Keep my games and statistics in this browser
delete_for_good = Delete for good
left_games = A deleted account has left games and statistics in this browser. If it was yours, type its name.
deleted_account_name = Name of the deleted account
add_left_games = Add them to mine
remove_left_games = Remove them
left_games_added = They are now in My games and Statistics.
left_games_removed = They are removed.
no_way_back = Nothing can bring them back.
leave_left_games = Leave them
sync_in_account = Your game is saved to your account.
sync_on_its_way = Your game is saved here, and is on its way.
sync_here_only = Your game is saved here only.
sync_awaits_choice = Your game is saved here, and waits for your choice in Save options.
sync_waiting = Your game is waiting to be sent.
server_unreachable = The server cannot be reached.
account_game_unreadable = The account’s game cannot be opened. { $cause }
account_game_is_newer = The account’s game cannot be opened. { $cause } Reload to update.
# "Them" is the statistics.
ledger_refused = This browser would not read or store them. { $cause }
moves_would_be_lost = Your last moves would be lost. { $cause }
games_not_moved = Some games stayed where they were. { $cause }
signed_out_only_here = You are signed out here, but perhaps not on your other devices. Sign in and try again.
no_left_games = No deleted account of that name has games here.
perhaps_reset = { $cause } An earlier reset got no reply, and may have worked: sign in with the password that you chose then.
no_code = That worked, but its recovery code did not come. { $cause }
statistics_not_brought = This browser’s statistics stayed behind. { $cause }
statistics_left = The statistics in this browser were left as they were. { $cause }
unconfirmed_creation = The account may have been created. Try again with the same password.
unconfirmed_reset = The reset may have worked. Try again with the same new password, to get your new code.
unconfirmed_password = The password may have been changed, so keep both for now.
unconfirmed_code = Your old code may have stopped working. Make a new one again.
unconfirmed_deletion = The account may have been deleted. Try again to be sure.
storage_blocked = This browser blocks storage, so it cannot stay signed in.
storage_full = This browser’s storage is full. Remove some under My games first.

## Why the server refuses

refused_signed_out = You are signed out. Sign in again.
refused_account_gone = You are signed out, and the account no longer exists.
refused_foreign_origin = Only this site’s own page may connect. Behind a proxy, give --public-url.
refused_needs_https = Accounts need an encrypted connection. Open this site over HTTPS, or ask whoever runs it. Your games are saved in this browser.
refused_server_busy = The server is busy. Try again in a moment.
refused_server_fault = The server could not do that. Try again later.
refused_request_too_large = That is too large.
refused_username_characters = A username may have letters, digits and . _ - @ +, but no spaces.
refused_username_taken = That username is taken.
refused_no_new_accounts = This server takes no new accounts.
refused_password_is_username = The password must differ from the username.
refused_password_too_easy = That password is too easy to guess. Try a few unrelated words.
refused_wrong_username_or_password = The username or the password is wrong.
refused_wrong_username_or_code = The username or the recovery code is wrong.
refused_wrong_password = The password is wrong.
refused_malformed_settings = A setting is malformed, or there are too many.
refused_malformed_statistics = A line of statistics is malformed, or there are too many.
refused_password_too_common = That password is too common, so it is easy to guess. Try a few unrelated words.
refused_request_too_slow = The request took too long to arrive. Try again.
refused_too_often = { $seconds ->
    [one] Too many attempts. Try again in { $seconds } second.
   *[other] Too many attempts. Try again in { $seconds } seconds.
}
refused_malformed_request = The server could not read the request.
refused_username_length = A username needs { $least } to { $most } characters.
refused_password_length = A password needs { $least } to { $most } characters.
refused_game_too_large = The game is over { $kilobytes } KB.
refused_game = The game cannot be read. { $cause }
refused_statistics_full = The account has no room for more statistics. It holds { $megabytes } MB in all.

## Why a link, a text or a file cannot be read. Examples of notation stay as they are.

# "It" is a link, in this and the next two.
link_no_game = It names no deal or board. A link ends like “#deal=617”.
link_two_games = It names both a deal and a board.
link_cut_short = It is cut short: some of its moves are missing. Ask for the whole link.
link_repeats = It gives “{ $word }” twice.
no_numbered_deal = There is no deal “{ $word }”. Deals are numbered from 1 to 50,000.
no_microsoft_deal = There is no Microsoft deal “{ $word }”. They are numbered from 1 to 8,589,934,591.
no_such_shuffle = That shuffle’s name is cut short or mistyped. It is “s” and 38 letters and digits.
# The two rules, and the five games below, are words of a link.
no_such_rule = “{ $word }” is not a rule. The rules are “doubling” and “linear”.
bad_cells = A game has 0 to 4 free cells, not “{ $word }”.
fixed_cells = { $game } always has { $cells } free cells.
no_such_game = “{ $word }” is not a game that this version has. It has freecell, bakers, eight-off, seahaven and forecell.
challenge_no_win = Its challenge is cut short or changed: the moves do not win.
challenge_damaged = Its challenge has a damaged “{ $word }”.
challenge_bad_name = A name has at most { $most } characters, on one line.
board_too_long = The board is over 1 MB, which is too long to be a board.
board_no_cards = The text has no cards. A board has a line for each column, such as “4C 2C 9C”.
board_unknown_card = Line { $line }: “{ $word }” is not a card.
board_unknown_foundation = Line { $line }: “{ $word }” is not a foundation. Write one like H-4, or H-0 if it is empty.
board_repeats = Line { $line }: { $card } is already on line { $first_line }.
board_lacks = Line { $line }: the board ends without { $cards }.
board_on_line = the board on line { $line }
board_too_many_columns = Line { $line }: a board of this game has only { $columns } columns.
board_too_few_cells = Line { $line }: there is no free cell for { $card }, since this game has { $cells }.
board_too_many_cells = Line { $line }: the board lists { $listed } free cells, but this game has { $cells }.
board_column_too_long = Line { $line }: the column could grow past 19 cards from { $card }, which no deal reaches.
board_misaligned = Line { $line }: { $card } is not lined up under a column.
moves_too_long = The moves are over 1 MB, which is too long to be a game.
no_moves = The text has no moves. A move is written like 3a, 35, 3h or 37v2.
bad_move = Move { $number } (“{ $word }”) cannot be played. { $cause }
moves_in_unknown_form = The moves were not read: line { $line } (“{ $text }”) is in an unknown form. Moves are read in standard notation (3a 35 3h), by card (5S to 6D), and as fc-solve prints them.
unreadable_move = A move is a source and a destination, such as 3a, 35, 3h or 37v2.
misplaced_count = A count belongs only on a move to an empty column.
written_card_covered = { $card } is covered.
no_free_cell = No cell is free.
no_empty_column = No column is empty.
other_board = That board does not come next in this game.
text_too_long = The text is over 1 MB, which is too long to be a board or a solution.
text_has_nothing = The text has no board, moves or link.
text_has_only_moves = The text has moves, but no deal, board or link for them to follow.
did_you_mean = { $cause } Did you mean { $deal }?
read_as_moves_of_deal = Read as moves for deal { $deal }. { $cause }
# $lines is a list of the next two.
skipped = Not read as cards or moves: { $lines }.
skipped_line = line { $line } (“{ $text }”)
skipped_more = { $more } more
# "It" is a saved game, in this and the next four.
save_is_newer = It was saved by a newer version of the game (format { $format }).
save_is_damaged = It is damaged: its text is cut short or changed.
save_bad_moves = It is damaged: a move is not legal, or is missing.
save_bad_cards = It is damaged: its cards are not those of its deal.
save_bad_rules = It is damaged: its rules are unknown.
backup_too_large = That file is over 50 MB, which is too large to be a backup.
no_backup = That file is not a FreeCell backup.
backup_is_newer = That backup is from a newer version of the game (format { $format }). Reload to update.
backup_cut_short = That backup is damaged: its end is missing.
backup_changed = That backup is damaged: it has been changed since it was made.
backup_bad_game = The game on line { $line } of that backup cannot be opened. { $cause }
