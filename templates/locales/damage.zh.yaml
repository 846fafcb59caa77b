damage.title: 已损坏的文件
damage.help: "用到这些文件的提交会得到评测错误。请先修复文件，再重测。命令 umpire check 会检查所有已存储的文件。"
damage.import: 重新上传或导入同一个题目包，或从备份中取回该文件。
damage.regenerate: 在服务器上运行 umpire check --repair。
damage.add: 把该文件重新加入草稿。
damage.file: 该文件在服务器上已损坏，无法显示。
