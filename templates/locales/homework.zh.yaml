homework.homework: 作业
homework.assign: 布置作业
homework.save: 保存
homework.problems_help: 输入题号或题目标识，例如 1 4 7。这些题目仍留在练习中。
homework.list: 题单
homework.no_list: 不使用
homework.start_help: 留空则立即开始。
homework.deadline: 截止时间
homework.zone: 时区
homework.days: 天
homework.late_window: 补交期
homework.late_percent: 迟交扣分比例（%）
homework.late_terms: 截止后 {{.Hours}} 小时内，得分扣除 {{.Percent}}%
homework.offers_help: 提供反例、参考答案和题解
homework.offers_help.help: 不勾选时，作业结束前学生在这些题目上得不到上述帮助，在练习中也一样。
homework.done: 已完成
homework.overdue: 已过截止时间
homework.extension: 延期
homework.extension_help: 顺延一名学生的截止时间和补交期，并取代之前的延期。该生在这段时间内已有的提交也会计入。
homework.extend: 设置延期
homework.extended: 延期至
homework.on_time: 在截止时间之前。
homework.late: 已过截止时间，得分扣除 {{.Percent}}%。
homework.counts_in_practice: 在这里的提交计入本次作业；如果题目在练习中，也同时计入练习。
homework.error.deadline: 请填写在该时区存在的截止日期和时间，例如 2030-05-17 20:00。
homework.error.order: 截止时间必须晚于开始时间。
homework.error.late: 补交期须为整数天和整数小时，扣分比例须为 0 到 100 的整数。
homework.error.groups: 请至少选择一个分组，且只能选择自己的分组。
homework.error.problems: 请选择一个题单，或至少填写一道题目。
homework.error.extension: 延期须为整数天和整数小时，最多 {{.Most}} 天。
homework.error.settings: 这是一份作业，请在它自己的“设置”页修改。
homework.error.help: 这道题在你的作业中，此功能暂时关闭。请在作业结束后再来。
contest.tab.marks: 学生得分
contests.rule.homework: 每题 100 分，取最好的一次提交
board.rule.homework: 每题 100 分，取最好的一次提交。迟交按作业规定的比例扣分。
board.sum.homework: 合计：得分 {{.Score}}。
gradebook.title: 成绩册
gradebook.student: 学生
gradebook.students: 学生
gradebook.total: 总分
gradebook.out_of: 满分
gradebook.of: 满分 {{.Points}}
gradebook.not_done: 未完成
gradebook.late: 迟交
gradebook.partly: 部分完成
gradebook.pending: 待评测
gradebook.has_pending: 部分得分仍待评测，可能还会提高。如果一直如此，说明该提交出现了评测错误，请在对应作业或考试的“重测”页重测。
gradebook.nobody: 没有可列出的学生。
gradebook.no_homework: 你还没有给这个分组布置作业或考试。
gradebook.all_groups: 所有分组合为一个文件：
gradebook.csv: CSV 文件
gradebook.workbook: Excel 工作簿
gradebook.sources: 源代码压缩包
comment.title: 老师的评语
comment.new: 老师的新评语
comment.label: 评语（学生可见）
comment.label_untold: 评语（成绩公布后学生可见）
comment.save: 保存评语
comment.saved: 已保存
comment.badge: 评语
comment.error.length: 评语最多 {{.Most}} 个字符。
audit.homework.assign: 布置了作业
audit.homework.settings: 修改了作业
audit.homework.extend: 设置了延期
audit.homework.comment: 给提交写了评语
