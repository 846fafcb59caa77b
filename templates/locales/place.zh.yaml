contest.tab.logins: 登录记录
place.title: 参赛地点
place.help: 比赛结束前，这些设置限制阅读题目、提交、提问和查看已提交的代码。工作人员不受限制。
place.ranges: 地址，每行一个
place.ranges_help: 可以填写单个地址、192.168.1.0/24 这样的网段，或 192.168.1.10-192.168.1.60 这样的范围。留空则允许所有地址。你当前的地址是 {{.Address}}。
place.one_browser: 每个账号只能使用首次打开题目时所用的浏览器
place.error.range: “{{.Value}}”不是有效的地址、网段或范围，或已超过 {{.Max}} 条的上限。
place.error.address: 这场比赛不对你的地址 {{.Address}} 开放。请使用考场内的电脑，或联系工作人员。
place.error.browser: 你的账号正在另一个浏览器中参加这场比赛。如需更换，请联系工作人员重置。
place.error.no_browser: 这场比赛只能在已登录的浏览器中参加。
place.error.untaken: 这场比赛中没有该账号的浏览器绑定。
logins.help: 这里列出选手从开始前一天到比赛结束的登录，以及被比赛拒绝的访问。记录保留 90 天。
logins.empty: 没有记录。
logins.of: 只显示某个用户名的记录
logins.reset: 重置浏览器
logins.reset_help: 该账号下一次打开题目所用的浏览器将成为它唯一可用的浏览器。
logins.was_reset: 浏览器已重置。选手现在可以在新电脑上打开题目。
logins.kind.login: 登录
logins.kind.browser_taken: 绑定浏览器
logins.kind.browser_refused: 其他浏览器
logins.kind.address_refused: 地址被拒
audit.contest.places: 设置了参赛地点
audit.contest.reset_browser: 重置了选手的浏览器
