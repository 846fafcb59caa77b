solving.copy: 复制
solving.copied: 已复制
solving.keys: Tab 键缩进，Ctrl+/ 切换注释；先按 Esc 再按 Tab 可离开编辑器。Ctrl+Enter 提交，Ctrl+Shift+Enter 运行。
solving.file_help: 最大 {{.KiB}} KiB。文件会在编辑器中打开，也可以直接拖到页面上。
solving.only_starter: 这只是初始代码，因此没有提交。请先写好你的解法。
solving.unreadable: 无法读取该文件，请重新选择。
solving.choose_again: 刚才发送的是文件 {{.Name}}，而不是上面的代码。如需再次发送，请重新选择该文件。
solving.unsent: 这份代码没有提交。离开本页前请先复制。
solving.saved: 草稿已保存在此浏览器中
solving.unsaved: 此浏览器无法保存草稿
solving.restored: 已恢复草稿
solving.replaced: 按 Ctrl+Z 可找回原来的草稿
run.samples: 运行样例
run.free: 运行不计为提交。
run.own: 用自己的输入运行
run.input: 输入（最大 {{.KiB}} KiB）
run.input_for_judge: 这份输入由评测机读取，评测机随后与程序交互。
run.on_input: 运行此输入
run.running: 正在运行。正式提交优先评测，可能需要稍等。
run.result: 运行结果
run.passed: 样例通过 {{.Passed}} / {{.Total}}
run.sample: 样例 {{.Number}}
run.your_input: 你的输入
run.unchecked: 未核对
run.output: 你的输出
run.no_output: 程序没有任何输出。
run.expected: 预期输出
run.stderr: 标准错误
run.invalid: 输入不合法，因此没有运行
run.blind: 本题属于一场尚未结束的比赛，因此不核对自定义输入的输出。
run.no_reference: 此输入没有参考答案，因此不核对输出。
run.secret: 交互题的样例数据不公开，因此只显示结果。
run.error.running: 你已有一次运行尚未结束，请等它结束后再试。
run.error.full: 等待中的运行太多，请半分钟后再试。你仍然可以提交。
run.error.timeout: 运行未能在 {{.Seconds}} 秒内结束，评测机可能正忙，请稍后再试。你仍然可以提交。
run.error.needs_checker: 比赛结束前，本题只能运行样例，因为评测程序的回应可能泄露答案。
run.error.login: 你尚未登录，因此没有运行。请在新标签页中登录后再试。
run.error.no_judge: 此服务器本身不运行程序。你仍然可以提交。
run.error.no_worker: 目前没有能运行此程序的评测机。请稍后再试。你仍然可以提交。
run.error.no_samples: 本题没有样例，请用自己的输入运行。
run.error.input_size: 输入过大，上限为 {{.KiB}} KiB。
run.error.form_size: 你自己的输入过大，导致表单无法读取。请清空输入后重新发送。
run.error.network: 服务器没有返回结果。你的代码仍在，请重试。
