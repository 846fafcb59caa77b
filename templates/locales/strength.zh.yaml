task.strength: 运行解法
task.harden: 搜索更强的测试点（秒）
task.add_findings: 添加发现的数据

strength.summary.no_tests: 还没有测试点
strength.advice.no_tests: 请先添加测试点。之后本页将显示它们区分正确解法与错误解法的能力。
strength.summary.no_solutions: 还没有解法
strength.advice.no_solutions: 请添加一份正确解法，以及一些已知会出错或超时的解法。好的数据应当把后者全部卡掉。
strength.summary.running: 正在运行解法
strength.advice.running: 你可以离开本页。每份解法运行结束后，结果都会保存。
strength.summary.never: 尚未在此草稿上运行解法
strength.advice.never: 在所有测试点上运行每份解法，看看正确的是否通过，错误的是否被卡掉。
strength.summary.failing: "{{.Count}} 份正确解法未通过"
strength.advice.failing: 可能是解法并不正确，也可能是测试点或限制有误。请在发布前查明。
strength.summary.weak: "{{.Count}} 份错误解法没有被卡掉"
strength.advice.weak: 犯同样错误的选手也会通过。请加强数据，找出能卡掉它的测试点。
strength.summary.misscored: 有解法的得分与预期不符
strength.advice.misscored: 得分偏高，说明某个子任务的测试点太弱；得分偏低，请检查测试点、限制和预期得分。
strength.summary.stale: 报告不完整
strength.advice.stale: 由于草稿有改动或运行未完成，缺少部分结果。只需运行缺少的部分。
strength.summary.no_wrong: 还没有试过错误解法
strength.advice.no_wrong: 数据的强度只能通过卡掉的解法来体现。请添加已知会出错或超时的解法。也可以运行下方的变异程序。
strength.summary.no_right: 还没有试过正确解法
strength.advice.no_right: 错误解法都未通过。请添加一份正确解法，证明这些测试点可以通过。
strength.summary.partly: 部分解法无法运行
strength.advice.partly: 在已运行的解法中，正确的都通过了，错误的都被卡掉了。
strength.summary.strong: 所有错误解法都被卡掉了
strength.advice.strong: 所有正确解法也都通过了。如要寻找没人想到的错误，可以针对已通过的提交加强数据。

strength.list.fails: 正确，但未通过
strength.list.survives: 错误，但没有被卡掉
strength.list.misscored: 得分与预期不符
strength.list.mislabelled: 被卡掉，但与预期不符
strength.list.broken: 无法编译或评测
strength.list.skipped: 缺少语言，已跳过
strength.list.not_run: 待运行
strength.list.expected: 符合预期
strength.solutions: "{{.Count}} 份解法"
strength.passing: "{{.Count}} 份正确解法通过。"
strength.rejected: "{{.Count}} 份错误解法被卡掉。"
strength.on_test: "{{.Test}}：{{.Verdict}}"

strength.first_rejection: 最先被{{.Test}} 卡掉
strength.run: 运行解法
strength.run_rest: 运行缺少的部分
strength.run_afresh: 全部重新运行
strength.harden: 加强数据
strength.add_tests: 添加测试点
strength.upload: 上传解法
strength.from_submission: 从提交中选取

strength.kind.accepted: 正确
strength.kind.wrong_answer: 错误
strength.kind.time_limit_exceeded: 超时
strength.kind.run_time_error: 崩溃
strength.kind.partially_accepted: 部分正确
strength.kind.rejected: 有缺陷
strength.kind.brute_force: 暴力
strength.standing.passes: 通过
strength.standing.fails: 未通过
strength.standing.caught: 被卡掉
strength.standing.mislabelled: 以其他方式被卡掉
strength.standing.misscored: 得分不符
strength.standing.survives: 没有被卡掉
strength.standing.skipped: 已跳过
strength.standing.broken: 未评测
strength.standing.not_run: 待运行

strength.grid: 各解法在各测试点上的结果
strength.grid_help: 评测结果与 CPU 时间（毫秒）
strength.solution: 解法
strength.score: "得分：{{.Points}}"
strength.expected_score: "（预期 {{.Points}}）"
strength.legend: AC 通过 · WA 答案错误 · TLE 超出时间限制 · MLE 超出内存限制 · OLE 超出输出限制 · RTE 运行错误 · – 未运行。×3 表示卡掉该解法的测试点数，点击可跳到第一个。一份解法超时三次后，不再运行其余测试点。

strength.plot: 各解法最慢的测试点
strength.plot_help: ✓ 正确 · ▲ 超时 · ○ 其他错误。最慢的正确解法和最快的超时解法以粗体显示。运行达到时间限制的两倍时即被终止。
strength.slowest_right: 最慢的正确解法
strength.fastest_slow: 最快的超时解法
strength.limit: 时间限制
strength.over: 超过 {{.N}} ms
strength.tight: 余量很小，换一台机器可能改变评测结果。正确解法的用时应不超过时间限制的一半，超时解法应至少达到时间限制的 1.5 倍。

strength.sole: 不可替代的测试点
strength.sole_help: 缺少其中任何一个测试点，旁边列出的解法就不会被卡掉。
strength.sole_none: 没有只被一个测试点卡掉的解法。
strength.answers: 答案分布
strength.distinct: 测试点共有 {{.Count}} 种答案。
strength.lopsided: 至少四分之三的测试点答案相同，靠猜就能通过大部分。请添加其他答案的测试点。
strength.others: 其他
strength.empty: （空）

strength.adopt.title: 用作解法
strength.adopt.help: 将此程序添加到题目的草稿中，数据强度报告会在所有测试点上运行它。如果没有草稿，将自动新建。
strength.adopt.expected: 已知它是
strength.adopt.button: 添加到草稿
strength.error.expected: 请选择该提交应得的评测结果。
strength.error.joined: 此提交已在草稿的解法中。

harden.title: 搜索更强的测试点
harden.help: Umpire 会用大大小小的新输入运行每个程序，直到它出错、崩溃或超时。输入来自生成器，或由现有测试点变化而来。只有你添加发现的数据后，草稿才会改变。
harden.no_validator: 本题没有校验器，因此变化出的输入可能不符合题面的要求。添加之前请逐一检查。
harden.unvalidated: 未经校验
harden.valid_in: 在 {{.Name}} 中合法
harden.doubt: 有些输入被跳过了，因为本题自带的某个程序有问题。请修正该程序，或让校验器拒绝这类输入。
harden.doubt_reason: 出了什么问题
harden.whom: 要卡掉的程序
harden.run_first: 请先运行解法，看看哪些错误解法没有被卡掉。
harden.no_survivors: 所有错误解法都已被卡掉。
harden.accepted: 所有已通过的提交
harden.accepted_help: 仅限你有权阅读的提交。相同的源代码只尝试一次。
harden.other_solutions: 其他解法
harden.seconds: 总秒数
harden.outdated: 发现于程序或限制更改之前
harden.seconds_help: 时间由各程序平分。要卡掉较慢的程序，请给它数倍于时间限制的时间。
harden.seed_help: 留空则每次尝试新的输入。
harden.start: 开始搜索
harden.no_generator: 加强数据需要新的输入，但本题没有生成器。如果有校验器和一个正确解法，或者有两个正确解法，Umpire 就能由现有测试点变化出新的输入。
harden.no_reference: 加强数据需要每份新输入的正确答案。请添加标程。
harden.to_programs: 添加程序

harden.caught: 上次搜索卡掉了 {{.Count}} 个程序中的 {{.Caught}} 个
harden.escaped: "{{.Count}} 个没有被卡掉。它们可能是正确的，也可能需要更多时间或其他生成器。"
harden.runs: 通过了 {{.Count}} 份输入。
harden.exhausted: 没有更多可尝试的输入。
harden.untried: 未完成任何输入。
harden.obstacle: 无法运行：
harden.copies: 以及 {{.Count}} 个相同的提交

harden.findings: 发现的数据
harden.input: 输入
harden.download: 下载（{{.Count}} 字节）
harden.expected: 期望输出
harden.got: 实际输出
harden.add: 添加为测试点
harden.add_all: 将全部 {{.Count}} 个添加为测试点
harden.is_test: "{{.Name}}"
harden.clear: 清空列表
harden.join: 添加到解法
harden.joined: 已在解法中
harden.added: 已向草稿添加 {{.Count}} 个测试点。
harden.refused: 有一份数据未能添加（{{.Name}}）：{{.Reason}}
harden.run: 在这些测试点上运行解法

harden.error.unable: 加强数据需要一个正确解法，还需要生成器、校验器或另一个正确解法。
harden.error.seconds: 时间须为 1 到 {{.Max}} 之间的整数秒。
harden.error.short: 对 {{.Programs}} 个程序来说时间太短。请至少给 {{.Seconds}} 秒。
harden.error.nobody: 请至少选择一份解法，或选择已通过的提交。
harden.error.no_accepted: 本题还没有你有权阅读的已通过提交。请改为选择一些解法。
harden.error.nothing_to_add: 没有可添加的内容。该数据已是测试点，或列表已被清空。
