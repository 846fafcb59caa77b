problem.limits: 每个测试点：CPU 时间 {{.Seconds}} 秒，内存 {{.MiB}} MiB
problem.samples: 样例
problem.input: 输入
problem.output: 输出
problem.cut: 仅显示开头部分。
problem.translations: 题面语言
problem.pdf: 打开题面（PDF）
problem.unformatted: 由于{{.Cause}}，以下内容以纯文本显示。
problem.no_statement: 本题没有题面。
problem.attachments: 附件
problem.interactive: 这是一道交互题。你的程序将与评测机交互，每次输出后请刷新缓冲区。
problem.passes: 这是一道多轮运行的题目。在每个测试点上，你的程序最多会被重新启动 {{.Passes}} 次。
problem.dialogues: 交互样例
problem.reads: 程序读入
problem.writes: 程序输出
problem.pass: 第 {{.Number}} 轮
problem.points: 分值
problem.subtask: 子任务
problem.max_score: 满分为 {{.N}} 分。在练习中，获得满分才算通过。
problem.unbounded: 本题得分没有上限。
problem.no_bound: 无上限
problem.recent: 我的提交
problem.fastest: 最快解
problem.unsolved_frozen: 封榜前没有人通过本题，之后的结果暂不公开。
problem.unsolved: 还没有人通过本题，来做第一个吧。

submit.title: 提交代码
submit.submit: 提交
submit.language: 语言
submit.detect: 根据文件名识别
submit.languages_help: 版本与编译命令
submit.style: 提交方式
submit.style.program: 完整程序
submit.style.function: 函数式：只写 {{.Name}}
submit.style.short: 函数式
submit.signatures: 各语言中 {{.Name}} 的写法
submit.source: 源代码
submit.file: 或上传文件
submit.file_help: 最大 {{.KiB}} KiB。选择文件后，将提交文件而非上方的文本。
submit.log_in: 登录后即可提交。
submit.log_in_again: 在新标签页中登录

submit.error.empty: 源代码为空。请粘贴程序，或选择源文件。
submit.error.binary: 这是二进制文件，不是文本。请提交源代码，而不是编译后的程序或压缩包。
submit.error.size: 源代码过长，上限为 {{.KiB}} KiB。
submit.error.language: 未知的语言。请从列表中选择。
submit.error.barred_language: 本题不接受该语言。请从列表中选择。
submit.error.no_language: 无法根据文件名识别出本站支持的语言。请从列表中选择。
submit.error.no_driver: 本题不支持该语言的函数式提交。请提交完整程序。
submit.error.not_started: 比赛尚未开始，本次未提交。
submit.error.disqualified: 你已被取消本场比赛的资格，本次未提交。
submit.error.queue: 评测队列已满，本次未提交。请半分钟后重试。
submit.error.login: 你尚未登录，本次未提交。请登录后重新提交。
