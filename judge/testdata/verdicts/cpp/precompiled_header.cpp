// AC
#include <bits/stdc++.h>

// Only the precompiled header has this function. Without the header, compiles are only slower.
#if __cpp_lib_constexpr_string >= 201907L
using Precompiled = decltype(__use_strings('a'));
#endif

int main() { std::cout << std::string("67").substr(1); }
