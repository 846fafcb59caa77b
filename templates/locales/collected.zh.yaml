audit.contest.check_collected: 检查了收卷压缩包
audit.contest.hand_in: 导入了收卷文件夹
collected.title: 收卷
collected.help: 上传选手文件夹的 zip，结构为“选手/题目/题目.cpp”或“选手/题目.cpp”。选手文件夹以用户名或姓名命名。每份代码都将成为该选手的最后一次提交，考试结束后也有效。
collected.store: 保存这些提交。不勾选则只是试运行。
collected.zip: 收卷文件夹的 zip
collected.send: 上传
collected.dry_run: 这是试运行，没有保存任何内容。要正式导入，请勾选下面的选项后再次上传。
collected.stored: 压缩包已导入。
collected.tally: "新代码：{{.New}}。此前已导入：{{.Known}}。未导入：{{.Unplaced}}。略过的可执行文件、备份和测试文件：{{.Leftovers}}。"
collected.unplaced: 未导入的文件
collected.absent: 没有代码的选手
collected.gaps: 部分题目没有代码的选手
collected.placed: 新代码
collected.file: 文件
collected.why: 原因
collected.cut: 只列出前 {{.Limit}} 个。
collected.mark: 由工作人员收卷导入
collected.error.early: 考试尚未开始。
collected.error.size: 一个 zip 最多包含 {{.Sources}} 份代码，合计不超过 {{.MiB}} MiB。请分成几个 zip 导入。
collected.error.zip: "无法读取该 zip：{{.Cause}}"
collected.reason.no_language: 本站没有使用这种扩展名的语言。
collected.reason.archive: zip 内的压缩包不会被打开。请先解压，再重新打包。
collected.reason.empty: 文件是空的。
collected.reason.no_student: 所在文件夹不是任何选手的用户名或姓名。
collected.reason.many_students: 有多名选手叫这个名字。请改用用户名命名文件夹。
collected.reason.folder: 没有名为“{{.Name}}”的题目。
collected.reason.no_problem: 文件名不是任何题目的编号、ID 或文件名。
collected.reason.many_problems: 文件名和所在文件夹对应不止一道题。
collected.reason.many_sources: 该选手这道题有多份不同的代码。请在 zip 中只保留一份。
collected.reason.other_source: "这道题的代码是 {{.Name}}。"
collected.reason.student_or_problem: “{{.Name}}”既是选手又是题目。请把文件放在“选手/题目/”中。
