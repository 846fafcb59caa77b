confirm.cancel: 取消
confirm.unconfirmed: 此操作尚未确认，因此没有执行。

confirm.start.title: 现在开始“{{.Name}}”吗？
confirm.start.effect: 比赛将开始计时，选手立即可以看到题目。比赛时长为 {{.Hours}} 小时 {{.Minutes}} 分钟。一旦有选手提交，开始时间就不能再更改。
confirm.start.button: 开始比赛

confirm.past_start.title: 保存并立即开始“{{.Name}}”吗？
confirm.past_start.effect: 你选择的开始时间 {{.Start}} 已经过去。选手立即可以看到题目，此前经过的时间也计入比赛用时。一旦有选手提交，开始时间就不能再更改。
confirm.past_start.button: 保存并开始

confirm.delete_tests.title: 删除所有这些测试点吗？
confirm.delete_tests.effect: 草稿共有 {{.Total}} 个测试点，其中 {{.Number}} 个及其答案将被删除，且无法撤销。已发布版本的测试点不受影响。
confirm.delete_tests.button: 删除测试点

confirm.remove_entrant.title: 将“{{.Name}}”{{with .Organization}}（{{.}}）{{end}}移出比赛吗？
confirm.remove_entrant.effect: 该选手将离开排行榜，需要重新加入才能参赛。账号会保留，裁判仍可看到其提问和相应的回答。
confirm.remove_entrant.button: 移除选手
