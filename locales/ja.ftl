### Japanese. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   ホーム, ホームセル
###   free cell, cell    フリーセル, セル
###   column             列
###   run                連番
###   deal               問題
###   game               ゲーム
###   board              盤面; position: 局面
###   coach              コーチ
###   par                パー
###   table              ルーム
###   unaided, aided     自力, 補助あり
###   suit               マーク: clubs クラブ, diamonds ダイヤ, hearts ハート, spades スペード
###   ace, jack, queen, king   エース, ジャック, クイーン, キング

## Starting, and failing to

browser_too_old = このブラウザーは古いため、ゲームを実行できません。iOSまたはSafari 17.5、Chrome 123、Firefox 120以降が必要です。
no_webassembly = このゲームにはWebAssemblyが必要ですが、このブラウザーでは無効です。厳しいセキュリティ設定が原因のことがあります。このサイトで許可してください。
game_not_loaded = ゲームを読み込めませんでした。接続を確認してください。
game_crashed = エラーでゲームが停止しました。保存済みの手順は残っています。
reload = 再読み込み
part_not_loaded = ゲームの一部を読み込めませんでした。プレイは続けられます。
try_again = 再試行
loading = 読み込み中…
close = 閉じる
dialog_not_loaded = この画面を読み込めませんでした。接続を確認してください。プレイは続けられます。
page_is_outdated = ゲームが更新されました。新しいバージョンを使うには、ページを再読み込みしてください。

## The toolbar.

new_game = 新規ゲーム
restart = 最初から
undo = 元に戻す
redo = やり直す
send_home = ホームへ
hint = ヒント
auto_finish = 自動完了
toolbar = ゲーム

## The header

choose_deal = 問題を選ぶ
moves = 手数
par = パー
time = タイム
daily_deal = 日替わり問題
lesson_title = レッスン{ $number }/{ $all }
puzzle_title = パズル#{ $number }
your_mistakes = ミスの復習
second_try = 再挑戦
your_race = 自分のレース
watching = { $player }を観戦中
custom_board = カスタム盤面
microsoft_title = MS #{ $number }
deal_title = 問題#{ $number }
shuffle_title = シャッフル
cell_count = セル{ $cells }個
linear_rule = 加算式
game_freecell = フリーセル
game_bakers = ベーカーズゲーム
game_eight_off = エイトオフ
game_seahaven = シーヘブンタワー
game_forecell = フォアセル
own_name = あなた
bot_gentle = 弱いボット
bot_steady = 普通のボット
bot_sharp = 強いボット
grade_easy = 初級
grade_medium = 中級
grade_hard = 上級
grade_expert = 最上級
grade_unwinnable = 解なし

## The light.

thinking = 考え中…
light_winnable = まだ勝てます
light_no_longer = もう勝てません
light_lost_deal = この問題は勝てません
light_lost_board = この盤面は勝てません
light_lost = ここからは勝てません
light_unknown = コーチにも不明です

## The titles of dialogs, and their entries in the menu

menu = メニュー
my_games = マイゲーム
learn = 学ぶ
review = 振り返り
settings = 設定
help = ヘルプ
keys = キー操作
statistics = 成績
share = 共有
open_or_paste = 開く・貼り付け
backup = バックアップ
play_with_friends = 友だちと遊ぶ
race_computer = コンピューターとレース
account = アカウント
daily_deals = デイリー問題
challenge_title = 友だちに挑戦状を送る
replay_title = 相手のプレイ
shortest_win_title = 最短の勝ち方
new_game_title = 新規ゲーム
save_options = 保存データの選択
ask_show_me = コーチに最後まで任せますか？
ask_replay = 勝つ前に見ますか？
resume_title = この問題はプレイ中です

## Why a move is refused.

no_such_pile = このゲームに{ $pile }はありません。
nothing_to_move = { $pile }にカードがありません。
same_pile = カードはすでにそこにあります。
not_a_run = まとめて動かせるのは、赤黒交互で数字が1つずつ下がるカードだけです。
not_a_run_of_one_suit = まとめて動かせるのは、同じマークで数字が1つずつ下がるカードだけです。
run_to_cell = フリーセルに置けるのは1枚だけです。
cell_taken = そのフリーセルには{ $card }があります。
run_to_home = ホームへは1枚ずつ送ります。
not_next_home = { $card }はまだホームへ送れません。{ $next }が先です。
wrong_foundation = { $card }は同じマークのホームセルに置きます。
nothing_fits = { $card }の上には何も置けません。
only_black_fits = { $card }に置けるのは黒の{ $rank }だけです。
only_red_fits = { $card }に置けるのは赤の{ $rank }だけです。
only_one_fits = { $onto }に置けるのは{ $card }だけです。
not_a_king = 空き列に置けるのはキングだけです。
run_too_long = この連番は{ $cards }枚です。今は{ $room }枚まで動かせます。
run_too_long_for_column = この連番は{ $cards }枚です。空き列へは今は{ $room }枚まで動かせます。
nowhere_to_go = { $card }を置ける場所がありません。
covered = 先に{ $card }の上のカードを動かしてください。
game_is_won = このゲームには勝利しています。

## For screen readers

card_table = カードテーブル
board_keys = 矢印キーで移動し、Enterでカードを持つか置きます。疑問符キーでキーの一覧を開きます。
can_take = { $place }、持っているカードを置けます
card_in_pile = { $name }、{ $pile }
card_on_top = { $name }、{ $pile }、一番手前
card_under = { $name }、{ $pile }、上に{ $cards }枚
pile_empty = { $pile }、空き
pile_with_cards = { $pile }、{ $cards }枚
rank_name = { $rank ->
    [1] エース
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] ジャック
    [12] クイーン
   *[13] キング
}
card_name = { $suit ->
    [clubs] クラブの{ $rank }
    [diamonds] ダイヤの{ $rank }
    [hearts] ハートの{ $rank }
   *[spades] スペードの{ $rank }
}
pile_column = { $column }列目
pile_cell = フリーセル{ $letter }
pile_home = { $suit ->
    [clubs] クラブのホームセル
    [diamonds] ダイヤのホームセル
    [hearts] ハートのホームセル
   *[spades] スペードのホームセル
}
say_opened = { $title }、{ $moves }手。
say_undone = 元に戻しました。
say_rewound = { $number }手目の前まで巻き戻しました。
say_no_undo = 元に戻せる手はありません。
say_no_redo = やり直せる手はありません。
say_put_down = 選択を解除しました。
say_no_cells = このゲームにフリーセルはありません。
say_pile_has = { $pile }：{ $name }。
say_pile_from_top = { $pile }、手前から：{ $names }。
run_name = { $name }とその上の{ $cards }枚
say_holding = { $name }を持っています。{ $piles }に置けます。
say_holding_stuck = { $name }を持っています。置ける場所はありません。
say_moved = { $name }を{ $pile }へ。
say_uncovers = { $column }列目の{ $name }が出ました。
say_column_empty = { $column }列目が空きました。
say_home = { $name }をホームへ。
say_several_home = { $first }から{ $last }までをホームへ。

## The status line.

limit = 一度に{ $cards }枚まで動かせます
limit_with_column = 一度に{ $cards }枚まで（空き列へは{ $room }枚まで）動かせます
moved_part = そこに置けるのは、連番の{ $card }から先だけです。
welcome = このフリーセルは負けが決まると知らせ、その一手の前まで戻せます。
how_to_lift = 上下の矢印キーで持つ枚数を変えられます。
awaiting_hint = 短い勝ち筋を探しています…
awaiting_rewind = 敗因の手を探しています…
awaiting_deal = 条件に合う問題を探しています…
circling = 残っているのは、堂々巡りになる手だけです。
no_moves_left = 動かせる手がありません。
play_again_loses = 「次のゲーム」は配り直し、負けを1つ記録します。
play_again_deals = 「次のゲーム」で配り直します。
game_is_lost = このゲームにはもう勝てません。
short_last_cell = { $card }が最後のフリーセルを埋めました。
short_cell = { $card }が必要なフリーセルを埋めました。
short_left_column = { $card }を列から外すのが早すぎました。
short_went_home = { $card }をホームへ送るのが早すぎました。
short_empty_column = { $card }が空いた列を埋めました。
short_buried = { $card }が{ $needed }を埋めました。
short_blocked_column = { $card }が列をふさぎました。
short_took_place = { $card }が{ $needed }の置き場を取りました。
not_safe_yet = { $card }は{ $needs }を待っています。手動ならホームへ送れます。
rewound_to = 敗因の「{ $played }」の前に戻りました。
carried_on = { $device }から引き継ぎました。
signed_in = { $username }でログインしました。
restarted = 最初に戻りました。「元に戻す」で取り消せます。
removed_elsewhere = そのゲームは別のタブでギブアップまたは削除されました。
nothing_to_send_home = ホームへ送れるカードはまだありません。
cannot_auto_finish = 「自動完了」は、全カードをそのままホームへ送れるときに使えます。
not_in_race = レース中は使えません。
not_in_practice = 自分のゲームでのみ使えます。
only_watching = この盤面は観戦中です。
light_is_off = まだ勝てるかどうかの表示は、設定でオンにできます。
coach_is_unavailable = コーチを利用できません。
no_hint_rewind = ここから勝てる手はありません。勝てる局面まで巻き戻しましょう。
no_hint_lost = ここから勝てる手はありません。
no_hint_unknown = コーチはここからの勝ち筋を見つけられませんでした。
nothing_to_rewind = 「巻き戻す」は、勝てなくなったときに使えます。
rewound_to_known_win = コーチが勝ち方を確認できた最後の局面に戻りました。
too_far_to_rewind = 敗因の手は「元に戻す」の範囲より前です。「最初から」をお試しください。
no_such_deal = 条件に合う問題が見つからず、条件なしで配りました。
dealt_without_coach = コーチを利用できないため、条件なしで配りました。
one_tap_is_on = { $by ->
    [mouse] クリック1回でカードが動きます。行き先を選ぶにはドラッグします。
   *[finger] タップ1回でカードが動きます。行き先を選ぶにはドラッグします。
}
send_home_is_on = カードが自動でホームへ移動します。設定で変更できます。
signed_out = ログアウトしました。ログインするとゲームが戻ります。
account_deleted = アカウントを削除しました。
account_left = ゲームをこのブラウザーに引き継ぎました。
ask_suit = マークは？Cはクラブ、Dはダイヤ、Hはハート、Sはスペード。
ask_suit_to_take_back = 戻すマークは？Cはクラブ、Dはダイヤ、Hはハート、Sはスペード。
ask_pile = どこを読みますか？列は番号、セルはC、ホームはH、現在地はR。
ask_rank = どのカードを探しますか？数字、マークの順に入力します。
no_such_key = 該当するものがありません。「?」でキーの一覧を開きます。

## Moves and plans

move_home = { $card }をホームへ
move_to_cell = { $card }をフリーセルへ
move_onto = { $card }を{ $onto }の上へ
move_to_empty = { $card }を空き列へ
move_run_onto = { $card }からの連番を{ $onto }の上へ
move_run_to_empty = { $card }からの連番を空き列へ
move_back_to_cell = { $card }をフリーセルへ戻す
move_back_onto = { $card }を{ $onto }の上へ戻す
move_back_to_empty = { $card }を空き列へ戻す
hint_with_plan = { $played }。{ $plan }
plan_free = ねらい：{ $moves }手で{ $card }を取り出す
plan_empty = ねらい：{ $moves }手で{ $column }列目を空ける
plan_win = ねらい：{ $moves }手で勝つ

## Facts about a game, which stand in lists

sentences = { $first }{ $second }
move_count = { $moves }手
undo_count = 元に戻す{ $undos }回
moves_and_undos = { $moves }、{ $undos }
unaided = 自力
with_help = 補助あり
device = { $system }の{ $browser }
device_unknown = 別のブラウザー

## Copying and files

copied = コピーしました。
copy = コピー
copy_refused = ブラウザーに拒否されました。上のテキストを選択してコピーしてください。
share_more = 共有…
file_unreadable = ファイルを読み込めませんでした。{ $cause }
download = ダウンロード

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = 新しく始めても、今回のプレイは「マイゲーム」に残ります。
daily_of = { $date }の問題
just_now = たった今
dead_end = 手詰まり
cards_home_of_all = ホームに{ $cards }/52枚
start_over = 新しく始める
resume = 再開
this_board = この盤面
other_copy = もう一方のデータ
this_device = この端末
from_device = { $device }から
settled_elsewhere = 別の場所で選択済みです。
choose_board = 続ける盤面を選んでください。もう一方は「マイゲーム」に残ります。
continue_this_board = この盤面で続ける
take_other_board = もう一方で続ける
no_games = 終えたゲームも途中のゲームも、ここに並びます。
show_more = さらに表示
removed = 削除済み
put_back = 戻す
unreadable_save = 開けない保存データ
remove_for_good = 完全に削除
cost_of_show_me = コーチが1手でも動かすと、このゲームは勝ちにも負けにも数えません。あとでこの問題に勝っても「補助あり」になります。
cost_of_replay = 今相手の手順を見ると、勝っても「補助あり」になります。勝ったあとなら影響はありません。
not_now = 今はしない
go_on = 続ける
storage_is_temporary = このブラウザーでは、1週間以上開かないとゲームが消去されます。ここからインストールしたアプリにもデータは引き継がれません。
bad_link = このリンクは開けません。{ $cause }
link_at_table = このリンクは開けません。この盤面を離れてから、もう一度開いてください。
unreadable_saves = 保存されたゲーム{ $saves }件を開けなかったため、別に保管しました。1件目：{ $cause }
many_games = 未完了のゲームが{ $games }件あります。最新の{ $kept }件を残して削除しますか？
session_ended = ログアウトされました。ゲームはここに保存されています。
details = 詳細
sign_in_again = 再ログイン
save_backup = バックアップを保存
remove = 削除
keep_all = すべて残す
first_win = 初勝利
par_beaten = アンダーパー
par_matched = パーと同じ手数
best_time = 自己ベストタイム
fewest_moves = 自己最少手数
days_in_a_row = { $days }日連続
wins_in_a_row = { $wins }連勝
retry = もう一度
try_difficulty = { $grade }に挑戦
reply = 返信
challenge = 挑戦状
watch_replay = リプレイ
pause = 一時停止
playback = 再生
step = 1手進む
speed = 速さ
take_over = やめる
result_won = 勝ち
result_lost = 負け
result_unwinnable = 解なし
result_uncounted = 集計外
result_unfinished = 未完了
result_none = 未プレイ
about_easy = フリーセル1個で十分
about_medium = フリーセルが2個必要
about_hard = フリーセルが3個必要
about_expert = フリーセルが4個すべて必要
about_unwinnable = 誰にもクリアできません
grade_explained = { $grade }：{ $reason }
par_count = パー{ $par }
not_allowed = ルール上、その移動はできません。

## Around the board.

show_me = 最後まで再生
ask_light = まだ勝てる？
coach_unavailable = コーチ利用不可
rewind = 巻き戻す
why = なぜ？
offer_send_home = もう使わないカードは、自動でホームへ送れます。
offer_one_tap = { $by ->
    [mouse] クリック1回で、カードを最適な場所へ動かせます。
   *[finger] タップ1回で、カードを最適な場所へ動かせます。
}
setting_auto_safe = 自動でホームへ送る
setting_one_tap = ワンタップ移動
no_thanks = いいえ
start_lessons = 2分で覚える
play_again = 次のゲーム
new_deal = 別の問題

## Notices

not_saving_blocked = ゲームは保存されていません。ブラウザーが保存をブロックしています。
not_saving_full = ゲームは保存されていません。ブラウザーの保存領域がいっぱいです。
make_room = 空きを作る
conflict_of_tabs = このゲームには、手順の異なるデータがあります。盤面は両方とも残っています。
conflict_with_account = アカウントに別の盤面があります。両方とも残っています。
dismiss = 閉じる

## A win.

you_won = 勝ちました！
solved_by_coach = コーチがクリア
all_home = すべてホームへ！
beat_computer = コンピューターに勝利！
next_deal = 次の問題

## Choosing a deal

kind_numbered = 番号付き
kind_microsoft = Microsoft
kind_shuffle = シャッフル
any_grade = すべて
doubling = 倍増式
linear = 加算式
playing_deal = プレイ中：{ $game }、問題 { $deal }
more_choices = ルールと問題の種類
kind_of_deal = 問題の種類
grade_needs_cells = { $grade }の問題に勝つには、フリーセルが{ $cells }個必要です。
range_numbered = 1～50,000：このゲーム独自の問題で、Microsoft版とは異なります。
use_microsoft = Microsoft版にする
range_microsoft = 1～8,589,934,591：Microsoft版フリーセルと同じ問題です。
use_own = 独自の問題にする
range_shuffle = シャッフル名を貼り付けると、同じ問題で遊べます。
use_numbers = 番号で選ぶ
shuffle_name = シャッフル名
deal_number = 問題番号
any_number = おまかせ
play = プレイ
most_deals = ほとんどの問題は初級か中級です。
winnable_only = 勝てる問題のみ
winnable_only_hint = コーチが先に解いて確かめます。
about_doubling = 空き列1つごとに、動かせる連番の枚数が2倍になります。
about_linear = 空き列1つごとに、動かせる連番の枚数が1枚増えます。
run_limit = 複数枚の移動
free_cells = フリーセル
game = ゲーム
summary_by_suit = { $columns }列、同じマークで重ねます。
summary_by_colour = { $columns }列、赤黒交互に重ねます。
summary_cells = セルは{ $cells }個です。
summary_dealt_cells = セルは{ $cells }個で、{ $filled }個は最初から埋まっています。

## Leaving a game, and coming back to it

kept_game_waits = 残したゲームは「マイゲーム」から再開できます。
give_up = ギブアップ
give_up_and_watch = ギブアップして相手の手順を見る
keep_for_later = 残しておく
giving_up_won = すでに勝ったゲームなので、ギブアップしても負けになりません。
uncounted_pasted = 貼り付けた局面は勝敗に数えません。
uncounted_solver = コーチが動かしたため、勝ちにも負けにも数えません。
uncounted_imported = 手順を読み込んだため、勝敗には数えません。
giving_up_unwinnable = 勝てない問題なので、ギブアップしても負けになりません。
giving_up_loses = ギブアップすると負けになります。
giving_up_may_lose = 勝てない問題の場合を除き、ギブアップすると負けになります。
menu_is_limited = ほかの項目は、自分のゲームに戻ると使えます。

## Settings.

language = 言語
browser_language = ブラウザーに合わせる
language_not_loaded = その言語を読み込めませんでした。接続を確認してください。
settings_play = プレイ
setting_light = まだ勝てるかを表示
always = 常に
on_request = 押したとき
never = しない
setting_auto_safe_hint = もう使わないカードだけが動きます。
setting_one_tap_hint = タップで移動、ドラッグで行き先を指定します。
setting_mark_next = 次にホームへ送るカードを強調
setting_clock = タイムを表示
setting_counts = 手数の表示
counts_nothing = なし
counts_par = 手数とパー
about_par = パーは、コーチがクリアに使う手数です。
setting_shortcuts = 1キーのショートカット
settings_look = 表示とサウンド
setting_theme = テーマ
theme_system = 端末の設定
theme_light = ライト
theme_dark = ダーク
setting_felt = 背景
felt_baize = 緑
felt_harbour = 青
felt_claret = 赤
felt_walnut = 木目
setting_pace = アニメーション
pace_off = オフ
pace_fast = 速い
pace_normal = 普通
pace_slow = 遅い
setting_four_colours = 4色のカード
setting_four_colours_hint = マークを暖色2つと寒色2つに分けます。
setting_large_print = 大きな文字のカード
setting_large_print_hint = 小さい画面では常にオンです。
setting_left_handed = 左利き用の配置
setting_sound = 効果音

## Daily deals.

streak_of_days = 連続記録：{ $days }日
about_streak = 必ず勝てる全員共通の問題が、毎日1つ出ます。逃した日の問題に勝てば、連続記録がつながります。
medal_gold = 金メダル
medal_silver = 銀メダル
medal_bronze = 銅メダル
about_medals = コーチの手数との差が{ $gold }手以内なら金、{ $silver }手以内なら銀、それ以外の勝ちは銅です。
earlier_month = 前の月
later_month = 次の月
about_daily = 1日1問、全員共通の問題です。
win_for_streak = 勝てば{ $days }日連続です。
new_day = 日付が変わりました
play_todays_deal = 今日の問題をプレイ
today_won = 勝利済み
todays_deal = 今日の問題
your_result = あなたの結果
not_counted = 勝ちには数えません
par_explained = パー（コーチの手数）：{ $par }
perfect_game = パーフェクト
shortest_win = 最短の勝ち方：{ $moves }手
none_shorter = これより短い勝ち方がないことを、コーチが証明しました。
daily_heading = フリーセル・デイリー（{ $date }）
daily_result = { $moves }手で勝利、{ $time }
daily_result_with_par = { $moves }手で勝利（パー{ $par }）、{ $time }

## Challenges.

your_friend = 友だち
score = { $moves }手、{ $time }
won_it_before = { $moves }手、{ $time }で勝利済みです。
reply_wins = { $player } <b>の勝ちです</b>：{ $theirs }（あなたは{ $own }）。
reply_ties = { $player } <b>と引き分けです</b>：{ $own }。
reply_loses = <b>あなたの勝ちです！</b>{ $player } は{ $theirs }（あなたは{ $own }）。
challenges_you = { $player }からの挑戦状：<b>{ $score }</b>（{ $help }）
about_challenge = 友だちは同じ問題で、{ $score }（{ $help }）の記録に挑みます。終わると、あなたのプレイを見られます。
your_name = 名前
optional = 省略可
challenge_link = 挑戦状のリンク
opening_deal = 最初の盤面
replay_move = { $number }/{ $moves }手目：{ $played }
previous_move = 前の手
next_move = 次の手
moves_played = 進んだ手数
challenge_won = 挑戦に勝利！
dead_heat = 引き分けです！
challenge_lost = 相手の勝ちです
you = あなた

## Review

moves_to_win = 勝ちまでの手数
summary_clean = 悪手なしで、{ $moves }手で勝ちました。
summary_won = 悪手を{ $turns }回やり直して勝ちました。
find_better_move = より良い手を探す
better_line = より良い手順を見る
play_from_here = ここからプレイ
summary_lost = { $number }手目の前までは勝てました。
summary_winnable = 最後の手の後も、まだ勝ち筋がありました。
wrong_turn_mark = 悪手：{ $card }
detour_mark = { $number }手目で{ $moves }手の損
before_move = { $number }/{ $moves }手目の前
earlier_try = 以前の試みで
after_last_move = 最後の手の後
outlook_wins_in = 勝ちまで{ $moves }手
outlook_lost = 勝ち筋なし
outlook_unknown = コーチも判定できず
played = 実際の手：{ $played }。
played_and_lost = 実際の手：{ $played }。これが敗因です。
played_and_undone = やり直した手：{ $played }。
reason_last_cell = { $card }は最後のフリーセルを埋め、そこからの行き先がありませんでした。
reason_cell = { $card }は、{ $needed }を取り出すのに必要なフリーセルを埋めました。
reason_left_column = { $card }はフリーセルへ移りましたが、{ $needed }を重ねる先として必要でした。
reason_went_home = { $card }はホームへ移りましたが、{ $needed }を重ねる先としてまだ必要でした。
reason_empty_column = { $card }は、{ $needed }を取り出すのに必要な空いた列を埋めました。
reason_buried = { $card }は、先に出す必要のあった{ $needed }を埋めました。
reason_blocked_column = { $card }は、空ける必要のあった列に乗りました。
reason_took_place = { $card }は、{ $needed }に必要な置き場を取りました。
advice_last_cell = 最後のセルは、次の手が続くときだけ使いましょう。
advice_cell = セルを埋める前に、次にホームへ送るカードに何個要るか数えましょう。
advice_left_column = カードを外す前に、そこへ重ねたいカードがないか確かめましょう。
advice_went_home = 小さいカードの置き場になるうちは、場に残しましょう。
advice_empty_column = 空いた列は、ほかに行き先のないカードのために残しましょう。
advice_buried = 列に重ねる前に、下に何があるか見ましょう。
advice_blocked_column = もうすぐ空けられる列には重ねないようにしましょう。
advice_took_place = 同じ場所に2枚置けるときは、どちらが先につながるか比べましょう。
played_detour = 指した手：{ $played }。{ $moves }手の損でした。
better = より良い手：{ $hint }。
left_no_move = これで動かせる手がなくなりました。
never_home = そのあと、{ $cards }はホームへ行けなくなりました。
small_detours_mark = 小さな損：{ $moves }手
small_detours = 小さな損が合計{ $moves }手あります（{ $places }手目）。
small_detours_above_all = 小さな損が合計{ $moves }手あります（おもに{ $places }手目）。
reviewing = 分析中…{ $percent }
no_detours = むだな手はありません。パー{ $par }
review_par = パー{ $par }

## Lessons, puzzles and second tries

rule_lessons = ルール
winning_lessons = もっと勝つには
leave_lessons = レッスンを終了
back_to_review = 振り返りに戻る
my_game = 自分のゲームに戻る
solution = 解答
own_game_stays = 今のゲームは「マイゲーム」に残ります。
next_lesson = 次のレッスン
play_easy_deal = 初級をプレイ
next_puzzle = 次のパズル
next_mistake = 次の局面
more_puzzles = ほかのパズル
see_the_win = 勝ち筋を見る
puzzles_solved = { $all }問中{ $solved }問正解
no_lost_positions = まだありません。敗因になった手が、ここにパズルとして出てきます。
mistakes_resting = 補助ありで解いた局面は、数日後にまた出題されます。
cost_of_save_game = プレイ中のゲームの手が表示されます。続けると、勝っても「補助あり」になります。
lost_positions = 負けた{ $positions }局面に再挑戦
moves_or_more = { $moves }手以上
some_of_all = { $some }/{ $all }
no_such_puzzle = そのパズルはありません。番号は1～1,000です。
puzzle_number = パズル番号
puzzle_range = 1～1,000
open = 開く
puzzle_link = パズル#{ $number }のリンク
goal_home = { $moves }手で{ $card }をホームへ送りましょう。
goal_column = { $moves }手で列を1つ空けましょう。
goal_win = { $moves }手で勝ちましょう。
task_line = コーチの手順です。
in_place_of = 「{ $played }」の代わりの手です。
task_save = まだ勝てる手を探しましょう。
you_played_and_lost = 実際の手は「{ $played }」で、これが敗因でした。
task_shorten = もっと短い勝ち筋を探しましょう。
you_played = 実際の手は「{ $played }」でした。
well_done = お見事です。
goes_back = { $cause }カードを戻します。
line_move = { $number }/{ $moves }手目：{ $played }。
went_back = 目標を逃した{ $number }手目の前に戻りました。ヒント：{ $played }。
exercise_hint = ヒント：{ $played }。もう一度「ヒント」を押すと動かします。
exercise_lacks_coach = コーチを利用できません。「ヒント」か「最初から」で再試行します。
every_move_counts = ホームへの移動も1手に数えます。
moves_left = 残り{ $moves }手です。
make_a_move = 1手動かすと、コーチが判定します。
try_another = { $cause }別の手を試しましょう。
out_of_moves = 手数切れです。{ $number }手目で目標に届かなくなりました。
reached_late = 達成しましたが、手数オーバーです。
undecided = いいですね。続けましょう。
best_move = 正解！{ $moves }手の短縮です。コーチの知る限り最善です。
better_move = { $moves }手短縮できました。コーチなら{ $best }手短縮できます。
line_shown = 手順は以上です。
solved = 正解です！
solved_with_hint = ヒントありで正解です。
solved_with_solution = これで解けます。最初から解くと記録されます。
saved_with_help = 補助ありで正解です。数日後にまた出題されます。
saved = 正解！その手ならまだ勝てます。
mistake_takes_back = { $card }はホームに置いたままで大丈夫です。
mistake_changes_nothing = それでは何も変わりません。
mistake_wastes_cell = { $card }でセルを無駄に使ってしまいます。
mistake_wastes_column = { $card }で空き列を使ってしまいます。
mistake_buries = 必要な{ $card }が埋もれてしまいます。
mistake_does_not_help = { $card }はそこに置けますが、役に立ちません。
mistake_as_played = 実際の手と同じです。
mistake_loses = その手では負けてしまいます。
mistake_no_shorter = その手では、より短い勝ち筋は見つかりません。
mistake_unproven = その手で勝てるか、コーチには判定できませんでした。

## The lessons.

lesson_1 = ホームへ送る。
lesson_1_idea = マークごとにエースからキングまで、全カードをホームへ送れば勝ちです。
lesson_1_step_1 = { $by ->
    [mouse] 残りはハートだけです。A♥、青い枠の順にクリックしましょう。
   *[finger] 残りはハートだけです。A♥、青い枠の順にタップしましょう。
}
lesson_1_step_2 = { $by ->
    [mouse] 次は2♥です。クリックしてから、ホームのエースをクリックします。ドラッグでも動かせます。
   *[finger] 次は2♥です。タップしてから、ホームのエースをタップします。ドラッグでも動かせます。
}
lesson_1_step_3 = 続けて3♥をホームへ送りましょう。
lesson_1_ending = どのマークも同じように送ります。難しいのは、カードを取り出すことです。
lesson_2 = 列に重ねる。
lesson_2_idea = 列には、色違いで数字が1つ小さいカードを置けます。
lesson_2_step_1 = 次に送る印付きの6♠が埋もれています。赤の9♥を黒の10♠に重ねましょう。
lesson_2_step_2 = 黒の8♠を赤の9に置けます。動かしましょう。
lesson_2_step_3 = 6♠が出ました。ホームへ送りましょう。
lesson_2_ending = 邪魔なカードは、こうしてどかします。
lesson_3 = フリーセル。
lesson_3_idea = 4個のフリーセルには、好きなカードを1枚ずつ置いておけます。
lesson_3_step_1 = 必要なハートの上のK♠は、どの列にも置けません。空きセルに置きましょう。
lesson_3_step_2 = 7♥も邪魔です。別のセルに置きましょう。
lesson_3_step_3 = 6♥をホームへ送りましょう。
lesson_3_step_4 = 続けてセルの7♥をホームへ送りましょう。
lesson_3_ending = セルは少ないので、なるべく早く空けましょう。
lesson_4 = 連番を動かす。
lesson_4_idea = 順に重なったカード（連番）は、空きセルがあればまとめて動かせます。
lesson_4_step_1 = 9♥ 8♠ 7♥の3枚には空きセルが2個必要です。J♥をQ♠に重ねて1個空けましょう。
lesson_4_step_2 = { $by ->
    [mouse] これで3枚まとめて動かせます。9♥、10♠の順にクリックしましょう。
   *[finger] これで3枚まとめて動かせます。9♥、10♠の順にタップしましょう。
}
lesson_4_step_3 = 4♠をホームへ送りましょう。
lesson_4_ending = 空きセル1個につき、一度に動かせる枚数が1枚増えます。
lesson_5 = 空き列。
lesson_5_idea = 空き列にはどのカードも連番も置けるので、セル以上に貴重です。
lesson_5_step_1 = セルは満杯で、4♠の上にK♠があります。8♥を9♠に重ねて列を空けましょう。
lesson_5_step_2 = K♠を空き列に置きましょう。
lesson_5_step_3 = 4♠をホームへ送りましょう。
lesson_5_ending = 空き列があると、より長い連番も動かせます。
lesson_6 = 先を読む。
lesson_6_idea = エースを取り出す前に、上のカードの行き先を考えます。ここではK♠にセルが必要です。
lesson_6_step_1 = 6♥には黒の7が必要ですが、7♠は埋もれています。4♥を黒の5に重ねましょう。
lesson_6_step_2 = 6♥の行き先ができました。動かしましょう。
lesson_6_step_3 = K♠のために残したセルを使いましょう。
lesson_6_step_4 = エースの上はあと9♠だけです。行き先を探しましょう。
lesson_6_step_5 = A♥をホームへ送りましょう。
lesson_6_ending = ルールはこれで全部です。本番では、まずエースを探しましょう。
lesson_7 = 最後のフリーセル。
lesson_7_idea = 次の手が続くときだけ使います。7♠をセルに入れると、このゲームは負けです。
lesson_7_step_1 = 7♠には赤の8が必要です。3♥をセルに入れて、8♥を出しましょう。
lesson_7_step_2 = 7♠の行き先ができました。動かしましょう。
lesson_7_step_3 = これで6♥の行き先もできました。
lesson_7_ending = セル1つで2枚どかせました。最後のセルを埋める前に、続く手を探しましょう。
lesson_8 = 土台になるカード。
lesson_8_idea = セルのカードには何も重ねられません。6♠に必要な7♥をセルに入れると負けです。
lesson_8_step_1 = 6♠を7♥に重ねて、8♠を出しましょう。
lesson_8_step_2 = 空きセルがあるので2枚動かせます。7♥と6♠を8♠に重ねましょう。
lesson_8_step_3 = すぐホームへ行ける2♥をセルに入れましょう。
lesson_8_ending = セルやホームへ送る前に、そこへ重ねたいカードがないか確かめましょう。
lesson_9 = 空いた列を残す。
lesson_9_idea = 空いた列は、行き先のないカードのために残します。K♥を置きたくなりますが、それは負けです。
lesson_9_step_1 = エースの上に3枚あります。5♥は列に重ねられるので、そこへ動かしましょう。
lesson_9_step_2 = 3♥はどこにも重ねられません。空いた列はこのために残しました。
lesson_9_step_3 = Q♠は、そのままの位置のK♥に重ねられます。
lesson_9_ending = 空いた列は、何が得られるかわかってから埋めましょう。

## Statistics

tab_overview = 概要
tab_daily = デイリー
tab_numbers = 番号順
tabs = 表示
statistics_unreadable = 成績を読み込めませんでした。{ $cause }
reading = 読み込み中…
unreadable_lines = このバージョンで読めない{ $lines }行は、集計せずに保管しています。
of_this_device = この端末のみの成績です。「アカウント」の設定で統合できます。
clean_wins = 悪手なしの勝利
bests = 自己ベスト
difficulty = 難易度
games_played = プレイ数
games_won = 勝ち
games_lost = 負け
win_rate = 勝率
streak = 連勝
best_streak = 最多連勝
unaided_wins = 自力での勝ち
median_time = ふだんのタイム
median_moves = ふだんの手数
against_par = パーとの差
level = パーと同じ
free_cell_count = フリーセル{ $cells }個
counting = 成績の数え方
counting_start = ゲームは最初の1手から数えます。「最初から」を使っても同じゲームです。
counting_loss = 負けになるのは、ギブアップしたときと、手詰まりのまま離れたときだけです。リンクやデイリー問題を開いても中断になるだけです。勝てないと証明された問題は負けになりません。
counting_rate = 勝率には、勝敗のないゲームを含めません。負けたゲームを続けて勝てば勝ちに変わりますが、連勝は各ゲームの最初の結果で数えます。
counting_best = ベスト記録は、その問題に初挑戦で自力で勝ったときだけ数えます。
counting_neither = 貼り付けた手順や局面、コーチが動かしたゲームは、勝ちにも負けにも数えません。コーチの手順を見た問題は、勝っても「補助あり」です。
latest_games = 最近の{ $games }ゲーム
earlier_games = その前の{ $games }ゲーム
about_wrong_turns = 悪手とは、勝てなくなる手のことです。やり直した場合も数えます。
frequent_mistake = いちばん多いミス
habit_cell = フリーセルに入れるカードの選び違い
habit_home = ホームへ送るのが早すぎる
habit_empty_column = 空いた列のむだ遣い
habit_column = 重ねる場所の選び違い
habit_count = 最近の悪手{ $all }回のうち{ $some }回。
practise = 練習する
play_deal_again = { $title }をもう一度プレイ
review_game = { $title }の振り返り
continue_with = #{ $number }から続ける
lower_numbers = 前の番号
higher_numbers = 次の番号
number_range = { $low }～{ $high }
about_numbers = 勝った番号は塗りつぶし、挑戦した番号は枠線で表示します。
reset_statistics = 成績をリセット
ask_erase_everywhere = すべての端末で、成績と履歴をすべて消去しますか？バックアップからしか復元できません。
ask_erase = 成績と履歴をすべて消去しますか？バックアップからしか復元できません。
keep_them = 残す
erase_for_good = 完全に消去
not_erased = 消去できませんでした。{ $cause }

## Sharing, opening and backups

what_to_share = 共有する内容
this_deal = この問題
this_position = この局面
whole_game = ゲーム全体
how_to_share = 形式
as_link = リンク
as_text = テキスト
about_deal_link = 同じ問題を同じルールで、最初の盤面から開きます。
about_position_link = 現在の盤面を開きます。ここまでの手順は含みません。
about_game_link = 現在の盤面を全手順付きで開きます。元に戻したり、振り返ったりできます。
about_deal_text = 最初の盤面です。ソルバーで読める、1行に1列の形式です。
about_position_text = 現在の盤面です。ソルバーで読める、1行に1列の形式です。
about_game_text = 標準記法の手順です。すべてのカードの移動を省略せずに書きます。
about_title_line = 1行目はルールを示します。ほかのソルバーで使うときは削除してください。
paste_label = 問題、盤面、リンク、または手順
read_number_as = 数字の解釈
as_deal_number = 問題番号
as_move = このゲームの手
read_moves_as = 手順の形式
dialect_either = 自動
dialect_explicit = すべて記載
dialect_catalogue = 省略あり
about_explicit = すべての手を記載
about_catalogue = 省略あり：小さいカードのホームへの移動は書かない
choose_file = ファイルを選ぶ
is_challenge = 挑戦状
is_backup = これはバックアップです。「設定」の「バックアップ」から復元してください。
play_deal = { $deal }をプレイ
read_as_moves = { $title }の手順として読みました。{ $cause }
perhaps_another_game = { $cause }別のゲームの場合は、1行目にその名前を書いてください。
about_backup = バックアップは、このブラウザーのゲーム、成績、解いたパズル、設定をすべて1つにまとめたファイルです。保管や、別のブラウザーへの移行に使えます。
about_restoring = 復元すると、今のデータに追加されます。何も削除されず、ゲームが二重に数えられることもなく、ここで選んだ設定も残ります。プレイ中のゲームがなければ、バックアップの最新のゲームが開きます。
restore_backup = バックアップを復元
saved_as = { $file }として保存しました。
saved_without_statistics = 成績を読み込めなかったため、成績なしで保存しました。{ $cause }
nothing_changed = { $cause }何も変更されていません。
backup_refused = このブラウザーに保存できませんでした。{ $cause }何も変更されていません。
restored_for_this_visit = 保存領域がいっぱいのため、一部のゲームはページを閉じると消えます。ファイルは保管しておいてください。
restored_games = 復元しました。未完了のゲームを{ $games }件追加しました。
restored_puzzles = 解いたパズルを{ $puzzles }問追加しました。
restored_statistics = { $games }ゲーム分の成績を統合しました。

## Help

how_to_play = 遊び方
how_to_play_game = { $game }の遊び方
help_goal = 52枚のカードを、マークごとにエースからキングの順で、4つのホームセルへ送ります。カードはすべて表向きなので、勝敗を決めるのは運ではなく先読みです。
picture_home = ホームセルには同じマークを小さい順に重ねます。A♥の次は2♥です。必要なら一番上のカードを戻せます。
picture_columns = 列には赤黒交互に、大きい順に重ねます。9♥は10♠に置けます。空き列にはどのカードも連番も置けます。
picture_cells = フリーセルには1枚ずつ、いつまでも置いておけます。どの列にも置けないK♠は、ここで待たせます。
picture_run = 空きがあれば、連番をまとめて動かせます。空きセルが2個あれば、9♥からの3枚を10♠に置けます。
rule_by_suit = <b>列</b>には同じマークを大きい順に重ねます。7♥に置けるのは6♥だけです。
rule_by_colour = <b>列</b>には赤黒交互に、大きい順に重ねます。
rule_kings_start = 空き列に置けるのは、キングかキングからの連番だけです。
rule_any_starts = 空き列にはどのカードも連番も置けます。
rule_cells = <b>フリーセル</b>には1枚ずつ置けます。
rule_dealt_cells = <b>フリーセル</b>には1枚ずつ置けます。{ $cells }個のうち{ $filled }個は最初から埋まっています。
rule_runs = <b>連番</b>は、空きセルの数より1枚多い枚数までまとめて動かせます。
rule_columns_add = 空き列があると、さらに増えます。
rule_columns_add_nothing = 空き列があっても増えません。
rule_home_is_safe = <b>ホームセル</b>には、置けるカードをすぐに送っても常に安全です。「ホームへ」でまとめて送れます。
rule_take_back = <b>ホームセル</b>の一番上のカードは、必要になったら戻せます。
help_moving = { $by ->
    [mouse] カードをドラッグするか、クリックしてから行き先をクリックします。もう一度クリックすると戻せます。ダブルクリックか右クリックで、ホーム、列、フリーセルの順に置ける場所へ動きます。
   *[finger] カードをドラッグするか、タップしてから行き先をタップします。もう一度タップすると戻せます。ダブルタップで、ホーム、列、フリーセルの順に置ける場所へ動きます。
}
help_coach = コーチ
help_light = 盤面のそばの<b>まだ勝てます</b>は、ここから勝つ方法があるという意味です。設定で隠せます。
help_rewind = <b>巻き戻す</b>は、勝てなくなったゲームを敗因の手の前まで戻します。
help_hint = <b>ヒント</b>は次の一手とそのねらいを示します。もう一度押すとその手を指し、<b>最後まで再生</b>で残りを見られます。
help_review = 負けた後の<b>なぜ？</b>と勝った後の<b>振り返り</b>では、悪手とその理由を見て、やり直せます。
help_par = <b>パー</b>はコーチが使う手数です。上回ることもできます。
help_puzzles = メニューの<b>学ぶ</b>には、レッスン、パズル、ミスの復習があります。プレイ中のゲームは残ります。
help_unaided = ヒントも巻き戻しも使わず、負けの知らせも受けずに勝つと「自力」です。コーチが動かしたゲームは、勝ちにも負けにも数えません。
help_runs = 複数のカードを動かす
help_runs_limit = 連番をまとめて動かせるのは、空いている場所を使って1枚ずつでも動かせる場合だけです。上限の決め方は2種類あり、問題を選ぶときに指定します。
help_doubling = <b>倍増式：</b>空きセルの数に1を足し、空き列1つごとに2倍にした枚数です。
help_linear = <b>加算式：</b>空きセルと空き列の合計に1を足した枚数です。
room = 空き
room_cells = セル4個
room_column = セル3個と列1つ
room_into_column = 同じ条件で、その列へ移動
room_columns = セル4個と列2つ
help_runs_same_deals = どちらでも勝てる問題は同じです。加算式は手数が増えるだけです。
strategy = 勝つコツ
strategy_aces = 動かす前にエースと2を探し、どれが一番取り出しやすいか考えましょう。
strategy_cells = フリーセルには、後で出せる見通しのあるカードだけを置きましょう。
strategy_columns = 空き列はセル以上に貴重です。短い列を早めに空けましょう。
strategy_runs = 長い連番は、下に何も埋もれていない大きなカードに作りましょう。列の一番奥のキングが最適です。
strategy_home = ホームセルは均等に進めましょう。早く送りすぎると、そのカードに小さいカードを重ねられなくなります。
questions = よくある質問
question_winnable = どの問題でも勝てますか？
answer_winnable = ほぼすべて勝てますが、例外もあります。Microsoft版の最初の100万問のうち8問は勝てず、特に11982番が有名です。フリーセルを減らすと、最初から勝てない問題が大きく増えます。
question_send_home = 「ホームへ」で送られないカードがあるのはなぜですか？
answer_send_home = 送っても決して負けにつながらないカードだけを送るためです。数字が、色違いのホームセル両方より最大2つ上まで、かつ同じ色のもう一方より最大3つ上までのカードが対象です。手動なら、置けるカードはどれでも送れます。
question_auto_finish = 「自動完了」はいつ表示されますか？
answer_auto_finish = すべてのカードがそのままホームへ行けるときです。「自動でホームへ送る」がオンなら、自動で終わります。
question_windows = 問題617は、Windowsの617番と同じですか？
answer_windows = いいえ。この50,000問は独自のものです。同じ問題で遊ぶには、Microsoft版の問題を選ぶか、ms617と入力してください。
question_counting = 手数とタイムはどう数えますか？
answer_counting = カードや連番の移動1回が1手で、「元に戻す」と「やり直す」も1手です。パーと挑戦状では、元に戻した分を除いた勝ちの手順で比べます。タイムは最初の1手から計り、メニューを開いている間やページが見えていない間は止まります。
question_kept = ゲームはどこに保存されますか？
answer_kept = 1手ごとにこのブラウザーに保存され、直近の4,096回分の操作を元に戻せます。ルームに参加するかログインしない限り、外部には何も送信されません。途中でやめたゲームは「マイゲーム」にあります。このサイトのデータを消去すると失われるので、ときどき「バックアップ」で保存してください。オフラインでも遊べ、ブラウザーからインストールもできます。
answer_kept_in_safari = Safariと、iPhoneやiPadのすべてのブラウザーでは、1週間開かなかったサイトのデータが消去されることがあります。そこからインストールしたアプリでは消去されませんが、データのない状態で始まります。ゲームはバックアップかアカウントで引き継げます。
question_streak = 連続記録はどう数えますか？
answer_streak = 日付ごとに、全員共通の問題が1つあります。連続記録は、その問題に勝った日が続いている日数です。逃した日の問題は、「成績」のカレンダーからプレイできます。
question_challenge = 友だちに挑戦状を送るには？
answer_challenge = 勝った後に「挑戦状」を押して、リンクを送ります。相手は同じ問題をプレイし、終わるとあなたのプレイを見たり、返信したりできます。手数の少ないほうが勝ちで、同じならタイムで決まります。
question_race = 誰かとレースできますか？
answer_race = コンピューターとレースするには、上の問題名を押します。ルームのあるサイトなら、メニューからルームを作ってリンクを送ると、友だちが観戦、チャット、同じ問題でのレースをできます。
question_devices = 別の端末で続きを遊べますか？
answer_devices = メニューに「アカウント」があれば、両方の端末でログインするとゲームと設定が引き継がれます。なければ、「共有」のリンクを別の端末で開くか、「バックアップ」から復元してください。

## Keys.

about_keys = 矢印キー、Enter、スペースキーだけで遊べます。文字と数字のキーはショートカットで、「設定」でオフにできます。
keys_for_moving = カードの移動
key_across = 隣の場所へ
key_along = 列の中を移動し、その先のセルへ。連番を持っているときは枚数を増減。
keys_page = Page Up、Down
key_page = セルとホームセル、または列へ直接移動
keys_enter = Enter、スペース
key_enter = このカードを上のカードごと持つ、または持っているカードをここに置く
keys_escape = Esc
key_escape = 選択を解除
keys_ten_columns = 1～9、10列目は0
key_from_and_to = 移動元、移動先の順に、列、セル、ホームを指定。連番を空き列へ動かすには、最初のキーを枚数分押します。
keys_take_back = Hの後にマーク
key_take_back = ホームからカードを戻す。Cはクラブ、Dはダイヤ、Hはハート、Sはスペード。
key_best_place = このカードを最適な場所へ動かす
keys_for_game = ゲーム
keys_undo = Ctrlまたは⌘ + Z、U
key_undo = 元に戻す
keys_redo = Ctrlまたは⌘ + Y
key_redo = やり直す。Ctrlまたは⌘ + Shift + Zも使えます。
key_send_home = ホームへ
key_hint = ヒント。もう一度押すと動かします。
key_list = この一覧
keys_for_reading = スクリーンリーダー使用時
keys_read_column = Rの後に{ $columns }
key_read_column = その列を読み上げる
keys_read_others = Rの後にCまたはH
key_read_others = セルまたはホームセルを読み上げる
keys_read_here = Rの後にR
key_read_here = 現在地のカードを読み上げる
keys_where = Wの後にカード
key_where = カードを探す。Q、Sのように数字とマークを入力します。

## Playing with friends

connecting = 接続中…
friends_need_connection = 友だちと遊ぶには接続が必要ですが、現在はオフラインです。
invitation_waits = 現在は接続できません。招待は残っているので、接続が戻ったら参加できます。
friends_need_server = 友だちと遊ぶにはフリーセルのサーバーが必要ですが、このサイトにはありません。
message_may_be_lost = メッセージが届いていない可能性があります：{ $text }
about_invitation = ルームに招待されました。観戦やチャットができ、着席するとレースに参加できます。
sit_down = 着席する
about_tables = ルームを作ってリンクを送りましょう。友だちがこのゲームの観戦、チャット、レースに参加できます。
start_table = ルームを作る
has_place = このブラウザーはルームに参加中です。
carry_on = そのまま続ける
joining_leaves = 参加すると、今のルームとそのレースから退出します。
watch = 観戦する
computer_strength = コンピューターの強さ
about_race = 同じカードで競い、先にすべてホームへ送ったほうが勝ちです。プレイ中のゲームは残ります。
computer_won = コンピューターの勝ち
computer_took = タイムは{ $time }。あなたは52枚中{ $cards }枚でした。
race_over = レース終了
strength_gentle = 弱い
strength_steady = 普通
strength_sharp = 強い
sending = 送信中…
chat = チャット
message = メッセージ
send = 送信
link_renewed = リンクを更新しました。古いリンクでは参加できません。
table_link = ルームのリンク
renew_link = リンクを更新
really_renew = 古いリンクを無効にする？
copy_link_refused = リンクを選択してコピーしてください。
share_link = リンクを共有
link_is_local = このリンクは、このコンピューターでのみ使えます。共有するには、サーバーを「--listen 0.0.0.0:8080」で起動してこのコンピューターのネットワークアドレスで開くか、「--public-url」を指定してください。
table = ルーム
enlarge_panel = パネルを拡大
hide_table = ルームを隠す
results = 結果
removed_can_return = 退出させた人も、リンクを更新するまでは再び参加できます。
speak_chat = チャット読み上げ
speak_chat_hint = スクリーンリーダー使用時
rematch = 再戦
start_race = レース開始
end_race = レース終了
my_own_game = 自分のゲーム
leave = 退出
really_leave = 本当に退出？
host_starts = レースはホストが開始します。
bot_strength = ボットの強さ
add_bot = ボット追加
at_the_table = 参加者
mute_player = { $player }をミュート
mute = ミュート
remove_player = 退出させる
really_remove = 本当に退出させる？
role_you = あなた
role_host = ホスト
role_computer = コンピューター
role_watching = 観戦中
role_away = 離席中
players = プレイヤー
resign = 棄権
really_resign = 本当に棄権？
returning = ルームに再接続しています…
news_at_table = 参加者：{ $players }。
news_joined = { $player }が参加しました。
news_won = { $player }がゴールしました。
news_resigned = { $player }が棄権しました。
news_left = { $player }が退出しました。
news_race_over = レース終了です。順位：{ $players }。
news_host = あなたがホストになりました。
news_countdown = 5秒後にレースが始まります。
news_race_on = レース開始です。
news_grace = 残り5分です。
news_called_off = レースは中止になりました。
outage = サーバーが停止していた時間（{ $time }）は、レースのタイムに含めません。
no_connection = 現在接続できません。少し待ってからお試しください。
socket_refused = サーバーに接続できないか、このページのアドレスが拒否されています。
dealer_failed = このレースのカードを配れませんでした。もう一度お試しください。
reconnecting = 再接続中…
outage_skipped = 停止時間は除外
time_left = 残り{ $time }
can_watch = 名前を押して観戦
progress_won = ゴール{ $time }
progress_resigned = 棄権
progress_ready = 準備完了
cards_home = ホーム{ $cards }枚
placing_won = { $time }でゴール
placing_resigned = { $time }で棄権、ホーム{ $cards }枚

## Why a table refuses

table_bad_name = 名前は改行なしの1～{ $most }文字にしてください。
table_name_taken = その名前は、このルームですでに使われています。
table_bad_chat = メッセージは改行なしの1～{ $most }文字にしてください。
table_no_seat = { $most }席すべて埋まっています。
table_no_room = このルームの観戦者は上限の{ $most }人に達しています。
table_no_member = あなたはもうこのルームに参加していません。
table_no_such_member = その人はもうこのルームにいません。
table_not_host = この操作はホストのみ行えます。
table_not_seated = 盤面があるのは、着席したプレイヤーだけです。
table_in_race = レースが終わるまで席は変更できません。
table_not_racing = レースに参加していません。
table_still_racing = まだレース中の人がいます。
table_racer_just_gone = 接続が切れたプレイヤーを1分間待ちます。そのあとレースを終了できます。
table_no_rival = レースには2人の着席が必要です。ボットを追加するか、友だちを待ちましょう。
table_too_many_moves = ルームで表示できるゲームは{ $most }手までです。
table_out_of_step = その手は、ルームに記録された直前の手とつながりません。
table_left = ルームから退出しました。
table_removed = ホストの操作により、ルームから退出しました。
table_idle = 6時間動きがなかったため、ルームは終了しました。
table_other_tab = このルームを別のタブで開きました。
table_other_version = このページとサーバーのバージョンが異なります。ページを再読み込みしてください。
table_bad_greeting = 最初のメッセージは、16～128バイトのシークレットを含む接続要求である必要があります。
table_bad_link = ルームのリンクが不完全です。
table_old_link = このリンクではもう参加できません。ホストに新しいリンクをもらってください。
table_no_such_table = ルームが見つかりません。終了した可能性があります。
table_unknown_request = ルームが対応していないメッセージです。
table_too_long = メッセージは{ $most }バイトまでです。
table_too_fast = 送信が速すぎます。少しお待ちください。
table_too_many_refusals = この接続では、拒否されたメッセージが多すぎます。
table_server_full = サーバーが満員です。後でもう一度お試しください。
table_too_many_connections_from_address = お使いのアドレスからの接続が多すぎます。
table_too_many_tables = サーバーのルーム数が上限に達しています。後でもう一度お試しください。
table_too_many_tables_from_address = お使いのアドレスから作られたルームが多すぎます。後でもう一度お試しください。
table_cannot_start_table = サーバーがルームを作れませんでした。後でもう一度お試しください。
you_are_watching = 観戦中です。{ $cause }

## Accounts

saved_here = ここに保存済み
saved_to_account = アカウントに保存済み
game_in_account = ゲームのみ同期済み
waiting_to_sync = 送信待ち
no_accounts = このサイトにアカウント機能はありません。ゲームはこのブラウザーに保存され、「バックアップ」で別のブラウザーに移せます。
about_accounts = ゲームはこのブラウザーに保存されます。アカウントは任意です。作成すると、ゲームと設定を端末間で引き継げます。
about_ended_session = 別の端末での操作か、長期間の未使用によりログアウトされました。ゲームはこのブラウザーに残っています。
about_gone_account = このアカウントはもう存在しません。ゲームはこのブラウザーに残っています。別のアカウントに移すことも、アカウントなしで続けることもできます。
storage_is_temporary_with_account = このブラウザーでは、1週間以上開かないと、アカウントにないデータ（ほかの途中のゲームと、ここにだけある成績）が消去されます。
account_was_deleted = アカウントは削除されました。ゲームはここに保存されています。
username = ユーザー名
password = パスワード
create_account = アカウント作成
sign_in = ログイン
forgot_password = パスワードを忘れた場合
create_title = アカウントの作成
about_creating = メールアドレスは不要です。パスワードを忘れたときのために、復旧コードを発行します。
back = 戻る
reset_title = パスワードの再設定
about_resetting = 復旧コードで新しいパスワードを設定します。ほかの端末はすべてログアウトされます。
recovery_code = 復旧コード
new_password = 新しいパスワード
reset_password = パスワードを再設定
password_was_reset = パスワードを再設定しました。古いコードはもう使えません。
without_signing_in = 今ログインしない場合、どちらを選んでもゲームは失われません。
put_games_aside = ゲームを別に保管する
hide_games = ログインするまでゲームを隠す
play_without_account = アカウントなしで続ける
show_password = 表示
hide_password = 隠す
password_rule = { $least }文字以上にしてください。
bring_data = ここにあるゲームと設定は自分のもの
bring_data_hint = ほかの人の端末ではオフにしてください。
bring_claimed_data_hint = 以前のアカウントのデータです。オフにすると、このブラウザーに残ります。
recovery_file =
    フリーセル（{ $site }）
    ユーザー名：{ $username }
    復旧コード：{ $code }
keep_code = この復旧コードを保管してください
about_code = パスワードを忘れたときにログインする唯一の手段です。表示されるのは今回だけです。
copy_code_refused = コードを選択してコピーしてください。
code_kept = 保管しました
signed_in_as = { $username }でログイン中
code_unkept = 復旧コードを保管していない場合や、最新のものを受け取っていない場合は、下で再発行してください。
nickname = ルームでのニックネーム
sign_out = ログアウト
sign_out_everywhere = 全端末でログアウト
change_password = パスワードを変更
new_code = 復旧コードの再発行
download_data = データをダウンロード
data_downloaded = freecell-account.txtとして保存しました。「バックアップ」から復元できます。
delete_account = アカウントを削除
statistics_wait = 成績は同期待ちです。{ $cause }
keep_statistics = 成績をアカウントに保存
keep_statistics_hint = すべての端末の成績を統合します。オフでは端末ごとに記録します。
about_changing = ほかの端末はすべてログアウトされます。
current_password = 現在のパスワード
password_was_changed = パスワードを変更しました。
about_new_code = 古いコードは使えなくなります。
make_code = コードを再発行
about_deleting = サーバーにあるあなたのデータをすべて消去します。この操作は取り消せません。
keep_data_here = ゲームと成績をこのブラウザーに残す
delete_for_good = 完全に削除
left_games = 削除されたアカウントのゲームと成績が、このブラウザーに残っています。ご自分のものなら、その名前を入力してください。
deleted_account_name = 削除されたアカウントの名前
add_left_games = 自分のデータに追加
remove_left_games = 削除する
left_games_added = 「マイゲーム」と「成績」に追加しました。
left_games_removed = 削除しました。
no_way_back = 削除すると復元できません。
leave_left_games = そのままにする
sync_in_account = ゲームはアカウントに保存されています。
sync_on_its_way = ゲームはここに保存済みで、現在送信中です。
sync_here_only = ゲームはここにのみ保存されています。
sync_awaits_choice = ゲームはここに保存済みです。「保存データの選択」で盤面を選んでください。
sync_waiting = ゲームは送信待ちです。
server_unreachable = サーバーに接続できません。
account_game_unreadable = アカウントのゲームを開けません。{ $cause }
account_game_is_newer = アカウントのゲームを開けません。{ $cause }再読み込みして更新してください。
ledger_refused = このブラウザーで成績の読み込みや保存ができませんでした。{ $cause }
moves_would_be_lost = 直近の手が失われてしまいます。{ $cause }
games_not_moved = 一部のゲームは移せませんでした。{ $cause }
signed_out_only_here = この端末ではログアウトしましたが、ほかの端末はログインしたままの可能性があります。ログインしてやり直してください。
no_left_games = その名前の削除済みアカウントのゲームは、ここにはありません。
perhaps_reset = { $cause }前回の再設定は応答がありませんでしたが、完了している可能性があります。そのときのパスワードでログインしてください。
no_code = 完了しましたが、復旧コードを受け取れませんでした。{ $cause }
statistics_not_brought = このブラウザーの成績は移せませんでした。{ $cause }
statistics_left = このブラウザーの成績はそのまま残っています。{ $cause }
unconfirmed_creation = アカウントは作成済みの可能性があります。同じパスワードでもう一度お試しください。
unconfirmed_reset = 再設定は完了している可能性があります。新しいコードを受け取るには、同じ新しいパスワードでもう一度お試しください。
unconfirmed_password = パスワードは変更済みの可能性があります。当面は新旧両方を控えておいてください。
unconfirmed_code = 古いコードは使えなくなった可能性があります。もう一度再発行してください。
unconfirmed_deletion = アカウントは削除済みの可能性があります。念のため、もう一度お試しください。
storage_blocked = ブラウザーが保存をブロックしているため、ログイン状態を保てません。
storage_full = ブラウザーの保存領域がいっぱいです。先に「マイゲーム」をいくつか削除してください。

## Why the server refuses

refused_signed_out = ログアウトしています。もう一度ログインしてください。
refused_account_gone = ログアウトしています。このアカウントはもう存在しません。
refused_foreign_origin = 接続できるのは、このサイトのページだけです。プロキシ経由の場合は「--public-url」を指定してください。
refused_needs_https = アカウントには暗号化された接続が必要です。このサイトをHTTPSで開くか、運営者に問い合わせてください。ゲームはこのブラウザーに保存されます。
refused_server_busy = サーバーが混み合っています。少し待ってからお試しください。
refused_server_fault = サーバーで処理できませんでした。後でもう一度お試しください。
refused_request_too_large = サイズが大きすぎます。
refused_username_characters = ユーザー名には、文字、数字、記号（. _ - @ +）が使えます。空白は使えません。
refused_username_taken = そのユーザー名はすでに使われています。
refused_no_new_accounts = このサーバーは新規登録を受け付けていません。
refused_password_is_username = ユーザー名と同じパスワードは使えません。
refused_password_too_easy = 推測されやすいパスワードです。関連のない単語をいくつか組み合わせてみてください。
refused_wrong_username_or_password = ユーザー名またはパスワードが違います。
refused_wrong_username_or_code = ユーザー名または復旧コードが違います。
refused_wrong_password = パスワードが違います。
refused_malformed_settings = 設定の形式が正しくないか、数が多すぎます。
refused_malformed_statistics = 成績の行の形式が正しくないか、行が多すぎます。
refused_password_too_common = よく使われるため、推測されやすいパスワードです。関連のない単語をいくつか組み合わせてみてください。
refused_request_too_slow = リクエストの送信に時間がかかりすぎました。もう一度お試しください。
refused_too_often = 試行回数が多すぎます。{ $seconds }秒後にもう一度お試しください。
refused_malformed_request = サーバーがリクエストを読み取れませんでした。
refused_username_length = ユーザー名は{ $least }～{ $most }文字にしてください。
refused_password_length = パスワードは{ $least }～{ $most }文字にしてください。
refused_game_too_large = ゲームが{ $kilobytes }KBを超えています。
refused_game = ゲームを読み込めません。{ $cause }
refused_statistics_full = アカウントにこれ以上成績を保存できません。容量は合計{ $megabytes }MBです。

## Why a link, a text or a file cannot be read.

link_no_game = 問題も盤面も指定されていません。リンクの末尾は「#deal=617」のような形です。
link_two_games = 問題と盤面の両方が指定されています。
link_cut_short = リンクが途切れていて、手順の一部がありません。完全なリンクをもらってください。
link_repeats = 「{ $word }」が2回指定されています。
no_numbered_deal = 問題「{ $word }」はありません。番号は1～50,000です。
no_microsoft_deal = Microsoft版の問題「{ $word }」はありません。番号は1～8,589,934,591です。
no_such_shuffle = シャッフル名が途切れているか、間違っています。「s」に続く38文字の英数字です。
no_such_rule = 「{ $word }」というルールはありません。ルールは「doubling」と「linear」です。
bad_cells = フリーセルの数は0～4です。「{ $word }」は指定できません。
fixed_cells = { $game }のセルは常に{ $cells }個です。
no_such_game = このバージョンに「{ $word }」というゲームはありません。あるのはfreecell、bakers、eight-off、seahaven、forecellです。
challenge_no_win = 挑戦状が途切れているか、変更されています。この手順では勝てません。
challenge_damaged = 挑戦状の「{ $word }」が壊れています。
challenge_bad_name = 名前は改行なしで{ $most }文字までです。
board_too_long = 1MBを超えており、盤面としては長すぎます。
board_no_cards = テキストにカードがありません。盤面は「4C 2C 9C」のように、1行に1列ずつ書きます。
board_unknown_card = { $line }行目：「{ $word }」はカードではありません。
board_unknown_foundation = { $line }行目：「{ $word }」はホームセルではありません。H-4のように書き、空ならH-0とします。
board_repeats = { $line }行目：{ $card }はすでに{ $first_line }行目にあります。
board_lacks = { $line }行目：{ $cards }がないまま盤面が終わっています。
board_on_line = { $line }行目の盤面
board_too_many_columns = { $line }行目：このゲームの盤面は{ $columns }列までです。
board_too_few_cells = { $line }行目：このゲームのフリーセルは{ $cells }個のため、{ $card }を置けません。
board_too_many_cells = { $line }行目：盤面にはフリーセルが{ $listed }個ありますが、このゲームでは{ $cells }個です。
board_column_too_long = { $line }行目：{ $card }から重ねると列が19枚を超える可能性があり、実際の問題ではありえません。
board_misaligned = { $line }行目：{ $card }の位置が列とそろっていません。
moves_too_long = 1MBを超えており、ゲームの手順としては長すぎます。
no_moves = テキストに手順がありません。手は3a、35、3h、37v2のように書きます。
bad_move = { $number }手目（「{ $word }」）は実行できません。{ $cause }
moves_in_unknown_form = 手順を読み込めませんでした。{ $line }行目（「{ $text }」）の形式が不明です。読めるのは、標準記法（3a 35 3h）、カード指定（5S to 6D）、fc-solveの出力形式です。
unreadable_move = 手は3a、35、3h、37v2のように、移動元と移動先で書きます。
misplaced_count = 枚数を指定できるのは、空き列への移動だけです。
written_card_covered = { $card }の上にカードがあります。
no_free_cell = 空きセルがありません。
no_empty_column = 空き列がありません。
other_board = その盤面は、このゲームの続きになっていません。
text_too_long = テキストが1MBを超えており、盤面や解答としては長すぎます。
text_has_nothing = テキストに盤面、手順、リンクのいずれもありません。
text_has_only_moves = テキストに手順はありますが、対象の問題、盤面、リンクがありません。
did_you_mean = { $cause }{ $deal }のことですか？
read_as_moves_of_deal = 問題{ $deal }の手順として読みました。{ $cause }
skipped = カードや手順として読まなかった行：{ $lines }。
skipped_line = { $line }行目（「{ $text }」）
skipped_more = ほか{ $more }行
save_is_newer = 新しいバージョンのゲームで保存されています（形式{ $format }）。
save_is_damaged = データが壊れています。途切れているか、変更されています。
save_bad_moves = データが壊れています。ルールに合わない手があるか、手が欠けています。
save_bad_cards = データが壊れています。カードが元の問題と一致しません。
save_bad_rules = データが壊れています。ルールが不明です。
backup_too_large = ファイルが50MBを超えており、バックアップとしては大きすぎます。
no_backup = このファイルはフリーセルのバックアップではありません。
backup_is_newer = 新しいバージョンのゲームのバックアップです（形式{ $format }）。再読み込みして更新してください。
backup_cut_short = バックアップが壊れています。末尾が欠けています。
backup_changed = バックアップが壊れています。作成後に変更されています。
backup_bad_game = バックアップの{ $line }行目のゲームを開けません。{ $cause }
