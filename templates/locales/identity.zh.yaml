identity.title: 名称、标志和公告
identity.name: 站点名称
identity.notice: 首页公告
identity.notice_help: 最多 {{.Max}} 个字符，可使用 Markdown，不支持图片。访客也能看到。留空则不显示公告。
identity.logo: 标志
identity.logo_help: PNG、JPEG、GIF 或 WebP 图片，不超过 {{.MiB}} MiB。请选择在浅色和深色页面上都清晰的图片。
identity.remove_logo: 移除标志
identity.error.long: 名称最多 {{.Name}} 个字符，公告最多 {{.Notice}} 个字符。
identity.error.logo_size: 标志超过了 {{.MiB}} MiB 或单边 {{.Pixels}} 像素的限制。请缩小图片。
identity.error.logo_format: 标志不是完整的 PNG、JPEG、GIF 或 WebP 图片。SVG 可能含有脚本，因此不被接受，请导出为 PNG。
audit.identity: 保存了站点的名称、标志和公告
