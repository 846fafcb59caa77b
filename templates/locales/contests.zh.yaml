contests.title: 比赛
contest.pages: 比赛导航
contest.starts: 开始时间
contest.ends: 结束时间
contest.phase.upcoming: 未开始
contest.phase.running: 进行中
contest.phase.frozen: 进行中，已封榜
contest.phase.ended: 已结束
contest.phase.final: 成绩已确认
contest.tab.scoreboard: 排行榜
contest.tab.questions: 答疑
contest.tab.manage: 管理
contest.tab.overview: 概览
contest.tab.settings: 设置
contest.tab.entrants: 选手
contest.tab.rejudge: 重测
contest.tab.results: 成绩
contest.tab.all: 全部页面
contest.tab.public: 公开页面

audit.title: 操作日志
audit.help: 组织者所做的每一项更改，最新的在前。
audit.empty: 暂无记录。组织者的更改将显示在这里。
audit.when: 时间
audit.who: 操作者
audit.what: 操作
audit.contest.create: 创建了比赛
audit.contest.settings: 保存了设置
audit.contest.start: 开始了比赛
audit.contest.extend: 延长了比赛
audit.contest.delete: 删除了比赛
audit.contest.thaw: 解除了封榜
audit.contest.finalize: 确认了成绩
audit.contest.add_problem: 添加了题目
audit.contest.remove_problem: 移除了题目
audit.contest.arrange: 调整了题目顺序
audit.contest.enter: 添加了选手
audit.entrant.unofficial: 将选手设为打星
audit.entrant.official: 将选手设为正式
audit.entrant.disqualify: 取消了选手资格
audit.entrant.reinstate: 恢复了选手资格
audit.entrant.remove: 移除了选手
audit.submission.ignore: 忽略了提交
audit.submission.restore: 取消了忽略

contests.contest: 比赛
contests.new: 新建比赛
contests.open: 公开
contests.invited: 邀请制
contests.freezes: 封榜时间
contests.rule.icpc: ICPC 赛制，每次错误提交罚时 {{.Minutes}} 分钟
contests.empty: 暂无比赛安排。练习随时开放。
contests.empty.organizer: 还没有比赛。点击“新建比赛”来安排一场。
contests.waiting: 比赛开始后，题目将显示在这里。
contests.waiting.reload: 届时请刷新本页。
contests.early: 比赛开始前，只有组织者能看到这些题目。
contests.upsolve: 比赛已结束。你仍可以提交补题，但不影响成绩。
contests.archived: 本场比赛在其他平台举办，这里只保存成绩。
contests.withheld: 暂不开放

entry.join: 报名参赛
entry.open: 有账号即可参赛。
entry.as: 你的参赛身份：
entry.organizer: 工作人员不参赛。你可以随时提交，但不计入排行榜。
entry.error.ended: 比赛已结束，不再接受报名。你仍可以做其中的题目。

receipt.yes: 计入成绩
receipt.no: 不计入成绩
receipt.counts: 按比赛第 {{.Minute}} 分钟计，与评测耗时无关。
receipt.late: 提交于比赛结束之后，会正常评测，但不影响成绩。
receipt.end: 比赛结束于
receipt.organizer: 工作人员的提交不计入排行榜。
receipt.outsider: 该账号提交时尚未参赛，延长比赛也不会使其计入。如比赛仍在进行，请重新提交。
receipt.ignored: 组织者已忽略此提交。
receipt.disqualified: 该选手已被取消资格。
receipt.removed: 该题已从比赛中移除。
receipt.ignore: 忽略此提交
receipt.restore: 取消忽略
submissions.team: 只有你、你的队伍和组织者可以查看这些提交。

dashboard.queued: 排队中
dashboard.oldest: 最长等待
dashboard.questions: 待回复的提问

entrants.enter: 添加选手
entrants.enter.help: 队伍和单位都相同的账号作为一支队伍参赛。
entrants.accounts: 导入或编辑账号
entrants.usernames: 用户名，每行一个
entrants.team: 队伍
entrants.organization: 单位
entrants.enter.these: 添加这些账号
entrants.enter.team: 添加该队伍
entrants.enter.organization: 添加该单位的账号
entrants.enter.all: 添加全部 {{.Count}} 个账号
entrants.count: "{{.Count}} 名选手"
entrants.search: 搜索
entrants.no_match: 没有匹配的选手。请试试名称的一部分。
entrants.empty.open: 还没有人报名。选手可以在比赛页面报名，你也可以在这里添加。
entrants.unofficial: 打星
entrants.disqualified: 已取消资格
entrants.make_official: 设为正式
entrants.make_unofficial: 设为打星
entrants.disqualify: 取消资格
entrants.reinstate: 恢复资格
entrants.help: 打星选手显示在榜上，但不参与排名。被取消资格的选手不再上榜，也不能提交。两者都可以撤销。

manage.name: 名称
manage.id: 标识（可选）
manage.id.help: 网址的一部分，创建后不可更改。留空则根据名称生成。
manage.start: 开始时间
manage.start_now: 立即开始
manage.start_now.tick: 改为立即开始
manage.start_now.help: 立即公开题目，比赛时长不变。
manage.zone: 开始时间所在时区
manage.zone.help: 例如 Asia/Shanghai 或 Europe/Berlin。每个人看到的都是自己时区的时间。
manage.length: 时长
manage.hours: 小时
manage.minutes: 分钟
manage.rule: 赛制
manage.rule.icpc: ICPC：先比通过题数，再比罚时
manage.rule.ioi: IOI：各子任务取最高分
contests.rule.ioi: IOI：各子任务取最高分
manage.penalty: 罚时（分钟）
manage.penalty.help: 已通过题目的每次错误提交所加的罚时。仅用于 ICPC 赛制。
manage.freeze: 封榜（结束前的分钟数）
manage.freeze.help: 此后公开榜单不再显示评测结果。0 表示不封榜。
manage.entry: 参赛方式
manage.entry.open: 公开：有账号即可参赛
manage.entry.invited: 邀请制：仅限你添加的账号
manage.create: 创建并选择题目
manage.save: 保存设置
manage.no_problems: 本场比赛还没有题目。请添加第一道。
manage.no_entrants: 目前还没有人能参赛。请添加受邀的账号。
manage.extend: 延长比赛
manage.extend.by: 延长的分钟数
manage.extend.help: 若尚未封榜，封榜时间将随结束时间顺延。
manage.extend.late: 将比赛结束后收到的提交计入成绩
manage.to_results: 滚榜、解除封榜与确认成绩
manage.delete: 删除比赛
manage.delete.help: 永久删除本场比赛及其报名和答疑记录。题目和账号会保留。
manage.order: 顺序
manage.label: 题号
manage.arrange: 保存顺序和题号
manage.reletter: 保存并按 A、B、C… 编号
manage.remove: 移除
manage.remove.help: 移除题目后，其成绩不再计入排行榜，重新添加后恢复。
manage.add: 添加
manage.add_problem: 添加题目
manage.add_problem.help: 本场比赛结束前，该题在其他地方（包括练习）都将隐藏。
manage.add_problem.borrowing: 但教师从练习借用的题目在开赛前仍留在练习中，开赛后也可能只对本场选手关闭。
manage.more_problems: 上传或编写题目
manage.use.practice: 该题曾在练习中公开，选手可能见过。
manage.use.ended: 该题曾用于“{{.Name}}”，选手可能见过。
manage.use.open: 该题也在尚未结束的“{{.Name}}”中。先开始的一场会泄露题目。
manage.use.private: 该题也在他人尚未结束的比赛中。先开始的一场会泄露题目。
manage.use.homework: 该题也在尚未结束的作业“{{.Name}}”中。本场比赛结束前，学生可能无法在作业中打开该题。
manage.use.private_homework: 该题也在他人尚未结束的作业中。本场比赛结束前，学生可能无法在作业中打开该题。
manage.reveal: 滚榜
manage.reveal.help: 在大屏幕上从最后一名到第一名，逐步揭晓封榜后的结果。
manage.reveal.open: 开始滚榜
manage.reveal.category: 或只揭晓一个类别：
manage.thaw: 解除封榜
manage.thaw.help: 向所有人公开全部评测结果，且无法撤销。请先完成滚榜。
manage.thawed: 已解除封榜
manage.finalize: 确认成绩
manage.finalize.help: 确认后成绩无法再更改。设置、选手、忽略提交和重测都将永久锁定。
manage.export: 导出
manage.export.csv: 适用于 Excel 的 CSV
manage.export.html: 独立的 HTML 文件
manage.pending.running: 比赛尚未结束。
manage.pending.queue: 还有 {{.Count}} 个提交在排队。
manage.pending.judge_errors: 有 {{.Count}} 个提交出现评测错误。请重测或忽略。
manage.pending.feed: 事件流中有 {{.Count}} 个提交没有评测结果。请删除比赛，再导入完整的事件流。
manage.pending.questions: 有 {{.Count}} 个提问待回复。请回复或关闭。
manage.pending.rejudge: 有一次重测尚未结束。请应用或放弃。
manage.error.pending: "暂时无法确认成绩。\n{{.Causes}}"
manage.error.final: 成绩已确认，不能再进行任何可能改变成绩的操作。
manage.error.name: 比赛名称须为 1 到 {{.Most}} 个字符。
manage.error.id: 标识最多 {{.Most}} 个字符，可使用英文字母、数字、- 和 _，且以字母或数字开头。
manage.error.id_taken: 该标识已被占用。请换一个。
manage.error.rule: 请选择 ICPC 或 IOI 赛制。
manage.error.penalty: 罚时须为 0 到 {{.Most}} 之间的整数分钟。
manage.error.zone: 未知的时区。请输入 Asia/Shanghai、America/New_York 或 UTC 这样的名称。
manage.error.start: 请输入开始的日期和时间，例如 2030-05-17 14:00。
manage.error.skipped: 由于夏令时调整，该时区不存在这个时刻。请另选开始时间。
manage.error.length: 时长须在 1 分钟到 366 天之间，小时和分钟均为整数。
manage.error.freeze: 封榜时长须为整数分钟，且不能超过比赛时长。
manage.error.over: 按此时间，比赛已经结束。请检查日期、时区和时长。
manage.error.start_fixed: 已有选手提交，不能更改开始时间。你可以更改时长。
manage.error.freeze_fixed: 已经封榜，不能更改封榜时间。请在比赛结束后解除封榜。
manage.error.freeze_past: 封榜时间将早于现在，会遮住已经公开的结果。请缩短封榜时长。
manage.error.thawed: 已解除封榜，不能再更改时间。
manage.error.late_work: 比赛结束后有选手提交过，这些提交将被计入成绩。如确需如此，请在“概览”中延长比赛并勾选相应选项。
manage.error.started: 比赛已经开始。
manage.error.extension: 延长时间须为不小于 1 的整数分钟。
manage.error.has_submissions: 本场比赛已有提交，不能删除。
manage.error.thaw_early: 比赛结束后才能解除封榜。
manage.error.problem: 请选择已发布的题目。{{with .Problem}}“{{.}}”不是已发布的题目。{{end}}
manage.error.problem_count: 一场比赛最多 {{.Most}} 道题目。
manage.error.position: 顺序须为不超过 {{.Most}} 的整数。
manage.error.label: "{{.Problem}} 的题号须为 1 到 4 个字母或数字，且不能与其他题目重复。"
manage.error.nobody: 没有匹配的账号，未添加任何选手。
manage.error.usernames: 未添加任何选手。以下账号不存在、已停用、是工作人员或不是你的学生：{{.Names}}
manage.error.entrant_submitted: 该选手已有提交，不能移除。请改为取消其资格。
