awards.title: 奖项
awards.gold: 金牌
awards.silver: 银牌
awards.bronze: 铜牌
awards.category: "{{.Category}}冠军"
awards.csv.medal: 奖牌
awards.csv.category: 类别冠军
awards.help: 只有已得分的正式参赛者可以获奖，并列者都获得较高的奖项。填 0 表示不颁发该奖牌。
awards.unit: 数字表示
awards.unit.count: 奖牌数量
awards.unit.percent: 占已得分者的百分比
awards.categories: 为每个类别评出冠军
awards.error.count: "每种奖牌的数量须为 0 到 {{.Most}} 的整数。"
awards.error.percent: 百分比之和超过了 100。
audit.contest.awards: 设置奖项
factors.title: 时限倍数
factors.help: 语言的倍数会乘到每个时间限制上，并显示在每道题的题面中。留空则使用原时限。
factors.statement: 以下语言有更长的时限，倍数适用于每个时间限制。
factors.entry: "{{.Language}}：{{.Seconds}} 秒（× {{.Factor}}）"
factors.error.range: "{{.Language}} 的倍数须为 1 到 {{.Most}} 之间的数，最多两位小数，例如 1.5。"
factors.error.homework: 作业的评测结果也计入练习，因此不能设置时限倍数。
audit.contest.time_factors: 设置时限倍数
kept.title: 已发布其他版本
kept.help: 本场比赛沿用原来的题目版本。切换后，题面、限制和测试点立即改变；评测结果只有在应用重测后才会改变。
kept.versions: "比赛使用版本 {{.Kept}}，已发布的是版本 {{.Published}}。"
kept.move: "切换到版本 {{.Published}}"
kept.compare: 查看差异
kept.notice: "题目 {{.Label}} 已发布其他版本，本场比赛尚未使用。"
kept.contests: 以下比赛仍沿用原来的版本。打开比赛即可切换到已发布的版本。
kept.error.changed: 打开本页后又发布了其他版本，请先查看该版本。
audit.contest.move_version: 将题目切换到已发布的版本
rejudge.offer.version: 比赛现已使用已发布的版本。此前的评测结果在重测前保持不变，可在下方开始重测。
rejudge.offer.factor: 时限倍数已保存。此前的评测结果在重测前保持不变，可在下方开始重测。
