// AC
#include <cstdio>
#include <utility>
enum class Digit { seven = 7 };
int main() { std::printf("%d\n", std::to_underlying(Digit::seven)); }
