draft.draft: 草稿
draft.back: 版本
draft.base: 基于版本 {{.Number}}
draft.pages: 草稿导航
draft.tab.settings: 设置
draft.tab.statement: 题面
draft.tab.programs: 程序
draft.tab.tests: 测试点
draft.tab.plan: 生成计划
draft.tab.strength: 数据强度
draft.tab.harden: 加强数据
draft.tab.publish: 发布

draft.task.cancel: 取消
draft.task.refresh: 刷新
draft.task.failed: "{{.Task}}：失败，草稿保持原样。"
draft.task.cancelled: "{{.Task}}：已取消，草稿保持原样。"
draft.task.interrupted: "{{.Task}}：因服务器停止而中断，草稿保持原样。请重新开始。"

draft.error.none: 本题没有草稿。请在“管理”中的题目页面新建。
draft.error.edited: 内容在你打开之后已被修改，因此未保存。可在另一个标签页中打开本页查看改动。再次保存将用下方的内容覆盖。
draft.error.busy: 此草稿还有其他任务在运行。请等待其完成，或将其取消。
