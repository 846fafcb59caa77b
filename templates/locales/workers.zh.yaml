workers.title: 评测机
workers.none: "还没有评测机加入。请在每台评测机上运行：umpire worker --nats {{.Address}}"
workers.trouble: "暂时无法向评测机派发任务，提交不会丢失：{{.Cause}}"
workers.unserved:
  other: "{{.Count}} 个提交正在等待装有 {{.Languages}} 的评测机。"
workers.busy: "{{.Slots}} 个评测位中 {{.Busy}} 个忙碌"
workers.name: 评测机与语言
workers.load: 负载
workers.judged: 已评测
workers.contact: 最近联系
workers.ago: "{{.Seconds}} 秒前"
workers.working: 工作中
workers.leaving: 正在退出
workers.left: 已退出
workers.resting: 暂停中
workers.lost: 失联
workers.refused: 已拒绝
workers.differs: "{{.Language}} 不一致"
workers.other_version: 与服务器版本不一致
workers.only_remote: 本服务器自身不评测。选手可以提交，但不能试运行代码，也不能搜索反例。
