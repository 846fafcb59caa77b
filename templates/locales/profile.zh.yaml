profile.yours: 个人主页
profile.summary: 练习中已通过 {{.Solved}} 题，共 {{.Total}} 题
profile.rank: 第 {{.Rank}} 名
profile.solved: 已通过的题目
profile.tried: 尝试过但未通过
profile.none: 还没有通过任何题目。在练习中通过的题目会列在这里。
profile.place: 名次
profile.frozen: 已封榜
profile.back: 返回个人主页

password.title: 修改密码
password.old: 当前密码
password.new: 新密码
password.again: 再次输入新密码
password.help: 修改后，其他浏览器中的登录将全部退出。如果忘记了密码，可以请组织者重置。
password.changed: 密码已修改
password.changed_help: 此处仍保持登录。在其他地方请用新密码重新登录。
password.error.old: 当前密码不正确。请重新输入，或请组织者重置。
password.error.differ: 两次输入的新密码不一致。请输入相同的密码。
audit.password_changed: 修改了自己的密码

filter.contest: 比赛
filter.problem_id: 题目 ID
filter.all: 全部
filter.clear: 清除筛选
filter.search: 搜索
filter.search_problems: 题目名称或 ID
filter.unsolved: 未通过
filter.no_problem: 没有符合条件的题目。请减少关键词，或清除筛选。
filter.past_end: 列表没有这么多页。
filter.first_page: 回到第一页

error.heading.missing: 找不到页面
error.heading.forbidden: 无权访问
error.heading.busy: 请稍候
error.heading.fault: 出了点问题
error.heading.refused: 操作未成功
