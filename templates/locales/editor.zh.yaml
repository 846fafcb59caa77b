editor.new: 新建题目
editor.new_help: 在这里编写题面、制作测试数据。发布之前选手看不到。
editor.title: 标题
editor.id: 短名称
editor.id_help: 用于题目的网址，创建后不可更改。留空则根据标题生成。
editor.create: 创建
editor.no_versions: 还没有版本。发布草稿后将产生第一个版本。
editor.start: 在草稿中编辑
editor.start_help: 修改题面、限制、程序和测试点。发布之前，对选手没有任何影响。
editor.from: 基于
editor.keep_tests: 保留其测试点
editor.no_tests: 不保留测试点
editor.start_button: 新建草稿
editor.continue: 继续编辑草稿
editor.continue_help: 本题有一份草稿，选手看不到。
editor.discard: 放弃草稿
editor.discard_help: 草稿中的所有改动都将丢失。已有版本会保留；没有任何版本的题目将被删除。
editor.discard_confirm: 永久放弃
editor.save: 保存
editor.saved: 已保存到草稿。
editor.delete: 删除
editor.error.exists: 已有题目使用该短名称。请换一个。
editor.error.draft_exists: 本题已有草稿。请在“管理”中的题目页面继续编辑或放弃它。
editor.error.id: 短名称由 1 到 {{.Max}} 个 a-z、A-Z、0-9、“_”、“.”和“-”组成，不能以“.”或“-”开头，也不能是“new”。
editor.error.title: 标题须为 1 到 {{.Max}} 个字符，且英文标题必填。

compare.title: 比较版本
compare.old: 原版本
compare.new: 目标版本
compare.button: 比较
compare.with_current: 与使用中的版本比较
compare.roll_back: 回滚到版本 {{.Number}}
compare.heading: 从版本 {{.Old}} 到版本 {{.New}}
compare.others: 设置、文本与程序
compare.same: 两个版本的这些内容相同。
compare.counts: 新增 {{.Added}} 个，删除 {{.Removed}} 个，修改 {{.Changed}} 个，不变 {{.Same}} 个。
compare.tests_help: 测试点按输入配对。“修改”指答案、分组、比较方式、分值或限制不同。
compare.change.added: 新增
compare.change.removed: 删除
compare.change.changed: 修改
compare.part.time: 时间限制
compare.part.memory: 内存限制
compare.part.output: 输出限制
compare.part.plan: 生成计划
compare.part.rest: 计分、附件、交互样例、语言或其他限制
compare.part.flags: 比较选项
compare.part.interactive: 交互
compare.part.function: 只提交函数
compare.part.title: 标题
compare.part.group: 分组及其分值
compare.part.generator: 生成器
compare.part.validator: 校验器
compare.part.reference: 标程
compare.part.checker: 检查器
compare.part.solution: 解法
compare.part.statement: 题面
compare.part.editorial: 题解

settings.limits: 每个测试点的限制
settings.time: CPU 时间（秒）
settings.memory: 内存（MiB）
settings.output: 输出（MiB）
settings.range: "{{.Min}} 到 {{.Max}}"
settings.judging: 如何判定输出正确
settings.tokens: 将输出与答案逐词比较。
settings.case: 区分大小写
settings.space: 空格和换行必须一致
settings.spacing: 未勾选时，空格和换行
settings.spacing_ignored: 一律忽略
settings.spacing_cms: 同 CMS：每行的词必须一致
settings.spacing_hydro: 同 Hydro：忽略行末空格和文末空行
settings.spacing_hydro_strict: 同 Hydro 的严格比较
settings.spacing_hustoj: 同 HUSTOJ：空白字符的个数必须一致
settings.float_absolute_tolerance: 绝对误差
settings.float_relative_tolerance: 相对误差
settings.tolerance_help: 用于小数答案，例如 1e-6。满足其中之一即可。两者都留空时，数字的写法必须完全一致。
settings.need_checker: 答案不唯一，或者是交互题？
settings.checked_by: 由检查器判定：
settings.arguments: 检查器的其他参数（可选）
settings.mixed_flags: 各测试点的比较选项不同，将各自保留。
settings.replace_flags: 对所有测试点使用下方的选项
settings.subtasks: 子任务
settings.subtasks_help: 没有子任务时，须通过所有测试点。通过一个子任务的全部测试点即可获得其分值。可在“测试点”或“生成计划”中将测试点归入子任务。
settings.subtasks_rows: 保存后会出现更多空行。清空名称即可删除子任务，其测试点会保留。
settings.points: 分值
settings.kept_groups: 导入的计分方式含有子任务无法表达的规则，因此保持原样。
settings.replace_groups: 用下方的子任务替换
settings.error.number: "{{.Field}}须为 {{.Min}} 到 {{.Max}} 之间的数。"
settings.error.whole: "{{.Field}}须为 {{.Min}} 到 {{.Max}} 之间的整数。"
settings.error.subtask: 子任务“{{.Name}}”不合法。子任务最多 {{.Max}} 个，名称不能重复，由 1 到 40 个 a-z、A-Z、0-9、“_”和“-”组成。

document.statement: 题面
document.editorial: 题解
document.other_language: 其他语言
document.tag: 语言代码，例如 zh 或 pt-BR
document.write: 编写
document.untypeset: 部分公式未能排版。
document.help: 使用 Markdown，公式写在美元符号之间。保存空文本即可删除。
document.help_statement: 标题和样例会自动添加。
document.help_editorial: 选手可以阅读题解，但题目在未开始或进行中的比赛里时除外。
document.image: 添加图片
document.image_help: PNG、JPEG、GIF、WebP 或 SVG，最大 {{.MiB}} MiB。文本中会自动添加一行来显示它。
document.save: 保存并预览
document.preview: 预览
document.empty: 编写并保存后，这里将显示读者看到的效果。
document.error.language: 语言代码不合法。请使用 zh 或 pt-BR 这样的代码。
document.error.size: 文本超过了 {{.KiB}} KiB 的上限。
document.error.limit: 未保存，因为{{.Cause}}。
document.error.image: 未保存。图片须为不超过 {{.MiB}} MiB 的 PNG、JPEG、GIF、WebP 或 SVG 文件，文件名不超过 200 字节。

task.compile: 编译程序
programs.role.reference: 标程
programs.role.validator: 校验器
programs.role.generator: 生成器
programs.role.solution: 解法
programs.role.checker: 检查器
programs.add.reference: 添加标程
programs.add.validator: 添加校验器
programs.add.generator: 添加生成器
programs.add.solution: 添加解法
programs.add.checker: 添加检查器
programs.help.reference: 一份正确的解法。它从标准输入读入测试点的输入，其输出即为答案。
programs.help.validator: 从标准输入读入测试点的输入，用退出码表示输入是否合法。不合法时输出行号和原因。
programs.help.generator: 依次接收生成计划中一行的参数和一个随机种子，输出一份输入。相同的参数必须得到相同的输入。
programs.help.solution: 已知评测结果的正确或错误程序。它像提交一样运行，用来衡量数据的强度。
programs.help.checker: 即 Special Judge。它根据测试点的输入、答案和选手的输出进行判定。在交互题中，它与提交的程序交互。
programs.without.reference: 添加之前，每个测试点都需要你提供答案。
programs.without.validator: 添加之前，任何输入都会被接受。
programs.without.generator: 添加后即可按计划生成测试点。
programs.without.solution: 请添加你预计选手会犯的错误。
programs.without.checker: 大多数题目不需要。
programs.builtin: 本题已内置。
programs.expected_label: 预期结果
programs.expected.accepted: 通过
programs.expected.wrong_answer: 答案错误
programs.expected.time_limit_exceeded: 超时
programs.expected.run_time_error: 运行错误
programs.expected.rejected: 任意方式不通过
programs.expected.partially_accepted: 获得部分分
programs.expected.brute_force: 答案不会错，但超出限制
programs.score: 预期得分（可选）
programs.score_help: 填一个数（如 30）或一个范围（如 20..40）。若实际得分不符，强度报告会指出。
programs.validator_testlib: 输入合法时退出码为 0（常见做法，testlib 也是如此）
programs.validator_package: 输入合法时退出码为 42（同 ICPC 和 Kattis 题目包）
programs.exits_0: 合法时退出码为 0
programs.exits_42: 合法时退出码为 42
programs.interactive: 交互：其标准输入输出与提交的程序相连
programs.function: 只含函数，不是完整程序
programs.name: 名称
programs.name_optional: 名称（可选）
programs.language: 语言
programs.by_name: 根据文件名识别
programs.paste: 粘贴源代码
programs.file: 或选择文件，最大 {{.KiB}} KiB
programs.save: 保存并编译
programs.replace: 替换 {{.Name}}
programs.in_draft: 草稿中的程序
programs.delete: 删除此程序
programs.compile: 编译程序
programs.compiles: 编译通过
programs.broken: 编译失败
programs.unavailable: 无法在本机运行
programs.untried: 尚未编译
programs.partial: 运行时编译
programs.testlib_present: 已上传
programs.testlib_help: Umpire 不附带 testlib。需要它的草稿会得到本站的副本，该副本只需在管理页面上传一次。若本题要使用其他版本，请在此上传。
programs.error.none: 草稿中没有该程序。它可能已被替换或删除。
programs.error.language: 请选择程序的语言。
programs.error.kind: 请选择程序的用途；如果是解法，还需选择预期结果。
programs.error.score: 预期得分应为一个数（如 30）或一个范围（如 20..40），较小的数写在前面。
programs.error.count: 一份草稿最多 {{.Max}} 个程序。请先删除一个。
programs.error.planned: 生成计划正在使用此生成器。请先从计划中移除相关的行。
programs.error.testlib: 请选择你的 testlib.h，须为不超过 {{.KiB}} KiB 的文本文件。

task.readiness: 检查草稿
publish.list: 发布前检查
publish.standing.met: 是
publish.standing.unmet: 否
publish.standing.unchecked: 未检查
publish.point.statement: 有题面。
publish.point.tests: 有测试点。
publish.point.sample: 有样例。
publish.point.secret: 有非公开测试点。
publish.point.plan: 草稿中按计划生成的测试点数量与计划一致。
publish.point.programs: 程序都能通过编译。
publish.point.checker: 检查器能通过编译。
publish.point.validator: 有校验器。
publish.point.solution: 有正确解法。
publish.point.inputs: 所有输入都合法。
publish.point.answers: 答案都是最新的，且与标程一致。
publish.point.right: 正确解法都能通过。
publish.point.wrong: 已知的错误解法都不能通过。
publish.point.scores: 各解法的得分符合预期。
publish.point.subtasks: 每个子任务都有测试点，每个非公开测试点都属于某个子任务。
publish.tests_at_fault: "{{.Count}} 个测试点有问题。"
publish.mend: 前往“{{.Tab}}”修正
publish.check: 运行检查
publish.check_help: 对上次检查后有变化的内容进行编译、校验、生成答案和运行。
publish.help: 草稿将成为一个不可更改的版本，此后的提交都在该版本上评测。此前的结果保持不变，你也可以回滚。
publish.other_base: 当前使用的是版本 {{.Number}}，而草稿并非基于该版本。发布后将取代它。
publish.practice: 将题目加入练习，对选手可见
publish.override: 即使有检查项未满足也发布
publish.button: 发布草稿
publish.overridden.unmet: 发布时此项未满足：{{.Point}}
publish.overridden.unchecked: 发布时此项未检查：{{.Point}}
publish.error.changed: 草稿在本列表显示之后有改动，因此未发布。请重新查看列表。
publish.error.not_ready: 有检查项未满足，因此未发布。请修正，或勾选选项以强制发布。
publish.error.blocked: 草稿必须有测试点，且检查器（如果有）通过编译后，才能发布。
