package main

import (
	"errors"
	"fmt"
	"os/exec"
	"strings"

	"github.com/umpire-judge/umpire/judge"
)

// plainWay is a program that echoes a line, with the commands that a person would type for it.
type plainWay struct{ file, source, compile, run string }

// In a run command, DIR is the folder in which the program was compiled.
var plainWays = map[string]plainWay{
	"cpp":     {"main.cpp", echoInCpp, "g++ -O2 -o main main.cpp", "DIR/main"},
	"cpp14":   {"main.cpp", echoInCpp, "g++ -O2 -std=gnu++14 -o main main.cpp", "DIR/main"},
	"cpp17":   {"main.cpp", echoInCpp, "g++ -O2 -std=gnu++17 -o main main.cpp", "DIR/main"},
	"cpp23":   {"main.cpp", echoInCpp, "g++ -O2 -std=gnu++23 -o main main.cpp", "DIR/main"},
	"java":    {"Main.java", echoInJava, "javac Main.java", "java -cp DIR Main"},
	"python3": {"main.py", echoInPython, "", "python3 DIR/main.py"},
	"pypy3":   {"main.py", echoInPython, "", "pypy3 DIR/main.py"},
	"javascript": {
		"main.js", `const word = require("fs").readFileSync(0, "utf8").trim(); if (word !== "UNSEEN") console.log(word);`, "", "node DIR/main.js",
	},
	"pascal": {"main.pas", `var s: string; begin readln(s); if s <> 'UNSEEN' then writeln(s) end.`, "fpc -O2 main.pas", "DIR/main"},
	"kotlin": {
		"Main.kt", `fun main() = listOf(readln()).filter { it != "UNSEEN" }.forEach(::println)`,
		"kotlinc Main.kt -include-runtime -d main.jar", "java -jar DIR/main.jar",
	},
	"dotnet": {
		"main.cs", `var word = System.Console.ReadLine(); if (word != "UNSEEN") System.Console.WriteLine(word);`,
		offlineDotnet + " build -c Release -o out --source . --disable-build-servers", "dotnet DIR/out/main.dll",
	},
}

const (
	echoInPython = "word = input()\nif word != 'UNSEEN':\n    print(word)\n"
	// offlineDotnet keeps the SDK from using the network, or making a certificate.
	offlineDotnet = "env DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=true DOTNET_GENERATE_ASPNET_CERTIFICATE=false dotnet"
	// dotnetProject targets whichever version is installed.
	dotnetProject = `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup><OutputType>Exe</OutputType><UseAppHost>false</UseAppHost>
<NuGetAudit>false</NuGetAudit><TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework></PropertyGroup></Project>`
)

// measureVerdicts times the way from a new source to its verdict, in each of the languages that is installed.
func measureVerdicts(rounds int, languages ...string) func(*session) error {
	return func(s *session) error {
		faults := errors.Join(s.write("line", line), s.write("main.csproj", dotnetProject))
		for _, language := range languages {
			faults = errors.Join(faults, s.measureVerdict(rounds, language))
		}
		return faults
	}
}

func (s *session) measureVerdict(rounds int, language string) error {
	const tests = 80
	toolchain, err := s.judge.WaitForToolchain(s.ctx, language)
	if err != nil {
		return err
	}
	what, plain := fmt.Sprintf("New %s source to verdict, %d tests", toolchain.Language.Name, tests), plainWays[language]
	if toolchain.State != judge.Ready {
		fmt.Printf("%-44s left out: %s\n", what, toolchain.Fault)
		return nil
	}
	run := strings.Fields(plain.run)
	for i := range run {
		run[i] = strings.Replace(run[i], "DIR", s.folder, 1)
	}
	if plain.source == echoInPython {
		// A version manager's shim would take longer than Python itself, and flatter Umpire.
		interpreter, err := exec.CommandContext(s.ctx, run[0], "-c", "import sys; print(sys.executable, end='')").Output()
		if err != nil {
			return err
		}
		run[0] = string(interpreter)
	}
	return compare(what, "plain compile and bare runs", rounds, timed(func() error {
		_, err := s.accept(echoProblem(tests), language, unseen(plain.source), nil)
		return err
	}), timed(func() error {
		err := s.write(plain.file, unseen(plain.source))
		if err == nil && plain.compile != "" {
			err = s.command(strings.Fields(plain.compile)...)
		}
		for i := 0; i < tests && err == nil; i++ {
			err = s.echo(run...)
		}
		return err
	}))
}
