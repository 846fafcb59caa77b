hall.seat: 座位
hall.category: 类别
accountlist.long_seat: 座位最多 {{.Max}} 个字符。
accountlist.split_seating: 前面某一行给队伍“{{.Value}}”填写了不同的座位或类别。一支队伍只有一个座位和一个类别，请让各行保持一致。
hall.title: 赛场
hall.pages: 赛场页面
hall.settings: 座位与颜色
hall.colours: 颜色
hall.colours_help: 每种颜色都需要一个名称，名称会显示在颜色旁边。清空名称即可去掉颜色。
hall.colour_of: "{{.Label}} 题的颜色"
hall.colour_name_of: "{{.Label}} 题颜色的名称"
hall.no_colour: 无颜色
hall.suggest: 保存，并自动选择其余颜色
hall.printing: 打印
hall.quota: 每个参赛者可打印的页数
hall.quota_help: 填 0 表示关闭打印。页面由裁判通过浏览器打印。
hall.seatings: 座位与类别
hall.seatings_help: 它们来自账号名单中的“座位”和“类别”两列。此处的修改只对本场比赛有效。
hall.seat_of: "{{.Name}} 的座位"
hall.category_of: "{{.Name}} 的类别"
hall.no_seat: 无座位
hall.no_entrants: 还没有人参赛。
hall.all_categories: 所有类别
hall.shown: 共 {{.Total}} 项，显示了其中 {{.Shown}} 项。
hall.error.colour: "{{.Label}} 题的颜色需要一个最多 {{.Max}} 个字符的名称，以及形如 #ff8800 的色值。"
hall.error.quota: 页数须为 0 到 {{.Max}} 的整数。

colour.red: 红色
colour.blue: 蓝色
colour.yellow: 黄色
colour.green: 绿色
colour.orange: 橙色
colour.purple: 紫色
colour.pink: 粉色
colour.white: 白色
colour.black: 黑色
colour.sky: 浅蓝色
colour.brown: 棕色
colour.lime: 浅绿色
colour.silver: 银色
colour.gold: 金色
colour.teal: 青色

duty.runner: 气球志愿者
balloons.title: 气球
balloons.frozen: 已封榜。封榜期间通过的题目，解榜前不发气球。
balloons.none: 没有待发的气球。
balloons.minute: 第 {{.Minute}} 分钟
balloons.pile.yours: 由你送出
balloons.pile.cancelled: 已不应发放，请勿送出
balloons.pile.waiting: 待发
balloons.pile.wrong: 已送达，但已不应发放
balloons.pile.others: 其他志愿者正在送
balloons.pile.delivered: 已送达
balloons.step.claim: 领取
balloons.step.deliver: 已送达
balloons.step.release: 放回
balloons.step.undo: 撤销
balloons.step.take_back: 已收回
balloons.error.moved: 未作任何更改。其他志愿者抢先了一步，或气球的状态已经改变。下面是当前的队列。

print.title: 打印
print.left: 你的 {{.Quota}} 页额度还剩 {{.Left}} 页。
print.help: 每页 {{.Rows}} 行，每行 {{.Columns}} 个半角字符，过长的行会自动换行。工作人员会把打印件送到你的座位。
print.text: 文本
print.language: 文本的高亮方式
print.plain: 纯文本
print.file: 或选择文本文件
print.send: 提交打印
print.sent: 已提交
print.pasted: 粘贴的文本
print.pages: "{{.Count}} 页"
print.error.off: 本场比赛未开放打印。
print.error.entrant: 只有本场比赛的参赛者可以打印。
print.error.time: 只能在你的比赛时间内打印。
print.error.empty: 没有可打印的内容。请粘贴文本或选择文件。
print.error.both: 表单中同时有文本和文件，因此未提交。请每次只提交一项。
print.error.binary: 该文件不是纯文本。只能打印源代码等纯文本。
print.error.size: 一次最多打印 {{.Pages}} 页、{{.KiB}} KiB。请分批提交。
print.error.quota: 超出打印额度，因此未提交。需要 {{.Pages}} 页，剩余 {{.Left}} 页。

printouts.title: 打印件
printouts.waiting: 待打印
printouts.printed: 已打印
printouts.none: 没有待打印的内容。
printouts.take: 领取
printouts.take_all: 领取 {{.Count}} 页
printouts.open: 打开
printouts.paper: 请使用 A4 或 Letter 纸纵向打印，边距和缩放保持默认。请单面打印，以免两支队伍共用一张纸。
printouts.error.taken: 其他人抢先了一步。下面是当前的队列。

booklet.title: 题册
booklet.open: 全部题面（题册）
booklet.print: 打印或另存为 PDF
booklet.separate: （另附 PDF）
booklet.pdf: 本题的题面是单独的 PDF 文件。
booklet.pdf_missing: "{{.Label}} 题的题面是 PDF，无法收入题册，请单独打印。"
booklet.error.empty: 本场比赛目前没有你可以阅读的题面。

audit.contest.colours: 设置题目颜色
audit.contest.page_quota: 设置打印额度
audit.contest.seatings: 修改座位与类别
audit.contest.balloon: 更改气球状态
audit.contest.printouts: 更改打印件状态
audit.form.print: 提交打印
balloons.entry: 你在本场比赛中负责送气球，不参赛。
