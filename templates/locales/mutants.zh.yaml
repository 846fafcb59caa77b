task.mutants: 正在运行变异程序
audit.form.mutants: 运行了解法的变异程序
publish.point.mutants: 测试点能卡掉所有已证实有错的变异程序。
publish.advice: 这只是建议，不影响发布。
publish.gaps: 有 {{.Count}} 个错误的变异程序通过了测试。

mutants.title: 变异程序
mutants.help: Umpire 在正确解法中制造常见的失误（例如比较差一），并用测试点逐个运行。对于通过测试的变异程序，再查找能证实它有错的输入。
mutants.outdated: 程序或限制已经改变，上次的报告不再有效。
mutants.stale: 生成这份报告之后，测试点有了变化。请重新运行变异程序以更新报告。
mutants.share: 在 {{.Wrong}} 个可证实有错的变异程序中，测试点卡掉了 {{.Rejected}} 个（{{.Percent}}%）
mutants.no_share: 在 {{.All}} 个变异程序中，测试点卡掉了 {{.Rejected}} 个
mutants.counts: 有错却通过：{{.Proved}} · 存活且可能正确：{{.Survived}} · 无法编译：{{.Broken}} · 尝试的输入：{{.Inputs}}
mutants.obstacle: 无法证实存活的变异程序有错：{{.Reason}}
mutants.add: 添加 {{.Count}} 个测试点，把它们全部卡掉
mutants.see: 查看这些输入
mutants.cleared: 找到的输入已被清除。请重新运行变异程序，以得到能卡掉它们的测试点。
mutants.source: 源代码，以及通过测试的变异程序
mutants.seconds: 查找秒数
mutants.run: 运行变异程序
mutants.everywhere: 整份源代码
mutants.suspect: "{{.Count}} 个变异程序"
mutants.status.proved_wrong: 已证实有错
mutants.status.survived: 可能正确
mutants.kind.comparison: 比较差一
mutants.kind.operator: 换了运算符
mutants.kind.opposite: 写反了
mutants.kind.constant: 改了常数或边界
mutants.kind.narrower: 类型变窄
mutants.kind.array: 数组开小
mutants.kind.statement: 漏了语句
mutants.kind.modulus: 漏了取模
mutants.kind.memo: 漏了记忆化
mutants.error.solution: 运行变异程序需要测试点，以及草稿中的一个正确解法。

phrase.task.mutant_size: 只能为不超过 %s KiB 的源代码生成变异程序
phrase.task.mutant_fails: 生成变异程序需要正确的解法，而这个解法得到了 %s（测试点 %s）
phrase.task.mutant_wrong: 生成变异程序需要正确的解法，而这个解法得到了 %s（输入 %s）
phrase.purpose.mutants: 卡掉 %s 的变异程序
phrase.task.mutant_inputs: 要得到新的输入，需要生成器、输入校验器或第二个正确解法
