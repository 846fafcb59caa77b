site.name: Umpire
site.skip: 跳到正文
site.navigation: 主导航
site.pages: 分页
site.page: 第 {{.Number}} 页
site.previous: 上一页
site.next: 下一页
site.see_all: 查看全部
site.download: 下载
site.back: 返回
site.to_problems: 前往题目列表

unit.ms: "{{.N}} ms"
unit.s: "{{.N}} 秒"
unit.points: "{{.N}} 分"
unit.kib: "{{.N}} KiB"
unit.mib: "{{.N}} MiB"

error.title: 错误 {{.Status}}
error.not_found: 页面不存在，或你无权查看。请检查网址。
error.method: 此网址不接受这种请求。请使用本站的链接和表单。
error.organizers_only: 你的账号无权打开此页面。请用有权限的账号登录，或联系组织者。
error.cross_origin: 表单来自其他网站，已被拒绝。请在本站打开页面后重新提交。
error.foreign_form: 此表单是用另一个账号打开的，因此没有执行任何操作。请重新打开页面，以你自己的账号使用。
error.stale: 你打开页面后，有人修改了同一项内容，因此没有保存。页面现在显示的是修改后的内容，如仍需要，请重新修改。
error.form: 表单已损坏或不完整。请重新提交。
error.form_size: 表单超过了 {{.KiB}} KiB 的上限。请返回并缩短内容。
error.internal: 服务器未能完成操作。请重试；如果反复出现，请联系组织者。
error.disk_full: 服务器磁盘已满，本次内容未保存。请联系组织者，腾出空间后再试。
error.crowded: 同时进行的请求过多，本次操作未执行。请返回，并在 {{.Seconds}} 秒后重试。
error.rate: 操作过于频繁，请在 {{.Count}} 秒后重试。
