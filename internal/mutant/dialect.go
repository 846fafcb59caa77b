package mutant

import "cmp"

// dialect is the little that has to be known of a language. One that is not listed is taken to be like C.
type dialect struct {
	// and and or join conditions.
	and, or string
	// linesEnd says that a statement needs no semicolon.
	linesEnd bool
	// pass is the statement that does nothing, if it has to be written.
	pass        string
	ignoresCase bool
	// swaps are added to the usual ones.
	swaps map[string][]string
	// narrowings each map wide words to narrow ones, which are replaced together.
	narrowings []map[string]string
}

var (
	longToInt     = map[string]string{"long": "int", "Long": "Integer", "nextLong": "nextInt", "parseLong": "parseInt"}
	doubleToFloat = map[string]string{"double": "float"}
	narrowingsOfC = []map[string]string{
		{"long": "int", "int64_t": "int32_t", "uint64_t": "uint32_t", "ll": "int", "LL": "int"}, {"__int128": "long long"},
		{"int": "short"}, doubleToFloat,
	}
)

var dialects = map[string]dialect{
	"c":          {narrowings: narrowingsOfC},
	"cpp":        {narrowings: narrowingsOfC},
	"csharp":     {narrowings: []map[string]string{{"long": "int", "ulong": "uint", "Int64": "Int32", "ToInt64": "ToInt32"}, doubleToFloat}},
	"go":         {linesEnd: true, narrowings: []map[string]string{{"int64": "int32", "uint64": "uint32"}, {"int": "int32"}, {"float64": "float32"}}},
	"java":       {narrowings: []map[string]string{longToInt, doubleToFloat}},
	"javascript": {linesEnd: true, narrowings: []map[string]string{{"BigInt": "Number"}, {"Float64Array": "Int32Array"}, {"Int32Array": "Int16Array"}}},
	"kotlin": {
		linesEnd: true, pass: "Unit", swaps: map[string][]string{"until": {".."}, "..<": {".."}, "..": {" until "}},
		narrowings: []map[string]string{{"Long": "Int", "toLong": "toInt", "LongArray": "IntArray"}},
	},
	"pascal": {
		and: "and", or: "or", ignoresCase: true, swaps: map[string][]string{"<>": {"="}, "div": {"mod"}, "inc": {"dec"}, "dec": {"inc"}},
		narrowings: []map[string]string{{"int64": "longint", "qword": "longword"}, {"longint": "smallint"}, {"double": "single", "extended": "single"}},
	},
	"python3": {and: "and", or: "or", linesEnd: true, pass: "pass", swaps: map[string][]string{"//": {"/"}}},
	"rust": {
		swaps:      map[string][]string{"..=": {".."}, "..": {"..="}},
		narrowings: []map[string]string{{"i64": "i32", "u64": "u32"}, {"i128": "i64", "u128": "u64"}, {"f64": "f32"}},
	},
}

func dialectOf(language string) dialect {
	d, known := dialects[language]
	if !known {
		d.narrowings = []map[string]string{longToInt, doubleToFloat}
	}
	d.and, d.or = cmp.Or(d.and, "&&"), cmp.Or(d.or, "||")
	return d
}
