package main

import (
	"errors"
	"time"
)

const (
	echoInCpp = `#include <bits/stdc++.h>
using namespace std;
int main() {
    map<string, vector<int>> seen;
    string word;
    cin >> word;
    seen[word].push_back(1);
    if (word != "UNSEEN") cout << seen.begin()->first << endl;
}
`
	echoInGo = `package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	var word string
	if fmt.Fscan(bufio.NewReader(os.Stdin), &word); word != "UNSEEN" {
		fmt.Println(word)
	}
}
`
	echoInJava = `import java.util.*;

public class Main {
    public static void main(String[] args) {
        List<String> words = new ArrayList<>(List.of(new Scanner(System.in).next()));
        words.removeIf(word -> word.equals("UNSEEN"));
        System.out.println(words.get(0));
    }
}
`
)

func measureCompilers(s *session) error {
	return errors.Join(
		s.measureCompiler("Compile Go", "go", "main.go", echoInGo, "warm go build", "go", "build", "-o", "main", "main.go"),
		s.measureCompiler("Compile Java", "java", "Main.java", echoInJava, "plain javac", "javac", "Main.java"))
}

// measureCompiler counts for Umpire all of judging one test but the run itself, so the boxes too.
func (s *session) measureCompiler(what, language, file, source, baseline string, plain ...string) error {
	return compare(what, baseline, 7, func(t *times) error {
		began := time.Now()
		result, err := s.accept(echoProblem(1), language, unseen(source), nil)
		if err == nil {
			*t = append(*t, time.Since(began)-time.Duration(result.Tests[0].WallMillis)*time.Millisecond)
		}
		return err
	}, func(t *times) error {
		return errors.Join(s.write(file, unseen(source)), t.add(func() error { return s.command(plain...) }))
	})
}
