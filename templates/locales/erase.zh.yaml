erase.delete: 删除账号
erase.delete_help: 该账号从未参赛。删除后，它将退出所有比赛，用户名可再次使用。操作日志中将称其为 {{.Name}}。
erase.anonymise: 匿名化账号
erase.anonymise_help: 该账号参加过比赛，因此成绩会以 {{.Name}} 的名义保留。排行榜、操作日志以及其所参加比赛的消息中，此人的名字都会被替换。此后无法再登录该账号。
erase.kept: 已提交的代码保持原样；队伍中若还有未匿名的成员，队名也会保留。
erase.repeat: 此操作无法撤销。如要继续，请输入该账号的用户名。
erase.done: 该账号已匿名化，仅用于保留成绩，不能再修改或使用。
erase.error.own: 不能删除或匿名化自己的账号。请让另一位组织者操作。
erase.error.username: 输入的不是该账号的用户名，未做任何更改。
erase.error.competed: 该账号参加过比赛，不能删除。请改为匿名化。
erase.error.anonymous: 已匿名化的账号不能再修改。
audit.account_deleted: 删除了账号
audit.account_anonymised: 匿名化了账号
