package language

import (
	"cmp"
	"io/fs"
	"math"
	"path"
	"regexp"
	"slices"
	"strings"
)

var (
	commentOrLiteral = regexp.MustCompile(`(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`)
	publicType       = regexp.MustCompile(`\bpublic\b[^;{]*?\b(?:class|interface|enum|record)\s+([\pL_$][\pL\pN_$]{0,59})[\s{<(]`)
)

// FileName is the name that a source must be saved under. Java demands that of its public class.
func (s *Spec) FileName(source, usual string) string {
	if !s.JVM || path.Ext(usual) != ".java" {
		return usual
	}
	if match := publicType.FindStringSubmatch(topLevel(commentOrLiteral.ReplaceAllString(source, " "))); match != nil {
		return path.Join(path.Dir(usual), match[1]+".java")
	}
	return usual
}

// topLevel empties all braces.
func topLevel(code string) string {
	var outside strings.Builder
	depth := 0
	for _, r := range code {
		if depth == 0 {
			outside.WriteRune(r)
		}
		if r == '{' {
			depth++
		} else if r == '}' && depth > 0 {
			depth--
		}
	}
	return outside.String()
}

// ClassOf is the class that is named after a source. Kotlin puts a file's functions into one that ends in Kt.
func ClassOf(file string) string {
	stem := strings.TrimSuffix(path.Base(file), path.Ext(file))
	if path.Ext(file) == ".kt" && stem != "" {
		return strings.ToUpper(stem[:1]) + stem[1:] + "Kt"
	}
	return stem
}

// MainClass finds the compiled class to start, or "". A class named like the entry file comes first, then Main.
func MainClass(classes fs.FS, entryFile string) string {
	var byKind [noMain + 1][]string
	_ = fs.WalkDir(classes, ".", func(name string, _ fs.DirEntry, _ error) error {
		if class, ok := strings.CutSuffix(name, ".class"); ok {
			if content, err := fs.ReadFile(classes, name); err == nil {
				kind := mainIn(content)
				byKind[kind] = append(byKind[kind], class)
			}
		}
		return nil
	})
	found := byKind[publicStaticMain]
	if len(found) == 0 {
		found = byKind[anyMain]
	}
	if len(found) == 0 {
		return ""
	}
	preferred := []string{"Main", ClassOf(entryFile)}
	best := slices.MinFunc(found, func(a, b string) int {
		return cmp.Or(slices.Index(preferred, path.Base(b))-slices.Index(preferred, path.Base(a)), len(a)-len(b))
	})
	return strings.ReplaceAll(best, "/", ".")
}

// constantSizes gives the bytes that follow each tag in a class file's constant pool. Text, tag 1, states its own.
var constantSizes = map[byte]int{3: 4, 4: 4, 5: 8, 6: 8, 7: 2, 8: 2, 9: 4, 10: 4, 11: 4, 12: 4, 15: 3, 16: 2, 17: 4, 18: 4, 19: 2, 20: 2}

// The kinds of main method, in the order in which they are looked for.
const (
	// publicStaticMain takes the arguments, and every JDK starts it.
	publicStaticMain = iota
	// anyMain is not private, and may be an instance method or take nothing. JDK 25 and later start it.
	anyMain
	noMain
)

// classReader walks through a class file. Past the end it reads zeros.
type classReader []byte

func (r *classReader) take(size int) []byte {
	taken := (*r)[:min(size, len(*r))]
	*r = (*r)[len(taken):]
	return taken
}

func (r *classReader) number(size int) (n int) {
	for _, b := range r.take(size) {
		n = (n<<8 | int(b)) & math.MaxInt32
	}
	return n
}

// texts reads the constant pool, and returns its strings by their index.
func (r *classReader) texts() map[int]string {
	const textTag, wideSize = 1, 8
	texts := map[int]string{}
	for index, count := 1, r.number(2); index < count; index++ {
		tag := byte(r.number(1))
		if tag == textTag {
			texts[index] = string(r.take(r.number(2)))
		} else if len(r.take(constantSizes[tag])) == wideSize {
			index++ // a long or a double takes two places
		}
	}
	return texts
}

// mainIn tells the first kind of main method that a class declares.
func mainIn(class classReader) int {
	const publicStatic, privateOrAbstract, jdk25 = 0x09, 0x402, 69
	class.take(6) // the magic number and the minor version
	version, texts := class.number(2), class.texts()
	class.take(6)                   // the flags, the class and its parent
	class.take(2 * class.number(2)) // the interfaces
	found := noMain
	for range 2 { // Fields and methods have the same form.
		for range class.number(2) {
			flags, name, signature := class.number(2), texts[class.number(2)], texts[class.number(2)]
			for range class.number(2) {
				class.take(2) // the attribute's name
				class.take(class.number(4))
			}
			switch takesArguments := signature == "([Ljava/lang/String;)V"; {
			case name != "main":
			case takesArguments && flags&publicStatic == publicStatic:
				return publicStaticMain
			case version >= jdk25 && flags&privateOrAbstract == 0 && (takesArguments || signature == "()V"):
				found = anyMain
			}
		}
	}
	return found
}
