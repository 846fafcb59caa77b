export.bank: 打包下载
export.differences: 其他评测系统对下载的题目包会有不同的评测结果
export.differences_help: Umpire 能完整读回下载的题目包。其他工具只读取其中的标准部分，而标准部分无法表达：
