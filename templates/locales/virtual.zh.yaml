travel.label: 分钟
travel.show: 查看
travel.past: 这是第 {{.Minute}} 分钟开始时的排行榜。
travel.error.minute: 分钟必须是不小于 0 的整数。
travel.error.not_ended: 比赛结束后才能查看此前某一分钟的排行榜。
virtual.name: 虚拟参赛
virtual.offer: 你可以虚拟参加本场比赛：时长 {{.Minutes}} 分钟，规则不变，正式选手会在你的排行榜上按当时的进度变化。
virtual.start: 开始虚拟参赛
virtual.start_team: 以 {{.Team}} 的名义开始
virtual.is_on: 你正在虚拟参加本场比赛。结束之前，请在虚拟赛中查看题目和排行榜。
virtual.was_run: 你已虚拟参加过本场比赛。
virtual.open: 进入虚拟赛
virtual.as: 你正在虚拟参赛，身份是
virtual.end: 提前结束
virtual.over: 虚拟赛已结束。你仍可以提交补题，但不影响成绩。
virtual.staff: 这里保存虚拟参赛者的提交，它们不会计入正式成绩。
virtual.reveal: 观看你的滚榜
virtual.reveal.own: 跳到你所在的行
virtual.reveal.done: 这就是你本可以取得的名次。
virtual.result: 名次与补题
virtual.original: 正式比赛
virtual.rank: 你本可以在 {{.Ranked}} 名选手中排第 {{.Rank}}
virtual.no_rank: 本场比赛的排行榜未向你开放，因此没有名次
virtual.provisional: 正式排行榜仍处于封榜状态，解除封榜后你的名次可能下降。
virtual.upsolve: 待补的题目
virtual.profile: 练习成绩在你的虚拟赛结束前暂时隐藏。
virtual.all_solved: 你按时通过了全部题目。
virtual.error.not_ended: 比赛结束后才能虚拟参赛。
virtual.error.unreleased: 成绩公布后才能虚拟参加本场比赛。
virtual.error.no_problems: 本站没有本场比赛的题目，无法虚拟参赛。
virtual.error.withheld: 题目 {{.Label}} 正因另一场比赛而暂时隐藏，目前无法虚拟参赛。
virtual.error.took_part: 你参加过本场比赛，不能再虚拟参赛。
virtual.error.again: 你已经虚拟参加过本场比赛。
virtual.error.no_team: 你的账号不属于任何队伍。
virtual.error.running: 虚拟赛结束后才能查看。
virtual.error.board: 此排行榜会透露题目的通过情况，在你的“{{.Name}}”虚拟赛结束前暂时隐藏。可以从该比赛的页面进入虚拟赛。
virtual.error.problem: 这道题在你的“{{.Name}}”虚拟赛中。结束之前请在虚拟赛中打开，提交才会计入成绩。可以从该比赛的页面进入虚拟赛。
virtual.error.help: 此功能在你的虚拟赛结束前暂时关闭。
confirm.run.title: 开始虚拟参赛？
confirm.run.effect: "{{.Minutes}} 分钟的计时立即开始，且不能暂停。每个账号对每场比赛只有一次机会，以队伍名义参赛会用掉每位队员的机会。"
confirm.run.button: 立即开始
confirm.end_run.title: 现在结束虚拟赛？
confirm.end_run.effect: 此后你和队友的提交都不再计入成绩，也不能重新开始。
confirm.end_run.button: 结束虚拟赛
ghosts.title: 影子选手
ghosts.help: 把本场比赛的题目对应到本站题目后，能看到这场比赛的人都可以虚拟参赛，与当时的队伍同场竞技。参赛者可以阅读所有已对应的题目，即使它不在练习中。没有对应的题目仍保留所在的列，但无法提交。
ghosts.imported: 导入的题目
ghosts.match: 本站题目（ID 或编号）
ghosts.match_of: 与 {{.Label}} 对应的本站题目
ghosts.suggested: 建议，尚未保存
ghosts.save: 保存对应关系
ghosts.error.twice: “{{.Problem}}”被对应到了两道题目。
audit.contest.ghosts: 对应了导入比赛的题目
audit.form.start_run: 开始了虚拟参赛
audit.form.end_run: 结束了虚拟参赛
virtual.submissions: 虚拟参赛的提交
virtual.rejudge.apart: 本次重测不包含虚拟参赛的提交，但虚拟参赛的名次会按重测后的结果计算。
virtual.rejudge: 同时重测虚拟参赛
virtual.error.delete: 已有虚拟参赛者向本场比赛提交，不能删除。
virtual.undecided: 排行榜上有 {{.Count}} 次提交没有评测结果，按未通过计算。若计入它们，你的名次可能不同。
