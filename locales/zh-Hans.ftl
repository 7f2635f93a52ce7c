### Simplified Chinese. Model-made; docs/languages.md says how to correct it.
###
### Glossary
###   home, foundation   回收区; to go home: 回收
###   free cell, cell    空当; an empty one: 可用空当
###   column             列
###   run                连牌
###   deal               牌局
###   game               对局; FreeCell (空当接龙) or a relative: 玩法
###   board              局面
###   coach              教练
###   par                标准步数, 标准
###   table              房间; its host: 房主
###   ♣ ♦ ♥ ♠            梅花, 方块, 红桃, 黑桃
###   ace, jack, queen, king   A, J, Q, K
###
### A space stands between Chinese characters and digits, Latin letters or cards.

## Starting, and failing to

browser_too_old = 浏览器版本过低。游戏需要 iOS 或 Safari 17.5、Chrome 123、Firefox 120 或更高版本。
no_webassembly = 游戏需要 WebAssembly，但此浏览器已将其关闭。严格的安全模式常会如此。请为本站开启。
game_not_loaded = 无法加载游戏，请检查网络连接。
game_crashed = 游戏因出错而停止。已保存的进度不受影响。
reload = 重新加载
part_not_loaded = 部分内容未能加载，你可以先继续玩。
try_again = 重试
loading = 加载中…
close = 关闭
dialog_not_loaded = 这部分内容未能加载，请检查网络连接。你可以先继续玩。
page_is_outdated = 游戏已更新，请重新加载页面以使用新版本。

## The toolbar

new_game = 新游戏
restart = 重新开始
undo = 撤销
redo = 重做
send_home = 一键回收
hint = 提示
auto_finish = 自动完成
toolbar = 游戏

## The header

choose_deal = 选择牌局
moves = 步数
par = 标准
time = 用时
daily_deal = 每日牌局
lesson_title = 第 { $number }/{ $all } 课
puzzle_title = 谜题 #{ $number }
your_mistakes = 错题重练
second_try = 再试一次
your_race = 你的比赛
watching = 正在观看 { $player }
custom_board = 自定义局面
microsoft_title = 微软 #{ $number }
deal_title = 牌局 #{ $number }
shuffle_title = 随机洗牌
cell_count = { $cells } 个空当
linear_rule = 线性
game_freecell = 空当接龙
game_bakers = 贝克接龙
game_eight_off = 八空当接龙
game_seahaven = 海港塔接龙
game_forecell = 预置空当接龙
own_name = 你
bot_gentle = 新手电脑
bot_steady = 熟手电脑
bot_sharp = 高手电脑
grade_easy = 简单
grade_medium = 中等
grade_hard = 困难
grade_expert = 专家
grade_unwinnable = 无解

## The light

thinking = 思考中…
light_winnable = 仍可获胜
light_no_longer = 已无法获胜
light_lost_deal = 此牌局无解
light_lost_board = 此局面无解
light_lost = 从这里无法获胜
light_unknown = 教练无法判断

## The titles of dialogs, and their entries in the menu

menu = 菜单
my_games = 我的对局
learn = 学习
review = 复盘
settings = 设置
help = 帮助
keys = 按键
statistics = 统计
share = 分享
open_or_paste = 打开或粘贴
backup = 备份
play_with_friends = 和好友玩
race_computer = 和电脑比赛
account = 账号
daily_deals = 每日牌局
challenge_title = 挑战好友
replay_title = 要超越的对局
shortest_win_title = 最短胜法
new_game_title = 新游戏
save_options = 存档选项
ask_show_me = 让教练下完这一局？
ask_replay = 还没获胜就观看？
resume_title = 此牌局正在进行中

## Why a move is refused

no_such_pile = 本局没有{ $pile }。
nothing_to_move = 这里没有牌：{ $pile }。
same_pile = 牌已经在那里了。
not_a_run = 红黑交替、依次递减的牌才能一起移动。
not_a_run_of_one_suit = 花色相同、依次递减的牌才能一起移动。
run_to_cell = 一个空当只能放一张牌。
cell_taken = 那个空当里已经有 { $card } 了。
run_to_home = 每次只能回收一张牌。
not_next_home = { $card } 还不能回收，要先回收 { $next }。
wrong_foundation = { $card } 要放到同花色的回收区。
nothing_fits = { $card } 上不能放牌。
only_black_fits = { $card } 上只能放黑色的 { $rank }。
only_red_fits = { $card } 上只能放红色的 { $rank }。
only_one_fits = { $onto } 上只能放 { $card }。
not_a_king = 空列只能从 K 放起。
run_too_long = 这组连牌有 { $cards } 张，现在最多能移 { $room } 张。
run_too_long_for_column = 这组连牌有 { $cards } 张，现在最多能移 { $room } 张到空列。
nowhere_to_go = { $card } 无处可放。
covered = { $card } 被压住了，先移开上面的牌。
game_is_won = 本局已获胜。

## For screen readers

card_table = 牌桌
board_keys = 用方向键移动，按回车键拿起或放下牌。按问号键列出所有按键。
can_take = { $place }，可以放手中的牌
card_in_pile = { $name }，{ $pile }
card_on_top = { $name }，{ $pile }，在最上面
card_under = { $name }，{ $pile }，上面压着 { $cards } 张牌
pile_empty = { $pile }，没有牌
pile_with_cards = { $pile }，{ $cards } 张牌
rank_name = { $rank ->
    [1] A
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] J
    [12] Q
   *[13] K
}
card_name = { $suit ->
    [clubs] 梅花 { $rank }
    [diamonds] 方块 { $rank }
    [hearts] 红桃 { $rank }
   *[spades] 黑桃 { $rank }
}
pile_column = 第 { $column } 列
pile_cell = 空当 { $letter }
pile_home = { $suit ->
    [clubs] 梅花回收区
    [diamonds] 方块回收区
    [hearts] 红桃回收区
   *[spades] 黑桃回收区
}
say_opened = { $title }，已走 { $moves } 步。
say_undone = 已撤销。
say_rewound = 已回溯到第 { $number } 步之前。
say_no_undo = 没有可撤销的操作。
say_no_redo = 没有可重做的操作。
say_put_down = 已放下。
say_no_cells = 本局没有空当。
say_pile_has = { $pile }：{ $name }。
say_pile_from_top = { $pile }，从最上面一张起：{ $names }。
run_name = { $name }（连同上面的 { $cards } 张牌）
say_holding = 已拿起{ $name }。可以放到{ $piles }。
say_holding_stuck = 已拿起{ $name }。无处可放。
say_moved = { $name } 移到{ $pile }。
say_uncovers = 第 { $column } 列露出{ $name }。
say_column_empty = 第 { $column } 列已空。
say_home = 已回收{ $name }。
say_several_home = 已回收{ $first } 至{ $last }。

## The status line

limit = 一次最多可移 { $cards } 张牌
limit_with_column = 一次最多可移 { $cards } 张牌，移到空列最多 { $room } 张
moved_part = 那里只能放从 { $card } 起的部分连牌。
welcome = 这款空当接龙会在败局已定时告诉你，并带你回到那一步。
how_to_lift = 按上下方向键可多拿或少拿几张牌。
awaiting_hint = 正在寻找较短的获胜走法…
awaiting_rewind = 正在寻找败着…
awaiting_deal = 正在寻找符合条件的牌局…
circling = 剩下的走法都只是在兜圈子。
no_moves_left = 无牌可走。
play_again_loses = “再来一局”会重新发牌，并记一次输。
play_again_deals = “再来一局”会重新发牌。
game_is_lost = 这一局已经赢不了了。
short_last_cell = { $card } 占了最后一个空当。
short_cell = { $card } 占了要用的空当。
short_left_column = { $card } 离开列太早了。
short_went_home = { $card } 回收得太早了。
short_empty_column = { $card } 占了一个空列。
short_buried = { $card } 压住了 { $needed }。
short_blocked_column = { $card } 堵住了一列。
short_took_place = { $card } 占了 { $needed } 的位置。
not_safe_yet = { $card } 在等 { $needs }。你仍可以手动回收它。
rewound_to = 已回到这步败着之前：{ $played }。
carried_on = 已接续进度，来自：{ $device }。
signed_in = 已登录：{ $username }。
restarted = 已重新开始。点“撤销”可恢复。
removed_elsewhere = 该对局已在另一个标签页中放弃或移除。
nothing_to_send_home = 还没有可回收的牌。
cannot_auto_finish = 所有牌都能直接回收时，才能使用“自动完成”。
not_in_race = 比赛中不可用。
not_in_practice = 只能在你自己的对局中使用。
only_watching = 你正在观战，不能走牌。
light_is_off = 可在设置中开启“是否还能赢”的提示。
coach_is_unavailable = 教练暂不可用。
no_hint_rewind = 从这里已无法获胜。点“回溯”回到还能赢的局面。
no_hint_lost = 从这里已无法获胜。
no_hint_unknown = 教练没能从这里找到获胜走法。
nothing_to_rewind = 对局已无法获胜时，才能使用“回溯”。
rewound_to_known_win = 已回到教练最后一次看到赢法的地方。
too_far_to_rewind = 败着太早，已超出“撤销”的范围。试试“重新开始”。
no_such_deal = 教练没找到符合条件的牌局，已随机发了一局。
dealt_without_coach = 教练暂不可用，已随机发了一局。
one_tap_is_on = { $by ->
    [mouse] 现在单击即可移牌。想选位置就拖动它。
   *[finger] 现在轻点即可移牌。想选位置就拖动它。
}
send_home_is_on = 牌现在会自动回收。可在设置中更改。
signed_out = 已退出登录。再次登录即可恢复你的对局。
account_deleted = 你的账号已删除。
account_left = 你的对局现已转存到此浏览器。
ask_suit = 哪种花色？C 梅花、D 方块、H 红桃、S 黑桃。
ask_suit_to_take_back = 取回哪种花色？C 梅花、D 方块、H 红桃、S 黑桃。
ask_pile = 朗读哪里？数字为列，C 为空当，H 为回收区，R 为当前位置。
ask_rank = 要找哪张牌？先输入点数，再输入花色。
no_such_key = 此键无效。按 ? 查看按键列表。

## Moves and plans

move_home = { $card } 移到回收区
move_to_cell = { $card } 移到空当
move_onto = { $card } 移到 { $onto } 上
move_to_empty = { $card } 移到空列
move_run_onto = { $card } 起的连牌移到 { $onto } 上
move_run_to_empty = { $card } 起的连牌移到空列
move_back_to_cell = { $card } 取回到空当
move_back_onto = { $card } 取回到 { $onto } 上
move_back_to_empty = { $card } 取回到空列
hint_with_plan = { $played }。{ $plan }
plan_free = 思路：用 { $moves } 步露出 { $card }
plan_empty = 思路：用 { $moves } 步清空第 { $column } 列
plan_win = 思路：用 { $moves } 步获胜

## Facts about a game, which stand in lists

sentences = { $first }{ $second }
move_count = { $moves } 步
undo_count = 撤销 { $undos } 次
moves_and_undos = { $moves }，{ $undos }
unaided = 无辅助
with_help = 有辅助
device = { $system } 版 { $browser } 浏览器
device_unknown = 其他浏览器

## Copying and files

copied = 已复制。
copy = 复制
copy_refused = 浏览器不允许复制。请选中上方文本，手动复制。
share_more = 分享…
file_unreadable = 无法读取文件。{ $cause }
download = 下载

## Leaving a game, notices, a win, and other small things around the board

start_over_hint = 从头开始后，这次的进度会留在“我的对局”中。
daily_of = { $date }的牌局
just_now = 刚刚
dead_end = 死局
cards_home_of_all = 已回收 { $cards }/52
start_over = 从头开始
resume = 继续
this_board = 当前局面
other_copy = 另一份存档
this_device = 本设备
from_device = 来自：{ $device }
settled_elsewhere = 已在别处做出选择。
choose_board = 选择要继续的局面。另一个会留在“我的对局”中。
continue_this_board = 继续当前局面
take_other_board = 改用另一个局面
no_games = 已完成和未完成的对局都会列在这里。
show_more = 显示更多
removed = 已移除
put_back = 恢复
unreadable_save = 无法打开的存档
remove_for_good = 永久移除
cost_of_show_me = 教练一旦走牌，此局就不计胜负。之后再赢这个牌局，会记为有辅助。
cost_of_replay = 现在看对方的走法，获胜时会记为有辅助。赢了之后再看则没有影响。
not_now = 暂不
go_on = 继续
storage_is_temporary = 一周或更久不来，此浏览器就会清除你的对局；从它安装的应用也不会带上现有数据。
bad_link = 无法打开该链接。{ $cause }
link_at_table = 无法打开该链接。请离开当前局面后再打开。
unreadable_saves = 有 { $saves } 个存档无法打开，已另行保留。首个问题：{ $cause }
many_games = 你有 { $games } 局未完成。要只保留最近 { $kept } 局，移除其余的吗？
session_ended = 你已退出登录。对局仍保存在本机。
details = 详情
sign_in_again = 重新登录
save_backup = 保存备份
remove = 移除
keep_all = 全部保留
first_win = 你的首胜
par_beaten = 少于标准步数
par_matched = 追平标准步数
best_time = 个人最快用时
fewest_moves = 个人最少步数
days_in_a_row = 连续 { $days } 天
wins_in_a_row = { $wins } 连胜
retry = 重玩
try_difficulty = 试试{ $grade }
reply = 回应
challenge = 发起挑战
watch_replay = 看回放
pause = 暂停
playback = 播放
step = 单步
speed = 速度
take_over = 停止
result_won = 胜
result_lost = 负
result_unwinnable = 无解
result_uncounted = 不计胜负
result_unfinished = 未完成
result_none = 未玩过
about_easy = 一个空当就够
about_medium = 需要两个空当
about_hard = 需要三个空当
about_expert = 需要全部四个空当
about_unwinnable = 无人能赢
grade_explained = { $grade }：{ $reason }
par_count = 标准 { $par } 步
not_allowed = 规则不允许这样走。

## Around the board

show_me = 演示到底
ask_light = 还能赢吗？
coach_unavailable = 教练暂不可用
rewind = 回溯
why = 为什么？
offer_send_home = 不再需要的牌可以自动回收。
offer_one_tap = { $by ->
    [mouse] 单击一下就能把牌移到最合适的位置。
   *[finger] 轻点一下就能把牌移到最合适的位置。
}
setting_auto_safe = 替我回收牌
setting_one_tap = 单击移牌
no_thanks = 不用了
start_lessons = 两分钟学会
play_again = 再来一局
new_deal = 换一局

## Notices

not_saving_blocked = 对局无法保存：此浏览器禁止存储数据。
not_saving_full = 对局无法保存：此浏览器的存储空间已满。
make_room = 清理空间
conflict_of_tabs = 本局的另一份存档走法不同。两个局面都已保留。
conflict_with_account = 你账号中的局面与本机不同。两个都已保留。
dismiss = 知道了

## A win

you_won = 你赢了！
solved_by_coach = 教练赢下此局
all_home = 全部回收！
beat_computer = 你赢了电脑！
next_deal = 下一局

## Choosing a deal

kind_numbered = 编号
kind_microsoft = 微软
kind_shuffle = 随机洗牌
any_grade = 不限
doubling = 翻倍
linear = 线性
playing_deal = 正在玩{ $game }，牌局 { $deal }
more_choices = 规则和牌局类型
kind_of_deal = 牌局类型
grade_needs_cells = { $grade }牌局需要 { $cells } 个空当才能获胜。
range_numbered = 1 至 50,000：本游戏自有的牌局，与微软的不同。
use_microsoft = 改用微软牌局
range_microsoft = 1 至 8,589,934,591，与微软空当接龙一致。
use_own = 改用自有牌局
range_shuffle = 粘贴洗牌代码即可重玩那一局。
use_numbers = 改用编号
shuffle_name = 洗牌代码
deal_number = 牌局编号
any_number = 任意
play = 开始
most_deals = 大多数牌局为简单或中等难度。
winnable_only = 只发有解的牌局
winnable_only_hint = 每一局都由教练先赢一遍。
about_doubling = 每有一个空列，可移动的连牌张数就翻一倍。
about_linear = 每有一个空列，可移动的连牌就多一张。
run_limit = 一次移动多张牌
free_cells = 空当
game = 玩法
summary_by_suit = { $columns } 列，同花色接牌。
summary_by_colour = { $columns } 列，红黑交替接牌。
summary_cells = { $cells } 个空当。
summary_dealt_cells = { $cells } 个空当，发牌时占用 { $filled } 个。

## Leaving a game, and coming back to it

kept_game_waits = 保留的对局可在“我的对局”中找到。
give_up = 放弃
give_up_and_watch = 放弃并观看对方的对局
keep_for_later = 留着以后玩
giving_up_won = 这一局你已经赢过，放弃不算输。
uncounted_pasted = 粘贴的局面不计胜负。
uncounted_solver = 教练走过棋步，所以此局不计胜负。
uncounted_imported = 导入过走法，本局不计胜负。
giving_up_unwinnable = 这副牌无解，放弃不算输。
giving_up_loses = 放弃会记为输。
giving_up_may_lose = 放弃会记为输，除非这副牌无解。
menu_is_limited = 回到你自己的对局后，其余各项即可使用。

## Settings

language = 语言
browser_language = 跟随浏览器
language_not_loaded = 无法加载该语言，请检查网络连接。
settings_play = 游戏
setting_light = 显示是否还能获胜
always = 始终
on_request = 询问时
never = 从不
setting_auto_safe_hint = 只回收不可能再用到的牌。
setting_one_tap_hint = 点一下即可移牌，拖动可指定位置。
setting_mark_next = 标出接下来要回收的牌
setting_clock = 显示计时
setting_counts = 显示步数
counts_nothing = 关闭
counts_par = 步数和标准
about_par = 标准步数是教练获胜所需的步数。
setting_shortcuts = 单键快捷键
settings_look = 外观与声音
setting_theme = 主题
theme_system = 跟随系统
theme_light = 浅色
theme_dark = 深色
setting_felt = 背景
felt_baize = 绿色
felt_harbour = 蓝色
felt_claret = 红色
felt_walnut = 木纹
setting_pace = 动画
pace_off = 关闭
pace_fast = 快速
pace_normal = 正常
pace_slow = 慢速
setting_four_colours = 四色牌
setting_four_colours_hint = 两种花色用暖色，两种用冷色。
setting_large_print = 大字牌面
setting_large_print_hint = 小屏幕上始终使用。
setting_left_handed = 左手布局
setting_sound = 音效

## Daily deals

streak_of_days = 连续 { $days } 天
about_streak = 每天一个有解的牌局，人人相同。补赢错过的那一天，连续天数就能接上。
medal_gold = 金牌
medal_silver = 银牌
medal_bronze = 铜牌
about_medals = 比教练多用不超过 { $gold } 步得金牌，不超过 { $silver } 步得银牌，其余胜局得铜牌。
earlier_month = 上个月
later_month = 下个月
about_daily = 每天一局，人人相同。
win_for_streak = 赢下它，即可达成连续 { $days } 天。
new_day = 新的一天
play_todays_deal = 玩今日牌局
today_won = 已获胜
todays_deal = 今日牌局
your_result = 你的成绩
not_counted = 不计为胜局
par_explained = 标准（教练的步数）：{ $par }
perfect_game = 完美对局
shortest_win = 最短胜法：{ $moves } 步
none_shorter = 教练已证明，没有比这更短的胜法。
daily_heading = 空当接龙每日牌局，{ $date }
daily_result = { $moves } 步获胜，用时 { $time }
daily_result_with_par = { $moves } 步获胜（标准 { $par } 步），用时 { $time }

## Challenges

your_friend = 你的好友
score = { $moves } 步，{ $time }
won_it_before = 你曾以 { $moves } 步获胜，用时 { $time }。
reply_wins = { $player } <b>赢了你</b>：{ $theirs }，你是 { $own }。
reply_ties = { $player } <b>和你打平</b>：{ $own }。
reply_loses = <b>你赢了！</b>{ $player } 用了 { $theirs }，你是 { $own }。
challenges_you = { $player } 向你发起挑战：<b>{ $score }</b>（{ $help }）
about_challenge = 好友会拿到同样的牌，挑战你的成绩：{ $score }（{ $help }）。结束后，对方可以观看你的对局。
your_name = 你的昵称
optional = 选填
challenge_link = 挑战链接
opening_deal = 开局
replay_move = 第 { $number }/{ $moves } 步：{ $played }
previous_move = 上一步
next_move = 下一步
moves_played = 已走步数
challenge_won = 挑战成功！
dead_heat = 不分胜负！
challenge_lost = 对方仍然领先
you = 你

## Review

moves_to_win = 获胜所需步数
summary_clean = { $moves } 步获胜，没有败着。
summary_won = 撤回 { $turns } 步败着后获胜。
find_better_move = 找出更好的一步
better_line = 看更好的走法
play_from_here = 从这里接着玩
summary_lost = 第 { $number } 步之前还能赢。
summary_winnable = 最后一步之后仍然能赢。
wrong_turn_mark = 败着：{ $card }
detour_mark = 第 { $number } 步多花了 { $moves } 步
before_move = 第 { $number }/{ $moves } 步之前
earlier_try = 在之前的尝试中
after_last_move = 最后一步之后
outlook_wins_in = 再走 { $moves } 步可获胜
outlook_lost = 无法获胜
outlook_unknown = 教练无法判断
played = 实际走法：{ $played }。
played_and_lost = 实际走法：{ $played }，这是败着。
played_and_undone = 走了又撤回：{ $played }。
reason_last_cell = { $card } 占了最后一个空当，而且无处可去。
reason_cell = { $card } 占了挖出 { $needed } 所需的空当。
reason_left_column = { $card } 进了空当，但 { $needed } 还需要放在它上面。
reason_went_home = { $card } 被回收了，但 { $needed } 还需要放在它上面。
reason_empty_column = { $card } 占了挖出 { $needed } 所需的空列。
reason_buried = { $card } 压住了需要先露出来的 { $needed }。
reason_blocked_column = { $card } 放到了需要清空的列上。
reason_took_place = { $card } 占了 { $needed } 需要的位置。
advice_last_cell = 最后一个空当，只在能带出后续走法时才用。
advice_cell = 占用空当前，先数数下一张要回收的牌需要几个空当。
advice_left_column = 移走一张牌前，先看有没有牌要放在它上面。
advice_went_home = 只要更小的牌还可能用到它，就先别回收。
advice_empty_column = 把空列留给没有别处可去的牌。
advice_buried = 往一列上放牌前，先看看下面压着什么。
advice_blocked_column = 快要清空的列，就别再往上放牌。
advice_took_place = 两张牌都能放同一处时，比比哪张能带出更多牌。
played_detour = 你走了：{ $played }，多花了 { $moves } 步。
better = 更好的走法：{ $hint }。
left_no_move = 此后已无牌可走。
never_home = 此后，{ $cards } 再也无法回收。
small_detours_mark = 小失误多花 { $moves } 步
small_detours = 小失误共多花了 { $moves } 步，在第 { $places } 步。
small_detours_above_all = 小失误共多花了 { $moves } 步，主要在第 { $places } 步。
reviewing = 复盘中… { $percent }
no_detours = 没有多余的步数。标准 { $par } 步
review_par = 标准 { $par } 步

## Lessons, puzzles and second tries

rule_lessons = 规则
winning_lessons = 赢得更多
leave_lessons = 退出教程
back_to_review = 返回复盘
my_game = 回到我的对局
solution = 答案
own_game_stays = 你的对局会留在“我的对局”中。
next_lesson = 下一课
play_easy_deal = 玩一局简单的
next_puzzle = 下一题
next_mistake = 下一个局面
more_puzzles = 更多谜题
see_the_win = 看获胜走法
puzzles_solved = 已解开 { $solved }/{ $all }
no_lost_positions = 暂时没有。导致失败的走法会在这里变成谜题。
mistakes_resting = 在辅助下解出的局面，几天后会再出现。
cost_of_save_game = 这会显示你当前对局的走法。继续的话，这一局获胜时会记为有辅助。
lost_positions = 再试试你输过的 { $positions } 个局面
moves_or_more = { $moves } 步及以上
some_of_all = { $some }/{ $all }
no_such_puzzle = 没有这道谜题。谜题编号为 1 至 1,000。
puzzle_number = 谜题编号
puzzle_range = 1 至 1,000
open = 打开
puzzle_link = 谜题 #{ $number } 的链接
goal_home = 在 { $moves } 步内回收 { $card }。
goal_column = 在 { $moves } 步内清空一列。
goal_win = 在 { $moves } 步内获胜。
task_line = 教练的走法。
in_place_of = 原来的走法：{ $played }。
task_save = 找出仍能获胜的一步。
you_played_and_lost = 你当时把 { $played }，这是败着。
task_shorten = 找出更短的获胜走法。
you_played = 你当时把 { $played }。
well_done = 做得好。
goes_back = { $cause }牌已退回。
line_move = 第 { $number }/{ $moves } 步：{ $played }。
went_back = 第 { $number } 步偏离了目标，已退回到这步之前。提示：{ $played }。
exercise_hint = 提示：{ $played }。再点一次“提示”即可走这一步。
exercise_lacks_coach = 教练暂不可用。点“提示”或“重新开始”可重试。
every_move_counts = 每一步都计数，回收也算。
moves_left = 还剩 { $moves } 步。
make_a_move = 走一步，教练会给出点评。
try_another = { $cause }换一步试试。
out_of_moves = 步数用完了。走出第 { $number } 步后，目标就已无法达成。
reached_late = 目标达成了，但步数太多。
undecided = 很好，继续。
best_move = 没错！这样能省 { $moves } 步，教练也没有更好的走法。
better_move = 有进步：省了 { $moves } 步。教练能省 { $best } 步。
line_shown = 以上就是全部走法。
solved = 解开了！
solved_with_hint = 借助提示解开了。
solved_with_solution = 这样可行。从头自己解一遍才算完成。
saved_with_help = 在辅助下答对了。几天后会再出现。
saved = 正确！这样走仍然能赢。
mistake_takes_back = { $card } 已经回收，不必取回。
mistake_changes_nothing = 这一步没有带来任何变化。
mistake_wastes_cell = 这样 { $card } 就白占了一个空当。
mistake_wastes_column = 这样空列就被 { $card } 占掉了。
mistake_buries = 这样会压住你需要的 { $card }。
mistake_does_not_help = { $card } 可以放在那里，但没有帮助。
mistake_as_played = 这就是你当时走的那一步。
mistake_loses = 这样走会输。
mistake_no_shorter = 这样走之后，教练找不到更短的获胜走法。
mistake_unproven = 教练无法判断这样走能否获胜。

## The lessons

lesson_1 = 回收纸牌。
lesson_1_idea = 把每种花色从 A 到 K 依次放入回收区，全部回收即获胜。
lesson_1_step_1 = { $by ->
    [mouse] 只剩红桃了。单击 A♥，再单击蓝框的空位。
   *[finger] 只剩红桃了。点 A♥，再点蓝框的空位。
}
lesson_1_step_2 = { $by ->
    [mouse] 接下来是 2♥。先单击它，再单击回收区的 A。也可以直接拖过去。
   *[finger] 接下来是 2♥。先点它，再点回收区的 A。也可以直接拖过去。
}
lesson_1_step_3 = 现在回收 3♥。
lesson_1_ending = 每种花色都这样回收。难的是怎样拿到要用的牌。
lesson_2 = 递减接牌。
lesson_2_idea = 每列只能接点数小 1、颜色相反的牌。
lesson_2_step_1 = 该回收标出的 6♠ 了，但它被压着。把红色的 9♥ 放到黑色的 10♠ 上。
lesson_2_step_2 = 现在黑色的 8♠ 可以接在红色的 9 上。把它移过去。
lesson_2_step_3 = 6♠ 露出来了。回收它。
lesson_2_ending = 挡路的牌就是这样移开的。
lesson_3 = 空当。
lesson_3_idea = 四个空当各能暂存任意一张牌，需要时再取出。
lesson_3_step_1 = K♠ 压着你需要的红桃，又没有哪列能接。把它放进可用空当。
lesson_3_step_2 = 7♥ 也挡着路。把它放进另一个空当。
lesson_3_step_3 = 回收 6♥。
lesson_3_step_4 = 现在回收空当里的 7♥。
lesson_3_ending = 空当不多，有机会就腾出来。
lesson_4 = 移动连牌。
lesson_4_idea = 依次接好的牌叫连牌。只要可用空当够多，就能整组移动。
lesson_4_step_1 = 移动 9♥ 8♠ 7♥ 这三张牌需要两个可用空当。先腾出一个：把 J♥ 放到 Q♠ 上。
lesson_4_step_2 = { $by ->
    [mouse] 现在一次能移三张了。单击 9♥，再单击 10♠。
   *[finger] 现在一次能移三张了。点 9♥，再点 10♠。
}
lesson_4_step_3 = 回收 4♠。
lesson_4_ending = 每多一个可用空当，一次就能多移一张牌。
lesson_5 = 空列。
lesson_5_idea = 空列能放任意单牌或连牌，比空当更宝贵。
lesson_5_step_1 = 空当已满，K♠ 又压着 4♠。先清空一列：把 8♥ 放到 9♠ 上。
lesson_5_step_2 = 把 K♠ 放到空列。
lesson_5_step_3 = 回收 4♠。
lesson_5_ending = 有了空列，还能移动更长的连牌。
lesson_6 = 提前规划。
lesson_6_idea = 挖出 A 之前，先为它上面的每张牌找好去处。这里的空当要留给 K♠。
lesson_6_step_1 = 6♥ 需要黑色的 7，而 7♠ 被压着。让它露出来：把 4♥ 放到黑色的 5 上。
lesson_6_step_2 = 现在 6♥ 有去处了。把它移过去。
lesson_6_step_3 = 为 K♠ 留的空当，现在用上吧。
lesson_6_step_4 = 只剩 9♠ 还压着 A。给它找个去处。
lesson_6_step_5 = 回收 A♥。
lesson_6_ending = 规则你都学会了。实战时，先从找 A 开始。
lesson_7 = 最后一个空当。
lesson_7_idea = 只在能带出后续走法时才用它。把 7♠ 放进去，这一局就输了。
lesson_7_step_1 = 7♠ 需要红色的 8。把 3♥ 放进空当，露出 8♥。
lesson_7_step_2 = 现在 7♠ 有去处了。把它移过去。
lesson_7_step_3 = 这样 6♥ 也有去处了。
lesson_7_ending = 一个空当挪开了两张牌。占用最后一个之前，先找好后续走法。
lesson_8 = 用来垫牌的牌。
lesson_8_idea = 空当里的牌不能垫牌。6♠ 需要 7♥，把它放进空当就输了。
lesson_8_step_1 = 把 6♠ 放到 7♥ 上，露出 8♠。
lesson_8_step_2 = 有一个空当，就能移两张牌。把 7♥ 和 6♠ 放到 8♠ 上。
lesson_8_step_3 = 现在可以把 2♥ 放进空当，它很快就能回收。
lesson_8_ending = 把牌放进空当或回收之前，先看有没有牌要放在它上面。
lesson_9 = 留住空列。
lesson_9_idea = 把空列留给没有别处可去的牌。K♥ 看着该放那里，但那样会输。
lesson_9_step_1 = A 上压着三张牌。5♥ 在别的列上有去处，先移过去。
lesson_9_step_2 = 3♥ 哪里都放不了。空列就是为它留的。
lesson_9_step_3 = Q♠ 可以直接放到原地的 K♥ 上。
lesson_9_ending = 想清楚能得到什么，再占用空列。

## Statistics

tab_overview = 概览
tab_daily = 每日牌局
tab_numbers = 逐局挑战
tabs = 显示
statistics_unreadable = 无法读取统计数据。{ $cause }
reading = 读取中…
unreadable_lines = 有 { $lines } 行数据当前版本无法读取，未计入，但已保留。
of_this_device = 仅含本设备的数据。可在“账号”中开启合并。
clean_wins = 没有败着的胜局
bests = 最佳纪录
difficulty = 难度
games_played = 总局数
games_won = 胜局
games_lost = 负局
win_rate = 胜率
streak = 当前连胜
best_streak = 最长连胜
unaided_wins = 无辅助胜局
median_time = 通常用时
median_moves = 通常步数
against_par = 与标准步数之差
level = 持平
free_cell_count = { $cells } 个空当
counting = 统计规则
counting_start = 走出第一步即计为一局。重新开始仍算同一局。
counting_loss = 只有放弃，或在死局时离开，才记为输。打开链接或每日牌局只会暂停当前对局。已证明无解的牌局不会记为输。
counting_rate = 胜率不含不计胜负的对局。输掉的对局若后来赢下，会改记为胜，但连胜以每局的首次结果为准。
counting_best = 只有首次尝试某个牌局且无辅助获胜，才计入最佳成绩。
counting_neither = 粘贴的走法或局面，以及教练走过的对局，都不计胜负。看过教练演示的牌局，再赢也记为有辅助。
latest_games = 最近 { $games } 局
earlier_games = 再之前的 { $games } 局
about_wrong_turns = 败着是让对局赢不了的一步，撤回了也算。
frequent_mistake = 你最常犯的错误
habit_cell = 把不该放的牌放进空当
habit_home = 回收得太早
habit_empty_column = 浪费空列
habit_column = 把牌叠错了地方
habit_count = 最近 { $all } 步败着中有 { $some } 步。
practise = 去练习
play_deal_again = 再次开始{ $title }
review_game = 复盘 { $title }
continue_with = 从 #{ $number } 继续
lower_numbers = 较小的编号
higher_numbers = 较大的编号
number_range = { $low } 至 { $high }
about_numbers = 赢过的编号为实心，试过的编号带边框。
reset_statistics = 重置统计
ask_erase_everywhere = 要清除所有设备上的全部统计和历史记录吗？之后只能通过备份恢复。
ask_erase = 要清除全部统计和历史记录吗？之后只能通过备份恢复。
keep_them = 保留
erase_for_good = 永久清除
not_erased = 无法清除。{ $cause }

## Sharing, opening and backups

what_to_share = 分享内容
this_deal = 此牌局
this_position = 当前局面
whole_game = 完整对局
how_to_share = 方式
as_link = 链接
as_text = 文本
about_deal_link = 以相同规则打开同一副牌，从开局玩起。
about_position_link = 打开当前局面，不含之前的走法。
about_game_link = 打开当前局面，含每一步走法，可撤销或复盘。
about_deal_text = 开局局面，每列一行，可供求解器读取。
about_position_text = 当前局面，每列一行，可供求解器读取。
about_game_text = 用标准记法记录你的走法，每张牌的移动都会写出。
about_title_line = 第一行写明了规则。用于其他求解器时请删去这一行。
paste_label = 牌局、局面、链接或走法
read_number_as = 将数字识别为
as_deal_number = 牌局编号
as_move = 本局的一步
read_moves_as = 走法格式
dialect_either = 自动
dialect_explicit = 全部写出
dialect_catalogue = 有省略
about_explicit = 每一步都已写出
about_catalogue = 有省略：小牌的回收不写出
choose_file = 选择文件
is_challenge = 挑战
is_backup = 这是一份备份。请到“设置”的“备份”里恢复。
play_deal = 玩 { $deal }
read_as_moves = 已识别为“{ $title }”的走法。{ $cause }
perhaps_another_game = { $cause }如果是其他玩法，请在第一行写上它的名称。
about_backup = 备份是一个文件，包含此浏览器中的所有对局、统计、已解开的谜题和设置，可以留存，也可以带到其他浏览器。
about_restoring = 恢复只会添加内容：不会移除任何数据，对局不会重复计算，你在本机选好的设置也不变。如果没有进行中的对局，会打开备份里最近的一局。
restore_backup = 恢复备份
saved_as = 已保存为 { $file }。
saved_without_statistics = 已保存，但统计数据无法读取，未包含在内。{ $cause }
nothing_changed = { $cause }未做任何更改。
backup_refused = 此浏览器无法存储该备份。{ $cause }未做任何更改。
restored_for_this_visit = 存储空间已满，部分对局只在本次访问期间保留。请留好备份文件。
restored_games = 已恢复：添加了 { $games } 个未完成的对局。
restored_puzzles = 添加了 { $puzzles } 道已解开的谜题。
restored_statistics = 合并了 { $games } 局的统计数据。

## Help

how_to_play = 怎么玩
how_to_play_game = { $game }怎么玩
help_goal = 把 52 张牌全部移入四个回收区，每种花色从 A 到 K 依次叠放。所有牌都正面朝上，获胜靠的是规划，而不是运气。
picture_home = 回收区按同花色递增叠放，所以先回收 A♥，再回收 2♥。需要时，最上面的牌可以取回。
picture_columns = 各列按红黑交替递减接牌，所以 9♥ 可以放到 10♠ 上。空列能放任意单牌或连牌。
picture_cells = 每个空当能放一张牌，放多久都行。K♠ 没有哪列能接，就先放在空当里。
picture_run = 空间足够时，连牌可以整组移动。有两个可用空当，就能把 9♥ 起的三张牌移到 10♠ 上。
rule_by_suit = <b>各列</b>按同花色递减接牌，所以 7♥ 上只能放 6♥。
rule_by_colour = <b>各列</b>按红黑交替递减接牌。
rule_kings_start = 空列只能放 K 或以 K 开头的连牌。
rule_any_starts = 空列能放任意单牌或连牌。
rule_cells = <b>空当</b>每个能放一张牌。
rule_dealt_cells = <b>空当</b>每个能放一张牌。共 { $cells } 个，发牌时占用 { $filled } 个。
rule_runs = <b>连牌</b>可以整组移动，张数最多为可用空当数加一。
rule_columns_add = 有空列时还能更多。
rule_columns_add_nothing = 空列不会提高这个上限。
rule_home_is_safe = <b>回收区</b>能放的牌可以立刻放入，这样总是安全的；“一键回收”会把它们全部收走。
rule_take_back = <b>回收区</b>最上面的牌，需要时可以取回。
help_moving = { $by ->
    [mouse] 拖动一张牌，或先单击它再单击目标位置。再单击一次即可放下。双击或右键会优先把它回收，其次移到某一列，再次移到空当。
   *[finger] 拖动一张牌，或先点它再点目标位置。再点一次即可放下。连点两下会优先把它回收，其次移到某一列，再次移到空当。
}
help_coach = 教练
help_light = 牌桌旁的<b>仍可获胜</b>表示从这里还有赢法。可在设置中隐藏。
help_rewind = <b>回溯</b>会把已无法获胜的对局退回到败着之前。
help_hint = <b>提示</b>会给出一步及其目的。再按一次即可走这一步，按<b>演示到底</b>可观看其余走法。
help_review = 输了以后的<b>为什么？</b>和赢了以后的<b>复盘</b>会显示每步败着及其原因，并让你重试。
help_par = <b>标准步数</b>是教练所需的步数。你可以超过它。
help_puzzles = 菜单中的<b>学习</b>里有课程、谜题和你的错题。你的对局会保留。
help_unaided = 没用提示或回溯，也从未被告知败局已定，才算无辅助获胜。教练走过的对局不计胜负。
help_runs = 移动多张牌
help_runs_limit = 只有借助现有空位能逐张移过去的连牌，才能一次移动。上限有两种算法，每局用其中一种，可在选择牌局时指定。
help_doubling = <b>翻倍：</b>可用空当数加一，每有一个空列再翻一倍。
help_linear = <b>线性：</b>可用空当数与空列数之和再加一。
room = 可用空位
room_cells = 4 个空当
room_column = 3 个空当和 1 个空列
room_into_column = 同上，但移入该空列
room_columns = 4 个空当和 2 个空列
help_runs_same_deals = 两种规则下能赢的牌局相同，只是线性规则要多走几步。
strategy = 技巧
strategy_aces = 动手之前，先找到所有的 A 和 2，看看哪几张最容易挖出来。
strategy_cells = 想好一张牌怎么出来，再把它放进空当。
strategy_columns = 空列比空当更宝贵。尽早清空较短的一列。
strategy_runs = 在没有压住其他牌的大牌上接长连牌，最好是位于列首的 K。
strategy_home = 让各回收区齐头并进。过早回收的牌，就不能再用来接小牌了。
questions = 常见问题
question_winnable = 每个牌局都能赢吗？
answer_winnable = 几乎都能，但也有例外。微软的前一百万个牌局中有八个无解，最有名的是 11982。空当更少时，开局就无解的牌局会多得多。
question_send_home = 为什么“一键回收”留下了一张牌？
answer_send_home = 它只回收绝不会让你输掉的牌：点数比另一种颜色的两个回收区都至多大 2，且比同色的另一个回收区至多大 3。其他能回收的牌，你仍可以手动回收。
question_auto_finish = “自动完成”什么时候出现？
answer_auto_finish = 当所有牌都能直接回收时。若开启了“替我回收牌”，对局会自动完成。
question_windows = 牌局 617 就是 Windows 里的那一局吗？
answer_windows = 不是。这里的 50,000 个牌局是本游戏自有的。想玩那一局，请选择微软牌局，或输入 ms617。
question_counting = 步数和用时怎么算？
answer_counting = 每移动一张牌或一组连牌算一步，每次撤销和重做也各算一步。与标准步数比较以及挑战时，只看最终获胜的走法，不含撤销掉的部分。计时从第一步开始，打开菜单或页面不可见时暂停。
question_kept = 我的对局保存在哪里？
answer_kept = 保存在此浏览器中，每走一步都会保存，最近 4,096 步都可撤销。除非你加入房间或登录，否则不会向外发送任何数据。没玩完的对局在“我的对局”中。清除本网站的数据会删除它们，所以请不时到“备份”中保存一份。游戏可以离线玩，也可以通过浏览器安装。
answer_kept_in_safari = 一周不访问某个网站，Safari 以及 iPhone 或 iPad 上的所有浏览器就可能清除它的数据。从中安装的应用不受影响，但不会带上现有数据。可以用备份或账号转移对局。
question_streak = 连续天数怎么算？
answer_streak = 每天有一个牌局，人人相同。连续赢下多少天的牌局，连续天数就是多少。错过的日子可以在“统计”的日历中补玩。
question_challenge = 怎么挑战好友？
answer_challenge = 获胜后，点“发起挑战”并发送链接。好友会玩同一副牌，结束后可以观看你的对局并回应。步数少者获胜，步数相同则比用时。
question_race = 可以和别人比赛吗？
answer_race = 要和电脑比赛，请点顶部的牌局名称。如果本站有房间，可从菜单中创建一个并发送链接，朋友就能观战、聊天，并用同一牌局和你比赛。
question_devices = 可以换一台设备接着玩吗？
answer_devices = 如果菜单中有“账号”，在两台设备上都登录，对局和设置就会同步。否则，可以在另一台设备上打开“分享”里的链接，或到“备份”中恢复。

## Keys

about_keys = 只用方向键、回车键和空格键就能玩。字母和数字是快捷键，可在“设置”中关闭。
keys_for_moving = 移牌
key_across = 移到相邻的牌堆
key_along = 沿一列移动，直到空当。拿着连牌时，可多拿或少拿几张。
keys_page = Page Up、Page Down
key_page = 直接跳到空当和回收区，或跳到各列
keys_enter = 回车、空格
key_enter = 拿起这张牌及其上面的牌，或把手中的牌放到这里
keys_escape = Esc
key_escape = 放下手中的牌
keys_ten_columns = 1–9，0 代表 10
key_from_and_to = 先按起点，再按终点：列、空当或回收区。把连牌移到空列时，要移几张就按几次起点键。
keys_take_back = H，再按花色
key_take_back = 从回收区取回一张牌。花色：C 梅花、D 方块、H 红桃、S 黑桃。
key_best_place = 把这张牌移到最合适的位置
keys_for_game = 游戏
keys_undo = Ctrl 或 ⌘ + Z、U
key_undo = 撤销
keys_redo = Ctrl 或 ⌘ + Y
key_redo = 重做。也可按 Ctrl 或 ⌘ + Shift + Z。
key_send_home = 一键回收
key_hint = 提示。再按一次即走这一步。
key_list = 显示本列表
keys_for_reading = 使用屏幕阅读器时
keys_read_column = R，再按 { $columns }
key_read_column = 朗读该列
keys_read_others = R，再按 C 或 H
key_read_others = 朗读空当或回收区
keys_read_here = R，再按 R
key_read_here = 朗读当前牌堆
keys_where = W，再输入一张牌
key_where = 查找这张牌。输入点数和花色，例如 Q 和 S。

## Playing with friends

connecting = 连接中…
friends_need_connection = 和好友玩需要联网，当前没有网络连接。
invitation_waits = 当前没有网络连接。邀请已保留，连接恢复后即可加入。
friends_need_server = 和好友玩需要运行空当接龙服务器的主机，本网站未提供。
message_may_be_lost = 你的消息可能没有送达：{ $text }
about_invitation = 你受邀加入一个房间。可以观战、聊天，也可以入座比赛。
sit_down = 入座
about_tables = 创建房间并发送链接，好友就能观看本局、聊天，并和你比赛。
start_table = 创建房间
has_place = 此浏览器已加入一个房间。
carry_on = 回到房间
joining_leaves = 加入后，你将退出当前房间及其中的比赛。
watch = 观战
computer_strength = 电脑水平
about_race = 双方拿到相同的牌，先全部回收的一方获胜。你的对局会保留。
computer_won = 电脑赢了
computer_took = 它用时 { $time }。你回收了 52 张中的 { $cards } 张。
race_over = 比赛结束
strength_gentle = 新手
strength_steady = 熟手
strength_sharp = 高手
sending = 发送中…
chat = 聊天
message = 消息
send = 发送
link_renewed = 这是新链接，旧链接已失效。
table_link = 房间链接
renew_link = 更换链接
really_renew = 确定作废旧链接？
copy_link_refused = 请选中链接，手动复制。
share_link = 分享链接
link_is_local = 此链接只在这台电脑上有效。如需分享，请用 --listen 0.0.0.0:8080 启动服务器，并通过这台电脑的网络地址打开，或指定 --public-url。
table = 房间
enlarge_panel = 放大面板
hide_table = 收起房间
results = 成绩
removed_can_return = 更换链接之前，被移出的人仍可通过链接回来。
speak_chat = 朗读聊天
speak_chat_hint = 需使用屏幕阅读器
rematch = 再赛一场
start_race = 开始比赛
end_race = 立即结束比赛
my_own_game = 我的对局
leave = 离开
really_leave = 确定离开？
host_starts = 每场比赛由房主开始。
bot_strength = 电脑水平
add_bot = 添加电脑
at_the_table = 房间成员
mute_player = 屏蔽 { $player }
mute = 屏蔽
remove_player = 移出
really_remove = 确定移出？
role_you = 你
role_host = 房主
role_computer = 电脑
role_watching = 观战中
role_away = 暂离
players = 玩家
resign = 认输
really_resign = 确定认输？
returning = 正在重新连接房间…
news_at_table = 房间成员：{ $players }。
news_joined = { $player } 加入了房间。
news_won = { $player } 获胜了。
news_resigned = { $player } 认输了。
news_left = { $player } 离开了房间。
news_race_over = 比赛结束。名次：{ $players }。
news_host = 你现在是房主。
news_countdown = 比赛将在 5 秒后开始。
news_race_on = 比赛开始。
news_grace = 还剩 5 分钟。
news_called_off = 比赛已取消。
outage = 服务器中断了 { $time }，这段时间不计入比赛用时。
no_connection = 当前没有网络连接，请稍后重试。
socket_refused = 无法连接服务器，或服务器拒绝了此页面的地址。
dealer_failed = 电脑未能为这场比赛发牌，请重试。
reconnecting = 重新连接中…
outage_skipped = 中断不计时
time_left = 剩余 { $time }
can_watch = 点昵称即可观战
progress_won = 获胜 { $time }
progress_resigned = 已认输
progress_ready = 已准备
cards_home = 已回收 { $cards }
placing_won = 获胜，用时 { $time }
placing_resigned = { $time } 时认输，已回收 { $cards } 张

## Why a table refuses

table_bad_name = 昵称须为 1 至 { $most } 个字符，且不能换行。
table_name_taken = 房间里已有人使用这个昵称。
table_bad_chat = 消息须为 1 至 { $most } 个字符，且不能换行。
table_no_seat = { $most } 个座位都已坐满。
table_no_room = 此房间的观战人数已满（{ $most } 人）。
table_no_member = 你已不在此房间。
table_no_such_member = 对方已不在此房间。
table_not_host = 只有房主可以这样做。
table_not_seated = 只有入座的玩家才有自己的局面。
table_in_race = 比赛结束前不能变动座位。
table_not_racing = 你不在比赛中。
table_still_racing = 还有人在比赛。
table_racer_just_gone = 有玩家断线了，他有一分钟时间回来。之后你就可以结束比赛。
table_no_rival = 至少两人入座才能比赛。请添加电脑，或等好友加入。
table_too_many_moves = 房间只能显示不超过 { $most } 步的对局。
table_out_of_step = 这一步与房间记录的上一步接不上。
table_left = 你已离开房间。
table_removed = 房主已将你移出房间。
table_idle = 房间六小时没有活动，已关闭。
table_other_tab = 你已在另一个标签页中打开此房间。
table_other_version = 此页面与服务器的版本不同，请重新加载页面。
table_bad_greeting = 第一条消息必须是握手消息，并带有 16 至 128 字节的密钥。
table_bad_link = 这不是完整的房间链接。
table_old_link = 此链接已失效，请向房主要新链接。
table_no_such_table = 房间不存在，可能已经关闭。
table_unknown_request = 房间无法识别该消息。
table_too_long = 消息不能超过 { $most } 字节。
table_too_fast = 你发送得太快了，请稍等。
table_too_many_refusals = 此连接被拒绝的消息过多。
table_server_full = 服务器已满，请稍后重试。
table_too_many_connections_from_address = 来自你所在网络地址的连接过多。
table_too_many_tables = 服务器的房间数已达上限，请稍后重试。
table_too_many_tables_from_address = 你所在网络地址创建的房间过多，请稍后重试。
table_cannot_start_table = 服务器无法创建房间，请稍后重试。
you_are_watching = 你正在观战。{ $cause }

## Accounts

saved_here = 已存到本机
saved_to_account = 已存到账号
game_in_account = 仅对局已存到账号
waiting_to_sync = 等待发送
no_accounts = 本网站不提供账号。对局保存在此浏览器中，可通过“备份”转移到其他浏览器。
about_accounts = 对局保存在此浏览器中。账号不是必需的，它可以在设备之间同步对局和设置。
about_ended_session = 由于另一台设备上的操作，或太久没来，你已退出登录。对局仍完好地保存在此浏览器中。
about_gone_account = 此账号已不存在。对局仍完好地保存在此浏览器中：可以转入其他账号，也可以不用账号继续玩。
storage_is_temporary_with_account = 一周或更久不来，此浏览器就会清除账号中没有的数据：其他未完成的对局，以及只保存在本机的统计。
account_was_deleted = 你的账号已被删除。对局仍保存在本机。
username = 用户名
password = 密码
create_account = 创建账号
sign_in = 登录
forgot_password = 忘记密码？
create_title = 创建账号
about_creating = 无需邮箱。你会得到一个恢复码，供忘记密码时使用。
back = 返回
reset_title = 重置密码
about_resetting = 用恢复码设置新密码，其他设备都会退出登录。
recovery_code = 恢复码
new_password = 新密码
reset_password = 重置密码
password_was_reset = 密码已重置，旧恢复码已失效。
without_signing_in = 如果暂不登录，以下两种选择都不会丢失对局。
put_games_aside = 先收起我的对局
hide_games = 登录前隐藏我的对局
play_without_account = 不用账号继续玩
show_password = 显示
hide_password = 隐藏
password_rule = 至少 { $least } 个字符。
bring_data = 本机的对局和设置是我的
bring_data_hint = 在别人的设备上请关闭此项。
bring_claimed_data_hint = 它们来自之前的账号。关闭此项，它们会留在此浏览器中。
recovery_file =
    空当接龙：{ $site }
    用户名：{ $username }
    恢复码：{ $code }
keep_code = 请保存好恢复码
about_code = 忘记密码时，只能靠它找回账号。它只显示这一次。
copy_code_refused = 请选中恢复码，手动复制。
code_kept = 我已保存
signed_in_as = 已登录：{ $username }
code_unkept = 如果你没有保存恢复码，或没拿到最新的，请在下方重新生成。
nickname = 房间内的昵称
sign_out = 退出登录
sign_out_everywhere = 在所有设备上退出
change_password = 修改密码
new_code = 新恢复码
download_data = 下载我的数据
data_downloaded = 已保存为 freecell-account.txt，可在“备份”中恢复。
delete_account = 删除我的账号
statistics_wait = 统计数据正在等待同步。{ $cause }
keep_statistics = 将统计数据保存到账号
keep_statistics_hint = 合并你所有设备的统计。关闭后，各设备单独统计。
about_changing = 其他设备都会退出登录。
current_password = 当前密码
password_was_changed = 密码已修改。
about_new_code = 旧恢复码将失效。
make_code = 生成新恢复码
about_deleting = 服务器为你保存的所有数据都将清除，且无法恢复。
keep_data_here = 在此浏览器中保留我的对局和统计
delete_for_good = 永久删除
left_games = 一个已删除的账号在此浏览器中留有对局和统计。如果是你的账号，请输入它的名称。
deleted_account_name = 已删除账号的名称
add_left_games = 并入我的数据
remove_left_games = 移除
left_games_added = 已添加到“我的对局”和“统计”中。
left_games_removed = 已移除。
no_way_back = 移除后无法恢复。
leave_left_games = 保留
sync_in_account = 对局已保存到你的账号。
sync_on_its_way = 对局已保存到本机，正在同步。
sync_here_only = 对局只保存在本机。
sync_awaits_choice = 对局已保存到本机，等你在“存档选项”中做出选择。
sync_waiting = 对局正在等待上传。
server_unreachable = 无法连接服务器。
account_game_unreadable = 无法打开账号中的对局。{ $cause }
account_game_is_newer = 无法打开账号中的对局。{ $cause }请重新加载以更新。
ledger_refused = 此浏览器无法读取或存储统计数据。{ $cause }
moves_would_be_lost = 你最近走的几步将会丢失。{ $cause }
games_not_moved = 部分对局未能转移。{ $cause }
signed_out_only_here = 本机已退出登录，但其他设备可能尚未退出。请登录后重试。
no_left_games = 本机没有该名称的已删除账号留下的对局。
perhaps_reset = { $cause }之前的一次重置没有收到回应，但可能已经成功：请用当时设置的密码登录。
no_code = 操作成功，但没有收到恢复码。{ $cause }
statistics_not_brought = 此浏览器的统计数据未能转移。{ $cause }
statistics_left = 此浏览器中的统计数据保持原样。{ $cause }
unconfirmed_creation = 账号可能已创建。请用同一密码重试。
unconfirmed_reset = 重置可能已成功。请用同一个新密码重试，以获取新恢复码。
unconfirmed_password = 密码可能已修改，请暂时记住新旧两个密码。
unconfirmed_code = 旧恢复码可能已失效，请再生成一个新的。
unconfirmed_deletion = 账号可能已删除。请重试以确认。
storage_blocked = 此浏览器禁止存储数据，无法保持登录。
storage_full = 此浏览器的存储空间已满。请先移除“我的对局”中的一些对局。

## Why the server refuses

refused_signed_out = 你已退出登录，请重新登录。
refused_account_gone = 你已退出登录，且该账号已不存在。
refused_foreign_origin = 只有本网站自己的页面可以连接。使用反向代理时，请指定 --public-url。
refused_needs_https = 账号需要加密连接。请通过 HTTPS 打开本网站，或联系网站管理员。对局保存在此浏览器中。
refused_server_busy = 服务器繁忙，请稍后重试。
refused_server_fault = 服务器无法完成该操作，请稍后重试。
refused_request_too_large = 内容过大。
refused_username_characters = 用户名可以包含字母、数字和 . _ - @ +，不能有空格。
refused_username_taken = 该用户名已被使用。
refused_no_new_accounts = 此服务器不接受新账号。
refused_password_is_username = 密码不能与用户名相同。
refused_password_too_easy = 这个密码太容易猜到。试试用几个不相关的词。
refused_wrong_username_or_password = 用户名或密码错误。
refused_wrong_username_or_code = 用户名或恢复码错误。
refused_wrong_password = 密码错误。
refused_malformed_settings = 某项设置格式有误，或设置项过多。
refused_malformed_statistics = 某行统计数据格式有误，或行数过多。
refused_password_too_common = 这个密码太常见，很容易猜到。试试用几个不相关的词。
refused_request_too_slow = 请求超时，请重试。
refused_too_often = 尝试次数过多，请在 { $seconds } 秒后重试。
refused_malformed_request = 服务器无法读取请求。
refused_username_length = 用户名须为 { $least } 至 { $most } 个字符。
refused_password_length = 密码须为 { $least } 至 { $most } 个字符。
refused_game_too_large = 对局数据超过 { $kilobytes } KB。
refused_game = 无法读取对局。{ $cause }
refused_statistics_full = 账号已存不下更多统计数据，总容量为 { $megabytes } MB。

## Why a link, a text or a file cannot be read

link_no_game = 链接中没有牌局或局面。链接的结尾应类似“#deal=617”。
link_two_games = 链接同时指定了牌局和局面。
link_cut_short = 链接不完整，缺少部分走法。请向对方索取完整链接。
link_repeats = 链接中的“{ $word }”出现了两次。
no_numbered_deal = 没有牌局“{ $word }”。牌局编号为 1 至 50,000。
no_microsoft_deal = 没有微软牌局“{ $word }”。其编号为 1 至 8,589,934,591。
no_such_shuffle = 洗牌代码不完整或输入有误。它应为“s”加 38 位字母和数字。
no_such_rule = “{ $word }”不是有效的规则。规则有“doubling”（翻倍）和“linear”（线性）。
bad_cells = 空当数应为 0 至 4，不能是“{ $word }”。
fixed_cells = { $game }固定有 { $cells } 个空当。
no_such_game = 当前版本没有“{ $word }”这种玩法。现有玩法为 freecell、bakers、eight-off、seahaven 和 forecell。
challenge_no_win = 其中的挑战不完整或被改动过：这些走法无法获胜。
challenge_damaged = 挑战中的“{ $word }”已损坏。
challenge_bad_name = 昵称最多 { $most } 个字符，且不能换行。
board_too_long = 局面文本超过 1 MB，不可能是有效的局面。
board_no_cards = 文本中没有牌。局面应每列一行，例如“4C 2C 9C”。
board_unknown_card = 第 { $line } 行：“{ $word }”不是一张牌。
board_unknown_foundation = 第 { $line } 行：“{ $word }”不是回收区。请写成 H-4 这样的形式，空的写成 H-0。
board_repeats = 第 { $line } 行：{ $card } 已在第 { $first_line } 行出现过。
board_lacks = 第 { $line } 行：局面到此结束，但缺少 { $cards }。
board_on_line = 第 { $line } 行的局面
board_too_many_columns = 第 { $line } 行：此玩法的局面只能有 { $columns } 列。
board_too_few_cells = 第 { $line } 行：本局只有 { $cells } 个空当，放不下 { $card }。
board_too_many_cells = 第 { $line } 行：局面列出了 { $listed } 个空当，但此玩法只有 { $cells } 个。
board_column_too_long = 第 { $line } 行：从 { $card } 接下去，该列可能超过 19 张，任何牌局都不会如此。
board_misaligned = 第 { $line } 行：{ $card } 没有与任何一列对齐。
moves_too_long = 走法文本超过 1 MB，不可能是有效的对局。
no_moves = 文本中没有走法。走法应写成 3a、35、3h 或 37v2 这样的形式。
bad_move = 第 { $number } 步（“{ $word }”）走不了。{ $cause }
moves_in_unknown_form = 未能读取走法：第 { $line } 行（“{ $text }”）的格式无法识别。支持标准记法（3a 35 3h）、按牌记录（5S to 6D）和 fc-solve 的输出格式。
unreadable_move = 每一步由起点和终点组成，例如 3a、35、3h 或 37v2。
misplaced_count = 只有移到空列时才能注明张数。
written_card_covered = { $card } 被压住了。
no_free_cell = 没有可用空当。
no_empty_column = 没有空列。
other_board = 该局面与本局接不上。
text_too_long = 文本超过 1 MB，不可能是有效的局面或解法。
text_has_nothing = 文本中没有局面、走法或链接。
text_has_only_moves = 文本中有走法，但没有对应的牌局、局面或链接。
did_you_mean = { $cause }你是指 { $deal } 吗？
read_as_moves_of_deal = 已识别为牌局 { $deal } 的走法。{ $cause }
skipped = 未识别为牌或走法：{ $lines }。
skipped_line = 第 { $line } 行（“{ $text }”）
skipped_more = 另外 { $more } 行
save_is_newer = 该存档来自更新版本的游戏（格式 { $format }）。
save_is_damaged = 该存档已损坏：内容不完整或被改动过。
save_bad_moves = 该存档已损坏：有一步不合规则或已缺失。
save_bad_cards = 该存档已损坏：其中的牌与牌局不符。
save_bad_rules = 该存档已损坏：规则无法识别。
backup_too_large = 该文件超过 50 MB，不可能是有效的备份。
no_backup = 该文件不是空当接龙的备份。
backup_is_newer = 该备份来自更新版本的游戏（格式 { $format }）。请重新加载以更新。
backup_cut_short = 该备份已损坏：缺少结尾部分。
backup_changed = 该备份已损坏：生成后被改动过。
backup_bad_game = 无法打开该备份第 { $line } 行的对局。{ $cause }
