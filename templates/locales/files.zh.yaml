cause.no_file: 程序没有创建文件 {{.File}}。
hint.use_streams: 源代码似乎打开了文件（例如使用 freopen）。本题不使用文件，请从标准输入读取，并写到标准输出。
hint.use_input_file: 本题的输入在文件 {{.File}} 中，标准输入为空。源代码似乎没有打开该文件。
hint.use_output_file: 本题的输出必须写入文件 {{.File}}，标准输出会被忽略。源代码似乎没有打开该文件。
hint.other_file: 源代码中的文件名是“{{.Instead}}”，而本题的文件是“{{.File}}”。文件名必须完全一致，包括大小写。

files.read_file: 输入文件：
files.read_stdin: 从标准输入读取。
files.write_file: 输出文件：
files.write_stdout: 写到标准输出。
files.title: 输入与输出
files.help: 文件名留空表示使用标准输入或标准输出。填写文件名后，解答必须使用该文件。
settings.input_file: 输入文件
settings.output_file: 输出文件
files.error.name: “{{.Name}}”不能用作文件名。文件名最多 60 个字符，可含字母、数字、点、连字符和下划线，且须以字母或数字开头。
files.error.same: 输入文件和输出文件不能同名。
files.error.interactive: 交互题使用标准输入和标准输出，请将文件名留空。
compare.part.input_file: 输入文件
compare.part.output_file: 输出文件
compare.part.group_limits: 分组的限制

limits.own: 以下测试点有单独的限制。
limits.own_help: 部分子任务或测试点有单独的限制，不受此处设置的影响。
limits.subtask_help: 限制留空则沿用题目的限制。
limits.set: 设置限制
limits.chart: 按顺序列出已运行的各测试点的 CPU 时间占其时间限制的比例。虚线是时间限制，✕ 表示超时的测试点。
limits.plot_help: 各测试点的限制不同，因此每个条形显示的是最接近自身限制的测试点。

points.each: 每通过一个测试点得 {{.Least}} 分。
points.each_between: 每通过一个测试点得 {{.Least}} 至 {{.Most}} 分。
points.set: 设置分值
points.split: 将 100 分平分到各测试点
points.total: 总分：{{.N}} 分
points.per_test: 每个测试点有单独的分值，可在“测试点”中设置。
points.replace: 用下方的子任务替换；若不填子任务，则须通过所有测试点
points.help: 限制留空则沿用所属子任务或题目的限制。
points.error.no_tests: 只有非公开测试点才有分值。请先添加或选择非公开测试点。
points.error.subtask: "{{.Name}} 随所属子任务整体计分，没有单独的分值。请在“设置”中修改子任务的分值，或将 100 分平分到各测试点。"
publish.point.test_points: 每个非公开测试点都有分值。

testlib.help: Umpire 不附带 testlib。只需上传一次你的副本。此后，包含 testlib.h 却未自带该文件的题目包或草稿会各得到一份副本，因此在此替换它不会改变已保存的题目。
testlib.keep: 若本站还没有 testlib.h，则保留此题目包中的副本供其他题目使用
testlib.error.missing: 题目包被拒绝：其中的程序包含 testlib.h，而 Umpire 不附带该文件。请先在管理页面的 testlib.h 处上传一次你的副本，再重新上传题目包。教师可以改为在该程序旁放一份副本。
audit.form.site_testlib: 更改了站点的 testlib

confirm.split_points.title: 改为按测试点计分，并删除子任务吗？
confirm.split_points.effect: 草稿的子任务及其分值和限制将被删除。测试点会保留，并平分 100 分。
confirm.split_points.button: 平分分值
