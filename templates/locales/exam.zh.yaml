window.error.extra: "加时请填写 0 到 {{.Most}} 之间的整数分钟。"
window.error.length: 个人时长须为整数的小时和分钟，且不能超过比赛时长。
window.error.fixed: 已有选手开始作答，不能再启用、取消或缩短个人时长。
window.error.not_begun: 请先在比赛页面点击“开始作答”。
window.title: 个人时长
window.help: 每位选手从点击“开始作答”起计时，且须在比赛起止时间之内；点击之前看不到题目。填 0 表示统一开始。
window.to_extra: 为个别选手加时
window.rule: "点击“开始作答”后显示题目，每位选手有 {{.Hours}} 小时 {{.Minutes}} 分钟。计时不能暂停。"
window.your_extra: "你另有 {{.Minutes}} 分钟加时。"
window.cut_short: 你的时间将少于上述时长，因为作答会随比赛结束，结束时间为
window.missed: 你已错过开始时间。所有选手结束作答后将公开题目。
window.start: 开始作答
window.started: 开始于
window.extra: 加时（分钟）
window.extra.save: 设置
window.extra.help: 加时会推迟该选手的结束时间，可以晚于比赛结束。该选手在这段时间内已有的提交也会计入成绩。
window.length: 每位选手的时长
window.duration: "{{.Hours}} 小时 {{.Minutes}} 分钟"
contest.tab.exam: 考试
exam.languages: 语言
exam.languages.help: 勾选本场比赛允许使用的语言。都不勾选表示不限。
exam.files: 文件输入输出
exam.files.tick: 程序必须从“文件名.in”读入，并输出到“文件名.out”
exam.files.help: 请在下方填写每道题的文件名，题面会显示这两个文件。更改之前已评测的提交须重测后才会改变结果。
exam.files.own: 本题沿用自己的文件：
exam.files.streams: 本题由自带的代码负责读写，仍使用标准输入输出。
exam.error.base_name: "题目 {{.Label}} 的文件名不能与其他题目相同，只能包含最多 40 个英文字母、数字、- 和 _，且不带扩展名。"
exam.rule: 每道题以最后一次提交为准，即使它编译失败。公布成绩之前只能看到是否编译通过，请先运行样例。
exam.awaits_release: 你的作答时间已结束，成绩尚未公布。现在提交不计入成绩。
exam.compiled: 编译通过
exam.help.CE: 程序未能通过编译，因此不得分。
exam.help.JE: 评测机出错，与你的程序无关。工作人员重测之后才会计分。
exam.not_compiled: 如果这是你在作答时间内对本题的最后一次提交，本题将得 0 分，即使之前的提交编译通过。
exam.mended: "文件名错误导致失分。若输入输出正确，该程序可得 {{.Score}} 分。此分数不计入成绩。"
exam.release: 公布成绩
exam.release.help: 向选手公开各自的得分和测试点，向可见者公开排行榜，并将题目放回练习。此操作无法撤销。
exam.released: 已公布
exam.release.early: 所有选手结束作答后才能公布成绩。
receipt.replaced: 本题以之后的提交为准。
manage.rule.oi: OI：以最后一次提交为准，赛后公布成绩
contests.rule.oi: OI：以最后一次提交为准
board.rule.oi: 按总分排名。每道题只计最后一次提交，同分者名次并列。
board.sum.oi: 合计：{{.Score}} 分。
audit.form.begin: 点击了“开始作答”
audit.contest.exam: 设置了个人时长、语言和文件
audit.entrant.extra_time: 设置了选手的加时
