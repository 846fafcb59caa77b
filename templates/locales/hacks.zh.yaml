hacks.title: Hack 挑战
hacks.one: 第 {{.ID}} 号 Hack
hacks.by: 发起人
hacks.count: "{{.Count}} 次成功的 Hack"
hacks.notice: 本题已开放 Hack。你的程序通过后，其他已解出本题的人可以阅读它。
hacks.notice_contest: 本场比赛结束后开放 Hack。届时，其他已解出题目的人可以阅读你从现在起提交并通过的程序。
hacks.targets: 已通过的程序
hacks.no_targets: 还没有人公开已通过的程序。
hacks.hacked: 已被 Hack
hacks.hacked_help: 有人找到了使此程序出错的合法输入。只有组织者将其加入测试点并重测后，评测结果才会改变。
hacks.consent: 你的程序
hacks.consent.none: 你已通过的程序不会公开。
hacks.consent.told: 你在得知开放 Hack 之后提交并通过的程序会公开，更早的不会。
hacks.consent.agreed: 你在此处通过的所有程序都会公开。
hacks.consent_help: 此设置适用于练习中的本题。只有已解出本题的人才能阅读。
hacks.consent_help_contest: 此设置适用于本场比赛的所有题目。队伍的程序须每位队员都同意才会公开。
hacks.agree: 全部公开
hacks.withdraw: 停止公开
hacks.sent: 你最近的 Hack
hacks.target: Hack 提交 {{.ID}}
hacks.send_title: 让它出错
hacks.send_help: 给出一个合法输入，使此程序答案错误、崩溃或超时。成功后，其作者和组织者会看到该输入。
hacks.file_help: 最大 {{.MiB}} MiB。选择文件后，将提交文件而非上方的文本。
hacks.send: 提交 Hack
hacks.reason: 原因
hacks.state.waiting: 等待中
hacks.state.successful: 成功
hacks.state.unsuccessful: 不成功
hacks.state.invalid: 输入不合法
hacks.state.failed: 无法判定
hacks.help.waiting: Hack 已保存，将在评测有空闲时运行。
hacks.help.successful: 输入合法，且程序在该输入上出错。
hacks.help.unsuccessful: 程序通过了该输入。超时须连续出现三次才算数。
hacks.help.invalid: 题目的校验器拒绝了该输入。
hacks.help.failed: 评测机或题目自带的程序在该输入上出错。本次不计，组织者可以看到它。
hacks.error.paused: 本题所在的比赛尚未开始、正在进行或仍在封榜，Hack 暂停。
hacks.error.unsolved: 请先解出本题，之后才能阅读并 Hack 他人的程序。
hacks.error.rate: 每 {{.Minutes}} 分钟最多提交 {{.Limit}} 次 Hack。请稍后再试。
hacks.error.full: 已有 {{.Limit}} 个 Hack 在等待，达到上限。请稍后再试。
hacks.error.again: 你已经成功 Hack 过这份提交。
hacks.error.size: Hack 的输入最大为 {{.MiB}} MiB。
hacks.error.text: 输入不是 UTF-8 或本站声明编码的文本。
hacks.error.empty: 请填写输入或选择文件。
hacks.obstacle.validator: 本题没有输入校验器，无法 Hack：违反题意的输入也会被当作成功。
hacks.obstacle.solution: 本题没有可为新输入生成答案的正确解法，无法 Hack。
hacks.obstacle.arguments: 本题的测试点除输入外还带有参数或文件，无法 Hack。
hacks.obstacle.contest: 本场比赛没有可以 Hack 的题目。
hacks.can: 可以 Hack。
hacks.in_practice: 练习中的 Hack
hacks.open_help: 已解出题目的人可以阅读已通过的程序，并提交输入使其出错。只有作者在提交前已被告知或事后同意，程序才会公开。Hack 本身不会改变评测结果。
hacks.open_help_contest: 比赛结束并解除封榜后才能开始 Hack。若在开赛前开放，选手提交时即会被告知。
hacks.is_open: 已开放
hacks.is_closed: 未开放
hacks.open: 开放 Hack
hacks.close: 关闭
hacks.none: 本题还没有成功的 Hack。
hacks.extended: 版本 {{.Number}} 已包含新测试点，并已发布。
hacks.needs_points: 测试点已加入草稿。请在草稿中为其设置分值后发布。
hacks.task_stopped: "{{.Task}}：未能完成。"
mistakes.title: 错误归因
mistakes.help: Umpire 用小规模输入运行你有权阅读的提交，并按使其出错的输入分组。相同的源代码只尝试一次，最多尝试最新的 {{.Max}} 份不同代码。
mistakes.start: 查找原因
mistakes.unable: 搜索需要一个正确解法，以及生成器、校验器或第二个正确解法之一。
mistakes.nobody: 本题没有你有权阅读的已评测提交。
mistakes.exposed: "{{.Count}} 份已通过的提交实际上是错的。"
mistakes.standing: "{{.Count}} 份通过了所有输入。"
mistakes.version: 本次搜索使用版本 {{.Number}}。
mistakes.untried: 另有 {{.Count}} 份提交未参与搜索。
mistakes.fail_on: "{{.Count}} 份提交错在"
mistakes.fail_on_this: "{{.Count}} 份提交错在此输入"
mistakes.accepted: 已通过但有错：{{.Count}}
mistakes.rejected: 未通过：{{.Count}}
mistakes.example: 以提交 {{.ID}} 为例：
mistakes.unexplained: "{{.Count}} 份错误提交通过了所有小规模输入"
mistakes.unexplained_help: 其错误可能需要大规模或罕见的输入才会暴露，例如溢出或算法太慢。
mistakes.not_run: "{{.Count}} 份提交无法在本服务器上运行"
task.mistakes: 正在查找错误原因（程序数）
task.extend: 正在向当前版本添加测试点
audit.form.hack: 提交了 Hack
audit.form.hack_consent: 设置了是否向 Hack 者公开自己的程序
audit.form.open_hacks: 开放或关闭了 Hack
audit.form.extend: 向当前版本添加了测试点
audit.form.mistakes: 查找了错误原因
