accounts.title: 账号
accounts.count: 共 {{.Count}} 个账号。
accounts.open: 任何人都可以注册。
accounts.closed: 注册已关闭。
accounts.close: 关闭注册
accounts.reopen: 开放注册
accounts.search: 搜索
accounts.search_help: 姓名或队伍
accounts.no_match: 没有匹配的账号。请缩短关键词，或导入账号。
accounts.choose: 选择
accounts.name: 姓名
accounts.team: 队伍
accounts.organization: 单位
accounts.role: 角色
accounts.roles.contestant: 选手
accounts.roles.organizer: 组织者
accounts.disabled: 已停用
accounts.save: 保存
accounts.saved: 已保存。
accounts.cancel: 取消
accounts.details_help: 队伍和单位都相同的账号作为一支队伍参赛。比赛开始前，为账号填上已参赛的队伍即加入比赛，清空队伍即退出比赛。已开始的比赛保留原有信息。
accounts.disable: 停用账号
accounts.enable: 启用账号
accounts.disable_help: 停用的账号会被退出登录，且无法再登录。其提交和成绩会保留。
accounts.promote: 设为组织者
accounts.demote: 设为选手
accounts.promote_help: 组织者可以查看所有测试点和提交，并管理所有比赛和账号。教师管理自己的分组、比赛和题目。助理不参赛，只拥有在某场比赛中作为工作人员获得的权限。
accounts.reset: 重置 {{.Count}} 个密码
accounts.reset_help: 旧密码将失效，该账号在所有设备上退出登录。你会得到一张写有新密码的密码条。
accounts.reset_for: 重置以下账号的密码：
accounts.reset_ticked: 勾选的账号
accounts.reset_found: 搜索到的所有选手
accounts.reset_all: 所有选手

accounts.import: 导入账号
accounts.import_help: 请提供包含 username、name、password、class（班级）、team、organization、seat（座位）和 category（类别）列的 .xlsx、CSV 或 TSV 文件，或 ICPC 的 accounts.tsv。只有 username 是必需的，缺少的密码会自动生成。最多 {{.Max}} 个账号。
accounts.file: 选择文件
accounts.paste: 或粘贴各行内容（含表头）
accounts.enter: 同时添加到比赛
accounts.no_contest: 不添加
accounts.check: 检查名单
accounts.changed: 你修改了名单或比赛，因此尚未导入。以下是修改后的检查结果。
accounts.dry_run: 尚未导入
accounts.would: 新账号：{{.New}} 个。已有账号：{{.Existing}} 个。
accounts.would_enter: 这些选手将参加“{{.Name}}”。
accounts.confirm: 导入 {{.Count}} 个账号
accounts.patience: 名单较长时需要一些时间。请保持页面打开。
accounts.row: 行
accounts.action: 账号
accounts.actions.create: 新建
accounts.actions.update: 更新
accounts.actions.keep: 不变
accounts.source.file: 来自文件
accounts.source.generated: 自动生成
accounts.source.kept: 保持不变
accounts.done: 导入完成。新账号：{{.New}} 个。已有账号：{{.Existing}} 个。
accounts.entered: 查看“{{.Name}}”的选手。

accounts.slips: 密码条
accounts.once: 请立即打印或下载。本站不保存明文密码，遗失后只能重置。
accounts.no_slips: 所有账号的密码均未改变。如需新的密码条，请重置密码。
accounts.print: 打印密码条
accounts.csv: 下载 CSV
accounts.address: 网址

accounts.error.disabled: 此账号已停用。请联系组织者。
accounts.error.closed: 注册已关闭。请登录，或向组织者申请账号。
accounts.error.last_organizer: 这是最后一位可以登录的组织者。请先将其他人设为组织者。
accounts.error.choose: 请返回并选择 1 到 {{.Max}} 个账号。

accountlist.row: 第 {{.Row}} 行：{{.Text}}
accountlist.refused: 未导入任何账号。请修正以下问题后重试。
accountlist.workbook: 该文件不是完整的 .xlsx 工作簿，或解压后超过 {{.MiB}} MiB。请在表格软件中选择“另存为”，保存为 CSV UTF-8。
accountlist.old_workbook: 这是 .xls 工作簿或带密码的工作簿。请另存为不带密码的 .xlsx，或 CSV UTF-8。
accountlist.no_sheet: 可见的工作表中都没有标题为“username”且下方有账号的列。请添加表头，如用户名、姓名和密码。
accountlist.sheet_count: 工作簿的工作表超过 {{.Max}} 张。请把名单复制到新的工作簿中。
accountlist.sheets: 只读取了工作表“{{.Value}}”，未读取：{{.Others}}。如要导入另一张，请切换到该工作表后保存。
accountlist.hidden_rows: 被隐藏或筛选掉的 {{.Number}} 行也会导入。
accountlist.cell_error: “{{.Column}}”列的内容是错误值 {{.Value}}。请修正其公式。
accountlist.cell_formula: “{{.Column}}”列的公式没有计算结果。请用表格软件打开工作簿并重新保存。
accountlist.cell_date: “{{.Column}}”列的内容是日期或时间 {{.Value}}，原来的写法没有保存。请将该列设为文本格式后重新输入。
accountlist.binary: 该文件不是文本。请保存为 CSV UTF-8。
accountlist.size: 名单超过了 {{.MiB}} MiB 的上限。
accountlist.count: 名单超过 {{.Max}} 个账号。请拆分。
accountlist.empty: 名单中没有账号。需要一行表头，之后每个账号一行。
accountlist.no_header: 没有表头为“username”的列。请添加表头行，例如 username,name,password。accounts.tsv 应以“accounts”、一个制表符和“1”开头。
accountlist.column_twice: 有两列的表头都是“{{.Value}}”。请删除或重命名其中一列。
accountlist.contest: 该比赛已结束或不存在。请另选一场。
accountlist.quote: 有一个带引号的单元格没有以引号结束。单元格内的引号须连写两次。
accountlist.overflow: 该行的单元格比表头多。含有分隔符的单元格须加引号。
accountlist.no_username: 缺少用户名。
accountlist.username: “{{.Value}}”不是合法的用户名。用户名由 1 到 {{.Max}} 个字母、数字或符号 . _ - @ 组成，且以字母或数字开头。
accountlist.rounded: 表格软件把一个长数字舍入成了“{{.Value}}”。请将该列设为文本格式后重新输入。
accountlist.repeated: 用户名“{{.Value}}”与第 {{.Earlier}} 行重复。
accountlist.reserved: 用户名“{{.Value}}”是为第一位组织者保留的。
accountlist.password: 密码只能有一行，最多 {{.Max}} 个字符。
accountlist.long: 姓名、队伍、单位、分组或类别最多 {{.Max}} 个字符。
accountlist.type: “{{.Value}}”不是合法的账号类型。请使用 team、judge、admin、analyst 或 staff。
accountlist.unused: 以下列不会被读取：{{.Value}}。
accountlist.split_team: “{{.Value}}”与第 {{.Earlier}} 行的队伍不是同一支。如果是同一支，请统一队名的写法和单位。
accountlist.short: 有 {{.Count}} 个密码少于 {{.Min}} 个字符，容易被猜到。
accountlist.new_organizer: “{{.Value}}”将成为组织者，拥有本站的全部权限。
accountlist.is_organizer: “{{.Value}}”是组织者、教师或助理，因此跳过此行。
accountlist.not_promoted: “{{.Value}}”已存在，将仍是选手。可在账号页面将其设为组织者。
accountlist.taken_over: “{{.Value}}”已被人注册。文件中的密码将取代原密码，该账号的提交会保留。
accountlist.self_registered: “{{.Value}}”已被人注册，密码保持不变。如果可能不是本人，请重置密码。
accountlist.disabled: “{{.Value}}”已停用，并将保持停用。

audit.accounts_imported: 导入了账号
audit.passwords_reset: 重置了密码
audit.registration_closed: 关闭了注册
audit.registration_opened: 开放了注册
audit.account_edit: 编辑了账号
audit.account_disable: 停用了账号
audit.account_enable: 启用了账号
audit.account_promote: 任命了组织者
audit.account_demote: 设为了选手
