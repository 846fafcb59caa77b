languages.title: 编程语言
languages.help: 程序从标准输入读入，向标准输出写出。标准错误可用于调试，最多 64 MiB。栈空间上限与内存限制相同。以下命令以 {{.MiB}} MiB 的内存限制为例。
languages.version: 版本
languages.compile: 编译
languages.run: 运行
languages.none: 本站还没有可用的语言。组织者可在“管理”中查看需要安装什么。

hint.older_language: 源代码用到了新标准已删除或改变的写法。如果语言列表中有 {{.Language}}，请改选它。
hint.newer_language: 源代码似乎用到了这个编译器尚不支持的新特性。如果语言列表中有 {{.Language}}，请改选它。
hint.void_main: 使用 void main 时，程序的退出码不确定，而非 0 的退出码会被判为运行错误。请改写为 int main，并以 return 0 结束。
