task.import: 正在处理题目合集
archive.title: 批量导入
archive.help: 上传包含多道题目的 zip 或 FPS 文件。保存之前，会先试运行并列出每道题的结果。
archive.each_folder: zip 中的每个文件夹都是一道单独的题目
archive.count: "{{.Count}} 道题"
archive.task.cancelled: 任务已取消。下表是已完成的部分。
archive.task.interrupted: 服务器多次在同一道题处停止，因此任务没有自动继续。
archive.task.failed: 任务已中止：
archive.continue: 继续
archive.nothing_yet: 尚未保存任何内容。导入会发布所有未被拒绝的题目。新题目只有加入练习或比赛后，选手才能看到。
archive.practice: 把新题目加入练习
archive.import: 导入
archive.discard: 丢弃此合集
archive.done: 导入已完成。
archive.another: 上传另一个合集
archive.table.dry_run: 试运行
archive.table.import: 导入结果
archive.tally: 新增 {{.New}}，更新 {{.Updated}}，未变 {{.Unchanged}}，拒绝 {{.Refused}}。
archive.unproved: 评测结果与预期不符的题目：{{.Number}}。
archive.attention: 只看需要留意的
archive.no_rows: 没有可显示的题目。
archive.format: 格式
archive.format.package: ICPC 题目包
archive.format.plain: 成对文件
archive.format.polygon: Polygon 题目包
archive.format.hydro: Hydro 题目
archive.format.fps: FPS 题目
archive.format.cms: CMS 题目
archive.outcome: 结果
archive.outcome.new: 新增
archive.outcome.updated: 新版本
archive.outcome.unchanged: 未变
archive.outcome.refused: 拒绝
archive.renamed: 标识“{{.ID}}”已被另一道题使用，因此本题改用新的标识。
archive.unpublished: 本题用于尚未结束的比赛，因此该版本不会发布。
archive.losses: 丢失内容与警告：{{.Number}}
archive.solutions: 自带解法
archive.proof.passed: 符合预期
archive.proof.failed: 不符
archive.proof.counts: "{{.Met}} 个符合，{{.Unmet}} 个不符，{{.Skipped}} 个跳过"
archive.proof.none: 没有自带解法
archive.check_again: 重新试运行
archive.error.busy: 已有合集正在试运行或导入。请等待完成，或在“批量导入”页面取消。
archive.error.replaced: 该合集已不存在。请重新打开页面，或重新上传。
audit.upload_archive: 上传了题目合集
audit.form.start_archive: 开始导入或试运行题目合集
audit.form.continue_archive: 继续处理题目合集
audit.form.cancel_archive: 取消了题目合集的处理
audit.form.discard_archive: 丢弃了题目合集
archive.also: 包含多道题目的合集会先试运行。
archive.keep_testlib: 把 {{.Path}} 的 testlib.h 保留为本站副本，供未自带的题目使用
archive.keep_first_testlib: 若本站还没有 testlib.h，则保留合集中的第一份，供未自带的题目使用
