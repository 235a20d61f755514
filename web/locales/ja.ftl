### Japanese. Written by a language model, and not yet read by a native speaker.
### To correct a message, change it here: docs/languages.md says how.

## Names

name-black = 黒
name-white = 白
name-you = あなた
name-your-model = 自分のモデル
name-random = ランダム
name-greedy = 欲張り
name-novice = 初級
name-skilled = 中級
name-expert = 上級
name-master = 名人
name-rollout = ロールアウト
name-minimax = ミニマックス
name-solver = ソルバー
name-rated = レート指定
name-match-me = 互角の相手
name-casual = 気軽
name-club = 標準
name-strong = 強い
name-max = 最強
name-othello = オセロ
name-gomoku = 五目並べ
name-go-of-life = ライフ碁
name-chess = チェス
name-plain-go = 囲碁
name-freestyle = 自由
name-standard = 五連のみ
name-renju = 連珠
name-on = あり
name-off = なし

## Counts

digit-group = ,
comma = 、
games = { $count }局
new-games = 新しい対局{ $count }局
solved-puzzles = 解いた問題{ $count }問
moves = { $count }手
discs = { $count }石
points = { $count }目
stones = { $count }子
about = 約{ $amount }
exactly = ちょうど{ $amount }

## Chances

share-of-a-win = 勝率{ $points }%
chance-to-win = 勝率約{ $chance }%
draws = 引き分け
wins-by-force = 必勝
loses-by-force = 必敗です
perfect-draw = 最善を尽くせば引き分けです。
forced-win = { $leader }の必勝です。
even-game = 互角です。
chances-are = { $leader }の勝率は約{ $chance }%です。
no-win-left = ではソルバーに必勝手順が見つかりません
only-draws = では引き分けです

## Custom players

dial-simulations = 1手あたりの探索回数
dial-exploration = 探索の広さ
dial-threads = スレッド数
dial-depth = 深さ
dial-width = 各局面で試す手の数
dial-elo = レート

## Storage

solved-mark = （正解済み）
deleted-elsewhere = その対局は別のタブで削除されました。
no-backup = { $name }は開けるバックアップではありません：{ $error }
later-moves = と{ $games }の続き
imported = { $games }{ $further }を読み込みました。
storage-fault =
    この端末の保存領域が{ $cause ->
        [full] いっぱいの
       *[other] 使えない
    }ため保存されません。対局は続けられます。
import-refused =
    この端末の保存領域が{ $cause ->
        [full] いっぱいです
       *[other] 使えません
    }。未保存：{ $refused }。ページを閉じると消えるので、ファイルを保管してください。
may-erase = ブラウザが対局を消すことがあります。インストールするか、対局履歴を書き出してください。
not-offline = オフラインではまだ使えません。1手打つとページが保存されます。
offline-coach = 、ヒント、検討
ready-offline = オフラインで使用可：問題{ $coach }、レベル{ $levels }。ほかは初回使用時に保存されます。
a-game = 対局
newer-data = 一部のデータ（{ $what }）は新しい版のものなので、そのまま残します。
damaged-data = 一部のデータ（{ $what }）が壊れています。別に保管しました。ほかは無事です。
the-entry =
    { $name ->
        [settings] 設定
       *[other] 検討
    }
some-of-it = 一部
uncounted-set-up = 作成した局面から始めたため
uncounted-joined = リンクや検討から途中で始めたため
uncounted-opponents = 相手を変えたため
uncounted-ending = すでに一度終局しているため
uncounted-copy = 別の対局の複製のため
with-both = ヒント・待ったあり
with-hints = ヒントあり
with-undos = 待ったあり
two-people = 二人対戦
against = { $side }番・対{ $opponent }
stored-at = { $players }：{ $ply }手目まで
stored-unfinished = { $players }：{ $ply }手目で中断
stored-drawn = { $players }：引き分け
side-won = { $winner }の勝ち
won = 勝ち
lost = 負け
stored-cause = { $players }：{ $cause }{ $verdict }
stored-margin = { $players }：{ $margin }石差で{ $verdict }
stored-verdict = { $players }：{ $verdict }
on-time = 時間切れで
by-resignation = 投了で

## Files and links

asset-failed =
    { $what ->
        [openings] 序盤集
       *[other] 問題
    }を読み込めませんでした：{ $cause }
for-other-game =
    その{ $what ->
        [link] リンク
       *[other] ファイル
    }は{ $title }用です。
mover-assumed = 手番の指定がないため黒番とします。「編集」で変えられます。
bad-link = リンクを開けませんでした：{ $error }
other-device = 別の端末にある対局へのリンクです。
model-kept = （モデルは{ $own }のままです）
model-failed = { $name }を読み込めませんでした：{ $cause }{ $kept }
engine-stopped = エンジンが停止しました：{ $cause }
network-failed = ネットワークを読み込めませんでした：{ $cause }
loading-network = ネットワークを読み込み中…
worker-refused = ブラウザが実行を拒否しました
worker-missing = ダウンロードできません
worker-lacks-tract = このモデルにはtractが必要です（`cargo xtask play --full`）
worker-stalled = ダウンロードが止まりました
tract-failed = tractを読み込めないか、このモデルを実行できません
worker-failed = 実行できません
worker-garbled = 応答を読み取れません
worker-silent = 応答がありません
download-stalled = { $file }のダウンロードが止まりました
unreachable = { $file }に接続できません
server-answered = { $file }に対するサーバーの応答は{ $status }でした
download-broke = { $file }のダウンロードが途切れました
model-gone = ファイルが端末にないので、開き直してください
too-large = { $name }は上限の{ $megabytes } MBを超えています。
unreadable = { $name }を読み取れませんでした。
copied = コピーしました。
copy-refused = ブラウザが許可しませんでした。文字を選択してコピーしてください。
levels-failed = レベルを読み込めませんでした：{ $cause }

## Playing

second-opponent = 相手を変えると、この対局は成績に入りません。
stands-in = { $reason }。ここでは{ $title }が相手をします。
model-elsewhere = その対局のモデルがこの端末にないため、レベルが代わります。
game-kept = 途中の対局は保存されています。
game-deleted = 対局を削除しました。
game-back = 対局を元に戻しました。
loading = { $name }を読み込み中…
choose-again = もう一度{ $square }を選ぶと着手します。
ask-resign = 投了しますか？
not-judged = { $reason }。ここでは評価しません。
game-not-counted = 成績に入りません（{ $reason }）。
ended-early = { $cause }{ $wins }。
they-pass = { $other }はパスです。続けてあなたの番です。
you-pass = あなたはパスです。続けて{ $other }の番です。
you-passed = パスのため{ $other }が続けて{ $square }。あなたの番です。
your-move = { $other }は{ $deed }。あなたの番です。
thinking = { $other }が考えています…
side-passes = { $stuck }はパスです。続けて{ $mover }の番です。
after-move = { $other }は{ $deed }。{ $mover }の番です。
to-move = { $mover }の番です。
cut-short = { $other }は{ $deed }。{ $seconds }秒（{ $percent }%）で打ち切ったため、レートどおりでないかもしれません。
a-draw = 引き分け
result = { $verdict }{ $ending }。
you-win = あなたの勝ち
side-wins = { $winner }の勝ち
played = { $square }に着手
no-move-left = もう打てる手はありません。
not-your-turn = あなたの番ではありません。
heat = 相手の読みの{ $weight }%
the-hint = ヒント
dealing = 序盤を選んでいます…
try-move = { $square }がおすすめです。
no-hints = { $reason }。ここではヒントを出せません。
seeking-hint = 良い手を探しています…
undo = 待った
set-up = 対局設定
review = 検討
go-on = 再開
pause = 一時停止
step = 1手進む
new-game = 新規対局
mistakes = 悪手
play-again = もう一局
next-level = 次へ
redo = 進む
move-now = 急かす
hint = ヒント
resign = 投了
game = 対局
about-networks = AIはルールだけから自己対戦で学びました。この端末の中で考えます。
new-to = { $title }は初めて？
yes-resign = 投了する
rules = ルール
rematch = 先後交代
show-it = 見る
choose-game = { $title }：ゲームを選ぶ
views = 画面
play = 対局
learn = 学習
menu = メニュー
retry = 再試行
go-back-to-it = 戻る
bring-it-back = 元に戻す
go-to = { $title }へ
two-players = AI同士
custom = カスタム · { $title }
level = レベル
thinking-time = 思考時間
about-opponent = この相手について
side-to-move = { $colour }、手番
score = スコア
blacks-chances = 黒の勝率
can-play-here = 打てます
empty = 空き
last-move = 直前の手
board = 盤
piece-of =
    { $side ->
        [black] 黒
       *[other] 白
    }
numbered = 、{ $number }手目
aiming = タッチ画面では1回目のタップで狙う
move-numbers = 手数を表示

## The opponent

interval = （95%区間 { $low }〜{ $high }）
rating-from = { $elo }{ $interval }、{ $games }局から
level-title = レベル{ $number }：{ $title }
rating = レート
not-measured = 未測定
other-setting = （この対局の設定とは異なります）
measured = 測定条件
measured-with = { $options }{ $caveat }
plays-at-random = 打てる場所にでたらめに打ちます。
simulations = 1手あたり{ $count }回の探索
solver-nodes = 。{ $purpose }最大{ $count }局面
at-think = （{ $think }）
fact-thinking = 思考
fact-training = 学習
self-play = 自己対戦{ $count }局
fact-checkpoint = モデル
generation = { $run }、第{ $number }世代
a-network = ルールだけから自己対戦で学んだネットワークです。

## Review

best-mark = 、最善
played-next = 次の着手
was-dealt = は指定された手です
is-best = は最善です
is-as-good = はほぼ最善です
misses-win = は必勝手順を逃しました：{ $line }{ $more }
and-on = ほか
loses-to-best = は{ $cost }の損、最善は{ $best }
judged = { $number }. { $mover }の{ $square }{ $verdict }。{ $outlook }
nothing = 空き
put = 置く
mover = 手番
editor = 局面編集
reset = 初期配置
cancel = 取消
done = 完了
steps = 手順の移動
to-first-move = 最初へ
to-previous-move = 1手戻る
to-next-move = 1手進む
to-last-move = 最後へ
opening-name = { $name }定石
back-to-game = 本譜に戻る
open-or-move = 棋譜を開くか、盤に着手してください。
analysis = 解析
mistakes-of = { $place }{ $colour }の悪手
in-side-line = この変化での
open = 開く
turn = 回転
edit = 編集
play-on = 続きを打つ
share = 共有
exact = 下線は確定値
legend = です。輪は次に打たれた手です。
move-list = 棋譜
loses-mark = 、{ $cost }の損
slider = 手数

## Learning

mistake-of = 悪手 { $number }/{ $count }
biggest-mistakes = 大きな悪手3つ
not-the-game = （本譜ではなく変化）
loses = { $cost }の損
best-move = 最善手
going-through = 棋譜を解析中… { $percent }%
no-mistake = { $place }{ $side }に大きな悪手はありません。
yes-best = 正解。{ $best }が最善です。
yes-good = 正解。{ $square }は好手です。{ $best }も良い手です。
looking-at = { $square }を調べています…
play-the-best = 最善は{ $best }です。打ってみましょう。
try-another = { $square }は{ $cost }の損です。別の手をどうぞ。
find-better = { $number }手目：{ $played }は{ $cost }の損でした。より良い手は？
easy = やさしい
medium = ふつう
hard = 難しい
expert = 超難問
from-your-games = 自分の対局から
puzzle-title = { $shelf }：第{ $number }問
by-margin = { $margin }石差で
won-with-help = ヒントありで{ $margin }勝ちました。ヒントなしで解くと正解になります。
solved = 正解！{ $margin }あなたの勝ちです。
slipped = { $square }{ $slip }。もう一度どうぞ。
winning-move = 勝ちの手は{ $square }です。
play-and-win = { $side }番で勝ってください。{ $task }
right-so-far = ここまで正解です。最後まで打ちましょう。
found-with-help = その手です。ヒントなしで解くと正解になります。
stands-out = 正解！{ $tried }はほかの手より{ $lead }得です。
gives-up = { $tried }は{ $lead }以上の損です。もう一度どうぞ。
the-best-is = 最善は{ $answer }です。
to-play = { $side }番です。{ $task }
from-friendly = 直近の二人対戦から。
biggest-mistakes-of = { $colour }の大きな悪手3つ
finish-a-game = 一局終えると、勝負どころを打ち直せます。
from-latest = 直近の対局（{ $side }番・対{ $title }）から。
not-loaded = 未読み込み
solved-of = { $all }問中{ $solved }問正解
your-games = あなたの対局
lesson = レッスン
all-lessons = 一覧
try-again = やり直す
show-move = 答え
next = 次へ

## Panels

about-ratings = レートはランダムを0とするEloです。AI同士の対局によるもので、人のレートとは異なります。
set-up-title = 新しい対局の設定
how-to-play = 遊び方
my-games = 対局履歴
own-model = 自分のモデル
open-title = 棋譜を開く
share-title = この手順をコピー・保存
close = 閉じる
not-counted = 成績外：{ $reason }
not-stored = 未保存
delete-it = 削除する
delete = 削除
show-more = もっと見る
bring-back = 元に戻す
column-won = 勝
column-drawn = 分
column-lost = 敗
stays-here = 対局・設定・問題はこの端末に保存されます。ファイル1つで別の端末に移せます。
export = 書き出す
import = 読み込む
deleted-lately = 最近削除した対局
about-models = 本プロジェクトと同じ入出力のONNXモデルと対局できます。モデルは端末の外に出ません。ResNetなど専用カーネルで動かないものは、tract（数MBのダウンロード）で動かします。
choose-model = ONNXファイルを選ぶ
paste-label = 手順、局面、リンク、棋譜
choose-files = ファイルを選ぶ
review-it = 検討する
game-number = 第{ $number }局
game-in-file = { $file }：第{ $number }局
search-games = 棋譜を検索
search-hint = 対局者、大会、番号
showing = { $all }局中{ $shown }局を表示。
and-more = ほか{ $count }件
reading = 読み込み中…
watch = 観戦
whites-player = 白の対局者
blacks-player = 黒の対局者
opponent = 相手
none = なし
three-minutes = 3分
ten-minutes = 10分
thirty-minutes = 30分
you-play = 手番
clock = 持ち時間
balanced = 互角の序盤からランダムに開始
custom-opponent = 相手をカスタム
begun-stays = 始めた対局は対局履歴に残ります。
start = 開始
theme-auto = 自動
theme-light = ライト
theme-dark = ダーク
speed-test = 速度テスト
theme = テーマ
sound = 効果音
pause-first = 応手の前に間を置く
confirm-moves = 着手を毎回確認
win-bar = 勝率バー
heat-map = 相手の読みのヒートマップ
language = 言語
browsers-language = ブラウザに合わせる
translated = この翻訳は言語モデルによるものです。修正はプロジェクトの web/locales/ja.ftl で行えます。
the-text =
    { $name ->
        [transcript] 棋譜
        [board] 局面
        [link] リンク
        [moves] 手順
       *[other] { $name }
    }
copy-text =
    { $name ->
        [transcript] 棋譜
        [board] 局面
        [link] リンク
        [moves] 手順
       *[other] { $name }
    }をコピー
save-as = 拡張子 .{ $extension } で保存

## The speed test

measuring = 測定中です。このタブを前面に…
measuring-done = 完了しました。
per-second =
    毎秒{ $count }{ $unit ->
        [simulations] 回
       *[other] 局面
    }
yes = はい
no = いいえ
isolated = 分離（スレッド用）
search-threads = 探索（{ $count }スレッド）
a-move-at = 1手（{ $think }）
under-a-millisecond = 1 ms未満
solver-speed = ソルバー（1スレッド）
tract-speed = tract（1スレッド）
speed-title = ：速度テスト
about-speed = { $title }の最強ネットワークの、この端末での速さです。
copy = コピー
time-tract = tractも測定

## Othello

perfect-margin = 最善で{ $leader }の{ $discs }石勝ちです。
discs-ahead = { $leader }が約{ $discs }石リード。
loses-by = では{ $discs }石負けです
against-perfect = （相手が最善の場合）
othello-prompt = あなたの番です。点のあるマスを選んでください。
othello-greedy = いつも最も多く返せる所に打ちます。
othello-solving = 終盤の読み切りに
othello-balanced = 互角の序盤では、形勢が互角になる8手が指定されます。
othello-editing = マスを選ぶと石を置いたり取ったりできます。
othello-pasting = 手順、局面、リンク、PGN、GGF、SGFを貼り付けるか、ファイルをドロップ。
othello-values = 数字は手番側の最終石差で、
othello-puzzles = 終盤問題
othello-puzzles-are = どの問題も勝てる手は1つだけです。
othello-no-puzzles = まだありません。接戦の終盤から作られます。
othello-task = 正解は1手だけです。
counting-one = （空き1マスを含む）
counting-empties = { $score }（空き{ $empties }マスを含む）
flips = { $mover }{ $square }、{ $flipped }を返しました。黒{ $black }、白{ $white }。
taken = { $square }には石があります。
flips-nothing = { $square }では石を返せません。
othello-trap = 挟む。
othello-trap-rule = 黒が先手です。相手の石の並びを自分の石で挟むように打ちます。打てる所には点が付きます。
othello-trap-picture = 黒石1つ、白石2つ、空きマス
othello-flip = 返す。
othello-flip-rule = 縦・横・斜めに挟んだ石はすべて自分の色になります。挟めないときはパスです。
othello-flip-picture = 黒が打ち、4つとも黒になりました
othello-count = 数える。
othello-count-rule = 双方打てなくなったら石の多い方が勝ちで、空きマスは勝者のものです。中盤の石数に意味は薄く、隅は二度と返されません。

## Gomoku

warn-of-threats = 相手の狙いを警告
any-point = あなたの番です。空いている点を選んでください。
gomoku-greedy = いつも一番長い並びを伸ばします。
gomoku-solving = 必勝手順の探索に
gomoku-balanced = 互角の序盤では、形勢が互角になる3〜6手が指定されます。何もない盤からでは黒が大きく有利です。
editing-stones = 点を選ぶと石を置いたり取ったりできます。
gomoku-pasting = 手順、リンク、psq、SGFを貼り付けるか、ファイルをドロップ。
gomoku-values = 数字は手番側の勝率（%）、W・L・=は勝ち・負け・引き分けで、
gomoku-puzzles = 詰め連珠
gomoku-puzzles-are = どの問題も追い手の連続で勝てます。
gomoku-no-puzzles = まだありません。あなたの対局の必勝局面から作られます。
gomoku-task = 追い続けましょう。
rule = ルール
board-full = （満局）
five-in-a-row = （五連）
forbidden-move = { $point }は黒の禁手です（{ $shape }）。
five = 五連
open-four = 達四
threatens = { $other }は{ $points }で{ $threat }を狙っています。
either = か
in-winning-row = 、勝ちの並び
threatened = 、狙われています
forbidden = 、禁手
gomoku-five = 五連。
gomoku-five-rule = 黒が先手で、交互に空いている点に打ちます。縦・横・斜めに5つ並べると勝ちです。
gomoku-five-picture = 白石1つと、5つ並んだ黒石
gomoku-threats = 追い手。
gomoku-threats-rule = 四はすぐ止めなければなりません。両端が空いた三も、放置すると止められない四になります。狙いを同時に2つ作ればたいてい勝ちです。
gomoku-threats-picture = 両端が空いた黒石3つ
gomoku-rules = 3つのルール。
gomoku-rules-rule = 「自由」では6つ以上でも勝ち、「五連のみ」ではちょうど5つで勝ちです。連珠では黒の長連・四四・三三は禁手で、×が付きます。白に禁手はありません。

## Go of Life

territory-map = 地の予想
about-points = 約{ $lead }目
points-ahead = { $leader }が約{ $lead }リード。
go-greedy = いつも着手直後の得点が最大の手を打ちます。
go-balanced = 互角の序盤では、9路盤・通常のコミで互角になる2〜4手が指定されます。AIが打てるのは9路盤だけです。
go-pasting = 手順、リンク、SGFを貼り付けるか、ファイルをドロップ。
go-values = 数字は手番側の予想目数差、*はライフ付きで、
go-puzzles = 次の一手
go-puzzles-are = どの問題にも、ほかより5目以上得な手が1つあります。
go-task = 際立つ一手を見つけてください。
go-kind = 種類
komi = コミ
pie-rule = 交換
primer = ゲームを覚える
primer-is = 石の取り方から数え方まで、6つの小さな局面。
only-nine = AIが打てるのは9路盤だけです
by-points = 、{ $points }目差
plus-komi = ＋コミ{ $komi }
area-score = { $by }（{ $more }対{ $less }）
go-narration = { $mover }は{ $deed }{ $which }{ $change }。
which = 。
played-point = { $life }{ $point }に着手
with-life = ライフ付きで
passed = パス
swapped = 交換して最初の石を取得
looks-dead = ×の石は死に石のようですが、取るまでは数に入ります。取りに行くか、そのままパスしてください。
life-preview = { $change }。もう一度{ $point }を選ぶと着手します。
may-swap = 交換して、その石を自分のものにできます。
with-a-draw = 引き分け
ahead-by = { $winner }の{ $points }目勝ち
pass-ends = 今パスすると終局し、{ $verdict }です。
bears = { $what }が誕生
kills = { $what }が消滅
captures = { $what }を捕獲
anyway = する
off-the-board = 盤外の手
life-step = ライフ
pass = パス
swap = 交換
territory = 地
with-life-value = ライフ付きで{ $value }
blacks-territory = 、黒地
whites-territory = 、白地
perhaps = の可能性
would-be-born = 、誕生します
would-die = 、消えます
would-be-captured = 、取られます
seems-dead = 、死に石のようです
back = 戻る
primer-step = { $number }/{ $count }：{ $name }
primer-rest = 以前の盤面に戻す手と、呼吸点のない所への着手は禁止です。交換ルールでは、白は最初の石を自分のものにできます。対局設定で普通の囲碁も選べます。
capture = 石を取る
capture-task = 囲碁と同じく、石は隣の空点で生きています。白石の最後の空点をふさぎましょう。
capture-lesson = 取れました。線でつながった石は空点を共有し、一緒に取られます。
capture-help = 白石のすぐ下に打ちます。
life = ライフ
life-task = 「ライフ」を押してから、2つの石の右に3つ目を打ちましょう。
life-lesson = 周囲8点のうち2つか3つが自分の石なら生き残り、それ以外は消えます。ちょうど3つある空点には石が生まれます。
life-help = 先に「ライフ」を押して点灯させ、d3を選びます。
grow = 増やす
grow-task = 良い形なら消える石より生まれる石が多くなります。7子になるライフを見つけましょう。
grow-lesson = 1手で4子増えました。ただしライフは盤全体で、孤立した石や過密な石をすべて消します。
grow-help = ライフ付きでT字を作ります。緑が生まれる石です。
life-capture = ライフで取る
life-capture-task = 白石は変化しませんが、生まれた石で取ることはできます。b2から取ってみましょう。
life-capture-lesson = a2に生まれた石が白の最後の空点をふさぎました。
life-capture-help = 「ライフ」を押してからb2を選びます。
dead = 死に石
dead-task = 終局時に死に石は除かれないので、a3の石があると地になりません。取りましょう。
dead-lesson = これで左側は全部あなたのものです。自分の地に打っても損はありません。
dead-help = 最後の空点はa2です。
count = 数える
count-task = 白がパスし、もう得な手はありません。終局しましょう。
count-lesson = パスが2回続くと終局です。あなたは石と地で15点、白は10点と後手のコミ0.5です。
count-help = 「パス」を押します。

## Chess

piece =
    { $kind ->
        [k] キング
        [q] クイーン
        [r] ルーク
        [b] ビショップ
        [n] ナイト
       *[other] ポーン
    }
flip-board = 盤を反転
chess-prompt = あなたの番です。駒をドラッグするか、駒とマスを選びます。
chess-greedy = いつも一番価値の高い駒を取ります。
chess-solving = メイトの探索に
chess-balanced = 互角の序盤では、形勢が互角になる2〜3手ずつが指定されます。
chess-editing = マスを選び、駒を選びます。各16個まで、キングは1つ。チェックされてよいのは手番側だけです。
chess-pasting = 手順、リンク、FEN、PGNを貼り付けるか、ファイルをドロップ。
chess-values = 数字は手番側の勝率（%、引き分けは半分）、W・L・=は勝ち・負け・引き分けで、
chess-puzzles = メイト問題
chess-puzzles-are = どの問題も強制的にメイトできます。
chess-no-puzzles = まだありません。あなたの対局のメイトから作られます。
chess-task = メイトを見つけてください。
by-mate = （チェックメイト）
by-stalemate = （ステイルメイト）
by-material = （駒不足）
by-repetition = （同形三復）
by-fifty-moves = （50手ルール）
castling = 、キャスリング
takes = 、{ $victim }を取る
becomes = 、{ $piece }に昇格
check = 、チェック
chess-narration = { $mover }の{ $piece }、{ $from }から{ $to }{ $remarks }。
choose-again-for = もう一度{ $square }を選ぶと{ $name }を指します。
illegal = { $action }は指せません。
choose-piece = 駒を選ぶ
can-move = 、動かせます
chosen = 、選択中
can-move-here = 、移動できます
latest-mark = 、直前の手
in-check = 、チェックされています
pointed-from = 、{ $words }、{ $square }から
valued-from = 、{ $square }から：{ $value }
has-won = 駒得：{ $pieces }
king-moves = キングは1マス動き、利きのあるマスには入れません。キャスリングはルークの方へ2マス、またはルークの上へ動かします。どちらも未移動で間が空いており、キングの出発点と通り道に利きがないことが条件です。
queen-moves = クイーンは縦・横・斜めに何マスでも動けます。
rook-moves = ルークは縦・横に何マスでも動けます。
bishop-moves = ビショップは斜めに何マスでも動けます。
knight-moves = ナイトは2マス進んで1マス横へ跳びます。
pawn-moves = ポーンは前に1マス（最初は2マスも可）進み、斜め前の駒を取ります。2マス進んで横を通った直後のポーンも取れます。最終段でクイーン、ルーク、ビショップ、ナイトのどれかになります。
chess-mate = メイト。
chess-mate-rule = 白が先手です。相手の駒のあるマスに進むとその駒を取れます。相手のキングを逃げられないように攻撃すれば勝ちです。
chess-draws = 引き分け。
chess-draws-rule = 指せる手がないとき、メイトできる駒が残っていないとき、同じ局面が3回現れたとき、駒取りもポーンの移動もなく50手ずつ指したときは引き分けです。
chess-piece = { $side }の{ $piece }

## Rungs and the rating

rung-step = 1段下の相手に{ $games }局で勝率{ $score }%
plays-hazily = 先を読まず、第一感で打ちます。
handicap = 隅ハンデ
new-rating = あなたのレートは{ $rating }（{ $change }）です。
no-rating = レベルか「互角の相手」と一局終えるとレートが付きます。
your-rating = あなたのレートは{ $rating } ± { $spread }（{ $games }）です。
rating-history = レートの推移（{ $least }〜{ $most }）

## The coach

tab-why = なぜ？
tab-deeper = 深く読む
tab-openings = 定石
why-nothing = 手を進めると、その後の展開を表示します。
why-looking = 2つの手順を読んでいます…
why-best = { $square }より良い手はありません。
why-unclear = この手順からは単純な理由は見当たりません。
why-missed-win = 最善の手順なら{ $side }の必勝でした。
why-forced-loss = これで{ $side }の必勝になります。
why-corner-given = { $side }に{ $corner }の隅を取られます。最善の手順では取られません。
why-corner-missed = 最善の手順でだけ、{ $side }は{ $corner }の隅を取れます。
why-pass = { $side }はパスに追い込まれます。最善の手順ではパスしません。
why-last-move = { $square }の空きの手止まりを{ $other }に打たれます。最善の手順では{ $side }が打ちます。
why-moves = { $plies }手後の{ $side }の着手可能数は{ $own }で、最善の手順では{ $best }です。
why-material = この手順での{ $side }の駒の損得は{ $own }で、最善の手順では{ $best }です。
why-margin = { $side }は{ $own }で終わり、最善の手順では{ $best }です。
line-played = 実戦
line-best = 最善
line-other = 変化
stop = 停止
analyse = 解析
solve = 完全読み
deep-model = 解析に使うモデル
deepening = { $count }回の探索
solving = { $all }手中{ $done }手を読み切り（{ $nodes }局面）
column-value = 評価
column-games = 局数
column-score = 勝率
column-loss = 損失
stored-value = 棋譜の評価値：{ $value }。
note = { $cost }の損。最善は{ $best }。{ $reason }
with-notes = 評価値・理由・変化つき
review-as = 検討を{ $format }で保存
preparing = 準備中…
as-picture = 局面を画像で保存
why-stones = この手順での{ $side }の石の損得は{ $own }で、最善の手順では{ $best }です。

## Practice

join-repertoire = この手順を{ $side }のレパートリーに追加
leave-repertoire = この手順をレパートリーから外す
practice = 復習
no-cards = 間違えた手や問題、「定石」で登録した手順がここに出ます。
cards-due = { $all }件中{ $due }件が復習時期
practice-title = 復習：残り{ $due }件
drop-card = 削除
play-your-line = { $side }番で登録した手順を打ってください。
find-the-move = { $side }の手を見つけてください。
the-move-is = 正解は{ $square }です。打ってください。
other-line = { $square }は登録した別の手順です。もう一度どうぞ。
comes-back-soon = その手です。10分後にまた出題します。
comes-back =
    正解！次は{ $days ->
        [0] 今日
        [1] 明日
       *[other] { $days }日後
    }です。

## Across games

across-games = 対局の傾向
both-sides = 両対局者
by-phase = 段階
by-colour = 手番
by-time = 推移
phase =
    { $third ->
        [1] 序盤
        [2] 中盤
       *[other] 終盤
    }
run = { $part }/{ $parts }
judging = 着手を解析中：残り{ $games }…
about-overview = 損失は直近30局の簡易解析による1手あたりの平均（単位は{ $unit }）です。推移は古い順です。
