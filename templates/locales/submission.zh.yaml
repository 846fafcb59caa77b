submissions.title: 提交记录
submissions.own: 只有你和组织者可以查看这些提交。
submissions.everyone: 所有人的提交，最新的在前。
submissions.any_verdict: 全部结果
submissions.filter: 筛选
submissions.empty: 这里还没有提交。选一道题，提交你的代码吧。
submissions.no_match: 没有符合筛选条件的提交。

submission.title: "提交 #{{.ID}}"
submission.again: 再次提交
submission.verdict: 评测结果
submission.time: CPU 时间
submission.slowest: 最慢测试点
submission.memory: 内存
submission.received: 提交时间
submission.score: 得分
submission.passed: 通过的测试点
submission.queued: 排队中
submission.untold: 已提交
submission.told_later: 本场比赛将在公布成绩时显示评测结果。
submission.judging: 评测中
submission.saved: 提交已保存，评测结果将显示在这里。
submission.progress: 已评测 {{.Done}} / {{.Total}} 个测试点。
submission.failed_on: 未通过{{.Name}}。
submission.fault: 原因（仅组织者可见）
submission.compiler: 编译信息
submission.tests: 测试点详情（数据版本 {{.Number}}）
submission.test: 测试点
test_name.sample: 样例 {{.Rest}}
test_name.secret: 测试点 {{.Rest}}

verdict.pending: 等待评测
verdict.AC: 通过
verdict.WA: 答案错误
verdict.TLE: 超出时间限制
verdict.MLE: 超出内存限制
verdict.OLE: 超出输出限制
verdict.RTE: 运行错误
verdict.CE: 编译错误
verdict.JE: 评测错误
verdict.partial: 部分得分
verdict.help.partial: 程序未获得满分，本题尚未通过。
verdict.help.AC: 程序通过了所有测试点。
verdict.help.WA: 程序正常运行，但输出的答案不正确。
verdict.help.TLE: 程序未能在时间限制内结束。
verdict.help.MLE: 程序使用的内存超出了限制。
verdict.help.OLE: 程序的输出超出了限制。
verdict.help.RTE: 程序崩溃，或退出码不为 0。
verdict.help.CE: 程序未能通过编译。本次不计入尝试次数。
verdict.help.JE: 评测机出错，与你的程序无关。本次不计入尝试次数，组织者可以查看原因。

cause.cpu_time: 程序使用的 CPU 时间超出了限制。
cause.wall_time: 程序在休眠或等待中耗尽了实际运行时间。
cause.memory: 程序所需的内存超出了限制。
cause.stdout: 程序输出的内容超出了限制。
cause.stderr: 程序写入标准错误的内容超出了限制。
cause.thread: 程序的一个线程因未捕获的异常而终止。
cause.exit_status: 程序的退出码不为 0，可能是有未捕获的异常。
cause.exit_status.known: 程序的退出码为 {{.Status}}。
cause.signal: 程序被信号 {{.Signal}} 终止。
cause.signal.SIGSEGV: 这表示指针非法、数组越界或栈溢出。
cause.signal.SIGABRT: 这表示断言失败或有未捕获的异常。
cause.signal.SIGFPE: 这表示算术错误，例如除以零。
cause.signal.SIGILL: 这通常是因为函数缺少返回值。
