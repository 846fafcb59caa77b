why.place: 队列中的位置：第 {{.Place}} 位。
why.chart: 按顺序列出已运行的各测试点的 CPU 时间。虚线是 {{.Limit}} 毫秒的时间限制，✕ 表示超时的测试点。
why.title: 错在哪里
why.sample: 你的程序在{{.Name}} 上就已出错，请先从它查起。运行样例可以对照你的输出和预期输出。
why.sample_link: 在编辑器中打开
why.offer: Umpire 可以用新生成的小数据运行你的程序，找出一个它答错的输入。这只需几秒钟，也不计入提交次数。
why.find: 查找出错的小数据
why.again: 再找一次
why.waiting: 正在等待其他查找结束
why.running: 正在查找
why.tried:
  other: 已尝试 {{.Count}} 个输入。
why.found: 你的程序在这个输入上出错。
why.yours: 你的答案
why.right: 正确答案
why.a_right: 一个正确答案
why.no_output: 没有任何输出。
why.nothing: 没有找到出错的小数据。
why.nothing_help: 这说明错误可能只在较大或少见的输入上出现。请检查整数溢出、数组大小和数据范围的边界。再找一次会尝试不同的输入。
why.no_inputs: 没能尝试任何随机小数据。可能是本题没有小数据，也可能是评测机正忙。
why.failed: 查找未能完成，这不是你的程序的问题。请稍后再试。
why.one_at_a_time: 你已有一次查找正在进行，请等它结束后再试。
why.full: 已有 {{.Limit}} 次查找在进行或等待，达到了上限。请稍后再试。
why.not_offered: 无法为这次提交查找。查找仅适用于答案错误的提交，且题目须有生成器或校验器、不是交互题。
why.off: 题目属于即将开始、正在进行或尚未公布成绩的比赛，此功能暂时关闭。请在比赛结束后再来。
why.proof: 证明
why.proof.wins: 先手必胜，走法如下：
why.proof.loses: 先手必败，因为每一种走法都有必胜的应对：
why.proof.first: 先手
why.proof.second: 后手应对
why.proof.at_once: 立即获胜。
why.proof.later: 此后对方怎么走都会输。
why.play: 用这个输入挑战求解器
why.play_losing: 你将执必败的一方，可以看到你的每一步是如何被应对的。
why.play_winning: 亲手走出获胜的一步
why.editorial: 题解

play.title: 玩一局
play.new: 新对局
play.perfect: 求解器从不失误。
play.start: 初始局面
play.first: 谁先走
play.you: 你
play.solver: 求解器
play.begin: 开始
play.random: 随机开局
play.restart: 重新开始
play.your_turn: 轮到你了
play.won: 你赢了
play.lost: 求解器获胜
play.no_turn: 求解器先走，而这个局面一步即可获胜，所以没有轮到你。
play.go_first: 换你先走
play.keys: 点击即可删去。也可以用 Tab、方向键或直接键入来选择，再按回车。
play.take: 删去 {{.Piece}}
play.move: 删去 {{.Piece}}，留下 {{.After}}。
play.moves: 走法记录
play.illegal_move: 这个地址包含无法进行的走法。请返回，或开始新对局。
play.too_long: 初始局面和走法列表各自不能超过 {{.Limit}} 字节。请返回并换一个较短的局面。

changes.title: "从 #{{.Old}} 到 #{{.New}} 的改动"
changes.with: 对比另一次提交
changes.compare: 对比
changes.same: 两份源代码完全相同。
changes.cut: 只显示前 {{.Limit}} 行。其余部分请下载两份源代码查看。
