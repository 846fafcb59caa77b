bank.matches: "{{.Count}} 道题"
bank.title: 题库
bank.open: 搜索和管理全部 {{.Number}} 题
bank.download_all: 全部下载
bank.search: 编号、名称或标签
bank.tag: 标签
bank.tags: 标签
bank.tags_help: 多个标签用逗号分隔
bank.source: 来源
bank.difficulty: 难度
bank.difficulty_of: 难度 {{.Level}}
bank.unknown: 未知
bank.rate: 通过率
bank.rate_of: 通过率 {{.Percent}}%
bank.tried: 尝试过，未通过
bank.state.practice: 在练习中
bank.state.hidden: 不在练习中
bank.state.draft: 有草稿
bank.sort: 排序
bank.sort_usual: 默认
bank.sort_by.number: 最早
bank.sort_by.-number: 最新
bank.sort_by.difficulty: 最简单
bank.sort_by.-difficulty: 最难
bank.sort_by.rate: 通过率最低
bank.sort_by.-rate: 通过率最高
bank.sort_by.solvers: 通过人数最少
bank.sort_by.-solvers: 通过人数最多
bank.sort_by.source: 来源（升序）
bank.sort_by.-source: 来源（降序）
bank.sort_by.tag: 首个标签（升序）
bank.sort_by.-tag: 首个标签（降序）
bank.hide_tags: 通过前隐藏标签
bank.show_tags: 显示全部标签
bank.describe: 标签、来源和难度
bank.describe_help: 这些信息只在练习中显示，比赛中不显示。修改它们不会产生新版本。
bank.paste: 一次添加多道题
bank.paste_help: 按顺序填写题目 ID 或编号，每行一个，或用空格、逗号分隔。优先按 ID 匹配；#12 始终表示编号。
bank.more: 还有更多题目，请用搜索缩小范围。

bank.bulk: 修改勾选的题目
bank.tick_page: 勾选本页全部题目
bank.all: 改为选择所有页中符合筛选条件的题目（{{.Number}} 道）
bank.do.tag: 添加标签
bank.do.untag: 移除标签
bank.do.source: 设置来源
bank.do.difficulty: 设置难度
bank.do.list: 加入题单
bank.do.delete: 删除
bank.done.tag: 已为 {{.Number}} 道题添加标签。
bank.done.untag: 已从 {{.Number}} 道题移除这些标签。
bank.done.source: 已设置 {{.Number}} 道题的来源。
bank.done.difficulty: 已设置 {{.Number}} 道题的难度。
bank.done.list: 已将 {{.Number}} 道题加入题单。
bank.done.show: 已将 {{.Number}} 道题加入练习。
bank.done.hide: 已将 {{.Number}} 道题移出练习。
bank.done.delete: 已删除 {{.Number}} 道题。
bank.spared.show: 另有 {{.Number}} 道题没有已发布的版本，未加入。
bank.spared.delete: 另有 {{.Number}} 道题仅被隐藏：它们已有提交、在比赛中、有任务正在运行或是内置题目。

bank.error.none: 没有选择任何题目，未做修改。请先勾选题目。
bank.error.filter: 地址中的筛选条件或排序方式无效。
bank.error.search: 搜索内容最多 {{.Max}} 个字符。
bank.error.tags: 请填写 1 到 {{.Most}} 个标签，每个最多 {{.Max}} 个字符。
bank.error.source: 来源最多 {{.Max}} 个字符。
bank.error.difficulty: 难度是 1 到 {{.Max}} 的整数。
bank.error.unknown: 未做任何修改，因为找不到以下 ID 或编号的题目：{{.Names}}

confirm.all_problems.title: 修改所有符合条件的题目？
confirm.all_problems.effect: 这将修改所有页中符合筛选条件的题目，共 {{.Number}} 道。
confirm.all_problems.button: 全部修改
confirm.delete_problems.title: 删除这些题目？
confirm.delete_problems.effect: 已选择 {{.Number}} 道题。它们的所有版本、测试点和草稿都将被删除，且无法撤销。已有提交、在比赛中或内置的题目只会被隐藏。
confirm.delete_problems.button: 删除题目
confirm.delete_list.title: 删除题单“{{.Title}}”？
confirm.delete_list.effect: 其中的题目和所有人的成绩都会保留。
confirm.delete_list.button: 删除题单

lists.title: 题单
lists.help: 按专题整理、按建议顺序排列的题目。
lists.none: 还没有题单。
lists.empty: 此题单中目前没有在练习中的题目，因此选手看不到它。
lists.new: 新建题单
lists.edit: 编辑题单
lists.summary: 简介（可选）
lists.saved: 已保存的内容
lists.pick: 也可以先保存，再到题库中勾选题目。
lists.progress: 你已通过 {{.Solved}} / {{.Total}} 题。
lists.error.text: 题单必须有名称，最多 {{.Title}} 个字符；简介最多 {{.Summary}} 个字符。
lists.error.length: 一个题单最多 {{.Most}} 道题，未做任何修改。

amend.title: 名称和限制
amend.help: 保存后立即发布一个测试点相同的新版本。已有的评测结果不变。
amend.draft: 当前草稿也会同步修改，但草稿中已改过的值保持不变。
amend.button: 保存为新版本
amend.error.unpublished: 此题还没有正在使用的版本。请先发布一个版本，或修改它的草稿。

audit.form.hide_tags: 隐藏或显示了标签
audit.form.bank: 批量修改了题目
audit.form.save_list: 保存了题单
audit.form.delete_list: 删除了题单
audit.form.describe: 修改了题目的标签、来源或难度
audit.form.amend: 修改了题目的名称或限制
audit.bank.tag: 为题目添加了标签
audit.bank.untag: 移除了题目的标签
audit.bank.source: 设置了题目的来源
audit.bank.difficulty: 设置了题目的难度
audit.bank.list: 将题目加入了题单
audit.bank.show: 将题目加入了练习
audit.bank.hide: 将题目移出了练习
audit.bank.download: 请求下载题目
audit.bank.delete: 删除了题目
