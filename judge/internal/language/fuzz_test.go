package language

import (
	"path"
	"strings"
	"testing"
	"testing/fstest"
)

func FuzzJavaFileName(f *testing.F) {
	for _, seed := range []string{"public class A {}", "/* public class B { */ public final record 名(int a) {}", `class A { String s = """}"""; public class C {} }`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		java := &Spec{JVM: true}
		name := java.FileName(source, "src/Main.java")
		class := strings.TrimSuffix(path.Base(name), ".java")
		if name != "src/"+class+".java" || len(path.Base(name)) > 255 || strings.ContainsAny(class, "-. \x00") || class != "Main" && !strings.Contains(source, class) {
			t.Errorf("the file name is %q", name)
		}
		if commented := java.FileName("// public class Other {\n"+source, "src/Main.java"); commented != name {
			t.Errorf("a comment changes the name from %q to %q", name, commented)
		}
	})
}

func FuzzMainClass(f *testing.F) {
	const signature = "([Ljava/lang/String;)V"
	f.Add("\xCA\xFE\xBA\xBE\x00\x00\x00\x3D\x00\x03\x01\x00\x04main\x01\x00\x16" + signature + "\x00\x09\x00\x01\x00\x02")
	f.Add("\xCA\xFE\xBA\xBE\x00\x00\x00\x3D\xFF\xFF\x05\x00\x00\x00\x00\x00\x00\x00\x00\x01\xFF\xFF")
	f.Fuzz(func(t *testing.T, class string) {
		found := MainClass(fstest.MapFS{"a/B.class": {Data: []byte(class)}}, "Main.java")
		if found != "" && (found != "a.B" || !strings.Contains(class, "main") || !strings.Contains(class, signature) && !strings.Contains(class, "()V")) {
			t.Errorf("the main class is %q", found)
		}
	})
}

func FuzzLanguageFile(f *testing.F) {
	f.Add("perl:\n  extensions: [pl]\n  compile: perl -c {source}\n  run: [A=b, perl, '{main}']\n  flag_choices: [-a, '']\n")
	f.Add("a: &a {extensions: [.a], run: a, out_of_memory: 'x+', rewrite: [{pattern: a, with: b}], cache: {build: a, files: {a: b}}}\nb: *a\nc:\n")
	f.Fuzz(func(t *testing.T, content string) {
		table := map[string]*Spec{}
		if overlay(table, strings.NewReader(content)) != nil {
			return
		}
		for id, spec := range table {
			_, run := spec.Run.Split()
			if spec.ID != id || len(run) == 0 || strings.Contains(spec.Source, "/") || !spec.Owns(spec.Source) {
				t.Errorf("%s was taken as %+v", id, spec)
			}
		}
	})
}
