### Simplified Chinese. Written by a language model, and not yet read by a native speaker.
### To correct a message, change it here: docs/languages.md says how.

## Names

name-black = 黑方
name-white = 白方
name-you = 你
name-your-model = 你的模型
name-random = 随机
name-greedy = 贪心
name-novice = 新手
name-skilled = 熟手
name-expert = 高手
name-master = 大师
name-rollout = 随机模拟
name-minimax = 极小极大
name-solver = 求解器
name-rated = 指定等级分
name-match-me = 旗鼓相当
name-casual = 休闲
name-club = 俱乐部
name-strong = 强
name-max = 最强
name-othello = 黑白棋
name-gomoku = 五子棋
name-go-of-life = 生命围棋
name-chess = 国际象棋
name-plain-go = 普通围棋
name-freestyle = 无禁手
name-standard = 标准
name-renju = 连珠
name-on = 开
name-off = 关

## Counts

digit-group = ,
comma = ，
games = { $count } 局
new-games = { $count } 局新对局
solved-puzzles = { $count } 道已解题目
moves = { $count } 手
discs = { $count } 子
points = { $count } 目
stones = { $count } 子
about = 约 { $amount }
exactly = 恰好 { $amount }

## Chances

share-of-a-win = { $points }% 胜率
chance-to-win = 胜率约 { $chance }%
draws = 和棋
wins-by-force = 必胜
loses-by-force = 必败
perfect-draw = 双方最佳应对则为和棋。
forced-win = { $leader }必胜。
even-game = 局势均衡。
chances-are = { $leader }胜率约 { $chance }%。
no-win-left = 之后求解器找不到必胜
only-draws = 只能和棋

## Custom players

dial-simulations = 每手模拟次数
dial-exploration = 探索系数
dial-threads = 线程数
dial-depth = 深度
dial-width = 每个局面尝试的着数
dial-elo = 等级分

## Storage

solved-mark = （已解）
deleted-elsewhere = 该对局已在另一标签页中删除。
no-backup = { $name } 不是本页能打开的备份：{ $error }
later-moves = ，以及 { $games }的后续着法
imported = 已导入 { $games }{ $further }。
storage-fault =
    本设备的存储{ $cause ->
        [full] 已满
       *[other] 被禁用
    }，无法保存新内容。你可以继续下棋。
import-refused =
    本设备的存储{ $cause ->
        [full] 已满
       *[other] 被禁用
    }。未保存：{ $refused }。关闭本页后即会丢失，请保留该文件。
may-erase = 浏览器可能清除你的对局。请安装本页，或导出“我的对局”。
not-offline = 尚不能离线使用。下一手棋后本页会自动保存。
offline-coach = 、提示、复盘
ready-offline = 可离线使用：题目{ $coach }和等级 { $levels }。其余在首次使用时保存。
a-game = 一局棋
newer-data = 部分数据（{ $what }）来自更新的版本，已原样保留。
damaged-data = 部分数据（{ $what }）已损坏并另行保存，其余完好。
the-entry =
    { $name ->
        [settings] 设置
       *[other] 复盘
    }
some-of-it = 部分内容
uncounted-set-up = 从摆出的局面开始
uncounted-joined = 从链接或复盘中途开始
uncounted-opponents = 中途更换了对手
uncounted-ending = 本局已结束过一次
uncounted-copy = 是另一局的副本
with-both = 用了提示和悔棋
with-hints = 用了提示
with-undos = 用了悔棋
two-people = 双人
against = { $side }对{ $opponent }
stored-at = { $players }：至第 { $ply } 手
stored-unfinished = { $players }：未下完，第 { $ply } 手
stored-drawn = { $players }：和棋
side-won = { $winner }胜
won = 胜
lost = 负
stored-cause = { $players }：{ $verdict }（{ $cause }）
stored-margin = { $players }：{ $verdict } { $margin } 子
stored-verdict = { $players }：{ $verdict }
on-time = 超时
by-resignation = 认输

## Files and links

asset-failed =
    { $what ->
        [openings] 开局
       *[other] 题目
    }加载失败：{ $cause }
for-other-game =
    该{ $what ->
        [link] 链接
       *[other] 文件
    }属于{ $title }。
mover-assumed = 局面未注明轮到谁，默认为黑方。可用“编辑”更改。
bad-link = 无法打开该链接：{ $error }
other-device = 该链接指向另一台设备上的对局。
model-kept = （你的模型仍是 { $own }）
model-failed = { $name } 加载失败：{ $cause }{ $kept }
engine-stopped = 引擎已停止：{ $cause }
network-failed = 网络模型加载失败：{ $cause }
loading-network = 正在加载网络模型…
worker-refused = 浏览器拒绝运行
worker-missing = 无法下载
worker-lacks-tract = 该模型需要 tract，可用 `cargo xtask play --full` 构建
worker-stalled = 下载停滞
tract-failed = 无法加载 tract，或无法运行该模型
worker-failed = 无法运行
worker-garbled = 无法读取其回复
worker-silent = 不再响应
download-stalled = { $file } 下载停滞
unreachable = 无法访问 { $file }
server-answered = 服务器对 { $file } 返回 { $status }
download-broke = { $file } 下载中断
model-gone = 文件已不在本设备上，请重新打开
too-large = { $name } 超过了本页 { $megabytes } MB 的上限。
unreadable = 无法读取 { $name }。
copied = 已复制。
copy-refused = 浏览器不允许。请选中文字自行复制。
levels-failed = 等级加载失败：{ $cause }

## Playing

second-opponent = 更换对手后，本局不计入战绩。
stands-in = { $reason }，因此由{ $title }对弈。
model-elsewhere = 该局的模型不在本设备上，改由某一等级对弈。
game-kept = 未下完的对局已保留。
game-deleted = 对局已删除。
game-back = 对局已恢复。
loading = 正在加载 { $name }…
choose-again = 再选一次 { $square } 即落子。
ask-resign = 要认输吗？
not-judged = { $reason }，因此这里不作评估。
game-not-counted = 不计入战绩：{ $reason }。
ended-early = { $wins }（{ $cause }）。
they-pass = { $other }无处可下，你继续下。
you-pass = 你无处可下，{ $other }继续下。
you-passed = 你无处可下，{ $other }又下了 { $square }。轮到你。
your-move = { $other }{ $deed }。轮到你。
thinking = { $other }思考中…
side-passes = { $stuck }无处可下，{ $mover }继续下。
after-move = { $other }{ $deed }。轮到{ $mover }。
to-move = 轮到{ $mover }。
cut-short = { $other }{ $deed }。思考在 { $seconds } 秒时中止（完成 { $percent }%），棋力可能低于等级分。
a-draw = 和棋
result = { $verdict }{ $ending }。
you-win = 你赢了
side-wins = { $winner }获胜
played = 下了 { $square }
no-move-left = 已无棋可下。
not-your-turn = 还没轮到你。
heat = 占对手搜索的 { $weight }%
the-hint = 提示
dealing = 正在选择开局…
try-move = 试试 { $square }。
no-hints = { $reason }，因此这里没有提示。
seeking-hint = 正在寻找好棋…
undo = 悔棋
set-up = 设置
review = 复盘
go-on = 继续
pause = 暂停
step = 单步
new-game = 新对局
mistakes = 失误
play-again = 再来一局
next-level = 下一级
redo = 重做
move-now = 立即下
hint = 提示
resign = 认输
game = 对局
about-networks = 网络模型只凭规则、通过自我对弈学成，在本设备上思考。
new-to = 初学{ $title }？
yes-resign = 认输
rules = 规则
rematch = 换边再战
show-it = 查看
choose-game = { $title }：选择棋类
views = 视图
play = 对弈
learn = 学习
menu = 菜单
retry = 重试
go-back-to-it = 回到该局
bring-it-back = 恢复
go-to = 前往{ $title }
two-players = 双引擎
custom = 自定义 · { $title }
level = 等级
thinking-time = 思考时间
about-opponent = 关于该对手
side-to-move = { $colour }，轮到行棋
score = 得分
blacks-chances = 黑方胜率
can-play-here = 可落子
empty = 空
last-move = 上一手
board = 棋盘
piece-of =
    { $side ->
        [black] 黑
       *[other] 白
    }
numbered = ，第 { $number } 手
aiming = 触屏上先点一下瞄准
move-numbers = 显示手数

## The opponent

interval = （95% 区间 { $low } 至 { $high }）
rating-from = { $elo }{ $interval }，基于 { $games } 局
level-title = 等级 { $number }：{ $title }
rating = 等级分
not-measured = 未测定
other-setting = ，与本局设置不同
measured = 测定条件
measured-with = { $options }{ $caveat }
plays-at-random = 它随意下任何合法着法。
simulations = 每手 { $count } 次模拟
solver-nodes = ，另用至多 { $count } 个局面{ $purpose }
at-think = （{ $think }）
fact-thinking = 思考
fact-training = 训练
self-play = 自我对弈 { $count } 局
fact-checkpoint = 检查点
generation = { $run }，第 { $number } 代
a-network = 只凭规则、通过自我对弈学成的网络模型。

## Review

best-mark = ，最佳
played-next = 下一手
was-dealt = 是指定的开局
is-best = 是最佳着法
is-as-good = 与最佳相差无几
misses-win = 错过必胜：{ $line }{ $more }
and-on = {" "}等
loses-to-best = 损失{ $cost }，最佳是 { $best }
judged = { $number }. { $mover }的 { $square } { $verdict }。{ $outlook }
nothing = 清除
put = 放置
mover = 轮到
editor = 编辑器
reset = 重置
cancel = 取消
done = 完成
steps = 步进
to-first-move = 第一手
to-previous-move = 上一手
to-next-move = 下一手
to-last-move = 最后一手
opening-name = { $name } 开局
back-to-game = 回到实战
open-or-move = 打开棋谱，或在棋盘上落子。
analysis = 分析
mistakes-of = { $place }{ $colour }的失误
in-side-line = 此变化中
open = 打开
turn = 旋转
edit = 编辑
play-on = 续下
share = 分享
exact = 带下划线为精确值
legend = 。圆圈标出实战的下一手。
move-list = 着法
loses-mark = ，损失{ $cost }
slider = 手数

## Learning

mistake-of = 失误 { $number }/{ $count }
biggest-mistakes = 你最大的三个失误
not-the-game = （变化图，非实战）
loses = 损失{ $cost }
best-move = 最佳着法
going-through = 正在分析对局… { $percent }%
no-mistake = { $place }{ $side }没有明显失误。
yes-best = 对，{ $best } 是最佳着法。
yes-good = 对，{ $square } 是好棋，{ $best } 也是。
looking-at = 正在分析 { $square }…
play-the-best = 最佳着法是 { $best }，请下这一手。
try-another = { $square } 损失{ $cost }。再试一手。
find-better = 第 { $number } 手：{ $played } 损失{ $cost }。请找出更好的着法。
easy = 简单
medium = 中等
hard = 困难
expert = 专家
from-your-games = 来自你的对局
puzzle-title = { $shelf }：第 { $number } 题
by-margin = {" "}{ $margin } 子
won-with-help = 你在提示下赢了{ $margin }。不用提示再解一次才算解出。
solved = 解出了！你赢了{ $margin }。
slipped = { $square } { $slip }。再试一次。
winning-move = 制胜着法是 { $square }。
play-and-win = { $side }先行取胜。{ $task }
right-so-far = 到目前都对。请下到终局。
found-with-help = 正是这手，但用了提示。不用提示再解一次才算解出。
stands-out = 解出了！{ $tried } 比其他着法好{ $lead }。
gives-up = { $tried } 至少损失{ $lead }。再试一次。
the-best-is = 最佳着法是 { $answer }。
to-play = { $side }先行。{ $task }
from-friendly = 来自你最近的双人对局。
biggest-mistakes-of = { $colour }最大的三个失误
finish-a-game = 下完一局后，可重试其中的关键处。
from-latest = 来自你最近的对局（{ $side }，对{ $title }）。
not-loaded = 尚未加载
solved-of = 已解 { $solved }/{ $all }
your-games = 你的对局
lesson = 课程
all-lessons = 全部课程
try-again = 重试
show-move = 看答案
next = 下一个

## Panels

about-ratings = 等级分为 Elo，以“随机”为 0。它来自各等级之间的对局，不同于人类棋手的等级分。
set-up-title = 设置新对局
how-to-play = 玩法
my-games = 我的对局
own-model = 你自己的模型
open-title = 打开棋谱
share-title = 复制或保存此棋谱
close = 关闭
not-counted = 不计入战绩：{ $reason }
not-stored = 未保存
delete-it = 确认删除
delete = 删除
show-more = 显示更多
bring-back = 恢复
column-won = 胜
column-drawn = 和
column-lost = 负
stays-here = 对局、设置和题目保存在本设备上。一个文件即可带到另一台设备。
export = 导出
import = 导入
deleted-lately = 最近删除
about-models = 可与任何输入输出符合本项目的 ONNX 模型对弈，模型只留在本设备上。内核无法运行的模型（如 ResNet）改用 tract，需下载几 MB。
choose-model = 选择 ONNX 文件
paste-label = 着法、局面、链接或棋谱
choose-files = 选择文件
review-it = 复盘
game-number = 第 { $number } 局
game-in-file = { $file }：第 { $number } 局
search-games = 搜索棋谱
search-hint = 棋手、赛事或编号
showing = 显示 { $all } 局中的 { $shown } 局。
and-more = 另有 { $count } 项
reading = 正在读取…
watch = 观战
whites-player = 白方棋手
blacks-player = 黑方棋手
opponent = 对手
none = 无
three-minutes = 3 分钟
ten-minutes = 10 分钟
thirty-minutes = 30 分钟
you-play = 你执
clock = 用时
balanced = 随机均衡开局
custom-opponent = 自定义对手
begun-stays = 已开始的对局会保留在“我的对局”中。
start = 开始
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
speed-test = 速度测试
theme = 主题
sound = 音效
pause-first = 应手前稍作停顿
confirm-moves = 每手确认
win-bar = 胜率条
heat-map = 对手搜索热图
language = 语言
browsers-language = 跟随浏览器
translated = 本译文由语言模型撰写。如需更正，请修改项目中的 web/locales/zh.ftl。
the-text =
    { $name ->
        [transcript] 棋谱
        [board] 局面
        [link] 链接
        [moves] 着法
       *[other] { $name }
    }
copy-text =
    复制{ $name ->
        [transcript] 棋谱
        [board] 局面
        [link] 链接
        [moves] 着法
       *[other] {" "}{ $name }
    }
save-as = 保存为 .{ $extension }

## The speed test

measuring = 正在测量。请保持本标签页在前台…
measuring-done = 完成。
per-second =
    每秒 { $count } { $unit ->
        [simulations] 次模拟
       *[other] 个局面
    }
yes = 是
no = 否
isolated = 已隔离（多线程）
search-threads = 搜索，{ $count } 线程
a-move-at = 一手（{ $think }）
under-a-millisecond = 不足 1 ms
solver-speed = 求解器，1 线程
tract-speed = tract，1 线程
speed-title = ：速度测试
about-speed = { $title }最强网络模型在本设备上的速度。
copy = 复制
time-tract = 同时测量 tract

## Othello

perfect-margin = 最佳应对下{ $leader }胜 { $discs } 子。
discs-ahead = { $leader }约领先 { $discs } 子。
loses-by = 会输 { $discs } 子
against-perfect = （对方最佳应对时）
othello-prompt = 轮到你。请选择带点的格子。
othello-greedy = 它总是翻转尽可能多的棋子。
othello-solving = 求解残局
othello-balanced = 均衡开局会预先下八手，使局势均衡。
othello-editing = 点选格子以放上或拿走棋子。
othello-pasting = 粘贴着法、局面、链接、PGN、GGF 或 SGF，或将文件拖到此处。
othello-values = 数字是行棋方最终领先的子数：
othello-puzzles = 残局题
othello-puzzles-are = 每题恰有一手能赢。
othello-no-puzzles = 暂无。题目来自胶着的残局。
othello-task = 只有一手可行。
counting-one = （含 1 个空格）
counting-empties = { $score }（含 { $empties } 个空格）
flips = { $mover } { $square } 翻转 { $flipped }。黑 { $black }，白 { $white }。
taken = { $square } 已有棋子。
flips-nothing = { $square } 翻不了任何棋子。
othello-trap = 夹住。
othello-trap-rule = 黑方先行。落子须与己方另一子夹住一列对方棋子。可落子处以点标出。
othello-trap-picture = 一枚黑子、两枚白子和一个空格
othello-flip = 翻转。
othello-flip-rule = 横、竖、斜向被夹住的棋子都变成你的颜色。无子可夹时须跳过一手。
othello-flip-picture = 黑方落子后，四枚棋子全为黑色
othello-count = 数子。
othello-count-rule = 双方都无处可下时，子多者胜，空格归胜方。中盘领先意义不大，但角一旦占到就不会丢。

## Gomoku

warn-of-threats = 提示对手的威胁
any-point = 轮到你。请选择任一空点。
gomoku-greedy = 它总是延长自己最长的一列。
gomoku-solving = 寻找必胜
gomoku-balanced = 均衡开局会预先下三至六子，使局势均衡。从空盘开始则黑方大优。
editing-stones = 点选交叉点以放上或拿走棋子。
gomoku-pasting = 粘贴着法、链接、psq 或 SGF，或将文件拖到此处。
gomoku-values = 数字是行棋方的胜率（%）。W、L、= 表示胜、负、和：
gomoku-puzzles = 杀棋题
gomoku-puzzles-are = 每题都可连续进攻取胜。
gomoku-no-puzzles = 暂无。题目来自你对局中的必胜局面。
gomoku-task = 保持先手进攻。
rule = 规则
board-full = ：棋盘已满
five-in-a-row = ，五子连珠
forbidden-move = { $point } 是黑方禁手（{ $shape }）。
five = 成五
open-four = 活四
threatens = { $other }威胁在 { $points } { $threat }。
either = {" "}或{" "}
in-winning-row = ，在获胜的一列中
threatened = ，受威胁
forbidden = ，禁手
gomoku-five = 五连。
gomoku-five-rule = 黑方先行，双方轮流在空点落子。横、竖或斜向连成五子者胜。
gomoku-five-picture = 一枚白子和连成一线的五枚黑子
gomoku-threats = 威胁。
gomoku-threats-rule = 冲四必须立即挡住。活三也是，否则会变成挡不住的活四。同时形成两个威胁通常就能赢。
gomoku-threats-picture = 三枚黑子，两端皆空
gomoku-rules = 三种规则。
gomoku-rules-rule = 无禁手规则下长连也算胜；标准规则下须恰好五子。连珠规则下黑方不得下长连、四四或三三，这些点以叉标出，白方不受限。

## Go of Life

territory-map = 形势图
about-points = 约 { $lead } 目
points-ahead = { $leader }约领先 { $lead }。
go-greedy = 它总是选择当下得分最高的着法。
go-balanced = 均衡开局会在 9 路盘、常规贴目下预先下二至四子，使局势均衡。网络模型只会下 9 路。
go-pasting = 粘贴着法、链接或 SGF，或将文件拖到此处。
go-values = 数字是行棋方预计领先的目数，星号表示生命步：
go-puzzles = 唯一好手
go-puzzles-are = 每题都有一手比其他着法至少好 5 目。
go-task = 找出最突出的一手。
go-kind = 棋类
komi = 贴目
pie-rule = 交换规则
primer = 学习玩法
primer-is = 六个小局面，从提子到数棋。
only-nine = 网络模型只会下 9 路
by-points = ，胜 { $points } 目
plus-komi = {" "}+ 贴目 { $komi }
area-score = { $by }：{ $more } 比 { $less }
go-narration = { $mover }{ $deed }{ $which }{ $change }。
which = ，
played-point = 下了 { $point }{ $life }
with-life = {" "}并走生命步
passed = 停一手
swapped = 交换，得到第一子
looks-dead = 打叉的棋子看似已死，但未提掉前仍算数。请继续提子，或仍然停一手。
life-preview = 此手{ $change }。再选一次 { $point } 即落子。
may-swap = 你可以交换，把那枚棋子据为己有。
with-a-draw = 和棋
ahead-by = { $winner }胜 { $points } 目
pass-ends = 现在停一手即终局，{ $verdict }。
bears = 生出 { $what }
kills = 死去 { $what }
captures = 提掉 { $what }
anyway = （确认）
off-the-board = 盘外着法
life-step = 生命步
pass = 停一手
swap = 交换
territory = 形势
with-life-value = 走生命步{ $value }
blacks-territory = ，黑地
whites-territory = ，白地
perhaps = （可能）
would-be-born = ，将生出
would-die = ，将死去
would-be-captured = ，将被提掉
seems-dead = ，看似已死
back = 上一个
primer-step = { $number }/{ $count }：{ $name }
primer-rest = 不得使盘面重复，也不得下在无气之处。按交换规则，白方可以用交换来接手第一子。“设置”中也可选普通围棋。
capture = 提子
capture-task = 和围棋一样，棋子靠相邻的空点（气）存活。请堵住白子的最后一口气。
capture-lesson = 提掉了。沿线相连的棋子共用气，也一同被提。
capture-help = 下在白子正下方的空点。
life = 生命步
life-task = 按“生命步”，再在这两子右侧下第三子。
life-lesson = 己方棋子周围 8 点中须有 2 或 3 枚己子，否则死去。周围恰有 3 枚己子的空点会生出一子。
life-help = 先按亮“生命步”，再选 d3。
grow = 生长
grow-task = 好形生多于死。请找出让你拥有 7 子的生命步。
grow-lesson = 一手得四子。但要当心：生命步会让全盘孤立或过密的己子死去。
grow-help = 用生命步下成 T 形。绿色标出新生的棋子。
life-capture = 用生命步提子
life-capture-task = 生命步不影响白子，但新生的棋子可以提子。请从 b2 做到。
life-capture-lesson = 生在 a2 的棋子堵住了白棋最后一口气。
life-capture-help = 按“生命步”，再选 b2。
dead = 死子
dead-task = 终局时不清死子，a3 的死子会破坏你的地。请把它提掉。
dead-lesson = 现在整个左边都是你的。在自己的地里落子没有损失。
dead-help = 它的最后一口气在 a2。
count = 数棋
count-task = 白方已停一手，盘上已无利可图。请结束对局。
count-lesson = 双方连续停一手即终局。你的子和地共 15 点，白方 10 点，另有后手贴目 0.5。
count-help = 按“停一手”。

## Chess

piece =
    { $kind ->
        [k] 王
        [q] 后
        [r] 车
        [b] 象
        [n] 马
       *[other] 兵
    }
flip-board = 翻转棋盘
chess-prompt = 轮到你。拖动棋子，或先选棋子再选格子。
chess-greedy = 它总是吃价值最高的子。
chess-solving = 寻找杀棋
chess-balanced = 均衡开局会为双方各预走两三步，使局势均衡。
chess-editing = 先选格子再选棋子：每方至多 16 个，且只有一个王。只有行棋方可以正被将军。
chess-pasting = 粘贴着法、链接、FEN 或 PGN，或将文件拖到此处。
chess-values = 数字是行棋方的胜率（%，和棋算一半）。W、L、= 表示胜、负、和：
chess-puzzles = 杀棋题
chess-puzzles-are = 每题都能强制将杀。
chess-no-puzzles = 暂无。题目来自你对局中的杀棋。
chess-task = 找出杀法。
by-mate = ：将杀
by-stalemate = ：逼和
by-material = ：子力不足
by-repetition = ：三次重复局面
by-fifty-moves = ：五十回合规则
castling = ，王车易位
takes = ，吃{ $victim }
becomes = ，升变为{ $piece }
check = ，将军
chess-narration = { $mover }{ $piece }从 { $from } 到 { $to }{ $remarks }。
choose-again-for = 再选一次 { $square } 即走 { $name }。
illegal = { $action } 不是合法着法。
choose-piece = 选择棋子
can-move = ，可走
chosen = ，已选
can-move-here = ，可走到此格
latest-mark = ，上一步
in-check = ，被将军
pointed-from = ，{ $words }，从 { $square }
valued-from = ，从 { $square }：{ $value }
has-won = 多得：{ $pieces }
king-moves = 王每次走一格，不能走入受攻击的格子。易位时把王朝车走两格，或移到车上：两者都须未动过，中间无子，且王不能正被将军或经过受攻击的格子。
queen-moves = 后可沿直线或斜线走任意格。
rook-moves = 车可沿横线或直线走任意格。
bishop-moves = 象可沿斜线走任意格。
knight-moves = 马先走两格、再横走一格，可越子。
pawn-moves = 兵向前走一格，首步可走两格，斜向吃子，也可吃过路兵。到达底线时升变为后、车、象或马。
chess-mate = 将杀。
chess-mate-rule = 白方先行。走到对方棋子所在的格子即可吃掉它。对方的王受攻击且无法化解时，你就赢了。
chess-draws = 和棋。
chess-draws-rule = 行棋方无子可动、子力不足以将杀、同一局面第三次出现，或双方五十回合未吃子也未动兵时，立即判和。
chess-piece = { $side }{ $piece }

## Rungs and the rating

rung-step = 对下一档 { $games } 局得分 { $score }%
plays-hazily = 它凭第一感落子，不往后算。
handicap = 让角
new-rating = 你的等级分为 { $rating }（{ $change }）。
no-rating = 与任一等级或“旗鼓相当”下完一局即可获得等级分。
your-rating = 你的等级分为 { $rating } ± { $spread }（{ $games }）。
rating-history = 等级分走势（{ $least } 至 { $most }）

## The coach

tab-why = 为什么？
tab-deeper = 深入分析
tab-openings = 开局
why-nothing = 前进到某一手，即可查看其后续。
why-looking = 正在推演两条变化…
why-best = 没有比 { $square } 更好的着法。
why-unclear = 这两条变化中看不出单一的原因。
why-missed-win = 在最佳变化中{ $side }必胜。
why-forced-loss = 此后{ $side }必胜。
why-corner-given = { $side }得到 { $corner } 角，而最佳变化中不会。
why-corner-missed = 只有在最佳变化中{ $side }才能得到 { $corner } 角。
why-pass = { $side }被迫跳过一手，而最佳变化中不会。
why-last-move = { $other }得到 { $square } 区域的最后一手，而最佳变化中归{ $side }。
why-moves = { $plies } 手之后{ $side }有 { $own } 处可下，而最佳变化中有 { $best } 处。
why-material = 此变化中{ $side }的子力得失为 { $own }，最佳变化中为 { $best }。
why-margin = { $side }终局为 { $own }，最佳变化中为 { $best }。
line-played = 实战
line-best = 最佳
line-other = 变化
stop = 停止
analyse = 分析
solve = 精确求解
deep-model = 用于分析的模型
deepening = { $count } 次模拟
solving = 已解出 { $done }/{ $all } 手，共 { $nodes } 个局面
column-value = 评估
column-games = 局数
column-score = 得分率
column-loss = 损失
stored-value = 棋谱中的评估：{ $value }。
note = 损失{ $cost }，最佳是 { $best }。{ $reason }
with-notes = 附评估、原因和变化
review-as = 复盘存为 { $format }
preparing = 准备中…
as-picture = 局面存为图片
why-stones = 此变化中{ $side }的棋子得失为 { $own }，最佳变化中为 { $best }。

## Practice

join-repertoire = 将此变化加入{ $side }的开局库
leave-repertoire = 将此变化移出开局库
practice = 复习
no-cards = 下错的着法、做错的题目，以及在“开局”中标记的变化会出现在这里。
cards-due = { $all } 项中有 { $due } 项到期
practice-title = 复习：{ $due } 项到期
drop-card = 移除
play-your-line = 请执{ $side }走出你的变化。
find-the-move = 请找出{ $side }的着法。
the-move-is = 应下 { $square }，请走这一手。
other-line = { $square } 属于你的另一条变化。请再试。
comes-back-soon = 就是这样。十分钟后再复习。
comes-back =
    正确！{ $days ->
        [0] 今天
        [1] 明天
       *[other] { $days } 天后
    }再复习。

## Across games

across-games = 对局统计
both-sides = 双方
by-phase = 阶段
by-colour = 执方
by-time = 趋势
phase =
    { $third ->
        [1] 开局
        [2] 中盘
       *[other] 残局
    }
run = { $part }/{ $parts }
judging = 正在分析着法：还剩 { $games }…
about-overview = 损失为每手平均值（单位：{ $unit }），来自对最近 30 局的快速分析。趋势按从早到晚排列。
