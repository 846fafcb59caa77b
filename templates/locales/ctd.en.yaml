programs.ctd: Checktestdata script
