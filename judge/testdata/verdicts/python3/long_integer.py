# AC
print(len(str(int("9" * 7000))) // 1000)
