from functools import lru_cache

@lru_cache(None)
def depth(n):
    return depth(n - 1) + 1 if n else 0

order = input()
if order == "deep":
    assert depth(30000) == 30000 and len(str(10**5000)) == 5001
elif order == "garbage":
    held = [None] * 20000
    for i in range(300000):
        held[i % len(held)] = bytearray(1000)
elif order == "huge":
    print(sum([1] * (1 << 27)))
elif order == "crash":
    raise ValueError
head = None
while order in ("loop", "grow"):
    head = order == "grow" and [head]
print("七")
