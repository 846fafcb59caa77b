board.organization: 单位
board.all_organizations: 全部单位
board.search: 搜索
board.filter: 筛选
board.show_all: 显示全部
board.matches: 找到 {{.Count}} 名选手。
board.projector: 投屏
board.export_csv: 导出 CSV
board.export_html: 导出 HTML
board.page: 第 {{.Number}} / {{.Pages}} 页
board.close: 关闭
board.unofficial: 打星
board.private: 你的实际成绩，排名为封榜时的排名
board.total.solved: 通过数
board.total.penalty: 罚时
board.total.score: 总分
board.totals: 通过人数 / 尝试次数
board.of_tries: 共 {{.Count}} 次
board.best: 最高 {{.Score}}
board.part: 部分得分
board.pending: 已评测 + 待定的尝试

board.upcoming: 比赛尚未开始。开始后题目将显示在这里。
board.read_on: 全文见“答疑”。
board.frozen: 排行榜已封榜。
board.frozen_help: 第 {{.Minute}} 分钟起的提交显示为待定。
board.unfrozen: 实时榜单，仅组织者可见。
board.unfrozen_help: 第 {{.Minute}} 分钟起的评测结果不对外公开。
board.to_public: 查看公开榜单
board.to_unfrozen: 查看实时榜单

board.rule.icpc: 依次按通过题数多、罚时少、最后一次通过早排名。每道已通过题目的罚时为通过时的分钟数（见单元格），此前每次错误提交另加 {{.Each}} 分钟。编译错误和未通过的题目不计罚时。
board.rule.ioi: 按总分排名。每个子任务取所有提交中的最高分，同分者名次并列。
board.omitted: 另有 {{.Count}} 道题，见个人主页。
board.detail_help: 点击选手名称可查看成绩明细。

board.cell.first: 最先通过。
board.cell.at_once: 第 {{.Minute}} 分钟一次通过：罚时 {{.Minute}}。
board.cell.penalty: 第 {{.Minute}} 分钟通过，此前有 {{.Count}} 次错误提交：罚时 {{.Minute}} + {{.Count}} × {{.Each}} = {{.Penalty}}。
board.cell.solved: 第 {{.Count}} 次尝试时通过。
board.cell.unsolved: 尝试 {{.Count}} 次，未通过。
board.cell.score: 得分 {{.Score}}，各子任务取 {{.Count}} 次提交中的最高分。
board.cell.pending: "{{.Count}} 次提交待定。"
board.sum.icpc: 合计：通过 {{.Solved}} 题，罚时 {{.Penalty}}。
board.sum.ioi: 合计：{{.Score}} 分。
board.sum.practice: 合计：通过 {{.Solved}} 题。

board.chart.solved: 领先选手的通过题数走势
board.chart.score: 领先选手的得分走势
board.chart.freeze: 封榜

board.csv.solved: "{{.Label}} 是否通过"
board.csv.minute: "{{.Label}} 通过时间（分钟）"
board.csv.score: "{{.Label}} 得分"
board.csv.tries: "{{.Label}} 尝试次数"
board.csv.pending: "{{.Label}} 待定次数"

reveal.title: 滚榜
reveal.keys: 按 → 或空格前进，按 ← 后退，按 F 全屏。
reveal.step: 第 {{.Number}} / {{.Steps}} 步
reveal.back: 后退
reveal.forward: 前进
reveal.leave: 退出
reveal.done: 这是最终榜单。公开榜单仍处于封榜状态。
reveal.thaw: 对所有人解除封榜
reveal.public: 这是最终榜单，已经公开。
reveal.undecided: "{{.Count}} 次提交还没有评测结果"
reveal.lost: 这一步加载失败。请重试或刷新页面，进度不会丢失。
reveal.error.not_ended: 比赛结束后才能滚榜。
