package derive

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

func (s *shape) String() string {
	var parts []string
	for _, part := range s.parts {
		parts = append(parts, part.String())
	}
	inner, counted := strings.Join(parts, " "), ""
	if s.counter != 0 {
		counted = strings.TrimSuffix(fmt.Sprintf("*%d%+d", s.counter, s.plus), "+0") + strings.Repeat(" twice", s.times()-1)
	}
	return [...]string{
		token: strconv.Itoa(s.slot), line: "<" + inner + ">", text: "text", list: "[" + inner + "]", group: inner, choice: "(" + inner + ")",
	}[s.kind] + counted
}

var examples = []struct {
	name, shape string
	tests       []string
}{
	{"array", "<1> <[3]*1>", []string{"4\n5 1 9 2\n"}},
	{"count on the same line", "<1 [3]*1>", []string{"3 5 1 9\n", "1 7\n"}},
	{"graph", "<1 2> [<4 5>]*2", []string{"4 3\n1 2\n2 3\n1 4\n", "2 1\n1 2\n"}},
	{"tree", "<1> [<3 4>]*1-1", []string{"5\n1 2\n2 3\n1 4\n4 5\n"}},
	{"grid", "<1 2> [<4*2>]*1", []string{"2 3\n.#.\n##.\n"}},
	{"digits", "<1> <2*1>", []string{"5\n10110\n"}},
	{"matrix", "<1 2> [<[5]*2>]*1", []string{"2 3\n7 8 9\n4 5 6\n", "1 1\n7\n"}},
	{"cases", "<1> [<3> <[5]*3>]*1", []string{"2\n3\n7 8 9\n4\n4 5 6 6\n"}},
	{"cases until zero", "[<2> <[4]*2>] <5>", []string{"3\n7 8 9\n4\n4 5 6 6\n2\n8 8\n0\n"}},
	{"until the end", "[<2 3>]", []string{"10 12\n71 1\n1 12345\n8 8\n"}},
	{"queries", "<1> [(<3 4> <5 6 7>)]*1", []string{"4\nadd 5 9\nask 7\nadd 8 8\nask 9\n"}},
	{"graph and queries", "<1 2> [<4 5>]*2 <6> [<8 9>]*6", []string{"3 4\n1 2\n2 3\n1 2\n3 3\n5\n2 2\n2 3\n1 4\n2 3\n1 1\n"}},
	{"pairs", "<1> <[3]*1 twice>", []string{"3\n5 6 7 7 6 5\n", "2\n8 9 8 9\n"}},
	{"text", "<1> [text]*1", []string{"2\n a b\nhello,  world\n"}},
}

func TestInferFindsTheShape(t *testing.T) {
	for _, c := range examples {
		if got := infer(c.tests)[0].shape; got.String() != c.shape || parse(got, c.tests[0]).String() != c.tests[0] {
			t.Errorf("%s: got %v, want %s", c.name, got, c.shape)
		}
	}
}

func numbersOf(input string) (rows [][]int) {
	for _, row := range split(input) {
		values := make([]int, len(row.tokens))
		for i, word := range row.tokens {
			values[i], _ = strconv.Atoi(word)
		}
		rows = append(rows, values)
	}
	return rows
}

// isArray wants n from 2 to 200, and then n rising numbers from -50 to 999.
func isArray(input string) bool {
	rows := numbersOf(input)
	if len(rows) != 2 || len(rows[0]) != 1 || rows[0][0] != len(rows[1]) || rows[0][0] < 2 || rows[0][0] > 200 {
		return false
	}
	return slices.IsSorted(rows[1]) && rows[1][0] >= -50 && slices.Max(rows[1]) <= 999
}

func isTree(input string) bool {
	rows := numbersOf(input)
	if len(rows) == 0 || len(rows[0]) != 1 || rows[0][0] != len(rows) || len(rows) > 50 {
		return false
	}
	parent := map[int]int{}
	root := func(v int) int {
		for parent[v] != 0 {
			v = parent[v]
		}
		return v
	}
	for _, edge := range rows[1:] {
		if len(edge) != 2 || slices.Min(edge) < 1 || slices.Max(edge) > len(rows) || root(edge[0]) == root(edge[1]) {
			return false
		}
		parent[root(edge[0])] = root(edge[1])
	}
	return true
}

func isMaze(input string) bool {
	rows, size := split(input), numbersOf(input)
	if len(rows) == 0 || len(size[0]) != 2 || size[0][0] != len(rows)-1 || slices.Max(size[0]) > 30 || strings.Count(input, "S") != 1 {
		return false
	}
	return !slices.ContainsFunc(rows[1:], func(r row) bool { return len(r.whole) != size[0][1] || strings.Trim(r.whole, ".#S") != "" })
}

// derived returns the valid ones among so many inputs.
func derived(d *Deriver, count int, isValid func(string) bool) (valid []string) {
	for range count {
		if input, ok := d.Next(); ok && isValid(input) {
			d.Accepted("")
			valid = append(valid, input)
		} else if ok {
			d.Refused()
		}
	}
	return valid
}

func TestDerivedInputsAreMostlyValidAndReachTheBounds(t *testing.T) {
	for _, c := range []struct {
		test    string
		isValid func(string) bool
		reached []string
	}{
		{"4\n1 2 5 9\n", isArray, []string{"^200\n", "^2\n", "\n-50 ", " 999\n"}},
		{"5\n1 2\n2 3\n1 4\n4 5\n", isTree, []string{"^50\n", "^1\n"}},
		{"3 4\n.#..\n.S#.\n#...\n", isMaze, []string{"^30 ", " 30\n", "^1 "}},
	} {
		for seed := range uint64(3) {
			valid := derived(New([]string{c.test}, Options{Seed: seed}), 600, c.isValid)
			if len(valid) < 300 {
				t.Errorf("from %q, only %d of 600 inputs are valid", c.test, len(valid))
			}
			for _, want := range c.reached {
				if !strings.Contains("^"+strings.Join(valid, "^"), want) {
					t.Errorf("from %q with seed %d, no valid input has %q", c.test, seed, want)
				}
			}
		}
	}
}

func TestInputsBorrowFromTheProgramAndChangeNumbersWithinWords(t *testing.T) {
	d := New([]string{"dog 5\n3/4,red\n"}, Options{Source: `if (s == "kitten" && n > 7654) puts("%d");`, MaxBytes: 100})
	format := regexp.MustCompile(`^[a-z]+ \d{1,4}\n\d+/\d+,red\n$`)
	all := strings.Join(derived(d, 600, format.MatchString), "")
	for _, want := range []string{"kitten", ` 765[345]\n`, `\n[1-9]\d+/[1-9]\d+,`} {
		if !regexp.MustCompile(want).MatchString(all) {
			t.Errorf("no valid input has %s", want)
		}
	}
}

func TestInputsCloseInOnWhereTheAnswerChanges(t *testing.T) {
	d, format := New([]string{"a,500\n"}, Options{MaxBytes: 100}), regexp.MustCompile(`^a,([1-9]\d{0,5})\n$`)
	var all []string
	for range 600 {
		input, _ := d.Next()
		if match := format.FindStringSubmatch(input); match == nil {
			d.Refused()
		} else if all = append(all, match[1]); numbersOf(match[1])[0][0] < 7391 {
			d.Accepted("no")
		} else {
			d.Accepted("yes")
		}
	}
	if !slices.Contains(all, "7390") || !slices.Contains(all, "7391") {
		t.Errorf("got %q", all)
	}
}

func TestGraphsAreSometimesComplete(t *testing.T) {
	isSimple := func(input string) bool {
		rows, edges := numbersOf(input), map[[2]int]bool{}
		if len(rows) == 0 || slices.ContainsFunc(rows, func(row []int) bool { return len(row) != 2 }) {
			return false
		}
		for _, edge := range rows[1:] {
			if low, high := slices.Min(edge), slices.Max(edge); 1 <= low && low < high && high <= rows[0][0] {
				edges[[2]int{low, high}] = true
			}
		}
		return rows[0][0] <= 30 && len(edges) == len(rows)-1 && len(edges) == rows[0][1]
	}
	valid := derived(New([]string{"5 3\n1 2\n2 5\n1 4\n"}, Options{MaxBytes: 2000}), 600, isSimple)
	if !slices.ContainsFunc(valid, func(input string) bool {
		size := numbersOf(input)[0]
		return size[0] >= 10 && size[1] == size[0]*(size[0]-1)/2
	}) {
		t.Error("no complete graph has ten vertices")
	}
}

func TestAListThatHasRunOutOfValuesIsGivenUp(t *testing.T) {
	d := New([]string{"3\n1 900 500\n"}, Options{})
	for length, want := range map[int64]bool{900: true, 20_000: false} {
		b := d.newBuilder(d.formats[0], 4, MaxInput, true)
		b.forcedSlot, b.forced = 1, length
		if _, made := b.finish(nil); made != want {
			t.Errorf("%d different numbers up to 900 are made: %t", length, made)
		}
	}
}

func TestWordsReferToTheNamesBeforeThem(t *testing.T) {
	d := New([]string{"3 2\nann\nbob\ncy\nann bob\ncy bob\n", "4 1\nal\nbo\ncal\ndee\nbo al\n"}, Options{Unvalidated: true})
	for _, input := range derived(d, 100, func(string) bool { return true }) {
		rows, names := split(input), numbersOf(input)[0][0]
		for _, pair := range rows[1+names:] {
			for _, word := range pair.tokens {
				if !slices.ContainsFunc(rows[1:1+names], func(name row) bool { return name.whole == word }) {
					t.Fatalf("%q does not name %s", input, word)
				}
			}
		}
	}
}

func TestOnlyInputsWithACommonAnswerAreDull(t *testing.T) {
	d, dull := New([]string{"5 5\n"}, Options{MaxBytes: 100}), map[string]int{}
	for i := range 100 {
		answer := map[bool]string{true: "rare", false: "common"}[i%10 == 9]
		if _, ok := d.Next(); ok && d.Accepted(answer) {
			dull[answer]++
		}
	}
	if dull["rare"] > 0 || dull["common"] < 5 {
		t.Errorf("got %v", dull)
	}
}

func TestASeedGivesTheSameNewInputs(t *testing.T) {
	tests := []string{"4\n1 2 5 9\n"}
	from := func(seed uint64) []string {
		return derived(New(tests, Options{Seed: seed, MaxBytes: 40}), 100, isArray)
	}
	first := from(1)
	if !slices.Equal(first, from(1)) || slices.Equal(first, from(2)) {
		t.Error("the inputs do not follow from the seed")
	}
	all := slices.Sorted(slices.Values(append(first, tests...)))
	if len(slices.Compact(slices.Clone(all))) != len(all) || slices.ContainsFunc(all, func(input string) bool { return len(input) > 40 }) {
		t.Errorf("an input is repeated or too long: %q", all)
	}
}

func TestUnvalidatedInputsKeepToTheTests(t *testing.T) {
	d := New([]string{"3\n10 20 90\n", "6\n11 12 30 40 41 50\n"}, Options{Unvalidated: true})
	inputs := derived(d, 300, func(string) bool { return true })
	for _, input := range slices.AppendSeq(inputs, d.Simpler("5\n20 30 40 50 60\n")) {
		rows := numbersOf(input)
		if !isArray(input) || rows[0][0] < 3 || rows[0][0] > 6 || rows[1][0] < 10 || slices.Max(rows[1]) > 90 || len(slices.Compact(rows[1])) != rows[0][0] {
			t.Fatalf("%q is unlike the tests", input)
		}
	}
	if len(inputs) < 300 {
		t.Errorf("only %d inputs", len(inputs))
	}
	d = New([]string{"a12\n", "b21\n"}, Options{Unvalidated: true, Source: `"abab"`})
	for _, input := range derived(d, 40, func(string) bool { return true }) {
		if len(input) != len("a12\n") || strings.Trim(input, "ab12") != "\n" {
			t.Errorf("%q is unlike the tests", input)
		}
	}
}

func shrunk(d *Deriver, input string, fails func(string) bool) string {
	for simpler := range d.Simpler(input) {
		if fails(simpler) {
			return shrunk(d, simpler, fails)
		}
	}
	return input
}

func TestSimplerKeepsTheCounts(t *testing.T) {
	hasStar := func(input string) bool {
		return slices.ContainsFunc(numbersOf(input)[1:], func(edge []int) bool { return strings.Count(input+"\n", fmt.Sprintf("\n%d ", edge[0])) >= 3 })
	}
	for _, c := range []struct {
		input, want string
		fails       func(string) bool
	}{
		{"7\n-3 4 80 300 512 700 998\n", "2\n0 500\n", func(input string) bool { return isArray(input) && slices.Max(numbersOf(input)[1]) >= 500 }},
		{"8\n1 2\n2 3\n3 4\n3 5\n5 6\n3 7\n7 8\n", "4\n1 2\n1 3\n1 4\n", func(input string) bool { return isTree(input) && hasStar(input) }},
		{"3 4\n.#..\n.S#.\n#...\n", "1 2\nS#\n", func(input string) bool { return isMaze(input) && strings.Contains(input, "S#") }},
	} {
		if input := shrunk(New([]string{c.input}, Options{}), c.input, c.fails); input != c.want {
			t.Errorf("%q shrinks to %q, want %q", c.input, input, c.want)
		}
	}
}

func TestSimplerTriesAFormatThatOneSampleMakesUnlikely(t *testing.T) {
	isValid := regexp.MustCompile(`^(1\n|2\n(0|-?[12]) )(0|-?[12])\n$`).MatchString
	fails := func(input string) bool { return isValid(input) && slices.Max(numbersOf(input)[1]) < 0 }
	for seed := range uint64(60) {
		d, input := New([]string{"2\n-1 2\n"}, Options{Seed: seed, MaxBytes: 1000}), ""
		for tries := 0; !fails(input) && tries < 500; tries++ {
			input = strings.Join(derived(d, 1, isValid), "")
		}
		if got := shrunk(d, input, fails); got != "1\n-1\n" {
			t.Errorf("with seed %d, %q shrinks to %q", seed, input, got)
		}
	}
}

// FuzzDerive gives tests and verdicts that make no sense.
func FuzzDerive(f *testing.F) {
	for i, c := range examples {
		f.Add(c.tests[0], c.tests[len(c.tests)-1], uint64(i)*0x9e3779b97f4a7c15)
	}
	f.Add("", "\n\n", uint64(7))
	f.Add("-4000000000000000000 0.000000001\n", "4000000000000000000 字\n", uint64(1<<63-2))
	f.Fuzz(func(t *testing.T, first, second string, bits uint64) {
		d := New([]string{first, second}, Options{Seed: bits, MaxBytes: 2000, Unvalidated: bits%5 == 0})
		for _, input := range derived(d, 40, func(string) bool { bits >>= 1; return bits&1 == 1 }) {
			for simpler := range d.Simpler(input) {
				if len(simpler) > len(input) || simpler == input {
					t.Fatalf("%q is not simpler than %q", simpler, input)
				}
				if bits++; bits%8 == 0 {
					break
				}
			}
		}
	})
}
