task.add_tests: 检查新测试点
task.recheck_tests: 重新检查测试点
task.run_plan: 生成测试点

tests.empty: 还没有测试点。可以在下方输入或上传，或者
tests.to_plan: 按计划生成。
tests.to_add: 添加测试点
tests.to_programs: 前往“程序”添加。
tests.no_validator: 没有校验器，输入均未经校验。
tests.no_reference: 没有标程，每个测试点都必须附带答案。
tests.bytes: "{{.N}} 字节"
tests.position: 序号
tests.origin: 来源
tests.origin.typed: 手动输入
tests.origin.uploaded: 上传
tests.origin.planned: 按计划生成
tests.origin.found: 加强数据时发现
tests.origin.version: 题目自带
tests.flag.invalid: 不合法
tests.flag.contradicted: 答案不一致
tests.flag.unchecked: 未检查
tests.flag.duplicate: 与 {{.Name}} 相同
tests.found.unchecked: "{{.Count}} 个测试点尚未经当前的校验器和标程检查。"
tests.found.invalid: "{{.Count}} 个测试点不合法。打开测试点可查看原因。"
tests.found.contradicted: 有 {{.Count}} 个提供的答案与标程不一致。请打开测试点选择保留哪一个。
tests.found.duplicates: "{{.Count}} 个测试点的输入与之前的重复。"
tests.recheck: 重新检查
tests.show_flagged: 只列出这些
tests.show_all: 列出全部测试点

tests.select_all: 选中所有页的全部 {{.Number}} 个
tests.move: 移到序号
tests.make_sample: 设为样例
tests.make_secret: 设为非公开
tests.set_group: 设为非公开并归入
tests.no_group: 不分组
tests.keep_reference: 保留标程的答案
tests.keep_supplied: 保留提供的答案
tests.delete: 删除
tests.actions_help: 按钮作用于勾选的测试点。样例始终排在最前，移动后的测试点仍在原分组中。

tests.type: 输入测试点
tests.edit: 编辑测试点
tests.input_help: 连同答案最大 {{.KiB}} KiB。更大的请上传。
tests.answer_required: 没有标程，因此必填。
tests.answer_optional: 可选。不填则由标程生成。你填写的答案正确时会保留，否则会提示。
tests.description: 用途（可选）
tests.is_sample: 作为样例显示在题面中
tests.are_samples: 作为样例显示在题面中
tests.add: 添加测试点
tests.save: 保存测试点
tests.not_editable: 此测试点过大或不是纯文本，无法在表单中编辑。如需修改，请下载后上传新文件，再删除此测试点。
tests.reference_answer: 标程的答案
tests.supplied_answer: 提供的答案
tests.contradiction: 标程与提供的答案不一致，在你选择之前，草稿将使用标程的答案；若未选择就发布，则保留提供的答案。{{.Difference}}

tests.upload_title: 上传测试点
tests.upload_help: 可以只选输入（1.in 或 1.txt），也可以连同答案（1.ans 或 1.out），直接上传或打包为 zip。名称中含有“sample”或“example”的测试点将成为样例。编码和换行符会自动修正。
tests.upload_group_help: zip 中与某个分组同名的文件夹，其测试点归入该分组；其余测试点归入此处所选的分组。
tests.files: 文件或 zip
tests.files_help: 单个文件最大 {{.MiB}} MiB，每次上传最大 {{.GiB}} GiB，总共最多 {{.Tests}} 个测试点。
tests.upload: 上传测试点

tests.added: 已保存 {{.Count}} 个测试点
tests.unchanged: 测试点没有变化
tests.typed_one: 你输入的测试点
tests.in_all: …（共 {{.Number}} 个）
tests.ignored: 既不是输入，也不是某个输入的答案，已忽略
tests.refused_count: "{{.Count}} 个测试点被拒绝。"
tests.refused.invalid: 输入不合法：{{.Reason}}
tests.refused.no_answer: 没有答案，也没有可用来生成答案的标程。
tests.refused.binary: 不是文本文件。请保存为纯文本。
tests.refused.size: 超过了 {{.MiB}} MiB。
tests.repair.bom: 已删除字节顺序标记（BOM）
tests.repair.encoding: 已将编码转换为 UTF-8
tests.repair.line_ends: 已转换 Windows 或旧式 Mac 换行符
tests.repair.last_newline: 已补上末尾的换行
tests.repair.odd_spaces: 已替换不换行空格、全角空格或不可见空格
tests.repair.trailing_spaces: 已删除行末的空格和制表符
tests.repair.last_lines: 已删除末尾的空行
tests.repair.spacing: 已删除缩进，并将制表符和连续空格改为单个空格
tests.repair.empty_lines: 已删除空行

tests.error.gone: 该测试点已不在草稿中。
tests.error.group: 该分组已不在草稿中。请另选一个。
tests.error.none_selected: 请先勾选至少一个测试点。
tests.error.position: 请填写要移到的序号，从 1 开始。
tests.error.empty: 请先填写输入。
tests.error.description: 用途最多 {{.Max}} 个字符。
tests.error.no_inputs: 没有找到输入文件。输入请命名为 1.in 或 1.txt，答案请命名为 1.ans 或 1.out。
tests.error.too_many: 一份草稿最多 {{.Max}} 个测试点。
tests.error.upload: 无法使用这些文件：{{.Cause}}

plan.title: 本计划生成 {{.Count}} 个测试点
plan.empty: 计划的每一行调用一个生成器来生成测试点。请在下方添加一行，然后运行计划。
plan.no_generator: 生成计划需要生成器，即输出一份输入的程序。
plan.to_tests: 查看测试点
plan.row: 行
plan.generator: 生成器
plan.count: 测试点数
plan.seed: 随机种子
plan.seed_help: 换一个数会得到不同的测试点。
plan.args: 参数
plan.args_help: 以空格分隔。生成器先接收这些参数，最后一个参数是每个测试点的随机种子。
plan.range: （{{.Min}} 到 {{.Max}}）
plan.edit: 编辑
plan.remove: 移除
plan.add_title: 添加一行
plan.edit_title: 编辑 {{.Name}} 所在的行
plan.add: 添加
plan.save: 保存此行
plan.save_and_run: 保存并运行计划
plan.run: 运行计划
plan.default: 添加默认的行
plan.replaces: 运行后将替换此前生成的 {{.Count}} 个测试点。
plan.run_help: 其他测试点会保留。相同的计划总是生成相同的测试点。
plan.error.gone: 该行已被修改或删除。
plan.error.size: 一份计划最多 {{.Rows}} 行、{{.Tests}} 个测试点。
plan.error.no_default: 只有内置题目才有默认计划。
plan.error.generator: 没有名为“{{.Name}}”的生成器。
plan.error.count: 测试点数须在 1 到 {{.Max}} 之间。
plan.error.seed: 随机种子须为不超过 19 位的整数。
plan.error.args: 参数须为不超过 {{.Max}} 字节的纯文本。
plan.error.number: "{{.Name}} 须为 {{.Min}} 到 {{.Max}} 之间的整数。"
plan.error.choice: "{{.Name}} 须为以下之一：{{.Choices}}。"
