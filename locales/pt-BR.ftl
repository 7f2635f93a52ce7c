### Brazilian Portuguese. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   base; "to go home" is ir para a base; Send home is Recolher
###   free cell, cell    célula livre, célula
###   column             coluna
###   run                sequência (a streak is série)
###   deal               jogo
###   game               partida; variante for FreeCell or one of its relatives
###   board              posição; tabuleiro for what is on the screen or written out
###   move               jogada
###   coach              treinador
###   par                meta (par would read as a pair of cards)
###   table              mesa; host: líder; race: corrida
###   hint               dica
###   puzzle, challenge  enigma, desafio
###   suits              paus ♣, ouros ♦, copas ♥, espadas ♠
###   ace and courts     ás, valete, dama, rei

## Starting, and failing to

browser_too_old = Este navegador é antigo demais para o jogo. É preciso ter iOS ou Safari 17.5, Chrome 123, Firefox 120 ou uma versão mais recente.
no_webassembly = O jogo precisa de WebAssembly, que está desativado neste navegador. Um modo de segurança rigoroso costuma causar isso. Permita-o para este site.
game_not_loaded = Não foi possível carregar o jogo. Verifique sua conexão.
game_crashed = O jogo parou por causa de um erro. Suas jogadas salvas estão seguras.
reload = Recarregar
part_not_loaded = Uma parte do jogo não carregou. Você pode continuar jogando.
try_again = Tentar de novo
loading = Carregando…
close = Fechar
dialog_not_loaded = Esta parte do jogo não carregou. Verifique sua conexão. Você pode continuar jogando.
page_is_outdated = O jogo foi atualizado. Recarregue a página para obter a nova versão.

## The toolbar

new_game = Novo
restart = Reiniciar
undo = Desfazer
redo = Refazer
send_home = Recolher
hint = Dica
auto_finish = Concluir
toolbar = Partida

## The header

choose_deal = Escolher um jogo
moves = Jogadas
par = Meta
time = Tempo
daily_deal = Jogo do dia
lesson_title = Lição { $number } de { $all }
puzzle_title = Enigma nº { $number }
your_mistakes = Seus erros
second_try = Segunda chance
your_race = Sua corrida
watching = Assistindo a { $player }
custom_board = Posição própria
microsoft_title = MS nº { $number }
deal_title = Jogo nº { $number }
shuffle_title = Embaralhado
cell_count = { $cells ->
    [0] { $cells } células
    [one] { $cells } célula
   *[other] { $cells } células
}
linear_rule = linear
game_freecell = FreeCell
game_bakers = Baker’s Game
game_eight_off = Eight Off
game_seahaven = Seahaven Towers
game_forecell = ForeCell
own_name = Você
bot_gentle = Robô calmo
bot_steady = Robô firme
bot_sharp = Robô craque
grade_easy = Fácil
grade_medium = Médio
grade_hard = Difícil
grade_expert = Expert
grade_unwinnable = Sem solução

## The light

thinking = Pensando…
light_winnable = Ainda dá para vencer
light_no_longer = Não dá mais para vencer
light_lost_deal = Jogo sem solução
light_lost_board = Posição sem solução
light_lost = Sem vitória daqui
light_unknown = O treinador não sabe

## The titles of dialogs, and their entries in the menu

menu = Menu
my_games = Minhas partidas
learn = Aprender
review = Análise
settings = Configurações
help = Ajuda
keys = Teclas
statistics = Estatísticas
share = Compartilhar
open_or_paste = Abrir ou colar
backup = Backup
play_with_friends = Jogar com amigos
race_computer = Contra o computador
account = Conta
daily_deals = Jogos do dia
challenge_title = Desafiar alguém
replay_title = A partida a superar
shortest_win_title = Vitória mais curta
new_game_title = Novo jogo
save_options = Versões salvas
ask_show_me = Deixar o treinador terminar?
ask_replay = Assistir antes de vencer?
resume_title = Este jogo está em andamento

## Why a move is refused

no_such_pile = Esta partida não tem { $pile }.
nothing_to_move = Não há carta na { $pile }.
same_pile = As cartas já estão aí.
not_a_run = Só se movem juntas cartas em ordem decrescente e de cores alternadas.
not_a_run_of_one_suit = Só se movem juntas cartas em ordem decrescente e do mesmo naipe.
run_to_cell = Na célula livre só cabe uma carta.
cell_taken = Essa célula livre já tem { $card }.
run_to_home = As cartas vão para a base uma de cada vez.
not_next_home = { $card } ainda não pode ir para a base: { $next } vem antes.
wrong_foundation = { $card } vai para a base do próprio naipe.
nothing_fits = Nenhuma carta vai sobre { $card }.
only_black_fits = Sobre { $card } só vai { $rank } de naipe preto.
only_red_fits = Sobre { $card } só vai { $rank } de naipe vermelho.
only_one_fits = Sobre { $onto } só vai { $card }.
not_a_king = Só um rei começa uma coluna.
run_too_long = Essa sequência tem { $cards } cartas; há espaço para mover { $room }.
run_too_long_for_column = Essa sequência tem { $cards } cartas; para uma coluna vazia, dá para mover { $room }.
nowhere_to_go = { $card } não tem para onde ir.
covered = Há cartas sobre { $card }: tire-as primeiro.
game_is_won = A partida está ganha.

## For screen readers

card_table = Tabuleiro
board_keys = As setas navegam, e Enter pega e coloca cartas. O ponto de interrogação lista todas as teclas.
can_take = { $place }, aceita as cartas na mão
card_in_pile = { $name }, { $pile }
card_on_top = { $name }, { $pile }, no topo
card_under = { $cards ->
    [one] { $name }, { $pile }, sob { $cards } carta
   *[other] { $name }, { $pile }, sob { $cards } cartas
}
pile_empty = { $pile }, vazia
pile_with_cards = { $cards ->
    [0] { $pile }, { $cards } cartas
    [one] { $pile }, { $cards } carta
   *[other] { $pile }, { $cards } cartas
}
rank_name = { $rank ->
    [1] ás
    [2] dois
    [3] três
    [4] quatro
    [5] cinco
    [6] seis
    [7] sete
    [8] oito
    [9] nove
    [10] dez
    [11] valete
    [12] dama
   *[13] rei
}
card_name = { $suit ->
    [clubs] { $rank } de paus
    [diamonds] { $rank } de ouros
    [hearts] { $rank } de copas
   *[spades] { $rank } de espadas
}
pile_column = coluna { $column }
pile_cell = célula livre { $letter }
pile_home = { $suit ->
    [clubs] base de paus
    [diamonds] base de ouros
    [hearts] base de copas
   *[spades] base de espadas
}
say_opened = { $moves ->
    [0] { $title }, { $moves } jogadas.
    [one] { $title }, { $moves } jogada.
   *[other] { $title }, { $moves } jogadas.
}
say_undone = Jogada desfeita.
say_rewound = De volta a antes da jogada { $number }.
say_no_undo = Nada para desfazer.
say_no_redo = Nada para refazer.
say_put_down = Você soltou as cartas.
say_no_cells = Esta partida não tem células livres.
say_pile_has = { $pile }: { $name }.
say_pile_from_top = { $pile }, a partir do topo: { $names }.
run_name = { $cards ->
    [one] { $name } com { $cards } carta em cima
   *[other] { $name } com { $cards } cartas em cima
}
say_holding = Na mão: { $name }. Pode ir para { $piles }.
say_holding_stuck = Na mão: { $name }. Não tem para onde ir.
say_moved = { $name } para a { $pile }.
say_uncovers = Libera { $name } na coluna { $column }.
say_column_empty = A coluna { $column } está vazia.
say_home = { $name } para a base.
say_several_home = { $first } até { $last } para a base.

## The status line

limit = { $cards ->
    [one] Mova até { $cards } carta por vez
   *[other] Mova até { $cards } cartas por vez
}
limit_with_column = { $cards ->
    [one] Mova até { $cards } carta por vez, ou { $room } para uma coluna vazia
   *[other] Mova até { $cards } cartas por vez, ou { $room } para uma coluna vazia
}
moved_part = Aí só cabe a parte da sequência a partir de { $card }.
welcome = Este FreeCell avisa quando a partida está perdida e volta àquela jogada.
how_to_lift = As setas para cima e para baixo pegam mais ou menos cartas.
awaiting_hint = Procurando um caminho curto para vencer…
awaiting_rewind = Procurando a jogada que perdeu a partida…
awaiting_deal = Procurando um jogo assim…
circling = As jogadas que restam só andam em círculo.
no_moves_left = Não há mais jogadas.
play_again_loses = “Jogar outro” dá novas cartas e conta uma derrota.
play_again_deals = “Jogar outro” dá novas cartas.
game_is_lost = Não dá mais para vencer esta partida.
short_last_cell = { $card } ocupou a última célula.
short_cell = { $card } ocupou uma célula necessária.
short_left_column = { $card } saiu da coluna cedo demais.
short_went_home = { $card } foi à base cedo demais.
short_empty_column = { $card } gastou uma coluna vazia.
short_buried = { $card } enterrou { $needed }.
short_blocked_column = { $card } bloqueou uma coluna.
short_took_place = { $card } tomou o lugar de { $needed }.
not_safe_yet = { $card } espera por { $needs }. Se quiser, leve a carta à base por conta própria.
rewound_to = De volta a antes da jogada que perdeu: { $played }.
carried_on = Partida retomada de: { $device }.
signed_in = Você entrou como { $username }.
restarted = Partida reiniciada. Para voltar, use Desfazer.
removed_elsewhere = Essa partida foi abandonada ou removida em outra aba.
nothing_to_send_home = Nenhuma carta pode ir para a base ainda.
cannot_auto_finish = Use Concluir quando todas as cartas puderem ir direto para a base.
not_in_race = Não durante uma corrida.
not_in_practice = Isso só vale na sua própria partida.
only_watching = Você está só assistindo a esta partida.
light_is_off = Nas configurações, você pode pedir para saber se ainda dá para vencer.
coach_is_unavailable = O treinador está indisponível.
no_hint_rewind = Nenhuma jogada vence daqui. Use Retroceder para voltar a uma posição com solução.
no_hint_lost = Nenhuma jogada vence daqui.
no_hint_unknown = O treinador não achou como vencer daqui.
nothing_to_rewind = Use Retroceder quando não der mais para vencer.
rewound_to_known_win = De volta ao último ponto em que o treinador viu como vencer.
too_far_to_rewind = A partida foi perdida antes de onde Desfazer alcança. Tente Reiniciar.
no_such_deal = O treinador não achou um jogo assim, então este é um jogo qualquer.
dealt_without_coach = O treinador está indisponível, então este é um jogo qualquer.
one_tap_is_on = { $by ->
    [mouse] Agora um clique move a carta. Arraste-a para escolher o lugar.
   *[finger] Agora um toque move a carta. Arraste-a para escolher o lugar.
}
send_home_is_on = Agora as cartas vão sozinhas para a base. Mude isso nas configurações.
signed_out = Você saiu. Suas partidas voltam quando você entrar.
account_deleted = Sua conta foi excluída.
account_left = Suas partidas agora ficam neste navegador.
ask_suit = Qual naipe? C (paus), D (ouros), H (copas) ou S (espadas).
ask_suit_to_take_back = Tirar de qual base? C (paus), D (ouros), H (copas) ou S (espadas).
ask_pile = Ler o quê? Número da coluna, C para células, H para bases, R para esta pilha.
ask_rank = Procurar qual carta? O valor, depois o naipe.
no_such_key = Essa tecla não indica nada. ? lista as teclas.

## Moves and plans

move_home = { $card } para a base
move_to_cell = { $card } para uma célula livre
move_onto = { $card } sobre { $onto }
move_to_empty = { $card } para uma coluna vazia
move_run_onto = { $card } e sua sequência sobre { $onto }
move_run_to_empty = { $card } e sua sequência para uma coluna vazia
move_back_to_cell = { $card } de volta a uma célula livre
move_back_onto = { $card } de volta sobre { $onto }
move_back_to_empty = { $card } de volta a uma coluna vazia
hint_with_plan = { $played }. { $plan }
plan_free = { $moves ->
    [one] Plano: liberar { $card } em { $moves } jogada
   *[other] Plano: liberar { $card } em { $moves } jogadas
}
plan_empty = { $moves ->
    [one] Plano: esvaziar a coluna { $column } em { $moves } jogada
   *[other] Plano: esvaziar a coluna { $column } em { $moves } jogadas
}
plan_win = { $moves ->
    [one] Plano: vencer em { $moves } jogada
   *[other] Plano: vencer em { $moves } jogadas
}

## Facts about a game, which stand in lists

sentences = { $first } { $second }
move_count = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
undo_count = { $undos ->
    [one] { $undos } desfeita
   *[other] { $undos } desfeitas
}
moves_and_undos = { $moves } e { $undos }
unaided = Sem ajuda
with_help = Com ajuda
device = { $browser } no { $system }
device_unknown = outro navegador

## Copying and files

copied = Copiado.
copy = Copiar
copy_refused = O navegador recusou. Selecione o texto acima e copie manualmente.
share_more = Compartilhar…
file_unreadable = Não foi possível ler o arquivo. { $cause }
download = Baixar

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = Se você recomeçar, esta tentativa fica em Minhas partidas.
daily_of = jogo de { $date }
just_now = agora mesmo
dead_end = sem saída
cards_home_of_all = { $cards } de 52 na base
start_over = Recomeçar
resume = Retomar
this_board = Esta posição
other_copy = A outra cópia
this_device = Este dispositivo
from_device = De: { $device }
settled_elsewhere = Isso já foi resolvido em outro lugar.
choose_board = Escolha em qual posição continuar. A outra fica em Minhas partidas.
continue_this_board = Continuar nesta
take_other_board = Usar a outra
no_games = Suas partidas, terminadas ou não, ficarão aqui.
show_more = Mostrar mais
removed = Removida
put_back = Restaurar
unreadable_save = Partida salva que não abre
remove_for_good = Remover de vez
cost_of_show_me = Depois que o treinador jogar, esta partida não conta como vitória nem derrota. Vencer este jogo depois conta como vitória com ajuda.
cost_of_replay = Se você vir as jogadas agora, sua vitória será com ajuda. Depois de vencer, assistir não custa nada.
not_now = Agora não
go_on = Continuar
storage_is_temporary = Este navegador apaga suas partidas após uma semana ou mais sem jogar, e um app instalado por ele começa vazio.
bad_link = Não foi possível abrir esse link. { $cause }
link_at_table = Não foi possível abrir esse link. Abra-o de novo depois de sair deste tabuleiro.
unreadable_saves = { $saves ->
    [one] Não foi possível abrir uma partida salva. { $cause } Ela fica guardada à parte.
   *[other] Não foi possível abrir { $saves } partidas salvas, que ficam guardadas à parte. A primeira: { $cause }
}
many_games = Você tem { $games } partidas inacabadas. Remover todas, menos as { $kept } mais recentes?
session_ended = Sua sessão foi encerrada. Suas partidas continuam salvas aqui.
details = Detalhes
sign_in_again = Entrar de novo
save_backup = Salvar backup
remove = Remover
keep_all = Manter todas
first_win = Sua primeira vitória
par_beaten = Você superou a meta
par_matched = Meta alcançada
best_time = Seu melhor tempo
fewest_moves = Seu recorde de jogadas
days_in_a_row = { $days ->
    [0] { $days } dias seguidos
    [one] { $days } dia
   *[other] { $days } dias seguidos
}
wins_in_a_row = { $wins ->
    [0] { $wins } vitórias seguidas
    [one] { $wins } vitória
   *[other] { $wins } vitórias seguidas
}
retry = Repetir
try_difficulty = Tentar { $grade }
reply = Responder
challenge = Desafiar
watch_replay = Assistir
pause = Pausar
playback = Reproduzir
step = Avançar
speed = Ritmo
take_over = Parar
result_won = vitória
result_lost = derrota
result_unwinnable = sem solução
result_uncounted = não conta
result_unfinished = inacabada
result_none = por jogar
about_easy = basta uma célula livre
about_medium = exige duas células livres
about_hard = exige três células livres
about_expert = exige as quatro células livres
about_unwinnable = ninguém consegue vencer
grade_explained = { $grade }: { $reason }
par_count = meta { $par }
not_allowed = As regras não permitem isso.

## Around the board

show_me = Mostrar tudo
ask_light = Dá para vencer?
coach_unavailable = Treinador indisponível
rewind = Retroceder
why = Por quê?
offer_send_home = As cartas de que você não precisa mais podem ir sozinhas para a base.
offer_one_tap = { $by ->
    [mouse] Um só clique pode levar a carta ao melhor lugar.
   *[finger] Um só toque pode levar a carta ao melhor lugar.
}
setting_auto_safe = Recolher cartas por mim
setting_one_tap = Mover com um toque
no_thanks = Não
start_lessons = Aprenda em 2 minutos
play_again = Jogar outro
new_deal = Outro jogo

## Notices

not_saving_blocked = Sua partida não está sendo salva: este navegador bloqueia o armazenamento.
not_saving_full = Sua partida não está sendo salva: o armazenamento deste navegador está cheio.
make_room = Liberar espaço
conflict_of_tabs = Outra cópia desta partida tem jogadas diferentes. As duas posições foram mantidas.
conflict_with_account = Sua conta tem uma posição diferente. As duas foram mantidas.
dismiss = Dispensar

## A win

you_won = Você venceu!
solved_by_coach = O treinador venceu
all_home = Tudo na base!
beat_computer = Você venceu o computador!
next_deal = Próximo jogo

## Choosing a deal

kind_numbered = Numerado
kind_microsoft = Microsoft
kind_shuffle = Embaralhado
any_grade = Todas
doubling = Dobro
linear = Linear
playing_deal = Você está jogando { $game }, jogo { $deal }
more_choices = Regras e tipo de jogo
kind_of_deal = Tipo de jogo
grade_needs_cells = { $cells ->
    [0] Jogos de nível { $grade } exigem { $cells } células livres.
    [one] Jogos de nível { $grade } exigem { $cells } célula livre.
   *[other] Jogos de nível { $grade } exigem { $cells } células livres.
}
range_numbered = De 1 a 50.000: nossos jogos, não os da Microsoft.
use_microsoft = Usar os da Microsoft
range_microsoft = De 1 a 8.589.934.591, como no FreeCell da Microsoft.
use_own = Usar os nossos
range_shuffle = Cole o nome de um jogo embaralhado para repeti-lo.
use_numbers = Usar números
shuffle_name = Nome do jogo
deal_number = Número do jogo
any_number = Qualquer
play = Jogar
most_deals = A maioria dos jogos é de nível Fácil ou Médio.
winnable_only = Só jogos com solução
winnable_only_hint = O treinador vence cada um antes.
about_doubling = Cada coluna vazia dobra a sequência que você pode mover.
about_linear = Cada coluna vazia soma uma carta à sequência que você pode mover.
run_limit = Mover várias cartas
free_cells = Células livres
game = Variante
summary_by_suit = { $columns } colunas, montadas por naipe.
summary_by_colour = { $columns } colunas, montadas em cores alternadas.
summary_cells = { $cells ->
    [0] { $cells } células.
    [one] { $cells } célula.
   *[other] { $cells } células.
}
summary_dealt_cells = { $filled ->
    [one] { $cells } células, { $filled } já ocupada no início.
   *[other] { $cells } células, { $filled } já ocupadas no início.
}

## Leaving a game, and coming back to it

kept_game_waits = A partida que você guardar fica em Minhas partidas.
give_up = Desistir
give_up_and_watch = Desistir e assistir à partida
keep_for_later = Guardar
giving_up_won = Você já venceu esta partida, então desistir não conta como derrota.
uncounted_pasted = Uma posição colada não conta como vitória nem derrota.
uncounted_solver = O treinador jogou aqui, então não conta como vitória nem derrota.
uncounted_imported = Com jogadas importadas, esta partida não conta como vitória nem derrota.
giving_up_unwinnable = Este jogo não tem solução, então desistir não conta como derrota.
giving_up_loses = Desistir conta como derrota.
giving_up_may_lose = Desistir conta como derrota, a menos que este jogo não tenha solução.
menu_is_limited = O resto volta quando você retornar à sua partida.

## Settings

language = Idioma
browser_language = Do navegador
language_not_loaded = Não foi possível carregar esse idioma. Verifique sua conexão.
settings_play = Jogo
setting_light = Dizer se ainda dá para vencer
always = Sempre
on_request = Se eu pedir
never = Nunca
setting_auto_safe_hint = Só as que não podem mais fazer falta.
setting_one_tap_hint = Um toque move a carta. Arraste para mirar.
setting_mark_next = Marcar as próximas cartas da base
setting_clock = Mostrar o relógio
setting_counts = Contar minhas jogadas
counts_nothing = Não
counts_par = Jogadas e meta
about_par = A meta é o número de jogadas de que o treinador precisa.
setting_shortcuts = Atalhos de uma tecla
settings_look = Visual e som
setting_theme = Tema
theme_system = Do sistema
theme_light = Claro
theme_dark = Escuro
setting_felt = Fundo
felt_baize = Verde
felt_harbour = Azul
felt_claret = Vermelho
felt_walnut = Madeira
setting_pace = Animação
pace_off = Não
pace_fast = Rápida
pace_normal = Normal
pace_slow = Lenta
setting_four_colours = Baralho de quatro cores
setting_four_colours_hint = Dois naipes em cores quentes e dois em frias.
setting_large_print = Cartas com letras grandes
setting_large_print_hint = Sempre ativas em telas pequenas.
setting_left_handed = Layout para canhotos
setting_sound = Sons

## Daily deals

streak_of_days = { $days ->
    [0] Série: { $days } dias
    [one] Série: { $days } dia
   *[other] Série: { $days } dias
}
about_streak = Cada dia tem um jogo com solução, igual para todo mundo. Vença um dia que ficou para trás e a série se recompõe.
medal_gold = Medalha de ouro
medal_silver = Medalha de prata
medal_bronze = Medalha de bronze
about_medals = O ouro é para quem vence com até { $gold } jogadas a mais que o treinador; a prata, com até { $silver }; o bronze, para as demais vitórias.
earlier_month = Mês anterior
later_month = Próximo mês
about_daily = Um jogo por dia, igual para todo mundo.
win_for_streak = Vença para completar { $days } dias seguidos.
new_day = Um novo dia
play_todays_deal = Abrir o jogo de hoje
today_won = Vitória
todays_deal = Jogo de hoje
your_result = Seu resultado
not_counted = Não conta como vitória
par_explained = Meta (jogadas do treinador): { $par }
perfect_game = Uma partida perfeita
shortest_win = Vitória mais curta: { $moves ->
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
none_shorter = O treinador provou que nenhuma vitória é mais curta do que esta.
daily_heading = FreeCell do dia, { $date }
daily_result = Vitória em { $moves } jogadas, { $time }
daily_result_with_par = Vitória em { $moves } jogadas (meta { $par }), { $time }

## Challenges

your_friend = Rival
score = { $moves ->
    [0] { $moves } jogadas, { $time }
    [one] { $moves } jogada, { $time }
   *[other] { $moves } jogadas, { $time }
}
won_it_before = { $moves ->
    [one] Você venceu em { $moves } jogada, { $time }.
   *[other] Você venceu em { $moves } jogadas, { $time }.
}
reply_wins = { $player } <b>venceu você</b>: { $theirs }, contra suas { $own }.
reply_ties = { $player } <b>empatou com você</b>: { $own }.
reply_loses = <b>Você venceu!</b> { $player } fez { $theirs }, contra suas { $own }.
challenges_you = { $player } desafia você: <b>{ $score }</b> ({ $help })
about_challenge = A pessoa recebe as mesmas cartas e tenta superar sua marca: { $score } ({ $help }). No fim, ela pode assistir à sua partida.
your_name = Seu nome
optional = Opcional
challenge_link = Link do desafio
opening_deal = Posição inicial
replay_move = Jogada { $number } de { $moves }: { $played }
previous_move = Jogada anterior
next_move = Próxima jogada
moves_played = Jogadas feitas
challenge_won = Você venceu o desafio!
dead_heat = Deu empate!
challenge_lost = Seu rival segue na frente
you = Você

## Review

moves_to_win = Jogadas até vencer
summary_clean = { $moves ->
    [one] Vencida em { $moves } jogada, sem passo em falso.
   *[other] Vencida em { $moves } jogadas, sem passo em falso.
}
summary_won = { $turns ->
    [one] Vencida, após desfazer { $turns } passo em falso.
   *[other] Vencida, após desfazer { $turns } passos em falso.
}
find_better_move = Achar jogada melhor
better_line = Ver um caminho melhor
play_from_here = Jogar daqui
summary_lost = Dava para vencer até a jogada { $number }.
summary_winnable = Após a última jogada ainda dava para vencer.
wrong_turn_mark = Passo em falso: { $card }
detour_mark = A jogada { $number } custou { $moves } a mais
before_move = Antes da jogada { $number } de { $moves }
earlier_try = Em uma tentativa anterior
after_last_move = Depois da última jogada
outlook_wins_in = { $moves ->
    [one] { $moves } jogada até vencer
   *[other] { $moves } jogadas até vencer
}
outlook_lost = sem como vencer
outlook_unknown = o treinador não soube dizer
played = Jogada: { $played }.
played_and_lost = Jogada: { $played }, que perdeu a partida.
played_and_undone = Jogada desfeita: { $played }.
reason_last_cell = { $card } ocupou a última célula livre e dali não tinha saída.
reason_cell = { $card } ocupou uma célula necessária para liberar { $needed }.
reason_left_column = { $card } foi para uma célula, mas { $needed } precisava desse apoio.
reason_went_home = { $card } foi à base, mas { $needed } ainda precisava desse apoio.
reason_empty_column = { $card } gastou uma coluna vazia necessária para liberar { $needed }.
reason_buried = { $card } enterrou { $needed }, que era preciso alcançar antes.
reason_blocked_column = { $card } foi para uma coluna que era preciso esvaziar.
reason_took_place = { $card } tomou o lugar de que { $needed } precisava.
advice_last_cell = Use a última célula só se isso abrir outras jogadas.
advice_cell = Antes de ocupar uma célula, conte quantas a próxima carta da base exige.
advice_left_column = Antes de tirar uma carta, veja se outra precisa ir sobre ela.
advice_went_home = Mantenha a carta em jogo enquanto uma menor puder precisar dela.
advice_empty_column = Guarde a coluna vazia para a carta que não tem outro lugar.
advice_buried = Antes de empilhar em uma coluna, veja o que há nela.
advice_blocked_column = Não carregue uma coluna que você logo poderia esvaziar.
advice_took_place = Se duas cartas cabem no mesmo lugar, veja qual libera mais.
played_detour = { $moves ->
    [one] Você jogou: { $played }. Custou { $moves } jogada a mais.
   *[other] Você jogou: { $played }. Custou { $moves } jogadas a mais.
}
better = Melhor: { $hint }.
left_no_move = Não sobrou nenhuma jogada.
never_home = Depois disso, não havia como levar { $cards } à base.
small_detours_mark = Deslizes: { $moves } a mais
small_detours = Pequenos deslizes custaram { $moves } jogadas a mais, nas jogadas { $places }.
small_detours_above_all = Pequenos deslizes custaram { $moves } jogadas a mais, sobretudo nas jogadas { $places }.
reviewing = Analisando… { $percent }
no_detours = Nenhuma jogada a mais. Meta { $par }
review_par = Meta { $par }

## Lessons, puzzles and second tries

rule_lessons = As regras
winning_lessons = Vencer mais vezes
leave_lessons = Sair das lições
back_to_review = Voltar à análise
my_game = Voltar à minha partida
solution = Solução
own_game_stays = A sua fica em Minhas partidas.
next_lesson = Próxima lição
play_easy_deal = Jogar no nível Fácil
next_puzzle = Próximo enigma
next_mistake = Próxima posição
more_puzzles = Mais enigmas
see_the_win = Ver a vitória
puzzles_solved = Resolvidos: { $solved } de { $all }
no_lost_positions = Nenhum ainda. Uma jogada que perde a partida volta aqui como enigma.
mistakes_resting = O que você resolveu com ajuda volta em alguns dias.
cost_of_save_game = Isto mostra jogadas da sua partida em andamento. Se você seguir, essa vitória será com ajuda.
lost_positions = { $positions ->
    [one] Jogue melhor em { $positions } posição em que você perdeu
   *[other] Jogue melhor em { $positions } posições em que você perdeu
}
moves_or_more = { $moves }+ jogadas
some_of_all = { $some } de { $all }
no_such_puzzle = Esse enigma não existe. Os enigmas vão de 1 a 1.000.
puzzle_number = Número do enigma
puzzle_range = 1 a 1.000
open = Abrir
puzzle_link = Link do enigma nº { $number }
goal_home = { $moves ->
    [one] Leve { $card } à base em { $moves } jogada.
   *[other] Leve { $card } à base em { $moves } jogadas.
}
goal_column = { $moves ->
    [one] Esvazie uma coluna em { $moves } jogada.
   *[other] Esvazie uma coluna em { $moves } jogadas.
}
goal_win = { $moves ->
    [one] Vença em { $moves } jogada.
   *[other] Vença em { $moves } jogadas.
}
task_line = O caminho do treinador.
in_place_of = Em vez de { $played }.
task_save = Ache uma jogada que ainda permita vencer.
you_played_and_lost = Você jogou { $played } e perdeu.
task_shorten = Ache um caminho mais curto para vencer.
you_played = Você jogou { $played }.
well_done = Muito bem.
goes_back = { $cause } A carta volta.
line_move = Jogada { $number } de { $moves }: { $played }.
went_back = De volta a antes da jogada { $number }, que fugiu do objetivo. Dica: { $played }.
exercise_hint = Dica: { $played }. Aperte Dica de novo para jogar.
exercise_lacks_coach = O treinador está indisponível. Use Dica ou Reiniciar para tentar de novo.
every_move_counts = Toda jogada conta, inclusive para a base.
moves_left = { $moves ->
    [0] Restam { $moves } jogadas.
    [one] Resta { $moves } jogada.
   *[other] Restam { $moves } jogadas.
}
make_a_move = Faça uma jogada, e o treinador vai avaliá-la.
try_another = { $cause } Tente outra.
out_of_moves = Acabaram as jogadas. A jogada { $number } deixou o objetivo fora de alcance.
reached_late = Você chegou lá, mas com jogadas demais.
undecided = Boa. Continue.
best_move = { $moves ->
    [one] Isso! Você poupa { $moves } jogada, e o treinador não conhece nada melhor.
   *[other] Isso! Você poupa { $moves } jogadas, e o treinador não conhece nada melhor.
}
better_move = { $moves ->
    [one] Melhor: poupa { $moves } jogada. O treinador poupa { $best }.
   *[other] Melhor: poupa { $moves } jogadas. O treinador poupa { $best }.
}
line_shown = Essas foram todas as jogadas.
solved = Resolvido!
solved_with_hint = Resolvido, com dica.
solved_with_solution = Funciona. Resolva desde o início para valer.
saved_with_help = Certo, com ajuda. Ela volta em alguns dias.
saved = Certo! Com essa jogada ainda dá para vencer.
mistake_takes_back = { $card } já estava na base e pode ficar lá.
mistake_changes_nothing = Isso não muda nada.
mistake_wastes_cell = Isso gasta uma célula com { $card } à toa.
mistake_wastes_column = Isso gasta a coluna com { $card }.
mistake_buries = Isso enterra { $card }, de que você precisa.
mistake_does_not_help = { $card } cabe aí, mas isso não ajuda.
mistake_as_played = Essa é a jogada que você fez.
mistake_loses = Assim você perde a partida.
mistake_no_shorter = Depois disso, o treinador não acha vitória mais curta.
mistake_unproven = O treinador não soube dizer se isso vence.

## The lessons

lesson_1 = Rumo à base.
lesson_1_idea = Para vencer, leve todas as cartas às bases, cada naipe do ás ao rei.
lesson_1_step_1 = { $by ->
    [mouse] Só faltam as de copas. Clique no A♥ e depois no espaço de borda azul.
   *[finger] Só faltam as de copas. Toque no A♥ e depois no espaço de borda azul.
}
lesson_1_step_2 = { $by ->
    [mouse] Agora é o 2♥. Clique nele e depois no ás na base. Você também pode arrastá-lo.
   *[finger] Agora é o 2♥. Toque nele e depois no ás na base. Você também pode arrastá-lo.
}
lesson_1_step_3 = Agora leve o 3♥ à base.
lesson_1_ending = É assim que cada naipe vai para a base. O difícil é alcançar as cartas.
lesson_2 = Ordem decrescente.
lesson_2_idea = Uma coluna aceita a carta de valor logo abaixo e da outra cor.
lesson_2_step_1 = O 6♠ marcado é o próximo da base, mas está coberto. Ponha o 9♥ vermelho no 10♠ preto.
lesson_2_step_2 = Agora o 8♠ preto cabe sobre um nove vermelho. Leve-o para lá.
lesson_2_step_3 = O 6♠ está livre. Leve-o à base.
lesson_2_ending = É assim que você tira cartas do caminho.
lesson_3 = As células livres.
lesson_3_idea = Cada uma das quatro células livres guarda uma carta qualquer, até você precisar dela.
lesson_3_step_1 = O K♠ cobre as cartas de copas e não cabe em nenhuma coluna. Ponha-o em uma célula vazia.
lesson_3_step_2 = O 7♥ também está no caminho. Ponha-o em outra célula.
lesson_3_step_3 = Leve o 6♥ à base.
lesson_3_step_4 = Agora leve o 7♥ da célula à base.
lesson_3_ending = As células são poucas, então esvazie-as assim que puder.
lesson_4 = Mover uma sequência.
lesson_4_idea = Cartas em sequência se movem juntas, se houver células vazias suficientes.
lesson_4_step_1 = Três cartas, como 9♥ 8♠ 7♥, exigem duas células vazias. Libere uma: ponha o J♥ na Q♠.
lesson_4_step_2 = { $by ->
    [mouse] Agora dá para mover três cartas de uma vez. Clique no 9♥ e depois no 10♠.
   *[finger] Agora dá para mover três cartas de uma vez. Toque no 9♥ e depois no 10♠.
}
lesson_4_step_3 = Leve o 4♠ à base.
lesson_4_ending = Cada célula vazia permite mover uma carta a mais por vez.
lesson_5 = Uma coluna vazia.
lesson_5_idea = Uma coluna vazia aceita qualquer carta ou sequência, então vale mais que uma célula.
lesson_5_step_1 = As células estão cheias, e o K♠ cobre o 4♠. Esvazie uma coluna: ponha o 8♥ no 9♠.
lesson_5_step_2 = Ponha o K♠ na coluna vazia.
lesson_5_step_3 = Leve o 4♠ à base.
lesson_5_ending = Uma coluna vazia também permite mover sequências maiores.
lesson_6 = Planejar antes.
lesson_6_idea = Antes de liberar um ás, ache lugar para cada carta sobre ele. Aqui o K♠ vai precisar da célula.
lesson_6_step_1 = O 6♥ precisa de um sete preto, e o 7♠ está coberto. Libere-o: ponha o 4♥ em um cinco preto.
lesson_6_step_2 = Agora o 6♥ tem lugar. Leve-o para lá.
lesson_6_step_3 = Você guardou a célula para o K♠. Use-a.
lesson_6_step_4 = Só o 9♠ ainda cobre o ás. Ache um lugar para ele.
lesson_6_step_5 = Leve o A♥ à base.
lesson_6_ending = Você já sabe todas as regras. Em um jogo de verdade, comece procurando os ases.
lesson_7 = A última célula.
lesson_7_idea = Use-a só se isso abrir outras jogadas. O 7♠ na célula perderia esta partida.
lesson_7_step_1 = O 7♠ precisa de um oito vermelho. Libere o 8♥: ponha o 3♥ na célula.
lesson_7_step_2 = Agora o 7♠ tem lugar. Leve-o para lá.
lesson_7_step_3 = Isso também abre lugar para o 6♥.
lesson_7_ending = Uma célula tirou duas cartas do caminho. Procure as jogadas seguintes antes de ocupar a última.
lesson_8 = Uma carta de apoio.
lesson_8_idea = Uma carta na célula não apoia outra. O 7♥ ali perderia, pois o 6♠ precisa dele.
lesson_8_step_1 = Ponha o 6♠ no 7♥, o que libera o 8♠.
lesson_8_step_2 = Com a célula vazia, duas cartas se movem. Ponha o 7♥ e o 6♠ no 8♠.
lesson_8_step_3 = Agora a célula pode receber o 2♥, que logo vai à base.
lesson_8_ending = Antes de levar uma carta à célula ou à base, veja se outra precisa ir sobre ela.
lesson_9 = Guardar uma coluna.
lesson_9_idea = Guarde a coluna vazia para uma carta sem outro lugar. O K♥ ali parece bom, mas perderia.
lesson_9_step_1 = Três cartas cobrem o ás. O 5♥ cabe em uma coluna: ponha-o lá.
lesson_9_step_2 = O 3♥ não cabe em lugar nenhum. A coluna vazia era para isso.
lesson_9_step_3 = A Q♠ vai no K♥, ali mesmo onde ele está.
lesson_9_ending = Só ocupe uma coluna vazia quando souber o que ganha com isso.

## Statistics

tab_overview = Resumo
tab_daily = Do dia
tab_numbers = Jogo a jogo
tabs = Mostrar
statistics_unreadable = Não foi possível ler as estatísticas. { $cause }
reading = Lendo…
unreadable_lines = { $lines ->
    [one] De fora, mas guardada: { $lines } linha que esta versão não consegue ler.
   *[other] De fora, mas guardadas: { $lines } linhas que esta versão não consegue ler.
}
of_this_device = Só deste dispositivo. Uma opção em Conta junta as de todos.
clean_wins = Vencidas sem passo em falso
bests = Recordes
difficulty = Dificuldade
games_played = Partidas
games_won = Vitórias
games_lost = Derrotas
win_rate = % de vitórias
streak = Série
best_streak = Melhor série
unaided_wins = Vitórias sem ajuda
median_time = Tempo típico
median_moves = Jogadas típicas
against_par = Diferença para a meta
level = Na meta
free_cell_count = { $cells ->
    [0] { $cells } células livres
    [one] { $cells } célula livre
   *[other] { $cells } células livres
}
counting = Como as partidas contam
counting_start = Uma partida conta a partir da primeira jogada. Se você reiniciar, ainda é a mesma partida.
counting_loss = Só é derrota quando você desiste ou deixa a partida sem saída. Links e jogos do dia apenas a suspendem. Um jogo comprovadamente sem solução nunca é derrota.
counting_rate = A porcentagem de vitórias ignora as partidas sem vitória nem derrota. Uma partida perdida que você depois vence vira vitória, mas as séries seguem o primeiro resultado de cada partida.
counting_best = Um recorde só conta na primeira tentativa de um jogo, sem ajuda.
counting_neither = Jogadas ou posições coladas e partidas em que o treinador jogou não contam como vitórias nem derrotas. Se você viu o treinador jogar um jogo, vencê-lo será sempre com ajuda.
latest_games = Suas últimas { $games } partidas
earlier_games = As { $games } anteriores
about_wrong_turns = Um passo em falso é uma jogada que perde a partida, mesmo que você a desfaça.
frequent_mistake = Seu erro mais frequente
habit_cell = A carta errada em uma célula
habit_home = Uma carta na base cedo demais
habit_empty_column = Uma coluna vazia mal gasta
habit_column = Empilhar no lugar errado
habit_count = { $all ->
    [one] Seu único passo em falso recente.
   *[other] { $some } dos seus últimos { $all } passos em falso.
}
practise = Praticar
play_deal_again = Jogar de novo: { $title }
review_game = Análise: { $title }
continue_with = Continuar no nº { $number }
lower_numbers = Números menores
higher_numbers = Números maiores
number_range = { $low } a { $high }
about_numbers = Os números que você venceu aparecem preenchidos; os que tentou, contornados.
reset_statistics = Zerar estatísticas
ask_erase_everywhere = Apagar todas as estatísticas e o histórico, em todos os dispositivos? Só um backup poderá recuperá-los.
ask_erase = Apagar todas as estatísticas e o histórico? Só um backup poderá recuperá-los.
keep_them = Manter
erase_for_good = Apagar de vez
not_erased = Não foi possível apagar. { $cause }

## Sharing, opening and backups

what_to_share = O que compartilhar
this_deal = Este jogo
this_position = Esta posição
whole_game = Partida toda
how_to_share = Como
as_link = Link
as_text = Texto
about_deal_link = Abre as mesmas cartas com as mesmas regras, antes de qualquer jogada.
about_position_link = Abre o tabuleiro como está, sem as jogadas que levaram até aqui.
about_game_link = Abre o tabuleiro como está, com todas as jogadas para desfazer ou analisar.
about_deal_text = O tabuleiro inicial, uma coluna por linha, como os solucionadores leem.
about_position_text = O tabuleiro atual, uma coluna por linha, como os solucionadores leem.
about_game_text = Suas jogadas em notação padrão, sem omitir nenhuma carta.
about_title_line = A primeira linha indica as regras. Remova-a para outros solucionadores.
paste_label = Um jogo, um tabuleiro, um link ou jogadas
read_number_as = Ler o número como
as_deal_number = Número de jogo
as_move = Jogada nesta partida
read_moves_as = Notação das jogadas
dialect_either = Qualquer
dialect_explicit = Todas escritas
dialect_catalogue = Abreviadas
about_explicit = todas as jogadas estão escritas
about_catalogue = abreviadas: cartas baixas vão à base sem anotação
choose_file = Escolher arquivo
is_challenge = um desafio
is_backup = Isso é um backup. Restaure-o em Configurações, Backup.
play_deal = Jogar { $deal }
read_as_moves = Lido como jogadas para: { $title }. { $cause }
perhaps_another_game = { $cause } Para outra variante, ponha o nome dela na primeira linha.
about_backup = O backup é um arquivo com todas as partidas, estatísticas, enigmas resolvidos e configurações deste navegador, para guardar ou levar a outro.
about_restoring = Restaurar só acrescenta: nada é removido, nenhuma partida conta duas vezes, e as configurações que você escolheu aqui são mantidas. Se não houver partida em andamento, abre-se a mais recente do backup.
restore_backup = Restaurar backup
saved_as = Salvo como { $file }.
saved_without_statistics = Salvo sem as estatísticas, que não puderam ser lidas. { $cause }
nothing_changed = { $cause } Nada mudou.
backup_refused = Este navegador não aceitou armazená-lo. { $cause } Nada mudou.
restored_for_this_visit = O armazenamento está cheio, então algumas partidas só duram até o fim desta visita. Guarde o arquivo.
restored_games = { $games ->
    [0] Restaurado: { $games } partidas inacabadas adicionadas.
    [one] Restaurado: { $games } partida inacabada adicionada.
   *[other] Restaurado: { $games } partidas inacabadas adicionadas.
}
restored_puzzles = { $puzzles ->
    [0] { $puzzles } enigmas resolvidos foram adicionados.
    [one] { $puzzles } enigma resolvido foi adicionado.
   *[other] { $puzzles } enigmas resolvidos foram adicionados.
}
restored_statistics = { $games ->
    [0] As estatísticas de { $games } partidas foram incorporadas.
    [one] As estatísticas de { $games } partida foram incorporadas.
   *[other] As estatísticas de { $games } partidas foram incorporadas.
}

## Help

how_to_play = Como jogar
how_to_play_game = Como jogar { $game }
help_goal = Leve as 52 cartas às quatro bases, cada naipe do ás ao rei. Todas as cartas ficam à vista, então a vitória vem do planejamento, não da sorte.
picture_home = As bases sobem por naipe: o 2♥ vem depois do A♥. Se precisar, você pode pegar de volta a carta do topo.
picture_columns = As colunas descem em cores alternadas: o 9♥ vai sobre o 10♠. Qualquer carta ou sequência pode ocupar uma coluna vazia.
picture_cells = Cada célula livre guarda uma carta, pelo tempo que você quiser. O K♠ não cabe em nenhuma coluna, então espera em uma célula.
picture_run = Uma sequência se move inteira se houver espaço. Com duas células vazias, as três cartas a partir do 9♥ vão sobre o 10♠.
rule_by_suit = As <b>colunas</b> descem por naipe: só o 6♥ vai sobre o 7♥.
rule_by_colour = As <b>colunas</b> descem em cores alternadas.
rule_kings_start = Só um rei, ou a sequência dele, pode ocupar uma coluna vazia.
rule_any_starts = Qualquer carta ou sequência pode ocupar uma coluna vazia.
rule_cells = As <b>células livres</b> guardam uma carta cada.
rule_dealt_cells = { $filled ->
    [one] As <b>células livres</b> guardam uma carta cada. Das { $cells }, { $filled } já começa ocupada.
   *[other] As <b>células livres</b> guardam uma carta cada. Das { $cells }, { $filled } já começam ocupadas.
}
rule_runs = As <b>sequências</b> se movem inteiras, com até uma carta a mais que o número de células vazias.
rule_columns_add = Colunas vazias aumentam esse limite.
rule_columns_add_nothing = Colunas vazias não aumentam esse limite.
rule_home_is_safe = As <b>bases</b> podem receber uma carta assim que ela couber: é sempre seguro, e Recolher leva todas.
rule_take_back = As <b>bases</b> devolvem a carta do topo se você precisar dela.
help_moving = { $by ->
    [mouse] Arraste uma carta, ou clique nela e depois no destino. Outro clique a solta. Um clique duplo ou com o botão direito a leva à base, se der; senão, a uma coluna; senão, a uma célula livre.
   *[finger] Arraste uma carta, ou toque nela e depois no destino. Outro toque a solta. Um toque duplo a leva à base, se der; senão, a uma coluna; senão, a uma célula livre.
}
help_coach = O treinador
help_light = <b>Ainda dá para vencer</b>, junto ao tabuleiro, quer dizer que há um caminho até a vitória. Dá para ocultar nas configurações.
help_rewind = <b>Retroceder</b> volta uma partida perdida até a jogada que a perdeu.
help_hint = <b>Dica</b> mostra uma jogada e para que ela serve. Aperte de novo para jogá-la, ou <b>Mostrar tudo</b> para ver o resto.
help_review = <b>Por quê?</b> após uma derrota e <b>Análise</b> após uma vitória mostram cada passo em falso com o motivo, e deixam você tentar de novo.
help_par = A <b>meta</b> é o número de jogadas de que o treinador precisa. Dá para superá-la.
help_puzzles = <b>Aprender</b>, no menu, tem lições, enigmas e seus próprios erros. Sua partida fica guardada.
help_unaided = Uma vitória é sem ajuda se você não usou dica nem retrocesso e nunca foi avisado de que a partida estava perdida. Se o treinador jogou, ela não conta como vitória nem derrota.
help_runs = Mover várias cartas
help_runs_limit = Uma sequência só se move de uma vez se desse para movê-la carta por carta usando o espaço livre. Cada partida tem um de dois limites, que você define ao escolher o jogo.
help_doubling = <b>Dobro:</b> o número de células vazias mais um, dobrado a cada coluna vazia.
help_linear = <b>Linear:</b> o número de células e colunas vazias, somadas, mais um.
room = Vazias
room_cells = 4 células
room_column = 3 células e 1 coluna
room_into_column = O mesmo, movendo para essa coluna
room_columns = 4 células e 2 colunas
help_runs_same_deals = Os mesmos jogos têm solução com os dois limites. O Linear só exige mais jogadas.
strategy = Estratégia
strategy_aces = Antes de jogar, localize os ases e os dois e veja quais são mais fáceis de liberar.
strategy_cells = Só ocupe uma célula livre quando souber como a carta vai sair de lá.
strategy_columns = Uma coluna vazia vale mais que uma célula. Esvazie logo uma coluna curta.
strategy_runs = Monte sequências longas sobre cartas altas que não enterrem nada, de preferência um rei no início da coluna.
strategy_home = Mantenha as bases niveladas. Uma carta que vai cedo para a base não pode receber outra menor.
questions = Perguntas frequentes
question_winnable = Todo jogo tem solução?
answer_winnable = Quase todos. Do primeiro milhão de jogos da Microsoft, oito não têm solução; o mais conhecido é o 11982. Com menos células livres, muitos outros já começam perdidos.
question_send_home = Por que Recolher deixou uma carta?
answer_send_home = Ele só leva as cartas que nunca podem custar a partida: as que estão no máximo dois valores acima das duas bases da outra cor e no máximo três acima da outra base da mesma cor. Você ainda pode levar à base, por conta própria, qualquer carta que caiba.
question_auto_finish = Quando aparece Concluir?
answer_auto_finish = Quando todas as cartas podem ir direto para a base. Com “Recolher cartas por mim”, a partida termina sozinha.
question_windows = O jogo 617 é o mesmo que eu conheço do Windows?
answer_windows = Não. Nossos 50.000 jogos são próprios. Para jogar aquele, escolha um jogo da Microsoft ou digite ms617.
question_counting = Como se contam as jogadas e o tempo?
answer_counting = Cada carta ou sequência movida conta uma jogada, assim como cada Desfazer e Refazer. A meta e os desafios consideram a linha vencedora, sem o que você desfez. O relógio começa na primeira jogada e para enquanto um menu está aberto ou a página não está visível.
question_kept = Onde minha partida fica salva?
answer_kept = Neste navegador, a cada jogada, com os últimos 4.096 passos para desfazer. Nada é enviado, a menos que você entre em uma mesa ou na sua conta. As partidas inacabadas ficam em Minhas partidas. Limpar os dados deste site as remove, então salve um Backup de vez em quando. O jogo funciona offline, e seu navegador pode instalá-lo.
answer_kept_in_safari = O Safari e todos os navegadores do iPhone ou iPad podem apagar os dados de um site após uma semana sem visitas. Um app instalado por eles escapa disso, mas começa vazio. Um backup ou uma conta leva suas partidas até ele.
question_streak = Como funciona a série de dias?
answer_streak = Cada data tem um jogo, igual para todo mundo. Sua série são os dias seguidos cujos jogos você venceu. Para jogar um dia que ficou para trás, use o calendário, em Estatísticas.
question_challenge = Como desafio alguém?
answer_challenge = Depois de vencer, aperte Desafiar e envie o link. A pessoa joga com as mesmas cartas e, no fim, pode assistir à sua partida e responder. Vence quem fizer menos jogadas, e o tempo desempata.
question_race = Posso apostar corrida com alguém?
answer_race = Para correr contra o computador, aperte o nome do jogo, no alto. Se o site tiver mesas, abra uma pelo menu e envie o link. Seus amigos podem assistir, conversar e correr no mesmo jogo.
question_devices = Posso continuar em outro dispositivo?
answer_devices = Se o menu tiver Conta, entre nos dois, e sua partida e as configurações acompanham você. Se não tiver, abra no outro um link criado em Compartilhar, ou restaure um Backup.

## Keys

about_keys = Bastam as setas, Enter e Espaço. Letras e números são atalhos, que você pode desativar em Configurações.
keys_for_moving = Mover cartas
key_across = A próxima pilha
key_along = Pela coluna e até as células. Com uma sequência na mão, pega mais ou menos cartas.
keys_page = Page Up, Down
key_page = Direto para as células e bases, ou para as colunas
keys_enter = Enter, Espaço
key_enter = Pegar esta carta com as de cima, ou colocar aqui o que está na mão
keys_escape = Esc
key_escape = Soltar as cartas
keys_ten_columns = 1–9 e 0 para 10
key_from_and_to = Origem, depois destino: coluna, célula ou base. Para levar uma sequência a uma coluna vazia, aperte a primeira tecla uma vez por carta.
keys_take_back = H, depois um naipe
key_take_back = Tirar uma carta da base. Os naipes são C (paus), D (ouros), H (copas) e S (espadas).
key_best_place = Mover esta carta para o melhor lugar
keys_for_game = A partida
keys_undo = Ctrl ou ⌘ + Z, U
key_undo = Desfazer
keys_redo = Ctrl ou ⌘ + Y
key_redo = Refazer. Também com Ctrl ou ⌘ + Shift + Z.
key_send_home = Recolher
key_hint = Dica. De novo, faz a jogada.
key_list = Esta lista
keys_for_reading = Com leitor de tela
keys_read_column = R, depois { $columns }
key_read_column = Ler essa coluna
keys_read_others = R, depois C ou H
key_read_others = Ler as células ou as bases
keys_read_here = R, depois R
key_read_here = Ler esta pilha
keys_where = W, depois uma carta
key_where = Onde ela está? Digite o valor e o naipe, como Q e S para a dama de espadas.

## Playing with friends

connecting = Conectando…
friends_need_connection = Jogar com amigos exige conexão, e não há nenhuma no momento.
invitation_waits = Não há conexão no momento. Seu convite fica guardado, e você poderá entrar quando ela voltar.
friends_need_server = Jogar com amigos exige uma hospedagem com o servidor do FreeCell. Este site não tem.
message_may_be_lost = Sua mensagem pode não ter chegado: { $text }
about_invitation = Você recebeu um convite para uma mesa. Assista e converse, ou sente-se para correr.
sit_down = Sentar
about_tables = Crie uma mesa e envie o link. Seus amigos podem assistir a esta partida, conversar e correr contra você.
start_table = Criar mesa
has_place = Este navegador tem lugar em uma mesa.
carry_on = Continuar como antes
joining_leaves = Ao entrar, você sai da mesa atual e de qualquer corrida nela.
watch = Assistir
computer_strength = Nível do computador
about_race = Os dois recebem as mesmas cartas, e vence quem recolher todas primeiro. Sua partida fica guardada.
computer_won = O computador venceu
computer_took = Ele levou { $time }. Você tinha { $cards } de 52 na base.
race_over = A corrida terminou
strength_gentle = Calmo
strength_steady = Firme
strength_sharp = Craque
sending = Enviando…
chat = Chat
message = Mensagem
send = Enviar
link_renewed = Este link é novo. O antigo não vale mais.
table_link = Link da mesa
renew_link = Renovar link
really_renew = Invalidar o link antigo?
copy_link_refused = Selecione o link e copie manualmente.
share_link = Compartilhar link
link_is_local = Este link só funciona neste computador. Para compartilhá-lo, inicie o servidor com --listen 0.0.0.0:8080 e abra-o pelo endereço de rede deste computador, ou informe --public-url.
table = Mesa
enlarge_panel = Ampliar o painel
hide_table = Ocultar a mesa
results = Resultados
removed_can_return = Quem você remover pode voltar pelo link, até você renová-lo.
speak_chat = Narrar o chat
speak_chat_hint = Com leitor de tela
rematch = Revanche
start_race = Iniciar corrida
end_race = Encerrar corrida
my_own_game = Minha partida
leave = Sair
really_leave = Sair mesmo?
host_starts = Quem lidera a mesa inicia cada corrida.
bot_strength = Nível do robô
add_bot = Incluir robô
at_the_table = Na mesa
mute_player = Silenciar { $player }
mute = Silenciar
remove_player = Remover
really_remove = Remover mesmo?
role_you = você
role_host = líder
role_computer = computador
role_watching = assistindo
role_away = ausente
players = Jogadores
resign = Desistir
really_resign = Desistir mesmo?
returning = Reconectando à sua mesa…
news_at_table = Na mesa: { $players }.
news_joined = { $player } entrou.
news_won = { $player } venceu.
news_resigned = { $player } desistiu.
news_left = { $player } saiu.
news_race_over = A corrida acabou. Classificação: { $players }.
news_host = Agora você lidera a mesa.
news_countdown = A corrida começa em cinco segundos.
news_race_on = A corrida começou.
news_grace = Restam cinco minutos.
news_called_off = A corrida foi cancelada.
outage = O servidor ficou fora do ar por { $time }, tempo que não conta na corrida.
no_connection = Sem conexão no momento. Tente de novo em instantes.
socket_refused = O servidor não responde ou recusa o endereço desta página.
dealer_failed = O computador não conseguiu dar as cartas desta corrida. Tente de novo.
reconnecting = Reconectando…
outage_skipped = Queda descontada
time_left = Restam { $time }
can_watch = Toque em um nome para assistir
progress_won = venceu { $time }
progress_resigned = desistiu
progress_ready = a postos
cards_home = { $cards } na base
placing_won = venceu em { $time }
placing_resigned = desistiu com { $time }, { $cards } na base

## Why a table refuses

table_bad_name = O nome deve ter de 1 a { $most } caracteres, em uma linha.
table_name_taken = Alguém nesta mesa já usa esse nome.
table_bad_chat = A mensagem deve ter de 1 a { $most } caracteres, em uma linha.
table_no_seat = Os { $most } lugares estão ocupados.
table_no_room = Esta mesa já tem { $most } pessoas assistindo, o máximo.
table_no_member = Você não está mais nesta mesa.
table_no_such_member = Essa pessoa não está mais nesta mesa.
table_not_host = Só quem lidera a mesa pode fazer isso.
table_not_seated = Só quem se senta à mesa tem tabuleiro.
table_in_race = Os lugares não podem mudar até o fim da corrida.
table_not_racing = Você não está em uma corrida.
table_still_racing = Alguém ainda está na corrida.
table_racer_just_gone = Alguém perdeu a conexão e tem um minuto para voltar. Depois você pode encerrar a corrida.
table_no_rival = Uma corrida exige dois lugares ocupados. Inclua um robô ou espere alguém.
table_too_many_moves = Uma mesa mostra partidas de até { $most } jogadas.
table_out_of_step = Essa jogada não combina com a última que a mesa recebeu.
table_left = Você saiu da mesa.
table_removed = Quem lidera a mesa removeu você.
table_idle = A mesa fechou após seis horas sem atividade.
table_other_tab = Você abriu esta mesa em outra aba.
table_other_version = Esta página e o servidor são de versões diferentes. Recarregue a página.
table_bad_greeting = A primeira mensagem deve ser uma saudação, com um segredo de 16 a 128 bytes.
table_bad_link = Esse não é o link completo de uma mesa.
table_old_link = Este link não vale mais. Peça o novo a quem lidera a mesa.
table_no_such_table = Essa mesa não existe. Ela pode ter fechado.
table_unknown_request = A mesa não reconhece essa mensagem.
table_too_long = Uma mensagem pode ter no máximo { $most } bytes.
table_too_fast = Você está enviando rápido demais. Espere um pouco.
table_too_many_refusals = Esta conexão teve mensagens recusadas demais.
table_server_full = Este servidor está lotado. Tente mais tarde.
table_too_many_connections_from_address = Há conexões demais vindas do seu endereço.
table_too_many_tables = Este servidor atingiu o limite de mesas. Tente mais tarde.
table_too_many_tables_from_address = Foram criadas mesas demais a partir do seu endereço. Tente mais tarde.
table_cannot_start_table = O servidor não conseguiu criar a mesa. Tente mais tarde.
you_are_watching = Você está assistindo. { $cause }

## Accounts

saved_here = Salvo aqui
saved_to_account = Salvo na conta
game_in_account = Partida na conta
waiting_to_sync = Envio pendente
no_accounts = Este site não tem contas. Suas partidas ficam salvas neste navegador; use Backup para levá-las a outro.
about_accounts = Sua partida fica salva neste navegador. A conta é opcional: ela leva sua partida e as configurações de um dispositivo a outro.
about_ended_session = Sua sessão foi encerrada em outro dispositivo ou após muito tempo sem uso. Suas partidas estão seguras neste navegador.
about_gone_account = Esta conta não existe mais. Suas partidas estão seguras neste navegador: leve-as para outra conta ou continue jogando sem conta.
storage_is_temporary_with_account = Após uma semana ou mais sem jogar, este navegador apaga o que não está na sua conta: suas outras partidas em andamento e as estatísticas guardadas só aqui.
account_was_deleted = Sua conta foi excluída. Suas partidas continuam salvas aqui.
username = Nome de usuário
password = Senha
create_account = Criar conta
sign_in = Entrar
forgot_password = Esqueceu a senha?
create_title = Criar uma conta
about_creating = Não é preciso e-mail. Você recebe um código de recuperação, caso esqueça a senha.
back = Voltar
reset_title = Redefinir sua senha
about_resetting = O código de recuperação define uma nova senha e desconecta todos os outros dispositivos.
recovery_code = Código de recuperação
new_password = Nova senha
reset_password = Redefinir senha
password_was_reset = A senha foi redefinida, e o código antigo não vale mais.
without_signing_in = Se você não entrar agora, nenhuma destas opções apaga partidas.
put_games_aside = Guardar minhas partidas
hide_games = Ocultar minhas partidas até eu entrar
play_without_account = Continuar sem conta
show_password = Mostrar
hide_password = Ocultar
password_rule = No mínimo { $least } caracteres.
bring_data = As partidas e configurações daqui são minhas
bring_data_hint = Desative se o dispositivo for de outra pessoa.
bring_claimed_data_hint = Elas vêm de uma conta anterior. Se você desativar, ficam neste navegador.
recovery_file =
    FreeCell em { $site }
    Nome de usuário: { $username }
    Código de recuperação: { $code }
keep_code = Guarde este código de recuperação
about_code = Ele é o único jeito de entrar se você esquecer a senha, e só aparece agora.
copy_code_refused = Selecione o código e copie manualmente.
code_kept = Já guardei
signed_in_as = Você entrou como { $username }
code_unkept = Se você não guardou o código de recuperação ou não recebeu o último, gere um novo abaixo.
nickname = Apelido nas mesas
sign_out = Sair
sign_out_everywhere = Sair de todos os dispositivos
change_password = Alterar senha
new_code = Novo código de recuperação
download_data = Baixar meus dados
data_downloaded = Salvo como freecell-account.txt. Você pode restaurá-lo em Backup.
delete_account = Excluir minha conta
statistics_wait = As estatísticas aguardam envio. { $cause }
keep_statistics = Guardar minhas estatísticas na conta
keep_statistics_hint = Junta as de todos os seus dispositivos. Se você desativar, cada um fica com as suas.
about_changing = Todos os outros dispositivos serão desconectados.
current_password = Senha atual
password_was_changed = A senha foi alterada.
about_new_code = O antigo deixará de funcionar.
make_code = Gerar novo código
about_deleting = Tudo o que o servidor guarda para você será apagado. Não é possível desfazer.
keep_data_here = Manter minhas partidas e estatísticas neste navegador
delete_for_good = Excluir de vez
left_games = Uma conta excluída deixou partidas e estatísticas neste navegador. Se era sua, digite o nome dela.
deleted_account_name = Nome da conta excluída
add_left_games = Juntar às minhas
remove_left_games = Remover
left_games_added = Agora elas estão em Minhas partidas e Estatísticas.
left_games_removed = Elas foram removidas.
no_way_back = Não será possível recuperá-las.
leave_left_games = Manter
sync_in_account = Sua partida está salva na sua conta.
sync_on_its_way = Sua partida está salva aqui e sendo enviada.
sync_here_only = Sua partida está salva só aqui.
sync_awaits_choice = Sua partida está salva aqui e aguarda sua escolha em Versões salvas.
sync_waiting = Sua partida aguarda envio.
server_unreachable = Não foi possível acessar o servidor.
account_game_unreadable = Não foi possível abrir a partida da conta. { $cause }
account_game_is_newer = Não foi possível abrir a partida da conta. { $cause } Recarregue para atualizar.
ledger_refused = Este navegador não aceitou lê-las ou armazená-las. { $cause }
moves_would_be_lost = Suas últimas jogadas seriam perdidas. { $cause }
games_not_moved = Algumas partidas ficaram onde estavam. { $cause }
signed_out_only_here = Sua sessão foi encerrada aqui, mas talvez não nos outros dispositivos. Entre e tente de novo.
no_left_games = Nenhuma conta excluída com esse nome tem partidas aqui.
perhaps_reset = { $cause } Uma redefinição anterior ficou sem resposta e pode ter funcionado: entre com a senha que você escolheu naquela vez.
no_code = Deu certo, mas o código de recuperação não chegou. { $cause }
statistics_not_brought = As estatísticas deste navegador não foram transferidas. { $cause }
statistics_left = As estatísticas deste navegador ficaram como estavam. { $cause }
unconfirmed_creation = A conta pode ter sido criada. Tente de novo com a mesma senha.
unconfirmed_reset = A redefinição pode ter funcionado. Tente de novo com a mesma senha nova, para receber seu novo código.
unconfirmed_password = A senha pode ter sido alterada, então guarde as duas por enquanto.
unconfirmed_code = Seu código antigo pode ter deixado de funcionar. Gere outro.
unconfirmed_deletion = A conta pode ter sido excluída. Tente de novo para ter certeza.
storage_blocked = Este navegador bloqueia o armazenamento, então não consegue manter sua sessão.
storage_full = O armazenamento deste navegador está cheio. Remova antes algumas em Minhas partidas.

## Why the server refuses

refused_signed_out = Sua sessão foi encerrada. Entre de novo.
refused_account_gone = Sua sessão foi encerrada, e a conta não existe mais.
refused_foreign_origin = Só a página deste site pode se conectar. Atrás de um proxy, informe --public-url.
refused_needs_https = As contas precisam de uma conexão criptografada. Abra este site com HTTPS ou fale com quem o administra. Suas partidas ficam salvas neste navegador.
refused_server_busy = O servidor está ocupado. Tente de novo em instantes.
refused_server_fault = O servidor não conseguiu fazer isso. Tente mais tarde.
refused_request_too_large = Isso é grande demais.
refused_username_characters = O nome de usuário pode ter letras, números e . _ - @ +, mas não espaços.
refused_username_taken = Esse nome de usuário já está em uso.
refused_no_new_accounts = Este servidor não aceita novas contas.
refused_password_is_username = A senha deve ser diferente do nome de usuário.
refused_password_too_easy = Essa senha é muito fácil de adivinhar. Tente algumas palavras sem relação entre si.
refused_wrong_username_or_password = Nome de usuário ou senha incorretos.
refused_wrong_username_or_code = Nome de usuário ou código de recuperação incorretos.
refused_wrong_password = Senha incorreta.
refused_malformed_settings = Há uma configuração inválida, ou configurações demais.
refused_malformed_statistics = Há uma linha de estatísticas inválida, ou linhas demais.
refused_password_too_common = Essa senha é muito comum e, por isso, fácil de adivinhar. Tente algumas palavras sem relação entre si.
refused_request_too_slow = A solicitação demorou demais para chegar. Tente de novo.
refused_too_often = { $seconds ->
    [one] Tentativas demais. Tente de novo em { $seconds } segundo.
   *[other] Tentativas demais. Tente de novo em { $seconds } segundos.
}
refused_malformed_request = O servidor não conseguiu ler a solicitação.
refused_username_length = O nome de usuário deve ter de { $least } a { $most } caracteres.
refused_password_length = A senha deve ter de { $least } a { $most } caracteres.
refused_game_too_large = A partida passa de { $kilobytes } KB.
refused_game = Não foi possível ler a partida. { $cause }
refused_statistics_full = A conta não tem espaço para mais estatísticas. Ela comporta { $megabytes } MB no total.

## Why a link, a text or a file cannot be read

link_no_game = Ele não indica jogo nem tabuleiro. Um link termina assim: “#deal=617”.
link_two_games = Ele indica um jogo e um tabuleiro ao mesmo tempo.
link_cut_short = Ele está incompleto: faltam algumas jogadas. Peça o link inteiro.
link_repeats = Ele traz “{ $word }” duas vezes.
no_numbered_deal = Não existe o jogo “{ $word }”. Os jogos vão de 1 a 50.000.
no_microsoft_deal = Não existe o jogo “{ $word }” da Microsoft. Eles vão de 1 a 8.589.934.591.
no_such_shuffle = O nome desse jogo embaralhado está incompleto ou errado. Ele tem um “s” e mais 38 letras e números.
no_such_rule = “{ $word }” não é uma regra. As regras são “doubling” e “linear”.
bad_cells = Uma partida tem de 0 a 4 células livres, não “{ $word }”.
fixed_cells = { $game } sempre tem { $cells } células livres.
no_such_game = “{ $word }” não é uma variante desta versão. Ela tem freecell, bakers, eight-off, seahaven e forecell.
challenge_no_win = O desafio está incompleto ou foi alterado: as jogadas não levam à vitória.
challenge_damaged = O desafio tem o campo “{ $word }” danificado.
challenge_bad_name = O nome deve ter no máximo { $most } caracteres, em uma linha.
board_too_long = O texto passa de 1 MB, longo demais para ser um tabuleiro.
board_no_cards = O texto não tem cartas. Um tabuleiro tem uma linha por coluna, como “4C 2C 9C”.
board_unknown_card = Linha { $line }: “{ $word }” não é uma carta.
board_unknown_foundation = Linha { $line }: “{ $word }” não é uma base. Escreva como H-4, ou H-0 se ela estiver vazia.
board_repeats = Linha { $line }: { $card } já está na linha { $first_line }.
board_lacks = Linha { $line }: o tabuleiro termina sem { $cards }.
board_on_line = o tabuleiro da linha { $line }
board_too_many_columns = Linha { $line }: um tabuleiro desta variante tem só { $columns } colunas.
board_too_few_cells = Linha { $line }: não há célula livre para { $card }, pois esta partida tem { $cells }.
board_too_many_cells = Linha { $line }: o tabuleiro indica { $listed } células livres, mas esta variante tem { $cells }.
board_column_too_long = Linha { $line }: a partir de { $card }, a coluna poderia passar de 19 cartas, o que não ocorre em nenhum jogo.
board_misaligned = Linha { $line }: { $card } não se alinha com nenhuma coluna.
moves_too_long = As jogadas passam de 1 MB, o que é demais para uma partida.
no_moves = O texto não tem jogadas. Uma jogada se escreve como 3a, 35, 3h ou 37v2.
bad_move = Não é possível fazer a jogada { $number } (“{ $word }”). { $cause }
moves_in_unknown_form = As jogadas não foram lidas: a linha { $line } (“{ $text }”) está em formato desconhecido. São aceitas jogadas em notação padrão (3a 35 3h), por carta (5S to 6D) e no formato do fc-solve.
unreadable_move = Uma jogada tem origem e destino, como 3a, 35, 3h ou 37v2.
misplaced_count = Só se indica a quantidade em uma jogada para coluna vazia.
written_card_covered = Há cartas sobre { $card }.
no_free_cell = Nenhuma célula está livre.
no_empty_column = Nenhuma coluna está vazia.
other_board = Esse tabuleiro não é o próximo nesta partida.
text_too_long = O texto passa de 1 MB, longo demais para ser um tabuleiro ou uma solução.
text_has_nothing = O texto não tem tabuleiro, jogadas nem link.
text_has_only_moves = O texto tem jogadas, mas nenhum jogo, tabuleiro ou link em que aplicá-las.
did_you_mean = { $cause } Você quis dizer { $deal }?
read_as_moves_of_deal = Lido como jogadas do jogo { $deal }. { $cause }
skipped = Não lido como cartas nem jogadas: { $lines }.
skipped_line = linha { $line } (“{ $text }”)
skipped_more = mais { $more }
save_is_newer = Ela foi salva por uma versão mais recente do jogo (formato { $format }).
save_is_damaged = Ela está danificada: o texto está incompleto ou foi alterado.
save_bad_moves = Ela está danificada: uma jogada é inválida ou está faltando.
save_bad_cards = Ela está danificada: as cartas não são as do seu jogo.
save_bad_rules = Ela está danificada: as regras são desconhecidas.
backup_too_large = Esse arquivo passa de 50 MB, grande demais para ser um backup.
no_backup = Esse arquivo não é um backup do FreeCell.
backup_is_newer = Esse backup é de uma versão mais recente do jogo (formato { $format }). Recarregue para atualizar.
backup_cut_short = Esse backup está danificado: falta o final.
backup_changed = Esse backup está danificado: foi alterado depois de criado.
backup_bad_game = Não foi possível abrir a partida da linha { $line } desse backup. { $cause }
