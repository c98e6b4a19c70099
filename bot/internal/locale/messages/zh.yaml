# 简体中文 (Simplified Chinese). This translation is model-written.
#
# 行 row · 列 column · 宫 box · 格 cell · 已知数 given, clue · 候选数 candidate
# 唯一解 unique · 多解 several solutions · 无解 none · 每日一题 the daily puzzle
#
# Chinese has one plural form, so each message is plain text. A command or a
# zone needs a space on either side, or apps take the next word for part of it.

language-names: 简体中文, 中文, 简体, 汉语, Chinese

# Punctuation, numbers and names
number-separator: ","
list-separator: 、
group-separator: ，
clause-separator: ；
sentence-separator: '{{""}}' # nothing; an empty message would count as missing
detail-separator: " · "
sentence: "{{.Text}}。"
list-and: "{{.Rest}}和{{.Last}}"
list-or: "{{.Rest}}或{{.Last}}"
list-more: 另外{{.N}}个
seconds: "{{.N}}秒"
milliseconds: "{{.N}}毫秒"
hours-minutes: "{{.Large}}小时{{.Small}}分"
minutes-seconds: "{{.Large}}分{{.Small}}秒"
when: "{{.Date}} {{.Weekday}} {{.Time}}（{{.Zone}}）"
weekday-monday: 周一
weekday-tuesday: 周二
weekday-wednesday: 周三
weekday-thursday: 周四
weekday-friday: 周五
weekday-saturday: 周六
weekday-sunday: 周日
house-row: 第{{.N}}行
house-column: 第{{.N}}列
house-box: 第{{.N}}宫
box-1: 左上
box-2: 中上
box-3: 右上
box-4: 左中
box-5: 正中
box-6: 右中
box-7: 左下
box-8: 中下
box-9: 右下
times-2: 两
times-3: 三
times-4: 四
times-5: 五
times-6: 六
times-7: 七
times-8: 八
times-9: 九

# Menus
command-solve: 求解，并统计解的个数
command-count: 验证唯一解，不透露答案
command-check: 检查你填得对不对
command-solutions: 列出所有解
command-rate: 评定难度
command-hint: 获取提示
command-new: 出一道新题
command-daily: 在这里发布每日一题
command-daily-on: 开启或修改每日一题（管理员）
command-daily-off: 关闭每日一题，成绩保留（管理员）
command-daily-now: 立即发布今天的题目（管理员）
command-daily-status: 查看每日一题的设置和下次发布时间
command-daily-add: 把自己的题目加入队列（管理员）
command-answer: 提交每日一题的答案
command-top: 查看每日一题排行榜
command-stats: 查看你的成绩
command-forget: 删除你的全部数据
command-settings: 语言和其他设置
command-settings-language: 我在这里回复所用的语言（管理员）
command-settings-auto: 是否自动解答粘贴的题目（管理员）
command-settings-pin: 是否置顶每日一题（管理员）
command-help: 查看我能做什么
menu-solve: 求解数独
menu-count: 统计解的个数
menu-check: 检查数独
menu-hint: 数独提示
option-level: 难度，默认为中等
option-ramp: 难度，默认为渐进：周一简单，周末专家
option-time: 每天的发布时间，如 09:00
option-zone: 时区，如 Asia/Shanghai 或 UTC+8
option-switch: 开或关
option-language: 这里统一使用的语言；选“自动”则各用各的语言
option-answer: 标出的两行共18个数字，或整个盘面
option-puzzle: 81个字符（空格用 0 或 . 表示）、九行，或在线数独的链接
option-attempt: 你填的盘面，没填完也可以
option-file: 题目文件：.txt、.sdk、.sdm、.ss 或 .csv
option-private: 回复仅自己可见

# Buttons and pictures
button-play: 在线玩
button-solutions: 列出所有解
button-hint: 提示
button-technique: 用什么技巧？
button-step: 看这一步
button-next: 下一步
button-reveal: 看答案
button-count: 怎么修改
button-answer: 提交答案
button-standings: 排行榜
button-add: 添加题目
alt-new: 一道新的数独题。消息中有它的81个字符。
alt-daily: 每日一题第{{.Number}}期，标出了第{{.Upper}}行和第{{.Lower}}行。消息中有它的81个字符。
alt-hint: 数独盘面，标出了消息中讲解的那一步。
alt-solution: 解出的数独盘面。
alt-puzzle: 数独题目，标出了消息中提到的格子。
alt-clash: 数独盘面，标出了数字重复的格子。
alt-attempt: 你填的数独盘面，如有错误已标出。

# Help, and requests that get no answer
help-intro: 发来数独，我就解答：81个数字或九行，空格写0。试试这道：
help-line: "{{.Command}} – {{.Does}}"
help-how: 把题目写在命令后面，或用命令回复题目。
help-how-menu: 在命令的 puzzle 里填入题目，或打开消息的菜单，选“应用”。
for-example: 例如：
pointer: 没看到数独。请发81个数字或九行，空格写0；发 {{.Help}} 可查看用法。
unlikely: 格式像数独，内容却不像。如果确实要解，请在前面加上 {{.Solve}}。
unknown-command: 没有这个命令。发 {{.Help}} 查看全部命令。
privacy-mode: |-
  隐私模式下，我看不到群里直接粘贴的题目。
  请把题目写在 {{.Solve}} 后面，或用它回复题目。
  想让我自动解答，请把我设为管理员；或请运营者在 BotFather 用 /setprivacy 关闭隐私模式，再重新把我拉进群。
busy: 现在太忙了，请一分钟后再发一次。
slow-down: 发得太快了，半分钟内的消息我不会处理，请稍后再发。
apology: 抱歉，我这边出错了，请再试一次。
failed: 抱歉，暂时无法读写记录，没有做任何更改。请稍后再试。
not-allowed: 我没有在这里启用。请联系运营者开通。
stale-button: 这个按钮或链接已失效，请重新发送题目或命令。
out-of-time: "{{.Limit}}的时限内没有得出结果，请再试一次。"
no-pictures-here: 我在这里无权发图片（管理员可以授权），下面是不带标记的盘面：
no-files-here: 我在这里无权发文件，请私聊我。

# Reading
no-puzzle: 没找到题目。请用命令回复一道题，或把题目写在命令后面，例如：
no-puzzle-menu: 没找到题目。请在命令的 puzzle 里填入题目，例如：
broken-puzzle: 题目格式不对：{{.Cause}}。请发九行、每行九格，或81个数字，例如：
near-miss: 题目格式不对：{{.Cause}}。请修改消息或重新发送。
cannot-read: 我读不了这个。请直接发数字，空格写0，例如：
cannot-read-because: 我读不了这个：{{.Cause}}。请直接发标准数独的数字，例如：
too-many-puzzles: 这个命令一次最多处理{{.N}}道题，请分批发送。
one-or-two-grids: 盘面太多了。请发一个，或两个：原题和你填的盘面。
file-too-large: 内容太多了。一次最多{{.MB}} MB、{{.Puzzles}}道题，请拆开发送。
file-not-text: 这个文件无法按文本读取。请另存为 UTF-8 或 UTF-16，或直接发数字。
file-not-downloaded: 文件下载失败，请重新发送。
fault-cells: 共{{.N}}格，应为81格
fault-link-cells: 链接里有{{.N}}格，应为81格
fault-row: 第{{.Row}}行有{{.N}}格
fault-rows: 共{{.N}}行，应为9行
fault-letter: 第{{.Number}}格（{{.Cell}}）是字母{{.Character}}
fault-character: 第{{.Number}}格（{{.Cell}}）是字符{{.Character}}
fault-size: 盘面是{{.N}}×{{.N}}，不是9×9
fault-link: 链接里没有标准的9×9盘面
fault-rounded: 表格软件把它当成数值舍入了，请把那一列设为文本格式

# Counts
no-solution: 无解
count-several: 多解
count-unique: 唯一解
count-exact: "{{.N}}个解"
count-at-least: 至少{{.N}}个解
count-at-least-why: "{{.Limit}}的时限已到，没有数完。"
count-unsettled-why: "{{.Limit}}的时限已到，还不能确定是否唯一解。"
count-unknown: 超时，没有结论
count-unknown-why: "{{.Limit}}的时限内既没找到解，也没能证明无解。请再试一次。"
count-estimate: 多解：约{{.About}}个（估计值，±{{.Margin}}%）
count-estimate-why: 已证明至少有{{.N}}个，{{.Limit}}内数不完。
first-solution: 图为第一个解

# Explanations
clashes: "{{.Clashes}}。"
clash: "{{.House}}有{{.Times}}个{{.Digit}}：{{.Cells}}"
clash-more: 另有{{.N}}处重复
clash-next: 请改正后重新发送。
typo: 可能抄错了：去掉{{.Items}}即有解。
typo-unique: 可能抄错了：去掉{{.Items}}即有唯一解。
typo-also: 改为去掉{{.Items}}则是多解。
typo-none: 去掉任何一个已知数都仍然无解，至少有两处错了。请对照原题检查。
varying: "{{.N}}格不确定：{{.Items}}。"
repair: 加上{{.Items}}即有唯一解：
minimal: "{{.Clues}}个已知数，没有多余的。"
redundant: "{{.Clues}}个已知数，{{.N}}个多余：单独去掉{{.Items}}，仍是唯一解。"

# The same under a picture, where the list would be long
marked-typo: 可能抄错了：带框的{{.N}}个已知数去掉任意一个即有解。
marked-typo-unique: 可能抄错了：带框的{{.N}}个已知数去掉任意一个即有唯一解。
marked-typo-also: 改为去掉带底色的{{.N}}个之一则是多解。
marked-varying: 带底色的{{.N}}格不确定。
marked-repair: 再加{{.N}}个已知数即有唯一解：
marked-redundant: "{{.Clues}}个已知数，{{.N}}个多余：括号里的去掉任意一个，仍是唯一解。"
marked-check-changed: 你改动了带框的{{.N}}个已知数。
marked-check-wrong: 标红的{{.N}}格填错了。

# Lists of solutions and of puzzles
solutions-all: 共{{.N}}个解，从小到大排列。
solutions-capped: 从小到大的前{{.N}}个解。还有更多，加一个已知数可以缩小范围。
solutions-timed-out: 从小到大的前{{.N}}个解。{{.Limit}}的时限已到，可能还有更多。
list-total: "{{.N}}道题"
list-unique: "{{.N}}道唯一解"
list-several: "{{.N}}道多解"
list-none: "{{.N}}道无解"
list-unreadable: "{{.N}}道无法识别"
list-unsettled: "{{.N}}道在{{.Limit}}的时限内没有结论"
list-withheld: "{{.N}}道因是进行中的每日一题而跳过"
list-unfinished: "{{.Limit}}的时限内有{{.N}}道没算完，文件中已标出。"
result-unfinished: 超时
result-line: 原文第{{.Line}}行
result-at-least: 至少{{.N}}
result-unsettled: 超时，没有结论
result-withheld: 已跳过：进行中的每日一题

# Checking
check-finished: 已完成，全部正确
check-correct: 正确
check-rank-of: 这是{{.N}}个解中的第{{.Rank}}个（从小到大）。
check-rank: 这道题多解，这是第{{.Rank}}个（从小到大）。
check-one-of-many: 这道题的解太多，说不出这是第几个。
check-no-mistake: 目前没有错误
check-blank: 可以继续填完，还剩{{.N}}个空格。
check-mistake: 有错误
check-dead-end: 这个盘面已经无法填完。把原题一起发来，我可以指出错在哪里。
check-mistakes: "{{.N}}处错误"
check-changed: 你改动了已知数{{.Items}}。
check-wrong: "{{.Items}}填错了。"
check-broken-puzzle: 原题本身无解，没法检查。

# Ratings and new puzzles
level-easy: 简单
level-medium: 中等
level-hard: 困难
level-expert: 专家
level-extreme: 极难
level-ramp: 渐进
new-title: 新题
rating: 难度{{.Rating}}（{{.Level}}）
rating-why: 最难的技巧：{{.Technique}}。
rating-or-more: 难度{{.Rating}}或更高（{{.Level}}）
rating-or-more-why: 我会的最难技巧是{{.Technique}}，这道题还需要更难的。
rating-at-least: 难度至少{{.Rating}}（不低于{{.Level}}）
rating-at-least-why: "{{.Limit}}的时限已到。目前最难的技巧：{{.Technique}}。"
rating-none: 无法评定难度
rating-finished: 这个盘面已经填完了，请发原题。
rate-not-unique: 只有唯一解的题才能评定难度。

# Hints
hint-title: 提示
hint-where: 看看{{.House}}。
hint-where-box: 看看{{.House}}（{{.Place}}）。
hint-technique: 技巧：{{.Technique}}。
hint-step: "{{.Technique}}：{{.Why}}"
hint-arrows: 实线是强链：前假则后真。虚线是弱链：前真则后假。
hint-leads-to: 再推{{.N}}步，即可确定{{.Result}}。
hint-not-unique: 这个盘面多解，靠推理填不完。请检查是否漏了已知数。
hint-stuck: 下一步超出了我会的技巧（难度9.0或更高）。可以直接看答案。
hint-finished: 已经填完，全部正确，真棒！用 {{.New}} 再来一道。
result-place: "{{.Cell}}填{{.Digit}}"
result-eliminate: "{{.Cells}}不能填{{.Digits}}"
why-full-house: "{{.House}}只剩一个空格，所以{{.Result}}。"
why-hidden-single: "{{.Digit}}在{{.House}}只有一个位置可填，所以{{.Result}}。"
why-naked-single: "{{.Cell}}的其他候选数都已排除，所以{{.Result}}。"
why-locked: "{{.House}}的{{.Digit}}只能在{{.Cover}}，所以{{.Result}}。"
why-direct-locked: "{{.House}}的{{.Digit}}只能在{{.Cover}}，于是{{.Digit}}在{{.Other}}只剩一个位置，所以{{.Result}}。"
why-direct-hidden: "{{.House}}的{{.Digits}}只能在{{.Cells}}，于是{{.House}}的{{.Other}}只剩一个位置，所以{{.Result}}。"
why-naked: "{{.Cells}}的候选数只有{{.Digits}}，占用了{{.House}}的这几个数，所以{{.Result}}。"
why-hidden: "{{.House}}的{{.Digits}}只能在{{.Cells}}，正好占满这几格，所以{{.Result}}。"
why-fish: "{{.Houses}}的{{.Digit}}都只能在{{.Cover}}，因此{{.Cover}}的其他格不会是{{.Digit}}，所以{{.Result}}。"
why-wing: 无论{{.Cell}}填什么，{{.Cells}}中必有一格是{{.Digit}}，所以{{.Result}}。
why-unique: 如果{{.Cells}}只有候选数{{.Digits}}，两数互换就会多出一个解，因此{{.Escape}}，所以{{.Result}}。
why-bug: 如果每格都只剩两个候选数，且每个候选数在所在行、列、宫都恰好出现两次，就不会是唯一解，因此{{.Escape}}，所以{{.Result}}。
escape: "{{.Extra}}必须成立"
escape-naked: "{{.Extra}}必须成立，与{{.Support}}一起占用了{{.House}}的{{.Digits}}"
escape-hidden: "{{.Extra}}必须成立，这两格便只剩一格能填{{.Digits}}之一，{{.House}}里其余的只能填在{{.Support}}"
escape-locked: "{{.Extra}}必须成立，而{{.House}}的{{.Digit}}只能在这两格里"
why-aligned: 如果{{.Assumed}}，那么{{.Cells}}无论怎么填，不是数字重复，就是让{{.Support}}无数可填，所以{{.Result}}。
why-two-links: "{{.Digit}}在{{.Houses}}各只有两个位置，而{{.Cells}}不能同时填它，因此{{.First}}和{{.Last}}至少有一格是{{.Digit}}，所以{{.Result}}。"
why-chain: 如果{{.First}}不是{{.FirstDigit}}，沿链可推出{{.Last}}是{{.LastDigit}}，两者至少有一个成立，所以{{.Result}}。
why-loop: 这个闭环上，要么实心圆全为真，要么空心圆全为真，无论哪种，{{.Result}}。
why-by-cell: 无论{{.Cell}}填什么，各条链都推出{{.Result}}。
why-by-house: 无论{{.House}}的{{.Digit}}在哪一格，各条链都推出{{.Result}}。
why-either-way: 无论{{.Cell}}是不是{{.Digit}}，各条链都推出{{.Result}}。
why-contradiction: 假设{{.Cell}}是{{.Digit}}，会推出{{.Last}}既是又不是{{.LastDigit}}，矛盾，所以{{.Result}}。
why-contradiction-not: 假设{{.Cell}}不是{{.Digit}}，会推出{{.Last}}既是又不是{{.LastDigit}}，矛盾，所以{{.Result}}。
technique-full-house: 唯一空格
technique-hidden-single: 排除法
technique-direct-pointing: 宫区块排除
technique-direct-claiming: 行列区块排除
technique-direct-hidden-pair: 数对占位
technique-naked-single: 唯一余数
technique-direct-hidden-triple: 三数组占位
technique-pointing: 宫区块
technique-claiming: 行列区块
technique-naked-pair: 显性数对
technique-x-wing: 二链列（X-Wing）
technique-hidden-pair: 隐性数对
technique-naked-triple: 显性三数组
technique-swordfish: 三链列（剑鱼）
technique-hidden-triple: 隐性三数组
technique-xy-wing: XY-Wing
technique-xyz-wing: XYZ-Wing
technique-unique-rectangle: 唯一矩形
technique-unique-loop: 唯一环
technique-naked-quad: 显性四数组
technique-jellyfish: 四链列（水母）
technique-hidden-quad: 隐性四数组
technique-bug: 全双值坟墓（BUG）
technique-aligned-pair-exclusion: 对齐数对排除（APE）
technique-x-cycle: 同数环（X-Cycle）
technique-y-cycle: 双值格环（Y-Cycle）
technique-skyscraper: 摩天楼
technique-two-string-kite: 双线风筝
technique-turbot-fish: 多宝鱼
technique-x-chain: 同数链（X-Chain）
technique-w-wing: W-Wing
technique-xy-chain: 双值格链（XY-Chain）
technique-alternating-chain: 交替推理链（AIC）
technique-continuous-loop: 连续环
technique-aligned-triple-exclusion: 对齐三数组排除（ATE）
technique-nishio: Nishio强制链
technique-cell-forcing-chain: 单元格强制链
technique-region-forcing-chain: 区域强制链
technique-dynamic-forcing-chain: 动态强制链

# Settings
admins-only: 这需要管理员权限，请联系管理员。
admin-unknown: 暂时无法确认你是不是管理员，没有做任何更改。请再试一次。
switch-on: 开
switch-off: 关
language-auto: 自动
setting-language-auto: 语言（language）：自动，尽量用各人自己的语言回复。
setting-language-fixed: 语言（language）：简体中文，对这里所有人生效。
setting-auto-on: 自动解答（auto）：开，我会解答这里粘贴的题目。
setting-auto-off: 自动解答（auto）：关，我在这里只回应命令，如 {{.Solve}}。
setting-pin-on: 置顶（pin）：开，有权限时我会置顶每日一题。
setting-pin-off: 置顶（pin）：关，不置顶每日一题。
settings-usage: 管理员可以这样修改：
settings-unknown: 没有这个设置。
settings-unknown-value: 没有这个选项。{{.Command}} 后面可以写：{{.Values}}。

# Running a daily
daily-usage: 请在 {{.Daily}} 后面写 on、off、now、status 或 add。例如：
example-zone: Asia/Shanghai
daily-none: 这里没有开启每日一题。管理员可以这样开启：
daily-no-puzzle: 这里最近没有发布每日一题。用 {{.Daily}} status 查看下次发布时间。
daily-already-posted: 今天的题目已经发布了。用 {{.Daily}} status 查看下次发布时间。
daily-cannot-post: 我无法在这里主动发消息。请把我加入这个服务器，并允许我在这个文字频道查看频道、发送消息和添加附件。
wrong-time: 请先写每天的发布时间，如 09:00 或 21:30。
wrong-zone: 请在时间后面写时区，如 Asia/Shanghai 或 UTC+8。
wrong-level: 没有这个难度。请选择{{.Levels}}。
daily-suggestions: 你是指 {{.Zones}} 吗？
daily-on: 每日一题已开启
daily-off: 每日一题已关闭
daily-schedule: 每天{{.Time}}（{{.Zone}}）发布，难度：{{.Level}}。
daily-ramp: 渐进（周一简单，周末专家）
daily-was: 原为每天{{.Time}}（{{.Zone}}）发布，难度：{{.Level}}。成绩仍然保留。
daily-restart: 管理员可以这样重新开启：
daily-next: 下次发布：{{.When}}。
daily-queued: 队列中有{{.N}}道自选题。
daily-switched-off: 每日一题已关闭。成绩仍然保留，进行中的题目照常截止。
daily-now: 今天的题目已发布。
daily-now-pending: 今天的题目马上发布。如果没等到，用 {{.Daily}} status 查看原因。
daily-failure: 上次发布失败：{{.Why}}。时间：{{.When}}。
failure-gone: 我无法再向这里发消息，已关闭每日一题
failure-no-rights: 我在这里没有发消息的权限。请管理员授权后发送 {{.Daily}} now
failure-rejected: 平台拒收了消息。用 {{.Daily}} now 可以重试
failure-unreachable: 连不上平台。我会继续重试
failure-missed: 当时我没有运行。连续完成的期数不受影响
failure-internal: 题目没能保存。请运营者检查磁盘
add-privately: 点下面的按钮，把题目私下发给我。
add-in-the-open: 大家都看得到这道题，所以没有加入队列。请点下面的按钮私下发给我。
add-prompt: 请在{{.N}}分钟内把题目发到这里，我会把它们加入那个群的题目队列。超时后，请在题目前加上 /daily add 再发。
add-done: 已加入队列，排在第{{.Position}}位（{{.Level}}）。
add-done-several: 已加入{{.N}}道题，最后一道排在第{{.Position}}位。
add-refused: 第{{.Number}}道题没有加入：{{.Why}}。
add-no-solution: 它无解。把它写在 {{.Count}} 后面，可以看到怎么修改
add-not-unique: 它是多解题。把它写在 {{.Count}} 后面，可以看到怎么修改
add-finished: 它没有空格。请发题目，而不是答案
add-duplicate: 它已经在这里排过队或发布过。请换一道
add-guarded: 它是进行中的每日一题。请换一道
add-full: 队列已满（{{.Max}}道）。请等发布几道之后再发
add-timed-out: 评定难度时超时了。请再发一次
add-failed: 没能保存。请稍后再发
form-add-title: 添加每日一题的题目
form-add-label: 有唯一解的题目

# Playing a daily
post-title: 每日一题第{{.Number}}期
post-how: 点“提交答案”，发第{{.Upper}}行和第{{.Lower}}行即可。截止：{{.Closes}}。
post-closed: 每日一题第{{.Number}}期已截止
post-solution: 图为答案
form-answer-title: 提交每日一题的答案
form-answer-label: 标出的两行（18个数字），或整个盘面
answer-prompt: 请发第{{.Upper}}行和第{{.Lower}}行共18个数字，或整个盘面。你有{{.N}}次机会。
answer-privately: 答案要私下提交，请点下面的按钮。
answer-no-puzzle: 这里没有进行中的每日一题。请先点题目下方的“提交答案”。
answer-closed: 第{{.Number}}期已于{{.Closes}}截止。请点最新一期下方的“提交答案”。
answer-unreadable: 请发第{{.Upper}}行和第{{.Lower}}行共18个数字，或整个盘面。这次不扣机会。
answer-edited: 修改消息不算提交，请重新发一条。这次不扣机会。
answer-elsewhere: 这是别处每日一题的答案。请点那道题下方的“提交答案”后再发。这次不扣机会。
answer-right: 你是第{{.Number}}期的第{{.Rank}}名，用时{{.Took}}，已连续完成{{.Streak}}期。
answer-again: 你已经完成了第{{.Number}}期，是第{{.Rank}}名。
answer-wrong: 不对，还有{{.N}}次机会。
answer-last-wrong: 不对，机会用完了。答案将于{{.Closes}}公布。
answer-out-of-tries: 你第{{.Number}}期的机会已经用完。答案将于{{.Closes}}公布。
answer-late: 来晚了：第{{.Number}}期已于{{.Closes}}截止。请点最新一期下方的“提交答案”。
answer-late-right: 答对了，可惜不计成绩：第{{.Number}}期已于{{.Closes}}截止。
anonymous: 我认不出你是谁，请用你自己的账号发送。
hush: 答案要私下提交，这条不计成绩。请删除它，再点下面的按钮提交。
hush-deleted: 为免剧透，我删除了一条答案，它不计成绩。请点下面的按钮私下提交。
guard: 这是进行中的每日一题，截止前不能剧透。截止：{{.Closes}}。加油！
guard-mistake: 盘面里有错误。这是进行中的每日一题，我不能说错在哪里。
guard-no-mistake: 目前没有错误。这是进行中的每日一题，我只能说这么多。
guard-hint: 这是进行中的每日一题，我只提示看哪里、用什么技巧。
no-finishers: 没有人完成。
no-finishers-yet: 还没有人完成。
more-finishers: ……还有{{.N}}人。
no-name: （无名）
top-days: 最近{{.N}}天
top-leader: 完成{{.N}}期，连续{{.Streak}}期
stats-none: 你还没有在这里完成过每日一题。点题目下方的“提交答案”即可参加。
stats-solved: 已完成{{.N}}期每日一题
stats-streak: 当前连续{{.Streak}}期，最长连续{{.Best}}期。
stats-times: 最快{{.Best}}，平均{{.Average}}。
forgotten: 已删除关于你的全部记录。

# The chat in a terminal
terminal-greeting: |-
  这里是 sudokubot。粘贴一道数独（81个字符或九行），再按回车。试试这道：

    {{.Puzzle}}

  /help 列出全部命令。输入按钮的编号即可按下它。按 Ctrl-D 退出。
terminal-you: 你
terminal-waiting: （请继续输入题目；在空行按回车则直接发送。）
terminal-picture: 图片：{{.Path}}
terminal-file: 文件：{{.Path}}
terminal-link: "{{.Label}}：{{.URL}}"
terminal-too-long: 这条消息超过1 MB，已跳过。更长的列表请用“sudokubot solve 文件名”。

# Results on the command line
cut-short: "{{.Limit}}的时限已到，结果不完整；可用 {{.Flag}} 延长。"
steps-stuck: 从这里起，我会的技巧都用不上了。
