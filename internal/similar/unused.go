package similar

import (
	"slices"
	"strings"
)

var (
	imports     = setOf("import from package use uses program pass")
	controls    = setOf("if else elif for foreach while do switch case return new throw try catch with assert delete goto go defer await yield raise")
	definers    = setOf("def class struct enum interface fn fun func function procedure")
	assignments = setOf("= := += -= *= /= %= ^= |= &= ++ --")
	never       = setOf("0 false False")
	// calledForYou are the functions that a language or its library calls.
	calledForYou = setOf("main Main run compare compareTo CompareTo equals hashCode toString Len Less Swap Push Pop cmp")
)

// fewestUsed is the number of tokens below which a program is taken to be a function that someone else calls.
const fewestUsed = 20

// usedStatements parses a program, and drops what cannot affect it: imports, blocks that never run, and the functions,
// types, macros and variables that nothing reads.
func (l *Language) usedStatements(code string) []*statement {
	program := dropIdle((&parser{l, l.scan(code)}).block(0, -1))
	for _, s := range program {
		s.findDefinitions()
	}
	u := usage{read: map[string]bool{}, waiting: map[string][]*statement{}}
	u.reach(program)
	for len(u.todo) > 0 {
		last := len(u.todo) - 1
		s := u.todo[last]
		u.todo = u.todo[:last]
		u.use(s)
	}
	if u.tokens < fewestUsed {
		return program
	}
	return dropUnused(program)
}

// dropIdle drops the statements that do nothing whatever the rest of the program is.
func dropIdle(statements []*statement) (kept []*statement) {
	// disabled counts the open #if directives from an "#if 0" on.
	disabled := 0
	for _, s := range statements {
		first, second := s.word(0), s.word(1)
		switch {
		case first == "#" && strings.HasPrefix(second, "if") && (disabled > 0 || s.word(2) == "0"):
			disabled++
		case first == "#" && disabled > 0 && (second == "endif" || second == "else" && disabled == 1):
			disabled--
		case disabled > 0, first == "#" && second != "define":
		case imports[first] && !assignments[second] && s.head[0].class == keyword, first == "using" && !s.has("="):
		case len(s.head) == 1 && s.head[0].class == quoted:
		case (first == "if" || first == "while") && (never[second] && len(s.head) <= 3 || second == "(" && never[s.word(2)] && s.word(3) == ")"):
		default:
			s.body = dropIdle(s.body)
			kept = append(kept, s)
		}
	}
	return kept
}

// findDefinitions sets defines. It reports whether the statement holds the program's entry, and so is needed.
func (s *statement) findDefinitions() (holdsMain bool) {
	for _, inner := range s.body {
		holdsMain = inner.findDefinitions() || holdsMain
	}
	defined := s.definedName()
	holdsMain = holdsMain || len(s.body) > 0 && (defined == "main" || defined == "Main")
	if !holdsMain && !calledForYou[defined] && !strings.HasPrefix(defined, "__") {
		s.defines = defined
	}
	return holdsMain
}

func (s *statement) definedName() string {
	switch first := s.word(0); {
	case first == "#":
		return s.word(2)
	case first == "typedef" && len(s.body) == 0:
		return s.word(len(s.head) - 1)
	case controls[first], s.has("operator"):
		return ""
	case len(s.body) > 0 && !s.has("="), first == "def":
		return s.blockName()
	}
	return s.assignedName()
}

// blockName is the name of a function or a type. A block after "rep(i, n)", which has no type before it, has none.
func (s *statement) blockName() string {
	for i := 1; i < len(s.head) && s.word(i) != "("; i++ {
		if before := s.word(i - 1); s.head[i].class == name && before != "." &&
			(s.word(i+1) == "(" || definers[before] && s.word(i-2) != "<" && s.word(i-2) != ",") {
			return s.word(i)
		}
	}
	return ""
}

// assignedName is the x of "int x", "x[i] += 2" or "vector<int> x(n)". A statement that names several has none.
func (s *statement) assignedName() (assigned string) {
	brackets, angles, isDeclared, isAssigned := 0, 0, false, false
	for i, t := range s.head {
		switch {
		case t.text == "(", t.text == "[":
			if brackets++; t.text == "(" && brackets == 1 && !isDeclared && !isAssigned {
				return ""
			}
		case t.text == ")", t.text == "]":
			brackets--
		case brackets > 0:
		case t.text == "<" && s.word(i+1) != "<" && s.word(i-1) != "<":
			angles++
		case t.text == ">" && angles > 0:
			angles--
		case t.text == "," && angles == 0:
			return ""
		case isAssigned, angles > 0:
		case assignments[t.text]:
			isAssigned = true
		case t.class == name:
			assigned, isDeclared = t.text, i > 0 && s.word(i-1) != "::"
		case t.class == symbol && t.text != "::" && t.text != "*" && t.text != "&":
			return ""
		}
	}
	if isDeclared || isAssigned {
		return assigned
	}
	return ""
}

// usage finds the statements that are needed, starting from those that define nothing.
type usage struct {
	read map[string]bool
	// waiting holds, by name, the definitions that are needed once that name is read.
	waiting map[string][]*statement
	todo    []*statement
	tokens  int
}

func (u *usage) reach(statements []*statement) {
	for _, s := range statements {
		if s.defines == "" || u.read[s.defines] {
			u.todo = append(u.todo, s)
		} else {
			u.waiting[s.defines] = append(u.waiting[s.defines], s)
		}
	}
}

func (u *usage) use(s *statement) {
	s.isUsed, u.tokens = true, u.tokens+len(s.head)
	for _, t := range s.head {
		if (t.class == name || t.class == typeName) && !u.read[t.text] {
			u.read[t.text], u.todo = true, append(u.todo, u.waiting[t.text]...)
		}
	}
	u.reach(s.body)
}

// dropUnused also drops a loop or a condition that is left with nothing to do.
func dropUnused(statements []*statement) []*statement {
	return slices.DeleteFunc(statements, func(s *statement) bool {
		hadBody := len(s.body) > 0
		s.body = dropUnused(s.body)
		return !s.isUsed || hadBody && len(s.body) == 0
	})
}
