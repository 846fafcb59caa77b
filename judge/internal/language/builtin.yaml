# The language table. docs/languages.md explains the keys.
c:
  name: C
  extensions: [.c]
  source: main.c
  compile: gcc -O2 -std=gnu17 -DONLINE_JUDGE -pthread {flags} -I. -o main {sources} -lm
  # The medium code model lets a huge static array link, so that it gets MLE instead of CE. Past 2 GiB it also
  # takes dynamic linking, which is tried when static linking overflows. gold links in half the time.
  flag_choices: [-static -mcmodel=medium -fuse-ld=gold, -static -mcmodel=medium, -mcmodel=medium, -static, ""]
  run: ./main
  version: gcc --version
  install: sudo apt install gcc libc6-dev
  entry_pattern: '\bmain\s*\('
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
    keywords: >-
      auto break case const continue default do else enum extern false for goto if inline register return sizeof static
      struct switch true typedef union volatile while NULL restrict #define #elif #else #endif #error #if #ifdef #ifndef
      #include #pragma #undef
    types: >-
      bool char double float int long short signed unsigned void size_t int8_t int16_t int32_t int64_t uint8_t uint16_t
      uint32_t uint64_t __int128
  starter: |
    #include <stdio.h>

    int main(void) {

        return 0;
    }
  self_test: |
    #include <stdio.h>
    int main(void) { int n; return scanf("%d", &n) != 1 || printf("%d\n", n + 1) < 0; }

cpp:
  name: C++
  extensions: [.cpp, .cc, .cxx, .c++]
  source: main.cpp
  standard: gnu++20
  compile: g++ -O2 -std={standard} -DONLINE_JUDGE -pthread {flags} -I/cache -I. -s -o main {sources}
  flag_choices: [-static -mcmodel=medium -fuse-ld=gold, -static -mcmodel=medium, -mcmodel=medium, -static, ""]
  run: ./main
  version: g++ --version
  install: sudo apt install g++
  out_of_memory: 'std::bad_alloc'
  entry_pattern: '\bmain\s*\('
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: 'R"(', close: ')"', multiline: true}
    keywords: >-
      auto break case const continue default do else enum extern false for goto if inline register return sizeof static
      struct switch true typedef union volatile while NULL alignas alignof and catch class co_await co_return co_yield
      concept const_cast consteval constexpr constinit decltype delete dynamic_cast explicit final friend mutable namespace
      new noexcept not nullptr operator or override private protected public reinterpret_cast requires static_assert
      static_cast template this throw try typeid typename using virtual xor #define #elif #else #endif #error #if #ifdef
      #ifndef #include #pragma #undef
    types: >-
      bool char double float int long short signed unsigned void size_t int8_t int16_t int32_t int64_t uint8_t uint16_t
      uint32_t uint64_t __int128 char8_t char16_t char32_t wchar_t
  starter: |
    #include <bits/stdc++.h>
    using namespace std;

    int main() {
        ios::sync_with_stdio(false);

        return 0;
    }
  self_test: |
    #include <cstdio>
    int main() { int *n = new int; return std::scanf("%d", n) != 1 || std::printf("%d\n", *n + 1) < 0; }
  cache:
    files:
      all.h: |
        #include <bits/stdc++.h>
        // g++ leaves the header's pending templates to every later compile, but for those that a constant needs now.
        // The names are reserved ones, so that no program's own can clash with them.
        #if __cpp_lib_constexpr_string >= 201907L
        template <class _Char> constexpr bool __use_strings(_Char __c) {
          std::basic_string<_Char> __s(1, __c), __t(__s.data()), __u(__s.data(), __s.data() + 1), __v(__s.begin(), __s.end());
          __s.resize(2), __s.reserve(__s.capacity()), __s.push_back(__s.back()), __s.insert(0, __t.c_str()), __s.erase(0, 1), __s.clear();
          __s += __t, __s += __c, __s += __u.c_str(), __s.append(std::basic_string_view<_Char>(__t)), __s.assign(__t.data(), 1);
          __s = __t, __s = std::move(__u), __s = __v + __t;
          return __s.substr(0, 1) == __t && __s != __v.c_str() && !__s.empty() && __s[0] == __c && __s.find(__c) == 0 && __t < __s;
        }
        static_assert(__builtin_constant_p(__use_strings('a') & __use_strings(L'a') & __use_strings(u8'a') & __use_strings(u'a') & __use_strings(U'a')) | true);
        #endif
      cache/bits/README: A precompiled header, which g++ ignores unless the flags match.
    build: g++ -O2 -std={standard} -DONLINE_JUDGE -pthread {flags} -I. -c -x c++-header -o cache/bits/stdc++.h.gch all.h

cpp14:
  variant_of: cpp
  name: C++14
  standard: gnu++14
  files:
    stdio.h: |
      // Old textbooks use gets, which the C library still has but hides from C++14.
      #pragma GCC system_header
      #include_next <stdio.h>
      extern "C" char *gets(char *);

cpp17: {variant_of: cpp, name: C++17, standard: gnu++17}

cpp23: {variant_of: cpp, name: C++23, standard: gnu++23, install: "sudo apt install g++ (GCC 11 or later)"}

csharp:
  name: C#
  extensions: [.cs]
  source: main.cs
  compile: mcs -optimize+ -unsafe -codepage:utf8 -define:ONLINE_JUDGE {flags} -out:main.exe {sources}
  flag_choices: ["-r:System.Numerics", ""]
  # At a hard limit, Mono aborts without a word on stderr, even when a collection would make room. The default,
  # concurrent collector lets the heap grow while it works. Garbage may pass the soft limit by a few nurseries.
  run: MONO_GC_PARAMS=major=marksweep,nursery-size=2m,soft-heap-limit={heap_mib}m MONO_DEBUG=no-gdb-backtrace mono main.exe
  runtime_mib: 32
  version: mcs --version
  install: sudo apt install mono-mcs libmono-system-numerics4.0-cil
  mounts: [/etc/mono]
  out_of_memory: 'System\.OutOfMemoryException|Garbage collector could not allocate'
  entry_pattern: '\bMain\s*\('
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '@"', close: '"', multiline: true}
      - {open: '"""', close: '"""', multiline: true}
    keywords: >-
      abstract as async await base break case catch checked class const continue default delegate do else enum event
      explicit extern false finally fixed for foreach get goto if implicit in interface internal is lock namespace new null
      operator out override params partial private protected public readonly record ref return sealed set sizeof stackalloc
      static struct switch this throw true try typeof unchecked unsafe using var virtual volatile when where while yield
      #define #elif #else #endif #endregion #if #region
    types: bool byte char decimal double dynamic float int long object sbyte short string uint ulong ushort void
  starter: |
    using System;

    class Program {
        static void Main() {
            string line = Console.ReadLine();

        }
    }
  self_test: |
    class SelfTest { static void Main() { System.Console.WriteLine(int.Parse(System.Console.ReadLine()) + 1); } }

dotnet:
  variant_of: csharp
  name: C# (.NET)
  needs: [dotnet]
  compile: sh .compile.sh {sources}
  flag_choices: [""]
  files:
    # `dotnet build` takes several seconds more than the compiler that it calls, and wants a network.
    .compile.sh: |
      set -e
      root=$(dirname "$(command -v dotnet)")
      newest() { ls -d "$@" | sort -V | tail -n 1; }
      sdk=$(newest "$root"/sdk/*/Roslyn/bincore)
      cp "$sdk/csc.runtimeconfig.json" main.runtimeconfig.json
      for library in "$(newest "$root"/packs/Microsoft.NETCore.App.Ref/*/ref/net*)"/*.dll; do echo "-r:\"$library\""; done >/tmp/libraries
      exec dotnet "$sdk/csc.dll" -nologo -optimize+ -unsafe -nullable:annotations -codepage:65001 -define:ONLINE_JUDGE \
        -out:main.dll @/tmp/libraries .usings.cs "$@"
    # What a new console project imports unasked.
    .usings.cs: |
      global using System;
      global using System.Collections.Generic;
      global using System.IO;
      global using System.Linq;
      global using System.Threading;
      global using System.Threading.Tasks;
  run: DOTNET_GCHeapHardLimit={heap_bytes_hex} DOTNET_GCgen0size=400000 dotnet main.dll
  runtime_mib: 16
  env:
    - DOTNET_EnableDiagnostics=0
    - DOTNET_EnableWriteXorExecute=0 # it needs memfd_create
    - DOTNET_gcConcurrent=0
    - DOTNET_gcServer=0
    - DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
    - DOTNET_TieredPGO=0
  version: [sh, -c, 'dotnet --list-sdks | tail -n 1 | grep -o "^[^ ]*"']
  install: install the .NET SDK, version 8 or later (dotnet-sdk from Microsoft or conda-forge), and put dotnet on PATH
  mounts: [host, packs, sdk, shared]
  out_of_memory: 'System\.OutOfMemoryException|(?m)^Out of memory\.'
  entry_pattern: '\bMain\s*\(|\bConsole\.(Read|In\b|OpenStandardInput)'
  test_on_use: true

go:
  name: Go
  extensions: [.go]
  source: main.go
  compile: go build -ldflags=-s -o main {sources}
  run: GOMAXPROCS=1 GOMEMLIMIT={heap_mib}MiB ./main
  runtime_mib: 24
  env: [CGO_ENABLED=0, GOCACHE=/tmp/go-build, GOPATH=/tmp/go, GOTOOLCHAIN=local, GOPROXY=off, GOMAXPROCS=2]
  version: go version
  locate: go env GOROOT
  install: sudo apt install golang-go
  out_of_memory: 'fatal error: (runtime: )?out of memory'
  entry_pattern: '\bfunc\s+main\s*\('
  package_clause: '(?m)^[ \t]*package[ \t]+\w+;?'
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '`', close: '`', multiline: true}
    keywords: >-
      break case chan const continue default defer else fallthrough false for func go goto if import interface iota map nil
      package range return select struct switch true type var
    types: >-
      any bool byte complex64 complex128 error float32 float64 int int8 int16 int32 int64 rune string uint uint8 uint16
      uint32 uint64 uintptr
  starter: |
    package main

    import (
        "bufio"
        "fmt"
        "os"
    )

    func main() {
        in := bufio.NewReader(os.Stdin)
        var token string
        fmt.Fscan(in, &token)

    }
  self_test: |
    package main
    import "fmt"
    func main() { var n int; fmt.Scan(&n); fmt.Println(n + 1) }
  test_on_use: true
  # Each compile gets a private cache of links to the shared read-only one.
  cache:
    build: >-
      GOCACHE=/box/cache go build bufio bytes container/heap container/list fmt io/ioutil log math/big math/bits
      math/rand os regexp sort strconv strings time
    restore: cp -rs /cache /tmp/go-build

java:
  name: Java
  extensions: [.java]
  source: Main.java
  jvm: true
  compile: >-
    javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx768m -J-Xss64m
    -J-XX:SharedArchiveFile=/cache/javac.jsa -J-Xshare:auto -J-Xlog:disable
    -encoding UTF-8 -proc:none -d classes {sources}
  # ArchiveRelocationMode lets the class-data archive be mapped as it is, and not copied.
  run: >-
    java -Xms{heap_mib}m -Xmx{heap_mib}m -Xss{stack_kib}k -XX:+UseSerialGC -XX:NewRatio=7 -XX:ActiveProcessorCount=1
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0 {cached}
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp classes {main}
  runtime_mib: 32
  version: javac -version
  locate: javac -J-XshowSettings:properties -version
  locate_prefix: "java.home = "
  install: sudo apt install default-jdk-headless
  mounts: &java_settings [/etc/java*, /etc/crypto-policies]
  thread_failure: '(?m)^Exception in thread "'
  out_of_memory: 'java\.lang\.OutOfMemoryError'
  entry_pattern: '\bvoid\s+main\s*\('
  package_clause: '(?m)^[ \t]*package[ \t]+[\w.]+[ \t]*;'
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '"""', close: '"""', multiline: true, escapes: true}
    keywords: >-
      abstract assert break case catch class continue default do else enum extends false final finally for if implements
      import instanceof interface native new null package permits private protected public record return sealed static super
      switch synchronized this throw throws transient true try var volatile while yield
    types: boolean byte char double float int long short void String
  starter: |
    import java.io.*;
    import java.util.*;

    public class Main {
        public static void main(String[] args) throws IOException {
            BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

        }
    }
  self_test: |
    public class Main {
      public static void main(String[] args) throws Exception { System.out.println(System.in.read() - '0' + 1); }
    }
  # The classes that the compiler loads, and the library classes that programs usually do, ready to be mapped.
  cache:
    files:
      cache/README: Class-data archives, which the JVM ignores unless they match.
      Main.java: |
        import java.io.*;
        import java.math.*;
        import java.util.*;
        import java.util.stream.*;
        public class Main {
          interface Step { long next(long n); }
          public static void main(String[] args) throws IOException {
            Scanner in = new Scanner(System.in);
            int count = in.nextInt();
            Map<String, List<Long>> seen = new HashMap<>();
            Step step = n -> n % 2 == 0 ? n / count : 3 * n + 1;
            try (BufferedReader lines = new BufferedReader(new StringReader(in.nextDouble() + " " + in.next() + in.nextLine()))) {
              for (String word : lines.readLine().split("\\s+")) seen.computeIfAbsent(word, k -> new ArrayList<>()).add(step.next(1));
            }
            new StreamTokenizer(new StringReader(new StringTokenizer("1").nextToken())).nextToken();
            int[] numbers = Arrays.stream("2 1".split(" ")).mapToInt(Integer::parseInt).sorted().toArray();
            List<Integer> list = IntStream.range(0, count).map(i -> numbers[i]).boxed().filter(n -> n > 0).collect(Collectors.toList());
            list.sort((a, b) -> b - a);
            list.removeIf(n -> n > count);
            Queue<Integer> heap = new PriorityQueue<>(Comparator.comparingInt(n -> -n));
            list.forEach(heap::add);
            List<Object> all = List.of(heap, new TreeMap<>(seen), new TreeSet<>(list), new LinkedList<>(list), new ArrayDeque<>(list),
              new Stack<>(), new BitSet(), new Random().nextInt(), new BigDecimal(BigInteger.TEN.pow(30)));
            PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
            switch (seen.size()) { case 0: break; default: out.println("seen " + count + ": " + step.next(2) + " " + seen); }
            out.printf("%d %.3f %s%n", count, 0.5, all.stream().map(String::valueOf).collect(Collectors.joining(" ")));
            out.flush();
          }
        }
      build.sh: |
        set -e
        javac -J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1 -J-XX:-UsePerfData -J-Xmx768m \
          -J-XX:ArchiveClassesAtExit=cache/javac.jsa -encoding UTF-8 -proc:none -d classes Main.java
        run() { echo 2 0.5 a b | java -XX:+UseSerialGC -Xmx256m -XX:-UsePerfData "$@" -cp classes Main; }
        run -Xshare:off -XX:DumpLoadedClassList=loaded
        sed -e '/Main/d' -e 's/ id: .*//' loaded >library
        # Only G1 can write heap objects to an archive. The serial collector of newer JDKs reads them.
        java -Xshare:dump -XX:+UseG1GC -Xmx256m -XX:-UsePerfData -XX:ExtraSharedClassListFile=library -XX:SharedArchiveFile=cache/run.jsa
        run -Xshare:on -XX:SharedArchiveFile=cache/run.jsa
    build: sh build.sh
    run_flags: -XX:SharedArchiveFile=/cache/run.jsa

javascript:
  name: JavaScript
  extensions: [.js, .mjs, .cjs]
  source: main.js
  compile: node .check.cjs {source} {main}
  files:
    # `node --check` alone passes any ES module unread, and older versions run none that ends in .js.
    .check.cjs: |
      const fs = require("fs");
      const [source, main] = process.argv.slice(2);
      const code = fs.readFileSync(source, "utf8");
      try {
        require("vm").compileFunction(code.replace(/^#!/, "//"), ["exports", "require", "module", "__filename", "__dirname"]);
      } catch {
        const isModule = /^\s*(import|export)\b|\bawait\b/m.test(code) && !fs.existsSync("package.json");
        if (isModule) fs.writeFileSync("package.json", '{"type": "module"}');
        process.exitCode = require("child_process").spawnSync(process.execPath, ["--check", source], { stdio: "inherit" }).status ?? 1;
        if (isModule && source !== main) fs.unlinkSync("package.json");
      }
  # V8 would give up on a nearly full heap when collecting takes much of the wall time, which depends on the machine's load.
  run: >-
    node --max-old-space-size={heap_mib} --max-semi-space-size=8 --no-detect-ineffective-gcs-near-heap-limit
    --stack-size={stack_kib} {main}
  runtime_mib: 48
  version: node --version
  locate: node -p process.execPath
  install: sudo apt install nodejs
  out_of_memory: 'JavaScript heap out of memory|Array buffer allocation failed|Fatal (process|JavaScript) (OOM|out of memory|invalid size)'
  entry_pattern: '\bstdin\b|\breadFileSync\b|\breadline\b'
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '`', close: '`', multiline: true, escapes: true}
    keywords: >-
      async await break case catch class const continue debugger default delete do else export extends false finally for
      from function if import in instanceof let new null of return static super switch this throw true try typeof undefined
      var void while yield
    types: Array BigInt Boolean Map Math Number Object Set String
  starter: |
    const lines = require("readline").createInterface({ input: process.stdin });

    lines.on("line", (line) => {

    });
  self_test: |
    console.log(Number(require("fs").readFileSync("/dev/stdin", "utf8")) + 1);

kotlin:
  name: Kotlin
  extensions: [.kt]
  source: Main.kt
  jvm: true
  needs: [kotlinc]
  compile: sh .compile.sh {sources}
  files:
    .compile.sh: |
      set -e
      export JAVA_OPTS="-Xmx640m -Xss64m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData -Xlog:disable -Dfile.encoding=UTF-8"
      kotlinc -no-reflect -d classes "$@"
      cp "$(dirname "$(command -v kotlinc)")/../lib/kotlin-stdlib.jar" .
  run: >-
    java -Xms{heap_mib}m -Xmx{heap_mib}m -Xss{stack_kib}k -XX:+UseSerialGC -XX:NewRatio=7 -XX:ActiveProcessorCount=1
    -XX:+ExitOnOutOfMemoryError -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -Xlog:disable
    -XX:+IgnoreUnrecognizedVMOptions -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0
    -Dfile.encoding=UTF-8 -DONLINE_JUDGE=true -cp classes:kotlin-stdlib.jar {main}
  runtime_mib: 32
  # `kotlinc -version` would load the whole compiler.
  version:
    - sh
    - -c
    - >-
      jar xf "$(dirname "$(command -v kotlinc)")/../lib/kotlin-preloader.jar" META-INF &&
      sed -n 's/^Implementation-Version:/Kotlin/p' META-INF/MANIFEST.MF
  locate: kotlinc -J-XshowSettings:properties -J--dry-run
  locate_prefix: "java.class.path = "
  install: install a JDK and the Kotlin compiler (kotlin from JetBrains or conda-forge), and put kotlinc on PATH
  mounts: *java_settings
  thread_failure: '(?m)^Exception in thread "'
  out_of_memory: 'java\.lang\.OutOfMemoryError'
  entry_pattern: '\bfun\s+main\s*\('
  package_clause: '(?m)^[ \t]*package[ \t]+[\w.]+;?'
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true, nests: true}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '"""', close: '"""', multiline: true}
    keywords: >-
      abstract as break by catch class companion const constructor continue data do else enum false finally for fun if
      import in infix init inline interface internal is lateinit null object open operator override package private
      protected public return sealed super tailrec this throw true try typealias val var vararg when while
    types: Any Array Boolean Byte Char Double Float Int IntArray List Long LongArray Map Set Short String Unit
  starter: |
    fun main() {
        val line = readln()

    }
  self_test: |
    fun main() = println(readLine()!!.trim().toInt() + 1)
  test_on_use: true

pascal:
  name: Pascal
  extensions: [.pas, .pp]
  source: main.pas
  compile: fpc -O2 -Sg -XS -l- -v0ew -dONLINE_JUDGE -omain {main}
  run: ./main
  version: fpc -iV
  install: sudo apt install fp-compiler
  mounts: [/etc/fpc*.cfg]
  out_of_memory: 'Runtime error 203 |EOutOfMemory'
  entry_pattern: '(?im)^\s*program\b'
  syntax:
    comments: [{open: //}, {open: "{", close: "}", multiline: true}, {open: "(*", close: "*)", multiline: true}]
    strings:
      - {open: "'", close: "'"}
    keywords: >-
      and array begin break case const continue div do downto else end exit false file for forward function goto if in label
      mod nil not of or packed procedure program record repeat set shl shr then to true type until uses var while with xor
    types: >-
      ansistring boolean byte cardinal char double extended int64 integer longint longword qword real shortint single
      smallint string text word
    ignore_case: true
  starter: |
    program main;
    var
        line: ansistring;
    begin
        readln(line);

    end.
  self_test: |
    var n: longint;
    begin readln(n); writeln(n + 1) end.

python3:
  name: Python 3
  extensions: [.py, .py3]
  source: main.py
  compile: python3 -m py_compile {source}
  run: python3 {main}
  env: [PYTHONPATH=/box, PYTHONUTF8=1, PYTHONHASHSEED=0, PYTHONINTMAXSTRDIGITS=0, OPENBLAS_NUM_THREADS=1]
  files:
    sitecustomize.py: |
      import sys
      sys.setrecursionlimit(250_000)
      if sys.implementation.name == "cpython" and (3, 12) <= sys.version_info < (3, 14):
          import _umpire_recursion
    _umpire_recursion.py: |
      # Python 3.12 and 3.13 allow only a few thousand nested calls through C, such as those of lru_cache or any(),
      # whatever the recursion limit. No setting changes that, so this raises the count in each thread's state.
      import _thread, atexit, os, sys

      def lift():
          try:
              import ctypes
          except ImportError:
              return
          get_state = ctypes.PYFUNCTYPE(ctypes.c_void_p)(("PyThreadState_Get", ctypes.pythonapi))
          fields = (ctypes.c_int * 16).from_address(get_state())
          # c_recursion_remaining follows py_recursion_limit, which is at byte 32 in 3.12 and at byte 48 in 3.13.
          at = 8 if sys.version_info < (3, 13) else 12
          if fields[at] == sys.getrecursionlimit():
              fields[at + 1] += 3_000_000
              return fields, at + 1

      def lifting(start):
          def start_lifted(function, *rest, **options):
              def run(*args, **keywords):
                  lift()
                  return function(*args, **keywords)
              return start(run, *rest, **options)
          return start_lifted

      def lower(fields, at):
          fields[at] -= 3_000_000

      def lift_everywhere():
          for name in "start_new_thread", "start_joinable_thread":
              if hasattr(_thread, name):
                  setattr(_thread, name, lifting(getattr(_thread, name)))
                  if "threading" in sys.modules:
                      setattr(sys.modules["threading"], "_" + name, getattr(_thread, name))
          if lifted := lift():
              atexit.register(lower, *lifted)

      def note_uses(code, uses, within=()):
          within += (code.co_name,) if code.co_flags & 1 else ()  # only functions have this flag
          names = code.co_names + code.co_freevars
          for function in within or ("",):
              uses.setdefault(function, set()).update(names)
          for inner in code.co_consts:
              if isinstance(inner, type(code)):
                  note_uses(inner, uses, within)

      def may_recurse(sources):
          uses = {}  # the names that each function mentions
          for source in sources:
              note_uses(compile(source, "", "exec"), uses)
              # A lambda goes by the name that it is assigned to.
              for before in source.split(b"lambda")[:-1]:
                  if before.rstrip().endswith(b"="):
                      for name in before.rstrip()[:-1].replace(b";", b" ").split()[-1:]:
                          uses.setdefault(name.decode(), set()).add("<lambda>")
          if any("cache" in name or name == "setrecursionlimit" for names in uses.values() for name in names):
              return True
          # Without the functions that lead to no other, only circles are left.
          while ends := [function for function, names in uses.items() if uses.keys().isdisjoint(names)]:
              for function in ends:
                  del uses[function]
          return bool(uses)

      def sources():
          for name in os.listdir("/box"):
              if name.endswith((".py", ".py3")) and name not in ("sitecustomize.py", "_umpire_recursion.py"):
                  with open("/box/" + name, "rb") as file:
                      yield file.read()

      # 3.13 also frees a long chain of objects as deeply as the count allows, at 200 bytes of stack for each. So there,
      # a program that shows no sign of recursion keeps the low count, and all get it back before they exit.
      try:
          wanted = sys.version_info < (3, 13) or may_recurse(sources())
      except (SyntaxError, ValueError, RecursionError, MemoryError):
          wanted = True  # Python itself reports the fault.
      if wanted:
          lift_everywhere()
  # Sources are turned into UTF-8, so a declaration of another encoding no longer holds.
  rewrite:
    - pattern: '\A((?:[^\n]*\n)??[ \t]*#[^\n]*?coding[:=][ \t]*)[-\w.]+'
      with: '${1}utf-8'
  version: python3 --version
  locate: [python3, -c, "import sys; print(sys.executable)"]
  install: sudo apt install python3
  thread_failure: '(?m)^Exception in thread '
  out_of_memory: '(?m)^[\w.]*MemoryError\b'
  entry_pattern: '\binput\s*\(|\bstdin\b|\bopen\s*\(\s*0'
  syntax:
    comments: [{open: "#"}]
    strings:
      - {open: '"', close: '"', escapes: true}
      - {open: "'", close: "'", escapes: true}
      - {open: '"""', close: '"""', multiline: true, escapes: true}
      - {open: "'''", close: "'''", multiline: true, escapes: true}
    keywords: >-
      False None True and as assert async await break class continue def del elif else except finally for from global if
      import in is lambda nonlocal not or pass raise return try while with yield
    types: bool bytearray bytes complex dict float frozenset int list object range set str tuple
  starter: |
    def main() -> None:
        line = input()


    main()
  self_test: |
    print(int(input()) + 1)

pypy3:
  variant_of: python3
  name: PyPy 3
  compile: PYPY_GC_NURSERY=2MB pypy3 -m py_compile {source}
  # Left alone, the collector sizes its nursery by the processor's cache, and its heap by the machine's memory. Here it
  # collects after the heap has grown by a tenth of the limit at most, and marks in one step, so little garbage piles up.
  run: PYPY_GC_NURSERY=2MB PYPY_GC_MAX_DELTA={memory_mib}00KB PYPY_GC_INCREMENT_STEP=1GB pypy3 {main}
  version: [PYPY_GC_NURSERY=2MB, pypy3, -c, "import sys; print('PyPy %d.%d.%d,' % sys.pypy_version_info[:3], 'Python', sys.version.split()[0])"]
  locate: [pypy3, -c, "import sys; print(sys.executable)"]
  install: sudo apt install pypy3

rust:
  name: Rust
  extensions: [.rs]
  source: main.rs
  compile: rustc --edition 2021 -O -C strip=debuginfo --cfg online_judge -o main {main}
  run: RUST_MIN_STACK={stack_bytes} ./main
  version: rustc --version
  locate: rustc --print sysroot
  install: sudo apt install rustc
  out_of_memory: 'memory allocation of \d+ bytes failed'
  entry_pattern: '\bfn\s+main\s*\('
  syntax:
    comments: [{open: //}, {open: "/*", close: "*/", multiline: true, nests: true}]
    strings:
      - {open: '"', close: '"', multiline: true, escapes: true}
      - {open: "'", close: "'", character: true}
      - {open: 'r"', close: '"', multiline: true}
      - {open: 'r#"', close: '"#', multiline: true}
    keywords: >-
      as async await break const continue crate dyn else enum extern false fn for if impl in let loop match mod move mut pub
      ref return self Self static struct super trait true type unsafe use where while
    types: bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize Box Option Result String Vec
  starter: |
    use std::io;

    fn main() {
        let mut line = String::new();
        io::stdin().read_line(&mut line).unwrap();

    }
  self_test: |
    fn main() {
        let mut line = String::new();
        std::io::stdin().read_line(&mut line).unwrap();
        println!("{}", line.trim().parse::<i32>().unwrap() + 1);
    }
