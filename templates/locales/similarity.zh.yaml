task.similarity: 正在比较提交
audit.form.similarity: 比较了提交
similarity.title: 相似度
similarity.caution: 相似度高只说明值得查看和询问，并不能证明抄袭。学过同一种解法的人也可能写出相同的代码。
similarity.limited: 这里只比较你有权查看的提交，即你自己的比赛和作业中的提交。报告只有你能看到。
similarity.start: 比较提交
similarity.again: 重新比较
similarity.compared:
  other: "已比较 {{.Count}} 份提交。"
similarity.stopped: 上一次比较没有完成。
similarity.cut: 内容超出了报告的容量。报告只包含每道题最新的提交，以及其中最相似的配对。
similarity.problem: 题目
similarity.all_problems: 全部题目
similarity.show: 显示
similarity.score: 相似度
similarity.submissions: 作者
similarity.none: 没有异常相似的提交。
similarity.pair: "一对，{{.Percent}}%"
similarity.cluster: "{{.Size}} 份一组，最高 {{.Percent}}%"
similarity.first: 最先提交
similarity.marks: 标出的行与本页另一份代码相符，名称或顺序可能不同。许多人共有的代码不会标出。
