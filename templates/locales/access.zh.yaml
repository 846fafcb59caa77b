groups.title: 分组
groups.group: 分组
groups.members: 账号数
groups.help: 分组可以是一个班级或社团。一个账号可以属于多个分组，分组中的教师就是它的任课教师。
groups.empty: 还没有分组。请导入班级名单，或在此新建。
groups.import: 导入班级名单
groups.new: 新分组的名称
groups.name: 分组名称
groups.create: 新建分组
groups.add: 加入分组
groups.add_help: 教师可以添加自己其他分组的学生。组织者可以添加任何账号，包括教师。
groups.rename: 重命名
groups.delete: 删除分组
groups.default: 未填写分组的行加入此分组
groups.enter: 添加该分组
groups.error.taken: 本站已有同名分组。请换一个名称，或请组织者把你加入该分组。
groups.error.name: 分组名称须为 1 到 {{.Max}} 个字符，且不能含分号或顿号。
groups.error.usernames: 未添加任何账号。以下账号不存在，或不在你的任何分组中：{{.Names}}

confirm.delete_group.title: 删除分组“{{.Name}}”？
confirm.delete_group.effect: 其中的账号及其比赛和成绩都会保留。任课教师将无法再管理不在自己其他分组中的学生，只有组织者可以恢复。
confirm.delete_group.button: 删除分组
confirm.remove_member.title: 将 {{.Username}} 移出“{{.Name}}”？
confirm.remove_member.effect: 该账号及其比赛和成绩都会保留。如果它不在教师的其他分组中，教师将无法再添加它，但组织者可以。
confirm.remove_member.button: 移出

accounts.roles.teacher: 教师
accounts.roles.assistant: 助理
accounts.make_teacher: 设为教师
accounts.make_assistant: 设为助理
accounts.example: 用户名,姓名,队名,学校
accounts.example_class: 学号,姓名,班级
accounts.jury: 将 accounts.tsv 中的裁判和气球志愿者设为这场比赛的工作人员，裁判不会成为组织者

accountlist.jury_contest: 请选择这些裁判所在的比赛。
accountlist.group_count: 每行最多填写 {{.Max}} 个分组。
accountlist.foreign_account: “{{.Value}}”已存在，且不是你管理的账号。请换一个用户名，或请组织者把它加入你的分组。
accountlist.foreign_role: “{{.Value}}”是工作人员账号，只有组织者可以导入。
accountlist.foreign_team: “{{.Value}}”将加入一支队伍。只有组织者可以设置队伍，请删除该列。
accountlist.foreign_group: 分组“{{.Value}}”不属于你。请换一个名称，或请组织者把你加入该分组。
accountlist.no_group: “{{.Value}}”没有分组。请添加“班级”列，或在下方填写分组。

contest.tab.access: 访问

privacy.title: 可见范围
privacy.audience: 谁能看到这场比赛
privacy.audience.help: 对其他人来说这场比赛不存在，因此他们无法自行报名。
privacy.board: 其中谁能看到排行榜
privacy.board.help: 这适用于所有页面上的选手姓名和成绩。选手始终能看到自己的。
privacy.require_login: 要求登录
privacy.allow_visitors: 允许访客浏览
privacy.login_required: 所有内容都需要登录。
privacy.error.login: 本站仅对已登录的用户开放。
privacy.error.board: 这场比赛的排行榜不对你开放。

audience.everyone: 所有人
audience.entrants: 选手和工作人员
audience.staff: 仅工作人员

staff.title: 工作人员
staff.help: 裁判可以查看这场比赛的题目和提交、回答提问并重测。管理员是还可以修改比赛的教师。气球志愿者只能看到气球队列。组织者在所有比赛中都有这些权限。
staff.duty: 职责
staff.appoint: 添加工作人员
staff.error.unknown: 该账号不存在或已停用。
staff.error.not_yours: 你只能添加教师、助理和自己的学生。请检查用户名，或联系组织者。
staff.error.role: 只有教师可以担任管理员。
staff.error.own: 你不能更改自己的职责。
staff.error.entered: 选手不能担任这场比赛的工作人员。请先取消其报名。

duty.jury: 裁判
duty.manager: 管理员

audit.account_make_teacher: 任命了教师
audit.account_make_assistant: 任命了助理
audit.login_required: 设置了是否要求登录
audit.contest.privacy: 设置了比赛的可见范围
audit.contest.appoint: 添加了比赛工作人员
audit.contest.dismiss: 移除了比赛工作人员
audit.group.create: 新建了分组
audit.group.add: 向分组添加了账号
audit.group.remove: 从分组移除了账号
audit.group.rename: 重命名了分组
audit.group.delete: 删除了分组
owner.none: 你还没有自己的题目。作业和比赛也可以使用练习中的题目。
owner.title: 所有者
owner.label: 教师的用户名
owner.help: 所有者可以修改这道题目并查看其保密测试点。留空则只有组织者可以。
owner.error.teacher: 只有教师可以成为题目的所有者。
owner.error.taken: 已有他人的题目使用 ID“{{.ID}}”。请给题目包换一个名称，或在那道题目的页面上传。
owner.error.archive: 该文件包含多道题目。请逐个上传，或请组织者导入。
audit.problem.owner: 设置了题目的所有者
