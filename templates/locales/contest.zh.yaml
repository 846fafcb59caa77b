contest.practice: 练习
contest.practice_help: 随时开放。选一道题，提交程序，实时查看评测过程。
contest.problems: 题目
contest.problem: 题目
contest.your_result: 我的结果
contest.untried: 未尝试
contest.solved_late: 赛后已通过
contest.tried_late: 赛后尝试过
contest.solved_by: 通过人数
contest.empty: 这里还没有题目。请等组织者发布后再来。

scoreboard.title: 排行榜
board.rule.practice: 按通过题数排名，题数相同时先达到者在前。
scoreboard.rank: 排名
scoreboard.name: 选手
scoreboard.solved: 已通过
scoreboard.unsolved: 未通过
scoreboard.first: 最先通过
board.total.last_solve: 最近通过
scoreboard.empty: 还没有人上榜。通过一道题就能成为第一名。
scoreboard.tries: "{{.Count}} 次"

contest.error.not_invited: 本场比赛仅限受邀选手参加。请用组织者发给你的账号登录。
