checker.convention: 检查器的调用约定
checker.convention_help: 约定决定如何调用检查器、如何读取其结果。使用前，Umpire 会用正确输出和无效输出试运行检查器。
checker.as_stated: 按题目包的声明，未声明则自动识别
checker.convention.detect: 逐一尝试，自动识别
checker.convention.package: 题目包格式：输入、答案、文件夹；以 42 或 43 退出
checker.convention.testlib: testlib：输入、输出、答案；以 0 或 1 退出
checker.convention.testlib-percent: testlib，得分为 0 到 100
checker.convention.testlib-hydro: Hydro 的 testlib，得分为 0 到 1 或百分数
checker.convention.hustoj: HUSTOJ：输入、答案、输出；正确时以 0 退出
checker.convention.syzoj: SYZOJ：读取 input、user_out 和 answer；输出 0 到 100
checker.convention.lemon: Lemon：六个参数；写入得分文件
checker.convention.qingdao: QingdaoU：输入、输出；以 0 或 1 退出
checker.convention.cms: CMS：输入、答案、输出；输出 0 到 1
checker.trust: 即使试运行未通过，也信任此检查器
checker.probe: 检查器试运行
checker.passed: 检查器可以发布。
checker.failed: 检查器目前无法发布。请修正它，或在其表单中选择调用约定或设为信任。
checker.error.refused: "未发布。请修正检查器，或在其表单中选择调用约定或设为信任。{{.Cause}}"
checker.failing: 试运行未通过的检查器
checker.failing_help: 这些版本正在使用，可能给出错误的评测结果。请重新上传题目包，或在草稿中修改检查器设置并发布，然后重测。
checker.version: "{{.Problem}}，版本 {{.Number}}"
publish.point.probe: 检查器接受正确输出且不接受无效输出，或已被信任。
