questions.empty: 暂无公告。公告和回复将显示在这里，以及本场比赛其他页面的顶部。
questions.ask: 向组织者提问
questions.ask_help: 只有组织者和你的队伍能看到你的提问。如果回复对所有人公开，可能会引用提问，但不会显示你的名字。如果你尚未报名，提问时将自动报名。
questions.about: 关于
questions.general: 比赛整体
questions.text: 内容
questions.text_help: 纯文本，最多 {{.Limit}} 个字符。
questions.send: 发送提问
questions.manage: 答疑与公告
questions.new: 新
questions.from: 提问者
questions.announcement: 公告
questions.answer_to_all: 公开回复
questions.answer_private: 私下回复
questions.waiting: 等待回复
questions.closed: 已关闭，未回复
questions.notice.unread: "{{.Count}} 条新消息"
questions.notice.open: "{{.Count}} 个待回复的提问"

questions.open: 待回复的提问
questions.none_open: 没有待回复的提问。新的提问将显示在这里。
questions.settled: 已回复、已关闭的提问与公告
questions.announce: 发布公告
questions.announce_help: 公告发布后所有人立即可见，且无法撤回。与某道题目有关的公告会等到比赛开始后才显示。
questions.post: 发布
questions.audience: 回复对象
questions.to_asker: 仅提问者
questions.to_all: 所有人
questions.quote: 公开显示的提问内容
questions.quote_help: 请删去可能泄露解法的内容。不会显示提问者的名字。
questions.answer: 回复
questions.answer_help: 撰写回复，或选用下方的常用回复。
questions.answer_again: 追加回复
questions.close: 不回复并关闭
questions.stock.yes: 是。
questions.stock.no: 否。
questions.stock.statement: 请仔细阅读题面。
questions.stock.no_comment: 无可奉告。

questions.error.empty: 内容为空。请填写后重新发送。
questions.error.long: 内容有 {{.Length}} 个字符，上限为 {{.Limit}} 个。请缩短。
questions.error.problem: 本场比赛没有这道题目。请从列表中选择。
questions.error.rate: 每名选手在 {{.Minutes}} 分钟内最多提问 {{.Limit}} 次。请稍后再发送。
questions.error.closed: 成绩已确认，本场比赛不再接受提问。
questions.error.log_in: 登录后可以提问，并查看给你的回复。
questions.error.outsider: 只有本场比赛的选手才能提问。
questions.error.organizer: 此页面显示的是公开内容。工作人员请在专门的页面答疑和发布公告。

rejudge.title: "重测 #{{.ID}}"
rejudge.choose: 选择提交
rejudge.choose_help: 这些提交将在各题已发布的版本上重新评测，排在选手的提交之后。在你查看并应用结果之前，不会有任何改变。
rejudge.any: 不限
rejudge.entrant: 选手
rejudge.keep: 沿用未变的结果
rejudge.keep_help: 勾选后，只有测试点、限制、检查器或编译器有变化时才重新运行该测试点。如果怀疑之前的计时不准，请不要勾选。
rejudge.kept: "沿用了之前的测试点结果：{{.Kept}} / {{.Total}}。"
rejudge.kept_none: 只有测试点、限制、检查器、编译器和 Umpire 的版本都没有变化时，结果才会沿用。
rejudge.start: 预览重测
rejudge.errors: 预览重测所有评测错误的提交
rejudge.errors_help: 排除评测错误的原因后，可为这些提交重新给出结果。
rejudge.one_help: 在已发布的版本上重新评测此提交。应用结果之前不会有任何改变。
rejudge.offer: 部分评测结果并非来自当前发布的版本。可以预览重测会带来哪些变化。
rejudge.list: 重测记录
rejudge.none: 还没有进行过重测。选择提交即可开始。
rejudge.chosen: 范围
rejudge.everything: 全部提交
rejudge.judged: 已评测
rejudge.ready: 待应用
rejudge.applied: 已应用
rejudge.discarded: 已放弃
rejudge.listing: 仍在列出提交，总数还会增加。
rejudge.progress: 已评测 {{.Done}} / {{.Total}}。
rejudge.differ: "{{.Count}} 个提交的结果或得分有变化。"
rejudge.running: 选手看不到这些内容。全部评测完成后即可应用，期间可以离开本页。
rejudge.busy: "{{.Count}} 个提交已在另一次未结束的重测中，本次未包含。"
rejudge.failures: "{{.Count}} 个提交出现评测错误，将保留原有结果。原因见各自的页面。"
rejudge.outdated: "{{.Count}} 个提交评测时所用的版本已被替换。如需使用当前发布的版本，请放弃本次重测并重新发起。"
rejudge.apply: 应用
rejudge.apply_help: 新结果将立即对选手和排行榜生效。旧结果保留在历史记录中。
rejudge.discard: 放弃
rejudge.discard_help: 取消尚未完成的评测。所有结果保持不变。
rejudge.moves: 将会变化的排名
rejudge.more_moves: "其后还有 {{.Count}} 名选手的名次或总成绩会变化。"
rejudge.no_moves: 排名和总成绩都不会变化。
rejudge.no_moves_yet: 到目前为止，排名和总成绩都不会变化。
rejudge.changes: 有变化的结果
rejudge.before: 重测前
rejudge.after: 重测后
rejudge.history: 评测记录
rejudge.current: 当前有效
rejudge.replaced: 已被重测取代
rejudge.not_applied: 未应用（仅组织者可见）

rejudge.error.settled: 本场比赛的成绩已确认，或比赛是导入的，评测结果不能更改。
rejudge.error.nothing: 没有符合条件的已评测提交。
rejudge.error.busy: 符合条件的提交都在一次未结束的重测中。请先应用或放弃那次重测。
rejudge.error.listing: 另一次重测仍在列出它的提交。请等它列完后再试。
rejudge.error.closed: 本次重测已被应用或放弃。请返回并刷新页面。
rejudge.error.unfinished: 还有提交尚未评测。请在全部完成后再应用。

audit.announce: 发布了公告
audit.answer: 回复了提问
audit.close_question: 关闭了提问
audit.rejudge.start: 发起了重测
audit.rejudge.apply: 应用了重测
audit.rejudge.discard: 放弃了重测
