admin.title: 管理
admin.queued: "{{.Count}} 个提交正在排队或评测。"
admin.obstacle: 解决此问题之前，评测将暂缓：{{.Cause}}
admin.judge_errors: 评测错误
admin.sandbox: 沙箱
admin.strongest: 完整隔离
admin.weaker: 隔离较弱
admin.languages: 编程语言
admin.ready: 可用
admin.missing: 缺失
admin.checking: 检查中
admin.cause: 原因
admin.no_workers: 本服务器不进行评测。请以 --workers 1 或更大的值启动，以评测队列中的提交。

admin.versions: 版本
admin.test_set: 版本
admin.version: 版本 {{.Number}}
admin.state: 状态
admin.current: 使用中
admin.replaced: 已替换
admin.unpublished: 未发布
admin.created: 创建时间
admin.tests: 测试点
admin.test_count: "{{.Count}} 个测试点"
admin.answer: 答案
admin.purpose: 用途

admin.generate_title: 生成测试数据
admin.generate_help: 你可以先查看新数据。发布之前，对选手没有任何影响。
admin.generate: 生成
admin.seed: 随机种子
admin.seed_help: 留空则随机选取。知道或猜到种子的人可以生成相同的测试点。
admin.publish: 发布此版本
admin.publish_help: 此版本未在使用。发布后，提交将在此版本上评测（沿用开始时版本的比赛除外）。此前的结果保持不变。
admin.current_help: 提交将在此版本上评测。
admin.error.seed: 随机种子须为 0 到 18446744073709551615 之间的整数。

admin.upload_title: 上传题目包
admin.upload_help: 你可以先查看其内容。发布之前，对选手没有任何影响。
admin.package: Zip 文件
admin.package_help: ICPC 或 Kattis 题目包，或 1.in、1.out 这样的成对文件。最大 {{.GiB}} GiB。检查可能需要几分钟。
admin.upload: 上传
admin.download_package: 下载 zip
admin.warnings: 警告
admin.error.upload_size: 文件超过了 {{.GiB}} GiB 的上限。
admin.error.no_package: 没有收到文件。请选择 zip 文件后重新上传。
admin.error.package: 题目包被拒绝，未做任何更改：{{.Cause}}
admin.error.export: 此版本无法导出为题目包：{{.Cause}}

admin.in_practice: 练习中
admin.hidden: 已隐藏
admin.hidden_help: 加入练习之前，选手看不到本题。
admin.in_contest: 仅用于比赛
admin.in_contest_help: 本题不在练习中。包含本题的比赛开始后，选手可在比赛中看到它。
admin.add_to_practice: 加入练习
admin.take_out: 移出练习
admin.open: 打开题目
admin.error.unpublished: 请先发布一个版本，才能将题目加入练习。

admin.judging: 评测方式
admin.checker: 检查器
admin.tokens: 无。逐词比较输出。
admin.flags: 比较选项
admin.validators: 校验器
admin.groups: 分组
admin.group: 分组
admin.all_tests: 全部测试点
admin.rule: 规则
admin.ignored: 不计分
admin.requires: 依赖 {{.Name}}
admin.solutions: 解法
