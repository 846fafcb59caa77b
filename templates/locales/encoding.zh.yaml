encoding.title: 旧文件的编码
encoding.help: 既非 UTF-8 也非 UTF-16 的源代码、测试数据和账号名单按此编码读取。修改自下一次评测起生效，请重测曾被误读的提交。导入时已声明编码的题目仍用原编码。
encoding.guess: 在 GBK 和 Windows-1252 之间猜测
encoding.save: 声明
encoding.guessed: "该文件不是 UTF-8，经猜测按 {{.Name}} 读取。如文字有误，请另存为 UTF-8。"
encoding.error.source: 该文件既不是 UTF-8，也不是本站声明的编码。请另存为 UTF-8。
encoding.error.name: 不能声明这种编码。
audit.encoding: 声明了旧文件的编码
accountlist.encoding: "该文件既不是 UTF-8，也不是 {{.Value}}。请另存为 UTF-8。"
accountlist.guessed: "该文件不是 UTF-8，经猜测按 {{.Value}} 读取。如姓名有误，请声明编码或另存为 UTF-8。"
tests.repair.guessed_gbk: 已从 GBK（猜测所得）转换为 UTF-8
tests.repair.guessed_windows-1252: 已从 Windows-1252（猜测所得）转换为 UTF-8
tests.refused.encoding: 既不是 UTF-8，也不是本站声明的编码。
